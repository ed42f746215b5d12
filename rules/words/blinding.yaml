# What `submit --blind` takes out, and what it must not mistake for an author.
# Patterns ignore case. Those of headings match a whole heading or run-in label, without its number.
named-parts:
  kind-of-article: [original, research, review, brief, short, full, regular, technical, case, clinical, invited, rapid, special]
  article-type:
    - '<kind-of-article>(?: \w+)? (?:research|article|paper|report|note|communication|investigation|study|contribution|series|review)'
    - 'article|review|letter|editorial|commentary|perspective|software|methodology|research|manuscript|main (?:text|document)'
    - '(?:online |electronic )?(?:supplement\w*|supporting)(?: (?:materials?|information|appendix))?(?: for)?'
  this-work: '(?:this|the|our)(?: present)? (?:work|study|research|project|trial|paper|material)'
  funder:
    - 'grants?|foundation|institutes?|council|trust|ministry|funds?|awards?|fellowship|program(?:me)?|agency|NIH|NSF'
  earlier: [previous, prior, earlier, recent, past, former, published, preliminary, pilot, companion, original]
  citation: ['\[\d|\(\d{1,3}[,)–-]|\([A-Z][^()]* \d{4}|\ufdd0']
  material: ['data(?: ?sets?|bases?)?|codes?|software|scripts?|materials?|resources?|notebooks?|workflows?|pipelines?']
  piece-of-work:
    - 'stud(?:y|ies)|works?|papers?|reports?|publications?|research|findings|results|analys[ie]s|articles?|trials?'
    - 'cohort|data|methods?|models?|experience|series'

headings:
  # These go to the title page.
  always:
    - 'acknowledge?ments?(?: and [\w'' -]+)?|[\w ]+ and acknowledge?ments?'
    - '(?:sources? of |study |research |grant )?funding(?: (?:sources?|information|statement|details|declaration|disclosure))?'
    - 'funding(?:,| and) [\w ,'']*(?:support|sponsorship|disclosures?|interests?)|(?:sources? of|financial|grant) support(?: and \w+)?'
    - 'role of (?:the )?(?:funding sources?|(?:study )?(?:funder|sponsor)s?)(?: and sponsor)?|(?:funder|sponsor)\S* role'
    - '(?:credit )?(?:author|authorship|contributor)\S* (?:contributions?|roles)(?: statement)?|contributorship(?: statement)?'
    - 'credit (?:author )?statement|additional contributions|contributions? of (?:the )?authors|guarantors?(?: of [\w ]+)?'
    - (?:author )?biograph(?:y|ies)|about the authors?|notes on contributors
  # These are part of the byline.
  byline:
    - '(?:list of )?authors?(?:\(s\)| list| names?)?(?: and affiliations)?|(?:author\S* )?affiliations?|author\S* (?:details|addresses)'
    - '(?:co-?)?corresponding authors?(?:\S* \w+)?|(?:address (?:for|all|of) |author for )?correspondence(?: (?:to|address))?'
    - '(?:author\S* )?e-?mail addresses|orcid(?: ids?)?s?|(?:present|current) address|reprint requests'
  # These go if they name an author: "Contributions" is also what a paper adds to its field.
  if-named:
    - '[\w ]*(?:competing|conflicts?|conflicting|declarations?|duality|disclosures?)\b.*\binterests?\b[\w ]*'
    - '(?:author\S* |financial )?disclosures?(?: statement)?|contributions?|contributors|authorship|author\S* information'
    - 'support|grants?|thanks|contact|data access(?:, responsibility,? and analysis)?|access to data(?: statement)?'
  # Every address under one of these is the authors' own.
  availability:
    - '(?:[\w,/&-]+ ){0,5}<material>(?: [\w,/&-]+){0,4} (?:availability|accessibility|sharing|deposition|archiving)(?: [\w,/&-]+){0,4}'
    - 'availability(?: (?:statement|and \w+|of [\w ,/&-]*<material>[\w ,/&-]*))?|(?:data|code) (?:access|statement)|(?:data and code|code and data)'
    - 'open (?:research|science|practices?|data)(?: statement)?|reproducibility statement|accession (?:codes|numbers)|project home ?page'
  # A funding sentence under one of these leaves, whatever stands beside it.
  declarations: ['(?:\w+ ){0,3}(?:declarations?|statements|disclosures?)(?: and \w+)?|compliance with ethical standards|(?:additional|article) information']
  # If one of these leaves the front matter, it keeps its heading.
  statement: ['[\w ]*\b(?:statement|ethic\w+|consent|approval|registration)\b[\w ]*']
  title-page: ['(?:full |complete )?title page|cover page|author notes?']
  article-type: [<article-type>]
  # Of the front matter, only the title and these stay.
  harmless:
    - <article-type>
    - '(?:short |suggested )?(?:running|short|abbreviated|brief) (?:head(?:line|er)?|title)(?: \(.*\))?|subtitle'
    - '(?:key[ -]?words?|key terms|index terms|mesh(?: terms| headings)?)(?: and phrases| \(.*\))?|(?:jel|pacs|msc)\b[\w ]*'
    - 'key (?:points|results|messages?|findings)|highlights|summary statement|(?:one[ -]sentence|short|lay|author|plain[ -]\w+) (?:summary|abstract)'
    - 'clinical relevance(?: statement)?|advances in knowledge|implications for [\w ]+|significance(?: statement)?'
    - '(?:list of |non-?standard )?abbreviations(?: and acronyms| used)?|(?:article|manuscript|paper) (?:type|category)'
    - '(?:graphical|visual|video) (?:abstract|summary)|(?:toc|table of contents) (?:graphic|entry|image)'
    - 'type of (?:article|manuscript|paper)|classification|(?:word|figure|table|page|character) counts?'

# Its letters, without spaces.
abstract: ['(?:structured)?abstract(?:words)?|summary']
count: words? figures? tables? references pages? characters boxes
counted-parts: ['(?:\w+ )?(?:abstract|summary|text|body|title)|introduction|methods|results|discussion|total']
streets: street st road rd avenue ave lane drive boulevard blvd way square place rue via strasse
# With a capital, these still name nobody.
of-any-paper: >-
  january february march april may june july august september october november december monday tuesday wednesday
  thursday friday saturday sunday page preprint
not-an-address: ['\b(?:journal|submitted|submission|presented|conference|meeting|congress|licen[cs]e|copyright|received|accepted|revised|version|draft)\b']

# A sentence that thanks or names a funder, under no such heading.
credit:
  - '<this-work>\b[^.]{0,40}\b(?:funded|financed|sponsored)\b'
  - '<this-work>\b[^.]{0,40}\bsupported\b.{0,200}\b<funder>\b'
  - (?:supported|funded) (?:in part )?by\b.*\b(?:grants?|foundation|institutes?|council|trust|ministry)\b|funding (?:for this \w+ )?was provided
thanks:
  - (?:we|the authors?) (?:also |would |like |wish |to |sincerely |warmly )*(?:thanks?|gratefully acknowledges?|(?:are|is) (?:\w+ )?grateful)\b
# These may stand beside such a sentence.
beside-credit:
  - (?:funders?|sponsors?|funding \w+) (?:had|played|has|have) no (?:role|part|influence)|solely the responsibility of the authors
  - \b(?:is|was|are|were) (?:also |partly |partially )?(?:supported|funded) by\b|\backnowledges? (?:\w+ )?(?:support|funding)
# Public records that name the authors.
grants:
  - '\b(?:grants?|awards?|fellowship)(?: agreement)?(?: (?:numbers?|nos?\.?|#))?:? ?\(?(?=[\w/-]*\d{3})(?!(?:19|20)\d\d\b)[A-Z\d][\w/-]{4,}'
  - '\b(?:this|our)(?: present)? (?:work|study|research|project|trial) (?:was|is) (?:\w+ )?(?:funded|financed|sponsored) (?:by|through|with)'
registrations:
  - \b(?:NCT ?\d{8}|ISRCTN ?\d{8}|CRD ?42\d{9,}|ACTRN ?\d{14}|DRKS ?\d{8}|UMIN ?\d{9}|ChiCTR[\w-]{7,})
  - \b(?-i:GSE|PRJ[DEN][A-Z]|[DES]RP|E-[A-Z]{4}-|EGA[SD]|phs|PXD|MTBLS|EMPIAR-|syn)\d{3,}
# The number is the first word after one of these that has three digits.
before-a-number:
  - '\b(?:IRB|IACUC|REC|EudraCT|accessions?)\b(?: (?:protocol|approval|numbers?|nos?|codes?|ID))*[.:# (]*'
  - '\b(?:ethic\w+|approv\w+|protocol|permit|registration|review board)\b[^.;]{0,100}?(?:(?:\b(?:numbers?|nos?|nr|ref|reference|code|ID|protocol)\b|#)[.:# ]*)+'
  - '\b(?:approved|approval|ethics committee|review board)\b[^.;]{0,100}?\((?=[\w./-]+\))'

links:
  # Sites where people and groups keep their own code, data or pages. Each pattern ends with the account or the record.
  accounts:
    - '^(?:[\w-]+\.)*(?:github(?:usercontent)?|bitbucket|codeberg|gitee|huggingface|kaggle|codeocean|anaconda|wandb)\.\w+/(?:datasets/|spaces/)?[\w.-]+'
    - '^(?:git|gitlab|gitea|gin|forge\w*|dataverse)\.[\w.-]+/[\w.-]+|^(?:sourceforge\.net|pypi\.org)/\w+/[\w.-]+'
    - '^(?:(?:[\w-]+\.)*docker\.(?:com|io)|quay\.io|ghcr\.io)/(?:r/|u/|repository/(?:docker/)?)?[\w.-]+'
    - '^[\w.-]+\.(?:github|gitlab|bitbucket|readthedocs|shinyapps|sourceforge|gitbook|netlify|vercel|streamlit|herokuapp|r-universe)\.\w+'
    - '^[\w.-]+\.(?:wordpress\.com|blogspot\.com|weebly\.com|wixsite\.com|pages\.dev|quarto\.pub|hf\.space|web\.app|sharepoint\.com)'
    - '^(?:[\w-]+\.)*(?:osf|zenodo|figshare|datadryad|openneuro|neurovault|synapse|protocols|aspredicted|mybinder|rpubs|overleaf)\.\w+/\S+'
    - '^(?:(?:sites|drive|docs|colab\.research)\.google\.com|data\.mendeley\.com|(?:[\w-]+\.)*(?:dropbox|box)\.com|1drv\.ms|bit\.ly|tinyurl\.com)/\S+'
    - '^(?:twitter\.com|x\.com|youtube\.com|youtu\.be|vimeo\.com|linkedin\.com|researchgate\.net|medium\.com)/\S+'
    - '\b10\.(?:5281|6084|5061|17605|17632|7910|24433|18112|17504|7303)/\S+'
    - '^[\w.-]+/(?:~|%7E|people/|staff/|users?/|labs?/|groups?/)[\w.-]+'
  # These lead to nobody: a licence, a site's manual, the front page of a public archive.
  public:
    - '^(?:creativecommons\.org|opensource\.org|choosealicense\.com|gnu\.org/licenses|(?:docs|help|guides)\.git(?:hub|lab)\.com)(?:/|$)'
    - '^(?:pypi\.python\.org(?:/pypi)?|(?:pypi|python|zenodo|datadryad|bioconductor|(?:cran\.)?r-project)\.org|osf\.io)$'
    - '^(?:(?:github|gitlab|figshare)\.com|(?:ncbi\.nlm\.nih\.gov|ebi\.ac\.uk)(?:/[a-z]+)?)$'
    - '^[\w-]+\.github\.com$|^github\.com/(?:topics|marketplace|features|pricing)(?:[/?]|$)'
  # A reference manager's, behind each citation.
  to-citations: ['zotero\.org/google-docs|paperpile\.com/[bc]/|sciwheel\.com/work/citation']
  # A sentence with all three says where the authors' own things are.
  material: ['\b(?:<material>|implementation|package|tool|app|application|models?|results|analys[ie]s|container|repository|website)\b']
  offered: ['\b(?:availab\w+|accessible|deposited|archived|hosted|released?|uploaded|shared|provided?|be (?:found|accessed|downloaded))\b']
  of-this-paper:
    - '\b(?:our|my|this (?:work|study|paper|article|manuscript|project|analysis)|reproduc\w+|replicate|deposited)\b'
    - '\ball (?:\w+ ){0,3}<material>\b|\bwe (?:\w+ )?(?:provide|release|share|ma[dk]e)|^(?:the )?(?:source |analysis )?(?:code|scripts|data and code)\b'
  # With one of these, a citation beside an address does not show that it is another's.
  ours:
    - '\b(?:our|my|in-house|custom|this (?:work|study|paper|article|manuscript|project)|reproduc\w+|deposited)\b'
    - '\bwe (?:\w+ )?(?:develop|wr[oi]t|creat|buil|implement|provid|releas|present|introduc|ma[dk]e|maintain|publish|shar)'
    - '\b(?:data(?: ?sets?)?|code|scripts?)\b.*\b(?:availab|be found|archived|hosted)'

# With a citation, these tell who the authors are.
own-work:
  - '(?:our|my) (?:own |group''s |team''s )?<earlier>(?:ly)?(?: [\w-]+){0,2}? <piece-of-work>'
  - '(?:our|my) (?:own |group''s |team''s )?(?:previous|prior|earlier|recent|published)(?:ly)? [\w-]+'
  - '(?:our|my) (?:own )?(?:[\w-]+ ){0,2}(?:<piece-of-work>|technique|approach|algorithm|software|tool|protocol) (?:in )?(?=<citation>)'
  - 'we (?:have |had |first )?(?:showed|shown|reported|described|published|developed|proposed|introduced)(?: [\w-]+){0,6}? in (?=<citation>)'
  - (?:we|our (?:research )?(?:group|team|lab|laboratory)) (?:have |has |had )?(?:previously|recently|earlier) \w+
  - 'we (?:have |had )?(?:showed|shown|reported|described|published|found|developed|proposed|demonstrated)(?: [\w-]+){0,6}? (?:previously|earlier|elsewhere|before)'
  - (?:previously|recently|in (?:an? )?(?:previous|prior|earlier|recent) \w+),? we \w+
  - (?:by|from) (?:our (?:research )?(?:group|team|lab|laboratory)|(?-i:us)\b)|by \w+ of (?-i:us)\b|we and others

# An author with one of these in its name is no person.
groups: consortium consortia collaboration collaborative collaborators investigators team network initiative committee alliance

# People in a study, beside whom initials stand.
roles: >-
  author coauthor reader reviewer observer rater investigator researcher assessor annotator examiner operator evaluator
  interviewer coder grader expert specialist consultant resident fellow trainee student physician clinician surgeon nurse
  statistician biostatistician technologist technician sonographer radiographer physicist scientist engineer librarian
  pharmacist psychiatrist therapist dentist pediatrician paediatrician endoscopist analyst adjudicator member guarantor us
# What such people do.
deeds: >-
  read reviewed performed conceived designed wrote drafted analyzed analysed collected screened extracted assessed
  supervised interpreted segmented annotated rated scored conducted contributed revised checked thanks reports declares
  receives received holds independently acknowledges

# These are results or places far more often than they are initials.
abbreviations: >-
  CT MR MRI US PET CTA MRA DWI ADC SUV HU ROI CI SD SE SEM OR HR RR IQR AUC ROC PPV NPV ICC BMI BP SBP DBP ECG EEG ICU ED
  ER PR IV EKG EMG IQ GI AI ML DL CNN NLP PCR DNA RNA MS AD PD CD UC RA LA LV RV EF SV CO MI AF HF DM TB GA OS PFS CR CRC RCT MD MA BA
  DO RN UK EU USA AP PA ID II CV CC PE DVT TE TR TI FA GM WM CSF AM PM AS AT AN IN IS IT NO ON TO RF LR NA NS NR TP FP TN FN
dotted-abbreviations: US USA UK EU MD DO RN MS MA BA BS SD SE SEM CI OR AM PM BC AD IV IM IP PO SC NB PS AU NA NS DC NY

# A name before one of these is the name of a thing.
eponym-heads: >-
  test tests exact disease syndrome sign score scores scale index criteria criterion classification grade grading stage
  staging type unit units coefficient correlation kappa κ alpha α regression proportional model models method algorithm
  equation equations formula law theorem distribution transform filter correction curve curves plot plots analysis
  statistic distance loss rule rules risk procedure operation maneuver manoeuvre technique position view fracture
  lymphoma sarcoma tumor tumour cyst cell cells node ligament duct canal triangle area stain catheter questionnaire
  inventory matter effect number constant matrix process function interval intervals estimator sampling
eponyms: >-
  Agatston Akaike Altman Alzheimer Apgar Barrett Bayes Benjamini Bland Bonferroni Bosniak Bowman Breslow Broca Charlson
  Child Clavien Clopper Cobb Cohen Cox Crohn Cronbach Cushing DeLong Dice Doppler Dunn Dunnett Egger Euler Fisher Fleiss
  Fourier Friedman Gauss Gleason Graves Hausdorff Hochberg Hodgkin Holm Hosmer Hounsfield Huntington Jaccard Kaplan
  Karnofsky Kendall Kruskal Levene Likert Mann Markov McNemar Meier Newton Paget Parkinson Pearson Poisson Pugh Rankin
  Shapiro Simpson Spearman Student Tesla Tukey Wald Wallis Weibull Welch Whipple Whitney Wilcoxon Willis Wilson Youden

# An institution's name has one of these, in the languages of most bylines. Accents are left off.
institutions: >-
  univ(?:\.|ersi\w+) institu\w+ istituto hospita\w+ hopita\w+ ospedale \w*klinik\w* \w*krankenhaus \w*ziekenhuis \w*spital
  clinics? college school ecole faculty academy cent(?:er|re|ro|rum) \w*zentrum laborato\w+ labs? foundation trust infirmary
  polytechni\w+ politecnico \w*hochschule department departe?ment\w* dept division unit group inc ltd llc gmbh
  corporation company research health healthcare
# What approves a study tells nothing of whose it is.
committee-words: >-
  institutional independent local regional human animal medical clinical biomedical research ethics ethical review
  subjects care use and protection
countries: >-
  USA, U.S.A, US, U.S, United States, United States of America, UK, U.K, United Kingdom, England, Scotland, Wales, Ireland,
  Canada, Australia, New Zealand, Germany, France, Italy, Spain, Portugal, Netherlands, The Netherlands, the Netherlands,
  Belgium, Switzerland, Austria, Sweden, Norway, Denmark, Finland, Poland, Czech Republic, Hungary, Greece, Turkey, Russia,
  Israel, Iran, Egypt, Saudi Arabia, India, Pakistan, China, PR China, P.R. China, Japan, Korea, South Korea,
  Republic of Korea, Taiwan, Singapore, Thailand, Brazil, Mexico, Argentina, Chile, Colombia, South Africa, Nigeria, Kenya
# Addresses at these tell nothing of an institution.
public-mail: gmail googlemail outlook hotmail yahoo icloud protonmail proton qq 163 126 aol gmx live web mail me

# Names of macros and environments.
latex:
  byline:
    - \w*(?:author|affil|address|addr|e?mail|orcid|institut|corresp|corres|cortext)\w*
    - \w+thanks|institution|collaboration|name|ead|signature|telephone|phone|fax|homepage|equalcont\w*|contrib|(?:first|second|title)note|[ft]n(?:ote)?text
  not-byline:
    - \w*(?:cite(?!mize)|font|style|format|print)[a-z]*|\w*(?:mark|ref|sep)|the\w+|if\w+|set\w+|[Dd]eclare\w+|\w+(?:label|icon|symbol)|(?:author|address|email)name
  optional:
    - \w*thanks|\w*affil\w*|\w*orcid\w*|ead|\w*email\w*|homepage|equalcont\w*|contrib|\w*note|\w+text|\w*(?:phone|fax)
  separators: [and, at, \w+thanksitem, orgdiv, orgname, street, cny, par, sep, IEEEauthorblock., department, institution, streetaddress, city, state, postcode, country]
  # An author puts these around what a class is to hide.
  anonymous: ['anon(?:ymi[sz]ed?|ymous|suppress)?|(?:double)?blind(?:ed)?|censor|x?blackout|redact(?:ed)?|mask(?:ed)?']
  notes: ['date|dedicat\w+|preprint|publishers|titlehead']
  harmless: ['\w*(?:key_?words?|kwds?|title|abstract|summary|highlights?|keypoints?|significance|journal|subject|subjclass)\w*|jel\w*|msc\w*']
  settings: ['(?:set|new|renew|declare|define|provide|use|add|at|alg|babel|pdf|tikz|pgf|lst|cref)\w*|\w*(?:font|setup|style|name|set|format|colou?r)\w*']
  unprinted: [inits]
  marks: [inst, sup, \w*mark, \w*ref]
  running-heads:
    - (?:short|running|run|lead|head)\w*(?:author|title|head)\w*|\w*running|author(?:header|sforhead\w*|citation|names)
    - mark(?:both|right)|fancy(?:head|foot)|[lcrio]e?(?:head|foot)
  # The heading that each prints.
  statements:
    Funding: funding\w*|grantinformation|financialsupport
    Author contributions: author_?contrib\w*|contributions|credit
    Competing interests: conflicts?ofinterests?|competinginterests?|authordeclaration|disclosures?|coi
    Biographies: \w*biograph\w*
