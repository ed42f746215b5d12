id: stacked-hedges
pattern: 17
kind: regex
needs: block
counts-toward: [density]
level: note
summary: Two or more hedges on one claim
message: '"{text}" hedges one claim twice'
advice: >-
  Match the hedge to the evidence: none if it is strong, one if moderate, "preliminary" if weak,
  "exploratory" if post hoc.
reason: One hedge shows care. Two leave the reader unsure that anything was claimed.
innocent: Two separate things may each be uncertain.
match:
  - name: may potentially
    regex: '\b(?:may|might|could) (?:also |well |be |have |not |therefore |thus )?(?:potentially|possibly|perhaps|conceivably|arguably|presumably|probably|seem to|appear to)\b'
  - name: potentially may
    regex: '\b(?:potentially|possibly|conceivably|arguably) (?:may|might|could)\b|\bperhaps (?:[\w-]+ ){0,3}(?:may|might)\b'
  - name: could be argued ... might
    regex: '\b(?:could|might|may) be (?:argued|suggested|speculated|hypothesi[sz]ed|possible) that [^;:]{0,80}?\b(?:might|may|could|perhaps|possibly|potentially)\b'
  - name: seem to ... perhaps
    regex: '\b(?:seem|appear)(?:s|ed)? to (?:(?!and|but|because)[\w-]+ ){0,6}?(?:perhaps|possibly|potentially)\b|\b(?:seem|appear)(?:s|ed)? to [\w -]{0,30}, perhaps,'
  - name: it is possible ... might
    regex: '\bit is (?:possible|conceivable) that (?:[\w-]+ ){0,8}?(?:might|may|could)\b'
  - {name: may have the potential, regex: '\b(?:may|might|could) have the potential to\b'}
except:
  - '(?:probably|possibly|potentially) (?:benign|malignant|related|curable|resectable|fatal|eligible|inappropriate|preventable|modifiable|life-threatening)'
examples:
  before: This may potentially suggest a benefit.
  after: This suggests a benefit.
  flag:
    - This ⟦may potentially⟧ reduce recall.
    - It ⟦could be argued that dose might⟧ matter.
    - The readers ⟦seem to have perhaps⟧ overcalled it.
  pass:
    - This may reduce recall.
    - Our results suggest that dose may matter.
    - The mass may be probably benign.
