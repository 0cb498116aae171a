# A file of format 1. It must load in every later version, so it is never edited.
format: 1
name: club
description: A club with a house rule of its own.
extends: slovenian
house_rules: [exact-difference, piccolo, ./last-trick.yaml]
params:
  mond_penalty: 25
contracts:
  beggar: {value: 75}
  pair:
    like: piccolo
    after: beggar
    before: solo-without
    value: 60
    goal: tricks(declarer) == 2
phases:
  play:
    duties:
      no-king-first:
        when: trick.number == 1 and not trick.lead
        avoid: kings
        text: Do not open with a king.
remove: [contracts.open-beggar]
examples:
  - hand: {contract: pair, declarer: Ana, result: won}
    scores: {Ana: 60}
