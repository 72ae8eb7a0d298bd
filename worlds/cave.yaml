title: The Cave
blurb: Three rooms and a toll. A first game.
intro: They say in the village that there is gold in the hill. You have come to fetch it out.
options:
  implicitActions: false

hints:
  - until: silver in guard
    say:
      - The guard keeps glancing at something in the grass.
      - Type GET COIN, then GIVE COIN TO GUARD.
  - until: not box.locked
    say:
      - The cave is east. A key so small is meant for something smaller than a door.
      - Take the key, open the door, go south, and UNLOCK BOX.
  - say:
      - Open the box, take the gold, and carry it out to the field.

rooms:
  field:
    description: You are in an open field, at the foot of a hill. A cave opens to the east.
    exits:
      east:
        to: cave
        aliases: [in]
        if: silver in guard
        refuse: The guard steps in front of you. "One silver coin," he says, "same as everyone."
    arrive:
      - if: gold within player
        then:
          - win: You walk out into the sun with the gold. The guard, who has never thought to look inside, wishes you good day.

  cave:
    description: The cave is low and dry. Daylight reaches in from the west, as far as a door in the south wall.
    exits:
      west: {to: field, aliases: [out]}
      south: {to: backroom, door: door}

  backroom:
    description: Somebody cut this little room out of the rock, and then lost heart. The only way out is north.
    exits:
      north: {to: cave, door: door, aliases: [out]}

things:
  silver:
    name: silver coin
    aliases: [money, toll]
    in: field
    description: The king's head has worn down to a thumbprint.

  grass:
    in: field
    scenery: true
    description: ${if silver in field}A silver coin glints in it.${else}It is worn thin by people looking for coins.${end}

  guard:
    kind: person
    aliases: [man]
    pronoun: he
    in: field
    obliging: true
    description: He has a kind face, and very little to do.
    listing: >-
      ${if silver in guard}A guard leans beside the cave, paid and content.${else}A guard stands squarely in
      the mouth of the cave.${end}
    far:
      talk, ask: {run: name_the_toll}
      talk, ask, order -> *: {run: name_the_toll}
    near:
      give -> silver:
        - run: default
        - He bites it, nods, and stands aside.
      show, use, throw -> silver: {try: {verb: give, target: self, item: silver}}
      pay:
        if: silver within player
        then: {try: {verb: give, target: self, item: silver}}
        else: {run: name_the_toll}

  key:
    name: tiny key
    in: cave
    description: It is no longer than a fingernail.

  door:
    kind: door
    aliases: [latch, planks]
    description: Three planks and a latch.

  box:
    kind: container
    name: wooden box
    aliases: [chest, lid, lock, keyhole]
    in: backroom
    locked: true
    key: key
    description: It is made of oak, with a tiny keyhole.
    near:
      put -> key:
        if: self.locked
        then: {try: {verb: unlock, target: self, item: key}}
        else: {run: default}

  gold:
    name: gold coin
    aliases: [treasure]
    in: box
    description: It is as bright as the day it was struck.

verbs:
  pick:
    patterns: [pick the lock]
    default: You never learned how.

scripts:
  name_the_toll: >-
    ${if silver in guard}"You have paid," he says. "In you go."${else}"It is one silver coin to go in," he says. "People
    drop them all the time."${end}
