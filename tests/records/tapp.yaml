record: 1
rules: tapp
players: [Ana, Boris, Cilka]
deals:
  - dealer: Cilka
    cards:
      hand:
        Ana: C9 T5 CK D3 C8 T13 D2 T17 T15 T21 T8 SJ T20 T9 H4 H3
        Boris: SN T22 HQ D1 DJ SQ H1 DK DQ D4 T6 T3 HK S10 T11 S8
        Cilka: DN C7 T1 SK T19 HN C10 T14 T12 S9 CJ T4 T18 T7 CQ HJ
      talon: T16 S7 H2 CN T2 T10
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
    scores: {Ana: 0, Boris: 0, Cilka: 0}
