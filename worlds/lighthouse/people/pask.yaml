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
    aliases: [man, engineer, pumpman]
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
      show, give, use -> form:
        run: requisition
      ask, tell, say -> "form", "paragraph", "requisition", "authority":
        run: requisition
      ask_for -> tank, can:
        run: refuse_paraffin
      ask, tell, order -> "paraffin", "oil", "fuel", "padlock", "tap", "key":
        run: refuse_paraffin
      show, give -> can:
        run: refuse_paraffin
      ask, tell -> "pump", "ford", "drain", "water", "sluice", "relay":
        run: explain_ford
      ask, tell, order -> "treadle", "stand":
        run: decline_treadle
      ask, tell -> "emmet", "captain", "crake":
        run: recall_emmet
      ask, tell -> "hester", "keeper": >-
        "She has not had a night's sleep in three years. I have offered to sit
        with him. She says that it is hers to do, as if it were a sentence."
      ask, tell -> "dilly", "girl", "daughter": >-
        "Five stone, and reliable, if she takes to you. Her mother was the
        same."
      ask, tell -> "sea", "dyke", "barley": >-
        "I pumped it out myself. It took fourteen months." He wipes the grease
        gun. "It feeds ninety thousand people. I do look that up, sometimes."
      ask, tell, order -> *: '"That would not be Drainage."'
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
    then: '"The tap is unlocked. In the store, west of the pump. Bring your own can."'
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
    "Shut the sluice and run the pump, and the ford will be dry in minutes. But
    the relay has gone. She only runs with eight stone on the treadle, and it
    would have to stay there."

  decline_treadle: >-
    "If I stand still, she seizes. There are sixty-two bearings. You want
    somebody with time on their hands, and something to make up the weight."

  recall_emmet: >-
    ${if happened(made_fast)}"In? Under his own command?" He turns away, and
    greases the wall.${else}"Most fogs. In the spring four of us went and carried
    him home. He thought that we were drowning him, and he did not speak for a
    month. I will not do that again."${end}
