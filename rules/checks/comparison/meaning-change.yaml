id: meaning-change
kind: detector
detector: fidelity.meaning_change
needs: block
topic: comparison
rank: 5
run-by: compare
counts-toward: [comparison]
since: 0.2.0
level: warning
summary: 'A negation, a direction or a claim''s only hedge changed'
message: 'A negation, a direction or a claim''s only hedge changed'
advice: 'Read the two sentences, and check that they claim the same.'
reason: One small word can turn a finding around.
innocent: The new sentence may say the same in another way.
examples:
  flag:
    - {text: Recall rose with age., rewrite: Recall fell with age.}
  pass:
    - {text: Recall rose with age., rewrite: 'With age, recall rose.'}
