id: notability-claim
pattern: 2
kind: phrase
needs: block
counts-toward: [density]
level: note
summary: Praise for a work in place of what it found
message: '"{text}" praises the work without saying what it did'
advice: Give the design, size or result that earns the praise.
reason: Fame is not evidence, and a reader outside the field cannot check it.
innocent: In machine learning, "state of the art" means the best published result on a benchmark.
skip: [name]
named-parts:
  piece-of-work:
    - 'stud(?:y|ies)|trials?|papers?|articles?|works?|publications?|reports?|achievements?|discover(?:y|ies)'
    - 'decisions?|findings?|contributions?|moments?|results?|investigations?|reviews?|research|events?|advances?'
  discipline: 'field|history|medicine|\w+ology|\w+ (?:research|care|imaging)'
match:
  - name: landmark
    regex: '\b(?P<hit>landmark)(?= (?:[\w-]+ ){0,2}?<piece-of-work>\b| in (?:the )?<discipline>)'
    except: 'landmarks? (?:analys|detect|locali|registr|point|time|placement|position|in the (?!field|history))|anatomic\w* landmark'
  - {name: renowned, phrase: '(world-)?renowned'}
  - prestigious
  - {name: groundbreaking, phrase: '(groundbreaking|ground-breaking)'}
  - {name: impressive, phrase: '(impressive|impressively)'}
  - seminal
  - pioneering
  - state-of-the-art
examples:
  before: A landmark trial changed screening.
  after: A randomised trial in heavy smokers changed screening.
  flag:
    - In a ⟦landmark⟧ study, the ⟦renowned⟧ group used ⟦state-of-the-art⟧ scanners.
    - Their ⟦seminal⟧ paper was ⟦groundbreaking⟧.
    - The ⟦landmark⟧ NLST trial followed.
  pass:
    - We placed each anatomic landmark by hand.
    - A landmark analysis at 12 months was planned.
    - The carina served as the landmark for tube depth.
    - The seminal vesicles and seminal fluid were normal.
