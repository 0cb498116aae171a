format: 1
name: colour-valat-250
description: Colour valat is worth 250, whether bid or raised.
sources:
  - github.com/mytja/Tarok
  - github.com/JJordann/tarok
applies_to: slovenian
contracts:
  colour-valat-without: {value: 250}
  colour-valat: {value: 250}
examples:
  - hand: {contract: colour-valat, declarer: Ana, result: won}
    scores: {Ana: 250}
