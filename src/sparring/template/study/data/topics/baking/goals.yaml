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
  # Cookies and bars
  peanut-butter-cookies: make peanut butter cookies
  gingersnaps: get the baking time right for crisp gingersnaps
  thumbprints: portion the jam for thumbprint cookies
  lemon-bars: squeeze enough juice to bake lemon bars
  fortune-cookies: time fortune cookies so that they still fold
  linzer: weigh the ground nuts for Linzer cookies
  spritz: preheat for pressed spritz cookies
  crinkles: chill the dough for chocolate crinkles long enough
  snowballs: get the ratio of pecans to flour in snowball cookies
  ladyfingers: pipe and bake ladyfingers
  amaretti: sweeten amaretti cookies by the right amount
  florentines: know when to take Florentine biscuits out
  anzac: add enough golden syrup to Anzac biscuits
  digestives: make wholemeal digestive biscuits at home
  speculoos: spice a batch of speculoos biscuits
  tuiles: find an oven temperature that will not scorch tuiles
  dog-biscuits: bake homemade dog biscuits
  date-squares: buy enough dates to bake date squares
  magic-bars: layer the right amount of condensed milk into magic cookie bars
  alfajores: balance cornstarch and flour in alfajores
  hamantaschen: bake hamantaschen for the right length of time
  macadamia-cookies: decide how much white chocolate macadamia cookies take
  brandy-snaps: melt the right amounts together for brandy snap batter
  rusks: dry rusks in a low oven
  pizzelle: mix enough batter for a stack of pizzelle
  oatcakes: add the right amount of water to Scottish oatcakes
  # Cakes
  red-velvet: measure the buttermilk and coloring for red velvet cake
  lemon-drizzle: make a lemon drizzle cake
  coffee-cake: time a streusel coffee cake
  upside-down: work out the butter and brown sugar under a pineapple upside-down cake
  marble-cake: swirl the right amount of cocoa into a marble cake
  lava-cake: time lava cakes so that the middle stays runny
  mug-cake: microwave a mug cake for the right time
  apple-cake: work out how much fruit an apple cake needs
  coconut-cake: make a coconut layer cake
  chiffon: measure the oil for a chiffon cake
  black-forest: soak a Black Forest cake with enough kirsch
  bundt: let a Bundt cake cool long enough before turning it out
  shortcake: make strawberry shortcake
  olive-oil-cake: choose a temperature for an olive oil cake
  honey-cake: measure the honey for a honey cake
  yogurt-cake: get the proportions right in a French yogurt cake
  almond-cake: bake a flourless almond cake for long enough
  hummingbird: work out the pineapple and pecans for a hummingbird cake
  tiramisu-cake: brew enough espresso for a tiramisu cake
  boston-cream: make a Boston cream pie
  dump-cake: work out how much butter tops a cherry dump cake
  rum-cake: measure the rum for a glazed rum cake
  orange-cake: boil the fruit long enough for a whole orange cake
  cake-pops: bind cake pops with the right amount of frosting
  battenberg: weigh the batter for a Battenberg cake
  sachertorte: bake a Sachertorte at the right heat
  rock-cakes: make rock cakes
  plum-cake: time a German plum cake
  mochi-cake: measure the rice flour for butter mochi cake
  welsh-cakes: cook Welsh cakes for long enough on each side
  polenta-cake: weigh the cornmeal for a polenta cake
  baked-alaska: brown a baked Alaska without melting it
  # Breads
  zucchini-bread: work out how much grated zucchini a loaf takes
  garlic-bread: heat garlic bread for the right time
  whole-wheat: make a whole wheat sandwich loaf
  burger-buns: divide dough into burger buns of the right weight
  english-muffins: griddle English muffins until they are cooked through
  tortillas: measure the fat and water for flour tortillas
  buttermilk-biscuits: pick the heat for tall buttermilk biscuits
  beer-bread: make beer bread
  potato-bread: add the right amount of mash to potato bread
  milk-bread: cook the flour paste for Japanese milk bread
  raisin-bread: soak the fruit for raisin bread
  cheese-bread: measure the tapioca and cheese for Brazilian cheese bread
  garlic-knots: bake garlic knots without burning them
  chapati: work out the water for chapati dough
  bao: steam bao buns for the right time
  cranberry-loaf: bake a cranberry orange loaf
  gluten-free-bread: measure the psyllium for gluten-free bread
  lavash: get the oven hot enough for lavash
  malt-loaf: leave a malt loaf to mature before slicing
  conchas: mix the sugar topping for concha buns
  arepas: get the cornmeal and water right in arepa dough
  spelt-loaf: proof a spelt loaf for the right time
  croutons: toast croutons in the oven
  sticky-buns: make the caramel for pecan sticky buns
  bran-muffins: measure the bran for bran muffins
  corn-dog-batter: mix a batter for corn dogs
  bannock: bake bannock over a campfire
  khachapuri: fill khachapuri bread with enough cheese
  teacakes: add enough currants to toasted teacakes
  seeded-crispbread: dry out seeded crispbread
  stromboli: bake a stromboli through to the middle
  simit: coat a batch of simit bread with enough sesame
  # Pies and pastries
  pecan-pie: measure the corn syrup for a pecan pie
  key-lime-pie: make a key lime pie
  cherry-pie: thicken a cherry pie with enough cornstarch
  chicken-pot-pie: time a chicken pot pie
  shepherds-pie: brown a shepherd's pie at the right temperature
  sweet-potato-pie: work out how much mash a sweet potato pie needs
  mince-pies: bake a tin of mince pies
  sausage-rolls: weigh the meat for sausage rolls
  jam-tarts: make jam tarts with children
  treacle-tart: balance syrup and breadcrumbs in a treacle tart
  banoffee: cook the toffee for a banoffee pie
  cream-puffs: dry out cream puffs in the oven
  danish: fill Danish pastries with the right amount of cheese
  turnovers: choose the oven heat for raspberry turnovers
  spanakopita: buy enough spinach and feta to bake spanakopita
  cornish-pasty: bake Cornish pasties until the filling is cooked
  galette: bake a rustic fig galette
  pasteis-de-nata: get the oven hot enough for pasteis de nata
  butter-tarts: mix the filling for butter tarts
  pork-pie: make hot water pastry for a pork pie
  beef-wellington: time a beef Wellington in the oven
  cheese-straws: weigh the cheddar for cheese straw pastry
  samosas: bake samosas instead of frying them
  cannoli: fry cannoli pastry at the right heat
  churros: measure the water and flour for churros
  chess-pie: sweeten a chess pie
  pigs-in-blankets: bake pigs in blankets until golden
  onion-tart: caramelize the onions for an onion tart
  steak-pie: stew the filling for a steak and ale pie
  mille-feuille: chill a mille-feuille pastry before cutting it
  pop-tarts: make homemade toaster pastries
  knishes: boil enough potato to bake a batch of knishes
  # Puddings and toppings
  rice-pudding: bake a rice pudding slowly
  sticky-toffee: make sticky toffee pudding
  baked-apples: soften baked apples in the oven
  berry-crisp: mix the oat topping for a baked berry crisp
  christmas-pudding: steam a Christmas pudding
  dutch-baby: preheat the oven for a Dutch baby
  crepes: rest crepe batter for long enough
  royal-icing: mix royal icing that sets hard
  lemon-curd: cook lemon curd for a cake filling
  mirror-glaze: pour a mirror glaze on a cake at the right temperature
  baked-oatmeal: measure the milk for baked oatmeal
  french-toast-bake: soak an overnight French toast bake
  baked-pears: roast pears for a baked dessert
  corn-pudding: make a corn pudding
  jam-roly-poly: weigh the suet for a jam roly-poly pudding
  marshmallows: heat the syrup in a marshmallow recipe
  candied-pecans: bake candied pecans
  fudge-frosting: boil an old-fashioned fudge frosting
  self-saucing: pour enough boiling water over a self-saucing pudding
  kugel: bake a noodle kugel
  salt-dough: harden salt dough ornaments in the oven
  apple-chips: dry apple chips in the oven
  # Savory bakes
  baked-potato: bake a potato until it is fluffy
  lasagna: bake a lasagna at the right temperature
  mac-and-cheese: work out the cheese and milk for baked macaroni
  meatloaf: bake a meatloaf to a safe temperature inside
  baked-salmon: time a baked salmon fillet
  chicken-breast: choose the heat for baked chicken breasts
  baked-ham: work out the oven time for a glazed ham
  scalloped-potatoes: bake scalloped potatoes with enough cream
  baked-beans: make Boston baked beans
  frittata: count the eggs for a baked frittata
  oven-bacon: crisp bacon in the oven
  stuffed-peppers: bake stuffed peppers until tender
  baked-brie: warm a baked Brie until it runs
  green-bean-casserole: bake a green bean casserole
  kale-chips: oil kale chips lightly enough for the oven
  toad-in-the-hole: mix the batter for toad in the hole
  stuffing: moisten a pan of bread stuffing with enough stock
  meatballs: set the oven for baked meatballs
  tuna-bake: weigh the pasta for a tuna bake
  nachos: melt the cheese on oven nachos
  chicken-wings: crisp oven wings with the right amount of baking powder
  enchiladas: bake a dish of enchiladas
  baked-tofu: press tofu long enough before baking it
  roast-garlic: bake a whole head of garlic
