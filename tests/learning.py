"""What the tests of `popperly learn` share."""

import re
from pathlib import Path

HEADER = "first,second,result,in_right_traces,in_wrong_traces\n"
ROOT = Path(__file__).resolve().parents[1]


def entries(path):
    """A table's compose/3 facts, read without the product's help."""
    return set(re.findall(r"^compose\((\w+), (\w+), (\w+)\)\.$", Path(path).read_text(), re.M))


def origins(path):
    pattern = r"^origin\(compose\((\w+), (\w+), (\w+)\), (\w+), support\((\d+), (\d+)\)\)\.$"
    found = re.findall(pattern, Path(path).read_text(), re.M)
    return {(a, b, c): (origin, int(right), int(wrong)) for a, b, c, origin, right, wrong in found}


GOLD = entries(ROOT / "bk" / "kinship" / "gold.pl")


def triples(*rows, name="triples.csv"):
    """A CSV file in the current folder. A row is its text, or an entry seen once and rightly."""
    lines = [row if isinstance(row, str) else ",".join(row) + ",1,0" for row in rows]
    Path(name).write_text(HEADER + "\n".join(lines) + "\n")
    return name


def one_of_each_rule(engine, dice):
    shuffled = dice.sample(sorted(GOLD), len(GOLD))
    kind = engine.vocabulary.kind
    by_rule = {tuple(kind[word.replace("_", "-")] for word in entry): entry for entry in shuffled}
    assert len(by_rule) == 16
    return list(by_rule.values())


def task(bias, background, examples, name="task"):
    folder = Path(name)
    folder.mkdir()
    for file, text in {"bias.pl": bias, "bk.pl": background, "exs.pl": examples}.items():
        (folder / file).write_text(text)
    return folder
