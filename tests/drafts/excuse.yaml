format: 1
name: excuse
description: >-
  The hardest rules of French Tarot, to show that the format holds them: 78 cards, the Excuse, overtrumping,
  a one-round auction, forced discards, half points, and a handful shown before a player's first card.
players: 4

pack:
  suits:
    trumps: {letter: T, ranks: [21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
    excuse: {letter: E, ranks: [X]}
    spades: {letter: S, ranks: &ranks [K, Q, N, J, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
    hearts: {letter: H, ranks: *ranks}
    diamonds: {letter: D, ranks: *ranks}
    clubs: {letter: C, ranks: *ranks}
  values: {T21: 4.5, T1: 4.5, EX: 4.5, K: 4.5, Q: 3.5, N: 2.5, J: 1.5, other: 0.5}

zones:
  hand: {per: player, seen_by: owner, dealt: 18}
  talon: {per: table, seen_by: nobody, dealt: 6}
  discards: {per: player, seen_by: owner}
  pile: {per: player, seen_by: all}

variables:
  laid_out: {type: cards}

traits:
  contracts: {multiplier: 1, exchange: true}
contracts:
  petite: {multiplier: 1}
  garde: {multiplier: 2}
  garde-sans: {multiplier: 4, exchange: false}

sides:
  attack: declarer
  defence: seats - declarer

phases:
  auction:
    kind: auction
    until: size(bids) == size(seats)
    duties:
      higher: {never: bid <= highest_bid}
  all-pass: {kind: end, when: not contract}
  take: {kind: take, when: contract.exchange, by: declarer, from: talon, size: 6}
  discard:
    kind: discard
    when: contract.exchange
    by: declarer
    count: 6
    to: discards(seat)
    face_up: trumps
    duties:
      honours: {never: bouts | SK | HK | DK | CK}
      suits-first: {avoid: trumps}
  handful:
    kind: choose
    runs: before-each-card
    when: trick.number == 1
    by: to_play
    verb: show
    may_pass: true
    options:
      handful:
        when: size(hand(seat) & trumps) >= 10
        set:
          laid_out: top(hand(seat) & trumps, 10)
  show-handful: {kind: show, runs: before-each-card, when: laid_out, cards: laid_out}
  play:
    kind: tricks
    exempt: EX
    duties:
      follow: {must: suit_led}
      trump: {when: suit_led, must: trumps}
      overtrump: {must: above(highest(trick.cards & trumps))}
    winner:
      slam: {when: trick.lead == EX and trick.number == 18 and tricks(side_of(trick.leader)) == 17, cards: EX}
      trump: {cards: trumps}
      led: {cards: suit_led}
  excuse-stays:
    kind: move
    runs: after-each-trick
    when: EX in trick.cards and hand(seats)
    cards: EX
    to: pile(played_by(EX))

define:
  all_passed: {is: size(bids) > 0 and not highest_bid, unstated: false}
  bouts: T21 | T1 | EX
  suit_led: suit(if trick.lead == EX then trick.card(2) else trick.lead)
  side_of: {of: seat, is: if seat == declarer then attack else defence}
  taken: pile(declarer) | discards(declarer) | talon
  low_card_owed: (if EX in taken then -0.5 else 0) + (if trick_of(EX).winner == declarer then 0.5 else 0)
  points: value(taken) + (if trick_of(EX) then low_card_owed else 0)
  oudlers: size(bouts & taken)
  margin: points - (if oudlers == 0 then 56 else if oudlers == 1 then 51 else if oudlers == 2 then 41 else 36)

scoring:
  game:
    to: declarer
    from: defence
    amount: sign(margin >= 0) * (25 + round_up(abs(margin), 1)) * contract.multiplier

match:
  void: all_passed

sheet:
  columns:
    contract: {states: contract}
    declarer: {states: declarer}
    points: {states: points}
    oudlers: {states: oudlers}
    passed: {states: all_passed}

examples:
  - description: Printed by the French federation, a garde made by 11, less its handful.
    hand: {contract: garde, declarer: Ana, points: 52, oudlers: 2}
    scores: {Ana: 216, Boris: -72, Cilka: -72, David: -72}
  - description: The Excuse replaces any duty, and a trump must go over.
    position: {contract: garde, declarer: Ana, hands: {Ana: H1, Boris: T10, Cilka: T5 T15 EX S1, David: H2}}
    moves: [pass, play H1, pass, play T10, pass]
    legal: [play T15, play EX]
  - description: After a led Excuse the second card sets the suit, and the Excuse stays with its player.
    position: {contract: garde, declarer: Ana, hands: {Ana: EX D1, Boris: S2 D2, Cilka: S3 HK, David: CK D4}}
    moves: [pass, play EX, pass, play S2, pass, play S3, pass, play CK]
    winner: Cilka
    holds: [pile(forehand) == EX, points == 4]
