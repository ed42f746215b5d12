id: meaning-change
kind: detector
detector: meaning.meaning_change
needs: block
topic: comparison
rank: 5
run-by: compare
counts-toward: [comparison]
level: warning
summary: 'A negation, a direction, a word that states a fact, or a claim''s only hedge changed'
message: 'A negation, a direction, a word that states a fact, or a claim''s only hedge changed'
advice: 'Read the two sentences, and check that they claim the same.'
reason: One small word can turn a finding around.
innocent: The new sentence may say the same in another way.
examples:
  flag:
    - {text: Recall rose with age., rewrite: Recall fell with age.}
    - {text: The mean age was 61., rewrite: The median age was 61.}
  pass:
    - {text: Recall rose with age., rewrite: 'With age, recall rose.'}
