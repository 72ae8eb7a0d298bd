# `hint` gives the next line of the first entry that applies, so these are in playing order.
# A puzzle in the room where the player stands goes ahead of its turn.
functions:
  puzzle_here:
    value: >-
      "" if not happened(met_hester) or happened(under_way)
      else "paraffin" if here in works and here != sluice and not happened(got_oil)
      else "ford" if here in works and here != store and not dry_ford.active
      else "shell" if here == harbour and not happened(dug_whelk)
      else "shell" if dilly in here and whelk within player
      else "chest" if (here == bedroom or here == ford) and not happened(chest_opened)
      else "colours" if here == lantern and not (first_screen.active and not second_screen.active and third_screen.active) and not (happened(got_wick) and happened(got_oil))
      else "ferry" if here is offshore and here != harbour and not happened(log_returned)
      else ""
  due:
    takes: {puzzle: string}
    value: puzzle_here() == "" or puzzle_here() == puzzle

hints:
  - until: visits(street) > 0 or happened(read_notice)
    say:
      - The notice in the shelter explains how things are done. Type READ NOTICE.
      - TAKE TORCH, and then go EAST.
  - until: visits(street) > 0
    say:
      - You have come to see the keeper. Be sure that you have the torch, and go EAST.
  - until: happened(met_hester)
    say:
      - The keeper lives beside the lighthouse.
      - From the quay, go NORTH to the station yard and NORTH again.
  - if: due("key")
    until: happened(got_key)
    say:
      - The tower is locked. Ask Hester about the key, and take a close look at the goat.
      - The goat will stand still for fruit. ${if pear.hanging}There is a garden west of the kitchen.${else}The pear will do.${end}
      - ${if pear.hanging}SHAKE THE TREE in the garden. ${end}When the goat finds you, GIVE THE PEAR TO THE GOAT.
  - if: due("weight")
    until: happened(weight_hung)
    say:
      - ${if drive_weight in here and here == tower_foot}The weight is on wheels, and needs no lifting. It only wants putting in the cradle.${else}The cradle at the foot of the tower is empty. Something heavy belongs in it.${end}
      - The weight is ${if drive_weight in chapel_yard}in the chapel yard, on a trolley${elif drive_weight in yard}in the station yard, and must go in at the tower door${else}beside the cradle, and needs only putting in${end}.
      - ${if drive_weight in chapel_yard}Open the tower door. PUSH THE WEIGHT EAST twice, and then ${elif drive_weight in yard}PUSH THE WEIGHT EAST, and then ${end}PUT THE WEIGHT IN THE CRADLE.
  - if: due("weight")
    until: clockwork.wound
    say:
      - The weight is no use at the bottom of the tower.
      - Go up to the watch room and WIND THE CRANK.
  - if: due("shell")
    until: happened(dug_whelk)
    say:
      - The lamp needs a wick. Have you looked at Dilly's skipping rope, or asked her for it?
      - She wants something out of the sea, and has searched the harbour only on top.
      - Take the spade from the garden, go east from the quay, and DIG.
  - if: due("shell")
    until: happened(got_wick)
    say:
      - Somebody doubts that there ever was a sea.
      - GIVE THE SHELL TO DILLY, on the quay.
  - if: due("paraffin")
    until: happened(requisitioned)
    say:
      - Mr Pask has paraffin, at the pump house south of the quay. He is longing for a reason to part with it.
      - Read your form, down to the small print.
      - SHOW THE FORM TO PASK.
  - if: due("paraffin")
    until: happened(got_oil)
    say:
      - ${if can within player}You have a can, and Mr Pask has unlocked the tap.${else}You need something to carry paraffin in. The chandler sold such things.${end}
      - ${if can within player}The tank is in the store.${else}Go down from the chandler's shop, and TURN ON THE TORCH.${end}
      - Take the can ${if can in cellar}from the cellar ${end}to the store, west of the pump house, and FILL THE CAN.
  - if: due("burner")
    until: happened(lamp_lit)
    say:
      - The burner at the top of the tower needs three things. The third is on the kitchen table.
      - With the matches in hand, PUT THE WICK IN THE BURNER, FILL THE BURNER and LIGHT THE BURNER.
  - if: due("colours")
    until: happened(light_shown)
    say:
      - The light must show the Holm's own colours. Hester knows them, and so does the chapel window.
      - You want red, white, red. The brass lever changes the first two, the iron lever the last two, and the wooden lever only the last.
      - The brass and iron levers must stand forward, and the wooden one back. EXAMINE each, and PULL any that is wrong.
  - if: due("chest")
    until: happened(chest_opened)
    say:
      - You will need a compass in the fog. Emmet's things are upstairs from the kitchen.
      - '"Her number" is the number of his boat. There is a model of her in the chapel.'
      - In the bedroom, SET THE LOCK TO 417.
  - if: due("ford") and not happened(made_fast)
    until: dry_ford.active
    say:
      - The ford east of the harbour must be drained. Read the diagram in the pump house.
      - The sluice must be shut, and eight stone must stay on the treadle. Dilly weighs five${if not happened(got_wick)}, and will come along once she has had something out of the sea${end}.
      - >-
        ${if not sluice_gate.shut}At the sluice, TURN THE WHEEL to shut it${if sandbag in sluice}, and take
        the sandbag${end}. ${elif sandbag in sluice}Take the sandbag from the sluice. ${end}${if not sandbag in
        treadle}PUT THE SANDBAG ON THE TREADLE${if dilly in treadle}.${else}, and ${end}${end}${if not dilly in
        treadle}ASK DILLY TO STAND ON THE TREADLE.${end}
  - until: visits(sand) > 0
    say:
      - ${if here is channel}Follow${else}Cross the ford with the compass, and follow${end} the old channel. Dilly's rhyme gives the way, and so does the chandler's chart.
      - ${if here == bell_buoy}From here go NORTH, EAST and SOUTHEAST${elif here == nun_buoy}From here go EAST and SOUTHEAST${elif here == withies}From here go SOUTHEAST${else}From the ford go EAST, NORTH, EAST and SOUTHEAST${end}.
  - until: happened(ladder_down)
    say:
      - You need a longer arm, with a hook on the end.
      - Fetch the boathook from the chandler's shop, and PULL THE LADDER WITH THE BOATHOOK.
  - until: happened(signed_on)
    say:
      - Emmet is in the wheelhouse. Be somebody whom he would expect to find on a boat.
      - TALK TO EMMET, and say that you are the new hand.
  - until: happened(log_found)
    say:
      - What he came for is in the cabin, south of the deck. It is dark there.
      - The locker needs levering with something flat. ${if happened(dug_whelk)}You have dug with it.${else}There is a spade in the garden.${end}
      - With the torch on, OPEN THE LOCKER WITH THE SPADE.
  - until: happened(under_way)
    say:
      - ${if happened(log_returned)}He has a crew, a light and his log. He only wants asking.${else}The log is what he came for.${end}
      - ${if not happened(log_returned)}GIVE THE LOG TO EMMET. Then ${end}TALK TO him, and ask to take her in.
  - until: happened(made_fast)
    say:
      - Lead him back to the harbour, and do what a deckhand would.
      - GO TO THE HARBOUR, and TIE THE LINE TO THE RING.
  - say:
      - There are no puzzles left, only ${if logbook in nowhere}the form${else}two decisions. One is whether Hester should see the log${end}.
      - ${if not logbook in nowhere}GIVE THE LOG TO HESTER, or do not. ${end}You might ask ${if logbook in nowhere}Hester${else}her${end} about Skerne. Then FILL IN THE FORM, in the kitchen.
