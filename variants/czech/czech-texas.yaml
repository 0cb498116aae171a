format: 1
name: czech-texas
description: Taroky as Texas Czechs play it for chips, by the Westfest tournament rules of 2012.
sources:
  - The Westfest 2012 tournament rules, in github.com/coder0987/Taroky
  - The game server and notes of github.com/coder0987/Taroky, where those rules are silent
extends: czech
remove:
  - contracts.varsava
  - contracts.povinnost.may_change
  - contracts.druha-povinnost
  - contracts.preferanc
  - contracts.solo
  - traits.contracts.biddable
  - traits.contracts.promises_pagat
  - traits.contracts.negative
  - kontra.levels.flek
  - kontra.levels.re
  - kontra.levels.tutti
  - scoring.ceiling
  - scoring.rounding
  - params.tie_distance
  - bonuses.pagat.unconfirmed
  - phases.discard.unconfirmed
  - define.tie_won.unconfirmed
  - omitted.unplayed-povinnost
  - omitted.refused-talon-card

pack:
  text: >-
    The pack has 54 cards: 22 taroks and eight cards in each suit. The low red cards rank 1, 4, 3, 2. The Škýz, the
    Mond (XXI) and the Pagát (I) make up the Trul. They and the kings are worth 5, queens 4, knights 3, jacks 2, and
    all other cards 1. Nothing is taken off, so the pack holds 106 points.
  suits:
    hearts: {ranks: [K, Q, N, J, 1, 4, 3, 2]}
    diamonds: {ranks: [K, Q, N, J, 1, 4, 3, 2]}

accounts:
  money: {label: chips, text: Scores are in chips.}

params:
  points_to_win: 54
  small_declaration: 2
  big_declaration: 4
  base_points: {is: 10, min: 0, text: What is added to the distance.}
  throw_in_cost: {is: 2, min: 0, text: What throwing in costs for each other player., part_of: phases.throw-in}

traits:
  contracts:
    value: {text: The chips for every ten card points.}

contracts:
  povinnost:
    value: 2
  prever:
    label: Prever
    aliases: [preferanc]
    after: povinnost
    text: Alone, take {points_to_win} card points with half of the talon.
    value: 3
    talon_cards: 3
    in_stages: true

bonuses:
  pagat:
    text: The Pagát wins the last trick. Unannounced, it fails if it is beaten there. An announced Valát cancels it.
    silent: 2
    announced: 4
  valat:
    unconfirmed: It is paid beside the game and cannot be doubled. If it fails, card points still decide the game.
    silent: 20
    announced: 40
    kontra: false
  barvicky: {label: Bida}
  barvy: {label: Uni}
  kralovske-honery:
    label: Four kings
    aliases: [královské honéry]
    held: cards & honours == kings
  kings-and-trul-card:
    label: Four kings and a Trul card
    after: barvy
    like: kralovske-honery
    text: All four kings, with the Škýz, the Mond or the Pagát.
    value: 6
    of_honours: true
    least_honours: 5
    least_taroks: 1
    held: kings in cards and cards & trula

kontra:
  text: The game and an announced Pagát are doubled separately, by the two sides in turn. A double binds all four.
  levels:
    contra: {after: tutti, factor: 2, aliases: [kontra]}
    rhea-contra: {after: contra, factor: 4, label: rhea contra, aliases: [rhea]}
    suprhea: {after: rhea-contra, factor: 8}
  duties:
    may-be-doubled:
      text: Valát and declarations cannot be doubled.
    pagat-cancelled:
      when: pagat_cancelled
      never: claim.bonus.card
      text: The Pagát cannot be doubled once Valát is announced.

variables:
  thrown_in: {type: condition, unstated: false, text: Whether forehand threw the hand in., part_of: phases.throw-in}
  passed_card: {type: seats, text: Who passed their talon card on., part_of: phases.pass-card}

phases:
  auction:
    text: >-
      Forehand opens with Povinnost or Prever. Each of the others then has one turn, to pass or to bid Prever. If
      several bid it, the last of them plays it.
    unconfirmed: That the last bidder gets Prever comes from the game server, as the tournament rules do not say.
    duties:
      higher:
        never: bid.forehand_only and seat != forehand
        text: Only forehand plays Povinnost.

  call:
    text: >-
      Before drawing, forehand calls the XIX or, holding it, the highest missing tarok down to the XV. Whoever has the
      called card after the exchange is the partner and keeps quiet about it.
    unconfirmed: With all five, forehand calls the XIX and is alone. So she is if the called card is discarded.

  throw-in:
    label: throwing in
    kind: choose
    after: draw
    when: contract.calls_tarok
    # Forehand always answers, or the question itself would tell the others what she drew.
    text: If forehand has drawn the called card, she may throw the hand in. Otherwise she passes, and play goes on.
    by: declarer
    verb: throw
    may_pass: true
    options:
      in:
        when: called & (hand(seat) - dealt(hand(seat)))
        set: {thrown_in: true}

  thrown-in:
    label: a hand thrown in
    kind: end
    part_of: phases.throw-in
    after: throw-in
    when: thrown_in
    text: A hand that is thrown in is not played.

  pass-card:
    label: passing a card on
    kind: choose
    after: thrown-in
    when: contract.shares_talon
    text: The next two players are each due one card. To keep Uni or Bida, a player may pass it to the fourth player.
    unconfirmed: The card is passed on unseen. If both pass, the fourth player takes both cards.
    by: drawers
    first: declarer
    verb: draw
    options:
      card: {}
      nothing:
        when: bonus.barvy.held(hand(seat)) or bonus.barvicky.held(hand(seat))
        set: {passed_card: passed_card | seat}
        text: Only a player with Uni or Bida may pass the card on.

  others-draw:
    text: The last two cards go to the players who are due them, or to the fourth player.
    to: hand(if seat in passed_card then next(next(next(declarer))) else seat)

  announcements:
    duties:
      pagat-cancelled:
        when: pagat_cancelled
        never: bonus.card
        text: The Pagát cannot be announced after Valát.

  play:
    duties:
      keep-pagat:
        when: announced(bonus.pagat) and not pagat_cancelled
        text: Keep an announced Pagát as long as you can, unless Valát is announced.

define:
  bid_is_final: false
  callable: T19 | T18 | T17 | T16 | T15
  calls_open_to: if callable in hand(seat) then T19 else highest(callable - hand(seat))

  pack_points: 106
  points: value(pile(declarers) | discards(declarers))
  tie_won:
    is: game.level % 2 == 1
    text: At 53 each the side that doubled last loses, or else the declarer's side.
  distance:
    is: abs(margin)
    text: The distance is how far the card points of the declarer's side lie from 53.
  outcome: contract.goal
  stage_factor:
    is: if contract.in_stages and not won then power(2, stage - 1) else 1
    text: A Prever that is lost costs double at stage 2, and four times as much at stage 3.
  chips: round((distance + base_points) * contract.value / 10, 1)
  game_value: chips * stage_factor * game.kontra

  pagat_cancelled: announced(bonus.valat)
  counts:
    all:
      not-cancelled: not (claim.bonus.card and pagat_cancelled)
  most_outside_tricks: 20  # four queens and a fifth high card

scoring:
  game:
    text: >-
      Add {base_points} to the distance, multiply by the rate and divide by 10. Round to whole chips, a half upwards,
      and then apply the stage and any doubles. The losing side pays.
  declaration:
    text: A declaration is the player's own. Each of the other three pays it, the partner too, and it is never doubled.
    to: claim.player
    from: seats
    amount: claim.bonus.value
    tags: [own]
  throw-in:
    label: thrown in
    part_of: phases.throw-in
    text: Forehand pays {throw_in_cost} to each of the others for throwing in.
    if_void: true
    to: seats - declarer
    from: declarer
    amount: throw_in_cost

match:
  void: thrown_in

sheet:
  columns:
    thrown-in:
      part_of: phases.throw-in
      text: Yes, with only the contract and the declarer, if forehand threw the hand in.
      states: thrown_in
      when: contract.calls_tarok
      after: declarer
    points: {when: not thrown_in}
    result: {when: not thrown_in}
  checks:
    throw-in-has-no-play:
      part_of: phases.throw-in
      refuse: thrown_in and (partner or claims or doubles)
      column: thrown-in
      text: a hand that is thrown in has no partner, bonuses or doubles

examples:
  - description: From the Westfest rules. (6 + 10) x 2 = 32, so 3 chips.
    hand: {contract: povinnost, declarer: Ana, partner: Cilka, points: 59}
    scores: {Ana: 3, Boris: -3, Cilka: 3, David: -3}
  - description: From the Westfest rules. (6 + 10) x 3 = 48, so 5 chips from each.
    hand: {contract: prever, declarer: Boris, points: 59}
    scores: {Ana: -5, Boris: 15, Cilka: -5, David: -5}
  - description: From the Westfest rules. A Prever lost by 3 chips, here (1 + 10) x 3, at stage 1.
    hand: {contract: prever, declarer: Ana, stage: 1, points: 52}
    scores: {Ana: -9, Boris: 3, Cilka: 3, David: 3}
  - description: From the Westfest rules. The same at stage 2.
    hand: {contract: prever, declarer: Ana, stage: 2, points: 52}
    scores: {Ana: -18, Boris: 6, Cilka: 6, David: 6}
  - description: From the Westfest rules. The same at stage 3.
    hand: {contract: prever, declarer: Ana, stage: 3, points: 52}
    scores: {Ana: -36, Boris: 12, Cilka: 12, David: 12}
  - description: The stage does not raise a win, and (5 + 10) x 3 = 45 rounds up.
    hand: {contract: prever, declarer: Ana, stage: 3, points: 58}
    scores: {Ana: 15, Boris: -5, Cilka: -5, David: -5}
  - description: From the Westfest rules. A tie loses 2 chips.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 53}
    scores: {Ana: -2, Boris: -2, Cilka: 2, David: 2}
  - description: The side that doubled last loses a tie.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 53, kontra: contra}
    scores: {Ana: 4, Boris: 4, Cilka: -4, David: -4}
  - hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 53, kontra: rhea contra}
    scores: {Ana: -8, Boris: -8, Cilka: 8, David: 8}
  - description: A doubled Pagát fails, 3 - 4 x 2.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 59, bonuses: announced failed contra pagat}
    scores: {Ana: -5, Boris: -5, Cilka: 5, David: 5}
  - description: A silent Valát and Pagát, with (52 + 10) x 2 for the game, 12 + 20 + 2.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 105, bonuses: valat; pagat}
    scores: {Ana: 34, Boris: 34, Cilka: -34, David: -34}
  - description: An announced Valát cancels the Pagát, 12 + 40.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 105, bonuses: announced valat; pagat}
    scores: {Ana: 52, Boris: 52, Cilka: -52, David: -52}
  - description: A failed Valát, with (37 + 10) x 2 for the game, 9 - 40.
    hand: {contract: povinnost, declarer: Ana, partner: Boris, points: 90, bonuses: announced failed valat}
    scores: {Ana: -31, Boris: -31, Cilka: 31, David: 31}
  - description: The partner pays for a declaration too. The game is 3, Uni 4 and the kings 6.
    hand:
      contract: povinnost
      declarer: Ana
      partner: Boris
      points: 59
      bonuses: four kings and a trul card by Ana; uni by David
    scores: {Ana: 17, Boris: -7, Cilka: -13, David: 3}
  - hand: {contract: povinnost, declarer: Ana, thrown-in: yes}
    scores: {Ana: -6, Boris: 2, Cilka: 2, David: 2}
  - hand: {contract: prever, declarer: Ana, points: 107}
    refused: from 0 to 106

  - description: The last to bid Prever plays it.
    position: {at: auction, talon: H1 H2 H3 S7 S8 S9}
    moves: [bid povinnost, bid prever, pass, bid prever]
    turn: David
  - position: {at: auction}
    moves: [bid povinnost]
    legal: [pass, bid prever]
  - description: The call goes down to the XV, and forehand may not choose her own XIX.
    position: {at: call, contract: povinnost, declarer: Ana, hands: {Ana: T19 T18 T17 T16}}
    legal: [call T15]
  - description: Forehand draws the called card and throws in.
    position: {at: call, contract: povinnost, declarer: Ana, talon: T19 H2 H3 H4 S7 S8}
    moves: [call T19, throw in]
    scores: {Ana: -6, Boris: 2, Cilka: 2, David: 2}
  - description: Without it she must play on.
    position: &draw
      at: call
      contract: povinnost
      declarer: Ana
      talon: H1 H2 H3 H4 S7 S8
      hands: {Boris: T2 T3, Cilka: T4 T5 T6}
    moves: [call T19]
    legal: [pass]
  - description: Only Uni or Bida may pass a card on.
    position: *draw
    moves: [call T19, pass, draw nothing]
    legal: [draw card]
  - description: The fourth player gets it.
    position: *draw
    moves: [call T19, pass, draw nothing, draw card]
    holds: [hand(dealer) == S7]
  - position: {at: announcements, contract: prever, declarer: Ana, hands: {Ana: T1 HK SK DK CK}}
    legal: [announce barvicky, announce kings-and-trul-card]
  - description: The red 4 beats the 3 and the 2.
    position: {contract: prever, declarer: Ana, hands: {Ana: H2 S7, Boris: H4 S8, Cilka: H3 S9, David: D1 D2}}
    moves: [play H2, play H4, play H3, play D1]
    winner: Boris
