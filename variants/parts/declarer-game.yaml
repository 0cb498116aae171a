format: 1
name: declarer-game
description: >-
  What games share in which a declarer's side plays against the others and the losers pay the winners: the sides,
  each player's share, and the first columns of a sheet. A game with partners replaces `partner`.

traits:
  contracts:
    declared: {default: true, text: A declarer plays against the others.}

sides:
  declarers:
    is: if contract.declared then declarer | partner else nobody
  defenders:
    is: seats - declarers

define:
  partner: {is: nobody, unstated: nobody}
  # A score line goes `to: seats`, with the amount won by the declarer's side times this.
  share:
    of: seat
    is: if seat in declarers then size(defenders) / size(declarers) else -1
    text: Each defender pays or receives the amount once, and the declarer's side shares the total.
  for_declarers:
    of: claim
    is: claim.made == (claim.side == declarers)

sheet:
  columns:
    contract: {states: contract}
    declarer: {states: declarer}
  checks:
    partner-is-another:
      refuse: partner and partner == declarer
      text: the declarer cannot be the partner; leave it empty for a declarer who is alone
    only-players:
      refuse: (partner | (if contract.declared then declarer else nobody)) - seats
      text: the dealer sits out this hand, and cannot take part in it
