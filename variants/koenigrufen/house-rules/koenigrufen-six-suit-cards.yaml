format: 1
name: koenigrufen-six-suit-cards
description: A colour game may be bid only with six suit cards in hand.
sources:
  - github.com/smatkovi/harbour-tarock, docs/koenigrufen.md
applies_to: koenigrufen
phases:
  auction:
    duties:
      six-suit-cards:
        never: bid.colour and size(hand(seat) - taroks) < 6
        text: A colour game needs six suit cards in hand.
examples:
  - position: {at: auction, hands: {Ana: HK HQ HN HJ H1 T5}}
    forbidden: [bid farbendreier, bid farbensolo]
  - position: {at: auction, hands: {Ana: HK HQ HN HJ H1 H2}}
    allowed: [bid farbendreier]
