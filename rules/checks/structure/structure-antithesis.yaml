id: structure-antithesis
kind: density
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
shares: antithesis-density
gather: true
summary: Points made by contrast, again and again
message: Points keep being made by contrast
advice: State what is so. Keep a contrast only where a reader would have believed the other half.
reason: Each contrast sets up a view just to knock it down.
innocent: A piece that corrects a common belief has to name it.
limits: {max-rate: 2, min-count: 2}
options:
  cost: {default: 8, meaning: Points that a flag takes off the structure score.}
examples:
  before: It is a cache, not a store. It forgets rather than fails.
  after: It is a cache, so it may forget an entry.
  flag: ['It is a cache, ⟦not⟧ a store. It forgets rather than fails.']
  pass:
    - 'It is a cache, not a store.'
    - {text: 'It is a cache, not a store. It forgets rather than fails.', pad: 1000}
