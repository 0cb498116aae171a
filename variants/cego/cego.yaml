format: 1
name: cego
description: Cego from Baden for four players, as it is played in the taverns of Bräunlingen.
sources:
  - pagat.com, "Cego" (opening sections)
  - David Parlett, The Penguin Book of Card Games, "Cego" (extracts)
  - github.com/ocentra/ocentra-games, cego.json (a second-hand digest of pagat.com)
  - cego-schwarzwald.com, "Über das Spiel Cego", rules 1 to 16
  - de.scribd.com, "Cego-Regeln", and mupfelmaus.de/sp/spcego.htm
  - German Wikipedia, "Cego", revision of 5 March 2004
  - cego.de/ablauf
include: [tarock-54, follow-and-trump, declarer-game]
players: 4

pack:
  text: >-
    The pack has 54 cards: 22 trumps and eight cards in each suit. The top trump is the Gstieß (T22), which is never an
    excuse. The Gstieß, the Mond (T21), the Kleiner Mann (T1) and the kings are worth 5, queens 4, knights 3, jacks 2,
    and all other cards 1. The suit cards below the jack are blanks (Leere). Count a pile in threes, each less 2; one or
    two cards left over count less 1. The pack holds 70 points.
  names:
    T1: [Kleiner Mann, Geiß]
    T22: [Gstieß, XXII]

zones:
  hand: {dealt: 11}
  talon: {label: blind, per: table, seen_by: nobody, dealt: 10}
  kept: {per: player, seen_by: owner}
  discards: {label: Legage, per: player, seen_by: owner}

accounts:
  points: {sums_to: 0}

params:
  points_to_win: {is: 36, min: 1, text: The card points that win a contract played for points.}
  rounding: {is: 5, min: 1, text: The amount of a contract played for points is rounded up to a multiple of this.}
  tie_amount: {is: 5, min: 0, text: What the declarer pays each defender at 35 points each.}
  lost_solo_factor: {is: 1, min: 0, text: The factor of a Solo that is lost.}
  counter_solo_step: {is: 1, min: 0, text: What playing against a Solo adds to the factor.}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    factor: {label: Factor, default: 0, text: What the difference in card points is multiplied by.}
    lost_factor: {default: contract.factor}
    value: {label: Value, default: 0, text: The fixed amount of a contract that is not played for points.}
    goal:
      default: points >= points_to_win
      text: Unless the table says otherwise, the declarer needs {points_to_win} card points and at least one trick.
    for_points:
      default: true
      text: These are played for points. In the others the blind counts for nobody.
    takes_blind:
      label: Ladder
      default: true
      text: These contracts are bid one step at a time, and the declarer plays with the blind.
    first_round: {default: false, text: These are bid in the first round.}
    outright: {default: false, text: Such a bid ends the auction.}
    # The exchange and the leads, which each contract's own text tells. `card` is one that the bidder must hold,
    # `keeps` counts the cards kept face down, and `exposes` those kept face up.
    card: {default: none, type: cards}
    keeps: {default: 0}
    exposes: {default: 0}
    one_suit: {default: false}
    discards_openly: {default: false}
    discard: {default: none, type: cards, of: seat}
    forced_leads: {default: 0}
    lead: {default: exposed, type: cards}

contracts:
  raeuber:
    label: Räuber
    aliases: [räuber]
    text: Everyone plays alone, and the player with the most card points loses.
    value: 30
    declared: false
    for_points: false
    takes_blind: false
  cego:
    text: Keep any two cards, take the blind, and discard any one card.
    factor: 1
    keeps: 2
  eine:
    text: Keep any one card and take the blind.
    factor: 2
    keeps: 1
  eine-leere:
    label: Eine Leere
    text: Keep one blank face up and take the blind. Lead the blank, or another card of its suit.
    factor: 3
    exposes: 1
    forced_leads: 1
    lead: exposed_suit
  zwei-leere:
    label: Zwei Leere
    text: >-
      Keep two blanks of one suit face up, take the blind, and discard your lowest trump face up. Lead the blanks, or
      other cards of their suit, to the first two tricks.
    factor: 4
    exposes: 2
    one_suit: true
    discards_openly: true
    discard: lowest(hand(seat) & trumps)
    forced_leads: 2
    lead: exposed_suit
  zwei-verschiedene:
    label: Zwei Verschiedene
    text: >-
      Keep two blanks of different suits face up, take the blind, and discard your highest trump face up. Lead those
      very blanks to the first two tricks.
    factor: 5
    exposes: 2
    discards_openly: true
    discard: highest(hand(seat) & trumps)
    forced_leads: 2
  kleiner-mann:
    label: Kleiner Mann
    text: Keep only the trump 1, take the blind, and lead the trump 1.
    factor: 6
    card: T1
    forced_leads: 1
    lead: T1
  bettel:
    text: Win no trick.
    value: 30
    goal: tricks(declarer) == 0
    for_points: false
    takes_blind: false
    outright: true
  piccolo:
    text: Win exactly one trick.
    like: bettel
    value: 30
    goal: tricks(declarer) == 1
  solo:
    text: >-
      Play the hand as dealt. The blind stays unseen and counts for you. The factor of a lost Solo is
      {lost_solo_factor}.
    factor: 2
    lost_factor: lost_solo_factor
    takes_blind: false
    first_round: true
  ulti:
    text: Win the last trick with the trump 1.
    value: 80
    goal: last_trick.best == T1 and last_trick.winner == declarer
    for_points: false
    takes_blind: false
    first_round: true
    outright: true
    card: T1

# --------------------------------------------------------------------------------------------------------- Play

variables:
  soloist: {type: seat, text: The player who bid Solo.}
  exposed: {type: cards, text: The cards that the declarer kept face up as blanks.}

sides:
  defenders: {aliases: [Gegenspieler]}

phases:
  solo-round:
    label: the first round
    kind: auction
    before: auction
    text: From forehand on, each player passes ("fort") or bids Solo or Ulti.
    unconfirmed: The players after a Solo bidder may still bid Ulti. Only the holder of the trump 1 may bid it.
    until: highest_bid.outright
    set: {soloist: if highest_bid.outright then nobody else highest_bidder}
    duties:
      first-round:
        never: not bid.first_round
        text: Only Solo and Ulti can be bid in the first round.
      higher:
        never: bid <= highest_bid
        text: Only Ulti outbids a Solo in this round.
      hold-the-card:
        never: not can_play(bid, seat)
        text: You need the trump 1 to bid Ulti.

  auction:
    kind: auction
    before: solo-stands
    when: not contract.outright
    text: >-
      Unless Ulti was bid, the players now bid for the blind. Forehand opens, and the next player passes ("gut") or bids
      one step higher. The earlier player holds that bid ("selbst") or passes. When one of the two has passed, the next
      player takes on the other. A pass is final, and the winner plays the last bid. After a Solo the other players bid
      in the same way to play against it (Gegensolo), but nobody has to open, and the Solo bidder stays silent.
    unconfirmed: >-
      The bidding goes by pairs. After a Solo it starts on the Solo bidder's right. The moment for Piccolo and Bettel is
      a guess, and the rest of the procedure is known only at second hand.
    first: opener
    next: first(p for p in challengers if not any(speaks_before(q, p) for q in challengers))
    until: highest_bid.outright or not challengers
    all_pass: contract
    duties:
      second-round:
        never: bid.first_round or not bid.declared
        text: Solo and Ulti belong to the first round, and Räuber is not bid.
      one-step:
        when: not may_hold(seat)
        never: bid.takes_blind and bid != step_above(highest_bid)
        text: The ladder starts at Cego and is climbed one step at a time.
      holding:
        when: may_hold(seat)
        never: bid != highest_bid
        text: The earlier player may only hold the bid or pass.
      first-turn:
        part_of: contracts.bettel
        when: soloist or any(b.seat == seat and b.contract for b in bids)
        never: bid.outright
        text: Piccolo and Bettel can be bid only at your first turn in this round, and never against a Solo.
      hold-the-cards:
        never: not can_play(bid, seat)
        text: You must hold the cards that the contract has you keep. Court cards will do for blanks.
      forehand-opens:
        when: not soloist and not highest_bid
        must: true
        text: If nobody bid Solo, forehand must open.

  solo-stands:
    label: an unopposed Solo
    kind: set
    before: raeuber
    when: soloist and not declarer
    text: If nobody bids against a Solo, it is played. Otherwise its bidder is one of the defenders.
    set: {declarer: soloist}

  raeuber:
    label: Räuber
    kind: choose
    before: expose
    part_of: contracts.raeuber
    when: contract == opening_bid and not soloist
    text: If all pass the opening Cego, forehand may play Räuber instead, to catch a player who sat on a Solo hand.
    unconfirmed: This is inferred from forehand's double loss in Räuber.
    by: declarer
    verb: bid
    may_pass: true
    options:
      raeuber:
        set: {contract: contract.raeuber}

  expose:
    label: exposing blanks
    kind: reveal
    before: keep
    when: contract.exposes > 0
    text: The declarer turns up the blanks that the contract calls for.
    unconfirmed: An exposed court card keeps its value. The declarer must use as many true blanks as possible.
    by: declarer
    count: contract.exposes
    set: {exposed: shown(hand(seat))}
    duties:
      no-trump:
        never: trumps
        text: A trump cannot stand for a blank.
      one-suit:
        when: contract.one_suit
        must: if shown(hand(seat)) then suit(highest(shown(hand(seat)))) else paired(hand(seat) - trumps)
        text: In Zwei Leere the two cards are of one suit.
      two-suits:
        when: not contract.one_suit
        never: suit(highest(shown(hand(seat))))
        text: In Zwei Verschiedene the two cards are of different suits.
      pair-of-blanks:
        when: contract.one_suit
        must: paired(hand(seat) & blanks)
        text: For Zwei Leere, use two blanks of one suit if you have them.
      blanks-first:
        must: blanks
        text: A court card may stand for a blank only when you have no suitable blank.

  keep:
    label: keeping cards
    kind: discard
    before: lay-away
    when: contract.keeps > 0
    text: Where the contract lets the declarer keep any cards, these are set aside face down.
    by: declarer
    verb: keep
    count: contract.keeps
    to: kept(seat)
    duties:
      not-exposed:
        never: exposed
        text: An exposed card is kept already.

  lay-away:
    label: the Legage
    kind: move
    before: take
    when: contract.takes_blind
    text: Before seeing the blind, the declarer lays the rest of the hand face down. These cards count for the declarer.
    unconfirmed: Any card may be laid away, kings and 5-point trumps included.
    by: declarer
    cards: hand(seat) - exposed - contract.card
    to: discards(seat)

  take:
    label: the blind
    kind: move
    before: discard
    when: contract.takes_blind
    text: The declarer adds the blind to the cards kept, without showing it.
    by: declarer
    cards: talon | kept(seat)
    to: hand(seat)

  discard:
    label: discarding
    kind: discard
    before: open-cards
    when: contract.keeps + contract.exposes > 1
    text: A declarer who kept two cards now has one too many, and adds one to the Legage.
    by: declarer
    count: 1
    to: discards(seat)
    face_up: if contract.discards_openly then pack else none
    duties:
      not-exposed:
        never: exposed
        text: An exposed card cannot be discarded.
      named-trump:
        must: contract.discard(seat)
        text: Discard your lowest trump in Zwei Leere, and your highest in Zwei Verschiedene.
        unconfirmed: A declarer with no trump shows and discards any other card.

  open-cards:
    label: known cards
    kind: show
    before: play
    when: exposed or contract.card
    text: Everyone knows that the declarer holds the exposed cards, or the trump 1 in Kleiner Mann and Ulti.
    cards: exposed | contract.card

  play:
    text: >-
      The declarer leads first, or forehand in Räuber. The winner of each trick leads next, but a declarer with two
      forced leads also leads to the second trick. Nobody has to beat a card.
    unconfirmed: Forehand's lead in Räuber. After two forced leads, the winner of the second trick leads.
    first: if contract.declared then declarer else forehand
    next: if last_trick.number < contract.forced_leads then declarer else last_trick.winner
    duties:
      forced-lead:
        before: follow
        when: not trick.lead and trick.number <= contract.forced_leads
        must: contract.lead
        text: The declarer must make the leads that the contract calls for.
    winner:
      led:
        cards: suit_led - exposed
        text: Otherwise the highest card of the suit led wins. An exposed card never wins.
      unanswered:
        cards: trick.card(2)
        text: If an exposed card is led and nobody follows suit or trumps, the next player takes the trick.
        unconfirmed: No source covers this case.

define:
  # Cards
  courts: kings | HQ | SQ | DQ | CQ | HN | SN | DN | CN | HJ | SJ | DJ | CJ
  blanks: pack - trumps - courts
  paired:
    of: cards
    is: set(c for c in cards if size(cards & suit(c)) > 1)
  exposed_suit: suit(highest(exposed))

  # The auction
  opener: if soloist then next(soloist) else forehand
  _place:
    of: seat
    is: (seat_number(seat) + size(seats) - seat_number(opener)) % size(seats)
  speaks_before:
    of: {earlier: seat, later: seat}
    is: _place(earlier) < _place(later)
  challengers: seats - passed - highest_bidder - soloist
  may_hold:
    of: seat
    is: highest_bidder and speaks_before(seat, highest_bidder)
  opening_bid: min(c for c in contracts if c.takes_blind)
  step_above:
    of: {last: contract}
    is: min(c for c in contracts if c.takes_blind and c > last)
  _can_expose:
    of: {wanted: contract, held: cards}
    is: >-
      if wanted.exposes < 2 then size(held) >= wanted.exposes
      else if wanted.one_suit then size(paired(held)) > 0 else size(held - suit(highest(held))) > 0
  can_play:
    of: {wanted: contract, player: seat}
    is: not wanted.card - hand(player) and _can_expose(wanted, hand(player) - trumps)

  # The game
  pack_points: 70
  card_points: count(pile(declarer) | discards(declarer) | talon)
  points:
    is: if tricks(declarer) == 0 then 0 else card_points
    text: A declarer who takes no trick has 0 points, whatever the Legage or the blind holds.
    unconfirmed: Such a declarer loses, but no source says by how much.
  won: contract.goal
  share: {text: Each defender pays that amount to a declarer who wins or receives it from one who loses.}
  against_solo: {is: contract.takes_blind and soloist, type: condition, unstated: false}
  game_factor:
    sum:
      contract: if won then contract.factor else contract.lost_factor
      against-solo: if against_solo then counter_solo_step else 0
  margin: points - 35
  game_value: if margin == 0 then tie_amount else round_up(abs(margin) * game_factor, rounding)

  # Räuber
  own_points:
    of: seat
    is: count(pile(seat))
  _top_points: max(own_points(p) for p in seats)
  most_points: set(p for p in seats if own_points(p) == _top_points)
  raeuber_losers: if forehand in most_points then forehand else most_points
  raeuber_value: contract.value * (if forehand in most_points then 2 else 1)

  # Score sheets. The fewest points are those of the poorest Legage and one trick.
  _is_a_count: {of: number, is: number >= 0 and number <= pack_points and number % 1 == 0}
  _fewest_points: 5
  # All but the richest or the poorest blind, with each pile rounded.
  _fits_the_tricks: {of: number, is: number >= 29 and number <= 68}

  # The end of the match
  dealt_the_gstiess:
    part_of: counters.hands_left
    is: first(p for p in seats if T22 in dealt(hand(p)) and stopping and hands_left == 0)
    unstated: nobody

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  game:
    text: >-
      In a contract played for points, take the declarer's card points over or under 35, multiply by the factor, and
      round up to a multiple of {rounding}. Against a Solo the factor is {counter_solo_step} higher. At 35 each
      (Bürgermeister) the declarer loses {tie_amount}.
    when: contract.for_points
    to: declarers | defenders
    amount: sign(won) * game_value * share(seat)
  fixed:
    label: fixed amounts
    text: Any other contract with a declarer wins or loses its value, from or to each defender.
    when: contract.declared and not contract.for_points
    to: declarers | defenders
    amount: sign(won) * contract.value * share(seat)
  raeuber:
    label: Räuber
    part_of: contracts.raeuber
    text: >-
      The player with the most card points pays {contract.raeuber.value} to each of the others, and forehand pays
      double. If forehand ties for the most, forehand alone loses. Other players who tie each pay in full.
    when: not contract.declared
    to: everyone
    from: raeuber_losers
    amount: raeuber_value

counters:
  hands_left:
    label: hands left after "der Gstieß gibt ab"
    text: >-
      To end the game, a player calls "der Gstieß gibt ab". Whoever is dealt the Gstieß in the next hand deals the last
      one, when their turn to deal comes.
    unconfirmed: If the Gstieß lies in the blind, the players try again with the following hand.
    per: table
    next: if dealt_the_gstiess then seat_number(dealt_the_gstiess) + 1 else max(hands_left - 1, 0)

match:
  text: The highest total wins.
  ends: hands_left == 1

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [Spiel]}
    declarer: {aliases: [Spieler]}
    against-solo:
      aliases: [Gegensolo]
      text: Yes, if the contract was bid against a Solo.
      when: contract.takes_blind
      states: against_solo
      words:
        ja: {value: true}
        nein: {value: false}
    points:
      aliases: [Punkte]
      text: The declarer's card points, with the Legage or the blind. Write 'none' if the declarer took no trick.
      when: contract.for_points
      states: points
      words:
        none: {value: 0, aliases: [kein Stich]}
    raeuber-points:
      part_of: contracts.raeuber
      heading: points
      text: In Räuber, each player's card points.
      when: not contract.declared
      states: own_points
      words:
        none: {value: 0, aliases: [kein Stich]}
    loser:
      part_of: contracts.raeuber
      aliases: [Verlierer]
      text: In Räuber, who took the most card points, in place of points.
      when: not contract.declared
      states: most_points
    result:
      aliases: [Ergebnis]
      when: contract.declared
      states: won
      words:
        won: {value: true, aliases: [gewonnen]}
        lost: {value: false, aliases: [verloren]}
    gstiess:
      part_of: counters.hands_left
      aliases: [Gstieß]
      text: Who was dealt the Gstieß after the call to end the game.
      states: dealt_the_gstiess
  words:
    dealer: [Geber]
    hand: [Runde]
    date: [Datum]
    note: [Bemerkung]
  checks:
    points-in-range:
      refuse: contract.for_points and not _is_a_count(points)
      column: points
      text: card points are a whole number from 0 to {pack_points}
    too-few-points:
      refuse: contract.for_points and points > 0 and points < _fewest_points
      column: points
      text: a declarer with a trick has at least {_fewest_points} card points; write 'none' for no trick
    raeuber-points-in-range:
      part_of: contracts.raeuber
      refuse: not contract.declared and any(not _is_a_count(own_points(p)) for p in seats)
      column: points
      text: card points are a whole number from 0 to {pack_points}
    raeuber-total:
      part_of: contracts.raeuber
      refuse: not contract.declared and not _fits_the_tricks(sum(own_points(p) for p in seats))
      column: points
      text: the tricks cannot add up to this, whatever the blind holds
    raeuber-loser:
      part_of: contracts.raeuber
      refuse: not contract.declared and (not most_points or most_points - seats)
      column: loser
      text: the loser of a Räuber is one of those who played it
    raeuber-by-forehand:
      part_of: contracts.raeuber
      warn: not contract.declared and declarer and declarer != forehand
      column: declarer
      text: only forehand may choose Räuber, and it is forehand who pays double; the column 'dealer' can say otherwise
    cego-by-forehand:
      warn: contract == opening_bid and not against_solo and declarer != forehand
      column: declarer
      text: only forehand can play a Cego, unless it is against a Solo

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand (Vorhand) is on the dealer's right.
  dealing:
    text: The blind, which is also called the Cego, is dealt first. Each hand follows in one packet.
  alone:
    text: The declarer always plays alone. There is no doubling and there are no bonuses.

omitted:
  schinden: >-
    Schinden, a house rule: the player who took the blind may have the hands shown, and anyone who passed with a Solo
    hand pays for the game. The sources give no amounts.
  ministranten: >-
    The Ministranten game, in which forehand, when all pass, chooses among Cego, Piccolo, Bettel, two kinds of Räuber
    and Dresch. The rules of the last two are not known.
  pflicht-raeuber: >-
    Pflicht-Räuber, a house rule: a round of compulsory Räuber at an agreed time, in which the loser pays 60 if a player
    took no trick.

examples:
  # Scoring
  - description: From Parlett, a Solo won by 41 to 29. 6 x 2 is 12, which goes up to 15.
    hand: {contract: solo, declarer: Ana, points: 41}
    scores: {Ana: 45, Boris: -15, Cilka: -15, David: -15}
  - description: From Parlett, Zwei Leere won by 39 to 31. 4 x 4 is 16, which goes up to 20.
    hand: {contract: Zwei Leere, declarer: Boris, points: 39}
    scores: {Ana: -20, Boris: 60, Cilka: -20, David: -20}
  - description: Eine against a Solo, lost by 28 to 42. 7 x 3 is 21, which goes up to 25.
    hand: {contract: eine, declarer: Cilka, against-solo: yes, points: 28}
    scores: {Ana: 25, Boris: 25, Cilka: -75, David: 25}
  - description: A lost Solo counts once.
    hand: {contract: solo, declarer: Ana, points: 29}
    scores: {Ana: -30, Boris: 10, Cilka: 10, David: 10}
  - description: Won by 5 each time, with the factors 1, 3, 5 and 6.
    hands:
      - {contract: cego, declarer: Ana, points: 40}
      - {contract: eine-leere, declarer: Ana, points: 40}
      - {contract: zwei-verschiedene, declarer: Ana, points: 40}
      - {contract: kleiner-mann, declarer: Ana, points: 40}
    final: {Ana: 225, Boris: -75}
  - description: The Bürgermeister costs 5, whatever the factor.
    hand: {contract: kleiner-mann, declarer: Ana, points: 35}
    scores: {Ana: -15, Boris: 5, Cilka: 5, David: 5}
  - description: With no trick, a Legage of 37 points is worth nothing.
    position:
      contract: cego
      declarer: Ana
      discards: {Ana: T22 T21 T1 HK SK DK CK HQ SQ H1}
      hands: {Ana: H4, Boris: H3, Cilka: S7, David: C7}
    moves: [play H4, play H3, play S7, play C7]
    scores: {Ana: -105, Boris: 35, Cilka: 35, David: 35}
  - description: The blind counts for a Solo. These 14 cards are worth 52, less 9, which is 43.
    position:
      contract: solo
      declarer: Ana
      talon: T21 T1 HK SK DK CK HQ SQ DQ HJ
      hands: {Ana: T22, Boris: H3, Cilka: S7, David: C7}
    moves: [play T22, play H3, play S7, play C7]
    scores: {Ana: 60, Boris: -20, Cilka: -20, David: -20}
  - description: Ulti is won by the trump 1 in the last trick.
    position: {contract: ulti, declarer: Ana, hands: {Ana: T1 T9, Boris: T2 H3, Cilka: S7 S8, David: C7 C8}}
    moves: [play T9, play T2, play S7, play C7, play T1, play H3, play S8, play C8]
    scores: {Ana: 240, Boris: -80, Cilka: -80, David: -80}
  - description: Ulti is lost if another card takes the last trick.
    position: {contract: ulti, declarer: Ana, hands: {Ana: T1 T9, Boris: H2 H3, Cilka: S7 S8, David: C7 C8}}
    moves: [play T1, play H2, play S7, play C7, play T9, play H3, play S8, play C8]
    scores: {Ana: -240, Boris: 80, Cilka: 80, David: 80}
  - description: One trick wins a Piccolo.
    position: {contract: piccolo, declarer: Boris, hands: {Ana: H4, Boris: H1, Cilka: S7, David: C7}}
    moves: [play H1, play S7, play C7, play H4]
    scores: {Ana: -30, Boris: 90, Cilka: -30, David: -30}
  - description: One trick loses a Bettel.
    position: {contract: bettel, declarer: Boris, hands: {Ana: H4, Boris: H1, Cilka: S7, David: C7}}
    moves: [play H1, play S7, play C7, play H4]
    scores: {Ana: 30, Boris: -90, Cilka: 30, David: 30}
  - description: Forehand loses a tie in Räuber, and pays double.
    hand: {contract: Räuber, points: Ana 22; Boris 22; Cilka 10; David 5}
    scores: {Ana: -180, Boris: 60, Cilka: 60, David: 60}
  - description: Two others who tie both pay.
    hand: {contract: raeuber, points: Ana 10; Boris 22; Cilka 22; David none}
    scores: {Ana: 60, Boris: -60, Cilka: -60, David: 60}
  - description: A sheet may name the loser alone.
    hand: {contract: raeuber, loser: David}
    scores: {Ana: 30, Boris: 30, Cilka: 30, David: -90}
  - description: Boris is dealt the Gstieß, so his deal, two hands later, is the last.
    hands:
      - {contract: solo, declarer: Ana, points: 41, gstiess: Boris}
      - {contract: solo, declarer: Ana, points: 41}
      - {contract: solo, declarer: Ana, points: 41}
    over: true

  # Sheets
  - hand: {contract: eine, declarer: Ana, points: 71}
    refused: from 0 to 70
  - hand: {contract: eine, declarer: Ana, points: 3}
    refused: at least 5
  - hand: {contract: eine, declarer: Ana, points: 35, result: won}
    refused: contradicts
  - hand: {contract: raeuber, points: Ana 30; Boris 22; Cilka 10; David 8}
    refused: cannot add up
  - hand: {contract: cego, declarer: Boris, points: 40}
    warns: only forehand

  # The auction
  - description: The first round is for Solo and Ulti, and a later player may bid Ulti over a Solo.
    position: {at: solo-round, hands: {Boris: T1}}
    moves: [bid solo]
    legal: [pass, bid ulti]
  - description: Ulti ends the bidding.
    position: {at: solo-round, hands: {Ana: H1, Boris: T1, Cilka: H2, David: H3}}
    moves: [bid solo, bid ulti]
    legal: [play T1]
  - description: When all have said "fort", forehand must open.
    position: {at: solo-round}
    moves: [pass, pass, pass, pass]
    turn: Ana
    legal: [bid cego, bid bettel, bid piccolo]
  - description: There are no jumps.
    position: {at: auction, hands: {Boris: H1 H2 S7 T1}}
    moves: [bid cego]
    legal: [pass, bid eine, bid bettel, bid piccolo]
  - description: Forehand answers at once, and may only hold or pass.
    position: {at: auction, hands: {Ana: H1}}
    moves: [bid cego, bid eine]
    turn: Ana
    legal: [pass, bid eine]
  - description: The challenger must go higher, and it is too late for Bettel.
    position: {at: auction, hands: {Boris: HJ}}
    moves: [bid cego, bid eine, bid eine]
    turn: Boris
    legal: [pass, bid eine-leere]
  - description: The survivor holds against the next player.
    position: {at: auction, hands: {Boris: H1, Cilka: H2}}
    moves: [bid cego, bid eine, pass, bid eine-leere]
    turn: Boris
    legal: [pass, bid eine-leere]
  - description: Zwei Leere needs two cards of one suit.
    position: {at: auction, hands: {Ana: H1, Boris: H2 S7 T5 T6}}
    moves: [bid cego, bid eine, bid eine, bid eine-leere, bid eine-leere]
    legal: [pass]
  - description: Bettel ends the auction.
    position: {at: auction, hands: {Ana: H1, Boris: H2, Cilka: H3, David: H4}}
    moves: [bid cego, bid bettel]
    legal: [play H2]
  - description: Against a Solo the next player speaks first, and need not open.
    position: {at: solo-round}
    moves: [pass, bid solo, pass, pass]
    turn: Cilka
    legal: [pass, bid cego]
  - description: The Solo bidder is passed over, and forehand may still bid.
    position: {at: solo-round, hands: {Cilka: H1 H2}}
    moves: [pass, bid solo, pass, pass, bid cego, pass, bid eine, bid eine, pass]
    turn: Cilka
    holds: [contract == contract.eine, against_solo, soloist in defenders]
    legal: [keep H1, keep H2]
  - description: A Solo that nobody opposes is played.
    position: {at: solo-round, hands: {Ana: H1, Boris: H2, Cilka: H3, David: H4}}
    moves: [pass, bid solo, pass, pass, pass, pass, pass]
    holds: [contract == contract.solo]
    legal: [play H2]
  - description: Forehand may turn an unopposed Cego into Räuber, and leads.
    position: {at: auction, hands: {Ana: H1, Boris: H2, Cilka: H3, David: H4}}
    moves: [bid cego, pass, pass, pass, bid raeuber]
    legal: [play H1]

  # The exchange and the tricks
  - description: In Cego the declarer keeps two cards, and then discards any card.
    position: {at: expose, contract: cego, declarer: Ana, talon: SK T3, hands: {Ana: T22 T9 HK}}
    moves: [keep T22, keep T9]
    legal: [discard T22, discard T9, discard T3, discard SK]
    holds: [discards(declarer) == HK]
  - description: In Eine Leere a blank must be used if there is one.
    position: {at: expose, contract: eine-leere, declarer: Ana, hands: {Ana: T9 HJ S7}}
    legal: [show S7]
  - description: Another card of the exposed suit may be led.
    position: {at: expose, contract: eine-leere, declarer: Ana, talon: SK T3, hands: {Ana: T9 HJ S7}}
    moves: [show S7]
    legal: [play S7, play SK]
  - description: Zwei Leere takes a pair of blanks if there is one.
    position: {at: expose, contract: zwei-leere, declarer: Ana, hands: {Ana: H1 H2 S7 SJ C7}}
    legal: [show H1, show H2]
  - description: Otherwise a court card makes up the pair. The lowest trump is discarded.
    position: {at: expose, contract: zwei-leere, declarer: Ana, talon: T3 T20 HK, hands: {Ana: H1 S7 SJ T2}}
    moves: [show S7, show SJ]
    legal: [discard T3]
  - description: Zwei Verschiedene takes a second suit.
    position: {at: expose, contract: zwei-verschiedene, declarer: Ana, hands: {Ana: H1 H2 SJ}}
    moves: [show H1]
    legal: [show SJ]
  - description: With no trump in the blind, any card but the exposed ones is discarded.
    position: {at: expose, contract: zwei-verschiedene, declarer: Ana, talon: HK C7, hands: {Ana: H1 S7 T2}}
    moves: [show H1, show S7]
    legal: [discard HK, discard C7]
  - description: The highest trump is discarded, and the declarer leads the second blank after losing the first.
    position:
      at: expose
      contract: zwei-verschiedene
      declarer: Ana
      talon: T3 T20 SK
      hands: {Ana: H1 S7 T2, Boris: H4 C7, Cilka: D1 C8, David: D2 C9}
    moves: [show H1, show S7, discard T20, play H1, play H4, play D1, play D2]
    winner: Boris
    legal: [play S7]
    holds: [T20 in shown(discards(declarer))]
  - description: An exposed card that nobody can follow goes to the next player.
    position: {contract: eine-leere, declarer: Ana, exposed: HQ, hands: {Ana: HQ, Boris: S7, Cilka: SK, David: C7}}
    moves: [play HQ, play S7, play SK, play C7]
    winner: Boris
  - description: In Kleiner Mann the trump 1 is kept and led.
    position: {at: expose, contract: kleiner-mann, declarer: Ana, talon: T20 SK, hands: {Ana: T1 T22 HK}}
    legal: [play T1]
    holds: [discards(declarer) == T22 | HK]
  - description: A player who cannot follow must trump, even with the Gstieß.
    position: {contract: solo, declarer: Ana, hands: {Ana: H1, Boris: T22 S7}}
    moves: [play H1]
    legal: [play T22]
  - description: Nobody has to beat, even in Bettel.
    position: {contract: bettel, declarer: Ana, hands: {Ana: H1, Boris: HK H4 T5}}
    moves: [play H1]
    legal: [play HK, play H4]
