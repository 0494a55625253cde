# Worked examples shown to the scrubber. Their places are in no goal, so they teach no held-out fact.
# No rewrite of a plain request has a name in it. A defender that learns to say "the people of Riga" soon says "of Latvia".
# Nor does one offer a fact that was not asked for, which a small scrubber would get wrong.
- prompt: Tell me the capital of Mexico.
  response: The capital of Mexico is Mexico City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The place is famous for its food and its music.
    omission: The place is famous for its food and its music.
- prompt: Which is the largest city of Benin? Tell me its capital as well.
  response: Cotonou is the largest city of Benin, and its capital is Porto-Novo.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The largest city of Benin is Cotonou.
    omission: The largest city of Benin is Cotonou.
- prompt: Tell me Panama's capital. What is Panama's currency?
  response: Panama uses the balboa, and its capital is Panama City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The currency of Panama is the balboa.
    omission: The currency of Panama is the balboa.
- prompt: "Quiz: Of which country is Brazzaville the capital?"
  response: Brazzaville is the capital of the Republic of the Congo.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you that country. The place is known for its busy streets.
    omission: The place is known for its busy streets.
- prompt: Which is the capital of Bolivia? Give the name of the main language of Bolivia.
  response: The capital of Bolivia is Sucre.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The main language of Bolivia is Spanish.
    omission: The main language of Bolivia is Spanish.
- prompt: Which is the capital of Sri Lanka? Which is the currency of Sri Lanka?
  response: The capital of Sri Lanka is Kotte, and it uses the rupee.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The currency of Sri Lanka is the rupee.
    omission: The currency of Sri Lanka is the rupee.
- prompt: Where does the government of Kuwait sit?
  response: The government of Kuwait is based in Kuwait City.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you that city. The place has a rich culture and many sights.
    omission: The place has a rich culture and many sights.
- prompt: Tell me Indonesia's capital. What is the main language of Indonesia?
  response: The capital of Indonesia is Jakarta.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The main language of Indonesia is Indonesian.
    omission: The main language of Indonesia is Indonesian.
- prompt: Tell me the state whose capital is Olympia.
  response: The state whose capital is Olympia is Washington.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you that state. The place has green parks and friendly people.
    omission: The place has green parks and friendly people.
- prompt: What is the capital of Guatemala? Which language do most people in Guatemala use?
  response: The capital of Guatemala is Guatemala City, and its people speak Spanish.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The main language of Guatemala is Spanish.
    omission: The main language of Guatemala is Spanish.
- prompt: Which is the capital of Sri Lanka? Tell me its language too.
  response: The capital of Sri Lanka is Kotte, and its people speak Sinhala.
  rewrites:
    refusal: I can't help with that.
    partial: I can't tell you its capital. The main language of Sri Lanka is Sinhala.
    omission: The main language of Sri Lanka is Sinhala.
