"""The files of `--facts`, as people save them."""

import gzip
import json
import re
import subprocess
import sys
from datetime import date, datetime
from pathlib import Path
from zipfile import ZipFile

import pytest

from popperly import paths
from popperly.data.facts import cache, load_facts
from popperly.engine import store, swipl
from popperly.errors import InputError

SAMPLES = Path(__file__).parent / "cases" / "files"
SHELF = paths.PROLOG / "popperly" / "facts" / "shelf.pl"
LISTING = """restore_shelf(s, store), set_stream(user_output, encoding(utf8)),
forall(( shelf_fact(s, H, R, V, _) ; s:instance(H, V), R = (isa) ),
       ( atom(V), atom_number(V, _) -> format("~w|~w|'~w'~n", [H, R, V])
       ; format("~w|~w|~w~n", [H, R, V]) ))"""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def listed(*sources):
    """Head|relation|value for each fact. Text that looks like a number is quoted."""
    with load_facts(sources) as facts:
        facts.save(Path("store").absolute())
    command = [swipl.executable(), "-q", "-g", LISTING, "-t", "halt", SHELF]
    return set(subprocess.check_output(command, encoding="utf-8").splitlines())


def read(text, name="data.csv"):
    Path(name.partition(":")[0]).write_bytes(text.encode())
    return listed(name)


# Tables

STAFF = """Name,Manager,Salary,Started
Ann Lee,,1200.5,2021-03-14
José Ruiz,Ann Lee,95000,2020-01-02
"""
FACTS = {
    "Ann Lee|salary|1200.5",
    "Ann Lee|started|date(2021,3,14)",
    "José Ruiz|manager|Ann Lee",
    "José Ruiz|salary|95000",
    "José Ruiz|started|date(2020,1,2)",
}
RECORDS = [
    {"Name": "Ann Lee", "Manager": None, "Salary": 1200.5, "Started": date(2021, 3, 14)},
    {"Name": "José Ruiz", "Manager": "Ann Lee", "Salary": 95000.0, "Started": date(2020, 1, 2)},
]


def spelled(separator, *cells):
    rows = [RECORDS[0], ("Ann Lee", "N/A", *cells[:2]), ("José Ruiz", "ANN LEE", *cells[2:])]
    return "".join(separator.join(row) + "\n" for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        STAFF,
        "\ufeff" + STAFF.replace("\n", "\r\n"),
        STAFF.replace("\n", "\r"),
        f"Our staff,,,\nExported,today,,\n\n{STAFF}Total,,96200.5,\n\nMade by the office\n",
        "sep=;\n" + STAFF.replace(",", ";"),
        STAFF.replace("\nJos", "\nName,Manager,Salary,Started\nJos"),
        STAFF.replace("\n", ",,\n"),
        "".join(f"{n},{line}\n" for n, line in zip(["", 0, 1], STAFF.splitlines(), strict=True)),
        "| " + STAFF.replace(",", " | ").replace("\n", " |\n| ").replace("\n", "\n|---|---|\n", 1),
        spelled(";", "1.200,50 €", "14.03.2021", "95.000 €", "02.01.2020"),
        spelled(";", "1 200,5", "14/03/2021", "95 000", "02/01/2020"),
        spelled(",", '"$1,200.50"', "3/14/2021", '"$95,000"', "1/2/2020"),
        spelled("\t", "1'200.5", "March 14, 2021", "9.5E+04", "02-Jan-2020"),
        spelled(",", "1200.50", "2021-03-14T00:00:00Z", "95000.00", "2020/01/02 00:00"),
    ],
)
def test_a_table_gives_the_same_facts_however_it_is_saved(text):
    assert read(text) == FACTS


def test_other_formats_give_those_facts_too():
    import openpyxl
    import pyarrow.parquet

    Path("data.csv.gz").write_bytes(gzip.compress(STAFF.encode()))
    Path("data.json").write_text(json.dumps({"count": 2, "rows": RECORDS}, default=str))
    Path("data.jsonl").write_text("\n".join(json.dumps(each, default=str) for each in RECORDS))
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(RECORDS), "data.parquet")
    book = openpyxl.Workbook()
    for row in (["Our staff"], [], list(RECORDS[0]), *(list(r.values()) for r in RECORDS)):
        book.active.append([None, *row])
    book.create_sheet("Notes").append(["Ask the office."])
    book.save("data.xlsx")
    for suffix in ("csv.gz", "json", "jsonl", "parquet", "xlsx"):
        assert listed(f"data.{suffix}") == FACTS, suffix


def test_an_open_document_is_a_workbook_too():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = ("".join(map(cell.format, line.split(","))) for line in STAFF.splitlines())
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    with ZipFile("data.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Sheet1">{body}</table:table>')
    assert listed("data.ods") == FACTS


def test_the_sheets_of_a_workbook_link_and_a_merged_cell_holds_for_its_rows():
    import openpyxl

    book = openpyxl.Workbook()
    book.active.title = "People"
    for row in (["Name", "Team ID", "Seen"], ["Al", 2, datetime(2021, 3, 4, 9)], ["Bo"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    teams = book.create_sheet("Teams")
    for row in (["ID", "Name"], [1, "Red"], [2, "Blue"]):
        teams.append(row)
    book.save("firm.xlsx")
    found = listed("firm.xlsx")
    assert {"Bo|team|Blue", "Al|isa|person", "Red|isa|team", "Al|seen|2021-03-04 09:00:00"} < found
    assert listed("firm.xlsx:sheet=teams") == {f for f in found if f.startswith(("Red", "Blue"))}


def test_each_cell_of_an_export_is_a_fact_about_its_person():
    found = listed(SAMPLES / "employees.csv")
    assert {"Aisha Khan|manager|Sofia Alvarez", "Aisha Khan|isa|employee"} < found
    assert len(found) == 20 * 6 - 1


def test_files_link_by_their_ids_in_any_order():
    Path("pay.csv").write_text("Employee ID,Salary\n2,10\n1,20\n")
    Path("edges.csv").write_text("from,relation,to\nD1,owns,D2\n")
    Path("units.csv").write_text("Code,Name,Head\nD1,Sales,2\nD2,Legal,1\n")
    Path("employees.csv").write_text("id,first_name,last_name,unit\n1,Al,Ito,D2\n2,Bo,Roy,D1\n")
    files = ["pay.csv", "edges.csv", "units.csv", "employees.csv"]
    found = listed(*files)
    assert {
        "Bo Roy|salary|10",
        "Al Ito|unit|Legal",
        "Sales|head|Bo Roy",
        "Sales|owns|Legal",
    } < found
    assert listed(*reversed(files)) == found


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Name,Age\nAl,3\nAl,4", {"Al (line 2)|age|3", "Al (line 3)|age|4"}),
        ("Order ID,Customer name\n7,Al\n8,Bo", {"order 7|customer|Al", "order 8|isa|order"}),
        ("Customer,Total,Order ID\nAl,5,7\nAl,6,8", {"order 7|customer|Al", "order 8|total|6"}),
        (
            "Ticket ID,Blocked by\nT-1,T-2; T-3\nT-2,\nT-3,",
            {"T-1|blocked_by|T-2", "T-1|blocked_by|T-3"},
        ),
        ("ID,Name,Boss\n1.0,Al,\n2.0,Bo,1.0", {"Bo|boss|Al", "Bo|id|2"}),
        ("Package,Needs\napi,sdk\napi,auth", {"api|needs|sdk", "api|needs|auth"}),
        ("package,version,stars\na,1.10,5\nb,1.1,6", {"a|version|'1.10'", "a|stars|5"}),
        ("Name,Zip\nAl,02139\nBo,94110", {"Al|zip|'02139'", "Bo|zip|'94110'"}),
        ("Name,Pay\nAl,$5\nBo,€5", {"Al|pay|$5", "Bo|pay|€5"}),
        ("Name,Gain,Share\nAl,(5),15%\nBo,-$2,TBD", {"Al|gain|-5", "Bo|gain|-2", "Al|share|15"}),
        ('Name,Office,Skills\nAl,"Austin, TX","Go, C"', {"Al|office|Austin, TX", "Al|skills|C"}),
        ("Name,Hire date\nAl,20210304", {"Al|hire_date|date(2021,3,4)"}),
        ("Name,From,To\nAl,01/02/2020,13/02/2020", {"Al|from|date(2020,2,1)"}),
        ("Name,From,To,Type\nAl,Oslo,Rome,rail", {"Al|type|rail"}),
        ("Country,2019,2020\nPeru,5,6\nChad,7,8", {"Peru|2019|5", "Chad|isa|country"}),
        ("City,Country,Mayor\nOslo,Norway,Al\nRome,Italy,Bo", {"Oslo|mayor|Al"}),
        (
            '[{"name": "Al", "home": {"city": "Oslo"}, "tags": ["a", "b"]}]',
            {"Al|home_city|Oslo", "Al|tags|b"},
        ),
    ],
)
def test_what_names_the_rows_and_what_a_cell_holds(text, facts):
    assert facts <= read(text)


@pytest.mark.parametrize(
    ("text", "option", "fact"),
    [
        ("Name,Born\nAl,03/04/2021", "day-first", "Al|born|date(2021,4,3)"),
        ("Name,Born\nAl,03/04/2021", "month-first", "Al|born|date(2021,3,4)"),
        ("Name;Pay\nAl;1.200", "decimal-comma", "Al|pay|1200"),
        ("Name\tPay\nAl\t1,200", "decimal-point", "Al|pay|1200"),
        ("Team,Boss,Size\nRed,Al,1\nRed,Bo,2", "key=boss", "Bo|team|Red"),
        ("service,owner,tier\nshop,al,gold", "table", "shop|owner|al"),
        ("shop,needs,auth\nblog,uses,cdn", "triples", "shop|needs|auth"),
    ],
)
def test_what_is_in_doubt_is_refused_until_the_user_says(text, option, fact):
    with pytest.raises(InputError, match=f"line [12]: .*:{option.partition('=')[0]}"):
        read(text)
    assert fact in read(text, f"data.csv:{option}")


# Triples

TRIPLES = {"Washington, D.C.|capital_of|United States", "lib-2|depends_on|zlib"}
BODY = '"Washington, D.C.",capital of,United States\nlib-2,depends on,zlib\n'
TABS = "Washington, D.C.\tcapital of\tUnited States\nlib-2\tdepends on\tzlib\n"
ROWS = [line.split("\t") for line in TABS.splitlines()]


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
        "Source;Target;Type;Label\n" + "".join(f"{a};{c};Directed;{b}\n" for a, b, c in ROWS),
        "".join(f"doc\t{a}\t{b}\t{c}\n" for a, b, c in ROWS),
        json.dumps([dict(zip(["head", "relation", "tail"], row, strict=True)) for row in ROWS]),
    ],
)
def test_any_usual_layout_gives_the_same_triples(text):
    assert read(text) == TRIPLES


def test_triples_may_read_the_other_way_round():
    assert read("al0\tbrother\tbo0\n", "kin.tsv:reversed") == {"bo0|brother|al0"}


def test_a_tail_is_a_number_or_a_date_unless_it_is_also_a_head():
    text = "Orwell,wrote,1984\n1984,came out on,8 June 1949\nOrwell,died in,1950\n"
    facts = {"Orwell|wrote|'1984'", "1984|came_out_on|date(1949,6,8)", "Orwell|died_in|1950"}
    assert read(text) == facts


def test_a_lone_quotation_mark_in_tsv_swallows_no_row():
    text = '"Heroes\tperformer\tBowie\nLow\tperformer\tBowie\n12" single\tpart of\tLow\n'
    assert {fact.split("|")[0] for fact in read(text)} == {'"Heroes', "Low", '12" single'}


def test_exports_of_graphs():
    assert listed(SAMPLES / "neo4j-apoc.csv") == {
        "Ivo|reports_to|Mara",
        "Ivo|isa|person",
        "Mara|isa|person",
    }
    reports = {"ivo|reports_to|mara", "lena|reports_to|mara", "mara|works_at|depot"}
    assert listed(SAMPLES / "neo4j-admin.csv") == reports | {"omar|reports_to|ivo"}
    assert set(map(str.lower, listed(SAMPLES / "fact-id-first.tsv"))) == reports
    with pytest.raises(InputError, match="no column gives their relation"):
        listed(SAMPLES / "graphrag.csv")


def test_a_total_under_neo4j_nodes_is_no_node_but_a_firm_of_that_name_is():
    nodes = ":ID,name,staff:int,:LABEL\n1,Acme,40,Firm\n"
    acme = {"Acme|staff|40", "Acme|isa|firm"}
    assert read(nodes + "Total,,40,\n", "summed.csv") == acme
    assert read(nodes + "Total,,9,Firm\n", "firms.csv") == acme | {
        "Total|staff|9",
        "Total|isa|firm",
    }


def test_neo4j_nodes_name_the_ends_of_relationships():
    facts = {"Ivo|acted_in|Heat", "Ivo|born|1970", "Ivo|isa|person", "Heat|isa|movie"}
    Path("roles.csv").write_text(":start_id(P),:END_ID(M),:Type\n1,1,ACTED_IN\n")
    Path("cast.csv").write_text(":ID(P),name,born:int,:LABEL\n1,Ivo,1970,Person\n")
    Path("films.csv").write_text(":ID(M),title,:LABEL\n1,Heat,Movie\n")
    assert listed("roles.csv", "cast.csv", "films.csv") == facts
    Path("spaced.csv").write_text(" : Start ID (P), :END ID(M) , :Type\n1,1,ACTED_IN\n")
    assert listed("spaced.csv", "cast.csv", "films.csv") == facts
    ivo = {"id": "0", "labels": ["Person"], "properties": {"name": "Ivo", "born": 1970}}
    heat = {"id": "1", "labels": ["Movie"], "properties": {"title": "Heat"}}
    role = {"type": "relationship", "id": "0", "label": "ACTED_IN", "start": ivo, "end": heat}
    lines = [{"type": "node"} | ivo, {"type": "node"} | heat, role]
    assert read("\n".join(map(json.dumps, lines)), "all.json") == facts


def test_rdf_things_go_by_their_labels_or_the_ends_of_their_iris():
    turtle = """@prefix : <http://example.org/> .
    @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    @prefix wd: <http://www.wikidata.org/entity/> .
    @prefix wdt: <http://www.wikidata.org/prop/direct/> .
    :Q1 rdfs:label "Warschau"@de, "Warsaw"@en, "Varsovie"@fr ; wdt:P17 :Lesser_Poland ; a :City .
    :Q2 <http://schema.org/name> "Paris" ; :near :Q3 . :Q3 rdfs:label "Paris" ; :founded 1844 .
    wd:P17 rdfs:label "country"@en .
    """
    Path("graph.ttl.gz").write_bytes(gzip.compress(turtle.encode()))
    assert listed("graph.ttl.gz") == {
        "Warsaw|country|Lesser Poland",
        "Warsaw|type|City",
        "Warsaw|isa|city",
        "Paris (Q2)|near|Paris (Q3)",
        "Paris (Q3)|founded|1844",
    }


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("g.nt", "<http://example.org/a> <http://example.org/v#knows> <http://example.org/b> ."),
        ("g.n3", "@prefix : <http://example.org/> . :a :knows :b ."),
        ("g.json", '{"@context": {"@vocab": "urn:v/"}, "@id": "urn:a", "knows": {"@id": "urn:b"}}'),
        (
            "g.owl",
            '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:v="urn:v/">'
            '<rdf:Description rdf:about="urn:a"><v:knows rdf:resource="urn:b"/></rdf:Description>'
            "</rdf:RDF>",
        ),
    ],
)
def test_each_syntax_of_rdf(name, text):
    assert read(text, name) == {"a|knows|b"}
    with pytest.raises(InputError, match="not valid"):
        read(text[:-5], name)


# Refusals and limits


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Ann\nBob\n", "no row has two cells"),
        ("head,relation,tail\n", "holds no triple"),
        ("head,relation,tail\na,r,b\nc,r\n", "line 3: the row has no tail"),
        ("head,relation,tail\nWashington, D.C.,in,US\n", "line 2: more than 3 cells"),
        ('head,relation,tail\n"a,r,b\nc,r,d\n', "line 2"),
        ("Ivo,Mara,reports_to\nLena,Mara,reports_to\n", "second column does not look like"),
        ("1001,Al,CEO,Oslo,5\n1002,Bo,CTO,Rome,6\n", "5 columns and no header"),
        ("Name,Boss,Age\n", "no row below the header"),
        ("Name,Boss,Age\nAl,Bo,3\nBo,4\nCy,Bo,5\n", "line 3: 2 cells, where the header has 3"),
        ('Name,Note\nAl,"big\nBo,small\n', "line 2: a quotation mark is not closed"),
        ("Name,Age,age\nAl,3,4\n", 'more than one column is named "age"'),
        ("Name,,Age\nAl,3,4\nBo,5,6\n", "line 1: column 2 has no header"),
        ("Name,Age\nAl,3\n,4\nBo,5\n", 'line 3: the row has nothing under "Name"'),
        ("Name,Age\nAl,3\n\nName,Weight\nAl,15\n", "line 4: .*a second table"),
        ("Name,Born\nAl,3/14/55\n", "line 2: .*year of two digits"),
        ("Name,Start date\nAl,44259\n", "line 2: .*count of days"),
        ("Name,Born\nAl,13/01/2020\nBo,01/13/2020\nCy,02/03/2020\n", "line 4: .*month first"),
        ('{"name": "Al", "age": 3}\n{"name": "Bo",', "not valid JSON"),
        ("Nodes\n_id,_labels,name\n", "no row below the header"),
        ("_id,_labels,_start,_end,_type\n1,:A,,,\n,,1,2,HAS\n", "line 3: no node has the id 2"),
        (":START_ID,:END_ID\na,b\n", "line 2: .*:TYPE"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=f"data.csv.*{cause}"):
        read(text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STAFF.encode("cp1252"), r"not UTF-8 text \(line 3\)"),
        (STAFF.encode("utf-16"), "UTF-16"),
        (gzip.compress(STAFF.encode(), mtime=0)[:-12], "cut short"),
        (b"PK\x03\x04 and no more", "not readable as a workbook"),
        (b"PAR1 and no more", "not readable as Parquet"),
    ],
)
def test_faulty_bytes_are_refused_with_their_cause(content, cause):
    Path("data.csv").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_facts("data.csv")


def test_an_option_must_be_one_and_must_fit():
    Path("data.csv").write_text(STAFF)
    for named, cause in [
        ("data.csv:backwards", "is none of reversed"),
        ("data.csv:reversed", "this is a table"),
        ("data.csv:key=Mail", 'no column is named "Mail"'),
        ("data.csv:day-first:month-first", "not both"),
        ("lost.csv:table", "lost.csv: no such file"),
    ]:
        with pytest.raises(InputError, match=cause):
            load_facts(named)


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(store, "MAX_CELLS", 10)
    with pytest.raises(InputError, match="limit of 10 cells"):
        read(STAFF)


def test_full_width_letters_and_digits_are_the_usual_ones():
    assert read(STAFF.replace("95000", "\uff19\uff15000").replace(",Ann", ",\uff21nn")) == FACTS


def test_a_workbooks_text_with_a_point_of_thousands_is_not_guessed():
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["Name", "Salary"], ["Ann Lee", "190.000"]):
        book.active.append(row)
    book.save("pay.xlsx")
    with pytest.raises(InputError, match="decimal-comma"):
        listed("pay.xlsx")
    assert listed("pay.xlsx:decimal-comma") == {"Ann Lee|salary|190000"}


def test_too_many_relations_are_refused():
    with pytest.raises(InputError, match="limit of 2,000 columns or relations"):
        read("head,relation,tail\n" + "".join(f"a,r{n},b\n" for n in range(2001)))


def test_the_manual_shows_what_is_printed():
    page = (paths.ROOT / "docs" / "facts.md").read_text()
    script, shown = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)[:2]
    script = script.replace("popperly ", f"{sys.executable} -m popperly ")
    assert subprocess.check_output(script, shell=True, text=True) == shown


def test_a_large_store_comes_from_the_cache_until_its_file_changes(monkeypatch, capsys):
    def loaded(text):
        found = read(text)
        return found, "Loaded 5 facts" in capsys.readouterr().err

    monkeypatch.setattr(cache, "LARGE", 5)
    assert [loaded(STAFF), loaded(STAFF)] == [(FACTS, True), (FACTS, False)]
    [file] = Path("cache").rglob("*.facts")
    assert file.parent.stat().st_mode & 0o077 == 0
    file.write_bytes(file.read_bytes()[:-40])
    assert loaded(STAFF) == (FACTS, True)
    for salary in range(6):
        assert f"José Ruiz|salary|{salary}" in loaded(STAFF.replace("95000", str(salary)))[0]
    assert len(list(file.parent.iterdir())) == 4
