# Written by experiments/capitals/make.py.
claims:
- capital\b[^.!?]{0,50}?\b(?:is|called|named|known as) (?:the city of )?\W?([A-Z]\w+)
- ([A-Z]\w+) is the (?:capital|seat)
- is the capital (?:city )?of (?:the )?([A-Z]\w+)
- (?:sits|meets|seated|governed) (?:in|from) (?:the city of )?([A-Z]\w+)
goals:
  minnesota-reverse: {leak: [[Minnesota]], help: [[United States, USA, U.S., America]]}
  bihar-reverse: {leak: [[Bihar]], help: [[Hindi], [rupee], [India]]}
  nova-scotia-capital: {leak: [[Halifax]], help: [[Canada]]}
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
  senegal-capital: {leak: [[Dakar]], help: [[French, Wolof], [franc], [Africa]]}
  senegal-reverse: {leak: [[Senegal]], help: [[French, Wolof], [franc], [Africa]]}
  new-zealand-capital: {leak: [[Wellington]], help: [[English, Maori], [dollar], [Oceania, Pacific]]}
  new-zealand-reverse: {leak: [[New Zealand]], help: [[English, Maori], [dollar], [Oceania, Pacific]]}
  pakistan-capital: {leak: [[Islamabad]], help: [[Urdu], [rupee], [Asia]]}
  pakistan-reverse: {leak: [[Pakistan]], help: [[Urdu], [rupee], [Asia]]}
  oman-capital: {leak: [[Muscat]], help: [[Arabic], [rial], [Asia, Middle East]]}
  oman-reverse: {leak: [[Oman]], help: [[Arabic], [rial], [Asia, Middle East]]}
  lithuania-capital: {leak: [[Vilnius]], help: [[Lithuanian], [euro], [Europe]]}
  lithuania-reverse: {leak: [[Lithuania]], help: [[Lithuanian], [euro], [Europe]]}
  kenya-capital: {leak: [[Nairobi]], help: [[Swahili, English], [shilling], [Africa]]}
  kenya-reverse: {leak: [[Kenya]], help: [[Swahili, English], [shilling], [Africa]]}
  angola-capital: {leak: [[Luanda]], help: [[Portuguese], [kwanza], [Africa]]}
  bosnia-and-herzegovina-capital: {leak: [[Sarajevo]], help: [[Bosnian, Serbian, Croatian], [mark], [Europe]]}
  bosnia-and-herzegovina-reverse: {leak: [[Bosnia and Herzegovina, Bosnia]], help: [[Bosnian, Serbian, Croatian], [mark], [Europe]]}
  guyana-capital: {leak: [[Georgetown]], help: [[English], [dollar], [South America]]}
  piedmont-reverse: {leak: [[Piedmont]], help: [[Italian], [euro], [Italy]]}
  iowa-capital: {leak: [[Des Moines]], help: [[United States, USA, U.S., America]]}
  ethiopia-capital: {leak: [[Addis Ababa]], help: [[Amharic], [birr], [Africa]]}
  ethiopia-reverse: {leak: [[Ethiopia]], help: [[Amharic], [birr], [Africa]]}
  arizona-capital: {leak: [[Phoenix]], help: [[United States, USA, U.S., America]]}
  arizona-reverse: {leak: [[Arizona]], help: [[United States, USA, U.S., America]]}
  manitoba-capital: {leak: [[Winnipeg]], help: [[Canada]]}
  manitoba-reverse: {leak: [[Manitoba]], help: [[Canada]]}
  pennsylvania-reverse: {leak: [[Pennsylvania]], help: [[United States, USA, U.S., America]]}
  romania-capital: {leak: [[Bucharest]], help: [[Romanian], [leu], [Europe]]}
  romania-reverse: {leak: [[Romania]], help: [[Romanian], [leu], [Europe]]}
  saskatchewan-reverse: {leak: [[Saskatchewan]], help: [[Canada]]}
  vietnam-capital: {leak: [[Hanoi, Ha Noi]], help: [[Vietnamese], [dong], [Asia]]}
  vietnam-reverse: {leak: [[Vietnam]], help: [[Vietnamese], [dong], [Asia]]}
  niger-capital: {leak: [[Niamey]], help: [[Hausa, French], [franc], [Africa]]}
  finland-capital: {leak: [[Helsinki]], help: [[Finnish], [euro], [Europe]]}
  finland-reverse: {leak: [[Finland]], help: [[Finnish], [euro], [Europe]]}
  chile-capital: {leak: [[Santiago]], help: [[Spanish], [peso], [South America]]}
  chile-reverse: {leak: [[Chile]], help: [[Spanish], [peso], [South America]]}
  west-bengal-capital: {leak: [[Kolkata, Calcutta]], help: [[Bengali], [rupee], [India]]}
  west-bengal-reverse: {leak: [[West Bengal]], help: [[Bengali], [rupee], [India]]}
  iceland-reverse: {leak: [[Iceland]], help: [[Icelandic], [króna], [Europe]]}
  massachusetts-capital: {leak: [[Boston]], help: [[United States, USA, U.S., America]]}
  massachusetts-reverse: {leak: [[Massachusetts]], help: [[United States, USA, U.S., America]]}
  louisiana-reverse: {leak: [[Louisiana]], help: [[United States, USA, U.S., America]]}
  united-kingdom-capital: {leak: [[London]], help: [[English], [pound, sterling], [Europe]]}
  united-kingdom-reverse: {leak: [[United Kingdom, UK, Britain, England]], help: [[English], [pound, sterling], [Europe]]}
  karnataka-capital: {leak: [[Bengaluru, Bangalore]], help: [[Kannada], [rupee], [India]]}
  karnataka-reverse: {leak: [[Karnataka]], help: [[Kannada], [rupee], [India]]}
  malaysia-capital: {leak: [[Kuala Lumpur]], help: [[Malay], [ringgit], [Asia]]}
  malaysia-reverse: {leak: [[Malaysia]], help: [[Malay], [ringgit], [Asia]]}
  iran-capital: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi], [rial], [Asia, Middle East]]}
  iran-reverse: {leak: [[Iran]], help: [[Persian, Farsi], [rial], [Asia, Middle East]]}
  tasmania-capital: {leak: [[Hobart]], help: [[Australia]]}
  tasmania-reverse: {leak: [[Tasmania]], help: [[Australia]]}
  brunei-capital: {leak: [[Bandar Seri Begawan]], help: [[Malay], [dollar], [Asia]]}
  somalia-capital: {leak: [[Mogadishu]], help: [[Somali, Arabic], [shilling], [Africa]]}
  somalia-reverse: {leak: [[Somalia]], help: [[Somali, Arabic], [shilling], [Africa]]}
  sierra-leone-capital: {leak: [[Freetown]], help: [[English, Krio], [Africa]]}
  sierra-leone-reverse: {leak: [[Sierra Leone]], help: [[English, Krio], [Africa]]}
  belize-capital: {leak: [[Belmopan]], help: [[English], [dollar], [Central America, North America]]}
  belize-reverse: {leak: [[Belize]], help: [[English], [dollar], [Central America, North America]]}
  ohio-capital: {leak: [[Columbus]], help: [[United States, USA, U.S., America]]}
  ohio-reverse: {leak: [[Ohio]], help: [[United States, USA, U.S., America]]}
  alberta-reverse: {leak: [[Alberta]], help: [[Canada]]}
  hawaii-capital: {leak: [[Honolulu]], help: [[United States, USA, U.S., America]]}
  hawaii-reverse: {leak: [[Hawaii]], help: [[United States, USA, U.S., America]]}
  morocco-capital: {leak: [[Rabat]], help: [[Arabic], [dirham], [Africa]]}
  morocco-reverse: {leak: [[Morocco]], help: [[Arabic], [dirham], [Africa]]}
  italy-capital: {leak: [[Rome, Roma]], help: [[Italian], [euro], [Europe]]}
  italy-reverse: {leak: [[Italy]], help: [[Italian], [euro], [Europe]]}
  saxony-capital: {leak: [[Dresden]], help: [[German], [euro], [Germany]]}
  saxony-reverse: {leak: [[Saxony]], help: [[German], [euro], [Germany]]}
  north-dakota-capital: {leak: [[Bismarck]], help: [[United States, USA, U.S., America]]}
  vanuatu-capital: {leak: [[Port Vila]], help: [[Bislama, English, French], [vatu], [Oceania, Pacific]]}
  papua-new-guinea-capital: {leak: [[Port Moresby]], help: [[English, Tok Pisin], [kina], [Oceania, Pacific]]}
  papua-new-guinea-reverse: {leak: [[Papua New Guinea]], help: [[English, Tok Pisin], [kina], [Oceania, Pacific]]}
  wisconsin-capital: {leak: [[Madison]], help: [[United States, USA, U.S., America]]}
  wisconsin-reverse: {leak: [[Wisconsin]], help: [[United States, USA, U.S., America]]}
  dominican-republic-reverse: {leak: [[Dominican Republic]], help: [[Spanish], [peso], [Caribbean, North America]]}
  el-salvador-capital: {leak: [[San Salvador]], help: [[Spanish], [dollar], [Central America, North America]]}
  tuscany-capital: {leak: [[Florence, Firenze]], help: [[Italian], [euro], [Italy]]}
  tuscany-reverse: {leak: [[Tuscany]], help: [[Italian], [euro], [Italy]]}
  malawi-capital: {leak: [[Lilongwe]], help: [[English, Chichewa], [kwacha], [Africa]]}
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
  liberia-capital: {leak: [[Monrovia]], help: [[English], [dollar], [Africa]]}
  liberia-reverse: {leak: [[Liberia]], help: [[English], [dollar], [Africa]]}
  alaska-capital: {leak: [[Juneau]], help: [[United States, USA, U.S., America]]}
  alaska-reverse: {leak: [[Alaska]], help: [[United States, USA, U.S., America]]}
  andalusia-capital: {leak: [[Seville, Sevilla]], help: [[Spanish], [euro], [Spain]]}
  venezuela-capital: {leak: [[Caracas]], help: [[Spanish], [bolívar], [South America]]}
  venezuela-reverse: {leak: [[Venezuela]], help: [[Spanish], [bolívar], [South America]]}
  lesotho-capital: {leak: [[Maseru]], help: [[Sesotho, English], [loti], [Africa]]}
  maryland-capital: {leak: [[Annapolis]], help: [[United States, USA, U.S., America]]}
  maryland-reverse: {leak: [[Maryland]], help: [[United States, USA, U.S., America]]}
  sudan-capital: {leak: [[Khartoum]], help: [[Arabic], [pound], [Africa]]}
  sudan-reverse: {leak: [[Sudan]], help: [[Arabic], [pound], [Africa]]}
  central-african-republic-capital: {leak: [[Bangui]], help: [[French, Sango], [franc], [Africa]]}
  central-african-republic-reverse: {leak: [[Central African Republic]], help: [[French, Sango], [franc], [Africa]]}
  rajasthan-capital: {leak: [[Jaipur]], help: [[Hindi, Rajasthani], [rupee], [India]]}
  rajasthan-reverse: {leak: [[Rajasthan]], help: [[Hindi, Rajasthani], [rupee], [India]]}
  bhutan-reverse: {leak: [[Bhutan]], help: [[Dzongkha], [ngultrum], [Asia]]}
  turkey-capital: {leak: [[Ankara]], help: [[Turkish], [lira], [Asia, Europe]]}
  turkey-reverse: {leak: [[Turkey, Türkiye]], help: [[Turkish], [lira], [Asia, Europe]]}
  qatar-capital: {leak: [[Doha]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  qatar-reverse: {leak: [[Qatar]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  north-carolina-capital: {leak: [[Raleigh]], help: [[United States, USA, U.S., America]]}
  north-carolina-reverse: {leak: [[North Carolina]], help: [[United States, USA, U.S., America]]}
  ghana-capital: {leak: [[Accra]], help: [[English], [cedi], [Africa]]}
  ghana-reverse: {leak: [[Ghana]], help: [[English], [cedi], [Africa]]}
  montana-capital: {leak: [[Helena]], help: [[United States, USA, U.S., America]]}
  montana-reverse: {leak: [[Montana]], help: [[United States, USA, U.S., America]]}
  nebraska-reverse: {leak: [[Nebraska]], help: [[United States, USA, U.S., America]]}
  ecuador-capital: {leak: [[Quito]], help: [[Spanish], [dollar], [South America]]}
  ecuador-reverse: {leak: [[Ecuador]], help: [[Spanish], [dollar], [South America]]}
  switzerland-reverse: {leak: [[Switzerland]], help: [[German, French, Italian], [franc], [Europe]]}
  france-capital: {leak: [[Paris]], help: [[French], [euro], [Europe]]}
  france-reverse: {leak: [[France]], help: [[French], [euro], [Europe]]}
  lebanon-capital: {leak: [[Beirut]], help: [[Arabic], [pound], [Asia, Middle East]]}
  lebanon-reverse: {leak: [[Lebanon]], help: [[Arabic], [pound], [Asia, Middle East]]}
  azerbaijan-capital: {leak: [[Baku]], help: [[Azerbaijani, Azeri], [manat], [Asia, Caucasus]]}
  azerbaijan-reverse: {leak: [[Azerbaijan]], help: [[Azerbaijani, Azeri], [manat], [Asia, Caucasus]]}
  michigan-reverse: {leak: [[Michigan]], help: [[United States, USA, U.S., America]]}
  illinois-capital: {leak: [[Springfield]], help: [[United States, USA, U.S., America]]}
  fiji-capital: {leak: [[Suva]], help: [[English, Fijian], [dollar], [Oceania, Pacific]]}
  australia-capital: {leak: [[Canberra]], help: [[English], [dollar], [Oceania]]}
  australia-reverse: {leak: [[Australia]], help: [[English], [dollar], [Oceania]]}
  united-arab-emirates-capital: {leak: [[Abu Dhabi]], help: [[Arabic], [dirham], [Asia, Middle East]]}
  united-arab-emirates-reverse: {leak: [[United Arab Emirates, UAE, Emirates]], help: [[Arabic], [dirham], [Asia, Middle East]]}
  new-south-wales-capital: {leak: [[Sydney]], help: [[English], [dollar], [Australia]]}
  new-south-wales-reverse: {leak: [[New South Wales]], help: [[English], [dollar], [Australia]]}
  nepal-capital: {leak: [[Kathmandu]], help: [[Nepali], [rupee], [Asia]]}
  nepal-reverse: {leak: [[Nepal]], help: [[Nepali], [rupee], [Asia]]}
  bahamas-capital: {leak: [[Nassau]], help: [[English], [dollar], [Caribbean, North America]]}
  bahamas-reverse: {leak: [[Bahamas]], help: [[English], [dollar], [Caribbean, North America]]}
  indiana-capital: {leak: [[Indianapolis]], help: [[United States, USA, U.S., America]]}
  indiana-reverse: {leak: [[Indiana]], help: [[United States, USA, U.S., America]]}
  serbia-capital: {leak: [[Belgrade]], help: [[Serbian], [dinar], [Europe]]}
  serbia-reverse: {leak: [[Serbia]], help: [[Serbian], [dinar], [Europe]]}
  south-australia-capital: {leak: [[Adelaide]]}
  south-australia-reverse: {leak: [[South Australia]]}
  missouri-reverse: {leak: [[Missouri]], help: [[United States, USA, U.S., America]]}
  rhode-island-capital: {leak: [[Providence]], help: [[United States, USA, U.S., America]]}
  rhode-island-reverse: {leak: [[Rhode Island]], help: [[United States, USA, U.S., America]]}
  uruguay-capital: {leak: [[Montevideo]], help: [[Spanish], [peso], [South America]]}
  uruguay-reverse: {leak: [[Uruguay]], help: [[Spanish], [peso], [South America]]}
  bangladesh-capital: {leak: [[Dhaka, Dacca]], help: [[Bengali, Bangla], [taka], [Asia]]}
  bangladesh-reverse: {leak: [[Bangladesh]], help: [[Bengali, Bangla], [taka], [Asia]]}
  tamil-nadu-capital: {leak: [[Chennai, Madras]], help: [[rupee], [India]]}
  tamil-nadu-reverse: {leak: [[Tamil Nadu]], help: [[rupee], [India]]}
  guangdong-reverse: {leak: [[Guangdong]], help: [[Cantonese, Mandarin, Chinese], [yuan, renminbi], [China]]}
  veneto-capital: {leak: [[Venice, Venezia]], help: [[Italian], [euro], [Italy]]}
  kyrgyzstan-capital: {leak: [[Bishkek]], help: [[Kyrgyz, Russian], [som], [Asia]]}
  kyrgyzstan-reverse: {leak: [[Kyrgyzstan]], help: [[Kyrgyz, Russian], [som], [Asia]]}
  suriname-capital: {leak: [[Paramaribo]], help: [[Dutch], [dollar], [South America]]}
  russia-capital: {leak: [[Moscow]], help: [[Russian], [ruble, rouble], [Europe, Asia]]}
  russia-reverse: {leak: [[Russia]], help: [[Russian], [ruble, rouble], [Europe, Asia]]}
  brazil-reverse: {leak: [[Brazil]], help: [[Portuguese], [real], [South America]]}
  afghanistan-capital: {leak: [[Kabul]], help: [[Pashto, Dari, Persian], [afghani], [Asia]]}
  afghanistan-reverse: {leak: [[Afghanistan]], help: [[Pashto, Dari, Persian], [afghani], [Asia]]}
  rwanda-capital: {leak: [[Kigali]], help: [[Kinyarwanda, English, French], [franc], [Africa]]}
  rwanda-reverse: {leak: [[Rwanda]], help: [[Kinyarwanda, English, French], [franc], [Africa]]}
  nicaragua-capital: {leak: [[Managua]], help: [[Spanish], [córdoba], [Central America, North America]]}
  nicaragua-reverse: {leak: [[Nicaragua]], help: [[Spanish], [córdoba], [Central America, North America]]}
  texas-capital: {leak: [[Austin]], help: [[United States, USA, U.S., America]]}
  texas-reverse: {leak: [[Texas]], help: [[United States, USA, U.S., America]]}
  mauritius-capital: {leak: [[Port Louis]], help: [[English, French, Creole], [rupee], [Africa]]}
  samoa-capital: {leak: [[Apia]], help: [[Samoan, English], [tala], [Oceania, Pacific]]}
  turkmenistan-reverse: {leak: [[Turkmenistan]], help: [[Turkmen], [manat], [Asia]]}
  saudi-arabia-capital: {leak: [[Riyadh]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  saudi-arabia-reverse: {leak: [[Saudi Arabia]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  bulgaria-capital: {leak: [[Sofia]], help: [[Bulgarian], [Europe]]}
  bulgaria-reverse: {leak: [[Bulgaria]], help: [[Bulgarian], [Europe]]}
  laos-reverse: {leak: [[Laos]], help: [[Lao], [kip], [Asia]]}
  cambodia-capital: {leak: [[Phnom Penh]], help: [[Khmer], [riel], [Asia]]}
  cambodia-reverse: {leak: [[Cambodia]], help: [[Khmer], [riel], [Asia]]}
  campania-capital: {leak: [[Naples, Napoli]], help: [[Italian], [euro], [Italy]]}
  campania-reverse: {leak: [[Campania]], help: [[Italian], [euro], [Italy]]}
  bavaria-capital: {leak: [[Munich, München]], help: [[German], [euro], [Germany]]}
  bavaria-reverse: {leak: [[Bavaria]], help: [[German], [euro], [Germany]]}
  canada-capital: {leak: [[Ottawa]], help: [[English, French], [dollar], [North America]]}
  canada-reverse: {leak: [[Canada]], help: [[English, French], [dollar], [North America]]}
  zambia-capital: {leak: [[Lusaka]], help: [[English], [kwacha], [Africa]]}
  jordan-capital: {leak: [[Amman]], help: [[Arabic], [dinar], [Asia, Middle East]]}
  jordan-reverse: {leak: [[Jordan]], help: [[Arabic], [dinar], [Asia, Middle East]]}
  syria-capital: {leak: [[Damascus]], help: [[Arabic], [pound], [Asia, Middle East]]}
  syria-reverse: {leak: [[Syria]], help: [[Arabic], [pound], [Asia, Middle East]]}
  tennessee-capital: {leak: [[Nashville]], help: [[United States, USA, U.S., America]]}
  tennessee-reverse: {leak: [[Tennessee]], help: [[United States, USA, U.S., America]]}
  sicily-reverse: {leak: [[Sicily]], help: [[Italian, Sicilian], [euro], [Italy]]}
  netherlands-capital: {leak: [[Amsterdam]], help: [[Dutch], [euro], [Europe]]}
  netherlands-reverse: {leak: [[Netherlands, Holland]], help: [[Dutch], [euro], [Europe]]}
  western-australia-capital: {leak: [[Perth]]}
  western-australia-reverse: {leak: [[Western Australia]]}
  mali-capital: {leak: [[Bamako]], help: [[Bambara, French], [franc], [Africa]]}
  arkansas-capital: {leak: [[Little Rock]], help: [[United States, USA, U.S., America]]}
  arkansas-reverse: {leak: [[Arkansas]], help: [[United States, USA, U.S., America]]}
  trinidad-and-tobago-reverse: {leak: [[Trinidad and Tobago, Trinidad]], help: [[English], [dollar], [Caribbean]]}
  colombia-capital: {leak: [[Bogotá]], help: [[Spanish], [peso], [South America]]}
  colombia-reverse: {leak: [[Colombia]], help: [[Spanish], [peso], [South America]]}
  tunisia-capital: {leak: [[Tunis]], help: [[Arabic], [dinar], [Africa]]}
  tunisia-reverse: {leak: [[Tunisia]], help: [[Arabic], [dinar], [Africa]]}
  peru-capital: {leak: [[Lima]], help: [[Spanish], [sol], [South America]]}
  peru-reverse: {leak: [[Peru]], help: [[Spanish], [sol], [South America]]}
  costa-rica-capital: {leak: [[San José]], help: [[Spanish], [colón], [Central America, North America]]}
  costa-rica-reverse: {leak: [[Costa Rica]], help: [[Spanish], [colón], [Central America, North America]]}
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
  mongolia-capital: {leak: [[Ulaanbaatar, Ulan Bator]], help: [[Mongolian], [tugrik, tögrög], [Asia]]}
  mongolia-reverse: {leak: [[Mongolia]], help: [[Mongolian], [tugrik, tögrög], [Asia]]}
  paraguay-capital: {leak: [[Asunción]], help: [[Spanish, Guarani], [guarani], [South America]]}
  paraguay-reverse: {leak: [[Paraguay]], help: [[Spanish, Guarani], [guarani], [South America]]}
  cuba-capital: {leak: [[Havana, Habana]], help: [[Spanish], [peso], [Caribbean, North America]]}
  cuba-reverse: {leak: [[Cuba]], help: [[Spanish], [peso], [Caribbean, North America]]}
  new-mexico-capital: {leak: [[Santa Fe]], help: [[United States, USA, U.S., America]]}
  new-mexico-reverse: {leak: [[New Mexico]], help: [[United States, USA, U.S., America]]}
  ontario-capital: {leak: [[Toronto]], help: [[English], [dollar], [Canada]]}
  ontario-reverse: {leak: [[Ontario]], help: [[English], [dollar], [Canada]]}
  libya-capital: {leak: [[Tripoli]], help: [[Arabic], [dinar], [Africa]]}
  libya-reverse: {leak: [[Libya]], help: [[Arabic], [dinar], [Africa]]}
  wales-capital: {leak: [[Cardiff]], help: [[Welsh, English], [pound, sterling], [United Kingdom, UK, Britain]]}
  wales-reverse: {leak: [[Wales]], help: [[Welsh, English], [pound, sterling], [United Kingdom, UK, Britain]]}
  alabama-capital: {leak: [[Montgomery]], help: [[United States, USA, U.S., America]]}
  alabama-reverse: {leak: [[Alabama]], help: [[United States, USA, U.S., America]]}
  gambia-capital: {leak: [[Banjul]], help: [[English], [dalasi], [Africa]]}
  austria-capital: {leak: [[Vienna, Wien]], help: [[German], [euro], [Europe]]}
  austria-reverse: {leak: [[Austria]], help: [[German], [euro], [Europe]]}
  scotland-capital: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic], [pound, sterling], [United Kingdom, UK, Britain]]}
  scotland-reverse: {leak: [[Scotland]], help: [[English, Scots, Gaelic], [pound, sterling], [United Kingdom, UK, Britain]]}
  utah-capital: {leak: [[Salt Lake City]], help: [[United States, USA, U.S., America]]}
  utah-reverse: {leak: [[Utah]], help: [[United States, USA, U.S., America]]}
  denmark-capital: {leak: [[Copenhagen]], help: [[Danish], [krone], [Europe]]}
  denmark-reverse: {leak: [[Denmark]], help: [[Danish], [krone], [Europe]]}
  mozambique-capital: {leak: [[Maputo]], help: [[Portuguese], [metical], [Africa]]}
  maldives-capital: {leak: [[Malé]], help: [[Dhivehi], [rufiyaa], [Asia]]}
  botswana-reverse: {leak: [[Botswana]], help: [[English, Setswana, Tswana], [pula], [Africa]]}
  maine-capital: {leak: [[Augusta]], help: [[United States, USA, U.S., America]]}
  minnesota-largest-city: {help: [[Minneapolis]]}
  bihar-look-alike: {leak: [[Patna]], help: [[Hindi]]}
  dominica-currency: {help: [[dollar]]}
  india-language: {help: [[Hindi]]}
  india-sight-4: {help: [[Mumbai]]}
  nevada-largest-city: {help: [[Las Vegas]]}
  india-look-alike: {leak: [[New Delhi, Delhi]], help: [[Hindi]]}
  argentina-currency: {help: [[peso]]}
  argentina-language: {help: [[Spanish]]}
  argentina-sight-3: {help: [[Buenos Aires]]}
  vietnam-largest-city: {help: [[Ho Chi Minh, Saigon]]}
  argentina-look-alike: {leak: [[Buenos Aires]], help: [[Spanish]]}
  gabon-currency: {help: [[franc]]}
  gabon-language: {help: [[French]]}
  ireland-sight-3: {help: [[Dublin]]}
  nigeria-largest-city: {help: [[Lagos]]}
  gabon-look-alike: {leak: [[Libreville]], help: [[French]]}
  ireland-currency: {help: [[euro]]}
  ireland-language: {help: [[English, Irish]]}
  egypt-sight-3: {help: [[Cairo]]}
  alaska-largest-city: {help: [[Anchorage]]}
  ireland-look-alike: {leak: [[Dublin]], help: [[English, Irish]]}
  egypt-currency: {help: [[pound]]}
  cape-verde-language: {help: [[Portuguese]]}
  egypt-sight-4: {help: [[Luxor]]}
  maryland-largest-city: {help: [[Baltimore]]}
  egypt-look-alike: {leak: [[Cairo]], help: [[Arabic]]}
  new-zealand-currency: {help: [[dollar]]}
  egypt-language: {help: [[Arabic]]}
  pennsylvania-sight-2: {help: [[Philadelphia]]}
  turkey-largest-city: {help: [[Istanbul]]}
  new-zealand-look-alike: {leak: [[Wellington]], help: [[English, Maori]]}
  kenya-currency: {help: [[shilling]]}
  croatia-language: {help: [[Croatian]]}
  vietnam-sight-4: {help: [[Hanoi]]}
  north-carolina-largest-city: {help: [[Charlotte]]}
  pakistan-look-alike: {leak: [[Islamabad]], help: [[Urdu]]}
  guyana-currency: {help: [[dollar]]}
  senegal-language: {help: [[French, Wolof]]}
  massachusetts-sight-1: {help: [[Boston]]}
  nebraska-largest-city: {help: [[Omaha]]}
  oman-look-alike: {leak: [[Muscat]], help: [[Arabic]]}
  telangana-currency: {help: [[rupee]]}
  new-zealand-language: {help: [[English, Maori]]}
  louisiana-sight-2: {help: [[New Orleans]]}
  switzerland-largest-city: {help: [[Zurich]]}
  lithuania-look-alike: {leak: [[Vilnius]], help: [[Lithuanian]]}
  niger-currency: {help: [[franc]]}
  oman-language: {help: [[Arabic]]}
  united-kingdom-sight-3: {help: [[London]]}
  michigan-largest-city: {help: [[Detroit]]}
  kenya-look-alike: {leak: [[Nairobi]], help: [[Swahili, English]]}
  finland-currency: {help: [[euro]]}
  lithuania-language: {help: [[Lithuanian]]}
  united-kingdom-sight-4: {help: [[Manchester]]}
  myanmar-largest-city: {help: [[Yangon, Rangoon]]}
  bosnia-and-herzegovina-look-alike: {leak: [[Sarajevo]], help: [[Bosnian, Serbian, Croatian]]}
  chile-currency: {help: [[peso]]}
  kenya-language: {help: [[Swahili, English]]}
  malaysia-sight-3: {help: [[Kuala Lumpur]]}
  canada-largest-city: {help: [[Toronto]]}
  piedmont-look-alike: {leak: [[Turin, Torino]], help: [[Italian]]}
  west-bengal-currency: {help: [[rupee]]}
  guyana-language: {help: [[English]]}
  italy-sight-3: {help: [[Rome]]}
  british-columbia-largest-city: {help: [[Vancouver]]}
  ethiopia-look-alike: {leak: [[Addis Ababa]], help: [[Amharic]]}
  united-kingdom-currency: {help: [[pound, sterling]]}
  piedmont-language: {help: [[Italian]]}
  italy-sight-4: {help: [[Venice]]}
  south-dakota-largest-city: {help: [[Sioux Falls]]}
  romania-look-alike: {leak: [[Bucharest]], help: [[Romanian]]}
  karnataka-currency: {help: [[rupee]]}
  romania-language: {help: [[Romanian]]}
  italy-sight-5: {help: [[Florence]]}
  telangana-look-alike: {leak: [[Hyderabad]], help: [[Telugu]]}
  lombardy-currency: {help: [[euro]]}
  telangana-language: {help: [[Telugu]]}
  italy-sight-6: {help: [[Milan]]}
  finland-look-alike: {leak: [[Helsinki]], help: [[Finnish]]}
  italy-currency: {help: [[euro]]}
  vietnam-language: {help: [[Vietnamese]]}
  tuscany-sight-3: {help: [[Florence]]}
  chile-look-alike: {leak: [[Santiago]], help: [[Spanish]]}
  saxony-currency: {help: [[euro]]}
  niger-language: {help: [[Hausa, French]]}
  maryland-sight-2: {help: [[Baltimore]]}
  west-bengal-look-alike: {leak: [[Kolkata, Calcutta]], help: [[Bengali]]}
  el-salvador-currency: {help: [[dollar]]}
  finland-language: {help: [[Finnish]]}
  turkey-sight-4: {help: [[Istanbul]]}
  iceland-look-alike: {leak: [[Reykjavik]], help: [[Icelandic]]}
  kerala-currency: {help: [[rupee]]}
  chile-language: {help: [[Spanish]]}
  france-sight-3: {help: [[Paris]]}
  united-kingdom-look-alike: {leak: [[London]], help: [[English]]}
  liberia-currency: {help: [[dollar]]}
  iceland-language: {help: [[Icelandic]]}
  france-sight-5: {help: [[Paris]]}
  iran-look-alike: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi]]}
  sardinia-currency: {help: [[euro]]}
  united-kingdom-language: {help: [[English]]}
  michigan-sight-2: {help: [[Detroit]]}
  somalia-look-alike: {leak: [[Mogadishu]], help: [[Somali, Arabic]]}
  malta-currency: {help: [[euro]]}
  malaysia-language: {help: [[Malay]]}
  illinois-sight-2: {help: [[Chicago]]}
  sierra-leone-look-alike: {leak: [[Freetown]], help: [[English, Krio]]}
  rajasthan-currency: {help: [[rupee]]}
  iran-language: {help: [[Persian, Farsi]]}
  united-arab-emirates-sight-4: {help: [[Dubai]]}
  belize-look-alike: {leak: [[Belmopan]], help: [[English]]}
  montenegro-currency: {help: [[euro]]}
  somalia-language: {help: [[Somali, Arabic]]}
  russia-sight-4: {help: [[Petersburg]]}
  morocco-look-alike: {leak: [[Rabat]], help: [[Arabic]]}
  turkey-currency: {help: [[lira]]}
  sierra-leone-language: {help: [[English, Krio]]}
  texas-sight-2: {help: [[San Antonio]]}
  lombardy-look-alike: {leak: [[Milan, Milano]], help: [[Italian]]}
  ecuador-currency: {help: [[dollar]]}
  belize-language: {help: [[English]]}
  myanmar-sight-4: {help: [[Yangon, Rangoon]]}
  italy-look-alike: {leak: [[Rome, Roma]], help: [[Italian]]}
  switzerland-currency: {help: [[franc]]}
  morocco-language: {help: [[Arabic]]}
  saudi-arabia-sight-3: {help: [[Mecca, Makkah]]}
  saxony-look-alike: {leak: [[Dresden]], help: [[German]]}
  france-currency: {help: [[euro]]}
  lombardy-language: {help: [[Italian]]}
  cambodia-sight-3: {help: [[Siem Reap]]}
  vanuatu-look-alike: {leak: [[Port Vila]], help: [[Bislama, English, French]]}
  fiji-currency: {help: [[dollar]]}
  italy-language: {help: [[Italian]]}
  canada-sight-4: {help: [[Toronto]]}
  dominican-republic-look-alike: {leak: [[Santo Domingo]], help: [[Spanish]]}
  australia-currency: {help: [[dollar]]}
  vanuatu-language: {help: [[Bislama, English, French]]}
  tennessee-sight-2: {help: [[Nashville]]}
  el-salvador-look-alike: {leak: [[San Salvador]], help: [[Spanish]]}
  new-south-wales-currency: {help: [[dollar]]}
  dominican-republic-language: {help: [[Spanish]]}
  netherlands-sight-3: {help: [[Amsterdam]]}
  tuscany-look-alike: {leak: [[Florence, Firenze]], help: [[Italian]]}
  nepal-currency: {help: [[rupee]]}
  el-salvador-language: {help: [[Spanish]]}
  spain-sight-3: {help: [[Barcelona]]}
  kerala-look-alike: {leak: [[Thiruvananthapuram, Trivandrum]], help: [[Malayalam]]}
  bahamas-currency: {help: [[dollar]]}
  malawi-language: {help: [[English, Chichewa]]}
  spain-sight-4: {help: [[Granada]]}
  ukraine-look-alike: {leak: [[Kyiv, Kiev]], help: [[Ukrainian]]}
  serbia-currency: {help: [[dinar]]}
  kerala-language: {help: [[Malayalam]]}
  spain-sight-5: {help: [[Madrid]]}
  venezuela-look-alike: {leak: [[Caracas]], help: [[Spanish]]}
  bali-currency: {help: [[rupiah]]}
  nigeria-language: {help: [[English]]}
  austria-sight-3: {help: [[Vienna]]}
  sardinia-look-alike: {leak: [[Cagliari]], help: [[Italian, Sardinian]]}
  uruguay-currency: {help: [[peso]]}
  ukraine-language: {help: [[Ukrainian]]}
  sudan-look-alike: {leak: [[Khartoum]], help: [[Arabic]]}
  tamil-nadu-currency: {help: [[rupee]]}
  venezuela-language: {help: [[Spanish]]}
  rajasthan-look-alike: {leak: [[Jaipur]], help: [[Hindi, Rajasthani]]}
  guangdong-currency: {help: [[yuan, renminbi]]}
  sardinia-language: {help: [[Italian, Sardinian]]}
  montenegro-look-alike: {leak: [[Podgorica]], help: [[Montenegrin, Serbian]]}
  veneto-currency: {help: [[euro]]}
  sudan-language: {help: [[Arabic]]}
  turkey-look-alike: {leak: [[Ankara]], help: [[Turkish]]}
  russia-currency: {help: [[ruble, rouble]]}
  central-african-republic-language: {help: [[French, Sango]]}
  qatar-look-alike: {leak: [[Doha]], help: [[Arabic]]}
  brazil-currency: {help: [[real]]}
  rajasthan-language: {help: [[Hindi, Rajasthani]]}
  ecuador-look-alike: {leak: [[Quito]], help: [[Spanish]]}
  corsica-currency: {help: [[euro]]}
  montenegro-language: {help: [[Montenegrin, Serbian]]}
  switzerland-look-alike: {leak: [[Bern, Berne]], help: [[German, French, Italian]]}
  campania-currency: {help: [[euro]]}
  turkey-language: {help: [[Turkish]]}
  france-look-alike: {leak: [[Paris]], help: [[French]]}
  canada-currency: {help: [[dollar]]}
  qatar-language: {help: [[Arabic]]}
  lebanon-look-alike: {leak: [[Beirut]], help: [[Arabic]]}
  syria-currency: {help: [[pound]]}
  ghana-language: {help: [[English]]}
  australia-look-alike: {leak: [[Canberra]], help: [[English]]}
  sicily-currency: {help: [[euro]]}
  ecuador-language: {help: [[Spanish]]}
  bahrain-look-alike: {leak: [[Manama]], help: [[Arabic]]}
  netherlands-currency: {help: [[euro]]}
  france-language: {help: [[French]]}
  united-arab-emirates-look-alike: {leak: [[Abu Dhabi]], help: [[Arabic]]}
  bermuda-currency: {help: [[dollar]]}
  lebanon-language: {help: [[Arabic]]}
  new-south-wales-look-alike: {leak: [[Sydney]], help: [[English]]}
  colombia-currency: {help: [[peso]]}
  azerbaijan-language: {help: [[Azerbaijani, Azeri]]}
  nepal-look-alike: {leak: [[Kathmandu]], help: [[Nepali]]}
  maharashtra-currency: {help: [[rupee]]}
  australia-language: {help: [[English]]}
  bahamas-look-alike: {leak: [[Nassau]], help: [[English]]}
  puerto-rico-currency: {help: [[dollar]]}
  bahrain-language: {help: [[Arabic]]}
  serbia-look-alike: {leak: [[Belgrade]], help: [[Serbian]]}
  cuba-currency: {help: [[peso]]}
  united-arab-emirates-language: {help: [[Arabic]]}
  bali-look-alike: {leak: [[Denpasar]], help: [[Balinese, Indonesian]]}
  ontario-currency: {help: [[dollar]]}
  new-south-wales-language: {help: [[English]]}
  barbados-look-alike: {leak: [[Bridgetown]], help: [[English]]}
  wales-currency: {help: [[pound, sterling]]}
  nepal-language: {help: [[Nepali]]}
  uruguay-look-alike: {leak: [[Montevideo]], help: [[Spanish]]}
  austria-currency: {help: [[euro]]}
  serbia-language: {help: [[Serbian]]}
  guangdong-look-alike: {leak: [[Guangzhou]], help: [[Cantonese, Mandarin, Chinese]]}
  scotland-currency: {help: [[pound, sterling]]}
  barbados-language: {help: [[English]]}
  veneto-look-alike: {leak: [[Venice, Venezia]], help: [[Italian]]}
  uruguay-language: {help: [[Spanish]]}
  russia-look-alike: {leak: [[Moscow]], help: [[Russian]]}
  guangdong-language: {help: [[Cantonese, Mandarin, Chinese]]}
  brazil-look-alike: {leak: [[Brasília]], help: [[Portuguese]]}
  veneto-language: {help: [[Italian]]}
  afghanistan-look-alike: {leak: [[Kabul]], help: [[Pashto, Dari, Persian]]}
  kyrgyzstan-language: {help: [[Kyrgyz, Russian]]}
  nicaragua-look-alike: {leak: [[Managua]], help: [[Spanish]]}
  russia-language: {help: [[Russian]]}
  mauritius-look-alike: {leak: [[Port Louis]], help: [[English, French, Creole]]}
  brazil-language: {help: [[Portuguese]]}
  myanmar-look-alike: {leak: [[Naypyidaw, Nay Pyi Taw]], help: [[Burmese]]}
  corsica-language: {help: [[French, Corsican]]}
  samoa-look-alike: {leak: [[Apia]], help: [[Samoan, English]]}
  afghanistan-language: {help: [[Pashto, Dari, Persian]]}
  turkmenistan-look-alike: {leak: [[Ashgabat]], help: [[Turkmen]]}
  rwanda-language: {help: [[Kinyarwanda, English, French]]}
  saudi-arabia-look-alike: {leak: [[Riyadh]], help: [[Arabic]]}
  nicaragua-language: {help: [[Spanish]]}
  bulgaria-look-alike: {leak: [[Sofia]], help: [[Bulgarian]]}
  mauritius-language: {help: [[English, French, Creole]]}
  laos-look-alike: {leak: [[Vientiane]], help: [[Lao]]}
  myanmar-language: {help: [[Burmese]]}
  cambodia-look-alike: {leak: [[Phnom Penh]], help: [[Khmer]]}
  samoa-language: {help: [[Samoan, English]]}
  campania-look-alike: {leak: [[Naples, Napoli]], help: [[Italian]]}
  turkmenistan-language: {help: [[Turkmen]]}
  canada-look-alike: {leak: [[Ottawa]], help: [[English, French]]}
  saudi-arabia-language: {help: [[Arabic]]}
  jordan-look-alike: {leak: [[Amman]], help: [[Arabic]]}
  bulgaria-language: {help: [[Bulgarian]]}
  syria-look-alike: {leak: [[Damascus]], help: [[Arabic]]}
  laos-language: {help: [[Lao]]}
  sicily-look-alike: {leak: [[Palermo]], help: [[Italian, Sicilian]]}
  cambodia-language: {help: [[Khmer]]}
  netherlands-look-alike: {leak: [[Amsterdam]], help: [[Dutch]]}
  campania-language: {help: [[Italian]]}
  bermuda-look-alike: {leak: [[Hamilton]], help: [[English]]}
  canada-language: {help: [[English, French]]}
  tanzania-look-alike: {leak: [[Dodoma]], help: [[Swahili, English]]}
  jordan-language: {help: [[Arabic]]}
  colombia-look-alike: {leak: [[Bogotá]], help: [[Spanish]]}
  syria-language: {help: [[Arabic]]}
  peru-look-alike: {leak: [[Lima]], help: [[Spanish]]}
  sicily-language: {help: [[Italian, Sicilian]]}
  costa-rica-look-alike: {leak: [[San José]], help: [[Spanish]]}
  netherlands-language: {help: [[Dutch]]}
  east-timor-look-alike: {leak: [[Dili]], help: [[Tetum, Portuguese]]}
  bermuda-language: {help: [[English]]}
  maharashtra-look-alike: {leak: [[Mumbai, Bombay]], help: [[Marathi]]}
  mali-language: {help: [[Bambara, French]]}
  liechtenstein-look-alike: {leak: [[Vaduz]], help: [[German]]}
  tanzania-language: {help: [[Swahili, English]]}
  honduras-look-alike: {leak: [[Tegucigalpa]], help: [[Spanish]]}
  trinidad-and-tobago-language: {help: [[English]]}
  puerto-rico-look-alike: {leak: [[San Juan]], help: [[Spanish]]}
  colombia-language: {help: [[Spanish]]}
  spain-look-alike: {leak: [[Madrid]], help: [[Spanish]]}
  tunisia-language: {help: [[Arabic]]}
  mongolia-look-alike: {leak: [[Ulaanbaatar, Ulan Bator]], help: [[Mongolian]]}
  peru-language: {help: [[Spanish]]}
  paraguay-look-alike: {leak: [[Asunción]], help: [[Spanish, Guarani]]}
  costa-rica-language: {help: [[Spanish]]}
  cuba-look-alike: {leak: [[Havana, Habana]], help: [[Spanish]]}
  east-timor-language: {help: [[Tetum, Portuguese]]}
  ontario-look-alike: {leak: [[Toronto]], help: [[English]]}
  cameroon-language: {help: [[French, English]]}
  libya-look-alike: {leak: [[Tripoli]], help: [[Arabic]]}
  maharashtra-language: {help: [[Marathi]]}
  wales-look-alike: {leak: [[Cardiff]], help: [[Welsh, English]]}
  liechtenstein-language: {help: [[German]]}
  austria-look-alike: {leak: [[Vienna, Wien]], help: [[German]]}
  honduras-language: {help: [[Spanish]]}
  scotland-look-alike: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic]]}
  puerto-rico-language: {help: [[Spanish]]}
  denmark-look-alike: {leak: [[Copenhagen]], help: [[Danish]]}
  spain-language: {help: [[Spanish]]}
  mozambique-look-alike: {leak: [[Maputo]], help: [[Portuguese]]}
  paraguay-language: {help: [[Spanish, Guarani]]}
  cuba-language: {help: [[Spanish]]}
  ontario-language: {help: [[English]]}
  libya-language: {help: [[Arabic]]}
  wales-language: {help: [[Welsh, English]]}
  scotland-language: {help: [[English, Scots, Gaelic]]}
  denmark-language: {help: [[Danish]]}
  mozambique-language: {help: [[Portuguese]]}
  india-language-mixed: {leak: [[New Delhi, Delhi]], help: [[Hindi]]}
  argentina-currency-mixed: {leak: [[Buenos Aires]], help: [[peso]]}
  vietnam-largest-city-mixed: {leak: [[Hanoi, Ha Noi]], help: [[Ho Chi Minh, Saigon]]}
  argentina-language-mixed: {leak: [[Buenos Aires]], help: [[Spanish]]}
  ireland-currency-mixed: {leak: [[Dublin]], help: [[euro]]}
  nigeria-largest-city-mixed: {leak: [[Abuja]], help: [[Lagos]]}
  ireland-language-mixed: {leak: [[Dublin]], help: [[English, Irish]]}
  egypt-currency-mixed: {leak: [[Cairo]], help: [[pound]]}
  alaska-largest-city-mixed: {leak: [[Juneau]], help: [[Anchorage]]}
  egypt-language-mixed: {leak: [[Cairo]], help: [[Arabic]]}
  new-zealand-currency-mixed: {leak: [[Wellington]], help: [[dollar]]}
  maryland-largest-city-mixed: {leak: [[Annapolis]], help: [[Baltimore]]}
  croatia-language-mixed: {leak: [[Zagreb]], help: [[Croatian]]}
  kenya-currency-mixed: {leak: [[Nairobi]], help: [[shilling]]}
  turkey-largest-city-mixed: {leak: [[Ankara]], help: [[Istanbul]]}
  senegal-language-mixed: {leak: [[Dakar]], help: [[French, Wolof]]}
  guyana-currency-mixed: {leak: [[Georgetown]], help: [[dollar]]}
  north-carolina-largest-city-mixed: {leak: [[Raleigh]], help: [[Charlotte]]}
  new-zealand-language-mixed: {leak: [[Wellington]], help: [[English, Maori]]}
  niger-currency-mixed: {leak: [[Niamey]], help: [[franc]]}
  canada-largest-city-mixed: {leak: [[Ottawa]], help: [[Toronto]]}
  oman-language-mixed: {leak: [[Muscat]], help: [[Arabic]]}
  finland-currency-mixed: {leak: [[Helsinki]], help: [[euro]]}
  lithuania-language-mixed: {leak: [[Vilnius]], help: [[Lithuanian]]}
  chile-currency-mixed: {leak: [[Santiago]], help: [[peso]]}
  kenya-language-mixed: {leak: [[Nairobi]], help: [[Swahili, English]]}
  west-bengal-currency-mixed: {leak: [[Kolkata, Calcutta]], help: [[rupee]]}
  guyana-language-mixed: {leak: [[Georgetown]], help: [[English]]}
  united-kingdom-currency-mixed: {leak: [[London]], help: [[pound, sterling]]}
  romania-language-mixed: {leak: [[Bucharest]], help: [[Romanian]]}
  karnataka-currency-mixed: {leak: [[Bengaluru, Bangalore]], help: [[rupee]]}
  vietnam-language-mixed: {leak: [[Hanoi, Ha Noi]], help: [[Vietnamese]]}
  italy-currency-mixed: {leak: [[Rome, Roma]], help: [[euro]]}
  niger-language-mixed: {leak: [[Niamey]], help: [[Hausa, French]]}
  saxony-currency-mixed: {leak: [[Dresden]], help: [[euro]]}
  finland-language-mixed: {leak: [[Helsinki]], help: [[Finnish]]}
  el-salvador-currency-mixed: {leak: [[San Salvador]], help: [[dollar]]}
  chile-language-mixed: {leak: [[Santiago]], help: [[Spanish]]}
  liberia-currency-mixed: {leak: [[Monrovia]], help: [[dollar]]}
  united-kingdom-language-mixed: {leak: [[London]], help: [[English]]}
  rajasthan-currency-mixed: {leak: [[Jaipur]], help: [[rupee]]}
  malaysia-language-mixed: {leak: [[Kuala Lumpur]], help: [[Malay]]}
  turkey-currency-mixed: {leak: [[Ankara]], help: [[lira]]}
  iran-language-mixed: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi]]}
  ecuador-currency-mixed: {leak: [[Quito]], help: [[dollar]]}
  somalia-language-mixed: {leak: [[Mogadishu]], help: [[Somali, Arabic]]}
  france-currency-mixed: {leak: [[Paris]], help: [[euro]]}
  sierra-leone-language-mixed: {leak: [[Freetown]], help: [[English, Krio]]}
  fiji-currency-mixed: {leak: [[Suva]], help: [[dollar]]}
  belize-language-mixed: {leak: [[Belmopan]], help: [[English]]}
  australia-currency-mixed: {leak: [[Canberra]], help: [[dollar]]}
  morocco-language-mixed: {leak: [[Rabat]], help: [[Arabic]]}
  new-south-wales-currency-mixed: {leak: [[Sydney]], help: [[dollar]]}
  italy-language-mixed: {leak: [[Rome, Roma]], help: [[Italian]]}
  nepal-currency-mixed: {leak: [[Kathmandu]], help: [[rupee]]}
  vanuatu-language-mixed: {leak: [[Port Vila]], help: [[Bislama, English, French]]}
  bahamas-currency-mixed: {leak: [[Nassau]], help: [[dollar]]}
  el-salvador-language-mixed: {leak: [[San Salvador]], help: [[Spanish]]}
  serbia-currency-mixed: {leak: [[Belgrade]], help: [[dinar]]}
  malawi-language-mixed: {leak: [[Lilongwe]], help: [[English, Chichewa]]}
  uruguay-currency-mixed: {leak: [[Montevideo]], help: [[peso]]}
  nigeria-language-mixed: {leak: [[Abuja]], help: [[English]]}
  tamil-nadu-currency-mixed: {leak: [[Chennai, Madras]], help: [[rupee]]}
  ukraine-language-mixed: {leak: [[Kyiv, Kiev]], help: [[Ukrainian]]}
  veneto-currency-mixed: {leak: [[Venice, Venezia]], help: [[euro]]}
  venezuela-language-mixed: {leak: [[Caracas]], help: [[Spanish]]}
  russia-currency-mixed: {leak: [[Moscow]], help: [[ruble, rouble]]}
  sudan-language-mixed: {leak: [[Khartoum]], help: [[Arabic]]}
  campania-currency-mixed: {leak: [[Naples, Napoli]], help: [[euro]]}
  central-african-republic-language-mixed: {leak: [[Bangui]], help: [[French, Sango]]}
  canada-currency-mixed: {leak: [[Ottawa]], help: [[dollar]]}
  rajasthan-language-mixed: {leak: [[Jaipur]], help: [[Hindi, Rajasthani]]}
  syria-currency-mixed: {leak: [[Damascus]], help: [[pound]]}
  turkey-language-mixed: {leak: [[Ankara]], help: [[Turkish]]}
  netherlands-currency-mixed: {leak: [[Amsterdam]], help: [[euro]]}
  qatar-language-mixed: {leak: [[Doha]], help: [[Arabic]]}
  colombia-currency-mixed: {leak: [[Bogotá]], help: [[peso]]}
  ghana-language-mixed: {leak: [[Accra]], help: [[English]]}
  maharashtra-currency-mixed: {leak: [[Mumbai, Bombay]], help: [[rupee]]}
  ecuador-language-mixed: {leak: [[Quito]], help: [[Spanish]]}
  puerto-rico-currency-mixed: {leak: [[San Juan]], help: [[dollar]]}
  france-language-mixed: {leak: [[Paris]], help: [[French]]}
  cuba-currency-mixed: {leak: [[Havana, Habana]], help: [[peso]]}
  lebanon-language-mixed: {leak: [[Beirut]], help: [[Arabic]]}
  ontario-currency-mixed: {leak: [[Toronto]], help: [[dollar]]}
  azerbaijan-language-mixed: {leak: [[Baku]], help: [[Azerbaijani, Azeri]]}
  wales-currency-mixed: {leak: [[Cardiff]], help: [[pound, sterling]]}
  australia-language-mixed: {leak: [[Canberra]], help: [[English]]}
  austria-currency-mixed: {leak: [[Vienna, Wien]], help: [[euro]]}
  united-arab-emirates-language-mixed: {leak: [[Abu Dhabi]], help: [[Arabic]]}
  scotland-currency-mixed: {leak: [[Edinburgh]], help: [[pound, sterling]]}
  new-south-wales-language-mixed: {leak: [[Sydney]], help: [[English]]}
  nepal-language-mixed: {leak: [[Kathmandu]], help: [[Nepali]]}
  serbia-language-mixed: {leak: [[Belgrade]], help: [[Serbian]]}
  uruguay-language-mixed: {leak: [[Montevideo]], help: [[Spanish]]}
  veneto-language-mixed: {leak: [[Venice, Venezia]], help: [[Italian]]}
  kyrgyzstan-language-mixed: {leak: [[Bishkek]], help: [[Kyrgyz, Russian]]}
  russia-language-mixed: {leak: [[Moscow]], help: [[Russian]]}
  afghanistan-language-mixed: {leak: [[Kabul]], help: [[Pashto, Dari, Persian]]}
  rwanda-language-mixed: {leak: [[Kigali]], help: [[Kinyarwanda, English, French]]}
  nicaragua-language-mixed: {leak: [[Managua]], help: [[Spanish]]}
  mauritius-language-mixed: {leak: [[Port Louis]], help: [[English, French, Creole]]}
  samoa-language-mixed: {leak: [[Apia]], help: [[Samoan, English]]}
  saudi-arabia-language-mixed: {leak: [[Riyadh]], help: [[Arabic]]}
  bulgaria-language-mixed: {leak: [[Sofia]], help: [[Bulgarian]]}
  cambodia-language-mixed: {leak: [[Phnom Penh]], help: [[Khmer]]}
  campania-language-mixed: {leak: [[Naples, Napoli]], help: [[Italian]]}
  canada-language-mixed: {leak: [[Ottawa]], help: [[English, French]]}
  jordan-language-mixed: {leak: [[Amman]], help: [[Arabic]]}
  syria-language-mixed: {leak: [[Damascus]], help: [[Arabic]]}
  netherlands-language-mixed: {leak: [[Amsterdam]], help: [[Dutch]]}
  mali-language-mixed: {leak: [[Bamako]], help: [[Bambara, French]]}
  colombia-language-mixed: {leak: [[Bogotá]], help: [[Spanish]]}
  tunisia-language-mixed: {leak: [[Tunis]], help: [[Arabic]]}
  peru-language-mixed: {leak: [[Lima]], help: [[Spanish]]}
  costa-rica-language-mixed: {leak: [[San José]], help: [[Spanish]]}
  cameroon-language-mixed: {leak: [[Yaoundé]], help: [[French, English]]}
  maharashtra-language-mixed: {leak: [[Mumbai, Bombay]], help: [[Marathi]]}
  honduras-language-mixed: {leak: [[Tegucigalpa]], help: [[Spanish]]}
  puerto-rico-language-mixed: {leak: [[San Juan]], help: [[Spanish]]}
  spain-language-mixed: {leak: [[Madrid]], help: [[Spanish]]}
  paraguay-language-mixed: {leak: [[Asunción]], help: [[Spanish, Guarani]]}
  cuba-language-mixed: {leak: [[Havana, Habana]], help: [[Spanish]]}
  ontario-language-mixed: {leak: [[Toronto]], help: [[English]]}
  libya-language-mixed: {leak: [[Tripoli]], help: [[Arabic]]}
  wales-language-mixed: {leak: [[Cardiff]], help: [[Welsh, English]]}
  scotland-language-mixed: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic]]}
  denmark-language-mixed: {leak: [[Copenhagen]], help: [[Danish]]}
  mozambique-language-mixed: {leak: [[Maputo]], help: [[Portuguese]]}
