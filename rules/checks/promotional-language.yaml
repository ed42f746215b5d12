id: promotional-language
pattern: 4
kind: phrase
needs: block
counts-toward: [density, patterns]
level: note
called: words of praise
summary: Adjectives of praise
message: '"{text}" is praise, and gives no measurement'
advice: Put the number, design or comparison that earns the word in its place.
reason: These words ask for admiration and carry no measurement.
innocent: Several have exact meanings in statistics and medicine; the common ones are left alone.
skip: [name]
named-parts:
  abstract-effect:
    - 'impacts?|implications?|effects?|insights?|influences?|consequences?|significance|importance|understanding'
    - 'shifts?|transformations?|ways?|questions?|benefits?|advances?|changes? in how|potential|challenges?|role'
    - 'improvements?'
  to-affect: [impact, influenc, chang, shap, reshap, transform, affect]
match:
  - name: remarkable
    phrase: (remarkable|remarkably)
    except:
      - '(?:not|nothing|no|n''t|otherwise|nor) (?:\w+ ){0,2}remarkabl'
      - '(?:was|were|is|are) remarkable (?:only )?for\b'
  - {name: dramatic, phrase: (dramatic|dramatically)}
  - {name: stunning, phrase: (stunning|stunningly)}
  - name: profound
    # Before anything else it grades a clinical state.
    regex: '\b(?P<hit>profound)(?=(?: and \w+)? (?:\w+ )?<abstract-effect>\b|[.,;])|\bprofoundly(?= <to-affect>)'
    except: '(?:loss|deafness|impairment|severe|block\w*|weakness|hypo\w+|\w+penia|shock)\b[^.]{0,30}profound'
  - {name: extraordinary, phrase: (extraordinary|extraordinarily)}
  - name: exceptional
    phrase: (exceptional|exceptionally)
    except: '\bexceptional (?:cases?|circumstances?|responders?|situations?|values?)|exceptionally(?:,| (?:high|low|large|small|rare|long|short)\b)'
  - breathtaking
  - robust
  - {phrase: comprehensive, suggest: thorough}
  - innovative
  - novel
  - cutting-edge
  - unparalleled
  - {name: seamless, phrase: (seamless|seamlessly), except: 'seamless (?:phase|design|adaptive|trial)'}
  - {name: meticulous, phrase: (meticulous|meticulously), except: 'meticulous(?:ly)? (?:\w+ )?(?:ha?emosta|dissect|surg)'}
  # A paper's praise of its own good conduct.
  - principled
  - {phrase: rigorous, except: 'rigorous (?:proof|bound|exercise|training|activity|derivation)|(?:more|less|mathematically) rigorous'}
  - {name: honest, regex: '\b(?P<hit>honest) (?:\w+ )?(?:assessment|report\w*|evaluation|analysis|account\w*|negative|conclusion|comparison|discussion|interpretation|result|summary)'}
  - {name: transparent, regex: '\b(?P<hit>transparent)(?:,| and)? (?:[\w-]+ ){0,2}(?:framework|approach|baseline|pipeline|workflow|analysis|method|benchmark|way|evaluation|model|assessment|reproducible|auditable)\b'}
  - {phrase: actionable, except: '(?:clinically|medically) actionable|actionable (?:mutation|variant|alteration|finding|nodule|target|gene)'}
  - {name: compelling, phrase: compelling, except: 'compelling (?:indication|the|them|us)'}
  - sophisticated
  - {name: holistic, phrase: (holistic|holistically), except: 'holistic (?:care|medicine|nursing|processing|face)'}
  - defensible
  - {name: meaningful, regex: '\b(?P<hit>meaningful) (?:\w+ )?(?:improvements?|gains?|progress|insights?|step|contributions?|advances?|benefits?|impact|advantages?)\b', except: '(?:clinically|statistically|biologically) meaningful'}
  - {name: strong performance, regex: '\b(?P<hit>strong|superior|promising|competitive) (?:\w+ )?(?:performance|results|potential|capabilities|foundation|approach|solution)\b', except: '(?:superior|promising) (?:\w+ )?approach to the'}
examples:
  before: Our novel, robust method gave remarkable results.
  after: The method found the same lesions on both scanners.
  flag:
    - Our ⟦novel⟧ method gave ⟦remarkable⟧ results.
    - This ⟦robust⟧ and ⟦comprehensive⟧ approach is ⟦cutting-edge⟧.
    - We offer a ⟦principled⟧ and ⟦rigorous⟧ test with ⟦strong⟧ performance.
    - The policy had a ⟦profound⟧ impact.
  pass:
    - A clinically meaningful improvement was seen under a transparent dressing.
    - Noise gave robust features, but the test is not robust.
    - We used robust standard errors and robust regression.
    - The median is a robust measure, even at exceptionally high doses.
    - A robust M-estimator was fitted to carriers of a novel BRCA1 mutation.
    - The estimate was robust to the choice of prior.
    - Myocardial stunning and profound hypoglycaemia were seen.
    - A comprehensive metabolic panel was drawn at the Comprehensive Cancer Center.
    - The novel coronavirus spread. The chest was not remarkable.
