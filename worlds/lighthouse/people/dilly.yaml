# Dilly has the wick. Once she is a friend she follows the player about the
# island, until she is posted on the treadle.
things:
  dilly:
    kind: person
    in: halt
    name: Dilly
    article: ""
    pronoun: she
    aliases: [girl, child, kid, young lady, lass, miss, bosun]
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
      greet:
        - '"Hello," says Dilly. "${if self in treadle}I''m on duty, but I can talk${elif happened(got_wick)}Be quick, I''m listening to this${else}I can talk and skip${end}."'
        - menu: dilly
      goodbye:
        - menu: none
        - '"${if self in treadle}I''ll be here${elif happened(got_wick)}You needn''t. I''m coming too${else}Mind the goat${end}."'
      thank: '"That''s all right," says Dilly.'
      sorry: '"I don''t mind," says Dilly.'
      praise, clap:
        run: praise_dilly
      comfort: '"I''m not upset," says Dilly. "This is just my face."'
      hug, kiss, touch: Dilly puts up with it, as she does with aunts.
      yes, no, nod: '"Oh," says Dilly, and thinks about it.'
      smile, wave_at, bow: Dilly grins. Some of the teeth are new.
      measure:
        run: weigh_dilly
      take: '"I can walk," says Dilly.'
      lead:
        if: happened(got_wick) and not self in treadle
        then:
          run: lead_on
        else:
          run: dilly_comes
      listen:
        run: skipping_rhyme
      give, show, use, throw, trade -> whelk:
        run: trade_for_wick
      trade:
        run: ask_for_wick
      give -> sandbag:
        if: self in treadle
        then:
          run: load_treadle
        else:
          refuse: '"I''m not carrying that about. I might stand next to it."'
      show -> pear:
        refuse: '"That''s for the Commodore. I''ve got loose teeth."'
      give, show -> *:
        refuse: '"Seen one," says Dilly.'
      ask_for, take_from -> wick:
        run: ask_for_wick
      # The first clause whose words are heard answers, so narrow subjects come before wide ones.
      ask, tell, order -> "weigh", "weighs", "how heavy", "anything heavy", "your weight", "her weight":
        run: weigh_dilly
      ask -> "sandbag", "sand bag":
        run: weigh_dilly
      ask, tell, order -> "well done", "good girl", "good job", "great job", "good work", "star", "brilliant", "clever", "brave", "proud", "legend", "hero", "doing great", "doing well", "amazing":
        run: praise_dilly
      ask, tell, order -> "to her ear", "to your ear", "listen to": >-
        ${if happened(got_wick)}"Ssh," says Dilly, with the shell to her ear. "It's
        just coming in."${else}"I can't hear anything but barley," says Dilly.${end}
      ask, tell, order -> wick, "rope", "wick", "lampwick", "swap", "trade":
        run: ask_for_wick
      ask, tell, order -> rhyme, "rhyme", "song", "sing", "singing", "channel", "buoy", "nun", "withies":
        run: skipping_rhyme
      ask, tell, order -> "get off", "step off", "come off", "get down", "hop off": >-
        "${if self in treadle}Not till Dad says. It would stop${else}I'm not on anything${end}."
      ask, tell, order -> "treadle", "stand", "plate", "pedal", "hop on", "get on", "step on", "jump on":
        run: post_dilly
      ask -> "get round", "get around", "persuade", "pask like", "dad like": '"Dad will do anything if there''s a form for it."'
      ask, tell, order -> "pask", "dad work", "father work", "where is your dad", "where is your father", "find your dad", "see your dad": >-
        "Mr Pask's my dad. ${if pask in here}That's him, with the grease${else}He's at
        the pump house, south of the quay. He always is${end}."
      ask, tell, order -> "stay", "wait", "help":
        cases:
          - if: self in treadle or here == pump_house
            then:
              run: post_dilly
          - if: happened(got_wick)
            then: '"I go where you go. I''m good at standing on things, if you find any."'
          - else: '"I''ll be on the quay, if I''m wanted. Mrs Crake''s the one who needs help."'
      ask -> "pump stopped", "pump stop", "pump broken", "wrong with the pump": '"The relay''s gone. Dad''s applied for another. Ask him."'
      ask -> "pump": >-
        "${if dilly in treadle}It only goes while I'm on here${elif here == pump_house}The
        relay's gone, so it only goes with eight stone on the treadle. I'm five${else}That's Dad's. South from the
        quay, along the bank${end}."
      ask, tell, order -> "come with", "come along", "come on", "come too", "come and", "follow", "coming", "join me", "to come", "be friends", "my friend":
        run: dilly_comes
      ask, tell, order -> "paraffin", "oil", "fuel": >-
        "${if happened(got_oil)}You got some off Dad. He'll talk about it for
        weeks${else}Dad's got a whole tank, down at the pump house. You have to ask
        properly${end}."
      ask, tell, order -> "pear", "pears", "fruit": >-
        "${if happened(got_key)}That was the last one${elif pear.hanging}There's a tree
        in Mrs Crake's garden. It's through her kitchen${else}You've got it down. Now
        give it to the Commodore${end}."
      ask, tell, order -> "spade", "shovel", "dig", "digging", "silt": >-
        "${if happened(dug_whelk)}I never thought of underneath${else}Mrs Crake's got a
        spade, in her garden. The harbour's soft${end}."
      ask, tell, order -> "goat", "commodore", "key", "bell": >-
        "That's the Commodore. ${if happened(got_key)}He doesn't clank any more. He can
        creep up on people now.${else}You can't catch him. He'd do anything for a pear,
        though.${end}"
      ask, tell, order -> "gone to sea", "emmet", "captain", "mr crake", "husband", "safe", "rescue":
        run: dilly_on_emmet
      ask -> "go to sea", "at sea":
        run: dilly_on_emmet
      ask, tell, order -> "shell", "whelk", "proof":
        run: speak_of_sea
      ask, tell, order -> "sea", "ocean", "water":
        if: whelk within player
        then: '"Have you got something, then? Let''s see."'
        else:
          run: speak_of_sea
      ask, tell, order -> "weight": >-
        "${if drive_weight in chapel_yard}It's in the chapel yard. I've had rides on
        it${else}You moved it. I used to have rides on that${end}."
      ask -> "anything else", "do i need", "else i need":
        run: dilly_advises
      ask, tell, order -> "hester", "keeper", "crake", "lighthouse", "light", "tower": >-
        ${if happened(light_shown)}"It goes round!" says Dilly. "Nobody said that it went
        round. Mrs Crake's gone all quiet."${else}"Mrs Crake's up past the quay. She never
        looks at the tower. She goes round it like a puddle."${end}
      ask, tell, order -> "boat", "ferry", "patience", "ship", "wreck", "number", "chest", "compass", "chapel", "model", "colours", "colors": >-
        "There's a little Patience in the chapel, with her number on, and a window of the
        light. The big one's out in the barley."
      ask, tell, order -> "chandler", "shop", "cellar", "boathook": '"The shop''s in Net Street. You can just take things. I did."'
      ask, tell, order -> "fog", "barley", "dyke", "weather": '"It comes in every night, over the barley. The old people call it the tide."'
      ask, tell, order -> "mum", "mother", "mummy", "parents", "family": '"Mum''s in town, being a nurse. There''s just me and Dad, weekdays."'
      ask, tell, order -> "dad", "father", "daddy": >-
        "${once}Mr Pask's my dad. I had to apply for a birthday.${or}He does the pump, south
        of the quay. He'll do anything if there's a form for it.${end}"
      ask, tell, order -> "how old", "age", "birthday": '"Nine. It was approved in March."'
      ask, tell, order -> "school", "plimsolls", "island", "holm", "village", "people", "children", "this place": >-
        "There's me and six old people. I'm top of the class, and also bottom."
      ask, tell, order -> "all right", "alright", "ok", "okay", "feeling", "cold", "tired", "bored", "scared", "lonely", "alone", "on your own", "bed", "bedtime", "home": >-
        "I'm all right," says Dilly. "${if self in treadle}I could do this for ever. I'm
        stopping on till Dad says${else}I'm allowed out till Dad notices${end}."
      ask, tell, order -> "skipping", "skip", "you doing", "playing": >-
        "${if self in treadle}I'm being five stone${elif happened(got_wick)}I've given up
        skipping. I'm listening to the sea${else}I'm skipping. I'm on four
        hundred and six${end}."
      ask, tell, order -> "do next", "do now", "which way", "the way", "directions", "stuck":
        run: dilly_advises
      ask, tell, order -> "deal", "promise", "find you", "bring you": '"${if happened(got_wick)}A swap''s a swap${else}A real thing, mind${end}," says Dilly.'
      ask -> "office", "how did you know": '"You''ve got a form, and those shoes," says Dilly.'
      ask -> "herself", "dilly", "your name", "who are you": '"I''m Dilly. It''s on my feet."'
      ask -> "algebra", "sums", "history", "geography", "french": '"We haven''t done that at school."'
      # These turn up in commands too often to be listened for as words.
      ask -> *:
        cases:
          - if: item == form
            then: '"You''ve come to shut Mrs Crake. Everybody knows."'
          - if: item == notice or item == torch
            then: '"Visitors have to read the notice and take a torch. It gets ever so dark."'
          - if: item == bus or item == driver
            then: '"He sleeps till somebody gives up. Then he drives them home."'
          - if: item == drain or item == sluice_gate
            then: '"You shut the sluice and run the pump. It''s on the wall at Dad''s."'
          - else: >-
              ${cycle}"Don't know," says Dilly. "I mostly know about the goat, and who's got
              what."${or}Dilly thinks hard. "No. I don't know that one."${end}
      tell -> *: >-
        ${cycle}Dilly considers this, and nods.${or}"All right," says
        Dilly.${or}Dilly looks pleased to have been told.${end}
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
      trade, buy:
        run: ask_for_wick
      play, jump_over: You manage four, in town shoes.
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
    cases:
      - if: happened(got_wick)
        then: '"A swap''s a swap."'
      - if: whelk within player
        then:
          run: trade_for_wick
      - else:
          - '"It''s lampwick, and it''s the last there is. I''d swap it for something good."'
          - run: doubt_the_sea

  speak_of_sea:
    cases:
      - if: happened(got_wick)
        then: '"It''s bigger than I thought," she says. "You can tell."'
      - if: whelk within player
        then:
          run: trade_for_wick
      - else:
          run: doubt_the_sea

  dilly_on_emmet: >-
    ${if happened(made_fast)}You tell her that he is in. "That was me, partly,"
    says Dilly. "I'm stopping on till Dad says. In case of other
    boats."${else}"${once}He calls me Bosun. He doesn't know what year it is, but he
    always knows I'm Bosun.${or}He's Mrs Crake's husband. He had the ferry. When it's
    foggy he goes and stands on it, out in the barley.${end}"${end}

  weigh_dilly: >-
    "I'm five stone," says Dilly. "${if treadle.active}With the sandbag, that's
    eight${else}The goat won't keep still to be weighed. Dad's sandbag is three${if sandbag in sluice}. It's at
    the sluice${end}${end}."

  dilly_advises: >-
    "${if not happened(met_hester)}You want Mrs Crake. She's north of the quay, and
    north again${elif happened(made_fast)}You've got a form to do${elif
    happened(light_shown)}You fetch Mr Crake. Over the ford, and then it's like my
    rhyme${else}You light the light. Mrs Crake knows how${end}."

  praise_dilly: '"I know," says Dilly, going pink${if dilly in treadle}, and standing harder${end}.'

  dilly_comes: >-
    "${if dilly in treadle}I can't. I'm being five stone${elif
    happened(got_wick)}I am coming. This is me coming${else}I only go about with
    friends. Friends bring me things out of the sea${end}."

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
          stop: '"I am standing on it. This is me standing on it."'
      - if: here != pump_house
        then:
          refuse: '"${if happened(got_wick)}Show me when we get there${else}I only do favours for friends${end}."'
      - else:
          - '"I''m never allowed!" Dilly steps on to the treadle. "I''ll stay all night."'
          - move: dilly to treadle
          - if: not treadle.active
            then: It sinks, but not far enough, even when she thinks heavy thoughts. That is five stone of the eight.
