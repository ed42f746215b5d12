id: citation-drop
kind: detector
detector: fidelity.citation_drop
needs: block
topic: comparison
rank: 3
run-by: compare
counts-toward: [comparison]
level: error
summary: 'A citation was lost, added or changed, or moved to another claim'
message: 'A citation was lost, added or changed, or moved to another claim'
advice: Put the citation back with the claim that it supports.
reason: A claim must keep its source.
innocent: You may have changed the source on purpose.
examples:
  flag:
    - {text: 'Recall fell [@a; @b].', rewrite: 'Recall fell [@a].'}
  pass:
    - {text: 'Recall fell [@a; @b].', rewrite: 'Recall was lower [@b; @a].'}
