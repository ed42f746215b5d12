id: review-velvet-fog
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: Smooth words, and nothing concrete to see or check
message: Smooth words, and nothing concrete to see or check
advice: Put in one thing that could be counted, seen or disputed.
reason: The reader finishes the passage and can repeat nothing from it.
innocent: A bridge between two concrete passages.
examples:
  flag:
    - These insights open meaningful avenues toward a richer understanding of care.
  pass:
    - Recall fell from 9% to 6%.
