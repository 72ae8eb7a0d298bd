# Mr Pask guards the paraffin, and yields to paperwork.
things:
  pask:
    kind: person
    in: pump_house
    name: Mr Pask
    article: ""
    pronoun: he
    aliases: [man, engineer, pumpman, overalls, grease gun, tie]
    props:
      lingered: 0
    listing: Mr Pask, the pump engineer, is greasing something that looks greased already.
    description: >-
      A long man in ironed overalls and a tie. He is wet to the chest, from
      trying the ford, and has not mentioned it.
    arrives: Mr Pask comes by on his round, grease gun first.
    leaves: Mr Pask consults his watch, and moves on to the ${if self in pump_house}next bearing${else}pump house${end}.
    eachTurn:
      cases:
        # He is in when the player first calls, and does not walk out on a conversation.
        - if: visits(pump_house) == 0 or (self in here and (target == self or verb == "choose" or verb == "go"))
          then:
            set: self.lingered = 0
        - if: self.lingered < 4
          then:
            set: self.lingered += 1
        - else:
            - set: self.lingered = 0
            - if: self in here
              then:
                menu: none
            - walk:
                who: self
                along: [pump_house, store, pump_house, sluice]
    verbs:
      talk:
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

menus:
  pask:
    - text: '"I need paraffin for the lighthouse."'
      if: happened(met_hester) and not happened(requisitioned)
      do:
        - '"On whose authority?"'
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
      do:
        - He is already getting on.
        - menu: none

  authority:
    - text: '"There is an old man out in the cold."'
      once: pleaded
      do: >-
        "I know there is." His knuckles are white on the grease gun. "It is the
        Board's paraffin. Give me something that I can write in the book."
    - text: '"Paragraph two of my form."'
      once: tried_two
      do: '"Paragraph two is bicycles," he says wretchedly. "Do read it."'
    - text: '"Paragraph four of my form."'
      do:
        run: requisition
    - text: '"Paragraph six of my form."'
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
      - '"Not without authority," he says, and looks hard at your form. "Have you any?"'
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
    "Most fogs. In the spring four of us went and carried him home. He thought
    that we were drowning him, and he did not speak for a month. I will not do
    that again."
