id: display-missing
kind: detector
detector: consistency.displays.display_missing
needs: document
topic: consistency
rank: 6
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: A pointer to a figure or table that does not exist
message: '"{text}" points to nothing'
advice: Correct the number or the label, or add the figure or table.
reason: Pointers go stale when figures and tables are cut or renumbered.
innocent: It may be in a supplement or in another work. Say so beside the pointer.
examples:
  flag:
    - "Doses are in ⟦Table 3⟧.\n\nTable 1. Patients.\n\nTable 2. Doses."
    - "The flow is in ⟦@fig-flwo⟧.\n\n![Flow of patients.](flow.png){#fig-flow}"
  pass:
    - "Doses are in Table 1 and Supplementary Table 3.\n\nTable 1. Doses."
    - "Table 1 repeats Table 4 of the original study.\n\nTable 1. Doses."
    - The flow is in Figure 2.
