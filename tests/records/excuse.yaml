record: 1
rules: "../drafts/excuse.yaml"
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: T10 S3 SN S7 H5 T15 C5 H3 T18 H9 HJ H8 D7 C7 H4 D6 EX S4
        Boris: CJ H6 C4 T11 T6 C10 C1 DN D9 C9 D8 SJ T1 D3 HK C8 C2 CN
        Cilka: C6 S9 H10 D1 D4 DJ T17 SK S1 SQ T3 T21 T14 T13 T2 T5 CQ S6
        David: S2 DQ T9 T7 T4 DK T20 D10 CK D2 H1 HQ H7 S10 H2 T8 T12 D5
      talon: S8 T16 C3 T19 HN S5
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
    scores: {Ana: 0, Boris: 0, Cilka: 0, David: 0}
