record: 1
rules: czech-texas
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: C9 T5 CK D3 C8 T13 D4 T17 T15 T21 T8 SJ
        Boris: T20 T9 H2 H3 SN T22 HQ D1 DJ SQ H1 DK
        Cilka: DQ D2 T6 T3 HK S10 T11 S8 DN C7 T1 SK
        David: T19 HN C10 T14 T12 S9 CJ T4 T18 T7 CQ HJ
      talon: T16 S7 H4 CN T2 T10
    moves:
      - Ana: bid povinnost
      - Boris: bid prever
      - Cilka: pass
      - David: pass
      - Boris: pass
      - Boris: take second
      - Boris: discard CN
      - Boris: discard SQ
      - Boris: discard H1
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: announce valat
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: kontra game  # contra
      - David: pass
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - Ana: play T13
      - Boris: play T9
      - Cilka: play T11
      - David: play T12  # trick 1 to Ana
      - Ana: play T8
      - Boris: play T20
      - Cilka: play T1
      - David: play T14  # trick 2 to Boris
      - Boris: play DK
      - Cilka: play DQ
      - David: play T18
      - Ana: play D3  # trick 3 to David
      - David: play C10
      - Ana: play C9
      - Boris: play T22
      - Cilka: play C7  # trick 4 to Boris
      - Boris: play D1
      - Cilka: play DN
      - David: play T4
      - Ana: play D4  # trick 5 to David
      - David: play HJ
      - Ana: play T17
      - Boris: play H2
      - Cilka: play HK  # trick 6 to Ana
      - Ana: play T5
      - Boris: play T10
      - Cilka: play T6
      - David: play T19  # trick 7 to David
      - David: play S9
      - Ana: play SJ
      - Boris: play SN
      - Cilka: play S8  # trick 8 to Boris
      - Boris: play DJ
      - Cilka: play D2
      - David: play T7
      - Ana: play T21  # trick 9 to Ana
      - Ana: play T15
      - Boris: play T2
      - Cilka: play T3
      - David: play CQ  # trick 10 to Ana
      - Ana: play CK
      - Boris: play H3
      - Cilka: play SK
      - David: play CJ  # trick 11 to Ana
      - Ana: play C8
      - Boris: play HQ
      - Cilka: play S10
      - David: play HN  # trick 12 to Ana
    scores: {Ana: 0, Boris: 0, Cilka: 0, David: 0}
