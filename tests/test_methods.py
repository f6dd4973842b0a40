"""The paper's methods and the controls, with a scripted model."""

import pytest

from popperly.data.sources import Problem
from popperly.methods import METHODS
from popperly.methods.attempt import Attempt, Settings
from popperly.methods.controls import MAX_SAMPLES
from popperly.methods.prompts import Prompts
from popperly.models.base import Reply
from popperly.models.scheduler import drive
from popperly.steps import text_of
from scripted import FACTS, PATCH, QUERY, REST, SLIP, STORY, Scripted, last_relation, slips_once

LINE = (
    "1. [stated] Bob is Ann's son.\n2. [stated] Cal is Bob's brother.\n"
    "3. [stated] Dee is Cal's sister.\n4. [stated] Eve is Dee's sister.\n"
    "5. [stated] Fay is Eve's sister.\n"
)
LINE_PROBLEM = Problem("Ann, Bob, Cal, Dee, Eve and Fay had lunch.", ("Ann", "Fay"))
LINE_STEPS = [
    "6. [from 1, 2] Cal",
    "7. [from 6, 3] Dee",
    "8. [from 7, 4] Eve",
    "9. [from 8, 5] Fay",
]


@pytest.fixture
def solve(engine):
    def run(method, script=slips_once, problem=None, **settings):
        model, problem = Scripted(script), problem or Problem(STORY, QUERY)
        attempt = Attempt(problem, engine, Prompts(engine), Settings(**settings))
        (outcome,) = drive([METHODS[method](attempt)], model)
        return outcome, model.requests

    return run


def writes(first, later=REST):
    def script(request):
        if request.choices:
            return last_relation(request.prefix)
        return later if request.prefix else first

    return script


def slips_always(request):
    """Every step that it infers is wrong."""
    if request.choices:
        return last_relation(request.prefix)
    whole = LINE + "".join(f"{step} is Ann's niece.\n" for step in LINE_STEPS)
    whole = whole.replace("Cal is Ann's niece", "Cal is Ann's nephew")
    return "".join(whole.splitlines(True)[request.prefix.count("\n") :])


def question(request):
    return request.messages[-1].content


def test_endogenous_answers_from_its_unchecked_trace(solve, engine):
    outcome, (trace, final) = solve("endogenous")
    assert (trace.prefix, trace.choices) == ("", ()) and STORY in question(trace)
    assert final.prefix == FACTS + SLIP + "Answer:" and final.choices == engine.vocabulary.labels
    assert outcome.answer == "niece" and len(final.choices) == 21
    assert [step.error for step in outcome.rounds[0]][3] == "missing_inv"


def test_exogenous_asks_only_for_facts_and_composes_them_itself(solve):
    outcome, (request,) = solve("exogenous")
    assert outcome.answer == "granddaughter"
    assert not any("[from" in text for role, text in request.messages if role == "assistant")
    assert solve("exogenous", writes(FACTS + SLIP))[0].answer == "granddaughter"
    assert solve("exogenous", writes(FACTS.replace("Cal is Bob", "Cal is Eve")))[0].answer is None


def test_left_to_right_stops_where_another_bracketing_goes_on(solve):
    facts = "1. [stated] Bob is Ann's son.\n2. [stated] Cal is Bob's father.\n"
    facts += "3. [stated] Dee is Cal's sister.\n"
    assert solve("exogenous", writes(facts))[0].answer == "sister"
    assert solve("exogenous_left_to_right", writes(facts))[0].answer is None
    assert solve("exogenous_left_to_right")[0].answer == "granddaughter"


def test_popperly_goes_on_from_the_patched_prefix_and_is_told_the_error(solve):
    outcome, (first, repair, final) = solve("popperly")
    assert first == solve("endogenous")[1][0]
    assert repair.prefix == FACTS + PATCH and repair.messages[:-1] == first.messages[:-1]
    assert """"Cal is Ann's uncle" is wrong (missing_inv)""" in question(repair)
    assert final.prefix == FACTS + PATCH + REST + "Answer:" and final.messages == first.messages
    assert [text_of(each) for each in outcome.rounds] == [FACTS + SLIP, FACTS + PATCH + REST]
    assert (outcome.answer, outcome.hit_round_limit) == ("granddaughter", False)


@pytest.mark.parametrize(
    "trace",
    [
        FACTS + PATCH + REST,
        FACTS + "4. [from 1, 2, 3] Dee is Ann's granddaughter.\n",
        FACTS + PATCH + REST + "6. Hard to say.\n",
    ],
)
def test_a_trace_without_a_violation_stays_as_it_is(solve, trace):
    outcome, requests = solve("popperly", writes(trace))
    assert requests == solve("endogenous", writes(trace))[1] and len(outcome.rounds) == 1


def test_a_fault_that_nothing_rests_on_is_patched_without_the_model(solve):
    outcome, (_, final) = solve("popperly", writes(FACTS + PATCH + REST.replace("grand", "")))
    assert final.prefix == FACTS + PATCH + REST + "Answer:" and outcome.answer == "granddaughter"


def test_a_miscited_step_with_a_wrong_claim_is_diagnosed_and_mended_by_that_claim(solve):
    outcome, (_, repair, _) = solve("popperly", writes(FACTS + SLIP.replace("1, 2", "1, 7")))
    assert repair.prefix == FACTS + PATCH and "(missing_inv)" in question(repair)
    assert outcome.answer == "granddaughter"


def test_a_right_claim_gets_its_citations_mended_without_the_model(solve):
    _, (_, final) = solve("popperly", writes(FACTS + PATCH.replace("1, 2", "1, 3") + REST))
    assert final.prefix == FACTS + PATCH + REST + "Answer:"


@pytest.mark.parametrize("rounds", [0, 1, 2, 6])
def test_once_the_rounds_are_used_up_the_rest_is_patched_without_the_model(solve, rounds):
    outcome, (_, *repairs, final) = solve("popperly", slips_always, LINE_PROBLEM, rounds=rounds)
    assert outcome.hit_round_limit == (rounds == 0) and final.choices
    assert outcome.answer == ("daughter" if rounds else "niece")
    told = [question(repair).count(" is wrong (") for repair in repairs]
    assert told == [1, 2, 3][:rounds]  # each round hears all the errors so far


def test_a_dropped_claim_that_comes_back_goes_again_with_what_rests_on_it(solve):
    invented = "4. [stated] Zed is Dee's father.\n5. [from 4, 3] Zed is Cal's brother.\n"
    outcome, requests = solve("popperly", writes(FACTS + invented, invented))
    assert not outcome.hit_round_limit and "Zed" not in outcome.trace
    assert [request.prefix for request in requests if not request.choices][:2] == ["", FACTS]


def test_a_patched_claim_that_comes_back_is_mended_where_it_stands(solve):
    again = "5. [from 1, 2] Cal is Ann's uncle.\n6. [from 5, 3] Dee is Ann's niece.\n"
    outcome, requests = solve("popperly", writes(FACTS + SLIP, again))
    assert (outcome.answer, outcome.hit_round_limit, len(requests)) == ("granddaughter", False, 3)
    assert [text_of(each) for each in outcome.rounds][1] == FACTS + PATCH + again


def test_a_repair_round_is_batched_across_stories(cli, scripted, story_file):
    model = scripted(capacity=6)
    cli("eval", "--model", "m", "--data", story_file(6), "--methods", "popperly")
    assert [len(batch) for batch in model.batches] == [6, 6, 6]
    assert {request.prefix for request in model.batches[1]} == {FACTS + PATCH}


def test_patch_only_patches_and_names_no_error(solve):
    outcome, (first, repair, _) = solve("patch_only")
    assert repair.prefix == FACTS + PATCH and repair.messages == first.messages
    assert outcome.answer == "granddaughter"


def test_regenerate_only_names_the_error_and_gives_no_patch_away(solve):
    outcome, (first, again, _) = solve("regenerate_only", writes(FACTS + SLIP, PATCH + REST))
    note = question(again).removeprefix(question(first))
    assert again.prefix == FACTS and "missing_inv" in note and "son" not in note
    assert (outcome.answer, outcome.hit_round_limit) == ("granddaughter", False)
    stubborn, _ = solve("regenerate_only")
    assert (stubborn.answer, stubborn.hit_round_limit) == ("niece", True)


@pytest.mark.parametrize(
    ("repair_cost", "samples", "answer"),
    [(10, 2, "niece"), (25, 4, "granddaughter"), (10**6, MAX_SAMPLES, "granddaughter")],
)
def test_self_consistency_votes_until_it_has_written_as_much_as_popperly(
    solve, repair_cost, samples, answer
):
    def script(request):
        text = FACTS + PATCH + REST if request.temperature else slips_once(request)
        return Reply(text, 0, 0 if request.choices else repair_cost if request.prefix else 10)

    outcome, requests = solve("self_consistency", script)
    assert outcome.details["token_budget"] == 10 + repair_cost
    assert (len(outcome.details["samples"]), outcome.answer) == (samples, answer)
    assert len({request.seed for request in requests if request.temperature}) == samples - 1


def test_the_model_is_shown_its_own_copy_of_the_story_again(solve):
    quoted = f"> {STORY}\n{FACTS}> How is Dee related to Ann?\n"
    outcome, (_, repair, final) = solve("popperly", writes(f"{quoted}\n{SLIP}**Answer:** niece"))
    assert (repair.prefix, final.prefix) == (quoted + PATCH, f"{quoted}{PATCH}{REST}Answer:")
    assert outcome.trace == FACTS + PATCH + REST


def test_the_grammar_reads_no_copy_of_the_story_for_the_model(solve):
    copied = "> Ann is Bob's mother.\n> Cal is Bob's brother.\n> Dee is Cal's daughter.\n"
    assert solve("exogenous", writes(copied))[0].answer is None
    assert solve("popperly", writes(copied))[0].trace == ""


@pytest.mark.parametrize("written", [FACTS, FACTS + PATCH])
def test_the_inferences_that_a_trace_stops_short_of_are_supplied_but_for_the_control(
    solve, written
):
    outcome, (_, final) = solve("popperly", writes(written))
    assert final.prefix.startswith(written) and outcome.answer == "granddaughter"
    assert [step.verdict for step in outcome.rounds[-1]] == ["ok"] * 5
    assert solve("steps_only", writes(written))[0].trace == written


def test_an_answer_that_rests_on_no_rule_is_not_reached(solve):
    guess = "4. So Dee is Ann's niece.\n"
    outcome, _ = solve("popperly", writes(FACTS + guess))
    assert outcome.trace.endswith("Dee is Ann's granddaughter.\n")


def test_what_is_supplied_rests_on_the_models_own_facts_and_the_table_alone(solve):
    gap = FACTS.replace("2. [stated] Cal is Bob's brother.\n", "")
    silent = FACTS.replace("Bob's brother", "Bob's nephew")
    for facts in (gap, silent):
        assert solve("popperly", writes(facts))[0].trace == facts


GAP = FACTS.replace("2. [stated] Cal is Bob's brother.\n", "")
TOLD = Problem("Ann is Bob's mother. Bob rang his brother Cal. Dee is Cal's daughter.", QUERY)


def rereads(reading):
    def script(request):
        if request.choices:
            return last_relation(request.prefix)
        return GAP if "Ann" in question(request) else reading

    return script


def test_facts_that_leave_the_two_apart_have_the_model_read_the_passage_between_them(solve):
    reading = "1. [stated] Cal is Bob's brother.\n2. [stated] Bob is Cal's brother.\n"
    outcome, (_, again, final) = solve("popperly", rereads(reading), TOLD)
    assert question(again).startswith("Story: Bob rang his brother Cal.\n") and not again.prefix
    added = "> Bob rang his brother Cal.\n4. [stated] Cal is Bob's brother.\n5. [from"
    assert final.prefix.startswith(GAP + added)
    assert outcome.answer == "granddaughter" and not outcome.hit_round_limit
    assert text_of(outcome.rounds[0]) == GAP


@pytest.mark.parametrize("reading", ["", "They spoke.", "1. [stated] Eve is Bob's wife.\n"])
def test_a_second_reading_that_links_nobody_is_asked_for_once_and_adds_nothing(solve, reading):
    outcome, requests = solve("popperly", rereads(reading), TOLD)
    assert (outcome.trace, len(requests)) == (GAP, 3)


@pytest.mark.parametrize(("method", "rounds"), [("steps_only", 6), ("popperly", 0)])
def test_the_control_and_a_run_of_no_rounds_read_nothing_again(solve, method, rounds):
    outcome, requests = solve(method, rereads(FACTS), TOLD, rounds=rounds)
    assert (outcome.trace, len(requests)) == (GAP, 2)


def test_no_more_passages_are_read_again_than_there_are_rounds(solve):
    story = TOLD.story + "".join(f" Bob met Cal on day {n}." for n in range(9))
    assert len(solve("popperly", rereads(""), Problem(story, QUERY), rounds=4)[1]) == 2 + 4
