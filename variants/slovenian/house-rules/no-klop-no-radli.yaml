format: 1
name: no-klop-no-radli
description: A money game with no klop and no radli.
sources:
  - pagat.com
unconfirmed: When the others pass, forehand must play three or higher.
applies_to: slovenian
remove: [contracts.klop, counters.radl, phases.auction.all_pass]
params:
  forehand_waits: true
examples:
  - position: {at: auction}
    moves: [pass, pass, pass]
    forbidden: [bid klop, pass]
  - hands:
      - {contract: beggar, declarer: Ana, result: won}
      - {contract: beggar, declarer: Ana, result: won}
    final: {Ana: 140, Boris: 0}
