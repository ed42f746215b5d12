# Words for the proofs of a submission.

# What humanize, pandoc and citation styles write into an upload, wherever they stand.
own-words: >-
  abstract keywords key words references bibliography contents figure figures fig figs table tables tbl section sections sec
  equation equations eq eqs chapter appendix listing supplementary supplemental legend legends page note proof theorem
  blinded institution address humanize author authors corresponding correspondence email orcid affiliation affiliations
  these contributed equally counts count word main text title characters body summary points results from the byline
  link links taken out of and et al pp in to for with picture image none

# A part of an affiliation names one place if it has one of these words,
places: >-
  universi\w+ institu\w+ istituto hospita\w+ hopita\w+ ospedale \w*klinik\w* \w*krankenhaus clinic college school ecole academy
  cent(?:er|re|ro|rum) laborato\w+ foundation infirmary polytechni\w+ inc ltd llc gmbh corporation street road avenue boulevard
# does not begin with one of these,
subunits: >-
  departe?ment\w* dept division section faculty school unit chair program\w* graduate
# and has a word that is none of these.
of-any-institution: >-
  university institute institutes hospital hospitals clinic college school center centre laboratory foundation medical medicine
  research national general teaching cancer health sciences science technology clinical children public engineering
  of for and the at in
