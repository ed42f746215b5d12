id: audience-theory
kind: detector
detector: audience.theory
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A long stretch with no example
message: A long stretch has no example
advice: Put a case, a figure or a few lines of code after the first idea.
reason: This reader learns from instances, and loses the thread without one.
innocent: An argument may need room.
options:
  max-stretch-words: {default: 300, meaning: "Words in a row of paragraphs with no code, number, table, figure or example."}
examples:
  flag: [{text: ⟦Locks have owners.⟧, pad: 310}]
  pass: [{text: Locks have owners., pad: 250}]
