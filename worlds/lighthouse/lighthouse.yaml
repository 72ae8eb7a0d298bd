# The Dry Light. This file holds what belongs to the whole game; each place
# and each person has a file of their own, with their puzzles beside them.
title: The Dry Light
blurb: A lighthouse in a barley field. About an hour.
version: "1.0"
start: halt
cover: {file: cover.svg, alt: "A lighthouse shines over a field of barley, where a ferry lies aground."}
options: {emphasis: true}

walkthrough: walkthrough.txt
include:
  - kinds.yaml
  - verbs.yaml
  - places/
  - people/
  - endings.yaml
  - hints.yaml

intro: >-
  Thirty-one years ago they shut the sea out of Sallow Bay, pumped it dry and
  sowed it with barley. Nobody told the Lights Office, which has only now
  noticed that it keeps a lighthouse eleven miles from the nearest water.


  You have been sent with a *form*.

player:
  description: >-
    A clerk of the Lights Office, second grade, in town shoes. You have closed
    nine lighthouses and never seen one lit.

status: "\
  ${if not happened(met_hester)}Find the keeper\
  ${elif happened(made_fast)}Fill in the form\
  ${elif happened(under_way)}Bring Emmet home\
  ${elif happened(light_shown)}Go out to Emmet\
  ${else}Show the light${end}"

messages:
  thank_default: Not at all.

vars:
  # Whether the player has met the sailing directions, in the rhyme or on the chart.
  knows_way: false

points:
  got_key: 10
  got_wick: 10
  got_oil: 10
  weight_hung: 5
  lamp_lit: 5
  light_shown: 10
  chest_opened: 10
  ford_drained:
    worth: 10
    while: dry_ford.active or happened(made_fast)
  ladder_down: 5
  signed_on: 5
  log_found: 5
  made_fast: 10
  return_made: 5

things:
  form:
    kind: issued
    in: player
    aliases: [form 9, paper, annual return, paragraph, paragraph four, small print, question, remarks, paperwork]
    description: |-
      FORM 9, ANNUAL RETURN OF A LIGHT. It has a pencil on a string, and one question: "Vessels assisted this year." If the answer is Nil, the station is closed and the keeper is rehoused at Skerne.
      In the small print, paragraph four: "The visiting officer may test the apparatus, and requisition any stores that the test requires."
    verbs:
      write, fill, use:
        run: take_up_form
      write -> *:
        run: take_up_form
  pencil:
    kind: detail
    in: form
    aliases: [pencil string, string]
    description: Office issue, and tied on. It has written Nil nine times, and is hardly shorter.
    verbs:
      take, pull, drop:
        cases:
          - if: not happened(made_fast) or verb == "pull"
            then:
              refuse: It is tied to the form, as you are.
          - if: verb == "take"
            then: You have it ready, on its string.
          - else:
              run: put_pencil_down
      use:
        run: take_up_form

  torch:
    kind: issued
    in: bench
    aliases: [flashlight, electric torch, battery]
    description: Office issue, in black rubber, with your number on it.
    on: false
    light: true
    verbs:
      light:
        try:
          verb: turn_on
          target: self
      use:
        try:
          verb: toggle
          target: self

  shoes:
    kind: detail
    in: player
    name: town shoes
    pronoun: they
    worn: true
    description: >-
      ${if visits(harbour) > 0}They were brown this morning, and in a sense
      they still are.${else}Thin, brown and polished.${end}
    verbs:
      take_off, drop:
        refuse: They are poor things for this country, but better than socks.
    asItem:
      put, give, throw:
        refuse: You are still using them.
