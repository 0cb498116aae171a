format: 1
name: zwanzigerrufen
description: >-
  Zwanzigerrufen of eastern Austria, for four players with 40 cards and no talon. Forehand calls the XX for a partner.
  The values are those of a club tournament of 2005.
sources:
  - Wikipedia (English and German), "Zwanzigerrufen"
  - tarockwelt.com, rules and FAQ
  - tennis-tcmm.at, rules of the tournament of 9 April 2005
  - github.com/freeboardgames/FreeBoardGames.org, zwanzigerrufen
unconfirmed: >-
  The tournament rules give values only. The details of the auction, the announcements and the bonuses come from one
  program, FreeBoardGames.org.
include: [tarock-42, follow-and-trump, declarer-game]
players: 4
remove: [define.thirds]

pack:
  text: >-
    The pack has 40 cards: 20 tarocks, without the II and the III, and five cards in each suit. The Sküs, the Mond (XXI)
    and the Pagat (I) are the Trull. They and the kings are worth 5, queens 4, knights 3, jacks 2, other tarocks 1, and
    the low card of each suit nothing. Add the values plainly; the pack holds 88 points.
  without: [T2, T3, H2, H3, H4, D2, D3, D4, S9, S8, S7, C9, C8, C7]
  values: {H1: 0, D1: 0, S10: 0, C10: 0}
  names:
    T22: [Sküs, Gstieß, skis, XXII]

zones:
  hand: {dealt: 10}

accounts:
  points: {sums_to: 0}

params:
  points_to_win: {is: 45, min: 0, text: The card points that win the game.}
  absolut_points: {is: 56, min: 45, text: The card points that make an Absolut.}
  solo_factor: {is: 2, min: 1, text: 'What Solo and Farbensolo multiply the bonuses by, Absolut apart.'}
  farbensolo_suit_cards: {is: 5, min: 0, text: The suit cards that a player must hold to bid Farbensolo.}

# ---------------------------------------------------------------------------------------------------- Contracts

traits:
  contracts:
    value: {label: Value, default: 0, text: What the game wins or loses.}
    goal:
      default: points >= points_to_win
      text: The declarer's side needs {points_to_win} card points.
    calls: {label: Partner, default: false, text: The declarer calls a tarock for a partner.}
    bonus_factor: {label: Bonuses times, default: 1, text: Every bonus but Absolut is multiplied by this.}
    forehand_only: {default: false, text: Only forehand may bid it.}
    suit_cards: {default: 0, text: The suit cards that the bidder must hold.}
    ends_auction: {default: false, text: It ends the auction at once.}
    colour: {default: false, text: Tarocks do not win a trick led with a suit card.}
  bonuses:
    when: bonuses_in_play
    silent: {label: Silent, default: 0, text: Its value unannounced.}
    announced: {label: Announced, default: 0, text: Its value announced. One without a value cannot be announced.}
    scaled: {default: true, text: It is worth more in a contract that multiplies the bonuses.}
    card: {default: none, type: cards, text: The card that the announcer must hold.}
    decides_game: {default: false, text: A side that announces it wins the game only by making it.}
    stands_alone: {default: false, text: 'Once it is made or announced, no other bonus counts.'}

contracts:
  rufer:
    aliases: [normal, normal game, Normalspiel, Zwanzigerrufer]
    text: Forehand plays with the holder of the called tarock.
    value: 1
    calls: true
    forehand_only: true
  farbensolo:
    aliases: [colour solo, color solo, Farbsolo]
    text: Alone, with tarocks as a plain suit.
    value: 4
    bonus_factor: solo_factor
    suit_cards: farbensolo_suit_cards
    colour: true
  solo:
    text: Alone.
    value: 4
    bonus_factor: solo_factor
    ends_auction: true

bonuses:
  absolut:
    text: The side takes {absolut_points} card points or more.
    silent: 1
    announced: 2
    scaled: false
    decides_game: true
    made: count(pile(side)) >= absolut_points
  pagat-ultimo:
    aliases: [Pagat, ultimo]
    text: The Pagat wins the last trick. Unannounced, it costs nothing if it is beaten. Not in Farbensolo.
    when: bonuses_in_play and not contract.colour
    silent: 1
    announced: 2
    card: pagat
    player: played_by(pagat)
    made: last_trick.best == pagat and last_trick.winner in side
  valat:
    text: The side wins every trick. It is paid on top of the game.
    unconfirmed: The tournament rules do not say that the game is added, or that Farbensolo raises its value.
    silent: 6
    announced: 12
    decides_game: true
    stands_alone: true
    made: tricks(seats - side) == 0
  trull:
    aliases: [trula]
    text: One player of the side was dealt the Sküs, the Mond and the Pagat, whoever wins them.
    silent: 1
    made: any(trula in dealt(hand(p)) for p in side)
  kings:
    label: Königstrull
    aliases: [Könige, vier Könige, four kings, Koenigstrull]
    text: One player of the side was dealt all four kings, whoever wins them.
    silent: 1
    made: any(kings in dealt(hand(p)) for p in side)
  mondfang:
    text: The side's Sküs wins a trick with the Mond in it. Not in Farbensolo.
    when: bonuses_in_play and not contract.colour
    silent: 1
    made: trick_of(mond).best == skis and played_by(skis) in side and mond_is_prey(side)

kontra:
  text: >-
    The game and each announced bonus are doubled separately, by the two sides in turn. A double binds all four players.
  levels:
    kontra: {factor: 2, aliases: [contra]}
    rekontra: {factor: 4, aliases: [re, retour]}
  duties:
    opponents-only:
      never: level % 2 == 1 and on_my_side(claim, seat)
      text: Only an opponent may double.
    owners-reply:
      never: level % 2 == 0 and not on_my_side(claim, seat)
      text: Only the side that was doubled may reply.
    not-cancelled:
      when: valat_announced
      never: claim.bonus and not claim.bonus.stands_alone
      text: An announcement that a Valat has cancelled cannot be doubled.

# --------------------------------------------------------------------------------------------------------- Play

variables:
  called: {type: cards, unstated: none, text: The tarock that forehand called.}
  shown_partner: {type: seat, unstated: nobody, text: 'The partner, once an announcement or a double has shown them.'}

sides:
  declarers: {aliases: [Spieler]}
  defenders: {aliases: [Gegner, Gegenspieler]}

phases:
  redeal:
    kind: end
    when: redealt
    text: If a player is dealt no tarock, or only one and that a Trull card, the same dealer deals again.

  auction:
    kind: auction
    text: >-
      Forehand opens. The others pass or bid higher in turn, until one bidder is left. A pass is final, but a player
      who is overbid may bid again.
    until: highest_bid.ends_auction
    duties:
      forehand-only:
        never: bid.forehand_only and seat != forehand
        text: Only forehand may bid Rufer.
      higher:
        never: bid <= highest_bid
        text: A bid must be higher than the last one. Nobody may hold.
      card-to-call:
        never: bid.calls and not card_to_call(seat)
        text: A player who holds all the tarocks from XVI to XX has none to call, and must play alone.
        unconfirmed: Either solo may then be bid. One source allows only Solo.
      suit-cards:
        never: size(hand(seat) - taroks) < bid.suit_cards
        text: Farbensolo needs at least {farbensolo_suit_cards} suit cards in hand.
      forehand-opens:
        when: not bids
        must: true
        text: Forehand may not pass at the first turn.

  call:
    label: calling a tarock
    kind: choose
    when: contract.calls
    text: In Rufer the declarer calls a tarock. Its holder is the partner and may not say so.
    unconfirmed: The card is named only once the Rufer stands.
    by: declarer
    cards: callable
    into: called
    duties:
      highest-missing:
        must: card_to_call(seat)
        text: Call the XX or, holding it, the highest of XIX, XVIII, XVII and XVI that you lack.

  announcements:
    kind: announce
    text: >-
      In turn, players announce for their side, double or pass, and whoever announces or doubles shows which side they
      are on. A player who passed may speak again. The round ends when the latest word of all four is a pass.
    unconfirmed: The declarer speaks first.
    first: declarer
    set:
      shown_partner: if called in hand(seat) and has_spoken(seat) then seat else shown_partner
    duties:
      announceable:
        never: bonus.announced == 0
        text: Only Absolut, Pagat ultimo and Valat can be announced.
      once-a-side:
        never: any(c.bonus == bonus and on_my_side(c, seat) for c in announcements)
        text: Each side can announce a bonus only once.
      hold-the-card:
        never: bonus.card - hand(seat)
        text: Only the holder of the Pagat may announce it. The Pagat may still be played early, which loses the bonus.
      after-valat:
        when: valat_announced
        never: not bonus.stands_alone
        text: An announced Valat cancels the earlier announcements of other bonuses, and bars new ones.

  play:
    after: announcements
    text: Forehand leads first, whoever declares, and the winner of each trick leads next. Nobody has to overtake.
    duties:
      trump: {text: 'If you cannot follow suit, play a tarock, even in Farbensolo.'}
      suit-lead:
        when: contract.colour and not trick.lead
        avoid: taroks
        text: In Farbensolo, lead a tarock only when you have no suit card.
    winner:
      fairy-tale:
        before: trump
        when: fairy_tale
        cards: pagat
        text: When the whole Trull falls in one trick, in any order, the Pagat wins it (Märchenstich).
        unconfirmed: In Farbensolo it does so only if a tarock was led.
      trump:
        when: not contract.colour
        text: The highest tarock wins, except over a suit lead in Farbensolo.

define:
  # The deal and the call
  too_few_taroks:
    of: cards
    is: size(cards & taroks) <= 1 and not (cards & taroks) - trula
  redealt:
    is: not played and any(too_few_taroks(dealt(hand(p))) for p in seats)
    unstated: false
  callable: T20 | T19 | T18 | T17 | T16
  card_to_call:
    of: seat
    is: highest(callable - hand(seat))
  partner: holder(highest(called)) - declarer

  # Whoever speaks shows their side, so everyone knows the side of each claim.
  has_spoken:
    of: seat
    is: any(c.player == seat for c in announcements) or any(d.seat == seat for d in doubles)
  with_declarer:
    of: seat
    is: seat == declarer or called in hand(seat)
  on_my_side:
    of: [claim, seat]
    is: (claim.player in declarer | shown_partner) == with_declarer(seat)
  valat_announced: any(c.bonus.stands_alone for c in announcements)

  # Tricks
  fairy_tale: trula in trick.cards and (not contract.colour or trick.lead in taroks)
  mond_is_prey:
    of: side
    is: played_by(mond) not in side
    unconfirmed: Only an opponent's Mond counts.

  # Bonuses
  bonuses_in_play: true
  valat_scored: any(c.bonus.stands_alone for c in claims)
  counts:
    of: claim
    all:
      not-forestalled: claim.announced or not announced(claim.bonus)
      not-cancelled: claim.bonus.stands_alone or not valat_scored
    text: When an announcement fails, the other side scores no silent bonus for it.
  bonus_value:
    of: claim
    is: >-
      (if claim.announced then claim.bonus.announced else claim.bonus.silent)
      * (if claim.bonus.scaled then contract.bonus_factor else 1)

  # The game
  count: value(cards)
  points: count(pile(declarers))
  _decided_for_declarers: any(for_declarers(c) for c in claims if c.bonus.decides_game and counts(c))
  _decided_for_defenders: any(not for_declarers(c) for c in claims if c.bonus.decides_game and counts(c))
  _earned: not _decided_for_defenders and (_decided_for_declarers or contract.goal)
  won:
    is: _earned
    text: >-
      A side that announces Absolut needs {absolut_points} card points for the game too, so that the other side wins it
      with {89 - absolut_points}. A side that announces Valat needs every trick.
  drawn:
    is: _decided_for_declarers and _decided_for_defenders
    text: If both sides announce it and both fail, the game scores nothing.
    unconfirmed: The two failed announcements then cancel, unless they were doubled differently.

  # Score sheets
  _points_of:
    of: side
    is: if side == declarers then points else 88 - points
  _absolut_unlisted: >-
    bonuses_in_play and not valat_scored and not any(c.bonus == bonus.absolut for c in claims)
    and known(points) and max(points, 88 - points) >= absolut_points

# ------------------------------------------------------------------------------------------------------ Scoring

scoring:
  game:
    text: The declarer's side wins or loses the contract's value, times any Kontra.
    when: not drawn
    to: seats
    amount: sign(won) * contract.value * game.kontra * share(seat)
    tags: [stake]
  bonus:
    text: A side wins each bonus that it makes, and loses the announced value of each that it announces and fails.
    for: claim
    when: counts(claim)
    to: seats
    amount: sign(for_declarers(claim)) * bonus_value(claim) * claim.kontra * share(seat)
    tags: [stake]
  # In play the claim is always there, so this line is for sheets alone.
  absolut:
    part_of: bonuses.absolut
    text: A score sheet that gives the card points need not list a silent Absolut.
    when: _absolut_unlisted
    to: seats
    amount: sign(points >= absolut_points) * bonus.absolut.silent * share(seat)
    tags: [stake]

match:
  text: Forehand deals the next hand. The highest total wins.
  void: redealt
  next_dealer: if redealt then dealer else forehand

# -------------------------------------------------------------------------------------------------- Score sheets

sheet:
  columns:
    contract: {aliases: [Spiel]}
    declarer: {aliases: [Spieler]}
    partner: {states: partner}
    points: {states: points, aliases: [Punkte, Augen], text: The card points of the declarer's side.}
    result:
      aliases: [Ergebnis]
      text: In place of points. Any Absolut must then be listed.
      states: won
      words:
        won: {value: true, aliases: [gewonnen]}
        lost: {value: false, aliases: [verloren]}
    bonuses: {lists: claims, aliases: [Prämien]}
    kontra: {lists: doubles}
    redeal: {states: redealt, aliases: [no-tarok, zusammengeworfen], text: 'Yes, in a row of its own, for a redeal.'}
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
      refuse: points < 0 or points > 88 or points % 1 != 0
      column: points
      text: card points are a whole number from 0 to 88
    result-agrees:
      refuse: won != _earned
      column: result
      text: the result contradicts the card points, or an Absolut or Valat
    partner-needs-a-call:
      refuse: partner and not contract.calls
      column: partner
      text: this contract is played without a partner
    call-needs-a-partner:
      refuse: contract.calls and not partner
      column: partner
      text: a Rufer always has a partner, as nobody can call a card of their own
    bonus-for-both:
      refuse: any(size(c for c in claims if c.bonus == b and (c.made or b.card)) > 1 for b in bonuses)
      column: bonuses
      text: the same bonus cannot belong to both sides
    not-announceable:
      refuse: any(c.bonus.announced == 0 for c in announcements)
      column: bonuses
      text: only Absolut, Pagat ultimo and Valat can be announced
    absolut-and-points:
      part_of: bonuses.absolut
      refuse: any(c.made != (_points_of(c.side) >= absolut_points) for c in claims if c.bonus == bonus.absolut)
      column: bonuses
      text: Absolut is made with {absolut_points} card points or more and failed with fewer, and the points disagree
    valat-and-points:
      refuse: any(c.made and _points_of(c.side) != 88 for c in claims if c.bonus == bonus.valat)
      column: points
      text: a side that takes every trick has all 88 card points
    valat-and-tricks:
      refuse: >-
        any(any(u.made and u.side != c.side and u.bonus != bonus.trull and u.bonus != bonus.kings for u in claims)
        for c in claims if c.bonus == bonus.valat and c.made)
      column: bonuses
      text: a side cannot make a bonus in play when the other side takes every trick
    trull-and-mondfang:
      refuse: >-
        any(c.bonus == bonus.trull for c in claims) and any(c.bonus == bonus.mondfang for c in claims)
      column: bonuses
      text: the Mond cannot be caught when one player holds the whole Trull
    trull-and-pagat:
      refuse: any(any(u.bonus.card and u.side != c.side for u in claims) for c in claims if c.bonus == bonus.trull)
      column: bonuses
      text: the Trull and the Pagat cannot belong to different sides
    redeal-has-no-play:
      refuse: redealt and known(contract)
      column: contract
      text: a redeal takes a row of its own
    # A trick of four low cards is worth nothing, so 88 points do not prove a Valat.
    valat-unlisted:
      warn: (points == 88 or points == 0) and not valat_scored
      column: bonuses
      text: one side has every card point; if it took every trick, list the Valat
    forehand-only:
      warn: contract.forehand_only and declarer != forehand
      column: declarer
      text: only forehand may play this contract
    doubled-by-the-right-side:
      warn: any((d.level % 2 == 1) == (d.seat in d.claim.side) for d in doubles if known(d.seat))
      column: kontra
      text: Kontra is for the opponents to say, and the reply for the side that is doubled

notes:
  direction:
    text: Deal, auction and play run anticlockwise. Forehand is on the dealer's right.
  dealing:
    text: Deal two rounds of five cards. There is no talon.
  knocking:
    text: The cutter may knock instead. Four packets of ten are then dealt, and chosen in turn from forehand.
  chips:
    text: In the tournament each player starts with 50 chips, and a point is a chip. Totals here start at 0.

examples:
  # The worked examples
  - description: A test case of FreeBoardGames.org. 1 for the game, 1 for Absolut and -4 for the Pagat.
    hand:
      contract: rufer
      declarer: Ana
      partner: Boris
      points: 59
      bonuses: absolut; announced failed kontra pagat-ultimo
    scores: {Ana: -2, Boris: -2, Cilka: 2, David: 2}
    warns: false
  - description: A test case of FreeBoardGames.org. The points show the Absolut, so it need not be listed.
    hand: {contract: rufer, declarer: Ana, partner: Boris, points: 57, bonuses: pagat-ultimo}
    scores: {Ana: 3, Boris: 3, Cilka: -3, David: -3}
  - description: The same test case, card by card. It has Cilka lead, so she sits first.
    players: [Cilka, David, Ana, Boris]
    position:
      contract: rufer
      declarer: Ana
      called: T20
      hands:
        Ana: SK CQ T21 HJ T12 T15 T9 CK H1 T1
        Boris: SN T17 T8 HK T20 T4 T14 DN DK DJ
        Cilka: S10 CN T5 HN T11 T10 T16 SJ SQ DQ
        David: T22 CJ T7 HQ T13 T18 T19 C10 T6 D1
    moves: [
      play S10, play T22, play SK, play SN,
      play CJ, play CQ, play T17, play CN,
      play T8, play T5, play T7, play T21,
      play HJ, play HK, play HN, play HQ,
      play T20, play T11, play T13, play T12,
      play T4, play T10, play T18, play T15,
      play T19, play T9, play T14, play T16,
      play C10, play CK, play DN, play SJ,
      play H1, play DK, play SQ, play T6,
      play D1, play T1, play DJ, play DQ]
    holds:
      - value(pile(declarer)) == 29
      - value(pile(partner)) == 28
      - value(pile(forehand)) == 0
      - value(pile(next(forehand))) == 31
    scores: {Ana: 3, Boris: 3, Cilka: -3, David: -3}
  - description: A test case of FreeBoardGames.org.
    hand: {contract: farbensolo, declarer: Boris, points: 47}
    scores: {Ana: -4, Boris: 12, Cilka: -4, David: -4}
  - description: At 44 each the defenders win, here with a Kontra.
    hand: {contract: rufer, declarer: Ana, partner: Cilka, points: 44, kontra: kontra}
    scores: {Ana: -2, Boris: 2, Cilka: -2, David: 2}
  - description: A Solo with the Trull is 4 + 2 from each defender.
    hand: {contract: solo, declarer: Ana, points: 50, bonuses: trull}
    scores: {Ana: 18, Boris: -6, Cilka: -6, David: -6}

  # The deal and the auction
  - description: The pack.
    position: {at: auction, hands: {Ana: T5, Boris: T6, Cilka: T7, David: T8}}
    holds: [size(pack) == 40, size(taroks) == 20, count(pack) == 88]
  - description: A lone Trull card brings a redeal.
    position: {hands: {Ana: T5 HK, Boris: T21 HQ, Cilka: T7 HN, David: T8 HJ}, at: redeal}
    holds: [redealt]
    scores: {}
  - description: A lone plain tarock does not, and nor do two Trull cards.
    position: {hands: {Ana: T5 HK, Boris: T21 T1, Cilka: T7 HN, David: T8 HJ}, at: redeal}
    turn: Ana
  - description: After a redeal the same player is forehand.
    hands:
      - {redeal: yes}
      - {contract: rufer, declarer: Ana, partner: David, points: 45}
    scores: {Ana: 1, Boris: -1, Cilka: -1, David: 1}
    warns: false
  - description: Forehand may not pass, and four suit cards are too few for Farbensolo.
    position: {at: auction, hands: {Ana: T20 T10 T9 T8 T7 T6 HK HQ SK SQ}}
    legal: [bid rufer, bid solo]
  - description: With XVI to XX forehand must play alone.
    position: {at: auction, hands: {Ana: T20 T19 T18 T17 T16 HK HQ SK SQ DK}}
    legal: [bid farbensolo, bid solo]
  - description: Forehand, overbid, may bid again but not hold.
    position: {at: auction, hands: {Ana: HK HQ SK SQ DK, Boris: HN HJ SN SJ DQ}}
    moves: [bid rufer, bid farbensolo, pass, pass]
    turn: Ana
    legal: [pass, bid solo]
  - description: Solo ends the auction, and the declarer speaks first.
    position: {at: auction}
    moves: [bid rufer, bid solo]
    turn: Boris
    allowed: [announce valat]
  - description: Forehand calls the highest missing tarock from XX down.
    position: {at: auction, hands: {Ana: T20 T19 T17}}
    moves: [bid rufer, pass, pass, pass]
    legal: [call T18]

  # Announcements
  - description: The partner may not double the game, and only the holder announces the Pagat.
    position: &calling
      at: announcements
      contract: rufer
      declarer: Ana
      called: T20
      hands: {Ana: T5, Boris: T20, Cilka: T1, David: T6}
    moves: [pass]
    legal: [pass, announce absolut, announce valat]
  - description: An announcement shows the partner. A defender may double it, or announce the same.
    position: *calling
    moves: [pass, announce absolut, pass]
    holds: [shown_partner == partner]
    legal: [pass, announce absolut, announce pagat-ultimo, announce valat, kontra game, kontra absolut]
  - description: A defender neither doubles nor repeats what the other defender announced.
    position: *calling
    moves: [pass, pass, announce absolut, pass]
    holds: [not shown_partner]
    legal: [pass, announce valat, kontra game]
  - description: The partner, who passed before, may reply to a Kontra. Rekontra is the last word.
    position: *calling
    moves: [pass, pass, kontra game, pass, pass, pass, kontra game, pass]
    turn: Cilka
    forbidden: [kontra game]
  - description: A Valat cancels the Absolut and bars the Pagat.
    position: *calling
    moves: [announce absolut, pass, announce valat, pass]
    legal: [pass, announce valat, kontra game, kontra valat]

  # Play
  - description: Forehand leads against a Solo, and a player need not overtake.
    position: {contract: solo, declarer: Cilka, hands: {Ana: HQ, Boris: HK HJ T5}}
    moves: [play HQ]
    legal: [play HK, play HJ]
  - description: An announced Pagat may be played early.
    position: {at: announcements, contract: solo, declarer: Ana, hands: {Ana: T1 T5}}
    moves: [announce pagat-ultimo, pass, pass, pass, pass]
    legal: [play T1, play T5]
  - description: The Pagat wins the fairy-tale trick, and there is no Mondfang.
    position: {contract: solo, declarer: Boris, hands: {Ana: T21, Boris: T1, Cilka: T22, David: T5}}
    moves: [play T21, play T1, play T22, play T5]
    winner: Boris
    holds: ['not any(c.bonus == bonus.mondfang for c in claims)']
  - description: The Sküs catches an opponent's Mond.
    position: {contract: rufer, declarer: Ana, called: T20, hands: {Ana: T21, Boris: T20, Cilka: T22, David: T5}}
    moves: [play T21, play T20, play T22, play T5]
    holds: ['any(c.bonus == bonus.mondfang and c.side == defenders for c in claims)']
  - description: A partner's Mond is no Mondfang, and a silent Pagat that is beaten costs nothing.
    position:
      contract: rufer
      declarer: Ana
      called: T20
      hands: {Ana: T5 T6, Boris: T20 T7, Cilka: T22 T8, David: T21 T1}
    moves: [play T5, play T7, play T22, play T21, play T8, play T1, play T6, play T20]
    holds: ['not claims']
  - description: In Farbensolo a suit card must be led.
    position: {contract: farbensolo, declarer: Ana, hands: {Ana: T22 H1}}
    legal: [play H1]
  - description: In Farbensolo a player without the suit must play a tarock.
    position: {contract: farbensolo, declarer: Ana, hands: {Ana: H1, Boris: T22 SK}}
    moves: [play H1]
    legal: [play T22]
  - description: In Farbensolo not even the whole Trull beats a suit lead.
    position: {contract: farbensolo, declarer: Ana, hands: {Ana: H1, Boris: T22, Cilka: T21, David: T1}}
    moves: [play H1, play T22, play T21, play T1]
    winner: Ana

  # Scoring
  - description: An announced Absolut that fails loses the game too, -1 - 2.
    hand: {contract: rufer, declarer: Ana, partner: Boris, points: 55, bonuses: announced failed absolut}
    scores: {Ana: -3, Boris: -3, Cilka: 3, David: 3}
  - description: Against the defenders' Absolut, 33 points win, 1 + 2.
    hand: {contract: rufer, declarer: Ana, partner: Boris, points: 33, bonuses: announced failed absolut by defenders}
    scores: {Ana: 3, Boris: 3, Cilka: -3, David: -3}
  - description: After a failed announcement the other side scores no silent Absolut.
    hand: {contract: rufer, declarer: Ana, partner: Boris, points: 30, bonuses: announced failed absolut}
    scores: {Ana: -3, Boris: -3, Cilka: 3, David: 3}
  - description: Both sides announce Absolut and fail.
    hand:
      contract: rufer
      declarer: Ana
      partner: Boris
      points: 50
      bonuses: announced failed absolut; announced failed absolut by defenders
    scores: {}
  - description: A Solo doubles every bonus but Absolut, -4 - 1 - 2 - 2 + 4.
    hand:
      contract: solo
      declarer: Ana
      points: 32
      bonuses: kings by David; mondfang by defenders; announced pagat-ultimo
    scores: {Ana: -15, Boris: 5, Cilka: 5, David: 5}
  - description: A Valat is added to the game, and no other bonus counts, 1 + 6.
    hand: {contract: rufer, declarer: Ana, partner: Boris, points: 88, bonuses: valat; trull; announced pagat-ultimo}
    scores: {Ana: 7, Boris: 7, Cilka: -7, David: -7}
  - description: A failed Valat loses the game, -4 - 24.
    hand: {contract: solo, declarer: Ana, points: 80, bonuses: announced failed valat; trull}
    scores: {Ana: -84, Boris: 28, Cilka: 28, David: 28}
  - description: Farbensolo has no Pagat ultimo, but the Trull counts, 4 + 2.
    hand: {contract: farbensolo, declarer: Ana, result: won, bonuses: pagat-ultimo; trull}
    scores: {Ana: 18, Boris: -6, Cilka: -6, David: -6}
    warns: scores nothing

  # Sheets
  - description: A sheet in German, 4 x 4 + 4.
    hand: {Spiel: Solo, Spieler: Boris, Ergebnis: gewonnen, Prämien: angesagter Pagat, kontra: re}
    scores: {Ana: -20, Boris: 60, Cilka: -20, David: -20}
  - hand: {contract: rufer, declarer: Ana, points: 50}
    refused: always has a partner
  - hand: {contract: solo, declarer: Ana, points: 89}
    refused: from 0 to 88
  - hand: {contract: solo, declarer: Ana, points: 50, bonuses: announced absolut}
    refused: the points disagree
  - hand: {contract: solo, declarer: Ana, points: 70, bonuses: valat}
    refused: all 88
  - hand: {contract: solo, declarer: Ana, result: won, bonuses: announced failed absolut}
    refused: contradicts
  - hand: {contract: solo, declarer: Ana, points: 88}
    warns: list the Valat
  - hand: {contract: rufer, declarer: Boris, partner: Ana, points: 50}
    warns: only forehand
