"""Seeded nonsense never crashes the grammar, and its work grows no faster than the text."""

import random
import re
import subprocess

import pytest

from popperly import paths
from popperly.engine import Engine, swipl

PIECES = [
    r"Ann",
    r"Bob",
    r"Cal",
    r"[Ann]",
    r"Dr.",
    r"José",
    r"I",
    r"A",
    r"X",
    r"she",
    r"her",
    r"his",
    r"they",
    r"their",
    r"who",
    r"it",
    r"is",
    r"is",
    r"is",
    r"are",
    r"was",
    r"has",
    r"not",
    r"be",
    r"would",
    r"'s",
    r"'s",
    r"'s",
    r"son",
    r"sister",
    r"parents",
    r"great-",
    r"aunt/uncle",
    r"in-law",
    r"above",
    r"left",
    r"of",
    r"of",
    r"to",
    r"and",
    r"and",
    r"or",
    r"but",
    r"so",
    r"since",
    r"because",
    r"if",
    r"suppose",
    r"makes",
    r"option",
    r"answer",
    r"Answer:",
    r"relation(",
    r"related",
    r"how",
    r"the",
    r"a",
    r"two",
    r"generations",
    r"wait,",
    r"no",
    r"sorry",
    r"actually",
    r",",
    r",",
    r".",
    r".",
    r":",
    r";",
    r"?",
    r"!",
    r"-",
    r"->",
    r"→",
    r"=",
    r"|",
    r"|",
    r"(",
    r")",
    r"[",
    r"]",
    r'"',
    r"**",
    r"~~",
    r"$",
    r"\boxed{",
    r"}",
    r"<answer>",
    r"</answer>",
    r"<think>",
    r"</think>",
    r"1.",
    r"2.",
    r"Step",
    r"3",
    r"(a)",
    r"[stated]",
    r"[from",
    r"1,",
    r"2]",
    r"from",
    r"#",
    r"李明",
    r"married",
    r"named",
]
PIECES += ["\n", "\n", "\n\n", "\n- ", "Ann is Bob's son", "\x00", "\ud800"]


def nonsense(seed, size):
    dice = random.Random(seed)
    return "".join(dice.choice(PIECES) + dice.choice(["", " ", " ", " "]) for _ in range(size))


@pytest.mark.parametrize("domain", ["kinship", "directions"])
def test_nonsense_is_checked_without_a_crash(domain):
    engine = Engine(domain)
    for seed in range(250):
        text = nonsense(seed, 5 + seed % 60)
        story, prompt = (nonsense(-seed, 20) if seed % step else None for step in (2, 3))
        result = engine.check(
            text, story, ("Ann", "Cal"), seed % 5 == 0, prompt=prompt, thoughts=seed % 7 == 0
        )
        assert all(1 <= step.line <= text.count("\n") + 1 for step in result.steps), text
        engine.prompted(text)


REPEATED = [
    "Ann is Bob's son. ",
    "Ann is Bob's son and ",
    "Ann is Bob's son, so she is Cal's aunt, but ",
    "Ann's son's ",
    "the son of ",
    "Ann, Bob and ",
    "also ",
    "(Ann ",
    "Ann -> son -> ",
    "| Ann | son ",
    "Wait, no. Ann is Bob's son.\n",
    "1. Ann is Bob's son.\n",
    "[from 1, 2] ",
    "Answer: ",
    "How is Ann related to ",
    "<think>",
    "options would ",
]
COUNT = """use_module(popperly/english/trace), use_module(popperly/rules/domain),
    load_domain(kinship), set_stream(user_input, encoding(utf8)), read_string(user_input, _, All),
    split_string(All, "@", "", Texts),
    forall(( member(Text, Texts), member(Mode, [full, paper]) ),
           ( statistics(inferences, A), read_trace(Text, [mode(Mode)], _),
             statistics(inferences, B), Work is B - A, writeln(Work) ))"""


@pytest.mark.slow
def test_four_times_the_text_is_about_four_times_the_work():
    units = REPEATED + [re.sub("[\0\ud800<]", "", nonsense(seed, 12)) for seed in range(8)]
    texts = [unit * size for unit in units for size in (2, 50, 200)]  # the first warms up
    ran = subprocess.run(
        [swipl.executable(), "-g", COUNT, "-t", "halt"],
        input="@".join(texts),
        cwd=paths.PROLOG,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    work = list(map(int, ran.stdout.split()))
    assert len(work) == 2 * len(texts)
    ratios = {
        (texts[at // 2][:30], mode): work[at + 4 + mode] / work[at + 2 + mode]
        for at in range(0, len(work), 6)
        for mode in (0, 1)
    }
    assert {case: ratio for case, ratio in ratios.items() if ratio > 6} == {}
