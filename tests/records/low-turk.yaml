record: 1
rules: low-turk
players: [Ana, Boris, Cilka, David]
deals:
  - dealer: David
    throws:
      Ana: 1 5 6
      Boris: 2 6 3
      Cilka: 2 3 1
      David: 5 3 2
    moves:
      - Ana: roll
      - Boris: roll
      - Cilka: roll
      - David: roll
    scores: {Ana: 5/6, Boris: 1, Cilka: 2/3, David: 6/5}
