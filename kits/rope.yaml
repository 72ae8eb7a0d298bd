title: Rope
blurb: A rope with two ends, to tie across rooms, haul on and climb.

# A rope is one thing, which is moved to whichever of its ends the player comes to.
functions:
  isTied:
    takes: {line: thing, post: thing}
    value: post != nowhere and (line.firstKnot == post or line.secondKnot == post)
  # The room of the end that was tied second, or of the loose end.
  farEndOf:
    takes: {line: thing}
    value: line.secondKnot.room if line.secondKnot != nowhere else line.room if line.holder is person else line.looseEnd
  hasEndIn:
    takes: {line: thing, place: thing}
    value: line.firstKnot != nowhere and place != nowhere and (line.firstKnot.room == place or farEndOf(line) == place)
  exitsBetween:
    takes: {from: thing, place: thing}
    value: distance(from, place) if distance(from, place) >= 0 else 1000
  # How much rope it takes to reach a room from an anchor.
  ropeNeeded:
    takes: {post: thing, place: thing}
    value: min(exitsBetween(post, place), 1 + exitsBetween(post.overhangs, place))
  # The anchor that holds the rope back while this one of its ends is on the move.
  tetherOf:
    takes: {line: thing}
    value: >-
      line.secondKnot if line.firstKnot within actor and not line.secondKnot within actor
      else line.firstKnot if not line.firstKnot within actor and (line in actor or line.secondKnot within actor)
      else nowhere
  hangsFrom:
    takes: {line: thing, post: thing}
    value: isTied(line, post) and post.overhangs != nowhere and hasEndIn(line, post.overhangs)
  # Where climbing it leads: down or up where it hangs, or across where both ends are made fast.
  climbsTo:
    takes: {line: thing}
    value: >-
      nowhere if not hasEndIn(line, actor.room) or line.firstKnot.room == farEndOf(line)
      else (farEndOf(line) if line.firstKnot.room == actor.room else line.firstKnot.room)
      if hangsFrom(line, line.firstKnot) or hangsFrom(line, line.secondKnot) or line.firstKnot.fixed and line.secondKnot.fixed
      else nowhere
  climbsDown:
    takes: {line: thing}
    value: >-
      climbsTo(line) != nowhere and (line.firstKnot.overhangs == climbsTo(line) or line.secondKnot.overhangs == climbsTo(line))
  climbsUp:
    takes: {line: thing}
    value: >-
      climbsTo(line) != nowhere and (line.firstKnot.overhangs == actor.room or line.secondKnot.overhangs == actor.room)
  knotHere:
    takes: {line: thing}
    value: >-
      line.secondKnot if line.secondKnot.room == actor.room
      else line.firstKnot if line.firstKnot.room == actor.room else nowhere
  ropeState:
    takes: {line: thing}
    text: >-
      ${if knotHere(line) == nowhere}${if line.firstKnot == nowhere}${A line: lies} ${:here|there}${elif climbsUp(line)}${The
      line: hangs} down from above${else}The loose end of ${the line} ${:is} ${:here|there}${end}${elif
      line.firstKnot.room == line.secondKnot.room}${The line: is} tied to ${the line.firstKnot} and ${the
      line.secondKnot}${else}${The line: is} tied to ${the knotHere(line)}${if climbsDown(line)}, and ${line: hangs}
      down${elif climbsUp(line)}, and ${line: leads} up${elif line.firstKnot.room != farEndOf(line)}, and ${line:
      leads} away${end}${end}.

scripts:
  letFall:
    takes: {line: thing}
    do:
      - move: line to actor.room
      - if: line.firstKnot.room == actor.room and line.firstKnot.overhangs != nowhere
        then: [{set: line.looseEnd = line.firstKnot.overhangs}, "The loose end ${:drops} down."]
        else: {set: line.looseEnd = actor.room}
  undoKnot:
    takes: {line: thing, post: thing}
    do:
      - if: line.firstKnot == post
        then: {set: line.firstKnot = line.secondKnot}
      - set: line.secondKnot = nowhere
      - set: line.looseEnd = nowhere if line.firstKnot == nowhere else actor.room
      - ${You untie} ${the line} from ${the post}.
  bringEnds:
    takes: {place: thing}
    do:
      each: line
      of: rope
      if: not line.holder is person and line.holder != place and hasEndIn(line, place)
      do: {move: line to place}
  payOut:
    cases:
      - if: target.overhangs == nowhere
        then: {run: keepTied}
      - if: isTied(self, target)
        then: {run: letFall(self)}
      - else: {refuse: "${You would} have to tie ${the self} to ${the target} first."}
  keepTied:
    if: self.firstKnot != nowhere
    then: {refuse: "${The self: is} still tied to ${the self.firstKnot}."}
    else: {run: default}

before:
  if: verb == "go"
  then:
    - each: line
      of: rope
      if: >-
        destination == nowhere and (sees(line) if actor == player else line.room == actor.room)
        and (direction == "down" and climbsDown(line) or direction == "up" and climbsUp(line))
      do: [{try: {verb: climb, target: line}}, {stop: }]
    - each: line
      of: rope
      if: destination != nowhere and tetherOf(line) != nowhere and ropeNeeded(tetherOf(line), destination) > line.length
      do: {refuse: "${The line: is} tied to ${the tetherOf(line)}, and ${line: reaches} no further."}
    # The room is described before the turn ends, so the rope must be there first.
    - if: actor == player
      then: {run: bringEnds(destination)}

eachTurn:
  # A loose end trails after an anchor that is carried off.
  - each: line
    of: rope
    if: line.firstKnot within player and line.secondKnot == nowhere
    do: {set: line.looseEnd = here}
  - run: bringEnds(here)

kinds:
  anchor:
    # The room below it, into which a rope's loose end drops.
    props: {overhangs: {ref: nowhere}}
    verbs:
      tie -> rope:
        - if: isTied(item, self)
          then: {refuse: "${The item: is} tied to ${the self} already."}
        - if: item.firstKnot == nowhere
          then:
            - set: item.firstKnot = self
            - ${You tie} one end of ${the item} to ${the self}.
            - if: self.overhangs != nowhere
              then: {run: letFall(item)}
          else:
            - set: item.secondKnot = self
            - move: item to actor.room
            - ${You tie} the other end of ${the item} to ${the self}.
      climb:
        - each: line
          of: rope
          if: isTied(line, self) and self.overhangs != nowhere
          do: [{try: {verb: climb, target: line}}, {stop: }]
        - run: default
      untie:
        - each: line
          of: rope
          if: isTied(line, self)
          do: [{run: "undoKnot(line, self)"}, {stop: }]
        - refuse: Nothing ${:is} tied to ${the self}.
      untie -> rope:
        if: isTied(item, self)
        then: {run: "undoKnot(item, self)"}
        else: {refuse: "${The item: is} not tied to ${the self}."}

  rope:
    aliases: [rope]
    props: {length: 1, firstKnot: {ref: nowhere}, secondKnot: {ref: nowhere}, looseEnd: {ref: nowhere}}
    listing: ${ropeState(self)}
    verbs:
      examine:
        - run: default
        - if: self.firstKnot != nowhere and not self.holder is person
          then: ${ropeState(self)}
      take:
        - if: self.secondKnot != nowhere
          then: {refuse: "${The self: is} tied at both ends."}
        - if: self.firstKnot != nowhere and self.looseEnd != actor.room and not self in actor
          then: ${You draw} in the loose end.
        - run: default
      drop:
        - run: default
        - if: self.firstKnot != nowhere
          then: {run: letFall(self)}
      untie:
        - if: self.firstKnot == nowhere
          then: {refuse: "${The self: is} not tied to anything."}
        - if: knotHere(self) == nowhere
          then: {refuse: "The knot ${:is} at the other end."}
        - try: {verb: untie, target: knotHere(self), item: self}
      pull:
        - let: load = self.firstKnot if knotHere(self) != self.firstKnot else self.secondKnot
        - cases:
            - if: load != nowhere and load.room != actor.room and load in load.room and not (load.fixed or load.scenery or load is person)
              then: [{move: load to actor.room}, "${You haul} in ${the load}."]
            - if: self.firstKnot == nowhere
              then: {run: default}
            - if: load == nowhere and farEndOf(self) != actor.room
              then: [{set: self.looseEnd = actor.room}, "${You draw} in the loose end."]
            - else: {refuse: "${The self: holds} firm."}
      climb:
        - if: self.secondKnot == nowhere and self.firstKnot.room == actor.room and self.firstKnot.overhangs != nowhere
          then:
            if: farEndOf(self) == actor.room
            then: {run: letFall(self)}
        - let: place = climbsTo(self)
        - if: place == nowhere
          then: {refuse: "${The self: leads} nowhere that ${you can} climb to."}
        - ${You climb} ${if climbsDown(self)}down${elif climbsUp(self)}up${else}along${end} ${the self}.
        - if: self in actor
          then: {set: self.looseEnd = actor.room}
        - move: self to place
        - if: actor == player
          then: {go: place}
          else: {move: actor to place}
    asItem:
      put, give, throw, put_under, put_behind: {run: keepTied}
      throw, lower -> anchor: {run: payOut}
