"""A user's program, written against release 0.1.0: every public name, argument and field."""

from pathlib import Path

import popperly
from popperly import CheckedStep, Fact, InputError, Reasoner, Result, Solution, check
from popperly.integrations.trl import TraceReward

HERE = Path(__file__).parent
STORY = "Bob had lunch with his mother Ann. Then Bob phoned his brother Cal."
QUERY = ("Ann", "Cal")
FACTS = "1. [stated] Ann is Bob's mother.\n2. [stated] Cal is Bob's brother.\n"
WRONG = FACTS + "3. [from 1, 2] Cal is Ann's uncle.\nAnswer: uncle"
RIGHT = FACTS + "3. [from 1, 2] Cal is Ann's son.\nAnswer: son"
RACE = "1. [stated] Ben is ahead of Ada.\n2. [stated] Cy is level with Ben.\n"


def my_model(messages):
    assert all({"role", "content"} <= message.keys() for message in messages)
    return RIGHT


def checking():
    assert isinstance(popperly.__version__, str)
    result = check(WRONG, STORY, QUERY)
    assert isinstance(result, Result)
    (fault,) = result.violations
    assert isinstance(fault, CheckedStep)
    assert (fault.n, fault.kind, fault.cites) == (3, "inferred", (1, 2))
    assert fault.text == "3. [from 1, 2] Cal is Ann's uncle."
    assert (fault.verdict, fault.error) == ("violation", "missing_inv")
    assert fault.fact == Fact(a="Ann", relation="uncle", b="Cal") == ("Ann", "uncle", "Cal")
    assert (fault.patch.a, fault.patch.relation, fault.patch.b) == ("Ann", "son", "Cal")
    assert "son" in fault.reason
    assert result.steps[0].evidence == "Bob had lunch with his mother Ann."
    assert (result.model_answer, result.answer) == ("uncle", "son")
    assert (result.possible, result.derived, result.understood) == (("son",), True, 1)
    assert result.proof[-1].fact == fault.patch
    assert result.to_json()["steps"][2]["error"] == "missing_inv"
    assert "missing_inv" in str(result) and "<table" in result._repr_html_()


def checking_otherwise():
    for rules in ("learned", "gold", "strict", HERE / "table.pl", str(HERE / "table.pl")):
        assert check(trace=WRONG, story=STORY, query=QUERY, rules=rules).answer == "son"
    assert check(WRONG, domain="kinship", paper=True).violations[0].n == 3
    assert check(RACE, query=["Ada", "Cy"], domain=HERE / "race").answer == "ahead"
    try:
        check(WRONG, rules="no-such-table")
    except InputError as error:
        assert "no-such-table" in str(error)
    else:
        raise AssertionError("an unknown table was accepted")


def solving():
    solution = Reasoner(my_model).solve(STORY, QUERY)
    assert isinstance(solution, Solution)
    assert (solution.answer, solution.hit_round_limit, solution.error) == ("son", False, None)
    assert "Cal is Ann's son" in solution.trace and "<table" in solution._repr_html_()
    assert all(isinstance(step, CheckedStep) for steps in solution.rounds for step in steps)
    assert {"answer", "rounds", "hit_round_limit", "tokens"} <= solution.to_json().keys()


def solving_otherwise():
    flags = {"rules": "gold", "domain": "kinship", "prompts": None, "rounds": 2}
    flags |= {"temperature": 0.0, "seed": 1, "max_tokens": 200}
    with Reasoner(my_model, "popperly", **flags) as reasoner:
        (solution,) = reasoner.solve_many([(STORY, QUERY)])
    assert solution.answer == reasoner.solve(story=STORY, query=QUERY).answer == "son"
    flags = {"batch_size": 2, "dtype": "float32", "concurrency": 2, "retries": 1, "timeout": 5}
    flags |= {"reasoning_effort": "low", "max_tokens_total": 1000}
    Reasoner(model="openai:never-opened", method="endogenous", **flags).close()


def rewarding():
    reward = TraceReward(rules="gold", domain="kinship")
    assert reward.score(trace=RIGHT, story=STORY, query=QUERY, label="son") == 1
    completions = [[{"role": "assistant", "content": RIGHT}], "Answer: son"]
    assert reward(completions, story=[STORY] * 2, query=[QUERY] * 2, label=["son"] * 2) == [1, 0]


def training():
    from popperly.integrations.trl import training_set

    rows = training_set("generated", limit=2, seed=1, hops=range(2, 4), domain="kinship")
    assert len(rows) == 2 and {"prompt", "story", "query", "label"} <= {*rows.column_names}


def inspecting():
    from popperly.integrations.inspect_ai import reason, stories, verified

    flags = {"method": "popperly", "rules": "gold", "domain": "kinship", "rounds": 2}
    task = stories(data="generated", limit=2, seed=1, **flags)
    assert [{"story", "query", "hops"} <= s.metadata.keys() for s in task.dataset] == [True] * 2
    assert callable(reason(**flags))
    assert callable(verified(rules="gold", domain="kinship", paper=True))


PARTS = [checking, checking_otherwise, solving, solving_otherwise, rewarding]
WITH_EXTRAS = [training, inspecting]
