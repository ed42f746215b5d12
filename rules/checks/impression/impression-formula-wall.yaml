id: impression-formula-wall
kind: detector
detector: impression.formula_wall
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: Formulas with barely a clause between them
message: Formulas follow one another with barely a clause between them
advice: Say what each step does and why, or move the derivation to an appendix.
reason: A reviewer skips a wall of formulas, and the argument with it.
innocent: It is normal in a theory paper.
options:
  min-formulas: {default: 4, meaning: Displayed formulas in a row.}
  max-words-between: {default: 6, meaning: The most words between two formulas of a row.}
  min-runs: {default: 2, meaning: Such rows outside the appendices.}
examples:
  flag: [{text: "# Part\n\nWe have ⟦$$a=b$⟧$ and $$b=c$$ so\n\n$$c=d$$\n\nand $$d=e$$", repeat: 2}]
  pass:
    - 'We have $$a=b$$ and $$b=c$$ so $$c=d$$ and $$d=e$$'
    - {text: "# Part\n\nWe have $a=b$ and $b=c$ so $c=d$ and $d=e$.", repeat: 2}
