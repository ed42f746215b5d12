id: structure-repeated-theme
kind: detector
detector: structure.repeated_theme
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: A paragraph that says again what another section said
message: This paragraph repeats an earlier one
advice: Make the point once, where it is needed most, and refer to it from the other place.
reason: A reader who meets a point twice starts to skim.
innocent: Parallel experiments are described in parallel words, and a conclusion may restate a result.
options:
  max-similarity: {default: 0.5, meaning: "The highest Jaccard index of two paragraphs' content words."}
  min-content-words: {default: 6, meaning: A paragraph with fewer is not compared.}
  cost: {default: 9, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 4, meaning: The most flags that are reported and scored.}
examples:
  flag:
    - "# One\n\nCaching query results cuts database load during traffic peaks.\n\n# Two\n\n⟦During peaks in traffic, cached query results cut the load on the database.⟧"
  pass:
    - "# One\n\nCaching query results cuts database load during traffic peaks.\n\nDuring peaks in traffic, cached query results cut the load on the database."
    - "# One\n\nCaching query results cuts database load during traffic peaks.\n\n# Two\n\nA stale query result misled the billing job for a whole week."
