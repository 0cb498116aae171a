format: 1
name: radl-end-40
description: A radl left at the end costs 40.
sources: [github.com/mytja/Tarok, the BežiTarok score keeper]
applies_to: slovenian
params:
  radl_penalty: 40
examples:
  - before: {radl: {Ana: 2}}
    final: {Ana: -80, Boris: 0}
