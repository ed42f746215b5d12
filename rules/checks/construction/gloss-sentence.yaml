id: gloss-sentence
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: sentences that gloss the last one
summary: A sentence that only says what the last one means
message: '"{text}" opens a gloss on the last sentence'
advice: If the last sentence already shows it, cut this one. If not, state the inference directly, with its subject.
reason: After every result, it tells readers what they have just read.
innocent: An inference that the reader could not have drawn needs its own sentence.
limits: {}
named-parts:
  summing-up: [overall, together, taken together, collectively]
  result:
    - 'results?|findings?|patterns?|observations?|trends?|gaps?|differences?|contrast|analysis|comparison|behaviou?r'
    - 'agreement|improvements?|outcomes?|values?|numbers|distinction|discrepancy|consistency|asymmetry'
  adverb: '\w+ly|also|further|again|therefore'
  interprets:
    - 'suggests?|indicates?|confirms?|highlights?|demonstrates?|reflects?|underscores?|shows?|reveals?|supports?'
    - 'matters|motivates?|implies|imply|validates?|illustrates?|emphasi[sz]es?|reinforces?|points? to|aligns? with'
    - '(?:is|are) consistent with'
  this-result: '(?:this|these|that)(?: (?:[\w-]+ )?<result>)?'
  claim-importance: 'highlight|underscore|emphasi[sz]e|contribute to|have (?:\w+ )?implications'
match:
  - name: This suggests
    regex: '^(?:<summing-up>, )?(?P<hit><this-result>(?: <adverb>)? <interprets>)\b'
  - name: Our results demonstrate
    regex: '^(?:<summing-up>, )?(?P<hit>(?:our|the) (?:results|findings) (?:\w+ly |also |further )?<claim-importance>)\b'
  - name: Overall, this study
    regex: '^(?P<hit>(?:overall|together|taken together|collectively), (?:this|these|our|the) (?:study|work|paper|project|research|results|findings|experiments|analys[ei]s|approach))\b'
examples:
  before: Recall fell by a third. This suggests that recall was lower.
  after: Recall fell by a third.
  flag:
    - Recall fell. ⟦This suggests⟧ a benefit.
    - Recall fell. ⟦Together, these results⟧ confirm a benefit.
    - ⟦Overall, our work⟧ is a first step.
  pass:
    - This scanner shows the liver well.
    - We think that this suggests a benefit.
