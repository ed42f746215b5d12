id: placeholder
kind: regex
needs: block
counts-toward: [density]
level: note
announced: true
scope: authors
summary: A gap that was left to fill
message: '"{text}" is still to be filled in'
advice: Fill it in or remove it before you submit.
reason: A placeholder in a submitted paper tells the editor that nobody read it through.
innocent: It is the right way to mark a gap in a draft.
named-parts:
  among-initials: '(?-i:\b[A-Z]{1,3},? (?:and )?XX\b|\bXX,? (?:and )?[A-Z]{1,3}\b)'
  what-an-author-did:
    - 'conceived|designed|performed|wrote|drafted|revised|analy[sz]ed|collected|supervised|contributed|participated'
    - 'carried|helped|provided|read|reviewed|interpreted|is|was|has|had'
  numbered-thing: 'chapter|part|volume|vol|title|type|class|collagen|factor|article|grade|stage|cluster|clade|4[5-8],'
  thing-called-xx:
    - 'males?|females?|mice|cells?|syndrome|individuals|model|chain|gate|coupling|congress|conference|symposium'
  year: '(?:(?:19|20)\d\d[a-z]?|n\.d\.|in press)'
  record-number: '#\d{1,6}(?!\w)'
  reference: '(?:ref|reference|cite|citation)'
  references: '(?:refs?|references?|citations?)'
  still-wanted: '(?:needed|required|missing|pending|to come|to follow|to add|(?:still )?to be (?:added|inserted|completed)|TBA|TBD)'
  of-a-comparison: '(?:vs|versus|compared|relative to|ratios?|odds|categor(?:y|ies)|baseline|coded|dummy|reference|(?-i:a?[OHR]Rs?|CI))'
  clause-end: '(?= ?[.,;:]|$)'
match:
  - {name: CITE NEEDED, regex: '\[(?:cite|citation|ref|reference|source)s? needed\]|\[(?-i:CITE|CITATION|REFS?)\??\]'}
  - {name: Insert, regex: '\[(?:insert|add|your|enter|placeholder)\b[^\]]{0,120}\]'}
  - {name: TODO, regex: '(?<![\w-])(?-i:TODO|FIXME)(?![\w-])'}
  - {name: TBD, regex: '(?:^|[:=\[] ?|\b(?:is|are|was|were|still|number|no\.) )(?P<hit>(?-i:TBD|TBC|TKTK))(?=[.,;%\])]|$| (?:in|at|for|and|by|until|after|years|months|days)\b)'}
  - name: XX
    regex: '(?<![\w,/.-])(?-i:XX{1,3}|xx{1,3})(?:\.(?-i:[Xx]+))?(?:%|(?![\w/-]))|\b(?:NCT|ISRCTN|CRD|0\.|20)(?-i:XX+|xx+)\b'
    except:
      - '<among-initials>|\bXX,? <what-an-author-did>\b'
      - '\b(?:karyotyp|chromosom|genotyp|gonad|mosaic|aneuploid|trisom|homozyg|embryo|ovar|sex|XY|XO|XXY|XIX|XXI|centur|olympi|allele|spin|polari[sz])\w*[^.]{0,200}\bX{2,4}\b'
      - '\bX{2,4}\b[^.]{0,200}\b(?:karyotyp|chromosom|genotyp|gonad|mosaic|aneuploid|trisom|homozyg|embryo|ovar|XY|XO|XXY|XXI|centur|allele|polari[sz])\w*'
      - '\b<numbered-thing>\.? ?X{2,3}\b|\bX{2,3} <thing-called-xx>\b'
  - {name: blank, regex: '(?<![\w_])_{3,8}(?![\w_])(?= ?[\w%.,;)])', skip: table-cell}
  - {name: Table X, regex: '\b(?:tables?|fig(?:ure)?s?\.?|appendix|section|equation) (?:S ?)?(?-i:XXX?|\?+|#)(?![\w-])|\b(?:tables?|fig(?:ure)?s?\.?) S?(?-i:X)(?![\w-])', except: '\b(?:tables?|fig(?:ure)?s?\.?) (?-i:IX)\b[^.]{0,80}\bX\b'}
  - {name: add citation, regex: '\((?:(?:add|insert|need|needs|find) (?:an? |the )?(?:citation|ref|reference|source|number|value|date)s?(?: here)?|(?:citation|ref|reference)s? needed|(?-i:CITE|CITATION))\??\)'}
  - {name: a question to a co-author, regex: '\[[\w .-]{1,30}: (?:(?:can|could|would|will|do) you|please|should we|is this)\b[^\]]{0,200}\]|\[(?:please )?(?:check|confirm|verify|update) (?:this|the|with|number|value|ref)[^\]]{0,120}\]'}
  - {name: broken field, regex: '^(?-i:Reference source not found|Bookmark not defined|No text of specified style in document)'}
  - name: unformatted citation
    regex: '\{[^{}]{0,80}(?:<year>,?|,) <record-number>[^{}]{0,400}\}|(?-i:\b[A-Z])[\w''’-]+, <year>,? <record-number>'
  - {name: citation to be scanned, regex: '\{(?-i:[A-Z])[^{}\d=]{1,60}(?:, |:)<year>[^{}=]{0,200}\}|\{\{\d+ [^{}]{3,200}\}\}|\{[^{}]*\|z(?:u|g|otero):[^{}]*\}'}
  - name: a reference manager's mark
    regex: '\{(?:formatting |updating )?citation\}|(?-i:\bADDIN (?:EN\.|ZOTERO_|CSL_)\w+|!!! INVALID CITATION|\bNO_PRINTED_FORM\b)|\bcitation updates are disabled\b'
  - {name: citation key, regex: '\[-?@[a-z][\w:.-]*\d[\w:.-]*(?:[;,] [^\[\]]{1,200})?\]|(?<=[(;]) ?(?P<hit>(?-i:[a-z][a-z_:-]+)<year>[\w:-]*\?)(?=[);])'}
  - {name: unresolved pointer, regex: '\?@[a-z]+-[\w-]+|¿[a-z]+:[\w:.-]+\?|(?<![\w/])\?(?:var|meta):[\w.-]*\w|(?<![\w@])@(?:fig|tbl|sec|eq)[:-][\w-]+'}
  - {name: label for a number, regex: '(?<!\S)\[(?:fig|tab|tbl|sec|eq):[\w:.-]+\]'}
  - {name: question marks, regex: '(?:(?<![^\s(\[=<>±~/–-])|(?<=\d\.))\?{2,4}(?![\w?])|(?<!\S)\[\?(?:, ?\?)*\]', except: '\b(?:tables?|fig(?:ure)?s?\.?|appendix|section|equation) (?:S ?)?\?+'}
  - {name: (refs), regex: '(?<!\S)[(\[](?:(?-i:refs|cite|citation)|<reference>s? ?(?:\?+|here))\.?[)\]]', skip: table-cell}
  - name: (ref)
    regex: '(?<!\S)[(\[](?:ref\.?|reference)[)\]]<clause-end>'
    skip: table-cell
    except:
      - '\b<of-a-comparison>\b[^.]{0,200}[(\[]ref|[(\[]ref\w*\.?[)\]][^.]{0,200}\b<of-a-comparison>\b'
      - '\br\w+ e\w+ f\w+ \((?-i:REF)\)|\bref\w+ (?:\w+ )?\(ref\)'
  - name: references to be added
    regex: '(?:^|(?<=[(\[])|(?<=\. ))(?:more |add )?<references> (?:are |is )?(?:still )?<still-wanted>(?= ?[:.)\]!]|$| here\b)'
  - {name: references will be added, regex: '\b<references> (?:will|(?:still )?needs? to|(?:is|are) (?:still|yet) to|to) be (?:added|inserted)(?= ?[.)\]]|$| (?:here|later|once|after|before)\b)'}
  - {name: lorem ipsum, regex: '\blorem ipsum\b'}
examples:
  before: Recall is lower [CITE NEEDED].
  after: Recall is lower [@nlst2011].
  flag:
    - Recall is lower ⟦[CITE NEEDED]⟧.
    - We enrolled ⟦[Insert number]⟧ adults.
    - '⟦TODO⟧: check the dose.'
    - ⟦Lorem ipsum⟧ dolor.
    - Mortality was ⟦TBD⟧ in the control arm.
    - We enrolled ⟦XX⟧ patients, and ⟦xx.x%⟧ died.
    - The trial is registered as ⟦NCTXXXXXXXX⟧.
    - The approval number is ⟦TBD⟧.
    - The mean age was ⟦___⟧ years.
    - See ⟦Table X⟧ and ⟦Figure ??⟧ for details.
    - This was shown before ⟦(add citation)⟧.
    - 'Ten were read. ⟦[Statistician: please confirm the total]⟧'
    - See Error! ⟦Bookmark not defined⟧.
    - 'Dose fell ⟦{Roe, 2019 #412;Poe, 2020 #7}⟧.'
    - 'Dose fell ⟦Roe, 2019 #412⟧.'
    - 'Dose fell ⟦{Roe 2019 #412}⟧, and rose ⟦{, 2020 #9}⟧.'
    - Dose fell ⟦{Roe et al., 2019}⟧, and rose ⟦{Poe:2020ab}⟧.
    - Dose fell ⟦{Formatting Citation}⟧.
    - Dose fell (⟦roe2019?⟧).
    - Dose fell, as ⟦¿fig:dose?⟧ shows.
    - See Figure ⟦[fig:dose]⟧.
    - We enrolled ⟦??⟧ patients (n = ⟦???⟧).
    - Dose falls with age ⟦(ref)⟧.
    - Older work ⟦(refs)⟧ found the same.
    - '⟦References needed⟧: 4-9.'
    - The ⟦citations will be added⟧ later.
  pass:
    - The groups were never (ref), former and current smokers, compared by odds ratios.
    - It was ranked in the Research Excellence Framework (REF).
    - We gave citrate (CIT).
    - The references needed for calibration were bought.
    - One asked, "Why me??"
    - The insert was 2 kb long.
    - We wrote `TODO` in the code.
    - Ten had a 46,XX karyotype, and two lacked factor X.
    - Gonads of XX and XY embryos were compared.
    - Tick-borne disease (TBD) is rising, as is the cost of TBD.
    - The odds ratio for never smoking (ref) was 1.0.
    - XX conceived the study, and LW and XX wrote it.
    - It has a kinase domain and a central TBD, which binds.
