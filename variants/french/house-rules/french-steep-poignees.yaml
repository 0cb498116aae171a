format: 1
name: french-steep-poignees
description: The poignées are worth 20, 40 and 60.
sources:
  - rencontrestarot.org, "La marque au tarot"
applies_to: french
bonuses:
  double-poignee: {value: 40}
  triple-poignee: {value: 60}
examples:
  - hand: {contract: petite, declarer: Ana, points: 41, oudlers: 2, bonuses: double poignée}
    scores: {Ana: 195, Boris: -65, Cilka: -65, David: -65}
  - hand: {contract: petite, declarer: Ana, points: 41, oudlers: 2, bonuses: triple poignée}
    scores: {Ana: 255, Boris: -85, Cilka: -85, David: -85}
