id: false-range
pattern: 12
kind: detector
detector: lists.false_range
needs: document
counts-toward: [density]
level: note
summary: '"From X to Y" where X and Y are on no scale'
message: '"{text}" is a range on no scale'
advice: List the items, or say "including".
reason: A range implies things in between, and here nobody can say what they are.
innocent: The two may be the first and last steps of a process.
options:
  topic-words:
    meaning: Words, besides abstract nouns, that make an end of the range a topic or a benefit.
    default: [teaching, education, better, smoother, faster, improved, greater, fewer, care, healthcare, work, policy, research, triage, medicine,
      design, art, finance, industry, practice, discovery, health, safety, vision, language, therapy, surgery, law]
  range-nouns:
    meaning: Words before "from" that announce a range.
    default: [areas, fields, applications, tasks, domains, settings, benefits, gains, uses, topics, activities, disciplines,
      aspects, roles, advantages, implications, extends, extend, extending, stretch, stretches, stretching]
  scale-words:
    meaning: Words that put an end of the range on a scale, in time or in the body.
    default: [mild, moderate, severe, low, high, poor, fair, good, excellent, none, never, always, strongly, slight, very, "no",
      not, minimal, small, large, light, heavy, normal, benign, asymptomatic, complete, birth, death, baseline, admission,
      discharge, onset, start, beginning, end, first, last, day, days, week, weeks, month, months, year, years, hours, minutes,
      infancy, childhood, adolescence, adulthood, enrolment, enrollment, randomization, randomisation, morning, evening,
      apex, base, top, bottom, left, right, head, neck, thorax, abdomen, pelvis, bifurcation, junction, insertion, origin,
      one, two, three, zero, time]
  change-words:
    meaning: Words before "from" that make it a movement, a change or an interval.
    default: [rise, rose, risen, fall, fell, fallen, move, switch, run, ran, go, went, gone, shift, change, increase, decrease,
      drop, dropped, grow, grew, transfer, transferred, convert, conversion, transition, progress, progression,
      improve, decline, reduce, turn, pass, travel, flow, map, mapping, translate, translation, evolve, vary, time, interval,
      delay, period, duration, distance, path, pathway, pipeline, workflow, process, step, days, months, years, follow, measure, calculate, define,
      transform, transformation, generalize, proceed, lead, led, come, came, take, took, send, sent, refer, referred]
examples:
  before: The gains range from better triage to smoother reporting.
  after: The gains include better triage and smoother reporting.
  flag:
    - It brings gains, ⟦from better triage to smoother reporting⟧.
    - Her career spans ⟦everything from teaching to policy work⟧.
    - Uses ⟦range from teaching to policy work⟧.
  pass:
    - Ages ranged from 40 to 65 years.
    - Symptoms ranged from mild to severe.
    - We scanned from the lung apex to the adrenal glands.
    - The clinic switched from screening to treatment.
    - The time from presentation to treatment was short.
