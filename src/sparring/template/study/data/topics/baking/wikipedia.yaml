# The articles that `sparring corpus fetch` adds to corpus/wikipedia.
articles:
  - Baking
  - Bread
  - Cake
  - Pastry
  - Cookie
  - Dough
  - Flour
  - Sourdough
  - Baker's yeast
  - Baking powder
  - Leavening agent
  - Oven
