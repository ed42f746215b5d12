id: not-blinded
kind: detector
needs: document
topic: submission
rank: 21
run-by: submit
counts-toward: [submission]
level: warning
summary: The journal reviews blind, and the files name their authors
message: The journal reviews blind, and the files were not blinded
advice: 'Submit again with `--blind`.'
reason: An office that reviews blind returns a manuscript that names its authors.
innocent: You may have blinded the source yourself, or the journal may want names on an accepted paper.
examples:
  flag:
    - {text: "---\nauthor: Firstname Quillon\n---\n\nEach scan was read twice.", settings: {journal: radiology}}
  pass:
    - {text: "---\nauthor: Firstname Quillon\n---\n\nEach scan was read twice.", settings: {journal: plos-one}}
