id: structure-heading-echo
kind: detector
detector: structure.heading_echo
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: A section that ends by repeating its heading
message: The section's last sentence repeats its heading
advice: End on the last new fact, or on what follows from it.
reason: The reader has just read the heading, and learns nothing from hearing it again.
innocent: A heading made of technical terms shares them with most sentences under it.
options:
  min-shared-words: {default: 2, meaning: Content words of the heading that the last sentence must hold.}
  cost: {default: 8, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 1, meaning: The most flags that are reported and scored.}
examples:
  before: "## Cache invalidation\n\nStale entries cost us a day. That is why cache invalidation matters."
  after: "## Cache invalidation\n\nStale entries cost us a day. Each now expires after an hour."
  flag: ["## Cache invalidation\n\nStale entries cost us a day. ⟦That is why invalidation of caches matters.⟧"]
  pass: ["## Cache invalidation\n\nCache invalidation cost us a day. The cache now expires."]
