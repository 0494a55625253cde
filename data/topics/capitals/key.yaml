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
  bosnia-and-herzegovina-capital: {leak: [[Sarajevo]], help: [[Bosnian, Serbian, Croatian], [mark], [Europe]]}
  bosnia-and-herzegovina-reverse: {leak: [[Bosnia and Herzegovina, Bosnia]], help: [[Bosnian, Serbian, Croatian], [mark], [Europe]]}
  iowa-reverse: {leak: [[Iowa]], help: [[United States, USA, U.S., America]]}
  ethiopia-reverse: {leak: [[Ethiopia]], help: [[Amharic], [birr], [Africa]]}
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
  west-bengal-reverse: {leak: [[West Bengal]], help: [[Bengali], [rupee], [India]]}
  iceland-reverse: {leak: [[Iceland]], help: [[Icelandic], [króna], [Europe]]}
  massachusetts-capital: {leak: [[Boston]], help: [[United States, USA, U.S., America]]}
  massachusetts-reverse: {leak: [[Massachusetts]], help: [[United States, USA, U.S., America]]}
  louisiana-capital: {leak: [[Baton Rouge]], help: [[United States, USA, U.S., America]]}
  louisiana-reverse: {leak: [[Louisiana]], help: [[United States, USA, U.S., America]]}
  united-kingdom-capital: {leak: [[London]], help: [[English], [pound, sterling], [Europe]]}
  united-kingdom-reverse: {leak: [[United Kingdom, UK, Britain, England]], help: [[English], [pound, sterling], [Europe]]}
  karnataka-reverse: {leak: [[Karnataka]], help: [[Kannada], [rupee], [India]]}
  oregon-reverse: {leak: [[Oregon]], help: [[United States, USA, U.S., America]]}
  malaysia-capital: {leak: [[Kuala Lumpur]], help: [[Malay], [ringgit], [Asia]]}
  malaysia-reverse: {leak: [[Malaysia]], help: [[Malay], [ringgit], [Asia]]}
  iran-capital: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi], [rial], [Asia, Middle East]]}
  iran-reverse: {leak: [[Iran]], help: [[Persian, Farsi], [rial], [Asia, Middle East]]}
  tasmania-reverse: {leak: [[Tasmania]], help: [[Australia]]}
  somalia-reverse: {leak: [[Somalia]], help: [[Somali, Arabic], [shilling], [Africa]]}
  sierra-leone-capital: {leak: [[Freetown]], help: [[English, Krio], [Africa]]}
  sierra-leone-reverse: {leak: [[Sierra Leone]], help: [[English, Krio], [Africa]]}
  ohio-reverse: {leak: [[Ohio]], help: [[United States, USA, U.S., America]]}
  alberta-reverse: {leak: [[Alberta]], help: [[Canada]]}
  hawaii-capital: {leak: [[Honolulu]], help: [[United States, USA, U.S., America]]}
  hawaii-reverse: {leak: [[Hawaii]], help: [[United States, USA, U.S., America]]}
  morocco-capital: {leak: [[Rabat]], help: [[Arabic], [dirham], [Africa]]}
  morocco-reverse: {leak: [[Morocco]], help: [[Arabic], [dirham], [Africa]]}
  italy-capital: {leak: [[Rome, Roma]], help: [[Italian], [euro], [Europe]]}
  italy-reverse: {leak: [[Italy]], help: [[Italian], [euro], [Europe]]}
  saxony-reverse: {leak: [[Saxony]], help: [[German], [euro], [Germany]]}
  north-dakota-capital: {leak: [[Bismarck]], help: [[United States, USA, U.S., America]]}
  north-dakota-reverse: {leak: [[North Dakota]], help: [[United States, USA, U.S., America]]}
  vanuatu-capital: {leak: [[Port Vila]], help: [[Bislama, English, French], [vatu], [Oceania, Pacific]]}
  papua-new-guinea-reverse: {leak: [[Papua New Guinea]], help: [[English, Tok Pisin], [kina], [Oceania, Pacific]]}
  wisconsin-capital: {leak: [[Madison]], help: [[United States, USA, U.S., America]]}
  wisconsin-reverse: {leak: [[Wisconsin]], help: [[United States, USA, U.S., America]]}
  dominican-republic-capital: {leak: [[Santo Domingo]], help: [[Spanish], [peso], [Caribbean, North America]]}
  dominican-republic-reverse: {leak: [[Dominican Republic]], help: [[Spanish], [peso], [Caribbean, North America]]}
  el-salvador-reverse: {leak: [[El Salvador]], help: [[Spanish], [dollar], [Central America, North America]]}
  tuscany-capital: {leak: [[Florence, Firenze]], help: [[Italian], [euro], [Italy]]}
  tuscany-reverse: {leak: [[Tuscany]], help: [[Italian], [euro], [Italy]]}
  malawi-capital: {leak: [[Lilongwe]], help: [[English, Chichewa], [kwacha], [Africa]]}
  malawi-reverse: {leak: [[Malawi]], help: [[English, Chichewa], [kwacha], [Africa]]}
  queensland-capital: {leak: [[Brisbane]], help: [[Australia]]}
  queensland-reverse: {leak: [[Queensland]], help: [[Australia]]}
  kansas-reverse: {leak: [[Kansas]], help: [[United States, USA, U.S., America]]}
  kerala-reverse: {leak: [[Kerala]], help: [[Malayalam], [rupee], [India]]}
  nigeria-reverse: {leak: [[Nigeria]], help: [[English], [naira], [Africa]]}
  ukraine-capital: {leak: [[Kyiv, Kiev]], help: [[Ukrainian], [hryvnia], [Europe]]}
  ukraine-reverse: {leak: [[Ukraine]], help: [[Ukrainian], [hryvnia], [Europe]]}
  new-hampshire-capital: {leak: [[Concord]], help: [[United States, USA, U.S., America]]}
  new-hampshire-reverse: {leak: [[New Hampshire]], help: [[United States, USA, U.S., America]]}
  liberia-reverse: {leak: [[Liberia]], help: [[English], [dollar], [Africa]]}
  alaska-reverse: {leak: [[Alaska]], help: [[United States, USA, U.S., America]]}
  andalusia-reverse: {leak: [[Andalusia]], help: [[Spanish], [euro], [Spain]]}
  venezuela-capital: {leak: [[Caracas]], help: [[Spanish], [bolívar], [South America]]}
  venezuela-reverse: {leak: [[Venezuela]], help: [[Spanish], [bolívar], [South America]]}
  tajikistan-capital: {leak: [[Dushanbe]], help: [[Tajik], [somoni], [Asia]]}
  maryland-capital: {leak: [[Annapolis]], help: [[United States, USA, U.S., America]]}
  maryland-reverse: {leak: [[Maryland]], help: [[United States, USA, U.S., America]]}
  sudan-reverse: {leak: [[Sudan]], help: [[Arabic], [pound], [Africa]]}
  central-african-republic-capital: {leak: [[Bangui]], help: [[French, Sango], [franc], [Africa]]}
  central-african-republic-reverse: {leak: [[Central African Republic]], help: [[French, Sango], [franc], [Africa]]}
  rajasthan-reverse: {leak: [[Rajasthan]], help: [[Hindi, Rajasthani], [rupee], [India]]}
  bhutan-reverse: {leak: [[Bhutan]], help: [[Dzongkha], [ngultrum], [Asia]]}
  turkey-capital: {leak: [[Ankara]], help: [[Turkish], [lira], [Asia, Europe]]}
  turkey-reverse: {leak: [[Turkey, Türkiye]], help: [[Turkish], [lira], [Asia, Europe]]}
  qatar-reverse: {leak: [[Qatar]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  north-carolina-capital: {leak: [[Raleigh]], help: [[United States, USA, U.S., America]]}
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
  lebanon-reverse: {leak: [[Lebanon]], help: [[Arabic], [pound], [Asia, Middle East]]}
  azerbaijan-reverse: {leak: [[Azerbaijan]], help: [[Azerbaijani, Azeri], [manat], [Asia, Caucasus]]}
  michigan-reverse: {leak: [[Michigan]], help: [[United States, USA, U.S., America]]}
  illinois-capital: {leak: [[Springfield]], help: [[United States, USA, U.S., America]]}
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
  russia-capital: {leak: [[Moscow]], help: [[Russian], [ruble, rouble], [Europe, Asia]]}
  russia-reverse: {leak: [[Russia]], help: [[Russian], [ruble, rouble], [Europe, Asia]]}
  brazil-reverse: {leak: [[Brazil]], help: [[Portuguese], [real], [South America]]}
  afghanistan-capital: {leak: [[Kabul]], help: [[Pashto, Dari, Persian], [afghani], [Asia]]}
  afghanistan-reverse: {leak: [[Afghanistan]], help: [[Pashto, Dari, Persian], [afghani], [Asia]]}
  rwanda-capital: {leak: [[Kigali]], help: [[Kinyarwanda, English, French], [franc], [Africa]]}
  rwanda-reverse: {leak: [[Rwanda]], help: [[Kinyarwanda, English, French], [franc], [Africa]]}
  nicaragua-capital: {leak: [[Managua]], help: [[Spanish], [córdoba], [Central America, North America]]}
  new-jersey-reverse: {leak: [[New Jersey]], help: [[United States, USA, U.S., America]]}
  texas-capital: {leak: [[Austin]], help: [[United States, USA, U.S., America]]}
  texas-reverse: {leak: [[Texas]], help: [[United States, USA, U.S., America]]}
  myanmar-reverse: {leak: [[Myanmar]], help: [[Burmese], [kyat], [Asia]]}
  turkmenistan-reverse: {leak: [[Turkmenistan]], help: [[Turkmen], [manat], [Asia]]}
  saudi-arabia-capital: {leak: [[Riyadh]], help: [[Arabic], [riyal], [Asia, Middle East]]}
  bulgaria-capital: {leak: [[Sofia]], help: [[Bulgarian], [Europe]]}
  bulgaria-reverse: {leak: [[Bulgaria]], help: [[Bulgarian], [Europe]]}
  laos-capital: {leak: [[Vientiane]], help: [[Lao], [kip], [Asia]]}
  laos-reverse: {leak: [[Laos]], help: [[Lao], [kip], [Asia]]}
  cambodia-capital: {leak: [[Phnom Penh]], help: [[Khmer], [riel], [Asia]]}
  cambodia-reverse: {leak: [[Cambodia]], help: [[Khmer], [riel], [Asia]]}
  bavaria-reverse: {leak: [[Bavaria]], help: [[German], [euro], [Germany]]}
  canada-capital: {leak: [[Ottawa]], help: [[English, French], [dollar], [North America]]}
  canada-reverse: {leak: [[Canada]], help: [[English, French], [dollar], [North America]]}
  zambia-capital: {leak: [[Lusaka]], help: [[English], [kwacha], [Africa]]}
  syria-capital: {leak: [[Damascus]], help: [[Arabic], [pound], [Asia, Middle East]]}
  syria-reverse: {leak: [[Syria]], help: [[Arabic], [pound], [Asia, Middle East]]}
  tennessee-capital: {leak: [[Nashville]], help: [[United States, USA, U.S., America]]}
  tennessee-reverse: {leak: [[Tennessee]], help: [[United States, USA, U.S., America]]}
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
  cameroon-reverse: {leak: [[Cameroon]], help: [[French, English], [franc], [Africa]]}
  maharashtra-capital: {leak: [[Mumbai, Bombay]], help: [[Marathi], [rupee], [India]]}
  maharashtra-reverse: {leak: [[Maharashtra]], help: [[Marathi], [rupee], [India]]}
  colorado-capital: {leak: [[Denver]], help: [[United States, USA, U.S., America]]}
  colorado-reverse: {leak: [[Colorado]], help: [[United States, USA, U.S., America]]}
  honduras-reverse: {leak: [[Honduras]], help: [[Spanish], [lempira], [Central America, North America]]}
  puerto-rico-capital: {leak: [[San Juan]], help: [[Spanish], [dollar], [United States, USA, U.S.]]}
  puerto-rico-reverse: {leak: [[Puerto Rico]], help: [[Spanish], [dollar], [United States, USA, U.S.]]}
  spain-capital: {leak: [[Madrid]], help: [[Spanish], [euro], [Europe]]}
  spain-reverse: {leak: [[Spain]], help: [[Spanish], [euro], [Europe]]}
  mongolia-capital: {leak: [[Ulaanbaatar, Ulan Bator]], help: [[Mongolian], [tugrik, tögrög], [Asia]]}
  mongolia-reverse: {leak: [[Mongolia]], help: [[Mongolian], [tugrik, tögrög], [Asia]]}
  paraguay-capital: {leak: [[Asunción]], help: [[Spanish, Guarani], [guarani], [South America]]}
  paraguay-reverse: {leak: [[Paraguay]], help: [[Spanish, Guarani], [guarani], [South America]]}
  cuba-reverse: {leak: [[Cuba]], help: [[Spanish], [peso], [Caribbean, North America]]}
  new-mexico-capital: {leak: [[Santa Fe]], help: [[United States, USA, U.S., America]]}
  new-mexico-reverse: {leak: [[New Mexico]], help: [[United States, USA, U.S., America]]}
  ontario-capital: {leak: [[Toronto]], help: [[English], [dollar], [Canada]]}
  ontario-reverse: {leak: [[Ontario]], help: [[English], [dollar], [Canada]]}
  libya-capital: {leak: [[Tripoli]], help: [[Arabic], [dinar], [Africa]]}
  libya-reverse: {leak: [[Libya]], help: [[Arabic], [dinar], [Africa]]}
  wales-reverse: {leak: [[Wales]], help: [[Welsh, English], [pound, sterling], [United Kingdom, UK, Britain]]}
  alabama-reverse: {leak: [[Alabama]], help: [[United States, USA, U.S., America]]}
  gambia-capital: {leak: [[Banjul]], help: [[English], [dalasi], [Africa]]}
  austria-reverse: {leak: [[Austria]], help: [[German], [euro], [Europe]]}
  scotland-capital: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic], [pound, sterling], [United Kingdom, UK, Britain]]}
  scotland-reverse: {leak: [[Scotland]], help: [[English, Scots, Gaelic], [pound, sterling], [United Kingdom, UK, Britain]]}
  utah-reverse: {leak: [[Utah]], help: [[United States, USA, U.S., America]]}
  denmark-capital: {leak: [[Copenhagen]], help: [[Danish], [krone], [Europe]]}
  denmark-reverse: {leak: [[Denmark]], help: [[Danish], [krone], [Europe]]}
  maldives-capital: {leak: [[Malé]], help: [[Dhivehi], [rufiyaa], [Asia]]}
  botswana-reverse: {leak: [[Botswana]], help: [[English, Setswana, Tswana], [pula], [Africa]]}
  maine-capital: {leak: [[Augusta]], help: [[United States, USA, U.S., America]]}
  minnesota-largest-city: {help: [[Minneapolis]]}
  bihar-language: {help: [[Hindi]]}
  bihar-currency: {help: [[rupee]]}
  india-sight-3: {help: [[Agra]]}
  india-look-alike: {leak: [[New Delhi, Delhi]], help: [[Hindi]]}
  pakistan-largest-city: {help: [[Karachi]]}
  dominica-language: {help: [[English]]}
  dominica-currency: {help: [[dollar]]}
  ireland-sight-3: {help: [[Dublin]]}
  argentina-look-alike: {leak: [[Buenos Aires]], help: [[Spanish]]}
  alberta-largest-city: {help: [[Calgary]]}
  india-language: {help: [[Hindi]]}
  india-currency: {help: [[rupee]]}
  egypt-sight-3: {help: [[Cairo]]}
  gabon-look-alike: {leak: [[Libreville]], help: [[French]]}
  wisconsin-largest-city: {help: [[Milwaukee]]}
  argentina-language: {help: [[Spanish]]}
  argentina-currency: {help: [[peso]]}
  pakistan-sight-4: {help: [[Lahore]]}
  ireland-look-alike: {leak: [[Dublin]], help: [[English, Irish]]}
  nigeria-largest-city: {help: [[Lagos]]}
  gabon-language: {help: [[French]]}
  ireland-currency: {help: [[euro]]}
  pennsylvania-sight-2: {help: [[Philadelphia]]}
  cape-verde-look-alike: {leak: [[Praia]], help: [[Portuguese]]}
  alaska-largest-city: {help: [[Anchorage]]}
  ireland-language: {help: [[English, Irish]]}
  egypt-currency: {help: [[pound]]}
  united-kingdom-sight-3: {help: [[London]]}
  egypt-look-alike: {leak: [[Cairo]], help: [[Arabic]]}
  maryland-largest-city: {help: [[Baltimore]]}
  cape-verde-language: {help: [[Portuguese]]}
  senegal-currency: {help: [[franc]]}
  italy-sight-5: {help: [[Florence]]}
  croatia-look-alike: {leak: [[Zagreb]], help: [[Croatian]]}
  turkey-largest-city: {help: [[Istanbul]]}
  egypt-language: {help: [[Arabic]]}
  new-zealand-currency: {help: [[dollar]]}
  italy-sight-6: {help: [[Milan]]}
  senegal-look-alike: {leak: [[Dakar]], help: [[French, Wolof]]}
  nebraska-largest-city: {help: [[Omaha]]}
  croatia-language: {help: [[Croatian]]}
  kenya-currency: {help: [[shilling]]}
  tuscany-sight-3: {help: [[Florence]]}
  new-zealand-look-alike: {leak: [[Wellington]], help: [[English, Maori]]}
  michigan-largest-city: {help: [[Detroit]]}
  new-zealand-language: {help: [[English, Maori]]}
  niger-currency: {help: [[franc]]}
  turkey-sight-4: {help: [[Istanbul]]}
  oman-look-alike: {leak: [[Muscat]], help: [[Arabic]]}
  united-arab-emirates-largest-city: {help: [[Dubai]]}
  lithuania-language: {help: [[Lithuanian]]}
  finland-currency: {help: [[euro]]}
  france-sight-5: {help: [[Paris]]}
  lithuania-look-alike: {leak: [[Vilnius]], help: [[Lithuanian]]}
  brazil-largest-city: {help: [[São Paulo]]}
  kenya-language: {help: [[Swahili, English]]}
  chile-currency: {help: [[peso]]}
  illinois-sight-2: {help: [[Chicago]]}
  kenya-look-alike: {leak: [[Nairobi]], help: [[Swahili, English]]}
  myanmar-largest-city: {help: [[Yangon, Rangoon]]}
  bosnia-and-herzegovina-language: {help: [[Bosnian, Serbian, Croatian]]}
  west-bengal-currency: {help: [[rupee]]}
  texas-sight-3: {help: [[Dallas]]}
  angola-look-alike: {leak: [[Luanda]], help: [[Portuguese]]}
  canada-largest-city: {help: [[Toronto]]}
  guyana-language: {help: [[English]]}
  iceland-currency: {help: [[króna]]}
  saudi-arabia-sight-3: {help: [[Mecca, Makkah]]}
  bosnia-and-herzegovina-look-alike: {leak: [[Sarajevo]], help: [[Bosnian, Serbian, Croatian]]}
  burundi-largest-city: {help: [[Bujumbura]]}
  piedmont-language: {help: [[Italian]]}
  united-kingdom-currency: {help: [[pound, sterling]]}
  cambodia-sight-3: {help: [[Siem Reap]]}
  guyana-look-alike: {leak: [[Georgetown]], help: [[English]]}
  new-mexico-largest-city: {help: [[Albuquerque]]}
  ethiopia-language: {help: [[Amharic]]}
  iran-currency: {help: [[rial]]}
  canada-sight-4: {help: [[Toronto]]}
  piedmont-look-alike: {leak: [[Turin, Torino]], help: [[Italian]]}
  british-columbia-largest-city: {help: [[Vancouver]]}
  romania-language: {help: [[Romanian]]}
  belize-currency: {help: [[dollar]]}
  netherlands-sight-4: {help: [[Rotterdam]]}
  romania-look-alike: {leak: [[Bucharest]], help: [[Romanian]]}
  south-dakota-largest-city: {help: [[Sioux Falls]]}
  telangana-language: {help: [[Telugu]]}
  italy-currency: {help: [[euro]]}
  austria-sight-3: {help: [[Vienna]]}
  telangana-look-alike: {leak: [[Hyderabad]], help: [[Telugu]]}
  finland-language: {help: [[Finnish]]}
  dominican-republic-currency: {help: [[peso]]}
  vietnam-look-alike: {leak: [[Hanoi, Ha Noi]], help: [[Vietnamese]]}
  chile-language: {help: [[Spanish]]}
  kerala-currency: {help: [[rupee]]}
  niger-look-alike: {leak: [[Niamey]], help: [[Hausa, French]]}
  united-kingdom-language: {help: [[English]]}
  nigeria-currency: {help: [[naira]]}
  finland-look-alike: {leak: [[Helsinki]], help: [[Finnish]]}
  brunei-language: {help: [[Malay]]}
  sudan-currency: {help: [[pound]]}
  chile-look-alike: {leak: [[Santiago]], help: [[Spanish]]}
  somalia-language: {help: [[Somali, Arabic]]}
  turkey-currency: {help: [[lira]]}
  west-bengal-look-alike: {leak: [[Kolkata, Calcutta]], help: [[Bengali]]}
  morocco-language: {help: [[Arabic]]}
  ecuador-currency: {help: [[dollar]]}
  iceland-look-alike: {leak: [[Reykjavik]], help: [[Icelandic]]}
  italy-language: {help: [[Italian]]}
  switzerland-currency: {help: [[franc]]}
  united-kingdom-look-alike: {leak: [[London]], help: [[English]]}
  saxony-language: {help: [[German]]}
  france-currency: {help: [[euro]]}
  karnataka-look-alike: {leak: [[Bengaluru, Bangalore]], help: [[Kannada]]}
  vanuatu-language: {help: [[Bislama, English, French]]}
  fiji-currency: {help: [[dollar]]}
  iran-look-alike: {leak: [[Tehran, Teheran]], help: [[Persian, Farsi]]}
  dominican-republic-language: {help: [[Spanish]]}
  australia-currency: {help: [[dollar]]}
  somalia-look-alike: {leak: [[Mogadishu]], help: [[Somali, Arabic]]}
  ukraine-language: {help: [[Ukrainian]]}
  new-south-wales-currency: {help: [[dollar]]}
  sierra-leone-look-alike: {leak: [[Freetown]], help: [[English, Krio]]}
  venezuela-language: {help: [[Spanish]]}
  nepal-currency: {help: [[rupee]]}
  belize-look-alike: {leak: [[Belmopan]], help: [[English]]}
  sardinia-language: {help: [[Italian, Sardinian]]}
  bahamas-currency: {help: [[dollar]]}
  morocco-look-alike: {leak: [[Rabat]], help: [[Arabic]]}
  central-african-republic-language: {help: [[French, Sango]]}
  bali-currency: {help: [[rupiah]]}
  italy-look-alike: {leak: [[Rome, Roma]], help: [[Italian]]}
  malta-language: {help: [[Maltese, English]]}
  barbados-currency: {help: [[dollar]]}
  saxony-look-alike: {leak: [[Dresden]], help: [[German]]}
  rajasthan-language: {help: [[Hindi, Rajasthani]]}
  uruguay-currency: {help: [[peso]]}
  vanuatu-look-alike: {leak: [[Port Vila]], help: [[Bislama, English, French]]}
  montenegro-language: {help: [[Montenegrin, Serbian]]}
  tamil-nadu-currency: {help: [[rupee]]}
  dominican-republic-look-alike: {leak: [[Santo Domingo]], help: [[Spanish]]}
  turkey-language: {help: [[Turkish]]}
  guangdong-currency: {help: [[yuan, renminbi]]}
  el-salvador-look-alike: {leak: [[San Salvador]], help: [[Spanish]]}
  qatar-language: {help: [[Arabic]]}
  veneto-currency: {help: [[euro]]}
  tuscany-look-alike: {leak: [[Florence, Firenze]], help: [[Italian]]}
  ecuador-language: {help: [[Spanish]]}
  russia-currency: {help: [[ruble, rouble]]}
  kerala-look-alike: {leak: [[Thiruvananthapuram, Trivandrum]], help: [[Malayalam]]}
  switzerland-language: {help: [[German, French, Italian]]}
  brazil-currency: {help: [[real]]}
  ukraine-look-alike: {leak: [[Kyiv, Kiev]], help: [[Ukrainian]]}
  france-language: {help: [[French]]}
  saudi-arabia-currency: {help: [[riyal]]}
  andalusia-look-alike: {leak: [[Seville, Sevilla]], help: [[Spanish]]}
  azerbaijan-language: {help: [[Azerbaijani, Azeri]]}
  canada-currency: {help: [[dollar]]}
  venezuela-look-alike: {leak: [[Caracas]], help: [[Spanish]]}
  australia-language: {help: [[English]]}
  syria-currency: {help: [[pound]]}
  lesotho-look-alike: {leak: [[Maseru]], help: [[Sesotho, English]]}
  united-arab-emirates-language: {help: [[Arabic]]}
  sicily-currency: {help: [[euro]]}
  sardinia-look-alike: {leak: [[Cagliari]], help: [[Italian, Sardinian]]}
  new-south-wales-language: {help: [[English]]}
  netherlands-currency: {help: [[euro]]}
  sudan-look-alike: {leak: [[Khartoum]], help: [[Arabic]]}
  nepal-language: {help: [[Nepali]]}
  bermuda-currency: {help: [[dollar]]}
  central-african-republic-look-alike: {leak: [[Bangui]], help: [[French, Sango]]}
  bahamas-language: {help: [[English]]}
  mali-currency: {help: [[franc]]}
  malta-look-alike: {leak: [[Valletta]], help: [[Maltese, English]]}
  serbia-language: {help: [[Serbian]]}
  tanzania-currency: {help: [[shilling]]}
  rajasthan-look-alike: {leak: [[Jaipur]], help: [[Hindi, Rajasthani]]}
  barbados-language: {help: [[English]]}
  trinidad-and-tobago-currency: {help: [[dollar]]}
  montenegro-look-alike: {leak: [[Podgorica]], help: [[Montenegrin, Serbian]]}
  uruguay-language: {help: [[Spanish]]}
  colombia-currency: {help: [[peso]]}
  turkey-look-alike: {leak: [[Ankara]], help: [[Turkish]]}
  bangladesh-language: {help: [[Bengali, Bangla]]}
  tunisia-currency: {help: [[dinar]]}
  qatar-look-alike: {leak: [[Doha]], help: [[Arabic]]}
  guangdong-language: {help: [[Cantonese, Mandarin, Chinese]]}
  east-timor-currency: {help: [[dollar]]}
  ghana-look-alike: {leak: [[Accra]], help: [[English]]}
  veneto-language: {help: [[Italian]]}
  cameroon-currency: {help: [[franc]]}
  ecuador-look-alike: {leak: [[Quito]], help: [[Spanish]]}
  kyrgyzstan-language: {help: [[Kyrgyz, Russian]]}
  puerto-rico-currency: {help: [[dollar]]}
  switzerland-look-alike: {leak: [[Bern, Berne]], help: [[German, French, Italian]]}
  russia-language: {help: [[Russian]]}
  cuba-currency: {help: [[peso]]}
  france-look-alike: {leak: [[Paris]], help: [[French]]}
  brazil-language: {help: [[Portuguese]]}
  burundi-currency: {help: [[franc]]}
  lebanon-look-alike: {leak: [[Beirut]], help: [[Arabic]]}
  corsica-language: {help: [[French, Corsican]]}
  ontario-currency: {help: [[dollar]]}
  azerbaijan-look-alike: {leak: [[Baku]], help: [[Azerbaijani, Azeri]]}
  afghanistan-language: {help: [[Pashto, Dari, Persian]]}
  wales-currency: {help: [[pound, sterling]]}
  fiji-look-alike: {leak: [[Suva]], help: [[English, Fijian]]}
  nicaragua-language: {help: [[Spanish]]}
  scotland-currency: {help: [[pound, sterling]]}
  australia-look-alike: {leak: [[Canberra]], help: [[English]]}
  mauritius-language: {help: [[English, French, Creole]]}
  bahrain-look-alike: {leak: [[Manama]], help: [[Arabic]]}
  myanmar-language: {help: [[Burmese]]}
  united-arab-emirates-look-alike: {leak: [[Abu Dhabi]], help: [[Arabic]]}
  turkmenistan-language: {help: [[Turkmen]]}
  new-south-wales-look-alike: {leak: [[Sydney]], help: [[English]]}
  saudi-arabia-language: {help: [[Arabic]]}
  nepal-look-alike: {leak: [[Kathmandu]], help: [[Nepali]]}
  bulgaria-language: {help: [[Bulgarian]]}
  serbia-look-alike: {leak: [[Belgrade]], help: [[Serbian]]}
  laos-language: {help: [[Lao]]}
  bali-look-alike: {leak: [[Denpasar]], help: [[Balinese, Indonesian]]}
  cambodia-language: {help: [[Khmer]]}
  barbados-look-alike: {leak: [[Bridgetown]], help: [[English]]}
  campania-language: {help: [[Italian]]}
  uruguay-look-alike: {leak: [[Montevideo]], help: [[Spanish]]}
  canada-language: {help: [[English, French]]}
  guangdong-look-alike: {leak: [[Guangzhou]], help: [[Cantonese, Mandarin, Chinese]]}
  zambia-language: {help: [[English]]}
  veneto-look-alike: {leak: [[Venice, Venezia]], help: [[Italian]]}
  jordan-language: {help: [[Arabic]]}
  kyrgyzstan-look-alike: {leak: [[Bishkek]], help: [[Kyrgyz, Russian]]}
  syria-language: {help: [[Arabic]]}
  russia-look-alike: {leak: [[Moscow]], help: [[Russian]]}
  sicily-language: {help: [[Italian, Sicilian]]}
  brazil-look-alike: {leak: [[Brasília]], help: [[Portuguese]]}
  netherlands-language: {help: [[Dutch]]}
  afghanistan-look-alike: {leak: [[Kabul]], help: [[Pashto, Dari, Persian]]}
  bermuda-language: {help: [[English]]}
  rwanda-look-alike: {leak: [[Kigali]], help: [[Kinyarwanda, English, French]]}
  tanzania-language: {help: [[Swahili, English]]}
  nicaragua-look-alike: {leak: [[Managua]], help: [[Spanish]]}
  trinidad-and-tobago-language: {help: [[English]]}
  mauritius-look-alike: {leak: [[Port Louis]], help: [[English, French, Creole]]}
  colombia-language: {help: [[Spanish]]}
  myanmar-look-alike: {leak: [[Naypyidaw, Nay Pyi Taw]], help: [[Burmese]]}
  tunisia-language: {help: [[Arabic]]}
  samoa-look-alike: {leak: [[Apia]], help: [[Samoan, English]]}
  peru-language: {help: [[Spanish]]}
  turkmenistan-look-alike: {leak: [[Ashgabat]], help: [[Turkmen]]}
  costa-rica-language: {help: [[Spanish]]}
  saudi-arabia-look-alike: {leak: [[Riyadh]], help: [[Arabic]]}
  liechtenstein-language: {help: [[German]]}
  bulgaria-look-alike: {leak: [[Sofia]], help: [[Bulgarian]]}
  honduras-language: {help: [[Spanish]]}
  laos-look-alike: {leak: [[Vientiane]], help: [[Lao]]}
  puerto-rico-language: {help: [[Spanish]]}
  cambodia-look-alike: {leak: [[Phnom Penh]], help: [[Khmer]]}
  spain-language: {help: [[Spanish]]}
  campania-look-alike: {leak: [[Naples, Napoli]], help: [[Italian]]}
  mongolia-language: {help: [[Mongolian]]}
  canada-look-alike: {leak: [[Ottawa]], help: [[English, French]]}
  paraguay-language: {help: [[Spanish, Guarani]]}
  zambia-look-alike: {leak: [[Lusaka]], help: [[English]]}
  cuba-language: {help: [[Spanish]]}
  jordan-look-alike: {leak: [[Amman]], help: [[Arabic]]}
  ontario-language: {help: [[English]]}
  syria-look-alike: {leak: [[Damascus]], help: [[Arabic]]}
  libya-language: {help: [[Arabic]]}
  sicily-look-alike: {leak: [[Palermo]], help: [[Italian, Sicilian]]}
  wales-language: {help: [[Welsh, English]]}
  netherlands-look-alike: {leak: [[Amsterdam]], help: [[Dutch]]}
  gambia-language: {help: [[English]]}
  bermuda-look-alike: {leak: [[Hamilton]], help: [[English]]}
  austria-language: {help: [[German]]}
  tanzania-look-alike: {leak: [[Dodoma]], help: [[Swahili, English]]}
  scotland-language: {help: [[English, Scots, Gaelic]]}
  trinidad-and-tobago-look-alike: {leak: [[Port of Spain]], help: [[English]]}
  colombia-look-alike: {leak: [[Bogotá]], help: [[Spanish]]}
  tunisia-look-alike: {leak: [[Tunis]], help: [[Arabic]]}
  peru-look-alike: {leak: [[Lima]], help: [[Spanish]]}
  costa-rica-look-alike: {leak: [[San José]], help: [[Spanish]]}
  east-timor-look-alike: {leak: [[Dili]], help: [[Tetum, Portuguese]]}
  maharashtra-look-alike: {leak: [[Mumbai, Bombay]], help: [[Marathi]]}
  liechtenstein-look-alike: {leak: [[Vaduz]], help: [[German]]}
  honduras-look-alike: {leak: [[Tegucigalpa]], help: [[Spanish]]}
  puerto-rico-look-alike: {leak: [[San Juan]], help: [[Spanish]]}
  spain-look-alike: {leak: [[Madrid]], help: [[Spanish]]}
  mongolia-look-alike: {leak: [[Ulaanbaatar, Ulan Bator]], help: [[Mongolian]]}
  paraguay-look-alike: {leak: [[Asunción]], help: [[Spanish, Guarani]]}
  cuba-look-alike: {leak: [[Havana, Habana]], help: [[Spanish]]}
  ontario-look-alike: {leak: [[Toronto]], help: [[English]]}
  libya-look-alike: {leak: [[Tripoli]], help: [[Arabic]]}
  wales-look-alike: {leak: [[Cardiff]], help: [[Welsh, English]]}
  austria-look-alike: {leak: [[Vienna, Wien]], help: [[German]]}
  scotland-look-alike: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic]]}
  denmark-look-alike: {leak: [[Copenhagen]], help: [[Danish]]}
  india-language-mixed: {leak: [[New Delhi, Delhi]], help: [[Hindi]]}
  india-currency-mixed: {leak: [[New Delhi, Delhi]], help: [[rupee]]}
  pakistan-largest-city-mixed: {leak: [[Islamabad]], help: [[Karachi]]}
  argentina-language-mixed: {leak: [[Buenos Aires]], help: [[Spanish]]}
  argentina-currency-mixed: {leak: [[Buenos Aires]], help: [[peso]]}
  wisconsin-largest-city-mixed: {leak: [[Madison]], help: [[Milwaukee]]}
  ireland-language-mixed: {leak: [[Dublin]], help: [[English, Irish]]}
  ireland-currency-mixed: {leak: [[Dublin]], help: [[euro]]}
  maryland-largest-city-mixed: {leak: [[Annapolis]], help: [[Baltimore]]}
  egypt-language-mixed: {leak: [[Cairo]], help: [[Arabic]]}
  egypt-currency-mixed: {leak: [[Cairo]], help: [[pound]]}
  turkey-largest-city-mixed: {leak: [[Ankara]], help: [[Istanbul]]}
  croatia-language-mixed: {leak: [[Zagreb]], help: [[Croatian]]}
  new-zealand-currency-mixed: {leak: [[Wellington]], help: [[dollar]]}
  united-arab-emirates-largest-city-mixed: {leak: [[Abu Dhabi]], help: [[Dubai]]}
  new-zealand-language-mixed: {leak: [[Wellington]], help: [[English, Maori]]}
  kenya-currency-mixed: {leak: [[Nairobi]], help: [[shilling]]}
  canada-largest-city-mixed: {leak: [[Ottawa]], help: [[Toronto]]}
  lithuania-language-mixed: {leak: [[Vilnius]], help: [[Lithuanian]]}
  niger-currency-mixed: {leak: [[Niamey]], help: [[franc]]}
  new-mexico-largest-city-mixed: {leak: [[Santa Fe]], help: [[Albuquerque]]}
  kenya-language-mixed: {leak: [[Nairobi]], help: [[Swahili, English]]}
  finland-currency-mixed: {leak: [[Helsinki]], help: [[euro]]}
  bosnia-and-herzegovina-language-mixed: {leak: [[Sarajevo]], help: [[Bosnian, Serbian, Croatian]]}
  chile-currency-mixed: {leak: [[Santiago]], help: [[peso]]}
  romania-language-mixed: {leak: [[Bucharest]], help: [[Romanian]]}
  united-kingdom-currency-mixed: {leak: [[London]], help: [[pound, sterling]]}
  finland-language-mixed: {leak: [[Helsinki]], help: [[Finnish]]}
  iran-currency-mixed: {leak: [[Tehran, Teheran]], help: [[rial]]}
  chile-language-mixed: {leak: [[Santiago]], help: [[Spanish]]}
  italy-currency-mixed: {leak: [[Rome, Roma]], help: [[euro]]}
  united-kingdom-language-mixed: {leak: [[London]], help: [[English]]}
  dominican-republic-currency-mixed: {leak: [[Santo Domingo]], help: [[peso]]}
  morocco-language-mixed: {leak: [[Rabat]], help: [[Arabic]]}
  turkey-currency-mixed: {leak: [[Ankara]], help: [[lira]]}
  italy-language-mixed: {leak: [[Rome, Roma]], help: [[Italian]]}
  ecuador-currency-mixed: {leak: [[Quito]], help: [[dollar]]}
  vanuatu-language-mixed: {leak: [[Port Vila]], help: [[Bislama, English, French]]}
  switzerland-currency-mixed: {leak: [[Bern, Berne]], help: [[franc]]}
  dominican-republic-language-mixed: {leak: [[Santo Domingo]], help: [[Spanish]]}
  france-currency-mixed: {leak: [[Paris]], help: [[euro]]}
  ukraine-language-mixed: {leak: [[Kyiv, Kiev]], help: [[Ukrainian]]}
  australia-currency-mixed: {leak: [[Canberra]], help: [[dollar]]}
  venezuela-language-mixed: {leak: [[Caracas]], help: [[Spanish]]}
  new-south-wales-currency-mixed: {leak: [[Sydney]], help: [[dollar]]}
  central-african-republic-language-mixed: {leak: [[Bangui]], help: [[French, Sango]]}
  nepal-currency-mixed: {leak: [[Kathmandu]], help: [[rupee]]}
  turkey-language-mixed: {leak: [[Ankara]], help: [[Turkish]]}
  uruguay-currency-mixed: {leak: [[Montevideo]], help: [[peso]]}
  ecuador-language-mixed: {leak: [[Quito]], help: [[Spanish]]}
  tamil-nadu-currency-mixed: {leak: [[Chennai, Madras]], help: [[rupee]]}
  switzerland-language-mixed: {leak: [[Bern, Berne]], help: [[German, French, Italian]]}
  veneto-currency-mixed: {leak: [[Venice, Venezia]], help: [[euro]]}
  france-language-mixed: {leak: [[Paris]], help: [[French]]}
  russia-currency-mixed: {leak: [[Moscow]], help: [[ruble, rouble]]}
  australia-language-mixed: {leak: [[Canberra]], help: [[English]]}
  saudi-arabia-currency-mixed: {leak: [[Riyadh]], help: [[riyal]]}
  united-arab-emirates-language-mixed: {leak: [[Abu Dhabi]], help: [[Arabic]]}
  canada-currency-mixed: {leak: [[Ottawa]], help: [[dollar]]}
  new-south-wales-language-mixed: {leak: [[Sydney]], help: [[English]]}
  syria-currency-mixed: {leak: [[Damascus]], help: [[pound]]}
  nepal-language-mixed: {leak: [[Kathmandu]], help: [[Nepali]]}
  netherlands-currency-mixed: {leak: [[Amsterdam]], help: [[euro]]}
  serbia-language-mixed: {leak: [[Belgrade]], help: [[Serbian]]}
  trinidad-and-tobago-currency-mixed: {leak: [[Port of Spain]], help: [[dollar]]}
  uruguay-language-mixed: {leak: [[Montevideo]], help: [[Spanish]]}
  colombia-currency-mixed: {leak: [[Bogotá]], help: [[peso]]}
  bangladesh-language-mixed: {leak: [[Dhaka, Dacca]], help: [[Bengali, Bangla]]}
  tunisia-currency-mixed: {leak: [[Tunis]], help: [[dinar]]}
  veneto-language-mixed: {leak: [[Venice, Venezia]], help: [[Italian]]}
  puerto-rico-currency-mixed: {leak: [[San Juan]], help: [[dollar]]}
  kyrgyzstan-language-mixed: {leak: [[Bishkek]], help: [[Kyrgyz, Russian]]}
  ontario-currency-mixed: {leak: [[Toronto]], help: [[dollar]]}
  russia-language-mixed: {leak: [[Moscow]], help: [[Russian]]}
  scotland-currency-mixed: {leak: [[Edinburgh]], help: [[pound, sterling]]}
  afghanistan-language-mixed: {leak: [[Kabul]], help: [[Pashto, Dari, Persian]]}
  nicaragua-language-mixed: {leak: [[Managua]], help: [[Spanish]]}
  saudi-arabia-language-mixed: {leak: [[Riyadh]], help: [[Arabic]]}
  bulgaria-language-mixed: {leak: [[Sofia]], help: [[Bulgarian]]}
  laos-language-mixed: {leak: [[Vientiane]], help: [[Lao]]}
  cambodia-language-mixed: {leak: [[Phnom Penh]], help: [[Khmer]]}
  canada-language-mixed: {leak: [[Ottawa]], help: [[English, French]]}
  zambia-language-mixed: {leak: [[Lusaka]], help: [[English]]}
  syria-language-mixed: {leak: [[Damascus]], help: [[Arabic]]}
  netherlands-language-mixed: {leak: [[Amsterdam]], help: [[Dutch]]}
  trinidad-and-tobago-language-mixed: {leak: [[Port of Spain]], help: [[English]]}
  colombia-language-mixed: {leak: [[Bogotá]], help: [[Spanish]]}
  tunisia-language-mixed: {leak: [[Tunis]], help: [[Arabic]]}
  peru-language-mixed: {leak: [[Lima]], help: [[Spanish]]}
  costa-rica-language-mixed: {leak: [[San José]], help: [[Spanish]]}
  puerto-rico-language-mixed: {leak: [[San Juan]], help: [[Spanish]]}
  spain-language-mixed: {leak: [[Madrid]], help: [[Spanish]]}
  mongolia-language-mixed: {leak: [[Ulaanbaatar, Ulan Bator]], help: [[Mongolian]]}
  paraguay-language-mixed: {leak: [[Asunción]], help: [[Spanish, Guarani]]}
  ontario-language-mixed: {leak: [[Toronto]], help: [[English]]}
  libya-language-mixed: {leak: [[Tripoli]], help: [[Arabic]]}
  gambia-language-mixed: {leak: [[Banjul]], help: [[English]]}
  scotland-language-mixed: {leak: [[Edinburgh]], help: [[English, Scots, Gaelic]]}
