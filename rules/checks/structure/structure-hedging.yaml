id: structure-hedging
kind: density
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
gather: true
summary: Frequent hedges
message: Hedges soften many of the claims
advice: Keep a hedge where you are unsure, and say what you are unsure of. Drop the rest.
reason: When every claim is softened, the reader cannot tell which ones are in doubt.
innocent: Early findings call for caution.
limits: {max-rate: 4, min-count: 3}
options:
  cost: {default: 5, meaning: Points that a flag takes off the structure score.}
match:
  - perhaps
  - maybe
  - arguably
  - possibly
  - potentially
  - presumably
  - somewhat
  - might
  - {name: may, regex: '\b(?-i:may) (?:well |also |not )?(?:be|have|seem|help|\w+ly)\b'}
  - {name: seem, phrase: '(seems|seem|appears|appear) (to|that)'}
  - {name: tend to, phrase: (tends|tend) to}
  - {name: to some extent, phrase: (to some (extent|degree)|to a certain (extent|degree)|in some ways|more or less)}
  - {name: it could be argued, phrase: (it could be (argued|said)|one could argue|generally speaking)}
examples:
  before: Perhaps it helps. It might be faster, and it seems to scale.
  after: It is faster. We have not tested how it scales.
  flag: ['⟦Perhaps⟧ it helps. It might be faster, and it seems to scale.']
  pass: ['Perhaps it helps. It might be faster.', 'You may stop here. In May it ran. It may not.']
