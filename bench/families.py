"""`--rules strict` against an independent clingo model: `python -m bench.families [CASES]`."""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import clingo

from popperly.engine import Engine
from popperly.steps import Fact, Query
from popperly.text.vocabulary import Vocabulary

MODEL = Path(__file__).with_suffix(".lp").read_text()
_COMMON = ("parent", "child", "sibling", "spouse")


def possible(vocabulary: Vocabulary, facts: Sequence[Fact], query: Query) -> set[str]:
    """What the model leaves open, in the most specific words."""
    control = clingo.Control(["--enum-mode=brave", "--models=0", "--warn=none"])
    with control.backend() as backend:

        def add(name: str, *arguments: clingo.Symbol) -> None:
            backend.add_rule([backend.add_atom(clingo.Function(name, arguments))])

        add("query", *map(clingo.String, query))
        for number, (a, word, b) in enumerate(facts):
            kind = clingo.Function(vocabulary.kind[word].replace("-", "_"))
            add("fact", clingo.Number(number), clingo.String(a), kind, clingo.String(b))
            if word in vocabulary.gender:
                add("is", clingo.String(b), clingo.Function(vocabulary.gender[word]))
    control.add(MODEL)
    control.ground([("base", [])])
    genders = defaultdict(set)
    with control.solve(yield_=True) as models:
        for model in models:
            for answer in model.symbols(shown=True):
                genders[answer.arguments[0].name.replace("_", "-")].add(answer.arguments[1].name)
    words = {(vocabulary.kind[word], gender): word for word, gender in vocabulary.gender.items()}
    return {
        words.get((kind, min(seen)), kind) if len(seen) == 1 else kind
        for kind, seen in genders.items()
    }


def cases(vocabulary: Vocabulary, count: int, seed: int = 0) -> Iterator[tuple[list[Fact], Query]]:
    """Two to five people, linked at random, and half of the time with one more fact.

    Everyone has one gender, which a word may or may not give away, and spouses differ in it.
    """
    dice = random.Random(seed)
    modelled = sorted(filter(_modelled, set(vocabulary.kind.values())))
    words = {(vocabulary.kind[word], gender): word for word, gender in vocabulary.gender.items()}
    while count:
        people = [f"P{number}" for number in range(dice.randint(2, 5))]
        gender = {person: dice.choice(["male", "female"]) for person in people}
        pairs = [(dice.choice(people[:n]), person) for n, person in enumerate(people) if n]
        pairs += [(dice.choice(people), dice.choice(people)) for _ in range(dice.randint(0, 1))]
        facts = []
        for pair in pairs:
            a, b = dice.sample(pair, 2)
            kind = dice.choice(_COMMON if dice.random() < 0.5 else modelled)
            word = words.get((kind, gender[b]), kind) if dice.random() < 0.8 else kind
            if a != b:
                facts.append(Fact(a, word, b))
        if all(vocabulary.kind[r] != "spouse" or gender[a] != gender[b] for a, r, b in facts):
            a, b = dice.sample(people, 2)
            count -= 1
            yield facts, (a, b)


def strictly(engine: Engine, facts: Sequence[Fact], query: Query) -> set[str]:
    """What `strict` leaves open where nobody has married twice, in the model's few words."""
    standing = engine.prolog.audit(facts, [], Fact(query[0], "parent", query[1]))
    kinds = engine.vocabulary.kind
    return {word if _modelled(kinds.get(word, "")) else "other" for word in standing.possible}


def _modelled(kind: str) -> bool:
    return f"way({kind.replace('-', '_')}," in MODEL


def main(count: int = 3_000) -> int:
    engine = Engine(rules="strict")
    sizes: Counter[str] = Counter()
    differing = 0
    for facts, query in cases(engine.vocabulary, count):
        ours, theirs = strictly(engine, facts, query), possible(engine.vocabulary, facts, query)
        sizes[("no family", "one relation", "several")[min(len(theirs), 2)]] += 1
        if ours != theirs:
            differing += 1
            print(*map(list, facts), query, f"strict: {ours}", f"clingo: {theirs}", flush=True)
    print(f"{count - differing:,} of {count:,} cases agree; clingo found {dict(sizes)}")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
