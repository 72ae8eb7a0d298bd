# Dilly has the wick. Once she is a friend she follows the player about the
# island, until she is posted on the treadle.
things:
  dilly:
    kind: person
    in: halt
    name: Dilly
    article: ""
    pronoun: she
    aliases: [girl, child, kid]
    weight: 5
    listing: >-
      ${if self in treadle}Dilly stands on the treadle with the shell to her
      ear.${elif happened(got_wick)}Dilly is here, listening to her
      shell.${else}A girl of nine is skipping, with DILLY inked on her
      plimsolls.${end}
    description: >-
      About five stone, much of it knees. ${if happened(got_wick)}She has the
      look of someone who is having to rethink a good deal.${else}Her skipping
      rope is flat and white, and she is muttering a rhyme in time to it.${end}
    arrives: >-
      ${if happened(got_wick)}${cycle}Dilly tags along.${or}Dilly follows, shell
      to her ear.${or}Dilly comes too.${end}${else}Dilly skips up behind
      you.${end}
    leaves: Dilly skips off towards the quay.
    eachTurn:
      cases:
        - if: happened(got_wick)
          then:
            if: here is island and not self in treadle
            then:
              walk:
                who: self
                toward: here
        - if: visits(street) > 0 and not self in quay and target != self and verb != "choose"
          then:
            - if: self in here
              then:
                menu: none
            - walk:
                who: self
                toward: quay
    verbs:
      talk, ask:
        - >-
          "${if happened(made_fast)}I heard the bell. I did that${elif
          happened(got_wick)}Be quick, I'm listening to this${else}I can talk and skip${end}," says Dilly.
        - menu: dilly
      listen:
        run: skipping_rhyme
      give, show, use, throw -> whelk:
        run: trade_for_wick
      give -> sandbag:
        if: self in treadle
        then:
          run: load_treadle
        else:
          refuse: '"I''m not carrying that about. I might stand next to it."'
      give, show -> *:
        refuse: '"Seen one," says Dilly.'
      ask_for -> wick:
        run: ask_for_wick
      ask, tell -> wick, "rope", "wick", "skipping":
        run: ask_for_wick
      ask, tell -> rhyme, "rhyme", "song", "channel", "way", "directions", "buoy", "buoys":
        run: skipping_rhyme
      ask, tell, order -> "treadle", "pump", "stand", "plate", "pedal", "stay", "wait", "help":
        run: post_dilly
      ask, tell, order -> "come with", "come along", "follow", "coming": >-
        "${if self in treadle}I can't. I'm being five stone${elif
        happened(got_wick)}I am coming. This is me coming${else}I only go about with friends${end}."
      ask, tell -> "paraffin", "oil", "fuel": '"Dad''s got a whole tank, down at the pump house. You have to ask properly."'
      ask, tell -> "pear", "pears", "fruit": '"There''s a tree in Mrs Crake''s garden. It''s through her kitchen."'
      ask, tell -> "sea", "shell", "whelk", "proof":
        if: happened(got_wick)
        then: '"It''s bigger than I thought," she says. "You can tell."'
        else:
          run: doubt_the_sea
      ask, tell -> "emmet", "captain", "mr crake", "home", "safe", "rescue": >-
        ${if happened(made_fast)}You tell her that he is in. "That was me, partly,"
        says Dilly. "I'm stopping on till Dad says. In case of other
        boats."${else}"He calls me Bosun. He doesn't know what year it is, but he
        always knows I'm Bosun."${end}
      ask, tell -> "hester", "keeper", "crake", "lighthouse", "light", "tower": >-
        "Mrs Crake's up past the quay. She never looks at the tower. She goes
        round it like a puddle."
      ask, tell -> "goat", "commodore", "key", "bell": >-
        "That's the Commodore. You can't catch him. He'd do anything for a pear,
        though."
      ask, tell -> "pask", "dad", "father", "herself", "dilly": >-
        "Mr Pask's my dad. I had to apply for a birthday."
      ask, tell -> *: '"We haven''t done that at school."'
      ask, tell -> "school", "plimsolls", "island", "holm", "village": >-
        "There's me and six old people. I'm top of the class, and also bottom."
      order -> *: '"You''re not my teacher."'
  plimsolls:
    kind: detail
    in: dilly
    pronoun: they
    aliases: [plimsoll]
    description: DILLY on the left, and on the right, in case of doubt, ALSO DILLY.
  knees:
    kind: detail
    in: dilly
    pronoun: they
    aliases: [knee]
    description: One is grey with the dust of a shop shelf.
  rhyme:
    kind: detail
    in: dilly
    aliases: [song]
    description: Something about a bell and a nun. You would have to listen.
    verbs:
      listen, learn:
        run: skipping_rhyme

  wick:
    kind: small
    in: dilly
    name: length of lampwick
    aliases: [wick, lamp wick, rope, skipping rope, cotton]
    scenery: true
    description: >-
      Two yards of flat woven cotton, with a blue thread down the middle: best
      lampwick. ${if burner.wicked}It is fitted in the burner.${else}It makes a
      fair skipping rope.${end}
    verbs:
      take:
        cases:
          - if: self in dilly
            then:
              run: ask_for_wick
          - if: burner.wicked
            then:
              refuse: It is fitted now, and had better stay.
          - else:
              run: default
      trade -> whelk:
        run: trade_for_wick
      light, burn:
        run: light_wick
      light, burn, use -> matches:
        run: light_wick

menus:
  dilly:
    - text: '"Where will I find the keeper?"'
      if: not happened(met_hester)
      once: asked_the_way
      do: >-
        "East to the quay, then north, and north again. But she won't want you.
        Mr Crake's gone to sea again."
    - text: '"What is that rhyme?"'
      do:
        run: skipping_rhyme
    - text: '"That is an odd skipping rope."'
      if: not happened(got_wick)
      once: asked_rope
      do:
        run: ask_for_wick
    - text: '"I have something from the sea."'
      if: whelk within player
      do:
        run: trade_for_wick
    - text: '"Would you stand on that treadle?"'
      if: here == pump_house and not dilly in treadle
      do:
        - menu: none
        - run: post_dilly
    - text: '"Goodbye for now."'
      do:
        - '"Mind the goat."'
        - menu: none

scripts:
  skipping_rhyme:
    - set: knows_way = true
    - |-
      She says it louder, for the slow.
      "Out to the Bell, then north to the Nun,
      East to the withies, one by one,
      South-east after, and mind your hand,
      Or you'll sleep tonight on the Widow Sand."
    - '"It doesn''t mean anything. It''s just for skipping."'

  light_wick:
    if: burner.wicked
    then:
      run: light_burner
    else:
      refuse: It belongs in the burner first.

  ask_for_wick:
    if: happened(got_wick)
    then: '"A swap''s a swap."'
    else:
      - '"It''s lampwick, and it''s the last there is. I''d swap it for something good."'
      - run: doubt_the_sea

  doubt_the_sea: >-
    She skips a while. "They all say there was a sea here. I think it's like
    Father Christmas. Bring me something out of it, a real thing, and you can
    have my rope. I've looked all over the harbour, but only on top."

  trade_for_wick:
    - menu: none
    - mark: got_wick
    - move: whelk to nowhere
    - set: wick.scenery = false
    - move: wick to player
    - >-
      "That's a snail," says Dilly. You tell her to put it to her ear. The rope
      slows, and stops.
    - >-
      "Oh," she says. And, some time later, "It was here? Where I'm standing?"
      She holds out the lampwick without looking at it. It appears that she is
      now coming with you.

  post_dilly:
    cases:
      - if: dilly in treadle
        then:
          refuse: '"I am standing on it. This is me standing on it."'
      - if: here != pump_house
        then:
          refuse: '"${if happened(got_wick)}Show me when we get there${else}I only do favours for friends${end}."'
      - else:
          - '"I''m never allowed!" Dilly steps on to the treadle. "I''ll stay all night."'
          - move: dilly to treadle
          - if: not treadle.active
            then: It sinks, but not far enough, even when she thinks heavy thoughts. That is five stone of the eight.
