id: sentence-overlong
kind: detector
detector: rhythm.sentence_overlong
needs: block
counts-toward: [density]
level: note
summary: A very long sentence
message: A very long sentence
advice: Split it where the subject changes, or make it a list.
reason: By the end, the reader has lost the start.
innocent: Eligibility criteria are often one long list.
limits: {}
options:
  max-words: {default: 70, meaning: A longer sentence is a finding.}
  long-words: {default: 35, meaning: 'Longer sentences are counted in the report''s metrics, and not judged.'}
examples:
  flag:
    - {text: ⟦and then the second reader read the next scan again⟧, repeat: 8}
  pass:
    - {text: and then the second reader read the next scan again, repeat: 7}
