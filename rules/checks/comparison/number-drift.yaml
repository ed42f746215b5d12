id: number-drift
kind: detector
detector: fidelity.number_drift
needs: block
topic: comparison
rank: 2
run-by: compare
counts-toward: [comparison]
level: error
summary: 'A number was added, lost or changed, or its sign, unit or inequality was'
message: 'A number was added, lost or changed, or its sign, unit or inequality was'
advice: Check the value against your data.
reason: A rewrite for style must leave every result as it was.
innocent: You may have corrected the value on purpose.
examples:
  flag:
    - {text: Follow-up lasted 3 weeks., rewrite: Follow-up lasted 3 months.}
    - {text: We saw 12 men and 14 women., rewrite: We saw 14 men and 12 women.}
  pass:
    - {text: 'We saw twelve of 1,200.', rewrite: We saw 12 of 1200.}
