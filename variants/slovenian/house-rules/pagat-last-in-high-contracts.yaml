format: 1
name: pagat-last-in-high-contracts
description: The pagat is played only when forced in every contract worth more than 70.
sources:
  - Društvo Berač club rules (from a summary)
applies_to: slovenian
phases:
  play:
    duties:
      pagat-last:
        when:
          any: {high: contract.value > 70}
        text: In a negative contract, or one worth more than 70, play the pagat only when you must.
examples:
  - position: {contract: solo-without, declarer: Ana, hands: {Ana: T1 T5}}
    legal: [play T5]
