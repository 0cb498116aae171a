format: 1
name: cego-flat-solo
description: A Solo has the factor 1, won or lost.
sources:
  - de.scribd.com, "Cego-Regeln"
applies_to: cego
contracts:
  solo: {factor: 1}
examples:
  - hand: {contract: solo, declarer: Ana, points: 41}
    scores: {Ana: 30, Boris: -10, Cilka: -10, David: -10}
