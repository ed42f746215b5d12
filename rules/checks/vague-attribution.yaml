id: vague-attribution
pattern: 5
kind: regex
needs: block
counts-toward: [density]
level: note
summary: Unnamed sources
message: '"{text}" names no source'
advice: Cite the work, or mark the gap [CITE NEEDED].
reason: A reader cannot check a study that is not named.
innocent: The citations may follow in the next sentence.
skip: [cited]
named-parts:
  studies: [studies, trials, reports, investigations]
  shown: [shown, demonstrated, found, suggested, indicated, reported, revealed, established, highlighted]
match:
  - name: studies have shown
    regex: '\b<studies> (?:have|has|had) (?:\w+ly |also |long )?<shown>\b|\bstudies (?:\w+ly )?(?:show|suggest|indicate|demonstrate)\b'
  - name: several studies
    regex: '\b(?:several|numerous|many|various|multiple) (?:recent |previous |prior )?(?:studies|publications)\b'
  - name: experts argue
    regex: '\b(?:experts|critics|observers|scholars) (?:have )?(?:argue|believe|agree|say|suggest|recommend|contend|note)d?\b'
  - {name: some researchers, regex: '\b(?:some|many) (?:researchers|authors|investigators|experts|scholars)\b'}
  - name: it is widely accepted
    regex: '\bit (?:is|has been) (?:widely|generally|commonly) (?:accepted|believed|recogni[sz]ed|acknowledged|known|agreed)\b'
  - name: the literature suggests
    regex: '\bthe (?:\w+ )?literature (?:suggest|show|indicate|report)(?:s|ed)?\b'
  - {name: it has been reported, regex: '\bit has (?:\w+ )?been (?:\w+ly )?(?:reported|suggested|shown|argued)\b'}
  - name: research indicates
    regex: '\bresearch (?:has (?:\w+ly )?)?(?:indicate[sd]|suggest(?:s|ed)|show[sn]|demonstrate[sd])\b'
except:
  - '\b(?:our|these|those|both|this|no|few|the|included|two|three|four|five|\d+|ablation) (?:[\w-]+ )?(?:studies|trials|reports|investigations|research)\b'
  - '\b(?:in|across|from|of|between|with|how) (?:several|numerous|many|various|multiple) (?:\w+ )?(?:studies|publications)'
  - '(?:several|many|multiple) studies (?:were|per|of the same)\b'
  - '(?:imaging|laboratory|doppler|contrast|conduction|iron|coagulation|ct|mri?) studies'
examples:
  before: Studies have shown that recall is lower.
  after: Recall is lower [CITE NEEDED].
  flag:
    - ⟦Studies have shown⟧ that recall is lower.
    - ⟦Experts argue⟧ that it is safe.
    - ⟦It is widely accepted⟧ that dose matters.
    - ⟦It has been reported⟧ in children.
  pass:
    - Studies have shown lower recall [@a; @b].
    - Several studies have found the same [3,4].
    - Studies have shown lower recall.^3,4^
    - Research indicates a benefit (Cohen, 1960).
    - Studies have shown lower recall. [@a] We agree.
    - Our ablation studies show the same.
