id: aphorism-density
pattern: 26
kind: detector
detector: rhythm.aphorism_density
needs: document
counts-toward: [density]
level: note
summary: Many short negative definitions in clipped prose
message: A short negative definition
advice: >-
  Fold most into a neighbouring sentence and restore the missing explanation; deleting them makes the prose
  terser still. Two or three may stay.
reason: A run of maxims sounds decided and explains nothing.
innocent: A point that readers often get wrong can deserve a sentence to itself.
limits: {}
options:
  min-sentences: {default: 40, meaning: A text with fewer body sentences is not judged.}
  max-definition-words: {default: 14, meaning: The longest sentence that counts as a negative definition.}
  max-definition-percent: {default: 0.9, meaning: The share of sentences that may be negative definitions.}
  short-sentence-words: {default: 9, meaning: The longest sentence that counts as short.}
  max-short-percent: {default: 13, meaning: The share that may be short. Both shares must be exceeded.}
named-parts:
  adverb: '\w+ly |yet |well |always |very |as |so '
  plain-predicate:
    - '\w+(?:ed|ible|able)|significant|shown|known|given|seen|clear|present|different|true|surprising|enough'
    - 'sufficient|necessary|the case|only|in|on|at|to|for'
match:
  - name: X is not Y
    regex: '(?<=\w) (?:(?:is|are) not|isn''t|aren''t) (?:an? |the |about |just |merely )?[a-z]+'
except:
  - '(?:not|n''t) <adverb>?<plain-predicate>\b'
  - '\b(?:if|when|that|which|there|because)\b.*(?:not|n''t) \w+'
examples:
  before: Accuracy is not utility. A score is not a diagnosis.
  after: An accurate score helps only if it changes what the clinician does.
  flag: ['⟦Accuracy is not utility.⟧', '⟦A score is not a diagnosis.⟧']
  pass: ['The difference was not significant.', 'The difference is not significant.', 'These data are not shown.']
