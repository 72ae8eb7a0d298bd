kinds:
  # Something that the prose mentions, and so deserves a reply.
  detail:
    scenery: true
    weight: 0
    verbs:
      take:
        refuse: You were not sent for ${the self}.

  # A detail that is too far off to touch.
  view:
    kind: detail
    far:
      take, touch, push, pull, climb, enter, approach:
        refuse: "${The self} ${self: is|are} out of your reach."
      take, touch, push, pull, attack -> *:
        refuse: "${The self} ${self: is|are} out of reach, even so."

  # A building or a flight of steps, with `leads`: going to it is going in.
  way:
    kind: detail
    verbs:
      approach:
        try:
          verb: enter
          target: self

  # A look round a building is had from inside it.
  building:
    kind: way
    verbs:
      search:
        try:
          verb: enter
          target: self

  # Weights are in stones, for the sake of the treadle, so most things weigh nothing.
  small:
    weight: 0

  # What the player cannot do without. A torch left in a dark cellar would be lost for good.
  issued:
    kind: small
    verbs:
      drop:
        refuse: You signed for ${the self}, and it stays with you.
    asItem:
      put, throw:
        refuse: You signed for ${the self}, and it stays with you.

  # Dilly follows the player into these rooms, and no others.
  island:
    kind: room
    verbs:
      listen: >-
        ${if pump.active}The thud of the pump, like a slow pulse in the
        ground.${else}Barley, miles of it, hushing under the fog. It is a fair
        imitation.${end}
      swim:
        refuse: You are thirty-one years too late.
      smell: Wet straw and coal smoke. No salt at all.
      dig:
        run: dig_here
      dig -> *:
        run: dig_here

  tower_room:
    kind: room
    verbs:
      listen: >-
        ${if clockwork.active}The clockwork ticks through the whole
        tower.${else}Your own breath, coming back off the stone.${end}
      smell: Cold stone and old paraffin.

  offshore:
    kind: room
    verbs:
      listen: The barley hisses.${if pump.active} A long way off, the pump thuds.${end}
      smell: Wet barley and, you could swear, a little salt.
      shout:
        run: hail_the_boat
      shout -> *:
        run: hail_the_boat

  # A mark in the fog. Any way but these two brings the player back to it.
  channel:
    kind: offshore
    props:
      onward: ""
      homeward: ""
    verbs:
      remember, think, sing, say -> "rhyme", "song", "chart", "directions": >-
        ${if knows_way}Out to the Bell, then north to the Nun; east to the withies, one
        by one; south-east after, for the Widow Sand. Homeward it is north-west, west,
        south and west.${else}You have not learnt the way. Dilly skips to it, and the
        chandler has it on a chart.${end}
    before:
      if: verb == "go" and direction != self.onward and direction != self.homeward
      then:
        refuse: >-
          ${cycle}You wade off through the barley until a shape looms up. It is
          the mark that you started from.${or}Forty paces of wet barley, and
          nothing. You follow your own track back.${end}
          ${if knows_way}How did it go? "Out to the Bell, then north
          to the Nun; east to the withies, one by one; south-east
          after..."${else}There was a channel here once, and somebody on the
          Holm must remember how it ran.${end}

scripts:
  # Whoever is following is led by going first.
  lead_on:
    - if: direction == "out" or direction == "outside"
      then:
        - try: {verb: go, direction: out}
        - stop:
    - if: direction == "down"
      then:
        - try: {verb: go, direction: down}
        - stop:
    - each: way_on
      of: exit
      if: way_on.from == here and way_on.direction == direction
      do:
        - try: {verb: go, way: way_on}
        - stop:
    - You have only to go ahead, and ${the self} will follow.

  dig_here:
    cases:
      - if: here == harbour
        then:
          run: dig_harbour
      - else:
          refuse: The Holm is rock, an inch down. The soft ground is in the harbour.
