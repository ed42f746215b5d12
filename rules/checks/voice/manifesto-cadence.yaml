id: manifesto-cadence
kind: detector
detector: habits.manifesto_cadence
needs: document
topic: voice
rank: 4
run-by: voice
counts-toward: []
level: note
summary: Three or more sentences in a row share their first two words
message: Three or more sentences in a row share their first two words
advice: Let the strongest sentence stand alone.
reason: The rhythm of a speech stands in for an argument.
innocent: Parallel cases read well in parallel form.
options:
  min-rate: {default: 3, meaning: 'Under this many per 1,000 words, it is only a spot.'}
counter-moves:
  - {name: Keep one, meaning: Let the strongest sentence stand alone., example: '"We need data. We need time. We need trust." becomes "We need trust."'}
  - {name: Subordinate the rest, meaning: Show how the others depend on it., example: '"Data take time to gather, and nobody gives them without trust."'}
examples:
  flag:
    - ⟦We need data. We need time. We need trust.⟧
  pass:
    - We need data. We have time. We need trust.
    - The rate was 4. The rate rose to 5. The rate fell to 3.
