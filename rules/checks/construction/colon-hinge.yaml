id: colon-hinge
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: colons that hold back the point
summary: A colon that holds back the point of the sentence
message: The point waits behind a colon
advice: Start with what follows the colon. If the first half adds something, join them with "because" or "so", or use a full stop.
reason: The first half only announces the second. Done often, it makes each finding sound like a revelation.
innocent: A colon rightly leads into a list, a definition or a quotation.
limits: {}
skip: [caption]
named-parts:
  clause-opener:
    - 'it|they|we|there|this|these|if|when|once|because|although|while|without|no|none|only|each|every|both|most'
    - 'neither'
  dependent-opener: [which, that, who, where, whose, whether, how, what, and]
  common-verb:
    - 'is|are|was|were|has|have|had|does|do|did|can|cannot|could|may|might|must|should|will|would|remains?|becomes?'
    - 'requires?|achieves?|improves?|reduces?|increases?|produces?|provides?|yields?|shows?|gives?|makes?|reaches'
    - 'fails?|helps?|tends?'
  subject-and-common-verb: '(?:(?!<dependent-opener>\b)[^ ,;:()]+ ){1,7}?<common-verb>\b'
  verb-in-s: '(?!\w*(?:ss|us|is|ics|ies)\b)\w{3,}s'
  subject-verb-and-object: '(?:the|a|an) (?:[\w-]+ ){1,3}<verb-in-s> (?:the|a|an|to|that|its|only|more|no)\b'
  statement-start: '<clause-opener> |<subject-and-common-verb>|<subject-verb-and-object>'
match:
  - name: statement, colon, statement
    regex: '(?P<hit>[\w%)-]*[a-z%)]: (?=<statement-start>)[\w''-]+)'
except:
  # A label, and not a statement.
  - '^(?:[^ :]+ ){0,3}[^ :]+:'
  - '^(?-i:(?:(?:[A-Z\d(][^ :]*|and|of|for|in|vs\.?|with|to|the|&) ){1,9}[A-Z\d(][^ :]*):'
  - '^(?:(?!(?:is|are|was|were|has|have|we|it|this|these|the|can|may)\b)[^ :]+ ){1,6}[^ :]+:'
  # What follows is a list, a definition, a question or an aside.
  - '\b(?:follow(?:s|ing|ed)(?: [\w-]+){0,3}|includ\w+|having|are|were|is|was|be|as|by|of|to|that|example|instance|criteria|steps|namely|below|e\.g\.|i\.e\.|notes?|questions?|hypothes[ie]s):'
  - '\b(?:two|three|four|five|six|seven|several) (?:[\w-]+ ){0,3}\w+s(?: [\w-]+){0,4}:'
  - ': [^:]*\?$|\([^()]*:[^()]*\)|: (?:\(?(?:\d|[a-i])\)|first\b)'
examples:
  before: 'The reason for the delay is simple: the scanner was shared with the emergency room.'
  after: The delay arose because the scanner was shared with the emergency room.
  flag:
    - 'The reason for this is ⟦simple: the⟧ scanner was shared.'
    - 'The data tell a clear ⟦story: thinner⟧ slices reduce the error.'
    - 'This result comes with a ⟦caveat: we⟧ studied one site.'
  pass:
    - 'We scanned the following organs: the liver, the spleen and the kidneys.'
    - 'Patients were excluded for two reasons: they were pregnant, or they had a pacemaker.'
    - 'Main outcome: recall was lower.'
    - 'The ratio of men to women was 2:1 (note that here: the groups were small).'
    - 'We used a single kind of scanner: a tin-filtered CT.'
