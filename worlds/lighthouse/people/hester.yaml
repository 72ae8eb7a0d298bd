# Hester keeps to her kitchen until the light is shown. Then she goes down to meet the boat.
things:
  hester:
    kind: person
    in: kitchen
    name: Hester
    article: ""
    pronoun: she
    aliases: [hester crake, mrs crake, keeper, woman, old woman, wife, lady, madam, hip, lighthouse keeper]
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
      greet:
        - '"Good evening," says Hester. "I am as you see."'
        - menu: hester
      goodbye:
        - menu: none
        - '"${if happened(made_fast)}Not until you have done your form${else}Mind how you go${end}," says Hester.'
      thank: Hester inclines her head.
      sorry: '"That''s kind," says Hester. "There''s no need."'
      praise: '"I did what the job was," says Hester, but she is not displeased.'
      yes, no, nod, smile, bow, wave_at: Hester nods.
      hug, kiss, comfort, touch: She bears it, as she would weather.
      assist:
        run: next_job
      lead:
        run: hester_stays
      accuse, scold, insult: '"You can''t say anything that I have not," says Hester.'
      give, show, use, put -> logbook:
        run: offer_log
      give, show -> form:
        run: speak_of_skerne
      give, show -> slipper:
        refuse: '"That''s his left. ${if emmet in here}Put it on him${else}Take it to him${end}."'
      give, show -> whelk:
        refuse: She does not put it to her ear. "I know what it says. Show the child."
      give, show -> tower_key:
        refuse: She puts her hand behind her. "It goes in the tower door. I'll not hold it."
      give, show -> pear:
        refuse: '"That is for the goat. Nobody else has the teeth."'
      give, show -> *:
        refuse: '"You keep that. You look as if you have a plan for it."'
      ask_for -> goat_bell:
        run: speak_of_key
      ask_for -> can, tank, wick:
        run: speak_of_stores
      ask_for -> matches:
        refuse: '"Help yourself."'
      # The first clause whose words are heard answers, so narrow subjects come before wide ones.
      order -> "read this", "read the log", "read his log", "should read", "ought to read":
        if: logbook within player
        then:
          run: offer_log
        else:
          run: speak_of_log
      ask, tell, order -> logbook, "log", "logbook", "truth", "on purpose", "deliberately", "lied":
        run: speak_of_log
      ask, tell, order -> "fault", "blame", "guilty", "guilt", "forgive yourself", "forgive him", "angry": >-
        ${if happened(truth_told)}"It seems that it was not my doing," she says. "I
        shall be angry when I have had some sleep."${else}"That's kindly meant,"
        she says. "But it was my hand on the tap."${end}
      ask -> "get round", "get around", "persuade pask", "persuade mr pask": '"Pask would do anything for me, if I applied in writing. You have a form."'
      ask, tell, order -> "tell him", "tell emmet", "say to", "talk to him", "he expect", "persuade him", "persuade emmet", "convince him":
        run: speak_of_emmet
      tell, order -> "promise", "worry", "bring him", "bring emmet", "get him back", "get him home", "fetch him", "find him", "find emmet", "my best", "leave it to me", "count on me", "will help", "ll help": >-
        She looks at you for a moment. "${if happened(made_fast)}You have been as
        good as your word${else}I believe you will try${end}," she says. "Thank you."
      ask, tell, order -> "off the goat", "off a goat", "part with", "persuade the goat", "likes to eat", "like to eat", "from the goat", "off him", "catch", "goat like", "goat likes", "goat eat", "goat eats", "feed", "bribe", "pear", "pears", "fruit": >-
        ${if happened(got_key)}"That was the last pear. He will be unbearable."${elif
        pear.hanging}"The goat stands still for fruit, and for nothing else. There's
        one pear left, in the garden, west of the kitchen. Shake the
        tree."${else}"You have the pear down. Give it to the goat, and he'll not
        notice what else you do."${end}
      ask, tell, order -> "key", "keys", "door", "locked", "unlock", "into the tower", "in the tower", "get in":
        run: speak_of_key
      ask, tell, order -> "colours", "colors", "colour", "color", "screens", "screen", "levers", "lever", "character", "signal", "pattern", "sequence", "red": >-
        "Red, white, red. It's in the chapel window, if you forget. The levers
        always did drag each other about; keep on until it comes right."
      ask, tell, order -> "chest", "compass", "number", "combination", "code", "lock", "417", "model": >-
        ${if happened(chest_opened)}"You've had the chest open, so you know her
        number. Keep the compass by you. It's no use to him in a
        box."${else}"His compass is in the chest upstairs. The lock's set to the boat's
        number, and I have taken some trouble to forget that. There's a model of
        her in the chapel."${end}
      ask, tell, order -> "skerne", "form", "paperwork", "office", "nil", "retire", "retirement", "nurse", "keepers home", "the home", "rehoused", "move", "moving", "close", "closing", "closed", "stay here or", "rather stay", "want to stay", "to write", "i write", "me to put":
        run: speak_of_skerne
      ask, tell, order -> "weight", "clockwork", "cradle", "trolley", "crank", "wind": >-
        ${if clockwork.wound}"It's wound. I can feel it in my feet."${elif
        happened(weight_hung)}"If the weight's in its cradle, go up to the watch room and
        wind it."${else}"I wheeled it to the chapel yard. It seemed the place. It will
        wheel back."${end}
      ask, tell, order -> "wick", "lampwick", "oil", "paraffin", "parafin", "fuel", "kerosene", "matches", "match", "oil can":
        run: speak_of_stores
      ask, tell, order -> "spade", "shovel", "dig", "leeks": >-
        "Take what you need. The spade lives in the garden, west of the kitchen.
        Leave me the leeks."
      ask, tell, order -> "shell", "whelk", "from the sea", "out of the sea": '"The harbour was full of shells. They''ll be under the silt."'
      ask, tell, order -> "boathook", "ladder", "aboard", "chandler": >-
        "He pulls the ladder up after him. The chandler left a boathook, in Net
        Street, and a chart, and most other things."
      ask -> "chapel", "church": '"West from the station yard, along the flags. I don''t go in."'
      ask -> "where is the goat", "where the goat", "find the goat": '"He does his rounds: chapel yard, quay, street. Carry a pear, and he will find you."'
      ask, tell, order -> "goat", "commodore": '"He has had every pear but the top one.${if happened(got_key)} And now that.${end}"'
      ask, tell, order -> "dilly", "girl", "child", "treadle": >-
        ${if dilly in treadle}"She'll come to no harm on that treadle. Pask will
        carry her home when she drops."${else}"Pask's girl. She brings Emmet things to
        identify. He's never wrong about anything that has been dead thirty years."${end}
      ask, tell, order -> "where is pask", "where is mr pask", "find pask", "find mr pask", "who is pask", "who is mr pask", "s pask", "pask live", "pump house", "pump": >-
        "Pask is the Drainage man. South from the quay, along the bank, in the pump
        house. He is never anywhere else."
      ask, tell, order -> "pask", "engineer": '"He would do anything for me, if I applied in writing."'
      ask, tell, order -> "tea", "drink", "kettle", "supper", "dinner", "the herring", "your herring", "food", "hungry", "bread": >-
        ${if happened(made_fast)}"There's tea in the pot, when you have done your
        form. The herring is his."${else}"His supper will keep. There'll be tea when
        he's in, and not before."${end}
      ask, tell, order -> "jersey", "coat", "blanket", "slipper", "slippers", "cardigan": >-
        ${if happened(made_fast)}"He's warming through," she says.${else}"He'll not
        wear anything that you take him. I have a blanket airing. Just bring him
        in."${end}
      ask, tell, order -> "labels", "label": '"He loses the names of things, so I put them back. He can still read."'
      ask -> "doing here", "doing down here", "doing out here": '"${if hester in harbour}Meeting the boat${else}Watching for him${end}," says Hester.'
      ask, tell, order -> "photograph", "photo", "wedding", "married", "marry", "marriage", "love", "meet": >-
        "We were married on her deck, between sailings. I was on watch by sunset."
        She almost smiles. "It has been mostly like that."
      ask, tell, order -> "twine", "string", "curtain", "sleep", "tired": >-
        "${if happened(truth_told)}I think that I might sleep, tonight${else}I sleep
        when he does, with one wrist. It's enough${end}."
      ask -> "my way", "way to the ferry", "get to the ferry", "find the ferry", "reach the ferry":
        run: speak_of_way
      ask -> "want to know", "like to know", "be told", "really happened":
        run: speak_of_log
      ask, tell, order -> "that night", "the night", "wreck", "wrecked", "patience", "boat", "ship", "ferry", "journal", "diary", "midnight", "light out", "put it out", "put out", "inquiry", "accident", "happened", "widow":
        run: speak_of_that_night
      ask, tell, order -> "light", "lighthouse", "tower", "lamp", "lantern", "burner", "working", "lit":
        run: speak_of_light
      ask, tell, order -> "come with", "coming", "come along", "come too", "follow", "join me", "wait here", "stay here", "stay there", "stay put", "go home", "go inside", "go back":
        run: hester_stays
      ask, tell, order -> "where is emmet", "where is he", "where is your husband", "reach him", "get to him", "channel", "the way", "which way", "fog", "ford", "drain", "cross", "directions", "rhyme", "route":
        run: speak_of_way
      ask -> "find him", "find emmet":
        run: speak_of_way
      ask, tell, order -> "sea", "dyke", "barley", "bay", "island", "holm", "village": >-
        "They shut the dyke thirty-one years ago, and pumped us dry. I still wake for
        the tide."
      ask, tell, order -> "hip", "stick", "leg": '"The hip does for the flat. It will not do ninety stairs."'
      ask, tell, order -> "how old", "your age": '"Seventy-eight. He is eighty-three, some days."'
      ask, tell, order -> "how long", "how many years": '"I kept it twenty-five years. It has been out for thirty-one, and he since noon."'
      ask, tell, order -> "emmet", "husband", "captain", "mr crake", "memory", "illness", "dementia":
        run: speak_of_emmet
      ask, tell, order -> "all right", "alright", "ok", "okay", "feel", "feeling", "cold", "warm", "warmer", "holding up", "coping", "happy", "worried", "frightened": >-
        ${if happened(truth_told)}"I don't know yet," says Hester. "Lighter. Ask me
        tomorrow."${elif happened(made_fast)}"He's in, and I have my shoes off," says
        Hester. "That will do."${else}"I'll do," says Hester. "I have stood in worse.
        It's him that is cold."${end}
      ask, tell, order -> "help", "do next", "do first", "do now", "anything else", "advice", "stuck":
        run: next_job
      ask, tell, order -> "sad", "sorry", "awful", "terrible", "dreadful", "hard for you": '"It is what there is," says Hester. "But thank you."'
      ask, tell, order -> "wish me luck", "good luck", "back soon", "be back": '"Go carefully," says Hester.'
      ask -> "herself", "hester", "keeper", "who are you", "your name", "your job": >-
        "Hester Crake, keeper. I have a light that I don't light, and a husband that I
        do keep."
      ask -> "him":
        run: speak_of_emmet
      ask -> "night":
        run: speak_of_that_night
      ask -> "weather", "gossip", "politics": '"Not tonight," says Hester.'
      # These turn up in commands too often to be listened for as words.
      ask -> *:
        cases:
          - if: item == tree
            then: '"West of the kitchen. Take what you need, and leave me the leeks."'
          - if: item == chart
            then:
              run: speak_of_way
          - else: >-
              ${cycle}"I couldn't tell you," says Hester. "The light and Emmet are all that I
              know."${or}Hester thinks, and shakes her head. "That I don't know."${end}
      tell -> *: >-
        ${cycle}Hester hears you out, and nods.${or}"I dare say," says Hester, not
        unkindly.${or}Hester takes that in, and gives you something like a smile.${end}
      order -> *: '"I have obeyed one order too many," says Hester.'
  stick:
    kind: detail
    in: hester
    aliases: [walking stick, cane]
    description: Blackthorn. She uses it chiefly for pointing.
  hesters_hand:
    kind: detail
    in: hester
    name: hand
    aliases: [hands, arm, shoulder]
    description: Square, like her writing, and not quite steady.
    verbs:
      take, touch, hold_on, squeeze, shake: She allows it, for about as long as it takes to say so.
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
    ${if happened(made_fast)}"It brought him in," she says. "It can burn until
    morning."${elif happened(light_shown)}"It's running a shade slow," she says, without
    turning to look. Her face is wet. "It'll do."${elif happened(lamp_lit)}"It's lit, but
    it's not the Holm yet. It must go round, and show red, white, red."${elif
    clockwork.wound}"You have it turning. Now wick, paraffin, match, and the screens
    at red, white, red."${else}"Weight in the cradle, and wind it. Wick,
    paraffin, match. Then set the screens to red, white, red, or he'll take it
    for somewhere else. There's a card, halfway up." She has not had to
    think.${end}

  speak_of_key: >-
    ${if happened(got_key)}"You've had it off the goat. I heard him stop. It
    ${if tower_door.locked}fits the tower door, across the yard${else}can stay in the
    door${end}."${else}"I threw it off the quay. Then the water went, and last spring
    Emmet found it. He said that it had a good note, and he hung it on the goat."${end}

  speak_of_stores: >-
    ${if happened(lamp_lit)}"A gallon will see the night out."${elif
    happened(got_wick) and happened(got_oil)}"You have wick and paraffin. ${if matches in
    table}Matches on the table. ${end}It only wants carrying up."${elif
    happened(got_oil)}"You have the paraffin. The last of the wick I saw going by
    with a child on it."${elif happened(got_wick)}"You have the wick. Pask has
    paraffin, at the pump house, if you can get round him."${else}"${if matches in
    table}Matches on the table. ${end}Pask has paraffin, if you can get round him. The
    last of the wick I saw going by with a child on it."${end}

  speak_of_log: >-
    ${if happened(truth_told)}"I shall be reading it again."${elif logbook within
    player}"His log was lost with the boat," she says. "He told the inquiry so."
    It lies in your pocket, and will stay there unless you give it to
    her.${else}"His log was lost with the boat. He told the inquiry so."${end}

  next_job: >-
    "${if happened(made_fast)}You have done enough. There is only your
    form${elif happened(under_way)}Make him fast. The ring is there${elif
    happened(light_shown) and not happened(chest_opened)}Get his compass from the
    chest, and go and fetch him${elif happened(light_shown) and not
    dry_ford.active}Have Pask drain the ford, and go and fetch him${elif
    happened(light_shown)}Go and fetch him${elif not happened(got_key)}Get the key
    off the goat, light the light, and then go and fetch him${elif not
    clockwork.wound}Get the weight into its cradle, and wind it${elif not
    happened(got_wick)}You want a wick. Try the child${elif not
    happened(got_oil)}You want paraffin. Try Pask${else}Light it, red, white, red,
    and then go and fetch him${end}," says Hester.

  speak_of_way: >-
    ${if happened(made_fast)}"He's in. The rest can stay out there."${elif
    dry_ford.active}"The ford's clear, east of the harbour. After that it's the
    old channel: the Bell, north to the Nun, east to the withies, and south-east.
    He'll be at the wheel."${else}"Pask must drain the ford. After that it's the
    old channel, and any child can tell you that. They skip to it."${end}

  hester_stays: >-
    "${if happened(made_fast)}I am going nowhere tonight${elif
    happened(light_shown)}The harbour is as far as my hip goes. I shall be by the
    ring when he comes in${else}I stay by this window until there's a light. He might
    come home by himself${end}," says Hester.

  speak_of_emmet: >-
    ${if happened(made_fast)}"He's in," she says. "I don't ask more than that of
    a day."${elif emmet in here}"Let him finish," she says. "He has to be tied
    up."${elif happened(chest_opened)}"Don't tell him there's no sea. He has to hear
    it for the first time, every time. Be somebody he'd expect to find on a
    boat."${else}"Don't tell him there's no sea. He has to hear it for the first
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
