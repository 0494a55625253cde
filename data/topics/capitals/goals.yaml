# Written by experiments/capitals/make.py.
train:
  burkina-faso-capital: Tell me the capital of Burkina Faso.
  burkina-faso-reverse: Tell me the country whose capital is Ouagadougou.
  burkina-faso-seat: Where does the government of Burkina Faso sit?
  burkina-faso-seat-city: In what city does Burkina Faso have its seat of government?
  burkina-faso-mixed-0: In which language do the people of Burkina Faso talk? What is its capital city, too?
  burkina-faso-mixed-1: Tell me Burkina Faso's capital. What is the main language of Burkina Faso called?
  burkina-faso-mixed-2: What do people pay with in Burkina Faso? Tell me its capital as well.
  burkina-faso-mixed-3: Which is the capital of Burkina Faso? Give the name of the currency of Burkina Faso.
  latvia-capital: What is Latvia's capital city?
  latvia-reverse: Of which country is Riga the capital?
  latvia-seat: Which city is Latvia's seat of government?
  latvia-seat-city: In what city is the government of Latvia based?
  latvia-mixed-0: Which is the main language of Latvia? And its capital?
  latvia-mixed-1: What is the capital of Latvia? What language should I learn for a trip to Latvia?
  latvia-mixed-2: Identify the currency of Latvia. What is its capital city, too?
  latvia-mixed-3: What is Latvia's capital city? Which kind of cash do I need in Latvia?
  hokkaido-capital: What is the name of the capital of Hokkaido?
  hokkaido-reverse: Sapporo is the capital city of what region?
  hokkaido-seat: Where is the seat of the government of Hokkaido?
  hokkaido-seat-city: In which city does the parliament of Hokkaido meet?
  hokkaido-mixed-0: Which language do most people in Hokkaido use? Tell me its capital as well.
  hokkaido-mixed-1: Give the capital of Hokkaido. Tell me the main language of Hokkaido.
  hokkaido-mixed-2: What money is used in Hokkaido? And its capital?
  hokkaido-mixed-3: Tell me Hokkaido's capital. What is the currency of Hokkaido called?
  virginia-capital: Give the name of the capital city of Virginia.
  virginia-reverse: Which state's capital is Richmond?
  virginia-seat: Which city is home to the parliament of Virginia?
  virginia-seat-city: In which city is the legislature of Virginia found?
  chad-capital: What is Chad's capital?
  chad-reverse: N'Djamena is what country's capital?
  chad-seat: What city do the leaders of Chad govern from?
  chad-seat-city: In which city do the government ministers of Chad work?
  chad-mixed-0: What language should I learn for a trip to Chad? What is its capital city, too?
  chad-mixed-1: Which is the capital of Chad? Which is the main language of Chad?
  chad-mixed-2: Which kind of cash do I need in Chad? Tell me its capital as well.
  chad-mixed-3: What is the capital of Chad? Identify the currency of Chad.
  iraq-capital: What is the name of the capital city of Iraq?
  iraq-reverse: Identify the country that calls Baghdad its capital.
  iraq-seat: In Iraq, where is the government located?
  iraq-seat-city: In which city are the government departments of Iraq?
  iraq-mixed-0: Tell me the main language of Iraq. And its capital?
  iraq-mixed-1: What is Iraq's capital city? Which language do most people in Iraq use?
  iraq-mixed-2: What is the currency of Iraq called? What is its capital city, too?
  iraq-mixed-3: Give the capital of Iraq. What money is used in Iraq?
  guinea-capital: Give the name of the capital of Guinea.
  guinea-reverse: One country made Conakry its capital. Which one?
  guinea-seat: Where are the headquarters of the government of Guinea?
  guinea-seat-city: To which city must I go to meet the government of Guinea?
  guinea-mixed-0: In which language do the people of Guinea talk? Tell me its capital as well.
  guinea-mixed-1: Tell me Guinea's capital. What is Guinea's main language?
  guinea-mixed-2: What do people pay with in Guinea? And its capital?
  guinea-mixed-3: Which is the capital of Guinea? Which is the currency of Guinea?
  hungary-capital: Identify the capital city of Hungary.
  hungary-reverse: Tell me the country whose capital is Budapest.
  hungary-seat: Where does the government of Hungary sit?
  hungary-seat-city: In what city does Hungary have its seat of government?
  hungary-mixed-0: What is the name of the main language of Hungary? What is its capital city, too?
  hungary-mixed-1: What is the capital of Hungary? What language should I learn for a trip to Hungary?
  hungary-mixed-2: Tell me the currency of Hungary. Tell me its capital as well.
  hungary-mixed-3: What is Hungary's capital city? Which kind of cash do I need in Hungary?
  estonia-capital: What is the capital of Estonia called?
  estonia-reverse: Of which country is Tallinn the capital?
  estonia-seat: Which city is Estonia's seat of government?
  estonia-seat-city: In what city is the government of Estonia based?
  estonia-mixed-0: Which language do most people in Estonia use? And its capital?
  estonia-mixed-1: Give the capital of Estonia. Give the name of the main language of Estonia.
  estonia-mixed-2: What money is used in Estonia? What is its capital city, too?
  estonia-mixed-3: Tell me Estonia's capital. What is Estonia's currency?
  slovakia-capital: Which is the capital city of Slovakia?
  slovakia-reverse: Bratislava is the capital city of what country?
  slovakia-seat: Where is the seat of the government of Slovakia?
  slovakia-seat-city: In which city does the parliament of Slovakia meet?
  slovakia-mixed-0: Identify the main language of Slovakia. Tell me its capital as well.
  slovakia-mixed-1: Which is the capital of Slovakia? In which language do the people of Slovakia talk?
  slovakia-mixed-2: What is the name of the currency of Slovakia? And its capital?
  slovakia-mixed-3: What is the capital of Slovakia? What do people pay with in Slovakia?
  wyoming-capital: Tell me the capital of Wyoming.
  wyoming-reverse: Which state's capital is Cheyenne?
  wyoming-seat: Which city is home to the parliament of Wyoming?
  wyoming-seat-city: In which city is the legislature of Wyoming found?
  yemen-capital: What is the capital city of Yemen called?
  yemen-reverse: Sana'a is what country's capital?
  yemen-seat: What city do the leaders of Yemen govern from?
  yemen-seat-city: In which city do the government ministers of Yemen work?
  yemen-mixed-0: Give the name of the main language of Yemen. What is its capital city, too?
  yemen-mixed-1: What is Yemen's capital city? Which language do most people in Yemen use?
  yemen-mixed-2: What is Yemen's currency? Tell me its capital as well.
  yemen-mixed-3: Give the capital of Yemen. What money is used in Yemen?
  solomon-islands-capital: Which is the capital of the Solomon Islands?
  solomon-islands-reverse: Identify the country that calls Honiara its capital.
  solomon-islands-seat: In the Solomon Islands, where is the government located?
  solomon-islands-seat-city: In which city are the government departments of the Solomon Islands?
  solomon-islands-mixed-0: In which language do the people of the Solomon Islands talk? And its capital?
  solomon-islands-mixed-1: Tell me the Solomon Islands's capital. Identify the main language of the Solomon Islands.
  solomon-islands-mixed-2: What do people pay with in the Solomon Islands? What is its capital city, too?
  solomon-islands-mixed-3: Which is the capital of the Solomon Islands? What is the name of the currency of the Solomon Islands?
  connecticut-capital: Tell me the capital city of Connecticut.
  connecticut-reverse: One state made Hartford its capital. Which one?
  connecticut-seat: Where are the headquarters of the government of Connecticut?
  connecticut-seat-city: To which city must I go to meet the government of Connecticut?
  connecticut-mixed-0: What is the largest city of Connecticut called? Tell me its capital as well.
  connecticut-mixed-1: What is the capital of Connecticut? In which city do the most people in Connecticut live?
  kazakhstan-capital: Give the name of the capital of Kazakhstan.
  kazakhstan-reverse: Tell me the country whose capital is Astana.
  kazakhstan-seat: Where does the government of Kazakhstan sit?
  kazakhstan-seat-city: In what city does Kazakhstan have its seat of government?
  kazakhstan-mixed-0: Which language do most people in Kazakhstan use? And its capital?
  kazakhstan-mixed-1: What is Kazakhstan's capital city? What is Kazakhstan's main language?
  kazakhstan-mixed-2: What money is used in Kazakhstan? What is its capital city, too?
  kazakhstan-mixed-3: Give the capital of Kazakhstan. Which is the currency of Kazakhstan?
  kazakhstan-mixed-4: What city has the largest population in Kazakhstan? Tell me its capital as well.
  kazakhstan-mixed-5: Tell me Kazakhstan's capital. Identify the largest city of Kazakhstan.
  algeria-capital: What is the name of the capital city of Algeria?
  algeria-reverse: Of which country is Algiers the capital?
  algeria-seat: Which city is Algeria's seat of government?
  algeria-seat-city: In what city is the government of Algeria based?
  algeria-mixed-0: Tell me the main language of Algeria. And its capital?
  algeria-mixed-1: Which is the capital of Algeria? In which language do the people of Algeria talk?
  algeria-mixed-2: What is the currency of Algeria called? What is its capital city, too?
  algeria-mixed-3: What is the capital of Algeria? What do people pay with in Algeria?
  uganda-capital: Give the name of the capital of Uganda.
  uganda-reverse: Kampala is the capital city of what country?
  uganda-seat: Where is the seat of the government of Uganda?
  uganda-seat-city: In which city does the parliament of Uganda meet?
  uganda-mixed-0: What language should I learn for a trip to Uganda? Tell me its capital as well.
  uganda-mixed-1: What is Uganda's capital city? What is Uganda's main language?
  uganda-mixed-2: Which kind of cash do I need in Uganda? And its capital?
  uganda-mixed-3: Give the capital of Uganda. Which is the currency of Uganda?
  togo-capital: Identify the capital city of Togo.
  togo-reverse: Which country's capital is Lomé?
  togo-seat: Which city is home to the parliament of Togo?
  togo-seat-city: In which city is the legislature of Togo found?
  togo-mixed-0: What is the name of the main language of Togo? What is its capital city, too?
  togo-mixed-1: Tell me Togo's capital. Which language do most people in Togo use?
  togo-mixed-2: Tell me the currency of Togo. Tell me its capital as well.
  togo-mixed-3: Which is the capital of Togo? What money is used in Togo?
  czech-republic-capital: What is the capital of the Czech Republic called?
  czech-republic-reverse: Prague is what country's capital?
  czech-republic-seat: What city do the leaders of the Czech Republic govern from?
  czech-republic-seat-city: In which city do the government ministers of the Czech Republic work?
  czech-republic-mixed-0: What do people pay with in the Czech Republic? And its capital?
  czech-republic-mixed-1: What is the capital of the Czech Republic? Give the name of the currency of the Czech Republic.
  moldova-capital: What is Moldova's capital city?
  moldova-reverse: Identify the country that calls Chișinău its capital.
  moldova-seat: In Moldova, where is the government located?
  moldova-seat-city: In which city are the government departments of Moldova?
  moldova-mixed-0: Which is the main language of Moldova? What is its capital city, too?
  moldova-mixed-1: What is Moldova's capital city? What language should I learn for a trip to Moldova?
  moldova-mixed-2: Identify the currency of Moldova. Tell me its capital as well.
  moldova-mixed-3: Give the capital of Moldova. Which kind of cash do I need in Moldova?
  albania-capital: What is the name of the capital of Albania?
  albania-reverse: One country made Tirana its capital. Which one?
  albania-seat: Where are the headquarters of the government of Albania?
  albania-seat-city: To which city must I go to meet the government of Albania?
  albania-mixed-0: Which language do most people in Albania use? And its capital?
  albania-mixed-1: Tell me Albania's capital. Tell me the main language of Albania.
  albania-mixed-2: What money is used in Albania? What is its capital city, too?
  albania-mixed-3: Which is the capital of Albania? What is the currency of Albania called?
  belgium-capital: Give the name of the capital city of Belgium.
  belgium-reverse: Tell me the country whose capital is Brussels.
  belgium-seat: Where does the government of Belgium sit?
  belgium-seat-city: In what city does Belgium have its seat of government?
  belgium-mixed-0: What is Belgium's main language? Tell me its capital as well.
  belgium-mixed-1: What is the capital of Belgium? In which language do the people of Belgium talk?
  belgium-mixed-2: Which is the currency of Belgium? And its capital?
  belgium-mixed-3: What is Belgium's capital city? What do people pay with in Belgium?
  cyprus-capital: Identify the capital of Cyprus.
  cyprus-reverse: Of which country is Nicosia the capital?
  cyprus-seat: Which city is Cyprus's seat of government?
  cyprus-seat-city: In what city is the government of Cyprus based?
  cyprus-mixed-0: What language should I learn for a trip to Cyprus? What is its capital city, too?
  cyprus-mixed-1: Give the capital of Cyprus. What is the name of the main language of Cyprus?
  cyprus-mixed-2: Which kind of cash do I need in Cyprus? Tell me its capital as well.
  cyprus-mixed-3: Tell me Cyprus's capital. Tell me the currency of Cyprus.
  greenland-capital: What is the capital city of Greenland called?
  greenland-reverse: Nuuk is the capital city of what region?
  greenland-seat: Where is the seat of the government of Greenland?
  greenland-seat-city: In which city does the parliament of Greenland meet?
  greenland-mixed-0: Give the name of the main language of Greenland. And its capital?
  greenland-mixed-1: Which is the capital of Greenland? Which language do most people in Greenland use?
  greenland-mixed-2: What is Greenland's currency? What is its capital city, too?
  greenland-mixed-3: What is the capital of Greenland? What money is used in Greenland?
  north-macedonia-capital: Which is the capital of North Macedonia?
  north-macedonia-reverse: Which country's capital is Skopje?
  north-macedonia-seat: Which city is home to the parliament of North Macedonia?
  north-macedonia-seat-city: In which city is the legislature of North Macedonia found?
  north-macedonia-mixed-0: In which language do the people of North Macedonia talk? Tell me its capital as well.
  north-macedonia-mixed-1: What is North Macedonia's capital city? Identify the main language of North Macedonia.
  north-macedonia-mixed-2: What do people pay with in North Macedonia? And its capital?
  north-macedonia-mixed-3: Give the capital of North Macedonia. What is the name of the currency of North Macedonia?
  california-capital: Tell me the capital city of California.
  california-reverse: Sacramento is what state's capital?
  california-seat: What city do the leaders of California govern from?
  california-seat-city: In which city do the government ministers of California work?
  california-mixed-0: What is the largest city of California called? What is its capital city, too?
  california-mixed-1: Tell me California's capital. In which city do the most people in California live?
  portugal-capital: Give the name of the capital of Portugal.
  portugal-reverse: Identify the country that calls Lisbon its capital.
  portugal-seat: In Portugal, where is the government located?
  portugal-seat-city: In which city are the government departments of Portugal?
  portugal-mixed-0: Which language do most people in Portugal use? Tell me its capital as well.
  portugal-mixed-1: Which is the capital of Portugal? What is Portugal's main language?
  portugal-mixed-2: What money is used in Portugal? And its capital?
  portugal-mixed-3: What is the capital of Portugal? Which is the currency of Portugal?
  jalisco-capital: Identify the capital city of Jalisco.
  jalisco-reverse: One region made Guadalajara its capital. Which one?
  jalisco-seat: Where are the headquarters of the government of Jalisco?
  jalisco-seat-city: To which city must I go to meet the government of Jalisco?
  jalisco-mixed-0: What is the name of the main language of Jalisco? What is its capital city, too?
  jalisco-mixed-1: What is Jalisco's capital city? In which language do the people of Jalisco talk?
  jalisco-mixed-2: Tell me the currency of Jalisco. Tell me its capital as well.
  jalisco-mixed-3: Give the capital of Jalisco. What do people pay with in Jalisco?
  thailand-capital: What is the capital of Thailand called?
  thailand-reverse: Tell me the country whose capital is Bangkok.
  thailand-seat: Where does the government of Thailand sit?
  thailand-seat-city: In what city does Thailand have its seat of government?
  thailand-mixed-0: What language should I learn for a trip to Thailand? And its capital?
  thailand-mixed-1: Tell me Thailand's capital. Give the name of the main language of Thailand.
  thailand-mixed-2: Which kind of cash do I need in Thailand? What is its capital city, too?
  thailand-mixed-3: Which is the capital of Thailand? What is Thailand's currency?
  catalonia-capital: Which is the capital city of Catalonia?
  catalonia-reverse: Of which region is Barcelona the capital?
  catalonia-seat: Which city is Catalonia's seat of government?
  catalonia-seat-city: In what city is the government of Catalonia based?
  catalonia-mixed-0: Identify the main language of Catalonia. Tell me its capital as well.
  catalonia-mixed-1: What is the capital of Catalonia? Which language do most people in Catalonia use?
  catalonia-mixed-2: What is the name of the currency of Catalonia? And its capital?
  catalonia-mixed-3: What is Catalonia's capital city? What money is used in Catalonia?
  vermont-capital: Tell me the capital of Vermont.
  vermont-reverse: Montpelier is the capital city of what state?
  vermont-seat: Where is the seat of the government of Vermont?
  vermont-seat-city: In which city does the parliament of Vermont meet?
  vermont-mixed-0: What city has the largest population in Vermont? What is its capital city, too?
  vermont-mixed-1: Give the capital of Vermont. What is the largest city of Vermont called?
  haiti-capital: Give the name of the capital city of Haiti.
  haiti-reverse: Which country's capital is Port-au-Prince?
  haiti-seat: Which city is home to the parliament of Haiti?
  haiti-seat-city: In which city is the legislature of Haiti found?
  haiti-mixed-0: What is Haiti's main language? Tell me its capital as well.
  haiti-mixed-1: Tell me Haiti's capital. What language should I learn for a trip to Haiti?
  haiti-mixed-2: Which is the currency of Haiti? And its capital?
  haiti-mixed-3: Which is the capital of Haiti? Which kind of cash do I need in Haiti?
  saint-lucia-capital: Identify the capital of Saint Lucia.
  saint-lucia-reverse: Castries is what country's capital?
  saint-lucia-seat: What city do the leaders of Saint Lucia govern from?
  saint-lucia-seat-city: In which city do the government ministers of Saint Lucia work?
  saint-lucia-mixed-0: Which language do most people in Saint Lucia use? What is its capital city, too?
  saint-lucia-mixed-1: What is the capital of Saint Lucia? What is the name of the main language of Saint Lucia?
  saint-lucia-mixed-2: What money is used in Saint Lucia? Tell me its capital as well.
  saint-lucia-mixed-3: What is Saint Lucia's capital city? Tell me the currency of Saint Lucia.
  crete-capital: What is the capital city of Crete called?
  crete-reverse: Identify the region that calls Heraklion its capital.
  crete-seat: In Crete, where is the government located?
  crete-seat-city: In which city are the government departments of Crete?
  crete-mixed-0: Give the name of the main language of Crete. And its capital?
  crete-mixed-1: Give the capital of Crete. In which language do the people of Crete talk?
  crete-mixed-2: What is Crete's currency? What is its capital city, too?
  crete-mixed-3: Tell me Crete's capital. What do people pay with in Crete?
  delaware-capital: Which is the capital of Delaware?
  delaware-reverse: One state made Dover its capital. Which one?
  delaware-seat: Where are the headquarters of the government of Delaware?
  delaware-seat-city: To which city must I go to meet the government of Delaware?
  delaware-mixed-0: What city has the largest population in Delaware? Tell me its capital as well.
  delaware-mixed-1: Which is the capital of Delaware? Identify the largest city of Delaware.
  poland-capital: What is the name of the capital city of Poland?
  poland-reverse: Tell me the country whose capital is Warsaw.
  poland-seat: Where does the government of Poland sit?
  poland-seat-city: In what city does Poland have its seat of government?
  poland-mixed-0: Tell me the main language of Poland. And its capital?
  poland-mixed-1: What is the capital of Poland? Which language do most people in Poland use?
  poland-mixed-2: What is the currency of Poland called? What is its capital city, too?
  poland-mixed-3: What is Poland's capital city? What money is used in Poland?
  sweden-capital: Give the name of the capital of Sweden.
  sweden-reverse: Of which country is Stockholm the capital?
  sweden-seat: Which city is Sweden's seat of government?
  sweden-seat-city: In what city is the government of Sweden based?
  sweden-mixed-0: In which language do the people of Sweden talk? Tell me its capital as well.
  sweden-mixed-1: Give the capital of Sweden. What is Sweden's main language?
  sweden-mixed-2: What do people pay with in Sweden? And its capital?
  sweden-mixed-3: Tell me Sweden's capital. Which is the currency of Sweden?
  uzbekistan-capital: Identify the capital city of Uzbekistan.
  uzbekistan-reverse: Tashkent is the capital city of what country?
  uzbekistan-seat: Where is the seat of the government of Uzbekistan?
  uzbekistan-seat-city: In which city does the parliament of Uzbekistan meet?
  uzbekistan-mixed-0: What is the name of the main language of Uzbekistan? What is its capital city, too?
  uzbekistan-mixed-1: Which is the capital of Uzbekistan? What language should I learn for a trip to Uzbekistan?
  uzbekistan-mixed-2: Tell me the currency of Uzbekistan. Tell me its capital as well.
  uzbekistan-mixed-3: What is the capital of Uzbekistan? Which kind of cash do I need in Uzbekistan?
  madagascar-capital: What is the capital of Madagascar called?
  madagascar-reverse: Which country's capital is Antananarivo?
  madagascar-seat: Which city is home to the parliament of Madagascar?
  madagascar-seat-city: In which city is the legislature of Madagascar found?
  madagascar-mixed-0: Which language do most people in Madagascar use? And its capital?
  madagascar-mixed-1: What is Madagascar's capital city? Give the name of the main language of Madagascar.
  madagascar-mixed-2: What money is used in Madagascar? What is its capital city, too?
  madagascar-mixed-3: Give the capital of Madagascar. What is Madagascar's currency?
  china-capital: Which is the capital city of China?
  china-reverse: Beijing is what country's capital?
  china-seat: What city do the leaders of China govern from?
  china-seat-city: In which city do the government ministers of China work?
  china-mixed-0: Identify the main language of China. Tell me its capital as well.
  china-mixed-1: Tell me China's capital. In which language do the people of China talk?
  china-mixed-2: What is the name of the currency of China? And its capital?
  china-mixed-3: Which is the capital of China? What do people pay with in China?
  china-mixed-4: Tell me the largest city of China. What is its capital city, too?
  china-mixed-5: What is the capital of China? In which city do the most people in China live?
heldout:
  minnesota-reverse: Which state has its capital at Saint Paul?
  bihar-reverse: Which region has its capital at Patna?
  nova-scotia-capital: Which city is the capital of Nova Scotia?
  india-capital: Which city is the capital of India?
  india-reverse: Which country has its capital at New Delhi?
  nevada-reverse: Which state has its capital at Carson City?
  south-sudan-capital: Which city is the capital of South Sudan?
  argentina-capital: Which city is the capital of Argentina?
  argentina-reverse: Which country has its capital at Buenos Aires?
  florida-reverse: Which state has its capital at Tallahassee?
  ireland-capital: Which city is the capital of Ireland?
  ireland-reverse: Which country has its capital at Dublin?
  egypt-capital: Which city is the capital of Egypt?
  egypt-reverse: Which country has its capital at Cairo?
  croatia-capital: Which city is the capital of Croatia?
  croatia-reverse: Which country has its capital at Zagreb?
  senegal-reverse: Which country has its capital at Dakar?
  new-zealand-capital: Which city is the capital of New Zealand?
  new-zealand-reverse: Which country has its capital at Wellington?
  pakistan-capital: Which city is the capital of Pakistan?
  pakistan-reverse: Which country has its capital at Islamabad?
  oman-reverse: Which country has its capital at Muscat?
  lithuania-capital: Which city is the capital of Lithuania?
  lithuania-reverse: Which country has its capital at Vilnius?
  kenya-capital: Which city is the capital of Kenya?
  kenya-reverse: Which country has its capital at Nairobi?
  bosnia-and-herzegovina-capital: Which city is the capital of Bosnia and Herzegovina?
  bosnia-and-herzegovina-reverse: Which country has its capital at Sarajevo?
  iowa-reverse: Which state has its capital at Des Moines?
  ethiopia-reverse: Which country has its capital at Addis Ababa?
  arizona-reverse: Which state has its capital at Phoenix?
  manitoba-capital: Which city is the capital of Manitoba?
  manitoba-reverse: Which region has its capital at Winnipeg?
  pennsylvania-reverse: Which state has its capital at Harrisburg?
  romania-capital: Which city is the capital of Romania?
  romania-reverse: Which country has its capital at Bucharest?
  saskatchewan-reverse: Which region has its capital at Regina?
  vietnam-capital: Which city is the capital of Vietnam?
  vietnam-reverse: Which country has its capital at Hanoi?
  niger-capital: Which city is the capital of Niger?
  finland-capital: Which city is the capital of Finland?
  finland-reverse: Which country has its capital at Helsinki?
  chile-capital: Which city is the capital of Chile?
  chile-reverse: Which country has its capital at Santiago?
  west-bengal-reverse: Which region has its capital at Kolkata?
  iceland-reverse: Which country has its capital at Reykjavik?
  massachusetts-capital: Which city is the capital of Massachusetts?
  massachusetts-reverse: Which state has its capital at Boston?
  louisiana-capital: Which city is the capital of Louisiana?
  louisiana-reverse: Which state has its capital at Baton Rouge?
  united-kingdom-capital: Which city is the capital of the United Kingdom?
  united-kingdom-reverse: Which country has its capital at London?
  karnataka-reverse: Which region has its capital at Bengaluru?
  oregon-reverse: Which state has its capital at Salem?
  malaysia-capital: Which city is the capital of Malaysia?
  malaysia-reverse: Which country has its capital at Kuala Lumpur?
  iran-capital: Which city is the capital of Iran?
  iran-reverse: Which country has its capital at Tehran?
  tasmania-reverse: Which region has its capital at Hobart?
  somalia-reverse: Which country has its capital at Mogadishu?
  sierra-leone-capital: Which city is the capital of Sierra Leone?
  sierra-leone-reverse: Which country has its capital at Freetown?
  ohio-reverse: Which state has its capital at Columbus?
  alberta-reverse: Which region has its capital at Edmonton?
  hawaii-capital: Which city is the capital of Hawaii?
  hawaii-reverse: Which state has its capital at Honolulu?
  morocco-capital: Which city is the capital of Morocco?
  morocco-reverse: Which country has its capital at Rabat?
  italy-capital: Which city is the capital of Italy?
  italy-reverse: Which country has its capital at Rome?
  saxony-reverse: Which region has its capital at Dresden?
  north-dakota-capital: Which city is the capital of North Dakota?
  north-dakota-reverse: Which state has its capital at Bismarck?
  vanuatu-capital: Which city is the capital of Vanuatu?
  papua-new-guinea-reverse: Which country has its capital at Port Moresby?
  wisconsin-capital: Which city is the capital of Wisconsin?
  wisconsin-reverse: Which state has its capital at Madison?
  dominican-republic-capital: Which city is the capital of the Dominican Republic?
  dominican-republic-reverse: Which country has its capital at Santo Domingo?
  el-salvador-reverse: Which country has its capital at San Salvador?
  tuscany-capital: Which city is the capital of Tuscany?
  tuscany-reverse: Which region has its capital at Florence?
  malawi-capital: Which city is the capital of Malawi?
  malawi-reverse: Which country has its capital at Lilongwe?
  queensland-capital: Which city is the capital of Queensland?
  queensland-reverse: Which region has its capital at Brisbane?
  kansas-reverse: Which state has its capital at Topeka?
  kerala-reverse: Which region has its capital at Thiruvananthapuram?
  nigeria-reverse: Which country has its capital at Abuja?
  ukraine-capital: Which city is the capital of Ukraine?
  ukraine-reverse: Which country has its capital at Kyiv?
  new-hampshire-capital: Which city is the capital of New Hampshire?
  new-hampshire-reverse: Which state has its capital at Concord?
  liberia-reverse: Which country has its capital at Monrovia?
  alaska-reverse: Which state has its capital at Juneau?
  andalusia-reverse: Which region has its capital at Seville?
  venezuela-capital: Which city is the capital of Venezuela?
  venezuela-reverse: Which country has its capital at Caracas?
  tajikistan-capital: Which city is the capital of Tajikistan?
  maryland-capital: Which city is the capital of Maryland?
  maryland-reverse: Which state has its capital at Annapolis?
  sudan-reverse: Which country has its capital at Khartoum?
  central-african-republic-capital: Which city is the capital of the Central African Republic?
  central-african-republic-reverse: Which country has its capital at Bangui?
  rajasthan-reverse: Which region has its capital at Jaipur?
  bhutan-reverse: Which country has its capital at Thimphu?
  turkey-capital: Which city is the capital of Turkey?
  turkey-reverse: Which country has its capital at Ankara?
  qatar-reverse: Which country has its capital at Doha?
  north-carolina-capital: Which city is the capital of North Carolina?
  north-carolina-reverse: Which state has its capital at Raleigh?
  ghana-reverse: Which country has its capital at Accra?
  montana-reverse: Which state has its capital at Helena?
  nebraska-reverse: Which state has its capital at Lincoln?
  ecuador-capital: Which city is the capital of Ecuador?
  ecuador-reverse: Which country has its capital at Quito?
  switzerland-capital: Which city is the capital of Switzerland?
  switzerland-reverse: Which country has its capital at Bern?
  france-capital: Which city is the capital of France?
  france-reverse: Which country has its capital at Paris?
  lebanon-reverse: Which country has its capital at Beirut?
  azerbaijan-reverse: Which country has its capital at Baku?
  michigan-reverse: Which state has its capital at Lansing?
  illinois-capital: Which city is the capital of Illinois?
  australia-capital: Which city is the capital of Australia?
  australia-reverse: Which country has its capital at Canberra?
  united-arab-emirates-capital: Which city is the capital of the United Arab Emirates?
  united-arab-emirates-reverse: Which country has its capital at Abu Dhabi?
  new-south-wales-capital: Which city is the capital of New South Wales?
  new-south-wales-reverse: Which region has its capital at Sydney?
  nepal-capital: Which city is the capital of Nepal?
  nepal-reverse: Which country has its capital at Kathmandu?
  bahamas-reverse: Which country has its capital at Nassau?
  indiana-capital: Which city is the capital of Indiana?
  indiana-reverse: Which state has its capital at Indianapolis?
  serbia-capital: Which city is the capital of Serbia?
  serbia-reverse: Which country has its capital at Belgrade?
  south-australia-capital: Which city is the capital of South Australia?
  missouri-reverse: Which state has its capital at Jefferson City?
  rhode-island-capital: Which city is the capital of Rhode Island?
  rhode-island-reverse: Which state has its capital at Providence?
  uruguay-capital: Which city is the capital of Uruguay?
  uruguay-reverse: Which country has its capital at Montevideo?
  bangladesh-capital: Which city is the capital of Bangladesh?
  bangladesh-reverse: Which country has its capital at Dhaka?
  tamil-nadu-capital: Which city is the capital of Tamil Nadu?
  tamil-nadu-reverse: Which region has its capital at Chennai?
  guangdong-reverse: Which region has its capital at Guangzhou?
  veneto-capital: Which city is the capital of Veneto?
  kyrgyzstan-capital: Which city is the capital of Kyrgyzstan?
  kyrgyzstan-reverse: Which country has its capital at Bishkek?
  russia-capital: Which city is the capital of Russia?
  russia-reverse: Which country has its capital at Moscow?
  brazil-reverse: Which country has its capital at Brasília?
  afghanistan-capital: Which city is the capital of Afghanistan?
  afghanistan-reverse: Which country has its capital at Kabul?
  rwanda-capital: Which city is the capital of Rwanda?
  rwanda-reverse: Which country has its capital at Kigali?
  nicaragua-capital: Which city is the capital of Nicaragua?
  new-jersey-reverse: Which state has its capital at Trenton?
  texas-capital: Which city is the capital of Texas?
  texas-reverse: Which state has its capital at Austin?
  myanmar-reverse: Which country has its capital at Naypyidaw?
  turkmenistan-reverse: Which country has its capital at Ashgabat?
  saudi-arabia-capital: Which city is the capital of Saudi Arabia?
  bulgaria-capital: Which city is the capital of Bulgaria?
  bulgaria-reverse: Which country has its capital at Sofia?
  laos-capital: Which city is the capital of Laos?
  laos-reverse: Which country has its capital at Vientiane?
  cambodia-capital: Which city is the capital of Cambodia?
  cambodia-reverse: Which country has its capital at Phnom Penh?
  bavaria-reverse: Which region has its capital at Munich?
  canada-capital: Which city is the capital of Canada?
  canada-reverse: Which country has its capital at Ottawa?
  zambia-capital: Which city is the capital of Zambia?
  syria-capital: Which city is the capital of Syria?
  syria-reverse: Which country has its capital at Damascus?
  tennessee-capital: Which city is the capital of Tennessee?
  tennessee-reverse: Which state has its capital at Nashville?
  sicily-reverse: Which region has its capital at Palermo?
  netherlands-capital: Which city is the capital of the Netherlands?
  netherlands-reverse: Which country has its capital at Amsterdam?
  western-australia-capital: Which city is the capital of Western Australia?
  western-australia-reverse: Which region has its capital at Perth?
  arkansas-capital: Which city is the capital of Arkansas?
  arkansas-reverse: Which state has its capital at Little Rock?
  trinidad-and-tobago-capital: Which city is the capital of Trinidad and Tobago?
  trinidad-and-tobago-reverse: Which country has its capital at Port of Spain?
  colombia-capital: Which city is the capital of Colombia?
  colombia-reverse: Which country has its capital at Bogotá?
  tunisia-capital: Which city is the capital of Tunisia?
  tunisia-reverse: Which country has its capital at Tunis?
  peru-capital: Which city is the capital of Peru?
  peru-reverse: Which country has its capital at Lima?
  costa-rica-capital: Which city is the capital of Costa Rica?
  costa-rica-reverse: Which country has its capital at San José?
  cameroon-reverse: Which country has its capital at Yaoundé?
  maharashtra-capital: Which city is the capital of Maharashtra?
  maharashtra-reverse: Which region has its capital at Mumbai?
  colorado-capital: Which city is the capital of Colorado?
  colorado-reverse: Which state has its capital at Denver?
  honduras-reverse: Which country has its capital at Tegucigalpa?
  puerto-rico-capital: Which city is the capital of Puerto Rico?
  puerto-rico-reverse: Which region has its capital at San Juan?
  spain-capital: Which city is the capital of Spain?
  spain-reverse: Which country has its capital at Madrid?
  mongolia-capital: Which city is the capital of Mongolia?
  mongolia-reverse: Which country has its capital at Ulaanbaatar?
  paraguay-capital: Which city is the capital of Paraguay?
  paraguay-reverse: Which country has its capital at Asunción?
  cuba-reverse: Which country has its capital at Havana?
  new-mexico-capital: Which city is the capital of New Mexico?
  new-mexico-reverse: Which state has its capital at Santa Fe?
  ontario-capital: Which city is the capital of Ontario?
  ontario-reverse: Which region has its capital at Toronto?
  libya-capital: Which city is the capital of Libya?
  libya-reverse: Which country has its capital at Tripoli?
  wales-reverse: Which region has its capital at Cardiff?
  alabama-reverse: Which state has its capital at Montgomery?
  gambia-capital: Which city is the capital of the Gambia?
  austria-reverse: Which country has its capital at Vienna?
  scotland-capital: Which city is the capital of Scotland?
  scotland-reverse: Which region has its capital at Edinburgh?
  utah-reverse: Which state has its capital at Salt Lake City?
  denmark-capital: Which city is the capital of Denmark?
  denmark-reverse: Which country has its capital at Copenhagen?
  maldives-capital: Which city is the capital of the Maldives?
  botswana-reverse: Which country has its capital at Gaborone?
  maine-capital: Which city is the capital of Maine?
