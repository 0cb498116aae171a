format: 1
name: czech
description: Czech Taroky for four, the Moravian game of calling the XIX, scored in hellers by the tariff of taroky.net.
sources:
  - taroky.net, quick rules in English (the tariff)
  - pagat.com, deskovehry.cz and taroky.cz (opening sections)
  - The Dlažka tournament rules, at readgur.com (opening sections)
  - github.com/mprihoda/taroky, a score keeper
  - github.com/Timanx/TarokyAI
  - A Czech score keeper with the tariff of taroky.net, whose address is unknown
include: [tarock-54, follow-and-trump, declarer-game]
players: 4

pack:
  text: >-
    The pack has 54 cards: 22 taroks and eight cards in each suit. The Škýz, the Mond (XXI) and the Pagát (I) make up
    the Trul. They and the kings are worth 5, queens 4, knights 3, jacks 2, and all other cards 1. Count a pile in
    threes, each less 2; one or two cards left over count less 1. The pack holds 70 points.
  names:
    T1: [pagát, I]
    T22: [škýz, XXII]

zones:
  hand: {dealt: 12}
  talon: {per: table, seen_by: nobody, dealt: 6}
  inspected: {per: player, seen_by: owner, label: talon cards looked at}
  discards: {per: player, seen_by: owner}

accounts:
  money: {label: hellers, sums_to: 0, text: 'Scores are in hellers, 100 to the crown.'}

params:
  points_to_win: {is: 36, min: 0, text: The card points that the declarer's side needs.}
  tie_distance: {is: 1, min: 0, text: The distance that is paid for when the sides have equal card points.}
  small_declaration: {is: 20, min: 0, text: What a small declaration is worth.}
  big_declaration: {is: 40, min: 0, text: What a big declaration is worth.}
  ceiling: {is: 2000, min: 0, text: The most that the game itself can cost., part_of: scoring.ceiling}
  rounding: {is: 10, min: 1, text: A payment is rounded up to a multiple of this., part_of: scoring.rounding}
  varsava_stake: {is: 200, min: 0, text: What a loser of Varšava pays another player., part_of: scoring.varsava}
  forehand_extra: {is: 200, min: 0, text: What forehand pays on top as a loser of Varšava., part_of: scoring.varsava}
  no_trick_extra: {is: 200, min: 0, text: What no trick earns on top in Varšava., part_of: scoring.varsava}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    value: {label: Rate, default: 0, text: What each card point of distance is worth.}
    goal:
      default: points >= points_to_win or tied and tie_won
      text: Unless the table says otherwise, the declarer's side needs {points_to_win} card points.
    biddable: {default: true, text: It can be named in the auction.}
    forehand_only: {label: Forehand only, default: false, text: Only forehand may play it.}
    may_change: {default: false, text: Forehand may play Varšava in its place., part_of: contracts.varsava}
    calls_tarok: {label: Calls a partner, default: false, text: The declarer calls a tarok for a partner.}
    talon_cards: {label: Talon cards, default: 0, text: The number of cards that the declarer exchanges.}
    shares_talon: {default: false, text: The next two players each draw a talon card too.}
    in_stages: {default: false, text: 'The declarer picks half of the talon, in up to three stages.'}
    promises_pagat: {default: false, text: The declarer must hold the Pagát and announce it.}
    negative: {default: false, text: 'It is negative, so players must overtake.'}
    bonuses: {label: Bonuses, default: true, text: Bonuses and declarations count.}
    kontra: {default: true, text: It can be doubled.}
  bonuses:
    when: contract.bonuses
    # A declaration is said aloud whenever it is held, so saying it is making it.
    made: any(c.bonus == bonus and c.player in side for c in announcements)
    personal: bonus.declaration
    silent: {label: Silent, default: 0, text: Its value unannounced.}
    announced: {label: Announced, default: 0, text: Its value announced.}
    value: {label: Declared, default: 0, text: Its value as a declaration.}
    kontra: {default: not bonus.declaration, text: Its announcement can be doubled.}
    card: {default: none, type: cards, text: The card that the announcer must hold and keep to the end.}
    all_tricks: {default: false, text: It takes every trick to make it.}
    declaration: {default: bonus.of_taroks or bonus.of_honours, text: It is a declaration of cards in hand.}
    of_taroks: {default: false, text: It declares a number of taroks.}
    of_honours: {default: false, text: It declares five-point cards.}
    held:
      of: cards
      default: size(cards & taroks) >= bonus.least_taroks and size(cards & taroks) <= bonus.most_taroks
      text: Whether it is the best declaration of its group in a hand.
    least_taroks: {default: 0, text: The fewest taroks in a hand that has it.}
    most_taroks: {default: 12, text: The most taroks in a hand that has it.}
    least_honours: {default: 0, text: The fewest five-point cards in a hand that has it.}

contracts:
  varsava:
    label: Varšava
    aliases: [Warsaw]
    text: Everyone plays alone and tries not to take the most card points.
    unconfirmed: There are no declarations, bonuses or doubles in it.
    declared: false
    biddable: false
    forehand_only: true
    negative: true
    bonuses: false
    kontra: false
  povinnost:
    label: Povinnost
    aliases: [první povinnost, první, first duty]
    text: Take {points_to_win} card points with a called partner.
    value: 5
    forehand_only: true
    may_change: true
    calls_tarok: true
    talon_cards: 4
    shares_talon: true
  druha-povinnost:
    label: Druhá povinnost
    aliases: [druhá, second duty]
    text: Take {points_to_win} card points with a called partner, and announce the Pagát.
    unconfirmed: The bidder must hold the Pagát.
    like: povinnost
    forehand_only: false
    may_change: false
    promises_pagat: true
  preferanc:
    label: Preferanc
    aliases: [třetí povinnost, třetí, third duty]
    text: Alone, take {points_to_win} card points with half of the talon. The rate rises with the stage.
    value: 5
    talon_cards: 3
    in_stages: true
  solo:
    label: Sólo
    text: Alone, take {points_to_win} card points. The talon stays unseen and counts for the defenders.
    value: 40

bonuses:
  pagat:
    label: Pagát
    aliases: [pagát ultimo]
    text: The Pagát wins the last trick. Unannounced, it fails if it is beaten in that trick.
    unconfirmed: The cost of a failure rests on the unnamed score keeper alone.
    silent: 100
    announced: 200
    card: pagat
    least_taroks: 1
    player: played_by(pagat)
    tried: pagat in last_trick.cards and played_by(pagat) in side
    made: last_trick.best == pagat and last_trick.winner in side
  valat:
    label: Valát
    text: The side wins every trick.
    silent: 200
    announced: 400
    all_tricks: true
    made: tricks(seats - side) == 0

  taroky:
    label: Taroky
    text: Ten taroks or more.
    value: big_declaration
    of_taroks: true
    least_taroks: 10
  tarocky:
    label: Taročky
    text: Eight or nine taroks.
    value: small_declaration
    of_taroks: true
    least_taroks: 8
    most_taroks: 9
  barvicky:
    label: Barvičky
    text: One or two taroks.
    value: small_declaration
    of_taroks: true
    least_taroks: 1
    most_taroks: 2
  barvy:
    label: Barvy
    text: No tarok.
    value: big_declaration
    of_taroks: true
    most_taroks: 0

  kralovske-honery:
    label: Královské honéry
    aliases: [four kings, kings]
    text: All four kings.
    value: big_declaration
    of_honours: true
    least_honours: 4
    held: kings in cards
  trulhonery:
    label: Trulhonéry
    text: The Trul and a king.
    value: big_declaration
    of_honours: true
    least_honours: 4
    least_taroks: 3
    held: trula in cards and cards & kings and kings not in cards
  trul:
    label: Trul
    text: The Škýz, the Mond and the Pagát.
    value: small_declaration
    of_honours: true
    least_honours: 3
    least_taroks: 3
    held: cards & honours == trula
  honery:
    label: Honéry
    text: Any four five-point cards.
    value: small_declaration
    of_honours: true
    least_honours: 4
    least_taroks: 1
    held: size(cards & honours) >= 4 and trula not in cards and kings not in cards

kontra:
  text: The game and each announced bonus are doubled separately, by the two sides in turn. A double binds all four.
  unconfirmed: A player may double only someone who is certain to be an opponent.
  levels:
    flek: {factor: 2, aliases: [kontra]}
    re: {factor: 4, aliases: [rekontra]}
    tutti: {factor: 8}
  duties:
    may-be-doubled:
      never: claim.bonus and not claim.bonus.kontra
      text: A declaration cannot be doubled.
    opponents-only:
      never: level % 2 == 1 and claim.player not in known_opponents(seat)
      text: Only a player who knows for certain that they are on the other side may double.
    owners-reply:
      never: level % 2 == 0 and claim.player not in known_allies(seat)
      text: Only the side that was doubled may reply.

# --------------------------------------------------------------------------------------------------------- Play

variables:
  called: {type: cards, unstated: none, text: The tarok that the declarer called.}
  stage: {type: number, text: 'The stage, from 1 to 3, at which the declarer took half of the talon.'}

sides:
  defenders:
    aliases: [obrana]

phases:
  auction:
    kind: auction
    text: Forehand opens with a bid. Each of the others then has one turn, to pass or to bid higher.
    first: forehand
    until: size(bids) == size(seats) or bid_is_final
    may_pass: seat != forehand
    duties:
      biddable:
        part_of: contracts.varsava
        never: not bid.biddable
        text: Varšava cannot be bid in the auction.
      higher:
        never: bid <= highest_bid
        text: A bid must be higher than the last one.
      hold-the-pagat:
        part_of: contracts.druha-povinnost
        never: bid.promises_pagat and pagat not in hand(seat)
        text: Only the holder of the Pagát may bid Druhá povinnost.

  change:
    label: changing to Varšava
    kind: choose
    part_of: contracts.varsava
    when: contract.may_change
    text: If nobody bids over Povinnost, forehand may change it to Varšava, or pass and play it.
    by: declarer
    verb: bid
    may_pass: true
    options:
      varsava:
        set: {contract: contract.varsava}

  call:
    label: calling a partner
    kind: choose
    when: contract.calls_tarok
    text: >-
      Before drawing, the declarer calls the XIX. A declarer who holds it may call the highest missing tarok down to
      the XVI instead. Whoever has the called card after the exchange is the partner and keeps quiet about it. A
      declarer who holds or draws it plays alone.
    unconfirmed: >-
      A declarer may call their own XIX by choice. If the called card is forced into a discard, the declarer is alone.
    by: declarer
    cards: calls_open_to(seat)
    into: called

  draw:
    label: drawing
    kind: move
    when: contract.shares_talon
    text: >-
      With a called partner, the declarer draws the top {contract.povinnost.talon_cards} cards of the talon, and does
      not show them.
    by: declarer
    cards: top(talon, contract.talon_cards)
    to: hand(seat)

  others-draw:
    label: the last two cards
    kind: move
    when: contract.shares_talon
    text: The next two players then draw one card each. They may not refuse it.
    by: drawers
    first: declarer
    cards: top(talon, 1)
    to: hand(seat)

  look:
    label: the first half
    kind: move
    when: contract.in_stages
    text: In a contract with stages, the declarer looks at the top three cards of the talon in private.
    cards: first_half
    to: inspected(declarer)

  take:
    label: stage 1
    kind: choose
    when: contract.in_stages
    text: The declarer takes this first half, or passes it over.
    by: declarer
    verb: take
    may_pass: true
    options:
      first:
        set: {stage: 1}

  show-first:
    label: showing the first half
    kind: show
    when: looks_further
    text: A first half that is passed over is shown to all.
    cards: inspected(declarer)

  look-again:
    label: the second half
    kind: move
    when: looks_further
    text: The declarer then looks at the other three cards in private.
    cards: talon
    to: inspected(declarer)

  take-again:
    label: stages 2 and 3
    kind: choose
    when: looks_further
    text: The declarer takes the second half (stage 2), or goes back to the first (stage 3).
    by: declarer
    verb: take
    options:
      second:
        set: {stage: 2}
      first:
        set: {stage: 3}

  show-second:
    label: showing the second half
    kind: show
    when: contract.in_stages and stage == 3
    text: At stage 3 the second half is shown as well.
    cards: inspected(declarer)

  pick-up:
    label: picking up
    kind: move
    when: contract.in_stages
    text: The chosen half joins the declarer's hand. The other half counts for the defenders.
    cards: if stage == 2 then inspected(declarer) - first_half else first_half
    to: hand(declarer)

  discard:
    label: discarding
    kind: discard
    when: contract.talon_cards > 0
    text: Everyone who drew lays cards away until twelve are left. A discard counts for that player's side.
    unconfirmed: The limits on discards are those of the Texas game.
    by: seats
    first: declarer
    count: max(size(hand(seat)) - 12, 0)
    to: discards(seat)
    face_up: taroks
    duties:
      keep-honours:
        never: honours
        text: Kings and Trul cards are never discarded.
      keep-taroks:
        avoid: taroks
        text: Another tarok is discarded only when nothing else is left, and goes face up.

  announcements:
    label: declarations and announcements
    kind: announce
    when: contract.kontra or contract.bonuses
    text: >-
      From the declarer on, each player declares what their hand holds, and may announce and double. The round ends
      when everyone has had a turn and three players in a row have had nothing to say.
    unconfirmed: >-
      The way that the round ends. Only its holder may announce the Pagát, and each bonus is announced only once.
    first: declarer
    duties:
      true-declarations:
        never: bonus.declaration and not bonus.held(hand(seat))
        text: Declare only what you hold, and only the best line for taroks and the best for five-point cards.
      once:
        never: announced(bonus) and not bonus.declaration
        text: Pagát and Valát can each be announced only once.
      hold-the-card:
        never: bonus.card - hand(seat)
        text: Only its holder may announce the Pagát.
      declare:
        must: bonus.declaration
        text: You must make any declaration that you hold.
      promised-pagat:
        part_of: contracts.druha-povinnost
        when: contract.promises_pagat
        must: bonus.card == pagat
        text: The declarer of Druhá povinnost must announce the Pagát.

  play:
    after: announcements
    text: Forehand leads to the first trick in every contract. The winner of each trick leads next.
    duties:
      trump:
        text: If you cannot follow suit, play a tarok.
      beat:
        part_of: contracts.varsava
        when: contract.negative
        must: would_win(hand(seat))
        text: In Varšava, overtake the best card if you can.
      pagat-last:
        part_of: contracts.varsava
        when: contract.negative and hand(seat) & (taroks - pagat)
        avoid: pagat
        text: In Varšava, lead or play the Pagát only as your last tarok.
      keep-pagat:
        when: announced(bonus.pagat)
        avoid: pagat
        text: Keep an announced Pagát as long as you can.
        unconfirmed: The sources do not confirm this duty.
    winner:
      trump:
        text: The highest tarok wins.

  talon-to-trick:
    label: the talon in Varšava
    kind: move
    part_of: contracts.varsava
    after: play
    runs: after-each-trick
    when: not contract.declared
    text: In Varšava the winner of each of the first six tricks also gets the next card of the talon.
    cards: top(talon, 1)
    to: pile(trick.winner)

define:
  honours: kings | trula

  # The auction and the exchange
  bid_is_final: highest_bid == max(c for c in contracts)
  callable: T19 | T18 | T17 | T16
  calls_open_to:
    of: seat
    is: T19 | highest(callable - hand(seat))
  partner: holder(highest(called)) - declarer
  drawers: next(declarer) | next(next(declarer))
  first_half: top(dealt(talon), contract.talon_cards)
  looks_further: contract.in_stages and stage != 1

  # What a player knows for certain. Whoever doubles shows their side.
  _for_the_declarer:
    of: double
    is: if double.claim.player == declarer then double.level % 2 == 0 else double.level % 2 == 1
  shown_partner: first(d.seat for d in doubles if d.seat != declarer and _for_the_declarer(d))
  shown_defenders: set(d.seat | d.claim.player for d in doubles) - declarer
  knows_sides:
    of: seat
    is: not called or called & (hand(seat) | shown(discards(seats))) or shown_partner
  known_declarers:
    of: seat
    is: declarer | shown_partner | (if called & hand(seat) then seat else nobody)
  known_defenders:
    of: seat
    is: (if knows_sides(seat) then seats else shown_defenders | seat) - known_declarers(seat)
  known_allies:
    of: seat
    is: if seat in known_declarers(seat) then known_declarers(seat) else known_defenders(seat)
  known_opponents:
    of: seat
    is: if seat in known_declarers(seat) then known_defenders(seat) else known_declarers(seat)

  # The game
  pack_points: 70
  # Whatever is left of the talon is the defenders', so after a Valát this gives 35 less the losers' cards.
  points: count(pile(declarers) | discards(declarers))
  margin: points - pack_points / 2
  tied: margin == 0
  tie_won:
    is: game.level > 0
    text: At 35 each the declarer's side loses, unless the game was doubled. Then the defenders lose.
    unconfirmed: This rests on the unnamed score keeper alone.
  distance:
    is: if tied then tie_distance else abs(margin)
    text: >-
      The distance is how far the card points of the declarer's side lie from 35, and {tie_distance} in a tie. The
      losers of a Valát still count their discards and talon cards.
  valat_decides:
    is: any(c.bonus.all_tricks for c in claims)
    text: A side that announces Valát and fails also loses the game, whatever its card points.
    unconfirmed: This rests on the unnamed score keeper alone.
  outcome: if valat_decides then any(for_declarers(c) for c in claims if c.bonus.all_tricks) else contract.goal
  won: outcome
  stage_factor:
    is: if contract.in_stages then power(2, stage - 1) else 1
    text: Stage 2 doubles the rate of Preferanc, and stage 3 doubles it again.
  rate: contract.value * stage_factor
  game_value: distance * rate * game.kontra

  # Bonuses
  counts:
    of: claim
    all:
      not-a-declaration: not claim.bonus.declaration
  bonus_value:
    of: claim
    is: if claim.announced then claim.bonus.announced else claim.bonus.silent

  # Varšava
  own_points:
    part_of: contracts.varsava
    of: seat
    is: thirds(pile(seat)) / 3
  trickless:
    part_of: contracts.varsava
    of: seat
    is: own_points(seat) == 0  # even the poorest trick is worth a point
    unstated: false
  varsava_losers:
    part_of: scoring.varsava
    is: set(p for p in seats if own_points(p) == max(own_points(q) for q in seats))

  # Score sheets
  most_outside_tricks: 26  # a whole talon of five-point cards
  _valat_by:
    of: side
    is: any(c.bonus.all_tricks and c.made and c.side == side for c in claims)
  _least_taroks:
    of: seat
    is: max(c.bonus.least_taroks for c in claims if c.bonus.declaration and c.player == seat)

# ------------------------------------------------------------------------------------------------------ Scoring

# The tag `side` marks what the two sides settle in one payment.
scoring:
  game:
    text: The game is worth the distance times the rate, times any doubles. The losing side pays it.
    when: contract.declared
    to: seats
    amount: share(seat) * sign(won) * game_value
    tags: [side]
  ceiling:
    text: The game itself never costs more than {ceiling}.
    unconfirmed: That bonuses and declarations lie outside the ceiling rests on the unnamed score keeper alone.
    when: contract.declared and game_value > ceiling
    to: seats
    amount: share(seat) * sign(won) * (ceiling - game_value)
    tags: [side]
  bonus:
    text: A side wins each Pagát or Valát that it makes and pays for each that fails, times its own doubles.
    for: claim
    when: counts(claim)
    to: seats
    amount: share(seat) * sign(for_declarers(claim)) * bonus_value(claim) * claim.kontra
    tags: [side]
  declaration:
    text: A declaration counts for the player's side, whoever wins the game. It is never doubled.
    for: claim
    when: claim.bonus.declaration
    to: seats
    amount: share(seat) * sign(claim.player in declarers) * claim.bonus.value
    tags: [side]
  rounding:
    text: What one side owes the other in the end is rounded up to a multiple of {rounding} for each defender.
    when: contract.declared
    to: seats
    amount: round_up(total(side), rounding * abs(share(seat))) - total(side)
  varsava:
    label: Varšava
    part_of: contracts.varsava
    text: >-
      In Varšava each player with the most card points pays {varsava_stake} to each player with fewer. Forehand pays
      {forehand_extra} more, and a player with no trick gets {no_trick_extra} more. Piles are compared exactly, with
      each card worth its value less two thirds.
    unconfirmed: Piles are compared in thirds. The amounts rest on the unnamed score keeper alone.
    when: not contract.declared
    to: seats - varsava_losers
    from: varsava_losers
    amount: >-
      varsava_stake + (if payer == forehand then forehand_extra else 0)
      + (if trickless(seat) then no_trick_extra else 0)

match:
  text: Forehand deals the next hand. The players stop when they like, and the highest total wins.

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [hra]}
    declarer: {aliases: [vydražitel]}
    partner: {states: partner, aliases: [spoluhráč], text: Empty for a declarer who is alone.}
    stage:
      aliases: [stupeň]
      text: 1, 2 or 3, where the declarer picked half of the talon.
      when: contract.in_stages
      states: stage
    points:
      aliases: [body]
      text: The card points of the declarer's side.
      when: contract.declared
      states: points
    own-points:
      part_of: contracts.varsava
      heading: points
      text: In Varšava, each player's card points. 23/1 is 23 and a third.
      when: not contract.declared
      states: own_points
      parts: 3
      words:
        none: {value: 0, aliases: [nic]}
    loser:
      part_of: scoring.varsava
      text: In Varšava, who took the most. With it, the points need name only the players who took none.
      when: not contract.declared
      states: varsava_losers
    result:
      aliases: [výsledek]
      text: Optional. It is checked against the other cells.
      when: contract.declared
      states: won
      words:
        won: {value: true, aliases: [vyhraná]}
        lost: {value: false, aliases: [prohraná]}
    bonuses:
      aliases: [hlášky]
      text: Pagát, Valát and the declarations, as in 'announced pagát; taročky by Boris'.
      lists: claims
    kontra: {lists: doubles, when: contract.kontra, aliases: [flek, fleky], text: The doubles on the game.}
  words:
    announced: [hlášený, hlášená]
    silent: [tichý, tichá]
    failed: [prohraný, lost]
    dealer: [rozdávající]
    date: [datum]
    note: [poznámka]
  checks:
    points-in-range:
      refuse: contract.declared and (points < 0 or points > pack_points or points % 1 != 0)
      column: points
      text: card points are a whole number from 0 to {pack_points}
    result-agrees:
      refuse: contract.declared and won != outcome
      column: result
      text: the result contradicts the other cells of this hand
    stage-in-range:
      refuse: contract.in_stages and stage != 1 and stage != 2 and stage != 3
      column: stage
      text: the stage is 1, 2 or 3
    partner-needs-a-call:
      refuse: partner and not contract.calls_tarok
      column: partner
      text: this contract is played without a partner
    promised-pagat:
      part_of: contracts.druha-povinnost
      refuse: contract.promises_pagat and not any(c.bonus.card == pagat and c.side == declarers for c in announcements)
      column: bonuses
      text: Druhá povinnost needs 'announced pagat' or 'announced failed pagat' for the declarer
    bonus-for-both:
      refuse: any(size(c for c in claims if c.bonus == b and (b.card or b.all_tricks and c.made)) > 1 for b in bonuses)
      column: bonuses
      text: the same bonus cannot belong to both sides
    valat-and-pagat:
      refuse: any(c.bonus.card and c.made and _valat_by(seats - c.side) for c in claims)
      column: bonuses
      text: a side cannot make the Pagát when the other side takes every trick
    valat-and-points:
      refuse: >-
        _valat_by(declarers) and points < pack_points - most_outside_tricks
        or _valat_by(defenders) and points > most_outside_tricks
      column: points
      text: a side that takes every trick has more card points than this
    points-and-valat:
      refuse: >-
        contract.declared
        and (points == pack_points and not _valat_by(declarers) or points == 0 and not _valat_by(defenders))
      column: bonuses
      text: a side with all the card points took every trick, so list its Valát
    declarations-stand:
      refuse: any(c.bonus.declaration and (not c.made or c.level > 0) for c in claims)
      column: bonuses
      text: a declaration can neither fail nor be doubled
    one-from-each-group:
      refuse: >-
        any(size(c for c in claims if c.bonus.of_taroks and c.player == p) > 1
        or size(c for c in claims if c.bonus.of_honours and c.player == p) > 1 for p in seats)
      column: bonuses
      text: a player has at most one declaration of taroks and one of five-point cards
    declarations-fit-a-hand:
      refuse: any(c.bonus.most_taroks < _least_taroks(c.player) for c in claims if c.bonus.declaration)
      column: bonuses
      text: one hand cannot hold both of these declarations
    declarations-fit-the-pack:
      # The taroks in a declaration of five-point cards are Trul cards.
      refuse: >-
        sum(_least_taroks(p) for p in seats) > size(taroks)
        or sum(c.bonus.least_honours for c in claims) > size(honours)
        or sum(c.bonus.least_taroks for c in claims if c.bonus.of_honours) > size(trula)
      column: bonuses
      text: the pack has too few cards for all these declarations
    own-points-in-range:
      part_of: contracts.varsava
      refuse: >-
        any(own_points(p) != 0 and own_points(p) < 1 or own_points(p) > pack_points or own_points(p) * 3 % 1 != 0
        for p in seats if known(own_points(p)))
      column: points
      text: card points run from 0 to {pack_points}, in whole points or thirds
    own-points-add-up:
      part_of: contracts.varsava
      refuse: not contract.declared and abs(sum(own_points(p) for p in seats) - pack_points) > 1
      column: points
      text: the four piles in Varšava add up to {pack_points}, give or take a point
    loser-has-the-most:
      part_of: scoring.varsava
      refuse: >-
        not contract.declared and (varsava_losers == seats
        or any(if p in varsava_losers then own_points(p) < 17 else own_points(p) > 35
        for p in seats if known(own_points(p))))
      column: loser
      text: these cannot be the players with the most card points
    forehand-only:
      warn: contract.forehand_only and declarer != forehand
      column: declarer
      text: only forehand may play this contract; the column 'dealer' can say whose turn it was
    doubled-by-the-right-side:
      warn: any((d.level % 2 == 1) == (d.seat in d.claim.side) for d in doubles if known(d.seat))
      column: kontra
      text: the opponents double first, and then the sides take turns
    may-be-doubled:
      warn: any(c.level > 0 and not c.bonus.kontra for c in announcements)
      column: bonuses
      text: that bonus cannot be doubled
    announced-once:
      warn: any(size(c for c in announcements if c.bonus == b) > 1 for b in bonuses if not b.declaration)
      column: bonuses
      text: a bonus can be announced only once

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand (předák) is on the dealer's right.
  dealing:
    text: The top six cards become the talon and keep their order. Each player then gets two packets of six.
  knocking:
    text: If the cutter knocks, forehand may ask for another way of dealing, such as four piles that are picked in turn.

omitted:
  unplayed-povinnost: >-
    In the Dlažka rules a Povinnost is played out only if there is a double or an announcement. What is paid for it
    otherwise is not known.
  refused-talon-card: >-
    In TarokyAI a player may refuse a talon card. It is offered to the next seats, and the declarer takes what is left.

examples:
  # Scoring
  - description: Derived from the tariff of taroky.net. 7 x 5 + 20 = 55, rounded up.
    hand: {contract: povinnost, declarer: Ana, partner: Cilka, points: 42, bonuses: taročky by Cilka}
    scores: {Ana: 60, Boris: -60, Cilka: 60, David: -60}
    warns: false
  - description: Derived from the tariff of taroky.net. 3 x 40 x 2 to each defender.
    hand: {contract: sólo, declarer: Boris, points: 32, kontra: flek}
    scores: {Ana: 240, Boris: -720, Cilka: 240, David: 240}
  - description: A lone declarer's payment is rounded for each defender, from 5 to 10.
    hand: {contract: povinnost, declarer: Ana, points: 36}
    scores: {Ana: 30, Boris: -10, Cilka: -10, David: -10}
  - description: Preferanc at stage 1, 6 x 5.
    hand: {contract: preferanc, declarer: Boris, stage: 1, points: 41}
    scores: {Ana: -30, Boris: 90, Cilka: -30, David: -30}
  - description: Preferanc at stage 2, 6 x 10.
    hand: {contract: preferanc, declarer: Boris, stage: 2, points: 41}
    scores: {Ana: -60, Boris: 180, Cilka: -60, David: -60}
  - description: Preferanc lost at stage 3 after re, 6 x 20 x 4.
    hand: {contract: preferanc, declarer: Boris, stage: 3, points: 29, kontra: re}
    scores: {Ana: 480, Boris: -1440, Cilka: 480, David: 480}
  - description: The declarer loses a tie, by 1.
    hand: {contract: solo, declarer: Ana, points: 35}
    scores: {Ana: -120, Boris: 40, Cilka: 40, David: 40}
  - description: The defenders lose a doubled tie.
    hand: {contract: solo, declarer: Ana, points: 35, kontra: flek}
    scores: {Ana: 240, Boris: -80, Cilka: -80, David: -80}
  - description: The game, 15 x 40 x 8, stops at 2000. The Pagát comes on top.
    hand: {contract: solo, declarer: Ana, points: 50, kontra: tutti, bonuses: pagat}
    scores: {Ana: 6300, Boris: -2100, Cilka: -2100, David: -2100}
  - description: Druhá povinnost is won and its doubled Pagát lost, 10 x 5 - 200 x 2.
    hand: {contract: druhá, declarer: Boris, partner: Ana, points: 45, bonuses: announced failed flek pagát}
    scores: {Ana: -350, Boris: -350, Cilka: 350, David: 350}
  - description: A defender's silent Pagát is beaten, 2 x 5 + 100.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 37, bonuses: failed pagat by David}
    scores: {Ana: 110, Boris: 110, Cilka: -110, David: -110}
  - description: A silent Valát with 3 points in the losers' discards, (35 - 3) x 5 + 200.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 67, bonuses: valát}
    scores: {Ana: 360, Boris: 360, Cilka: -360, David: -360}
  - description: A failed Valát loses the game too, 25 x 5 + 400, rounded up.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 60, bonuses: announced failed valát}
    scores: {Ana: -530, Boris: -530, Cilka: 530, David: 530}
  - description: So does the defenders' failed Valát, 25 x 40 + 400.
    hand: {contract: solo, declarer: Ana, points: 10, bonuses: announced failed valát by Cilka}
    scores: {Ana: 4200, Boris: -1400, Cilka: -1400, David: -1400}
  - description: Declarations go to the side and are not doubled, 2 x 5 x 2 + 40 + 40 - 40 - 20.
    hand:
      contract: povinnost
      declarer: Ana
      partner: Boris
      points: 37
      kontra: flek
      bonuses: taroky by Ana; trulhonéry by Ana; barvy by Cilka; barvičky by David
    scores: {Ana: 40, Boris: 40, Cilka: -40, David: -40}
  - description: Forehand loses Varšava, and David has no trick.
    hand: {contract: varšava, points: Ana 40; Boris 20; Cilka 10; David none}
    scores: {Ana: -1400, Boris: 400, Cilka: 400, David: 600}
  - description: It is enough to name the loser and anyone without a trick.
    hand: {contract: varšava, loser: Boris, points: David none}
    scores: {Ana: 200, Boris: -800, Cilka: 200, David: 400}
  - description: Two losers each pay the two others.
    hand: {contract: varšava, points: Ana 25; Boris 25; Cilka 10; David 10}
    scores: {Ana: -800, Boris: -400, Cilka: 600, David: 600}
  - description: A third of a point decides Varšava.
    hand: {contract: varšava, points: Ana 25; Boris 25/1; Cilka 9/2; David 10}
    scores: {Ana: 200, Boris: -600, Cilka: 200, David: 200}

  # Sheets
  - hand: {contract: solo, declarer: Ana, points: 71}
    refused: from 0 to 70
  - hand: {contract: solo, declarer: Ana, points: 30, result: won}
    refused: contradicts
  - hand: {contract: solo, declarer: Ana, partner: Boris, points: 40}
    refused: without a partner
  - hand: {contract: preferanc, declarer: Ana, points: 40}
    refused: needs 'stage'
  - hand: {contract: druhá, declarer: Ana, partner: Boris, points: 40}
    refused: needs 'announced pagat'
  - hand: {contract: solo, declarer: Ana, points: 40, bonuses: valat}
    refused: more card points
  - hand: {contract: povinnost, declarer: Ana, points: 70}
    refused: list its Valát
  - hand: {contract: solo, declarer: Ana, points: 40, bonuses: trul by Ana; honéry by Boris}
    refused: too few cards
  - hand: {contract: solo, declarer: Ana, points: 40, bonuses: trul by Ana; barvičky by Ana}
    refused: one hand cannot hold
  - hand: {contract: solo, declarer: Ana, points: 40, bonuses: trul by Ana; královské honéry by Ana}
    refused: at most one
  - hand: {contract: varšava, points: Ana 40; Boris 20; Cilka 10; David 10}
    refused: add up to 70
  - hand: {contract: varšava, loser: Boris, points: Boris none}
    refused: cannot be the players with the most
  - hand: {contract: povinnost, declarer: Boris, partner: Ana, points: 40}
    warns: only forehand

  # The auction and the call
  - description: Forehand must bid, and needs the Pagát for Druhá povinnost.
    position: {at: auction, hands: {Ana: T2, Boris: T1}}
    legal: [bid povinnost, bid preferanc, bid solo]
  - description: The others pass or bid higher.
    position: {at: auction, hands: {Ana: T2, Boris: T1}}
    moves: [bid povinnost]
    legal: [pass, bid druha-povinnost, bid preferanc, bid solo]
  - description: There is one round, so forehand cannot answer.
    position: {at: auction, hands: {Ana: T2, Boris: T1}}
    moves: [bid povinnost, bid druha-povinnost, pass, pass]
    turn: Boris
    legal: [call T19]
  - description: After three passes forehand may change to Varšava.
    position: {at: auction}
    moves: [bid povinnost, pass, pass, pass]
    legal: [pass, bid varsava]
  - description: The holder of the XIX calls it, or the highest missing tarok.
    position: {at: call, contract: povinnost, declarer: Ana, hands: {Ana: T19 T18 T16}}
    legal: [call T19, call T17]
  - description: The holder of all four calls the XIX.
    position: {at: call, contract: povinnost, declarer: Ana, hands: {Ana: T19 T18 T17 T16}}
    legal: [call T19]

  # The exchange
  - description: The talon goes 4, 1, 1, and a player who draws the called card is the partner.
    position: {at: call, contract: druha-povinnost, declarer: David, talon: H1 H2 H3 H4 S7 T19}
    moves: [call T19]
    holds: [hand(declarer) == H1 | H2 | H3 | H4, hand(forehand) == S7, partner == next(forehand)]
  - description: A declarer who draws the called card is alone.
    position: {at: call, contract: povinnost, declarer: Ana, talon: T19 H2 H3 H4 S7 S8}
    moves: [call T19]
    holds: [declarers == declarer]
  - description: At stage 1 nothing is shown.
    position: {at: look, contract: preferanc, declarer: Ana, talon: H1 H2 H3 S7 S8 S9}
    moves: [take first]
    holds: [stage == 1, hand(declarer) == H1 | H2 | H3, not shown(inspected(declarer))]
  - description: At stage 2 the first half is shown.
    position: {at: look, contract: preferanc, declarer: Ana, talon: H1 H2 H3 S7 S8 S9}
    moves: [pass, take second]
    holds: [stage == 2, hand(declarer) == S7 | S8 | S9, shown(inspected(declarer)) == H1 | H2 | H3]
  - description: At stage 3 both halves are shown.
    position: {at: look, contract: preferanc, declarer: Ana, talon: H1 H2 H3 S7 S8 S9}
    moves: [pass, take first]
    holds: [stage == 3, hand(declarer) == H1 | H2 | H3, size(shown(inspected(declarer))) == 6]
  - description: Suit cards are discarded first, and never a king.
    position: &long-hand
      at: discard
      contract: povinnost
      declarer: Ana
      hands: {Ana: T22 T21 T1 HK SK DK CK T2 T3 T4 T5 T6 T7 HQ}
    legal: [discard HQ]
  - description: Then a tarok may go, but no Trul card.
    position: *long-hand
    moves: [discard HQ]
    legal: [discard T2, discard T3, discard T4, discard T5, discard T6, discard T7]

  # Declarations, announcements and doubles
  - description: Declarations are compulsory, and only the best of each group.
    position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T22 T21 T1 T2 T3 T4 T5 T6 HK}}
    legal: [announce tarocky, announce trulhonery]
  - position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T22 T21 T1 T2 T3 T4 T5 T6 T7 T8}}
    legal: [announce taroky, announce trul]
  - position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T22 T1 HK SK}}
    legal: [announce barvicky, announce honery]
  - position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: HK SK DK CK}}
    legal: [announce barvy, announce kralovske-honery]
  - description: All seven five-point cards are one declaration.
    position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T22 T21 T1 HK SK DK CK}}
    legal: [announce kralovske-honery]
  - description: The declarer of Druhá povinnost must announce the Pagát.
    position: {at: announcements, contract: druha-povinnost, declarer: Ana, called: T19, hands: {Ana: T1 T2 T3}}
    legal: [announce pagat]
  - description: A defender may double the game, but not a declaration.
    position: &round
      at: announcements
      contract: povinnost
      declarer: Ana
      called: T19
      hands: {Ana: T2 T3, Boris: T1 T4 T5, Cilka: T19 T6 T7, David: T8 T9 T10}
    moves: [announce barvicky, pass]
    legal: [pass, announce pagat, announce valat, kontra game]
  - description: The partner may answer a flek, and double a defender's Pagát.
    position: *round
    moves: [announce barvicky, pass, announce pagat, kontra game, pass]
    legal: [pass, announce valat, kontra game, kontra pagat]
  - description: The round ends after three passes, and forehand leads.
    position: *round
    moves: [announce barvicky, pass, pass, pass, pass]
    legal: [play T2, play T3]

  # Tricks
  - description: Forehand leads in Sólo too. Follow suit, with no duty to overtake.
    position: &trick
      contract: solo
      declarer: David
      hands: {Ana: H1, Boris: HK H4 T5, Cilka: T2 T3 S7, David: SK D1}
    moves: [play H1]
    legal: [play HK, play H4]
  - description: Without the suit, play a tarok.
    position: *trick
    moves: [play H1, play HK]
    legal: [play T2, play T3]
  - position: *trick
    moves: [play H1, play HK, play T2, play SK]
    winner: Cilka
  - description: The Škýz wins a trick that holds the whole Trul.
    position: {contract: solo, declarer: Ana, hands: {Ana: T22, Boris: T21, Cilka: T1, David: T5}}
    moves: [play T22, play T21, play T1, play T5]
    winner: Ana
  - description: An announced Pagát is kept.
    position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T1 T2 T3}}
    moves: [announce pagat, pass, announce barvy, pass, announce barvy, pass, announce barvy, pass, pass, pass, pass]
    legal: [play T2, play T3]
  - description: In Varšava the Pagát waits for the other taroks.
    position: &varsava
      contract: varsava
      talon: SK S7
      hands: {Ana: T1 T2 H1, Boris: HK H4 D1, Cilka: H2 D2 D3, David: H3 D4 DJ}
    legal: [play T2, play H1]
  - description: As the last tarok it may be led.
    position: {contract: varsava, hands: {Ana: T1 H1}}
    legal: [play T1, play H1]
  - description: In Varšava a player must overtake.
    position: *varsava
    moves: [play H1]
    legal: [play HK]
  - description: The trick's winner gets the next talon card.
    position: *varsava
    moves: [play H1, play HK, play H2, play H3]
    holds: [SK in pile(next(forehand)), talon == S7]
