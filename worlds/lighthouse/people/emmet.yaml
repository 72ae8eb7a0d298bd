# Emmet will come home when he has a crew, a light, and the thing that he came for.
things:
  emmet:
    kind: person
    in: wheelhouse
    name: Emmet
    article: ""
    pronoun: he
    aliases: [emmet crake, mr crake, captain, master, skipper, man, old man, husband, captain crake, cap, sir, ferryman]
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
      greet:
        if: happened(signed_on)
        then:
          try:
            verb: talk
            target: self
        else:
          - '"Evening," he says, with his eyes ahead. "Passenger, or crew?"'
          - menu: challenge
      goodbye: '"${if happened(made_fast)}Mind the step as you go ashore${else}Don''t go far${end}," says Emmet.'
      thank: '"All part of the service," says Emmet.'
      sorry: '"No harm done. We were all green once."'
      praise: '"It''s only practice," says Emmet, pleased.'
      comfort: '"Worry?" says Emmet. "With a good hand aboard?"'
      hug, kiss, touch: He pats your arm. "There, now. It's only a bit of haze."
      yes, no, nod: '"Very good," says Emmet.'
      bow, smile, wave_at: He touches a cap that is not there.
      give, show, use, put -> logbook:
        run: return_log
      give, show, put, use -> slipper:
        run: return_slipper
      give, show, put -> compass:
        refuse: >-
          "${if happened(made_fast)}That's a good one. I had one like it. You keep
          it${else}You keep it, and go ahead with it. I steer by my wife${end}."
      show -> far_holm: '"I see it," says Emmet. "I always know where that is."'
      give, show -> *:
        refuse: '"Stow that."'
      assist, persuade, lead:
        if: happened(under_way) and not happened(made_fast)
        then:
          run: lead_on
        else:
          run: propose_home
      take, pull, push:
        refuse: >-
          ${if happened(made_fast)}He is home, and very well where he is.${elif
          happened(under_way)}He needs no handling. Go ahead, and he will
          follow.${else}He has been carried home before. He must come in under his own
          command.${end}
      # The first clause whose words are heard answers, so narrow subjects come before wide ones.
      ask, tell, order -> "slipper", "slippers":
        if: slipper within player
        then:
          run: return_slipper
        else: '"Sea boots," he says. "${if slipper in nowhere}Both of them, thanks to you${else}I left one by the Nun, to be called for${end}."'
      ask, tell -> logbook, "log", "logbook", "locker", "cabin":
        if: logbook within player
        then:
          run: return_log
        else:
          run: speak_of_errand
      tell -> "new hand", "deckhand", "crew", "reporting":
        if: happened(signed_on)
        then: '"I know who you are, hand. I signed you on."'
        else:
          run: sign_on
      ask, tell, order -> "all right", "alright", "ok", "okay", "feel", "feeling", "cold", "warm", "warmer", "freezing", "frozen", "tired", "hurt", "holding up": >-
        "${if happened(made_fast)}Warm as toast. I can't think why they're all
        fussing${else}A bit fresh. Nothing to a seaman. I'll be glad of my supper${end}."
      ask, tell, order -> "well done", "doing great", "doing well", "doing fine", "nearly", "almost", "not far", "steady", "keep going", "careful", "carefully", "this way": >-
        "${if happened(made_fast)}A fair passage${else}Steady as she goes${end}," says Emmet, pleased.
      ask, tell, order -> "supper", "the herring", "your herring", "dinner", "food", "hungry", "eating", "eat": >-
        "${if happened(made_fast)}Lovely bit of herring. Fresh this morning, you can
        tell${else}She'll have something keeping warm. Herring, I hope${end}."
      ask, tell, order -> "skerne", "nurse", "real sea", "by the sea", "move", "retire", "form": >-
        "Skerne? Good holding ground. I'd go anywhere that Hester was, and I'd stop
        anywhere too."
      ask, tell, order -> "on purpose", "deliberately", "that night", "happened", "aground", "fault", "secret", "lie", "lied", "tell her", "tell hester", "never tell", "be told", "truth": >-
        ${if happened(log_returned)}"There was something," he says. "I gave it to a hand to
        see to. I felt better."${else}"It's all in the log," he says, and his face shuts.
        "I put it somewhere safe."${end}
      order -> "come aboard": '"Very good," says Emmet.'
      ask, tell, order -> "home", "come", "follow", "go", "leave", "harbour", "boat in":
        run: propose_home
      ask -> "waiting for us", "still waiting", "be waiting", "waiting for you": '"She''ll be by the ring. She always is."'
      ask, tell, order -> "hester", "wife", "keeper", "who keeps", "looks after", "keeps the light", "keeps that light", "mrs crake", "married", "marry", "love":
        run: speak_of_hester
      ask, tell, order -> "out here", "doing here", "anchored", "looking for", "came for", "waiting for", "fingers", "fingertips":
        run: speak_of_errand
      ask, tell, order -> "light", "lighthouse", "colours", "colors", "holm": '"Red, white, red. You can''t mistake it. It''s like being looked at."'
      ask, tell, order -> "which way", "remember the way", "know the way", "channel", "course", "route", "rhyme": >-
        "Homeward it's north-west to the withies, west to the Nun, south to the Bell, and
        west for the harbour."
      ask -> "manage the ladder": '"I was going down ladders before you were thought of."'
      ask, tell -> "ticks", "chalk": '"One for each crossing. Somebody has been adding to them."'
      ask, tell, order -> "position", "where are we": >-
        "${if happened(made_fast)}Alongside${elif happened(under_way)}In the channel, and
        making way${else}Off the Widow, at anchor${end}," says Emmet. "Just as I thought."
      ask, tell, order -> "compass", "chest", "number", "417": '"Four one seven, that''s her. The compass is for the hand. I steer by my wife."'
      ask, tell, order -> "dilly", "bosun", "girl", "pask": '"The Bosun? Best I ever had. Small, though. Her father''s something in water."'
      ask, tell, order -> "goat", "commodore", "key": '"The Commodore has the bell. It had a good note, that key."'
      ask, tell, order -> "sea", "fog", "barley", "field", "weather": '"Flat calm. I never knew it so quiet. It smells of bread, have you noticed?"'
      ask, tell, order -> "boat", "patience", "ferry", "ship", "wreck", "anchor", "wheel", "how long": '"Twenty-six years, and never touched bottom." Something crosses his face. "Never by accident."'
      ask, tell, order -> "line", "rope", "ring", "knot", "tie": >-
        "${if happened(made_fast)}I've seen worse knots. On parcels${else}The line goes to the
        ring, in the harbour. That's the hand's job${end}."
      ask, tell, order -> "orders", "want me", "need me", "help", "do next", "do now": >-
        "${if happened(made_fast)}Stand down, hand. You've done well${elif line in
        player}Make fast to the ring${elif happened(under_way)}Go ahead, and take us in by the
        marks${elif not happened(signed_on)}I only give orders to crew${elif
        happened(log_returned)}Say the word, and we'll take her in${elif
        happened(log_found)}Give me what was in that locker${else}Get that locker open, in
        the cabin${end}."
      ask, tell, order -> "aye", "yes sir", "yes captain", "stay", "wait": '"Very good," says Emmet.'
      ask -> "year", "date", "how old", "age": '"I did know that," he says. "It''ll come."'
      ask -> "himself", "emmet", "who are you", "your name": '"Emmet Crake, master of the Patience." Of that he is quite sure.'
      ask -> *: >-
        ${cycle}"I couldn't tell you," he says. "Ask me about the boat, or the light. I
        have those."${or}He looks for it, and shakes his head. "No. That one's gone
        overboard."${end}
      tell -> *: >-
        ${cycle}"Very good," says Emmet.${or}Emmet nods, as at a report from the
        bows.${or}"Aye," says Emmet, comfortably.${end}
      order -> *: '"I give the orders, on this boat."'
  cardigan:
    kind: detail
    in: emmet
    aliases: [{name: label, if: here != kitchen and not slipper within player}]
    description: Buttoned one hole out. A label on the pocket says IF FOUND, HE IS NOT LOST.
  emmets_hands:
    kind: detail
    in: emmet
    name: fingertips
    pronoun: they
    aliases: [fingers]
    description: Raw, from the locker.
  emmets_feet:
    kind: detail
    in: emmet
    name: feet
    pronoun: they
    aliases: [foot]
    description: ${if slipper in nowhere}Both in tartan, and planted well apart.${else}One tartan slipper, and one wet sock.${end}
    verbs:
      put, use -> slipper:
        run: return_slipper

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

  return_slipper:
    - move: slipper to nowhere
    - '"My sea boot," he says. "Good hand." He holds your shoulder while you put it on him. He weighs nothing at all.'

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
      - if: happened(made_fast)
        then:
          stop: '"Home and dry," says Emmet, and goes on with his supper.'
      - if: happened(under_way)
        then:
          stop: '"All in hand," says Emmet.'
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
