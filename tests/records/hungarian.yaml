record: 1
rules: hungarian
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: T5 CN T13 T17 T15 T21 T8 DN T20
        Boris: T9 H1 DK SJ T12 HK DJ T18 T11
        Cilka: C10 T10 SQ SK HN CQ HJ T6 T3
        David: S10 T22 CJ HQ T4 D1 T1 T19 T7
      talon: T16 T2 DQ SN CK T14
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
    scores: {Ana: 0, Boris: 0, Cilka: 0, David: 0}
