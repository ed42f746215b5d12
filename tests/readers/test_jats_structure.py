ARTICLE = """<article><front><article-meta>
<title-group><article-title>Lung nodules</article-title></title-group>
<contrib-group>
<contrib contrib-type="author"><name><surname>Alpha</surname><given-names>Ann</given-names></name>
<xref ref-type="aff" rid="a1 a2"/><xref ref-type="corresp" rid="c"/></contrib>
<contrib contrib-type="author"><collab>The Nodule Group</collab></contrib>
<aff id="a1"><label>1</label><institution>North University</institution><country>Utopia</country></aff>
</contrib-group>
<contrib-group><contrib contrib-type="editor"><name><surname>Gamma</surname></name><xref rid="e"/></contrib></contrib-group>
<aff id="a2"><sup>2</sup>South Institute</aff><aff id="e">Editors' College</aff>
<author-notes><corresp id="c">E-mail: <email>a@example.org</email></corresp></author-notes>
<kwd-group><kwd>lung</kwd><kwd>tomography, spiral</kwd></kwd-group>
</article-meta></front><body><sec id="s"><title>Results</title>
<p>See <xref ref-type="table" rid="t">Table II</xref>, <xref ref-type="fig" rid="f1">Figs 1 and 2</xref> and Table 2.
<fig id="f1"><label>Fig. 1.</label><caption><title>A scan.</title><p>Axial.</p></caption></fig></p>
<fig id="f2"><label>Figure 2</label></fig>
<table-wrap id="t"><label>Table II</label><caption><p>Groups.</p></caption><table>
<thead><tr><th rowspan="2">Arm</th><th colspan="2">Age</th></tr><tr><th>Mean</th><th>SD</th></tr></thead>
<tbody><tr><td>A</td><td/><td colspan="x">4</td></tr></tbody></table>
<table-wrap-foot><p>Years.</p></table-wrap-foot></table-wrap>
</sec></body><back><ref-list><title>References</title><ref id="r1">One.</ref><ref id="r2">Two.</ref></ref-list></back>
<sub-article><body><fig id="x"><label>Figure 9</label><caption><p>A reply.</p></caption></fig></body>
<back><ref-list><ref>Three.</ref></ref-list></back></sub-article></article>"""


def test_front_matter(paper):
    read = paper({"p.xml": ARTICLE})
    places = ["North University, Utopia", "South Institute"]
    assert read.authors == [("Ann Alpha", places, "a@example.org", True), ("The Nodule Group", [], "", False)]
    assert read.front[:1] + read.front[2:4] == ("Lung nodules", places, ["lung", "tomography, spiral"])


def test_figures_and_tables(paper):
    read = paper({"p.xml": ARTICLE})
    assert read.displays == [
        ("figure", "1", "f1", "A scan. Axial."),
        ("figure", "2", "f2", ""),
        ("table", "II", "t", "Groups."),
    ]
    assert read.rows() == [["Arm", "Age", "Age"], ["Arm", "Mean", "SD"], ["A", "", "4"]]
    (table,) = read.manuscript.tables
    assert (table.grids[0].header_rows, [block.text for block in table.notes]) == (2, ["Years."])


def test_pointers_and_references(paper):
    read = paper({"p.xml": ARTICLE})
    assert read.pointers == [("t", "table"), ("f1", "figure"), ("2", "figure"), ("2", "table")]
    assert read.manuscript.labels["s"].block.text == "Results"
    assert read.manuscript.reference_count == 2
