id: structure-repeated-word
kind: detector
detector: structure.repeated_word
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: One word three times in a paragraph
message: One word keeps returning in this paragraph
advice: See whether the paragraph makes one point several times. Do not swap in synonyms for a technical term.
reason: A word that keeps returning often marks a point that keeps returning.
innocent: The paragraph's subject should keep its name. Words from any heading are exempt.
options:
  min-uses: {default: 3, meaning: How often the word must come.}
  min-paragraph-words: {default: 40, meaning: A shorter paragraph is not judged.}
  cost: {default: 4, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 5, meaning: The most flags that are reported and scored.}
examples:
  flag:
    - >-
      ⟦Trust⟧ takes years to build in a team, and one bad week to lose. Without trust nobody reports a fault early, so
      small ones grow until a customer finds them. That is why we count trust among the things that a manager must keep.
  pass:
    - Trust takes years. Without trust nobody speaks. So trust matters.
    - |
      # Trust

      Trust takes years to build in a team, and one bad week to lose. Without trust nobody reports a fault early, so
      small ones grow until a customer finds them. That is why we count trust among the things that a manager must keep.
