id: rule-of-three
pattern: 10
kind: detector
detector: lists.rule_of_three
needs: document
counts-toward: [density]
level: note
summary: Lists that keep coming in threes
message: Another list of three
advice: List as many things as there are.
reason: When every list has three items, rhythm has chosen the number.
innocent: Many things do come in threes, and methods must list them all.
limits: {max-per-section: 3}
options:
  max-repeats: {default: 1, meaning: How often the same three items may be listed.}
examples:
  before: The tool is fast, simple, and powerful.
  after: The tool reads a scan in under a minute.
  flag:
    - The tool is ⟦fast, simple, and powerful⟧.
    - In this study, ⟦speed, cost, and comfort⟧ were scored.
    - We scored ⟦speed, cost and comfort⟧.
  pass:
    - We scored speed, cost, comfort, and dose.
    - Scans were taken at 3, 6, and 12 months.
    - The method of Landis, Koch, and Fleiss was used.
    - However, dose fell, and recall rose.
