# Words whose change alters a claim, for `humanize compare`.
hedges: >-
  may might could possibly possible perhaps probably likely unlikely potentially suggest suggests suggested appear
  appears appeared seem seems seemed presumably apparently tend tends tended preliminary exploratory

# The two ends of each scale.
opposites:
  - - >-
      rose rise rises risen rising increase increased increases increasing grew grow grows gain gained higher highest
      greater greatest larger largest longer longest more raised raise raises elevated above upregulated faster stronger
    - >-
      fell fall falls fallen falling decrease decreased decreases decreasing shrank shrink decline declined declines
      dropped drop drops loss lower lowest smaller smallest shorter shortest less fewer lowered lowers reduce reduced
      reduces reduction below downregulated slower weaker
  - [improve improved improves improvement better best superior, worsen worsened worsens worsening worse worst inferior]
  - [positive positively, negative negatively]
  - [before earlier, after later]
  - [present presence, absent absence]
  - [included include inclusion, excluded exclude exclusion]
  - [benign, malignant]
  - [left, right]
  - [high, low]
