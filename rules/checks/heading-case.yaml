id: heading-case
pattern: 14
kind: detector
detector: headings.heading_case
needs: document
counts-toward: [density]
level: note
fix: edit
english-only: true
summary: Headings in the wrong case
message: Heading is in the wrong case
advice: Set `heading-case` to your journal's style, and list your own proper names under `names`.
reason: Journals want one case throughout.
innocent: Journals differ, and a capital may be part of a name.
examples:
  before: '## Statistical Analysis Of The Primary Endpoint'
  after: '## Statistical analysis of the primary endpoint'
  flag: ['## ⟦Image Review⟧']
  pass: ['## Image review', '## MATERIALS AND METHODS', '## Hepatitis B in France']
