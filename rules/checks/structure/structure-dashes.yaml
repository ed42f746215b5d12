id: structure-dashes
kind: density
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
shares: em-dash
gather: true
summary: Dashes as the main joint between clauses
message: Dashes join many of the clauses
advice: Say how the clauses relate, with "because", "so" or a full stop.
reason: A dash joins two thoughts without saying how.
innocent: Some house styles like dashes.
limits: {max-rate: 4, min-count: 3}
options:
  cost: {default: 5, meaning: Points that a flag takes off the structure score.}
examples:
  before: It failed — again — and we knew why — the disk was full.
  after: It failed again, because the disk was full.
  flag: ['It failed ⟦—⟧ again — and we knew why — the disk was full.']
  pass: ['It failed — again — at noon.', {text: 'It failed — again — and we knew why — the disk was full.', pad: 800}]
