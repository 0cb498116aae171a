format: 1
name: koenigrufen
description: Austrian Königrufen for four players, by the Upper Austrian cup rules of 2023.
sources:
  - >-
    Oberösterreichische Tarockregeln 4/2023, as quoted in github.com/smatkovi/harbour-tarock, docs/koenigrufen.md
  - Sepp Lang, Sauwald cup rules of 2019, in github.com/ahunu/ABAKUS, Statistik/REGELN.js
unconfirmed: The official sheet was read at second hand. Where it is silent, the rule is taken from another cup.
include: [tarock-54, follow-and-trump, declarer-game]
players: 4

pack:
  text: >-
    The pack has 54 cards: 22 tarocks and eight cards in each suit. The Sküs, the Mond (XXI) and the Pagat (I) are the
    Trull, and tarocks I to IIII are the birds. Trull cards and kings are worth 5, queens 4, knights 3, jacks 2, and all
    other cards 1. Count exactly, taking two thirds off each card. The pack holds 70 points, and 35/2 means 35⅔.
  names:
    T2: [Uhu, II]
    T3: [Kakadu, III]
    T4: [Quapil, IIII, IV]
    T22: [Sküs, XXII, Gstieß]

zones:
  hand: {dealt: 12}
  talon: {per: table, seen_by: nobody, dealt: 6}
  discards: {per: player, seen_by: owner}

accounts:
  score: {sums_to: 0, text: The tournament score leaves kontras out.}
  money: {sums_to: 0, text: 'The money account has the kontras too. It is kept in points, each worth 10 cents.'}

params:
  thirds_to_win: {is: 107, min: 1, text: 'The card points, in thirds, that win a positive game.'}
  solo_factor: {is: 2, min: 1, text: What a solo game multiplies bonuses by.}
  mayor_thirds:
    is: 107
    min: 106
    part_of: contracts.trischaken
    text: The card points, in thirds, that make a Bürgermeister in Trischaken.
  trischaken_fine:
    is: 2
    min: 0
    part_of: contracts.trischaken
    text: What a revoke in Trischaken pays each other player.
  round_length: {is: 16, min: 1, text: The deals in a round.}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    value: {label: Value, default: 0, text: What each defender pays or receives.}
    loss_factor: {default: 1, text: What its value is multiplied by when it is lost.}
    goal:
      default: if contract.negative then tricks(declarer) == contract.exact_tricks else 3 * points >= thirds_to_win
      text: In a positive game the declarer's side needs {thirds_to_win // 3}/{thirds_to_win % 3} card points.
    exact_tricks: {default: 0, text: The tricks that the declarer of a negative game must take.}
    calls_king: {label: Calls a king, default: false, text: The declarer calls a king for a partner.}
    talon_cards: {label: Talon cards, default: 0, text: The number of cards that the declarer exchanges.}
    negative: {label: Negative, default: false, text: 'The aim is to avoid tricks, and there are no bonuses.'}
    solo: {label: Solo, default: false, text: The talon stays unseen and counts for the defenders.}
    colour: {label: Colour, default: false, text: Tarocks do not win a trick led with a suit card.}
    open: {default: false, text: All four hands go face up after the first trick.}
    forehand_only: {default: false, text: 'Only forehand may name it, after the other three pass.'}
    first_word: {default: false, text: 'Only forehand may bid it, as the first word of the auction.'}
    birds: {default: none, type: cards, text: The declarer must be dealt one of these birds and announce it.}
    announces_at_once: {default: false, text: The declarer's bonuses must follow straight on the bid.}
  bonuses:
    when: bonuses_in_play and (bonus.in_colour or not contract.colour)
    made: _wins_its_trick(bonus, side)
    player: played_by(bonus.bird)
    silent: {label: Silent, default: 0, text: Its value unannounced.}
    announced: {label: Announced, default: 0, text: Its value announced.}
    in_colour: {label: Colour games, default: false, text: It also counts in colour games.}
    bird: {default: none, type: card, text: The tarock that must itself win the trick.}
    due: {default: 0, text: The trick that its card is kept for.}
    card: {default: bonus.bird, type: cards, of: seat, text: The card that the announcer must hold and keep.}
    gathers: {default: bonus.bird, type: cards, text: The cards that end up with the side that makes it.}
    needs_trick: {default: bonus.due > 0}
    shows_partner: {default: false, text: Announcing it shows that the player holds the called king.}
    all_tricks: {default: false}
    replaces_game: {default: false, text: 'Its numbers multiply the value of the game, and it is scored in its place.'}

contracts:
  trischaken:
    label: Trischaken
    aliases: [Fahren]
    text: Everyone plays alone, and tries not to take the most card points.
    value: 1
    declared: false
    negative: true
    forehand_only: true
  rufer:
    label: Rufer
    aliases: [Vorhandrufer]
    value: 1
    calls_king: true
    talon_cards: 3
    forehand_only: true
  piccolo:
    label: Piccolo
    text: Take exactly one trick.
    value: 2
    negative: true
    exact_tricks: 1
  bettel:
    label: Bettel
    aliases: [Bettler]
    text: Take no trick.
    value: 2
    negative: true
  solorufer:
    label: Solorufer
    value: 2
    calls_king: true
    solo: true
  besserrufer:
    label: Besserrufer
    aliases: [A-Rufer]
    text: The declarer must have been dealt a bird, and announces it. The bird is scored beside the game.
    value: 1
    calls_king: true
    talon_cards: 3
    birds: T1 | T2 | T3 | T4
  farbendreier:
    label: Farbendreier
    value: 3
    talon_cards: 3
    colour: true
  sechserdreier:
    label: Sechserdreier
    aliases: [Sechser]
    text: When lost it costs {contract.sechserdreier.value * contract.sechserdreier.loss_factor}.
    value: 4
    loss_factor: 2
    talon_cards: 6
    first_word: true
  dreier:
    label: Dreier
    value: 4
    talon_cards: 3
  farbensolo:
    label: Farbensolo
    value: 6
    solo: true
    colour: true
  piccolo-ouvert:
    label: Piccolo ouvert
    text: Take exactly one trick, with open cards.
    like: piccolo
    value: 6
    open: true
  bettel-ouvert:
    label: Bettel ouvert
    aliases: [Bettler ouvert]
    text: Take no trick, with open cards.
    like: bettel
    value: 7
    open: true
  solodreier:
    label: Solodreier
    value: 8
    solo: true
    announces_at_once: true

bonuses:
  trull:
    label: Trull
    aliases: [trula]
    text: The side ends with the Sküs, the Mond and the Pagat among its cards.
    silent: 1
    announced: 2
    gathers: trula
    made: trula in cards_of(side)
  kings:
    label: Vier Könige
    aliases: [four kings, Könige, alle Könige, Koenige]
    text: The side ends with all four kings among its cards.
    silent: 1
    announced: 2
    in_colour: true
    gathers: kings
    made: kings in cards_of(side)
  king-ultimo:
    label: König ultimo
    aliases: [Koenig ultimo]
    text: The called king falls in the last trick, and the declarer's side wins that trick.
    unconfirmed: A declarer who takes the called king from the talon may announce it.
    when: bonuses_in_play and contract.calls_king
    silent: 1
    announced: 2
    due: 12
    card: called_in_hand(seat)
    shows_partner: true
    player: partner
    made: side == declarers and called_card in last_trick.cards and last_trick.winner in side
  pagat:
    label: Pagat
    aliases: [pagat ultimo]
    text: The I wins the last trick.
    silent: 1
    announced: 2
    bird: T1
    due: 12
  uhu:
    label: Uhu
    text: The II wins the eleventh trick.
    silent: 2
    announced: 4
    bird: T2
    due: 11
  kakadu:
    label: Kakadu
    text: The III wins the tenth trick.
    silent: 3
    announced: 6
    bird: T3
    due: 10
  quapil:
    label: Quapil
    text: The IIII wins the ninth trick.
    silent: 4
    announced: 8
    bird: T4
    due: 9
  valat:
    label: Valat
    text: The side wins every trick.
    silent: 4
    announced: 8
    in_colour: true
    needs_trick: true
    all_tricks: true
    replaces_game: true
    made: tricks(seats - side) == 0

kontra:
  text: >-
    The game and each announced bonus are doubled separately, by the two sides in turn. In a positive game a double
    binds all four players. In a negative game each defender doubles alone, and the declarer answers each apart.
  separately: contract.negative
  levels:
    kontra: {factor: 2, aliases: [gespritzt, Schuss]}
    rekontra: {factor: 4, aliases: [re, retour]}
    subkontra: {factor: 8, aliases: [sub]}
  duties:
    opponents-only:
      never: level % 2 == 1 and claim.player in known_allies(seat)
      text: Kontra and subkontra are for the other side, so nobody doubles a player known to be on their own.
    owners-reply:
      never: level % 2 == 0 and claim.player in known_opponents(seat)
      text: Rekontra is for the side that was doubled.
    answer-an-opponent:
      when: not contract.negative
      never: claim.doubler(level - 1) in known_allies(seat)
      text: Nobody answers a double by their own side.
    first-chance:
      never: turn > _last_raised(claim, level) + size(seats)
      text: A player may double only at their first turn after the call that they answer.
      unconfirmed: This limit is taken from other cups.
    not-after-valat:
      when: contract.colour and seat != declarer
      never: any(c.bonus.all_tricks and c.player == seat for c in announcements)
      text: In a colour game a defender who has announced Valat may not double.

# --------------------------------------------------------------------------------------------------------- Play

variables:
  called: {type: cards, unstated: none, text: 'The king that was called, or all four for "the fourth king".'}
  gave_up: {type: condition, unstated: false, text: The declarer gave up.}
  forfeited_bird: {type: bonus, text: The bird that a declarer who gave up pays for.}

sides:
  declarers: {aliases: [Spielerpartei]}
  defenders: {aliases: [Gegner, Gegenpartei]}

phases:
  auction:
    kind: auction
    before: call
    text: >-
      Forehand opens with a bid or with "Vorhand", and may not pass until someone has bid. Players then bid or pass in
      turn, and a pass is final. The last bid is played as it stands.
    unconfirmed: The highest contract ends the auction as soon as nobody is left who may hold it.
    may_pass: seat != forehand or highest_bid
    next: if _at_the_top then _next_holder else nobody
    until: _at_the_top and not _next_holder
    options:
      vorhand:
        when: _opens_auction(seat)
        text: With "Vorhand" as the first word, forehand waits to hear the others and keeps the right to bid.
    duties:
      forehand-only:
        never: bid.forehand_only and not left_to_forehand(seat)
        text: A contract that is kept for forehand can be named only after "Vorhand" and three passes.
      first-word:
        never: bid.first_word and not _opens_auction(seat)
        text: A contract that is kept for forehand's first word cannot be bid later.
      no-lower-bid:
        never: bid < highest_bid
        text: A bid cannot be lower than the last one.
      holding:
        when: not may_hold(seat)
        never: bid == highest_bid
        text: Only forehand may hold, which is to take over the last bid without going higher.
      four-kings:
        when: kings in hand(seat)
        never: bid.calls_king
        text: A player with all four kings cannot bid a contract that calls one.
      needs-a-bird:
        never: bid.birds and not bid.birds & hand(seat)
        text: A Besserrufer needs its bird in the hand as dealt.

  call:
    label: calling a king
    kind: choose
    before: show-talon
    when: contract.calls_king
    text: The declarer calls a king that they do not hold. Its holder is the partner, and keeps quiet about it.
    by: declarer
    cards: kings - hand(seat)
    into: called
    options:
      fourth-king:
        aliases: [vierter König]
        when: size(kings & hand(seat)) == 3
        set: {called: kings}  # all that the others learn
        text: A declarer with three kings may call "the fourth king" without naming its suit.

  show-talon:
    label: showing the talon
    kind: show
    before: give-up
    when: contract.calls_king and _takes_half
    text: If the declarer is to take half of the talon, it is turned up only after the call.
    cards: talon

  give-up:
    label: giving up
    kind: choose
    before: given-up
    when: called_in_talon
    text: A declarer who finds the called king in the open talon has a choice.
    by: declarer
    verb: choose
    options:
      play-on:
        text: Play on alone, with either half. Leaving the king costs nothing.
      give-up:
        aliases: [schleifen]
        text: Give up (schleifen) and pay.
        unconfirmed: A Besserrufer with several birds pays for the lowest. A score sheet may name another.
        set:
          gave_up: true
          forfeited_bird: first(b for b in bonuses if b.bird in _promised_birds(seat))

  given-up:
    kind: end
    before: take
    when: gave_up
    text: A game that is given up is not played, and nobody can double it.

  take:
    label: half the talon
    kind: take
    before: take-all
    when: _takes_half
    text: Both halves are shown, and the declarer takes one. The other counts for the defenders.
    by: declarer
    from: talon
    size: contract.talon_cards

  take-all:
    label: the whole talon
    kind: move
    before: discard
    when: contract.talon_cards == 6
    text: A declarer who takes all six cards does not show them.
    cards: talon
    to: hand(declarer)

  discard:
    label: discarding
    kind: discard
    before: announcements
    when: contract.talon_cards > 0
    text: The declarer lays away as many cards as were taken, and they count for the declarer's side.
    by: declarer
    count: contract.talon_cards
    to: discards(seat)
    face_up: discarded_last
    duties:
      keep-honours:
        never: kings | trula
        text: Kings and Trull cards are never discarded.
      keep-the-bird:
        when: size(_promised_birds(seat)) == 1
        never: _promised_birds(seat)
        text: A Besserrufer keeps a bird that it was dealt, to announce it.
      last-resort:
        avoid: discarded_last
        text: >-
          Tarocks go only when no suit card can, and then face up. In a colour game it is the other way round: suit
          cards go only when no tarock can, and then face up.

  announcements:
    kind: announce
    before: play
    when: contract.declared
    text: >-
      From the declarer on, players announce bonuses, double or pass, until three in a row have nothing to say.
      Trischaken has no such round.
    unconfirmed: The end of the round is taken from other cups, and each bonus can be announced only once.
    first: declarer
    duties:
      once:
        never: announced(bonus)
        text: A bonus can be announced only once.
      hold-the-card:
        never: bonus.due > 0 and bonus.card(seat) not in hand(seat)
        text: Only the holder of the card may announce a bird or König ultimo.
      one-turn:
        never: any(c.player == seat and c.turn < turn for c in announcements)
        text: A player may announce bonuses in one turn only.
      at-once:
        when: contract.announces_at_once and seat == declarer
        never: turn > 1
        text: The declarer of a Solodreier may announce only in the first turn, straight after the bid.
      not-after-kontra:
        when: contract.colour and seat != declarer
        never: bonus.all_tricks and any(d.seat == seat for d in doubles)
        text: In a colour game a defender who has doubled may not announce Valat.
      promised-bird:
        when: seat == declarer and contract.birds and not announcements
        must: bonus.bird in _promised_birds(seat)
        text: A Besserrufer begins by announcing a bird that it was dealt.

  play:
    text: >-
      Forehand leads first in a positive game, and the declarer in a negative one. The winner of each trick leads next.
      A negative game stops once the declarer has too many tricks.
    first: if contract.negative and contract.declared then declarer else forehand
    until: contract.negative and contract.declared and tricks(declarer) > contract.exact_tricks
    duties:
      trump:
        text: If you cannot follow suit, play a tarock, even in a colour game.
      suits-first:
        when: contract.colour and not trick.lead
        avoid: taroks
        text: In a colour game, lead a tarock only when you have no suit card.
      beat:
        when: must_beat
        must: would_win(hand(seat))
        text: In a negative game, beat the best card so far if you can.
      pagat-last:
        when: contract.negative and taroks & hand(seat) != pagat
        avoid: pagat
        text: In a negative game, play the Pagat only as your last tarock.
      on-time:
        when: announcements
        must: set(c.bonus.card(seat) for c in announcements if c.bonus.due == trick.number)
        text: Play an announced bird or king to its trick if you can.
        unconfirmed: This duty is taken from other cups.
      keep-announced:
        when: announcements
        avoid: kept(seat)
        text: Do not play an announced bird or king before its trick unless you must.
        unconfirmed: >-
          This is the Tirol rule, which can be checked exactly. In Upper Austria an early card only loses the bonus,
          and is a revoke if it wins a trick to the player's gain; see the house rule koenigrufen-early-birds.
      highest-bird-first:
        when: announcements
        avoid: _kept_birds(seat) - highest(_kept_birds(seat))
        text: If you must give up one of several announced birds, play the highest.
    winner:
      trump:
        when: not contract.colour
        text: The highest tarock wins, except over a suit lead in a colour game.

  open-hands:
    kind: show
    after: play
    runs: after-each-trick
    when: contract.open and trick.number == 1
    text: In an ouvert all four hands go face up after the first trick.
    cards: hand(seats)

  talon-to-last-trick:
    label: the talon in Trischaken
    kind: move
    after: open-hands
    part_of: contracts.trischaken
    when: not contract.declared
    text: The winner of the last trick gets the talon.
    cards: talon
    to: pile(last_trick.winner)

  half-with-the-king:
    label: the called king in an unseen talon
    kind: move
    after: talon-to-last-trick
    when: contract.solo and called_card in talon
    text: If the king called in a Solorufer turns up in the talon, the declarer has played alone and gets its half.
    cards: if called_card in top(talon, 3) then top(talon, 3) else talon - top(talon, 3)
    to: pile(declarer)

define:
  count: thirds(cards) / 3

  # The auction
  _opens_auction:
    of: seat
    is: seat == forehand and not bids
  left_to_forehand:
    of: seat
    is: seat == forehand and passed == seats - forehand and not highest_bid
  may_hold:
    of: seat
    is: seat == forehand
  _at_the_top: highest_bid == max(c for c in contracts)
  _next_holder: first(p for p in seats - passed - highest_bidder if may_hold(p))

  # The partner and the talon
  called_card: highest(if called == kings then kings - dealt(hand(declarer)) else called)
  called_in_hand:
    of: seat
    is: called & hand(seat) - (if seat == declarer then dealt(hand(seat)) else none)
  called_in_talon: called & shown(talon)
  partner: holder(called_card) - declarer
  _takes_half: contract.talon_cards == 3
  discarded_last: if contract.colour then pack - taroks else taroks
  _promised_birds:
    of: seat
    is: contract.birds & dealt(hand(seat)) & hand(seat)

  # What a player knows for certain. Doubling a claim of the declarer's, or answering for it, shows a player's side.
  shown_partner: >-
    set(c.player for c in announcements if c.bonus.shows_partner)
    | set(d.seat for d in doubles if d.claim.player == declarer and d.level % 2 == 0) - declarer
  shown_defenders: set(d.seat for d in doubles if d.claim.player == declarer and d.level % 2 == 1)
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
  _last_raised:
    of: {claim: claim, level: number}
    is: max(claim.turn, max(d.turn for d in doubles if d.claim == claim and d.level == level - 1))

  # Tricks
  must_beat: contract.negative
  kept:
    of: seat
    is: set(c.bonus.card(seat) for c in announcements if c.bonus.due > trick.number)
  _kept_birds:
    of: seat
    is: kept(seat) & taroks & hand(seat)

  # The game
  cards_of:
    of: side
    is: pile(side) | discards(side) | (if side == defenders then talon else none)
  points: count(cards_of(declarers))
  won: not gave_up and contract.goal
  game_value:
    of: {for_them: condition}
    is: if for_them then contract.value else contract.value * contract.loss_factor

  # Bonuses
  bonuses_in_play:
    all:
      positive: not contract.negative
      played: not gave_up
  _wins_its_trick:
    of: [bonus, side]
    is: >-
      trick_of(bonus.bird).number == bonus.due and trick_of(bonus.bird).best == bonus.bird
      and trick_of(bonus.bird).winner in side
  valat_scored: any(c.bonus.all_tricks for c in claims)
  game_replaced: any(c.bonus.replaces_game for c in claims)
  counts:
    of: claim
    all:
      settled-once: claim.announced or not announced(claim.bonus)
      beside-a-valat: claim.bonus.all_tricks or counts_beside_valat(claim) or not valat_scored
    unconfirmed: >-
      A silent attempt that fails costs nothing. When an announcement fails, the other side scores no silent bonus
      for it.
  counts_beside_valat:
    of: claim
    is: claim.announced
    text: When a Valat is made or announced, the other bonuses count only if they were announced.
  tariff:
    of: claim
    is: if claim.announced then claim.bonus.announced else claim.bonus.silent
  bonus_value:
    of: claim
    is: if contract.solo then solo_factor * tariff(claim) else tariff(claim)
  valat_value:
    of: claim
    is: tariff(claim) * game_value(for_declarers(claim))

  # Kontras
  kontras_void:
    is: contract.solo and contract.calls_king and not partner
    text: If the king called in a Solorufer lay in the talon, every double is void.
  _wrong_side:
    of: double
    is: known(double.seat) and (double.level % 2 == 1) == (double.seat in double.claim.side)
  _first_void_level:
    of: claim
    is: min(d.level for d in doubles if d.claim == claim and _wrong_side(d))
  kontra_factor:
    of: [claim, seat]
    is: >-
      if kontras_void then 1
      else if _first_void_level(claim) > 0 then power(2, _first_void_level(claim) - 1) else claim.kontra(seat)
    text: A double that turns out to be against the player's own side is void, with any that follow it.
    unconfirmed: The void double against a hidden partner is taken from other cups.
  # Like `share`, for what the doubles add to an item.
  _kontra_share:
    of: [claim, seat]
    is: >-
      if seat in declarers then sum(kontra_factor(claim, p) - 1 for p in defenders) / size(declarers)
      else 1 - kontra_factor(claim, seat)
  _higher_doubled:
    of: claim
    is: if kontra_factor(claim, declarer) > kontra_factor(game, declarer) then claim else game

  # Trischaken
  trischaker: if known(declarer) then declarer else forehand
  own_points:
    of: seat
    is: count(pile(seat))
  trickless:
    of: seat
    is: own_points(seat) == 0  # even the poorest trick is worth something
    unstated: false
  is_mayor:
    of: seat
    is: 3 * own_points(seat) >= mayor_thirds
    unstated: false
    part_of: contracts.trischaken
  has_most:
    of: seat
    is: is_mayor(seat) or all(own_points(seat) >= own_points(p) for p in seats)
    unstated: false
    part_of: contracts.trischaken
  virgins: set(p for p in seats if trickless(p))
  mayor: {is: first(p for p in seats if is_mayor(p)), part_of: contracts.trischaken}
  most_points: {is: set(p for p in seats if has_most(p)), part_of: contracts.trischaken}
  trischaken_losers: {is: if trischaker in most_points then trischaker else most_points, part_of: contracts.trischaken}
  trischaken_winners: {is: if virgins then virgins else seats - trischaken_losers, part_of: contracts.trischaken}
  trischaken_stake:
    part_of: contracts.trischaken
    product:
      base: if size(trischaken_losers) == 2 then 4 else 3
      forehand: if trischaker in trischaken_losers then 2 else 1
      mayor: if mayor then 2 else 1
  trischaken_total:
    part_of: contracts.trischaken
    is: contract.value * round_up(trischaken_stake, size(trischaken_winners))

  # A revoke, which only a score sheet knows of
  revoked: {is: nobody, type: seats, unstated: nobody}
  _game_if_won:
    of: seat
    is: game_value(seat in declarers) * max(1, sum(tariff(c) for c in announcements if c.bonus.replaces_game))
  _game_claim: if game_replaced then _higher_doubled(first(c for c in claims if c.bonus.replaces_game)) else game
  revoke_award:
    of: seat
    is: abs(share(seat)) * (_game_if_won(seat) + sum(bonus_value(c) for c in announcements if _is_an_item(c)))
  _revoke_kontra_award:
    of: seat
    is: >-
      abs(_kontra_share(_game_claim, seat)) * _game_if_won(seat)
      + sum(abs(_kontra_share(c, seat)) * bonus_value(c) for c in announcements if _is_an_item(c))
  _is_an_item: {of: claim, is: counts(claim) and not claim.bonus.replaces_game}
  trischaken_revoke:
    part_of: contracts.trischaken
    is: 3 * trischaken_fine * (if trischaker in revoked then 2 else 1)

  # Score sheets
  points_of:
    of: side
    is: if side == declarers then points else 70 - points
  _is_a_count: {of: number, is: number >= 0 and number <= 70 and 3 * number % 1 == 0}
  _at_least:
    of: seat
    part_of: contracts.trischaken
    is: >-
      if known(own_points(seat)) then own_points(seat) else if is_mayor(seat) then mayor_thirds / 3
      else if has_most(seat) then max(70 / 4, max(own_points(p) for p in seats if known(own_points(p)))) else 4 / 3
  _at_most:
    of: seat
    part_of: contracts.trischaken
    is: if known(own_points(seat)) then own_points(seat) else if is_mayor(seat) then 70 else (mayor_thirds - 1) / 3

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  game:
    text: The declarer's side wins or loses the value of the contract.
    when: contract.declared and not game_replaced
    to: seats
    amount: sign(won) * game_value(won) * share(seat)
  bonus:
    text: >-
      Each bonus is settled like the game, but apart from it. Either side can win one, and a failed announcement
      costs its announced value. A solo game multiplies these values by {solo_factor}.
    for: claim
    when: _is_an_item(claim)
    to: seats
    amount: sign(for_declarers(claim)) * bonus_value(claim) * share(seat)
  valat:
    label: Valat
    text: >-
      A Valat takes the place of the game, at {bonus.valat.silent} times its value, or {bonus.valat.announced} times if
      announced. A failed announcement costs that much whatever the card points. A solo game adds nothing, but a
      Sechserdreier counts as lost if the defenders win this item.
    for: claim
    when: claim.bonus.replaces_game and counts(claim)
    to: seats
    amount: sign(for_declarers(claim)) * valat_value(claim) * share(seat)
  forfeited-bird:
    text: A declarer who gives up loses the game alone, and in a Besserrufer the announced value of the bird too.
    when: gave_up and contract.birds
    to: seats
    amount: -forfeited_bird.announced * share(seat)

  trischaken-loser:
    label: Trischaken lost
    part_of: contracts.trischaken
    text: >-
      The player with the most card points pays {3 * contract.trischaken.value}. Two who tie pay
      {2 * contract.trischaken.value} each, and three pay {contract.trischaken.value} each. If forehand has the most,
      even in a tie, forehand alone pays {6 * contract.trischaken.value}. A Bürgermeister, who has
      {mayor_thirds // 3}/{mayor_thirds % 3} or more, pays double.
    when: not contract.declared
    to: trischaken_losers
    amount: -trischaken_total / size(trischaken_losers)
  trischaken-winner:
    label: Trischaken won
    part_of: contracts.trischaken
    text: >-
      The others share what is paid, but if any took no trick, those Jungfrauen alone share it. For two Jungfrauen a
      payment of {3 * contract.trischaken.value} is raised to {4 * contract.trischaken.value}.
    when: not contract.declared
    to: trischaken_winners
    amount: trischaken_total / size(trischaken_winners)

  # The money account is the score plus what the doubles add.
  game-kontra:
    label: kontra on the game
    account: money
    text: A double multiplies what the game pays.
    when: doubles and not game_replaced
    to: seats
    amount: sign(won) * game_value(won) * _kontra_share(game, seat)
    tags: [kontra]
  bonus-kontra:
    label: kontra
    account: money
    text: A double on a bonus multiplies what that bonus pays.
    for: claim
    when: claim.level > 0 and _is_an_item(claim)
    to: seats
    amount: sign(for_declarers(claim)) * bonus_value(claim) * _kontra_share(claim, seat)
    tags: [kontra]
  valat-kontra:
    label: kontra on the Valat
    account: money
    text: A double on the game carries over to a Valat that replaces it.
    unconfirmed: If both were doubled, the higher level counts.
    for: claim
    when: doubles and claim.bonus.replaces_game and counts(claim)
    to: seats
    amount: sign(for_declarers(claim)) * valat_value(claim) * _kontra_share(_higher_doubled(claim), seat)
    tags: [kontra]
  money:
    label: the score in money
    account: money
    text: Every point of the score is also paid in money.
    to: seats
    amount: score(seat)

  revoke:
    text: >-
      A revoke ends the deal. The culprit pays each other player what they would have got by winning the game and every
      announced bonus. Two culprits share the cost.
    if_void: true
    when: revoked and contract.declared
    to: seats - revoked
    from: revoked
    amount: revoke_award(seat) / size(revoked)
  revoke-in-trischaken:
    label: revoke in Trischaken
    part_of: contracts.trischaken
    text: The culprit pays each of the three others {trischaken_fine}, and forehand twice that. Two culprits share it.
    if_void: true
    when: revoked and not contract.declared
    to: seats - revoked
    from: revoked
    amount: trischaken_revoke / size(revoked) / size(seats - revoked)
  revoke-kontra:
    label: kontras in a revoke
    account: money
    text: The culprit also pays what the doubles would have added.
    unconfirmed: The sources give no example of this.
    if_void: true
    when: revoked and doubles
    to: seats - revoked
    from: revoked
    amount: _revoke_kontra_award(seat) / size(revoked)
  revoke-money:
    label: the revoke in money
    account: money
    text: A revoke is paid in money like any other score.
    if_void: true
    to: seats
    amount: score(seat)

counters:
  revoked_deals:
    per: table
    hidden: true
    if_void: revoked_deals + (if revoked then 1 else 0)

match:
  # A void hand cannot end the match.
  text: >-
    A round is {round_length} deals, and the highest score wins. A tournament adds up three rounds. A deal that ends in
    a revoke counts, but if it was the last, one more is played.
  void: revoked
  ends: stopping or hands_played + revoked_deals + 1 >= round_length

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [Spiel]}
    declarer: {aliases: [Spieler]}
    partner: {states: partner, text: Empty if the declarer was alone.}
    points:
      aliases: [Punkte]
      text: The card points of the declarer's side, such as 41 or 35/2.
      when: not contract.negative and not gave_up
      states: points
      parts: 3
    trischaken-points:
      part_of: contracts.trischaken
      heading: points
      text: >-
        In Trischaken, each player's card points. It is enough to say who had the `most`, who was `full` (a
        Bürgermeister) and who had `none`.
      when: not contract.declared
      states: own_points
      parts: 3
      words:
        none: {value: 0, aliases: [Jungfrau]}
        most: {states: has_most, value: true, aliases: [Verlierer]}
        full: {states: is_mayor, value: true, aliases: [Bürgermeister]}
    # This column writes the word for a played deal, and `result` reads it.
    given-up:
      heading: result
      when: gave_up
      states: gave_up
      words: {given-up: {value: true}}
    result:
      aliases: [Ergebnis]
      when: contract.declared
      states: won
      words:
        won: {value: true, aliases: [gewonnen]}
        lost: {value: false, aliases: [verloren]}
        given-up: {states: gave_up, value: true, aliases: [geschliffen, geschleift, schleifen]}
    bird:
      aliases: [Vogel]
      text: The bird of a Besserrufer that was given up.
      when: gave_up and contract.birds
      states: forfeited_bird
    bonuses: {lists: claims, aliases: [Prämien, Ansagen, Zusätze]}
    kontra: {lists: doubles, when: contract.declared and not gave_up}
    revoke: {states: revoked, aliases: [Renonce], text: Who revoked.}
  words:
    announced: [angesagt, angesagte, angesagter]
    silent: [still, stille, stiller]
    failed: [verloren, verlorene, verlorener, lost]
    made: [gemacht, gewonnen]
    by: [von]
    dealer: [Geber]
    hand: [Nr]
    date: [Datum]
    note: [notes, Notiz]
  checks:
    points-in-range:
      refuse: not contract.negative and not _is_a_count(points)
      column: points
      text: card points run from 0 to 70, in thirds
    partner-needs-a-call:
      refuse: partner and not contract.calls_king
      column: partner
      text: this contract is played without a partner
    culprit-plays:
      refuse: revoked - seats or size(revoked) > 2
      column: revoke
      text: one or two of the four who play this hand can be charged with a revoke
    giving-up:
      refuse: gave_up and (not contract.calls_king or not _takes_half or partner or known(points))
      column: result
      text: a game is given up only when the called king lies in the open talon, so it has no partner and no points
    not-a-bird:
      refuse: gave_up and contract.birds and not forfeited_bird.bird
      column: bird
      text: the birds are pagat, uhu, kakadu and quapil
    bonus-for-both:
      refuse: any(size(c for c in claims if c.bonus == b and (c.made or b.due > 0)) > 1 for b in bonuses)
      column: bonuses
      text: the same bonus cannot belong to both sides
    cards-for-both:
      refuse: >-
        not revoked and any(any(a.bonus.gathers & b.bonus.gathers or a.bonus.shows_partner and b.bonus.gathers & kings
        for a in claims if a.made and a.side != b.side) for b in claims if b.made)
      column: bonuses
      text: these bonuses would put the same card in the tricks of both sides
    tricks-for-both:
      refuse: >-
        not revoked and any(any(a.bonus.all_tricks or a.bonus.due > 0 and a.bonus.due == b.bonus.due
        for a in claims if a.made and a.side != b.side) for b in claims if b.made and b.bonus.needs_trick)
      column: bonuses
      text: these bonuses would give the same trick to both sides
    bonus-needs-points:
      refuse: >-
        any(count(set(b.bonus.gathers for b in claims if b.made and b.side == c.side)) > points_of(c.side)
        for c in claims)
      column: bonuses
      text: the side has too few card points to hold the cards of its bonuses
    king-ultimo-side:
      refuse: any(c.bonus.shows_partner and c.side != declarers for c in claims)
      column: bonuses
      text: König ultimo belongs to the declarer's side; write 'announced failed king-ultimo' if it was beaten
    valat-and-result:
      refuse: any(c.bonus.all_tricks and c.made and won != (c.side == declarers) for c in claims)
      column: bonuses
      text: the side that takes every trick cannot lose the game; write 'announced failed valat' if it fell short
    valat-and-points:
      # The other side can have the talon, at most six cards worth 4⅓.
      refuse: any(c.bonus.all_tricks and c.made and points_of(c.side) < 44 for c in claims)
      column: points
      text: a side that takes every trick has more card points than this
    trischaken-in-range:
      part_of: contracts.trischaken
      refuse: any(not _is_a_count(own_points(p)) for p in seats if known(own_points(p)))
      column: points
      text: card points run from 0 to 70, in thirds
    trischaken-total:
      part_of: contracts.trischaken
      refuse: not contract.declared and (sum(_at_least(p) for p in seats) > 70 or sum(_at_most(p) for p in seats) < 70)
      column: points
      text: the four piles in Trischaken add up to exactly 70, and a Bürgermeister is written as 'full'
    trischaken-loser:
      part_of: contracts.trischaken
      refuse: >-
        not contract.declared and not revoked
        and (not most_points or most_points == seats or mayor and most_points != mayor)
      column: points
      text: give the card points of all four players, or say who had the most, as in 'Boris most'
    forehand-only:
      warn: (contract.forehand_only or contract.first_word) and declarer != forehand
      column: declarer
      text: only forehand may play this contract; the column 'dealer' can say that the order was different
    promised-bird:
      warn: >-
        contract.birds and not gave_up and not any(c.bonus.bird and c.side == declarers
        and (not known(c.player) or c.player == declarer) for c in announcements)
      column: bonuses
      text: the declarer of a Besserrufer must announce a bird, as in 'announced pagat'
    announced-once:
      warn: any(size(c for c in announcements if c.bonus == b) > 1 for b in bonuses)
      column: bonuses
      text: a bonus can be announced only once
    announced-by-the-holder:
      warn: any(c.bonus.shows_partner and partner and c.player != partner for c in announcements)
      column: bonuses
      text: only the holder of the called king may announce König ultimo
    doubled-by-the-right-side:
      # Where the partner is hidden, a double against a claim of another player may be an honest mistake.
      warn: any(_wrong_side(d) and (not contract.calls_king or d.claim.player == declarer) for d in doubles)
      column: kontra
      text: kontra and subkontra are for the opponents to say and rekontra for the other side, so this one is void
    kontra-or-valat:
      warn: >-
        contract.colour and any(any(d.seat == c.player for d in doubles if known(d.seat))
        for c in announcements if c.bonus.all_tricks and c.side == defenders)
      column: bonuses
      text: in a colour game a defender may double or announce Valat, but not both

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand is on the dealer's right, and deals next.
  dealing:
    text: >-
      Deal six cards each, then the talon face down in two halves of three, then six more each. Every hand is played.
  referee:
    text: After a revoke, a player who can show that it cost them a silent bonus may claim that too.

omitted:
  bei-games: The house rule of "Bei" games, in which several players play a negative contract at once.
  passing-forehand: The older rule by which forehand with four kings passes the rights of forehand to the next player.
  other-cups: >-
    The tariffs of the Wiener Tarockcup and of pagat.com, which are known only in part, with pagat.com's call of one's
    own king, its captures of the Mond, the Sküs and a king, and its doubles up to 64 times.

examples:
  # Printed with the rules in docs/koenigrufen.md
  - description: Printed. Eight cards that count 50 thirds, or 16/2.
    position: {contract: dreier, declarer: Ana, hands: {Ana: HK SQ T7 T22 DJ C10 T15 HN}}
    holds: [thirds(hand(declarer)) == 50, count(hand(declarer)) == 16 + 2 / 3]
  - description: Printed. A Rufer, with a silent bonus for each side.
    hand: {contract: rufer, declarer: Ana, partner: Cilka, points: 41/2, bonuses: kings; trull by defenders}
    scores: &rufer {Ana: 1, Boris: -1, Cilka: 1, David: -1}
  - hand: {contract: rufer, declarer: Ana, partner: Cilka, points: 41/2, bonuses: kings; trull by defenders}
    account: money
    scores: *rufer
  - description: Printed. A Besserrufer with a doubled Pagat, 1 + 2 in the score.
    hand: &besser {contract: besserrufer, declarer: Ana, partner: Boris, result: won, bonuses: announced kontra pagat}
    scores: {Ana: 3, Boris: 3, Cilka: -3, David: -3}
    warns: false
  - {hand: *besser, account: money, scores: {Ana: 5, Boris: 5, Cilka: -5, David: -5}}
  - description: Printed. A Piccolo that one defender doubled.
    hand: &piccolo {contract: piccolo, declarer: Ana, result: won, kontra: kontra by Cilka}
    scores: {Ana: 6, Boris: -2, Cilka: -2, David: -2}
  - {hand: *piccolo, account: money, scores: {Ana: 8, Boris: -2, Cilka: -4, David: -2}}
  - description: Printed. A lost Sechserdreier with an Uhu, -8 + 4.
    hand: {contract: sechserdreier, declarer: Ana, result: lost, bonuses: announced uhu}
    scores: {Ana: -12, Boris: 4, Cilka: 4, David: 4}
  - description: Printed. A lost Solorufer with König ultimo, -2 + 2 x 2.
    hand: {contract: solorufer, declarer: Ana, partner: David, result: lost, bonuses: announced king-ultimo}
    scores: {Ana: 2, Boris: -2, Cilka: -2, David: 2}
  - description: Printed. Beside a silent Valat only the announced Trull counts, 4 x 4 + 2.
    hand: {contract: dreier, declarer: Ana, bonuses: valat; announced trull; pagat}
    scores: {Ana: 54, Boris: -18, Cilka: -18, David: -18}
  - description: Printed. A failed Valat loses the game whatever the points, -4 x 8 + 2.
    hand: {contract: dreier, declarer: Ana, points: 40, bonuses: announced failed valat; announced pagat}
    scores: {Ana: -90, Boris: 30, Cilka: 30, David: 30}
  - description: Printed. A Besserrufer with the Uhu is given up.
    hand: {contract: besserrufer, declarer: Ana, result: given-up, bird: uhu}
    scores: {Ana: -15, Boris: 5, Cilka: 5, David: 5}
  - description: Printed. A lost Bettel ouvert with one kontra and one rekontra.
    hand: {contract: bettel-ouvert, declarer: Ana, result: lost, kontra: 'kontra by Boris, rekontra by Cilka'}
    account: money
    scores: {Ana: -49, Boris: 14, Cilka: 28, David: 7}
  - description: Printed. The defenders make a Valat against a doubled Sechserdreier, 8 x 4 x 2.
    hand: {contract: sechserdreier, declarer: Ana, bonuses: valat by defenders, kontra: kontra}
    account: money
    scores: {Ana: -192, Boris: 64, Cilka: 64, David: 64}
  - description: Printed. The king of a Solorufer lay in the talon, so the kontra is void.
    hand: {contract: solorufer, declarer: Ana, result: won, kontra: kontra}
    account: money
    scores: {Ana: 6, Boris: -2, Cilka: -2, David: -2}
  - description: Printed. Silent kings count double in a Farbensolo.
    hand: {contract: farbensolo, declarer: Ana, result: won, bonuses: kings}
    scores: {Ana: 24, Boris: -8, Cilka: -8, David: -8}
  - description: Printed. Trischaken with 60, 91, 59 and 0 thirds.
    hand: {contract: trischaken, points: Ana 20; Boris 30/1; Cilka 19/2; David 0}
    scores: {Boris: -3, David: 3}
  - description: Printed. Trischaken with 108, 40, 40 and 22 thirds.
    hand: {contract: trischaken, points: Ana 36; Boris 13/1; Cilka 13/1; David 7/1}
    scores: {Ana: -12, Boris: 4, Cilka: 4, David: 4}
  - description: Printed. Trischaken with 0, 106, 104 and 0 thirds.
    hand: &virgins {contract: trischaken, points: Ana 0; Boris 35/1; Cilka 34/2; David 0}
    scores: {Ana: 2, Boris: -4, David: 2}
  - {hand: *virgins, account: money, scores: {Ana: 2, Boris: -4, David: 2}}
  - description: Printed. A Bürgermeister and two Jungfrauen.
    hand: {contract: trischaken, points: Ana 0; Boris 35/2; Cilka 34/1; David 0}
    scores: {Ana: 3, Boris: -6, David: 3}
  - description: Printed. Two tie for the most.
    hand: {contract: trischaken, points: Ana 12; Boris 25; Cilka 25; David 8}
    scores: {Ana: 2, Boris: -2, Cilka: -2, David: 2}
  - description: Printed. Three tie for the most.
    hand: {contract: trischaken, points: Ana 10; Boris 20; Cilka 20; David 20}
    scores: {Ana: 3, Boris: -1, Cilka: -1, David: -1}
  - description: Printed. Forehand pays alone in a tie.
    hand: {contract: trischaken, points: Ana 25; Boris 25; Cilka 10; David 10}
    scores: {Ana: -6, Boris: 2, Cilka: 2, David: 2}
  - description: Printed. A defender revokes against a Sechserdreier with an announced Uhu.
    hand: {contract: sechserdreier, declarer: Ana, bonuses: announced uhu, revoke: Boris}
    scores: {Ana: 24, Boris: -48, Cilka: 12, David: 12}
  - description: Printed. Forehand revokes in Trischaken.
    hand: {contract: trischaken, revoke: Ana}
    scores: {Ana: -12, Boris: 4, Cilka: 4, David: 4}
  - description: Printed. Two others revoke in Trischaken.
    hand: {contract: trischaken, revoke: Boris; Cilka}
    scores: {Ana: 3, Boris: -3, Cilka: -3, David: 3}
  - description: Printed. Cilka wins the auction with a Farbendreier, and forehand leads.
    position: {at: auction, hands: {Ana: H1, Boris: H2, Cilka: H3, David: H4}}
    moves: [vorhand, pass, bid bettel, bid solorufer, pass, bid farbendreier, pass,
            discard H3, pass, pass, pass, pass]
    holds: [contract == contract.farbendreier, seat_number(declarer) == 2]
    turn: Ana

  # Scoring
  - description: 35/2 wins.
    hand: {contract: dreier, declarer: Boris, points: 35/2}
    scores: {Ana: -4, Boris: 12, Cilka: -4, David: -4}
  - description: 35/1 loses.
    hand: {contract: dreier, declarer: Boris, points: 35/1}
    scores: {Ana: 4, Boris: -12, Cilka: 4, David: 4}
  - description: A solo does not double the Valat, 2 x 8.
    hand: {contract: solorufer, declarer: Ana, partner: Boris, bonuses: announced valat}
    scores: {Ana: 16, Boris: 16, Cilka: -16, David: -16}
  - description: The higher of the doubles on game and Valat counts, 1 x 8 x 4.
    hand: {contract: rufer, declarer: Ana, partner: Boris, bonuses: announced rekontra valat, kontra: kontra}
    account: money
    scores: {Ana: 32, Boris: 32, Cilka: -32, David: -32}
  - description: A bonus is settled once, 4 - 2.
    hand: {contract: dreier, declarer: Ana, result: won, bonuses: announced failed kings; kings by defenders}
    scores: {Ana: 6, Boris: -2, Cilka: -2, David: -2}
  - description: A kontra against the hidden partner is void, 1 + 2.
    hand: {contract: rufer, declarer: Ana, partner: Boris, result: won,
           bonuses: announced trull by Boris (kontra by Ana)}
    account: money
    scores: {Ana: 3, Boris: 3, Cilka: -3, David: -3}
  - description: A revoke pays the kontra too, 4 x 2.
    hand: {contract: dreier, declarer: Ana, kontra: kontra, revoke: Ana}
    account: money
    scores: {Ana: -24, Boris: 8, Cilka: 8, David: 8}
  - description: Words are enough for Trischaken.
    hand: {contract: trischaken, points: Boris most; Cilka most; David none}
    scores: {Boris: -2, Cilka: -2, David: 4}
  - description: The sheet in German.
    hand: {Spiel: Dreier, Spieler: Ana, Ergebnis: gewonnen, Prämien: angesagter Uhu verloren; stille Trull}
    scores: {Ana: 3, Boris: -1, Cilka: -1, David: -1}

  # Sheets that cannot be, or should not have been
  - {hand: {contract: dreier, declarer: Ana, points: 71}, refused: from 0 to 70}
  - {hand: {contract: dreier, declarer: Ana, points: 35/1, result: won}, refused: contradicts}
  - {hand: {contract: dreier, declarer: Ana, result: given-up}, refused: open talon}
  - {hand: {contract: besserrufer, declarer: Ana, result: given-up}, refused: needs 'bird'}
  - {hand: {contract: dreier, declarer: Ana, result: won, bonuses: trull; pagat by defenders}, refused: same card}
  - {hand: {contract: dreier, declarer: Ana, bonuses: valat; uhu by defenders}, refused: same trick}
  - {hand: {contract: trischaken, points: Ana 20; Boris 20; Cilka 20; David 9}, refused: exactly 70}
  - {hand: {contract: trischaken, points: Ana 20; Boris 25}, refused: who had the most}
  - {hand: {contract: rufer, declarer: Boris, partner: Ana, result: won}, warns: only forehand}
  - {hand: {contract: besserrufer, declarer: Ana, partner: Boris, result: won}, warns: must announce a bird}
  - {hand: {contract: farbendreier, declarer: Ana, result: won, bonuses: trull}, warns: scores nothing}

  # The auction
  - description: Forehand cannot pass at first, and a Besserrufer needs a bird.
    position: {at: auction, hands: {Ana: T5 HK}}
    allowed: [vorhand, bid piccolo, bid solorufer, bid sechserdreier]
    forbidden: [pass, bid rufer, bid trischaken, bid besserrufer]
  - description: After three passes forehand names anything but Sechserdreier.
    position: {at: auction, hands: {Ana: T4}}
    moves: [vorhand, pass, pass, pass]
    allowed: [bid trischaken, bid rufer, bid besserrufer, bid solodreier]
    forbidden: [pass, vorhand, bid sechserdreier]
  - description: Four kings cannot call one.
    position: {at: auction, hands: {Ana: HK SK DK CK T1}}
    moves: [vorhand, pass, pass, pass]
    forbidden: [bid rufer, bid solorufer, bid besserrufer]
  - description: Forehand holds, and nobody else may.
    position: {at: auction}
    moves: [vorhand, bid piccolo, pass, bid dreier, bid dreier]
    turn: Boris
    legal: [pass, bid farbensolo, bid piccolo-ouvert, bid bettel-ouvert, bid solodreier]
  - description: Only forehand can answer a Solodreier.
    position: {at: auction}
    moves: [vorhand, bid solodreier]
    turn: Ana
    legal: [pass, bid solodreier]

  # The call, the talon and the discard
  - description: With three kings the fourth may be called by name or not.
    position: {at: call, contract: rufer, declarer: Ana, hands: {Ana: HK SK DK}}
    legal: [call CK, call fourth-king]
  - description: The holder of the fourth king is the partner, and alone may announce it.
    position: {at: call, contract: solorufer, declarer: Ana, hands: {Ana: HK SK DK, Boris: CK}}
    moves: [call fourth-king, pass]
    allowed: [announce king-ultimo]
    forbidden: [kontra game]
  - description: Giving up costs the game and the lowest bird that was dealt, 1 + 4.
    position: {at: call, contract: besserrufer, declarer: Ana, hands: {Ana: T2 T4}, talon: HK T1 H1 H2 H3 H4}
    moves: [call HK, choose give-up]
    scores: {Ana: -15, Boris: 5, Cilka: 5, David: 5}
  - description: A bird from the talon does not serve for a Besserrufer, and the one that was dealt stays.
    position: {at: call, contract: besserrufer, declarer: Ana, hands: {Ana: T2 T8 T9 T10}, talon: HK T1 T3 H2 H3 H4}
    moves: [call HK, choose play-on, take 1, discard T8, discard T9, discard T10]
    legal: [announce uhu]
  - position: {at: discard, contract: besserrufer, declarer: Ana, hands: {Ana: T2 T8 T9 T21 HK}}
    legal: [discard T8, discard T9]
  - description: Suit cards are discarded first.
    position: {at: discard, contract: dreier, declarer: Ana, hands: {Ana: HK HQ S7 T1 T5}}
    legal: [discard HQ, discard S7]
  - description: A Farbendreier discards tarocks first, face down, and suit cards face up.
    position: {at: discard, contract: farbendreier, declarer: Ana, hands: {Ana: HK HQ S7 T1 T5}}
    moves: [discard T5, discard S7]
    legal: [discard HQ]
    holds: [shown(discards(declarer)) == S7]
  - description: A Sechserdreier takes the whole talon unseen.
    position: {at: take, contract: sechserdreier, declarer: Ana, hands: {Ana: T5}, talon: H1 H2 H3 H4 S7 S8}
    holds: [size(hand(declarer)) == 7, not shown(talon)]
  - description: A Solorufer gets the half of the talon that has the called king.
    position: {contract: solorufer, declarer: Ana, called: HK, talon: S7 S8 S9 HK DK SK,
               hands: {Ana: H4, Boris: H1, Cilka: H2, David: H3}}
    moves: [play H4, play H1, play H2, play H3]
    holds: [points == 13, declarers == declarer]

  # Announcements and doubles
  - description: A colour game has only kings and Valat.
    position: {at: announcements, contract: farbensolo, declarer: Ana, hands: {Ana: T1}}
    legal: [pass, announce kings, announce valat]
  - description: A defender in a colour game doubles or announces Valat.
    position: {at: announcements, contract: farbensolo, declarer: Ana}
    moves: [pass, kontra game]
    legal: [pass, announce kings]
  - position: {at: announcements, contract: farbensolo, declarer: Ana}
    moves: [pass, announce valat]
    legal: [pass, announce kings]
  - description: Bonuses are announced in one turn only.
    position: {at: announcements, contract: dreier, declarer: Ana}
    moves: [announce trull, pass, kontra trull, pass, pass, pass]
    legal: [pass, kontra trull]
  - description: The declarer of a Solodreier cannot announce later.
    position: {at: announcements, contract: solodreier, declarer: Ana}
    moves: [pass, kontra game, pass, pass, pass]
    legal: [pass, kontra game]
  - description: The chance to double the game is gone at the second turn.
    position: {at: announcements, contract: dreier, declarer: Ana}
    moves: [pass, pass, announce kings, pass, pass, announce trull, pass]
    allowed: [kontra trull]
    forbidden: [kontra game, kontra kings]
  - description: The declarer may double a player who could be the partner.
    position: {at: announcements, contract: rufer, declarer: Ana, called: HK, hands: {Boris: HK}}
    moves: [pass, announce trull, pass, pass, pass]
    allowed: [kontra trull]
  - description: The declarer of a negative game answers each kontra apart.
    position: {at: announcements, contract: piccolo, declarer: Ana}
    moves: [pass, kontra game, pass, pass, kontra game, pass]
    legal: [pass, kontra game 1, kontra game 3]

  # Tricks
  - description: A positive game has no duty to beat, and no emperor trick.
    position: {contract: dreier, declarer: Boris, hands: {Ana: T21, Boris: T22 T2, Cilka: T1 T9, David: T5 H1}}
    moves: [play T21, play T22, play T1, play T5]
    winner: Boris
  - description: In a colour game a tarock must be played and does not win, nor may one be led.
    position: {contract: farbensolo, declarer: Boris, hands: {Ana: H4 S7 T9, Boris: T22 SK, Cilka: D1, David: C7}}
    moves: [play H4, play T22, play D1, play C7]
    winner: Ana
    legal: [play S7]
  - description: In a negative game the declarer leads, and the others beat if they can.
    position: {contract: bettel, declarer: Boris, hands: {Boris: HJ, Cilka: HK HQ H4}}
    moves: [play HJ]
    legal: [play HK, play HQ]
  - description: The Pagat waits for the other tarocks.
    position: {contract: trischaken, hands: {Ana: T1 T5 H1}}
    legal: [play T5, play H1]
  - description: As the last tarock it may be led.
    position: {contract: trischaken, hands: {Ana: T1 H1}}
    legal: [play T1, play H1]
  - description: A lost Bettel stops at once.
    position: {contract: bettel, declarer: Ana, hands: {Ana: HK S7, Boris: H1 S8, Cilka: H2 S9, David: H3 S10}}
    moves: [play HK, play H1, play H2, play H3]
    scores: {Ana: -6, Boris: 2, Cilka: 2, David: 2}
  - description: An ouvert shows all four hands.
    position: {contract: piccolo-ouvert, declarer: Ana, hands: {Ana: HK S7, Boris: H1 S8, Cilka: H2 S9, David: H3 S10}}
    moves: [play HK, play H1, play H2, play H3]
    holds: [shown(hand(seats)) == S7 | S8 | S9 | S10]
  - description: In Trischaken the last trick takes the talon.
    position: {contract: trischaken, declarer: Ana, talon: SK DK, hands: {Ana: H4, Boris: H1, Cilka: H2, David: H3}}
    moves: [play H4, play H1, play H2, play H3]
    holds: [own_points(next(forehand)) == 10]
  - description: Announced birds are kept.
    position: {at: announcements, contract: dreier, declarer: Ana, hands: {Ana: T1 T2 T9}}
    moves: [announce pagat, announce uhu, pass, pass, pass, pass]
    legal: [play T9]
  - description: Under duress the highest goes first.
    position: {at: announcements, contract: dreier, declarer: Boris, hands: {Ana: T9, Boris: T1 T2 T3 H1}}
    moves: [announce pagat, announce uhu, announce kakadu, pass, pass, pass, pass, play T9]
    legal: [play T3]
  - description: The Quapil must be played to the ninth trick.
    position: &quapil {at: announcements, contract: dreier, declarer: Ana,
                       hands: {Ana: T4 T5 T6 T7 T8 T9 T10 T11 T12 T13}}
    moves: [announce quapil, pass, pass, pass, pass,
            play T5, play T6, play T7, play T8, play T9, play T10, play T11, play T12]
    legal: [play T4]
  - description: It wins that trick. The game is lost on these few cards, but the Valat replaces it, 4 x 4 + 8.
    position: *quapil
    moves: [announce quapil, pass, pass, pass, pass,
            play T5, play T6, play T7, play T8, play T9, play T10, play T11, play T12, play T4, play T13]
    scores: {Ana: 72, Boris: -24, Cilka: -24, David: -24}
