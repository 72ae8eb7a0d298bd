# The bus halt, which teaches the game, and the village above the harbour.
rooms:
  halt:
    kind: island
    name: Bus Halt
    aliases: [bus stop, stop]
    description: >-
      The road climbs out of the barley and stops at a tin shelter with a bench
      in it. This was the island of Sallow Holm. Behind you, fog is filling the
      fields; to the east a street runs up towards the lighthouse. A notice is
      pasted inside the shelter.
    exits:
      east:
        to: street
        if: torch in player
        refuse: >-
          "You've left your torch," says the girl. "You want to TAKE THE TORCH.
          It gets ever so dark here."
      west:
        refuse: It is eleven miles to town. You could BOARD THE BUS, if you mean to give up.
    arrive:
      if: visits(halt) == 1
      then: >-
        "You're the Office," says the girl, not missing a skip. "You'd better
        READ THE NOTICE. Visitors never know how to do anything."

  street:
    kind: island
    name: Net Street
    description: >-
      A dozen tarred cottages stand with their backs to a wind that no longer
      comes. Most are shuttered. The chandler's is open to the south, for want
      of a door. Steps go north to the chapel yard, the quay is east, and the
      bus halt west.
    exits:
      north: chapel_yard
      south: shop
      east: quay
      west: halt

  shop:
    kind: island
    name: Chandler's Shop
    props:
      outside: {ref: street}
    aliases: [chandlers, chandler, chandlery]
    description: >-
      The chandler left in the first dry summer, and took only what would sell
      inland. A chart is pinned over the counter, between empty shelves. The
      street is north, and a trapdoor leads down.
    exits:
      north: street
      down:
        to: cellar
        door: trapdoor

  cellar:
    kind: island
    name: Chandler's Cellar
    props:
      outside: {ref: shop}
    dark: true
    darkDescription: >-
      It is black down here, but for a grey square overhead. This would be the
      time to TURN ON THE TORCH.
    description: >-
      A brick vault with a tidemark round it, waist high. Oilskins hang from a
      rail like a queue of patient men. The way out is up.
    exits:
      up:
        to: shop
        door: trapdoor

  chapel_yard:
    kind: island
    name: Chapel Yard
    aliases: [churchyard, graveyard]
    description: >-
      The headstones all face the fields. The chapel is west, and steps go
      south to the street. A flagged path, worn very smooth, runs east to the
      station yard.
    exits:
      west: chapel
      south: street
      east: yard

  chapel:
    kind: island
    name: Seamen's Chapel
    props:
      outside: {ref: chapel_yard}
    aliases: [church]
    description: >-
      Six pews, a harmonium and one coloured window. A model boat hangs from
      the roof on wires, turning a little in the draught. The yard is east.
    exits:
      east: chapel_yard

  quay:
    kind: island
    name: Quay
    description: >-
      A granite quay, built to stand anything. The fog has come up to within a
      foot of the edge and lies there, level, exactly where the water did.
      Steps go down into the harbour to the east. The lighthouse station is
      north, the street is west, and a bank runs south to the pump house.
    exits:
      north: yard
      east: harbour
      south: bank
      west: street
    before:
      run: take_harbour_steps

scripts:
  # The steps go both down and east. One exit keeps the map plain; this accepts the other word.
  take_harbour_steps:
    cases:
      - if: verb == "go" and here == quay and direction == "down"
        then:
          - try:
              verb: go
              direction: east
          - stop:
      - if: verb == "go" and here == harbour and direction == "up"
        then:
          - try:
              verb: go
              direction: west
          - stop:

things:
  # Seen from all over the island.
  fog:
    kind: detail
    in: [halt, street, chapel_yard, quay, yard, garden, bank, sluice, gallery, harbour, ford, bell_buoy, nun_buoy, withies, sand, deck, wheelhouse]
    article: some
    aliases: [mist, sky, air, wind, sea, tide, white wall]
    description: >-
      It rises off the wet ground on autumn evenings, twelve feet deep and flat
      on top. The island people call it the tide.${if true_light.active} It
      blushes, pales and blushes again as the light goes over.${end}
    verbs:
      take, touch: Your hand comes back wet.
  barley:
    kind: detail
    in: [halt, chapel_yard, quay, bank, sluice, gallery, ford, bell_buoy, nun_buoy, withies, sand, deck]
    article: some
    aliases: [fields, field, crop, bay, stalks]
    description: Forty thousand acres of it, late and wet, on what used to be the bottom of the bay.
    verbs:
      take, eat, cut: It belongs to a company in town.
  lighthouse:
    kind: detail
    in: [halt, street, chapel_yard, quay, yard, garden, bank, sluice, harbour]
    aliases: [tower, light, station, beam, beams]
    description: >-
      ${if true_light.active}Red, white, red. The beams go round over the top of
      the fog like the spokes of a slow wheel.${elif burner.burning}There is a
      flame at the top of it, but that is not yet the Holm's own
      light.${else}Eighty feet of whitewashed stone, with a dark glass room on
      top. Somebody has kept up the whitewash as high as a woman can
      reach.${end}
    verbs:
      enter, climb, open, unlock, approach:
        if: here == yard
        then:
          try:
            verb: go
            direction: east
        else:
          refuse: The way in is from the station yard, which is north of the quay, at the east end of the street.
      light, turn_on:
        refuse: That has to be done at the top.

  # The bus halt.
  notice:
    kind: detail
    in: halt
    aliases: [sign, poster, advice]
    description: |-
      ADVICE TO VISITORS, from the Parish Council.
      1. Say what you mean to do, in a few plain words: TAKE THE TORCH. READ THE FORM.
      2. EXAMINE whatever interests you (X will do). LOOK shows you round again, and INVENTORY (I) turns out your pockets.
      3. Get about by the compass: EAST, or E. You may GO TO any place that you have been.
      4. TALK TO people and answer by number, or ASK them ABOUT things.
      5. Nothing on the Holm can be spoilt for good. There is no shame in a HINT, or in UNDO.
  shelter:
    kind: detail
    in: halt
    name: tin shelter
    aliases: [roof]
    description: It used to be the ferry's waiting room. They carried it across the island and turned it round.
  bench:
    kind: supporter
    in: halt
    scenery: true
    enterable: true
    aliases: [seat]
    description: Slatted, and carved with the names of boats.
  road:
    kind: detail
    in: halt
    aliases: [island, holm, sallow holm, shore]
    description: The road is dead straight as far as the old shore. Then it becomes a street, and starts to wander.
  bus:
    in: halt
    fixed: true
    aliases: [driver, newspaper, coach]
    listing: The bus has turned round, and its driver has gone to sleep under a newspaper.
    description: It is the last bus, and it goes when you do. The driver is paid by the hour.
    verbs:
      enter, use, talk, wake, knock:
        if: happened(made_fast)
        then:
          refuse: Not with the form still blank. You will fill it in at Hester's table.
        else:
          - >-
            The driver lifts a corner of his newspaper. "All done, then? Only
            once we're off, I'm not turning back."
          - menu: leaving

  # Net Street.
  cottages:
    kind: detail
    in: street
    pronoun: they
    aliases: [cottage, houses, house, shutters, tar, backs]
    description: Each has a hook by the step for hanging nets. Two have a geranium, and the rest have gone to town.
    verbs:
      enter, open, knock: Nobody comes. Those who are left go to bed when the fog comes in.
  geranium:
    kind: detail
    in: street
    aliases: [geraniums, hook, hooks]
    description: The geraniums hang from the net hooks, in floats sawn in half.
  shopfront:
    kind: way
    in: street
    name: chandler's
    aliases: [shop, chandler, door, doorway, lintel]
    leads: south
    description: ROPE, OIL, TWINE, says the lintel. The door went to make a hen house.
  chapel_steps:
    kind: way
    in: street
    name: steps
    pronoun: they
    leads: north
    description: Eleven of them, hollowed by sea boots.

  # The shop and its cellar.
  chart:
    kind: detail
    in: shop
    aliases: [map, channel, directions, pins]
    verbs:
      examine:
        - >-
          Sallow Bay, with the depths in fathoms. A pencil line marks the
          channel: east from the harbour to the Bell buoy, north to the Nun
          buoy, east to the withies. South-east of those lies the Widow Sand,
          where someone has drawn a small cross.
        - set: knows_way = true
      take:
        refuse: It would come down in flakes. You can carry three turnings in your head.
  counter:
    kind: detail
    in: shop
    aliases: [shelves, shelf, labels, label, dust, knee, corner]
    description: >-
      The labels are still on the shelves. Under LAMPWICK, BY THE YARD there is
      a clean ring in the dust, and the print of a small bare knee.
  boathook:
    kind: small
    in: shop
    aliases: [boat hook, hook, pole]
    initial: A boathook leans in the corner, unsold.
    description: Nine feet of ash with a brass hook, for getting hold of what you cannot reach.
  trapdoor:
    kind: door
    scenery: true
    aliases: [trap, hatch, door, trap door]
    description: Oak, and lighter than it looks.
    verbs:
      pull:
        try:
          verb: open
          target: self
  oilskins:
    kind: detail
    in: cellar
    pronoun: they
    aliases: [oilskin, coats, rail, men, queue]
    description: Each has a ticket with a name on it and the word PAID. They have set as hard as toffee.
    verbs:
      take, wear:
        refuse: It would be like wearing a wardrobe.
  tidemark:
    kind: detail
    in: cellar
    aliases: [vault, brick, bricks, mark, salt, walls]
    description: The spring tides used to come in here. The bricks still sweat salt, twice a month.
  can:
    kind: small
    in: cellar
    name: oil can
    aliases: [oilcan, gallon, spout, paraffin, oil, fuel]
    props:
      full: false
    initial: An oil can stands under the oilskins.
    description: A gallon can with a long spout. It is ${if self.full}full of paraffin${else}sound, and empty${end}.
    verbs:
      fill:
        run: fill_can
      fill, put, pour, use -> tank:
        run: fill_can
      pour, empty:
        if: here == lantern
        then:
          run: fill_burner
        else:
          refuse: ${if self.full}It was too hard to come by.${else}There is nothing in it.${end}
      drink, eat:
        refuse: It has been a long day, but not as long as that.

  # The chapel.
  headstones:
    kind: detail
    in: chapel_yard
    pronoun: they
    aliases: [headstone, stones, stone, graves, grave, gravestones]
    description: >-
      The old ones say DROWNED, and have nobody under them. The new ones give no
      cause. Several widows have remarked that at least you know where they are.
  path:
    kind: detail
    in: chapel_yard
    name: flagged path
    aliases: [flags, flagstones, steps]
    description: Level all the way east to the foot of the tower. Anything on wheels would run along it nicely.
  chapel_front:
    kind: way
    in: chapel_yard
    name: chapel
    aliases: [church, door]
    leads: west
    description: Tarred, like everything else, and roofed with a boat turned over.
  pew:
    kind: supporter
    in: chapel
    scenery: true
    enterable: true
    aliases: [pews, kneelers]
    description: Two kneelers lie in the front pew, at opposite ends.
  harmonium:
    kind: detail
    in: chapel
    aliases: [organ, hymn, hymn book, book, draught]
    description: The book is open at the hymn for those at sea. They have never had the heart to change it.
    verbs:
      play, use, push, touch: It lets out a long breath with a note somewhere in it.
  chapel_window:
    kind: view
    in: chapel
    name: coloured window
    aliases: [glass, stained glass, beams, colored window]
    description: >-
      The lighthouse, in glass, standing in a very blue sea. It throws three
      beams: red, then white, then red. Underneath it says BY THIS WE KNOW OUR
      OWN.
  model:
    kind: view
    in: chapel
    name: model boat
    aliases: [ship, ferry, patience, wires, roof, bow, number]
    description: >-
      The ferry Patience, two feet long and right to the last rivet. Her number
      is on her bow: 417. The maker has put a tiny man in the wheelhouse, with
      his back to the wheel, looking astern.

  # The quay.
  dry_harbour:
    kind: way
    in: quay
    name: harbour
    aliases: [harbor, water]
    leads: east
    description: Brim full of fog. You would only need to go down the steps to be at the bottom of it.
  far_pump_house:
    kind: way
    in: [quay, bank]
    name: pump house
    aliases: [chimney]
    leads: south
    description: A brick box with a tall chimney, and the only building here that faces the future.
  quayside:
    kind: detail
    in: [quay, harbour]
    name: granite quay
    aliases: [edge, wall, walls, granite, quay wall]
    description: Rubbed hollow in one place, where the ferry came alongside twice a day for a lifetime.
  harbour_steps:
    kind: detail
    in: [quay, harbour]
    name: steps
    pronoun: they
    aliases: [stairs, barnacles]
    description: There are barnacles on the lower ones, white and empty.
    verbs:
      climb, enter:
        if: here == quay
        then:
          try:
            verb: go
            direction: east
        else:
          try:
            verb: go
            direction: west
