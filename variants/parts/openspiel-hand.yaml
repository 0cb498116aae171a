format: 1
name: openspiel-hand
description: What OpenSpiel's tarok leaves out of Slovenian Tarok, for any number of players.

remove: [phases.announcements, phases.raise, phases.open-hand, counters.radl, counters.compulsory_klop]

traits:
  contracts:
    decided: {default: false, text: Play stops as soon as this holds.}

contracts:
  beggar: {decided: tricks(declarer) > 0}
  valat-without: {decided: tricks(defenders) > 0}

phases:
  play: {until: contract.decided}
