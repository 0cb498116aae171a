format: 1
name: tapp
description: Classic Austrian Tapp Tarock, in which one declarer plays against two defenders with 54 cards.
sources:
  - github.com/smatkovi/harbour-tarock, docs/tapptarock.md
unconfirmed: >-
  The rules are second-hand. The source collates Mayr and Sedlaczek, Alscher, Krüpl, Furr and the rule book of 1821,
  and those were not opened.
include: [tarock-54, follow-and-trump, declarer-game]
players: 3

pack:
  text: >-
    The pack has 54 cards: 22 tarocks and eight cards in each suit. The Sküs, the Mond (XXI) and the Pagat (I) are the
    Trull. They and the kings are worth 5, queens 4, knights 3, jacks 2, and all other cards 1. Count a pile in threes,
    each less 2. The pack holds 70 points.
  names:
    T22: [Sküs, Gstieß, skis, XXII]

zones:
  hand: {dealt: 16}
  talon: {per: table, seen_by: nobody, dealt: 6}
  discards: {per: player, seen_by: owner}

accounts:
  points: {sums_to: 0}

params:
  points_to_win: {is: 36, min: 0, text: The card points that win the game.}
  solo_factor: {is: 2, min: 1, text: What a Solo multiplies Pagat ultimo by.}
  silent_valat: {is: 4, min: 0, text: How many times the game a silent Valat is worth., part_of: bonuses.valat}
  announced_valat: {is: 8, min: 0, text: How many times the game an announced Valat is worth., part_of: bonuses.valat}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    value: {label: Value, default: 0, text: What the game wins or loses.}
    goal:
      default: points >= points_to_win
      text: The declarer needs {points_to_win} card points.
    talon_cards: {label: Talon cards, default: 0, text: The number of cards that the declarer exchanges.}
    half: {default: 0, text: 'The half of the talon that must be taken: 1 is the upper, 2 the lower and 0 either.'}
    ultimo_factor: {default: 1, text: What an ultimo is multiplied by.}
    jump: {default: false, text: It may be bid without the steps below it.}
    ends_auction: {default: false, text: 'It ends the auction at once, and cannot be held.'}
    bonuses: {default: true, text: Bonuses count.}
  bonuses:
    when: contract.bonuses
    silent: {label: Silent, default: 0, text: Its value unannounced.}
    announced: {label: Announced, default: 0, text: Its value announced.}
    announceable: {default: false, text: The declarer may announce it.}
    card: {default: none, type: card, text: The card that must win a trick for an ultimo.}
    tricks_after: {default: 0, text: How many tricks follow the one that its card must win.}
    in_hand:
      default: false
      text: It is judged on a player's hand after the exchange, whoever wins the cards, and claimed after play.
    personal: bonus.in_hand
    replaces_game: {default: false, text: 'If it is made, it is scored in place of the game.'}

contracts:
  dreier:
    text: Take either half of the talon.
    value: 3
    talon_cards: 3
  unterer:
    text: Take the lower half of the talon.
    unconfirmed: Most books fix the half for Unterer and Oberer. Mayr and Sedlaczek only raise the value.
    value: 4
    talon_cards: 3
    half: 2
  oberer:
    text: Take the upper half of the talon.
    value: 5
    talon_cards: 3
    half: 1
  solo:
    text: The talon stays unseen and counts for the defenders.
    value: 8
    ultimo_factor: solo_factor
    jump: true
    ends_auction: true

bonuses:
  pagat-ultimo:
    aliases: [Pagat, ultimo]
    text: >-
      The Pagat wins the last trick. If it is beaten there, its side loses the bonus even unannounced. A Solo
      multiplies it by {solo_factor}.
    unconfirmed: A defender's beaten Pagat costs the defenders just as the declarer's costs the declarer.
    silent: 4
    announced: 8
    announceable: true
    card: pagat
    player: played_by(bonus.card)
    tried: played_by(bonus.card) in side and trick_of(bonus.card).number + bonus.tricks_after == last_trick.number
    made: bonus.tried(side) and trick_of(bonus.card).best == bonus.card
  valat:
    text: One side wins every trick. It is worth {silent_valat} times the game, or {announced_valat} times if announced.
    silent: silent_valat * contract.value
    announced: announced_valat * contract.value
    announceable: true
    replaces_game: true
    made: tricks(seats - side) == 0
  trull:
    aliases: [trula]
    text: One player holds the Sküs, the Mond and the Pagat.
    silent: 3
    in_hand: true
    made: trula in played(side)
  kings:
    label: Königstrull
    aliases: [Könige, vier Könige, four kings, Koenigstrull]
    text: One player holds all four kings.
    silent: 3
    in_hand: true
    made: kings in played(side)
  koepfe:
    label: Köpfe
    aliases: [heads]
    text: One player holds exactly two cards of the Trull.
    silent: 1
    in_hand: true
    made: size(trula & played(side)) == 2

kontra:
  text: The game and each announcement are doubled separately. One defender's double binds both.
  levels:
    kontra: {factor: 2, aliases: [contra]}
    rekontra: {factor: 4, aliases: [re, retour]}
    subkontra: {factor: 8, aliases: [sub]}
  duties:
    opponents-only:
      never: level % 2 == 1 and seat == declarer
      text: Kontra and Subkontra are for either defender to say.
    owners-reply:
      never: level % 2 == 0 and seat != declarer
      text: Only the declarer may say Rekontra.
    first-turn:
      never: level == 1 and turn > size(seats)
      text: A defender says Kontra at the first turn or not at all.

# --------------------------------------------------------------------------------------------------------- Play

sides:
  declarers: {aliases: [Spieler]}
  defenders: {aliases: [Gegner, Gegenspieler]}

phases:
  redeal:
    kind: end
    when: no_tarok
    text: A player who is dealt no tarock shows the hand, and the cards are dealt again.
    unconfirmed: The same dealer deals.

  auction:
    kind: auction
    text: From forehand on, players bid or pass in turn until one bidder is left. A pass is final.
    until: highest_bid.ends_auction
    duties:
      no-lower-bid:
        never: bid < highest_bid
        text: A bid cannot be lower than the last one.
      next-step:
        never: not bid.jump and any(c.declared and c > highest_bid and c < bid for c in contracts)
        text: Bids go up one step at a time from Dreier. Only Solo may be bid as a jump.
      holding:
        when: not may_hold(seat)
        never: bid == highest_bid
        text: A player who is overbid by a later seat may hold, by bidding the same contract. Nobody else may.

  all-pass:
    label: if all pass
    kind: end
    when: thrown_in
    text: The hand is not played, and the same dealer deals again.

  take:
    label: the talon
    kind: take
    when: contract.talon_cards > 0
    text: Both halves of the talon are turned up, and the declarer takes one. The other counts for the defenders.
    by: declarer
    from: talon
    size: contract.talon_cards
    duties:
      fixed-half:
        when: contract.half > 0
        must: number == contract.half
        text: Oberer takes the upper half, which is the first, and Unterer the lower.

  discard:
    label: discarding
    kind: discard
    when: contract.talon_cards > 0
    text: The declarer lays away as many cards face down, and they count for the declarer.
    by: declarer
    count: contract.talon_cards
    to: discards(seat)
    face_up: taroks
    duties:
      keep-honours:
        never: kings | trula
        text: Kings and the cards of the Trull are never discarded.
      suit-cards-first:
        avoid: taroks
        text: A tarock is discarded only when no suit card can be, and it goes face up.

  announcements:
    kind: announce
    when: contract.declared
    text: The declarer announces or passes. Each defender may then double, and each double may be answered.
    first: declarer
    until: nothing_to_answer
    duties:
      announceable:
        never: not bonus.announceable
        text: Some bonuses are only ever silent.
      declarer-only:
        never: seat != declarer or turn > 1
        text: Only the declarer announces, and only before the defenders speak.
      hold-the-card:
        never: bonus.card - hand(seat)
        text: An ultimo can be announced only with its card in hand.

  open-ultimo:
    label: an announced ultimo
    kind: show
    when: ultimo_cards
    text: The card lies face up. Its holder may still play it early, and so lose the bonus.
    cards: ultimo_cards

  play:
    after: open-ultimo
    text: Forehand leads first, whoever declares, and the winner of each trick leads next. Nobody has to overtake.
    duties:
      trump: {text: 'If you cannot follow suit, play a tarock.'}
    winner:
      trump: {text: 'The highest tarock wins, even when the whole Trull falls in one trick.'}

define:
  # The deal and the auction
  no_tarok:
    is: not played and any(not taroks & dealt(hand(p)) for p in seats)
    unstated: false
    part_of: phases.redeal
  thrown_in:
    is: passed == seats
    unstated: false
    part_of: phases.all-pass
  redealt:
    any:
      no-tarok: no_tarok
      all-pass: thrown_in
  may_hold:
    of: seat
    is: seat_number(seat) < seat_number(highest_bidder)

  # Announcements. Turn 4 is the declarer's reply, and turns 5 and 6 are the defenders'.
  nothing_to_answer: turn > 6 or turn > 4 and not any(d.level == 2 for d in doubles)
  ultimo_cards: set(c.bonus.card for c in announcements)

  # The game
  points: count(pile(declarer) | discards(declarer))
  won: contract.goal
  game_value: contract.value
  game_replaced: any(c.made and c.bonus.replaces_game for c in claims)

  # Bonuses
  bonus_value:
    of: claim
    is: >-
      (if claim.announced then claim.bonus.announced else claim.bonus.silent)
      * (if claim.bonus.card then contract.ultimo_factor else 1)

  # Score sheets
  pack_points: 70
  _takes_all:
    of: side
    is: any(c.made and c.bonus.replaces_game and c.side == side for c in claims)
  _trull_in_hand: any(c.bonus.in_hand and c.bonus == bonus.trull for c in claims)
  # The richest cards that a side without a trick can have: three queens discarded, or six honours in the talon.
  _points_fit_valat:
    of: side
    is: >-
      if side == declarers then points >= pack_points - (if contract.talon_cards >= 3 then 13 else 26)
      else points <= (if contract.talon_cards > 0 then 10 else 0)

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  game:
    text: The declarer wins or loses the contract's value, times any Kontra. The margin of card points does not matter.
    unconfirmed: >-
      After a failed Valat the game is still settled on card points. When a Valat replaces the game, a Kontra on the
      game lapses with it.
    when: contract.declared and not game_replaced
    to: seats
    amount: sign(won) * game_value * game.kontra * share(seat)
    tags: [side]
  bonus:
    text: A side wins each bonus that it makes, and loses the announced value of each that it announces and fails.
    for: claim
    when: not claim.bonus.in_hand
    to: seats
    amount: sign(for_declarers(claim)) * bonus_value(claim) * claim.kontra * share(seat)
    tags: [side]
  hand-bonus:
    label: in hand
    text: A bonus in hand is personal. Its holder, even a defender, collects it from both other players.
    for: claim
    when: claim.bonus.in_hand
    to: seats
    amount: bonus_value(claim) * (if seat in claim.side then size(seats) - 1 else -1)
    tags: [own]

match:
  text: Forehand deals the next hand. The highest total wins.
  void: redealt
  next_dealer: if redealt then dealer else forehand

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [Spiel]}
    declarer: {aliases: [Spieler]}
    points:
      aliases: [Punkte, Augen]
      text: The declarer's card points.
      when: contract.declared
      states: points
    result:
      aliases: [Ergebnis]
      text: In place of points.
      when: contract.declared
      states: won
      words:
        won: {value: true, aliases: [gewonnen]}
        lost: {value: false, aliases: [verloren]}
    bonuses: {lists: claims, aliases: [Prämien]}
    kontra: {lists: doubles, when: contract.declared}
    no-tarok: {states: no_tarok, part_of: phases.redeal, text: 'Yes, in a row of its own, for a hand with no tarock.'}
    all-pass: {states: thrown_in, part_of: phases.all-pass, text: 'Yes, in a row of its own, when all pass.'}
  words:
    announced: [angesagt, angesagter, angesagtes]
    silent: [still, stiller, stilles]
    failed: [verloren, verlorener, verlorenes, lost]
    by: [von]
    dealer: [Geber]
    hand: [Runde]
    date: [Datum]
    note: [notes, Notiz]
  checks:
    points-in-range:
      refuse: contract.declared and (points < 0 or points > pack_points or points % 1 != 0)
      column: points
      text: card points are a whole number from 0 to {pack_points}
    bonus-for-both:
      refuse: any(size(c for c in claims if c.bonus == b and (c.made or b.card)) > 1 for b in bonuses)
      column: bonuses
      text: the same bonus cannot belong to two players or sides
    not-announceable:
      refuse: any(not c.bonus.announceable for c in announcements)
      column: bonuses
      text: that bonus cannot be announced
    trull-and-koepfe:
      part_of: bonuses.koepfe
      refuse: _trull_in_hand and any(c.bonus == bonus.koepfe for c in claims)
      column: bonuses
      text: nobody has Köpfe when one player holds the whole Trull
    trull-and-pagat:
      refuse: >-
        any(any(u.bonus.card == pagat and c.side not in u.side for u in claims)
        for c in claims if c.bonus.in_hand and c.bonus == bonus.trull)
      column: bonuses
      text: the Trull and the Pagat cannot belong to different sides
    valat-and-result:
      refuse: _takes_all(declarers) and not won or _takes_all(defenders) and won
      column: bonuses
      text: the side that takes every trick cannot lose the game
    valat-and-points:
      refuse: any(c.made and c.bonus.replaces_game and not _points_fit_valat(c.side) for c in claims)
      column: points
      text: a side that takes every trick has more card points than this
    valat-and-ultimo:
      refuse: any(c.made and c.bonus.card and _takes_all(seats - c.side) for c in claims)
      column: bonuses
      text: a side cannot make an ultimo when the other side takes every trick
    redeal-has-no-play:
      refuse: redealt and known(contract)
      column: contract
      text: a redeal takes a row of its own
    declarer-announces:
      warn: any(declarer not in c.side for c in announcements)
      column: bonuses
      text: only the declarer may announce
    doubled-by-the-right-side:
      warn: any((d.level % 2 == 1) == (d.seat in d.claim.side) for d in doubles if known(d.seat))
      column: kontra
      text: Kontra and Subkontra are for the defenders to say, and Rekontra for the declarer

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand is on the dealer's right.
  dealing:
    text: >-
      Deal the talon first, face down, as an upper and a lower half of three cards. Then deal four rounds of four, or
      in some books two rounds of eight.

omitted:
  illustrated-tarock: >-
    Illustrated Tarock, a relative in which the bids take three, two, one or no talon cards and multiply the score.

examples:
  # The worked examples
  - description: Counting, from the rule book of 1821.
    position: {at: auction}
    holds:
      - count(SK | SN | S10) == 7
      - count(SK | SQ | skis) == 12
      - count(S7 | H4 | T2) == 1
      - count(pack) == 70
  - description: From harbour-tarock.
    hand: {contract: dreier, declarer: Ana, points: 39}
    scores: {Ana: 6, Boris: -3, Cilka: -3}
  - description: From harbour-tarock. 35 each is a loss.
    hand: {contract: dreier, declarer: Ana, points: 35}
    scores: {Ana: -6, Boris: 3, Cilka: 3}
  - description: >-
      From harbour-tarock, 3 + 4 + 1. It gives the declarer the Sküs and the Mond, but with the Pagat those would be
      the Trull; the sum fits the Pagat and one of them.
    hand: {contract: dreier, declarer: Ana, points: 39, bonuses: pagat-ultimo; koepfe}
    scores: {Ana: 16, Boris: -8, Cilka: -8}
  - description: From harbour-tarock, 8 - 16.
    hand: {contract: solo, declarer: Ana, points: 41, bonuses: announced failed pagat-ultimo}
    scores: {Ana: -16, Boris: 8, Cilka: 8}
  - description: Forehand holds the Unterer, declares it, and must take the lower half.
    position: {at: auction, talon: HK HQ HN SK SQ SN}
    moves: [bid dreier, bid unterer, pass, bid unterer, pass]
    holds: [contract == contract.unterer]
    turn: Ana
    legal: [take 2]

  # The deal and the auction
  - description: A hand with no tarock is dealt again.
    position: {at: redeal, hands: {Ana: T5, Boris: HK, Cilka: T7}}
    holds: [redealt]
    scores: {}
  - description: The first bid is Dreier or Solo.
    position: {at: auction}
    legal: [pass, bid dreier, bid solo]
  - description: After a hold, the later seat must raise or pass.
    position: {at: auction}
    moves: [bid dreier, bid unterer, pass, bid unterer]
    legal: [pass, bid oberer, bid solo]
  - description: The second seat may hold against the third.
    position: {at: auction}
    moves: [pass, bid dreier, bid unterer]
    legal: [pass, bid unterer, bid oberer, bid solo]
  - description: Solo ends the auction, and there is no exchange.
    position: {at: auction, talon: HK HQ HN SK SQ SN}
    moves: [bid dreier, bid solo]
    turn: Boris
    legal: [pass, announce valat]
  - description: If all pass, nothing is scored.
    position: {at: auction}
    moves: [pass, pass, pass]
    holds: [redealt]
    scores: {}

  # The exchange
  - description: In Dreier either half may be taken.
    position: {at: take, contract: dreier, declarer: Ana, talon: HK HQ HN SK SQ SN}
    legal: [take 1, take 2]
  - description: Oberer takes the upper half. Suit cards go first, but never a king.
    position: &exchange {at: take, contract: oberer, declarer: Ana, talon: HK HQ HN SK SQ SN, hands: {Ana: T1 T5 T22}}
    moves: [take 1]
    legal: [discard HQ, discard HN]
  - description: Then a tarock may go, but not one of the Trull.
    position: *exchange
    moves: [take 1, discard HQ, discard HN]
    legal: [discard T5]
  - description: The discard counts for the declarer, and only the tarock is seen.
    position: *exchange
    moves: [take 1, discard HQ, discard HN, discard T5]
    holds: [points == 6, shown(discards(declarer)) == T5]

  # Announcements
  - description: A defender announces nothing, even with the Pagat.
    position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T5, Boris: T1}}
    moves: [announce valat, pass]
    legal: [pass, kontra game, kontra valat]
  - description: After a Kontra the declarer may only reply.
    position: &pagat {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T1 T5, Boris: T6, Cilka: T7}}
    moves: [announce pagat-ultimo, pass, pass, kontra game, pass]
    legal: [pass, kontra game]
  - description: The other defender may say Subkontra, but is too late to double the Pagat.
    position: *pagat
    moves: [announce pagat-ultimo, pass, pass, kontra game, pass, kontra game, pass]
    turn: Boris
    legal: [pass, kontra game]
  - description: An announced Pagat lies face up, and may be played early.
    position: *pagat
    moves: [announce pagat-ultimo, pass, pass, pass]
    holds: [shown(hand(declarer)) == pagat]
    legal: [play T1, play T5]

  # Play
  - description: Forehand leads against a Solo, and a player need not overtake.
    position: {contract: solo, declarer: Cilka, hands: {Ana: HQ, Boris: HK HJ T5}}
    moves: [play HQ]
    legal: [play HK, play HJ]
  - description: A player without the suit must play a tarock.
    position: {contract: solo, declarer: Cilka, hands: {Ana: HQ, Boris: SK T5}}
    moves: [play HQ]
    legal: [play T5]
  - description: There is no emperor trick.
    position: {contract: solo, declarer: Ana, hands: {Ana: T22, Boris: T21, Cilka: T1}}
    moves: [play T22, play T21, play T1]
    winner: Ana
  - description: The game is lost for 3 and the beaten Pagat for 4, and Boris collects 1 from each for Köpfe.
    position: {contract: dreier, declarer: Ana, hands: {Ana: T6 HK T1, Boris: T21 H1 T22, Cilka: T7 H2 T5}}
    moves: [play T6, play T21, play T7, play H1, play H2, play HK, play T1, play T22, play T5]
    scores: {Ana: -15, Boris: 9, Cilka: 6}
  - description: A Pagat that falls earlier costs nothing.
    position: {contract: dreier, declarer: Ana, hands: {Ana: HK T1, Boris: H1 T9, Cilka: H2 T5}}
    moves: [play T1, play T9, play T5, play H1, play H2, play HK]
    scores: {Ana: -6, Boris: 3, Cilka: 3}

  # Scoring
  - description: A defender's Königstrull is personal, and the Subkontra does not touch it. 5 x 8, and 3 from each.
    hand: {contract: oberer, declarer: Ana, result: won, kontra: subkontra, bonuses: kings by Boris}
    scores: {Ana: 77, Boris: -34, Cilka: -43}
  - description: A defender's Pagat ultimo is paid to both, 4 - 4.
    hand: {contract: unterer, declarer: Ana, points: 40, bonuses: pagat-ultimo by Cilka}
    scores: {}
  - description: A defender's Pagat is beaten, 3 + 4.
    hand: {contract: dreier, declarer: Ana, points: 40, bonuses: failed pagat-ultimo by defenders}
    scores: {Ana: 14, Boris: -7, Cilka: -7}
  - description: A Valat replaces the game, and the other bonuses stay, 3 x 4 + 4 + 3.
    hand: {contract: dreier, declarer: Ana, bonuses: valat; pagat-ultimo; trull}
    scores: {Ana: 38, Boris: -19, Cilka: -19}
  - description: An announced Valat in Solo, doubled, 8 x 8 x 2.
    hand: {contract: solo, declarer: Ana, bonuses: announced kontra valat}
    scores: {Ana: 256, Boris: -128, Cilka: -128}
  - description: After a failed Valat the game is still won, 3 - 24.
    hand: {contract: dreier, declarer: Ana, points: 60, bonuses: announced failed valat}
    scores: {Ana: -42, Boris: 21, Cilka: 21}
  - description: The defenders take every trick, 4 x 4.
    hand: {contract: unterer, declarer: Ana, bonuses: valat by defenders}
    scores: {Ana: -32, Boris: 16, Cilka: 16}

  # Sheets
  - description: A sheet in German, -5 + 8 + 1.
    hand: {Spiel: Oberer, Spieler: Boris, Ergebnis: verloren, Prämien: angesagter Pagat; Köpfe}
    scores: {Ana: -4, Boris: 8, Cilka: -4}
  - hand: {contract: dreier, declarer: Ana, points: 35, result: won, bonuses: trull}
    refused: contradicts
  - hand: {contract: dreier, declarer: Ana, points: 71}
    refused: from 0 to 70
  - hand: {contract: dreier, declarer: Ana, points: 40, bonuses: trull by defenders}
    refused: does not say whose
  - hand: {contract: dreier, declarer: Ana, points: 40, bonuses: trull; koepfe by Boris}
    refused: nobody has Köpfe
  - hand: {contract: dreier, declarer: Ana, points: 40, bonuses: announced trull}
    refused: cannot be announced
  - hand: {contract: dreier, declarer: Ana, points: 50, bonuses: valat}
    refused: more card points
  - hand: {contract: dreier, declarer: Ana, points: 40, bonuses: announced pagat-ultimo by Boris}
    warns: only the declarer
