format: 1
name: valat-contract-250
description: Valat without is worth 250.
sources:
  - tarock.net
applies_to: slovenian
contracts:
  valat-without: {value: 250}
examples:
  - hand: {contract: valat-without, declarer: Ana, result: won}
    scores: {Ana: 250}
