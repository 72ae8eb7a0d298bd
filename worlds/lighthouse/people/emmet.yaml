# Emmet will come home when he has a crew, a light, and the thing that he came for.
things:
  emmet:
    kind: person
    in: wheelhouse
    name: Emmet
    article: ""
    pronoun: he
    aliases: [emmet crake, mr crake, captain, master, skipper, man, old man, husband]
    listing: >-
      ${if happened(made_fast)}Emmet is eating his supper, in a
      blanket.${elif happened(under_way)}Emmet is at your shoulder, holding a
      wheel that is not there.${else}An old man in a cardigan stands at the wheel
      with his feet apart.${end}
    description: >-
      Small, shaved and ${if happened(made_fast)}slowly turning pink${else}blue
      with cold${end}. His face is perfectly competent. It is only the year that
      he has wrong.
    arrives: >-
      ${cycle}Emmet follows, dead slow.${or}"Steady as she goes," says Emmet,
      behind you.${or}Emmet comes after, with the light crossing his face: red,
      white, red.${or}"By the mark, two," says Emmet, parting the barley.${end}
    eachTurn:
      if: happened(under_way) and not happened(made_fast)
      then:
        - walk:
            who: self
            toward: here
        - if: self in harbour and line in nowhere
          then:
            run: come_alongside
    verbs:
      talk:
        cases:
          - if: happened(made_fast)
            then: '"Good crossing," he tells you. "Are you stopping on the Holm? You want to see the light. My wife does it."'
          - if: happened(under_way)
            then: '"${if line in player}Make fast, there! The ring!${else}Eyes ahead. Take us in by the marks.${end}"'
          - if: happened(signed_on)
            then:
              - '"Yes, hand?"'
              - menu: emmet
          - else:
              run: challenge
      give, show, use -> logbook:
        run: return_log
      give, show, put -> slipper:
        - move: slipper to nowhere
        - '"My sea boot," he says. "Good hand." He holds your shoulder while you put it on him. He weighs nothing at all.'
      give, show -> compass:
        refuse: '"You keep it, and go ahead with it. I steer by my wife."'
      give, show -> *:
        refuse: '"Stow that."'
      assist, persuade:
        run: propose_home
      take, pull, push:
        refuse: He has been carried home before. He must come in under his own command.
      ask, tell, order -> "home", "come", "follow", "go", "leave", "harbour":
        run: propose_home
      ask, tell -> logbook, "log", "locker", "cabin":
        if: logbook within player
        then:
          run: return_log
        else:
          run: speak_of_errand
      ask, tell -> "hester", "wife", "keeper":
        run: speak_of_hester
      ask, tell -> "light", "lighthouse", "colours", "colors", "holm": '"Red, white, red. You can''t mistake it. It''s like being looked at."'
      ask, tell -> "sea", "fog", "barley", "field", "weather": '"Flat calm. I never knew it so quiet. It smells of bread, have you noticed?"'
      ask, tell -> "boat", "patience", "ferry", "ship", "wreck", "anchor": '"Twenty-six years, and never touched bottom." Something crosses his face. "Never by accident."'
      ask, tell -> *: '"I did know that," he says. "It''ll come."'
      order -> *: '"I give the orders, on this boat."'
  cardigan:
    kind: detail
    in: emmet
    description: Buttoned one hole out. A label on the pocket says IF FOUND, HE IS NOT LOST.

menus:
  challenge:
    - text: '"Mr Crake, this is a field. There is no sea."'
      once: told_no_sea
      do:
        - menu: none
        - >-
          He looks over the side, and you see it reach him: all of it, the whole
          bay, as news. "But where did the fish go?" he says. His mouth works.
          Then, mercifully, it slides off again, and he turns back to the wheel.
          You could talk to him afresh. He will not remember.
    - text: '"I am from the Lights Office."'
      once: told_office
      do: '"Passengers aft," he says coldly. "I only talk to crew."'
    - text: '"New hand, Captain. Reporting aboard."'
      do:
        run: sign_on

  emmet:
    - text: '"Shall we take her in, Captain?"'
      do:
        run: propose_home
    - text: '"What are we doing out here?"'
      if: not happened(log_returned)
      once: asked_errand
      do:
        run: speak_of_errand
    - text: '"Who keeps the light on the Holm?"'
      once: asked_of_hester
      do:
        run: speak_of_hester
    - text: '"I have your log, Captain."'
      if: logbook within player and not happened(log_returned)
      do:
        run: return_log
    - text: '"Aye aye."'
      do:
        - '"Carry on."'
        - menu: none

scripts:
  challenge:
    - '"Who''s that?" he says, without turning round. "Who''s that on my boat?"'
    - menu: challenge

  sign_on:
    - mark: signed_on
    - '"And about time." He looks at your shoes, and forgives them. "Stand there, and don''t whistle."'
    - menu: emmet

  speak_of_errand: >-
    ${if happened(log_returned)}"That's all seen to," he says. "Isn't
    it?"${elif happened(log_found)}"I came for something out of the cabin. It's for
    Hester. I heard that locker go." He holds out a hand, with raw
    fingertips. "If you have it, give it here, while I still know that there is
    something."${else}"I came for something. It's for Hester, I've been meaning to give
    it her." He rubs his fingertips, which are raw. "It's in the cabin, and it
    won't come open. I have to get it while I still know that there is
    something."${end}

  speak_of_hester: >-
    "Hester Lowe keeps it. I'm going to marry her." He thinks. "Or I have.
    Either way, it's a great piece of luck."

  return_log:
    cases:
      - if: not happened(signed_on)
        then:
          run: challenge
      - if: happened(log_returned)
        then:
          refuse: '"Is that mine? You look after it."'
      - else:
          - mark: log_returned
          - >-
            He reads the last page by the moon, and when he looks up he is
            eighty-three, and knows it.
          - >-
            "I told them I lost the light. They'd have had my ticket, else. And
            then she was so sorry, and so kind, and it got to be a week." He
            pushes the log back at you. "I'll have lost this by the time we're
            in. You give it her. Or don't, if it's too late to be a kindness. I
            never could judge."
          - He blinks, and finds the wheel. "Now then. What's our position?"
          - menu: emmet

  propose_home:
    cases:
      - if: happened(under_way)
        then:
          refuse: '"All in hand," says Emmet.'
      - if: not happened(signed_on)
        then:
          run: challenge
      - if: not true_light.active
        then:
          - menu: none
          - >-
            ${if burner.burning}"There's a light there, but it's not the Holm. The
            Holm goes round red, white, red.${else}"With no light? Not over the
            Widow.${end} We'll wait. She's never late."
      - if: not happened(log_returned)
        then:
          - '"There she is," he says. "Red, white, red. But I can''t go in without it, not again."'
          - run: speak_of_errand
      - else:
          - menu: none
          - mark: under_way
          - >-
            He watches the light go round once more, counting under his breath.
            "That's her," he says. He rings the bell, takes a coil of line from
            its hook, and lets go of the wheel; or rather, he brings it with him,
            in his two hands, leaving only the wood.
          - '"Go ahead and call the marks. Slow ahead for the harbour."'

  come_alongside:
    - move: line to player
    - >-
      He brings her in between the horns of the harbour, and stops a yard from
      the wall. Hester holds out her hand, but he does not take it. He has never
      in his life stepped off a boat that was not tied up.
    - >-
      He stands for a long moment with the coil against his chest. "That'll be
      the end of it, then," he says. And he throws you the line.

  tie_up:
    - mark: made_fast
    - move: line to nowhere
    - >-
      You pass the line through the ring and tie the knot that you use for
      parcels. Emmet looks at it. "Finished with engines," he says softly, and
      steps across a yard of nothing, on to the Holm.
    - '"You''re late," says Hester.'
    - '"Bit of haze," he says. "Lovely light."'
    - It takes both of you to get him up the steps.
    - move: emmet to kitchen
    - move: hester to kitchen
    - go: kitchen
    - if: logbook within player
      then: The log is still in your pocket. Nobody has asked for it, and nobody will.
