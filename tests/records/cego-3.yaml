record: 1
rules: cego-3
players: [Ana, Boris, Cilka]
deals:
  - dealer: Cilka
    cards:
      hand:
        Ana: CN T5 CK D1 T13 DJ T17 T15 T21 T8 SN T20 T9
        Boris: H4 H3 SQ T22 HQ CJ S10 HN T11 C10 DK DQ SK
        Cilka: T6 T3 HJ S9 HK DN C8 T1 D3 T19 S8 T12 T14
      talon: H1 D2 CQ C9 H2 T2 T7 T4 SJ T16 T10 T18
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - Ana: bid cego
      - Boris: pass
      - Cilka: pass
      - Ana: keep T15
      - Ana: keep T5
      - Ana: discard T7
      - Ana: play H1
      - Boris: play HN
      - Cilka: play HK  # trick 1 to Cilka
      - Cilka: play T6
      - Ana: play T18
      - Boris: play T11  # trick 2 to Ana
      - Ana: play T15
      - Boris: play T22
      - Cilka: play T1  # trick 3 to Boris
      - Boris: play SQ
      - Cilka: play S9
      - Ana: play SJ  # trick 4 to Boris
      - Boris: play HQ
      - Cilka: play HJ
      - Ana: play H2  # trick 5 to Boris
      - Boris: play DK
      - Cilka: play D3
      - Ana: play D2  # trick 6 to Boris
      - Boris: play C10
      - Cilka: play C8
      - Ana: play C9  # trick 7 to Boris
      - Boris: play H3
      - Cilka: play T12
      - Ana: play T10  # trick 8 to Cilka
      - Cilka: play T19
      - Ana: play T2
      - Boris: play CJ  # trick 9 to Cilka
      - Cilka: play S8
      - Ana: play T4
      - Boris: play SK  # trick 10 to Ana
      - Ana: play CQ
      - Boris: play DQ
      - Cilka: play T14  # trick 11 to Cilka
      - Cilka: play T3
      - Ana: play T16
      - Boris: play S10  # trick 12 to Ana
      - Ana: play T5
      - Boris: play H4
      - Cilka: play DN  # trick 13 to Ana
    scores: {Ana: -20, Boris: 10, Cilka: 10}
