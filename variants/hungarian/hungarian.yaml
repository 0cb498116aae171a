format: 1
name: hungarian
description: Hungarian Tarokk (Paskievics, or XX-calling) for four players, as pagat.com describes it.
sources:
  - pagat.com, "Hungarian Tarokk" (the opening sections; the rest as quoted by harbour-tarock)
  - github.com/smatkovi/harbour-tarock, docs/hungarian.md
  - github.com/AkosUzonyi/Tarock
  - Lóránt Kégl, "Standardization of the Rules of Paskievics Tarokk" (the opening section)
unconfirmed: Most of pagat.com's account is known here at second hand, through harbour-tarock.
include: [tarock-42, follow-and-trump, declarer-game]
players: 4

pack:
  text: >-
    The pack has 42 cards: 22 tarokks and five cards in each suit. The skíz, the XXI and the pagát are the honours, and
    the first two are the high honours. Honours and kings are worth 5, queens 4, riders 3, jacks 2, and all other
    cards 1. The values are simply added, and come to 94.
  names:
    T1: [pagát, I]
    T21: XXI
    T22: [skíz, XXII]

zones:
  hand: {dealt: 9}
  talon: {per: table, seen_by: nobody, dealt: 6}
  discards: {per: player, seen_by: owner}

accounts:
  points: {sums_to: 0}

params:
  points_to_win: {is: 48, min: 1, text: The card points that the declarer's side needs.}
  double_game_points: {is: 71, min: 48, text: The card points that make a double game.}
  pagat_cue_binds: {is: true, text: Whether a cue bid on the pagát alone obliges the partner to announce pagátultimó.}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    value: {label: Game value, default: 0, text: 'What the game is worth, and the unit for double game and volát.'}
    talon_cards: {label: Talon cards, default: 0, text: The number of cards that the declarer draws.}
    goal:
      default: points >= points_to_win
      text: In every contract the declarer calls a partner, and their side needs {points_to_win} card points.
    needs_honour: {default: true, text: 'It takes an honour to bid it, even after three passes.'}
  bonuses:
    when: is_played
    silent: {label: Silent, default: 0, text: Its value unannounced.}
    announced: {label: Announced, default: 0, text: Its value announced.}
    scales:
      label: Times the game value
      default: false
      text: Its value is multiplied by the game value, and it can take the place of the game.
    in_volat: {default: false, text: A side that wins every trick does not score it silently.}
    tarokks: {default: 0, text: The number of tarokks that it declares.}
    shows_count: {default: false, text: Whoever announces or doubles it must also declare eight or nine tarokks.}
    card: {default: none, type: cards, text: The card that the announcing side must keep.}
    least_points: {default: 0, text: The card points that its cards are worth.}

contracts:
  three:
    aliases: [három, hármas]
    text: The next three players draw 1, 1 and 1.
    value: 1
    talon_cards: 3
    needs_honour: false
  two:
    aliases: [kettő, kettes]
    text: The next three players draw 2, 1 and 1.
    value: 2
    talon_cards: 2
  one:
    aliases: [egy, egyes]
    text: The next three players draw 2, 2 and 1.
    value: 3
    talon_cards: 1
  solo:
    aliases: [szóló]
    text: The next three players draw 2 each.
    value: 4

bonuses:
  trull:
    aliases: [tulétroá, tuli]
    text: The side's tricks hold the three honours.
    silent: 1
    announced: 2
    in_volat: true
    least_points: 15
    made: honours in pile(side)
  four-kings:
    aliases: [négykirály, négy király, kings]
    text: The side's tricks hold all four kings.
    silent: 1
    announced: 2
    in_volat: true
    least_points: 20
    made: kings in pile(side)
  double-game:
    aliases: [duplajáték, dupla]
    text: The side takes {double_game_points} card points or more.
    silent: 2
    announced: 4
    scales: true
    in_volat: true
    made: points_of(side) >= double_game_points
  volat:
    label: volát
    text: The side wins every trick.
    silent: 3
    announced: 6
    scales: true
    made: tricks(seats - side) == 0
  pagat-ultimo:
    label: pagátultimó
    aliases: [ultimó, ulti]
    text: >-
      The side's pagát wins the last trick. If it is beaten there unannounced, even by the partner, the side loses the
      silent value.
    silent: 5
    announced: 10
    shows_count: true
    card: pagat
    tried: pagat in last_trick.cards and played_by(pagat) in side
    made: last_trick.best == pagat and last_trick.winner in side
  xxi-catch:
    label: XXI-catch
    aliases: [XXI-fogás, huszonegyfogás]
    text: The side's skíz takes an opponent's XXI.
    silent: 21
    announced: 42
    made: skis in trick_of(T21).cards and played_by(skis) in side and played_by(T21) not in side
  eight-tarokks:
    aliases: [nyolc tarokk, 8 tarokk, 8 tarokks]
    text: One player holds exactly eight tarokks after the discard.
    personal: true
    tarokks: 8
    silent: 1
    announced: 1
    made: size(taroks & (hand(side) | played(side))) == bonus.tarokks
  nine-tarokks:
    aliases: [kilenc tarokk, 9 tarokk, 9 tarokks]
    text: One player holds nine tarokks after the discard.
    like: eight-tarokks
    tarokks: 9
    silent: 2
    announced: 2

kontra:
  text: The game and each announced bonus are doubled separately, by the two sides in turn. A double binds all four.
  levels:
    kontra: {factor: 2}
    rekontra: {factor: 4, aliases: [re]}
    szubkontra: {factor: 8, aliases: [subkontra, szub]}
    hirskontra: {factor: 16}
    mordkontra: {factor: 32}
  duties:
    not-a-count:
      never: claim.bonus.personal
      text: A tarokk count cannot be doubled.
    opponents-only:
      never: level % 2 == 1 and is_ours(claim, seat)
      text: Nobody doubles their own side.
    owners-reply:
      never: level % 2 == 0 and not is_ours(claim, seat)
      text: Only the side that was doubled may reply.
    called-card-discarded:
      when: called in discards(seat) and game.level == 0
      must: not claim.bonus
      text: A player who discarded the called card must say kontra to the game.
      unconfirmed: It is said in that player's turn, unless another defender has said it first.

# --------------------------------------------------------------------------------------------------------- Play

variables:
  may_hold: {type: seats, text: Who may hold the last bid.}
  signal: {type: card, text: The card that a cue bid or a yield showed.}
  signaller: {type: seat, text: Who showed it.}
  no_honour: {type: condition, unstated: false, text: The declarer bid without an honour and drew none.}
  discarded_tarokk: {type: seats, text: 'Who discarded a tarokk, apart from the declarer.'}
  annulled: {type: seat, unstated: nobody, text: Who annulled the deal.}
  called: {type: card, text: The tarokk that the declarer called.}
  last_speaker: {type: seat, text: Who last announced a bonus or doubled.}
  shown_partner: {type: seat, text: 'The partner, once they have announced a bonus or doubled.'}
  shown_defenders: {type: seats, text: The defenders who have announced a bonus or doubled.}
  declarers_keep: {type: cards, text: The cards that the announcements of the declarer's side bind.}
  defenders_keep: {type: cards, text: The cards that the announcements of the defenders bind.}

sides:
  declarers: {aliases: [felvevők]}
  defenders: {aliases: [ellenfelek, ellenpár]}

phases:
  auction:
    kind: auction
    text: >-
      From forehand on, players bid or pass, and a pass is final. The auction ends when one bidder is left or solo is
      held. The last player to bid or hold is the declarer.
    until: highest_bid == max(c for c in contracts) and _was_held
    duties:
      honour:
        never: not honours & hand(seat) and (bid.needs_honour or not _is_last_chance(seat))
        text: A bid needs an honour in hand. Only the fourth player, after three passes, may bid three without one.
      no-lower-bid:
        never: bid < highest_bid
        text: A bid cannot be lower than the last one.
      holding:
        when: seat not in may_hold
        never: bid == highest_bid
        text: Only a player who has already bid may hold the last bid, and each bid can be held only once.
      cue-bid:
        never: cue(seat, bid, highest_bid) and not may_signal(seat, cue(seat, bid, highest_bid))
        text: >-
          A bid one level above the least possible is a cue bid that shows the XIX, and two levels above shows the
          XVIII. The bidder must have that card. A hold counts as the least possible bid. An opening solo, a bid after
          three passes and a jump after a cue bid show nothing.
      yield:
        when: _may_be_a_yield and not may_yield(seat)
        must: true
        text: >-
          When three is overcalled by two and both others have passed, a pass by the first bidder is a yield. It shows
          the XX and a high honour, and without them that player must bid on.
    set:
      may_hold: if not _last_bid.contract then may_hold else if _was_held then nobody else holders_over(seat)
      signal: if signal then signal else _just_shown(seat)
      signaller: if not signal and _just_shown(seat) then seat else signaller

  all-pass:
    label: four passes
    kind: end
    when: all_passed
    text: If all four pass, the same dealer deals again.

  draw:
    label: the talon
    kind: move
    text: >-
      From the declarer on, everyone draws from the top of the talon without showing the cards. The other three share
      what the declarer leaves, and the earlier seats get any odd cards.
    by: seats
    first: declarer
    cards: top(talon, draws(seat))
    to: hand(seat)

  look-for-honour:
    label: looking for an honour
    kind: set
    text: A declarer who bid without an honour must have drawn one.
    set: {no_honour: not honours & hand(declarer)}

  no-honour:
    kind: end
    when: no_honour
    text: If the talon brought none, the deal ends at once.

  discard:
    label: discarding
    kind: discard
    text: >-
      Everyone discards as many cards as they drew. The declarer's discards count for the declarer's side, and any
      tarokks among them are shown. All other discards count for the defenders, even the partner's.
    by: seats
    first: declarer
    count: draws(seat)
    to: discards(seat)
    face_up: if seat == declarer then taroks else none
    duties:
      keep-honours:
        never: kings | honours
        text: Kings and honours are never discarded.
      keep-signal:
        never: signal
        text: A card shown by a cue bid or a yield is never discarded.

  state-discards:
    label: discarded tarokks
    kind: choose
    text: Any other player who discarded tarokks says how many.
    by: seats - declarer
    first: declarer
    verb: state
    options:
      one-tarokk: {when: size(taroks & discards(seat)) == 1, text: 'With one, the player states one tarokk.'}
      two-tarokks: {when: size(taroks & discards(seat)) == 2, text: 'With two, the player states two tarokks.'}
    set: {discarded_tarokk: discarded_tarokk | seat}

  # Everyone is asked, since asking only those who may annul would give their hands away.
  annulment:
    kind: choose
    text: After the discard each player may annul the deal with a hand that allows it, or pass.
    by: seats
    first: declarer
    verb: annul
    may_pass: not annulled
    options:
      deal:
        when: not annulled and may_annul(seat)
        set: {annulled: seat}
        text: >-
          Four kings allow it. So does a hand with no tarokk apart from the XXI and the pagát, unless the player
          discarded a tarokk.

  thrown-in:
    kind: end
    when: annulled
    text: An annulled deal is not played, and the same dealer deals again.

  call:
    label: calling a partner
    kind: choose
    text: >-
      The declarer calls a tarokk other than an honour. Its holder is the partner and keeps quiet about it. The declarer
      is alone if nobody else holds it.
    by: declarer
    cards: taroks - honours
    into: called
    duties:
      not-discarded:
        never: discards(seat)
        text: The declarer may not call a card from their own discard.
        unconfirmed: This is Kégl's rule. A declarer who discarded the XX calls the highest tarokk that they never held.
      signal:
        when: invited
        must: signal
        text: After another player's cue bid or yield, the declarer must call the card that it showed.
      twenty:
        when: not invited and not free_call(seat)
        must: T20 | highest(taroks - honours - hand(seat) - discards(seat))
        text: >-
          Otherwise the declarer calls the XX. One who holds it may instead call the highest tarokk below it that they
          lack.

  announcements:
    kind: announce
    text: >-
      From the declarer on, each player may declare tarokks, announce bonuses and double, and ends the turn with a pass.
      The round ends when three players in a row only pass. Either side may announce any bonus, with or without the
      cards for it.
    first: declarer
    duties:
      true-count:
        never: bonus.personal and bonus.tarokks != size(taroks & hand(seat))
        text: A player may declare only the exact number of tarokks in hand.
      identifiable:
        when: not identifiable(seat)
        never: not bonus.personal
        text: >-
          An announcer whose side is not yet known is taken to be with the last player who announced a bonus or doubled,
          or else with the declarer. A player for whom that would be wrong must first double something.
        unconfirmed: >-
          A side is known from a cue bid, a yield, an announcement or a double, or when these leave no other
          possibility. A tarokk count shows no side.
      once:
        never: not bonus.personal and we_announced(bonus, seat)
        text: A side may announce each bonus only once.
      after-volat:
        when: we_announced(bonus.volat, seat)
        never: bonus == bonus.double-game
        text: A side that has announced volát cannot go on to announce double game.
      one-turn:
        when: any(c.bonus.scales and c.turn == turn for c in announcements)
        never: bonus.scales
        text: Double game and volát cannot be announced in the same turn.
      compulsory-count:
        when: owes_count(seat)
        must: bonus.personal
        text: A player with eight or nine tarokks who announces or doubles pagátultimó must declare them.
      pagat-cue:
        when: pagat_cue_binds and invited and seat == signaller and honours & dealt(hand(seat)) == pagat
        must: bonus == bonus.pagat-ultimo
        text: A partner who made a cue bid with the pagát as their only honour must announce pagátultimó.
        unconfirmed: >-
          This is a tournament rule, which pagat.com may not share. An honour drawn from the talon does not lift it.
    set:
      last_speaker: if _has_spoken(seat) then seat else last_speaker
      shown_partner: if _has_spoken(seat) and called in hand(seat) and seat != declarer then seat else shown_partner
      shown_defenders: shown_defenders | (if _has_spoken(seat) and not with_declarer(seat) then seat else nobody)
      declarers_keep: declarers_keep | (if with_declarer(seat) then _bound_by(seat) else none)
      defenders_keep: defenders_keep | (if with_declarer(seat) then none else _bound_by(seat))

  play:
    after: announcements
    text: Forehand leads first in every contract, and the winner of each trick leads next. Nobody has to overtake.
    duties:
      trump: {text: 'If you cannot follow suit, play a tarokk.'}
      keep-ultimo:
        when: declarers_keep or defenders_keep
        avoid: kept(seat)
        text: If your side announced pagátultimó, keep the pagát as long as any other card is legal.
    winner:
      trump: {text: The highest tarokk wins.}

define:
  honours: trula
  high_honours: skis | T21

  # The auction
  _level:
    of: contract
    is: size(c for c in contracts if c <= contract)
  _last_bid: last(b for b in bids)
  _was_held: last(b.contract == b.over for b in bids if b.contract)
  _is_last_chance: {of: seat, is: passed == seats - seat}
  holders_over:
    of: seat
    is: set(b.seat for b in bids if b.contract) - seat
  _jump:
    of: {seat: seat, new: contract, old: contract}
    is: _level(new) - _level(old) - (if seat in may_hold then 0 else 1)
  cue:
    of: {seat: seat, new: contract, old: contract}
    type: card
    is: >-
      if signal or _is_last_chance(seat) then none
      else if _jump(seat, new, old) == 1 then T19 else if _jump(seat, new, old) == 2 then T18 else none
  may_signal:
    of: [seat, card]
    all:
      has-the-card: card in hand(seat)
  may_yield:
    of: seat
    is: may_signal(seat, T20) and high_honours & hand(seat)
  # With two passes in the first round and two as the highest bid, the other bid was three.
  _may_be_a_yield: size(bids) == 4 and size(passed) == 2 and _level(highest_bid) == 2
  _was_a_yield: size(bids) == 5 and size(passed) == 3 and _level(highest_bid) == 2
  _just_shown:
    of: seat
    type: card
    is: if _last_bid.contract then cue(seat, _last_bid.contract, _last_bid.over) else if _was_a_yield then T20 else none
  all_passed: {is: passed == seats, unstated: false}

  # The talon
  _seats_after_declarer:
    of: seat
    is: (seat_number(seat) - seat_number(declarer) + 4) % 4
  draws:
    of: seat
    is: if seat == declarer then contract.talon_cards else (9 - contract.talon_cards - _seats_after_declarer(seat)) // 3
  weak_tarokks:
    of: seat
    is: not taroks & hand(seat) - T21 - pagat
  may_annul:
    of: seat
    any:
      four-kings: kings in hand(seat)
      weak-tarokks: weak_tarokks(seat) and not taroks & discards(seat)
  redealt: all_passed or annulled
  is_played: not redealt and not no_honour

  # The partner
  invited: signal and signaller != declarer
  free_call:
    of: seat
    all:
      tarokk-discarded: discarded_tarokk
    text: If one of the other three discarded a tarokk, the call is free.
  partner: holder(called) - declarer
  with_declarer:
    of: seat
    is: seat == declarer or called in hand(seat) | played(seat)

  # What the table knows of the sides. Every announcer's side is public, so anyone can tell whose a claim is.
  _has_spoken:
    of: seat
    is: >-
      any(c.player == seat and c.turn == turn and not c.bonus.personal for c in announcements)
      or any(d.seat == seat and d.turn == turn for d in doubles)
  known_declarers: declarer | shown_partner | (if invited then signaller else nobody)
  _has_a_partner: called != T20 and not discarded_tarokk
  sides_are_known: size(known_declarers) == 2 or _has_a_partner and size(shown_defenders) == 2
  identifiable:
    of: seat
    any:
      known: sides_are_known or seat in known_declarers | shown_defenders
      taken-rightly: with_declarer(seat) == (last_speaker not in shown_defenders)
  is_ours:
    of: [claim, seat]
    is: (claim.player in known_declarers) == with_declarer(seat)

  # Announcements
  we_announced:
    of: {wanted: bonus, seat: seat}
    is: any(c.bonus == wanted and is_ours(c, seat) for c in announcements)
  owes_count:
    of: seat
    is: any(c.bonus.shows_count and seat in c.player | c.doublers for c in announcements)
  _bound_by:
    of: seat
    is: set(c.bonus.card for c in announcements if c.player == seat)
  kept:
    of: seat
    is: if with_declarer(seat) then declarers_keep else defenders_keep

  # The game, double game and volát
  counted_discards: discards(declarer)
  points: value(pile(declarers) | counted_discards)
  points_of:
    of: side
    is: if side == declarers then points else value(pack) - points
  won: contract.goal
  winners: if won then declarers else defenders
  _made:
    of: {wanted: bonus, side: seats}
    is: any(c.bonus == wanted and c.side == side and c.made for c in claims)
  made_volat:
    of: side
    is: _made(bonus.volat, side)
  # A sheet that gives the card points need not list a silent double game.
  made_double:
    of: side
    is: if known(points) then points_of(side) >= double_game_points else _made(bonus.double-game, side)
  aimed_higher:
    of: side
    is: any(c.bonus.scales and c.side == side for c in announcements)
  silent_double: made_double(winners) and not made_volat(winners) and not aimed_higher(winners)
  game_counts: game.level > 0 or not (made_double(winners) or made_volat(winners) or aimed_higher(winners))

  # Bonuses
  counts:
    of: claim
    is: claim.announced or claim.bonus != bonus.double-game and not (claim.bonus.in_volat and made_volat(claim.side))
  bonus_value:
    of: claim
    is: >-
      (if claim.announced then claim.bonus.announced else claim.bonus.silent)
      * (if claim.bonus.scales then contract.value else 1)
  allies:
    of: seat
    is: (if seat in declarers then declarers else defenders) - seat
  no_honour_cost: contract.value
  round_factor: {is: 'power(2, sum(doubled_rounds(p) for p in everyone))', part_of: counters.doubled_rounds}

  # Score sheets
  _least_discards:
    of: side
    is: if side == declarers then contract.talon_cards else 6 - contract.talon_cards
  _cannot_have_a_trick:
    of: side
    is: points_of(side) < _least_discards(side) + 4

# ------------------------------------------------------------------------------------------------------ Scoring

# The tag `deal` marks what a doubled round multiplies.
scoring:
  game:
    text: >-
      The game is worth the game value, times any kontra. Undoubled, it is not scored if its winners made or announced
      double game or volát.
    when: is_played and game_counts
    to: seats
    amount: sign(won) * contract.value * game.kontra * share(seat)
    tags: [deal]
  silent-double-game:
    text: >-
      A side with {double_game_points} card points scores a silent double game, unless it won every trick or announced
      double game or volát. A kontra on the game does not double it.
    when: is_played and silent_double
    to: seats
    amount: sign(won) * bonus.double-game.silent * contract.value * share(seat)
    tags: [deal]
  bonus:
    text: >-
      An announced bonus is won or lost at its value, times any kontra. A side also scores each bonus that it makes
      unannounced, even one that its opponents announced. Silent bonuses are never doubled.
    for: claim
    when: not claim.bonus.personal and counts(claim)
    to: seats
    amount: sign(for_declarers(claim)) * bonus_value(claim) * claim.kontra * share(seat)
    tags: [deal]
  declared-tarokks:
    text: A player who declared eight or nine tarokks collects their value from each of the other three.
    for: claim
    when: claim.bonus.personal and claim.announced
    to: claim.side
    from: seats
    amount: bonus_value(claim)
    tags: [deal]
  undeclared-tarokks:
    text: A player who held them without declaring collects from the partner only.
    unconfirmed: The claim is always made. Against a lone declarer, a defender collects from both other defenders.
    for: claim
    when: claim.bonus.personal and not claim.announced
    to: claim.side
    from: allies(seat)
    amount: bonus_value(claim)
    tags: [deal]
  no-honour:
    text: A declarer who bid without an honour and drew none pays the game value to each of the others.
    unconfirmed: This counts as a hand, so the deal passes on and no doubled round begins.
    when: no_honour
    to: seats - declarer
    from: declarer
    amount: no_honour_cost
    tags: [deal]
  doubled-round:
    part_of: counters.doubled_rounds
    text: Each doubled round in force doubles all these scores.
    to: seats
    amount: total(deal) * (round_factor - 1)

counters:
  # Kept by the dealer who began them, so that overlapping rounds each end at the right time.
  doubled_rounds:
    label: doubled rounds
    text: >-
      Four passes or an annulment begin a doubled round. It runs from the new deal until every player has dealt once.
      Rounds that overlap multiply.
    per: player
    next: if seat == forehand then 0 else doubled_rounds(seat)
    if_void: doubled_rounds(seat) + (if seat == dealer then 1 else 0)

match:
  text: The highest total wins.
  void: redealt
  next_dealer: if redealt then dealer else forehand

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [játék, licit]}
    declarer: {aliases: [felvevő]}
    all-passed: {states: all_passed, aliases: [körpassz], text: 'Yes, in a row of its own, when all four pass.'}
    annulled: {states: annulled, aliases: [bedobás], text: 'Who annulled the deal, in a row of its own.'}
    no-honour: {states: no_honour, aliases: [próbahárom], text: Yes when the declarer drew no honour and had none.}
    partner: {states: partner, when: is_played, aliases: [segítő], text: Empty when the declarer was alone.}
    points: {states: points, when: is_played, aliases: [pont], text: The card points of the declarer's side.}
    result:
      aliases: [eredmény]
      text: In place of points. A silent double game must then be listed among the bonuses.
      when: is_played
      states: won
      words:
        won: {value: true, aliases: [nyert]}
        lost: {value: false, aliases: [bukott]}
    bonuses: {lists: claims, when: is_played, aliases: [figurák]}
    kontra: {lists: doubles, when: is_played}
  words:
    announced: [declared, bemondott]
    silent: [undeclared, csendes]
    failed: [lost, bukott]
    dealer: [osztó]
    date: [dátum]
    note: [notes, megjegyzés]
  checks:
    one-ending:
      refuse: all_passed and (known(contract) or annulled or no_honour) or annulled and no_honour
      column: contract
      text: four passes, an annulment and a bid that found no honour each take a row of their own
    annulled-by-a-player:
      refuse: annulled - seats
      column: annulled
      text: the dealer sits out this hand, and cannot annul it
    points-in-range:
      refuse: >-
        points % 1 != 0 or points < _least_discards(declarers) or points_of(defenders) < _least_discards(defenders)
      column: points
      text: card points are a whole number from 0 to 94, and each side has at least its discards
    points-need-volat:
      refuse: >-
        _cannot_have_a_trick(declarers) and not made_volat(defenders)
        or _cannot_have_a_trick(defenders) and not made_volat(declarers)
      column: bonuses
      text: with these card points one side took every trick, so list its volát
    points-and-result:
      refuse: won != (points >= points_to_win)
      column: result
      text: the result contradicts the card points
    double-game-and-points:
      refuse: >-
        any(c.made != (points_of(c.side) >= double_game_points) for c in claims if c.bonus == bonus.double-game)
      column: bonuses
      text: the double game contradicts the card points; write 'failed' for an announcement that was lost
    volat-and-points:
      refuse: any(c.made and points_of(c.side) < 72 for c in claims if c.bonus == bonus.volat)
      column: bonuses
      text: a side that takes every trick has more card points; write 'failed' for an announcement that was lost
    higher-game-and-result:
      refuse: any(c.bonus.scales and c.made and c.side != winners for c in claims)
      column: bonuses
      text: a side that makes double game or volát cannot lose the game
    bonus-for-both:
      refuse: any(size(c for c in claims if c.bonus == b and c.made) > 1 for b in bonuses if not b.personal)
      column: bonuses
      text: both sides cannot make the same bonus
    one-pagat:
      refuse: size(c for c in claims if c.bonus == bonus.pagat-ultimo and (c.made or not c.announced)) > 1
      column: bonuses
      text: only one side can play the pagát to the last trick
    bonus-needs-points:
      refuse: >-
        any(sum(b.bonus.least_points for b in claims if b.made and b.side == c.side) > points_of(c.side)
        for c in claims if not c.bonus.personal)
      column: bonuses
      text: the side has too few card points to hold the cards of its bonuses
    against-volat:
      refuse: any(c.made and made_volat(seats - c.side) for c in claims if not c.bonus.personal)
      column: bonuses
      text: a side without a trick cannot make a bonus
    within-volat:
      refuse: any(c.bonus.in_volat and not c.made and made_volat(c.side) for c in claims)
      column: bonuses
      text: a side that takes every trick cannot fail in trull, four kings or double game
    against-trull:
      refuse: >-
        any(c.made and _made(bonus.trull, seats - c.side) for c in claims
        if c.bonus == bonus.xxi-catch or c.bonus.card & honours)
      column: bonuses
      text: a side cannot win a trick with an honour when the other side makes trull
    possible-counts:
      refuse: >-
        sum(c.bonus.tarokks for c in claims) > size(taroks)
        or any(sum(c.bonus.tarokks for c in claims if c.side == p) > 9 for p in seats)
      column: bonuses
      text: there are not enough tarokks for these counts
    true-count:
      refuse: any(c.bonus.personal and not c.made for c in claims)
      column: bonuses
      text: a tarokk count cannot fail
    count-not-doubled:
      warn: any(c.bonus.personal and c.level > 0 for c in announcements)
      column: bonuses
      text: a tarokk count cannot be doubled, so the kontra is left out
    compulsory-count:
      warn: any(c.bonus.personal and not c.announced and owes_count(c.player) for c in claims)
      column: bonuses
      text: a player who announces or doubles pagátultimó must declare eight or nine tarokks
    doubled-by-the-right-side:
      warn: any((d.level % 2 == 1) == (d.seat in d.claim.side) for d in doubles if known(d.seat))
      column: kontra
      text: kontra is for the opponents to say, and then the sides take turns
    fourth-seat-only:
      warn: no_honour and (contract.needs_honour or seat_number(declarer) != 3)
      column: no-honour
      text: only the fourth player may bid without an honour, and only three

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand is on the dealer's right, and deals next.
  dealing:
    text: The talon is dealt first, face down. Then each player gets five cards, and then four.
  speaking:
    text: >-
      A hold is spoken as "tartom", a cue bid is an "invit" and a yield an "engedés". The declarer names any tarokk
      count first, then the called card, then any bonuses, all in one turn.

omitted:
  other-tournament-rules: >-
    Three points of the tournament rules of 2018: all discards count for a declarer whose called card was discarded, an
    only bidder may raise the bid before the draw, and a deal is annulled before the discard.
  illustrated-tarokk: The further bonuses of Illustrated Tarokk, such as centrum, the birds and king ultimó.

examples:
  # Printed scores
  - description: From harbour-tarock, a plain game.
    hand: {contract: three, declarer: Ana, partner: Cilka, points: 61}
    scores: {Ana: 1, Boris: -1, Cilka: 1, David: -1}
  - description: From harbour-tarock, 2 + 8.
    hand: {contract: two, declarer: Ana, partner: Cilka, points: 68, bonuses: announced rekontra trull}
    scores: {Ana: 10, Boris: -10, Cilka: 10, David: -10}
  - description: From pagat.com, four kings announced and taken by the other side, 2 + 1. The game adds 1 here.
    hand:
      contract: three
      declarer: Ana
      partner: Cilka
      points: 50
      bonuses: announced failed four-kings; four-kings by defenders
    scores: {Ana: -2, Boris: 2, Cilka: -2, David: 2}
  - description: From pagat.com's example deal 12, with the called XX discarded, 8 - 16 + 2.
    hand:
      contract: two
      declarer: Ana
      points: 56
      kontra: rekontra
      bonuses: announced failed kontra double-game; announced trull
    scores: {Ana: -18, Boris: 6, Cilka: 6, David: 6}
  - description: From harbour-tarock's practice deals, 2 + 10 + 21 + 1, and eight tarokks apart.
    hand:
      contract: kettő
      declarer: Ana
      partner: Cilka
      points: 70
      bonuses: bemondott pagátultimó; XXI-fogás; tulétroá; declared 8 tarokk by Ana
    scores: {Ana: 37, Boris: -35, Cilka: 33, David: -35}

  # pagat.com's table of game, double game and volát. Each row uses another game value.
  - description: From pagat.com's table, nothing announced, no trick, -3 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 5, bonuses: volat by defenders}
    scores: {Ana: -3, Boris: -3, Cilka: 3, David: 3}
  - description: From pagat.com's table, nothing announced, up to 23, -2 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 23}
    scores: {Ana: -2, Boris: -2, Cilka: 2, David: 2}
  - description: From pagat.com's table, nothing announced, 24 to 47, -1 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 47}
    scores: {Ana: -1, Boris: -1, Cilka: 1, David: 1}
  - description: From pagat.com's table, nothing announced, 48 to 70, +1 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 48}
    scores: {Ana: 1, Boris: 1, Cilka: -1, David: -1}
  - description: From pagat.com's table, nothing announced, 71 or more, +2 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 71}
    scores: {Ana: 2, Boris: 2, Cilka: -2, David: -2}
  - description: From pagat.com's table, nothing announced, all tricks, +3 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 84, bonuses: volat}
    scores: {Ana: 3, Boris: 3, Cilka: -3, David: -3}
  - description: From pagat.com's table, double game announced, no trick, -7 x 2.
    hand:
      contract: two
      declarer: Ana
      partner: Boris
      points: 4
      bonuses: announced failed double-game; volat by defenders
    scores: {Ana: -14, Boris: -14, Cilka: 14, David: 14}
  - description: From pagat.com's table, double game announced, up to 23, -6 x 2.
    hand: {contract: two, declarer: Ana, partner: Boris, points: 23, bonuses: announced failed double-game}
    scores: {Ana: -12, Boris: -12, Cilka: 12, David: 12}
  - description: From pagat.com's table, double game announced, 24 to 47, -5 x 2.
    hand: {contract: two, declarer: Ana, partner: Boris, points: 24, bonuses: announced failed double-game}
    scores: {Ana: -10, Boris: -10, Cilka: 10, David: 10}
  - description: From pagat.com's table, double game announced, 48 to 70, -4 x 2.
    hand: {contract: two, declarer: Ana, partner: Boris, points: 70, bonuses: announced failed double-game}
    scores: {Ana: -8, Boris: -8, Cilka: 8, David: 8}
  - description: From pagat.com's table, double game announced, 71 or more, +4 x 2.
    hand: {contract: two, declarer: Ana, partner: Boris, points: 71, bonuses: announced double-game}
    scores: {Ana: 8, Boris: 8, Cilka: -8, David: -8}
  - description: From pagat.com's table, double game announced, all tricks, +7 x 2.
    hand: {contract: two, declarer: Ana, partner: Boris, points: 84, bonuses: announced double-game; volat}
    scores: {Ana: 14, Boris: 14, Cilka: -14, David: -14}
  - description: From pagat.com's table, volát announced, no trick, -9 x 3.
    hand: {contract: one, declarer: Ana, partner: Boris, points: 2, bonuses: announced failed volat; volat by defenders}
    scores: {Ana: -27, Boris: -27, Cilka: 27, David: 27}
  - description: From pagat.com's table, volát announced, up to 23, -8 x 3.
    hand: {contract: one, declarer: Ana, partner: Boris, points: 23, bonuses: announced failed volat}
    scores: {Ana: -24, Boris: -24, Cilka: 24, David: 24}
  - description: From pagat.com's table, volát announced, 24 to 47, -7 x 3.
    hand: {contract: one, declarer: Ana, partner: Boris, points: 47, bonuses: announced failed volat}
    scores: {Ana: -21, Boris: -21, Cilka: 21, David: 21}
  - description: From pagat.com's table, volát announced, 48 to 70, -6 x 3.
    hand: {contract: one, declarer: Ana, partner: Boris, points: 48, bonuses: announced failed volat}
    scores: {Ana: -18, Boris: -18, Cilka: 18, David: 18}
  - description: From pagat.com's table, volát announced, 71 or more, -6 x 3.
    hand: {contract: one, declarer: Ana, partner: Boris, points: 71, bonuses: announced failed volat}
    scores: {Ana: -18, Boris: -18, Cilka: 18, David: 18}
  - description: From pagat.com's table, volát announced, all tricks, +6 x 3.
    hand: {contract: one, declarer: Ana, partner: Boris, points: 84, bonuses: announced volat}
    scores: {Ana: 18, Boris: 18, Cilka: -18, David: -18}
  - description: From pagat.com's table, double game and volát announced, no trick, -13 x 4.
    hand:
      contract: solo
      declarer: Ana
      partner: Boris
      points: 0
      bonuses: announced failed double-game; announced failed volat; volat by defenders
    scores: {Ana: -52, Boris: -52, Cilka: 52, David: 52}
  - description: From pagat.com's table, double game and volát announced, up to 23, -12 x 4.
    hand:
      contract: solo
      declarer: Ana
      partner: Boris
      points: 23
      bonuses: announced failed double-game; announced failed volat
    scores: {Ana: -48, Boris: -48, Cilka: 48, David: 48}
  - description: From pagat.com's table, double game and volát announced, 24 to 47, -11 x 4.
    hand:
      contract: solo
      declarer: Ana
      partner: Boris
      points: 24
      bonuses: announced failed double-game; announced failed volat
    scores: {Ana: -44, Boris: -44, Cilka: 44, David: 44}
  - description: From pagat.com's table, double game and volát announced, 48 to 70, -10 x 4.
    hand:
      contract: solo
      declarer: Ana
      partner: Boris
      points: 70
      bonuses: announced failed double-game; announced failed volat
    scores: {Ana: -40, Boris: -40, Cilka: 40, David: 40}
  - description: From pagat.com's table, double game and volát announced, 71 or more, -2 x 4.
    hand:
      contract: solo
      declarer: Ana
      partner: Boris
      points: 71
      bonuses: announced double-game; announced failed volat
    scores: {Ana: -8, Boris: -8, Cilka: 8, David: 8}
  - description: From pagat.com's table, double game and volát announced, all tricks, +10 x 4.
    hand: {contract: solo, declarer: Ana, partner: Boris, points: 84, bonuses: announced double-game; announced volat}
    scores: {Ana: 40, Boris: 40, Cilka: -40, David: -40}
  - description: From pagat.com's table, kontra to the game, no trick, -5 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 5, bonuses: volat by defenders, kontra: kontra}
    scores: {Ana: -5, Boris: -5, Cilka: 5, David: 5}
  - description: From pagat.com's table, kontra to the game, up to 23, -4 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 23, kontra: kontra}
    scores: {Ana: -4, Boris: -4, Cilka: 4, David: 4}
  - description: From pagat.com's table, kontra to the game, 24 to 47, -2 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 24, kontra: kontra}
    scores: {Ana: -2, Boris: -2, Cilka: 2, David: 2}
  - description: From pagat.com's table, kontra to the game, 48 to 70, +2 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 70, kontra: kontra}
    scores: {Ana: 2, Boris: 2, Cilka: -2, David: -2}
  - description: From pagat.com's table, kontra to the game, 71 or more, +4 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 71, kontra: kontra}
    scores: {Ana: 4, Boris: 4, Cilka: -4, David: -4}
  - description: From pagat.com's table, kontra to the game, all tricks, +5 x 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 84, bonuses: volat, kontra: kontra}
    scores: {Ana: 5, Boris: 5, Cilka: -5, David: -5}

  # More scores
  - description: Volát swallows silent trull and four kings, but not the ultimó, 3 + 5.
    hand: {contract: three, declarer: Ana, partner: Boris, result: won, bonuses: volat; trull; kings; pagat-ultimo}
    scores: {Ana: 8, Boris: 8, Cilka: -8, David: -8}
  - description: An announced trull counts beside a volát, 3 + 2.
    hand: {contract: three, declarer: Ana, partner: Boris, result: won, bonuses: volat; announced trull}
    scores: {Ana: 5, Boris: 5, Cilka: -5, David: -5}
  - description: Without card points, a silent double game is listed.
    hand: {contract: one, declarer: Ana, partner: Boris, result: lost, bonuses: double-game by defenders}
    scores: {Ana: -6, Boris: -6, Cilka: 6, David: 6}
  - description: The defenders announce double game and lose the game as well, 4 + 1.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 50, bonuses: announced failed dupla by Cilka}
    scores: {Ana: 5, Boris: 5, Cilka: -5, David: -5}
  - description: Mordkontra, against a lone declarer.
    hand: {contract: three, declarer: Ana, points: 47, kontra: mordkontra}
    scores: {Ana: -96, Boris: 32, Cilka: 32, David: 32}
  - description: Undeclared tarokks are paid by the partner only.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 50, bonuses: nine-tarokks by Cilka}
    scores: {Ana: 1, Boris: 1, Cilka: 1, David: -3}
  - description: A bid that finds no honour.
    hand: {contract: three, declarer: David, no-honour: yes}
    scores: {Ana: 1, Boris: 1, Cilka: 1, David: -3}
    warns: false
  - description: A doubled round lasts four deals, so 2 + 2 + 2 + 2 + 1.
    hands:
      - {all-passed: yes}
      - &plain {contract: three, declarer: Ana, partner: Boris, points: 50}
      - *plain
      - *plain
      - *plain
      - *plain
    after: {totals: {Ana: 9}, doubled_rounds: 0}
  - description: Overlapping rounds multiply, so 2 + 2 + 4 + 4 + 2 + 2 + 1.
    hands: [{all-passed: yes}, *plain, *plain, {annulled: Cilka}, *plain, *plain, *plain, *plain, *plain]
    after: {totals: {Ana: 17}}
  - description: Two redeals in a row quadruple everything, tarokk counts too.
    hands:
      - {all-passed: yes}
      - {annulled: Ana}
      - {contract: three, declarer: Ana, partner: Boris, points: 50, bonuses: declared eight-tarokks by Ana}
    scores: {Ana: 16, Boris: 0, Cilka: -8, David: -8}

  # Sheets that cannot be right
  - hand: {contract: three, declarer: Ana, partner: Boris, points: 94}
    refused: whole number from 0 to 94
  - hand: {contract: three, declarer: Ana, partner: Boris, points: 90}
    refused: list its volát
  - hand: {contract: three, declarer: Ana, partner: Boris, points: 60, bonuses: announced double-game}
    refused: contradicts the card points
  - hand: {contract: three, declarer: Ana, partner: Boris, points: 60, bonuses: announced volat}
    refused: has more card points
  - hand: {contract: three, declarer: Ana, partner: Boris, points: 60, bonuses: trull; xxi-catch by defenders}
    refused: other side makes trull
  - hand: {contract: three, declarer: Ana, partner: Boris, points: 60, bonuses: eight-tarokks}
    refused: whose it is
  - hand: {contract: three, declarer: Ana, all-passed: yes}
    refused: a row of their own
  - hand: {contract: three, declarer: Ana, no-honour: yes}
    warns: only the fourth player

  # The auction
  - description: From pagat.com. Holding, until solo is held.
    position: &three-bidders {at: auction, hands: {Ana: T22, Boris: T21 H1, Cilka: D1, David: T1}}
    moves: [bid three, bid two, pass, bid one, bid one, pass, bid solo, bid solo]
    holds: [declarer == forehand, contract == contract.solo, not signal]
  - description: From pagat.com. David's jump shows the XIX, and Ana's later jump shows nothing.
    position: {at: auction, hands: {Ana: T22, Boris: H1, Cilka: D1, David: T1 T19}}
    moves: [bid three, pass, pass, bid one, bid solo, pass]
    holds: [declarer == forehand, contract == contract.solo, signal == T19, invited]
  - description: From pagat.com. Ana's opening two shows the XIX, which Boris must call.
    position: {at: auction, hands: {Ana: T22 T19 H1, Boris: T21 T20 D1, Cilka: S10 SJ, David: C10 CJ}}
    moves: [bid two, bid one, pass, pass, pass, discard D1, discard S10, discard SJ, discard C10, discard CJ,
            discard H1, pass, pass, pass, pass]
    turn: Boris
    legal: [call T19]
    holds: [contract == contract.one]
  - description: A bid needs an honour.
    position: {at: auction, hands: {Ana: T20 T19}}
    legal: [pass]
  - description: Without the XIX or the XVIII, the only opening jump is solo.
    position: *three-bidders
    legal: [pass, bid three, bid solo]
  - description: A jump of two levels shows the XVIII.
    position: {at: auction, hands: {Ana: T22 T18}}
    legal: [pass, bid three, bid one, bid solo]
  - description: A player who has not bid cannot hold.
    position: *three-bidders
    moves: [bid three]
    legal: [pass, bid two]
  - description: A bid is held only once.
    position: *three-bidders
    moves: [bid three, bid two, pass, bid one, bid one]
    legal: [pass, bid solo]
  - description: A later seat may hold an earlier one.
    position: {at: auction, hands: {Ana: T22 T19, Boris: T21}}
    moves: [bid three, bid two, pass, pass, bid one]
    legal: [pass, bid one, bid solo]
    holds: [signal == T19]
  - description: Without the cards for a yield, the first bidder must hold.
    position: {at: auction, hands: {Ana: T1 T20, Boris: T21}}
    moves: [bid three, bid two, pass, pass]
    legal: [bid two]
  - description: A yield shows the XX.
    position: {at: auction, hands: {Ana: T22 T20, Boris: T21 H1}}
    moves: [bid three, bid two, pass, pass, pass]
    holds: [signal == T20, signaller == forehand, invited]
  - description: After three passes a jump shows nothing.
    position: *three-bidders
    moves: [pass, pass, pass]
    legal: [pass, bid three, bid two, bid one, bid solo]
  - description: After three passes, only three can be bid without an honour.
    position: {at: auction, hands: {David: T5}}
    moves: [pass, pass, pass]
    legal: [pass, bid three]
  - description: The talon brings no honour.
    position: {at: auction, hands: {David: T5}, talon: T2 T3 T4 T22 T21 T1}
    moves: [pass, pass, pass, bid three]
    scores: {Ana: 1, Boris: 1, Cilka: 1, David: -3}
  - description: Four passes begin a doubled round.
    position: {at: auction}
    moves: [pass, pass, pass, pass]
    after: {doubled_rounds: {Ana: 0, David: 1}}

  # The talon, annulment and the call
  - description: In one, the talon goes 1, 2, 2, 1 from the declarer.
    position: {at: draw, contract: one, declarer: David, hands: {David: T22}, talon: T2 T3 T4 T5 T6 T7}
    holds:
      - hand(declarer) == T22 | T2
      - hand(forehand) == T3 | T4
      - hand(next(forehand)) == T5 | T6
      - hand(next(next(forehand))) == T7
  - description: Kings, honours and a signalled card stay in hand, but the XX may go.
    position: {at: discard, contract: one, declarer: Ana, signal: T19, hands: {Ana: T22 T20 T19 T1 HK H1}}
    legal: [discard T20, discard H1]
  - description: The others state how many tarokks they discarded, which frees the call.
    position:
      at: state-discards
      contract: two
      declarer: Ana
      hands: {Ana: T22 T5}
      discards: {Ana: T6, Cilka: T7 H1}
    moves: [state one-tarokk, pass, pass, pass, pass]
    allowed: [call T20, call T2, call T5, call T7]
    forbidden: [call T21, call T1, call T6]
  - description: The XXI and the pagát alone allow an annulment.
    position: {at: annulment, contract: two, declarer: Ana, hands: {Ana: T21 T1 H1}}
    moves: [annul deal]
    scores: {Ana: 0}
    after: {doubled_rounds: {David: 1}}
  - description: Not after discarding a tarokk.
    position: {at: annulment, contract: two, declarer: Ana, hands: {Ana: T21 H1}, discards: {Ana: T2}}
    legal: [pass]
  - description: Nor with the skíz alone.
    position: {at: annulment, contract: two, declarer: Ana, hands: {Ana: T22 H1}}
    legal: [pass]
  - description: Four kings always allow it.
    position: {at: annulment, contract: two, declarer: Ana, hands: {Ana: T22 HK SK DK CK}, discards: {Ana: T2}}
    legal: [pass, annul deal]
  - description: The usual call.
    position: {at: call, contract: two, declarer: Ana, hands: {Ana: T22 T19}}
    legal: [call T20]
  - description: With the XX, the declarer goes alone or calls the highest tarokk that is in neither hand nor discard.
    position: {at: call, contract: two, declarer: Ana, hands: {Ana: T22 T20 T19}, discards: {Ana: T18}}
    legal: [call T20, call T17]
  - description: A cue bidder who declares calls as usual.
    position: {at: call, contract: two, declarer: Ana, signal: T19, signaller: Ana, hands: {Ana: T22 T19}}
    legal: [call T20]
  - description: A signal binds the call even when a tarokk was discarded.
    position: {at: call, contract: solo, declarer: Ana, signal: T18, signaller: Boris, discarded_tarokk: Cilka}
    legal: [call T18]

  # Announcements
  - description: Whoever discarded the called card must double the game.
    position: {at: announcements, contract: two, declarer: Ana, called: T20, discards: {Boris: T20}}
    moves: [announce trull, pass]
    legal: [kontra game]
  - description: A defender cannot announce before doubling.
    position: &partners
      at: announcements
      contract: two
      declarer: Ana
      called: T20
      hands: {Ana: T22 T2, Boris: T1 T3, Cilka: T20 T4, David: T21 T5}
    moves: [pass]
    legal: [pass, kontra game]
  - description: After a defender's double, it is the partner who must show their side.
    position: *partners
    moves: [pass, kontra game, announce four-kings, pass]
    legal: [pass, kontra game, kontra four-kings]
  - description: The other defender is taken to be with the one who doubled.
    position: *partners
    moves: [announce trull, pass, kontra game, announce four-kings, pass, pass]
    allowed: [announce trull, kontra trull]
    forbidden: [announce four-kings, kontra four-kings, kontra game]
  - description: Once the partner has spoken, everyone's side is known.
    position: *partners
    moves: [pass, pass, announce trull, pass]
    allowed: [announce four-kings, announce trull]
  - description: The round ends when three players in a row only pass.
    position: *partners
    moves: [pass, kontra game, pass, pass, pass, pass]
    legal: [play T22, play T2]
  - description: Double game and volát need separate turns.
    position: *partners
    moves: [announce double-game]
    forbidden: [announce volat]
  - description: The partner may add volát to a double game.
    position: *partners
    moves: [announce double-game, pass, pass]
    allowed: [announce volat]
    forbidden: [announce double-game]
  - description: But not double game to a volát.
    position: *partners
    moves: [announce volat, pass, pass]
    forbidden: [announce double-game]
  - description: Announcing pagátultimó obliges a player to declare the exact count.
    position: &long-tarokks
      at: announcements
      contract: two
      declarer: Ana
      called: T20
      hands: {Ana: T1 T2 T3 T4 T5 T6 T7 T8 T9, Boris: T10 T11 T12 T13 T14 T15 T16 T17 H1, Cilka: T20}
    moves: [announce pagat-ultimo]
    legal: [announce nine-tarokks]
  - description: So does doubling it.
    position: *long-tarokks
    moves: [announce nine-tarokks, announce pagat-ultimo, pass, kontra pagat-ultimo]
    legal: [announce eight-tarokks]
  - description: A count needs no known side and cannot be doubled.
    position: *long-tarokks
    moves: [announce nine-tarokks, pass]
    legal: [pass, announce eight-tarokks, kontra game]
  - description: A cue bid on the pagát promises the ultimó.
    position:
      at: announcements
      contract: one
      declarer: Ana
      called: T19
      signal: T19
      signaller: Boris
      hands: {Boris: T19 T1}
    moves: [pass]
    legal: [announce pagat-ultimo]

  # Tricks
  - description: The pagát is kept for an ultimó that the partner announced.
    position: *partners
    moves: [pass, kontra game, pass, pass, announce pagat-ultimo, pass, pass, pass, pass, play T2]
    legal: [play T3]
  - description: An announcement by the other side does not bind it.
    position: *partners
    moves: [announce pagat-ultimo, pass, pass, pass, pass, play T2]
    legal: [play T3, play T1]
  - description: A player who cannot follow plays a tarokk, and need not overtake.
    position: {contract: two, declarer: David, called: T20, hands: {Ana: H1, Boris: T10, Cilka: T2 T11 SK}}
    moves: [play H1, play T10]
    legal: [play T2, play T11]
  - description: There is no emperor trick. The skíz catches the XXI, and the pagát loses a silent ultimó.
    position: {contract: three, declarer: Ana, called: T20, hands: {Ana: T22, Boris: T21, Cilka: T20, David: T1}}
    moves: [play T22, play T21, play T20, play T1]
    winner: Ana
    holds: ['_made(bonus.xxi-catch, declarers)', any(c.bonus == bonus.pagat-ultimo and not c.made for c in claims)]
  - description: Taking the partner's XXI is no catch, and the partner's discard counts for the defenders.
    position:
      contract: three
      declarer: Ana
      called: T20
      hands: {Ana: T22 T2, Boris: T21 T20, Cilka: T3 T4, David: T5 T6}
      discards: {Ana: HN, Boris: HQ}
    moves: [play T22, play T21, play T3, play T5, play T2, play T20, play T4, play T6]
    holds: ['not _made(bonus.xxi-catch, declarers)', points == 19]
