id: announced-count
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: announced counts
summary: Points that are counted before they are made
message: '"{text}" counts the points before making them'
advice: Make the points, the most important first, and link each to the last by what it says.
reason: Counting makes unlike points look equal, and replaces the links between them with numbers.
innocent: A reader may need the number, as with the steps of a protocol or the arms of a trial.
limits: {}
named-parts:
  weighty: [key, main, primary, core, distinct, complementary, critical, important, major, central, fundamental,
    practical, concrete, notable, clear, broad, crucial, principal]
  counted-thing: [findings, contributions, insights, observations, limitations, challenges, advantages, implications,
    lessons, takeaways, questions, reasons, conclusions, patterns, innovations, directions, gaps, ways, aspects, points,
    results, factors, themes, trends, ideas, principles, benefits, issues, problems, areas, dimensions, components,
    mechanisms, properties, strengths, claims]
  counted-point: [findings, contributions, insights, observations, implications, lessons, takeaways, conclusions,
    patterns, caveats, things, claims, innovations, questions, limitations]
  announcement-ends: '[.:]| (?:emerge|stand|follow|matter|are worth)'
match:
  - name: three key findings
    regex: '\b(?P<hit>(?:two|three|four|five|six|several) (?:<weighty> )+(?:[\w-]+ )?<counted-thing>)\b'
  - name: three findings
    regex: '\b(?P<hit>(?:two|three|four|five) <counted-point>)(?=<announcement-ends>)'
  - {name: threefold, regex: '\b(?:is|are|was|were) (?P<hit>(?:two|three|four)-?fold)[.:]'}
  - {name: 'First, Second', regex: '^(?P<hit>second|third|fourth|fifth),'}
examples:
  before: We draw two key lessons. First, dose fell. Second, recall fell.
  after: Dose fell, and so did recall.
  flag:
    - We draw ⟦three key lessons⟧. First, dose fell. ⟦Second⟧, recall fell.
    - ⟦Two patterns⟧ emerge.
  pass:
    - Three readers saw the second scan.
    - The risk was threefold higher in the two main groups.
