format: 1
name: cue-bids
description: >-
  The hardest rules of Hungarian Tarokk, to show that the format holds them: holding once, cue bids, the yield,
  a talon that all share, the forced call, a bonus that both sides announce, and doubled rounds after a redeal.
include: [tarock-54]
players: 4

pack:
  without: [H2, H3, H4, D2, D3, D4, S9, S8, S7, C9, C8, C7]

zones:
  hand: {per: player, seen_by: owner, dealt: 9}
  talon: {per: table, seen_by: nobody, dealt: 6}
  discards: {per: player, seen_by: owner}
  pile: {per: player, seen_by: all}

variables:
  called: {type: card}

traits:
  contracts:
    value: 0
    second: 2
contracts:
  three: {value: 1, second: 1}
  two: {value: 2}
  one: {value: 3}
  solo: {value: 4}

bonuses:
  trull: {made: trula in pile(side)}

kontra:
  levels:
    kontra: {factor: 2}
  duties:
    not-own: {never: claim.player == seat}

sides:
  declarers: declarer | holder(called)
  defenders: seats - declarers

phases:
  auction:
    kind: auction
    until: highest_bid == contract.solo and was_held(size(bids))
    duties:
      honour: {never: not trula & hand(seat) and size(passed) < 3}
      high-enough:
        never: bid.value < minimum(seat, highest_bid, size(bids))
      cue:
        when: not signalled(nobody) and size(passed) < 3
        never: shows(seat, bid, highest_bid, size(bids)) - hand(seat)
        text: A jump shows a tarokk, which you must hold.
      yield:
        when: yields(seat, size(bids)) and not (T20 in hand(seat) and (mond | skis) & hand(seat))
        must: true
        text: Passing here would show the XX and a high honour.
  all-pass: {kind: end, when: not contract}
  draw-1: {kind: move, cards: 'top(talon, 4 - contract.value)', to: hand(declarer)}
  draw-2: {kind: move, cards: 'top(talon, contract.second)', to: hand(next(declarer))}
  draw-3: {kind: move, cards: 'top(talon, round_up(size(talon) / 2, 1))', to: hand(next(next(declarer)))}
  draw-4: {kind: move, cards: talon, to: hand(next(next(next(declarer))))}
  discard:
    kind: discard
    by: seats
    first: declarer
    count: size(hand(seat)) - 9
    to: discards(seat)
    face_up: if seat == declarer then taroks else none
    duties:
      keep: {never: kings | trula | signalled(nobody)}
  call:
    kind: choose
    by: declarer
    cards: taroks - trula
    into: called
    duties:
      signal: {must: signalled(seat)}
      twenty: {must: T20 | highest(taroks - trula - hand(seat) - discards(seat))}
  announcements: {kind: announce, first: declarer}
  play:
    kind: tricks
    duties:
      follow: {must: suit(trick.lead)}
      trump: {when: trick.lead, must: taroks}
    winner:
      trump: {cards: taroks}
      led: {cards: suit(trick.lead)}

define:
  # `number` says how many turns of the auction to look back on.
  was_held:
    of: number
    is: last(b.contract == b.over for b in bids if b.contract and b.number <= number)
  minimum:
    of: [seat, contract, number]
    is: >-
      contract.value
      + (if any(b.seat == seat and b.contract for b in bids if b.number <= number) and not was_held(number) then 0 else 1)
  jump:
    of: {seat: seat, new: contract, old: contract, number: number}
    is: new.value - minimum(seat, old, number)
  shows:
    of: {seat: seat, new: contract, old: contract, number: number}
    is: >-
      if jump(seat, new, old, number) == 1 then T19 else if jump(seat, new, old, number) == 2 then T18 else none
  yields:
    of: [seat, number]
    is: >-
      number >= 4 and size(b for b in bids if b.contract and b.number <= number) == 2
      and any(b.seat == seat and b.contract == contract.three for b in bids)
      and any(b.contract == contract.two for b in bids if b.number <= number)
      and size(b for b in bids if not b.contract and b.number <= number) == 2
  signal_of:
    of: bid
    is: >-
      if bid.contract then (if size(b for b in bids if not b.contract and b.number < bid.number) < 3
      then shows(bid.seat, bid.contract, bid.over, bid.number - 1) else none)
      else if yields(bid.seat, bid.number - 1) then T20 else none
  signalled:
    of: {apart_from: seat}
    is: if first(b.seat for b in bids if signal_of(b)) == apart_from then none else first(signal_of(b) for b in bids if signal_of(b))
  made_game: value(pile(declarers) | discards(declarer)) >= 48

scoring:
  game:
    to: declarers
    from: defenders
    amount: sign(made_game) * contract.value * game.kontra * (if doubled_deals > 0 then 2 else 1) / size(declarers)

counters:
  doubled_deals: {per: table, next: 'max(doubled_deals - 1, 0)', if_void: 4}

match:
  void: not contract
  next_dealer: if void then dealer else forehand

examples:
  - description: From pagat.com. David's jump shows the XIX, and Ana must call it.
    position: {at: auction, hands: {Ana: T22, Boris: H1, Cilka: D1, David: T1 T19}}
    moves: [bid three, pass, pass, bid one]
    holds: [signalled(nobody) == T19]
  - description: Without the XIX he may not jump.
    position: {at: auction, hands: {Ana: T22, Boris: H1, Cilka: D1, David: T1}}
    moves: [bid three, pass, pass]
    legal: [pass, bid two]
  - description: From pagat.com. Holding, until solo is held.
    position: {at: auction, hands: {Ana: T22, Boris: T21, Cilka: D1, David: T1}}
    moves: [bid three, bid two, pass, bid one, bid one]
    turn: Boris
    legal: [pass, bid solo]
  - description: A pass would be a yield, so it needs the XX.
    position: {at: auction, hands: {Ana: T22, Boris: T21, Cilka: D1, David: H1}}
    moves: [bid three, bid two, pass, pass]
    legal: [bid two]
  - description: Two announcements of one bonus are doubled apart, each named by its seat.
    position: {at: announcements, contract: three, declarer: Ana, called: T20, hands: {Ana: T2, Cilka: T20}}
    moves: [announce trull, pass, announce trull, pass]
    allowed: [kontra trull 0, kontra trull 1]
