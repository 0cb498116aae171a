format: 1
name: klop-shared-70
description: Winners in klop split 70. With a loser as well, the loser writes -35 and each winner +35.
sources:
  - github.com/erikbozic/tarok-scoreboard
applies_to: slovenian
conflicts_with: [klop-35, klop-winner-needs-no-loser]
define:
  klop_win: contract.value / (if klop_losers then 2 else size(klop_winners))
  klop_loss: contract.value / (if klop_winners then 2 else 1)
scoring:
  klop-loser: {text: 'A player with {klop_limit} card points or more loses {contract.klop.value}, or half beside a winner.'}
  klop-winner: {text: 'Players with no trick split {contract.klop.value}. Beside a loser each wins half of it.'}
examples:
  - hand: {contract: klop, points: Ana 0; Boris 0; Cilka 35; David 35}
    scores: {Ana: 35, Boris: 35}
  - hand: {contract: klop, points: Ana 10; Boris 36; Cilka 0; David 24}
    scores: {Boris: -35, Cilka: 35}
