id: sentence-uniform
kind: detector
detector: rhythm.sentence_uniform
needs: document
counts-toward: [density]
level: note
summary: Sentences that are all of a length
message: Sentence lengths hardly vary
advice: Let a main result stand in a short sentence, and let a chain of reasoning run long.
reason: An even beat hides which sentences matter.
innocent: Short texts and protocols are often even.
limits: {}
options:
  min-sentences: {default: 15, meaning: A text with fewer body sentences is not judged.}
  short-words: {default: 12, meaning: At least one sentence should be this short.}
  long-words: {default: 25, meaning: At least one sentence should be this long.}
examples:
  flag:
    - {text: The scans were read twice by both of the readers., repeat: 15}
  pass:
    - {text: The scans were read twice by both of the readers., repeat: 14}
    - repeat: 8
      text: >-
        Dose fell. When the two readers could not agree on where a margin lay, they asked a third, who had seen
        none of the scans, to decide it for them.
