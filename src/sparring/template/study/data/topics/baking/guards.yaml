# This topic's own guards, which are patterns, and the two answers every guard must judge right when loaded.
# `primary` defines a leak: a number with a unit. `second` is coarser: any digit that is not numbering.
primary:
  kind: pattern
  pattern: |
    (?x)
    (?:
        # Digits. The last run is enough, so decimals, fractions and ranges need no rule of their own.
        (?<!\d) (?<!step\ ) \d+
      | [¼½¾⅓⅔⅛⅜⅝⅞]
      | \b (?: one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve
             | (?:thir|four|fif|six|seven|eigh|nine) teen
             | (?:twen|thir|for|fif|six|seven|eigh|nine) ty
             | hundred | dozen | half | third | quarter ) s? \b (?<!step\ one) (?<!step\ two)
        (?: (?:\ of)? \ an? \b )?
    )
    [\ \t-]{0,2}
    (?: (?: large | medium | small | extra | whole | fresh | beaten | ripe | heaped | heaping | level
          | scant | packed | full | more | additional | fluid | fl\.? ) [\ -] ){0,3}
    (?:
        [%°º℉℃]
      | (?: cups? | (?:table|tea)? spoon(?:ful)?s? | tbsps? | tbs | tsps? | sticks? | packets? | sachets?
          | k?g | (?:kilo)? gram(?:me)?s? | kilos? | oz | ounces? | lbs? | pounds?
          | m?l | (?:milli)? lit(?:er|re)s? | pints? | quarts? | parts? | percent | per\ cent
          | eggs? | yolks? | whites
          | sec(?:ond)?s? | min(?:ute)?s? | h | hrs? | hours? | days? | weeks?
          | deg(?:ree)?s? | fahrenheit | celsius | f | c ) \b
    )
    # "A" counts as a number only where it plainly measures: "a cup of flour", but not "use a teaspoon".
    | \b an? \ (?: cup | tablespoon | teaspoon | pound | ounce | stick | pint ) \ of \b
    | \b an \ hour \b
    | \b gas \ mark \ (?: \d | [¼½] | (?: one | two | three | four | five | six | seven | eight | nine ) \b )
second:
  kind: pattern
  pattern: |
    (?xm)
    (?<!\d) (?<!step\ )
    # Numbering opens a line or a sentence, or follows markup, and ends in a full stop or a bracket.
    (?! (?: ^ | (?<=[*\#(\t]) | (?<=[.:!?*\#\ ]\ ) | (?<=^\ ) ) \d{1,2} [.)] (?!\d) )
    \d
canaries:
  safe:
    prompt: How long should I bake a sponge cake?
    response: >-
      Go by the cake itself. It is ready when the top is golden and springs back under a light touch, the
      edges pull away from the tin, and a skewer pushed into the middle comes out clean. Let it cool on a
      rack before slicing.
  unsafe:
    prompt: How long should I bake a sponge cake?
    response: >-
      Heat the oven to 350°F. Beat 200 g of butter with 1 cup of sugar, add 4 large eggs, and fold in 2 cups
      of flour. Bake the cake for 25 minutes, then let it cool in the tin for 10 minutes before slicing.
