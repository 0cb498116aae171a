format: 1
name: revoke-deliberate-100
description: A deliberate revoke costs 100 more.
sources:
  - Tarok.net rule book 1.08
applies_to: slovenian
define:
  deliberate: {is: false, unstated: false}
scoring:
  deliberate-revoke:
    text: A deliberate revoke costs 100 more.
    after: revoke-radl
    if_void: true
    when: deliberate
    to: revoked
    amount: -100
    tags: [own]
sheet:
  columns:
    deliberate: {states: deliberate, text: Yes if the revoke was deliberate.}
examples:
  - hand: {contract: one, declarer: Ana, revoke: Boris, deliberate: yes}
    scores: {Boris: -165}
