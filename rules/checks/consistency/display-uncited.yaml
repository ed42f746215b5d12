id: display-uncited
kind: detector
detector: consistency.displays.display_uncited
needs: document
topic: consistency
rank: 7
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: A figure or table that the text never points to
message: The text never points to "{text}"
advice: Cite it where its result is given, or remove it.
reason: Journals ask that each figure and table be cited, and place it by its first citation.
innocent: The text may point to it in other words, such as "the table below".
examples:
  flag:
    - "Patients are in Table 1.\n\nTable 1. Patients.\n\n⟦Table 2⟧. Doses."
  pass:
    - "See Figs 1-3.\n\nFigure 1. Flow.\n\nFigure 2. Recall.\n\nFigure 3. Dose."
    - "Recall rose (Fig. 1b).\n\nFigure 1. Recall."
