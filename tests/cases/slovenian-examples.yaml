format: 1
name: slovenian-examples
description: Worked examples of the base rules, with the results that their sources print.
extends: slovenian

examples:
  # pagat.com's score sheet. Its hands 6 and 7 double for declarers who have no radl left, so each hand stands alone.
  - hand: &one {contract: one, declarer: Cilka, partner: Ana, difference: +10}
    scores: {Ana: 40, Cilka: 40}
  - hand: &two {contract: two, declarer: David, partner: Cilka, difference: -0, bonuses: announced failed pagat-ultimo by David}
    scores: {Cilka: -70, David: -70}
  - hand: &three {contract: beggar, declarer: Boris, result: won}
    scores: {Boris: 70}
    after: {radl: 1}
  - before: {radl: 1}
    hand: &four {contract: solo-three, declarer: Cilka, difference: +15, bonuses: announced trula}
    scores: {Cilka: 150}
    after: {radl: {Ana: 1, Boris: 1, Cilka: 0, David: 1}}
  - before: {radl: {Ana: 1}}
    hand: &five {contract: one, declarer: Ana, partner: Boris, difference: +10, bonuses: announced king-ultimo by Boris; trula, mond: Cilka}
    scores: {Ana: 140, Boris: 140, Cilka: -20}
  - before: {radl: {Cilka: 1}}
    hand: &six {contract: two, declarer: Cilka, partner: Ana, points: 34}
    scores: {Ana: -40, Cilka: -40}
    after: {radl: {Cilka: 1}}
  - before: {radl: {Ana: 1}, totals: {Ana: 140}}
    hand: &seven {contract: beggar, declarer: Ana, result: lost}
    scores: {Ana: -140}
    after: {compulsory_klop: true, radl: {Ana: 2, Boris: 1}}
  - before: {radl: {David: 1}, compulsory_klop: true}
    hand: &eight {contract: solo-without, declarer: David, result: won}
    scores: {David: 160}
    after: {compulsory_klop: false}
  - description: The same eight hands under the strict rules, from no radli.
    hands: [*one, *two, *three, *four, *five, *six, *seven, *eight]
    after:
      totals: {Ana: 90, Boris: 210, Cilka: 80, David: 90}
      radl: {Ana: 2, Boris: 3, Cilka: 2, David: 2}
  - description: The printed totals, with the open radli charged.
    before:
      totals: {Ana: 0, Boris: 210, Cilka: 60, David: 90}
      radl: {Ana: 2, Boris: 3, Cilka: 2, David: 2}
    final: {Ana: -200, Boris: -90, Cilka: -140, David: -110}

  - description: Counting, from pagat.com, tarock.net and Tarok.net.
    holds:
      - count(S7 | S8) == 1
      - count(S7 | S8 | S9) == 1
      - count(S7) == 0
      - count(HK | SK | DK) == 13
      - count(HQ | SQ | DQ) == 10
      - count(SK | SQ | S7) == 8
      - count(SN | SJ) == 4
      - count(pack) == 70 and value(pack) == 106 and thirds(pack) == 210
  - hand: {contract: one, declarer: Ana, points: 43}
    scores: {Ana: 40}
  - hand: {contract: one, declarer: Ana, points: 37}
    scores: {Ana: 30}
  - hand: {contract: one, declarer: Ana, points: 21}
    scores: {Ana: -45}
  - description: B bids two, C passes, D bids one. A may hold.
    position: {at: auction}
    moves: [bid two, pass, bid one]
    allowed: [bid one]

  # The unit tests of github.com/erikbozic/tarok-scoreboard.
  - hand: {contract: one, declarer: Ana, partner: Boris, difference: -0, bonuses: announced pagat-ultimo}
    scores: {Ana: 20, Boris: 20}
  - hand: &rekontra {contract: one, declarer: Ana, partner: Boris, difference: +20, bonuses: announced failed rekontra pagat-ultimo}
    scores: {Ana: -150, Boris: -150}
  - before: {radl: {Ana: 1}}
    hand: *rekontra
    scores: {Ana: -300, Boris: -300}
    after: {radl: 0}
  - before: {radl: {Ana: 1}}
    hand: {contract: beggar, declarer: Ana, result: won}
    scores: {Ana: 140}
    after: {radl: 1}
  - before: {radl: {Ana: 1}}
    hand: {contract: open-beggar, declarer: Ana, result: won, kontra: kontra}
    scores: {Ana: 360}
  - hand: {contract: one, declarer: Ana, partner: Boris, difference: +10, mond: Boris}
    scores: {Ana: 40, Boris: 20}
  - hand: {contract: one, declarer: Ana, partner: Boris, bonuses: valat}
    scores: {Ana: 250, Boris: 250}
  - hand: {contract: klop, points: Ana 10; Boris 5; Cilka 25; David 30}
    scores: {Ana: -10, Boris: -5, Cilka: -25, David: -30}
    after: {radl: 1}
