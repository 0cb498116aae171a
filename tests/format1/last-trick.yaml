format: 1
name: last-trick
description: The last trick is worth 5.
applies_to: slovenian
define:
  took_last: {is: last_trick.winner, unstated: nobody}
scoring:
  last-trick: {to: took_last, amount: 5}
sheet:
  columns:
    last: {states: took_last}
