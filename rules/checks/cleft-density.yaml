id: cleft-density
pattern: 27
kind: density
needs: document
counts-toward: [density]
level: note
summary: Frequent "What matters is" openings
message: Another sentence that delays its subject
advice: Put the sentence in plain order. Two or three may stay.
reason: A cleft builds suspense, which tires when it recurs.
innocent: It is the natural way to stress one cause among several.
limits: {max-rate: 2.5, min-count: 3}
named-parts:
  adjective-ending: [ed, ble, ant, ent, ing, ly, al, ive, ous, ar, ful, thy]
  impersonal-predicate:
    - 'found|shown|known|thought|true|seen|said|felt|understood|held|so|such|key|time|plain|certain|necessary'
match:
  - {name: What ... is, regex: '^what (?!is\b|are\b|was\b|follows\b)(?:[\w''-]+,? ){1,10}?(?:is|was|are)\b(?!.*\?)'}
  - name: It is X that
    regex: '^it (?:is|was) (?:(?:not|precisely|only|exactly) )?(?:the|this|these|those|its|their|our|in|because|when|here|through|by) (?:[\w''-]+,? ){0,7}?(?:that|which|who)\b(?!.*\?)'
  - name: It is X that
    regex: '^it (?:is|was) (?!\w+<adjective-ending>\b|<impersonal-predicate>)[\w-]+(?:, not [\w -]{1,30},)? that\b(?!.*\?)'
except:
  - 'it (?:is|was) (?:the case|our (?:view|belief|hope|opinion|experience)|the (?:\w+ )?(?:view|opinion|first))'
examples:
  before: What matters is the dose.
  after: The dose matters.
  flag: ['⟦What matters is⟧ the dose.', '⟦It is the dose that⟧ matters.', '⟦It is dose that⟧ matters.']
  pass: ['What is the dose?', 'It is possible that dose matters.', 'It was found that dose matters.']
