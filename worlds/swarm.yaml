# A pure gamebook. Whatever moves the clock can be done only once, so the book has few enough states to prove.
title: Telling the Bees
blurb: A gamebook, played by choices.
intro: >-
  Your aunt Hester was buried this morning. The bank has been told, and the doctor, and a cousin in Canada. Nobody told
  the bees, and at three o'clock they get up out of the hive and leave.
options:
  parser: false

vars:
  hour: 3
  stings: 0
status: "${hour} o'clock, ${if stings == 0}not stung${elif stings == 1}stung once${else}badly stung${end}"

points:
  custom_learned: 5
  name_learned: 5
  grave_filled: 5
  smoker_won: 5
  knocked: 10
  told: 20

hints:
  - if: here == garden or here == kitchen
    say:
      - The house is full of what Hester knew, and once you leave you will not come back for it.
      - Read her book, and take the door key. The veil will save you some pain.
  - if: here == bough
    say:
      - They are owed what any relation is owed.
      - Knock with the key, if you have it. Then tell them that she is dead, as plainly as you can.
  - say:
      - The sexton knew her longest, and he has a ladder.
      - From seven o'clock the light is poor for climbing. You need not do everything.

things:
  skep: {name: straw skep, in: player}
  veil: {name: bee veil}
  key: {name: door key}
  ladder: {}
  smoker: {}

rooms:
  garden:
    name: Hester's Garden
    description: >-
      ${once}The swarm goes over the hedge like smoke from a train. You are left among the bean rows in your funeral
      shoes, holding the straw skep that you snatched up for no reason that you could give.${or}Bean rows, a water butt,
      and one white hive with nothing going in or out.${end}
    choices:
      - text: Lift the lid of the hive
        once: hive_opened
        do: >-
          Forty pounds of honey, capped and tidy. They have taken nothing that they could not carry, like people who
          have been insulted.
      - text: Go into the house
        do: {go: kitchen}
      - text: Follow the swarm
        do:
          - You go through the gap in the hedge, and leave some of your coat there.
          - go: lane

  kitchen:
    name: The Kitchen
    description: >-
      Eleven mourners are eating ham. Cousin Maud is going round the dresser with a pencil.${if not key in player} The
      big key is in the back door, where it has been since the old king died.${end}
    choices:
      - text: Take the veil from its peg
        once: veil_taken
        do:
          - It smells of smoke and peppermints. You had not been ready for that.
          - move: veil to player
      - text: Take the door key
        once: key_taken
        do:
          - It comes out with a squeak. "That's on my list," says Maud.
          - move: key to player
      - text: Sit on the stairs and read Hester's bee book
        once: custom_learned
        do:
          - >-
            It is fifty years of weather, and takes an hour. But under the day that your uncle died she has written:
            "Knocked three times with the door key. Told them plain. They will not stand for 'passed away'."
          - set: hour += 1
      - text: Ask Maud to help
        once: maud_asked
        do:
          - >-
            Maud explains, for an hour, that she would be the first to, were it not for her chest. She adds that Mr
            Garrick at the Plough would pay good money for a hive.
          - set: hour += 1
      - text: Go back to the garden
        do: {go: garden}

  lane:
    name: Church Lane
    description: >-
      ${once}A few stragglers hang over the cow parsley, then make off toward the rectory.${or}The shadow of the hedge
      has crept a little further across the road.${end} The church is up the hill and the Plough is down it. The
      rectory lies across the brook, a long way round by the bridge.
    choices:
      - text: Go up to the churchyard
        do: {go: churchyard}
      - text: Go down to the Plough
        do: {go: inn}
      - text: Cross by the stepping stones
        do:
          - cases:
              - if: ladder in player
                then: You lay the ladder across the brook and walk over like a bishop.
              - if: roll(6) >= 4
                then: Five stones, and the fourth one rocks. You are over before it has made up its mind.
              - else:
                  - Five stones, and the fourth one rocks. It takes an hour to catch the skep, which floats well.
                  - set: hour += 1
          - go: orchard
      - text: Go round by the bridge
        do:
          - It is an hour's walk, and everyone whom you meet is sorry for your loss.
          - set: hour += 1
          - go: orchard

  churchyard:
    name: The Churchyard
    description: >-
      ${if happened(grave_filled)}The mound is neat, and old Tapp is sitting on the next one with his pipe.${else}Old
      Tapp the sexton is filling in your aunt, a spoonful at a time.${end}${if not ladder in player} A fruit ladder leans
      on the yew.${end}
    choices:
      - text: Talk to Tapp
        do:
          - '"${once}They came over here," he says. "Went round her twice. I said nothing, it not being my place.${or}Well?${end}"'
          - menu: tapp
      - text: Stand a moment by the grave
        do: >-
          ${cycle}You try to think of something large, and can think only of how she cut bread, toward
          herself.${or}A bee is going through the wreaths, one by one, like someone looking for a name.${end}
      - text: Go back to the lane
        do: {go: lane}

  inn:
    name: The Plough
    description: >-
      Mr Garrick keeps sixty hives, numbered, and has the settle by the window. ${if smoker in player}He is looking at
      the place on the table where his smoker was.${else}On the table are a dice cup and a fine copper smoker.${end}
    choices:
      - text: Ask him how to take a swarm
        once: garrick_asked
        do: '"Smoke them, shake them, shut the lid. They are insects," he says. "Your aunt would talk to a boiled egg."'
      - text: Throw dice for the smoker, against your watch
        once: diced
        do:
          - let: your_throw = roll(2, 6)
          - let: his_throw = roll(2, 6)
          - set: hour += 1
          - It takes an hour to agree the rules. You throw ${your_throw}, and he throws ${his_throw}.
          - if: your_throw >= his_throw
            then:
              - He checks both dice, and slides the smoker across.
              - move: smoker to player
              - mark: smoker_won
            else: He winds your watch, listens to it, and tells you the time.
      - text: Sell him the swarm where it hangs
        do:
          lose: >-
            He gives you two pounds, and has them in a box by sunset. They are Number Sixty-One. You see his honey in
            the shops for years, and always find that you want jam.
      - text: Go back to the lane
        do: {go: lane}

  orchard:
    name: The Rectory Orchard
    description: >-
      You hear them before you see them: a brown beard, as long as your arm, on a high bough of the rector's pear tree.
      ${if hour >= 7}The light is nearly gone, and the trunk is all one shadow.${else}The sun is still on it.${end}
    choices:
      - text: Knock at the rectory
        once: rector_asked
        do: >-
          The rector says through the letter box that there is no form of service for it, and that he swells up.
      - text: ${if ladder in player}Set up the ladder and climb${else}Climb the tree${end}
        do:
          - cases:
              - if: ladder in player
                then: It reaches with a rung to spare. Tapp has been at these pears before.
              - if: roll(6) >= 5 or hour < 7 and roll(6) >= 3
                then: You were nine when you last did this, and your knees remember more than you do.
              - if: happened(fell)
                then:
                  lose: >-
                    The same branch lets you down again, and this time your ankle stays down. From the rector's sofa, at
                    dawn, you hear them go.
              - else:
                  - A branch comes off in your hand, and you lie a while among the windfalls. You will not get up from another like that.
                  - mark: fell
                  - stop:
          - go: bough
      - text: Leave them, and go home
        do:
          lose: >-
            There is still some ham. In the spring you burn the empty hive, and it smells so sweet that you have to go
            indoors.

  bough:
    name: The Pear Tree
    description: >-
      Twenty thousand bees hang a foot from your face. They give off heat, like a horse.
      ${if happened(knocked)}They have gone quiet, and they are waiting.${elif happened(smoked)}The note is low and
      drowsy.${else}The note is high, and rising.${end}
    choices:
      - text: Give them a puff of smoke
        if: smoker in player
        once: smoked
        do: The beard loosens a little, and the note drops by a third.
      - text: Knock three times on the bough with the key
        if: key in player
        once: knocked
        do: One, two, three. You have never heard so many creatures stop.
      - text: Speak to them
        do:
          - You clear your throat.
          - menu: telling
      - text: Shake them into the skep
        do:
          - if: happened(smoked) or roll(6) >= 5
            then:
              win: >-
                They drop in one lump, heavy as a pudding, and you carry them home under your coat. They stay, and they
                work. But they are only bees now, and the honey tastes like anybody's.
          - You jog the bough. Half of them fall, and all of that half fly up again.
          - run: sting

menus:
  tapp:
    - text: Ask what she used to say to them
      once: name_learned
      do: >-
        "All of it. Prices, who was expecting. My ladies, she called them." He leans on the spade. "She asked them about
        me, once. It seems that they were against it."
    - text: Ask for the ladder
      if: not ladder in player
      do: '"When this is done," he says, and lifts another spoonful. There is a second spade.'
    - text: Take the other spade and help
      once: grave_filled
      do:
        - >-
          It takes an hour, and ruins the shoes. It is the first thing all day that has felt like a funeral. Tapp puts
          the ladder on your shoulder himself.
        - set: hour += 1
        - move: ladder to player
    - text: Leave him to it
      do: [He nods., {menu: none}]

  telling:
    - text: Say that she has passed away
      do:
        - It is what you have been saying all day. The bees have never heard such stuff.
        - run: sting
    - text: Say that she has gone to visit a friend
      do:
        - They have been to the churchyard. They know where she has gone.
        - run: sting
    - text: Say "${if happened(name_learned)}My ladies, your mistress${else}Hester${end} is dead"
      do:
        - if: not happened(knocked) and roll(6) < 4
          then:
            - It is the right thing to say, but nobody has knocked, and they do not hear it over their own noise.
            - run: sting
            - stop:
        - mark: told
        - You had not said it aloud until now. It takes two tries.
        - if: happened(name_learned) and happened(knocked)
          then:
            win: >-
              A hum goes through them, so low that you feel it in the bough. Then they walk into the skep, in order,
              like people going into church. You carry them home through the dusk, and on the way, since they seem to
              expect it, you tell them the price of ham.
          else:
            win: >-
              They think it over. Then they lift, all together, and go back across the brook, and by the time that you
              reach the garden they are in. It will be a year or two before they like you, but they have been told.
    - text: Say nothing yet
      do: [The bees go on without you., {menu: none}]

scripts:
  sting:
    - if: veil in player
      then:
        - They come at your face and hang in the veil, until you have to tear it off and let it fall.
        - move: veil to nowhere
      else:
        - set: stings += 1
        - cases:
            - if: stings == 1
              then: One of them gives her life to make the point, just under your eye.
            - if: stings == 2
              then: Six more, in the neck. Your fingers are getting thick. You cannot hold on through that again.
            - else:
                lose: >-
                  You leave the tree by the quickest way. When you can open your eyes again it is Thursday, and the bees
                  are in another county.
