record: 1
rules: slovenian-openspiel-3
players: [Ana, Boris, Cilka]
deals:
  - dealer: Cilka
    cards:
      hand:
        Ana: C9 T5 CK D3 C8 T13 D2 T17 T15 T21 T8 SJ T20 T9 H4 H3
        Boris: SN T22 HQ D1 DJ SQ H1 DK DQ D4 T6 T3 HK S10 T11 S8
        Cilka: DN C7 T1 SK T19 HN C10 T14 T12 S9 CJ T4 T18 T7 CQ HJ
      talon: T16 S7 H2 CN T2 T10
    moves:
      - Boris: pass
      - Cilka: pass
      - Ana: bid klop
      - Ana: play T9
      - Boris: play T11
      - Cilka: play T12  # trick 1 to Cilka
      - Cilka: play HN
      - Ana: play H3
      - Boris: play HQ  # trick 2 to Boris
      - Boris: play H1
      - Cilka: play HJ
      - Ana: play H4  # trick 3 to Cilka
      - Cilka: play T14
      - Ana: play T15
      - Boris: play T22  # trick 4 to Boris
      - Boris: play S8
      - Cilka: play S9
      - Ana: play SJ  # trick 5 to Ana
      - Ana: play T20
      - Boris: play T3
      - Cilka: play T7  # trick 6 to Ana
      - Ana: play T21
      - Boris: play T6
      - Cilka: play T19  # trick 7 to Ana
      - Ana: play D2
      - Boris: play D1
      - Cilka: play DN  # trick 8 to Cilka
      - Cilka: play CJ
      - Ana: play CK
      - Boris: play SQ  # trick 9 to Ana
      - Ana: play T8
      - Boris: play S10
      - Cilka: play T18  # trick 10 to Cilka
      - Cilka: play C7
      - Ana: play C8
      - Boris: play DQ  # trick 11 to Ana
      - Ana: play T17
      - Boris: play HK
      - Cilka: play T4  # trick 12 to Ana
      - Ana: play D3
      - Boris: play DJ
      - Cilka: play T1  # trick 13 to Cilka
      - Cilka: play C10
      - Ana: play C9
      - Boris: play D4  # trick 14 to Cilka
      - Cilka: play CQ
      - Ana: play T5
      - Boris: play SN  # trick 15 to Ana
      - Ana: play T13
      - Boris: play DK
      - Cilka: play SK  # trick 16 to Ana
    scores: {Ana: -70, Boris: 0, Cilka: 0}
