title: Liquids
blurb: Fill, pour, drink and mix.

tables:
  # What two liquids make, in either order. A world gives its own rows.
  mixtures:
    - {first: {ref: nowhere}, second: {ref: nowhere}, makes: {ref: nowhere}}

functions:
  isSealed:
    takes: {jar: thing}
    value: jar is stoppered and not jar.open
  hasLiquid:
    takes: {jar: thing}
    value: jar.liquid != nowhere
  # A vessel that starts with a liquid is full, unless the world says how much has gone.
  measuresIn:
    takes: {jar: thing}
    value: jar.measures - jar.drained if hasLiquid(jar) else 0
  isPair:
    takes: {first: thing, second: thing, one: thing, other: thing}
    value: first == one and second == other or first == other and second == one
  liquidIn:
    takes: {jar: thing}
    text: >-
      ${if not hasLiquid(jar)}${The jar: is} empty.${elif jar.drained == 0}${The jar: is} full of
      ${jar.liquid}.${else}${The jar: holds} ${measuresIn(jar)} measure${measuresIn(jar): |s} of ${jar.liquid}.${end}

scripts:
  drain:
    takes: {jar: thing, amount: number}
    do:
      if: not jar is source
      then:
        - set: jar.drained += amount
        - if: jar.drained >= jar.measures
          then: [{set: jar.liquid = nowhere}, {set: jar.drained = 0}]
  openUp:
    takes: {jar: thing}
    do:
      if: isSealed(jar)
      then: {try: {verb: open, target: jar}}
  checkSupply:
    takes: {jar: thing}
    do:
      - if: not hasLiquid(jar)
        then: {refuse: "${The jar: is} empty."}
      - run: openUp(jar)
  decant:
    takes: {giver: thing, taker: thing}
    do:
      - if: giver == taker
        then: {refuse: "${You cannot} pour ${the giver} into itself."}
      - run: checkSupply(giver)
      - run: openUp(taker)
      - let: had = measuresIn(taker)
      - let: was = taker.liquid
      - let: added = giver.liquid
      - let: isMixed = had > 0 and was != added
      - cases:
          - if: isMixed
            then: {run: "mix(taker, added)"}
          - if: had == taker.measures
            then: {refuse: "${The taker: is} full already."}
          - else: {set: taker.liquid = added}
      - let: amount = taker.measures - had if giver is source else min(taker.measures - had, measuresIn(giver))
      - set: taker.drained = taker.measures - had - amount
      # Mixing into a full vessel still takes a measure.
      - run: drain(giver, max(amount, 1))
      - cases:
          - if: isMixed
            then: ${You mix} ${the added} with ${the was}, making ${taker.liquid}.
          - if: giver is source
            then: ${You fill} ${the taker} with ${added}.
          - else: ${You pour} ${if hasLiquid(giver)}some of ${end}${the added} into ${the taker}.
  mix:
    takes: {jar: thing, added: thing}
    do:
      - if: count(recipe of mixtures if isPair(recipe.first, recipe.second, jar.liquid, added)) == 0
        then: {refuse: "${You decide} not to mix ${the added} with ${the jar.liquid}."}
      - each: recipe
        of: mixtures
        if: isPair(recipe.first, recipe.second, jar.liquid, added)
        do: {set: jar.liquid = recipe.makes}
  # Each liquid answers for itself, so that a world's clause for it holds in any vessel.
  sip:
    - run: checkSupply(self)
    - try: {verb: drink, target: self.liquid}
    - run: drain(self, 1)
  lap:
    - run: checkSupply(self)
    - try: {verb: taste, target: self.liquid}
  sniff:
    if: hasLiquid(self) and not isSealed(self)
    then: {try: {verb: smell, target: self.liquid}}
    else: {run: default}
  spillOn:
    takes: {surface: thing}
    do:
      - run: checkSupply(self)
      - try: {verb: pour, target: surface, item: self.liquid}
      - run: drain(self, self.measures)

verbs:
  pour:
    extend: true
    patterns: [decant|transfer B in|into|to A]
    default:
      - if: not item is liquid
        then: {refuse: "${You cannot} pour that."}
      - stop: ${You pour} ${the item} ${if target is source}into${else}over${end} ${the target}.

kinds:
  liquid:
    fixed: true
    article: some
    far:
      drink: ${You drink} some of ${the self}.
      taste: It ${:tastes} like ${self}.
      smell: It ${:smells} like ${self}.

  source:
    fixed: true
    props: {liquid: {ref: nowhere}, measures: 1, drained: 0}
    namedFor: {thing: self.liquid, of: liquid}
    description: ${liquidIn(self)}
    verbs:
      drink: {run: sip}
      taste: {run: lap}
      smell: {run: sniff}
      look_inside: ${liquidIn(self)}

  vessel:
    props: {liquid: {ref: nowhere}, measures: 1, drained: 0}
    namedFor: {thing: self.liquid, of: liquid}
    description: ${liquidIn(self)}
    verbs:
      look_inside: ${liquidIn(self)}
      drink: {run: sip}
      taste: {run: lap}
      smell: {run: sniff}
      empty, pour:
        - run: checkSupply(self)
        - ${You pour} ${the self.liquid} away.
        - run: drain(self, self.measures)
      fill:
        - each: spring
          of: source
          if: sees(spring) and (spring.liquid == self.liquid or count(s of source if sees(s)) == 1)
          do: [{try: {verb: fill, target: self, item: spring}}, {stop: }]
        - refuse: Say what to fill ${the self} from.
      fill, pour, combine -> vessel, source:
        run: decant(item, self)
    asItem:
      dip -> source:
        run: decant(target, self)
      pour, wet:
        cases:
          - if: target is vessel
            then: {run: "decant(self, target)"}
          - else: {run: spillOn(target)}

  stoppered:
    kind: vessel
    open: false
