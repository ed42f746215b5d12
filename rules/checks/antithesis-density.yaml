id: antithesis-density
pattern: 27
kind: density
needs: document
counts-toward: [density, patterns]
level: note
called: contrasts such as "rather than"
summary: Frequent "X, not Y" contrasts
message: Another contrast with something that nobody proposed
advice: Try the sentence without its negative half; if no fact is lost, leave it out. Keep those that correct a real belief.
reason: Each contrast makes the reader hold an idea only to drop it.
innocent: A paper that corrects a common view needs to name that view.
limits: {max-rate: 6, min-count: 5, min-words: 200}
match:
  - {name: rather than, regex: '\brather than\b'}
  - {name: not X but Y, regex: '\bnot (?!only|just|merely)(?:[\w''-]+ ){0,5}?[\w''-]+,? but\b(?! (?:also|it|we|they|this|the \w+ (?:was|were|is|are)|there|was|were|did|had)\b)'}
  - {name: 'X, not Y', regex: '(?<=\w), (?P<hit>not) (?!only|just|merely|all|least|yet|even|surprisingly|shown|significant|including|otherwise|\w+ed\b|\w+able\b)(?=\w)'}
examples:
  before: We measured harm rather than assuming it.
  after: We measured harm.
  flag: ['We measured it ⟦rather than⟧ guessing.', 'It is ⟦not a test but⟧ a tool.', 'It is a tool, ⟦not⟧ a test.']
  pass: ['We used CT instead of MRI.', 'It is not only fast but also cheap.']
