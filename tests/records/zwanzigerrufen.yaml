record: 1
rules: zwanzigerrufen
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: T7 T15 T19 T17 H1 T10 T22 T11 HN C10
        Boris: SQ T14 SJ DQ T20 T13 CJ T12 D1 DJ
        Cilka: HK CQ HQ T8 T5 SN HJ CN S10 T6
        David: DN T1 T21 T9 T18 T4 DK SK CK T16
    moves:
      - Ana: bid rufer
      - Boris: bid farbensolo
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Ana: play H1
      - Boris: play T14
      - Cilka: play HJ
      - David: play T1  # trick 1 to Cilka
      - Cilka: play CQ
      - David: play CK
      - Ana: play C10
      - Boris: play CJ  # trick 2 to David
      - David: play SK
      - Ana: play T11
      - Boris: play SQ
      - Cilka: play SN  # trick 3 to David
      - David: play DN
      - Ana: play T19
      - Boris: play DJ
      - Cilka: play T8  # trick 4 to David
      - David: play DK
      - Ana: play T22
      - Boris: play D1
      - Cilka: play T5  # trick 5 to David
      - David: play T9
      - Ana: play T17
      - Boris: play T13
      - Cilka: play T6  # trick 6 to Ana
      - Ana: play HN
      - Boris: play T12
      - Cilka: play HK
      - David: play T18  # trick 7 to Cilka
      - Cilka: play CN
      - David: play T4
      - Ana: play T10
      - Boris: play T20  # trick 8 to Cilka
      - Cilka: play S10
      - David: play T21
      - Ana: play T15
      - Boris: play SJ  # trick 9 to Boris
      - Boris: play DQ
      - Cilka: play HQ
      - David: play T16
      - Ana: play T7  # trick 10 to Boris
    scores: {Ana: 5, Boris: -15, Cilka: 5, David: 5}
