id: copula-avoidance
pattern: 8
kind: phrase
needs: block
counts-toward: [density, patterns]
level: note
called: stand-ins for "is"
summary: A longer verb where "is" or "has" would do
message: '"{text}" stands in for "is" or "has"'
advice: Say is, are or has.
reason: The longer verb adds weight and no meaning.
innocent: A thing can really serve as something that it is not.
named-parts:
  conventional-role:
    - 'controls?|references?|comparators?|consultants?|reviewers?|advis[oe]rs?|speakers?|members?|chairs?|editors?'
    - 'investigators?|guarantors?|inputs?|landmarks?'
  element-of-a-figure:
    - 'lines?|bars?|points?|dots?|circles?|squares?|arrows?|box(?:es)?|rows?|columns?|nodes?|edges?|curves?|colou?rs?'
    - 'symbols?|panels?|areas?|cells?|vertex|axis|values?|scores?|each \w+|pixels?|voxels?|vectors?|variables?'
match:
  - phrase: '{serve} as'
    # The past tense does not show its number, so it is swapped only after a pronoun.
    swap: &to-be
      - {to: is, when: '(?:serves|stands) as (?:an?|the) ', unless: &joined '(?:\b(?:and|or|also|often|still|\w+ly)|,) (?:serve|stand|stood)\w* as|as .{0,80}(?:and|or|well) as\b'}
      - {to: are, when: '\b(?:we|they|these|those|(?!this|thus|as|does|is|was|its|us|has)\w+s) (?:serve|stand) as (?:an?|the) ', unless: [*joined, '\b(?:do|does|did|can|could|may|might|will|would|should|must|let|make|help)s? (?:[\w-]+ ){1,4}(?:serve|stand) as']}
      - {to: was, when: '\b(?:it|this|he|she) (?:served|stood) as (?:an?|the) ', unless: *joined}
      - {to: were, when: '\b(?:we|they|these) (?:served|stood) as (?:an?|the) ', unless: *joined}
    except: 'serv\w+ as (?:an? |the |their |its |his |her )?(?:[\w-]+ ){0,2}<conventional-role>\b'
  - {phrase: '{stand} as', swap: *to-be}
  - name: function as
    phrase: '(functions|functioned|function) as (a|an|the)'
    except: '\b(?:a|an|the|this|of|and|\w+(?:al|ic|ive|ar|ity)|loss|lung|liver|kidney|cost) functions? as'
  - name: represents a
    phrase: '(represents|represent|represented) (a|an)'
    except:
      - '\b<element-of-a-figure>(?: \([^)]*\))?,? (?:[\w-]+ ){0,3}represent'
      - '(?:likely|probably|possibly|presumably|may|might|could|can|to|not|we|which|that|often|usually) (?:\w+ )?represent'
      - '(?:<math>|<code>|\d%?\)?) represent'
      - 'represent\w* an? (?:[\w-]+ ){0,2}(?:cyst|tumou?r|lesion|metastasis|artifact|artefact|abscess|\w+oma|infarct|node|variant|\d)'
    skip: caption
  - name: constitute
    phrase: '(constitutes|constitute|constituted)'
    except: 'constitut\w+ (?:\w+ ){0,2}(?:\d|half|most|the (?:\w+ )?(?:majority|sample|cohort|group|population))|(?:what|not|that|which|was|were|be) constitut'
  - '{boast}'
  - {name: offers a, phrase: '(offers|offer) (a|an)', except: '(?:to|we|they|not|will|should|who) offer'}
  - {name: marks a, phrase: '(marks|marked|marking) (a|an)', except: '(?:we|readers?|arrows?|lines?|asterisks?|radiologists?|by|each \w+) mark', skip: caption}
  - name: features
    regex: '\b(?:it|which|that|\w+ (?:model|system|design|method|approach|study|tool|scanner|framework|platform|architecture|device)) (?P<hit>features) (?:an?|the|two|three|several|multiple)\b'
examples:
  before: Biopsy serves as the standard.
  after: Biopsy is the standard.
  flag:
    - Biopsy ⟦serves as⟧ the standard.
    - This work ⟦represents a⟧ major step.
    - The scanner ⟦boasts⟧ a wide bore.
    - The new system ⟦features⟧ a faster detector.
  pass:
    - Radiomic features were measured.
    - The dashed line represents a perfect fit.
    - The mass likely represents a cyst.
    - The other breast served as a control.
