format: 1
name: misdeal-linear
description: A first misdeal gets a warning. Further ones cost 20, 40, 60 and so on.
sources:
  - Tarok.net rule book 1.08
applies_to: slovenian
define:
  misdeal_cost: misdeal_penalty * misdeals(seat)
scoring:
  misdeal:
    text: A first misdeal is free, and each further one costs {misdeal_penalty} more. The same dealer deals again.
examples:
  - hands: [{misdeal: David}, {misdeal: David}, {misdeal: David}, {misdeal: David}]
    scores: {David: -60}
    after: {totals: {David: -120}}
