# The floor of the bay. Puzzles: the shell, the channel, and making fast.
rooms:
  harbour:
    kind: offshore
    name: Harbour Bottom
    aliases: [harbour, harbor]
    description: >-
      You are under the fog, on a floor of soft grey silt that no plough has
      touched. A mooring ring hangs from the quay wall. The steps go up to the
      west; east, at the harbour mouth, ${if dry_ford.active}a ford crosses the
      Main Drain${else}the Main Drain runs deep over the ford${end}.
    exits:
      west:
        to: quay
        aliases: up
      east:
        to: ford
        if: dry_ford.active
        refuse: The ford is under nine feet of water. That is a matter for the pump house, south of the quay.
    before:
      if: verb == "go" and line in player
      then:
        refuse: Emmet has the other end of the line, and he will not stir until it is made fast.
    verbs:
      dig:
        run: dig_harbour
      go_aboard:
        refuse: ${if emmet in here}She is only fog, to you.${else}The berth is empty. The ferry lies a mile to the east.${end}
      make_fast:
        if: line in player
        then:
          run: tie_up
        else:
          refuse: The berth is empty, as it has been for thirty-one years.

  ford:
    kind: offshore
    name: Ford
    description: >-
      Stepping stones, slick with weed, between the two horns of the harbour. On
      the far side a line of slipper prints goes east into the barley. The
      harbour is west.
    exits:
      west: harbour
      east:
        to: bell_buoy
        if: compass within player or visits(bell_buoy) > 0
        refuse: >-
          Ten steps into the barley you lose the prints, and then any notion of
          east. You are lucky to find the ford again. Nobody could go out there
          without a compass; a ferryman would have owned one.

  # From each mark, the way on is not listed until it has been found.
  bell_buoy:
    kind: channel
    name: Bell Buoy
    props:
      onward: north
      homeward: west
    aliases: [bell]
    description: >-
      A bell buoy lies on its side in the barley, as big as a cart. The farmers
      plough round it. The ford is back to the west; every other way is the same
      white wall.
    exits:
      west: ford
      north:
        to: nun_buoy
        hidden: true

  nun_buoy:
    kind: channel
    name: Nun Buoy
    props:
      onward: east
      homeward: south
    aliases: [nun]
    description: >-
      A black conical buoy stands upright, with her chain laid out behind her.
      The Bell is back to the south.
    exits:
      south: bell_buoy
      east:
        to: withies
        hidden: true

  withies:
    kind: channel
    name: Withies
    props:
      onward: southeast
      homeward: west
    description: >-
      These were willow sticks, pushed into the mud to mark the edge of the
      channel. When the salt went they took root, and now they are a row of
      trees, forty feet high, dripping. The Nun is back to the west.
    exits:
      west: nun_buoy
      southeast:
        to: sand
        hidden: true

things:
  silt:
    kind: detail
    in: harbour
    article: some
    aliases: [mud, ground, floor, bottom, earth, hole, sand, seabed]
    description: Soft as cake. Whatever lived in the harbour is still here, a spade's depth down.
    verbs:
      dig, search, take:
        run: dig_harbour
      dig, use, put -> spade:
        run: dig_harbour
  whelk:
    kind: small
    name: whelk shell
    aliases: [seashell, sea shell, whelk]
    description: As big as your fist, and pink inside. It has been keeping something to itself for thirty-one years.
    verbs:
      listen, use: There it is, going in and out, as if nothing had happened.
  ring:
    kind: detail
    in: harbour
    name: mooring ring
    aliases: [iron ring, bollard]
    description: >-
      It marks the ferry's berth. Every other bit of iron on the Holm has rusted,
      but somebody blacks this each spring.${if line in player} You have only to
      tie the line to it.${end}
    verbs:
      tie, put_through -> line:
        run: tie_up
      tie -> no_boat:
        try:
          verb: make_fast
      use:
        try:
          verb: make_fast
  no_boat:
    kind: detail
    in: harbour
    name: berth
    aliases: [boat, ferry, patience]
    description: >-
      ${if emmet in harbour}Sixty feet of fog, lying very nicely
      alongside.${else}Sixty feet of nothing, kept clear.${end}
    verbs:
      tie:
        try:
          verb: make_fast
  line:
    kind: small
    name: mooring line
    aliases: [rope, end, coil, manila]
    description: Three fathoms of grey manila. Emmet has the other end, and there is a ring in the wall.
    verbs:
      tie, use:
        run: tie_up
      take, catch, hold_on: You have it safe.
      drop, pull:
        refuse: Emmet would drift. It needs tying to the ring.
    asItem:
      tie -> quayside, harbour_steps, hester:
        refuse: There is a ring for that.
      put, throw, use -> ring:
        run: tie_up
      give, throw -> hester:
        - Hester shakes her head. "The hand makes fast. I only ever watched."
        - refuse: She points her stick at the ring.
      put, throw, give:
        refuse: Emmet would drift. It needs tying to the ring.

  stepping_stones:
    kind: detail
    in: ford
    pronoun: they
    aliases: [stone, breakwater]
    description: They are the top course of the old breakwater, laid flat.
    verbs:
      cross, enter:
        try:
          verb: go
          direction: east
  weed:
    kind: detail
    in: ford
    article: some
    description: Only the freshwater kind. It is doing its best.
  horns:
    kind: detail
    in: ford
    pronoun: they
    aliases: [horn, piers]
    description: Two stone piers, held out for something.
  far_beams:
    kind: view
    in: [ford, bell_buoy, nun_buoy, withies, sand]
    name: beams
    pronoun: they
    aliases: [beam, light, lighthouse beams, glow]
    description: >-
      ${if true_light.active}Down here they are only a blush in the fog overhead: red,
      white, red.${else}There is nothing overhead but fog.${end}
  prints:
    kind: detail
    in: ford
    name: slipper prints
    pronoun: they
    aliases: [footprints, tracks, line, line of prints, footsteps, trail]
    description: Evenly spaced, and dead straight. This is not a man who was wandering.
    verbs:
      follow:
        try:
          verb: go
          direction: east
  bell:
    kind: detail
    in: bell_buoy
    name: bell buoy
    aliases: [bell, clapper]
    description: A wren has built in the bell. Chalked on the side are forty or fifty ticks, one for each time that he has passed.
    verbs:
      ring, hit, knock, shake, push, pull, use: You rap the rim, well clear of the nest. It says one low word, and the fog closes over it.
  nest:
    kind: detail
    in: bell_buoy
    name: wren's nest
    aliases: [wren]
    description: She has built against the clapper, and raised three broods in the quietest place in the county.
    verbs:
      take, touch:
        refuse: It is let.
  ticks:
    kind: detail
    in: bell_buoy
    name: chalk ticks
    pronoun: they
    aliases: [chalk, tick, marks]
    description: The early ones are in bundles of five. Later he stopped being sure of five.
  nun:
    kind: detail
    in: nun_buoy
    name: black buoy
    aliases: [nun, nun buoy, conical buoy]
    description: She has the look of having expected all this.
  nun_chain:
    kind: detail
    in: nun_buoy
    name: chain
    description: Six fathoms, still shackled to its stone. She is in no danger of drifting.
  slipper:
    kind: small
    in: nun_buoy
    name: carpet slipper
    initial: A carpet slipper has been placed on the chain, tidily, to be called for.
    aliases: [slippers, label, tartan slipper]
    description: Tartan. The label says LEFT.
    verbs:
      wear:
        refuse: Its owner needs it more.
  willows:
    kind: detail
    in: withies
    pronoun: they
    aliases: [withies, withy, trees, tree, willow, sticks, row, roots]
    description: Each still has a rag tied to its top, forty feet up, to show at high water.
    verbs:
      climb:
        refuse: You would see the top of the fog, and ruin your trousers.
  rags:
    kind: view
    in: withies
    pronoun: they
    aliases: [rag]
    description: They were red. The trees have been carrying them up out of danger ever since.
  channel_edge:
    kind: detail
    in: withies
    name: channel
    aliases: [mud, edge]
    description: A slight dip in the barley. He could tell you the depth of it to a foot.

scripts:
  dig_harbour:
    cases:
      - if: happened(dug_whelk)
        then:
          refuse: You turn up more silt. One shell was all that the harbour had put by.
      - if: not spade within player
        then:
          refuse: You scrape at the silt with your fingers, and it slides back. This needs a spade.
      - else:
          - mark: dug_whelk
          - move: whelk to player
          - A foot down, the silt turns black and smells suddenly, shockingly, of low tide. The spade clicks on a whelk shell. You wipe it, and keep it.
