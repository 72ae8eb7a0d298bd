# The keeper's house. Puzzles: the pear, and the sea chest.
rooms:
  yard:
    kind: island
    name: Station Yard
    aliases: [yard, station, courtyard, lighthouse yard]
    description: >-
      Swept cobbles, inside a white wall. The tower goes up out of them to the
      east. North is the keeper's house, with a lit window and the door on the
      latch. A path leads west to the chapel yard, and the quay is south.
    exits:
      north:
        to: kitchen
        aliases: in
      east:
        to: tower_foot
        door: tower_door
      south: quay
      west: chapel_yard
    verbs:
      knock:
        try: {verb: knock, target: house_door}

  kitchen:
    kind: island
    name: Keeper's Kitchen
    aliases: [kitchen, house, keeper's house, keeper's cottage]
    description: >-
      A stove, a scrubbed table and two chairs. Everything has a label on it in
      a square hand: CUPS, BREAD, HOT. ${if not happened(made_fast)}A man's
      supper is keeping warm under a plate. ${end}Stairs go up, the garden is
      west, and the yard is south.${if not hester in kitchen} Hester has gone out,
      and left a label for you: AT THE HARBOUR.${end}
    exits:
      south:
        to: yard
        aliases: out
      west: garden
      up: bedroom
    arrive:
      if: not happened(met_hester)
      then:
        run: meet_hester
    choices:
      - text: Fill in the form
        if: happened(made_fast)
        do:
          run: take_up_form

  bedroom:
    kind: island
    name: Bedroom
    description: >-
      One side of the bed is made. On the other, a length of twine runs from
      the pillow to the door handle, so that whoever sleeps there will wake if
      it opens. A photograph hangs by the window. The stairs go down.
    exits:
      down:
        to: kitchen
        aliases: out
    verbs:
      dial -> 417:
        run: open_chest
      dial -> *:
        run: wrong_number

  garden:
    kind: island
    name: Walled Garden
    aliases: [garden]
    description: >-
      Leeks, in rows as straight as a ledger. A pear tree leans over them,
      bent by gales that blew before the dyke was shut. The kitchen is east.
    exits:
      east:
        to: kitchen
        aliases: in

things:
  cobbles:
    kind: detail
    in: yard
    pronoun: they
    aliases: [ground, cobble]
    description: Swept this morning, all but a half circle in front of the tower, where the grass has been let grow.
  yard_wall:
    kind: detail
    in: yard
    name: white wall
    aliases: [wall, walls, whitewash]
    description: Whitewashed every May, by regulation. It has had thirty-one coats that nobody ordered.
  grass:
    kind: detail
    in: yard
    aliases: [half circle]
    description: Knee high. You could draw the edge of it with the tower's shadow.
  yard_path:
    kind: way
    in: yard
    name: path
    leads: west
    description: Level flags, all the way to the chapel yard.
  house:
    kind: building
    in: yard
    name: keeper's house
    aliases: [house, cottage]
    leads: north
    description: Low, white and square, like a thing issued from stores. One window is lit.
    verbs:
      knock:
        try:
          verb: knock
          target: house_door
  house_window:
    kind: detail
    in: yard
    name: lit window
    aliases: [patch, clear patch]
    description: Somebody has been standing at it. There is a clear patch, the size of a sleeve.
    verbs:
      look_through, look_inside: ${if hester in kitchen}A kitchen, and an old woman looking past you at the fog.${else}A kitchen, with nobody in it.${end}
  house_door:
    kind: way
    in: yard
    name: house door
    aliases: [latch, kitchen door, front door, keeper's door, cottage door, door of the house, door of the keeper's house]
    leads: north
    description: On the latch. It has been on the latch since noon.
    verbs:
      open, push, lift:
        try:
          verb: go
          direction: north
      knock: ${if hester in kitchen}"It's open," says a voice. "It is always open."${else}Nobody is in.${end}
  tower_door:
    kind: door
    aliases: [door, lock, keyhole, iron door, lighthouse door, door of the tower]
    locked: true
    key: tower_key
    description: Iron, with a keyhole that you could post a letter through.
    changed:
      locked:
        - move: tower_key to yard
        - set: tower_key.scenery = true
        - The key settles in the lock, and declines to come out again.
    verbs:
      lock:
        refuse: It has been locked long enough.
      knock: The whole tower hums. Nobody is in.
      attack, pry, pick_lock:
        refuse: It was made to keep out worse than you. Hester will know about the key.
      attack, pry, pick_lock -> boathook, spade:
        refuse: It was made to keep out worse than you. Hester will know about the key.
      put, put_through, push_to -> drive_weight, trolley:
        run: wheel_weight

  stove:
    kind: detail
    in: kitchen
    aliases: [range, fire, oven, kettle, teapot]
    description: Black, and drawing well. The label says HOT, EMMET.
    verbs:
      touch: The label is accurate.
      put, throw, use, burn -> logbook:
        run: burn_log
  kitchen_window:
    kind: detail
    in: kitchen
    name: window
    aliases: [sill]
    description: It looks east, over the fog. The clock has been moved to the sill, so that she can watch both.
  clock:
    kind: detail
    in: kitchen
    description: It is right. There is a label to say so.
  table:
    kind: supporter
    in: kitchen
    scenery: true
    description: Scrubbed until the grain stands up.
  chair:
    kind: supporter
    in: kitchen
    scenery: true
    enterable: true
    aliases: [chairs]
    description: His chair faces the stove. Hers faces his.
  labels:
    kind: detail
    in: kitchen
    pronoun: they
    aliases: [label, square hand, writing, pin, safety pin]
    description: >-
      DOOR TO GARDEN. YOUR CUP. THE CLOCK IS RIGHT. There is one more, worn soft
      with handling, which has a safety pin through it. It says HESTER.
    verbs:
      take, pull:
        refuse: He needs them where they are.
  cups:
    kind: detail
    in: kitchen
    pronoun: they
    aliases: [cup]
    description: Two, on hooks. One says YOUR CUP, and the other NOT YOUR CUP.
  bread:
    kind: detail
    in: kitchen
    aliases: [loaf]
    description: Cut ready, because of the knife.
    verbs:
      eat, take:
        refuse: It is counted, like everything here.
  supper:
    kind: detail
    in: kitchen
    aliases: [food, dinner, herring, potatoes, meal]
    description: Tinned herring and potatoes. She takes the herring out of the tin where he will not see.
    verbs:
      eat, take:
        refuse: It is spoken for.
  supper_plate:
    kind: detail
    in: kitchen
    name: plate
    description: >-
      Willow pattern. ${if happened(made_fast)}He is working his way down to the
      boat on it.${else}It has been upside down over his supper since six.${end}
    verbs:
      look_under, lift, take:
        try:
          verb: examine
          target: supper
  house_stairs:
    kind: detail
    in: [kitchen, bedroom]
    name: stairs
    pronoun: they
    description: Steep as a ship's. The labels say UP TO BED and DOWN TO BREAKFAST.
    verbs:
      climb, enter:
        if: here == kitchen
        then:
          go: bedroom
        else:
          go: kitchen
  matches:
    kind: small
    in: table
    name: box of matches
    aliases: [match, matchbox, storm matches]
    description: Storm matches, nearly a full box. The label says NOT FOR EMMET.
    verbs:
      light, hit, use:
        if: here == lantern
        then:
          run: light_burner
        else: It flares, shows you your own fingers, and goes out. There are plenty more.

  bed:
    kind: detail
    in: bedroom
    aliases: [blankets, sheets]
    description: Iron, and too wide for the room. His side is made as tight as a hatch cover.
    verbs:
      look_under: Two pairs of shoes, and a gap where the slippers go.
      enter, sleep: Nobody in this house is sleeping tonight.
  twine:
    kind: detail
    in: bedroom
    aliases: [loop, string, length of twine]
    description: It ends in a loop the size of a woman's wrist. He left at noon, when she was pegging out sheets.
    verbs:
      take, pull, cut, untie:
        refuse: She will want it tonight.
  pillow:
    kind: detail
    in: bedroom
    aliases: [pillows]
    description: His has a hollow in it. Hers has hardly been used.
  bedroom_door:
    kind: detail
    in: bedroom
    name: door
    aliases: [handle, door handle]
    description: The twine has worn a bright groove round the handle.
    verbs:
      open, close:
        refuse: It is better left as she has it.
  photograph:
    kind: detail
    in: bedroom
    aliases: [photo, pic, picture, wedding, bride, groom, ferry, wedding photograph, wedding photo]
    description: >-
      A wedding on the deck of a ferry. The groom looks at the bride. The bride,
      who is due on watch at sunset, looks at the sky. The boat's number is
      hidden behind somebody's hat.
    verbs:
      look_behind, look_under, turn: On the back, in a square hand, it says US.
  hat:
    kind: detail
    in: bedroom
    description: It has cherries on it, and is exactly three figures wide.
  bedroom_window:
    kind: detail
    in: bedroom
    name: window
    description: It would have a fine view of the tower, but the curtain on that side has been sewn shut.
  curtain:
    kind: detail
    in: bedroom
    aliases: [curtains, stitches]
    description: Small, even stitches. She was not in a temper when she did it.
    verbs:
      open, pull, cut:
        refuse: That is for her to unpick.
  chest:
    kind: container
    in: bedroom
    name: sea chest
    aliases: [trunk, lock, padlock, wheels, dial, dials, combination, code, lid, hasp, combination lock, chest lock]
    fixed: true
    locked: true
    listing: A sea chest stands at the foot of the bed.
    description: >-
      E. CRAKE, MASTER. ${if self.locked}The lock has three numbered wheels, so
      you might SET THE LOCK TO 123, or to something likelier. Scratched beside
      it is a note from Emmet to himself: HER NUMBER.${else}It smells of camphor
      and tar.${end}
    verbs:
      set_to -> 417, "4 1 7", "four one seven":
        run: open_chest
      set_to -> *:
        run: wrong_number
      open, unlock, turn, use, set_to:
        if: self.locked
        then:
          refuse: The lock wants three figures, as in SET THE LOCK TO 123. The note beside it says HER NUMBER.
        else:
          run: default
      attack, pry:
        refuse: He would know. Besides, it only wants a number.
      open, unlock, attack, use -> *:
        refuse: It was built to survive shipwreck. Only the right number will do.
      lock:
        refuse: He has trouble enough getting into things.
      lift, pull:
        try:
          verb: open
          target: self
      search:
        if: self.locked
        then:
          refuse: It is locked, with three numbered wheels. The note beside them says HER NUMBER.
        else:
          run: default
  chest_note:
    kind: detail
    in: bedroom
    name: note
    aliases: [scratches]
    description: HER NUMBER, done with a knife point, by a man who had begun to see what was coming.
  jersey:
    kind: detail
    in: chest
    aliases: [guernsey, jumper, sweater, pullover]
    description: Navy blue, and knitted for a bigger man than he is now.
    verbs:
      take, wear:
        refuse: The moth has had the back out of it. It would not warm him; getting him home will.
  compass:
    kind: small
    in: chest
    name: compass
    aliases: [needle]
    description: Brass, the size of a teacup. The needle swings and settles. It has not been told about the barley.
    verbs:
      use, consult, follow: North is where it always was. With this in hand you could keep a course in fog.

  leeks:
    kind: detail
    in: garden
    pronoun: they
    aliases: [leek, rows, vegetables]
    description: Forty-eight of them. Something with a cloven hoof has walked between them, ignoring every one, and stood for a long time under the tree.
    verbs:
      take, eat, pull:
        refuse: They have been counted.
  garden_wall:
    kind: detail
    in: garden
    name: wall
    aliases: [walls, hair]
    description: Seven feet high, against the spray. There is goat hair along the top.
  soil:
    kind: detail
    in: garden
    article: some
    aliases: [earth, ground, hoof, hoofprints]
    description: Every crumb of it came over on the ferry.
    verbs:
      dig:
        refuse: Not among her leeks. The soft ground is in the harbour.
  tree:
    kind: detail
    in: garden
    name: pear tree
    aliases: [branch, branches, bough, trunk]
    description: >-
      Old, thin and springy. ${if pear.hanging}One pear is left, at the very
      top.${else}It has nothing more to give this year.${end}
    verbs:
      shake, push, pull, attack:
        run: fell_pear
      shake, push, pull, attack, use, touch, poke -> boathook, spade:
        run: fell_pear
      climb:
        refuse: It would not bear you. The whole tree shakes when you so much as lean on it.
  pear:
    kind: small
    in: garden
    aliases: [fruit]
    props:
      hanging: true
    initial: One pear hangs at the top of the tree.
    description: Green, and as hard as a doorknob. It would take a strong stomach to want it.
    verbs:
      pull:
        if: self.hanging
        then:
          try: {verb: take, target: self}
        else:
          stop: You have it down.
      take:
        cases:
          - if: not self.hanging
            then:
              run: default
          - if: boathook in player
            then:
              - It is a yard above your fingers, so you reach up with the boathook.
              - run: fell_pear
          - else:
              refuse: It is a yard above your fingers, on a thin and springy branch.
      take, pull, attack, use, touch, push, reach, knock, shake, throw -> boathook, spade:
        run: fell_pear
      eat:
        refuse: You try a tooth on it. This is food for a goat.
      shake, hit, knock:
        if: self.hanging
        then:
          run: fell_pear
        else:
          run: default
  spade:
    kind: small
    in: garden
    aliases: [shovel, blade]
    initial: A spade stands upright among the leeks.
    description: Worn thin and bright. The blade would go into a crack as readily as into the ground.
    verbs:
      use:
        if: here == cabin
        then:
          run: force_locker
        else:
          run: dig_here
    asItem:
      dig:
        run: dig_here

scripts:
  fell_pear:
    if: pear.hanging
    then:
      - set: pear.hanging = false
      - move: pear to player
      - The branch whips, and the pear comes down like a cricket ball. You catch it, and wish you had not.
    else:
      refuse: The tree has nothing more to drop.

  open_chest:
    if: chest.locked
    then:
      - set: chest.locked = false
      - set: chest.open = true
      - mark: chest_opened
      - move: compass to player
      - >-
        Four, one, seven. The hasp drops. Inside, wrapped in a jersey, is a boat
        compass, and you take it. So he is out there without one.
    else:
      refuse: The lock is already undone.

  wrong_number:
    refuse: >-
      ${if chest.locked}You turn the wheels, and nothing gives. To a seaman, "her"
      is not always a woman.${else}He has trouble enough with the number that it
      has.${end}
