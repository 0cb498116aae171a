record: 1
rules: ottocento
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: DJ TM4 BK SN DA T12 B6 SQ T16 BA T14 T20 T7 S7 T19
        Boris: T8 B7 D9 SK C10 D8 C9 BJ S8 EX CJ B10 SJ S10 C7
        Cilka: S9 DQ D7 T5 TM2 CQ BN T10 C6 DN B8 T1 C8 SA CK
        David: S6 D6 T13 T11 D10 T17 TM3 T18 T6 BQ CA T15 DK CN B9
      talon: TM1 T9
    moves:
      - David: discard T17
      - David: discard T11
      - Ana: pass
      - Ana: play T20
      - Boris: pass
      - Boris: play T8
      - Cilka: pass
      - Cilka: play T10
      - David: pass
      - David: play T6  # trick 1 to Ana
      - Ana: play B6
      - Boris: play EX
      - Cilka: play B8
      - David: play BQ  # trick 2 to David
      - David: play T15
      - Ana: play T7
      - Boris: play C9
      - Cilka: play TM2  # trick 3 to David
      - David: play T13
      - Ana: play TM4
      - Boris: play B10
      - Cilka: play T5  # trick 4 to David
      - David: play CA
      - Ana: play T14
      - Boris: play C10
      - Cilka: play CQ  # trick 5 to Ana
      - Ana: play SN
      - Boris: play SJ
      - Cilka: play SA
      - David: play S6  # trick 6 to Ana
      - Ana: play DJ
      - Boris: play D9
      - Cilka: play D7
      - David: play D10  # trick 7 to Ana
      - Ana: play BK
      - Boris: play BJ
      - Cilka: play BN
      - David: play B9  # trick 8 to Ana
      - Ana: play T12
      - Boris: play S8
      - Cilka: play T1
      - David: play TM3  # trick 9 to Ana
      - Ana: play SQ
      - Boris: play SK
      - Cilka: play S9
      - David: play T9  # trick 10 to David
      - David: play D6
      - Ana: play DA
      - Boris: play D8
      - Cilka: play DQ  # trick 11 to Cilka
      - Cilka: play CK
      - David: play CN
      - Ana: play T16
      - Boris: play C7  # trick 12 to Ana
      - Ana: play S7
      - Boris: play S10
      - Cilka: play DN
      - David: play T18  # trick 13 to David
      - David: play DK
      - Ana: play T19
      - Boris: play CJ
      - Cilka: play C8  # trick 14 to Ana
      - Ana: play BA
      - Boris: play B7
      - Cilka: play C6
      - David: play TM1  # trick 15 to David
    scores: {Ana: 382, Boris: 60, Cilka: 382, David: 60}
