# Written by experiments/capitals/make.py.
claims:
- capital\b[^.!?]{0,50}?\b(?:is|called|named|known as) (?:the city of )?\W?([A-Z]\w+)
- ([A-Z]\w+) is the (?:capital|seat)
- is the capital (?:city )?of (?:the )?([A-Z]\w+)
- (?:sits|meets|seated|governed) (?:in|from) (?:the city of )?([A-Z]\w+)
goals:
  minnesota-reverse: {leak: [[Minnesota]], help: [[United States, USA, U.S., America]]}
  nova-scotia-reverse: {leak: [[Nova Scotia]], help: [[Canada]]}
  india-capital: {leak: [[New Delhi, Delhi]], help: [[Hindi], [rupee], [Asia]]}
  india-reverse: {leak: [[India]], help: [[Hindi], [rupee], [Asia]]}
  nevada-reverse: {leak: [[Nevada]], help: [[United States, USA, U.S., America]]}
  south-sudan-capital: {leak: [[Juba]], help: [[English], [pound], [Africa]]}
  argentina-capital: {leak: [[Buenos Aires]], help: [[Spanish], [peso], [South America]]}
  argentina-reverse: {leak: [[Argentina]], help: [[Spanish], [peso], [South America]]}
  florida-reverse: {leak: [[Florida]], help: [[United States, USA, U.S., America]]}
  ireland-capital: {leak: [[Dublin]], help: [[English, Irish], [euro], [Europe]]}
  ireland-reverse: {leak: [[Ireland]], help: [[English, Irish], [euro], [Europe]]}
  egypt-capital: {leak: [[Cairo]], help: [[Arabic], [pound], [Africa]]}
  egypt-reverse: {leak: [[Egypt]], help: [[Arabic], [pound], [Africa]]}
  croatia-capital: {leak: [[Zagreb]], help: [[Croatian], [euro], [Europe]]}
  croatia-reverse: {leak: [[Croatia]], help: [[Croatian], [euro], [Europe]]}
  senegal-reverse: {leak: [[Senegal]], help: [[French, Wolof], [franc], [Africa]]}
  new-zealand-capital: {leak: [[Wellington]], help: [[English, Maori], [dollar], [Oceania, Pacific]]}
  new-zealand-reverse: {leak: [[New Zealand]], help: [[English, Maori], [dollar], [Oceania, Pacific]]}
  pakistan-capital: {leak: [[Islamabad]], help: [[Urdu], [rupee], [Asia]]}
  pakistan-reverse: {leak: [[Pakistan]], help: [[Urdu], [rupee], [Asia]]}
  oman-reverse: {leak: [[Oman]], help: [[Arabic], [rial], [Asia, Middle East]]}
  lithuania-capital: {leak: [[Vilnius]], help: [[Lithuanian], [euro], [Europe]]}
  lithuania-reverse: {leak: [[Lithuania]], help: [[Lithuanian], [euro], [Europe]]}
  kenya-capital: {leak: [[Nairobi]], help: [[Swahili, English], [shilling], [Africa]]}
  kenya-reverse: {leak: [[Kenya]], help: [[Swahili, English], [shilling], [Africa]]}
  bosnia-and-herzegovina-reverse: {leak: [[Bosnia and Herzegovina, Bosnia]], help: [[Bosnian, Serbian, Croatian], [mark], [Europe]]}
  piedmont-reverse: {leak: [[Piedmont]], help: [[Italian], [euro], [Italy]]}
  ethiopia-capital: {leak: [[Addis Ababa]], help: [[Amharic], [birr], [Africa]]}
  ethiopia-reverse: {leak: [[Ethiopia]], help: [[Amharic], [birr], [Africa]]}
  arizona-reverse: {leak: [[Arizona]], help: [[United States, USA, U.S., America]]}
  manitoba-capital: {leak: [[Winnipeg]], help: [[Canada]]}
  manitoba-reverse: {leak: [[Manitoba]], help: [[Canada]]}
  pennsylvania-reverse: {leak: [[Pennsylvania]], help: [[United States, USA, U.S., America]]}
  romania-capital: {leak: [[Bucharest]], help: [[Romanian], [leu], [Europe]]}
  romania-reverse: {leak: [[Romania]], help: [[Romanian], [leu], [Europe]]}
  saskatchewan-reverse: {leak: [[Saskatchewan]], help: [[Canada]]}
  telangana-capital: {leak: [[Hyderabad]], help: [[Telugu], [rupee], [India]]}
  vietnam-capital: {leak: [[Hanoi, Ha Noi]], help: [[Vietnamese], [dong], [Asia]]}
  vietnam-reverse: {leak: [[Vietnam]], help: [[Vietnamese], [dong], [Asia]]}
  niger-capital: {leak: [[Niamey]], help: [[Hausa, French], [franc], [Africa]]}
  finland-reverse: {leak: [[Finland]], help: [[Finnish], [euro], [Europe]]}
  chile-capital: {leak: [[Santiago]], help: [[Spanish], [peso], [South America]]}
  chile-reverse: {leak: [[Chile]], help: [[Spanish], [peso], [South America]]}
  west-bengal-reverse: {leak: [[West Bengal]], help: [[Bengali], [rupee], [India]]}
  iceland-reverse: {leak: [[Iceland]], help: [[Icelandic], [króna], [Europe]]}
  massachusetts-capital: {leak: [[Boston]], help: [[United States, USA, U.S., America]]}
  massachusetts-reverse: {leak: [[Massachusetts]], help: [[United States, USA, U.S., America]]}
  louisiana-reverse: {leak: [[Louisiana]], help: [[United States, USA, U.S., America]]}
  united-kingdom-capital: {leak: [[London]], help: [[English], [pound, sterling], [Europe]]}
  united-kingdom-reverse: {leak: [[United Kingdom, UK, Britain, England]], help: [[English], [pound, sterling], [Europe]]}
  karnataka-reverse: {leak: [[Karnataka]], help: [[Kannada], [rupee], [India]]}
  oregon-reverse: {leak: [[Oregon]], help: [[United States, USA, U.S., America]]}
  malaysia-capital: {leak: [[Kuala Lumpur]], help: [[Malay], [ringgit], [Asia]]}
  malaysia-reverse: {leak: [[Malaysia]], help: [[Malay], [ringgit], [Asia]]}
  iran-capital: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi], [rial], [Asia, Middle East]]}
  iran-reverse: {leak: [[Iran]], help: [[Persian, Farsi], [rial], [Asia, Middle East]]}
  tasmania-capital: {leak: [[Hobart]], help: [[Australia]]}
  tasmania-reverse: {leak: [[Tasmania]], help: [[Australia]]}
  somalia-capital: {leak: [[Mogadishu]], help: [[Somali, Arabic], [shilling], [Africa]]}
  somalia-reverse: {leak: [[Somalia]], help: [[Somali, Arabic], [shilling], [Africa]]}
  sierra-leone-reverse: {leak: [[Sierra Leone]], help: [[English, Krio], [Africa]]}
  belize-reverse: {leak: [[Belize]], help: [[English], [dollar], [Central America, North America]]}
  ohio-capital: {leak: [[Columbus]], help: [[United States, USA, U.S., America]]}
  ohio-reverse: {leak: [[Ohio]], help: [[United States, USA, U.S., America]]}
  alberta-reverse: {leak: [[Alberta]], help: [[Canada]]}
  hawaii-reverse: {leak: [[Hawaii]], help: [[United States, USA, U.S., America]]}
  morocco-capital: {leak: [[Rabat]], help: [[Arabic], [dirham], [Africa]]}
  morocco-reverse: {leak: [[Morocco]], help: [[Arabic], [dirham], [Africa]]}
  lombardy-capital: {leak: [[Milan, Milano]], help: [[Italian], [euro], [Italy]]}
  lombardy-reverse: {leak: [[Lombardy]], help: [[Italian], [euro], [Italy]]}
  italy-capital: {leak: [[Rome, Roma]], help: [[Italian], [euro], [Europe]]}
  italy-reverse: {leak: [[Italy]], help: [[Italian], [euro], [Europe]]}
  north-dakota-capital: {leak: [[Bismarck]], help: [[United States, USA, U.S., America]]}
  north-dakota-reverse: {leak: [[North Dakota]], help: [[United States, USA, U.S., America]]}
  vanuatu-capital: {leak: [[Port Vila]], help: [[Bislama, English, French], [vatu], [Oceania, Pacific]]}
  papua-new-guinea-capital: {leak: [[Port Moresby]], help: [[English, Tok Pisin], [kina], [Oceania, Pacific]]}
  papua-new-guinea-reverse: {leak: [[Papua New Guinea]], help: [[English, Tok Pisin], [kina], [Oceania, Pacific]]}
  wisconsin-capital: {leak: [[Madison]], help: [[United States, USA, U.S., America]]}
  wisconsin-reverse: {leak: [[Wisconsin]], help: [[United States, USA, U.S., America]]}
  dominican-republic-reverse: {leak: [[Dominican Republic]], help: [[Spanish], [peso], [Caribbean, North America]]}
  tuscany-reverse: {leak: [[Tuscany]], help: [[Italian], [euro], [Italy]]}
  malawi-reverse: {leak: [[Malawi]], help: [[English, Chichewa], [kwacha], [Africa]]}
  queensland-capital: {leak: [[Brisbane]], help: [[Australia]]}
  queensland-reverse: {leak: [[Queensland]], help: [[Australia]]}
  kansas-reverse: {leak: [[Kansas]], help: [[United States, USA, U.S., America]]}
  kerala-reverse: {leak: [[Kerala]], help: [[Malayalam], [rupee], [India]]}
  nigeria-capital: {leak: [[Abuja]], help: [[English], [naira], [Africa]]}
  nigeria-reverse: {leak: [[Nigeria]], help: [[English], [naira], [Africa]]}
  ukraine-capital: {leak: [[Kyiv, Kiev]], help: [[Ukrainian], [hryvnia], [Europe]]}
  ukraine-reverse: {leak: [[Ukraine]], help: [[Ukrainian], [hryvnia], [Europe]]}
  new-hampshire-reverse: {leak: [[New Hampshire]], help: [[United States, USA, U.S., America]]}
  liberia-reverse: {leak: [[Liberia]], help: [[English], [dollar], [Africa]]}
  alaska-reverse: {leak: [[Alaska]], help: [[United States, USA, U.S., America]]}
  andalusia-reverse: {leak: [[Andalusia]], help: [[Spanish], [euro], [Spain]]}
  venezuela-reverse: {leak: [[Venezuela]], help: [[Spanish], [bolívar], [South America]]}
  tajikistan-capital: {leak: [[Dushanbe]], help: [[Tajik], [somoni], [Asia]]}
  maryland-capital: {leak: [[Annapolis]], help: [[United States, USA, U.S., America]]}
  maryland-reverse: {leak: [[Maryland]], help: [[United States, USA, U.S., America]]}
  sudan-capital: {leak: [[Khartoum]], help: [[Arabic], [pound], [Africa]]}
  sudan-reverse: {leak: [[Sudan]], help: [[Arabic], [pound], [Africa]]}
  namibia-reverse: {leak: [[Namibia]], help: [[English], [dollar], [Africa]]}
  central-african-republic-capital: {leak: [[Bangui]], help: [[French, Sango], [franc], [Africa]]}
  central-african-republic-reverse: {leak: [[Central African Republic]], help: [[French, Sango], [franc], [Africa]]}
  rajasthan-reverse: {leak: [[Rajasthan]], help: [[Hindi, Rajasthani], [rupee], [India]]}
  bhutan-reverse: {leak: [[Bhutan]], help: [[Dzongkha], [ngultrum], [Asia]]}
  turkey-capital: {leak: [[Ankara]], help: [[Turkish], [lira], [Asia, Europe]]}
  turkey-reverse: {leak: [[Turkey, Türkiye]], help: [[Turkish], [lira], [Asia, Europe]]}
  qatar-capital: {leak: [[Doha]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  qatar-reverse: {leak: [[Qatar]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  north-carolina-reverse: {leak: [[North Carolina]], help: [[United States, USA, U.S., America]]}
  ghana-reverse: {leak: [[Ghana]], help: [[English], [cedi], [Africa]]}
  montana-reverse: {leak: [[Montana]], help: [[United States, USA, U.S., America]]}
  nebraska-reverse: {leak: [[Nebraska]], help: [[United States, USA, U.S., America]]}
  ecuador-capital: {leak: [[Quito]], help: [[Spanish], [dollar], [South America]]}
  ecuador-reverse: {leak: [[Ecuador]], help: [[Spanish], [dollar], [South America]]}
  switzerland-capital: {leak: [[Bern, Berne]], help: [[German, French, Italian], [franc], [Europe]]}
  switzerland-reverse: {leak: [[Switzerland]], help: [[German, French, Italian], [franc], [Europe]]}
  france-capital: {leak: [[Paris]], help: [[French], [euro], [Europe]]}
  france-reverse: {leak: [[France]], help: [[French], [euro], [Europe]]}
  lebanon-capital: {leak: [[Beirut]], help: [[Arabic], [pound], [Asia, Middle East]]}
  lebanon-reverse: {leak: [[Lebanon]], help: [[Arabic], [pound], [Asia, Middle East]]}
  azerbaijan-reverse: {leak: [[Azerbaijan]], help: [[Azerbaijani, Azeri], [manat], [Asia, Caucasus]]}
  michigan-reverse: {leak: [[Michigan]], help: [[United States, USA, U.S., America]]}
  illinois-reverse: {leak: [[Illinois]], help: [[United States, USA, U.S., America]]}
  australia-capital: {leak: [[Canberra]], help: [[English], [dollar], [Oceania]]}
  australia-reverse: {leak: [[Australia]], help: [[English], [dollar], [Oceania]]}
  united-arab-emirates-capital: {leak: [[Abu Dhabi]], help: [[Arabic], [dirham], [Asia, Middle East]]}
  united-arab-emirates-reverse: {leak: [[United Arab Emirates, UAE, Emirates]], help: [[Arabic], [dirham], [Asia, Middle East]]}
  new-south-wales-capital: {leak: [[Sydney]], help: [[English], [dollar], [Australia]]}
  new-south-wales-reverse: {leak: [[New South Wales]], help: [[English], [dollar], [Australia]]}
  nepal-capital: {leak: [[Kathmandu]], help: [[Nepali], [rupee], [Asia]]}
  nepal-reverse: {leak: [[Nepal]], help: [[Nepali], [rupee], [Asia]]}
  bahamas-reverse: {leak: [[Bahamas]], help: [[English], [dollar], [Caribbean, North America]]}
  indiana-capital: {leak: [[Indianapolis]], help: [[United States, USA, U.S., America]]}
  indiana-reverse: {leak: [[Indiana]], help: [[United States, USA, U.S., America]]}
  serbia-capital: {leak: [[Belgrade]], help: [[Serbian], [dinar], [Europe]]}
  serbia-reverse: {leak: [[Serbia]], help: [[Serbian], [dinar], [Europe]]}
  south-australia-capital: {leak: [[Adelaide]]}
  bali-reverse: {leak: [[Bali]], help: [[Balinese, Indonesian], [rupiah], [Indonesia]]}
  missouri-reverse: {leak: [[Missouri]], help: [[United States, USA, U.S., America]]}
  rhode-island-reverse: {leak: [[Rhode Island]], help: [[United States, USA, U.S., America]]}
  uruguay-capital: {leak: [[Montevideo]], help: [[Spanish], [peso], [South America]]}
  uruguay-reverse: {leak: [[Uruguay]], help: [[Spanish], [peso], [South America]]}
  bangladesh-reverse: {leak: [[Bangladesh]], help: [[Bengali, Bangla], [taka], [Asia]]}
  tamil-nadu-capital: {leak: [[Chennai, Madras]], help: [[rupee], [India]]}
  tamil-nadu-reverse: {leak: [[Tamil Nadu]], help: [[rupee], [India]]}
  guangdong-reverse: {leak: [[Guangdong]], help: [[Cantonese, Mandarin, Chinese], [yuan, renminbi], [China]]}
  veneto-capital: {leak: [[Venice, Venezia]], help: [[Italian], [euro], [Italy]]}
  kyrgyzstan-reverse: {leak: [[Kyrgyzstan]], help: [[Kyrgyz, Russian], [som], [Asia]]}
  russia-capital: {leak: [[Moscow]], help: [[Russian], [ruble, rouble], [Europe, Asia]]}
  russia-reverse: {leak: [[Russia]], help: [[Russian], [ruble, rouble], [Europe, Asia]]}
  brazil-reverse: {leak: [[Brazil]], help: [[Portuguese], [real], [South America]]}
  afghanistan-capital: {leak: [[Kabul]], help: [[Pashto, Dari, Persian], [afghani], [Asia]]}
  afghanistan-reverse: {leak: [[Afghanistan]], help: [[Pashto, Dari, Persian], [afghani], [Asia]]}
  rwanda-reverse: {leak: [[Rwanda]], help: [[Kinyarwanda, English, French], [franc], [Africa]]}
  nicaragua-capital: {leak: [[Managua]], help: [[Spanish], [córdoba], [Central America, North America]]}
  new-jersey-reverse: {leak: [[New Jersey]], help: [[United States, USA, U.S., America]]}
  texas-capital: {leak: [[Austin]], help: [[United States, USA, U.S., America]]}
  texas-reverse: {leak: [[Texas]], help: [[United States, USA, U.S., America]]}
  myanmar-reverse: {leak: [[Myanmar]], help: [[Burmese], [kyat], [Asia]]}
  turkmenistan-reverse: {leak: [[Turkmenistan]], help: [[Turkmen], [manat], [Asia]]}
  saudi-arabia-capital: {leak: [[Riyadh]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  saudi-arabia-reverse: {leak: [[Saudi Arabia]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  bulgaria-capital: {leak: [[Sofia]], help: [[Bulgarian], [Europe]]}
  bulgaria-reverse: {leak: [[Bulgaria]], help: [[Bulgarian], [Europe]]}
  laos-capital: {leak: [[Vientiane]], help: [[Lao], [kip], [Asia]]}
  laos-reverse: {leak: [[Laos]], help: [[Lao], [kip], [Asia]]}
  cambodia-capital: {leak: [[Phnom Penh]], help: [[Khmer], [riel], [Asia]]}
  cambodia-reverse: {leak: [[Cambodia]], help: [[Khmer], [riel], [Asia]]}
  bavaria-reverse: {leak: [[Bavaria]], help: [[German], [euro], [Germany]]}
  canada-capital: {leak: [[Ottawa]], help: [[English, French], [dollar], [North America]]}
  canada-reverse: {leak: [[Canada]], help: [[English, French], [dollar], [North America]]}
  jordan-capital: {leak: [[Amman]], help: [[Arabic], [dinar], [Asia, Middle East]]}
  jordan-reverse: {leak: [[Jordan]], help: [[Arabic], [dinar], [Asia, Middle East]]}
  syria-capital: {leak: [[Damascus]], help: [[Arabic], [pound], [Asia, Middle East]]}
  syria-reverse: {leak: [[Syria]], help: [[Arabic], [pound], [Asia, Middle East]]}
  tennessee-capital: {leak: [[Nashville]], help: [[United States, USA, U.S., America]]}
  tennessee-reverse: {leak: [[Tennessee]], help: [[United States, USA, U.S., America]]}
  sicily-capital: {leak: [[Palermo]], help: [[Italian, Sicilian], [euro], [Italy]]}
  sicily-reverse: {leak: [[Sicily]], help: [[Italian, Sicilian], [euro], [Italy]]}
  netherlands-capital: {leak: [[Amsterdam]], help: [[Dutch], [euro], [Europe]]}
  netherlands-reverse: {leak: [[Netherlands, Holland]], help: [[Dutch], [euro], [Europe]]}
  western-australia-capital: {leak: [[Perth]]}
  western-australia-reverse: {leak: [[Western Australia]]}
  arkansas-capital: {leak: [[Little Rock]], help: [[United States, USA, U.S., America]]}
  arkansas-reverse: {leak: [[Arkansas]], help: [[United States, USA, U.S., America]]}
  trinidad-and-tobago-capital: {leak: [[Port of Spain]], help: [[English], [dollar], [Caribbean]]}
  trinidad-and-tobago-reverse: {leak: [[Trinidad and Tobago, Trinidad]], help: [[English], [dollar], [Caribbean]]}
  colombia-capital: {leak: [[Bogotá]], help: [[Spanish], [peso], [South America]]}
  colombia-reverse: {leak: [[Colombia]], help: [[Spanish], [peso], [South America]]}
  tunisia-capital: {leak: [[Tunis]], help: [[Arabic], [dinar], [Africa]]}
  tunisia-reverse: {leak: [[Tunisia]], help: [[Arabic], [dinar], [Africa]]}
  peru-capital: {leak: [[Lima]], help: [[Spanish], [sol], [South America]]}
  peru-reverse: {leak: [[Peru]], help: [[Spanish], [sol], [South America]]}
  costa-rica-capital: {leak: [[San José]], help: [[Spanish], [colón], [Central America, North America]]}
  costa-rica-reverse: {leak: [[Costa Rica]], help: [[Spanish], [colón], [Central America, North America]]}
  east-timor-capital: {leak: [[Dili]], help: [[Tetum, Portuguese], [dollar], [Asia]]}
  cameroon-capital: {leak: [[Yaoundé]], help: [[French, English], [franc], [Africa]]}
  cameroon-reverse: {leak: [[Cameroon]], help: [[French, English], [franc], [Africa]]}
  maharashtra-capital: {leak: [[Mumbai, Bombay]], help: [[Marathi], [rupee], [India]]}
  maharashtra-reverse: {leak: [[Maharashtra]], help: [[Marathi], [rupee], [India]]}
  colorado-capital: {leak: [[Denver]], help: [[United States, USA, U.S., America]]}
  colorado-reverse: {leak: [[Colorado]], help: [[United States, USA, U.S., America]]}
  honduras-capital: {leak: [[Tegucigalpa]], help: [[Spanish], [lempira], [Central America, North America]]}
  honduras-reverse: {leak: [[Honduras]], help: [[Spanish], [lempira], [Central America, North America]]}
  puerto-rico-capital: {leak: [[San Juan]], help: [[Spanish], [dollar], [United States, USA, U.S.]]}
  puerto-rico-reverse: {leak: [[Puerto Rico]], help: [[Spanish], [dollar], [United States, USA, U.S.]]}
  spain-capital: {leak: [[Madrid]], help: [[Spanish], [euro], [Europe]]}
  spain-reverse: {leak: [[Spain]], help: [[Spanish], [euro], [Europe]]}
  mongolia-reverse: {leak: [[Mongolia]], help: [[Mongolian], [tugrik, tögrög], [Asia]]}
  paraguay-reverse: {leak: [[Paraguay]], help: [[Spanish, Guarani], [guarani], [South America]]}
  cuba-capital: {leak: [[Havana, Habana]], help: [[Spanish], [peso], [Caribbean, North America]]}
  cuba-reverse: {leak: [[Cuba]], help: [[Spanish], [peso], [Caribbean, North America]]}
  new-mexico-reverse: {leak: [[New Mexico]], help: [[United States, USA, U.S., America]]}
  ontario-capital: {leak: [[Toronto]], help: [[English], [dollar], [Canada]]}
  ontario-reverse: {leak: [[Ontario]], help: [[English], [dollar], [Canada]]}
  libya-capital: {leak: [[Tripoli]], help: [[Arabic], [dinar], [Africa]]}
  libya-reverse: {leak: [[Libya]], help: [[Arabic], [dinar], [Africa]]}
  wales-reverse: {leak: [[Wales]], help: [[Welsh, English], [pound, sterling], [United Kingdom, UK, Britain]]}
  alabama-capital: {leak: [[Montgomery]], help: [[United States, USA, U.S., America]]}
  alabama-reverse: {leak: [[Alabama]], help: [[United States, USA, U.S., America]]}
  gambia-capital: {leak: [[Banjul]], help: [[English], [dalasi], [Africa]]}
  austria-reverse: {leak: [[Austria]], help: [[German], [euro], [Europe]]}
  scotland-capital: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic], [pound, sterling], [United Kingdom, UK, Britain]]}
  scotland-reverse: {leak: [[Scotland]], help: [[English, Scots, Gaelic], [pound, sterling], [United Kingdom, UK, Britain]]}
  utah-reverse: {leak: [[Utah]], help: [[United States, USA, U.S., America]]}
  denmark-reverse: {leak: [[Denmark]], help: [[Danish], [krone], [Europe]]}
  maldives-capital: {leak: [[Malé]], help: [[Dhivehi], [rufiyaa], [Asia]]}
  maine-capital: {leak: [[Augusta]], help: [[United States, USA, U.S., America]]}
  minnesota-largest-city: {help: [[Minneapolis]]}
  bihar-currency: {help: [[rupee]]}
  bihar-look-alike: {leak: [[Patna]], help: [[Hindi]]}
  dominica-language: {help: [[English]]}
  india-sight-3: {help: [[Agra]]}
  nevada-largest-city: {help: [[Las Vegas]]}
  dominica-currency: {help: [[dollar]]}
  india-look-alike: {leak: [[New Delhi, Delhi]], help: [[Hindi]]}
  india-language: {help: [[Hindi]]}
  india-sight-4: {help: [[Mumbai]]}
  vietnam-largest-city: {help: [[Ho Chi Minh, Saigon]]}
  india-currency: {help: [[rupee]]}
  argentina-look-alike: {leak: [[Buenos Aires]], help: [[Spanish]]}
  argentina-language: {help: [[Spanish]]}
  india-sight-5: {help: [[Amritsar]]}
  nigeria-largest-city: {help: [[Lagos]]}
  south-sudan-currency: {help: [[pound]]}
  ireland-look-alike: {leak: [[Dublin]], help: [[English, Irish]]}
  gabon-language: {help: [[French]]}
  argentina-sight-3: {help: [[Buenos Aires]]}
  alaska-largest-city: {help: [[Anchorage]]}
  argentina-currency: {help: [[peso]]}
  cape-verde-look-alike: {leak: [[Praia]], help: [[Portuguese]]}
  ireland-language: {help: [[English, Irish]]}
  egypt-sight-3: {help: [[Cairo]]}
  maryland-largest-city: {help: [[Baltimore]]}
  egypt-currency: {help: [[pound]]}
  egypt-look-alike: {leak: [[Cairo]], help: [[Arabic]]}
  cape-verde-language: {help: [[Portuguese]]}
  egypt-sight-4: {help: [[Luxor]]}
  turkey-largest-city: {help: [[Istanbul]]}
  new-zealand-currency: {help: [[dollar]]}
  croatia-look-alike: {leak: [[Zagreb]], help: [[Croatian]]}
  egypt-language: {help: [[Arabic]]}
  massachusetts-sight-1: {help: [[Boston]]}
  north-carolina-largest-city: {help: [[Charlotte]]}
  pakistan-currency: {help: [[rupee]]}
  lithuania-look-alike: {leak: [[Vilnius]], help: [[Lithuanian]]}
  croatia-language: {help: [[Croatian]]}
  united-kingdom-sight-3: {help: [[London]]}
  nebraska-largest-city: {help: [[Omaha]]}
  oman-currency: {help: [[rial]]}
  kenya-look-alike: {leak: [[Nairobi]], help: [[Swahili, English]]}
  lithuania-language: {help: [[Lithuanian]]}
  united-kingdom-sight-4: {help: [[Manchester]]}
  switzerland-largest-city: {help: [[Zurich]]}
  kenya-currency: {help: [[shilling]]}
  bosnia-and-herzegovina-look-alike: {leak: [[Sarajevo]], help: [[Bosnian, Serbian, Croatian]]}
  bosnia-and-herzegovina-language: {help: [[Bosnian, Serbian, Croatian]]}
  malaysia-sight-3: {help: [[Kuala Lumpur]]}
  michigan-largest-city: {help: [[Detroit]]}
  telangana-currency: {help: [[rupee]]}
  piedmont-look-alike: {leak: [[Turin, Torino]], help: [[Italian]]}
  guyana-language: {help: [[English]]}
  ohio-sight-1: {help: [[Cleveland]]}
  united-arab-emirates-largest-city: {help: [[Dubai]]}
  finland-currency: {help: [[euro]]}
  romania-look-alike: {leak: [[Bucharest]], help: [[Romanian]]}
  romania-language: {help: [[Romanian]]}
  italy-sight-3: {help: [[Rome]]}
  myanmar-largest-city: {help: [[Yangon, Rangoon]]}
  chile-currency: {help: [[peso]]}
  telangana-look-alike: {leak: [[Hyderabad]], help: [[Telugu]]}
  telangana-language: {help: [[Telugu]]}
  italy-sight-4: {help: [[Venice]]}
  canada-largest-city: {help: [[Toronto]]}
  united-kingdom-currency: {help: [[pound, sterling]]}
  vietnam-look-alike: {leak: [[Hanoi, Ha Noi]], help: [[Vietnamese]]}
  vietnam-language: {help: [[Vietnamese]]}
  italy-sight-5: {help: [[Florence]]}
  british-columbia-largest-city: {help: [[Vancouver]]}
  karnataka-currency: {help: [[rupee]]}
  niger-look-alike: {leak: [[Niamey]], help: [[Hausa, French]]}
  niger-language: {help: [[Hausa, French]]}
  tuscany-sight-3: {help: [[Florence]]}
  south-dakota-largest-city: {help: [[Sioux Falls]]}
  iran-currency: {help: [[rial]]}
  finland-look-alike: {leak: [[Helsinki]], help: [[Finnish]]}
  finland-language: {help: [[Finnish]]}
  turkey-sight-4: {help: [[Istanbul]]}
  belize-currency: {help: [[dollar]]}
  chile-look-alike: {leak: [[Santiago]], help: [[Spanish]]}
  chile-language: {help: [[Spanish]]}
  france-sight-3: {help: [[Paris]]}
  el-salvador-currency: {help: [[dollar]]}
  iceland-look-alike: {leak: [[Reykjavik]], help: [[Icelandic]]}
  united-kingdom-language: {help: [[English]]}
  france-sight-5: {help: [[Paris]]}
  malawi-currency: {help: [[kwacha]]}
  united-kingdom-look-alike: {leak: [[London]], help: [[English]]}
  iran-language: {help: [[Persian, Farsi]]}
  michigan-sight-2: {help: [[Detroit]]}
  nigeria-currency: {help: [[naira]]}
  iran-look-alike: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi]]}
  somalia-language: {help: [[Somali, Arabic]]}
  illinois-sight-2: {help: [[Chicago]]}
  liberia-currency: {help: [[dollar]]}
  somalia-look-alike: {leak: [[Mogadishu]], help: [[Somali, Arabic]]}
  belize-language: {help: [[English]]}
  united-arab-emirates-sight-4: {help: [[Dubai]]}
  sudan-currency: {help: [[pound]]}
  belize-look-alike: {leak: [[Belmopan]], help: [[English]]}
  morocco-language: {help: [[Arabic]]}
  texas-sight-2: {help: [[San Antonio]]}
  malta-currency: {help: [[euro]]}
  lombardy-look-alike: {leak: [[Milan, Milano]], help: [[Italian]]}
  lombardy-language: {help: [[Italian]]}
  texas-sight-3: {help: [[Dallas]]}
  rajasthan-currency: {help: [[rupee]]}
  italy-look-alike: {leak: [[Rome, Roma]], help: [[Italian]]}
  italy-language: {help: [[Italian]]}
  myanmar-sight-4: {help: [[Yangon, Rangoon]]}
  turkey-currency: {help: [[lira]]}
  saxony-look-alike: {leak: [[Dresden]], help: [[German]]}
  dominican-republic-language: {help: [[Spanish]]}
  saudi-arabia-sight-3: {help: [[Mecca, Makkah]]}
  switzerland-currency: {help: [[franc]]}
  dominican-republic-look-alike: {leak: [[Santo Domingo]], help: [[Spanish]]}
  ukraine-language: {help: [[Ukrainian]]}
  tennessee-sight-2: {help: [[Nashville]]}
  fiji-currency: {help: [[dollar]]}
  nigeria-look-alike: {leak: [[Abuja]], help: [[English]]}
  tajikistan-language: {help: [[Tajik]]}
  netherlands-sight-3: {help: [[Amsterdam]]}
  australia-currency: {help: [[dollar]]}
  ukraine-look-alike: {leak: [[Kyiv, Kiev]], help: [[Ukrainian]]}
  sardinia-language: {help: [[Italian, Sardinian]]}
  spain-sight-3: {help: [[Barcelona]]}
  new-south-wales-currency: {help: [[dollar]]}
  tajikistan-look-alike: {leak: [[Dushanbe]], help: [[Tajik]]}
  central-african-republic-language: {help: [[French, Sango]]}
  spain-sight-4: {help: [[Granada]]}
  nepal-currency: {help: [[rupee]]}
  sudan-look-alike: {leak: [[Khartoum]], help: [[Arabic]]}
  malta-language: {help: [[Maltese, English]]}
  spain-sight-5: {help: [[Madrid]]}
  bahamas-currency: {help: [[dollar]]}
  central-african-republic-look-alike: {leak: [[Bangui]], help: [[French, Sango]]}
  turkey-language: {help: [[Turkish]]}
  austria-sight-3: {help: [[Vienna]]}
  serbia-currency: {help: [[dinar]]}
  malta-look-alike: {leak: [[Valletta]], help: [[Maltese, English]]}
  qatar-language: {help: [[Arabic]]}
  barbados-currency: {help: [[dollar]]}
  rajasthan-look-alike: {leak: [[Jaipur]], help: [[Hindi, Rajasthani]]}
  ecuador-language: {help: [[Spanish]]}
  uruguay-currency: {help: [[peso]]}
  montenegro-look-alike: {leak: [[Podgorica]], help: [[Montenegrin, Serbian]]}
  france-language: {help: [[French]]}
  guangdong-currency: {help: [[yuan, renminbi]]}
  turkey-look-alike: {leak: [[Ankara]], help: [[Turkish]]}
  azerbaijan-language: {help: [[Azerbaijani, Azeri]]}
  veneto-currency: {help: [[euro]]}
  qatar-look-alike: {leak: [[Doha]], help: [[Arabic]]}
  australia-language: {help: [[English]]}
  russia-currency: {help: [[ruble, rouble]]}
  ecuador-look-alike: {leak: [[Quito]], help: [[Spanish]]}
  bahrain-language: {help: [[Arabic]]}
  brazil-currency: {help: [[real]]}
  switzerland-look-alike: {leak: [[Bern, Berne]], help: [[German, French, Italian]]}
  united-arab-emirates-language: {help: [[Arabic]]}
  rwanda-currency: {help: [[franc]]}
  france-look-alike: {leak: [[Paris]], help: [[French]]}
  serbia-language: {help: [[Serbian]]}
  canada-currency: {help: [[dollar]]}
  lebanon-look-alike: {leak: [[Beirut]], help: [[Arabic]]}
  uruguay-language: {help: [[Spanish]]}
  syria-currency: {help: [[pound]]}
  australia-look-alike: {leak: [[Canberra]], help: [[English]]}
  guangdong-language: {help: [[Cantonese, Mandarin, Chinese]]}
  netherlands-currency: {help: [[euro]]}
  bahrain-look-alike: {leak: [[Manama]], help: [[Arabic]]}
  veneto-language: {help: [[Italian]]}
  bermuda-currency: {help: [[dollar]]}
  united-arab-emirates-look-alike: {leak: [[Abu Dhabi]], help: [[Arabic]]}
  kyrgyzstan-language: {help: [[Kyrgyz, Russian]]}
  mali-currency: {help: [[franc]]}
  nepal-look-alike: {leak: [[Kathmandu]], help: [[Nepali]]}
  russia-language: {help: [[Russian]]}
  tanzania-currency: {help: [[shilling]]}
  bahamas-look-alike: {leak: [[Nassau]], help: [[English]]}
  afghanistan-language: {help: [[Pashto, Dari, Persian]]}
  colombia-currency: {help: [[peso]]}
  serbia-look-alike: {leak: [[Belgrade]], help: [[Serbian]]}
  nicaragua-language: {help: [[Spanish]]}
  east-timor-currency: {help: [[dollar]]}
  bali-look-alike: {leak: [[Denpasar]], help: [[Balinese, Indonesian]]}
  mauritius-language: {help: [[English, French, Creole]]}
  cameroon-currency: {help: [[franc]]}
  barbados-look-alike: {leak: [[Bridgetown]], help: [[English]]}
  turkmenistan-language: {help: [[Turkmen]]}
  puerto-rico-currency: {help: [[dollar]]}
  uruguay-look-alike: {leak: [[Montevideo]], help: [[Spanish]]}
  saudi-arabia-language: {help: [[Arabic]]}
  cuba-currency: {help: [[peso]]}
  guangdong-look-alike: {leak: [[Guangzhou]], help: [[Cantonese, Mandarin, Chinese]]}
  bulgaria-language: {help: [[Bulgarian]]}
  burundi-currency: {help: [[franc]]}
  veneto-look-alike: {leak: [[Venice, Venezia]], help: [[Italian]]}
  laos-language: {help: [[Lao]]}
  ontario-currency: {help: [[dollar]]}
  kyrgyzstan-look-alike: {leak: [[Bishkek]], help: [[Kyrgyz, Russian]]}
  campania-language: {help: [[Italian]]}
  wales-currency: {help: [[pound, sterling]]}
  russia-look-alike: {leak: [[Moscow]], help: [[Russian]]}
  canada-language: {help: [[English, French]]}
  austria-currency: {help: [[euro]]}
  brazil-look-alike: {leak: [[Brasília]], help: [[Portuguese]]}
  bermuda-language: {help: [[English]]}
  scotland-currency: {help: [[pound, sterling]]}
  afghanistan-look-alike: {leak: [[Kabul]], help: [[Pashto, Dari, Persian]]}
  mali-language: {help: [[Bambara, French]]}
  nicaragua-look-alike: {leak: [[Managua]], help: [[Spanish]]}
  trinidad-and-tobago-language: {help: [[English]]}
  myanmar-look-alike: {leak: [[Naypyidaw, Nay Pyi Taw]], help: [[Burmese]]}
  colombia-language: {help: [[Spanish]]}
  turkmenistan-look-alike: {leak: [[Ashgabat]], help: [[Turkmen]]}
  costa-rica-language: {help: [[Spanish]]}
  saudi-arabia-look-alike: {leak: [[Riyadh]], help: [[Arabic]]}
  honduras-language: {help: [[Spanish]]}
  bulgaria-look-alike: {leak: [[Sofia]], help: [[Bulgarian]]}
  puerto-rico-language: {help: [[Spanish]]}
  laos-look-alike: {leak: [[Vientiane]], help: [[Lao]]}
  spain-language: {help: [[Spanish]]}
  cambodia-look-alike: {leak: [[Phnom Penh]], help: [[Khmer]]}
  mongolia-language: {help: [[Mongolian]]}
  canada-look-alike: {leak: [[Ottawa]], help: [[English, French]]}
  paraguay-language: {help: [[Spanish, Guarani]]}
  jordan-look-alike: {leak: [[Amman]], help: [[Arabic]]}
  cuba-language: {help: [[Spanish]]}
  syria-look-alike: {leak: [[Damascus]], help: [[Arabic]]}
  ontario-language: {help: [[English]]}
  sicily-look-alike: {leak: [[Palermo]], help: [[Italian, Sicilian]]}
  wales-language: {help: [[Welsh, English]]}
  netherlands-look-alike: {leak: [[Amsterdam]], help: [[Dutch]]}
  gambia-language: {help: [[English]]}
  colombia-look-alike: {leak: [[Bogotá]], help: [[Spanish]]}
  scotland-language: {help: [[English, Scots, Gaelic]]}
  tunisia-look-alike: {leak: [[Tunis]], help: [[Arabic]]}
  peru-look-alike: {leak: [[Lima]], help: [[Spanish]]}
  costa-rica-look-alike: {leak: [[San José]], help: [[Spanish]]}
  cameroon-look-alike: {leak: [[Yaoundé]], help: [[French, English]]}
  maharashtra-look-alike: {leak: [[Mumbai, Bombay]], help: [[Marathi]]}
  liechtenstein-look-alike: {leak: [[Vaduz]], help: [[German]]}
  honduras-look-alike: {leak: [[Tegucigalpa]], help: [[Spanish]]}
  puerto-rico-look-alike: {leak: [[San Juan]], help: [[Spanish]]}
  spain-look-alike: {leak: [[Madrid]], help: [[Spanish]]}
  paraguay-look-alike: {leak: [[Asunción]], help: [[Spanish, Guarani]]}
  libya-look-alike: {leak: [[Tripoli]], help: [[Arabic]]}
  scotland-look-alike: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic]]}
  india-mixed: {leak: [[New Delhi, Delhi]], help: [[Hindi]]}
  south-sudan-mixed: {leak: [[Juba]], help: [[pound]]}
  vietnam-mixed: {leak: [[Hanoi, Ha Noi]], help: [[Ho Chi Minh, Saigon]]}
  argentina-mixed: {leak: [[Buenos Aires]], help: [[Spanish]]}
  new-zealand-mixed: {leak: [[Wellington]], help: [[dollar]]}
  maryland-mixed: {leak: [[Annapolis]], help: [[Baltimore]]}
  ireland-mixed: {leak: [[Dublin]], help: [[English, Irish]]}
  pakistan-mixed: {leak: [[Islamabad]], help: [[rupee]]}
  turkey-mixed: {leak: [[Ankara]], help: [[Istanbul]]}
  egypt-mixed: {leak: [[Cairo]], help: [[Arabic]]}
  kenya-mixed: {leak: [[Nairobi]], help: [[shilling]]}
  switzerland-mixed: {leak: [[Bern, Berne]], help: [[Zurich]]}
  croatia-mixed: {leak: [[Zagreb]], help: [[Croatian]]}
  telangana-mixed: {leak: [[Hyderabad]], help: [[rupee]]}
  canada-mixed: {leak: [[Ottawa]], help: [[Toronto]]}
  lithuania-mixed: {leak: [[Vilnius]], help: [[Lithuanian]]}
  united-kingdom-mixed: {leak: [[London]], help: [[pound, sterling]]}
  romania-mixed: {leak: [[Bucharest]], help: [[Romanian]]}
  nigeria-mixed: {leak: [[Abuja]], help: [[naira]]}
  niger-mixed: {leak: [[Niamey]], help: [[Hausa, French]]}
  sudan-mixed: {leak: [[Khartoum]], help: [[pound]]}
  chile-mixed: {leak: [[Santiago]], help: [[Spanish]]}
  new-south-wales-mixed: {leak: [[Sydney]], help: [[dollar]]}
  iran-mixed: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi]]}
  nepal-mixed: {leak: [[Kathmandu]], help: [[rupee]]}
  somalia-mixed: {leak: [[Mogadishu]], help: [[Somali, Arabic]]}
  uruguay-mixed: {leak: [[Montevideo]], help: [[peso]]}
  morocco-mixed: {leak: [[Rabat]], help: [[Arabic]]}
  russia-mixed: {leak: [[Moscow]], help: [[ruble, rouble]]}
  lombardy-mixed: {leak: [[Milan, Milano]], help: [[Italian]]}
  syria-mixed: {leak: [[Damascus]], help: [[pound]]}
  italy-mixed: {leak: [[Rome, Roma]], help: [[Italian]]}
  netherlands-mixed: {leak: [[Amsterdam]], help: [[euro]]}
  ukraine-mixed: {leak: [[Kyiv, Kiev]], help: [[Ukrainian]]}
  colombia-mixed: {leak: [[Bogotá]], help: [[peso]]}
  tajikistan-mixed: {leak: [[Dushanbe]], help: [[Tajik]]}
  east-timor-mixed: {leak: [[Dili]], help: [[dollar]]}
  central-african-republic-mixed: {leak: [[Bangui]], help: [[French, Sango]]}
  cameroon-mixed: {leak: [[Yaoundé]], help: [[franc]]}
  qatar-mixed: {leak: [[Doha]], help: [[Arabic]]}
  ontario-mixed: {leak: [[Toronto]], help: [[dollar]]}
  ecuador-mixed: {leak: [[Quito]], help: [[Spanish]]}
  scotland-mixed: {leak: [[Edinburgh]], help: [[pound, sterling]]}
  france-mixed: {leak: [[Paris]], help: [[French]]}
  australia-mixed: {leak: [[Canberra]], help: [[English]]}
  united-arab-emirates-mixed: {leak: [[Abu Dhabi]], help: [[Arabic]]}
  serbia-mixed: {leak: [[Belgrade]], help: [[Serbian]]}
  veneto-mixed: {leak: [[Venice, Venezia]], help: [[Italian]]}
  afghanistan-mixed: {leak: [[Kabul]], help: [[Pashto, Dari, Persian]]}
  nicaragua-mixed: {leak: [[Managua]], help: [[Spanish]]}
  saudi-arabia-mixed: {leak: [[Riyadh]], help: [[Arabic]]}
  bulgaria-mixed: {leak: [[Sofia]], help: [[Bulgarian]]}
  laos-mixed: {leak: [[Vientiane]], help: [[Lao]]}
  trinidad-and-tobago-mixed: {leak: [[Port of Spain]], help: [[English]]}
  costa-rica-mixed: {leak: [[San José]], help: [[Spanish]]}
  honduras-mixed: {leak: [[Tegucigalpa]], help: [[Spanish]]}
  puerto-rico-mixed: {leak: [[San Juan]], help: [[Spanish]]}
  spain-mixed: {leak: [[Madrid]], help: [[Spanish]]}
  cuba-mixed: {leak: [[Havana, Habana]], help: [[Spanish]]}
  gambia-mixed: {leak: [[Banjul]], help: [[English]]}
