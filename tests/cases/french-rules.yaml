format: 1
name: french-rules
description: Model-written cases for the base rules, with results worked out from the rule's wording.
extends: french

examples:
  # The chien
  - description: A garde sans leaves the chien face down during the play.
    position: {at: show-talon, contract: garde-sans, declarer: Ana, hands: {Ana: H1}, talon: S1 S2}
    legal: [pass, announce chelem]
    holds: [talon == S1 | S2, not shown(talon)]
  - description: So does a garde contre.
    position: {at: show-talon, contract: garde-contre, declarer: Ana, hands: {Ana: H1}, talon: S1 S2}
    legal: [pass, announce chelem]
    holds: [talon == S1 | S2, not shown(talon)]
  - description: The lowest trump beats a king, and an unseen chien is turned up at the end.
    position: {contract: garde-sans, declarer: Ana, hands: {Ana: HK, Boris: T1, Cilka: H1, David: H2}, talon: S1 S2}
    moves: [pass, play HK, pass, play T1, pass, play H1, pass, play H2]
    winner: Boris
    holds: [shown(talon) == S1 | S2]

  # Bonuses
  - description: Thirteen trumps make a double poignée.
    position: {contract: garde, declarer: Ana, hands: {Ana: T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12 T13 T14}}
    legal: [pass, announce poignee, announce double-poignee]
  - description: A poignée counts once, for the winners. Ana has 4.5 points and no oudler, -(25 + 52) - 20.
    position:
      contract: petite
      declarer: Ana
      hands: {Ana: T2 T3 T4 T5 T6 T7 T8 T9 T10 T11, Boris: T21, Cilka: H1, David: H2}
    moves: [announce poignee, play T2, pass, play T21, pass, play H1, pass, play H2,
            play T3, play T4, play T5, play T6, play T7, play T8, play T9, play T10, play T11]
    scores: {Ana: -291, Boris: 97, Cilka: 97, David: 97}
  - description: With a trick each there is no chelem, and the Petit in the last trick but one is nothing, -(25 + 45).
    position: {contract: petite, declarer: Ana, hands: {Ana: T1 H1, Boris: S1 HK, Cilka: S2 H2, David: S3 H3}}
    moves: [pass, play T1, pass, play S1, pass, play S2, pass, play S3, play H1, play HK, play H2, play H3]
    scores: {Ana: -210, Boris: 70, Cilka: 70, David: 70}
  - description: The same play after a chelem was announced, -(25 + 45) - 200.
    position: {at: announcements, contract: petite, declarer: Ana,
               hands: {Ana: T1 H1, Boris: S1 HK, Cilka: S2 H2, David: S3 H3}}
    moves: [announce chelem, pass, play T1, pass, play S1, pass, play S2, pass, play S3,
            play H1, play HK, play H2, play H3]
    scores: {Ana: -810, Boris: 270, Cilka: 270, David: 270}
  - description: Petit au bout is not announced, and scores as usual if a sheet says that it was, 25 + 10.
    hand: {contract: petite, declarer: Ana, points: 41, oudlers: 2, bonuses: announced petit au bout}
    scores: {Ana: 105, Boris: -35, Cilka: -35, David: -35}
    warns: never announced
