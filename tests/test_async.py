"""The API in an event loop, and with an async function as its model."""

import asyncio

import pytest

from popperly import InputError, Reasoner, acheck, check

STORY = "Ann is Bob's mother. Cal is Bob's brother."
QUESTION = "Who is Cal to Ann?"
PROSE = "Ann is Bob's mother.\nCal is Bob's brother.\nSo Cal is Ann's uncle.\nAnswer: uncle"


def plain(messages):
    return "son" if "Answer:" in messages[-1]["content"] else PROSE


async def chat(messages):
    await asyncio.sleep(0)
    return plain(messages)


def test_acheck_is_check():
    assert asyncio.run(acheck(PROSE, STORY, QUESTION)) == check(PROSE, STORY, ["Ann", "Cal"])


@pytest.mark.parametrize("function", [plain, chat])
@pytest.mark.parametrize("method", ["popperly", "guided", "patch_only"])
def test_both_forms_solve_alike_and_write_no_empty_tag(function, method):
    expected = Reasoner(plain, method).solve(STORY, ["Ann", "Cal"])
    with Reasoner(function, method) as reasoner:
        assert reasoner.solve(STORY, QUESTION) == expected
        assert asyncio.run(reasoner.asolve(STORY, QUESTION)) == expected
    assert expected.answer == "son" and "[from ]" not in str(expected)


def test_stories_run_side_by_side_up_to_the_concurrency():
    async def solve():
        three, opened = asyncio.Barrier(3), [0]

        async def together(messages):
            opened.append(opened[-1] + 1)
            await asyncio.wait_for(three.wait(), 20)
            opened.append(opened[-1] - 1)
            return PROSE

        async with Reasoner(together, "exogenous", concurrency=3) as reasoner:
            return len(await reasoner.asolve_many([(STORY, QUESTION)] * 6)), max(opened)

    assert asyncio.run(solve()) == (6, 3)


def test_what_the_function_raises_reaches_the_caller():
    async def failing(_):
        raise ConnectionError

    with pytest.raises(ConnectionError):
        asyncio.run(Reasoner(failing, "popperly").asolve(STORY, QUESTION))


def test_solve_in_a_running_loop_names_the_async_form():
    async def solve():
        Reasoner(chat).solve(STORY, QUESTION)

    with pytest.raises(InputError, match="asolve"):
        asyncio.run(solve())
