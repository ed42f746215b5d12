id: signpost
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: signposts
summary: Words that point at the point, in place of making it
message: '"{text}" announces the point'
advice: Cut the announcement, and state the point.
reason: The reader is told that something matters before learning what it is.
innocent: One signpost can mark the single most important claim of a paper.
limits: {}
named-parts:
  weighty: [key, core, central, main, real, practical, broader, deeper, crucial, critical, important, clearest,
    strongest, most important, most striking, most notable, honest, right]
  point: [insight, takeaway, lesson, message, point, observation, implication, finding, conclusion, claim, question,
    story, tension, innovation, interpretation, contribution, result]
  qualifier: 'here |(?:of|from|in|for|behind) (?:[\w''-]+ ){1,4}'
match:
  - name: the key insight
    regex: '\b(?P<hit>(?:the|a|our|one) <weighty> (?:[\w-]+ )?<point>)(?= <qualifier>?(?:is|was)\b|:)'
    except: '\w+ (?:is|was) (?:shown|given|presented|reported|summari[sz]ed|plotted|listed|stated|proved)\b'
  - {name: this gap, regex: '\b(?:this|that|these) (?:critical |important |research |knowledge )?gaps?\b(?= (?:by|in the literature|with|through|motivat\w+)\b|[,.])', except: '(?:in|across|of|within|through|into) th\w+ gaps?'}
  - {name: lies in, regex: '\b(?:value|strength|novelty|challenge|contribution|innovation|significance|importance|power|advantage|key|difficulty|answer)(?: of (?:[\w''-]+ ){0,4}[\w''-]+)? (?P<hit>lies (?:not )?in)\b'}
  - {name: this matters because, regex: '\b(?P<hit>matters?) (?:because|for (?:two|three|interpretation|practice))\b', except: '(?:white|gr[ae]y|dark|organic|particulate|subject|a|the|no) matter'}
  - {name: raises a question, regex: '\b(?P<hit>(?:raises?|raising|poses?) (?:an?|the) (?:natural|fundamental|critical|key|important|central|practical|simple|obvious) question)\b'}
  - {name: Importantly, regex: '^(?P<hit>(?:more |most )?importantly|interestingly|surprisingly|in short|in essence|put differently|stated differently),'}
  - {name: at its core, regex: '\bat (?:its|their) (?:core|heart)\b'}
examples:
  before: The key insight is that noise falls with dose.
  after: Noise falls with dose.
  flag:
    - ⟦The key insight⟧ is that noise falls with dose.
    - We address ⟦this gap⟧ by scanning twice. ⟦Importantly⟧, both scans were masked.
    - Its value ⟦lies in⟧ its speed, which ⟦matters⟧ because wards are full.
  pass:
    - The main result is shown in Figure 2.
    - The main result of each scan went to the ward.
    - The needle lies in this gap, next to white matter because of swelling.
