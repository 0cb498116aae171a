format: 1
name: zwicken
description: Zwicken, the Austrian and Bavarian game of three tricks for a pot, in which everyone plays alone.
sources:
  - kartenspiele-regeln.de, "Zwicken" (opening part)
  - English Wikipedia, "Zwicken" (opening sections)
  - de.wiki.li, "Zwicken (Kartenspiel)" (opening sections) and "Tippen"
  - Pierer's Universal-Lexikon of 1857, "Tippen", at zeno.org
  - An older text of English Wikipedia, "Tippen", at blekko.com
unconfirmed: Where the sources on Zwicken are silent, the rules are those of Tippen, from which it grew.
include: [follow-and-trump]
players: {default: 4, min: 2, max: 10}

pack:
  text: >-
    The pack has 32 cards, French or German, and there are no card points. The 7 of diamonds, or of bells, is the
    Weli. It is always a trump, second only to the ace of trumps.
  suits:
    hearts: {letter: H, symbol: ♥, colour: red, ranks: [A, K, Q, J, 10, 9, 8, 7]}
    spades: {letter: S, symbol: ♠, colour: plain, ranks: [A, K, Q, J, 10, 9, 8, 7]}
    diamonds: {letter: D, symbol: ♦, colour: magenta, ranks: [A, K, Q, J, 10, 9, 8, 7]}
    clubs: {letter: C, symbol: ♣, colour: green, ranks: [A, K, Q, J, 10, 9, 8, 7]}
  names:
    D7: [Weli]
    HA: [Herz Sau]
    HK: [Herz König]
    HQ: [Herz Ober]
    HJ: [Herz Unter]
    SA: [Laub Sau]
    SK: [Laub König]
    SQ: [Laub Ober]
    SJ: [Laub Unter]
    DA: [Schellen Sau]
    DK: [Schellen König]
    DQ: [Schellen Ober]
    DJ: [Schellen Unter]
    CA: [Eichel Sau]
    CK: [Eichel König]
    CQ: [Eichel Ober]
    CJ: [Eichel Unter]

zones:
  hand: {dealt: 3}
  upcard: {label: trump card, per: table, seen_by: nobody, dealt: 1}
  stock: {per: table, seen_by: nobody, dealt: rest}
  discards: {per: player, seen_by: owner}

accounts:
  chips: {sums_to: -pot}

params:
  stake: {is: 3, min: 1, text: 'The dealer''s stake, which should divide by three.'}
  exchange_limit: {is: 3, min: 0, text: The most cards that a player may exchange., part_of: phases.discard}

variables:
  trump_suit: {type: cards, text: The suit of the card that was turned.}
  dropped: {type: seats, unstated: nobody, text: The players who dropped out.}

# --------------------------------------------------------------------------------------------------------- Play

phases:
  cut:
    label: the cut
    kind: show
    text: The dealer stakes and has the pack cut. Everyone sees the card that the cut brings to the bottom.
    cards: cut_card

  redeal:
    label: hop and jump
    kind: end
    part_of: phases.cut
    when: deal_passes > 0
    text: >-
      If that card is an ace or a 7, the deal hops to the next player. If it is the Weli, the deal jumps over that
      player to the one after. The stakes stay in the pot, and the new dealer stakes too.
    unconfirmed: The new dealer has the pack cut again.

  turn-up:
    label: the trump card
    kind: show
    text: The dealer gives everyone two cards, turns up the next, and gives everyone a third.
    cards: upcard

  trumps:
    kind: set
    text: The suit of the turned card is trumps.
    unconfirmed: If the Weli is turned, diamonds are trumps.
    set: {trump_suit: suit(highest(upcard))}

  stay:
    label: staying in
    kind: choose
    when: not all_must_play
    text: From forehand on, each player stays in or out. If the pot holds only this deal's stake, all must play.
    by: seats
    verb: stay
    options:
      in: {text: A player who stays in must win a trick or pay.}
      out:
        text: A player who drops out neither wins nor pays.
        set: {dropped: dropped | seat}

  drop:
    label: dropping out
    kind: move
    text: Those who drop out lay their cards aside, face down.
    by: dropped
    cards: hand(seat)
    to: discards(seat)

  no-contest:
    kind: end
    when: not contested
    text: With fewer than two players in, no cards are played.

  discard:
    label: discarding
    kind: discard
    text: In the same order, each player who is in may lay away up to {exchange_limit} cards.
    unconfirmed: Nobody may lay away more than the stock can replace.
    by: active
    count: min(exchange_limit, size(stock) - sum(size(discards(p)) for p in active))
    may_pass: true
    to: discards(seat)

  draw:
    label: drawing
    kind: move
    part_of: phases.discard
    text: Each draws as many from the top of the stock.
    by: active
    cards: top(stock, size(discards(seat)))
    to: hand(seat)

  play:
    after: draw
    text: Of those who are in, the first after the dealer leads. The winner of each trick leads next.
    duties:
      beat:
        when: trick.lead and hand(seat) & suit_led
        must: would_win(hand(seat))
        text: When you follow suit, beat the best card if you can.
      overtrump:
        part_of: phases.play.duties.trump
        when: trick.lead and not hand(seat) & suit_led
        must: would_win(hand(seat))
        text: When you trump, beat any trump in the trick if you can.
        unconfirmed: No source settles this.
      lead-trump:
        when: trick.number > 1 and not trick.lead
        must: trumps
        text: After winning a trick, lead a trump if you have one.
    winner:
      ace:
        before: weli
        cards: trump_ace
        text: The ace of trumps beats everything.
      weli:
        before: trump
        cards: weli
        text: The Weli comes next.
      trump:
        text: Then the highest trump wins.

define:
  aces: HA | SA | DA | CA
  sevens: H7 | S7 | D7 | C7
  weli: {is: D7, type: cards}

  # The cut
  cut_card:
    is: dealt(stock) - top(dealt(stock), size(dealt(stock)) - 1)
    part_of: phases.cut
  deal_passes:
    is: if cut_card & weli then 2 else if cut_card & (aces | sevens) then 1 else 0
    unstated: 0

  # Who plays
  all_must_play: pot == 0
  active: seats - dropped
  contested: size(active) > 1

  # Tricks
  trumps: trump_suit | weli
  trump_ace: trump_suit & aces
  suit_led:
    is: if trick.lead in trumps then trumps else suit(trick.lead) - weli
    unconfirmed: For following suit the Weli is a trump and not a diamond.
  tricks_won:
    of: seat
    is: tricks(seat)
    unstated: 0
  lost_weli:
    is: if trump_ace in trick_of(highest(weli)).cards then played_by(highest(weli)) else nobody
    unstated: nobody

  # The pot
  stake_of:
    of: seat
    is: if seat == dealer then stake else 0
  full_pot: pot + sum(stake_of(p) for p in seats)
  penalty: full_pot
  weli_penalty: full_pot
  pot_left: pot - sum(score(p) for p in seats)

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  stake:
    text: The dealer puts {stake} into the pot before the deal.
    to: seats
    amount: -stake_of(seat)
  tricks:
    text: Each trick wins a third of the pot.
    when: contested
    to: active
    amount: tricks_won(seat) * full_pot / 3
  alone:
    text: A player who alone stays in takes the whole pot.
    unconfirmed: No source settles this. If nobody stays in, the pot carries over.
    when: not contested
    to: active
    amount: full_pot
  gezwickt:
    text: A player who stays in and wins no trick is gezwickt, and pays as much as the pot held into the next one.
    when: contested
    to: set(p for p in active if tricks_won(p) == 0)
    amount: -penalty
  weli:
    label: Weli
    text: A player whose Weli falls to the ace of trumps pays as much as the pot held, on top of any other penalty.
    unconfirmed: The source says only "the full stake".
    to: lost_weli
    amount: -weli_penalty
  hop:
    label: hop or jump
    part_of: phases.cut
    text: A dealer who loses the deal by the cut has still staked {stake}, and so does a player who is jumped over.
    if_void: true
    to: dealer | (if deal_passes == 2 then forehand else nobody)
    amount: -stake

counters:
  pot:
    text: Stakes and penalties go into the pot, and what nobody wins stays there for the next deal.
    per: table
    next: pot_left
    if_void: pot_left

match:
  text: The deal passes to the left. After the agreed deals, play on until the pot is empty. The highest total wins.
  unconfirmed: No source fixes the length of a match.
  void: deal_passes > 0
  next_dealer: if deal_passes == 2 then next(forehand) else forehand
  ends: stopping and pot_left == 0

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    tricks:
      states: tricks_won
      aliases: [Stiche]
      text: Each player's tricks, as in 'Ana 2; Boris 1'. Anyone else who is not listed as out is gezwickt.
    out: {states: dropped, aliases: [dropped, raus], text: Who dropped out.}
    weli: {states: lost_weli, part_of: scoring.weli, text: Whose Weli fell to the ace of trumps.}
    cut:
      states: deal_passes
      part_of: phases.cut
      aliases: [Abheben]
      text: Hop or jump, in a row of its own.
      words:
        hop: {value: 1, aliases: [Hupf]}
        jump: {value: 2, aliases: [Sprung]}
  words:
    dealer: [Geber]
    hand: [Spiel]
    date: [Datum]
    note: [notes, Notiz]
  checks:
    tricks-in-range:
      refuse: any(tricks_won(p) < 0 or tricks_won(p) > 3 or tricks_won(p) % 1 != 0 for p in seats)
      column: tricks
      text: a player wins 0, 1, 2 or 3 tricks
    three-tricks:
      refuse: deal_passes == 0 and contested and sum(tricks_won(p) for p in seats) != 3
      column: tricks
      text: the tricks must add up to 3
    no-contest:
      refuse: not contested and any(tricks_won(p) % 3 != 0 for p in active)
      column: tricks
      text: a player who alone stays in plays no tricks
    out-has-no-tricks:
      refuse: any(tricks_won(p) > 0 for p in dropped)
      column: tricks
      text: a player who dropped out cannot win a trick
    weli-was-played:
      part_of: scoring.weli
      refuse: lost_weli and (lost_weli in dropped or not contested or tricks_won(lost_weli) == 3)
      column: weli
      text: only a player who stayed in and lost a trick can have lost the Weli
    hop-or-jump:
      part_of: phases.cut
      refuse: deal_passes != 0 and deal_passes != 1 and deal_passes != 2
      column: cut
      text: write hop or jump
    hop-has-no-play:
      part_of: phases.cut
      refuse: deal_passes > 0 and (dropped or lost_weli or any(tricks_won(p) > 0 for p in seats))
      column: cut
      text: a hop or jump takes a row of its own
    all-must-play:
      warn: all_must_play and dropped
      column: out
      text: the pot held only this deal's stake, so everyone had to play

notes:
  direction:
    text: Deal and play run clockwise. Forehand is on the dealer's left. Four to six players is the usual table.
  german-cards:
    text: In a German pack the ace is the Sow, the queen the Ober and the jack the Unter.

omitted:
  hop-doubles: The reading in which the dealer after a hop doubles the pot, in place of the ordinary stake.
  bavarian-deal: >-
    The Bavarian deal, in which the dealer either turns the top of the stock (Schlecken), or shows a card from the
    hand for trumps and must play (Titschen).
  sniffing: Sniffing, in which the dealer announces beforehand to take the trump card, and discards for it.

examples:
  # Scores. The sources print none, so these are worked out from the rules.
  - description: Ana deals and all must play for a pot of 3.
    hand: {dealer: Ana, tricks: Boris 2; Cilka 1}
    scores: {Ana: -6, Boris: 2, Cilka: 1, David: -3}
    after: {pot: 6}
  - description: Then Boris deals, and Ana drops out of a pot of 9.
    hands:
      - {dealer: Ana, tricks: Boris 2; Cilka 1}
      - {tricks: Cilka 2; David 1, out: Ana}
    scores: {Ana: 0, Boris: -12, Cilka: 6, David: 3}
    after: {pot: 9}
    warns: false
  - description: David hops, so Ana deals for a pot of 6, which Boris takes alone.
    hands:
      - {cut: hop}
      - {out: 'Ana, Cilka, David'}
    after: {pot: 0, totals: {Ana: -3, Boris: 6, Cilka: 0, David: -3}}
    warns: false
  - description: David jumps over Ana, so Boris deals. Nobody stays in, and the three stakes carry over.
    hands:
      - {cut: jump}
      - {out: 'Ana, Boris, Cilka, David'}
    after: {pot: 9, totals: {Ana: -3, Boris: -3, Cilka: 0, David: -3}}
  - description: Six players, with a lost Weli on top of being gezwickt.
    players: [Ana, Boris, Cilka, David, Eva, Franc]
    before: {pot: 3}
    hand: {tricks: Ana 3, weli: Boris, out: 'Cilka, David, Eva, Franc'}
    scores: {Ana: 6, Boris: -12, Franc: -3}
    after: {pot: 12}
  - hand: {tricks: Ana 2; Boris 2}
    refused: add up to 3
  - hand: {tricks: Ana 2; Boris 1, out: Boris}
    refused: dropped out
  - hand: {tricks: Ana 2; Boris 1, out: Cilka}
    warns: everyone had to play

  # Before the tricks
  - description: An ace at the bottom is a hop.
    position: {at: cut, stock: H8 SA}
    scores: {David: -3}
  - description: The Weli at the bottom is a jump.
    position: {at: cut, stock: H8 D7}
    scores: {Ana: -3, David: -3}
  - description: With only the stake in the pot, the exchange begins at once.
    position: {at: cut, upcard: H9, stock: SA S8, hands: {Ana: C7 C8, Boris: C9 C10, Cilka: CJ CQ, David: CK CA}}
    legal: [pass, discard C7, discard C8]
    holds: [trumps == hearts | D7]
  - description: Players draw in order until the stock runs out, and the first who is in leads.
    before: {pot: 3}
    position: {at: cut, upcard: H9, stock: SA S8, hands: {Ana: C7 C8, Boris: C9 C10, Cilka: CJ CQ, David: CK CA}}
    moves: [stay out, stay in, stay in, stay in, discard C9, pass, discard CJ]
    turn: Boris
    legal: [play C10, play SA]
    holds: [S8 in hand(next(next(forehand)))]

  # Tricks
  - description: Follow suit and beat.
    position: {trump_suit: HA HK HQ HJ H10 H9 H8 H7, hands: {Ana: S10, Boris: S8 SK H7}}
    moves: [play S10]
    legal: [play SK]
  - description: The Weli is no diamond.
    position: {trump_suit: HA HK HQ HJ H10 H9 H8 H7, hands: {Ana: D10, Boris: D7 D8 H7}}
    moves: [play D10]
    legal: [play D8]
  - description: Trump and overtrump. The Weli is above the king.
    position: {trump_suit: HA HK HQ HJ H10 H9 H8 H7, hands: {Ana: S10, Boris: HK, Cilka: D7 HQ C8}}
    moves: [play S10, play HK]
    legal: [play D7]
  - description: A led Weli asks for trumps.
    position: {trump_suit: HA HK HQ HJ H10 H9 H8 H7, hands: {Ana: D7, Boris: DA H7}}
    moves: [play D7]
    legal: [play H7]
  - description: The first lead is free, but the winner of a trick leads a trump.
    position: {trump_suit: HA HK HQ HJ H10 H9 H8 H7, hands: {Ana: SA H7 C8, Boris: S7 C9 C10}}
    moves: [play SA, play S7]
    legal: [play H7]
  - description: The ace captures the Weli. Ana wins two tricks of the pot of 6, and Boris one but pays 6.
    before: {pot: 3}
    position:
      trump_suit: HA HK HQ HJ H10 H9 H8 H7
      dropped: Cilka, David
      hands: {Ana: HA SA C7, Boris: D7 S7 C8}
    moves: [play HA, play D7, play SA, play S7, play C7, play C8]
    scores: {Ana: 4, Boris: -4, David: -3}
    after: {pot: 6}
