# A club's rules: the standard game, and only what this table does differently.
format: 1
name: friday-club
description: Our Friday table.
extends: slovenian
house_rules: [exact-difference]

params:
  mond_penalty: 25

contracts:
  beggar:
    value: 75
  piccolo:
    text: Alone, take exactly one trick.
    like: beggar
    after: solo-one
    value: 70
    goal: tricks(declarer) == 1
    gives_radli: false

remove: [contracts.open-beggar]

examples:
  - hand: {contract: piccolo, declarer: Ana, result: won}
    scores: {Ana: 70}
  - hand: {contract: two, declarer: Ana, partner: Boris, points: 43, mond: Boris}
    scores: {Ana: 28, Boris: 3}
