id: structure-triples
kind: density
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
shares: rule-of-three
gather: true
summary: Lists of three throughout
message: Lists of three keep coming
advice: Keep the items that matter, be they one, two or five.
reason: When threes are this dense, the reader hears the beat and skips the items.
innocent: The subject may really come in threes.
limits: {max-rate: 20, min-count: 2}
options:
  cost: {default: 6, meaning: Points that a flag takes off the structure score.}
examples:
  before: It is fast, small, and safe. It suits labs, clinics, and schools.
  after: It reads a scan in a second, so it suits a busy clinic.
  flag: ['It is ⟦fast, small, and safe⟧. It suits labs, clinics, and schools.']
  pass:
    - It is fast, small, and safe.
    - {text: 'It is fast, small, and safe. It suits labs, clinics, and schools.', pad: 100}
