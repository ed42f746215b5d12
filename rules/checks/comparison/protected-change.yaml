id: protected-change
kind: detector
detector: fidelity.protected_change
needs: block
topic: comparison
rank: 4
run-by: compare
counts-toward: [comparison]
level: error
summary: Math or code changed
message: Math or code changed
advice: Restore the formula or the code.
reason: A rewrite of the prose has no reason to touch either.
innocent: You may have corrected it on purpose.
examples:
  flag:
    - {text: We set $x = a + b$., rewrite: We set $x = a - b$.}
  pass:
    - {text: We set $x = a + b$., rewrite: We took $x=a+b$.}
