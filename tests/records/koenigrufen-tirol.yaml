record: 1
rules: koenigrufen-tirol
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
      - Ana: bid sechserdreier
      - Boris: pass
      - Cilka: bid farbendreier
      - David: pass
      - Ana: pass
      - Cilka: take 2  # CN T2 T10
      - Cilka: discard T2
      - Cilka: discard T6
      - Cilka: discard T11
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Boris: pass
      - Ana: play D3
      - Boris: play D1
      - Cilka: play DQ
      - David: play T12  # trick 1 to Cilka
      - Cilka: play D4
      - David: play T7
      - Ana: play D2
      - Boris: play DK  # trick 2 to Boris
      - Boris: play H1
      - Cilka: play HK
      - David: play HJ
      - Ana: play T17  # trick 3 to Cilka
      - Cilka: play SK
      - David: play S9
      - Ana: play SJ
      - Boris: play SN  # trick 4 to Cilka
      - Cilka: play S10
      - David: play T19
      - Ana: play T13
      - Boris: play SQ  # trick 5 to Boris
      - Boris: play HQ
      - Cilka: play T1
      - David: play HN
      - Ana: play T15  # trick 6 to Boris
      - Boris: play DJ
      - Cilka: play DN
      - David: play T14
      - Ana: play T8  # trick 7 to Cilka
      - Cilka: play CN
      - David: play CJ
      - Ana: play C9
      - Boris: play T20  # trick 8 to Cilka
      - Cilka: play S8
      - David: play T4
      - Ana: play T21
      - Boris: play T22  # trick 9 to Cilka
      - Cilka: play C7
      - David: play C10
      - Ana: play C8
      - Boris: play T9  # trick 10 to David
      - David: play CQ
      - Ana: play CK
      - Boris: play H3
      - Cilka: play T3  # trick 11 to Ana
      - Ana: play T5
      - Boris: play H4
      - Cilka: play T10
      - David: play T18  # trick 12 to David
    scores: {Ana: -5, Boris: -5, Cilka: 15, David: -5}
