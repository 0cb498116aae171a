format: 1
name: misdeal-flat
description: Every misdeal costs 20.
sources:
  - Tarok zveza Slovenije (from a summary)
applies_to: slovenian
define:
  misdeal_cost: misdeal_penalty
scoring:
  misdeal:
    text: A misdeal costs {misdeal_penalty}. The same dealer deals again.
examples:
  - hands: [{misdeal: David}, {misdeal: David}]
    scores: {David: -20}
