id: overworked-word
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: overworked plain words
summary: A plain word that stands in for many more exact ones
message: '"{text}" is overworked here'
advice: 'Use the exact word: "in", "among" or "between" for "across"; "is" for "remains"; "besides" for "beyond".'
reason: Each is harmless once. On every page, it blurs relations that the reader needs to tell apart.
innocent: It may be the exact word, as in "remains unknown after 20 years".
limits: {}
skip: [name]
named-parts:
  motion-or-length: [come, came, comes, cut, cuts, run, runs, ran, put, get, mm, cm, m, km]
  thing-crossed:
    - 'membranes?|barriers?|valves?|placenta|midline|rivers?|roads?|streets?|borders?|rooms?|lesion|stenosis|walls?'
    - 'surfaces?|interfaces?|resistors?|junctions?|oceans?|sky|skin|world|globe|country|board'
  pool-or-spread:
    - 'averag|aggregat|pool|summ?|means?|medians?|variance|deviations?|stratif|balanc|distribut|split|shar|spread'
    - 'normali[sz]|mov|flow|diffus|transport|travel|sweep|swept|walk|pass|migrat'
  stock-state:
    - 'open|unclear|challenging|difficult|limited|essential|important|useful|strong|weak|competitive|elusive|under\w+'
    - 'critical|central|poorly|far|\w+ive|\w+ful'
  small-number: [one, two, three, five, six, ten]
  limit-or-measure:
    - '\d|days?|weeks?|months?|years?|age|margins?|capsule|wall|edges?|boundar\w+|borders?|limits?|thresholds?|range'
    - 'point|control|horizon|doubt'
match:
  - phrase: across
    except: '<motion-or-length> across|across (?:an? |the )?(?:[\w-]+ ){0,2}<thing-crossed>\b|<pool-or-spread>\w*(?: \w+ly)? across'
  - name: remains
    regex: '\b(?P<hit>remains?) (?=(?:an?|the|one) |(?:\w+ly )?<stock-state>\b)'
    except: '\b(?:the|human|skeletal|their|of) remains|remains? the same'
  - phrase: beyond
    except: 'beyond (?:the )?(?:scope|\d|<math>|<small-number>|(?:\w+ ){0,2}<limit-or-measure>\b)|and beyond'
examples:
  before: Across sites, recall remains a problem beyond cost.
  after: At every site, recall is a problem, as cost is.
  flag:
    - ⟦Across⟧ sites, recall ⟦remains⟧ a problem ⟦beyond⟧ cost.
  pass:
    - The drug diffuses across the membrane.
    - Two nodules remain in the left lung beyond 12 months, which is beyond the scope of this study.
