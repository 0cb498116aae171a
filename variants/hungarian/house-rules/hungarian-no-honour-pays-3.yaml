format: 1
name: hungarian-no-honour-pays-3
description: A fourth-seat bidder who finds no honour pays 3 to each player.
sources:
  - The Hungarian tournament rules of 2018, as compared in github.com/smatkovi/harbour-tarock
applies_to: hungarian
define:
  no_honour_cost: 3
scoring:
  no-honour: {text: A declarer who bid without an honour and drew none pays 3 to each of the others.}
examples:
  - hand: {contract: three, declarer: David, no-honour: yes}
    scores: {Ana: 3, Boris: 3, Cilka: 3, David: -9}
