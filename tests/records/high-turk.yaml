record: 1
rules: high-turk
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
    scores: {Ana: 30, Boris: 9, Cilka: 6, David: 15/2}
