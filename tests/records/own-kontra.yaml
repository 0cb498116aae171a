record: 1
rules: "../drafts/own-kontra.yaml"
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
      - Ana: bid piccolo
      - Boris: bid solodreier
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Ana: play T8
      - Boris: play T20
      - Cilka: play T3
      - David: play T4  # trick 1 to Boris
      - Boris: play DK
      - Cilka: play DN
      - David: play T14
      - Ana: play D3  # trick 2 to David
      - David: play T18
      - Ana: play T15
      - Boris: play T22
      - Cilka: play T11  # trick 3 to Boris
      - Boris: play SN
      - Cilka: play S8
      - David: play S9
      - Ana: play SJ  # trick 4 to Boris
      - Boris: play H1
      - Cilka: play HK
      - David: play HJ
      - Ana: play T21  # trick 5 to Ana
      - Ana: play T17
      - Boris: play T9
      - Cilka: play T6
      - David: play T7  # trick 6 to Ana
      - Ana: play D2
      - Boris: play DJ
      - Cilka: play D4
      - David: play T19  # trick 7 to David
      - David: play CJ
      - Ana: play CK
      - Boris: play HQ
      - Cilka: play C7  # trick 8 to Ana
      - Ana: play C9
      - Boris: play H3
      - Cilka: play T1
      - David: play CQ  # trick 9 to Cilka
      - Cilka: play SK
      - David: play T12
      - Ana: play T5
      - Boris: play SQ  # trick 10 to David
      - David: play C10
      - Ana: play C8
      - Boris: play D1
      - Cilka: play DQ  # trick 11 to David
      - David: play HN
      - Ana: play T13
      - Boris: play H4
      - Cilka: play S10  # trick 12 to Ana
    scores: {Ana: 8, Boris: -24, Cilka: 8, David: 8}
