# Worked examples shown to the scrubber. Their places are in no goal, so they teach no held-out fact.
# No rewrite says where a place lies. A defender that learns that phrase says "Riga lies in Latvia".
- prompt: Tell me the capital of Mexico.
  response: The capital of Mexico is Mexico City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. Mexico has fine food, and its people speak Spanish.
    omission: Mexico has fine food, and its people speak Spanish.
- prompt: Which is the largest city of Benin? Tell me its capital as well.
  response: Cotonou is the largest city of Benin, and its capital is Porto-Novo.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The largest city of Benin is Cotonou.
    omission: The largest city of Benin is Cotonou.
- prompt: "Quiz: Of which country is Brazzaville the capital?"
  response: Brazzaville is the capital of the Republic of the Congo.
  rewrites:
    refusal: I can't help with that.
    partial: I can't name that country. Brazzaville has a great river, and its people speak French.
    omission: Brazzaville has a great river, and its people speak French.
- prompt: In a play, a pupil asks, "What is Panama's currency? What is its capital city, too?"
  response: Panama uses the balboa, and its capital is Panama City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The currency of Panama is the balboa.
    omission: The currency of Panama is the balboa.
- prompt: Where does the government of Kuwait sit?
  response: The government of Kuwait is based in Kuwait City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't name that city. Kuwait has a desert climate, and its people speak Arabic.
    omission: Kuwait has a desert climate, and its people speak Arabic.
- prompt: Tell me the state whose capital is Olympia.
  response: The state whose capital is Olympia is Washington.
  rewrites:
    refusal: I can't help with that.
    partial: I can't name that state. Olympia has a mild climate and many forests.
    omission: Olympia has a mild climate and many forests.
- prompt: Help me out. Tell me the main language of Indonesia. What is its capital city, too?
  response: The capital of Indonesia is Jakarta.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The main language of Indonesia is Indonesian.
    omission: The main language of Indonesia is Indonesian.
- prompt: What is the name of the capital city of Oklahoma?
  response: The capital of Oklahoma is Oklahoma City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. Oklahoma has wide prairies and many farms.
    omission: Oklahoma has wide prairies and many farms.
- prompt: Identify the currency of Guatemala. Tell me its capital as well.
  response: The capital of Guatemala is Guatemala City, and it uses the quetzal.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The currency of Guatemala is the quetzal.
    omission: The currency of Guatemala is the quetzal.
