format: 1
name: hungarian-high-values
description: Four kings are worth 2 and 4, pagátultimó 6 and 12, and the XXI-catch 30 and 60.
sources:
  - github.com/smatkovi/harbour-tarock, docs/hungarian.md
applies_to: hungarian
bonuses:
  four-kings: {silent: 2, announced: 4}
  pagat-ultimo: {silent: 6, announced: 12}
  xxi-catch: {silent: 30, announced: 60}
examples:
  - description: 1 + 2 + 12 + 30.
    hand: {contract: three, declarer: Ana, partner: Boris, points: 60, bonuses: four-kings; announced ulti; xxi-catch}
    scores: {Ana: 45, Boris: 45, Cilka: -45, David: -45}
