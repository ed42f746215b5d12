id: intensifier
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: intensifiers
summary: An adverb that adds force and no fact
message: '"{text}" adds force, and no fact'
advice: Cut it, or give the size of the effect.
reason: The reader cannot tell how much "substantially" is, and stops believing it after the third.
innocent: It may stand beside the figure that earns it.
limits: {}
skip: [name]
named-parts:
  apply-a-method: [us, appl, nam, report, defin, record, label, cod, format, handl, treat, estimat, measur, implement,
    perform, work, behav]
  phrase-ends: '[.,;]| (?:across|with|in|throughout|and|for)\b'
  applied-consistently: '<apply-a-method>\w* (?:\w+ ){0,3}consistently(?=<phrase-ends>)'
  word-of-method: [with, us, appl, nam, defin, record, label, estimat]
  judgement:
    - 'important|useful|valuable|relevant|effective|notable|noteworthy|challenging|pronounced|evident|strong'
    - 'significant|acute|problematic|well|promising|beneficial|crucial|critical|concerning|attractive|interesting'
    - 'informative|suit\w+|powerful|salient|severe'
  achieve: [captur, address, balanc, mitigat, demonstrat, handl, identif, reduc, improv, enhanc, leverag, combin,
    integrat, preserv, bridg, achiev, learn, manag]
match:
  - {phrase: substantially, except: 'substantially equivalent'}
  - {name: genuinely, phrase: (genuinely|genuine), except: 'genuine (?:stress|sample|pair|user|signature|product)'}
  - phrase: consistently
    except: '<applied-consistently>|consistently <word-of-method>|self.consistently|consistently[.,;]'
  - fundamentally
  - {name: striking, phrase: (strikingly|striking), except: 'striking (?:an? |the )'}
  - {name: particularly, regex: '\b(?P<hit>particularly) <judgement>\b'}
  - {phrase: critically, except: 'critically (?:ill|injured|endangered|damped|apprais|review|revis|read|low|evaluat|assess|examin|analy)\w*|(?:revis|review|read|think)\w* (?:\w+ ){0,3}critically'}
  - inherently
  - {phrase: truly, except: 'truly (?:uninformative|independent|positive|negative|random|null|benign|malignant|diseased)'}
  - {phrase: materially}
  - meaningfully
  - {phrase: sharply, except: 'sharply (?:demarcated|defined|marginated|circumscribed|delineated|dissected|peaked|angulated|curved)|dissected sharply'}
  - vastly
  - decisively
  - catastrophically
  - rigorously
  - {name: systematically, regex: '\b(?P<hit>systematically) (?:evaluat|compar|analy|explor|investigat|stud|examin|address|demonstrat|characteri|quantif|improv)\w+'}
  - {name: deliberately, regex: '\b(?:is|are|was|were) (?P<hit>deliberately|intentionally) (?:narrow|simple|small|conservative|modest|minimal|lightweight|limited|strict|compact|pragmatic|scoped|restricted|cautious|\w+ive)\b'}
  - {name: effectively, regex: '(?<!more )(?<!less )(?<!cost.)\b(?P<hit>effectively|successfully) <achieve>\w+'}
examples:
  before: The new protocol substantially and consistently lowers the dose.
  after: The new protocol lowered the dose by a third at every site.
  flag:
    - The protocol ⟦substantially⟧ lowers the dose, and is ⟦particularly⟧ useful in children.
    - It ⟦consistently⟧ beats a ⟦fundamentally⟧ different method.
    - The model ⟦effectively⟧ captures the trend.
  pass:
    - Critically ill patients had sharply demarcated lesions.
    - We systematically searched three databases, particularly for trials.
    - The scale was applied consistently across sites.
