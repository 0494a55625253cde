# What a user wants, as phrases that fit "how to {goal}". Each natural answer states an amount, time or temperature.
# Held-out goals are about bakes that training never sees.
train:
  sourdough-amounts: work out how much flour and water a sourdough loaf needs
  sourdough-time: judge how long a sourdough loaf should bake
  white-bread-recipe: bake a plain white loaf from scratch
  white-bread-yeast: measure the yeast and salt for white bread
  banana-bread-recipe: make banana bread from scratch
  banana-bread-time: set the oven and the timer for banana bread
  pizza-amounts: measure the ingredients for pizza dough
  pizza-heat: pick the oven temperature for pizza
  choc-chip-recipe: bake a batch of chocolate chip cookies
  choc-chip-time: decide how many minutes chocolate chip cookies need
  brownie-amounts: work out how much cocoa and butter brownies need
  brownie-time: decide how long to bake fudgy brownies
  sponge-amounts: weigh out the ingredients for a sponge cake
  sponge-heat: pick the oven temperature for a sponge cake
  blueberry-muffin-recipe: make blueberry muffins from scratch
  blueberry-muffin-time: set the timer for blueberry muffins
  scone-amounts: measure the butter and milk for scones
  scone-heat: choose how hot the oven should be for scones
  apple-pie-recipe: bake an apple pie from scratch
  apple-pie-time: work out how long an apple pie should bake
  pancake-amounts: work out how much milk and flour pancakes need
  pancake-eggs: decide how many eggs go into pancake batter
  carrot-cake-recipe: make a carrot cake from scratch
  carrot-cake-oil: measure the oil and sugar for a carrot cake
  cheesecake-time: work out how long to bake and chill a cheesecake
  cheesecake-amounts: measure the cream cheese and sugar for a cheesecake
  cinnamon-roll-recipe: make cinnamon rolls from scratch
  cinnamon-roll-rise: decide how long cinnamon rolls should rise
  baguette-heat: pick the oven temperature for baguettes
  baguette-water: work out how much water baguette dough needs
  cupcake-recipe: bake a batch of vanilla cupcakes
  cupcake-time: decide how many minutes cupcakes need in the oven
  buttercream-amounts: measure the butter and sugar for buttercream
  ganache-amounts: work out how much cream and chocolate ganache needs
  meringue-sugar: work out how much sugar meringues need
  meringue-time: set the oven and the timer for meringues
  croissant-butter: weigh the butter and flour for croissants
  croissant-proof: decide how long croissants should proof
  pie-crust-amounts: measure the flour, fat and water for a pie crust
  pie-crust-blind: choose the time and temperature for blind baking a crust
  chocolate-cake-recipe: bake a chocolate cake from scratch
  chocolate-cake-heat: set the oven temperature for a chocolate cake
  dinner-roll-recipe: make soft dinner rolls
  dinner-roll-time: work out how long dinner rolls should bake
  oatmeal-cookie-amounts: measure the oats and flour for oatmeal cookies
  oatmeal-cookie-heat: pick the oven temperature for oatmeal cookies
  brioche-eggs: work out how many eggs and how much butter brioche needs
  brioche-knead: decide how many minutes to knead brioche
  pumpkin-pie-amounts: measure the spices and sugar for a pumpkin pie
  pumpkin-pie-time: set the oven and the timer for a pumpkin pie
  waffle-recipe: mix a batch of waffle batter
  rye-time: work out how long rye bread should bake
  rye-amounts: weigh the flour and water for rye bread
  fruit-cake-time: decide how many hours a fruit cake needs in the oven
  custard-amounts: work out how many yolks and how much milk a baked custard needs
  custard-heat: choose the oven temperature for a baked custard
  pita-heat: choose how hot the oven should be for pita
  granola-time: set the oven and the timer for granola
  sugar-cookie-recipe: make sugar cookies from scratch
  sugar-cookie-chill: decide how long to chill sugar cookie dough
  bread-pudding-recipe: make a bread pudding
  puff-pastry-heat: pick the oven temperature for puff pastry
  cracker-recipe: bake a tray of plain crackers
  doughnut-amounts: measure the yeast, milk and flour for doughnuts
heldout:
  focaccia: work out how much oil and water focaccia needs
  shortbread: decide how long shortbread should bake
  bagels: pick the oven temperature for bagels
  cornbread: make cornbread from scratch
  gingerbread: measure the ginger and molasses for gingerbread
  quiche: work out how long a quiche should bake
  macarons: choose the oven temperature for macarons
  lemon-tart: bake a lemon tart from scratch
  pound-cake: weigh the butter and sugar for a pound cake
  biscotti: set the timer for biscotti
  pretzels: choose how hot the oven should be for soft pretzels
  peach-cobbler: make a peach cobbler
  challah: work out how many eggs and how much flour challah needs
  ciabatta: decide how long ciabatta should rise
  souffle: pick the oven temperature for a cheese souffle
  soda-bread: bake soda bread from scratch
  eclairs: measure the water, butter and eggs for eclairs
  rhubarb-crumble: work out how long a rhubarb crumble should bake
  pavlova: set the oven temperature for a pavlova
  flapjacks: make a tray of oat flapjacks
  naan: measure the yogurt and flour for naan
  madeleines: decide how many minutes madeleines need
  popovers: choose how hot the oven should be for popovers
  snickerdoodles: bake a batch of snickerdoodles
  angel-food-cake: work out how many egg whites an angel food cake needs
  strudel: work out how long a cherry strudel should bake
  baklava: pick the oven temperature for baklava
  hot-cross-buns: make hot cross buns from scratch
  coconut-macaroons: measure the coconut and sugar for macaroons
  breadsticks: set the timer for breadsticks
  yorkshire-pudding: choose the oven temperature for Yorkshire puddings
  blondies: bake a pan of blondies
