import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from popperly.models import coding
from popperly.models.base import Message, ModelUnavailable, Reply, Request, RequestFailed
from popperly.runs.folder import RunFolder
from scripted import FACTS, slips_once

RUN = Path("run")


@pytest.fixture
def evaluate(cli, story_file):
    def run(*more, count=4, out=("--out", RUN)):
        data = story_file(count)
        flags = ["--rules", "gold", "--methods", "endogenous,exogenous,popperly", "--data", data]
        return cli("eval", "--model", "m", *flags, *out, *more)

    return run


def lines(name="results.jsonl", folder=RUN):
    return [json.loads(line) for line in (folder / name).read_text().splitlines()]


def summary(folder=RUN):
    return json.loads((folder / "summary.json").read_text())


def accuracy(folder=RUN):
    return {
        name: m["accuracy"]["all"]["accuracy"] for name, m in summary(folder)["methods"].items()
    }


def forbid_models(monkeypatch):
    monkeypatch.setattr(
        "popperly.models.spec._opened", lambda *_: pytest.fail("a model was opened")
    )


def failing_on(text, outcome):
    return lambda request: outcome if text in request.messages[-1].content else slips_once(request)


def test_a_run_writes_its_description_results_and_summary(evaluate, scripted):
    scripted().revision = "abc"
    ran = evaluate()
    assert ran.status == 0
    assert accuracy() == {"endogenous": 0, "exogenous": 100, "popperly": 100}
    assert [(r["id"], r["method"]) for r in lines()] == [
        (f"s{n}", method) for n in range(4) for method in ("endogenous", "exogenous", "popperly")
    ]
    description = RunFolder(RUN).description()
    assert (description["model"], description["revision"]) == ("m", "abc")
    assert len(description["rules"]["entries"]) == 64
    assert "{story}" in description["prompts"]["question"]
    assert "100 (51-100)" in ran.out
    assert summary()["complete"] and summary()["spent"]["replies"] == 4 * 5


def test_a_finished_run_opens_no_model_and_finds_its_own_folder(evaluate, scripted, monkeypatch):
    scripted()
    first = evaluate(out=())
    evaluate("--seed", 1, out=())
    forbid_models(monkeypatch)
    assert evaluate("--concurrency", 3, "--batch-size", 2, out=()).out == first.out
    assert len(list(Path("runs").iterdir())) == 2


@pytest.mark.parametrize("cut", [0, 1, 40, 700, 3000])
def test_a_run_resumes_from_files_torn_anywhere(evaluate, scripted, cut):
    scripted()
    evaluate()
    whole = (RUN / "results.jsonl").read_bytes()
    for name in ("results.jsonl", "replies.jsonl"):
        os.truncate(RUN / name, min(cut * 3, (RUN / name).stat().st_size - 1))
    kept = (RUN / "replies.jsonl").read_text().count("}")
    model = scripted()
    assert evaluate().status == 0
    assert (RUN / "results.jsonl").read_bytes() == whole
    assert len(model.requests) <= 20 - kept
    assert len(lines("replies.jsonl")) == len({e["key"] for e in lines("replies.jsonl")})


def test_a_damaged_line_in_the_middle_is_worked_out_again(evaluate, scripted, monkeypatch):
    scripted()
    evaluate()
    whole = (RUN / "results.jsonl").read_bytes()
    (RUN / "results.jsonl").write_bytes(whole[:2000] + b"\0\xff" * 50 + whole[2100:])
    forbid_models(monkeypatch)
    evaluate()
    assert (RUN / "results.jsonl").read_bytes() == whole


def test_after_ctrl_c_no_request_is_made_twice(evaluate, scripted):
    def interrupted(request):
        if len(first.batches) > 7:
            raise KeyboardInterrupt
        return slips_once(request)

    first = scripted(interrupted, capacity=2)
    assert evaluate().status == 130
    assert len(lines()) == 6 and not (RUN / "summary.json").exists()
    second = scripted()
    assert evaluate().status == 0
    answered = [request for batch in first.batches[:-1] for request in batch]
    assert len(answered + second.requests) == len(set(answered + second.requests)) == 20


def test_a_full_disk_gets_one_message_and_the_run_resumes(evaluate, scripted, monkeypatch):
    def fsync(_):
        if len(model.batches) > 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    model = scripted()
    with monkeypatch.context() as patch:
        patch.setattr("popperly.runs.journal._SYNC_EVERY", -1)
        patch.setattr(os, "fsync", fsync)
        assert evaluate().refused("no space left", "resumes")
    assert evaluate().status == 0 and summary()["complete"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seed", 3], "seed 0, not 3"),
        (["--model", "other"], "model m, not other"),
        (["--rounds", 1], "rounds 6, not 1"),
        (["--temperature", 0.5], "temperature 0.0, not 0.5"),
        (["--limit", 2], "data of 4 stories"),
        (["--methods", "popperly"], "methods"),
        (["--dtype", "float16"], "dtype unset, not float16"),
        (["--rules", "rules.pl"], "other rules"),
        (["--prompts", "."], "other prompt trace"),
        (["--shots", "1"], "other prompt examples"),
    ],
)
def test_other_settings_in_the_same_folder_are_refused(evaluate, scripted, flags, cause):
    Path("rules.pl").write_text("compose(father, sister, aunt).\n")
    Path("trace.txt").write_text("Think.")
    scripted()
    evaluate()
    before = {file: file.read_bytes() for file in RUN.glob("*.json*")}
    assert evaluate(*flags).refused(cause)
    assert {file: file.read_bytes() for file in RUN.glob("*.json*")} == before


@pytest.mark.parametrize(("shots", "shown"), [(1, 1), (2, 2), (9, 3)])
def test_shots_keeps_the_first_worked_examples_and_the_run_keeps_those(
    evaluate, scripted, monkeypatch, shots, shown
):
    stories = [f"Bo is Al's father, for {n} years." for n in range(3)]
    trace = "1. [stated] Bo is Al's father.\nAnswer: father"
    rows = [json.dumps({"story": s, "query": ["Al", "Bo"], "trace": trace}) for s in stories]
    for name in ("examples", "extractions"):
        Path(f"{name}.jsonl").write_text("\n" + "\r\n\r\n".join(rows))
    model = scripted()
    assert evaluate("--prompts", ".", "--shots", shots).status == 0
    prompts = {" ".join(text for _, text in request.messages) for request in model.requests}
    assert {tuple(s for s in stories if s in each) for each in prompts} == {tuple(stories[:shown])}
    forbid_models(monkeypatch)
    (RUN / "results.jsonl").unlink()
    assert evaluate().status == 0 and summary()["complete"]


def test_another_revision_of_the_model_is_refused(evaluate, scripted):
    scripted(failing_on("day 3", RequestFailed("down"))).revision = "one"
    evaluate()
    scripted().revision = "two"
    assert evaluate().refused("revision one", "two")


def test_a_start_that_got_no_reply_leaves_the_folder_free(evaluate, scripted):
    assert evaluate("--model", "anthropic:x").refused("ANTHROPIC_API_KEY")
    scripted()
    assert evaluate().status == 0


def test_a_second_run_on_a_folder_in_use_is_refused(evaluate, scripted):
    scripted()
    evaluate()
    folder = RunFolder(RUN)
    with folder.held(folder.description()):
        assert evaluate().refused("in use by another process")


def test_a_folder_of_other_results_is_not_overwritten(evaluate):
    RUN.mkdir()
    (RUN / "results.jsonl").write_text("mine\n")
    assert evaluate().refused("no run.json")
    (RUN / "run.json").write_text('{"format_version": 1}')
    assert evaluate().refused("damaged")
    assert (RUN / "results.jsonl").read_text() == "mine\n"


def test_a_failure_is_no_wrong_answer_and_is_tried_again(evaluate, scripted):
    model = scripted(failing_on("day 2", RequestFailed("HTTP 500")))
    ran = evaluate()
    assert [r["id"] for r in lines() if r.get("error") == "HTTP 500"] == ["s2"] * 3
    assert len(model.requests) == 3 * 5 + 2
    method = summary()["methods"]["popperly"]
    assert (method["failed"], method["unanswered"], method["accuracy"]["all"]["n"]) == (1, 0, 3)
    assert accuracy()["popperly"] == 100 and "3 results failed" in ran.out
    model = scripted()
    evaluate()
    assert len(model.requests) == 5 and len(lines()) == 12 and summary()["complete"]


def test_a_run_in_which_everything_fails_says_why(evaluate, scripted):
    scripted(lambda request: RequestFailed("HTTP 400: no"))
    assert evaluate().refused("every story failed", "HTTP 400: no")


def test_an_unavailable_model_stops_the_run_at_once(evaluate, scripted):
    def unavailable(request):
        raise ModelUnavailable("bad key")

    model = scripted(unavailable)
    assert evaluate(count=40).refused("bad key")
    assert len(model.requests) == model.capacity and lines() == []


def test_empty_refused_and_cut_off_replies_are_each_counted(evaluate, scripted):
    odd = [Reply(" "), Reply("", finish="refused"), *[Reply(FACTS, finish="length")] * 2]
    scripted(lambda request: odd[int(request.messages[-1].content.split("day ")[1][0])])
    evaluate("--methods", "exogenous")
    counts = summary()["methods"]["exogenous"]["replies"]
    assert counts == {"all": 4, "empty": 1, "refused": 1, "cut_off": 2}


def test_the_budget_holds_across_starts_and_a_larger_one_goes_on(evaluate, scripted, monkeypatch):
    scripted(lambda request: Reply(slips_once(request), 950, 50), capacity=2)
    ran = evaluate("--max-tokens-total", 12_500)
    assert ran.status == 0 and "budget is spent" in ran.err and "still to do" in ran.out
    assert summary()["spent"]["replies"] == 13
    assert (summary()["complete"], summary()["missing"], summary()["failed"]) == (False, 6, 0)
    with monkeypatch.context() as patch:
        forbid_models(patch)
        assert evaluate("--max-tokens-total", 12_500).out == ran.out
    evaluate("--max-tokens-total", 20_000)
    assert summary()["complete"] and summary()["spent"]["replies"] == 20


def test_the_same_story_twice_is_paid_for_once(evaluate, scripted, story_file):
    Path("twice.jsonl").write_text(story_file(1).read_text() * 2)
    model = scripted()
    evaluate("--data", "twice.jsonl")
    assert (len(model.requests), len(lines())) == (5, 6)


def test_a_copied_run_is_replayed_with_no_model_or_data(cli, evaluate, scripted, monkeypatch):
    scripted()
    evaluate()
    shutil.move(RUN, "moved")
    Path("stories4.jsonl").unlink()
    forbid_models(monkeypatch)
    assert cli("replay", "moved", "--out", "again").status == 0
    assert lines(folder=Path("again")) == lines(folder=Path("moved"))
    assert summary(Path("again"))["spent"]["replies"] == 0
    Path("rules.pl").write_text("compose(father, sister, aunt).\n")
    cli("replay", "moved", "--rules", "rules.pl", "--out", "poor")
    assert accuracy(Path("poor")) == {"endogenous": 0, "exogenous": 0, "popperly": 0}
    assert cli("replay", "moved", "--methods", "patch_only").refused("holds no reply")
    assert cli("replay", "moved", "--out", "moved").refused("another folder")


def test_other_folds_score_the_same_folder_again(evaluate, scripted, monkeypatch):
    scripted()
    evaluate()
    forbid_models(monkeypatch)
    assert evaluate("--folds", 2).status == 0 and summary()["folds"] == 2


def test_another_run_asks_only_for_the_replies_that_it_cannot_reuse(evaluate, scripted):
    scripted()
    evaluate()
    model = scripted()
    evaluate("--methods", "popperly,patch_only", "--reuse", RUN, out=("--out", "more"))
    assert len(model.requests) == 4
    assert evaluate("--model", "n", "--reuse", RUN, out=()).refused("cannot reuse", "model m")


def test_stored_replies_keep_their_keys_and_may_hold_unknown_fields():
    request = Request((Message("user", "Who?"),), "1.", choices=("a", "b"))
    assert coding.request_key(request) == "106d0c9a18c7630b5d86f46c91b68f67"
    assert coding.request_from(json.loads(json.dumps(coding.to_json(request)))) == request
    assert coding.reply_from({"text": "a", "later": 1}) == Reply("a")


def test_a_query_over_a_run_sees_every_round(cli, evaluate, scripted):
    scripted()
    evaluate(count=1)
    ran = cli("query", "diagnosis(Id, N, Error)", RUN)
    assert ran.status == 0
    assert [("missing_inv" in line, "popperly" in line) for line in ran.out.splitlines()] == [
        (True, False),
        (True, True),
    ]
