# `hint` gives the next line of the first entry that applies, so these are in playing order.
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
  - until: happened(got_key)
    say:
      - The tower is locked. Ask Hester about the key, and take a close look at the goat.
      - The goat will stand still for fruit. There is a garden west of the kitchen.
      - SHAKE THE TREE in the garden. When the goat finds you, GIVE THE PEAR TO THE GOAT.
  - until: happened(weight_hung)
    say:
      - The cradle at the foot of the tower is empty. Something heavy belongs in it.
      - The weight is in the chapel yard, on a trolley.
      - Open the tower door. PUSH THE WEIGHT EAST twice, and then PUT THE WEIGHT IN THE CRADLE.
  - until: clockwork.wound
    say:
      - The weight is no use at the bottom of the tower.
      - Go up to the watch room and WIND THE CRANK.
  - until: happened(dug_whelk)
    say:
      - The lamp needs a wick. Have you looked at Dilly's skipping rope, or asked her for it?
      - She wants something out of the sea, and has searched the harbour only on top.
      - Take the spade from the garden, go east from the quay, and DIG.
  - until: happened(got_wick)
    say:
      - Somebody doubts that there ever was a sea.
      - GIVE THE SHELL TO DILLY, on the quay.
  - until: happened(requisitioned)
    say:
      - Mr Pask has paraffin, at the pump house south of the quay. He is longing for a reason to part with it.
      - Read your form, down to the small print.
      - SHOW THE FORM TO PASK.
  - until: happened(got_oil)
    say:
      - You need something to carry paraffin in. The chandler sold such things.
      - Go down from the chandler's shop, and TURN ON THE TORCH.
      - Take the can from the cellar to the store, west of the pump house, and FILL THE CAN.
  - until: happened(lamp_lit)
    say:
      - The burner at the top of the tower needs three things. The third is on the kitchen table.
      - With the matches in hand, PUT THE WICK IN THE BURNER, FILL THE BURNER and LIGHT THE BURNER.
  - until: happened(light_shown)
    say:
      - The light must show the Holm's own colours. Hester knows them, and so does the chapel window.
      - You want red, white, red. The brass lever changes the first two, the iron lever the last two, and the wooden lever only the last.
      - The brass and iron levers must stand forward, and the wooden one back. EXAMINE each, and PULL any that is wrong.
  - until: happened(chest_opened)
    say:
      - You will need a compass in the fog. Emmet's things are upstairs from the kitchen.
      - '"Her number" is the number of his boat. There is a model of her in the chapel.'
      - In the bedroom, SET THE LOCK TO 417.
  - if: not happened(made_fast)
    until: dry_ford.active
    say:
      - The ford east of the harbour must be drained. Read the diagram in the pump house.
      - The sluice must be shut, and eight stone must stay on the treadle. Dilly weighs five.
      - At the sluice, TURN THE WHEEL to shut it, and take the sandbag. PUT THE SANDBAG ON THE TREADLE, and ASK DILLY TO STAND ON THE TREADLE.
  - until: visits(sand) > 0
    say:
      - Cross the ford with the compass, and follow the old channel. Dilly's rhyme gives the way, and so does the chandler's chart.
      - From the ford go EAST, NORTH, EAST and SOUTHEAST.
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
      - The locker needs levering with something flat. You have dug with it.
      - With the torch on, OPEN THE LOCKER WITH THE SPADE.
  - until: happened(under_way)
    say:
      - The log is what he came for.
      - GIVE THE LOG TO EMMET. Then TALK TO him, and ask to take her in.
  - until: happened(made_fast)
    say:
      - Lead him back to the harbour, and do what a deckhand would.
      - GO TO THE HARBOUR, and TIE THE LINE TO THE RING.
  - say:
      - There are no puzzles left, only two decisions. One is whether Hester should see the log.
      - GIVE THE LOG TO HESTER, or do not. You might ask her about Skerne. Then FILL IN THE FORM, in the kitchen.
