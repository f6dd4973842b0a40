"""`--reader`: a model restates what the grammar could not read, and Prolog still decides."""

import pytest

import popperly
from popperly.api import reading

PREMISES = "Tom is Ann's father. Sue is Tom's sister.\n"
ODD = "Ann would call Sue her niece."


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(reading, "user_cache_path", lambda name: tmp_path / name)
    reading._kept.clear()


def saying(reply):
    def chat(messages):
        chat.asked.append(messages[-1]["content"])
        return reply

    chat.asked = []
    return chat


def test_a_restated_sentence_is_judged_and_says_who_read_it():
    assert popperly.check(PREMISES + ODD).steps[-1].verdict == "unparsed"
    result = popperly.check(PREMISES + ODD, reader=saying("Sue is Ann's niece."))
    *others, step = result.steps
    assert (step.error, step.patch) == ("direction_rev", ("Ann", "aunt", "Sue"))
    assert (step.text, step.line, step.to_json()["reader"]) == (ODD, 2, "function")
    assert not any("reader" in each.to_json() for each in others)
    assert "read by a model (function) as: Sue is Ann's niece" in str(result)


def test_only_unread_sentences_are_asked_about_and_each_once():
    chat = saying("nothing")
    for _ in range(2):
        result = popperly.check(f"Let me think.\n{PREMISES}{ODD}\n{ODD}", reader=chat)
    assert chat.asked == [f"Sentence: {ODD}"]
    assert [step.verdict for step in result.steps] == ["ok", "ok", "unparsed", "unparsed"]


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Zed is Ann's niece.",
        "Tom is Ann's niece.",
        "Sue is Ann's landlord.",
        "Sue is Ann's grandmother.",
        "Ann is Ann's niece.",
        "'), halt. \x00 \ud800",
    ],
)
def test_a_reply_that_strays_from_the_sentence_is_not_taken(reply):
    result = popperly.check(PREMISES + ODD, reader=saying(reply))
    assert result == popperly.check(PREMISES + ODD)


def test_restated_premises_give_the_answer():
    trace = "Ann calls Tom dad, and Tom calls Sue sis."
    chat = saying("Tom is Ann's father.\nSue is Tom's sister.")
    result = popperly.check(trace, query=("Ann", "Sue"), reader=chat)
    assert (result.answer, result.derived) == ("aunt", True)


def test_the_step_before_shows_who_is_meant():
    chat = saying("Tom is Sue's brother.")
    result = popperly.check(PREMISES + "3. [from 2] Brother, he to her.", reader=chat)
    assert chat.asked[0].startswith("Before: Sue is Tom's sister.")
    assert result.steps[-1].verdict == "ok"


def test_a_hosted_reader_is_asked_once_across_runs(cli, server):
    server.script = lambda request: "Sue is Ann's niece."
    for _ in range(2):
        reading._kept.clear()
        ran = cli("check", "-", "--json", "--reader", "openai:plain", stdin=PREMISES + ODD)
        assert (ran.status, ran.records[0]["steps"][-1]["reader"]) == (1, "openai:plain")
    assert len(server.answered) == 1


@pytest.mark.parametrize("flags", [["--paper"], ["--jobs", "2"]])
def test_what_a_reader_cannot_go_with_is_refused(cli, flags):
    assert cli("check", "-", "--reader", "openai:plain", *flags, stdin=ODD).refused("reader")


def test_a_reader_that_cannot_be_opened_stops_the_run(cli):
    assert cli("check", "-", "--reader", "nobody:m", stdin=ODD).refused("cannot use the model")
