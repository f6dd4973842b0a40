"""`popperly learn` from triples and stored tasks, with the embedded learner."""

import json
import random
import shutil
from pathlib import Path

import pytest

from learning import GOLD, HEADER, ROOT, entries, one_of_each_rule, origins, task, triples
from popperly import paths
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.learn.evidence import Evidence, Seen
from popperly.learn.pipeline import find_learner, induce
from popperly.learn.task import Task

SHIPPED = ROOT / "bk" / "kinship" / "learned.pl"


@pytest.fixture
def learn(cli):
    return lambda *arguments: cli("learn", "--learner", "embedded", "--out", "t.pl", *arguments)


def test_clean_triples_give_exactly_the_64_entries(learn):
    ran = learn("--triples", triples(*GOLD), "--no-gold")
    assert entries("t.pl") == GOLD
    assert len(GOLD) == 64
    assert "Learner: the embedded learner" in ran.out


@pytest.mark.parametrize("level", [(), ("--lifted",)])
@pytest.mark.parametrize(("name", "agree", "contradict"), [("gpt-4", 60, 0), ("gpt-3.5", 55, 2)])
def test_noisy_triples_give_a_sound_table(learn, shared_data, name, agree, contradict, level):
    learn("--triples", shared_data / "triples" / f"{name}.csv", "--no-gold", *level)
    table, covered = entries("t.pl"), {entry[:2] for entry in GOLD}
    assert len(table & GOLD) >= agree
    assert len([entry for entry in table - GOLD if entry[:2] in covered]) <= contradict
    assert len({entry[:2] for entry in table}) == len(table)


def test_learning_reads_no_gold_table(learn):
    domain = shutil.copytree(ROOT / "bk" / "kinship", Path("domain").absolute())
    for table in ("gold.pl", "learned.pl"):
        (domain / table).write_text("not ( Prolog")
    source = ("--domain", domain, "--triples", triples("father,sister,niece,3,0"))
    assert learn(*source, "--no-gold").status == 0
    assert entries("t.pl") == {("father", "sister", "niece")}
    assert learn(*source).refused("gold.pl", "not valid Prolog")
    (domain / "gold.pl").unlink()
    assert "Not validated: no gold table was read." in learn(*source).out


def test_validation_rejects_adds_and_keeps_origins(learn):
    rows = ["father,sister,aunt,5,1", "son,son,nephew,4,0", "son,son,grandson,0,2"]
    ran = learn("--triples", triples(*rows, "uncle,son,cousin,2,0"))
    table = origins("t.pl")
    assert set(table) == entries("t.pl") == GOLD
    assert table.pop(("father", "sister", "aunt")) == ("learned", 5, 1)
    assert table.pop(("son", "son", "grandson")) == ("gold", 0, 2)
    assert set(table.values()) == {("gold", 0, 0)}
    rejected = ran.out.partition("Rejected by validation: 2\n")[2].splitlines()
    assert "son, son -> nephew" in rejected[0]
    assert rejected[0].endswith("gold says grandson")
    assert rejected[1].endswith("gold does not cover the pair")
    assert "Added from gold: 63" in ran.out


def test_what_stays_in_doubt_is_shown_and_left_out(learn):
    rows = ["son,son,grandson,3,4", "son,son,son,1,1", "wife,son,son,2,0", "wife,son,stepson,2,0"]
    ran = learn("--triples", triples(*rows, "son,aunt,aunt,1,9", "son,uncle,son,0,1"), "--no-gold")
    assert entries("t.pl") == {("son", "son", "grandson")}
    assert "In doubt, and not learned: 4" in ran.out
    assert ran.out.count("another result has as much support") == 2
    assert "Only in wrong traces, and not learned: 1" in ran.out


def test_min_support_drops_rare_triples(learn):
    file = triples("son,son,grandson,2,0", "wife,son,son,1,0")
    assert "too few right" in learn("--triples", file, "--no-gold", "--min-support", 2).out
    assert entries("t.pl") == {("son", "son", "grandson")}


def test_one_example_says_nothing_of_other_premises(learn):
    learn("--triples", triples("daughter,husband,son-in-law,1,0"), "--no-gold")
    assert entries("t.pl") == {("daughter", "husband", "son_in_law")}


@pytest.mark.parametrize("seed", range(4))
def test_lifted_rules_fill_in_all_64_from_16(learn, engine, seed):
    shown = one_of_each_rule(engine, random.Random(seed))
    ran = learn("--triples", triples(*shown), "--lifted", "--no-gold")
    assert origins("t.pl") == {
        entry: ("learned", 1, 0) if entry in shown else ("lifted", 0, 0) for entry in GOLD
    }
    assert "Gender-free rules: 16" in ran.out
    assert "a parent's sibling is an uncle or aunt" in ran.out


@pytest.mark.parametrize("gender", ["male", "female"])
def test_lifted_rules_need_only_one_gender(learn, engine, gender):
    of = engine.vocabulary.gender
    shown = [entry for entry in GOLD if {of[w.replace("_", "-")] for w in entry} == {gender}]
    assert len(shown) == 16
    learn("--triples", triples(*shown), "--lifted", "--no-gold")
    assert entries("t.pl") == GOLD


def test_a_lifted_rule_reaches_no_further_than_its_kinds(learn):
    rows = ["uncle,son,cousin,1,0", "son,cousin,niece,1,0", "son,son,grandson,1,0"]
    learn("--triples", triples(*rows), "--lifted", "--no-gold")
    children = {"son": "grandson", "daughter": "granddaughter"}
    assert entries("t.pl") == (
        {(first, child, "cousin") for first in ("uncle", "aunt") for child in children}
        | {(child, "cousin", "nephew_or_niece") for child in children}
        | {(first, child, result) for first in children for child, result in children.items()}
    )


def algebra(relations):
    folder = Path("algebra").absolute()
    folder.mkdir()
    declared = (f"relation({r}, []). inverse({r}, {r}).\n" for r in relations)
    (folder / "relations.pl").write_text("".join(declared))
    (folder / "wording.pl").write_text('sentence("{b} is {r} {a}").\n')
    return folder


@pytest.mark.parametrize("level", [(), ("--lifted",)])
@pytest.mark.parametrize(("name", "size"), [("RCC8", 193), ("Linear_Interval", 409)])
def test_a_pair_may_have_a_set_of_results(learn, shared_data, name, size, level):
    published = json.loads((shared_data / "algebras" / f"{name}_Algebra.json").read_text())
    table = {
        (first.lower(), second.lower(), result.lower())
        for first, row in published["TransTable"].items()
        for second, results in row.items()
        for result in results.split("|")
    }
    domain = algebra({entry[0] for entry in table})
    learn("--domain", domain, "--triples", triples(*table), "--no-gold", *level)
    assert entries("t.pl") == table
    assert len(table) == size


def test_a_relation_need_not_be_a_plain_name(learn, cli):
    domain = algebra(["'<'", "'größer'"])
    Path("x.csv").write_text(HEADER + "<,größer,<,1,0\n<,<,<,1,0\n", encoding="utf-8")
    assert "2 entries" in learn("--domain", domain, "--triples", "x.csv", "--no-gold").out
    ran = cli("query", "compose(<, größer, R)", "--domain", domain, "--rules", "t.pl")
    assert ran.out == "R = <\n"


def test_the_shipped_table_is_the_default_and_holds_golds_entries():
    assert Engine().rules_name == "learned"
    assert entries(SHIPPED) == set(origins(SHIPPED)) == GOLD


def test_bare_learn_reproduces_the_shipped_table_byte_for_byte(learn):
    assert learn().status == 0
    assert Path("t.pl").read_bytes() == SHIPPED.read_bytes()


def test_the_shipped_task_is_what_its_traces_give(learn):
    shipped = ROOT / "popper_tasks" / "kinship"
    [traces] = shipped.glob("traces-*.jsonl")
    learn("--traces", traces, "--save", "task")
    remedy = f"run: popperly learn --traces {traces} --save {shipped} --out {SHIPPED}"
    for name in ("bias.pl", "bk.pl", "exs.pl"):
        assert Path("task", name).read_text() == (shipped / name).read_text(), remedy


def test_only_the_bare_command_writes_the_domains_own_table(cli, monkeypatch, tmp_path):
    own = shutil.copytree(ROOT / "bk" / "kinship", tmp_path / "bk" / "kinship") / "learned.pl"
    shutil.copytree(ROOT / "popper_tasks", tmp_path / "popper_tasks")
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    own.write_text("untouched")
    command = ("learn", "--learner", "embedded", "--domain", own.parent)
    for flags in (["--triples", triples(*GOLD)], ["--no-gold"], ["--lifted"]):
        written = cli(*command, *flags).out.split()[-1]
        assert written.startswith("./runs/learn-")
        assert entries(written)
        assert own.read_text() == "untouched"
    assert f"Wrote {own}: 64 entries" in cli(*command).out
    assert own.read_bytes() == SHIPPED.read_bytes()


def test_check_uses_a_learned_table(learn, cli):
    learn("--triples", triples("father,sister,aunt,1,0"), "--no-gold")
    trace = "1. [stated] B is A's father.\n2. [stated] C is B's sister.\n"
    trace += "3. [from 1, 2] C is A's niece."
    [record] = cli(
        "check", "-", "--json", "--paper", "--rules", Path("t.pl").absolute(), stdin=trace
    ).records
    assert record["steps"][2]["patch"] == ["A", "aunt", "C"]


def test_a_domain_of_ones_own_gets_the_table_as_its_default(cli):
    domain = algebra(["above"])
    ran = cli("learn", "--domain", domain, "--triples", triples("above,above,above,1,0"))
    assert ran.status == 0
    assert Engine(str(domain)).prolog.entries() == [("above",) * 3]


def test_counted_triples_enter_through_one_function(tmp_path):
    engine = Engine(rules=None)
    seen = [Seen("wife", "father", "father-in-law", 2, 1), Seen("son", "son", "son", 0, 1)]
    written = Task.write(engine, tmp_path, Evidence("by hand", seen, ""))
    table = induce(written, find_learner("embedded"), gold=False).table
    assert table.entries == [(seen[0], "learned")]
    with pytest.raises(InputError, match="pet is not a relation"):
        Task.write(engine, tmp_path, Evidence("by hand", [Seen("son", "pet", "son", 1, 0)], ""))


def test_a_task_that_is_saved_elsewhere_stays_as_it_is(learn):
    learn("--triples", triples("father,sister,aunt,3,1"), "--lifted", "--save", "task")
    learn("--task", "task", "--no-gold", "--save", "copy")
    assert Path("copy/bias.pl").read_text() == Path("task/bias.pl").read_text()
    assert len(entries("t.pl")) == 4


def test_a_stored_task_can_be_learned_again_and_lifted(learn):
    learn("--triples", triples("father,sister,aunt,3,1"), "--no-gold", "--save", "task")
    first = Path("t.pl").read_bytes()
    Path("t.pl").unlink()
    learn("--task", "task", "--no-gold")
    assert Path("t.pl").read_bytes() == first
    learn("--task", "task", "--no-gold", "--lifted")
    assert origins("t.pl")["mother", "brother", "uncle"] == ("lifted", 0, 0)


def test_triples_are_read_as_a_spreadsheet_saves_them(learn):
    Path("x.csv").write_text(
        "My triples\r\n\r\nResult;First;Second;In right traces;In wrong traces\r\n"
        "Son In Law;DAUGHTER;husband;2,0;0\r\n;;;;\r\nson-in-law;daughter;husband;1;1\r\n"
        "self;son;father;1;0\r\n"
    )
    ran = learn("--triples", "x.csv", "--no-gold")
    assert origins("t.pl") == {("daughter", "husband", "son_in_law"): ("learned", 3, 1)}
    assert "1 more skipped for words outside the domain ('self')" in ran.out


@pytest.mark.parametrize("count", ["1200", "1,200", "1.200", "1 200", "1200,00", "1.2E+03"])
def test_a_count_is_read_in_any_spelling(learn, count):
    learn("--triples", triples(f'son,son,grandson,"{count}",0.000'), "--no-gold")
    assert origins("t.pl") == {("son", "son", "grandson"): ("learned", 1200, 0)}


@pytest.mark.parametrize(
    ("rows", "flags", "causes"),
    [
        (["son,son,grandson,0,3"], [], ["no positive examples"]),
        ([], [], ["no positive examples", "0 rows"]),
        (["son,son,grandson,1,0"], ["--time-limit", 0], ["timed out", "--time-limit"]),
        (["son,son,grandson,-1,0"], [], ["line 2", "in_right_traces", "'-1'"]),
        (["son,son,grandson,1,1.000"], [], ["line 2", "in_wrong_traces", "thousands"]),
        (["son,son,grandson,1.5,0"], [], ["whole number", "'1.5'"]),
        (["son,son,grandson,inf,0"], [], ["whole number", "'inf'"]),
        (["son,son,grandson,1,0"], ["--model", "m"], ["--triples and --model"]),
        (["son,son,grandson,1,0"], ["--limit", 5], ["--limit", "--model"]),
        (["son,son,grandson,1,0"], ["--out", "triples.csv"], ["would overwrite an input"]),
        (["son,son,grandson,1,0"], ["--out", "."], ["must name a file"]),
        (["son,son,grandson,1,0"], ["--out", "t.pl/t.pl"], ["not a writable folder"]),
    ],
)
def test_a_refusal_leaves_the_table_untouched(learn, rows, flags, causes):
    Path("t.pl").write_text("the old table")
    assert learn("--triples", triples(*rows), *flags).refused(*causes)
    assert Path("t.pl").read_text() == "the old table"


BIAS = "head_pred(compose,3). max_vars(3). max_body(3). body_pred(a,1). body_pred(b,1)."
EXAMPLE = "pos(compose(son,son,grandson))."


@pytest.mark.parametrize(
    ("background", "examples", "causes"),
    [
        ("a(son). b(grandson).", "neg(compose(son,son,son)).", ["no positive examples"]),
        ("a(son). b(niece).", EXAMPLE, ["partial solution", "1 of 1", "compose(son,son,grandson)"]),
        ("a(son). b(grandson). b(niece).", EXAMPLE, ["two results"]),
        ("a(son). a(cat). b(grandson).", EXAMPLE, ["cat", "this domain's relations"]),
        (":- halt.", EXAMPLE, ["bk.pl, line 1", "only facts"]),
        ("a(son).", "pso(x).", ["exs.pl, line 1", "pos(...) or neg(...)"]),
    ],
)
def test_a_faulty_task_writes_no_table(learn, background, examples, causes):
    assert learn("--task", task(BIAS, background, examples), "--no-gold").refused(*causes)
    assert not Path("t.pl").exists()


def test_a_task_without_counts_cannot_be_weighed_again(learn):
    folder = task(BIAS, "a(son). b(grandson).", EXAMPLE)
    assert learn("--task", folder, "--lifted").refused("records no counts")
