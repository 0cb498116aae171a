format: 1
name: own-kontra
description: >-
  The hardest rules of Königrufen, to show that the format holds them: a kontra for each defender, two accounts,
  a bird that is kept for its trick, announcing in one turn only, and payments by exact thirds.
include: [tarock-54]
players: 4

zones:
  hand: {per: player, seen_by: owner, dealt: 12}
  talon: {per: table, seen_by: nobody, dealt: 6}
  pile: {per: player, seen_by: all}

traits:
  contracts:
    value: 2
    goal: thirds(pile(declarer)) >= 107
    negative: false
  bonuses:
    when: not contract.negative
    bird: {default: none, type: card}
    due: 12
    made: trick_of(bonus.bird).number == bonus.due and trick_of(bonus.bird).best == bonus.bird and played_by(bonus.bird) in side

contracts:
  piccolo: {negative: true, goal: tricks(declarer) == 1}
  solodreier: {value: 8}

bonuses:
  pagat: {bird: T1, due: 12}
  uhu: {bird: T2, due: 11}

kontra:
  separately: contract.negative
  levels:
    kontra: {factor: 2}
    rekontra: {factor: 4}
  duties:
    sides:
      never: (level % 2 == 1) == ((seat == declarer) == (claim.player == declarer))
    first-chance:
      never: turn > max(claim.turn, max(d.turn for d in doubles if d.claim == claim and d.level == level - 1)) + 4

sides:
  declarers: declarer
  defenders: seats - declarer

phases:
  auction:
    kind: auction
    duties:
      open: {when: not bids, must: true}
      higher: {never: bid < highest_bid or bid == highest_bid and seat != forehand}
  announcements:
    kind: announce
    first: declarer
    duties:
      holder: {never: bonus.bird not in hand(seat)}
      one-turn: {never: any(c.player == seat and c.turn < turn for c in announcements)}
  play:
    kind: tricks
    duties:
      follow: {must: suit(trick.lead)}
      trump: {when: trick.lead, must: taroks}
      bird-due: {must: set(c.bonus.bird for c in announcements if c.bonus.due == trick.number)}
      bird-kept: {avoid: set(c.bonus.bird for c in announcements if c.bonus.due > trick.number)}
      highest-bird-first: {when: announcements, avoid: lowest(set(c.bonus.bird for c in announcements))}
    winner:
      trump: {cards: taroks}
      led: {cards: suit(trick.lead)}

define:
  won: contract.goal

accounts:
  score: {}
  money: {}

scoring:
  game: {to: declarer, from: defenders, amount: sign(won) * contract.value}
  game-money: {account: money, to: declarer, from: defenders, amount: sign(won) * contract.value * game.kontra(payer)}
  birds:
    for: claim
    to: claim.side
    from: seats - claim.side
    amount: sign(claim.made) * (13 - claim.bonus.due) * (if claim.announced then 2 else 1)

sheet:
  columns:
    contract: {states: contract}
    declarer: {states: declarer}
    result: {states: won}
    bonuses: {lists: claims}
    kontra: {lists: doubles}

examples:
  - description: Printed with the Upper Austrian rules. Piccolo won, and one defender doubled.
    hand: &piccolo {contract: piccolo, declarer: Ana, result: yes, kontra: kontra by Cilka}
    scores: {Ana: 6, Boris: -2, Cilka: -2, David: -2}
  - hand: *piccolo
    account: money
    scores: {Ana: 8, Boris: -2, Cilka: -4, David: -2}
  - description: The declarer answers each kontra apart.
    position: {at: announcements, contract: piccolo, declarer: Ana}
    moves: [pass, kontra game, pass, pass, kontra game, pass]
    legal: [pass, kontra game 1, kontra game 3]
  - description: An announced bird is kept.
    position: {at: announcements, contract: solodreier, declarer: Ana, hands: {Ana: T1 T2 T9, Boris: H1}}
    moves: [announce pagat, announce uhu, pass, pass, pass, pass]
    legal: [play T9]
