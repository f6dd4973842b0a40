import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from threading import Barrier

import pytest

import popperly
from popperly import paths
from popperly.methods import METHODS
from popperly.models.base import RequestFailed
from scripted import FACTS, PATCH, QUERY, REST, SLIP, STORY, slips_once

TRACE = f"{FACTS}{SLIP}Answer: niece"


def chat(messages):
    """A chat model that slips at step 4, and goes on rightly from the patch."""
    asked = messages[-1]["content"]
    if "only the final answer" in asked:
        return "granddaughter" if REST.strip() in asked else "niece"
    if "infer nothing" in messages[0]["content"].lower():
        return FACTS
    return REST if PATCH.strip() in asked else TRACE


def python(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_check_names_the_fault_and_its_patch_and_proves_the_answer():
    result = popperly.check(TRACE, story=STORY, query=QUERY)
    fault, second = result.violations
    assert second.patch == ("Ann", "cousin", "Dee")  # what an uncle's daughter would be
    assert (fault.n, fault.kind, fault.cites, fault.error) == (4, "inferred", (1, 2), "missing_inv")
    assert fault.patch == popperly.Fact("Ann", "son", "Cal")
    assert (result.model_answer, result.answer, result.derived) == ("niece", "granddaughter", True)
    assert "mother Ann" in result.steps[0].evidence
    assert result.proof[-1].fact == ("Ann", "granddaughter", "Dee")
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("paper", [False, True])
def test_check_gives_what_the_command_prints(cli, tmp_path, paper):
    record = {"id": "a", "trace": TRACE, "story": STORY, "query": QUERY}
    (tmp_path / "t.jsonl").write_text(json.dumps(record))
    (printed,) = cli("check", "t.jsonl", "--json", *["--paper"] * paper).records
    ours = popperly.check(TRACE, story=STORY, query=list(QUERY), paper=paper).to_json()
    assert printed == {"id": "a"} | {key: ours[key] for key in printed.keys() - {"id"}}


def test_bad_arguments_are_refused_by_name():
    with pytest.raises(popperly.InputError, match="two names"):
        popperly.check(TRACE, query="Ann Dee")
    with pytest.raises(popperly.InputError, match="nowhere"):
        popperly.check(TRACE, rules="nowhere.pl")
    with pytest.raises(TypeError, match="text"):
        popperly.check(None)
    assert popperly.check("").steps == ()


def test_a_table_is_read_again_after_an_edit_and_found_after_a_move(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for result, verdict in (("son", "violation"), ("uncle", "ok")):
        (tmp_path / "mine.pl").write_text(f"compose(son, brother, {result}).")
        assert popperly.check(TRACE, rules="mine.pl").steps[3].verdict == verdict
    reasoner = popperly.Reasoner(chat, "endogenous", rules="mine.pl")
    monkeypatch.chdir("/")
    popperly.check(TRACE, rules="gold")
    assert reasoner.solve(STORY, QUERY).rounds[0][3].verdict == "ok"


def test_threads_with_different_rules_each_get_their_own_verdicts(tmp_path):
    (tmp_path / "lax.pl").write_text("compose(son, brother, uncle).")
    rules = ["gold", tmp_path / "lax.pl"] * 20

    def verdict(table):
        return popperly.check(TRACE, STORY, QUERY, rules=table).steps[3].verdict

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(verdict, rules)) == ["violation", "ok"] * 20


def test_threads_may_come_and_go_from_the_first_call_on():
    script = f"""
import threading, popperly
def go():
    print(popperly.check({TRACE!r}, query={QUERY!r}).answer)
for _ in range(5):
    thread = threading.Thread(target=go)
    thread.start()
    thread.join()
go()
"""
    assert python(script).split() == ["granddaughter"] * 6


def test_importing_help_and_check_load_nothing_heavy():
    script = f"""
import contextlib, sys, popperly
from popperly.cli.main import main
popperly.check({TRACE!r}, story={STORY!r}, query={QUERY!r})
main(["check", {str(paths.EXAMPLES / "traces.jsonl")!r}])
with contextlib.suppress(SystemExit):
    main(["--help"])
print(*sys.modules)
"""
    loaded = set(python(script).splitlines()[-1].split())
    heavy = {"torch", "transformers", "openai", "anthropic", "matplotlib", "numpy", "jinja2"}
    assert "popperly.cli.report" in loaded
    assert not loaded & (heavy | {"inspect_ai", "trl", "datasets"})


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_results_show_themselves_and_a_traces_markup_stays_text():
    result = popperly.check(f"9. [stated] <img src=x onerror=alert(1)>\n{TRACE}", STORY, QUERY)
    page = Page(result._repr_html_())
    assert "img" not in page.tags
    assert {"del", "ins"} <= set(page.tags)
    for shown in (page.text, str(result)):
        assert "<img src=x" in shown
        assert "missing_inv" in shown
        assert "Cal is Ann's son" in shown


def test_a_function_is_a_model_whose_slip_is_repaired():
    solution = popperly.Reasoner(chat, "popperly").solve(STORY, QUERY)
    assert solution.answer == "granddaughter"
    assert solution.trace == FACTS + PATCH + REST
    assert [step.error for step in solution.rounds[0] if step.error] == ["missing_inv"]
    assert "After repair 1" in Page(solution._repr_html_()).text
    assert popperly.Reasoner(chat, "endogenous").solve(STORY, QUERY).answer == "niece"


@pytest.mark.parametrize("method", METHODS)
def test_every_method_runs_on_a_function(method):
    assert popperly.Reasoner(chat, method).solve(STORY, QUERY).answer in (
        "granddaughter",
        "niece",
        None,
    )


def test_threads_call_a_function_side_by_side():
    together = Barrier(3, timeout=20)

    def waits(messages):
        together.wait()
        return chat(messages)

    reasoner = popperly.Reasoner(waits, "popperly")
    with ThreadPoolExecutor(3) as pool:
        answers = pool.map(lambda _: reasoner.solve(STORY, QUERY).answer, range(3))
        assert list(answers) == ["granddaughter"] * 3


def test_a_functions_own_trouble_reaches_the_caller():
    async def later(messages):
        return TRACE

    with pytest.raises(ZeroDivisionError):
        popperly.Reasoner(lambda messages: 1 / 0, "popperly").solve(STORY, QUERY)
    with pytest.raises(TypeError, match="coroutine"):
        popperly.Reasoner(lambda messages: later(messages), "popperly").solve(STORY, QUERY)
    with pytest.raises(popperly.InputError, match="Zed is not in the story"):
        popperly.Reasoner(chat).solve(STORY, ("Ann", "Zed"))
    with pytest.raises(popperly.InputError, match="unknown method"):
        popperly.Reasoner(chat, "guess")


def test_many_stories_are_batched_kept_in_order_and_survive_a_failure(scripted):
    def script(request):
        failing = "day 2." in request.messages[-1].content
        return RequestFailed("too long") if failing else slips_once(request)

    model = scripted(script)
    questions = [(f"It was day {n}. {STORY}", QUERY) for n in range(6)]
    with popperly.Reasoner("any", "popperly") as reasoner:
        solutions = reasoner.solve_many(questions)
        with pytest.raises(popperly.InputError, match="too long"):
            reasoner.solve(*questions[2])
    assert [s.error or s.answer for s in solutions] == ["granddaughter"] * 2 + ["too long"] + [
        "granddaughter"
    ] * 3
    assert len(model.batches[0]) == model.capacity


def test_threads_share_one_model_and_an_interrupt_leaves_nothing_behind(scripted):
    def interrupted(request):
        raise KeyboardInterrupt

    scripted(interrupted)
    reasoner = popperly.Reasoner("any", "popperly")
    with pytest.raises(KeyboardInterrupt):
        reasoner.solve(STORY, QUERY)
    scripted()
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: reasoner.solve(STORY, QUERY).answer, range(12))
        assert list(answers) == ["granddaughter"] * 12


@pytest.mark.slow
def test_a_spec_loads_a_local_model(tiny_model, engine):
    with popperly.Reasoner(tiny_model(), "popperly", max_tokens=8, batch_size=2) as reasoner:
        assert reasoner.solve(STORY, QUERY).answer in engine.vocabulary.labels
