format: 1
name: klop-35
description: In klop a loser writes -35 and a winner +35.
sources:
  - a Ljubljana scouts' booklet (from a summary)
applies_to: slovenian
contracts:
  klop: {value: 35}
examples:
  - hand: {contract: klop, points: Ana none; Boris full}
    scores: {Ana: 35, Boris: -35}
