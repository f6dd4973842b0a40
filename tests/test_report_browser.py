"""Drive the report in headless Chromium and Firefox."""

import csv
import json
import os
import shutil

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from bench import browsers
from browsing import Page
from popperly import paths
from popperly.cli.main import main
from reported import HOSTILE, METHODS, hostile_record, script, story_records, write_records
from scripted import FACTS, PATCH, REST, Scripted, last_relation, stories

pytestmark = pytest.mark.slow

HOSTILE_FILE = "<img src=x onerror=window.broken=1> $a_$ 李.jsonl"
STORY = "Tom is Ann's father. Max is Eva's son. Sue is Tom's sister."
PROSE = {
    "slip": "Let me think.\n\nTom is Ann's father, and **Sue** is Tom's sister. "
    "So she is Ann's niece.",
    "gap": "Tom is Ann's father.\nAnswer: aunt",
    "gap-2": "1. [stated] Tom is Ann's father.\n2. [stated] Sue blorps Tom.\nAnswer: aunt",
    "facts": "Tom is Ann's father. Sue is Tom's sister.",
    "label": "Tom is Ann's father. Sue is Tom's sister. So Sue is Ann's aunt.",
}
BARE = "Tom is Ann's father. Sue is Tom's sister."
RULES = "Rex is a dog. Rex is old. All dogs are mammals. All cats are shy. Is Rex a mammal?"
ORDER = "Mia is older than Tom. Tom is older than Zoe. Mia is older than Kim. Who is the oldest?"
TABLE = "Name,Manager,Office\nAl Day,Cy Fox,Rome\nBo Eng,Al Day,Oslo\nCy Fox,Di Gee,Bern\n\n"
TWO_FAULTS = (
    "1. [stated] Tom is Ann's father.\n2. [stated] Sue is Tom's sister.\n"
    "3. [stated] Kim is Sue's daughter.\n4. [stated] Lee is Kim's brother.\n"
    "5. [from 1, 2] Sue is Ann's niece.\n6. [from 3, 4] Lee is Sue's uncle."
)
STEM = "a-model-with-a-long-name/and-a-data-set-with-a-longer-one/question_"
WORK = {
    "rule": (RULES, "Rex is a dog.\nAll dogs are mammals.\nSo Rex is not a mammal.\nAnswer: no"),
    "order": (ORDER, "Mia is older than Tom.\nSo Zoe is older than Mia.\nAnswer: Zoe"),
    "row": (f"{TABLE}Who is Bo Eng's manager?", "Bo Eng's manager is Cy Fox."),
    "unsettled": (f"{BARE} Sue blorps Ann. How is Sue related to Ann?", f"{BARE}\nAnswer: aunt"),
    "silent": (f"{STORY} How is Sue related to Ann?", "I cannot say."),
    "two-faults": (None, TWO_FAULTS),
    f"{STEM}1": (RULES, "Rex is a dog.\n" * 60),
    f"{STEM}2": (RULES, "Rex is old.\n" * 60),
}
LONG = "Maximiliana Wolfeschlegelstein"


def run(*arguments):
    assert main(list(map(str, arguments))) == 0


def misreads(request):
    """Has Ann for Bob's sister, which the paper's verifier takes as given, and invents Zed."""
    if request.choices:
        return last_relation(request.prefix)
    facts = FACTS.replace("Bob's mother", "Bob's sister")
    rest = PATCH.replace("son", "brother") + REST.replace("granddaughter", "niece")
    invented = "" if request.prefix else "6. [stated] Zed is Dee's son.\n"
    return (facts + rest + invented).removeprefix(request.prefix)


def deduces(request):
    if request.prefix:
        return "\nAnswer: yes"
    return "Let me see.\nRex is a dog, so Rex is not a mammal.\nAnswer: no"


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    if not (opened := getattr(browsers, request.param)()):
        required = request.param == "chromium" and os.environ.get("POPPERLY_REQUIRE_BROWSER")
        (pytest.fail if required else pytest.skip)(f"{request.param} or its driver is not on PATH")
    with opened:
        opened.set_window_size(1280, 900)
        yield opened


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Reports of a run of 12 stories by 3 methods, of logs and of a domain of triples."""
    folder = tmp_path_factory.mktemp("report")
    data = write_records(folder / "stories.jsonl", story_records())
    hostile = write_records(folder / HOSTILE_FILE, [hostile_record()])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("popperly.models.spec._opened", lambda *_: Scripted(script))
        run(
            "eval", "--model", "tiny", "--data", data, "--methods", METHODS, "--out", folder / "run"
        )
        patch.setattr("popperly.models.spec._opened", lambda *_: Scripted(misreads))
        data, out = write_records(folder / "one.jsonl", stories(1)), folder / "misread"
        run("eval", "--model", "tiny", "--data", data, "--methods", "popperly", "--out", out)
        patch.setattr("popperly.models.spec._opened", lambda *_: Scripted(deduces))
        data = write_records(folder / "rules.jsonl", [{"prompt": RULES, "label": "yes"}])
        out = folder / "deduced"
        run("eval", "--model", "tiny", "--data", data, "--methods", "popperly", "--out", out)
    run("report", folder / "deduced", "--out", folder / "deduced.html")
    run("report", folder / "misread", "--out", folder / "misread.html")
    run("report", folder / "run", hostile, "--out", folder / "run.html")

    asked = {"story": STORY, "query": ["Ann", "Sue"]}
    log = [
        asked | {"id": name, "trace": trace, "label": "mother" if name == "label" else "aunt"}
        for name, trace in PROSE.items()
    ]
    log.append({"id": "long", "trace": f"{LONG} is Ann's great-great-great-grandmother."})
    run("report", write_records(folder / "log.jsonl", log), "--out", folder / "log.html")

    work = [{"id": name, "prompt": told, "trace": text} for name, (told, text) in WORK.items()]
    work[0]["label"], work[1]["label"] = "yes", "Mia"
    run("report", write_records(folder / "work.jsonl", work), "--out", folder / "work.html")

    run("domain", "new", folder / "places", "--from", paths.EXAMPLES / "places.csv")
    own = [{"trace": "(Frida, born in, Coyoacan)\n(Coyoacan, country, Mexico)"}]
    traces = write_records(folder / "own.jsonl", own)
    run("report", traces, "--domain", folder / "places", "--out", folder / "own.html")
    return folder


@pytest.fixture(scope="module")
def large(folder):
    shutil.copytree(folder / "run", folder / "large")
    results = [json.loads(line) for line in (folder / "run/results.jsonl").read_text().splitlines()]
    copies = (result | {"id": f"{result['id']}-{n}"} for n in range(278) for result in results)
    write_records(folder / "large/results.jsonl", copies)
    run("report", folder / "large", "--out", folder / "large.html")
    return "large"


@pytest.fixture
def visit(browser, folder):
    """Open a page. Whatever a test does there, nothing may be fetched or go wrong."""
    yield lambda name="run", *more, **named: Page(browser, folder / f"{name}.html", *more, **named)
    assert browser.execute_script("return window.broken") is None
    fetched = browser.execute_script("return performance.getEntriesByType('resource')")
    assert [each for each in fetched if not each["name"].startswith("data:")] == []


def test_the_text_is_shown_as_written_with_each_claim_marked_in_place(visit):
    page = visit("log", "#id=slip")
    lines = page.texts(".round .steps > li")
    assert lines[:2] == ["Let me think.", ""] and lines[2].startswith(PROSE["slip"].split("\n")[2])
    assert [text.count("is") >= 1 for text in page.texts(".steps .claim.ok")] == [True, True]
    assert page.text(".steps .claim.violation").endswith("she is Ann's niece.")
    assert page.texts("del mark, ins mark") == ["niece", "aunt"]
    assert "blorps" in visit("log", "#id=gap-2").text(".steps .claim.unparsed")


def test_selecting_a_step_lights_its_sentence_and_its_edge(visit):
    page = visit("log", "#id=slip")
    page.one(".steps .claim.ok").click()
    assert (page.text(".story .lit"), page.text(".edge.lit")) == ("Tom is Ann's father.", "father")
    page.one(".status button").click()
    assert page.text(".story .lit") == "Tom is Ann's father.Sue is Tom's sister."
    assert page.text(".edge.lit") == "niece"


def test_the_status_leads_and_names_what_is_missing(visit):
    page = visit("log", "#id=gap")
    assert page.text(".status").startswith("unchecked: no premises link Ann and Sue")
    assert page.text(".story .left-out") == "Sue is Tom's sister."
    assert "The checker'snone follows" in page.text("#trace dl")
    page = visit("log", "#id=label")
    assert page.text(".status b") == "verified"
    assert "The checker'saunt" in page.text("#trace dl")
    assert "mothercontradicted by the story" in page.text("#trace dl")


def test_only_a_trace_with_a_fault_is_badged_repaired(visit):
    assert visit("log", "#outcome=repaired").listed == ["slip"]
    assert visit("log", "#outcome=completed").listed == ["facts"]


def test_a_premise_that_nobody_checked_does_not_look_checked(visit):
    page = visit("run", "#method=popperly&id=s0")
    first, last = (page.texts(f".round:nth-of-type({n}) .claim.given") for n in (1, 2))
    assert (len(first), last) == (3, [])
    assert "a premise that nobody checked" in page.text(".legend")


def test_a_run_shows_its_rounds_patch_proof_and_graph(visit):
    page = visit("run", "#outcome=helped")
    assert page.texts("#trace h4") == ["First trace", "After repair 1", "Proof"]
    assert "missing_inv" in page.text("li.violation")
    assert page.texts("del mark, ins mark") == ["uncle", "son"]
    assert page.text("li:has(.patched)").startswith("4. [from 1, 2] Cal is Ann's son")
    assert page.texts(".proof li")[-1].endswith("Dee is Ann's granddaughter.")
    assert page.texts(".graph .person")[:4] == ["Ann", "Bob", "Cal", "Dee"]
    assert page.texts(".graph .violation text") == ["uncle"]


@pytest.mark.parametrize(("name", "count"), [("run", "8 traces"), ("log", "1 trace")])
def test_a_broken_rule_opens_as_many_traces_as_its_row_counts(visit, name, count):
    page = visit(name)
    assert page.texts("#broken-rules [data-label=broken]")[0] == count.split()[0]
    page.one("#broken-rules tbody a").click()
    page.until(lambda: page.text("#count") == count)


def test_a_run_marks_the_step_that_its_status_names_and_says_who_passed_it(visit):
    page = visit("misread")
    assert page.text(".status").startswith("faulty: step 1 ")
    assert page.text(".verifiers").startswith("Two verifiers speak")
    page.one(".status button").click()
    assert page.text(".claim.violation.lit") == "1. [stated] Ann is Bob's sister."
    assert page.text("li:has(.lit) .aside") == "The method's own verifier took it as given."


def test_a_dropped_step_stays_in_its_place_with_the_reason(visit):
    page = visit("misread")
    assert page.texts(".round:nth-of-type(2) li")[5] == (
        "6. [stated] Zed is Dee's son.dropped: it was a fault"
    )
    assert len(page.texts(".dropped")) == 1


def test_a_conclusion_that_rests_on_a_fault_gets_no_tick(visit):
    page = visit("misread")
    assert page.texts("li.inherited")[-1] == (
        "5. [from 4, 3] Dee is Ann's niece."
        "rests on a fault: \u201c1. [stated] Ann is Bob's sister.\u201d"
    )
    assert [text[0] for text in page.texts(".round:nth-of-type(2) li.ok")] == ["2", "3"]


@pytest.mark.parametrize(
    ("name", "fragment", "verdict", "text"),
    [
        ("run", "#method=endogenous&id=s0", "wrong", "Answer: niece"),
        ("run", "#method=endogenous&id=s8", "ok", "Answer: granddaughter"),
        ("work", "#id=rule", "wrong", "Answer: no"),
        ("work", "#id=unsettled", "unverifiable", "Answer: aunt"),
    ],
)
def test_the_answers_own_line_has_a_verdict(visit, name, fragment, verdict, text):
    assert visit(name, fragment).texts(f".round li:last-child .claim.{verdict}") == [text]


def test_what_is_not_settled_has_no_proof(visit):
    page = visit("work", "#id=unsettled")
    assert page.text(".status b") == "unchecked"
    assert page.texts("#trace h4") == ["Trace", "Derivation, not verified"]


@pytest.mark.parametrize(("name", "which"), [("work", "silent"), ("log", "gap"), ("log", "slip")])
def test_the_sentences_behind_the_answer_are_marked_whatever_the_trace_says(visit, name, which):
    assert visit(name, f"#id={which}").text(".story .ground") == BARE.replace(". ", ".")


def test_a_logs_own_wrong_answers_are_filtered_and_exported(visit):
    page = visit("work")
    assert page.texts(".terms b")[:2] == ["as_written", "checked"]
    page.choose(own="wrong")
    assert page.listed == ["rule", "order"]
    link = "document.querySelector(`a[download='traces.csv']`)"
    page.run(f"{link}.dispatchEvent(new Event('contextmenu'))")
    rows = csv.DictReader(page.run(f"return atob({link}.href.split(',')[1])").splitlines())
    assert [(row["own answer"], row["answer"]) for row in rows] == [("no", "yes"), ("Zoe", "Mia")]


def test_a_rules_link_leads_to_the_step_that_broke_that_rule(visit):
    page = visit("work")
    page.run("[...document.querySelectorAll('a')].find((a) => /then brother/.test(a.text)).click()")
    page.until(lambda: page.text(".status.broken"))
    assert page.text(".claim.lit") == "6. [from 3, 4] Lee is Sue's uncle."


def test_a_long_id_shows_whole_and_a_click_on_its_row_starts_at_the_top(visit):
    page = visit("work", f"#id={STEM}1")
    cut = "return [...list.querySelectorAll('b')].some((b) => b.scrollWidth > b.clientWidth)"
    assert page.listed[-2:] == [f"{STEM}1", f"{STEM}2"] and not page.run(cut)
    top = "return document.querySelector('#trace h3').getBoundingClientRect().top"
    page.run("scrollBy(0, 600)")
    assert page.run(top) < 0
    page.one("#list li:last-child").click()
    assert page.shown == f"{STEM}2" and 0 <= page.run(top) < 400


def test_a_deduction_shows_the_rules_that_it_rests_on(visit):
    page = visit("work", "#id=rule")
    assert page.texts(".story .ground") == ["Rex is a dog.", "All dogs are mammals."]
    assert page.texts("del mark, ins mark") == ["not", ""]
    assert page.texts(".proof li")[-1] == "3. [from 1, 2] So Rex is a mammal."
    page.one(".round li:nth-child(2) .claim").click()
    assert page.text(".story .lit") == "All dogs are mammals."


def test_a_run_of_deductions_shows_each_round_as_it_was_written(visit):
    page = visit("deduced")
    assert page.texts(".round li:first-child") == ["Let me see."] * 2
    assert page.text(".round:nth-of-type(1) .claim.violation") == "Rex is not a mammal"
    assert page.text(".round:nth-of-type(1) .claim.wrong") == "Answer: no"
    assert page.texts(".round:nth-of-type(2) .patched") == ["patched"]
    assert page.texts(".dropped, .verifiers") == []


def test_an_order_shows_the_places_that_its_premises_leave(visit):
    page = visit("work", "#id=order")
    rows = [row.replace("\u25cf", "!").replace("\u25cb", "?") for row in page.texts(".order tr")]
    assert rows == ["1234", "Mia!", "Tom??", "Kim???", "Zoe??"]
    assert page.text(".steps .claim.violation") == "So Zoe is older than Mia."


def test_a_table_shows_the_row_and_the_cell_that_refute_a_step(visit):
    page = visit("work", "#id=row")
    page.one(".status button").click()
    assert page.text(".story .lit") == "Bo Eng,Al Day,Oslo"
    assert page.text(".story mark.lit") == "Al Day"


def test_methods_errors_and_learned_rules_are_explained(visit):
    named = visit().texts(".terms b")
    assert named[:3] == METHODS.split(",") and "missing_inv" in named
    page = visit("own")
    assert "X was born in Y for only one Y." in page.texts("#learned-rules td.name")
    assert "18" in page.texts("#learned-rules [data-label=for]")
    assert "exactly two" in page.text("#broken-rules")
    assert page.texts(".graph .person") == ["Frida", "Coyoacan", "Mexico"]


def test_each_filter_narrows_the_list_and_they_combine(visit):
    page = visit()
    assert page.text("#count") == "37 traces"
    steps = [("model", "tiny", 36), ("method", "popperly", 12), ("error", "missing_inv", 8)]
    steps += [
        ("status", "verified", 8),
        ("outcome", "helped", 6),
        ("to", "4", 6),
        ("from_", "4", 3),
    ]
    for name, value, count in steps:
        page.choose(**{name: value})
        assert len(page.listed) == count
    page.one("[name=search]").send_keys("NUMBER 3.")
    assert page.listed == ["s3"]
    page.choose(outcome="hurt")
    assert "No trace fits" in page.text("#trace")
    page.one("#clear").click()
    page.one("[name=search]").send_keys("s1")
    assert page.listed == ["s1"] * 3


def test_the_keys_work_after_a_filter_and_back_undoes_each_step(visit):
    page = visit()
    page.one("[name=method]").send_keys("exo")
    page.press("j", "j", "k")
    assert page.shown == "s1"
    page.press("/", "good day", Keys.ENTER, Keys.END)
    assert page.shown == "s11"
    page.browser.refresh()
    assert (page.shown, len(page.listed)) == ("s11", 4)
    for shown, count in [("s8", 4), ("s1", 12), ("s2", 12)]:
        page.browser.back()
        page.until(lambda wanted=(shown, count): (page.shown, len(page.listed)) == wanted)


def test_a_link_names_its_trace_and_a_section_link_keeps_the_filters(visit):
    page = visit("run", "#method=popperly&source=tiny&by=popperly&id=s4")
    page.one("nav a[href='#errors']").click()
    assert page.run("return location.hash").endswith("source=tiny&by=popperly&id=s4&section=errors")
    page.browser.refresh()
    assert (page.shown, len(page.listed)) == ("s4", 12)
    page = visit("run", "#source=tiny&id=s99")
    assert (page.text("#missing"), page.text("#trace")) == (
        'This page has no trace "s99" of tiny.',
        "",
    )


def test_markup_in_a_story_an_id_or_a_name_shows_as_text(visit):
    page = visit()
    Select(page.one("[name=model]")).select_by_index(1)
    for part in ("#trace .story", "#trace h3", "#trace dl", "#list", "#trace .round .steps"):
        script = "return document.querySelector(arguments[0]).textContent.includes(arguments[1])"
        assert page.run(script, part, HOSTILE.strip())
    assert "<img src=x" in page.text(".figures")
    assert page.texts("img") == []


SPILLING = """return [...document.querySelectorAll("td, .graph text, #trace")].filter((node) => {
  const own = node.getBoundingClientRect();
  const room = (node.closest("svg") ?? document.documentElement).getBoundingClientRect();
  return own.width && (own.left < room.left - 1 || own.right > room.right + 1);
}).length + (document.documentElement.scrollWidth > 390)"""


@pytest.mark.parametrize(
    ("name", "fragment"),
    [
        *[("run", "#outcome=helped"), ("run", "#search=onerror"), ("log", "#id=long")],
        *[("own", ""), ("work", "#id=order"), ("work", f"#id={STEM}1")],
    ],
)
def test_on_a_phone_no_column_is_hidden_and_no_label_clipped(visit, name, fragment):
    page = visit(name, fragment, width=390)
    assert page.run(SPILLING) == 0
    if name == "log":
        assert page.texts(".graph text") == ["great-great-great-grandmother", "Ann", LONG]


def test_a_table_is_in_the_page_for_download(visit):
    link = "document.querySelector(`a[download='repair.csv']`).href"
    assert "tiny,popperly,12,8,0,6,2" in visit().run(f"return atob({link}.split(',')[1])")


def test_of_ten_thousand_traces_only_one_page_is_drawn(visit, large):
    page = visit(large)
    assert page.text("#count") == "1-50 of 10,008 traces"
    assert page.run("return document.querySelectorAll('#traces *').length") < 1000
    page.choose(outcome="hurt")
    page.one("#next").click()
    assert page.text("#count") == "51-100 of 556 traces"
    page.one("#list").send_keys(Keys.END)
    assert page.shown == "s7-277"
    page.until(lambda: page.texts("#trace ins mark") == ["son"])  # from a compressed block
