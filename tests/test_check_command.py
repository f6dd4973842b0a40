import json

import pytest

from popperly import paths

TRACE = (paths.EXAMPLES / "trace.txt").read_text()


def test_faults_are_marked_explained_and_patched(cli):
    ran = cli("check", paths.EXAMPLES / "traces.jsonl")
    assert ran.status == 1
    assert "x 3. [from 1, 2] Cal is Ann's uncle.\n      missing_inv: " in ran.out
    assert "      patch: Cal is Ann's son.\n" in ran.out
    assert "Answer: son (derived; the model said uncle)" in ran.out


def test_json_has_the_documented_fields(cli):
    record = cli("check", "--json", paths.EXAMPLES / "traces.jsonl").records[1]
    assert record.items() >= {
        "id": "uninverted", "model_answer": "uncle", "answer": "son", "derived": True,
        "possible": ["son"],
    }.items()  # fmt: skip
    assert record["steps"][2].items() >= {
        "n": 3, "kind": "inferred", "cites": [1, 2], "fact": ["Ann", "uncle", "Cal"],
        "verdict": "violation", "error": "missing_inv", "patch": ["Ann", "son", "Cal"],
    }.items()  # fmt: skip


def test_a_sound_trace_on_standard_input_exits_with_0(cli):
    assert cli("check", "-", stdin=TRACE.replace("uncle", "son")).status == 0


def test_an_unreadable_record_does_not_stop_the_rest(cli, tmp_path):
    lines = ['{"trace": 3}', "{oops", "", "[]", '{"trace": "", "query": "Ann"}']
    lines += [json.dumps({"id": 7, "trace": TRACE})]
    (tmp_path / "t.jsonl").write_text("\ufeff" + "\r\n".join(lines))
    ran = cli("check", "--json", "t.jsonl")
    assert ran.status == 2
    assert [record.get("line") or record["id"] for record in ran.records] == [1, 2, 4, 5, 7]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "no such file"),
        (b" \n", [], "the file is empty"),
        (TRACE.encode("utf-16"), [], "not UTF-8"),
        (b"x", ["--rules", "none.pl"], "none.pl: no such file"),
        (b"x", ["--domain", "chess"], "unknown domain chess"),
    ],
)
def test_bad_input_gets_one_message(cli, tmp_path, content, options, cause):
    if content is not None:
        (tmp_path / "t.txt").write_bytes(content)
    assert cli("check", "t.txt", *options).refused(cause)


def test_query_prints_one_solution_a_line(cli):
    assert cli("query", "compose(father, sister, R)").out == "R = aunt\n"
    ran = cli(
        "query", "diagnosis(Id, _, missing_inv), patch(Id, _, F).", paths.EXAMPLES / "traces.jsonl"
    )
    assert ran.out == "Id = uninverted, F = ['Ann', son, 'Cal']\n"
    assert cli("query", "compose(uncle, uncle, _)").out == "false\n"
    assert cli("query", "composes(X)").refused("unknown predicate composes/1")
