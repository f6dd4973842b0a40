"""Files of triples, as people save them."""

import pytest

from popperly.data.triples import read_triples
from popperly.errors import InputError

ROWS = [("Washington, D.C.", "capital of", "United States"), ("lib-2", "depends on", "zlib")]
BODY = '"Washington, D.C.",capital of,United States\nlib-2,depends on,zlib\n'
TABS = "Washington, D.C.\tcapital of\tUnited States\nlib-2\tdepends on\tzlib\n"


def read(tmp_path, text, name="graph.csv"):
    (tmp_path / name).write_bytes(text.encode())
    return list(read_triples(tmp_path / name))


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        TABS,
        TABS.replace("\t", ";"),
        "head,relation,tail\n" + BODY,
        "\ufeffSubject, Predicate, Object\r\n" + BODY.replace("\n", "\r\n"),
        "Our graph,,\n\nHEAD,RELATION,TAIL\n" + BODY + ",,\n\n",
        "Our graph\n\n" + TABS,
        "Package,Relation,Dependency\n" + BODY,
        "source,type,target\n" + BODY,
        "id\ttail\thead\trelation\n" + "".join(f"7\t{c}\t{a}\t{b}\n" for a, b, c in ROWS),
    ],
)
def test_any_usual_layout_gives_the_same_triples(tmp_path, text):
    assert [triple[:4] for triple in read(tmp_path, text)] == [(*row, "") for row in ROWS]


def test_a_row_keeps_its_source_and_its_line(tmp_path):
    text = 'head,relation,tail,source\n\n"a\nb",r,c,doc 1\nd,r,e,doc 2\n'
    assert read(tmp_path, text) == [("a b", "r", "c", "doc 1", 3), ("d", "r", "e", "doc 2", 5)]


def test_a_lone_quotation_mark_in_tsv_swallows_no_row(tmp_path):
    text = '"Heroes\tperformer\tBowie\nLow\tperformer\tBowie\n12" single\tpart of\tLow\n'
    assert [each.head for each in read(tmp_path, text)] == ['"Heroes', "Low", '12" single']


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("head,relation,tail\n", "holds no triple"),
        ("a,b\nc,d\n", "no row has a head, a relation and a tail"),
        ("head,relation,tail\na,r,b\nc,r\n", "line 3: the row has no tail"),
        ("head,relation,tail\nWashington, D.C.,in,US\n", "line 2: more than 3 cells"),
        ('head,relation,tail\n"a,r,b\nc,r,d\n', "line 2"),
        ("a,b,c,d,e\nf,g,h,i,j\n", "name three of them"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


def test_rdf_things_go_by_their_labels_or_the_ends_of_their_iris(tmp_path):
    turtle = """@prefix : <http://example.org/> .
    @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    :Q1 rdfs:label "Warschau"@de, "Warsaw"@en ; :locatedIn :Lesser_Poland ; :founded 1300 .
    :Q2 rdfs:label "Paris" ; :near :Q3 . :Q3 rdfs:label "Paris" .
    """
    assert [each[:3] for each in read(tmp_path, turtle, "graph.ttl")] == [
        ("Warsaw", "locatedIn", "Lesser Poland"),
        ("Warsaw", "founded", "1300"),
        ("Paris (Q2)", "near", "Paris (Q3)"),
    ]
    line = "<http://example.org/a> <http://example.org/v#knows> <http://example.org/b> .\n"
    assert read(tmp_path, line, "graph.nt")[0][:3] == ("a", "knows", "b")
    with pytest.raises(InputError, match="not valid Turtle"):
        read(tmp_path, line[:-4], "graph.nt")
