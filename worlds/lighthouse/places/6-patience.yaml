# The wreck. Puzzles: getting aboard, and the locker.
rooms:
  sand:
    kind: offshore
    name: Widow Sand
    aliases: [sand]
    description: >-
      The ground rises a little, and there is a ship on it. The ferry *Patience*
      sits bolt upright in the barley with her anchor out.
      ${if happened(ladder_down)}A rope ladder hangs down her side.${else}A rope
      ladder has been hauled up, all but one rung, which dangles well over your
      head.${end} The withies are north-west.
    exits:
      northwest: withies
      up:
        to: deck
        if: happened(ladder_down)
        say: Your head comes up out of the fog.
        refuse: Her side is ten feet of smooth iron, and the ladder is out of reach.
    verbs:
      greet:
        run: hail_the_boat
      call, say -> *:
        run: hail_the_boat
      go_aboard:
        try:
          verb: go
          direction: up

  deck:
    kind: offshore
    name: Deck of the Patience
    aliases: [deck, boat, ferry, patience, ship]
    description: >-
      Moonlight, and wet planks. The fog laps along the rail, and you could swear that the deck moves.
      ${if true_light.active}To the west the Holm light is going round: red,
      white, red.${else}To the west, the Holm is a dark lump.${end} The
      wheelhouse is north and the cabin south. The ladder goes down.
    exits:
      north: wheelhouse
      south: cabin
      down: sand
    verbs:
      go_aboard: You are aboard.

  wheelhouse:
    kind: offshore
    name: Wheelhouse
    aliases: [bridge]
    description: >-
      A varnished box with no glass left in its windows. There is a wheel, a
      ship's bell, and a round hole where the compass was. The deck is south.
    exits:
      south:
        to: deck
        aliases: out
    verbs:
      say -> "hand", "deckhand", "crew", "sailor", "mate", "reporting":
        if: happened(signed_on)
        then:
          run: default
        else:
          run: sign_on
      go_aboard: You are aboard.
      take_her_in:
        run: propose_home
      whistle:
        refuse: Not on a boat. It brings on a wind.
    arrive:
      if: not happened(signed_on)
      then:
        run: challenge

  cabin:
    kind: offshore
    name: Master's Cabin
    dark: true
    darkDescription: The moon does not reach in here, though your torch would. The deck is north.
    aliases: [cabin, captain's cabin]
    description: >-
      There is just room for a bunk and a locker. Barley has come up through the
      floor, white for want of light. The deck is north.
    exits:
      north:
        to: deck
        aliases: out

things:
  hull:
    kind: detail
    in: [sand, deck, wheelhouse]
    name: Patience
    article: the
    pronoun: she
    aliases: [ship, boat, ferry, hull, side, wreck, bow, rust, number]
    description: >-
      Sixty feet of rust, number 417. There is not a dent in her. You have read
      a good many wreck reports, and never one in which the ship was so neatly
      parked.
    verbs:
      enter, climb:
        if: here == sand
        then:
          try:
            verb: go
            direction: up
        else:
          refuse: You are aboard.
      knock, call, greet, shout:
        run: hail_the_boat
  ships_rail:
    kind: detail
    in: deck
    name: rail
    aliases: [railing]
    description: Teak, and silver with dew. The fog comes exactly up to it, on both sides.
  ships_mast:
    kind: view
    in: [sand, deck, wheelhouse]
    name: mast
    aliases: [owl, barn owl]
    description: There is a barn owl on it, keeping the only lookout.
  deck_planks:
    kind: detail
    in: deck
    name: planks
    pronoun: they
    aliases: [deck, plank]
    description: Swept. He has brought a brush out, on one of his trips.
  deckhouse:
    kind: building
    in: deck
    name: wheelhouse
    leads: north
    description: ${if emmet in wheelhouse}Somebody is standing very still in there.${else}Empty, and the better for it.${end}
  companionway:
    kind: building
    in: deck
    name: cabin
    leads: south
    description: A low doorway, with the dark stacked up inside.
  far_holm:
    kind: view
    in: [deck, wheelhouse]
    name: Holm
    article: the
    aliases: [light, lighthouse, island, lump, tower, beams]
    description: >-
      ${if true_light.active}You have seen it only from inside. From here it is
      the one thing in the world that knows where you are.${else}You can just
      make out where the light should be.${end}
  anchor:
    kind: detail
    in: sand
    aliases: [cable, chain]
    description: Properly laid out, and well dug in. It is an odd thing to find time for, while being wrecked.
    verbs:
      climb:
        refuse: The cable goes in at a hole the size of a saucer. The ladder is the way.
  widow:
    kind: detail
    in: sand
    name: ground
    aliases: [sand, widow, widow sand]
    description: It drowned forty men in its time. It is poor land for barley.
  rope_ladder:
    kind: detail
    in: [sand, deck]
    aliases: [rung, rungs]
    description: ${if happened(ladder_down)}Tarred rope and oak rungs. It bore him, so it will bear you.${else}Anything long with a hook on it would fetch it down.${end}
    far:
      take, pull, jump, jump_on, lower:
        run: hook_ladder
      take, pull, use, attack, touch, push, put, tie, throw, reach, lower -> boathook:
        run: hook_ladder
      take, pull, use, attack -> *:
        refuse: ${The item} will not reach. It wants something long, with a hook.
      climb, enter:
        if: here == sand
        then:
          try:
            verb: go
            direction: up
        else:
          go: sand
  ships_wheel:
    kind: detail
    in: wheelhouse
    name: wheel
    aliases: [helm, spokes]
    description: The varnish is gone from two spokes.
    verbs:
      turn, use, take, ride:
        refuse: Nobody touches the wheel but the master.
  wheelhouse_windows:
    kind: detail
    in: wheelhouse
    name: windows
    pronoun: they
    aliases: [window, glass]
    description: Empty frames. From the wheel, the middle one holds the Holm exactly.
  varnish:
    kind: detail
    in: wheelhouse
    article: some
    aliases: [box, varnished box]
    description: Nine coats, coming away in leaves.
  compass_hole:
    kind: detail
    in: wheelhouse
    name: round hole
    aliases: [binnacle]
    description: The size of a teacup. He took the compass home, that night, as you would a cat.
    verbs:
      put -> compass:
        refuse: It would fit, but it is you who must find the way back.
      put -> *:
        refuse: It was made for a compass.
  ships_bell:
    kind: detail
    in: wheelhouse
    name: ship's bell
    description: Polished this afternoon, with a cardigan.
    verbs:
      ring, hit, knock, push, pull, use: The note goes out over the fog, and a partridge gets up.
  bunk:
    kind: detail
    in: cabin
    aliases: [bed, shelf]
    description: A bare shelf, with pale shoots standing round it like candles.
  shoots:
    kind: detail
    in: cabin
    name: barley
    article: some
    aliases: [shoots, pale shoots]
    description: It has come up every year in the dark, and never once been told what for.
  cabin_floor:
    kind: detail
    in: cabin
    name: floor
    aliases: [boards]
    description: The boards have parted, politely, to let the barley through.
  locker:
    kind: container
    in: cabin
    scenery: true
    open: false
    aliases: [cupboard, door, crack, lid, wood]
    description: >-
      ${if happened(log_found)}The door will never be the same.${else}Not locked,
      but swollen tight, with a crack down one edge that would take a blade. The
      wood round it is scored by fingernails. Some of the marks are old, and some
      are from today.${end}
    verbs:
      open, pull, unlock:
        refuse: >-
          ${if happened(log_found)}It is as open as it will ever be.${else}It has
          swollen tight, and fingers have been tried. There is a crack down one
          edge that would take a blade.${end}
      attack, pry:
        run: force_locker
      open, pull, unlock, attack, pry, use, put, dig, poke, push_to, cover -> spade:
        run: force_locker
      open, unlock, attack, pry, use -> *:
        refuse: ${The item} will not go into the crack. It needs something flat and thin, like a spade.
      close:
        refuse: It has been shut long enough.
      look_inside, search:
        if: happened(log_found)
        then: It had only the one thing in it.
        else:
          refuse: It is swollen shut, with a crack down one edge that would take a blade.
  nail_marks:
    kind: detail
    in: cabin
    name: marks
    pronoun: they
    aliases: [scratches, fingernails, mark]
    description: Thirty-one years of meaning to.
  logbook:
    kind: small
    name: ship's log
    aliases:
      - logbook
      - log book
      - book
      - oilcloth
      # In the watch room these are the journal's.
      - {name: entry, if: here != watch_room}
      - {name: page, if: here != watch_room}
    description: |-
      The last page is in pencil, very neat.
      "30 Sept. Last run, no passengers. 11.15, off the withies. Light bright and clear. Find I cannot take her in. If I tie up, that is the end of it.
      11.40, put her on the Widow, gently, on purpose. Anchored. Sat and watched H.'s light.
      12.00, out on the second. She was never once late. Will tell her in the morning."
    verbs:
      burn:
        run: burn_log
      burn -> *:
        run: burn_log
      open:
        try:
          verb: read
          target: self
      unwrap: You fold back the oilcloth. The log has kept dry, and can be read.

scripts:
  hook_ladder:
    cases:
      - if: happened(ladder_down)
        then:
          refuse: The ladder is down, and only needs climbing.
      - if: not boathook within player
        then:
          refuse: You jump, and miss by a yard. It wants something long, with a hook, such as a chandler might sell.
      - else:
          - mark: ladder_down
          - You catch the rung with the boathook, and the ladder comes clattering down the side.

  force_locker:
    cases:
      - if: happened(log_found)
        then:
          refuse: The locker is open, and had only the one thing in it.
      - if: not spade within player
        then:
          refuse: It is swollen tight. You need a flat blade to lever it with; a spade would do.
      - else:
          - mark: log_found
          - set: locker.open = true
          - move: logbook to player
          - >-
            You work the spade into the crack and lean, and the door bursts
            open. There is one thing inside, wrapped in oilcloth: the ship's
            log, which the inquiry was told had been lost. You take it.

  hail_the_boat:
    cases:
      - if: emmet in here
        then: '"Aye," says Emmet. "I hear you."'
      - if: here == sand and not happened(under_way)
        then: >-
          "Stand off!" calls an old man's voice, high above you. "Or come aboard,
          ${if happened(ladder_down)}now you've the ladder down${else}if you've a
          boathook${end}. I can't leave the wheel."
      - if: here == deck and not happened(under_way)
        then: '"Wheelhouse!" calls the old man''s voice, from the north. "And wipe your feet."'
      - else: The fog takes your voice and gives nothing back.
