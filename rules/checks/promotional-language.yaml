id: promotional-language
pattern: 4
kind: phrase
needs: block
counts-toward: [density]
level: note
summary: Adjectives that sell
message: '"{text}" sells the result'
advice: Put the number, design or comparison that earns the word in its place.
reason: These words ask for admiration and carry no measurement.
innocent: Several have exact meanings in statistics and medicine; the common ones are left alone.
skip: [name]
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
    regex: |-
      \b(?P<hit>profound)(?=(?: and \w+)? (?:\w+ )?(?:impacts?|implications?|effects?|insights?|influences?|consequences?|
      significance|importance|understanding|shifts?|transformations?|ways?|questions?|benefits?|advances?|changes? in how|
      potential|challenges?|role|improvements?)\b|[.,;])|\bprofoundly(?= (?:impact|influenc|chang|shap|reshap|transform|affect))
    except: '(?:loss|deafness|impairment|severe|block\w*|weakness|hypo\w+|\w+penia|shock)\b[^.]{0,30}profound'
  - {name: extraordinary, phrase: (extraordinary|extraordinarily)}
  - name: exceptional
    phrase: (exceptional|exceptionally)
    except: '\bexceptional (?:cases?|circumstances?|responders?|situations?|values?)|exceptionally(?:,| (?:high|low|large|small|rare|long|short)\b)'
  - breathtaking
  - robust
  - {phrase: comprehensive, suggest: full}
  - innovative
  - novel
  - cutting-edge
  - unparalleled
  - {name: seamless, phrase: (seamless|seamlessly), except: 'seamless (?:phase|design|adaptive|trial)'}
  - {name: meticulous, phrase: (meticulous|meticulously), except: 'meticulous(?:ly)? (?:\w+ )?(?:ha?emosta|dissect|surg)'}
examples:
  before: Our novel, robust method gave remarkable results.
  after: The method found the same lesions on both scanners.
  flag:
    - Our ⟦novel⟧ method gave ⟦remarkable⟧ results.
    - This ⟦robust⟧ and ⟦comprehensive⟧ approach is ⟦cutting-edge⟧.
    - The policy had a ⟦profound⟧ impact.
  pass:
    - We used robust standard errors and robust regression.
    - The median is a robust measure, even at exceptionally high doses.
    - A robust M-estimator was fitted to carriers of a novel BRCA1 mutation.
    - The estimate was robust to the choice of prior.
    - Myocardial stunning and profound hypoglycaemia were seen.
    - A comprehensive metabolic panel was drawn at the Comprehensive Cancer Center.
    - The novel coronavirus spread. The chest was not remarkable.
