# The drainage works. Puzzles: the paraffin, and emptying the ford.
rooms:
  bank:
    kind: island
    name: Drain Bank
    aliases: [bank]
    description: >-
      A cinder path on top of a bank. Below it the Main Drain runs north, across
      the mouth of the old harbour, ${if dry_ford.active}shrunk to a ribbon
      between slopes of mud${else}brim full and black${end}. The pump house is
      south, and the quay north.
    exits:
      north: quay
      south:
        to: pump_house
        aliases: in

  pump_house:
    kind: island
    name: Pump House
    aliases: [pump room, engine room, pumping station]
    description: >-
      Tiled like a dairy, and cleaner. The pump fills it to the rafters,
      ${if pump.active}its great arm rising and falling${else}stopped with one
      arm in the air${end}. An iron treadle is set in the floor, under an enamel
      diagram. The store is west, the sluice east, and the bank
      north.
    exits:
      north:
        to: bank
        aliases: out
      east: sluice
      west: store

  store:
    kind: island
    name: Drainage Store
    aliases: [store, stores, store room]
    description: >-
      Racks of spare bolts, ranked by size. At the end is a paraffin tank with a
      brass tap, and a stock book on a chain. The pump house is east.
    exits:
      east:
        to: pump_house
        aliases: out

  sluice:
    kind: island
    name: Sluice
    description: >-
      A plank walk over the head of the drain, with an iron wheel to work the
      gate. ${if sluice_gate.shut}The gate is down, and the water of forty
      thousand acres is queuing quietly behind it.${else}The gate is up, and the
      water of forty thousand acres is pouring in under your feet.${end} The
      pump house is west.
    exits:
      west:
        to: pump_house
        aliases: in

things:
  drain:
    kind: detail
    in: [bank, sluice, harbour, ford]
    name: Main Drain
    article: the
    aliases: [water, ribbon, ditch, ford, mouth]
    description: >-
      ${if dry_ford.active}Ankle deep, and falling.${elif pump.active}The pump is
      pulling at it, but the sluice lets in as much again.${elif sluice_gate.shut}No
      more is coming in, but it will not go down without the pump.${else}Nine feet
      deep. It has been rising since the pump stopped, an hour after Emmet
      crossed.${end}
    verbs:
      enter, cross, jump, swim:
        if: here == ford or (here == harbour and (dry_ford.active or verb == "cross"))
        then:
          try:
            verb: go
            direction: east
        else:
          refuse: It is mostly fertiliser, and you cannot swim.
      drink:
        refuse: It is mostly fertiliser.
  cinders:
    kind: detail
    in: bank
    name: cinder path
    aliases: [cinders, bank, boots, prints]
    description: Raked. One set of boots goes up and down it, always in the same prints.
  drain_mud:
    kind: view
    in: bank
    name: mud
    article: some
    aliases: [slopes, slope]
    description: >-
      ${if dry_ford.active}Black and shining, with a bicycle in it.${else}It is
      under the water, where it is best.${end}

  pump:
    kind: detail
    in: pump_house
    aliases: [engine, arm, machine, perseverance, bearings, bearing]
    activeWhen: treadle.active
    description: >-
      Green and gold, and named PERSEVERANCE. It is the only reason that there is
      any land here. The relay that should keep it going has burnt out, so it runs
      only while the treadle is held down.
    verbs:
      turn_on, use, push, pull:
        refuse: It answers to the treadle, and to nothing else.
      fix:
        refuse: A new relay has been applied for. Until it comes, there is the treadle.
    changed:
      active:
        if: self.active
        then: >-
          The treadle sinks. The pump draws a long breath, and begins to
          thud.${if not sluice_gate.shut} But the sluice is letting water in as
          fast as it goes out.${end}
        else: The treadle rises, and the pump sighs to a stop.
  relay:
    kind: detail
    in: pump_house
    description: A black box with a blacker hole in it.
    verbs:
      fix, replace:
        refuse: A new one has been applied for. Until it comes, there is the treadle.
  tiles:
    kind: detail
    in: pump_house
    pronoun: they
    aliases: [tile, floor, walls, wall]
    description: White, with a green border. You can see your town shoes in them.
  rafters:
    kind: view
    in: pump_house
    pronoun: they
    aliases: [rafter, roof]
    description: Dusted.
  diagram:
    kind: detail
    in: pump_house
    name: enamel diagram
    aliases: [sign, notice, plan]
    description: |-
      TO LOWER THE DRAIN AT THE HARBOUR FORD
      Shut the sluice. Run the pump. Neither is any use alone.
      The test treadle operates at EIGHT STONE.
  treadle:
    kind: plate
    in: pump_house
    name: iron treadle
    aliases: [pedal, plate]
    scenery: true
    threshold: 8
    description: A plate the size of a doormat. It takes eight stone to hold it down.
    verbs:
      enter, push, use, climb, jump_on:
        if: self.active
        then:
          refuse: It is down already, and there is no room.
        else:
          refuse: >-
            You step on, and the pump heaves into life. You step off, and it
            stops. You cannot stand here and cross the ford too; some other
            eight stone will have to do it.
      put, push_to, use, throw, pour, load -> sandbag:
        run: load_treadle
      put, push_to, use -> dilly:
        run: post_dilly
      put, push_to, use -> pask:
        run: decline_treadle
      put, push_to, use -> goat:
        refuse: He would not stay on it for as long as it takes to say so.
      put, push_to -> *:
        refuse: ${The item} would make no difference to it.
  dry_ford:
    activeWhen: pump.active and sluice_gate.shut
    changed:
      active:
        if: self.active
        then: With a long sucking noise, the Main Drain begins to go down. The ford beyond the harbour will be clear by the time you get there.
        else: The Main Drain starts to rise again.

  racks:
    kind: detail
    in: store
    pronoun: they
    aliases: [rack]
    description: Full from end to end, but for one gap, marked RELAY, with a card in it.
  bolts:
    kind: detail
    in: store
    name: spare bolts
    pronoun: they
    aliases: [bolt, spares]
    description: From a quarter inch to the size of a leg. None has ever been needed.
    verbs:
      take:
        refuse: You have no paragraph for bolts.
      measure, lift: They are counted, and would roll off anything that you put them on. A sandbag would stay put.
  relay_card:
    kind: detail
    in: store
    name: card
    aliases: [gap, relay]
    description: APPLIED FOR, it says, and then eleven dates.
  stock_book:
    kind: detail
    in: store
    aliases: [ledger]
    description: >-
      Every pint for thirty-one years, each with its authority: a form, a
      paragraph and a signature. Mr Pask has never refused a proper request, nor
      granted any other kind.
    verbs:
      write:
        refuse: >-
          "${if happened(got_oil)}Once is sufficient${else}On receipt${end},"
          says Mr Pask.
      take:
        refuse: That is what the chain is for.
  book_chain:
    kind: detail
    in: store
    name: chain
    description: It would hold a barge. The book has never tried to leave.
  tank:
    kind: detail
    in: store
    name: paraffin tank
    aliases: [tap, brass tap, paraffin, oil, fuel]
    description: Two hundred gallons. The tap is ${if happened(requisitioned)}unlocked${else}padlocked, and Mr Pask has the key${end}.
    verbs:
      take, use, turn, turn_on, open, unlock:
        run: fill_can
      put, put_under, put_beside, use, pour, fill, take -> can:
        run: fill_can
      close, turn_off: It is off. Mr Pask has seen to that.
  padlock:
    kind: detail
    in: store
    aliases: [lock]
    description: >-
      ${if happened(requisitioned)}It hangs open, looking
      undressed.${else}Drainage Board pattern. It opens to a key, and the key to
      a paragraph.${end}
    verbs:
      open, unlock, attack, pry, pick_lock:
        refuse: ${if happened(requisitioned)}It is open, and the tap will turn.${else}Mr Pask coughs.${end}

  sluice_gate:
    kind: detail
    in: sluice
    aliases: [wheel, iron wheel, sluice wheel]
    props:
      shut: false
    description: The gate is ${if self.shut}down${else}up${end}. The wheel is well greased, and would turn for a child.
    verbs:
      turn, wind, use, push, pull, toggle:
        run: work_sluice
      close, turn_off, lower:
        if: self.shut
        then:
          refuse: It is down as far as it goes.
        else:
          run: work_sluice
      open, turn_on, lift:
        if: self.shut
        then:
          run: work_sluice
        else:
          refuse: It is wide open already, which is the trouble.
  planks:
    kind: detail
    in: sluice
    name: plank walk
    aliases: [planks, walkway]
    description: Tarred oak with copper nails. They were a lifeboat once.
  nails:
    kind: detail
    in: sluice
    name: copper nails
    pronoun: they
    aliases: [nail]
    description: Green, and clenched by somebody who meant to come back in her.
  sandbag:
    in: sluice
    aliases: [bag, sand, sack]
    weight: 3
    initial: A sandbag slumps at the end of the planks.
    description: Stencilled DRAINAGE BOARD, 3 STONE.
    verbs:
      open, cut:
        refuse: It is sand all the way through.
      measure: Three stone, as stencilled.

scripts:
  fill_can:
    cases:
      - if: here == pump_house
        then:
          refuse: The paraffin is kept in the store, to the west.
      - if: here != store
        then:
          refuse: There is no paraffin here. The pump house would keep some.
      - if: not happened(requisitioned)
        then:
          refuse: The tap is padlocked. You will have to take it up with Mr Pask.
      - if: can.full and (verb == "fill" or verb == "put")
        then:
          stop: The can is full, with the one gallon that you were authorised.
      - if: happened(got_oil)
        then:
          refuse: You were authorised one gallon, and you have had it.
      - if: not can within player
        then:
          refuse: You have nothing to carry it in. A chandler would have had cans.
      - else:
          - set: can.full = true
          - mark: got_oil
          - You run a gallon into the can. Mr Pask shows you where to sign.

  work_sluice:
    - if: sluice_gate.shut
      then: You spin the wheel back. The gate lifts, and the water shoulders in again.
      else: You spin the wheel. The gate goes down, and the roar under the planks thins to a trickle.
    - set: sluice_gate.shut = not sluice_gate.shut

  load_treadle:
    - You dump the sandbag on the treadle.
    - move: sandbag to treadle
    - if: not treadle.active
      then: It dips a little. That is three stone of the eight.
