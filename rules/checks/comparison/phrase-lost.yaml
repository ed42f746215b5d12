id: phrase-lost
kind: detector
detector: extent.phrase_lost
needs: document
topic: comparison
rank: 6
run-by: compare
counts-toward: [comparison]
level: warning
summary: One of your own phrases is gone
message: One of your own phrases is gone
advice: 'Put it back, if it was doing work.'
reason: The phrases in your `phrases` list are part of your voice.
innocent: You may have cut it on purpose.
examples:
  flag:
    - {text: We work at the coal face., rewrite: We work on the ward.}
  pass:
    - {text: We work at the coal face., rewrite: 'At the coal face, we work.'}
