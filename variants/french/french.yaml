format: 1
name: french
description: French Tarot for four players, by the rules of the Fédération Française de Tarot.
sources:
  - Fédération Française de Tarot, "Règlement officiel du jeu de Tarot", 1 July 2012
  - The scorer in github.com/YannickHiou/Tarot345Scores_pour_Android, for several poignées in one deal
unconfirmed: These are the rules of 2012. The edition of 2019 was compared only for its cards and targets.
include: [tarot-78, excuse, declarer-game]
players: 4

pack:
  text: >-
    The pack has 78 cards: 21 trumps, the Excuse and 14 cards in each suit, where N is the cavalier. The 21, the Petit
    (the 1 of trumps) and the Excuse are the oudlers, or bouts. Oudlers and kings are worth 4½, queens 3½, cavaliers 2½,
    jacks 1½ and all other cards ½. The pack holds 91 points.
  values: {T21: 4.5, T1: 4.5, EX: 4.5, K: 4.5, Q: 3.5, N: 2.5, J: 1.5, other: 0.5}
  names:
    T1: [Petit]
    T21: [vingt-et-un]
    EX: [Excuse]
    HK: [roi de cœur, roi de coeur]
    HQ: [dame de cœur, dame de coeur]
    HN: [cavalier de cœur, cavalier de coeur, HC]
    HJ: [valet de cœur, valet de coeur]
    SK: [roi de pique]
    SQ: [dame de pique]
    SN: [cavalier de pique, SC]
    SJ: [valet de pique]
    DK: [roi de carreau]
    DQ: [dame de carreau]
    DN: [cavalier de carreau, DC]
    DJ: [valet de carreau]
    CK: [roi de trèfle]
    CQ: [dame de trèfle]
    CN: [cavalier de trèfle, CC]
    CJ: [valet de trèfle]

zones:
  hand: {dealt: 18}
  talon: {label: chien, per: table, seen_by: nobody, dealt: 6}
  discards: {label: écart, per: player, seen_by: owner}

accounts:
  points: {sums_to: 0}

params:
  target_0: {is: 56, min: 0, text: The card points needed with no oudler.}
  target_1: {is: 51, min: 0, text: The card points needed with one oudler.}
  target_2: {is: 41, min: 0, text: The card points needed with two oudlers.}
  target_3: {is: 36, min: 0, text: The card points needed with three oudlers.}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    value: {label: Value, default: 25, text: 'What the contract is worth, before the difference is added.'}
    multiplier: {label: Multiplier, default: 1, text: 'It multiplies the value, the difference and petit au bout.'}
    goal:
      default: margin >= 0
      text: >-
        The declarer, or taker, needs {target_0} card points with no oudler among the side's cards at the end,
        {target_1} with one, {target_2} with two and {target_3} with three. The exact number is enough.
    exchange: {default: true, text: The declarer takes the chien and discards.}
    owns_talon: {default: true, text: The chien or the discard counts for the declarer.}
  bonuses:
    value: {label: Value, default: 0, text: What the bonus is worth.}
    trumps: {label: Trumps, default: 0, text: How many trumps are shown.}
    multiplied: {default: false, text: The contract's multiplier applies.}
    announced: {default: bonus.value, text: Its value when it is announced and made.}
    failed: {default: bonus.value, text: What it costs when it is announced and fails.}
    before_play: {default: false, text: The declarer may announce it before the play.}
    in_hand: {default: false, text: 'It is held in the hand, and announced just before one''s first card.'}
    held: {default: false, of: seat, text: The player's hand allows it.}
    for_side: {default: true, text: It goes to the side that makes it.}
    for_winners: {default: false, text: It goes to the side that wins the deal.}

contracts:
  petite:
    aliases: [prise]
  garde:
    multiplier: 2
  garde-sans:
    aliases: [garde sans le chien, GS]
    text: The chien stays face down until the end, and counts for the declarer with any oudlers in it.
    multiplier: 4
    exchange: false
  garde-contre:
    aliases: [garde contre le chien, GC]
    text: The chien stays face down until the end, and counts for the defenders.
    multiplier: 6
    exchange: false
    owns_talon: false

bonuses:
  poignee:
    label: poignée
    aliases: [simple poignée, poignée simple]
    text: A player shows a handful of trumps.
    value: 20
    trumps: 10
    in_hand: true
    held: size(poignee_cards(seat)) >= bonus.trumps
    for_side: false
    for_winners: true
    personal: true  # two players of one side may each show one
    made: any(c.bonus == bonus and c.player in side for c in announcements)
  double-poignee:
    label: double poignée
    aliases: [poignée double]
    text: A larger handful.
    like: poignee
    value: 30
    trumps: 13
  triple-poignee:
    label: triple poignée
    aliases: [poignée triple]
    text: The largest handful.
    like: poignee
    value: 40
    trumps: 15
  petit-au-bout:
    text: >-
      The side wins the last trick with the Petit in it, whoever played the Petit. When the Excuse wins the last
      trick of a chelem, the trick before counts too.
    value: 10
    multiplied: true
    made: petit_at_the_end and trick_of(petit).winner in side
  chelem:
    aliases: [grand chelem, slam]
    text: >-
      The side wins every trick. Announced, it wins {bonus.chelem.announced} or costs {bonus.chelem.failed}, and
      the contract is still scored on its card points.
    unconfirmed: If the declarer announces it and the defenders win every trick, both amounts are charged.
    value: 200
    announced: 400
    failed: 200
    before_play: true
    made: tricks(side) > 0 and tricks(seats - side) == 0

# --------------------------------------------------------------------------------------------------------- Play

sides:
  declarers: {aliases: [attaque, preneur, taker]}
  defenders: {aliases: [défense, la défense, défenseurs, defence]}

phases:
  redeal:
    label: petit sec
    kind: end
    when: petit_sec
    text: A player whose only trump is the Petit, and who lacks the Excuse, shows the hand. The next player deals.

  auction:
    kind: auction
    text: From forehand on, each player speaks once, to pass or to bid. The highest bidder is the declarer.
    until: size(bids) == size(seats)
    duties:
      higher:
        never: bid <= highest_bid
        text: A bid must be higher than the last one.

  all-pass:
    label: if all pass
    kind: end
    when: all_passed
    text: Nothing is scored, and the next player deals.

  show-talon:
    label: the chien
    kind: show
    when: contract.exchange
    text: In a contract with an exchange, the chien is turned up for all to see.
    cards: talon

  take:
    label: taking the chien
    kind: move
    when: contract.exchange
    text: The declarer adds all of it to the hand.
    cards: talon
    to: hand(declarer)

  discard:
    label: discarding
    kind: discard
    when: contract.exchange
    text: The declarer lays away as many cards, face down. They count for the declarer's side.
    by: declarer
    count: size(shown(talon))
    to: discards(seat)
    face_up: trumps
    duties:
      keep-honours:
        never: kings | bouts
        text: Kings and oudlers are never discarded.
      trumps-last:
        avoid: trumps
        text: Discard a trump only when nothing else is left, and then face up.

  announcements:
    label: announcing a chelem
    kind: announce
    text: The declarer may announce a chelem.
    unconfirmed: Only the declarer may, and does so after the discard.
    by: declarer
    until: announcements
    duties:
      before-play:
        never: not bonus.before_play
        text: Nothing else is announced before the play.

  # Everyone is asked, or a pass would tell the table that the player could have shown a poignée.
  poignee:
    label: announcing a poignée
    kind: announce
    runs: before-each-card
    when: trick.number == 1
    text: Just before playing to the first trick, each player may announce a poignée or pass.
    by: to_play
    until: _poignee_size(to_play) > 0
    duties:
      in-hand:
        never: not bonus.in_hand or not bonus.held(seat)
        text: Announce only what you hold.
      one-poignee:
        never: bonus.trumps > 0 and _poignee_size(seat) > 0
        text: A player has at most one poignée.

  show-poignee:
    label: showing a poignée
    kind: show
    runs: before-each-card
    when: trick.number == 1 and _poignee_size(to_play) > 0 and not _spare_trumps(to_play)
    text: >-
      The player shows exactly the number of trumps announced. The Excuse may stand for one, but only if no trump
      stays hidden. Trumps that the declarer had to discard count, where the hand alone falls short.
    unconfirmed: The rules say so of discarded trumps only for four kings and 15 trumps, with four players.
    cards: hand(to_play) & (if _needs_excuse(to_play) then trumps | EX else trumps)

  pick-poignee:
    label: spare trumps
    kind: reveal
    runs: before-each-card
    when: trick.number == 1 and _poignee_size(to_play) > 0 and _spare_trumps(to_play)
    text: A player with more trumps than the poignée needs chooses which to show.
    by: to_play
    count: _poignee_size(seat)
    duties:
      trumps-only:
        never: pack - trumps
        text: With trumps to spare, show only trumps, and not the Excuse.

  play:
    after: pick-poignee
    text: Forehand leads first, unless a player announced a chelem and so leads. The winner of each trick leads next.
    first: first_leader
    duties:
      follow:
        text: Follow the suit led. In a plain suit you need not beat anything.
      overtrump:
        must: above(highest(trick.cards & trumps))
        text: When you play a trump, beat the best trump in the trick if you can, even your partner's.
    winner:
      excuse:
        before: trump
        when: trick.lead == EX and is_last_trick and tricks(opponents(trick.leader)) == 0
        cards: EX
        text: The Excuse wins the last trick if it is led by a side that has won all the others.
        unconfirmed: This also holds for a chelem that was not announced.

  excuse-stays:
    label: the Excuse
    text: >-
      The Excuse may be played in place of any duty, and never has to be. It does not win the trick, but its side
      keeps it. In the last trick it goes to the other side, unless it wins a chelem. A side that gets the Excuse out
      of a trick that it lost gives a card worth ½ for it, so a side with no trick counts it as 4.
    unconfirmed: >-
      In the last trick it changes sides even when its own side wins that trick, and a low card comes back. A declarer
      with no trick keeps it as the defenders would.
    to: pile(excuse_keeper)

  turn-talon:
    label: the unseen chien
    kind: show
    after: excuse-stays
    when: not contract.exchange
    text: A chien that was not taken is turned up after the last trick.
    cards: talon

define:
  petit: T1
  bouts: T21 | petit | EX
  opponents:
    of: seat
    is: if seat in declarers then defenders else declarers

  # Void deals
  petit_sec:
    is: not played and any(dealt(hand(p)) & (trumps | EX) == petit for p in seats)
    unstated: false
  all_passed:
    is: passed == seats
    unstated: false
  redealt:
    any:
      petit-sec: petit_sec
      all-passed: all_passed

  # Poignées
  poignee_cards:
    of: seat
    is: (hand(seat) | shown(discards(seat))) & (trumps | EX)
  _poignee_size:
    of: seat
    is: sum(c.bonus.trumps for c in announcements if c.player == seat)
  _spare_trumps:
    of: seat
    is: size(hand(seat) & trumps) > _poignee_size(seat)
  _needs_excuse:
    of: seat
    is: size(poignee_cards(seat) - EX) < _poignee_size(seat)

  # Tricks
  first_leader: if announced(bonus.chelem) then first(c.player for c in announcements) else forehand
  is_last_trick: size(hand(trick.leader)) == 0
  excuse_changes_sides: is_last_trick and trick.best != EX
  excuse_keeper: >-
    if not excuse_changes_sides then played_by(EX)
    else if trick.winner in opponents(played_by(EX)) then trick.winner
    else first(p for p in opponents(played_by(EX)))
  petit_at_the_end: >-
    petit in last_trick.cards or last_trick.best == EX and trick_of(petit).number == last_trick.number - 1

  # The game
  taken: pile(declarers) | (if contract.owns_talon then discards(declarer) | talon else none)
  # Which low card is handed over for the Excuse makes no difference, so only its half point moves.
  _for_the_excuse: >-
    (if trick_of(EX).winner in declarers then 0.5 else 0) - (if EX in pile(declarers) then 0.5 else 0)
  points: value(taken) + _for_the_excuse
  oudlers: size(bouts & taken)
  target: >-
    if oudlers == 0 then target_0 else if oudlers == 1 then target_1 else if oudlers == 2 then target_2 else target_3
  margin: points - target
  difference:
    is: round_up(margin, 1)
    text: The difference is the card points over or under the target, and a half point goes to the side that wins.
  won: contract.goal
  game_value: (contract.value + abs(difference)) * contract.multiplier
  share:
    is: if seat == declarer then size(defenders) - size(partner) else if seat == partner then 1 else -1
    text: Each defender pays or receives every amount once, and the declarer takes the other end of all of it.

  # Bonuses
  bonus_value:
    of: claim
    product:
      value: >-
        if not claim.announced then claim.bonus.value
        else if claim.made then claim.bonus.announced else claim.bonus.failed
      multiplier: if claim.bonus.multiplied then contract.multiplier else 1

  # Score sheets
  _made_by: {of: [bonus, side], is: any(c.bonus == bonus and c.made and c.side == side for c in claims)}

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  game:
    text: The declarer's side wins or loses the contract's value plus the difference, times the multiplier.
    to: seats
    amount: sign(won) * game_value * share(seat)
  poignee:
    label: poignée
    text: Every poignée goes to the side that wins the deal, whoever showed it.
    for: claim
    when: claim.bonus.for_winners
    to: seats
    amount: sign(won) * bonus_value(claim) * share(seat)
  bonus:
    text: >-
      Petit au bout and a chelem go to the side that makes them, whoever wins the deal. A chelem that is announced
      and fails goes to the other side.
    for: claim
    when: claim.bonus.for_side
    to: seats
    amount: sign(for_declarers(claim)) * bonus_value(claim) * share(seat)

match:
  text: The scores of each deal add up to nothing. Play as many deals as you agree, and the highest total wins.
  void: redealt

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [contrat]}
    declarer: {aliases: [preneur, taker]}
    partner: {states: partner, aliases: [partenaire, appelé], text: 'With five players, who held the called card.'}
    points: {states: points, when: not redealt, text: The card points of the declarer's side.}
    oudlers:
      states: oudlers
      when: not redealt
      aliases: [bouts]
      text: How many oudlers the declarer's side has at the end.
    difference:
      states: margin
      sign: won
      when: not redealt
      text: The card points over or under the target, in place of points and oudlers.
    result:
      states: won
      when: not redealt
      aliases: [résultat]
      words:
        won: {value: true, aliases: [faite, gagnée, réussie]}
        lost: {value: false, aliases: [chutée, perdue]}
    bonuses: {lists: claims, aliases: [primes]}
    # These come first, as the other columns ask whether the deal was played.
    all-pass:
      before: petit-sec
      states: all_passed
      aliases: [passe]
      text: Yes, in a row of its own, when all passed.
    petit-sec: {before: contract, states: petit_sec, text: 'Yes, in a row of its own, for a petit sec.'}
  words:
    announced: [annoncé, annoncée]
    silent: [non annoncé, non annoncée]
    made: [réussi]
    failed: [chuté, raté, lost]
    by: [par]
    dealer: [donneur]
    hand: [donne]
    note: [notes, remarque]
  checks:
    points-in-range:
      refuse: points < 0 or points > 91 or points % 0.5 != 0
      column: points
      text: card points run from 0 to 91, in halves
    oudlers-in-range:
      refuse: oudlers < 0 or oudlers > 3 or oudlers % 1 != 0
      column: oudlers
      text: a side has 0, 1, 2 or 3 oudlers
    oudlers-need-points:
      refuse: >-
        oudlers >= 0 and oudlers <= 3 and points >= 0 and points <= 91
        and (points < 4 * oudlers or 91 - points < 4 * (3 - oudlers))
      column: points
      text: each oudler brings its side at least 4 card points
    difference-in-range:
      refuse: >-
        not (known(points) and known(oudlers)) and (margin < -target_0 or margin > 91 - target_3 or margin % 0.5 != 0)
      column: difference
      text: no count of the cards gives this difference
    difference-and-points:
      refuse: >-
        not known(oudlers) and abs(points - margin - target_0) > 0.5 and abs(points - margin - target_1) > 0.5
        and abs(points - margin - target_2) > 0.5 and abs(points - margin - target_3) > 0.5
      column: difference
      text: the points and the difference fit no number of oudlers
    whole-points:
      warn: size(seats) == 4 and points % 1 == 0.5
      column: points
      text: with four players the card points always come out whole
    partner-needs-a-call:
      refuse: partner
      column: partner
      text: only the game for five has a partner
    redeal-has-no-play:
      refuse: redealt and (known(contract) or known(declarer) or claims)
      column: contract
      text: a deal that is thrown in takes a row of its own
    bonus-for-both:
      refuse: any(_made_by(b, declarers) and _made_by(b, defenders) for b in bonuses if b.for_side)
      column: bonuses
      text: the same bonus cannot belong to both sides
    cannot-fail:
      refuse: any(not c.made and not c.bonus.before_play for c in claims)
      column: bonuses
      text: only a chelem can fail; write petit au bout for the side that won the trick
    one-poignee:
      refuse: any(size(c for c in claims if c.bonus.trumps > 0 and p in c.side) > 1 for p in seats)
      column: bonuses
      text: a player has at most one poignée; add 'by' and the player to each
    too-many-trumps:
      refuse: sum(c.bonus.trumps for c in claims) > size(trumps | EX)
      column: bonuses
      text: the pack has too few trumps for these poignées
    petit-is-an-oudler:
      refuse: >-
        _made_by(bonus.petit-au-bout, declarers) and oudlers == 0
        or _made_by(bonus.petit-au-bout, defenders) and oudlers == 3
      column: oudlers
      text: the side with petit au bout has the Petit among its oudlers
    chelem-and-result:
      refuse: _made_by(bonus.chelem, declarers) and not won or _made_by(bonus.chelem, defenders) and won
      column: bonuses
      text: the side that takes every trick cannot lose the deal
    chelem-and-points:
      # A side with no trick may have the Excuse, and the chien if it is theirs.
      refuse: >-
        _made_by(bonus.chelem, declarers) and won and points < (if contract.owns_talon then 87 else 60)
        or _made_by(bonus.chelem, defenders) and not won and points > (if contract.owns_talon then 31 else 4)
      column: points
      text: a side that takes every trick has more card points than this
    chelem-and-petit:
      refuse: >-
        any(_made_by(bonus.petit-au-bout, seats - c.side) for c in claims if c.bonus == bonus.chelem and c.made)
      column: bonuses
      text: a side cannot have petit au bout when the other side takes every trick
    chelem-left-out:
      warn: >-
        points == 91 and not _made_by(bonus.chelem, declarers) or points == 0 and not _made_by(bonus.chelem, defenders)
      column: bonuses
      text: one side has every card, but no chelem is listed, so none is scored
    chelem-by-the-declarer:
      warn: any(c.bonus.before_play and (c.side != declarers or c.player != declarer) for c in announcements)
      column: bonuses
      text: only the declarer may announce a chelem
    never-announced:
      warn: any(not c.bonus.before_play and not c.bonus.in_hand for c in announcements)
      column: bonuses
      text: that bonus is never announced, and scores its usual value

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand is on the dealer's right, and deals next.
  first-dealer:
    text: >-
      Whoever draws the lowest card deals first. Trumps are above the suits, equal ranks go down from spades through
      hearts and diamonds to clubs, and a player who draws the Excuse draws again.
  dealing:
    text: >-
      Deal in packets of three. The dealer lays single cards into the chien along the way, but not the first or the
      last card of the pack.

omitted:
  petit-imprenable: The house rule that a petit sec is played like a second Excuse, for which there is no source.
  petit-chelem: The house rule of a bonus for losing only a few tricks, as no source gives its limit or value.
  pousse: The house rule of a pousse beside the multipliers. The sources give it a value only on the old flat scale.

examples:
  # Scores
  - description: Printed by the FFT, (25 + 8) x 2 + 20 + 20.
    hand: {contract: garde, declarer: Ana, points: 49, oudlers: 2, bonuses: poignée; petit au bout}
    scores: {Ana: 318, Boris: -106, Cilka: -106, David: -106}
    warns: false
  - description: Printed by the FFT, (25 + 4) x 4 - 40.
    hand: {contract: garde-sans, declarer: Ana, difference: +4, bonuses: petit au bout by defenders}
    scores: {Ana: 228, Boris: -76, Cilka: -76, David: -76}
  - description: Printed by the FFT, -(25 + 7) - 20 + 10.
    hand: {contract: prise, declarer: Ana, difference: -7, bonuses: poignée; petit au bout}
    scores: {Ana: -126, Boris: 42, Cilka: 42, David: 42}
  - description: Printed by the FFT, (25 + 11) x 2 + 20 for a defender's poignée.
    hand: {contract: garde, declarer: Ana, difference: +11, bonuses: poignée by Cilka}
    scores: {Ana: 276, Boris: -92, Cilka: -92, David: -92}
  - description: Printed by the FFT, (25 + 46) x 2 + 20 + 20 + 400.
    hand: {contract: garde, declarer: Ana, points: 87, oudlers: 2, bonuses: chelem annoncé; poignée; petit au bout}
    scores: {Ana: 1746, Boris: -582, Cilka: -582, David: -582}
    warns: false
  - description: Each target wins when it is reached exactly, 25 x (1 + 2 + 4 + 6).
    hands:
      - {contract: petite, declarer: Ana, points: 56, oudlers: 0}
      - {contract: garde, declarer: Ana, points: 51, oudlers: 1}
      - {contract: garde-sans, declarer: Ana, points: 41, oudlers: 2}
      - {contract: garde-contre, declarer: Ana, points: 36, oudlers: 3}
    after: {totals: {Ana: 975, Boris: -325}}
  - description: Two defenders' poignées add up, -(25 + 1) - 20 - 20.
    hand: {contract: petite, declarer: Ana, points: 55, oudlers: 0, bonuses: poignée by Boris; poignée by Cilka}
    scores: {Ana: -198, Boris: 66, Cilka: 66, David: 66}
  - description: A won contract can cost points, (25 + 39) x 2 + 30 - 200.
    hand: {contract: garde, declarer: Ana, points: 80, oudlers: 2, bonuses: announced failed chelem; double poignée}
    scores: {Ana: -126, Boris: 42, Cilka: 42, David: 42}
  - description: A chelem that was not announced, (25 + 55) + 200 + 40.
    hand: {contract: petite, declarer: Ana, points: 91, oudlers: 3, bonuses: chelem; triple poignée}
    scores: {Ana: 960, Boris: -320, Cilka: -320, David: -320}
  - description: A failed announcement meets the defenders' chelem, -(25 + 53) - 200 - 200.
    hand:
      {contract: petite, declarer: Ana, points: 3, oudlers: 0, bonuses: announced failed chelem; chelem by defenders}
    scores: {Ana: -1434, Boris: 478, Cilka: 478, David: 478}

  # Sheets
  - hand: {all-pass: yes}
    scores: {Ana: 0}
  - hand: {contract: garde, declarer: Ana, points: 92, oudlers: 3}
    refused: from 0 to 91
  - hand: {contract: garde, declarer: Ana, points: 50}
    refused: oudlers
  - hand: {contract: garde, declarer: Ana, partner: Boris, points: 50, oudlers: 2}
    refused: only the game for five
  - hand: {contract: garde, declarer: Ana, points: 50, oudlers: 0, bonuses: petit au bout}
    refused: among its oudlers
  - hand: {contract: garde, declarer: Ana, points: 60, oudlers: 2, bonuses: chelem}
    refused: more card points
  - hand: {contract: garde, declarer: Ana, points: 40, oudlers: 2, result: won}
    refused: contradicts
  - hand: {contract: garde, declarer: Ana, points: 91, oudlers: 3}
    warns: no chelem is listed

  # The deal, the auction and the chien
  - description: A petit sec ends the deal.
    position: {at: redeal, hands: {Ana: T2 H1, Boris: T1 H2, Cilka: EX H3, David: H4 H5}}
    holds: [petit_sec]
    scores: {Ana: 0}
  - description: With the Excuse beside it, the Petit is not sec.
    position: {at: redeal, hands: {Ana: T2 H1, Boris: T1 EX, Cilka: H2 H3, David: H4 H5}}
    turn: Ana
  - description: There is no holding.
    position: {at: auction}
    moves: [bid garde]
    legal: [pass, bid garde-sans, bid garde-contre]
  - description: Nobody speaks twice.
    position: {at: auction}
    moves: [bid petite, bid garde-sans, pass, pass]
    turn: Boris
    legal: [pass, announce chelem]
  - description: All pass.
    position: {at: auction}
    moves: [pass, pass, pass, pass]
    scores: {Ana: 0}
  - description: Plain cards are discarded first.
    position: {at: show-talon, contract: garde, declarer: Ana, hands: {Ana: HK T1 T21 EX T5}, talon: T6 SQ}
    legal: [discard SQ]
  - description: Then trumps, which are shown, but never a king or an oudler.
    position: {at: show-talon, contract: garde, declarer: Ana, hands: {Ana: HK T1 T21 EX T5}, talon: T6 SQ}
    moves: [discard SQ, discard T5]
    holds: [shown(discards(declarer)) == T5, points == 4]
  - description: The chien of a garde sans counts for the declarer.
    position: {contract: garde-sans, declarer: Ana, talon: T21 H1}
    holds: [points == 5, oudlers == 1]
  - description: The chien of a garde contre does not.
    position: {contract: garde-contre, declarer: Ana, talon: T21 H1}
    holds: [points == 0, oudlers == 0]
  - description: The announcer of a chelem leads.
    position: {at: announcements, contract: garde, declarer: Cilka, hands: {Ana: H1, Boris: H2, Cilka: H3, David: H4}}
    moves: [announce chelem]
    turn: Cilka

  # Poignées
  - description: Nine trumps are not enough.
    position: {contract: garde, declarer: Ana, hands: {Ana: T2 T3 T4 T5 T6 T7 T8 T9 T10 H1}}
    legal: [pass]
  - description: The Excuse makes the tenth, and all ten are shown.
    position: {contract: garde, declarer: Ana, hands: {Ana: T2 T3 T4 T5 T6 T7 T8 T9 T10 EX H1}}
    moves: [announce poignee]
    holds: [shown(hand(declarer)) == hand(declarer) - H1]
  - description: With ten trumps the Excuse stays hidden.
    position: {contract: garde, declarer: Ana, hands: {Ana: T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 EX}}
    moves: [announce poignee]
    holds: [shown(hand(declarer)) == hand(declarer) - EX]
  - description: With eleven the player chooses, and cannot show the Excuse.
    position: {contract: garde, declarer: Boris, hands: {Ana: T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12 EX H1}}
    moves: [announce poignee, show T2, show T3, show T4, show T5, show T6, show T7, show T8, show T9, show T10]
    legal: [show T11, show T12]
  - description: Four kings and 15 trumps, one of them discarded, make a triple poignée.
    position:
      at: show-talon
      contract: garde
      declarer: Ana
      hands: {Ana: HK SK DK CK T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12 T13 T14 T15}
      talon: T16 H1 H2 H3 H4 H5
    moves: [discard H1, discard H2, discard H3, discard H4, discard H5, discard T2, pass]
    legal: [pass, announce poignee, announce double-poignee, announce triple-poignee]

  # Tricks. In the first one each player passes on a poignée before playing.
  - description: Follow suit, high or low, or play the Excuse.
    position: {contract: garde, declarer: Ana, hands: {Ana: H5, Boris: H1 HK T2 S1 EX}}
    moves: [pass, play H5, pass]
    legal: [play H1, play HK, play EX]
  - description: Overtrump, even a partner.
    position: {contract: garde, declarer: Ana, hands: {Ana: H1, Boris: T10, Cilka: T5 T15 S1}}
    moves: [pass, play H1, pass, play T10, pass]
    legal: [play T15]
  - description: A player who cannot overtrump still plays a trump.
    position: {contract: garde, declarer: Ana, hands: {Ana: H1, Boris: T10, Cilka: T5 T6 S1}}
    moves: [pass, play H1, pass, play T10, pass]
    legal: [play T5, play T6]
  - description: A player who can follow suit does not overtrump.
    position: {contract: garde, declarer: Ana, hands: {Ana: H1, Boris: T10, Cilka: H2 T15}}
    moves: [pass, play H1, pass, play T10, pass]
    legal: [play H2]
  - description: The Excuse is never forced out as a trump.
    position: {contract: garde, declarer: Ana, hands: {Ana: T5, Boris: EX S1 H1}}
    moves: [pass, play T5, pass]
    legal: [play EX, play S1, play H1]
  - description: After the Excuse the second card is free and sets the suit. The Excuse is kept, as 4 points.
    position: {contract: garde, declarer: Ana, hands: {Ana: EX D1, Boris: S2 T2, Cilka: S3 HK, David: CK D4}}
    moves: [pass, play EX, pass, play S2, pass, play S3, pass, play CK]
    winner: Cilka
    holds: [points == 4, oudlers == 1]
  - description: The declarer gets a low card for a defender's Excuse, 4.5 + 0.5 + 0.5 + 0.5.
    position: {contract: garde, declarer: Ana, hands: {Ana: HK D1, Boris: EX D2, Cilka: H1 D3, David: H2 D4}}
    moves: [pass, play HK, pass, play EX, pass, play H1, pass, play H2]
    holds: [points == 6, oudlers == 0]
  - description: In the last trick the opponents who win it keep the Excuse, with nothing in return.
    position: {contract: garde, declarer: Ana, hands: {Ana: HK, Boris: EX, Cilka: H1, David: H2}}
    moves: [pass, play HK, pass, play EX, pass, play H1, pass, play H2]
    holds: [points == 10, oudlers == 1]
  - description: It changes sides even when its own side wins the last trick.
    position: {contract: garde, declarer: Ana, hands: {Ana: H1, Boris: EX, Cilka: HK, David: H2}}
    moves: [pass, play H1, pass, play EX, pass, play HK, pass, play H2]
    holds: [points == 4, oudlers == 1]
  - description: The Excuse wins the last trick of a chelem, and the Petit is au bout before it. -(25 + 29) + 10 + 200.
    position: {contract: petite, declarer: Ana, hands: {Ana: T1 EX, Boris: H1 H2, Cilka: H3 H4, David: H5 H6}}
    moves: [pass, play T1, pass, play H1, pass, play H3, pass, play H5, play EX, play H2, play H4, play H6]
    winner: Ana
    scores: {Ana: 468, Boris: -156, Cilka: -156, David: -156}
  - description: Without all the other tricks, an Excuse that is led to the last trick is lost.
    position:
      {contract: petite, declarer: Ana, hands: {Ana: H1 SK EX, Boris: H2 S1 D1, Cilka: H3 S2 D2, David: H4 S3 D3}}
    moves: [pass, play H1, pass, play H2, pass, play H3, pass, play H4,
            play S3, play SK, play S1, play S2, play EX, play D1, play D2, play D3]
    winner: David
    holds: [points == 6, oudlers == 0]
  - description: Petit au bout goes to the side that captures it. -(25 + 50) x 2 - 20.
    position: {contract: garde, declarer: Ana, hands: {Ana: HK T1, Boris: H1 T2, Cilka: H2 S1, David: H3 S2}}
    moves: [pass, play HK, pass, play H1, pass, play H2, pass, play H3, play T1, play T2, play S1, play S2]
    scores: {Ana: -510, Boris: 170, Cilka: 170, David: 170}
