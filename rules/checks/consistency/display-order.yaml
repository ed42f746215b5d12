id: display-order
kind: detector
detector: consistency.displays.display_order
needs: document
topic: consistency
rank: 8
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: Figures or tables first cited out of order
message: '"{text}" is first cited out of order'
advice: Renumber them in the order of their first citations, or drop the early pointer.
reason: Journals number figures and tables in the order in which the text first cites them.
innocent: Some journals allow a pointer ahead, such as one from the methods to a table of results.
examples:
  flag:
    - "Doses are in ⟦Table 2⟧, and patients in Table 1.\n\nTable 1. Patients.\n\nTable 2. Doses."
  pass:
    - "See Table 1, Table 2 and again Table 1.\n\nTable 1. Patients.\n\nTable 2. Doses."
