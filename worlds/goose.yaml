# One room, with spots. The goose bars one of them, so it matters which verbs are near and which are far.
title: The Bishop Is Expected
blurb: A farce in one room.
intro: >-
  You have been butler at Fallow Court for nineteen years without once raising your voice. The Bishop has come to tea,
  and is in the hall, admiring the barometer. You have only to glance round the drawing room, and then ANNOUNCE him.

player:
  aliases: [butler, waistcoat]
  description: Correct in every particular.

points:
  colonel_woken: 5
  key_earned: 5
  goose_moved: 10
  goose_gone: 10
  egg_saved: 5
  bishop_seated: 5

hints:
  - until: happened(colonel_woken)
    say:
      - The Colonel has the key to the windows. Elsie knows what wakes him. Try ASK ELSIE ABOUT COLONEL.
      - The gong's beater has rolled under something.
      - LOOK UNDER SOFA, then RING GONG.
  - until: happened(key_earned)
    say:
      - The Colonel does nothing before his sherry.
      - POUR SHERRY, then GIVE GLASS TO COLONEL.
  - until: happened(goose_moved)
    say:
      - Ask about the goose. It has a weakness, and Elsie is holding it.
      - ASK ELSIE FOR RECORD, PUT RECORD ON GRAMOPHONE, then WIND GRAMOPHONE.
  - until: happened(goose_gone)
    say:
      - The hearth is free now, and the goose has missed its tea.
      - Take the muffin, open the windows, and THROW MUFFIN.
  - say:
      - Look at the armchair before a bishop sits in it, and think how the goose got in.
      - Take the egg, close the windows, and ANNOUNCE THE BISHOP.

rooms:
  drawing_room:
    description: >-
      The best armchair is drawn up to the hearth. There is a sofa, a sideboard with the dinner gong on it, and a
      gramophone in the corner. French windows ${if windows.open}stand open to${else}are shut against${end} the lawn.
      The hall is south.
    spots:
      hearth:
        name: the hearth
        if: not goose in armchair
        refuse: >-
          ${cycle}You take one step toward the hearth. The goose lowers its neck to the height of your waistcoat. You
          take the step back.${or}The goose hisses like a tyre. The hearth will have to be managed from here.${end}
      sofa: the sofa
      sideboard: the sideboard
      corner: the corner
      windows: the windows
    exits:
      south: {refuse: "The Bishop is out there. When the room is fit for him, ANNOUNCE him."}
    verbs:
      listen: >-
        ${if goose in carpet}A soprano, and a goose, about a bar apart.${elif happened(colonel_woken)}In the hall,
        somebody taps a barometer.${else}The Colonel is snoring in threes.${end}
      smell: Beeswax, muffin and, faintly, pond.
      say -> "boo":
        if: goose in nowhere
        then: It is easy to say now.
        else: So you can. It makes no difference to the goose.
      say -> "dinner", "luncheon", "lunch": The Colonel has never taken anybody's word for that. He goes by the gong.
      sing, whistle: ${if goose in nowhere}Not on duty.${else}You hum a bar. The goose looks up with hope, then with contempt.${end}
      shout: {refuse: Nineteen years.}
      cough: It is a cough that has stopped duchesses. Nobody here takes any notice.
      threaten: {refuse: '${if goose in nowhere}There is nothing left to shoo.${else}"Shoo," you say, quite low. Nothing shoos.${end}'}
      say -> "bishop": {refuse: "If you mean to ANNOUNCE him, do it properly."}
      announce: {run: announce}

things:
  goose:
    kind: person
    aliases: [bird, gander]
    pronoun: it
    in: armchair
    listing: >-
      ${if self in armchair}There is a goose in the armchair.${else}The goose stands in the corner with its head in the
      gramophone.${end}
    description: >-
      ${if self in armchair}It has the eye of a magistrate, and sits as though on something important.${else}Only the
      blunt end is showing. It sways in time.${end}
    far:
      talk, ask, tell: '"Honk," it says, and you feel that it has had the better of the exchange.'
      talk, ask, tell -> *: '"Honk."'
      order -> *: {refuse: You suggest it. The goose has never been in service.}
      threaten, follow: {refuse: '"Shoo," you say, quite low. The goose waits to see if there is more.'}
      attack: {refuse: The under-gardener tried that. He sends a card from the seaside now and then.}
      attack -> *: {refuse: "It would only take ${the item} away from you."}
      throw, give, show, feed, wave, lure, use -> muffin: {run: lure}
      throw -> *: {refuse: "The goose would keep ${the item}, and might throw it back."}
      feed, lure:
        if: muffin in player
        then: {run: lure}
        else: {refuse: You have nothing that it would care for but your fingers.}
    near:
      take, catch, lift, touch, push, pull: {refuse: "Without leaving the gramophone, it kicks you on the shin."}

  armchair:
    kind: supporter
    name: best armchair
    aliases: [chair]
    in: drawing_room
    spot: hearth
    scenery: true
    description: Yellow silk. The Bishop always drops into it from a height, without looking.
    near:
      enter: {refuse: You have never sat down in this room.}
  egg:
    description: Large, warm, and very thin in the shell.
    far:
      eat, break: {refuse: Cook will want it.}
    asItem:
      throw: {refuse: Nineteen years.}
    changed:
      holder:
        if: self in player
        then: {mark: egg_saved}
  fire:
    name: hearth
    aliases: [fire, fireplace, fender]
    in: drawing_room
    spot: hearth
    scenery: true
    description: You laid that fire yourself, and the goose has had all the good of it.
  muffin:
    aliases: [crumpet]
    in: drawing_room
    spot: hearth
    initial: A muffin is keeping warm on the fender.
    description: Buttered on both sides, as the Bishop likes it.
    far:
      eat: {refuse: The staff have theirs at five.}
      toss, wave, use: {run: lure}
    asItem:
      throw -> windows, lawn: {run: lure}
      put -> windows, lawn: {run: lure}

  colonel:
    kind: person
    name: Colonel
    article: the
    aliases: [man, master, moustache]
    pronoun: he
    in: drawing_room
    spot: sofa
    listing: >-
      ${if happened(colonel_woken)}The Colonel is sitting up on the sofa.${else}The Colonel is asleep on the sofa.${end}
    description: >-
      ${if happened(key_earned)}He is at peace with all nations.${elif happened(colonel_woken)}His right hand is curved
      round a glass that is not there.${else}His moustache goes in and out.${end}
    far:
      wake, shake, threaten, shout:
        refuse: >-
          ${if happened(colonel_woken)}This is as awake as he gets.${else}You cough. He slept through a siege once, and
          got up only for dinner.${end}
      talk, ask, tell: {run: colonel_speaks}
      talk, ask, tell, order -> *: {run: colonel_speaks}
      ask_for -> key: {run: colonel_speaks}
      ask, tell -> goose:
        if: happened(colonel_woken)
        then: '"Goose? Thought it was my sister. Same way of looking at a muffin."'
        else: {run: colonel_speaks}
      ask, tell -> bishop:
        if: happened(colonel_woken)
        then: '"Sound man. Sits down too hard."'
        else: {run: colonel_speaks}
    near:
      give, show, use -> glass, decanter: {run: serve}
      serve: {run: serve}
  key:
    name: window key
    in: colonel
    description: He locked the windows to keep the goose out, about a minute after it came in.
    far:
      take:
        if: self in colonel
        then: {refuse: One does not go through the Colonel. One asks.}
        else: {run: default}
  sofa:
    aliases: [couch, settee, cushions]
    in: drawing_room
    spot: sofa
    scenery: true
    description: Horsehair, on short legs.${if beater in nowhere} Things roll under it.${end}
    near:
      enter: {refuse: You have never sat down in this room.}
      look_under, look_behind, search, push, pull:
        if: beater in nowhere
        then:
          - You lower yourself in one piece, like a drawbridge, and come up with the beater of the gong.
          - move: beater to player
        else: Nothing but a word that you must have with Elsie.
  beater:
    aliases: [mallet, stick, hammer]
    description: A stick with a felt head.

  sideboard:
    kind: supporter
    in: drawing_room
    spot: sideboard
    scenery: true
    description: Mahogany, and about the size of a tram.
  gong:
    name: dinner gong
    in: sideboard
    scenery: true
    description: The Colonel brought it home from abroad, where it is still missed.${if beater in nowhere} Its beater has gone.${end}
    near:
      ring, hit, knock, play, use: {run: sound_gong}
      ring, hit, knock, play, use -> beater: {run: sound_gong}
      ring, hit -> *: {refuse: "Not with ${the item}. There is a proper beater."}
  decanter:
    name: decanter of sherry
    aliases: [sherry, drink, bottle]
    in: sideboard
    description: The second-best sherry. The Bishop cannot tell, and the Colonel does not stop to.
    near:
      pour, use, open: {run: pour}
      serve:
        if: glass.full
        then: {try: {verb: give, target: colonel, item: glass}}
        else: {run: pour}
      drink: {refuse: Not from the decanter.}
    asItem:
      pour, put, use -> glass, colonel: {run: pour}
  glass:
    in: sideboard
    aliases: [glass of sherry, sherry, drink]
    props: {full: false}
    description: It is ${if self.full}full to a sixteenth of an inch from the brim${else}empty${end}.
    near:
      fill: {run: pour}
      fill -> decanter: {run: pour}
      drink: {refuse: Afterwards.}

  elsie:
    kind: person
    name: Elsie
    article: ""
    aliases: [maid, parlourmaid, girl]
    pronoun: she
    in: drawing_room
    spot: corner
    obliging: true
    listing: Elsie, the parlourmaid, is standing on a stool.
    description: She came in to dust at two o'clock.
    far:
      talk, ask: &elsie_chats >-
        ${if goose in nowhere}"I'll stop up here a bit, if it's all the same."${else}"You can ask me about the goose, or
        the Colonel," she says, "but I'm not getting down."${end}
      talk, ask, tell -> *: *elsie_chats
      talk, ask, tell -> goose, record, gramophone: >-
        "It's musical. I had this record on, to dust to, and it came in off the lawn and put its head right down the horn.
        So I took it off, and then it turned nasty."
      talk, ask, tell -> colonel, key, windows: '"He''s got the window key. You won''t wake him, not unless he thinks it''s dinner."'
      talk, ask, tell -> gong, beater: &beater_thrown '"I threw the beater at the goose. It went more toward the sofa."'
      talk, ask -> "beater", "stick": *beater_thrown
      talk, ask, tell -> muffin: '"It''s had its eye on that muffin since it came in. It''d go through a wall for it."'
      talk, ask, tell -> bishop: '"He''s been at that barometer ever so long. He''s got it round to Stormy."'
      assist: {refuse: '"Not till it''s gone, and the windows shut, and the Bishop sat down," says Elsie.'}
      order -> *: {refuse: '"I''d rather give notice," says Elsie.'}
  stool:
    in: drawing_room
    spot: corner
    scenery: true
    description: It is four inches higher than a goose can reach. Elsie has had time to measure.
  record:
    aliases: [disc, music, soprano]
    in: elsie
    description: '"O for the Wings of a Dove", sung by a lady who would need more than that.'
    far:
      take:
        cases:
          - if: self in elsie
            then: {try: {verb: ask_for, target: elsie, item: self}}
          - if: happened(goose_moved) and self in gramophone
            then: {refuse: Leave well alone.}
          - else: {run: default}
      play: {run: play_record}
    asItem:
      use -> gramophone: {try: {verb: put, target: gramophone, item: self}}
  gramophone:
    kind: supporter
    aliases: [horn, handle, crank, turntable, needle, phonograph, record player]
    in: drawing_room
    spot: corner
    scenery: true
    description: It has a handle to wind, and a horn about one goose wide.
    near:
      wind, turn, turn_on, play, use: {run: play_record}
      play -> record: {run: play_record}
      turn_off: {refuse: "${if happened(goose_moved)}Leave well alone.${else}It is not playing.${end}"}
      put -> record: {run: default}
      put -> *: {refuse: "${The item} would not play."}
  carpet:
    kind: supporter
    aliases: [rug, floor]
    in: drawing_room
    spot: corner
    scenery: true
    description: It is a busy pattern, thank heaven.

  windows:
    kind: container
    name: French windows
    aliases: [window, French window, French doors, lock]
    plural: true
    in: drawing_room
    spot: windows
    scenery: true
    locked: true
    key: key
    capacity: 0
    far:
      examine: They give on the lawn. They are ${if self.open}open${elif self.locked}locked${else}shut${end}.
      look_inside: {try: {verb: examine, target: lawn}}
      enter: {refuse: Your place is here.}
  lawn:
    aliases: [garden, grass, outside, pond]
    in: drawing_room
    spot: windows
    scenery: true
    description: >-
      It runs down to the pond.${if goose in nowhere} The goose has finished the muffin, and is looking back at the
      house.${end}

  hall:
    aliases: [door, barometer]
    in: drawing_room
    scenery: true
    leads: south
    description: Through the crack of the door you can see the barometer, and a ringed finger tapping it.
    far:
      open: {refuse: "Not without a word. When the room is fit for the Bishop, ANNOUNCE him."}
  bishop:
    in: drawing_room
    scenery: true
    description: A slice of him shows through the door. It is purple, and curves outward.
    far:
      talk, ask, tell, take: {refuse: He is not officially here until you ANNOUNCE him.}
      talk, ask, tell, order -> *: {refuse: He is not officially here until you ANNOUNCE him.}
    name: Bishop
    article: the
    aliases: [his lordship, guest]
    pronoun: he

verbs:
  announce:
    patterns:
      - announce|admit
      - announce|admit|call|fetch|invite|introduce|present bishop|guest
      # "Call him" could as well be meant for the Colonel.
      - announce|admit him
      - announce|admit|introduce his|lord lordship|bishop
      - let|show|call|invite|bring|usher bishop|him|guest in
      - let|show|call|invite|bring|usher in bishop|guest
  call_dinner:
    patterns: [announce|call|serve dinner|luncheon|lunch]
    default: The Colonel has never taken anybody's word for that. He goes by the gong.
  threaten:
    extend: true
    patterns: [shoo|scare|frighten|chase A away|off|out, evict A, shoo]
  pour:
    extend: true
    patterns: [pour B for A, pour A B]
  lure:
    patterns:
      - lure|tempt|coax|entice A
      - lure|tempt|coax|entice A out|outside|away
      - lure|tempt|coax|entice A with B
      - lure|tempt|coax|entice A out|outside|away with B
    near: false
    default: That is beyond temptation.
  serve:
    patterns: [serve A]
    default: Everything in its turn.
  toss:
    patterns: [throw|toss|bowl A, throw|toss A out, throw|toss|put|drop A outside, throw|toss out A]
    near: false
    default: A butler does not throw things without a very good reason.

scripts:
  colonel_speaks:
    cases:
      - if: not happened(colonel_woken)
        then: {refuse: '"Hold the left flank," says the Colonel, and sleeps on.'}
      - if: not happened(key_earned)
        then: '"Can''t hear a word," says the Colonel. "Throat''s too dry. Is that sherry?"'
      - else: '"Carry on," says the Colonel. "Capital."'

  sound_gong:
    cases:
      - if: not beater within player
        then: {refuse: Your knuckle makes a noise like a dropped spoon. You need the beater.}
      - if: happened(colonel_woken)
        then: {refuse: Twice means fire.}
      - else:
          - >-
            You give it the full dinner. The Colonel rises from the waist, saying grace. "Ah," he says, on seeing you.
            "Sherry first, I think."
          - mark: colonel_woken

  pour:
    - if: glass.full
      then: {refuse: The glass is full already.}
    - if: happened(key_earned)
      then: {refuse: One is enough before a bishop.}
    - You pour a glass of sherry, without a sound, and take it up.
    - set: glass.full = true
    - move: glass to player
    - if: decanter within player
      then: [The decanter goes back on the sideboard., {move: decanter to sideboard}]

  serve:
    cases:
      - if: not happened(colonel_woken)
        then: {refuse: "His nose stirs, but the rest of him sleeps on."}
      - if: happened(key_earned)
        then: {refuse: One is enough before a bishop.}
      - if: not (glass.full and glass within player)
        then: {refuse: '"In a glass, man," says the Colonel. "Pour it."'}
      - else:
          - >-
            The sherry goes like a letter into a box. "Stuffy in here," says the Colonel, and hands you the window key.
            "Smells of goose."
          - set: glass.full = false
          - move: glass to colonel
          - move: key to player
          - mark: key_earned

  play_record:
    - if: happened(goose_moved)
      then: {refuse: It has plenty of soprano left in it.}
    - if: record within player
      then: {try: {verb: put, target: gramophone, item: record}}
    - if: not record in gramophone
      then: {refuse: There is no record on the gramophone.}
    - >-
      You wind the handle, and a soprano starts up a long way off. The goose lifts its head. It gets down from the
      armchair, crosses the carpet like a widow at a station, and inserts itself in the horn as far as the shoulders.
    - move: goose to carpet
    - move: egg to armchair
    - mark: goose_moved

  lure:
    - if: not muffin within player
      then: {refuse: You would need to have the muffin first.}
    - if: not windows.open
      then: {refuse: "The goose would follow that muffin anywhere, but with the windows shut there is nowhere to send it."}
    - >-
      You bowled for the village once. The muffin passes the gramophone, breaks from the off, and goes out through the
      French windows. There is a pop, as of a cork, and the goose goes after it.
    - move: muffin to nowhere
    - move: goose to nowhere
    - mark: goose_gone

  announce:
    cases:
      - if: not goose in nowhere
        then: {refuse: "You draw breath, and let it go. There is no form of words for introducing a bishop to a goose."}
      - if: egg in armchair
        then:
          lose: >-
            "The Lord Bishop," you say. He crosses the room with both hands out, and drops into the armchair. It is not a
            loud noise. He stays until nine, because he does not like to get up, and you give notice in the morning.
      - if: windows.open
        then:
          lose: >-
            "The Lord Bishop," you say, and he comes in by the door as the goose comes in by the windows. They reach the
            armchair together. For the first time in nineteen years, you raise your voice.
      - else:
          - mark: bishop_seated
          - >-
            "The Lord Bishop," you say. He drops into the armchair, and remarks how nicely somebody has warmed it. "So
            peaceful here," he says. "I suppose that nothing ever happens."
          - win: '"No, my lord," you say, and hand Elsie down.'
