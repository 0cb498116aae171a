format: 1
name: king-ultimo-own-25
description: King ultimo is worth 25 silent and 50 announced when the declarer plays the king.
sources:
  - Tarok.net rule book 1.08
applies_to: slovenian
not_for: slovenian-3
bonuses:
  king-ultimo:
    silent: if partner then 10 else 25
    announced: if partner then 20 else 50
examples:
  - hand: {contract: two, declarer: Ana, difference: +0, bonuses: king-ultimo}
    scores: {Ana: 45}
  - hand: {contract: two, declarer: Ana, partner: Boris, difference: +0, bonuses: king-ultimo}
    scores: {Ana: 30, Boris: 30}
