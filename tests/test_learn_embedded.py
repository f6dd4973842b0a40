"""The embedded learner as a learner, on tasks that have nothing to do with kinship."""

import itertools
import random

import pytest

from learning import task
from popperly.errors import InputError
from popperly.learn.embedded import Embedded, Search
from popperly.learn.task import Atom, Task


@pytest.fixture
def opened(engine, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return lambda *texts: Task.open(engine, task(*texts))


def test_it_finds_a_rule_with_a_variable_of_its_own(opened):
    roads = opened(
        "head_pred(two_away,2). body_pred(road,2). max_vars(3). max_body(2).",
        "road(a,b). road(b,c). road(c,d). road(d,e).",
        "pos(two_away(a,c)). pos(two_away(b,d)). neg(two_away(a,b)). neg(two_away(a,d)).",
    )
    assert Embedded().learn(roads, 60) == [
        (Atom("two_away", (0, 1)), Atom("road", (0, 2)), Atom("road", (2, 1)))
    ]


def test_types_keep_a_literal_from_the_wrong_variable(opened):
    typed = opened(
        "head_pred(f,1). type(f,(town,)). max_vars(1). % a comment\n"
        "body_pred(p,1). type(p,(river,)). body_pred(q,1). body_pred(r,1).",
        "p(a). q(a). q(b). r(a). r(c).",
        "pos(f(a)). neg(f(b)). neg(f(c)).",
    )
    assert Embedded().learn(typed, 60) == [(Atom("f", (0,)), Atom("q", (0,)), Atom("r", (0,)))]


def test_failures_prune_the_search(opened):
    names = [f"p{n}" for n in range(12)]
    wide = opened(
        "head_pred(f,1). max_vars(1). max_body(6). "
        + " ".join(f"body_pred({p},1)." for p in names),
        "p0(a). p0(b). p1(a). p1(c). " + " ".join(f"{p}(z)." for p in names[2:]),
        "pos(f(a)). neg(f(b)). neg(f(c)).",
    )
    search = Search(wide, 60)
    assert len(search.program()) == 1
    assert search.tested == 13  # each literal, then the one pair that was worth trying


@pytest.mark.parametrize("seed", range(12))
def test_no_smaller_program_covers_as_much(opened, seed):
    dice = random.Random(seed)
    classes = {f"p{n}": set(dice.sample(range(9), 4)) for n in range(5)}
    positives, negatives = set(range(6)), {6, 7, 8}
    bodies = [body for size in (1, 2) for body in itertools.combinations(classes, size)]
    covers = {body: set.intersection(*map(classes.get, body)) for body in bodies}
    sound = [body for body in bodies if covers[body] and not covers[body] & negatives]
    reachable = set().union(*map(covers.get, sound))
    smallest = min(
        sum(len(body) + 1 for body in program)
        for size in range(len(sound) + 1)
        for program in itertools.combinations(sound, size)
        if set().union(*map(covers.get, program)) == reachable
    )
    problem = opened(
        "head_pred(f,1). max_vars(1). max_body(2)."
        + "".join(f"body_pred({p},1)." for p in classes),
        " ".join(f"{p}({n})." for p, members in classes.items() for n in members),
        " ".join(f"{'pos' if n in positives else 'neg'}(f({n}))." for n in range(9)),
    )
    program = Embedded().learn(problem, 60)
    learned = [tuple(atom.predicate for atom in clause[1:]) for clause in program]
    assert set().union(*map(covers.get, learned)) == reachable
    assert sum(map(len, program)) == smallest


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("enable_recursion.", "line 2: .* does not support enable_recursion/0"),
        ("enable_pi.", "does not support enable_pi/0"),
        ("direction(f,(in,)).", "does not support direction/2"),
        (":- clause(C), not body_literal(C,p,1,_).", "does not support rules, constraints"),
        ("#script (python)\nraise SystemExit\n#end.", "does not support .*#script"),
        ("body_pred(f,1).", "does not support recursion"),
        ("head_pred(g,1).", "exactly one head_pred"),
        ("max_vars(1000).", "limit of 20"),
        ("max_vars(20). body_pred(q,9).", "limit of 20,000 body literals"),
        ("type(p,a).", "types are a tuple"),
        ("42.", "not a valid bias"),
        ("body_pred(é,1).", "not a valid bias"),
        ("body_pred(p,1", "not a valid bias"),
    ],
)
def test_a_bias_that_it_does_not_support_is_refused_by_name(opened, line, cause):
    problem = opened(f"head_pred(f,1). body_pred(p,1).\n{line}\n", "p(a).", "pos(f(a)).")
    with pytest.raises(InputError, match=cause):
        Embedded().learn(problem, 60)
