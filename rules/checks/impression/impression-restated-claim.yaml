id: impression-restated-claim
kind: detector
detector: impression.restated_claim
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: One claim returns nearly unchanged
message: One claim returns nearly unchanged
advice: State it in full in the abstract and the introduction. Later, say what has been added to it.
reason: Repeating a claim can look like a lack of evidence for it.
innocent: Signposting.
options:
  min-sentences: {default: 4, meaning: Sentences that are alike.}
  min-similarity: {default: 0.5, meaning: The Jaccard index of their content words.}
match:
  - {name: we propose, phrase: 'we (have )?{propose|introduce|present|develop}'}
  - {name: this paper proposes, phrase: 'this (paper|work|study|article) {propose|introduce|present}'}
examples:
  flag:
    - >-
      ⟦We propose a sparse filter for noisy scans.⟧ This paper introduces a sparse filter for noisy scans. We present a
      fast sparse filter for noisy scans. We have proposed a sparse filter for noisy scans.
  pass:
    - We propose a sparse filter. We introduce a new loss. We present two trials. We developed a viewer.
    - {text: We propose a sparse filter for noisy scans., repeat: 3}
