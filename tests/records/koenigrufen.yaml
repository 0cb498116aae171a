record: 1
rules: koenigrufen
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
      - Ana: bid farbendreier
      - Boris: pass
      - Cilka: bid dreier
      - David: pass
      - Ana: pass
      - Cilka: take 2  # CN T2 T10
      - Cilka: discard CN
      - Cilka: discard S8
      - Cilka: discard D4
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Boris: pass
      - Ana: play T5
      - Boris: play T22
      - Cilka: play T3
      - David: play T12  # trick 1 to Boris
      - Boris: play H3
      - Cilka: play HK
      - David: play HN
      - Ana: play T15  # trick 2 to Ana
      - Ana: play D3
      - Boris: play D1
      - Cilka: play DQ
      - David: play T18  # trick 3 to David
      - David: play CQ
      - Ana: play C8
      - Boris: play T9
      - Cilka: play C7  # trick 4 to Boris
      - Boris: play DK
      - Cilka: play DN
      - David: play T4
      - Ana: play D2  # trick 5 to David
      - David: play T7
      - Ana: play T17
      - Boris: play T20
      - Cilka: play T11  # trick 6 to Boris
      - Boris: play H1
      - Cilka: play T10
      - David: play HJ
      - Ana: play T21  # trick 7 to Ana
      - Ana: play SJ
      - Boris: play SQ
      - Cilka: play SK
      - David: play S9  # trick 8 to Cilka
      - Cilka: play T2
      - David: play T19
      - Ana: play T13
      - Boris: play H4  # trick 9 to David
      - David: play T14
      - Ana: play T8
      - Boris: play SN
      - Cilka: play T6  # trick 10 to David
      - David: play CJ
      - Ana: play CK
      - Boris: play HQ
      - Cilka: play T1  # trick 11 to Cilka
      - Cilka: play S10
      - David: play C10
      - Ana: play C9
      - Boris: play DJ  # trick 12 to Cilka
    scores: {Ana: 4, Boris: 4, Cilka: -12, David: 4}
