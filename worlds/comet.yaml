# A wired puzzle box in two zones. Every move can be taken back, so there is no dead end.
title: The Comet
blurb: Plates, levers and wired doors.
intro: >-
  The comet comes once in ninety years, and tonight the sky is clear. Professor Oram is in bed with mumps. "Let yourself
  in," says her note, "and look through the telescope for me. I have made a few improvements to the doors."
start: house.hall

points:
  gate_held: 5
  powered: 10
  trapdoor_held: 10
  hatch_opened: 10
  comet_seen: 15

hints:
  - until: happened(gate_held)
    say:
      - The gate stays open only while something heavy is on the brass plate, and you cannot be in two places.
      - PUSH METEORITE ONTO PLATE.
  - until: power.active or house.cradle.active
    say:
      - The cradle in the battery room is the shape of something from the workshop.
      - Heavy things go from room to room if you push them that way, as in PUSH BATTERY WEST.
      - Push the battery into the cradle.
  - until: power.active
    say:
      - The battery is in its place, but the current is still off.
      - PULL KNIFE SWITCH, in the battery room.
  - if: house.meteorite in tower.foot
    until: happened(hatch_opened)
    say:
      - The meteorite is in the right room, but not yet in the right place.
      - PUSH METEORITE ONTO PAN.
  - until: tower.trapdoor.open or happened(hatch_opened)
    say:
      - The pan in the tower needs a weight. The battery is busy.
      - Do you still need the workshop?
      - Push the meteorite north from the hall, and onto the pan.
  - until: tower.hatch.open
    say:
      - Each lever in the gallery works one or two of the lamps. Light all three.
      - Only the star lever works the green lamp, so ${if tower.star.active}leave that one on${else}start there${end}.
      - The sun and star levers must be on, and the moon lever off.
  - say:
      - The shutter stays open for four moves, and the stairs take too long.
      - Push the button, go up the ladder, go up again, and look through the telescope.

kinds:
  load:
    kind: block
    near:
      push:
        - if: direction == "up"
          then: {refuse: "${The self} goes along very well, but not up."}
        - run: default
  lever:
    kind: switch
    in: tower.gallery
    scenery: true
  lamp:
    in: tower.gallery
    scenery: true
    description: A ship's lamp, wired to the levers. It is ${if self.active}lit${else}dark${end}.
    changed:
      active:
        if: here == tower.gallery
        then: ${The self} ${if self.active}lights${else}goes out${end}.
    near:
      turn_on, turn_off: {refuse: The levers do that.}

# What joins the two zones.
things:
  power:
    activeWhen: house.cradle.active and house.knife.active
    changed:
      active:
        - set: house.button.enabled = self.active
        - if: self.active
          then:
            - A hum spreads through the walls. Out in the hall, something heavy rolls aside.
            - mark: powered
          else: The hum runs down, and the steel door rolls shut in the hall.

  steel_door:
    kind: door
    aliases: [tower door]
    description: It came off a submarine. It has no handle, only a cable that runs away to the west.
    activeWhen: power.active

  note:
    aliases: [postscript, letter]
    in: player
    description: '"P.S. Anything heavy can be pushed from room to room, or onto things. Do not try to lift it."'
    far:
      drop: {refuse: You may need the postscript.}
    asItem:
      put, throw, push_to: {refuse: You may need the postscript.}

  cables:
    aliases: [cable, wire, wires, wiring]
    plural: true
    in: [house.hall, house.battery_room]
    scenery: true
    description: They run from the cradle, through the knife switch, to the steel door and the tower beyond.

eachTurn:
  if: house.button.active and here != tower.dome
  then: ${cycle}Clockwork ticks in the walls.${or}The ticking goes on.${or}Tick, tick.${end}

verbs:
  examine:
    extend: true
    patterns: [look at A through B]
  turn:
    extend: true
    patterns: [aim|focus|point A]
  push_to:
    extend: true
    patterns: [weigh down A with B, weigh A down with B, push|roll|wheel B up A]

zones:
  house:
    rooms:
      hall:
        description: >-
          The hall of the observatory has cables where other halls have pictures. A brass plate is let into the floor,
          before the workshop gate. The battery room is west, and the tower is north.
        exits:
          north: {to: tower.foot, door: steel_door}
          east: {to: workshop, door: gate}
          west: battery_room
          south: {refuse: Go home now and you will have ninety years to think about it.}

      workshop:
        description: >-
          A bench runs the length of the room, under a drift of dismantled clocks. The professor thinks on the
          blackboard. The hall is west.
        exits:
          west: {to: hall, door: gate, aliases: [out]}

      battery_room:
        description: >-
          A tiled room that tastes of pennies. Cables lead from an iron cradle to a knife switch, and on past a black
          button marked SHUTTER. A ladder goes up the wall, and the hall is east.
        exits:
          east: hall
          up: {to: tower.gallery, door: tower.hatch, say: You go up the ladder two rungs at a time.}

    things:
      plate:
        kind: plate
        name: brass plate
        in: hall
        scenery: true
        threshold: 50
        description: A yard across, and sprung. A rod runs from it to the gate.
        near:
          push, jump_on: {try: {verb: enter, target: self}}
      gate:
        kind: door
        name: workshop gate
        aliases: [rod]
        description: It has no latch, only a rod that runs to the brass plate.
        activeWhen: plate.active
        near:
          lift: {refuse: It answers only to the brass plate.}
      meteorite:
        kind: load
        aliases: [meteor, rock, stone, trolley, label]
        in: hall
        initial: A meteorite the size of a sheep sits on a trolley.
        description: Its label says that it crossed four hundred million miles to kill a hen. The trolley runs sweetly.
        changed:
          holder:
            - if: self in plate
              then: {mark: gate_held}
            - if: self in tower.pan
              then: {mark: trapdoor_held}

      battery:
        kind: load
        aliases: [accumulator, castors, terminals]
        in: workshop
        initial: A battery as big as a trunk stands on castors in the middle of the floor.
        description: Glass and lead, with two terminals. Somebody has chalked FULL on it.
        near:
          plug, use: &install
            if: sees(cradle)
            then: {try: {verb: push_to, target: cradle, item: self}}
            else: {refuse: There is nothing here for it to go into.}
          attach -> cables: *install
        asItem:
          attach, plug, load -> cradle, cables: {try: {verb: push_to, target: cradle, item: self}}
      bench:
        aliases: [workbench]
        in: workshop
        scenery: true
        description: There is said to be oak under there.
      clocks:
        aliases: [clock, dismantled clocks, drift]
        plural: true
        in: workshop
        scenery: true
        description: Each has given up one wheel to the professor's doors.
      blackboard:
        aliases: [board, chalk]
        in: workshop
        scenery: true
        description: |-
          Under some algebra, it says:
          1. Battery in cradle. THEN switch.
          2. Only own one meteorite. Use it twice.
          3. Shutter closes too soon for stairs. Fit ladder?

      cradle:
        kind: receiver
        name: iron cradle
        aliases: [contacts, socket, ramp]
        in: battery_room
        scenery: true
        accepts: [battery]
        description: It is the size of a trunk, with a ramp and two copper contacts.
        changed:
          active:
            if: self.active and not knife.active
            then: The contacts spit once, and grip.
      knife:
        kind: switch
        name: knife switch
        aliases: [handle, blade, power, lever]
        in: battery_room
        scenery: true
        description: A copper blade with a china handle, between the cradle and everything else.
        near:
          close: {try: {verb: turn_on, target: self}}
          open: {try: {verb: turn_off, target: self}}
        changed:
          active:
            if: self.active and not cradle.active
            then: Nothing hums. There is no current to switch.
      button:
        kind: switch
        name: black button
        aliases: [shutter button]
        in: battery_room
        scenery: true
        enabled: false
        description: Under SHUTTER is pencilled "four moves, and do not dawdle".
        near:
          push, hit:
            - if: not self.enabled
              then: {refuse: It is dead. The current is off.}
            - if: self.active
              then: {refuse: It is still down from the last time.}
            - The button goes in, and stays in.
            - set: self.active = true
      clockwork:
        kind: timer
        activeWhen: button.active
        seconds: 4
        target: button
        property: active
        value: false
      ladder:
        aliases: [rungs]
        in: [battery_room, tower.gallery]
        scenery: true
        description: It is new, and runs straight from the battery room to the hatch in the gallery.
        near:
          climb, enter, use: {try: {verb: enter, target: tower.hatch}}

  tower:
    rooms:
      foot:
        name: foot of the tower
        description: >-
          A stair winds up to a trapdoor. From the trapdoor a chain runs over a pulley and down to a great iron pan,
          which hangs an inch above the floor. The hall is south.
        exits:
          south: {to: house.hall, door: steel_door}
          up: {to: gallery, door: trapdoor}

      gallery:
        description: >-
          Three levers stand in a row, marked with a sun, a moon and a star. Above them the red lamp is
          ${if red.active}lit${else}dark${end}, the white lamp is ${if white.active}lit${else}dark${end} and the green
          lamp is ${if green.active}lit${else}dark${end}. The stair goes up to the dome, and down.
        exits:
          up: dome
          down: {to: foot, door: trapdoor}
          west: {to: house.battery_room, door: hatch, say: You climb down a ladder.}

      dome:
        description: >-
          It is very cold. The telescope is already aimed, and leans up at ${if shutter.active}the open shutter and a
          strip of stars${else}the inside of a closed shutter${end}. The stair goes down.
        exits:
          down: gallery

    things:
      pan:
        kind: plate
        name: iron pan
        aliases: [counterweight]
        in: foot
        scenery: true
        threshold: 50
        description: Weigh it down and it will haul the trapdoor open. It is scratched, as if by a trolley.
      chain:
        aliases: [pulley]
        in: foot
        scenery: true
        description: It ties the trapdoor to the pan.
        near:
          pull, climb: {refuse: "You could haul the trapdoor open, but not hold it and climb the stair as well."}
      trapdoor:
        kind: door
        aliases: [trap door, trap]
        description: Two inches of oak, on a chain.
        activeWhen: pan.active
      stair:
        aliases: [stairs, staircase, steps]
        in: [foot, gallery, dome]
        scenery: true
        description: Sixty iron steps, each with its own note.
        near:
          climb, enter, use:
            cases:
              - if: here == foot
                then: {try: {verb: go, direction: up}}
              - if: here == dome
                then: {try: {verb: go, direction: down}}
              - else: {refuse: "From here it goes both ways. Say UP or DOWN."}

      sun: {kind: lever, name: sun lever, aliases: [left lever], description: The sun is wired to the red lamp.}
      moon: {kind: lever, name: moon lever, aliases: [middle lever], description: The moon is wired to the red lamp and the white.}
      star: {kind: lever, name: star lever, aliases: [right lever], description: The star is wired to the white lamp and the green.}
      red: {kind: lamp, name: red lamp, aliases: [red light], activeWhen: power.active and sun.active != moon.active}
      white: {kind: lamp, name: white lamp, aliases: [white light], activeWhen: power.active and moon.active != star.active}
      green: {kind: lamp, name: green lamp, aliases: [green light], activeWhen: power.active and star.active}
      # Changes are told in file order, so the hatch comes after its lamps.
      hatch:
        kind: door
        aliases: [bolts, bolt]
        description: It joins the battery room to the tower's gallery. Its three bolts are red, white and green.
        activeWhen: red.active and white.active and green.active
        changed:
          active:
            if: self.active
            then: {mark: hatch_opened}

      shutter:
        aliases: [roof]
        in: dome
        scenery: true
        description: >-
          A ton of copper, worked from the button in the battery room. It is ${if self.active}open${else}closed${end}.
        activeWhen: house.button.active
        changed:
          active:
            cases:
              - if: self.active
                then: High overhead, the shutter rumbles open.
              - if: here == dome
                then: The ticking stops, and the shutter slides across the stars. One move sooner would have done it.
              - else: The ticking stops. High overhead, the shutter booms shut.
        near:
          open, push, pull: {refuse: It answers only to the button in the battery room.}
      sky:
        aliases: [stars, comet]
        in: dome
        scenery: true
        description: >-
          ${if shutter.active}One of those stars is a comet, but it will take the telescope to tell which.${else}It is
          all going on without you, on the other side of the shutter.${end}
        far:
          examine -> telescope: {try: {verb: look_through, target: telescope}}
      telescope:
        aliases: [eyepiece, scope, lens]
        in: dome
        scenery: true
        description: Twelve feet of brass, with an eyepiece at the height of a short professor. You could look through it.
        near:
          turn, push, pull: {refuse: She spent a week aiming it.}
          look_inside, look_through, use:
            - if: not shutter.active
              then: {refuse: "You see a rivet, magnified two hundred times. The shutter is closed."}
            - mark: comet_seen
            - win: >-
                It is smaller than you expected, and perfectly still, like a breath on a window. You look until the
                shutter closes. Then you go and stand under the professor's bedroom, and shout up what it was like.
