id: edit-footprint
kind: detector
detector: extent.edit_footprint
needs: document
topic: comparison
rank: 7
run-by: compare
counts-toward: [comparison]
level: note
summary: Most of the words changed
message: Most of the words changed
advice: 'Read the new version through, since a comparison of facts says little about it.'
reason: An edit for style seldom changes more than 60% of the words.
innocent: A short text changes quickly.
options:
  max-percent: {default: 70, meaning: 'The share of words that may change, measured against the longer text.'}
examples:
  flag:
    - {text: The scans were read twice., rewrite: Two readers saw all scans.}
  pass:
    - {text: The scans were read twice., rewrite: The scans were read again.}
