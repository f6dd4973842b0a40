"""Labels against their gold facts, in `audit` and in `eval`."""

import csv
import json

import pytest

ROWS = [
    ("father sister", "aunt", "entailed"),
    ("son grandfather", "father", "allowed"),
    ("father sister", "niece", "contradicted"),
]


def write(path, rows, blank=False):
    with path.open("w", newline="") as file:
        out = csv.writer(file)
        out.writerow(["story", "query", "target_text", "story_edges", "edge_types", "genders"])
        for words, label, _ in rows:
            first, second = words.split()
            last = "female" if second == "sister" else "male"
            gold = ["[(0, 1), (1, 2)]", str([first, second]), f"Ann:female,Bob:male,Cy:{last}"]
            story = f"[Bob] is [Ann]'s {first}. [Cy] is [Bob]'s {second}."
            out.writerow([story, "('Ann', 'Cy')", label, *([""] * 3 if blank else gold)])
    return path


def test_each_label_gets_its_standing_and_a_reason(cli, tmp_path):
    records = cli("audit", write(tmp_path / "d.csv", ROWS), "--json").records
    assert [record["standing"] for record in records] == [row[2] for row in ROWS]
    assert records[1]["possible"] == ["father", "father-in-law"]
    assert records[2]["reason"] == "by the gold facts, Cy is Ann's aunt"
    assert "1 (33.3%)" in cli("audit", "d.csv").out


def test_facts_that_no_family_fits_contradict_the_label(cli, tmp_path):
    facts = [["A", "sister", "B"], ["A", "wife", "B"]]
    record = {"story": "s", "query": ["A", "B"], "label": "wife", "facts": facts}
    (tmp_path / "d.jsonl").write_text(json.dumps(record))
    (found,) = cli("audit", "d.jsonl", "--json").records
    assert (found["standing"], "cannot all hold" in found["reason"]) == ("contradicted", True)


def test_data_without_gold_facts_is_refused(cli, tmp_path):
    assert cli("audit", write(tmp_path / "d.csv", ROWS, blank=True)).refused("no gold facts")


@pytest.mark.parametrize("rules", ["gold", "strict"])
def test_eval_and_its_replay_report_the_entailed_subset(cli, scripted, tmp_path, rules):
    scripted(lambda request: "aunt" if request.choices else "1. [stated] Bob is Ann's father.")
    data = write(tmp_path / "d.csv", ROWS)
    given = ["--model", "m", "--methods", "endogenous", "--rules", rules]
    assert "entail their label" in cli("eval", *given, "--data", data, "--out", "run").out
    assert cli("replay", "run", "--out", "again").status == 0
    for run in ("run", "again"):
        method = json.loads((tmp_path / run / "summary.json").read_text())["methods"]["endogenous"]
        assert [method[key]["all"]["n"] for key in ("accuracy", "entailed")] == [3, 1]
        assert method["entailed"]["all"]["accuracy"] == 100
