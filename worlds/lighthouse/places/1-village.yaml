# The bus halt, which teaches the game, and the village above the harbour.
rooms:
  halt:
    kind: island
    name: Bus Halt
    aliases: [halt, bus stop, stop]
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
    before:
      if: driver.awake and verb != "choose"
      then:
        run: let_driver_sleep
    verbs:
      go_aboard:
        run: wake_driver
    arrive:
      if: visits(halt) == 1
      then: >-
        "You're the Office," says the girl, not missing a skip. "You'd better
        READ THE NOTICE. Visitors never know how to do anything."

  street:
    kind: island
    name: Net Street
    aliases: [street]
    description: >-
      A dozen tarred cottages stand with their backs to a wind that no longer
      comes. Most are shuttered. The chandler's is open to the south, for want
      of a door. Steps go north to the chapel yard, the quay is east, and the
      bus halt west.
    exits:
      north:
        to: chapel_yard
        aliases: up
      south:
        to: shop
        aliases: in
      east: quay
      west: halt

  shop:
    kind: island
    name: Chandler's Shop
    aliases: [shop, chandlers, chandler, chandlery]
    description: >-
      The chandler left in the first dry summer, and took only what would sell
      inland. A chart is pinned over the counter, between empty shelves. The
      street is north, and a trapdoor leads down.
    exits:
      north:
        to: street
        aliases: out
      down:
        to: cellar
        door: trapdoor

  cellar:
    kind: island
    name: Chandler's Cellar
    dark: true
    darkDescription: >-
      It is black down here, but for a grey square overhead. This would be the
      time to TURN ON THE TORCH.
    aliases: [cellar, basement]
    description: >-
      A brick vault with a tidemark round it, waist high. Oilskins hang from a
      rail like a queue of patient men. The way out is up.
    exits:
      up:
        to: shop
        aliases: out
        door: trapdoor

  chapel_yard:
    kind: island
    name: Chapel Yard
    aliases: [churchyard, graveyard, cemetery]
    description: >-
      The headstones all face the fields. The chapel is west, and steps go
      south to the street. A flagged path, worn very smooth, runs east to the
      station yard.
    exits:
      west:
        to: chapel
        aliases: in
      south:
        to: street
        aliases: down
      east: yard

  chapel:
    kind: island
    name: Seamen's Chapel
    aliases: [chapel, church]
    description: >-
      Six pews, a harmonium and one coloured window. A model boat hangs from
      the roof on wires, turning a little in the draught. The yard is east.
    exits:
      east:
        to: chapel_yard
        aliases: out
    verbs:
      pray: You put in a word for those at sea, and those who think that they are.

  quay:
    kind: island
    name: Quay
    aliases: [quayside, wharf]
    description: >-
      A granite quay, built to stand anything. The fog has come up to within a
      foot of the edge and lies there, level, exactly where the water did.
      Steps go down into the harbour to the east. The lighthouse station is
      north, the street is west, and a bank runs south to the pump house.
    exits:
      north: yard
      east:
        to: harbour
        aliases: down
      south: bank
      west: street

things:
  # Seen from all over the island.
  fog:
    kind: detail
    in: [halt, street, chapel_yard, quay, yard, garden, bank, sluice, gallery, harbour, ford, bell_buoy, nun_buoy, withies, sand, deck, wheelhouse]
    article: some
    aliases: [mist, tide, sea, white wall, haze]
    description: >-
      It rises off the wet ground on autumn evenings, twelve feet deep and flat
      on top. The island people call it the tide.${if true_light.active} It
      blushes, pales and blushes again as the light goes over.${end}
    verbs:
      take, touch: Your hand comes back wet.
      listen: ${if whelk within player}The only sea hereabouts is in the shell, going in and out.${else}It makes no sound at all. That is how you can tell it from the sea.${end}
  sky:
    kind: view
    in: [halt, street, chapel_yard, quay, yard, garden, bank, sluice, gallery, deck]
    aliases: [air, wind]
    description: Clear, still and getting colder. It will freeze by midnight.
  dyke:
    kind: view
    in: [garden, gallery, bank]
    aliases: [dike, sea wall]
    description: >-
      Eleven miles off, and out of sight. The sea is said to be still there, on
      the other side, leaning on it.
  barley:
    kind: detail
    in: [halt, chapel_yard, quay, bank, sluice, gallery, ford, bell_buoy, nun_buoy, withies, sand, deck]
    article: some
    aliases: [fields, field, crop, bay, stalks, acres]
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
        cases:
          - if: here == yard and verb == "unlock"
            then:
              try:
                verb: unlock
                target: tower_door
          - if: here == yard or (verb == "approach" and (here == halt or here == street or here == chapel_yard))
            then:
              try:
                verb: go
                direction: east
          - if: verb == "approach" and here == quay
            then:
              try:
                verb: go
                direction: north
          - else:
              refuse: The way in is from the station yard, which is north of the quay, at the east end of the street.
      open, unlock, use, put -> tower_key:
        if: here == yard and tower_key within player
        then:
          try:
            verb: unlock
            target: tower_door
            item: tower_key
        else:
          refuse: ${if here == yard}The key is in the lock already.${else}The door is in the station yard.${end}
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
    verbs:
      examine, read:
        - mark: read_notice
        - run: default
  shelter:
    kind: detail
    in: halt
    name: tin shelter
    aliases: [roof, waiting room]
    description: It used to be the ferry's waiting room. They carried it across the island and turned it round.
  bench:
    kind: supporter
    in: halt
    scenery: true
    enterable: true
    aliases: [seat]
    description: Slatted, and carved all over by people who were waiting for the ferry.
  road:
    kind: detail
    in: halt
    description: The road is dead straight as far as the old shore. Then it becomes a street, and starts to wander.
  island_itself:
    kind: detail
    in: halt
    name: island
    aliases: [holm, sallow holm, shore, old shore]
    description: Half a mile of rock, entirely surrounded by land.
  street_end:
    kind: way
    in: halt
    name: street
    leads: east
    description: It has the look of going somewhere, for about a hundred yards.
  bus:
    in: halt
    fixed: true
    aliases: [coach]
    listing: The bus has turned round, and its driver has gone to sleep under a newspaper.
    description: It is the last bus, and it goes when you do.
    verbs:
      enter, use, knock:
        run: wake_driver
  newspaper:
    kind: detail
    in: halt
    aliases: [paper, county paper, news]
    description: BARLEY STEADY, it says, and rises and falls.
    verbs:
      take, pull:
        refuse: It is all that he has over him.
  driver:
    kind: detail
    in: halt
    pronoun: he
    aliases: [bus driver, man, boots]
    props:
      awake: false
    description: Two boots on the dashboard, and a slow rustle. He is paid by the hour.
    verbs:
      talk, wake, greet, touch, shake, push:
        run: wake_driver
      ask, tell, order, give, show -> *:
        run: wake_driver

  # Net Street.
  cottages:
    kind: detail
    in: street
    pronoun: they
    aliases: [cottage, houses, house, tar, backs, dozen]
    description: Each has a hook by the step for hanging nets. Two have a geranium, and the rest have gone to town.
    verbs:
      enter, open, knock: Nobody comes. Those who are left go to bed when the fog comes in.
  shutters:
    kind: detail
    in: street
    pronoun: they
    aliases: [shutter, windows, window, cottage shutters]
    description: >-
      ${if true_light.active}One stands open now, with an old face in it,
      looking up.${else}Barred from inside, against a gale that is thirty-one
      years late.${end}
    verbs:
      open, knock:
        refuse: They are not yours to open.
      look_through, look_inside: A slat of somebody's parlour, with a dust sheet over it.
  geranium:
    kind: detail
    in: street
    aliases: [geraniums, floats, float, flower, flowers]
    description: Scarlet, and planted in a net float sawn in half.
    verbs:
      take, cut:
        refuse: It is all the garden that somebody has. Even the goat leaves it alone.
      smell: It smells of pennies.
  net_hooks:
    kind: detail
    in: street
    name: net hooks
    pronoun: they
    aliases: [hook, nets]
    description: Galvanised, and good for another century of nets.
  shopfront:
    kind: building
    in: street
    name: chandler's
    aliases: [shop, chandler, door, doorway, lintel, chandler's shop, chandlery]
    leads: south
    description: ROPE, OIL, TWINE, says the lintel. The door went to make a hen house.
  chapel_steps:
    kind: way
    in: street
    name: steps
    pronoun: they
    leads: north
    aliases: [stairs]
    description: Eleven of them, hollowed by sea boots.

  # The shop and its cellar.
  chart:
    kind: detail
    in: shop
    aliases: [map, channel, directions, pins, line, pencil line, cross, sallow bay, widow sand]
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
  shelves:
    kind: detail
    in: shop
    pronoun: they
    aliases: [shelf, labels, label, dust, knee, print, ring]
    description: >-
      The labels are still on them. Under LAMPWICK, BY THE YARD there is a clean
      ring in the dust, and the print of a small bare knee.
  counter:
    kind: detail
    in: shop
    description: Mahogany, with a brass fathom let into the edge. Nobody has wanted a fathom of anything for some time.
  corner:
    kind: detail
    in: shop
    description: The boathook has stood in it long enough to leave its shape on the wall.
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
    aliases: [oilskin, coats, coat, men, queue, pockets, pocket]
    description: Each has a ticket with a name on it and the word PAID. They have set as hard as toffee.
    verbs:
      take, wear:
        refuse: It would be like wearing a wardrobe.
      search, look_inside, enter: The pockets have set shut, with nothing in them.
  tickets:
    kind: detail
    in: cellar
    pronoun: they
    aliases: [ticket, name, names]
    description: >-
      All in the chandler's hand, and all for the winter after the dyke. People
      did not believe that it would hold.
  oilskin_rail:
    kind: detail
    in: cellar
    name: rail
    description: An oar, slung from two staples.
  tidemark:
    kind: detail
    in: cellar
    aliases: [mark, salt]
    description: The spring tides used to come in here. The bricks still sweat salt, twice a month.
  vault:
    kind: detail
    in: cellar
    name: brick vault
    aliases: [brick, bricks, walls, wall]
    description: Built to keep things dry, which it can now do.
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
      light, burn:
        if: here == lantern
        then:
          run: light_burner
        else:
          refuse: Not in the can.
      drink, eat:
        refuse: It has been a long day, but not as long as that.
      shake: ${if self.full}It sloshes.${else}Not a drop. It is sound, though, and would hold a gallon.${end}
      smell: ${if self.full}Paraffin, and no mistake.${else}A memory of paraffin.${end}
      open: The spout is always open. It is ${if self.full}full of paraffin${else}empty${end}.

  # The chapel.
  headstones:
    kind: detail
    in: chapel_yard
    pronoun: they
    aliases: [headstone, stones, stone, graves, grave, gravestones, names, buried]
    description: >-
      The old ones say DROWNED, and have nobody under them. The new ones give no
      cause. Several widows have remarked that at least you know where they are.
  path:
    kind: way
    in: chapel_yard
    name: flagged path
    leads: east
    aliases: [flags, flagstones]
    description: Level all the way east to the foot of the tower. Anything on wheels would run along it nicely.
  yard_steps:
    kind: way
    in: chapel_yard
    name: steps
    pronoun: they
    leads: south
    aliases: [stairs]
    description: They go down to the street, and would be the end of anything on wheels.
  chapel_front:
    kind: building
    in: chapel_yard
    name: chapel
    aliases: [church, door]
    leads: west
    description: Tarred, like everything else, and roofed with a boat turned over.
  pew:
    kind: supporter
    in: chapel
    name: pews
    pronoun: they
    scenery: true
    enterable: true
    aliases: [pew, front pew]
    description: Two kneelers lie in the front pew, at opposite ends.
  kneelers:
    kind: detail
    in: chapel
    pronoun: they
    aliases: [kneeler, hassocks]
    description: One is worn flat. The other has been knelt on by somebody who was looking up at the boat.
  harmonium:
    kind: detail
    in: chapel
    aliases: [organ, keys, keyboard]
    description: Damp has had the low notes. A hymn book stands open on it.
    verbs:
      play -> *: It lets out a long breath with a note somewhere in it.
      play, use, push, touch: It lets out a long breath with a note somewhere in it.
  hymn_book:
    kind: detail
    in: chapel
    name: hymn book
    aliases: [hymn, hymnal]
    description: It is open at the hymn for those at sea. They have never had the heart to turn the page.
    verbs:
      play, sing: You get as far as those in peril, and think of one.
  draught:
    kind: detail
    in: chapel
    aliases: [draft]
    description: It comes from under the door, and smells of straw.
  chapel_window:
    kind: view
    in: chapel
    name: coloured window
    aliases: [glass, stained glass, picture, beams, colored window, lighthouse, sea, stained glass window]
    description: >-
      The lighthouse, in glass, standing in a very blue sea. It throws three
      beams: red, then white, then red. Underneath it says BY THIS WE KNOW OUR
      OWN.
  model:
    kind: view
    in: chapel
    name: model boat
    aliases: [model, ship, ferry, patience, bow, number, rivet, model ferry, model ship, model of the ferry, model of the patience]
    description: >-
      The ferry Patience, two feet long and right to the last rivet. Her number
      is on her bow: 417. The maker has put a tiny man in the wheelhouse, with
      his back to the wheel, looking astern.
    far:
      take, touch, push, pull, attack, use, reach, lower -> boathook:
        refuse: You could, but she has been wrecked once. Her number can be read from here.
  model_man:
    kind: view
    in: chapel
    name: tiny man
    aliases: [figure, wheelhouse]
    description: He is half an inch high. Whatever he is looking at would be about where the window is.
  chapel_roof:
    kind: view
    in: chapel
    name: roof
    aliases: [wires, wire, ribs]
    description: It was a herring boat. The wires are made fast to her keel.

  # The quay.
  dry_harbour:
    kind: way
    in: quay
    name: harbour
    aliases: [harbor, water]
    leads: east
    description: Brim full of fog. You would only need to go down the steps to be at the bottom of it.
  far_pump_house:
    kind: building
    in: [quay, bank]
    name: pump house
    leads: south
    aliases: [pump room]
    description: A brick box with a tall chimney, and the only building here that faces the future.
  chimney:
    kind: view
    in: [quay, bank]
    aliases: [smoke]
    description: It smokes day and night, so that the sea shall stay where it was put.
  quayside:
    kind: detail
    in: [quay, harbour]
    name: granite quay
    aliases: [edge, wall, walls, granite, quay wall]
    description: Rubbed hollow in one place, where the ferry came alongside twice a day for a lifetime.
  far_bank:
    kind: way
    in: quay
    name: bank
    leads: south
    description: It runs south, as straight as the Drainage Board could make it.
  harbour_steps:
    kind: detail
    in: [quay, harbour]
    name: steps
    pronoun: they
    aliases: [stairs]
    description: Twenty of them, with barnacles on the lower twelve.
    verbs:
      climb, enter:
        if: here == quay
        then:
          try:
            verb: go
            direction: down
        else:
          try:
            verb: go
            direction: up
  barnacles:
    kind: detail
    in: [quay, harbour]
    pronoun: they
    aliases: [barnacle]
    description: They shut their doors at the last low tide, and are still waiting.
    verbs:
      take:
        refuse: They have held on through worse than you.
