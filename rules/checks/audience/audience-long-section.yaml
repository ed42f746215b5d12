id: audience-long-section
kind: detector
detector: audience.long_section
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A long section with no subheading
message: This section is long
advice: Divide it where the subject turns, under headings that say what each part gives.
reason: This reader finds the way by headings.
innocent: One argument may be better left whole.
options:
  max-section-words: {default: 500, meaning: Words under one heading.}
examples:
  flag: [{text: '# ⟦Locks⟧', pad: 510}]
  pass: [{text: '# Locks', pad: 450}]
