format: 1
name: ottocento
description: >-
  Ottocento from Bologna, for two fixed partnerships with 62 cards. Nobody bids, and most points come from sets and
  sequences.
sources:
  - Maurizio Barilli, Il Tarocco Bolognese
  - David Parlett, The Penguin Book of Card Games, "Ottocento"
  - Wikipedia, "Tarocchini"
  - bunburysgamesforloka.blogspot.com, "The Tarocchini"
include: [excuse]
players: 4

pack:
  text: >-
    The pack has 62 cards: 21 trumps, the Matto (EX) and ten cards in each suit. The top trumps are the Angel (T20),
    the World (T19), the Sun (T18) and the Moon (T17). Below the 5 come four equal Moors (TM1 to TM4), and last the
    Bégato (T1). The Angel, the World, the Bégato and the Matto are the tarocchi. They and the kings are worth 5, queens
    4, knights 3, jacks 2, and all other cards 1.
  unconfirmed: The reversed order of the low cups and coins.
  suits:
    trumps:
      letter: T
      ranks: [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, M4, M3, M2, M1, 1]
      colour: yellow
    excuse: {letter: E, ranks: [X], colour: cyan}
    cups: {letter: C, colour: red, ranks: [K, Q, N, J, A, 6, 7, 8, 9, 10]}
    swords: {letter: S, colour: plain, ranks: [K, Q, N, J, 10, 9, 8, 7, 6, A]}
    coins: {letter: D, colour: magenta, ranks: [K, Q, N, J, A, 6, 7, 8, 9, 10]}
    batons: {letter: B, colour: green, ranks: [K, Q, N, J, 10, 9, 8, 7, 6, A]}
  values: {T20: 5, T19: 5, T1: 5, EX: 5, K: 5, Q: 4, N: 3, J: 2, other: 1}
  names:
    T20: [Angel, Angelo]
    T19: [World, Mondo]
    T18: [Sun, Sole]
    T17: [Moon, Luna]
    T1: [Bégato]
    EX: [Matto]

zones:
  hand: {dealt: 15}
  talon: {per: table, seen_by: nobody, dealt: 2}
  discards: {per: player, seen_by: owner}

params:
  target: {is: 800, min: 1, text: The total that wins the match.}
  last_trick_value: {is: 6, min: 0, text: What the last trick is worth.}
  tarocchi_value: {is: 18, min: 0, text: A set of three tarocchi.}
  kings_value: {is: 17, min: 0, text: A set of three kings.}
  queens_value: {is: 14, min: 0, text: A set of three queens.}
  knights_value: {is: 13, min: 0, text: A set of three knights.}
  jacks_value: {is: 12, min: 0, text: A set of three jacks.}
  sequence_step: {is: 5, min: 1, text: What each card of a sequence after the first is worth.}
  doubling_from: {is: 3, min: 1, text: 'How many sets, or how many sequences, double their total.'}

# --------------------------------------------------------------------------------------------------------- Play

variables:
  declaring: {type: seats, text: The players who chose to declare.}

sides:
  leaders: {is: team(forehand), label: forehand's side}
  dealers: {is: team(dealer), label: dealer's side}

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
    before: declare
    text: The dealer lays two cards away face down.
    by: dealer
    count: 2
    to: discards(seat)
    duties:
      keep-honours:
        never: tarocchi | kings
        text: Tarocchi and kings are never discarded.

  # Every player is asked, or else a pass would give away that there was something to declare.
  declare:
    label: declaring (accuso)
    kind: choose
    before: show
    runs: before-each-card
    when: trick.number == 1
    text: Just before playing to the first trick, each player declares or passes.
    unconfirmed: The moment of the declaration.
    by: to_play
    may_pass: true
    options:
      combinations:
        when: combination_cards(hand(seat))
        text: Only a player with a set or a sequence in their own hand may declare.
        set: {declaring: declaring | seat}

  show:
    label: showing
    kind: show
    before: declared-out
    runs: before-each-card
    when: trick.number == 1 and to_play in declaring
    text: A player who declares shows all the cards of their sets and sequences, and keeps them to play.
    cards: combination_cards(hand(to_play))

  declared-out:
    label: winning by a declaration
    kind: end
    before: play
    runs: before-each-card
    when: trick.number == 1 and declared_out
    text: A declaration that brings a side to {target} ends the deal and the match at once.

  play:
    duties:
      trump: {text: 'If you cannot follow suit, play a trump. You never have to beat a card.'}
    winner:
      last-moor:
        before: trump
        when: trick.cards & moors and not trick.cards & above(highest(moors))
        cards: last_moor
        text: If no trump above the Moors falls, the Moor that was played last wins.
        unconfirmed: Which of several Moors wins.
      trump: {text: In any other trick with a trump the highest trump wins.}

  excuse-stays:
    label: the Matto
    text: >-
      The Matto may be played in place of any duty, and never wins. Its side keeps it. If the opponents won that trick,
      they get a low card for it at the end of the deal.
    unconfirmed: >-
      It may be played to the last trick without a penalty. The low card is taken to be worth 1 and to be no part of a
      combination for either side.

define:
  angel: T20
  below_angel: T19 | T18 | T17
  moors: TM1 | TM2 | TM3 | TM4
  numbered: above(highest(moors)) - angel - below_angel
  wild_cards: T1 | EX
  tarocchi: angel | T19 | wild_cards
  kings: CK | SK | DK | BK
  queens: CQ | SQ | DQ | BQ
  knights: CN | SN | DN | BN
  jacks: CJ | SJ | DJ | BJ
  aces: CA | SA | DA | BA

  partner_of: {of: seat, is: next(next(seat))}
  team: {of: seat, is: seat | partner_of(seat)}

  # Tricks
  suit_led:
    text: If the Matto is led, the second card sets the suit.
    unconfirmed: What follows a lead of the Matto.
  last_moor: >-
    if trick.card(4) in moors then trick.card(4) else if trick.card(3) in moors then trick.card(3)
    else if trick.card(2) in moors then trick.card(2) else trick.lead

  # Sets
  _set:
    of: {cards: cards, four: cards}
    is: if size(cards & four) >= 3 then cards & four else none
  set_cards:
    of: cards
    is: _set(cards, tarocchi) | _set(cards, kings) | _set(cards, queens) | _set(cards, knights) | _set(cards, jacks)
  _set_factor:
    of: {cards: cards, four: cards}
    is: max(size(cards & four) - 2, 0)
  plain_set_points:
    of: cards
    sum:
      tarocchi: tarocchi_value * _set_factor(cards, tarocchi)
      kings: kings_value * _set_factor(cards, kings)
      queens: queens_value * _set_factor(cards, queens)
      knights: knights_value * _set_factor(cards, knights)
      jacks: jacks_value * _set_factor(cards, jacks)
  set_count:
    of: cards
    is: >-
      _one(_set(cards, tarocchi)) + _one(_set(cards, kings)) + _one(_set(cards, queens)) + _one(_set(cards, knights))
      + _one(_set(cards, jacks))
  set_points:
    of: cards
    is: plain_set_points(cards) * doubling(set_count(cards))
  _one: {of: cards, is: if cards then 1 else 0}
  doubling: {of: number, is: if number >= doubling_from then 2 else 1}

  # Sequences. Each is given as its cards, wild ones included, or none.
  _sequence:
    of: {cards: cards, core: cards, further: cards}
    is: >-
      if size(cards & core) >= 2 and size(cards & (core | wild_cards)) >= 3
      then cards & (core | further | wild_cards) else none
  grande:
    of: cards
    is: if angel in cards then _sequence(cards, angel | below_angel, grande_reach(cards)) else none
  suit_sequence:
    of: {cards: cards, king: card}
    is: >-
      if king in cards then _sequence(cards, suit(king) & (kings | queens | knights | jacks), suit(king) & aces)
      else none
  moor_sequence: {of: cards, is: '_sequence(cards, moors, none)'}
  ace_sequence: {of: cards, is: '_sequence(cards, aces, none)'}
  spare_wild_cards:
    of: cards
    is: size(cards & wild_cards) - (if size(cards & below_angel) < 2 then 1 else 0)
  # The missing number at which the grande stops, if any.
  _break:
    of: {gaps: cards, spare: number}
    is: >-
      if spare <= 0 then highest(gaps)
      else if spare == 1 or lowest(above(highest(_later(gaps)))) == highest(gaps) then highest(_later(gaps))
      else highest(_later(_later(gaps)))
  _later: {of: {gaps: cards}, is: gaps - highest(gaps)}
  _down_to: {of: card, is: if card then numbered & above(card) else numbered | moors}
  grande_reach:
    of: cards
    is: _down_to(_break(numbered - cards, spare_wild_cards(cards)))
  sequence_cards:
    of: cards
    is: grande(cards) | moor_sequence(cards) | ace_sequence(cards) | set(suit_sequence(cards, k) for k in kings)
  sequence_count:
    of: cards
    is: >-
      _one(grande(cards)) + _one(moor_sequence(cards)) + _one(ace_sequence(cards))
      + sum(_one(suit_sequence(cards, k)) for k in kings)
  sequence_value:
    of: cards
    is: sequence_step * max(size(cards) - 1, 0)
  plain_sequence_points:
    of: cards
    sum:
      grande: sequence_value(grande(cards))
      suits: sum(sequence_value(suit_sequence(cards, k)) for k in kings)
      moors: sequence_value(moor_sequence(cards))
      aces: sequence_value(ace_sequence(cards))
  sequence_points:
    of: cards
    is: plain_sequence_points(cards) * doubling(sequence_count(cards))

  # Declarations
  combination_cards: {of: cards, is: set_cards(cards) | sequence_cards(cards)}
  declared:
    of: seat
    is: set_points(shown(hand(seat))) + sequence_points(shown(hand(seat)))
    unstated: 0
  side_declared: {of: seat, is: declared(seat) + declared(partner_of(seat))}
  _declares_out: {of: seat, is: standing(seat) + side_declared(seat) >= target}
  # After a tie at the target or above, the deal is played out.
  declared_out: all(standing(p) < target for p in seats) and (_declares_out(forehand) or _declares_out(dealer))

  # The cards won
  cards_of:
    of: side
    is: >-
      if tricks(side) == 0 then none
      else if tricks(seats - side) == 0 then pile(seats) | discards(seats) else pile(side) | discards(side)
    text: The dealer's side adds the discard to its tricks. A side with no trick gives up the discard and the Matto.
    unconfirmed: That a side with no trick loses the Matto.
  count: {of: cards, is: value(cards) - size(cards) / 2}
  # An odd pile is one that owes a low card for the Matto, or is owed one.
  _low_card: {of: cards, is: sign(EX not in cards) * (size(cards) % 2) / 2}
  took_last: last_trick.winner

  # A sheet gives these for either partner.
  points: {of: seat, is: count(cards_of(team(seat))) + _low_card(cards_of(team(seat)))}
  sets: {of: seat, is: set_points(cards_of(team(seat))), unstated: 0}
  sequences: {of: seat, is: sequence_points(cards_of(team(seat))), unstated: 0}
  side_points: {of: seat, is: if known(points(seat)) then points(seat) else points(partner_of(seat))}
  side_sets: {of: seat, is: if sets(seat) > 0 then sets(seat) else sets(partner_of(seat))}
  side_sequences: {of: seat, is: if sequences(seat) > 0 then sequences(seat) else sequences(partner_of(seat))}

  # The match
  monte: {is: false, unstated: false}
  _total: {of: seat, is: standing(seat) + score(seat)}

  # Score sheets
  _fits:
    of: {number: number, least: number, most: number}
    is: number == 0 or number >= least and number <= most and number % 1 == 0
  _least_set: min(min(min(tarocchi_value, kings_value), min(queens_value, knights_value)), jacks_value)
  _differ: {of: {one: number, other: number}, is: one > 0 and other > 0 and one != other}

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  declarations:
    text: >-
      A side scores the sets and sequences that each partner declared. Each hand is valued by itself, as below, with any
      doubling.
    to: seats
    amount: side_declared(seat)
  card-points:
    label: card points
    text: >-
      After the play each side pools its cards and counts them in pairs, each pair less 1. The pack holds 87 points.
    when: not declared_out
    to: seats
    amount: side_points(seat)
  last-trick:
    label: last trick
    text: The side that wins the last trick scores {last_trick_value}.
    when: not declared_out
    to: team(took_last)
    amount: last_trick_value
  sets:
    label: sets (cricche)
    text: >-
      Each side scores the sets in its cards. Three tarocchi score {tarocchi_value}, three kings {kings_value}, queens
      {queens_value}, knights {knights_value} and jacks {jacks_value}. All four score twice as much, and no card is
      wild here. With {doubling_from} sets or more (criccone), the total of the sets is doubled.
    when: not declared_out
    to: seats
    amount: side_sets(seat)
  sequences:
    text: >-
      Each side scores the sequences in its cards, which may be in sets as well. A sequence has at least three cards,
      and scores {sequence_step} for each card after the first. With {doubling_from} sequences or more, the total of the
      sequences is doubled.
    when: not declared_out
    to: seats
    amount: side_sequences(seat)

match:
  text: >-
    Both partners write all that their side scores, and nothing is paid. The first side to reach {target} wins. If both
    get there in one count, the higher total wins, and after a tie another deal is played.
  unconfirmed: What happens when both sides reach the target.
  void: monte
  ends: max(_total(forehand), _total(dealer)) >= target and _total(forehand) != _total(dealer)

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    declared:
      states: declared
      aliases: [accuso, accusi]
      text: "What each player's own declaration scored, as in 'Ana 17; Boris 25'."
    points:
      states: points
      aliases: [punti]
      when: not declared_out
      text: "The card points of both sides without the last trick, each under either partner: 'Ana 50; Boris 37'."
    last: {states: took_last, when: not declared_out, aliases: [ultima], text: Who won the last trick.}
    sets:
      states: sets
      aliases: [cricche]
      when: not declared_out
      text: What the sets in a side's tricks scored, with any doubling, under either partner.
    sequences:
      states: sequences
      aliases: [sequenze]
      when: not declared_out
      text: What the sequences in a side's tricks scored, with any doubling, under either partner.
    monte: {states: monte, aliases: [a monte], text: 'Yes, in a row of its own, for a deal that all four threw in.'}
  checks:
    points-in-range:
      refuse: any(not _fits(points(p), 2, 87) for p in seats if known(points(p)))
      column: points
      text: a side's card points are 0, or a whole number from 2 to 87
    points-add-up:
      refuse: side_points(forehand) + side_points(dealer) != 87
      column: points
      text: the card points of the two sides add up to 87, without the last trick
    partners-agree:
      refuse: >-
        any(_differ(sets(p), sets(partner_of(p))) or _differ(sequences(p), sequences(partner_of(p)))
        or side_points(p) != side_points(partner_of(p)) for p in seats)
      text: partners pool their tricks, so write one number for the side
    sets-in-range:
      refuse: any(not _fits(sets(p), _least_set, set_points(pack)) for p in seats)
      column: sets
      text: no sets score that much
    sequences-in-range:
      refuse: >-
        any(not _fits(sequences(p), 2 * sequence_step, sequence_points(pack)) or sequences(p) % sequence_step != 0
        for p in seats)
      column: sequences
      text: no sequences score that much; they go in steps of {sequence_step} from {2 * sequence_step}
    declared-in-range:
      refuse: >-
        any(not _fits(declared(p), min(_least_set, 2 * sequence_step), set_points(pack) + sequence_points(pack))
        for p in seats)
      column: declared
      text: no declaration scores that much
    no-trick-no-score:
      refuse: any(side_points(p) == 0 and (p == took_last or sets(p) + sequences(p) > 0) for p in seats)
      column: points
      text: a side with no card points took no trick, so it has no sets, no sequences and not the last trick
    one-side-goes-out:
      refuse: declared_out and _declares_out(forehand) and _declares_out(dealer)
      column: declared
      text: the first declaration that reaches {target} ends the match, so leave out those after it
    monte-has-no-play:
      refuse: >-
        monte and (known(took_last)
        or any(known(points(p)) or declared(p) + sets(p) + sequences(p) > 0 for p in seats))
      column: monte
      text: a deal that was thrown in takes a row of its own

notes:
  direction:
    label: partners and dealing
    text: >-
      Partners sit opposite each other for the whole match. Deal and play run anticlockwise, and forehand is on the
      dealer's right. The cards go out in fives, and the last two are the talon.
  sequences:
    label: the sequences
    text: >-
      A suit sequence needs the king and two of the queen, knight and jack; the third of these and the suit's ace
      lengthen it. Three or four Moors are a sequence, and so are three or four aces. The trump sequence (grande) needs
      the Angel and two of the World, Sun and Moon. The third of these lengthens it, but may be missing. It then runs on
      from the 16 down to the 5 until a number is missing, and after the 5 through the Moors.
  wild-cards:
    label: wild cards (contatori)
    text: >-
      The Bégato and the Matto each count as one more card in every sequence of their owner. One of them may stand for
      one of the three cards that a sequence needs, but not for the Angel or a king. In the grande, each that is not
      needed for this may stand for a missing number, but the two cannot fill neighbouring numbers.

omitted:
  monte: >-
    After the first five cards, all four players may agree to throw the deal in (a monte). The house rule
    ottocento-a-monte plays it, and a score sheet can always record it.
  part-showing: Declaring only a part of one's combinations, which the sources do not confirm.
  signals: The few fixed signals that partners may make in play. Their forms and meanings are not known.
  all-tricks: Any special reward for taking every trick. None is confirmed.
  other-numbers: The related games for other numbers of players.

examples:
  - description: From Parlett. The missing Sun is skipped.
    holds: sequence_points(T20 | T19 | T17 | T16) == 15
  - description: From Parlett. The Matto makes up the three, and the Bégato stands for the 14.
    holds: sequence_points(T20 | EX | T17 | T16 | T15 | T1 | T13 | T12) == 35
  - description: From Parlett. The wild cards cannot fill both 16 and 15, so the 14 is cut off.
    holds: sequence_points(T20 | T19 | T18 | T17 | EX | T1 | T14) == 25
  - description: From Parlett. Four aces and both wild cards.
    holds: sequence_points(aces | T1 | EX) == 25
  - description: From Barilli. The Bégato and a knight, and the whole pack.
    holds: [count(T1 | CN) == 7, count(pack) == 87, size(pack) == 62]
  - description: From Barilli. All five sets of four.
    holds:
      - plain_set_points(tarocchi | kings | queens | knights | jacks) == 148
      - set_points(tarocchi | kings | queens | knights | jacks) == 296
  - description: The Matto completes three sequences of 10, which are doubled.
    holds: sequence_points(CK | CQ | TM1 | TM2 | SA | BA | EX) == 60
  - description: Sets have no wild cards, two sets are not doubled, and three are.
    holds:
      - set_points(CK | SK | EX | T1) == 0
      - set_points(T20 | EX | T1 | jacks) == 18 + 24
      - set_points(kings - CK | queens - CQ | knights - CN) == 2 * (17 + 14 + 13)
  - description: A wild card is never the Angel or a king, and two cards of the three must be real. An ace is not one.
    holds:
      - sequence_points(T19 | T18 | T17 | CQ | CN | CJ | EX | T1) == 0
      - sequence_points(T20 | T16 | CK | CA | TM1 | EX | T1) == 0
      - sequence_points(CK | CQ | CA) == 0
      - sequence_points(CK | CQ | CJ | CA | C6 | EX) == 20
  - description: Two wild cards fill two separate gaps, but one that makes up the three fills none.
    holds:
      - sequence_points(T20 | T19 | T18 | T15 | T13 | T11 | EX | T1) == 30
      - sequence_points(T20 | T19 | T15 | EX) == 10
  - description: Moors join the grande only after the 5, or a wild card in its place.
    holds:
      - sequence_points(T20 | T19 | T18 | numbered | TM1) == 75
      - sequence_points(T20 | T19 | T18 | numbered - T5 | TM1) == 65
      - sequence_points(T20 | T19 | T18 | numbered - T5 | TM1 | EX) == 75

  - description: The dealer takes the talon and keeps the tarocchi and kings. Other trumps may go.
    position: {at: take, talon: T18 CK, hands: {David: T20 T19 T1 EX CQ S6}}
    legal: [discard T18, discard CQ, discard S6]
  - description: A declaration shows the cards that score. A player with nothing can only pass.
    position: {hands: {Ana: CK SK DK CQ CJ S6, Boris: BK BQ S7}}
    moves: [declare combinations, play S6]
    legal: [pass]
    holds: [declared(forehand) == 17 + 10, shown(hand(forehand)) == CK | SK | DK | CQ | CJ]
  - description: A declaration that reaches 800 wins at once.
    before: {totals: {Ana: 783, Boris: 799, Cilka: 783, David: 799}}
    position: {hands: {Ana: CK SK DK, Boris: BK BQ BJ}}
    moves: [declare combinations]
    scores: {Ana: 17, Cilka: 17}
    over: true
  - description: A player who cannot follow must trump, or play the Matto.
    position: {hands: {Ana: CK, Boris: T5 TM1 EX S6}}
    moves: [pass, play CK, pass]
    legal: [play T5, play TM1, play EX]
  - description: After a lead of the Matto the second card sets the suit.
    position: {hands: {Ana: EX, Boris: S6, Cilka: SA SK T5 C6}}
    moves: [pass, play EX, pass, play S6, pass]
    legal: [play SA, play SK]
  - description: The last Moor wins, and the Bégato is below them.
    position: {hands: {Ana: TM4, Boris: TM1, Cilka: TM2, David: T1}}
    moves: [pass, play TM4, pass, play TM1, pass, play TM2, pass, play T1]
    winner: Cilka
  - description: The 5 beats a later Moor.
    position: {hands: {Ana: TM4, Boris: T5, Cilka: TM2, David: C6}}
    moves: [pass, play TM4, pass, play T5, pass, play TM2, pass, play C6]
    winner: Boris
  - description: >-
      Boris keeps the Matto and gives a low card. Ana's side has 8 - 2 points. His has 12 - 3, the last trick, and a
      sequence of the Matto and two Moors, one of them discarded.
    position: {hands: {Ana: CK S6, Boris: EX TM1, Cilka: C6 S7, David: C7 S8}, discards: {David: TM2 BN}}
    moves: [pass, play CK, pass, play EX, pass, play C6, pass, play C7, play S6, play TM1, play S7, play S8]
    scores: {Ana: 6, Boris: 25, Cilka: 6, David: 25}
  - description: A side with no trick loses the Matto and the discard. That makes 18 - 3 points, 6, and a sequence.
    position: {hands: {Ana: CK, Boris: EX, Cilka: C6, David: C7}, discards: {David: CQ BJ}}
    moves: [pass, play CK, pass, play EX, pass, play C6, pass, play C7]
    scores: {Ana: 31, Cilka: 31}

  - description: Ana's side has 17 + 10 + 50 + 35 + 60, and the other 37 + 6 + 12 + 25.
    hand:
      declared: Ana 17; Cilka 10
      points: Ana 50; David 37
      last: Boris
      sets: Cilka 35; Boris 12
      sequences: Ana 60; Boris 25
    scores: {Ana: 172, Boris: 80, Cilka: 172, David: 80}
    warns: false
    over: false
  - description: On a sheet too, a declaration that reaches 800 ends the deal.
    before: {totals: {Ana: 700, Boris: 790, Cilka: 700, David: 790}}
    hand: {declared: Ana 17; David 10}
    after: {totals: {Ana: 717, Boris: 800, Cilka: 717, David: 800}}
    over: true
  - description: A tie above 800 plays on.
    before: {totals: {Ana: 760, Boris: 767, Cilka: 760, David: 767}}
    hand: {points: Ana 44; Boris 43, last: Ana}
    after: {totals: 810}
    over: false
  - description: After a tie the next deal is played out, and the higher total wins.
    before: {totals: 810}
    hand: {declared: Ana 10, points: Ana 20; Boris 67, last: Ana}
    scores: {Ana: 36, Boris: 67, Cilka: 36, David: 67}
    over: true
  - {hand: {monte: yes}, scores: {Ana: 0}, warns: false}
  - {hand: {points: Ana 56; Boris 37, last: Ana}, refused: add up to 87}
  - {hand: {points: Ana 50; Cilka 37, last: Ana}, refused: one number for the side}
  - {hand: {points: Ana 50; Boris 37, last: Ana, sets: Ana 17; Cilka 12}, refused: one number for the side}
  - {hand: {points: Ana 50; Boris 37, last: Ana, sequences: Ana 17}, refused: no sequences score}
  - {hand: {points: Ana 87; Boris 0, last: David}, refused: took no trick}
