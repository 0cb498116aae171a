record: 1
rules: french-5
players: [Ana, Boris, Cilka, David, Eva]
deals:
  - dealer: Eva
    cards:
      hand:
        Ana: T10 H3 HN H7 S5 T15 C5 S3 T18 S9 SJ S8 D7 C7 S4
        Boris: D6 EX H4 CJ S6 C4 T11 T6 C10 C1 DN D9 C9 D8 HJ
        Cilka: T1 D3 SK C8 C2 CN C6 H9 S10 D1 D4 DJ T17 HK H1
        David: HQ T3 T21 T14 T13 T2 T5 CQ H6 H2 DQ T9 T7 T4 DK
        Eva: T20 D10 CK D2 S1 SQ S7 H10 S2 T8 T12 D5 H8 T16 C3
      talon: T19 SN H5
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Eva: pass
    scores: {Ana: 0, Boris: 0, Cilka: 0, David: 0, Eva: 0}
