# Every win goes through the form, and reads differently if Hester has seen the log.
scripts:
  take_up_form:
    cases:
      - if: not happened(made_fast)
        then:
          refuse: A return is made at the end of the visit, and this one is not over.
      - if: here != kitchen
        then:
          refuse: It should be done at Hester's table, where she can see what you put.
      - else:
          - >-
            You flatten the form on the table. "Vessels assisted this year."
            Write Nil, and they go to the Keepers' Home at Skerne. Write anything
            else, and the station stays open.
          - menu: the_return

  sign_return:
    - mark: return_made
    - >-
      While you find the pencil, a lantern goes by along the quay. Mr Pask has
      left sixty-two bearings to themselves, and is carrying Dilly home from the
      treadle, asleep, with the shell still at her ear.

  put_pencil_down:
    - The form can wait. It is good at that.
    - menu: none

  wake_driver:
    if: happened(made_fast)
    then:
      refuse: Not with the form still blank. You will fill it in at Hester's table.
    else:
      - set: driver.awake = true
      - >-
        The driver lifts a corner of his newspaper. "All done, then? Only once
        we're off, I'm not turning back."
      - menu: leaving

  let_driver_sleep:
    - set: driver.awake = false
    - menu: none
    - The newspaper comes down again.

menus:
  the_return:
    - text: Write "One"
      do:
        - run: sign_return
        - >-
          You write: "One. Ferry Patience, E. Crake master, thirty-one years
          overdue. All hands saved." Nobody at the Office has ever been known to
          read past the number.
        - if: happened(truth_told)
          then:
            win: >-
              So Sallow Holm stays on the List of Lights, between two real ones.
              Hester lets Mr Pask sit up three nights a week, and sleeps like a
              dropped anchor. Dilly does the stairs. Emmet never goes out to the
              boat again; he has a feeling that it has been seen to. But on foggy
              evenings he asks for the light, and the two of them sit on the quay
              and watch it go round, and she is sometimes a minute or two late
              putting it out.
          else:
            win: >-
              So Sallow Holm stays on the List of Lights. Hester has the stairs
              done by Dilly, and inspects the brass through a telescope. Every
              fog, Emmet goes out for something that he cannot find; every fog,
              she shows the light and brings him in, and feels that she has paid
              a little off. Next year's return says Nineteen. You initial it
              yourself, and sit for a while, and go to lunch.
    - text: Write "Nil"
      do:
        - run: sign_return
        - >-
          You write "Nil". There was no vessel: only an old man in a field, and a
          woman who cannot go on tying herself to a door.
        - if: happened(truth_told)
          then:
            win: >-
              Hester reads it over your shoulder, and says, "Yes." In April you
              have a postcard from Skerne. "E. sits on the front all day and
              criticises the boats. He says that somebody has put the sea back
              very nicely. I slept nine hours on Tuesday. The child came on the
              bus to see it and was sick with joy. I am still extremely angry,
              and we are very happy. H. Crake (Keeper, retd.)"
          else:
            win: >-
              Hester reads it, and thanks you, as she would a judge. At Skerne
              Emmet is warm and safe and has the sea outside his window. She will
              not let the night nurse do a thing. The matron writes that she has
              never known so devoted a wife, and wonders if you can tell her why
              Mrs Crake always asks for a room that faces inland.
    - text: Write "One", and add something under Remarks
      if: happened(truth_told)
      do:
        - run: sign_return
        - >-
          You write "One". Under Remarks you put: "Traffic increasing. Station
          requires an assistant keeper. The undersigned is available." Hester
          reads it upside down. "You'll need boots," she says.
        - win: >-
            The bus goes back without you. You learn the stairs, and the
            sixty-two bearings, and a proper knot. Emmet signs you on afresh each
            morning, and is always pleased with you. He has two more winters, and
            dies in harbour. The night after, you ask Hester whether there is any
            call to light it, and she says no, none at all; and you go up, and she
            stands in the yard, and looks straight at it.
    - text: Put the pencil down for a moment
      do:
        run: put_pencil_down

  leaving:
    - text: '"Not yet. I have not finished here."'
      do:
        run: let_driver_sleep
    - text: Give up, write "Nil" and go home
      do:
        lose: >-
          You fill in the form on your knee, and it is perfectly correct. The bus
          goes down into the fog. Some days later there are four lines in the
          county paper, about a retired ferryman found in a barley field after
          the first frost, standing up. You close six more lighthouses before
          you retire, and always take the early bus.
