format: 1
name: trula-15
description: A silent trula is worth 15.
sources:
  - tarock.net
unconfirmed: An announced one is worth 30.
applies_to: slovenian
bonuses:
  trula: {silent: 15, announced: 30}
examples:
  - hand: {contract: two, declarer: Ana, difference: +0, bonuses: trula}
    scores: {Ana: 35}
