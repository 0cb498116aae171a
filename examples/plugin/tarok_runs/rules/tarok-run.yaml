format: 1
name: tarok-run
description: A player who is dealt four taroks in a row scores 15.
applies_to: slovenian
define:
  has_run: {is: set(p for p in seats if longest_run(dealt(hand(p))) >= 4), unstated: nobody}
scoring:
  run: {text: A player who is dealt four taroks in a row scores 15., to: has_run, amount: 15, tags: own}
sheet:
  columns:
    run: {states: has_run}
examples:
  - position: {contract: beggar, declarer: Ana, hands: {Ana: T2 T3 T4 T5, Boris: T6 T7 T8 T10}}
    holds: [has_run == forehand]
  - hand: {contract: beggar, declarer: Ana, result: won, run: Boris}
    scores: {Ana: 70, Boris: 15}
