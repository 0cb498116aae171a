format: 1
name: czech-tie-scores-nothing
description: At 35 card points each, nobody pays for the game.
sources:
  - github.com/mprihoda/taroky
  - github.com/Timanx/TarokyAI
applies_to: czech
not_for: [czech-pot, czech-texas]
params:
  tie_distance: 0
examples:
  - hand: {contract: solo, declarer: Ana, points: 35}
    scores: {Ana: 0}
