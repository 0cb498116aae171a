record: 1
rules: cego-5
players: [Ana, Boris, Cilka, David, Eva]
deals:
  - dealer: Eva
    cards:
      hand:
        Ana: C9 T5 CK D3 C8 T13 D2 T17 T15 T21 T8
        Boris: SJ T20 T9 H4 H3 SN T22 HQ D1 DJ SQ
        Cilka: H1 DK DQ D4 T6 T3 HK S10 T11 S8 DN
        David: C7 T1 SK T19 HN C10 T14 T12 S9 CJ T4
      talon: T18 T7 CQ HJ T16 S7 H2 CN T2 T10
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: bid bettel
      - Ana: play C8
      - Boris: play T20
      - Cilka: play T3
      - David: play C7  # trick 1 to Boris
      - Boris: play D1
      - Cilka: play DQ
      - David: play T12
      - Ana: play D3  # trick 2 to David
      - David: play T4
      - Ana: play T13
      - Boris: play T9
      - Cilka: play T6  # trick 3 to Ana
      - Ana: play T21
      - Boris: play T22
      - Cilka: play T11
      - David: play T1  # trick 4 to Boris
      - Boris: play HQ
      - Cilka: play HK
      - David: play HN
      - Ana: play T5  # trick 5 to Ana
      - Ana: play C9
      - Boris: play SJ
      - Cilka: play DK
      - David: play CJ  # trick 6 to David
      - David: play C10
      - Ana: play CK
      - Boris: play H3
      - Cilka: play S8  # trick 7 to Ana
      - Ana: play D2
      - Boris: play DJ
      - Cilka: play D4
      - David: play T19  # trick 8 to David
      - David: play T14
      - Ana: play T15
      - Boris: play SQ
      - Cilka: play DN  # trick 9 to Ana
      - Ana: play T17
      - Boris: play H4
      - Cilka: play S10
      - David: play SK  # trick 10 to Ana
      - Ana: play T8
      - Boris: play SN
      - Cilka: play H1
      - David: play S9  # trick 11 to Ana
    scores: {Ana: -120, Boris: 30, Cilka: 30, David: 30, Eva: 30}
