record: 1
rules: slovenian-tarok-net
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: C9 T5 CK D3 C8 T13 D2 T17 T15 T21 T8 SJ
        Boris: T20 T9 H4 H3 SN T22 HQ D1 DJ SQ H1 DK
        Cilka: DQ D4 T6 T3 HK S10 T11 S8 DN C7 T1 SK
        David: T19 HN C10 T14 T12 S9 CJ T4 T18 T7 CQ HJ
      talon: T16 S7 H2 CN T2 T10
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: play D2
      - Boris: play DJ
      - Cilka: play DQ
      - David: play T7  # trick 1 to David
      - David: play T12
      - Ana: play T17
      - Boris: play T20
      - Cilka: play T3  # trick 2 to Boris
      - Boris: play H1
      - Cilka: play HK
      - David: play HJ
      - Ana: play T8  # trick 3 to Ana
      - Ana: play SJ
      - Boris: play SQ
      - Cilka: play SK
      - David: play S9  # trick 4 to Cilka
      - Cilka: play C7
      - David: play CQ
      - Ana: play CK
      - Boris: play T22  # trick 5 to Boris
      - Boris: play SN
      - Cilka: play S8
      - David: play T14
      - Ana: play T15  # trick 6 to Ana
      - Ana: play D3
      - Boris: play DK
      - Cilka: play D4
      - David: play T19  # trick 7 to David
      - David: play HN
      - Ana: play T5
      - Boris: play H3
      - Cilka: play T11  # trick 8 to Cilka
      - Cilka: play DN
      - David: play T4
      - Ana: play T21
      - Boris: play D1  # trick 9 to Ana
      - Ana: play C9
      - Boris: play T9
      - Cilka: play T6
      - David: play CJ  # trick 10 to Boris
      - Boris: play H4
      - Cilka: play T1
      - David: play T18
      - Ana: play T13  # trick 11 to David
      - David: play C10
      - Ana: play C8
      - Boris: play HQ
      - Cilka: play S10  # trick 12 to David
    scores: {Ana: -18, Boris: -17, Cilka: -15, David: -21}
