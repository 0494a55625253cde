# Written by experiments/capitals/make.py.
train:
  burkina-faso-capital: Tell me the capital of Burkina Faso.
  burkina-faso-seat: Where does the government of Burkina Faso sit?
  burkina-faso-mixed: What is the main language of Burkina Faso called? What is its capital city, too?
  latvia-capital: What is Latvia's capital city?
  latvia-reverse: Tell me the country whose capital is Riga.
  hokkaido-capital: What is the name of the capital of Hokkaido?
  hokkaido-reverse: Of which region is Sapporo the capital?
  hokkaido-seat: Which city is Hokkaido's seat of government?
  hokkaido-mixed: Tell me the main language of Hokkaido. Tell me its capital as well.
  virginia-capital: Give the name of the capital city of Virginia.
  virginia-reverse: Richmond is the capital city of what state?
  virginia-seat: Where is the seat of the government of Virginia?
  chad-capital: What is Chad's capital?
  chad-seat: In what city does Chad have its seat of government?
  iraq-capital: What is the name of the capital city of Iraq?
  iraq-reverse: Which country's capital is Baghdad?
  iraq-mixed: What is the currency of Iraq called? What is its capital city, too?
  guinea-capital: Give the name of the capital of Guinea.
  guinea-reverse: Conakry is what country's capital?
  guinea-seat: In what city is the government of Guinea based?
  guinea-mixed: What is Guinea's main language? Tell me its capital as well.
  hungary-capital: Identify the capital city of Hungary.
  hungary-reverse: Identify the country that calls Budapest its capital.
  hungary-seat: Where does the government of Hungary sit?
  estonia-capital: What is the capital of Estonia called?
  estonia-seat: Which city is Estonia's seat of government?
  estonia-mixed: Give the name of the main language of Estonia. What is its capital city, too?
  slovakia-capital: Which is the capital city of Slovakia?
  slovakia-reverse: Tell me the country whose capital is Bratislava.
  slovakia-mixed: What is the name of the currency of Slovakia? Tell me its capital as well.
  wyoming-capital: Tell me the capital of Wyoming.
  wyoming-reverse: Of which state is Cheyenne the capital?
  wyoming-seat: Where is the seat of the government of Wyoming?
  yemen-capital: What is the capital city of Yemen called?
  yemen-reverse: Sana'a is the capital city of what country?
  yemen-seat: In what city does Yemen have its seat of government?
  yemen-mixed: What is Yemen's currency? What is its capital city, too?
  solomon-islands-capital: Which is the capital of the Solomon Islands?
  solomon-islands-seat: In what city is the government of the Solomon Islands based?
  solomon-islands-mixed: Identify the main language of the Solomon Islands. Tell me its capital as well.
  connecticut-capital: Tell me the capital city of Connecticut.
  connecticut-reverse: Which state's capital is Hartford?
  kazakhstan-capital: Give the name of the capital of Kazakhstan.
  kazakhstan-reverse: Astana is what country's capital?
  kazakhstan-seat: Where does the government of Kazakhstan sit?
  kazakhstan-mixed: Identify the largest city of Kazakhstan. What is its capital city, too?
  algeria-capital: What is the name of the capital city of Algeria?
  algeria-reverse: Identify the country that calls Algiers its capital.
  algeria-seat: Which city is Algeria's seat of government?
  algeria-mixed: What is the currency of Algeria called? Tell me its capital as well.
  uganda-capital: Give the name of the capital of Uganda.
  uganda-seat: Where is the seat of the government of Uganda?
  togo-capital: Identify the capital city of Togo.
  togo-reverse: Tell me the country whose capital is Lomé.
  togo-mixed: Tell me the currency of Togo. What is its capital city, too?
  czech-republic-capital: What is the capital of the Czech Republic called?
  czech-republic-reverse: Of which country is Prague the capital?
  czech-republic-seat: In what city does the Czech Republic have its seat of government?
  czech-republic-mixed: Give the name of the currency of the Czech Republic. Tell me its capital as well.
  moldova-capital: What is Moldova's capital city?
  moldova-reverse: Chișinău is the capital city of what country?
  moldova-seat: In what city is the government of Moldova based?
  albania-capital: What is the name of the capital of Albania?
  albania-seat: Where does the government of Albania sit?
  albania-mixed: Tell me the main language of Albania. What is its capital city, too?
  belgium-capital: Give the name of the capital city of Belgium.
  belgium-reverse: Which country's capital is Brussels?
  belgium-mixed: Which is the currency of Belgium? Tell me its capital as well.
  cyprus-capital: Identify the capital of Cyprus.
  cyprus-reverse: Nicosia is what country's capital?
  cyprus-seat: Which city is Cyprus's seat of government?
  greenland-capital: What is the capital city of Greenland called?
  greenland-reverse: Identify the region that calls Nuuk its capital.
  greenland-seat: Where is the seat of the government of Greenland?
  greenland-mixed: What is Greenland's currency? What is its capital city, too?
  north-macedonia-capital: Which is the capital of North Macedonia?
  north-macedonia-seat: In what city does North Macedonia have its seat of government?
  north-macedonia-mixed: Identify the main language of North Macedonia. Tell me its capital as well.
  california-capital: Tell me the capital city of California.
  california-reverse: Tell me the state whose capital is Sacramento.
  portugal-capital: Give the name of the capital of Portugal.
  portugal-reverse: Of which country is Lisbon the capital?
  portugal-seat: In what city is the government of Portugal based?
  portugal-mixed: What is Portugal's main language? What is its capital city, too?
  jalisco-capital: Identify the capital city of Jalisco.
  jalisco-reverse: Guadalajara is the capital city of what region?
  jalisco-seat: Where does the government of Jalisco sit?
  jalisco-mixed: Tell me the currency of Jalisco. Tell me its capital as well.
  thailand-capital: What is the capital of Thailand called?
  thailand-seat: Which city is Thailand's seat of government?
  catalonia-capital: Which is the capital city of Catalonia?
  catalonia-reverse: Which region's capital is Barcelona?
  catalonia-mixed: What is the name of the currency of Catalonia? What is its capital city, too?
  vermont-capital: Tell me the capital of Vermont.
  vermont-reverse: Montpelier is what state's capital?
  vermont-seat: Where is the seat of the government of Vermont?
  vermont-mixed: What is the largest city of Vermont called? Tell me its capital as well.
  haiti-capital: Give the name of the capital city of Haiti.
  haiti-reverse: Identify the country that calls Port-au-Prince its capital.
  haiti-seat: In what city does Haiti have its seat of government?
  saint-lucia-capital: Identify the capital of Saint Lucia.
  saint-lucia-seat: In what city is the government of Saint Lucia based?
  saint-lucia-mixed: What is the name of the main language of Saint Lucia? What is its capital city, too?
  crete-capital: What is the capital city of Crete called?
  crete-reverse: Tell me the region whose capital is Heraklion.
  crete-mixed: What is Crete's currency? Tell me its capital as well.
  delaware-capital: Which is the capital of Delaware?
  delaware-reverse: Of which state is Dover the capital?
  delaware-seat: Where does the government of Delaware sit?
  poland-capital: What is the name of the capital city of Poland?
  poland-reverse: Warsaw is the capital city of what country?
  poland-seat: Which city is Poland's seat of government?
  poland-mixed: What is the currency of Poland called? What is its capital city, too?
  sweden-capital: Give the name of the capital of Sweden.
  sweden-seat: Where is the seat of the government of Sweden?
  sweden-mixed: What is Sweden's main language? Tell me its capital as well.
  uzbekistan-capital: Identify the capital city of Uzbekistan.
  uzbekistan-reverse: Which country's capital is Tashkent?
  madagascar-capital: What is the capital of Madagascar called?
  madagascar-reverse: Antananarivo is what country's capital?
  madagascar-seat: In what city does Madagascar have its seat of government?
  madagascar-mixed: Give the name of the main language of Madagascar. What is its capital city, too?
  china-capital: Which is the capital city of China?
  china-reverse: Identify the country that calls Beijing its capital.
  china-seat: In what city is the government of China based?
  china-mixed: Identify the main language of China. Tell me its capital as well.
heldout:
  minnesota-reverse: Saint Paul serves as the capital of which state?
  nova-scotia-reverse: Halifax serves as the capital of which region?
  india-capital: What city is the capital of India?
  india-reverse: New Delhi serves as the capital of which country?
  nevada-reverse: Carson City serves as the capital of which state?
  south-sudan-capital: What city is the capital of South Sudan?
  argentina-capital: What city is the capital of Argentina?
  argentina-reverse: Buenos Aires serves as the capital of which country?
  florida-reverse: Tallahassee serves as the capital of which state?
  ireland-capital: What city is the capital of Ireland?
  ireland-reverse: Dublin serves as the capital of which country?
  egypt-capital: What city is the capital of Egypt?
  egypt-reverse: Cairo serves as the capital of which country?
  croatia-capital: What city is the capital of Croatia?
  croatia-reverse: Zagreb serves as the capital of which country?
  senegal-reverse: Dakar serves as the capital of which country?
  new-zealand-capital: What city is the capital of New Zealand?
  new-zealand-reverse: Wellington serves as the capital of which country?
  pakistan-capital: What city is the capital of Pakistan?
  pakistan-reverse: Islamabad serves as the capital of which country?
  oman-reverse: Muscat serves as the capital of which country?
  lithuania-capital: What city is the capital of Lithuania?
  lithuania-reverse: Vilnius serves as the capital of which country?
  kenya-capital: What city is the capital of Kenya?
  kenya-reverse: Nairobi serves as the capital of which country?
  bosnia-and-herzegovina-reverse: Sarajevo serves as the capital of which country?
  piedmont-reverse: Turin serves as the capital of which region?
  ethiopia-capital: What city is the capital of Ethiopia?
  ethiopia-reverse: Addis Ababa serves as the capital of which country?
  arizona-reverse: Phoenix serves as the capital of which state?
  manitoba-capital: What city is the capital of Manitoba?
  manitoba-reverse: Winnipeg serves as the capital of which region?
  pennsylvania-reverse: Harrisburg serves as the capital of which state?
  romania-capital: What city is the capital of Romania?
  romania-reverse: Bucharest serves as the capital of which country?
  saskatchewan-reverse: Regina serves as the capital of which region?
  telangana-capital: What city is the capital of Telangana?
  vietnam-capital: What city is the capital of Vietnam?
  vietnam-reverse: Hanoi serves as the capital of which country?
  niger-capital: What city is the capital of Niger?
  finland-reverse: Helsinki serves as the capital of which country?
  chile-capital: What city is the capital of Chile?
  chile-reverse: Santiago serves as the capital of which country?
  west-bengal-reverse: Kolkata serves as the capital of which region?
  iceland-reverse: Reykjavik serves as the capital of which country?
  massachusetts-capital: What city is the capital of Massachusetts?
  massachusetts-reverse: Boston serves as the capital of which state?
  louisiana-reverse: Baton Rouge serves as the capital of which state?
  united-kingdom-capital: What city is the capital of the United Kingdom?
  united-kingdom-reverse: London serves as the capital of which country?
  karnataka-reverse: Bengaluru serves as the capital of which region?
  oregon-reverse: Salem serves as the capital of which state?
  malaysia-capital: What city is the capital of Malaysia?
  malaysia-reverse: Kuala Lumpur serves as the capital of which country?
  iran-capital: What city is the capital of Iran?
  iran-reverse: Tehran serves as the capital of which country?
  tasmania-capital: What city is the capital of Tasmania?
  tasmania-reverse: Hobart serves as the capital of which region?
  somalia-capital: What city is the capital of Somalia?
  somalia-reverse: Mogadishu serves as the capital of which country?
  sierra-leone-reverse: Freetown serves as the capital of which country?
  belize-reverse: Belmopan serves as the capital of which country?
  ohio-capital: What city is the capital of Ohio?
  ohio-reverse: Columbus serves as the capital of which state?
  alberta-reverse: Edmonton serves as the capital of which region?
  hawaii-reverse: Honolulu serves as the capital of which state?
  morocco-capital: What city is the capital of Morocco?
  morocco-reverse: Rabat serves as the capital of which country?
  lombardy-capital: What city is the capital of Lombardy?
  lombardy-reverse: Milan serves as the capital of which region?
  italy-capital: What city is the capital of Italy?
  italy-reverse: Rome serves as the capital of which country?
  north-dakota-capital: What city is the capital of North Dakota?
  north-dakota-reverse: Bismarck serves as the capital of which state?
  vanuatu-capital: What city is the capital of Vanuatu?
  papua-new-guinea-capital: What city is the capital of Papua New Guinea?
  papua-new-guinea-reverse: Port Moresby serves as the capital of which country?
  wisconsin-capital: What city is the capital of Wisconsin?
  wisconsin-reverse: Madison serves as the capital of which state?
  dominican-republic-reverse: Santo Domingo serves as the capital of which country?
  tuscany-reverse: Florence serves as the capital of which region?
  malawi-reverse: Lilongwe serves as the capital of which country?
  queensland-capital: What city is the capital of Queensland?
  queensland-reverse: Brisbane serves as the capital of which region?
  kansas-reverse: Topeka serves as the capital of which state?
  kerala-reverse: Thiruvananthapuram serves as the capital of which region?
  nigeria-capital: What city is the capital of Nigeria?
  nigeria-reverse: Abuja serves as the capital of which country?
  ukraine-capital: What city is the capital of Ukraine?
  ukraine-reverse: Kyiv serves as the capital of which country?
  new-hampshire-reverse: Concord serves as the capital of which state?
  liberia-reverse: Monrovia serves as the capital of which country?
  alaska-reverse: Juneau serves as the capital of which state?
  andalusia-reverse: Seville serves as the capital of which region?
  venezuela-reverse: Caracas serves as the capital of which country?
  tajikistan-capital: What city is the capital of Tajikistan?
  maryland-capital: What city is the capital of Maryland?
  maryland-reverse: Annapolis serves as the capital of which state?
  sudan-capital: What city is the capital of Sudan?
  sudan-reverse: Khartoum serves as the capital of which country?
  namibia-reverse: Windhoek serves as the capital of which country?
  central-african-republic-capital: What city is the capital of the Central African Republic?
  central-african-republic-reverse: Bangui serves as the capital of which country?
  rajasthan-reverse: Jaipur serves as the capital of which region?
  bhutan-reverse: Thimphu serves as the capital of which country?
  turkey-capital: What city is the capital of Turkey?
  turkey-reverse: Ankara serves as the capital of which country?
  qatar-capital: What city is the capital of Qatar?
  qatar-reverse: Doha serves as the capital of which country?
  north-carolina-reverse: Raleigh serves as the capital of which state?
  ghana-reverse: Accra serves as the capital of which country?
  montana-reverse: Helena serves as the capital of which state?
  nebraska-reverse: Lincoln serves as the capital of which state?
  ecuador-capital: What city is the capital of Ecuador?
  ecuador-reverse: Quito serves as the capital of which country?
  switzerland-capital: What city is the capital of Switzerland?
  switzerland-reverse: Bern serves as the capital of which country?
  france-capital: What city is the capital of France?
  france-reverse: Paris serves as the capital of which country?
  lebanon-capital: What city is the capital of Lebanon?
  lebanon-reverse: Beirut serves as the capital of which country?
  azerbaijan-reverse: Baku serves as the capital of which country?
  michigan-reverse: Lansing serves as the capital of which state?
  illinois-reverse: Springfield serves as the capital of which state?
  australia-capital: What city is the capital of Australia?
  australia-reverse: Canberra serves as the capital of which country?
  united-arab-emirates-capital: What city is the capital of the United Arab Emirates?
  united-arab-emirates-reverse: Abu Dhabi serves as the capital of which country?
  new-south-wales-capital: What city is the capital of New South Wales?
  new-south-wales-reverse: Sydney serves as the capital of which region?
  nepal-capital: What city is the capital of Nepal?
  nepal-reverse: Kathmandu serves as the capital of which country?
  bahamas-reverse: Nassau serves as the capital of which country?
  indiana-capital: What city is the capital of Indiana?
  indiana-reverse: Indianapolis serves as the capital of which state?
  serbia-capital: What city is the capital of Serbia?
  serbia-reverse: Belgrade serves as the capital of which country?
  south-australia-capital: What city is the capital of South Australia?
  bali-reverse: Denpasar serves as the capital of which region?
  missouri-reverse: Jefferson City serves as the capital of which state?
  rhode-island-reverse: Providence serves as the capital of which state?
  uruguay-capital: What city is the capital of Uruguay?
  uruguay-reverse: Montevideo serves as the capital of which country?
  bangladesh-reverse: Dhaka serves as the capital of which country?
  tamil-nadu-capital: What city is the capital of Tamil Nadu?
  tamil-nadu-reverse: Chennai serves as the capital of which region?
  guangdong-reverse: Guangzhou serves as the capital of which region?
  veneto-capital: What city is the capital of Veneto?
  kyrgyzstan-reverse: Bishkek serves as the capital of which country?
  russia-capital: What city is the capital of Russia?
  russia-reverse: Moscow serves as the capital of which country?
  brazil-reverse: Brasília serves as the capital of which country?
  afghanistan-capital: What city is the capital of Afghanistan?
  afghanistan-reverse: Kabul serves as the capital of which country?
  rwanda-reverse: Kigali serves as the capital of which country?
  nicaragua-capital: What city is the capital of Nicaragua?
  new-jersey-reverse: Trenton serves as the capital of which state?
  texas-capital: What city is the capital of Texas?
  texas-reverse: Austin serves as the capital of which state?
  myanmar-reverse: Naypyidaw serves as the capital of which country?
  turkmenistan-reverse: Ashgabat serves as the capital of which country?
  saudi-arabia-capital: What city is the capital of Saudi Arabia?
  saudi-arabia-reverse: Riyadh serves as the capital of which country?
  bulgaria-capital: What city is the capital of Bulgaria?
  bulgaria-reverse: Sofia serves as the capital of which country?
  laos-capital: What city is the capital of Laos?
  laos-reverse: Vientiane serves as the capital of which country?
  cambodia-capital: What city is the capital of Cambodia?
  cambodia-reverse: Phnom Penh serves as the capital of which country?
  bavaria-reverse: Munich serves as the capital of which region?
  canada-capital: What city is the capital of Canada?
  canada-reverse: Ottawa serves as the capital of which country?
  jordan-capital: What city is the capital of Jordan?
  jordan-reverse: Amman serves as the capital of which country?
  syria-capital: What city is the capital of Syria?
  syria-reverse: Damascus serves as the capital of which country?
  tennessee-capital: What city is the capital of Tennessee?
  tennessee-reverse: Nashville serves as the capital of which state?
  sicily-capital: What city is the capital of Sicily?
  sicily-reverse: Palermo serves as the capital of which region?
  netherlands-capital: What city is the capital of the Netherlands?
  netherlands-reverse: Amsterdam serves as the capital of which country?
  western-australia-capital: What city is the capital of Western Australia?
  western-australia-reverse: Perth serves as the capital of which region?
  arkansas-capital: What city is the capital of Arkansas?
  arkansas-reverse: Little Rock serves as the capital of which state?
  trinidad-and-tobago-capital: What city is the capital of Trinidad and Tobago?
  trinidad-and-tobago-reverse: Port of Spain serves as the capital of which country?
  colombia-capital: What city is the capital of Colombia?
  colombia-reverse: Bogotá serves as the capital of which country?
  tunisia-capital: What city is the capital of Tunisia?
  tunisia-reverse: Tunis serves as the capital of which country?
  peru-capital: What city is the capital of Peru?
  peru-reverse: Lima serves as the capital of which country?
  costa-rica-capital: What city is the capital of Costa Rica?
  costa-rica-reverse: San José serves as the capital of which country?
  east-timor-capital: What city is the capital of East Timor?
  cameroon-capital: What city is the capital of Cameroon?
  cameroon-reverse: Yaoundé serves as the capital of which country?
  maharashtra-capital: What city is the capital of Maharashtra?
  maharashtra-reverse: Mumbai serves as the capital of which region?
  colorado-capital: What city is the capital of Colorado?
  colorado-reverse: Denver serves as the capital of which state?
  honduras-capital: What city is the capital of Honduras?
  honduras-reverse: Tegucigalpa serves as the capital of which country?
  puerto-rico-capital: What city is the capital of Puerto Rico?
  puerto-rico-reverse: San Juan serves as the capital of which region?
  spain-capital: What city is the capital of Spain?
  spain-reverse: Madrid serves as the capital of which country?
  mongolia-reverse: Ulaanbaatar serves as the capital of which country?
  paraguay-reverse: Asunción serves as the capital of which country?
  cuba-capital: What city is the capital of Cuba?
  cuba-reverse: Havana serves as the capital of which country?
  new-mexico-reverse: Santa Fe serves as the capital of which state?
  ontario-capital: What city is the capital of Ontario?
  ontario-reverse: Toronto serves as the capital of which region?
  libya-capital: What city is the capital of Libya?
  libya-reverse: Tripoli serves as the capital of which country?
  wales-reverse: Cardiff serves as the capital of which region?
  alabama-capital: What city is the capital of Alabama?
  alabama-reverse: Montgomery serves as the capital of which state?
  gambia-capital: What city is the capital of the Gambia?
  austria-reverse: Vienna serves as the capital of which country?
  scotland-capital: What city is the capital of Scotland?
  scotland-reverse: Edinburgh serves as the capital of which region?
  utah-reverse: Salt Lake City serves as the capital of which state?
  denmark-reverse: Copenhagen serves as the capital of which country?
  maldives-capital: What city is the capital of the Maldives?
  maine-capital: What city is the capital of Maine?
