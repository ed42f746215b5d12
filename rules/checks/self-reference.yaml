id: self-reference
pattern: 20
kind: detector
detector: pointers.self_reference
needs: block
counts-toward: [density]
level: note
fix: edit
fix-first: true  # it holds a section sign, and its fix removes that too
english-only: true
summary: A pointer that gives both a section's name and its number
message: '"{text}" gives the section twice'
advice: Name the section and drop the number.
reason: Typesetting renumbers or drops section numbers; the name survives.
innocent: In a long methods section, the number helps.
examples:
  before: Resampling (Methods §2.3) was used (Results, Section 3.1).
  after: Resampling (see Methods) was used (see Results).
  flag: ['Resampling ⟦(see Methods, Section 2.3)⟧ was used.']
  pass: ['Resampling (Methods) was used (see Methods).']
