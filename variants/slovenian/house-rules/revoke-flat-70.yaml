format: 1
name: revoke-flat-70
description: A revoke costs 70.
sources:
  - github.com/XeroxAndarian/Tarok-Score-Board
  - the BežiTarok score keeper
unconfirmed: No radl doubles it.
applies_to: slovenian
remove: [scoring.revoke-radl]
define:
  revoke_cost: 70
scoring:
  revoke: {text: 'A revoke costs the culprit {revoke_cost}.'}
examples:
  - before: {radl: 1}
    hand: {contract: one, declarer: Ana, revoke: Boris}
    scores: {Boris: -70}
