record: 1
rules: grosstarock
players: [Ana, Boris, Cilka]
deals:
  - dealer: Cilka
    cards:
      hand:
        Ana: T10 H8 HN H4 S5 T15 C5 S3 T18 S9 SJ S8 D4 C7 S4 D5 EX H7 CJ S6 C4 T11 T6 C10 C1
        Boris: DN D2 C9 D3 HJ T1 D8 SK C8 C2 CN C6 H2 S10 D10 D7 DJ T17 HK H10 HQ T3 T21 T14 T13
        Cilka: T2 T5 CQ H5 H9 DQ T9 T7 T4 DK T20 D1 CK D9 S1 SQ S7 H1 S2 T8 T12 D6 H3 T16 C3
      talon: T19 SN H6
    moves:
      - Cilka: discard S7
      - Cilka: discard H1
      - Cilka: discard H6
      - Ana: play C10
      - Boris: play C9
      - Cilka: play CQ  # trick 1 to Cilka
      - Cilka: play T8
      - Ana: play T6
      - Boris: play T1  # trick 2 to Cilka
      - Cilka: play T2
      - Ana: play T18
      - Boris: play T21  # trick 3 to Boris
      - Boris: play S10
      - Cilka: play S1
      - Ana: play S5  # trick 4 to Boris
      - Boris: play DN
      - Cilka: play DK
      - Ana: play D5  # trick 5 to Cilka
      - Cilka: play H9
      - Ana: play H8
      - Boris: play H10  # trick 6 to Ana
      - Ana: play S4
      - Boris: play SK
      - Cilka: play S2  # trick 7 to Boris
      - Boris: play D10
      - Cilka: play D1
      - Ana: play EX  # trick 8 to Cilka
      - Cilka: play T16
      - Ana: play T11
      - Boris: play T14  # trick 9 to Cilka
      - Cilka: play D9
      - Ana: play D4
      - Boris: play DJ  # trick 10 to Boris
      - Boris: play HQ
      - Cilka: play H3
      - Ana: play HN  # trick 11 to Boris
      - Boris: play H2
      - Cilka: play H5
      - Ana: play H7  # trick 12 to Boris
      - Boris: play D3
      - Cilka: play DQ
      - Ana: play T10  # trick 13 to Ana
      - Ana: play C4
      - Boris: play C8
      - Cilka: play C3  # trick 14 to Boris
      - Boris: play HK
      - Cilka: play T12
      - Ana: play H4  # trick 15 to Cilka
      - Cilka: play D6
      - Ana: play T15
      - Boris: play D7  # trick 16 to Ana
      - Ana: play C5
      - Boris: play CN
      - Cilka: play CK  # trick 17 to Cilka
      - Cilka: play SN
      - Ana: play S9
      - Boris: play T3  # trick 18 to Boris
      - Boris: play T17
      - Cilka: play T7
      - Ana: play S8  # trick 19 to Boris
      - Boris: play T13
      - Cilka: play T4
      - Ana: play S3  # trick 20 to Boris
      - Boris: play C2
      - Cilka: play T19
      - Ana: play CJ  # trick 21 to Cilka
      - Cilka: play SQ
      - Ana: play SJ
      - Boris: play D8  # trick 22 to Cilka
      - Cilka: play T20
      - Ana: play S6
      - Boris: play HJ  # trick 23 to Cilka
      - Cilka: play T9
      - Ana: play C1
      - Boris: play C6  # trick 24 to Cilka
      - Cilka: play T5
      - Ana: play C7
      - Boris: play D2  # trick 25 to Cilka
    scores: {Ana: -21, Boris: -35, Cilka: 56}
