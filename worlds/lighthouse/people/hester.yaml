# Hester keeps to her kitchen until the light is shown. Then she goes down to meet the boat.
things:
  hester:
    kind: person
    in: kitchen
    name: Hester
    article: ""
    pronoun: she
    aliases: [hester crake, mrs crake, keeper, woman, old woman, wife]
    listing: >-
      ${if happened(made_fast)}Hester sits across from him, with her shoes
      off.${elif self in harbour}Hester stands by the ring in her uniform jacket,
      looking east.${else}Hester Crake, the keeper, stands at the window with a
      stick in her hand.${end}
    description: >-
      Seventy-eight, and straight as a rule, apart from the hip. She has the
      eyes of someone who stayed awake for a living, and has lately gone back to
      it.
    eachTurn:
      if: happened(light_shown) and not happened(made_fast)
      then:
        walk:
          who: self
          toward: harbour
    verbs:
      talk, ask:
        - >-
          ${if happened(made_fast)}"Well?" says Hester. "You have a form to fill
          in."${elif happened(light_shown)}"He'll have seen it," says Hester, not
          turning her head. "Now he wants fetching."${else}"Well?" says Hester.
          "It won't light itself."${end}
        - menu: hester
      give, show, use -> logbook:
        run: offer_log
      ask, tell -> logbook, "log", "logbook", "truth":
        if: logbook within player
        then: >-
          "His log was lost with the boat," she says. "He told the inquiry so."
          It lies in your pocket, and will stay there unless you give it to her.
        else: '"${if happened(truth_told)}I shall be reading it again${else}His log was lost with the boat. He told the inquiry so${end}."'
      give, show -> form:
        run: speak_of_skerne
      give, show -> *:
        refuse: '"You keep that. You look as if you have a plan for it."'
      hug, kiss, comfort: She bears it, as she would weather.
      ask_for -> goat_bell:
        run: speak_of_key
      ask_for -> matches:
        refuse: '"Help yourself."'
      ask, tell -> "key", "door":
        run: speak_of_key
      ask, tell -> "colours", "colors", "colour", "color", "screens", "levers", "character", "signal": >-
        "Red, white, red. It's in the chapel window, if you forget. The levers
        always did drag each other about; keep on until it comes right."
      ask, tell -> "chest", "compass", "number", "combination", "code", "lock": >-
        "His compass is in the chest upstairs. The lock's set to the boat's
        number, and I have taken some trouble to forget that. There's a model of
        her in the chapel."
      ask, tell -> "night", "wreck", "patience", "boat", "ferry", "journal", "midnight", "inquiry":
        run: speak_of_that_night
      ask, tell -> "light", "lighthouse", "tower", "lamp", "burner", "working":
        run: speak_of_light
      ask, tell -> "emmet", "husband", "captain", "labels", "label", "memory", "illness", "dementia", "him":
        run: speak_of_emmet
      ask, tell -> "form", "skerne", "office", "herself", "hester":
        run: speak_of_skerne
      ask, tell -> "weight", "clockwork", "cradle": >-
        "I wheeled it to the chapel yard. It seemed the place. It will wheel
        back."
      ask, tell -> "wick", "oil", "paraffin", "matches", "oil can": >-
        "Matches on the table. Pask has paraffin, if you can get round him. The
        last of the wick I saw going by with a child on it."
      ask, tell -> "goat", "commodore", "pear": '"He has had every pear but the top one."'
      ask, tell -> "channel", "way", "fog", "ford", "sea", "directions": >-
        "Pask must drain the ford. After that it's the old channel, and any
        child can tell you that. They skip to it."
      ask, tell -> "pask", "engineer": >-
        "He would do anything for me, if I applied in writing."
      ask, tell -> "dilly", "girl", "child": >-
        "Pask's girl. She brings Emmet things to identify. He's never wrong about
        anything that has been dead thirty years."
      ask, tell -> "help": >-
        "${if happened(made_fast)}You have done enough${elif happened(light_shown)}Go
        and fetch him${else}Light it, and then go and fetch him${end}," says Hester.
      order -> "key":
        run: speak_of_key
      order -> *: '"I have obeyed one order too many," says Hester.'
      ask, tell -> *: '"Not tonight," says Hester.'
  stick:
    kind: detail
    in: hester
    aliases: [walking stick, cane]
    description: Blackthorn. She uses it chiefly for pointing.
  jacket:
    kind: detail
    in: hester
    name: uniform jacket
    aliases: [uniform, buttons, cuff]
    description: Lights Office blue, of a pattern withdrawn before you joined. The buttons have been done today.

menus:
  hester:
    - text: '"What does the light need?"'
      if: not happened(light_shown)
      once: asked_needs
      do:
        run: speak_of_light
    - text: '"Where is the key to the tower?"'
      if: not happened(got_key)
      once: asked_key
      do:
        run: speak_of_key
    - text: '"What should I say to him?"'
      if: not happened(signed_on)
      once: asked_of_emmet
      do:
        run: speak_of_emmet
    - text: '"How was the ferry lost?"'
      if: not happened(truth_told)
      once: asked_of_night
      do:
        run: speak_of_that_night
    - text: '"Would Skerne be so bad?"'
      once: asked_of_skerne
      do:
        run: speak_of_skerne
    - text: '"I found his log."'
      if: logbook within player
      do:
        run: offer_log
    # Once there is nothing left to ask, the menu closes by itself.
    - text: '"That is all for now."'
      if: >-
        not (happened(light_shown) or happened(asked_needs))
        or not (happened(got_key) or happened(asked_key))
        or not (happened(signed_on) or happened(asked_of_emmet))
        or not (happened(truth_told) or happened(asked_of_night))
        or not happened(asked_of_skerne) or logbook within player
      do:
        - She nods.
        - menu: none

scripts:
  meet_hester:
    - mark: met_hester
    - >-
      "I know what you've come for," she says, "and you can have it in the
      morning. My husband is out in that. Emmet was master of the ferry. He is
      eighty-three, and when the fog's in he thinks the sea is back, and he walks
      out to where she lies and takes the wheel."
    - >-
      "He won't be fetched. He says he can't bring her in without the light.
      Other times he's got tired and come home, but it will freeze tonight, and
      he is in his slippers."
    - >-
      She looks at you for the first time. "It was my putting it out that
      wrecked him, and I've not been up since. Now I can't manage ninety stairs.
      You're the Lights Office. Light it, and then go and tell him."
    - menu: hester

  speak_of_light: >-
    ${if happened(light_shown)}"It's running a shade slow," she says, without
    turning to look. Her face is wet. "It'll do."${else}"Weight in the cradle, and wind it. Wick,
    paraffin, match. Then set the screens to red, white, red, or he'll take it
    for somewhere else. There's a card, halfway up." She has not had to
    think.${end}

  speak_of_key: >-
    "I threw it off the quay. Then the water went, and last spring Emmet found it. He said
    that it had a good note, and he hung it on the goat."

  speak_of_emmet: >-
    ${if happened(made_fast)}"He's in," she says. "I don't ask more than that of
    a day."${else}"Don't tell him there's no sea. He has to hear it for the first
    time, every time. Be somebody he'd expect to find on a boat. And take his
    compass, from the chest upstairs, or I shall have two of you out
    there."${end}

  speak_of_that_night: >-
    ${if happened(truth_told)}"Gently," she says. "He put gently."${else}"The day
    they shut the dyke, I had orders to put the light out at midnight. He was
    late. I had never been late with anything, so I put it out, and he went on
    the Widow in the dark." She straightens ${if hester in kitchen}a label${else}her
    cuff${end}. "He has never said one word
    of blame. Thirty-one years. You can't think what that's like."${end}

  speak_of_skerne: >-
    ${if happened(truth_told)}"There's a night nurse at Skerne, and the real sea
    at the end of the road. I thought I hadn't the right." She considers. "But he
    knows where the cups are, here. I could do either, now. Put what you think
    is so."${else}"The Keepers' Home. It's on the front, with a night nurse. I'm
    told it's very nice." She moves her stick an inch. "I put him on that sand.
    I'll not hand him over to somebody else to mind."${end}

  offer_log:
    - menu: none
    - if: not happened(made_fast)
      then:
        refuse: She does not even look down. "Bring him in first."
    - mark: truth_told
    - move: logbook to nowhere
    - >-
      She gets up to read it, at arm's length. She reads it again. "Twenty to
      twelve," she says. "Twenty to twelve. Emmet Crake, you let me think it. You
      let me think it for thirty-one years."
    - >-
      "Did I?" He looks up from his supper, stricken, with no idea what he has
      done. "That was a rotten thing. Was it me?"
    - >-
      You watch her look for the man she could shout at. It takes some time. "He
      meant to tell me," she says at last. "He's been going out there to fetch
      it." She puts the log in her jacket, and sits down, all the way, like a
      weight coming to the end of its chain. "Eat your herring."

  burn_log:
    - if: not (happened(made_fast) and here == kitchen)
      then:
        refuse: ${if happened(made_fast)}That would take a stove.${else}Not yet. It may be what he came out for.${end}
    - move: logbook to nowhere
    - >-
      You lift the lid of the stove while Hester is busy with his buttons. The
      oilcloth burns green. She will keep the husband who never blamed her.
