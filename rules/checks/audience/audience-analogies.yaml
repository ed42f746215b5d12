id: audience-analogies
kind: density
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
gather: true
summary: More analogies than this reader wants
message: Analogies stand in for the thing itself
advice: Keep the one that helps most, and describe the mechanism.
reason: A reader who knows the field has to translate each analogy back.
innocent: One good analogy can carry a hard idea.
limits: {max-count: 1}
match:
  - {name: think of it as, phrase: (think of|picture|imagine) ... (as|like) (a|an|the|your)}
  - {name: is like a, phrase: "(is|are|it's|works|acts) (just |a bit |a lot |much |kind of )?like (a|an|your)"}
  - {name: analogous to, phrase: (analogous to|akin to|by analogy)}
examples:
  before: Think of a queue as a pipe. A broker is like a post office.
  after: A broker holds each message until a reader takes it.
  flag: ['⟦Think of a queue as a⟧ pipe. A broker is like a post office.']
  pass: ['A broker is like a post office. We like a short queue.']
