id: parallel-openings
kind: detector
detector: habits.parallel_openings
needs: document
topic: voice
rank: 5
run-by: voice
counts-toward: []
level: note
summary: Three or more paragraphs in a row start with the same two words
message: Three or more paragraphs in a row start with the same two words
advice: Start each paragraph with what is new in it.
reason: The paragraphs read as if filled into one template.
innocent: Each paragraph may report one of a set of experiments.
options:
  min-rate: {default: 2, meaning: 'Under this many per 1,000 words, it is only a spot.'}
counter-moves:
  - {name: Open on the finding, meaning: Start each paragraph with what is new in it., example: '"We then looked at age" becomes "Recall rose with age."'}
  - {name: Merge two, meaning: Paragraphs from one template often make one point., example: '"Recall rose with age, and with dose."'}
examples:
  flag:
    - "⟦We then saw age.⟧\n\n⟦We then saw dose.⟧\n\n⟦We then saw site.⟧"
  pass:
    - "We then saw age.\n\nWe then saw dose.\n\nSite came last."
    - "Additional file 1: Age.\n\nAdditional file 2: Dose.\n\nAdditional file 3: Site."
