format: 1
name: slovenian
description: Slovenian Tarok for four players, as pagat.com describes it.
sources:
  - pagat.com, "Slovenian Tarok"
include: [tarock-54]
players: 4

zones:
  hand: {per: player, seen_by: owner, dealt: 12}
  talon: {per: table, seen_by: nobody, dealt: 6}
  discards: {per: player, seen_by: owner}
  pile: {per: player, seen_by: all}

params:
  points_to_win: {is: 36, min: 0, text: The card points that win a contract played for points.}
  rounding: {is: 5, min: 1, text: Differences and klop points are rounded to a multiple of this.}
  mond_penalty: {is: 20, min: 0, text: What losing the mond costs.}
  klop_limit: {is: 36, min: 1, text: The card points that make a loser in klop., part_of: contracts.klop}
  radl_penalty: {is: 100, min: 0, text: What each radl left at the end costs., part_of: counters.radl}
  misdeal_penalty: {is: 20, min: 0, text: What a first misdeal costs.}
  forehand_waits: {is: true, text: 'Whether forehand speaks last, and alone may play three or klop.'}

# ---------------------------------------------------------------------------------------------------- Contracts

# Rules ask about these traits, not about contracts by name, so an added contract picks up the right ones.
traits:
  contracts:
    value: {label: Value, default: 0, text: What the contract wins or loses.}
    goal:
      default: game_points >= points_to_win
      text: Unless the table says otherwise, the declarer's side needs {points_to_win} card points.
    declared: {default: true, text: A declarer plays against the others.}
    biddable: {default: true, text: It can be named in the auction.}
    forehand_only: {default: false, text: 'Only forehand may name it, after all the others pass.'}
    calls_king: {label: Calls a king, default: false, text: The declarer calls a king for a partner.}
    talon_cards: {label: Talon cards, default: 0, text: The number of cards that the declarer exchanges.}
    may_raise: {default: false, text: It may become colour valat after the exchange.}
    declarer_leads: {label: Declarer leads, default: false, text: The declarer leads to the first trick.}
    negative: {default: false, text: 'It is negative, so the duty to beat applies.'}
    colour: {default: false, text: Taroks do not win a trick led with a suit card.}
    open: {default: false, text: The declarer's cards go face up after the first trick.}
    for_points: {default: true, text: Card points decide it.}
    difference: {label: Difference, default: true, text: The difference is added to its value.}
    bonuses: {label: Bonuses, default: true, text: Bonuses count.}
    kontra: {default: true, text: It can be doubled.}
    mond_penalty: {label: Mond penalty, default: true, text: Losing the mond is penalised.}
    gives_radli: {label: Radli, default: false, text: Every player gains a radl after it.}
  bonuses:
    when: contract.bonuses
    silent: {label: Silent, default: 0, text: Its value unannounced.}
    announced: {label: Announced, default: 0, text: Its value announced.}
    kontra: {default: true, text: Its announcement can be doubled.}
    card: {default: none, type: cards, of: seat, text: The card that the announcer must hold and keep to the end.}
    needs_card: {default: false, text: Only the holder of its card may announce it.}
    least_points: {default: 0, text: The card points that its cards are worth.}
    shows_partner: {default: false, text: Announcing it shows that the player holds the called king.}
    replaces_game: {default: false, text: It is scored in place of the game and all other bonuses.}
    gives_radli: {default: false, text: 'Every player gains a radl after it, made or lost.'}

contracts:
  klop:
    aliases: [obvezen klop]
    text: Played when nobody bids anything else. Everyone plays alone and tries to take few card points.
    value: 70
    declared: false
    biddable: forehand_waits
    forehand_only: true
    negative: true
    for_points: false
    difference: false
    bonuses: false
    kontra: false
    mond_penalty: false
    gives_radli: true
  three:
    aliases: [tri, trojka]
    value: 10
    calls_king: true
    talon_cards: 3
    forehand_only: forehand_waits
  two:
    aliases: [dva, dve, dvojka]
    value: 20
    calls_king: true
    talon_cards: 2
  one:
    aliases: [ena, enka]
    value: 30
    calls_king: true
    talon_cards: 1
  solo-three:
    aliases: [solo tri]
    value: 40
    talon_cards: 3
    may_raise: true
  solo-two:
    aliases: [solo dva, solo dve]
    value: 50
    talon_cards: 2
    may_raise: true
  solo-one:
    aliases: [solo ena]
    value: 60
    talon_cards: 1
    may_raise: true
  beggar:
    aliases: [berač]
    text: Alone, take no trick.
    value: 70
    goal: tricks(declarer) == 0
    declarer_leads: true
    negative: true
    for_points: false
    difference: false
    bonuses: false
    mond_penalty: false
    gives_radli: true
  solo-without:
    aliases: [solo brez, solo brez talona]
    text: Alone, take {points_to_win} card points. The talon stays unseen and counts for the defenders.
    value: 80
    declarer_leads: true
    difference: false
    bonuses: false
    gives_radli: true
  open-beggar:
    aliases: [odprti berač, odprtič]
    text: Alone, take no trick, with the cards face up after the first.
    like: beggar
    value: 90
    open: true
  colour-valat-without:
    aliases: [barvni valat brez, color valat without]
    text: Alone, take every trick, with taroks as a plain suit.
    like: valat-without
    value: 125
    colour: true
  valat-without:
    aliases: [valat brez]
    text: Alone, take every trick.
    value: 500
    goal: tricks(defenders) == 0
    declarer_leads: true
    for_points: false
    difference: false
    bonuses: false
    mond_penalty: false
    gives_radli: true
  colour-valat:
    aliases: [barvni valat, barvič, farbič, color valat]
    text: Raised after the exchange. Take every trick, with taroks as a plain suit.
    like: colour-valat-without
    biddable: false

bonuses:
  trula:
    text: The side's cards hold the škis, the mond and the pagat.
    unconfirmed: Talon cards count towards it.
    silent: 10
    announced: 20
    least_points: 13
    made: trula in cards_of(side)
  kings:
    aliases: [kralji, štirje kralji, four kings]
    text: The side's cards hold all four kings.
    unconfirmed: Talon cards count towards it.
    silent: 10
    announced: 20
    least_points: 17
    made: kings in cards_of(side)
  king-ultimo:
    aliases: [kralj ultimo, zadnji kralj]
    text: The called king falls in the last trick, and the declarer's side wins that trick.
    unconfirmed: It also applies when the declarer holds the called king.
    when: contract.bonuses and contract.calls_king and called - kings == none
    silent: 10
    announced: 20
    card: called_in_hand(seat)
    needs_card: true
    shows_partner: true
    player: partner
    tried: side == declarers and called_card in last_trick.cards
    made: side == declarers and called_card in last_trick.cards and last_trick.winner in side
  pagat-ultimo:
    text: The pagat wins the last trick.
    silent: 25
    announced: 50
    card: pagat
    needs_card: true
    player: played_by(pagat)
    tried: pagat in last_trick.cards and played_by(pagat) in side
    made: last_trick.best == pagat and last_trick.winner in side
  valat:
    text: The side wins every trick.
    unconfirmed: A failed announcement costs its value and nothing else. A kontra on the game does not carry over.
    silent: 250
    announced: 500
    replaces_game: true
    gives_radli: true
    made: tricks(seats - side) == 0

kontra:
  text: The game and each announced bonus are doubled separately, by the two sides in turn. Nobody doubles a partner.
  levels:
    kontra: {factor: 2}
    rekontra: {factor: 4, aliases: [re]}
    subkontra: {factor: 8, aliases: [sub]}
    mordkontra: {factor: 16, aliases: [mort, mortkontra]}
  duties:
    may-be-doubled:
      never: not claim.bonus.kontra
      text: A bonus that is closed to doubling cannot be doubled.
    opponents-only:
      when: contract.declared
      never: level % 2 == 1 and claim.player not in known_opponents(seat)
      text: Only a player who knows for certain that they are on the other side may double.
    owners-reply:
      when: contract.declared
      never: level % 2 == 0 and claim.player not in known_allies(seat)
      text: Only the side that was doubled may reply.

# --------------------------------------------------------------------------------------------------------- Play

variables:
  called: {type: cards, unstated: none, text: The king that the declarer called.}

sides:
  declarers:
    is: if contract.declared then declarer | partner else nobody
  defenders:
    is: seats - declarers
    aliases: [nasprotniki]

phases:
  redeal:
    kind: end
    when: no_tarok
    text: A player who is dealt no tarok shows the hand, and the same dealer deals again.

  auction:
    kind: auction
    text: >-
      Players bid or pass in turn, and a pass is final. Forehand speaks last where forehand waits, and otherwise first.
      The winner then names the last bid or any higher contract.
    first: if forehand_waits then next(forehand) else forehand
    confirm: true
    all_pass: contract.klop
    duties:
      biddable:
        never: not bid.biddable
        text: Some contracts cannot be bid, and are reached in another way.
      forehand-only:
        never: bid.forehand_only and not left_to_forehand(seat)
        text: A contract that is kept for forehand can be named only after all the others pass without a bid.
      no-lower-bid:
        never: bid < highest_bid
        text: A bid cannot be lower than the last one.
      holding:
        when: seat != highest_bidder and not may_hold(seat)
        never: bid == highest_bid
        text: Only a player with priority over the last bidder may hold the same contract.
      compulsory-klop:
        part_of: counters.compulsory_klop
        when: compulsory_klop
        never: bid.declared and bid < contract.solo-without
        text: In a compulsory klop the lowest bid is solo without.
      forehand-must-play:
        when: forehand_waits and left_to_forehand(seat)
        must: true
        text: When all the others pass, forehand must name a contract.

  call:
    label: calling a king
    kind: choose
    when: contract.calls_king
    text: The declarer calls any king, even one in their own hand. Its holder is the partner and keeps quiet about it.
    by: declarer
    cards: kings
    into: called

  take:
    label: the talon
    kind: take
    when: contract.talon_cards > 0
    text: The talon is turned up in groups, and the declarer takes one. The rest counts for the defenders.
    by: declarer
    from: talon
    size: contract.talon_cards

  discard:
    label: discarding
    kind: discard
    when: contract.talon_cards > 0
    text: The declarer lays away as many cards, which count for their side. Taroks go face up.
    by: declarer
    count: contract.talon_cards
    to: discards(seat)
    face_up: taroks
    duties:
      keep-honours:
        never: kings | trula
        text: Kings, the škis, the mond and the pagat are never discarded.

  raise:
    label: raising
    kind: choose
    part_of: contracts.colour-valat
    when: contract.may_raise
    text: After the exchange the declarer of a solo may turn it into colour valat.
    unconfirmed: The choice comes after the discard and before the announcements.
    by: declarer
    verb: bid
    may_pass: true
    options:
      colour-valat:
        set: {contract: contract.colour-valat}

  announcements:
    kind: announce
    when: contract.kontra or contract.bonuses
    text: From the declarer on, players announce, double or pass, until nobody has more to say.
    unconfirmed: Every player gets at least one turn, and each bonus is announced only once.
    first: declarer
    duties:
      once:
        never: announced(bonus)
        text: A bonus can be announced only once.
      hold-the-card:
        never: bonus.needs_card and bonus.card(seat) not in hand(seat)
        text: Only the holder of the card may announce an ultimo.

  play:
    label: tricks
    kind: tricks
    text: Forehand leads first, unless the contract gives the declarer the lead. The winner of each trick leads next.
    first: first_leader
    duties:
      follow:
        must: suit_led
        text: Follow the suit led.
      trump:
        when: trick.lead
        must: taroks
        text: If you cannot follow suit, play a tarok.
      beat:
        when: contract.negative
        must: would_win(hand(seat))
        text: In a negative contract, beat the best card if you can.
      pagat-last:
        when: contract.negative
        avoid: pagat
        text: In a negative contract, play the pagat only when you must.
      keep-ultimo:
        when: announcements and not announced(bonus.valat)
        avoid: set(c.bonus.card(seat) for c in announcements)
        text: Keep an announced pagat or king as long as you can, unless valat is announced.
    winner:
      emperor:
        when: emperor_trick(trick)
        cards: pagat
        text: When the škis, the mond and the pagat fall in one trick, the pagat wins it.
      trump:
        when: not contract.colour
        cards: taroks
        text: The highest tarok wins, except over a suit lead in colour valat.
      led:
        cards: suit_led
        text: Otherwise the highest card of the suit led wins.

  vitamin:
    kind: move
    part_of: contracts.klop
    runs: after-each-trick
    when: not contract.declared
    text: In klop the winner of each trick also gets the top card of the talon, while it lasts.
    cards: top(talon, 1)
    to: pile(trick.winner)

  open-hand:
    kind: show
    runs: after-each-trick
    when: contract.open and trick.number == 1
    text: In an open contract the declarer's cards go face up after the first trick.
    cards: hand(declarer)

  king-wins-talon:
    kind: move
    runs: after-each-trick
    when: called_in_talon and trick.best == called_card
    text: A declarer who takes the called king from the talon and wins a trick with it also wins the rest of the talon.
    cards: talon
    to: pile(declarer)

define:
  # The deal and the auction
  no_tarok:
    is: not played and any(not taroks & dealt(hand(p)) for p in seats)
    unstated: false
  left_to_forehand:
    of: seat
    is: seat == forehand and passed == seats - forehand and not highest_bid
  may_hold:
    of: seat
    is: seat_number(seat) < seat_number(highest_bidder)
    text: Priority runs from forehand round to the dealer.

  # The partner
  called_card: highest(called)
  called_in_hand:
    of: seat
    is: called & hand(seat)
  called_in_talon: called & shown(talon)
  partner:
    is: holder(called_card) - declarer
    unstated: nobody

  # What a player knows for certain. Whoever doubles shows their side,
  # and the first to do so for the declarer is the partner.
  _for_the_declarer:
    of: double
    is: if double.claim.player == declarer then double.level % 2 == 0 else double.level % 2 == 1
  shown_partner: >-
    if any(c.bonus.shows_partner for c in announcements)
    then first(c.player for c in announcements if c.bonus.shows_partner)
    else first(d.seat for d in doubles if d.seat != declarer and _for_the_declarer(d))
  shown_defenders: set(d.seat | d.claim.player for d in doubles) - declarer
  knows_sides:
    of: seat
    is: not called or called_in_talon or called_in_hand(seat) or shown_partner
  known_declarers:
    of: seat
    is: declarer | shown_partner | (if called_in_hand(seat) then seat else nobody)
  known_defenders:
    of: seat
    is: (if knows_sides(seat) then seats else shown_defenders | seat) - known_declarers(seat)
  known_allies:
    of: seat
    is: if seat in known_declarers(seat) then known_declarers(seat) else known_defenders(seat)
  known_opponents:
    of: seat
    is: if seat in known_declarers(seat) then known_defenders(seat) else known_declarers(seat)

  # Tricks
  first_leader: if contract.declarer_leads then declarer else forehand
  suit_led: suit(trick.lead)
  emperor_trick:
    of: trick
    all:
      whole-trula: trula in trick.cards
      taroks-count: not contract.colour or trick.lead in taroks

  # The game
  cards_of:
    of: side
    is: pile(side) | discards(side) | (if side == defenders then talon else none)
  points: count(cards_of(declarers))
  game_points: points
  margin: game_points - 35
  rounded:
    of: number
    is: round(number, rounding)
  difference:
    is: rounded(margin)
    text: The difference is the side's card points less 35, to the nearest {rounding}. Rounding never decides who wins.
  won: contract.goal
  game_value: contract.value + (if contract.difference then abs(difference) else 0)
  game_kontra:
    of: seat
    is: game.kontra

  # Bonuses
  counts:
    of: claim
    is: claim.announced or not announced(claim.bonus)
    unconfirmed: When an announcement fails, the other side scores no silent bonus for it.
  valat_scored: any(c.bonus.replaces_game for c in claims)
  bonus_value:
    of: claim
    is: if claim.announced then claim.bonus.announced else claim.bonus.silent
  bonus_kontra:
    of: [claim, seat]
    is: claim.kontra
  valat_kontra:
    of: [claim, seat]
    is: bonus_kontra(claim, seat)
  for_declarers:
    of: claim
    is: claim.made == (claim.side == declarers)
  declarer_succeeds: >-
    if valat_scored then any(for_declarers(c) for c in claims if c.bonus.replaces_game and counts(c)) else won

  # The mond
  mond_left: mond in talon and contract.talon_cards > 0
  lost_mond:
    is: >-
      if not contract.mond_penalty then nobody
      else if skis in trick_of(mond).cards then played_by(mond) else if mond_left then declarer else nobody
    unstated: nobody
  mond_excused: false

  # Klop
  klop_points:
    of: seat
    is: count(pile(seat))
  trickless:
    of: seat
    is: klop_points(seat) == 0  # even the poorest trick is worth a point
    unstated: false
  klop_loser:
    of: seat
    is: klop_points(seat) >= klop_limit
    unstated: false
    part_of: contracts.klop
  klop_losers: {is: set(p for p in seats if klop_loser(p)), part_of: contracts.klop}
  klop_winner:
    of: seat
    all:
      no-trick: trickless(seat)
  klop_winners: set(p for p in seats if klop_winner(p))
  klop_counters:
    is: if klop_losers or klop_winners then nobody else seats
    part_of: contracts.klop
  klop_loss: {is: contract.value, part_of: contracts.klop}
  klop_win: {is: contract.value, part_of: contracts.klop}
  klop_due:
    part_of: counters.compulsory_klop
    any:
      total-of-zero: any(score(p) != 0 and standing(p) + score(p) == 0 for p in everyone)
      no-tarok: no_tarok

  # Radli
  radli_due:
    part_of: counters.radl
    any:
      contract: contract.gives_radli
      bonus: any(c.bonus.gives_radli for c in claims)
  radl_in_force: {is: radl(declarer) > 0, part_of: counters.radl}
  radl_doubled: {is: if radl_in_force then seats else nobody, part_of: counters.radl}
  radl_spenders: {is: if declarer_succeeds then declarer else nobody, part_of: counters.radl}
  klop_radl_spenders: {is: klop_winners, part_of: counters.radl}
  klop_radl_doubled: {is: set(p for p in seats if radl(p) > 0), part_of: [counters.radl, contracts.klop]}

  # Fouls, which only a score sheet knows of
  misdealt: {is: nobody, unstated: nobody}
  revoked: {is: nobody, unstated: nobody}
  redealt:
    any:
      no-tarok: no_tarok
      misdeal: misdealt
  misdeal_cost:
    of: seat
    is: misdeal_penalty * power(2, misdeals(seat))
  revoke_cost: (contract.value + (if contract.difference then 35 else 0)) * game.kontra + _announced_value
  _announced_value: sum(c.bonus.announced * c.kontra for c in announcements)

  # Score sheets
  _is_a_count: {of: number, is: number >= 0 and number <= 70 and number % 1 == 0}

  # The end of the match
  dealt_the_skis:
    part_of: counters.hands_left
    is: first(p for p in seats if skis in dealt(hand(p)) and stopping and hands_left == 0)
    unstated: nobody

# ------------------------------------------------------------------------------------------------------ Scoring

# Tags: `side` is what a radl doubles, `joint` is what partners share, and `own` is one player's alone.
scoring:
  game:
    text: The declarer's side wins or loses the contract's value plus the difference, times any kontra.
    when: contract.declared and not valat_scored
    to: declarers
    amount: sign(won) * game_value * game_kontra(seat)
    tags: [side, joint]
  bonus:
    text: The declarer's side adds each bonus that it wins or the defenders lose, and subtracts the others.
    for: claim
    when: counts(claim) and not valat_scored
    to: declarers
    amount: sign(for_declarers(claim)) * bonus_value(claim) * bonus_kontra(claim, seat)
    tags: [side, joint]
  valat:
    text: A valat, silent or announced, is scored in place of the game and all other bonuses.
    for: claim
    when: counts(claim) and claim.bonus.replaces_game
    to: declarers
    amount: sign(for_declarers(claim)) * bonus_value(claim) * valat_kontra(claim, seat)
    tags: [side, joint]
  radl:
    part_of: counters.radl
    text: If the declarer holds a radl, the side's whole result is doubled.
    when: contract.declared
    to: radl_doubled
    amount: total(side)
  mond:
    text: A player whose mond falls under the škis, or a declarer who leaves it in the talon, loses {mond_penalty}.
    unconfirmed: It also applies beside a valat.
    when: not mond_excused
    to: lost_mond
    amount: -mond_penalty
    tags: [own]

  klop-loser:
    part_of: contracts.klop
    text: A player with {klop_limit} card points or more loses {contract.klop.value}.
    when: not contract.declared
    to: klop_losers
    amount: -klop_loss
    tags: [klop, own]
  klop-winner:
    part_of: contracts.klop
    text: A player with no trick wins {contract.klop.value}.
    when: not contract.declared
    to: klop_winners
    amount: klop_win
    tags: [klop, own]
  klop-points:
    part_of: contracts.klop
    text: With no loser and no winner, each player loses their own card points, to the nearest {rounding}.
    when: not contract.declared
    to: klop_counters
    amount: -rounded(klop_points(seat))
    tags: [klop, own]
  klop-radl:
    part_of: [counters.radl, contracts.klop]
    text: Each player who holds a radl doubles their own score in klop.
    when: not contract.declared
    to: klop_radl_doubled
    amount: total(klop)
    tags: [own]

  misdeal:
    text: A misdeal costs {misdeal_penalty}, and twice as much each further time. The same dealer deals again.
    if_void: true
    to: misdealt
    amount: -misdeal_cost(seat)
    tags: [own]
  revoke:
    text: A revoke costs the culprit the contract, a difference of 35 and the announced bonuses, with their kontras.
    unconfirmed: The hand gives no radli. A contract without a difference costs its value alone.
    if_void: true
    to: revoked
    amount: -revoke_cost
    tags: [own]
  revoke-radl:
    part_of: counters.radl
    text: The culprit's radl doubles a revoke, and stays.
    if_void: true
    to: set(p for p in revoked if radl(p) > 0)
    amount: total(revoke)
    tags: [own]

counters:
  radl:
    label: radli
    aliases: [radlc, radelc, radlci, radelci]
    marks: {held: ○, spent: ●}
    text: >-
      Everyone gains a radl after a contract or bonus that gives them. A declarer who wins cancels one,
      and so does a winner in klop.
    unconfirmed: After a valat, the radl is cancelled if the valat went the declarer's way.
    per: player
    next:
      sum:
        held: radl(seat)
        gained: if radli_due then 1 else 0
        spent: if contract.declared and radl(seat) > 0 and seat in radl_spenders then -1 else 0
        spent-in-klop: if not contract.declared and radl(seat) > 0 and seat in klop_radl_spenders then -1 else 0
  compulsory_klop:
    label: compulsory klop
    part_of: contracts.klop
    text: When a total lands on exactly 0, or a hand has no tarok, the next hand is a compulsory klop.
    unconfirmed: It lasts one hand, and a total that stays at 0 does not bring another.
    per: table
    start: false
    next: klop_due
    if_void: klop_due or compulsory_klop and redealt
  misdeals:
    per: player
    hidden: true
    if_void: misdeals(seat) + (if seat == misdealt then 1 else 0)
  hands_left:
    label: hands left after the škis round
    text: >-
      When the players agree to stop, they play one more hand and note who was dealt the škis. That player's next
      deal is the last. If the škis was in the talon, they try again with the next hand.
    unconfirmed: >-
      A škis that the declarer takes from the talon does not count as dealt. A hand that ends in a revoke counts,
      but if it was the last, one more is played.
    per: table
    next: if dealt_the_skis then seat_number(dealt_the_skis) + 1 else max(hands_left - 1, 0)
    # A revoke passes the deal on, but a void hand cannot end the match.
    if_void: >-
      if not revoked then hands_left
      else if dealt_the_skis then seat_number(dealt_the_skis) + 1
      else if hands_left > 1 then hands_left - 1 else hands_left

match:
  text: The highest total wins.
  void: redealt or revoked
  next_dealer: if redealt then dealer else forehand
  ends: hands_left == 1
  final:
    radl:
      part_of: counters.radl
      label: open radli
      text: Each radl left at the end costs {radl_penalty}.
      to: everyone
      amount: -radl_penalty * radl(seat)
      tags: [own]

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {states: contract, aliases: [igra]}
    declarer: {states: declarer, aliases: [igralec]}
    partner: {states: partner, aliases: [soigralec]}
    points:
      aliases: [točke]
      text: The card points of the declarer's side.
      when: contract.declared
      states: points
    klop-points:
      part_of: contracts.klop
      heading: points
      text: In klop, each player's card points.
      when: not contract.declared
      states: klop_points
      rounded_to: rounding
      words:
        none: {value: 0, aliases: [prazen, prazna]}
        full: {states: klop_loser, value: true, aliases: [poln, polna]}
    difference:
      aliases: [razlika]
      text: The card points over or under 35, in place of points. +0 is a win and -0 a loss.
      when: contract.for_points
      states: margin
      rounded_to: rounding
      sign: won
    result:
      aliases: [izid]
      when: contract.declared
      states: won
      words:
        won: {value: true, aliases: [dobljena]}
        lost: {value: false, aliases: [izgubljena]}
    bonuses: {lists: claims, aliases: [bonusi]}
    kontra: {lists: doubles, when: contract.kontra}
    mond: {states: lost_mond, when: contract.mond_penalty, aliases: [mondfang], text: Who lost the mond.}
    revoke: {states: revoked, aliases: [renons], text: Who revoked.}
    misdeal: {states: misdealt, text: 'Who misdealt, in a row of its own.'}
    no-tarok: {states: no_tarok, text: 'Yes, in a row of its own, for a redeal.'}
    skis: {states: dealt_the_skis, part_of: counters.hands_left, text: Who was dealt the škis in the škis round.}
  words:
    announced: [napovedan, napovedana, napovedani]
    silent: [tihi, tiha]
    failed: [izgubljen, izgubljena, izgubljeni, lost]
    dealer: [mešalec]
    hand: [krog]
    date: [datum]
    note: [opomba]
    total: [skupaj, vsota]
    carried: [prenos]
    final: [končno, končni rezultat]
    adjustment: [popravek]
  checks:
    points-in-range:
      refuse: contract.declared and not _is_a_count(points)
      column: points
      text: card points are a whole number from 0 to 70
    difference-in-range:
      refuse: not known(points) and (abs(margin) > 35 or margin % 1 != 0)
      column: difference
      text: a difference is a whole number from -35 to +35
    partner-needs-a-call:
      refuse: partner and not contract.calls_king
      column: partner
      text: this contract is played without a partner
    partner-is-another:
      refuse: partner and partner == declarer
      column: partner
      text: the declarer cannot be the partner; leave it empty for a declarer who is alone
    only-players:
      refuse: (partner | lost_mond | revoked | (if contract.declared then declarer else nobody)) - seats
      text: the dealer sits out this hand, and cannot take part in it
    skis-needs-cards:
      part_of: counters.hands_left
      refuse: dealt_the_skis - seats
      column: skis
      text: the dealer sits out this hand, and cannot be dealt the škis
    bonus-for-both:
      refuse: any(size(c for c in claims if c.bonus == b and (c.made or b.needs_card)) > 1 for b in bonuses)
      column: bonuses
      text: the same bonus cannot belong to both sides
    bonus-needs-points:
      # A difference may have been rounded by 2.
      refuse: >-
        any(sum(b.bonus.least_points for b in claims if b.made and b.side == c.side)
        > 37 + sign(c.side == declarers) * margin for c in claims)
      column: bonuses
      text: the side has too few card points to hold the cards of its bonuses
    king-ultimo-side:
      refuse: any(c.bonus.shows_partner and c.side != declarers for c in claims)
      column: bonuses
      text: king ultimo belongs to the declarer's side; write 'failed king-ultimo' if the defenders took the king
    valat-and-result:
      refuse: any(c.bonus == bonus.valat and c.made and won != (c.side == declarers) for c in claims)
      column: bonuses
      text: the side that takes every trick cannot lose the game
    valat-and-ultimo:
      refuse: >-
        any(any(u.made and u.bonus.needs_card and u.side != c.side for u in claims)
        for c in claims if c.bonus == bonus.valat and c.made)
      column: bonuses
      text: a side cannot make an ultimo when the other side takes every trick
    klop-points-in-range:
      part_of: contracts.klop
      refuse: not contract.declared and any(not _is_a_count(klop_points(p)) for p in seats if known(klop_points(p)))
      column: points
      text: card points are a whole number from 0 to 70
    klop-too-many:
      part_of: contracts.klop
      refuse: >-
        not contract.declared and
        sum(if known(klop_points(p)) then klop_points(p) else if klop_loser(p) then klop_limit else 1
        for p in seats) > 71
      column: points
      text: the piles in klop cannot add up to more than 71
    klop-too-few:
      part_of: contracts.klop
      refuse: >-
        not contract.declared and
        sum(if known(klop_points(p)) then klop_points(p) else if klop_loser(p) then 70 else klop_limit - 1
        for p in seats) < 69
      column: points
      text: the piles in klop add up to 69, 70 or 71, and a player over the limit must be listed
    redeal-has-no-play:
      refuse: redealt and (known(contract) or revoked)
      column: contract
      text: a misdeal or redeal takes a row of its own
    misdeal-by-dealer:
      warn: misdealt and misdealt != dealer
      column: misdeal
      text: by the order of the rows it was another player's deal; the column 'dealer' can say otherwise
    compulsory-klop:
      part_of: counters.compulsory_klop
      warn: compulsory_klop and contract.declared and (contract < contract.solo-without or not contract.biddable)
      column: contract
      text: this hand was a compulsory klop, in which the lowest bid is solo without
    forehand-only:
      warn: contract.declared and contract.forehand_only and declarer != forehand
      column: declarer
      text: only forehand may play this contract
    doubled-by-the-right-side:
      warn: contract.declared and any((d.level % 2 == 1) == (d.seat in d.claim.side) for d in doubles if known(d.seat))
      column: kontra
      text: kontra and subkontra are for the opponents to say, and the replies for the side that is doubled
    announced-by-the-holder:
      warn: any(c.bonus.shows_partner and partner and c.player != partner for c in announcements)
      column: bonuses
      text: only the holder of the called king may announce king ultimo
    valat-and-points:
      warn: >-
        any(c.bonus == bonus.valat and c.made and abs(margin) < 9 for c in claims)
        or (contract == contract.valat-without or contract.colour) and won and points < 44
      column: points
      text: a side that takes every trick has more card points than this
    difference-and-target:
      warn: points_to_win != 36 and not known(points) and won != (margin + 35 >= points_to_win)
      column: difference
      text: the sign is taken for the result, although these rules win at {points_to_win} points
    may-be-doubled:
      warn: any(c.level > 0 and not c.bonus.kontra for c in announcements)
      column: bonuses
      text: that bonus cannot be doubled
    announced-once:
      warn: any(size(c for c in announcements if c.bonus == b) > 1 for b in bonuses)
      column: bonuses
      text: a bonus can be announced only once

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand is on the dealer's right.
  cutting:
    text: The player opposite the dealer cuts. The talon is dealt first, then the hands in packets of six.
  knocking:
    text: >-
      The cutter may knock instead. The talon is dealt, then one packet for each player, and the players choose
      their packets in turn from forehand.

examples:
  - description: From pagat.com's score sheet, (30 + 10 + 20 + 10) x 2.
    before: {radl: {Ana: 1}}
    hand:
      contract: one
      declarer: Ana
      partner: Boris
      difference: +10
      bonuses: announced king-ultimo; trula
      mond: Cilka
    scores: {Ana: 140, Boris: 140, Cilka: -20}
    after: {radl: 0}
  - description: From pagat.com's score sheet, lost by 0 with a failed announcement.
    hand: {contract: two, declarer: David, partner: Cilka, difference: -0, bonuses: announced failed pagat-ultimo}
    scores: {Cilka: -70, David: -70}
  - description: A klop with a loser and a winner gives everyone a radl.
    hand: {contract: klop, points: Ana none; Cilka full}
    scores: {Ana: 70, Cilka: -70}
    after: {radl: 1}
  - description: Forehand may hold a bid, and the dealer must then go higher.
    position: {at: auction}
    moves: [bid two, pass, bid one, bid one, pass]
    turn: David
    allowed: [pass, bid solo-three]
    forbidden: [bid one]
  - description: The emperor trick.
    position: {contract: solo-without, declarer: Ana, hands: {Ana: T22, Boris: T21, Cilka: T1, David: T5}}
    moves: [play T22, play T21, play T1, play T5]
    winner: Cilka
