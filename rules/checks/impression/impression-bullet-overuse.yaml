id: impression-bullet-overuse
kind: detector
detector: impression.bullet_overuse
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: Reasoning chopped into lists
message: Much of the body is in lists
advice: Where the items depend on each other, write a paragraph that says how.
reason: A list leaves out the "because" and "so" that make an argument.
innocent: Real checklists and criteria.
options:
  min-percent: {default: 30, meaning: The share of the body's words that are in lists.}
  min-sections: {default: 3, meaning: Sections with a list.}
examples:
  flag: [{text: "# Part\n\nWe saw this.\n\n- ⟦Dose fell.⟧\n- Recall rose.", repeat: 3}]
  pass:
    - {text: "# Part\n\n- Dose fell.\n- Recall rose.", repeat: 2}
    - {text: "# Part\n\n- Dose fell.\n- Recall rose.", repeat: 3, pad: 100}
