format: 1
name: compulsory-klop-at-500
description: A total of exactly 500, 1000 or another multiple of 500 also brings a compulsory klop.
sources:
  - pagat.com (from a summary)
unconfirmed: Only positive multiples count.
applies_to: slovenian
define:
  klop_due:
    any:
      multiple-of-500: >-
        any(score(p) != 0 and standing(p) + score(p) > 0 and (standing(p) + score(p)) % 500 == 0 for p in everyone)
examples:
  - before: {totals: {Ana: 470}}
    hand: {contract: one, declarer: Ana, difference: +0}
    after: {compulsory_klop: true}
  - before: {totals: {Ana: -470}}
    hand: {contract: one, declarer: Ana, difference: -0}
    after: {compulsory_klop: false}
