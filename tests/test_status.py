"""One status for a trace, and no verdict from a limit."""

import json
import random

import pytest

import popperly
from popperly.engine import Engine

STORY = "Ann is Bob's mother. Cal is Bob's brother."
FACTS = "1. [stated] Ann is Bob's mother.\n2. [stated] Cal is Bob's brother.\n"
QUERY = ("Ann", "Cal")


def stated(facts):
    return "\n".join(f"{n}. [stated] {fact}." for n, fact in enumerate(facts, 1))


def verdicts(facts, story=None):
    steps = popperly.check(stated(facts), story).steps
    return {(s.text.partition("] ")[2], s.verdict, s.error, s.patch) for s in steps}


@pytest.mark.parametrize(
    ("trace", "story", "status", "words"),
    [
        (FACTS + "Answer: son", STORY, "verified", "the story supports"),
        (FACTS + "Answer: son", None, "verified", "taken as given"),
        (FACTS + "3. [from 1, 2] Cal is Ann's uncle.", STORY, "faulty", "step 3"),
        (FACTS + "Answer: uncle", STORY, "faulty", "missing_inv"),
        (FACTS, STORY, "unchecked", "no answer"),
        (FACTS + "3. [stated] Cal blorps Ann.\nAnswer: son", STORY, "unchecked", "3 is unread"),
        (FACTS + "Answer: son", "Ann is Bob's mother. Cal met Bob.", "unchecked", "2 is an unsup"),
        (stated(["Ann is Bob's mother"]) + "\nAnswer: son", STORY, "unchecked", "Bob and Cal"),
        ("Answer: son", STORY, "unchecked", "no step"),
    ],
)
def test_the_status_and_its_reason(trace, story, status, words):
    result = popperly.check(trace, story, QUERY)
    assert (result.status, words in result.reason) == (status, True), result.reason
    assert str(result).endswith(f"Status: {status} ({result.reason})")


@pytest.mark.parametrize(
    "aside", ["two generations up", "two generations above Cal", "2nd generation"]
)
def test_a_true_count_of_generations_in_brackets_is_no_doubt(aside):
    story = "Ann is Bob's mother. Bob is Cal's father."
    trace = f"{story}\nSo Ann is Cal's grandmother ({aside}).\nAnswer: grandmother"
    assert popperly.check(trace, story, ("Cal", "Ann")).status == "verified"


@pytest.mark.parametrize(
    ("word", "status"), [("grandmother", "verified"), ("grandchild", "faulty")]
)
@pytest.mark.parametrize(
    "last",
    [
        "The only logical conclusion is that Ann is Cal's {}.",
        "Based on the step-by-step analysis, Ann is Cal's {}.",
        "The relationship between Ann and Cal is that Ann is Cal's {}.",
        "The question is only asking for Ann's relationship to Cal, which is {}.",
        "The question is asking for Ann's relation to Cal, which is that Ann is Cal's {}.",
    ],
)
def test_a_conclusion_is_judged_however_it_is_announced(last, word, status):
    story = "Ann is Bob's mother. Bob is Cal's father."
    trace = f"{story}\n{last.format(word)}\nAnswer: {word}"
    assert popperly.check(trace, story, ("Cal", "Ann")).status == status


def test_a_silent_table_passes_nothing():
    trace = stated(["Bob is Ann's uncle", "Cal is Bob's son"]) + "\nAnswer: cousin"
    result = popperly.check(trace, query=QUERY, rules="learned")
    assert (result.status, "silent" in result.reason) == ("unchecked", True)


def test_one_of_several_possible_answers_is_neither_verified_nor_accused():
    trace = stated(["Bob is Ann's son", "Cal is Bob's grandfather"]) + "\nAnswer: father"
    result = popperly.check(trace, query=QUERY, rules="strict")
    assert (result.status, "not settled" in result.reason) == ("unchecked", True)


def test_without_a_query_the_last_inference_is_the_answer():
    assert popperly.check(FACTS + "3. [from 1, 2] Cal is Ann's son.").status == "verified"
    assert popperly.check(FACTS).status == "unchecked"


def test_a_wrong_answer_line_is_the_fault_where_no_step_explains_it():
    (fault,) = popperly.check(FACTS + "Answer: father", STORY, QUERY).violations
    assert (fault.text, fault.line, fault.error) == ("Answer: father", 3, "direction_rev")
    assert (fault.patch, fault.is_answer) == (("Ann", "son", "Cal"), True)


def test_one_slip_counts_once():
    slipped = FACTS + "3. [from 1, 2] Cal is Ann's uncle.\nAnswer: uncle"
    assert [step.n for step in popperly.check(slipped, STORY, QUERY).violations] == [3]


def test_a_slip_elsewhere_does_not_excuse_the_answer():
    trace = FACTS + "3. [stated] Zed is Bob's son.\nAnswer: uncle"
    assert [step.n for step in popperly.check(trace, STORY, QUERY).violations] == [3, 4]


def test_the_papers_verifier_adds_no_step():
    result = popperly.check(FACTS + "Answer: father", STORY, QUERY, paper=True)
    assert (result.status, len(result.steps)) == ("faulty", 2)


def test_a_presumed_gender_accuses_no_answer():
    story = "Bob is Ann's child. Cal is Bob's sibling. He is tall."
    trace = stated(["Bob is Ann's child", "Cal is Bob's sibling"]) + "\nAnswer: daughter"
    assert popperly.check(trace, story, QUERY).status != "faulty"


def test_the_sentence_that_was_left_out_is_named():
    result = popperly.check(stated(["Ann is Bob's mother"]) + "\nAnswer: son", STORY, QUERY)
    assert result.left_out == ("Cal is Bob's brother.",)
    assert "Left out: Cal is Bob's brother." in str(result)


def test_require_verified(cli):
    command = ("check", "-", "--query", *QUERY)
    assert cli(*command, "--require", "verified", stdin=FACTS + "Answer: son").status == 0
    assert cli(*command, "--require", "verified", stdin=FACTS).status == 1
    ran = cli(*command, stdin=FACTS)
    assert (ran.status, ran.out.endswith("Status: 1 unchecked.\n")) == (0, True)


def test_a_runs_results_and_its_prompt_have_the_status(cli, scripted, story_file, tmp_path):
    scripted()
    cli("eval", "--data", story_file(1), "--methods", "endogenous,popperly", "--out", "run")
    results = map(json.loads, (tmp_path / "run" / "results.jsonl").read_text().splitlines())
    assert [result["status"] for result in results] == ["faulty", "verified"]
    assert "verified" in cli("query", "status(_/popperly/1, S)", "run").out


@pytest.mark.parametrize("wordings", [["Cal is Ann's father"] * 3, [
    "Cal is Ann's father", "Cal is Ann's parent", "Ann is Cal's child", "Ann is Cal's daughter"
]])  # fmt: skip
def test_saying_it_again_does_not_outvote_the_story(wordings):
    assert {verdict for _, verdict, *_ in verdicts(wordings, STORY)} == {"violation"}


@pytest.mark.parametrize("pairs", [6, 100])
def test_independent_conflicts_are_judged_alike(pairs):
    facts = [f"Bob{n} is Ann{n}'s {word}" for n in range(pairs) for word in ("son", "brother")]
    assert {verdict for _, verdict, *_ in verdicts(facts)} == {"unverifiable"}


def random_facts(dice, count, people):
    words = ["son", "daughter", "father", "mother", "brother", "sister", "wife", "grandson"]
    pairs = (
        dice.sample(["Ann", "Bob", "Cal", "Dee", "Eve", "Fay"][:people], 2) for _ in range(count)
    )
    return [f"{b} is {a}'s {dice.choice(words)}" for a, b in pairs]


@pytest.mark.parametrize("seed", range(20))
def test_order_and_repetition_of_stated_facts_change_no_verdict(seed):
    dice = random.Random(seed)
    facts, story = random_facts(dice, 5, 4), dice.choice([None, f"{STORY} Dee is Cal's wife."])
    again = facts + dice.choices(facts, k=6)
    dice.shuffle(again)
    assert verdicts(again, story) == verdicts(facts, story)


@pytest.mark.slow
def test_past_a_limit_nothing_in_the_tangle_passes_and_the_rest_is_judged():
    tangle = ["Ann is Bob's grandson", "Ann is Bob's wife", *random_facts(random.Random(0), 28, 6)]
    *tangled, apart = popperly.check(stated([*tangle, "Yan is Zed's son"])).steps
    assert {(step.verdict, "limit" in step.reason) for step in tangled} == {("unverifiable", True)}
    assert apart.verdict == "ok"


def test_a_line_repeated_400_times_is_checked():
    assert {step.verdict for step in popperly.check("Bob is Ann's son.\n" * 400).steps} == {"ok"}


@pytest.mark.slow
@pytest.mark.parametrize("tag", ["", "[stated] "])
def test_two_contradicting_lines_never_pass(tag):
    result = popperly.check(f"{tag}Bob is Ann's son.\n{tag}Bob is Ann's father.\n" * 2000)
    assert result.status != "verified"
    assert "ok" not in {step.verdict for step in result.steps[1::2]}


def test_a_fault_of_our_own_ends_one_record_alone(cli, monkeypatch, tmp_path):
    records = [{"trace": FACTS, "story": story} for story in ("Boom.", STORY)]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    real = Engine.subject

    def subject(self, trace, story, *more, **named):
        return [][0] if story == "Boom." else real(self, trace, story, *more, **named)

    monkeypatch.setattr(Engine, "subject", subject)
    ran = cli("check", "a.jsonl", "--json")
    assert (ran.status, "IndexError" in ran.records[0]["error"]) == (2, True)
    assert len(ran.records[1]["steps"]) == 2
    ran = cli("query", "trace_id(Id)", "a.jsonl")
    assert (ran.status, ran.out, "IndexError" in ran.err) == (2, "Id = '2'\n", True)
