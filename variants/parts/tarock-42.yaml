format: 1
name: tarock-42
description: The 54-card pack without the three lowest cards of each suit.
include: [tarock-54]

pack:
  text: >-
    The pack has 42 cards: 22 taroks and five cards in each suit. The škis, the mond, the pagat and the kings are
    worth 5, queens 4, knights 3, jacks 2, and all other cards 1.
  without: [H2, H3, H4, D2, D3, D4, S9, S8, S7, C9, C8, C7]
