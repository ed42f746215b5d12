id: formulaic-limitations
pattern: 6
kind: regex
needs: block
counts-toward: [density, patterns]
level: note
called: stock limitations
summary: Stock phrases about limitations and future work
message: '"{text}" would fit any paper'
advice: Name the limitation, what it does to the result, and the study that would settle it.
reason: A formula acknowledges a weakness without letting the reader judge its size.
innocent: It may introduce a specific proposal.
named-parts:
  modal: [should, could, may, might, can]
  look-into: 'explore|investigate|focus|address|examine|consider|extend|aim|build|prioriti[sz]e'
match:
  - name: despite these limitations
    regex: '\b(?:despite|notwithstanding|in spite of) (?:these|its|this|such|the|the above|the aforementioned) (?:\w+ )?(?:limitations?|shortcomings|caveats)\b'
  - {name: despite challenges, regex: '\bdespite (?:these |its |the |such )?(?:\w+ )?challenges\b'}
  - {name: future outlook, regex: '\bfuture outlook\b'}
  - name: provides valuable insights
    regex: '\b(?:provid|offer|yield|giv|gain|contribut)\w* (?:\w+ )?(?:valuable|important|crucial|critical|key|novel|deeper|meaningful|useful) insights?\b'
  - name: further research is warranted
    regex: '\b(?:further|future|additional) (?:research|stud(?:y|ies)|investigations?|work|exploration) (?:is|are|was|were|will be|may be) (?:\w+ )?(?:warranted|needed|required|necessary)\b'
  - name: more studies are needed
    regex: '\bmore (?:research|studies|work) (?:is|are) (?:\w+ )?(?:needed|required|warranted|necessary)\b'
  - {name: warrants further investigation, regex: '\bwarrant(?:s|ed|ing)? further (?:investigation|research|study|exploration)\b'}
  - name: future work should
    regex: '\bfuture (?:work|research|studies|efforts|investigations) <modal> (?:also |further |therefore )?<look-into>\b'
except: ['\bno (?:further|additional|more) ']
examples:
  before: Despite these limitations, our study provides valuable insights.
  after: Because all scans came from one site, accuracy elsewhere may be lower.
  flag:
    - ⟦Future work should explore⟧ other doses.
    - ⟦Despite these limitations⟧, it ⟦provides valuable insights⟧.
    - ⟦Further research is warranted⟧.
    - ⟦More studies are needed⟧.
  pass:
    - For a leaf node, no further work is required.
    - Despite the low dose, every nodule was seen.
