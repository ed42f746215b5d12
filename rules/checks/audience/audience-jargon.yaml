id: audience-jargon
kind: detector
detector: audience.jargon
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A term that this reader may not know
message: '"{text}" is not explained where it first comes'
advice: Explain it in a few words, or link to an explanation.
reason: One unknown word can cost a newcomer the paragraph.
innocent: Your readers may know it. Add it to `familiar` or `allow`.
options:
  familiar:
    default: [AI, AM, PM, CD, DNA, EU, FAQ, GB, ID, KB, MB, NOTE, OK, PC, PDF, TV, UK, URL, US, USA, USB, TODO, NOT, AND, OR, II, III, IV]
    meaning: Terms that need no explanation.
named-parts:
  software-term:
    - 'idempotent|idempotency|middleware|mutex|semaphore|polymorphism|serialization|deserialization|memoization'
    - 'sharding|orchestration|containerization|daemon|webhook(s)?|endpoint(s)?|callback(s)?|race condition(s)?'
    - 'dependency injection|eventual consistency|garbage collection|load balancer|reverse proxy'
  data-term:
    - 'hyperparameter(s)?|embedding(s)?|backpropagation|regularization|overfitting|confounder(s)?|covariate(s)?'
    - 'heteroscedasticity|hazard ratio'
match:
  - {name: abbreviation, regex: '(?<![\w./-])(?-i:[A-Z]{2,6}s?)(?![\w/-]|\.\w)'}
  - name: term of art
    phrase: '(<software-term>|<data-term>)'
examples:
  before: The call is idempotent.
  after: The call is idempotent, meaning that a second try changes nothing.
  flag: ['Send it through the ⟦ORM⟧.']
  pass: ['Use an object-relational mapper (ORM). The ORM writes the query.', 'A mutex is a lock with one owner.', 'Save the PDF.']
