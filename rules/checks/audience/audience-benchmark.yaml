id: audience-benchmark
kind: detector
detector: audience.benchmark
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A claim about performance with no number
message: '"{text}" comes with no number'
advice: Give the measurement, and what it was compared with. If there is none, say so.
reason: The reader cannot tell a tenth from tenfold.
innocent: The figure may be given elsewhere in the text.
match:
  - {name: faster, phrase: '(is|are|was|were|runs|run|ran|much|far|significantly|dramatically|considerably) (much |far |significantly |considerably )?(faster|slower|quicker|more efficient|more performant|more scalable)'}
  - {name: outperforms, phrase: '{outperform}'}
  - name: improves performance
    phrase: '{improve|boost|increase|reduce|lower} (the |its |your )?(performance|throughput|latency|speed|memory (use|usage)|load time(s)?|response time(s)?)'
  - {name: high performance, phrase: ((better|higher|superior) (performance|throughput)|lower latency|(blazing|blazingly|lightning|extremely) fast)}
examples:
  before: The new parser is much faster.
  after: The new parser is faster, at 12 ms a file against 40 ms.
  flag: ['Version v2 ⟦improves throughput⟧.']
  pass: ['It is faster. A file takes 12 ms.', 'It is faster by half.']
