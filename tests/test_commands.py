"""`eval`, `solve`, `query` and `repl` as a user meets them."""

import csv
import json
import re
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from popperly.cli.main import popperly
from popperly.methods import METHODS
from popperly.models.coding import request_key
from popperly.runs.summary import assign_folds, hop_range
from scripted import FACTS, PATCH, REST, STORY, slips_once, stories

PAPER = ["--methods", "endogenous,exogenous,popperly"]
MISSING_INV = "diagnosis(Id, N, missing_inv), patch(Id, N, Patch)"


def rows(text, name):
    found = re.findall(rf"^{name}  +(.*)", text, re.MULTILINE)
    return [re.split(r"  +", row) for row in found]


def test_eval_prints_one_table_and_one_repair_and_stores_the_rest(cli, scripted):
    hops = [2, 3, 3, 3, 4, 5, 6, 7, 8, 10, 12]
    records = [story | {"hops": n} for story, n in zip(stories(11), hops, strict=True)]
    Path("data.jsonl").write_text("\n".join(map(json.dumps, records)))

    def script(request):
        if request.prefix or "infer nothing" in request.messages[0].content.lower():
            return slips_once(request)
        day = int(re.search(r"day (\d+)", request.messages[-1].content)[1])
        slip = slips_once(request).replace("uncle", "father" if day == 1 else "uncle")
        return FACTS + PATCH + REST if day in (0, 4, 5) else slip

    scripted(script)
    ran = cli("eval", "--model", "m", "--data", "data.jsonl", "--folds", 2, *PAPER)
    assert rows(ran.out, "method") == [["all (11)"]]  # no length has enough stories
    assert (rows(ran.out, "endogenous"), rows(ran.out, "popperly")) == (
        [["27 (10-57)"]],
        [["100 (74-100)"]],
    )
    before, after = ran.out.split("After it:")
    assert "missing_inv" in before and "Answer: niece" in before and REST in after
    assert len(ran.out.splitlines()) < 30 and "33/33 results" in ran.err
    (folder,) = Path("runs").iterdir()
    assert ran.out.endswith(f"popperly report {folder}\n")
    stored = json.loads((folder / "summary.json").read_text())["methods"]["endogenous"]
    cells = [(hops, cell["accuracy"], cell["std"]) for hops, cell in stored["accuracy"].items()]
    assert cells[:2] == [("2-3", 25.0, 35.36), ("4-5", 100.0, 0.0)] and cells[-2][0] == "11+"
    assert (stored["errors"]["missing_inv"], stored["errors"]["direction_rev"]) == (7, 1)


def test_eval_gives_a_length_its_column_from_ten_stories_and_says_what_guided_asked(
    cli, scripted, story_file
):
    scripted()
    ran = cli("eval", "--model", "m", "--data", story_file(20), "--methods", "guided")
    assert rows(ran.out, "method") == [["2-3 hops (10)", "4-5 hops (10)", "all (20)"]]
    assert "For 20 stories, `guided` asked it nothing" in ran.out


def test_the_round_limit_is_counted_in_the_summary(cli, scripted, story_file):
    scripted()
    cli("eval", "--model", "m", "--data", story_file(3), "--rounds", 0, "--out", "run", *PAPER)
    method = json.loads(Path("run/summary.json").read_text())["methods"]["popperly"]
    assert (method["hit_round_limit"], method["repaired"]) == (3, 0)


def test_folds_are_stratified_and_follow_the_seed_alone():
    hops = {f"s{n}": 2 + n % 9 for n in range(103)}
    folds = assign_folds(hops, 5, seed=0)
    assert folds == assign_folds(dict(reversed(hops.items())), 5, 0) != assign_folds(hops, 5, 1)
    for group in (str, hop_range, lambda _: "all"):
        sizes = Counter((group(hops[name]), fold) for name, fold in folds.items())
        assert all(
            abs(n - sizes[key, fold]) <= 1 for (key, _), n in sizes.items() for fold in range(5)
        )


def test_blanking_the_gold_columns_changes_no_request_and_no_answer(cli, scripted, shared_data):
    source = shared_data / "clutrr" / "gen_train23_test2to10" / "test.csv"
    with source.open(newline="") as file:
        table = list(csv.DictReader(file))
    kept = ("id", "story", "query", "target_text", "task_name")
    with open("blank.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, table[0])
        writer.writeheader()
        writer.writerows({name: row[name] for name in kept} for row in table)

    questions = {}  # by story, since an extraction is not shown its question

    def script(request):
        if request.candidates:
            return ""
        if request.choices:
            return request.choices[len(request.prefix) % len(request.choices)]
        story, _, rest = request.messages[-1].content.partition("\n")
        asked = questions.setdefault(story, re.search(r"How is (\w+) related to (\w+)", rest))
        return (
            f"1. [stated] {asked[1]} is {asked[2]}'s sister.\n" * (not request.prefix)
            if asked
            else ""
        )

    seen = []
    for out, data in (("whole", source), ("blank", "blank.csv")):
        model = scripted(script)
        flags = ["--methods", ",".join(METHODS)]
        assert cli("eval", "--model", "m", "--data", data, "--limit", 18, "--out", out, *flags).out
        results = map(json.loads, Path(out, "results.jsonl").read_text().splitlines())
        answers = [(result["answer"], result["rounds"]) for result in results]
        seen.append((list(map(request_key, model.requests)), answers))
    assert seen[0] == seen[1] and [answer for answer, _ in answers].count("sister") >= 18


def test_solve_shows_each_round_and_the_answer(cli, scripted):
    scripted()
    flags = ["--query", "Ann", "Dee", "--model", "m", "--method", "popperly"]
    ran = cli("solve", "-", *flags, stdin=STORY)
    assert ran.status == 0 and ran.out.rstrip().endswith("Answer: granddaughter")
    assert "missing_inv" in ran.out and "patch: Cal is Ann's son." in ran.out and REST in ran.out
    (solved,) = cli("solve", "-", *flags, "--json", stdin=STORY).records
    assert (solved["answer"], len(solved["rounds"])) == ("granddaughter", 2)


def test_a_name_that_looks_like_prolog_is_just_a_name(cli, scripted):
    name = "a), halt, (b"
    scripted(lambda request: FACTS.replace("Dee", name))
    flags = ["--query", "Ann", name, "--model", "m", "--method", "exogenous", "--json"]
    (solved,) = cli("solve", "-", *flags, stdin=STORY.replace("Dee", name)).records
    assert solved["answer"] == "granddaughter"


@pytest.fixture
def run_folder(cli, scripted, story_file):
    scripted()
    cli("eval", "--model", "m", "--data", story_file(3), "--methods", "popperly", "--out", "run")
    return "run"


def test_one_query_lists_every_missing_inv_step_of_a_run_with_its_patch(cli, run_folder):
    listed = cli("query", MISSING_INV, run_folder).out.splitlines()
    assert [re.search(r"s\d", line)[0] for line in listed] == ["s0", "s1", "s2"]
    assert all(re.search(r"N = 4, Patch = .*'Ann', son, 'Cal'", line) for line in listed)


def test_the_repl_answers_over_a_run(run_folder):
    command = [sys.executable, "-m", "popperly", "repl", run_folder]
    typed = f"forall(({MISSING_INV}), (print(Id-Patch), nl)).\n"
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0 and len(re.findall(r"s\d.*son", done.stdout)) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["eval", "--data", "columns.csv"], "no column named query"),
        (["eval", "--data", "empty.csv"], "empty"),
        (["eval", "--data", "absent.csv"], "no such file"),
        (["eval", "--data", "unlabelled.jsonl"], 'line 1: the record has no "label"'),
        (["eval", "--methods", "magic"], "unknown method 'magic'"),
        (["eval", "--limit", "0"], "x>=1"),
        (["eval", "--temperature", "nan"], "0 or more"),
        (["eval", "--out", "empty.csv"], "is a file"),
        (["eval", "--out", "empty.csv/run"], "empty.csv"),
        (["eval", "--prompts", "absent"], "holds none of"),
        (["eval", "--reuse", "."], "not a run folder"),
        (["eval", "--model", "mistral:large"], "cannot use the model mistral:large"),
        (["eval", "--model", "openai:"], "cannot use the model"),
        (["eval", "--model", "openai:x", "--concurrency", "5000"], "at most 1,000"),
        (["solve", "empty.csv", "--query", "Ann", "Dee"], "empty"),
        (["solve", "story.txt", "--query", "Ann", "Zoe"], "Zoe is not in the story"),
        (["query", "true", "."], "not a run folder"),
        (["replay", "."], "not a run folder"),
    ],
)
def test_bad_input_gets_one_message(cli, arguments, cause):
    Path("columns.csv").write_text("story,target_text\nAnn has a son.,son\n")
    Path("empty.csv").touch()
    Path("unlabelled.jsonl").write_text(json.dumps({"story": STORY, "query": ["Ann", "Dee"]}))
    Path("story.txt").write_text(STORY)
    command, *rest = arguments
    assert cli(command, *["--model", "m"] * (command in ("eval", "solve")), *rest).refused(cause)


@pytest.mark.slow
def test_an_unknown_model_or_a_story_past_the_context_gets_one_message(cli, tiny_model):
    solve = ["solve", "-", "--query", "Ann", "Dee", "--method", "popperly", "--model"]
    assert cli(*solve, "./absent", stdin=STORY).refused("cannot load the model ./absent")
    assert cli(*solve, ".", stdin=STORY).refused("cannot load the model .")
    assert cli(*solve, tiny_model(), stdin=STORY * 200).refused("too long", "4,096")


def test_a_query_gives_ctrl_c_back(cli):
    before = signal.getsignal(signal.SIGINT)
    assert cli("query", "true").status == 0
    assert signal.getsignal(signal.SIGINT) == before


@pytest.mark.parametrize(
    ("flags", "model", "dtype", "stories", "rounds"),
    [
        ("", "HuggingFaceTB/SmolLM3-3B", "int8", 8, 2),
        ("--limit 3 --rounds 6 --dtype float32", "HuggingFaceTB/SmolLM3-3B", "float32", 3, 6),
        ("--data generated", "HuggingFaceTB/SmolLM3-3B", "int8", 18, 6),
        ("--model m", "m", None, 18, 6),
    ],
)
def test_eval_with_no_model_on_a_cpu_is_a_short_tour(
    cli, scripted, monkeypatch, flags, model, dtype, stories, rounds
):
    scripted()
    monkeypatch.setattr("popperly.cli.evaluate.has_gpu", lambda: False)
    monkeypatch.setattr("popperly.cli.evaluate.smallest_dtype", lambda: "int8")
    cli("eval", "--methods", "endogenous", "--out", "run", *flags.split())
    run = json.loads(Path("run/run.json").read_text())
    assert (run["model"], run["dtype"]) == (model, dtype)
    assert (run["data"]["stories"], run["settings"]["rounds"]) == (stories, rounds)
    assert run["prompts"]["examples"].count("\n") == (6 if stories == 18 else 2)


def test_help_lists_every_command_whole_and_the_everyday_ones_first(cli):
    text = cli("--help").out
    listed = re.findall(r"^  ([a-z]+)  ", text, re.MULTILINE)
    assert listed[:3] == ["check", "report", "serve"]
    assert sorted(listed) == sorted(popperly.commands)
    assert "..." not in text.partition("Options:")[2]
