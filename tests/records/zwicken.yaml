record: 1
rules: zwicken
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    cards:
      hand:
        Ana: HJ C7 D10
        Boris: DA HK C9
        Cilka: DJ S7 HA
        David: S9 H10 D8
      upcard: S8
      stock: CA S10 C8 DK CJ D7 D9 SA SJ HQ C10 SK CQ CK H8 H7 H9 SQ DQ
    moves:
      - Ana: pass
      - Boris: pass
      - Cilka: pass
      - David: pass
      - Ana: play HJ
      - Boris: play HK
      - Cilka: play HA
      - David: play H10  # trick 1 to Cilka
      - Cilka: play S7
      - David: play S9
      - Ana: play C7
      - Boris: play C9  # trick 2 to David
      - David: play D8
      - Ana: play D10
      - Boris: play DA
      - Cilka: play DJ  # trick 3 to Boris
    scores: {Ana: -3, Boris: 1, Cilka: 1, David: -2}
