# Mr Pask guards the paraffin, and yields to paperwork. Inside his works, he goes where the player goes.
tables:
  works: [{ref: pump_house}, {ref: store}, {ref: sluice}]

things:
  pask:
    kind: person
    in: pump_house
    name: Mr Pask
    article: ""
    pronoun: he
    aliases: [man, engineer, pumpman, pump engineer, dad, father]
    listing: Mr Pask, the pump engineer, is greasing something that looks greased already.
    description: >-
      A long man in ironed overalls and a tie. He is wet to the chest, from
      trying the ford, and has not mentioned it.
    arrives: >-
      ${cycle}Mr Pask follows, grease gun first.${or}Mr Pask finds that the next
      bearing is where you are.${or}Mr Pask comes too. Visitors must be
      accompanied.${end}
    eachTurn:
      if: here in works
      then:
        walk:
          who: self
          toward: here
    verbs:
      talk, ask:
        - '"Pask," he says. "Drainage. Is it official?"'
        - menu: pask
      goodbye:
        - menu: none
        - '"Good night," says Mr Pask. "Mind the bank."'
      thank: '"It is what I am for," says Mr Pask, and blushes.'
      sorry: '"Not at all," says Mr Pask.'
      praise: Mr Pask goes red to the tie, and greases something.
      comfort, hug, kiss, touch: Mr Pask stands to attention until it is over.
      yes, nod: '"Good," says Mr Pask, and stands a little straighter.'
      no: '"Ah," says Mr Pask, with regret.'
      smile, wave_at, bow: Mr Pask raises the grease gun an inch.
      persuade, pay, threaten: '"It is no good," he says unhappily. "It has to be in writing."'
      lead:
        run: pask_stays
      show, give, use -> form:
        run: requisition
      ask_for -> tank, can:
        run: refuse_paraffin
      show, give -> can:
        run: refuse_paraffin
      ask_for -> sandbag, bolts:
        run: speak_of_weights
      show, give -> *:
        refuse: '"I could not accept it," he says, "but it is a good one."'
      # The first clause whose words are heard answers, so narrow subjects come before wide ones.
      ask, tell, say -> "form", "paragraph", "requisition", "authority":
        run: requisition
      ask, tell, order -> "goat", "commodore", "tower key", "pear": >-
        "The goat is not on the establishment. He would go four stone, and would not
        stay where he was put. I understand that he can be had for fruit."
      ask, tell, order -> "need a can", "find a can", "get a can", "have a can", "by a can", "for a can", "any cans", "a spare can", "container", "bucket": >-
        "${if happened(got_oil)}The can is your own affair${elif can within player}That can
        will do. The tank is in the store, to the west${else}The Board does not issue
        cans. The chandler kept them in his cellar, in Net Street${end}."
      ask, tell, order -> "paraffin", "parafin", "kerosene", "oil", "fuel", "padlock", "tap", "key":
        run: refuse_paraffin
      ask, tell, order -> "weigh", "weighs", "weight", "three stone", "eight stone", "anything heavy", "something heavy", "ballast":
        run: speak_of_weights
      ask -> "sandbag", "sand bag":
        run: speak_of_weights
      ask, tell, order -> "treadle", "stand":
        run: decline_treadle
      ask -> "wheel", "shut the sluice", "close the sluice": '"You turn the wheel, at the sluice. It is ${if sluice_gate.shut}done${else}stiff, but willing${end}."'
      ask, tell, order -> "relay", "fix", "repair", "mend", "broken": >-
        "The relay has burnt out. I have applied for another, eleven times. Until then
        she runs with eight stone on the treadle, and not otherwise."
      ask, tell, order -> "pump", "ford", "drain", "water", "sluice", "gate", "cross", "across":
        run: explain_ford
      ask, tell, order -> "emmet", "captain", "mr crake", "old man", "husband":
        run: recall_emmet
      ask, tell, order -> "hester", "keeper", "crake": >-
        "She has not had a night's sleep in three years. I have offered to sit
        with him. She says that it is hers to do, as if it were a sentence."
      ask, tell, order -> "dilly", "girl", "daughter", "child", "look after her", "eye on her", "she be safe", "she be all right": >-
        ${if dilly in treadle}"I shall keep an eye on her, and take her home when it is
        over. She has a good stance."${else}"Five stone, and reliable, if she takes to
        you. Her mother was the same."${end}
      ask, tell, order -> "wick", "lampwick", "rope", "matches": >-
        "Not a Drainage item. Mrs Crake has matches, and ${if happened(got_wick)}I see that
        my daughter has parted with the wick${else}my daughter is skipping with the
        wick${end}."
      ask, tell, order -> "official", "office", "inspector", "clerk": >-
        "Then you will have a form," says Mr Pask, with a kind of hunger. "I like to see
        a form."
      ask, tell, order -> "light", "lighthouse", "tower", "lamp": >-
        "${if happened(light_shown)}I saw it go over the chimney. I had to sit
        down${else}I should like to see it lit. I can do paraffin, given authority. For
        the rest you want Mrs Crake${end}."
      ask, tell, order -> "boat", "ferry", "patience", "wreck", "channel", "compass", "fog": >-
        "She lies a mile east of the ford, by the old channel. You would want a compass.
        My daughter has the turnings, in verse."
      ask, tell, order -> "sea", "dyke", "barley": >-
        "I pumped it out myself. It took fourteen months." He wipes the grease
        gun. "It feeds ninety thousand people. I do look that up, sometimes."
      ask, tell, order -> "come with", "come along", "coming", "follow", "join me", "stay", "wait":
        run: pask_stays
      ask, tell, order -> "all right", "alright", "ok", "okay", "feeling", "wet", "cold", "overalls": >-
        "I tried the ford after him, and it was over my head. I am drying from the
        top. It is kind of you to ask."
      ask, tell, order -> "help", "do next", "do now", "stuck": >-
        "${if not happened(requisitioned)}I can issue paraffin, against a paragraph. And I can
        tell you how to drain the ford${elif not happened(got_oil)}Fill a can, in the
        store${elif not dry_ford.active}The ford wants draining: sluice shut, and eight stone
        on the treadle${else}Drainage has done all that it can. The rest is Lights${end}."
      ask -> "himself", "pask", "job", "work", "who are you", "your name", "you doing", "grease", "greasing", "bearings", "how long", "how old": >-
        "Pask. Engineer to the Drainage Board, thirty-one years. There are sixty-two
        bearings, and by the time I have done the last, the first is due."
      # These turn up in commands too often to be listened for as words.
      ask -> *:
        cases:
          - if: item == bolts
            then:
              run: speak_of_weights
          - if: item == diagram
            then:
              run: explain_ford
          - if: item == can or item == tank
            then:
              run: refuse_paraffin
          - if: item == stock_book
            then: '"The store is west of the pump. Everything in it is signed for, in the book."'
          - else: >-
              ${once}"That would not be Drainage."${or}"I could not say. I know the pump, the
              ford and the stores."${end}
      tell -> *: >-
        ${cycle}"Noted," says Mr Pask, warmly for him.${or}Mr Pask nods, and greases on
        it.${or}"Quite so," says Mr Pask.${end}
      order -> *: '"I should need that in writing," says Mr Pask.'
  grease_gun:
    kind: detail
    in: pask
    name: grease gun
    description: He holds it as other men hold a pipe.
  overalls:
    kind: detail
    in: pask
    pronoun: they
    description: There is a crease down each leg, and a tidemark across the chest.
  necktie:
    kind: detail
    in: pask
    name: tie
    description: >-
      Drainage Board: a blue stripe, getting narrower.

menus:
  pask:
    - text: '"I need paraffin for the lighthouse."'
      if: happened(met_hester) and not happened(requisitioned)
      do:
        - '"On whose authority?" He looks hard at your form. "Which paragraph?"'
        - menu: authority
    - text: '"How can I get across the drain?"'
      once: asked_ford
      do:
        run: explain_ford
    - text: '"Could you stand on the treadle?"'
      if: happened(asked_ford) and not pump.active
      once: asked_pask_to_stand
      do:
        run: decline_treadle
    - text: '"Has Emmet Crake done this before?"'
      if: happened(met_hester)
      once: asked_pask_of_emmet
      do:
        run: recall_emmet
    - text: '"I will let you get on."'
      if: >-
        not happened(asked_ford) or not (pump.active or happened(asked_pask_to_stand))
        or happened(met_hester) and not (happened(requisitioned) and happened(asked_pask_of_emmet))
      do:
        - He is already getting on.
        - menu: none

  authority:
    - text: '"There is an old man out in the cold."'
      once: pleaded
      do: >-
        "I know there is." His knuckles are white on the grease gun. "It is the
        Board's paraffin. Give me something that I can write in the book."
    - text: '"Paragraph two."'
      once: tried_two
      do: '"Paragraph two is bicycles," he says wretchedly. "Do read it."'
    - text: '"Paragraph four."'
      do:
        run: requisition
    - text: '"Paragraph six."'
      once: tried_six
      do: '"That is burial of keepers. Not yet, I hope."'
    - text: '"I will come back."'
      do:
        - '"Please do," he says.'
        - menu: none

scripts:
  refuse_paraffin:
    if: happened(requisitioned)
    then: >-
      "${if happened(got_oil)}You have had your gallon, and it is in the book${elif here == store and can within
      player}Just fill your can from the tap${else}The tap
      is unlocked. In the store, west of the pump. Bring your own can${end}."
    else:
      - '"Not without authority," he says, and looks hard at your form. "Which paragraph?"'
      - menu: authority

  requisition:
    - menu: none
    - if: happened(requisitioned)
      then:
        refuse: '"It is all in order. It is a lovely paragraph."'
    - mark: requisitioned
    - >-
      Mr Pask follows paragraph four with his finger. "Any stores that the test
      requires," he says, and his voice shakes. "Oh, that is well drafted."
    - >-
      He is gone and back before you have folded the form. "The tap in the store
      is unlocked. One gallon. You will need a can."

  explain_ford: >-
    ${if dry_ford.active}"She is drawing beautifully. The ford is clear: east from
    the harbour."${elif pump.active}"She is running, but it comes in as fast as it goes
    out. Shut the sluice. It is the wheel, east of here."${elif sluice_gate.shut}"The sluice
    is shut. Now the pump, but the relay has gone. She only runs with eight stone on the
    treadle, and it would have to stay there."${else}"Shut the sluice and run the pump,
    and the ford will be dry in minutes. But the relay has gone. She only runs with eight
    stone on the treadle, and it would have to stay there."${end}

  decline_treadle: >-
    ${if treadle.active}"It is fully manned," says Mr Pask, with pride.${else}"If I
    stand still, she seizes. There are sixty-two bearings. You want
    somebody with time on their hands, and something to make up the weight."${end}

  speak_of_weights: >-
    ${if treadle.active}"Five and three. It could not be neater."${else}"Eight stone is
    wanted. I am eleven, and cannot be spared. Dilly is five. ${if sandbag in
    sluice}There is a sandbag at the sluice, east of the pump, which is
    three${else}The sandbag is three${end}."${end}

  pask_stays: '"I cannot leave the works," says Mr Pask. "I shall be here."'

  recall_emmet: >-
    ${if happened(made_fast)}"In? Under his own command?" He turns away, and
    greases the wall.${else}"Most fogs. In the spring four of us went and carried
    him home. He thought that we were drowning him, and he did not speak for a
    month. I will not do that again."${end}
