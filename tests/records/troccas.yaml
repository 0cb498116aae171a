record: 1
rules: troccas
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: T10 H8 HN H4 S5 T15 C5 S3 T18 S9 SJ S8 D4 C7 S4 D5 EX H7 CJ
        Boris: S6 C4 T11 T6 C10 C1 DN D2 C9 D3 HJ T1 D8 SK C8 C2 CN C6 H2
        Cilka: S10 D10 D7 DJ T17 HK H10 HQ T3 T21 T14 T13 T2 T5 CQ H5 H9 DQ T9
        David: T7 T4 DK T20 D1 CK D9 S1 SQ S7 H1 S2 T8 T12 D6 H3 T16 C3 T19
      talon: SN H6
    moves:
      - Ana: pass
      - David: discard T12
      - David: discard SN
      - Ana: play D4
      - Boris: play D3
      - Cilka: play D10
      - David: play D9  # trick 1 to Boris
      - Boris: play T1
      - Cilka: play T17
      - David: play T19
      - Ana: play T18  # trick 2 to David
      - David: play T7
      - Ana: play T10
      - Boris: play T11
      - Cilka: play T5  # trick 3 to Boris
      - Boris: play D8
      - Cilka: play D7
      - David: play D1
      - Ana: play EX  # trick 4 to David
      - David: play CK
      - Ana: play C5
      - Boris: play C8
      - Cilka: play CQ  # trick 5 to David
      - David: play T20
      - Ana: play T15
      - Boris: play T6
      - Cilka: play T9  # trick 6 to David
      - David: play D6
      - Ana: play D5
      - Boris: play D2
      - Cilka: play DQ  # trick 7 to Cilka
      - Cilka: play S10
      - David: play SQ
      - Ana: play S9
      - Boris: play S6  # trick 8 to David
      - David: play T16
      - Ana: play HN
      - Boris: play C6
      - Cilka: play T13  # trick 9 to David
      - David: play T8
      - Ana: play C7
      - Boris: play C1
      - Cilka: play T2  # trick 10 to David
      - David: play S1
      - Ana: play SJ
      - Boris: play SK
      - Cilka: play T21  # trick 11 to Cilka
      - Cilka: play H9
      - David: play H3
      - Ana: play H7
      - Boris: play HJ  # trick 12 to Boris
      - Boris: play C4
      - Cilka: play T14
      - David: play C3
      - Ana: play CJ  # trick 13 to Cilka
      - Cilka: play H5
      - David: play H1
      - Ana: play H8
      - Boris: play H2  # trick 14 to David
      - David: play T4
      - Ana: play S5
      - Boris: play C9
      - Cilka: play T3  # trick 15 to David
      - David: play S7
      - Ana: play S3
      - Boris: play C2
      - Cilka: play H10  # trick 16 to David
      - David: play S2
      - Ana: play S4
      - Boris: play CN
      - Cilka: play DJ  # trick 17 to Ana
      - Ana: play S8
      - Boris: play C10
      - Cilka: play HQ
      - David: play DK  # trick 18 to Ana
      - Ana: play H4
      - Boris: play DN
      - Cilka: play HK
      - David: play H6  # trick 19 to Cilka
    scores: {Ana: 3, Boris: -3, Cilka: 3, David: -3}
