verbs:
  # These five have no target, so the room answers them, or else their default does.
  dial:
    patterns:
      - dial|enter|try|type N
    range: [0, 999]
    default: There is nothing here that takes a number.
  make_fast:
    patterns:
      - make fast
      - make her fast
      - tie up|off
      - moor|dock
    default: There is nothing to tie up.
  go_aboard:
    patterns:
      - go|get|come|climb|step|clamber|scramble aboard
      - go|get|come|climb|step|clamber|scramble on board
    default: There is nothing here to go aboard.
  take_her_in:
    patterns:
      - take|bring her in
    default: >-
      ${if happened(under_way) and not happened(made_fast)}You have only to go ahead, and he
      will bring her in behind you.${else}That is for a master to say, on his own bridge.${end}
  write_down:
    patterns:
      - write T
      - do|finish paperwork
      - do|finish the|my paperwork
    default:
      run: take_up_form

  # The rest add a few phrasings to verbs of the library.
  set_to:
    extend: true
    patterns:
      - open|unlock A with|using N
      - dial|enter|try|type N on|in|into A
  write:
    extend: true
    patterns:
      - complete A
      - fill in|out A
      - fill A in|out
  tie:
    extend: true
    patterns:
      - moor|secure|belay A
      - make A fast
      - make fast A
      - make her fast to|on A
      - make B fast to|on A
      - make fast B to|on A
      - moor|secure|belay|hitch B to|on A
  shout:
    extend: true
    patterns:
      - ahoy|hail
      - ahoy T
  pull:
    extend: true
    patterns:
      - hook|snag A
      - pull|hook|fetch|get|bring A down
      - hook|fetch|bring down A
  hit:
    extend: true
    patterns:
      - knock A off|down with B
      - knock off|down A with B
  read:
    extend: true
    patterns:
      - read A to me|us
  show:
    extend: true
    patterns:
      - read B to A
