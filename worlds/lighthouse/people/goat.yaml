# The goat wears the tower key. He walks a round, unless he smells a pear.
things:
  goat:
    kind: person
    in: chapel_yard
    pronoun: he
    aliases: [commodore, billy, animal, neck, mr goat, billy goat, goaty, ears, beard]
    props:
      lingered: 0
    listing: A goat is here, ${if happened(got_key)}still working on the pear${else}with a bell round his neck${end}.
    description: >-
      Yellow-eyed and senior. ${if happened(got_key)}He seems to be enjoying the
      quiet.${else}His bell has a dull note, because its clapper is a large iron
      key.${end}
    arrives: ${if pear within player}The goat trots up, with his eye on your pear.${else}A goat strolls up, clanking.${end}
    leaves: The goat clanks away.
    eachTurn:
      cases:
        - if: happened(got_key)
          then:
            stop:
        - if: pear within player and here is island
          then:
            walk:
              who: self
              toward: here
        - if: self in here and (verb == "go" or target == self or target == goat_bell)
          then:
            set: self.lingered = 0
        - if: self.lingered < 3
          then:
            set: self.lingered += 1
        - else:
            - set: self.lingered = 0
            - walk:
                who: self
                along: [chapel_yard, yard, quay, street]
    verbs:
      give, show, throw, use, feed -> pear:
        run: bribe_goat
      feed:
        if: pear within player
        then:
          run: bribe_goat
        else:
          refuse: You have nothing that he wants. He has a sweet tooth.
      give, show, feed -> *:
        refuse: He smells ${the item}, and gives you a look. He was hoping for fruit.
      take, touch, pull, push, attack:
        run: dodge
      pet, scratch, rub, hug, kiss, comfort: >-
        ${if happened(got_key)}He leans into it, chewing. It is like patting a
        doormat.${else}He allows one finger on the forehead, and keeps his neck well out of
        it. Fruit would get you further.${end}
      take_from, ask_for -> goat_bell:
        run: dodge
      take_from -> tower_key: You have the key already. He has not missed it.
      talk: He looks through you, like a senior officer.
      thank, sorry, praise, goodbye, smile, bow, wave_at: He takes it as his due.
      measure: Four stone or so, and none of it would stay where it was put.
      lead, ride:
        refuse: ${if happened(got_key)}He has had the only pear, and sees no reason to go anywhere.${else}He follows fruit, and nothing else.${end}
      listen: ${if happened(got_key)}Chewing.${else}Clank. It is a key that makes that noise, hung in his bell for a clapper.${end}
      smell: Goat.
      ask, tell, order -> "pear": >-
        His ears go up at the word. ${if pear within player}You have only to give it to
        him.${else}Then they come down again.${end}
      ask, tell, order, ask_for -> *: He hears you out, chewing.

  goat_bell:
    kind: detail
    in: goat
    name: goat's bell
    aliases: [collar, clapper, key, iron key, strap, tin]
    description: A treacle tin on a strap. The clapper is an iron key, stamped LIGHTS OFFICE.
    verbs:
      take, pull, touch, take_off, untie, detach, ring:
        run: dodge
      take_from, untie, detach -> *:
        run: dodge
  tower_key:
    kind: small
    aliases: [iron key]
    description: Six inches of iron, stamped LIGHTS OFFICE, and polished by goat.
    verbs:
      take, pull:
        if: self.scenery
        then:
          refuse: It is home, and means to stay.
        else:
          run: default

scripts:
  dodge:
    refuse: >-
      The goat takes one step, the exact length of your arm. ${if
      happened(got_key)}You have had all that he has to give.${else}He would have to be
      given something better to think about.${end}

  bribe_goat:
    - mark: got_key
    - move: pear to nowhere
    - move: goat_bell to nowhere
    - move: tower_key to player
    - >-
      The goat takes the pear whole, and shuts his eyes. While he is away, you
      unbuckle his bell and work the clapper loose. You have the key to the
      tower.
