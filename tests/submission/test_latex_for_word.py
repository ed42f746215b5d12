"""What pandoc is given of a LaTeX project."""

from pandoc_humanize.submission.render.word import latex_source


def test_search_paths_are_followed():
    main = rb"\def\top{figs}\graphicspath{{\top/}}\def\input@path{{parts/}} \input{methods} \input gone "
    found = latex_source.sources({"p.tex": main, "parts/methods.tex": b"Text."}, "p.tex")
    assert found.texts["p.tex"].endswith(r"\input{parts/methods.tex} \input gone ")
    assert found.picture_folders == ["", "figs/", "parts/"]


def test_a_built_list_stands_in_for_a_library_that_is_not_there():
    files = {"p.tex": rb"\input{end}", "end.tex": rb"\bibliography{r} \verb|\bibliography{r}|", "p.bbl": b"List."}
    assert latex_source.sources(files, "p.tex").texts["end.tex"] == r"List. \verb|\bibliography{r}|"
    assert "List." not in latex_source.sources(files | {"r.bib": b""}, "p.tex").texts["end.tex"]
