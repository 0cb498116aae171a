record: 1
rules: french-3
players: [Ana, Boris, Cilka]
deals:
  - dealer: Cilka
    cards:
      hand:
        Ana: T10 H3 HN H7 S5 T15 C5 S3 T18 S9 SJ S8 D7 C7 S4 D6 EX H4 CJ S6 C4 T11 T6 C10
        Boris: C1 DN D9 C9 D8 HJ T1 D3 SK C8 C2 CN C6 H9 S10 D1 D4 DJ T17 HK H1 HQ T3 T21
        Cilka: T14 T13 T2 T5 CQ H6 H2 DQ T9 T7 T4 DK T20 D10 CK D2 S1 SQ S7 H10 S2 T8 T12 D5
      talon: H8 T16 C3 T19 SN H5
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
    scores: {Ana: 0, Boris: 0, Cilka: 0}
