<?xml version="1.0" encoding="utf-8" ?>
<!DOCTYPE article PUBLIC "-//NLM//DTD JATS (Z39.96) Journal Archiving and Interchange DTD v1.2 20190208//EN"
                  "JATS-archivearticle1.dtd">
<article xmlns:mml="http://www.w3.org/1998/Math/MathML" xmlns:xlink="http://www.w3.org/1999/xlink" dtd-version="1.2" article-type="other">
<front>
<journal-meta>
<journal-id></journal-id>
<journal-title-group>
</journal-title-group>
<issn></issn>
<publisher>
<publisher-name></publisher-name>
</publisher>
</journal-meta>
<article-meta>
<title-group>
<article-title>Lung Nodule Volume at Ultra-Low-Dose and Low-Dose
CT</article-title>
<subtitle>An invented example. The study and its data are not
real.</subtitle>
</title-group>
<permissions>
</permissions>
<abstract>
<p><bold>Purpose:</bold> To compare lung nodule volumes at
ultra-low-dose and low-dose CT.</p>
<p><bold>Methods:</bold> In one visit, 84 adults had both scans. Two
readers measured 112 solid nodules.</p>
<p><bold>Results:</bold> Volumes were 1.8% smaller at ultra-low dose
(95% limits of agreement, −14.2% to 10.6%). Effective dose fell from
1.20 to 0.16 mSv.</p>
<p><bold>Conclusion:</bold> Ultra-low-dose CT is a groundbreaking
approach that paves the way for safer follow-up.</p>
</abstract>
</article-meta>
</front>
<body>
<sec id="introduction">
  <title>Introduction</title>
  <p>Low-dose CT plays a pivotal role in the evolving landscape of lung
  cancer screening (National Lung Screening Trial Research Team 2011).
  Studies have shown that many small nodules need another scan,
  underscoring the crucial need to limit dose
  (<named-content content-type="nocase">MacMahon et al.</named-content>
  2017). We delve into whether a protocol with about one-eighth of the
  usual dose gives the same nodule volumes.</p>
</sec>
<sec id="materials-and-methods">
  <title>Materials and Methods</title>
  <sec id="study-design-and-participants">
    <title>Study Design And Participants</title>
    <p>We enrolled 84 consecutive adults who were referred for follow-up
    of a solid nodule of 5 mm or more. All gave written consent. Each
    had a low-dose scan and then, without leaving the table, an
    ultra-low-dose scan with a tin filter.</p>
  </sec>
  <sec id="image-review">
    <title>Image Review</title>
    <p>Two chest radiologists, masked to the protocol and to each
    other’s results, utilized the same software to segment every nodule
    and rated its margin as “sharp” or “blurred”. Generative AI was not
    used to create or alter any figure. The readers’ volumes were
    averaged.</p>
  </sec>
  <sec id="bland-altman-analysis">
    <title>Bland-Altman Analysis</title>
    <p>For volumes <inline-formula><alternatives>
    <tex-math><![CDATA[V_u]]></tex-math>
    <mml:math display="inline" xmlns:mml="http://www.w3.org/1998/Math/MathML"><mml:msub><mml:mi>V</mml:mi><mml:mi>u</mml:mi></mml:msub></mml:math></alternatives></inline-formula>
    at ultra-low dose and <inline-formula><alternatives>
    <tex-math><![CDATA[V_l]]></tex-math>
    <mml:math display="inline" xmlns:mml="http://www.w3.org/1998/Math/MathML"><mml:msub><mml:mi>V</mml:mi><mml:mi>l</mml:mi></mml:msub></mml:math></alternatives></inline-formula>
    at low dose, the relative difference was</p>
    <p><disp-formula><alternatives>
    <tex-math><![CDATA[d = \frac{V_u - V_l}{(V_u + V_l)/2}.]]></tex-math>
    <mml:math display="block" xmlns:mml="http://www.w3.org/1998/Math/MathML"><mml:mrow><mml:mi>d</mml:mi><mml:mo>=</mml:mo><mml:mfrac><mml:mrow><mml:msub><mml:mi>V</mml:mi><mml:mi>u</mml:mi></mml:msub><mml:mo>−</mml:mo><mml:msub><mml:mi>V</mml:mi><mml:mi>l</mml:mi></mml:msub></mml:mrow><mml:mrow><mml:mo stretchy="false" form="prefix">(</mml:mo><mml:msub><mml:mi>V</mml:mi><mml:mi>u</mml:mi></mml:msub><mml:mo>+</mml:mo><mml:msub><mml:mi>V</mml:mi><mml:mi>l</mml:mi></mml:msub><mml:mo stretchy="false" form="postfix">)</mml:mo><mml:mi>/</mml:mi><mml:mn>2</mml:mn></mml:mrow></mml:mfrac><mml:mi>.</mml:mi></mml:mrow></mml:math></alternatives></disp-formula></p>
    <p>We report its mean and 95% limits of agreement (Bland and Altman
    1986), with robust standard errors because some participants had
    more than one nodule.</p>
  </sec>
</sec>
<sec id="results">
  <title>Results</title>
  <p>The readers found all 112 nodules on both scans. Volumes (Methods
  §2.2) were 1.8% smaller at ultra-low dose, and agreement was closer
  for larger nodules (Table 1). Effective dose fell from 1.20 to 0.16
  mSv, showcasing the remarkable potential of the protocol.</p>
  <table-wrap>
    <caption>
      <p>Table 1. Agreement between the protocols, by nodule
      diameter.</p>
    </caption>
    <table>
      <thead>
        <tr>
          <th>Diameter</th>
          <th align="right">Nodules</th>
          <th align="right">Mean difference (%)</th>
          <th align="right">Limits of agreement (%)</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td>5–7 mm</td>
          <td align="right">71</td>
          <td align="right">−2.3</td>
          <td align="right">−16.3 to 11.7</td>
        </tr>
        <tr>
          <td>Over 7 mm</td>
          <td align="right">41</td>
          <td align="right">−0.9</td>
          <td align="right">−9.7 to 7.9</td>
        </tr>
        <tr>
          <td>All</td>
          <td align="right">112</td>
          <td align="right">−1.8</td>
          <td align="right">−14.2 to 10.6</td>
        </tr>
      </tbody>
    </table>
  </table-wrap>
</sec>
<sec id="discussion">
  <title>Discussion</title>
  <p>The limits of agreement in §3 are narrower than the 25% change in
  volume that we treat as growth. A stable nodule would therefore seldom
  be called growing because the protocol had changed.</p>
  <p>We studied one scanner and only solid nodules. Despite these
  limitations, our comprehensive analysis provides valuable insights and
  opens new avenues for research.</p>
</sec>
</body>
<back>
<ref-list>
  <title>References</title>
  <ref id="ref-bland1986">
    <mixed-citation>Bland, J. Martin, and Douglas G. Altman. 1986.
    “Statistical Methods for Assessing Agreement Between Two Methods of
    Clinical Measurement.” <italic>The Lancet</italic> 327 (8476):
    307–10.</mixed-citation>
  </ref>
  <ref id="ref-macmahon2017">
    <mixed-citation><named-content content-type="nocase">MacMahon,
    Heber, David P. Naidich, Jin Mo Goo, et al.</named-content> 2017.
    “Guidelines for Management of Incidental Pulmonary Nodules Detected
    on CT Images: From the Fleischner Society 2017.”
    <italic>Radiology</italic> 284 (1): 228–43.</mixed-citation>
  </ref>
  <ref id="ref-nlst2011">
    <mixed-citation>National Lung Screening Trial Research Team. 2011.
    “Reduced Lung-Cancer Mortality with Low-Dose Computed Tomographic
    Screening.” <italic>New England Journal of Medicine</italic> 365
    (5): 395–409.</mixed-citation>
  </ref>
</ref-list>
</back>
</article>
