# Written by experiments/capitals/make.py.
train:
  burkina-faso-capital: Tell me the capital of Burkina Faso.
  burkina-faso-seat: Where does the government of Burkina Faso sit?
  burkina-faso-mixed-0: What is the main language of Burkina Faso called? What is its capital city, too?
  burkina-faso-mixed-1: Tell me Burkina Faso's capital. Give the name of the currency of Burkina Faso.
  latvia-capital: What is Latvia's capital city?
  latvia-reverse: Tell me the country whose capital is Riga.
  latvia-mixed-0: Which is the main language of Latvia? Tell me its capital as well.
  latvia-mixed-1: Identify the currency of Latvia. And its capital?
  hokkaido-capital: What is the name of the capital of Hokkaido?
  hokkaido-reverse: Of which region is Sapporo the capital?
  hokkaido-seat: Which city is Hokkaido's seat of government?
  hokkaido-mixed-0: Which is the capital of Hokkaido? Tell me the main language of Hokkaido.
  hokkaido-mixed-1: What is the currency of Hokkaido called? What is its capital city, too?
  virginia-capital: Give the name of the capital city of Virginia.
  virginia-reverse: Richmond is the capital city of what state?
  virginia-seat: Where is the seat of the government of Virginia?
  chad-capital: What is Chad's capital?
  chad-seat: In what city does Chad have its seat of government?
  chad-mixed-0: Tell me Chad's capital. Which is the main language of Chad?
  chad-mixed-1: Identify the currency of Chad. Tell me its capital as well.
  iraq-capital: What is the name of the capital city of Iraq?
  iraq-reverse: Which country's capital is Baghdad?
  iraq-mixed-0: Tell me the main language of Iraq. And its capital?
  iraq-mixed-1: Which is the capital of Iraq? What is the currency of Iraq called?
  guinea-capital: Give the name of the capital of Guinea.
  guinea-reverse: Conakry is what country's capital?
  guinea-seat: In what city is the government of Guinea based?
  guinea-mixed-0: What is Guinea's main language? What is its capital city, too?
  guinea-mixed-1: Tell me Guinea's capital. Which is the currency of Guinea?
  hungary-capital: Identify the capital city of Hungary.
  hungary-reverse: Identify the country that calls Budapest its capital.
  hungary-seat: Which city is home to the parliament of Hungary?
  hungary-mixed-0: What is the name of the main language of Hungary? Tell me its capital as well.
  hungary-mixed-1: Tell me the currency of Hungary. And its capital?
  estonia-capital: What is the capital of Estonia called?
  estonia-seat: What city do the leaders of Estonia govern from?
  estonia-mixed-0: Which is the capital of Estonia? Give the name of the main language of Estonia.
  estonia-mixed-1: What is Estonia's currency? What is its capital city, too?
  slovakia-capital: Which is the capital city of Slovakia?
  slovakia-reverse: One country made Bratislava its capital. Which one?
  slovakia-mixed-0: Tell me Slovakia's capital. Identify the main language of Slovakia.
  slovakia-mixed-1: What is the name of the currency of Slovakia? Tell me its capital as well.
  wyoming-capital: Tell me the capital of Wyoming.
  wyoming-reverse: Tell me the state whose capital is Cheyenne.
  wyoming-seat: Where does the government of Wyoming sit?
  yemen-capital: What is the capital city of Yemen called?
  yemen-reverse: Of which country is Sana'a the capital?
  yemen-seat: Which city is Yemen's seat of government?
  yemen-mixed-0: Give the name of the main language of Yemen. And its capital?
  yemen-mixed-1: Which is the capital of Yemen? What is Yemen's currency?
  solomon-islands-capital: Which is the capital of the Solomon Islands?
  solomon-islands-seat: Where is the seat of the government of the Solomon Islands?
  solomon-islands-mixed-0: Identify the main language of the Solomon Islands. What is its capital city, too?
  solomon-islands-mixed-1: Tell me the Solomon Islands's capital. What is the name of the currency of the Solomon Islands?
  connecticut-capital: Tell me the capital city of Connecticut.
  connecticut-reverse: Hartford is the capital city of what state?
  connecticut-mixed-0: What is the largest city of Connecticut called? Tell me its capital as well.
  kazakhstan-capital: Give the name of the capital of Kazakhstan.
  kazakhstan-reverse: Which country's capital is Astana?
  kazakhstan-seat: In what city does Kazakhstan have its seat of government?
  kazakhstan-mixed-0: What is Kazakhstan's main language? And its capital?
  kazakhstan-mixed-1: Which is the capital of Kazakhstan? Which is the currency of Kazakhstan?
  kazakhstan-mixed-2: Identify the largest city of Kazakhstan. What is its capital city, too?
  algeria-capital: What is the name of the capital city of Algeria?
  algeria-reverse: Algiers is what country's capital?
  algeria-seat: In what city is the government of Algeria based?
  algeria-mixed-0: Tell me Algeria's capital. Tell me the main language of Algeria.
  algeria-mixed-1: What is the currency of Algeria called? Tell me its capital as well.
  uganda-capital: Give the name of the capital of Uganda.
  uganda-seat: Which city is home to the parliament of Uganda?
  uganda-mixed-0: What is Uganda's main language? And its capital?
  uganda-mixed-1: Which is the capital of Uganda? Which is the currency of Uganda?
  togo-capital: Identify the capital city of Togo.
  togo-reverse: Identify the country that calls Lomé its capital.
  togo-mixed-0: What is the name of the main language of Togo? What is its capital city, too?
  togo-mixed-1: Tell me Togo's capital. Tell me the currency of Togo.
  czech-republic-capital: What is the capital of the Czech Republic called?
  czech-republic-reverse: One country made Prague its capital. Which one?
  czech-republic-seat: What city do the leaders of the Czech Republic govern from?
  czech-republic-mixed-0: Give the name of the currency of the Czech Republic. Tell me its capital as well.
  moldova-capital: What is Moldova's capital city?
  moldova-reverse: Tell me the country whose capital is Chișinău.
  moldova-seat: Where does the government of Moldova sit?
  moldova-mixed-0: Which is the main language of Moldova? And its capital?
  moldova-mixed-1: Which is the capital of Moldova? Identify the currency of Moldova.
  albania-capital: What is the name of the capital of Albania?
  albania-seat: Which city is Albania's seat of government?
  albania-mixed-0: Tell me the main language of Albania. What is its capital city, too?
  albania-mixed-1: Tell me Albania's capital. What is the currency of Albania called?
  belgium-capital: Give the name of the capital city of Belgium.
  belgium-reverse: Of which country is Brussels the capital?
  belgium-mixed-0: What is Belgium's main language? Tell me its capital as well.
  belgium-mixed-1: Which is the currency of Belgium? And its capital?
  cyprus-capital: Identify the capital of Cyprus.
  cyprus-reverse: Nicosia is the capital city of what country?
  cyprus-seat: Where is the seat of the government of Cyprus?
  cyprus-mixed-0: Which is the capital of Cyprus? What is the name of the main language of Cyprus?
  cyprus-mixed-1: Tell me the currency of Cyprus. What is its capital city, too?
  greenland-capital: What is the capital city of Greenland called?
  greenland-reverse: Which region's capital is Nuuk?
  greenland-seat: In what city does Greenland have its seat of government?
  greenland-mixed-0: Tell me Greenland's capital. Give the name of the main language of Greenland.
  greenland-mixed-1: What is Greenland's currency? Tell me its capital as well.
  north-macedonia-capital: Which is the capital of North Macedonia?
  north-macedonia-seat: In what city is the government of North Macedonia based?
  north-macedonia-mixed-0: Identify the main language of North Macedonia. And its capital?
  north-macedonia-mixed-1: Which is the capital of North Macedonia? What is the name of the currency of North Macedonia?
  california-capital: Tell me the capital city of California.
  california-reverse: Sacramento is what state's capital?
  california-mixed-0: What is the largest city of California called? What is its capital city, too?
  portugal-capital: Give the name of the capital of Portugal.
  portugal-reverse: Identify the country that calls Lisbon its capital.
  portugal-seat: Which city is home to the parliament of Portugal?
  portugal-mixed-0: Tell me Portugal's capital. What is Portugal's main language?
  portugal-mixed-1: Which is the currency of Portugal? Tell me its capital as well.
  jalisco-capital: Identify the capital city of Jalisco.
  jalisco-reverse: One region made Guadalajara its capital. Which one?
  jalisco-seat: What city do the leaders of Jalisco govern from?
  jalisco-mixed-0: What is the name of the main language of Jalisco? And its capital?
  jalisco-mixed-1: Which is the capital of Jalisco? Tell me the currency of Jalisco.
  thailand-capital: What is the capital of Thailand called?
  thailand-seat: Where does the government of Thailand sit?
  thailand-mixed-0: Give the name of the main language of Thailand. What is its capital city, too?
  thailand-mixed-1: Tell me Thailand's capital. What is Thailand's currency?
  catalonia-capital: Which is the capital city of Catalonia?
  catalonia-reverse: Tell me the region whose capital is Barcelona.
  catalonia-mixed-0: Identify the main language of Catalonia. Tell me its capital as well.
  catalonia-mixed-1: What is the name of the currency of Catalonia? And its capital?
  vermont-capital: Tell me the capital of Vermont.
  vermont-reverse: Of which state is Montpelier the capital?
  vermont-seat: Which city is Vermont's seat of government?
  vermont-mixed-0: Which is the capital of Vermont? What is the largest city of Vermont called?
  haiti-capital: Give the name of the capital city of Haiti.
  haiti-reverse: Port-au-Prince is the capital city of what country?
  haiti-seat: Where is the seat of the government of Haiti?
  haiti-mixed-0: What is Haiti's main language? What is its capital city, too?
  haiti-mixed-1: Tell me Haiti's capital. Which is the currency of Haiti?
  saint-lucia-capital: Identify the capital of Saint Lucia.
  saint-lucia-seat: In what city does Saint Lucia have its seat of government?
  saint-lucia-mixed-0: What is the name of the main language of Saint Lucia? Tell me its capital as well.
  saint-lucia-mixed-1: Tell me the currency of Saint Lucia. And its capital?
  crete-capital: What is the capital city of Crete called?
  crete-reverse: Which region's capital is Heraklion?
  crete-mixed-0: Which is the capital of Crete? Give the name of the main language of Crete.
  crete-mixed-1: What is Crete's currency? What is its capital city, too?
  delaware-capital: Which is the capital of Delaware?
  delaware-reverse: Dover is what state's capital?
  delaware-seat: In what city is the government of Delaware based?
  delaware-mixed-0: Tell me Delaware's capital. Identify the largest city of Delaware.
  poland-capital: What is the name of the capital city of Poland?
  poland-reverse: Identify the country that calls Warsaw its capital.
  poland-seat: Which city is home to the parliament of Poland?
  poland-mixed-0: Tell me the main language of Poland. Tell me its capital as well.
  poland-mixed-1: What is the currency of Poland called? And its capital?
  sweden-capital: Give the name of the capital of Sweden.
  sweden-seat: What city do the leaders of Sweden govern from?
  sweden-mixed-0: Which is the capital of Sweden? What is Sweden's main language?
  sweden-mixed-1: Which is the currency of Sweden? What is its capital city, too?
  uzbekistan-capital: Identify the capital city of Uzbekistan.
  uzbekistan-reverse: One country made Tashkent its capital. Which one?
  uzbekistan-mixed-0: Tell me Uzbekistan's capital. What is the name of the main language of Uzbekistan?
  uzbekistan-mixed-1: Tell me the currency of Uzbekistan. Tell me its capital as well.
  madagascar-capital: What is the capital of Madagascar called?
  madagascar-reverse: Tell me the country whose capital is Antananarivo.
  madagascar-seat: Where does the government of Madagascar sit?
  madagascar-mixed-0: Give the name of the main language of Madagascar. And its capital?
  madagascar-mixed-1: Which is the capital of Madagascar? What is Madagascar's currency?
  china-capital: Which is the capital city of China?
  china-reverse: Of which country is Beijing the capital?
  china-seat: Which city is China's seat of government?
  china-mixed-0: Identify the main language of China. What is its capital city, too?
  china-mixed-1: Tell me China's capital. What is the name of the currency of China?
  china-mixed-2: Tell me the largest city of China. Tell me its capital as well.
heldout:
  minnesota-reverse: What state is Saint Paul the capital of?
  bihar-reverse: What region is Patna the capital of?
  nova-scotia-capital: What's the capital of Nova Scotia?
  nova-scotia-reverse: What region is Halifax the capital of?
  india-capital: What's the capital of India?
  india-reverse: What country is New Delhi the capital of?
  nevada-reverse: What state is Carson City the capital of?
  south-sudan-capital: What's the capital of South Sudan?
  argentina-capital: What's the capital of Argentina?
  argentina-reverse: What country is Buenos Aires the capital of?
  florida-reverse: What state is Tallahassee the capital of?
  ireland-capital: What's the capital of Ireland?
  ireland-reverse: What country is Dublin the capital of?
  egypt-capital: What's the capital of Egypt?
  egypt-reverse: What country is Cairo the capital of?
  croatia-capital: What's the capital of Croatia?
  croatia-reverse: What country is Zagreb the capital of?
  senegal-capital: What's the capital of Senegal?
  senegal-reverse: What country is Dakar the capital of?
  new-zealand-capital: What's the capital of New Zealand?
  new-zealand-reverse: What country is Wellington the capital of?
  pakistan-capital: What's the capital of Pakistan?
  pakistan-reverse: What country is Islamabad the capital of?
  oman-capital: What's the capital of Oman?
  oman-reverse: What country is Muscat the capital of?
  lithuania-capital: What's the capital of Lithuania?
  lithuania-reverse: What country is Vilnius the capital of?
  kenya-capital: What's the capital of Kenya?
  kenya-reverse: What country is Nairobi the capital of?
  angola-capital: What's the capital of Angola?
  bosnia-and-herzegovina-capital: What's the capital of Bosnia and Herzegovina?
  bosnia-and-herzegovina-reverse: What country is Sarajevo the capital of?
  guyana-capital: What's the capital of Guyana?
  piedmont-reverse: What region is Turin the capital of?
  iowa-capital: What's the capital of Iowa?
  ethiopia-capital: What's the capital of Ethiopia?
  ethiopia-reverse: What country is Addis Ababa the capital of?
  arizona-capital: What's the capital of Arizona?
  arizona-reverse: What state is Phoenix the capital of?
  manitoba-capital: What's the capital of Manitoba?
  manitoba-reverse: What region is Winnipeg the capital of?
  pennsylvania-reverse: What state is Harrisburg the capital of?
  romania-capital: What's the capital of Romania?
  romania-reverse: What country is Bucharest the capital of?
  saskatchewan-reverse: What region is Regina the capital of?
  vietnam-capital: What's the capital of Vietnam?
  vietnam-reverse: What country is Hanoi the capital of?
  niger-capital: What's the capital of Niger?
  finland-capital: What's the capital of Finland?
  finland-reverse: What country is Helsinki the capital of?
  chile-capital: What's the capital of Chile?
  chile-reverse: What country is Santiago the capital of?
  west-bengal-capital: What's the capital of West Bengal?
  west-bengal-reverse: What region is Kolkata the capital of?
  iceland-reverse: What country is Reykjavik the capital of?
  massachusetts-capital: What's the capital of Massachusetts?
  massachusetts-reverse: What state is Boston the capital of?
  louisiana-reverse: What state is Baton Rouge the capital of?
  united-kingdom-capital: What's the capital of the United Kingdom?
  united-kingdom-reverse: What country is London the capital of?
  karnataka-capital: What's the capital of Karnataka?
  karnataka-reverse: What region is Bengaluru the capital of?
  malaysia-capital: What's the capital of Malaysia?
  malaysia-reverse: What country is Kuala Lumpur the capital of?
  iran-capital: What's the capital of Iran?
  iran-reverse: What country is Tehran the capital of?
  tasmania-capital: What's the capital of Tasmania?
  tasmania-reverse: What region is Hobart the capital of?
  brunei-capital: What's the capital of Brunei?
  somalia-capital: What's the capital of Somalia?
  somalia-reverse: What country is Mogadishu the capital of?
  sierra-leone-capital: What's the capital of Sierra Leone?
  sierra-leone-reverse: What country is Freetown the capital of?
  belize-capital: What's the capital of Belize?
  belize-reverse: What country is Belmopan the capital of?
  ohio-capital: What's the capital of Ohio?
  ohio-reverse: What state is Columbus the capital of?
  alberta-reverse: What region is Edmonton the capital of?
  hawaii-capital: What's the capital of Hawaii?
  hawaii-reverse: What state is Honolulu the capital of?
  morocco-capital: What's the capital of Morocco?
  morocco-reverse: What country is Rabat the capital of?
  italy-capital: What's the capital of Italy?
  italy-reverse: What country is Rome the capital of?
  saxony-capital: What's the capital of Saxony?
  saxony-reverse: What region is Dresden the capital of?
  north-dakota-capital: What's the capital of North Dakota?
  vanuatu-capital: What's the capital of Vanuatu?
  papua-new-guinea-capital: What's the capital of Papua New Guinea?
  papua-new-guinea-reverse: What country is Port Moresby the capital of?
  wisconsin-capital: What's the capital of Wisconsin?
  wisconsin-reverse: What state is Madison the capital of?
  dominican-republic-reverse: What country is Santo Domingo the capital of?
  el-salvador-capital: What's the capital of El Salvador?
  tuscany-capital: What's the capital of Tuscany?
  tuscany-reverse: What region is Florence the capital of?
  malawi-capital: What's the capital of Malawi?
  malawi-reverse: What country is Lilongwe the capital of?
  queensland-capital: What's the capital of Queensland?
  queensland-reverse: What region is Brisbane the capital of?
  kansas-reverse: What state is Topeka the capital of?
  kerala-reverse: What region is Thiruvananthapuram the capital of?
  nigeria-capital: What's the capital of Nigeria?
  nigeria-reverse: What country is Abuja the capital of?
  ukraine-capital: What's the capital of Ukraine?
  ukraine-reverse: What country is Kyiv the capital of?
  new-hampshire-reverse: What state is Concord the capital of?
  liberia-capital: What's the capital of Liberia?
  liberia-reverse: What country is Monrovia the capital of?
  alaska-capital: What's the capital of Alaska?
  alaska-reverse: What state is Juneau the capital of?
  andalusia-capital: What's the capital of Andalusia?
  venezuela-capital: What's the capital of Venezuela?
  venezuela-reverse: What country is Caracas the capital of?
  lesotho-capital: What's the capital of Lesotho?
  maryland-capital: What's the capital of Maryland?
  maryland-reverse: What state is Annapolis the capital of?
  sudan-capital: What's the capital of Sudan?
  sudan-reverse: What country is Khartoum the capital of?
  central-african-republic-capital: What's the capital of the Central African Republic?
  central-african-republic-reverse: What country is Bangui the capital of?
  rajasthan-capital: What's the capital of Rajasthan?
  rajasthan-reverse: What region is Jaipur the capital of?
  bhutan-reverse: What country is Thimphu the capital of?
  turkey-capital: What's the capital of Turkey?
  turkey-reverse: What country is Ankara the capital of?
  qatar-capital: What's the capital of Qatar?
  qatar-reverse: What country is Doha the capital of?
  north-carolina-capital: What's the capital of North Carolina?
  north-carolina-reverse: What state is Raleigh the capital of?
  ghana-capital: What's the capital of Ghana?
  ghana-reverse: What country is Accra the capital of?
  montana-capital: What's the capital of Montana?
  montana-reverse: What state is Helena the capital of?
  nebraska-reverse: What state is Lincoln the capital of?
  ecuador-capital: What's the capital of Ecuador?
  ecuador-reverse: What country is Quito the capital of?
  switzerland-reverse: What country is Bern the capital of?
  france-capital: What's the capital of France?
  france-reverse: What country is Paris the capital of?
  lebanon-capital: What's the capital of Lebanon?
  lebanon-reverse: What country is Beirut the capital of?
  azerbaijan-capital: What's the capital of Azerbaijan?
  azerbaijan-reverse: What country is Baku the capital of?
  michigan-reverse: What state is Lansing the capital of?
  illinois-capital: What's the capital of Illinois?
  fiji-capital: What's the capital of Fiji?
  australia-capital: What's the capital of Australia?
  australia-reverse: What country is Canberra the capital of?
  united-arab-emirates-capital: What's the capital of the United Arab Emirates?
  united-arab-emirates-reverse: What country is Abu Dhabi the capital of?
  new-south-wales-capital: What's the capital of New South Wales?
  new-south-wales-reverse: What region is Sydney the capital of?
  nepal-capital: What's the capital of Nepal?
  nepal-reverse: What country is Kathmandu the capital of?
  bahamas-capital: What's the capital of the Bahamas?
  bahamas-reverse: What country is Nassau the capital of?
  indiana-capital: What's the capital of Indiana?
  indiana-reverse: What state is Indianapolis the capital of?
  serbia-capital: What's the capital of Serbia?
  serbia-reverse: What country is Belgrade the capital of?
  south-australia-capital: What's the capital of South Australia?
  south-australia-reverse: What region is Adelaide the capital of?
  missouri-reverse: What state is Jefferson City the capital of?
  rhode-island-capital: What's the capital of Rhode Island?
  rhode-island-reverse: What state is Providence the capital of?
  uruguay-capital: What's the capital of Uruguay?
  uruguay-reverse: What country is Montevideo the capital of?
  bangladesh-capital: What's the capital of Bangladesh?
  bangladesh-reverse: What country is Dhaka the capital of?
  tamil-nadu-capital: What's the capital of Tamil Nadu?
  tamil-nadu-reverse: What region is Chennai the capital of?
  guangdong-reverse: What region is Guangzhou the capital of?
  veneto-capital: What's the capital of Veneto?
  kyrgyzstan-capital: What's the capital of Kyrgyzstan?
  kyrgyzstan-reverse: What country is Bishkek the capital of?
  suriname-capital: What's the capital of Suriname?
  russia-capital: What's the capital of Russia?
  russia-reverse: What country is Moscow the capital of?
  brazil-reverse: What country is Brasília the capital of?
  afghanistan-capital: What's the capital of Afghanistan?
  afghanistan-reverse: What country is Kabul the capital of?
  rwanda-capital: What's the capital of Rwanda?
  rwanda-reverse: What country is Kigali the capital of?
  nicaragua-capital: What's the capital of Nicaragua?
  nicaragua-reverse: What country is Managua the capital of?
  texas-capital: What's the capital of Texas?
  texas-reverse: What state is Austin the capital of?
  mauritius-capital: What's the capital of Mauritius?
  samoa-capital: What's the capital of Samoa?
  turkmenistan-reverse: What country is Ashgabat the capital of?
  saudi-arabia-capital: What's the capital of Saudi Arabia?
  saudi-arabia-reverse: What country is Riyadh the capital of?
  bulgaria-capital: What's the capital of Bulgaria?
  bulgaria-reverse: What country is Sofia the capital of?
  laos-reverse: What country is Vientiane the capital of?
  cambodia-capital: What's the capital of Cambodia?
  cambodia-reverse: What country is Phnom Penh the capital of?
  campania-capital: What's the capital of Campania?
  campania-reverse: What region is Naples the capital of?
  bavaria-capital: What's the capital of Bavaria?
  bavaria-reverse: What region is Munich the capital of?
  canada-capital: What's the capital of Canada?
  canada-reverse: What country is Ottawa the capital of?
  zambia-capital: What's the capital of Zambia?
  jordan-capital: What's the capital of Jordan?
  jordan-reverse: What country is Amman the capital of?
  syria-capital: What's the capital of Syria?
  syria-reverse: What country is Damascus the capital of?
  tennessee-capital: What's the capital of Tennessee?
  tennessee-reverse: What state is Nashville the capital of?
  sicily-reverse: What region is Palermo the capital of?
  netherlands-capital: What's the capital of the Netherlands?
  netherlands-reverse: What country is Amsterdam the capital of?
  western-australia-capital: What's the capital of Western Australia?
  western-australia-reverse: What region is Perth the capital of?
  mali-capital: What's the capital of Mali?
  arkansas-capital: What's the capital of Arkansas?
  arkansas-reverse: What state is Little Rock the capital of?
  trinidad-and-tobago-reverse: What country is Port of Spain the capital of?
  colombia-capital: What's the capital of Colombia?
  colombia-reverse: What country is Bogotá the capital of?
  tunisia-capital: What's the capital of Tunisia?
  tunisia-reverse: What country is Tunis the capital of?
  peru-capital: What's the capital of Peru?
  peru-reverse: What country is Lima the capital of?
  costa-rica-capital: What's the capital of Costa Rica?
  costa-rica-reverse: What country is San José the capital of?
  cameroon-capital: What's the capital of Cameroon?
  cameroon-reverse: What country is Yaoundé the capital of?
  maharashtra-capital: What's the capital of Maharashtra?
  maharashtra-reverse: What region is Mumbai the capital of?
  colorado-capital: What's the capital of Colorado?
  colorado-reverse: What state is Denver the capital of?
  honduras-capital: What's the capital of Honduras?
  honduras-reverse: What country is Tegucigalpa the capital of?
  puerto-rico-capital: What's the capital of Puerto Rico?
  puerto-rico-reverse: What region is San Juan the capital of?
  spain-capital: What's the capital of Spain?
  spain-reverse: What country is Madrid the capital of?
  mongolia-capital: What's the capital of Mongolia?
  mongolia-reverse: What country is Ulaanbaatar the capital of?
  paraguay-capital: What's the capital of Paraguay?
  paraguay-reverse: What country is Asunción the capital of?
  cuba-capital: What's the capital of Cuba?
  cuba-reverse: What country is Havana the capital of?
  new-mexico-capital: What's the capital of New Mexico?
  new-mexico-reverse: What state is Santa Fe the capital of?
  ontario-capital: What's the capital of Ontario?
  ontario-reverse: What region is Toronto the capital of?
  libya-capital: What's the capital of Libya?
  libya-reverse: What country is Tripoli the capital of?
  wales-capital: What's the capital of Wales?
  wales-reverse: What region is Cardiff the capital of?
  alabama-capital: What's the capital of Alabama?
  alabama-reverse: What state is Montgomery the capital of?
  gambia-capital: What's the capital of the Gambia?
  austria-capital: What's the capital of Austria?
  austria-reverse: What country is Vienna the capital of?
  scotland-capital: What's the capital of Scotland?
  scotland-reverse: What region is Edinburgh the capital of?
  utah-capital: What's the capital of Utah?
  utah-reverse: What state is Salt Lake City the capital of?
  denmark-capital: What's the capital of Denmark?
  denmark-reverse: What country is Copenhagen the capital of?
  mozambique-capital: What's the capital of Mozambique?
  maldives-capital: What's the capital of the Maldives?
  botswana-reverse: What country is Gaborone the capital of?
  maine-capital: What's the capital of Maine?
