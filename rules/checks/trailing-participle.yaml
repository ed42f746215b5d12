id: trailing-participle
pattern: 3
kind: regex
needs: block
counts-toward: [density, patterns]
level: note
called: closing "-ing" clauses
summary: An interpretation hung on the end of a sentence
message: '", {text} ..." hangs a comment on the end of the sentence'
advice: Stop at the data. Give an interpretation its own sentence, with its evidence.
reason: The closing clause draws a conclusion without an argument, and often only repeats the result.
innocent: A short inference from a measurement is usual in results.
named-parts:
  adverb: [thus, thereby, further, ultimately, potentially, effectively, significantly, substantially]
  everyday-participle: [enabling, making, achieving, leading to, allowing, confirming, showing, yielding, producing,
    reducing, improving, limiting, revealing, addressing, preventing, leaving, validating, motivating, capturing,
    creating, outperforming, preserving, supporting, necessitating, echoing, illustrating, establishing, implying,
    aligning with, opening, hindering, eliminating, promoting, encouraging, empowering, positioning, surpassing,
    mirroring, pointing to, raising, exposing, complicating, mitigating, bridging, delivering]
  imaging-finding:
    - 'diffusion|o?edema|ha?emorrhage|necrosis|atelectasis|consolidation|embol\w+|metastas[ie]s|calcifications?'
    - 'fibrosis|infarct\w*|ischa?emia|washout|stenosis|occlusion|thromb\w+|effusion|fat'
match:
  - {name: highlighting, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>highlighting)\b'}
  - {name: underscoring, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>underscoring|underlining)\b'}
  - {name: emphasizing, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>emphasi[sz]ing)\b'}
  - {name: showcasing, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>showcasing)\b'}
  - {name: fostering, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>fostering)\b'}
  - {name: reflecting, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>reflecting)\b'}
  - {name: contributing to, regex: ', (?:(?:thus|thereby|further|ultimately|potentially) )?(?P<hit>contributing to)\b'}
  - {name: demonstrating, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>demonstrating)\b'}
  - {name: suggesting, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>suggesting)\b', skip: caption}
  - {name: indicating, regex: ', (?:(?:thus|thereby|further|again) )?(?P<hit>indicating)\b', skip: caption}
  - {name: affirming, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>affirming)\b'}
  - {name: signifying, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>signifying)\b'}
  - {name: reinforcing, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>reinforcing)\b'}
  - {name: enhancing, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>enhancing)\b'}
  - {name: ensuring, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>ensuring)\b'}
  - {name: facilitating, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>facilitating)\b'}
  - {name: offering, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>offering)\b'}
  - {name: providing, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>providing)\b(?! that| they| it\b)'}
  - {name: paving, regex: ', (?:(?:thus|thereby|further|ultimately) )?(?P<hit>paving)\b'}
  - name: enabling, making and their kin
    skip: caption
    regex: ', (?:<adverb> )?(?P<hit><everyday-participle>)\b'
    except:
      - ', (?:allowing for (?:an? )?(?:\d|drop|loss|attrition|cluster)|making (?:sure|use|up)|supporting (?:information|material)|opening (?:pressure|hours))'
      # The subject of the sentence, after an opening phrase.
      - '^(?:(?:in|for|to|as|at|on|with|given|when|if|because|since|although|while|by|after|unlike|despite)\b[^,]{0,60}|\w+), \w+ing'
      - ', \w+ing (?:(?!(?:that|which|it|they|we|what|how|why|when|where|whether|if|and|but|while|because)\b)[\w-]+ ){1,5}(?:is|are|was|were|can|may|will|would|requires?)\b'
      - '\b(?:by|for|of|in|includes?|including|involves?|as) \w+ing [^,]{1,60}, \w+ing [^,]{1,80},? (?:and|or) \w+ing'
except:
  # An aside between commas, with the main verb still to come.
  - ', \w+ing [^,;]{1,120}, (?:\w+ly )?(?:is|are|was|were|has|have|had|can|may|will|showed|remained)\b'
  # The sentence's own subject, after an opening phrase.
  - '^(?:given|with|in|for|as|because|since|despite|to|while|although)\b[^,]*, ensuring'
  # What a value in code or notation means.
  - '(?:<code>|<math>|tuple), indicating (?:that|together|whether)'
  # One of a list of activities.
  - '\w+ing(?: [\w-]+){0,3}, \w+ing(?: [\w-]+){0,3},? (?:and|or) \w+ing\b'
  # A radiologist's reading of an image.
  - ', (?:indicating|suggesting|reflecting|demonstrating) (?:an? |the )?(?:[\w-]+ ){0,2}?<imaging-finding>\b'
  - '^(?:fig(?:ure|\.)?|panel|\(?[a-h]\)) ?[^,]{0,200}, (?:demonstrating|reflecting)'
examples:
  before: Recall fell by a third, highlighting the value of double reading.
  after: Recall fell by a third.
  flag:
    - Recall fell, ⟦highlighting⟧ the value of double reading.
    - Dose was lower, ⟦suggesting⟧ that the protocol works.
    - The scan takes a minute, ⟦enabling⟧ its use in children.
    - Uptake rose, thereby ⟦contributing to⟧ earlier diagnosis.
  pass:
    - The call returns `None`, indicating that the key is new.
    - In children, reducing the dose is hard.
    - We enrolled 90, allowing for 10% loss.
    - We saw a shadow suggesting a cyst.
    - '![The ADC map is dark at the rim, indicating restricted diffusion.](a.png)'
    - The score, reflecting both size and shape, was recorded.
