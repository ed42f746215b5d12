id: self-reference
pattern: 20
kind: detector
level: note
fix: true
summary: A pointer that gives both a section's name and its number
message: '"{text}" gives the section twice'
advice: Name the section and drop the number.
reason: Typesetting renumbers or drops section numbers; the name survives.
innocent: In a long methods section, the number helps.
examples:
  before: Resampling (Methods §2.3) was used (Results, Section 3.1).
  after: Resampling (see Methods) was used (see Results).
  flag: ['Resampling (see Methods, Section 2.3) was used.']
  pass: ['Resampling (Methods) was used (see Methods).']
