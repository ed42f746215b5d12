id: revealing-verb
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: results that "reveal" or "confirm"
summary: A result that reveals, confirms or establishes
message: '"{text}" presents a result as a discovery or a proof'
advice: State the result itself. "Table 2 reveals that recall fell" becomes "Recall fell (Table 2)".
reason: The verb claims more certainty than a measurement gives, and pushes the finding into a subordinate clause.
innocent: A second study may really confirm a first.
limits: {}
match:
  - {name: reveals, regex: '\b(?P<hit>reveals?)\b(?<!to reveal)(?<!not reveal)(?<!they reveal)'}
  - {name: confirms, regex: '\b(?P<hit>confirms)\b|\b(?:results|findings|experiments|analyses|tests|data|ablations|studies|observations|values|plots|curves) (?:\w+ly |further |also )?confirm\b'}
  - {name: establishes, regex: '\b(?P<hit>establishes)\b|\b(?:results|findings|experiments) (?:\w+ly |further |also )?establish\b'}
  - {name: motivates, regex: '\b(?P<hit>motivates)\b|\b(?:results|findings|observations|limitations|gaps|considerations) (?:\w+ly |further |also )?motivate\b'}
  - {name: validates, regex: '\b(?:this|result|finding|analysis|experiment|agreement) (?:\w+ly |further |also )?(?P<hit>validates)\b|\b(?:results|findings|experiments) (?:\w+ly |further |also )?validate\b'}
  - {name: exposes, regex: '\b(?P<hit>exposes|uncovers) (?:an?|the|several|two|three) (?:[\w-]+ ){0,2}(?:gaps?|limitations?|weakness(?:es)?|tensions?|trade-?offs?|failures?|patterns?|problems?|flaws?)\b'}
except:
  # An examination does show what was hidden.
  - '\b(?:CT|MRI?|scans?|radiographs?|images?|ultrasound|biopsy|examination|histology|pathology|\w+graphy|\w+scopy|culture|click\w*)\b[^.]{0,30}(?:reveals?|confirms|establishes)'
  - '(?:reveals?|confirms|establishes) (?:an? |the |their |its )?(?:\w+ )?(?:diagnosis|connection|session|identity|allocation|password|order|receipt)\b|motivates (?:\w+ )?(?:students|patients|people|users)'
examples:
  before: Our analysis reveals that recall fell.
  after: Recall fell.
  flag:
    - Our analysis ⟦reveals⟧ that recall fell.
    - The second run ⟦confirms⟧ the trend and ⟦motivates⟧ a larger study.
  pass:
    - Axial CT reveals a cyst, and biopsy confirms the diagnosis.
    - We did not reveal the allocation.
