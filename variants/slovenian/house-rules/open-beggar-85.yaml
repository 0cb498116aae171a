format: 1
name: open-beggar-85
description: Open beggar is worth 85.
sources:
  - github.com/JJordann/tarok
applies_to: slovenian
contracts:
  open-beggar: {value: 85}
examples:
  - hand: {contract: open-beggar, declarer: Ana, result: won}
    scores: {Ana: 85}
