format: 1
name: koenigrufen-rules
description: Model-written cases for the base rules, with results worked out from the rule's wording.
extends: koenigrufen

examples:
  # The talon
  - description: A Rufer takes one half of the talon.
    position: {at: take, contract: rufer, declarer: Ana, called: HK, talon: H1 H2 H3 S7 S8 S9}
    moves: [take 2]
    legal: [discard S7, discard S8, discard S9]
  - description: So does a Farbendreier.
    position: {at: take, contract: farbendreier, declarer: Ana, talon: H1 H2 H3 S7 S8 S9}
    moves: [take 2]
    legal: [discard S7, discard S8, discard S9]
  - description: So does a Dreier.
    position: {at: take, contract: dreier, declarer: Ana, talon: H1 H2 H3 S7 S8 S9}
    moves: [take 2]
    legal: [discard S7, discard S8, discard S9]
  - description: The talon of a Solorufer stays unseen, so there is no giving up.
    position: {at: call, contract: solorufer, declarer: Ana, talon: HK H2 H3 S7 S8 S9}
    moves: [call HK]
    forbidden: [choose give-up]
    holds: [not shown(talon)]
  - description: The whole talon of a Solodreier counts for the defenders.
    position: {contract: solodreier, declarer: Ana, talon: S7 S8 S9 HK DK SK,
               hands: {Ana: H4, Boris: H1, Cilka: H2, David: H3}}
    moves: [play H4, play H1, play H2, play H3]
    holds: [points == 0]

  # Announcements
  - description: The declarer of a Solodreier announces at once, and only the bird that is held.
    position: {at: announcements, contract: solodreier, declarer: Ana, hands: {Ana: T2, Boris: T1}}
    legal: [pass, announce trull, announce kings, announce uhu, announce valat]
  - description: A bonus is announced only once.
    position: {at: announcements, contract: dreier, declarer: Ana}
    moves: [announce trull, pass]
    allowed: [announce kings]
    forbidden: [announce trull]
  - description: A Besserrufer with two birds need announce only one.
    position: {at: announcements, contract: besserrufer, declarer: Ana, called: HK, hands: {Ana: T1 T2}}
    moves: [announce uhu]
    allowed: [pass, announce pagat, announce trull]
  - description: Outside colour games a defender may double and then announce Valat.
    position: {at: announcements, contract: dreier, declarer: Ana}
    moves: [pass, kontra game]
    allowed: [announce valat]
  - description: Or announce Valat and then double.
    position: {at: announcements, contract: dreier, declarer: Ana}
    moves: [pass, announce valat]
    allowed: [kontra game]
  - description: In a colour game a defender who announces the kings may still double.
    position: {at: announcements, contract: farbensolo, declarer: Ana}
    moves: [pass, announce kings]
    allowed: [kontra game]

  # Who may double. Ana has called the king of hearts.
  - description: König ultimo shows the partner, so David knows that Cilka is a defender too.
    position: &boris {at: announcements, contract: rufer, declarer: Ana, called: HK, hands: {Boris: HK}}
    moves: [pass, announce king-ultimo, pass, announce trull, pass]
    allowed: [kontra king-ultimo]
    forbidden: [kontra trull]
  - description: Cilka does not answer a kontra by David, who has shown himself a defender.
    position: *boris
    moves: [pass, announce trull, pass, pass, kontra game, kontra trull, pass, pass, pass]
    turn: Cilka
    forbidden: [kontra trull]
  - description: A rekontra on the game shows the partner, whom Ana then cannot double.
    position: &cilka {at: announcements, contract: rufer, declarer: Ana, called: HK, hands: {Cilka: HK}}
    moves: [pass, kontra game, pass, kontra game, announce trull, pass, pass]
    turn: Ana
    forbidden: [kontra trull]
  - description: Ana cannot say rekontra for a known defender.
    position: *cilka
    moves: [pass, kontra game, announce trull, pass, kontra trull, pass, pass]
    turn: Ana
    allowed: [kontra game]
    forbidden: [kontra trull]
  - description: A kontra on the game shows a defender, whom Cilka then cannot double.
    position: &david {at: announcements, contract: rufer, declarer: Ana, called: HK, hands: {David: HK}}
    moves: [pass, kontra game, announce trull, pass]
    turn: Cilka
    forbidden: [kontra trull]
  - description: David's kontra against Boris does not make him a defender, so Boris may double him.
    position: *david
    moves: [pass, announce trull, pass, pass, kontra trull, announce kings, pass, pass]
    turn: Boris
    allowed: [kontra trull, kontra kings]
  - description: With the king in the open talon, the defenders know each other.
    position: {at: call, contract: rufer, declarer: Ana, talon: HK H2 H3 S7 S8 S9}
    moves: [call HK, choose play-on, take 2, discard S7, discard S8, discard S9, pass, announce trull, pass]
    allowed: [kontra game]
    forbidden: [kontra trull]
  - description: Doubles on the Trull do not bring back the chance to answer the kontra on the game.
    position: {at: announcements, contract: dreier, declarer: Ana}
    moves: [pass, kontra game, pass, announce trull, pass, pass, kontra trull, pass, kontra trull, pass, pass, pass]
    allowed: [kontra trull]
    forbidden: [kontra game]

  # Tricks
  - description: Follow suit, high or low.
    position: {contract: dreier, declarer: Ana, hands: {Ana: HJ, Boris: HK H4 T5 S7}}
    moves: [play HJ]
    legal: [play HK, play H4]
  - description: Without the suit, play a tarock.
    position: {contract: dreier, declarer: Ana, hands: {Ana: HJ, Boris: T5 T9 S7}}
    moves: [play HJ]
    legal: [play T5, play T9]
  - description: A tarock beats a king, and the hands stay hidden.
    position: {contract: dreier, declarer: Ana, hands: {Ana: HK S7, Boris: T5 S8, Cilka: H2 S9, David: H3 S10}}
    moves: [play HK, play T5, play H2, play H3]
    winner: Boris
    holds: [not shown(hand(seats))]
  - description: A Bettel ouvert shows all four hands after the first trick.
    position: {contract: bettel-ouvert, declarer: Ana, hands: {Ana: H4 S7, Boris: H1 S8, Cilka: H2 S9, David: H3 S10}}
    moves: [play H4, play H1, play H2, play H3]
    holds: [shown(hand(seats)) == S7 | S8 | S9 | S10]
  - description: Exactly one trick wins a Piccolo.
    position: {contract: piccolo, declarer: Ana, hands: {Ana: HK S7, Boris: H1 S8, Cilka: H2 S9, David: H3 S10}}
    moves: [play HK, play H1, play H2, play H3, play S7, play S8, play S9, play S10]
    scores: {Ana: 6, Boris: -2, Cilka: -2, David: -2}

  # Bonuses. With so few cards the declarer always loses the game.
  - description: Four silent birds, each in its own trick, -4 + 4 + 3 + 2 + 1.
    position: {contract: dreier, declarer: Ana, hands: {Ana: T1 T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12, Boris: T22}}
    moves: [play T12, play T22, play T11, play T10, play T9, play T8, play T7, play T6, play T5,
            play T4, play T3, play T2, play T1]
    scores: {Ana: 18, Boris: -6, Cilka: -6, David: -6}
  - description: A Pagat that wins the first trick is no bonus.
    position: {contract: dreier, declarer: Ana, hands: {Ana: T1 H4, Boris: S7 H1, Cilka: S8 H2, David: S9 H3}}
    moves: [play T1, play S7, play S8, play S9, play H4, play H1, play H2, play H3]
    scores: {Ana: -12, Boris: 4, Cilka: 4, David: 4}
  - description: A silent König ultimo counts when the declarer wins the trick with the partner's king, -1 + 1.
    position: {contract: rufer, declarer: Ana, called: HK,
               hands: {Ana: S7 T5, Boris: S8 HK, Cilka: SK H1, David: S9 H2}}
    moves: [play S7, play S8, play SK, play S9, play H1, play H2, play T5, play HK]
    scores: {Ana: 0}
  - description: If a defender takes the king in the last trick, neither side scores for it.
    position: {contract: rufer, declarer: Ana, called: HK,
               hands: {Ana: SK H4, Boris: S8 HK, Cilka: S7 T5, David: S9 H2}}
    moves: [play SK, play S8, play S7, play S9, play H4, play HK, play T5, play H2]
    scores: {Ana: -1, Boris: -1, Cilka: 1, David: 1}
  - description: If it was announced, it then costs its value, -1 - 2.
    position: {at: announcements, contract: rufer, declarer: Ana, called: HK,
               hands: {Ana: SK H4, Boris: S8 HK, Cilka: S7 T5, David: S9 H2}}
    moves: [pass, announce king-ultimo, pass, pass, pass, pass,
            play SK, play S8, play S7, play S9, play H4, play HK, play T5, play H2]
    scores: {Ana: -3, Boris: -3, Cilka: 3, David: 3}
  - description: König ultimo needs a called king.
    hand: {contract: dreier, declarer: Ana, result: won, bonuses: king-ultimo}
    scores: {Ana: 12, Boris: -4, Cilka: -4, David: -4}
  - description: König ultimo and the defenders' Pagat both need the twelfth trick.
    hand: {contract: rufer, declarer: Ana, partner: Boris, result: won, bonuses: king-ultimo; pagat by defenders}
    refused: same trick
  - description: The defenders may have the Trull from the talon against a Valat, and it does not count, 4 x 4.
    hand: {contract: dreier, declarer: Ana, bonuses: valat; trull by defenders}
    scores: {Ana: 48, Boris: -16, Cilka: -16, David: -16}
  - description: A side can have all 70 points, 4 x 4.
    hand: {contract: sechserdreier, declarer: Ana, points: 70, bonuses: valat}
    scores: {Ana: 48, Boris: -16, Cilka: -16, David: -16}

  # Values
  - description: A Farbendreier is worth 3.
    hand: {contract: farbendreier, declarer: Ana, result: won}
    scores: {Ana: 9, Boris: -3, Cilka: -3, David: -3}
  - description: A Piccolo ouvert is worth 6.
    hand: {contract: piccolo-ouvert, declarer: Ana, result: won}
    scores: {Ana: 18, Boris: -6, Cilka: -6, David: -6}
  - description: A Solodreier with subkontra, 8 x 8.
    hand: {contract: solodreier, declarer: Ana, result: won, kontra: subkontra}
    account: money
    scores: {Ana: 192, Boris: -64, Cilka: -64, David: -64}
  - description: A revoke pays the kontra on a bonus, 4 + 4 x 2.
    hand: {contract: dreier, declarer: Ana, bonuses: announced kontra uhu, revoke: Ana}
    account: money
    scores: {Ana: -36, Boris: 12, Cilka: 12, David: 12}

  # The round
  - description: Fifteen deals do not end a round.
    hands: [&d {contract: dreier, declarer: Ana, result: won}, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
    over: false
  - description: Sixteen do.
    hands: [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
    over: true
  - description: A deal that ends in a revoke is one of the sixteen.
    hands: [{contract: dreier, declarer: Ana, revoke: Boris},
            *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
    over: true
  - description: It counts only once.
    hands: [{contract: dreier, declarer: Ana, revoke: Boris}, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
    over: false
