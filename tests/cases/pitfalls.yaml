format: 1
name: pitfalls
description: >-
  Model-written cases, each a kind of fault that a public tarok program has had to fix. The three that are about
  ledgers and views are in test_slovenian.py and test_properties.py.
extends: slovenian

examples:
  - description: Valat replaces everything else.
    before: {radl: {Ana: 1}}
    hand: {contract: two, declarer: Ana, partner: Boris, bonuses: valat; trula}
    scores: {Ana: 500, Boris: 500}
    after: {radl: 1}
  - description: Valat is about tricks, which partners share, and not about the talon.
    position:
      contract: three
      declarer: Ana
      called: HK
      talon: SK SQ SN
      hands: {Ana: DK H2, Boris: D2 HK, Cilka: D3 H3, David: D4 H4}
    moves: [play DK, play D2, play D3, play D4, play H2, play HK, play H3, play H4]
    scores: {Ana: 250, Boris: 250}
  - hand: {contract: valat-without, declarer: Ana, points: 67, result: lost}
    scores: {Ana: -500}
  - hand: {contract: two, declarer: Ana, partner: Boris, bonuses: valat by defenders}
    scores: {Ana: -250, Boris: -250}
  - description: Signs.
    hand: {contract: two, declarer: Ana, points: 25, bonuses: trula}
    scores: {Ana: -20}
  - hand: {contract: one, declarer: Ana, points: 35}
    scores: {Ana: -30}
  - hand: {contract: one, declarer: Ana, points: 36}
    scores: {Ana: 30}
  - before: {radl: {Ana: 1}}
    hand: {contract: one, declarer: Ana, partner: Boris, difference: -5, bonuses: announced king-ultimo}
    scores: {Ana: -30, Boris: -30}
    after: {radl: {Ana: 1}}
  - description: Zero points is not zero tricks.
    hand: {contract: klop, points: Ana 2; Boris 20; Cilka 23; David 25}
    scores: {Ana: 0, Boris: -20, Cilka: -25, David: -25}
  - description: Several klop winners.
    hand: {contract: klop, points: Ana none; Boris none; Cilka 30; David 40}
    scores: {Ana: 70, Boris: 70, David: -70}
  - description: What a radl doubles.
    before: {radl: {Boris: 1}}
    hand: {contract: one, declarer: Ana, partner: Boris, difference: +10}
    scores: {Ana: 40, Boris: 40}
    after: {radl: {Boris: 1}}
  - before: {radl: {Ana: 1}}
    hand: {contract: beggar, declarer: Ana, result: lost}
    scores: {Ana: -140}
    after: {radl: {Ana: 2, Boris: 1, Cilka: 1, David: 1}}
  - before: {radl: {Cilka: 1}}
    hand: {contract: one, declarer: Ana, difference: +0, mond: Cilka}
    scores: {Ana: 30, Cilka: -20}
  - description: No mond penalty in beggar.
    position: {contract: beggar, declarer: Ana, hands: {Ana: T2, Boris: T21, Cilka: T22, David: T3}}
    moves: [play T2, play T21, play T22, play T3]
    scores: {Ana: 70}
  - description: The duty to beat.
    position: {contract: klop, hands: {Ana: DJ, Boris: DQ D1 D4}}
    moves: [play DJ]
    legal: [play DQ]
  - description: The emperor trick does not lift the duty to follow.
    position: {contract: klop, hands: {Ana: H1, Boris: T21, Cilka: T22, David: H2 T1}}
    moves: [play H1, play T21, play T22]
    legal: [play H2]
  - description: Colour valat.
    position: {contract: colour-valat-without, declarer: Ana, hands: {Ana: H4, Boris: T20}}
    moves: [play H4, play T20]
    winner: Ana
  - position: {contract: colour-valat-without, declarer: Ana, hands: {Ana: T5, Boris: T15}}
    moves: [play T5, play T15]
    winner: Boris
  - description: A defender may announce pagat ultimo.
    position: {at: announcements, contract: two, declarer: Ana, called: HK, hands: {Boris: T1, Cilka: HK}}
    moves: [pass]
    allowed: [announce pagat-ultimo]
  - description: Compulsory klop.
    before: {totals: {Ana: 30}}
    hand: {contract: one, declarer: Ana, difference: -0}
    after: {compulsory_klop: true}
  - hand: {contract: one, declarer: Ana, difference: -0}
    after: {compulsory_klop: false}
  - description: An impossible hand.
    hand: {contract: one, declarer: Ana, difference: +5, bonuses: trula; trula by defenders}
    refused: both sides
