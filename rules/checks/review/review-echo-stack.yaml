id: review-echo-stack
kind: judged
needs: document
topic: review
apart: true
run-by: review
counts-toward: []
level: note
summary: A sentence, paragraph or scene shape repeats mechanically
message: A sentence, paragraph or scene shape repeats mechanically
advice: Keep the shape once, and let the content shape the others.
reason: A reader who can predict the next paragraph skims it.
innocent: Parallel results, reported in parallel on purpose.
examples:
  flag:
    - Speed matters, and we deliver it. Cost matters, and we cut it. Trust matters, and we earn it.
  pass:
    - Sensitivity was 91%. Specificity was 88%.
