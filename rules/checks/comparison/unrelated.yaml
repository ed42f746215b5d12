id: unrelated
kind: detector
detector: extent.unrelated
needs: document
topic: comparison
rank: 1
run-by: compare
counts-toward: [comparison]
level: note
summary: 'Two different texts, not two versions of one'
message: 'Two different texts, not two versions of one'
advice: Check the two file names.
reason: Sentences cannot be paired between texts that share few words.
innocent: The paper may have been written again from the start.
examples:
  flag:
    - {text: Nodules shrank., rewrite: Quasars flicker.}
  pass:
    - {text: Nodules shrank., rewrite: Nodules grew.}
