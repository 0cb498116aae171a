record: 1
rules: ./club.yaml
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: H1 T15 D2 HN DQ T19 T22 DJ C7 T12 T11 T9
        Boris: T13 T18 S7 T3 H4 CJ H3 T2 CK S8 C9 HJ
        Cilka: HK D4 HQ SN CQ H2 T10 T7 DN DK S10 T1
        David: S9 D1 T21 SQ T16 T8 SJ T14 SK T20 C8 T5
      talon: D3 T17 CN T4 T6 C10
    moves:
      - Boris: bid piccolo
      - Cilka: pass
      - David: bid pair
      - Ana: bid pair
      - Boris: pass
      - David: pass
      - Ana: bid colour-valat-without
      - Ana: pass
      - Boris: pass
      - Cilka: kontra game
      - Cilka: pass
      - David: pass
      - Ana: pass
      - Boris: pass
      - Ana: play T15
      - Boris: play T18
      - Cilka: play T7
      - David: play T20  # trick 1 to David
      - David: play T21
      - Ana: play T9
      - Boris: play T13
      - Cilka: play T1  # trick 2 to David
      - David: play T8
      - Ana: play T22
      - Boris: play T2
      - Cilka: play T10  # trick 3 to Ana
      - Ana: play D2
      - Boris: play T3
      - Cilka: play DK
      - David: play D1  # trick 4 to Cilka
      - Cilka: play HQ
      - David: play T5
      - Ana: play H1
      - Boris: play H4  # trick 5 to Cilka
      - Cilka: play CQ
      - David: play C8
      - Ana: play C7
      - Boris: play C9  # trick 6 to Cilka
      - Cilka: play H2
      - David: play T16
      - Ana: play HN
      - Boris: play H3  # trick 7 to Ana
      - Ana: play T19
      - Boris: play CK
      - Cilka: play SN
      - David: play T14  # trick 8 to Ana
      - Ana: play DJ
      - Boris: play S7
      - Cilka: play DN
      - David: play SK  # trick 9 to Cilka
      - Cilka: play HK
      - David: play SQ
      - Ana: play T12
      - Boris: play HJ  # trick 10 to Cilka
      - Cilka: play S10
      - David: play SJ
      - Ana: play T11
      - Boris: play S8  # trick 11 to David
      - David: play S9
      - Ana: play DQ
      - Boris: play CJ
      - Cilka: play D4  # trick 12 to David
    scores: {Ana: -250, Boris: 0, Cilka: 0, David: 5}
  - dealer: Ana
    cards:
      hand:
        Boris: T7 SJ CQ T15 S7 T6 T3 T2 DN T18 D4 T10
        Cilka: T19 T1 T9 T8 T12 DQ D3 HQ T14 SN C9 D2
        David: HN D1 SK DJ C8 T17 HJ CK T5 H1 HK H3
        Ana: T4 H4 T16 H2 DK T11 S10 SQ C10 T13 CJ S8
      talon: S9 T22 T20 C7 CN T21
    moves:
      - Cilka: pass
      - David: bid solo-two
      - Ana: pass
      - Boris: bid solo-one
      - David: bid piccolo
      - Boris: bid pair
      - David: bid colour-valat-without
      - Boris: pass
      - David: bid colour-valat-without
      - David: pass
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: play D1
      - Ana: play DK
      - Boris: play DN
      - Cilka: play DQ  # trick 1 to Ana
      - Ana: play T4
      - Boris: play T10
      - Cilka: play T8
      - David: play T17  # trick 2 to David
      - David: play DJ
      - Ana: play T16
      - Boris: play D4
      - Cilka: play D2  # trick 3 to David
      - David: play HJ
      - Ana: play H4
      - Boris: play T7
      - Cilka: play HQ  # trick 4 to Cilka
      - Cilka: play T1
      - David: play T5
      - Ana: play T11
      - Boris: play T3  # trick 5 to Ana
      - Ana: play C10
      - Boris: play CQ
      - Cilka: play C9
      - David: play CK  # trick 6 to David
      - David: play C8
      - Ana: play CJ
      - Boris: play T6
      - Cilka: play T14  # trick 7 to Ana
      - Ana: play S8
      - Boris: play SJ
      - Cilka: play SN
      - David: play SK  # trick 8 to David
      - David: play HK
      - Ana: play H2
      - Boris: play T18
      - Cilka: play T12  # trick 9 to David
      - David: play H1
      - Ana: play T13
      - Boris: play T15
      - Cilka: play T19  # trick 10 to David
      - David: play H3
      - Ana: play SQ
      - Boris: play T2
      - Cilka: play T9  # trick 11 to David
      - David: play HN
      - Ana: play S10
      - Boris: play S7
      - Cilka: play D3  # trick 12 to David
    scores: {Ana: 0, Boris: 0, Cilka: 0, David: -245}
