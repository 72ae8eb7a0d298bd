# The tower. Puzzles: the drive weight, the burner and the coloured screens.
# They meet in one wire, `true_light`, at the foot of this file.
rooms:
  tower_foot:
    kind: tower_room
    name: Foot of the Tower
    aliases: [tower, lighthouse]
    description: >-
      A round room like the bottom of a well. A chain comes down the middle of
      it, ending in an iron cradle. The stair winds up the wall, and the yard is
      west.
    exits:
      west:
        to: yard
        aliases: out
        door: tower_door
      up: landing

  landing:
    kind: tower_room
    name: Half Landing
    aliases: [landing]
    description: >-
      Forty-five steps up, and forty-five to go. The chain hangs in the
      stairwell. A card of instructions is screwed to the wall, where a keeper
      would stop for breath.
    exits:
      up: watch_room
      down: tower_foot

  watch_room:
    kind: tower_room
    name: Watch Room
    aliases: [clockwork room]
    description: >-
      Most of the room is clockwork, in a glass case, with a crank at the side.
      The keeper's journal lies open on a desk. A ladder goes up to the lantern,
      and the stair goes down.
    exits:
      up: lantern
      down: landing

  lantern:
    kind: tower_room
    name: Lantern
    aliases: [lantern room, lamp room, top, top of the tower, top of the lighthouse]
    description: >-
      You stand inside a lens taller than yourself, with the burner at its
      heart. It has three bull's-eyes, each with a red screen that can swing
      across it. There are three levers: brass, iron and wooden. The gallery is
      east, and the ladder goes down.


      ${bulls_eyes()}
    exits:
      east:
        to: gallery
        aliases: out
      down: watch_room

  gallery:
    kind: tower_room
    name: Gallery
    aliases: [balcony]
    description: >-
      You take hold of the rail. The moon is up, and the fog lies white from
      here to the horizon, with bays in it, and a long slow swell. So this is
      what it looked like. A mile to the east, a mast and a wheelhouse stand out
      of it, for all the world like a boat at anchor. The lantern is west.
    exits:
      west:
        to: lantern
        aliases: in
    verbs:
      jump:
        refuse: It only looks like water.
      shout, wave:
        run: signal_the_boat
      shout, call -> *:
        run: signal_the_boat

things:
  tower_stair:
    kind: detail
    in: [tower_foot, landing, watch_room]
    name: stair
    aliases: [stairs, steps, stairwell, staircase]
    description: Ninety stone steps, deep in dust.
    verbs:
      climb, enter, take, use:
        try:
          verb: go
          direction: up
  tower_wall:
    kind: detail
    in: [tower_foot, landing, watch_room]
    name: wall
    aliases: [walls, stone, tower]
    description: Four feet thick, and curved like the inside of a shell.
  tower_dust:
    kind: detail
    in: [tower_foot, landing, watch_room]
    name: dust
    article: some
    aliases: [footprints, prints]
    description: The last footprints in it before yours are small, and going down.
  chain:
    kind: detail
    in: [tower_foot, landing]
    description: >-
      It runs from the cradle up to the clockwork. ${if cradle.active}It is as
      taut as a bar.${else}With no weight on it, it hangs slack.${end}
    verbs:
      pull, climb:
        refuse: It is wound from the top.
      put, push_to, tie, use, attach, hang -> drive_weight, trolley:
        run: hang_weight
  cradle:
    kind: receiver
    in: tower_foot
    name: iron cradle
    scenery: true
    accepts: drive_weight
    description: >-
      ${if self.active}It is doing what it was made for.${else}It is made for a
      weight the size of a milk churn. Two wheel ruts lead from it, out of the
      door and away west.${end}
    verbs:
      put, push_to, tie, use, attach, hang, pour, load, lower, throw, fill -> drive_weight:
        run: hang_weight
      put, push_to -> *:
        refuse: It will take three hundredweight to turn that lens.
      enter:
        refuse: You are not heavy enough, and you are needed elsewhere.
  ruts:
    kind: detail
    in: tower_foot
    name: wheel ruts
    pronoun: they
    aliases: [rut, tracks]
    description: One journey made them, outward, with a heavy load.
    verbs:
      follow:
        try:
          verb: go
          direction: west
  drive_weight:
    kind: block
    in: chapel_yard
    name: iron weight
    aliases: [weight, drive weight]
    initial: Among the graves, on a trolley, stands an iron weight the size of a milk churn.
    listing: ${if self in cradle}The weight sits in the cradle${if clockwork.wound}, far overhead${end}.${else}The iron weight stands here on its trolley.${end}
    description: >-
      Three hundredweight, stamped LIGHTS OFFICE. ${if self in cradle}It hangs
      true.${elif self in chapel_yard}Someone has wheeled it to the graveyard and left
      it, as you would a wreath. The trolley would still go, if you pushed.${elif self in
      yard}One more push would take it in at the tower door.${else}It is a short push from
      the cradle.${end}
    verbs:
      take:
        refuse: ${if self in cradle}It is where it belongs.${else}Not three hundredweight. It could be pushed, though.${end}
      lift, turn_over, load:
        if: here == tower_foot
        then:
          run: hang_weight
        else:
          refuse: Not three hundredweight. It could be pushed, though.
      push, pull, use:
        cases:
          - if: self in cradle
            then:
              refuse: It is where it belongs.
          - if: here == tower_foot
            then:
              run: hang_weight
          - if: direction != "" and direction != "east" and not (going_in() and here == yard)
            then:
              refuse: The only level way is east, towards the tower.
          - if: here == yard and tower_door.locked and not tower_key within player
            then:
              refuse: The tower door will have to be opened first.
          - if: here == yard and not tower_door.open
            then:
              - if: tower_door.locked and tower_key within player
                then:
                  try:
                    verb: unlock
                    target: tower_door
                    item: tower_key
              - try:
                  verb: open
                  target: tower_door
              - run: wheel_weight
          - if: verb == "push" and direction == "east"
            then:
              run: default
          - else:
              run: wheel_weight
      push, pull -> *:
        refuse: It needs no tool, only a shoulder.
      attach, tie -> chain:
        run: hang_weight
      measure: Three hundredweight, which is twenty-four stone. It is wanted in the tower.
    asItem:
      push_to:
        run: wheel_weight
      put, put_through -> lighthouse:
        run: wheel_weight
  trolley:
    kind: detail
    in: drive_weight
    aliases: [truck, wheels, cart]
    description: Four small wheels, lately oiled. Somebody has been keeping them ready, and not asking herself why.
    verbs:
      push, pull, use:
        if: direction != "" and direction != "east" and not going_in()
        then:
          refuse: The only level way is east, towards the tower.
        else:
          try:
            verb: push
            target: drive_weight
      take:
        refuse: Not with three hundredweight on it. It could be pushed, though.
      empty, turn_over:
        try:
          verb: lift
          target: drive_weight
      take_from, push_off -> drive_weight:
        try:
          verb: lift
          target: drive_weight
    asItem:
      push_to:
        run: wheel_weight
      put, put_through -> lighthouse:
        run: wheel_weight
      put -> cradle:
        run: hang_weight

  card:
    kind: detail
    in: landing
    name: card of instructions
    aliases: [instruction, notice, sign, screws, instruction card]
    description: |-
      TO EXHIBIT THE LIGHT
      1. See that the weight is in its cradle, and wind the clockwork.
      2. Fit a clean wick. Fill the burner with paraffin. Light it.
      3. Set the screens to the station's own colours. A wrong light is worse than none.
      4. Stay awake.

  clockwork:
    kind: detail
    in: watch_room
    aliases: [crank, handle, gears, wheels, mechanism, machinery, clock, winder, crank handle]
    props:
      wound: false
    activeWhen: cradle.active and self.wound
    description: >-
      ${if self.active}Wheel drives wheel, with a tick like a slow walk.${else}It
      turns the lens, when there is a weight on the chain and somebody winds the
      crank. She greased it before she left.${end}
    verbs:
      wind, turn, use, turn_on, pull, push:
        cases:
          - if: self.wound
            then:
              refuse: It is wound, and will run until morning.
          - if: not cradle.active
            then:
              refuse: The crank spins with no effort at all. There is no weight on the end of the chain.
          - else:
              - >-
                It takes two hundred turns to bring the weight up the tower, and
                she did this every night. You let go. There is a tick, and
                another, and over your head two tons of glass begin to move.
              - set: self.wound = true
  glass_case:
    kind: detail
    in: watch_room
    name: glass case
    description: It keeps out the dust, and has had plenty to keep out.
    verbs:
      open, attack:
        refuse: The crank is on the outside.
  journal:
    kind: detail
    in: watch_room
    name: keeper's journal
    aliases: [book, page, pages, entry, diary, ink]
    description: |-
      The last entry is in the same square hand as the labels in the kitchen.
      "30 Sept. Dyke closed at noon. Orders to discontinue the light at midnight. 11.00, Patience not yet in. 11.30, not in. Haze on the water. 12.00, light put out as ordered."
      Under that, in different ink: "I could have waited."
    verbs:
      turn, turn_over: The pages before it say "Light exhibited", nine thousand times. The pages after it are blank.
      take:
        refuse: It has lain open at that page for thirty-one years, and it is not for you to shut.
      open:
        try:
          verb: read
          target: self
  desk:
    kind: detail
    in: watch_room
    description: Made for writing at standing up, so that the writer should not drop off.
  lantern_ladder:
    kind: detail
    in: [watch_room, lantern]
    name: ladder
    aliases: [rungs, rung]
    description: Eight brass rungs.
    verbs:
      climb, enter:
        if: here == lantern
        then:
          go: watch_room
        else:
          go: lantern

  lens:
    kind: detail
    in: lantern
    aliases: [glass, prisms, prism, mercury]
    description: >-
      A beehive of prisms, ${if clockwork.active}turning steadily${else}standing
      still${end}. It weighs two tons, and floats on mercury.
    verbs:
      turn, push, pull, use, swing, set_to:
        refuse: The clockwork turns the lens, and the levers move the screens. Fingers only leave marks.
      clean: There is not a speck on it. She left it ready.
  bulls_eyes:
    kind: detail
    in: lantern
    name: bull's-eyes
    pronoun: they
    aliases: [bullseyes, bullseye, eyes, bull's-eye, colours, colors]
    description: >-
      Each gathers the flame into one beam. They show ${if
      first_screen.active}red${else}white${end}, ${if
      second_screen.active}red${else}white${end}, ${if
      third_screen.active}red${else}white${end}.
  screens:
    kind: detail
    in: lantern
    name: red screens
    pronoun: they
    aliases: [screen, hinges, panes]
    description: Three panes of ruby glass, on hinges. Rods run from them to the levers.
    verbs:
      turn, push, pull, use, swing, set_to:
        refuse: They go by the levers, and will not go by hand.
      set_to -> *:
        refuse: That is done by pulling the levers, one at a time.
  rods:
    kind: detail
    in: lantern
    pronoun: they
    aliases: [rod, rust]
    description: >-
      Rusted to one another. The brass lever has hold of the first two screens,
      the iron one of the last two, and the wooden one of the last alone.
    verbs:
      pull, push, clean, fix, oil:
        refuse: It would take a week. Work with them as they are.
  burner:
    kind: detail
    in: lantern
    aliases: [lamp, light, flame, reservoir, slot]
    props:
      wicked: false
      fuelled: false
      burning: false
    description: >-
      ${if self.burning}The flame is no bigger than your hand. The glass does the
      rest.${else}Brass, and surprisingly small. It has ${if self.wicked}a new
      wick${else}an empty slot where a flat wick should be${end}, and the
      reservoir is ${if self.fuelled}full${else}dry${end}.${end}
    verbs:
      put, use, tie, attach, replace, feed, load -> wick:
        - if: self.wicked
          then:
            stop: The wick is in already.
        - set: self.wicked = true
        - move: wick to here
        - set: wick.scenery = true
        - You feed the cleanest end up through the slot and coil the rest below. It has been skipped on, but it is good cotton.
      put, use, pour, fill -> can:
        run: fill_burner
      fill:
        run: fill_burner
      light, turn_on, use:
        run: light_burner
      light, burn, turn_on, use, put -> matches:
        run: light_burner
      light, burn -> *:
        refuse: It will take a match.
      turn_off:
        refuse: ${if self.burning}That has been done once already.${else}It could hardly be more out.${end}

  # Each lever moves its own screen, and drags the next one with it.
  brass_lever:
    kind: lever
  iron_lever:
    kind: lever
  wooden_lever:
    kind: lever
    aliases: [wood lever]
  first_screen:
    activeWhen: brass_lever.active
  second_screen:
    activeWhen: brass_lever.active != iron_lever.active
  third_screen:
    activeWhen: iron_lever.active != wooden_lever.active

  rail:
    kind: detail
    in: gallery
    aliases: [railing, handrail, paint]
    description: The paint is worn through in two places, a shoulder's width apart, on the side that faces the channel.
  beams:
    kind: view
    in: gallery
    pronoun: they
    aliases: [beam, light, lighthouse, tower, lantern]
    description: >-
      ${if true_light.active}They pass just over your head, solid as planks:
      red, white, red.${elif burner.burning}There is light enough, but it does
      not yet say Sallow Holm.${else}There are none. The glass behind you is
      dark.${end}
  moon:
    kind: view
    in: [gallery, deck, wheelhouse]
    aliases: [moonlight]
    description: Nearly full. It would be a spring tide.
  horizon:
    kind: view
    in: [gallery, deck, wheelhouse]
    aliases: [swell, bays, view, scenery, landscape]
    description: Level and white the whole way round, and breathing a little.
  far_boat:
    kind: view
    in: gallery
    name: mast
    aliases: [wheelhouse, boat, ferry, patience, ship, wreck, speck, face]
    description: >-
      ${if happened(under_way)}She looks as though she has been let off
      something.${else}There is a speck in the wheelhouse that might be a face.
      It is turned this way.${end}
    verbs:
      wave_at: You wave. The speck does not.
      shout, call, greet:
        run: signal_the_boat

  true_light:
    activeWhen: >-
      burner.burning and clockwork.active
      and first_screen.active and not second_screen.active and third_screen.active
    changed:
      active:
        - mark: light_shown
        - >-
          And the Holm has its light. Red, white, red: the beams swing out over
          the fog, mile after mile, and pass, and come again. Down in Net Street
          a shutter opens. Far out to the east, very small, a ship's bell rings
          twice.

functions:
  going_in:
    value: direction == "in" or direction == "inside"
  colour:
    takes: {screen: thing}
    text: ${if screen.active}red${else}white${end}
  bulls_eyes:
    text: The bull's-eyes show ${colour(first_screen)}, ${colour(second_screen)}, ${colour(third_screen)}.

kinds:
  lever:
    kind: switch
    in: lantern
    scenery: true
    verbs:
      examine: It stands ${if self.active}forward${else}back${end}. A rusty rod runs from it to the screens.
      light:
        refuse: A lever will not light. The burner might.
      push, pull, use, turn, toggle, turn_on, turn_off:
        - if: true_light.active
          then:
            refuse: The light is right, and a man is steering by it.
        - The lever grates over.
        - set: self.active = not self.active
        - if: not true_light.active
          then: ${bulls_eyes()}

scripts:
  wheel_weight:
    try:
      verb: push
      target: drive_weight
      direction: east

  signal_the_boat: >-
    It is a mile off, and he ${if true_light.active}has eyes only for the light. Somebody
    will have to go out to him${else}is watching for a light, not a clerk${end}.

  hang_weight:
    if: drive_weight in cradle
    then:
      refuse: The weight is already in its cradle.
    else:
      - move: drive_weight to cradle
      - mark: weight_hung
      - The trolley finds its old ruts, and the weight slides into the cradle. The chain draws tight, link by link, all the way up the tower.

  fill_burner:
    cases:
      - if: burner.fuelled
        then:
          refuse: The reservoir is full.
      - if: not (can within player and can.full)
        then:
          refuse: It needs paraffin, and you have none with you.
      - else:
          - set: burner.fuelled = true
          - set: can.full = false
          - move: can to here
          - The reservoir takes the whole gallon. You set the can down.

  light_burner:
    cases:
      - if: burner.burning
        then:
          refuse: It is burning nicely.
      - if: not burner.wicked
        then:
          refuse: There is no wick in the burner${if not burner.fuelled}, and no paraffin either${end}.
      - if: not burner.fuelled
        then:
          refuse: A dry wick would only char. The burner needs paraffin.
      - if: not matches within player
        then:
          refuse: You have nothing to light it with. A kitchen would have matches.
      - else:
          - >-
            The flame creeps along the wick and stands up. Then the lens takes
            hold of it, and you are inside a diamond.
          - mark: lamp_lit
          - set: burner.burning = true
          - cases:
              - if: not clockwork.active
                then: But the beams stand still. It is not a signal until it turns.
              - if: not true_light.active
                then: The beams go round, but not in the Holm's colours. He would take it for some other coast.
