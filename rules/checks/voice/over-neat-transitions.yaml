id: over-neat-transitions
kind: detector
detector: habits.over_neat_transitions
needs: document
topic: voice
rank: 7
run-by: voice
counts-toward: []
level: note
summary: Paragraph after paragraph opens with a connective
message: Paragraph after paragraph opens with a connective
advice: The paragraph break has already marked the turn.
reason: 'Every turn is announced, so none stands out.'
innocent: A long argument needs some signposts.
options:
  min-percent: {default: 25, meaning: 'In a smaller share of paragraphs, it is no habit.'}
counter-moves:
  - {name: Cut the connective, meaning: The paragraph break has already marked the turn., example: '"Furthermore, dose fell" becomes "Dose fell."'}
  - {name: Repeat the key noun, meaning: Pick up the last paragraph's subject., example: '"That lower dose cost some detail."'}
examples:
  flag:
    - '⟦In addition, dose fell.⟧'
  pass:
    - 'In May, dose fell. However, recall rose.'
