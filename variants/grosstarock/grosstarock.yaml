format: 1
name: grosstarock
description: Classic German Grosstarock for three players with 78 cards. Nobody bids, and each plays for themselves.
sources:
  - Pierer's Universal-Lexikon (1857), "Tarok"
  - Meyers Großes Konversations-Lexikon (1905), "Tarock"
  - Wikipedia, "Grosstarock"
  - github.com/wmichaelshirk/grosstarock
  - cardgamesplanet.com, "Grosstarock"
  - David Parlett, The Penguin Book of Card Games, "Scarto"
include: [tarot-78, excuse]
players: 3

pack:
  text: >-
    The pack has 78 cards: 21 trumps, the Sküs and 14 cards in each suit. In the red suits the low numbers beat the
    high ones. The Mond (T21), the Pagat (T1), the Sküs (EX) and the kings are worth 5, queens 4, knights 3, jacks 2,
    and all other cards 1.
  suits:
    hearts: {ranks: [K, Q, N, J, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    diamonds: {ranks: [K, Q, N, J, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
  names:
    T1: [Pagat, I]
    T21: [Mond, XXI]
    EX: [Sküs]

zones:
  hand: {dealt: 25}
  talon: {per: table, seen_by: nobody, dealt: 3}
  discards: {per: player, seen_by: owner}

accounts:
  points: {sums_to: 0}

params:
  trumps_to_declare: {is: 10, min: 1, text: The fewest trumps that can be declared.}
  trumps_value: {is: 10, min: 0, text: What that many trumps are worth.}
  matadors_value: {is: 10, min: 0, text: What three matadors are worth.}
  further_card_value: {is: 5, min: 0, text: What each further trump or matador adds.}
  full_value: {is: 10, min: 0, text: What full kings or a full cavalry is worth.}
  half_value:
    is: 5
    min: 0
    text: What half kings or a half cavalry is worth.
    unconfirmed: The value of half kings comes from a modern program.
  pagat_trick_value: {is: 5, min: 0, text: What the Pagat earns by winning a trick before the last.}
  capture_penalty: {is: 5, min: 0, text: What it costs to lose the Pagat or a king before the last trick.}
  last_trick_value: {is: 5, min: 0, text: What the last trick is worth without an ultimo.}

# ------------------------------------------------------------------------------------------------------ Bonuses

traits:
  bonuses:
    personal: true
    value:
      label: Value
      default: 0
      text: What each opponent pays for it. Nothing is announced beforehand.
      unconfirmed: All payments for play come from a modern program, and their old values are not known.
    card: {default: none, type: cards, text: The cards that make it by winning the last trick.}
    replaces_last: {default: false, text: It is paid in place of the last trick and of an ultimo that was won.}
    card_points: {default: true, text: Card points are scored beside it.}

bonuses:
  pagat-ultimo:
    text: The Pagat wins the last trick. If it is beaten there (bagud), its player pays the value instead.
    value: 15
    card: pagat
    tried: pagat & last_trick.cards & played(side)
    made: last_trick.best == pagat and last_trick.winner in side
  king-ultimo:
    aliases: [König ultimo]
    text: A king wins the last trick. Whoever plays a king there and does not win pays the value instead.
    value: 10
    card: kings
    tried: kings & last_trick.cards & played(side)
    made: last_trick.best in kings and last_trick.winner in side
  nolo:
    text: One player alone takes no trick.
    value: 25
    replaces_last: true
    card_points: false
    made: tricks(side) == 0 and not took_all
  tout:
    text: One player takes every trick.
    value: 25
    replaces_last: true
    made: took_all in side

# --------------------------------------------------------------------------------------------------------- Play

phases:
  take:
    label: the talon
    kind: move
    before: discard
    text: The dealer picks up the talon without showing it.
    cards: talon
    to: hand(dealer)

  discard:
    label: discarding
    kind: discard
    before: declarations
    text: The dealer lays three cards away face down, and counts them at the end.
    by: dealer
    count: 3
    to: discards(seat)
    duties:
      keep-honours:
        never: kings | mond | EX
        text: Kings, the Mond and the Sküs are never discarded.
      keep-pagat:
        when: size(trumps & (hand(seat) | discards(seat))) >= 4
        never: pagat
        text: The Pagat may be discarded only from a hand with three trumps or fewer.
        unconfirmed: The Pagat is counted among these trumps, and the Sküs is not.
      keep-trumps:
        avoid: trumps - pagat
        text: Any other trump is discarded only when no other card can be.
        unconfirmed: The source bans it outright, and does not cover such a hand.

  declarations:
    kind: show
    before: play
    text: >-
      Before the first lead, each player from forehand on declares all the trumps, matadors, kings and cavalries that
      score. A card may serve in several declarations.
    unconfirmed: Nobody may keep quiet, and the declared cards are shown to all.
    cards: set(declarable(declaring_hand(p)) for p in seats)

  play:
    exempt: if skus_due(seat) then none else EX
    duties:
      skus-in-time:
        before: follow
        when: skus_due(seat)
        must: EX
        text: The Sküs may not be kept for the last three tricks, so it must be played to trick 22 at the latest.
        unconfirmed: The sources do not say how this was enforced.
    winner:
      no-trump-left:
        cards: suit(trick.card(2))
        text: If the Sküs is led and no trump falls, the highest card in the suit of the second card wins.
        unconfirmed: The sources do not cover such a trick.

  excuse-stays:
    label: the Sküs
    text: >-
      The Sküs may be played in place of any duty, and never wins. Its player keeps it and gives the winner of the
      trick a card worth 1 instead. Only a player who takes every trick wins it.

define:
  pagat: T1
  mond: T21
  three_matadors: EX | mond | pagat
  courts: kings | queens | knights | jacks

  # Tricks
  suit_led:
    is: if trick.lead == EX then trumps else suit(trick.lead)
    text: A lead of the Sküs calls for trumps.
  skus_due:
    of: seat
    is: size(hand(seat)) <= 4

  # Declarations. Each of the first three gives the cards that score, or none.
  trump_cards:
    of: cards
    is: if size(cards & (trumps | EX)) >= trumps_to_declare then cards & (trumps | EX) else none
  matador_cards:
    of: cards
    is: if three_matadors in cards then three_matadors | matador_run(cards) else none
  set_cards:
    of: {cards: cards, four: cards}
    is: if four in cards then four else if size(cards & (four | EX)) == 4 then cards & (four | EX) else none
  matador_run:
    of: cards
    is: if trumps in cards then trumps else above(highest(trumps - cards))
  declarable:
    of: cards
    union:
      trumps: trump_cards(cards)
      matadors: matador_cards(cards)
      kings: set_cards(cards, kings)
      cavalries: set(set_cards(cards, courts & suit(k)) for k in kings)
  declaring_hand:
    of: seat
    is: hand(seat) | played(seat)
  trumps_declared: {of: seat, is: size(trump_cards(declaring_hand(seat))), unstated: 0}
  matadors_declared: {of: seat, is: size(matador_cards(declaring_hand(seat))), unstated: 0}
  kings_declared: {of: seat, is: 'size(set_cards(declaring_hand(seat), kings) - EX)', unstated: 0}
  _cavalries:
    of: [seat, number]
    is: size(k for k in kings if size(set_cards(declaring_hand(seat), courts & suit(k)) - EX) == number)
  full_cavalries: {of: seat, is: '_cavalries(seat, 4)', unstated: 0}
  half_cavalries: {of: seat, is: '_cavalries(seat, 3)', unstated: 0}

  # What happened in play
  took_all: first(p for p in seats if tricks(seats - p) == 0)
  took_last: last_trick.winner
  _fell_early: played - last_trick.cards
  pagat_won:
    is: if pagat in _fell_early and trick_of(pagat).best == pagat then played_by(pagat) else nobody
    unstated: nobody
  pagat_lost:
    is: if pagat in _fell_early and trick_of(pagat).best != pagat then played_by(pagat) else nobody
    unstated: nobody
  pagat_discarded: {is: pagat in discards(dealer), unstated: false}
  kings_lost:
    of: seat
    is: size((kings & _fell_early & played(seat)) - pile(seat))
    unstated: 0
  last_replaced: any(c.bonus.replaces_last for c in claims)
  counts:
    of: claim
    is: not (claim.made and claim.bonus.card and last_replaced)
  last_trick_spoilt: any(not c.made for c in claims)
  last_trick_paid: not last_replaced and not last_trick_spoilt and not any(c.made and c.bonus.card for c in claims)

  # Card points
  cards_of:
    of: seat
    is: (pile(seat) | discards(seat)) - (if took_all then EX else none) | (if seat == took_all then EX else none)
  points:
    of: seat
    # The same as counting in threes, and it needs no card in exchange for the Sküs.
    is: value(cards_of(seat)) - size(cards_of(seat)) + tricks(seat) + (if discards(seat) then 1 else 0)
    text: Count the cards in threes, each three less 2. The pack holds 78 points.
  card_points_count: all(c.bonus.card_points for c in claims)

  # Score sheets
  _is_a_count: {of: {number: number, most: number}, is: number >= 0 and number <= most and number % 1 == 0}
  _who: {of: bonus, is: set(c.side for c in claims if c.bonus == bonus)}
  _ultimo_winners: set(c.side for c in claims if c.made and c.bonus.card)
  _ultimo_losers: set(c.side for c in claims if not c.made)
  _trickless: _who(bonus.nolo) | (if _who(bonus.tout) then seats - _who(bonus.tout) else nobody)
  _pagat_players: pagat_won | pagat_lost | _who(bonus.pagat-ultimo) | (if pagat_discarded then dealer else nobody)
  _pagat_fates: size(pagat_won) + size(pagat_lost) + size(_who(bonus.pagat-ultimo)) + (if pagat_discarded then 1 else 0)
  _kings_gone: {of: seat, is: kings_lost(seat) + size(_who(bonus.king-ultimo) & seat)}
  _kings_held: {of: seat, is: 'max(max(kings_declared(seat), full_cavalries(seat)), _kings_gone(seat))'}
  _holds_skus:
    of: seat
    any:
      declared: matadors_declared(seat) > 0 or kings_declared(seat) == 3 or half_cavalries(seat) > 0

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  trumps:
    text: >-
      {trumps_to_declare} trumps, with the Sküs as one, earn {trumps_value} from each opponent, and each further trump
      {further_card_value} more.
    to: set(p for p in seats if trumps_declared(p) > 0)
    from: seats
    amount: trumps_value + further_card_value * (trumps_declared(seat) - trumps_to_declare)
    tags: [declaration]
  matadors:
    text: >-
      The Sküs, the Mond and the Pagat earn {matadors_value} from each opponent. Each trump in an unbroken run from
      T20 down is a further matador, and adds {further_card_value}.
    to: set(p for p in seats if matadors_declared(p) > 0)
    from: seats
    amount: matadors_value + further_card_value * (matadors_declared(seat) - 3)
    tags: [declaration]
  kings:
    text: Four kings (full) earn {full_value} from each opponent, and three with the Sküs (half) earn {half_value}.
    to: set(p for p in seats if kings_declared(p) > 0)
    from: seats
    amount: if kings_declared(seat) == 3 then half_value else full_value
    tags: [declaration]
  cavalry:
    text: >-
      In each suit, the king, queen, knight and jack (full) earn {full_value} from each opponent, and three of them
      with the Sküs (half) earn {half_value}.
    to: seats
    from: seats
    amount: full_value * full_cavalries(seat) + half_value * half_cavalries(seat)
    tags: [declaration]

  pagat-won:
    label: Pagat won
    text: Winning a trick before the last with the Pagat earns {pagat_trick_value} from each opponent.
    to: pagat_won
    from: seats
    amount: pagat_trick_value
  pagat-lost:
    label: Pagat lost
    text: Losing the Pagat before the last trick costs {capture_penalty} to each opponent.
    to: pagat_lost
    from: seats
    amount: -capture_penalty
  kings-lost:
    label: kings lost
    text: Each king lost before the last trick costs {capture_penalty} to each opponent.
    to: seats
    from: seats
    amount: -capture_penalty * kings_lost(seat)
  bonus:
    text: >-
      Each opponent pays for a bonus, and is paid for a failed ultimo. One trick may hold several ultimos, and a failed
      one is paid even beside a nolo or a tout.
    for: claim
    when: counts(claim)
    to: claim.side
    from: seats
    amount: sign(claim.made) * claim.bonus.value
  last-trick:
    label: last trick
    text: The last trick earns {last_trick_value} from each opponent, unless an ultimo was won or lost in it.
    when: last_trick_paid
    to: took_last
    from: seats
    amount: last_trick_value
  card-points:
    label: card points
    text: Unless there was a nolo, each player writes their card points less 26, once.
    unconfirmed: They are not rounded, as in the sister game Scarto.
    when: card_points_count
    to: seats
    amount: points(seat) - 26

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    points: {states: points, aliases: [Augen], text: "Each player's card points. They may be left out after a nolo."}
    last: {states: took_last, text: 'Who won the last trick, where that is paid.'}
    bonuses: {lists: claims, text: "Each with its player, as in 'failed king-ultimo by Ana'."}
    pagat-won: {states: pagat_won, text: Who won a trick before the last with the Pagat.}
    pagat-lost: {states: pagat_lost, text: Who lost the Pagat before the last trick.}
    pagat-discarded: {states: pagat_discarded, text: 'Yes, if the dealer laid the Pagat away.'}
    kings-lost: {states: kings_lost, text: "How many kings a player lost before the last trick, as in 'Ana 1'."}
    trumps: {states: trumps_declared, text: "How many trumps a player declared, as in 'Ana 11'."}
    matadors: {states: matadors_declared, aliases: [Matadore], text: "How many matadors, as in 'Ana 3'."}
    kings:
      states: kings_declared
      aliases: [Könige]
      text: "Declared kings, as in 'Ana half'."
      words:
        full: {value: 4}
        half: {value: 3}
    full-cavalry: {states: full_cavalries, text: "In how many suits, as in 'Ana 1'."}
    half-cavalry: {states: half_cavalries, text: "In how many suits, as in 'Ana 1'."}
  checks:
    points-in-range:
      refuse: any(not _is_a_count(points(p), 78) for p in seats if known(points(p)))
      column: points
      text: card points are a whole number from 0 to 78
    points-add-up:
      refuse: sum(points(p) for p in seats) != 78
      column: points
      text: the card points of the three players add up to 78
    points-without-a-trick:
      # At most the Sküs, and a discard of the Pagat and two queens.
      refuse: any(points(p) > 15 for p in _trickless if known(points(p)))
      column: points
      text: a player who took no trick cannot have so many card points
    trick-without-points:
      refuse: any(points(p) == 0 for p in seats - _trickless if known(points(p)))
      column: bonuses
      text: a player with no card points took no trick, so the hand has a nolo or a tout
    one-nolo-or-tout:
      refuse: size(c for c in claims if c.bonus.replaces_last) > 1
      column: bonuses
      text: a hand has only one nolo or tout; two players without a trick make a tout for the third
    nothing-announced:
      refuse: announcements
      column: bonuses
      text: bonuses are not announced in this game
    one-last-card:
      refuse: any(size(c for c in claims if c.bonus.card and c.side == p) > 1 for p in seats)
      column: bonuses
      text: a player has only one card in the last trick
    one-last-winner:
      refuse: >-
        size(_ultimo_winners | _who(bonus.tout) | (if known(took_last) then took_last else nobody)) > 1
        or _ultimo_losers == seats
      column: bonuses
      text: exactly one player wins the last trick
    beaten-and-winning:
      refuse: _ultimo_losers & (_who(bonus.tout) | (if known(took_last) then took_last else nobody))
      column: bonuses
      text: the winner of the last trick cannot fail an ultimo
    king-over-pagat:
      refuse: _who(bonus.king-ultimo) & _ultimo_winners and _who(bonus.pagat-ultimo)
      column: bonuses
      text: a king cannot win a trick that holds the Pagat
    trickless-wins-nothing:
      refuse: _trickless & (pagat_won | _ultimo_winners | (if known(took_last) then took_last else nobody))
      column: bonuses
      text: beside this nolo or tout, that player cannot have won a trick
    tout-loses-nothing:
      refuse: any(p == pagat_lost or kings_lost(p) > 0 for p in _who(bonus.tout))
      column: bonuses
      text: a player who takes every trick loses no card
    one-pagat:
      refuse: _pagat_fates > 1
      text: the Pagat is won, lost, played to the last trick or discarded, and only one of these
    pagat-missing:
      warn: _pagat_fates == 0 and not last_replaced
      text: nothing says what became of the Pagat; fill in 'pagat-won', 'pagat-lost', 'pagat-discarded' or an ultimo
    four-kings:
      refuse: any(not _is_a_count(kings_lost(p), 4) for p in seats) or sum(_kings_held(p) for p in seats) > 4
      text: the kings that are lost, declared or in the last trick do not fit a pack with four kings
    trumps-in-range:
      refuse: >-
        any(not _is_a_count(trumps_declared(p), 22) or trumps_declared(p) < trumps_to_declare
        for p in seats if trumps_declared(p) != 0)
      column: trumps
      text: write the number of trumps held, from {trumps_to_declare} to 22
    matadors-in-range:
      refuse: >-
        any(not _is_a_count(matadors_declared(p), 22) or matadors_declared(p) < 3
        for p in seats if matadors_declared(p) != 0)
      column: matadors
      text: write the number of matadors held, from 3 to 22
    too-many-trumps:
      refuse: sum(max(trumps_declared(p), matadors_declared(p)) for p in seats) > 22
      column: trumps
      text: there are only 22 trumps, with the Sküs
    matadors-are-trumps:
      refuse: any(matadors_declared(p) > max(trumps_declared(p), trumps_to_declare - 1) for p in seats)
      column: trumps
      text: matadors count as trumps, so this player has more trumps to declare
    matadors-hold-the-pagat:
      refuse: any(matadors_declared(p) > 0 and _pagat_players - p for p in seats)
      column: matadors
      text: the player with the matadors holds the Pagat
    kings-in-range:
      refuse: any(kings_declared(p) != 0 and kings_declared(p) != 3 and kings_declared(p) != 4 for p in seats)
      column: kings
      text: kings are declared full or half
    four-cavalries:
      refuse: >-
        any(not _is_a_count(full_cavalries(p), 4) or not _is_a_count(half_cavalries(p), 4) for p in seats)
        or sum(full_cavalries(p) + half_cavalries(p) for p in seats) > 4
      text: write the number of cavalries, of which each suit has only one
    one-skus:
      refuse: size(p for p in seats if _holds_skus(p)) > 1
      text: two players cannot both declare with the Sküs

notes:
  direction:
    text: Deal and play run anticlockwise. The cards go out in fives, and the last three are the talon.
    unconfirmed: The direction is attested only for Denmark.

omitted:
  danish: Danish Tarok, with its pots, its higher payments and its own rules for the discard and the Sküs.
  four-players: With four at the table, the player opposite the dealer sits out.
  low-cards: A declaration of sixteen or more cards worth 1, with the Sküs as one. Its value is not known.
  stake: A stake put up by the dealer. It is not known who wins it.

examples:
  - description: Printed by Parlett for Scarto. The last trick and the lost Pagat cancel out.
    hand: {points: Ana 30; Boris 27; Cilka 21, last: Ana, pagat-lost: Ana}
    scores: {Ana: 4, Boris: 1, Cilka: -5}
    warns: false
  - description: Eleven trumps, four matadors and a half cavalry earn 15 + 15 + 5 from each opponent.
    hand:
      points: Ana 26; Boris 26; Cilka 26
      last: Ana
      pagat-lost: Ana
      trumps: Ana 11
      matadors: Ana 4
      half-cavalry: Ana 1
    scores: {Ana: 70, Boris: -35, Cilka: -35}
  - description: The same declarations from the cards, which are shown.
    position: {at: declarations, hands: {Ana: EX T21 T20 T18 T9 T8 T7 T6 T5 T4 T1 HK HQ HJ H3 SK}}
    holds:
      - trumps_declared(forehand) == 11 and matadors_declared(forehand) == 4 and kings_declared(forehand) == 0
      - half_cavalries(forehand) == 1 and full_cavalries(forehand) == 0
      - shown(hand(forehand)) == hand(forehand) - H3 - SK
  - description: A Pagat ultimo and a lost king. Ana has 30 + 5 + 8, Boris -15 - 10 - 2, and Cilka -15 + 5 - 6.
    hand: {points: Ana 34; Boris 24; Cilka 20, bonuses: pagat-ultimo by Ana, kings-lost: Boris 1}
    scores: {Ana: 43, Boris: -27, Cilka: -16}
    warns: false
  - description: The Sküs serves in half kings and a half cavalry at once. Nine trumps are too few.
    position: {hands: {Ana: EX HK SK DK HQ HN SQ SN SJ T21 T20 T19 T18 T17 T16 T15 T14, Boris: CK CQ CN}}
    holds:
      - kings_declared(forehand) == 3 and half_cavalries(forehand) == 1 and full_cavalries(forehand) == 1
      - trumps_declared(forehand) == 0 and matadors_declared(forehand) == 0
      - half_cavalries(next(forehand)) == 0
  - description: Full kings and two full cavalries earn 30 from each, and the Pagat's trick and the last trick 5 each.
    hand: {points: Ana 26; Boris 26; Cilka 26, last: Cilka, pagat-won: Boris, kings: Ana full, full-cavalry: Ana 2}
    scores: {Ana: 50, Boris: -25, Cilka: -25}
  - description: A failed ultimo cancels the payment for the last trick.
    hand: {points: Ana 26; Boris 26; Cilka 26, last: Ana, bonuses: failed pagat-ultimo by Boris}
    scores: {Ana: 15, Boris: -30, Cilka: 15}
  - description: A nolo replaces a won ultimo and the card points. Its player still pays 10 each for a beaten king.
    hand: {bonuses: nolo by Cilka; pagat-ultimo by Ana; failed king-ultimo by Cilka}
    scores: {Ana: -15, Boris: -15, Cilka: 30}
  - description: A tout is paid in place of the last trick, with card points. The dealer keeps the discard.
    hand: {points: Ana 77; Boris 0; Cilka 1, bonuses: tout by Ana, pagat-lost: Boris}
    scores: {Ana: 106, Boris: -61, Cilka: -45}
  - {hand: {points: Ana 30; Boris 30; Cilka 20, last: Ana}, refused: add up to 78}
  - {hand: {points: Ana 40; Boris 38; Cilka 0, last: Ana}, refused: nolo or a tout}
  - {hand: {points: Ana 26; Boris 26; Cilka 26, pagat-won: Ana}, refused: needs 'last'}
  - {hand: {points: Ana 26; Boris 26; Cilka 26, last: Ana}, warns: what became of the Pagat}
  - {hand: {bonuses: nolo by Ana; nolo by Boris}, refused: make a tout}
  - {hand: {bonuses: nolo by Ana, kings: Boris half, matadors: Cilka 3}, refused: both declare with the Sküs}
  - {hand: {bonuses: nolo by Ana; pagat-ultimo by Boris, pagat-lost: Ana}, refused: only one of these}

  - description: The dealer takes the talon. With three trumps the Pagat may go, but no other trump and no honour.
    position: {at: take, talon: HQ S2 SK, hands: {Cilka: T21 T5 T1 EX D3}}
    legal: [discard HQ, discard S2, discard D3, discard T1]
  - description: With four trumps the Pagat stays, and another trump goes only when nothing else can.
    position: {at: discard, hands: {Cilka: T21 T6 T5 T1 HK H2 H3}}
    moves: [discard H2, discard H3]
    legal: [discard T6, discard T5]
  - description: Follow suit or play the Sküs, with no duty to beat.
    position: {hands: {Ana: H5, Boris: HK H9 T4 S2 EX}}
    moves: [play H5]
    legal: [play HK, play H9, play EX]
  - description: A lead of the Sküs calls for trumps.
    position: {hands: {Ana: EX, Boris: HK T4 T9}}
    moves: [play EX]
    legal: [play T4, play T9]
  - description: With no trump on a led Sküs, the second card sets the suit.
    position: {hands: {Ana: EX, Boris: H9, Cilka: SK}}
    moves: [play EX, play H9, play SK]
    winner: Boris
  - description: With four cards left the Sküs must go.
    position: {hands: {Ana: H5, Boris: HK H9 T4 EX}}
    moves: [play H5]
    legal: [play EX]
  - description: The red ace beats the ten.
    position: {hands: {Ana: D10, Boris: D1, Cilka: D2}}
    moves: [play D10, play D1, play D2]
    winner: Boris
  - description: The Sküs brings its player 4, and its trick counts as if it held a card worth 1.
    position: {hands: {Ana: HK S2, Boris: EX S9, Cilka: HJ S3}, discards: {Cilka: DQ D2 D3}}
    moves: [play HK, play EX, play HJ, play S2, play S9, play S3]
    holds: [points(forehand) == 6, points(next(forehand)) == 5, points(dealer) == 4]
  - description: A tout wins the Sküs. Ana has 50 + 5 + 10 - 8, Boris -25 + 5 - 20 - 26, Cilka -25 - 10 + 10 - 26.
    position: {hands: {Ana: T9 T1, Boris: EX SK, Cilka: HK S3}}
    moves: [play T9, play EX, play HK, play T1, play SK, play S3]
    holds: [points(forehand) == 18, kings_lost(dealer) == 1]
    scores: {Ana: 57, Boris: -66, Cilka: -51}
