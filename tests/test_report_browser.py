"""Drive the report in headless Chromium."""

import json
import os
import shutil
from pathlib import Path

import pytest

from popperly.cli.main import main
from reported import HOSTILE, METHODS, hostile_record, script, story_records, write_records
from scripted import Scripted

pytestmark = pytest.mark.slow

# Playwright adds --headless and an empty profile. These keep Chromium off the network.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
HOSTILE_FILE = "<img src=x onerror=window.broken=1> $a_$ 李.jsonl"


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("POPPERLY_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        complain = pytest.fail if os.environ.get("POPPERLY_REQUIRE_BROWSER") else pytest.skip
        complain("Chromium is not on PATH; install it, or set POPPERLY_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    """Holds a run of 12 stories by 3 methods, and a report of it and of one hostile trace."""
    folder = tmp_path_factory.mktemp("report")
    data = write_records(folder / "stories.jsonl", story_records())
    hostile = write_records(folder / HOSTILE_FILE, [hostile_record()])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("popperly.models.spec._opened", lambda *_: Scripted(script))
        run = ["--model", "tiny", "--data", data, "--methods", METHODS, "--out", folder / "run"]
        assert main(["eval", *map(str, run)]) == 0
    assert (
        main(["report", *map(str, [folder / "run", hostile, "--out", folder / "report.html"])]) == 0
    )
    return folder


@pytest.fixture
def visit(browser, folder):
    """Open a page. Whatever a test does there, nothing may be fetched or logged."""
    trouble, pages = [], []

    def opened(name="report.html", fragment="", width=1280):
        address = (folder / name).as_uri()
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.on("request", lambda sent: sent.url.startswith(address) or trouble.append(sent.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.goto(address + fragment)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert trouble == []


def listed(page):
    return page.locator("#list li b").all_text_contents()


def heading(page):
    return page.inner_text("#trace h3").split()[0]


def test_each_filter_narrows_the_list_and_they_combine(visit):
    page = visit()
    assert page.inner_text("#count") == "37 traces"
    steps = [("model", "tiny", 36), ("method", "popperly", 12), ("error", "missing_inv", 8)]
    for name, value, count in [*steps, ("outcome", "helped", 6), ("hops", "4", 3)]:
        page.select_option(f"[name={name}]", value)
        assert len(listed(page)) == count
    assert listed(page) == ["s1", "s3", "s5"]
    page.fill("[name=search]", "NUMBER 3.")
    assert listed(page) == ["s3"]
    page.select_option("[name=outcome]", "hurt")
    assert "No trace fits" in page.inner_text("#trace")
    page.click("#clear")
    assert len(listed(page)) == 37
    page.locator("#broken-rules tbody a").first.click()
    page.locator("#count", has_text="16 traces").wait_for()


def test_a_trace_shows_its_story_rounds_patch_proof_and_graph(visit):
    trace = visit(fragment="#outcome=helped").locator("#trace")
    assert "Bob had lunch" in trace.locator(".story").inner_text()
    assert trace.locator("h4").all_inner_texts() == ["First trace", "After repair 1", "Proof"]
    assert "missing_inv" in trace.locator("li.violation").inner_text()
    assert trace.locator("del mark, ins mark").all_inner_texts() == ["uncle", "son"]
    assert (
        trace.locator("li:has(.patched)").inner_text().startswith("4. [from 1, 2] Cal is Ann's son")
    )
    assert trace.locator(".proof li").last.inner_text().endswith("Dee is Ann's granddaughter.")
    graph = trace.locator(".graph").first
    assert graph.locator(".person").all_text_contents() == ["Ann", "Bob", "Cal", "Dee"]
    assert graph.locator(".violation text").all_text_contents() == ["uncle"]


def test_markup_in_a_story_an_id_or_a_name_shows_as_text(visit):
    page = visit()
    page.select_option("[name=model]", HOSTILE_FILE)
    for part in ("#trace .story", "#trace h3", "#trace dl", "#list"):
        assert HOSTILE.strip() in page.text_content(part)
    assert HOSTILE.strip() in page.locator("#trace .steps").first.text_content()
    assert "<img src=x" in page.text_content(".figures")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.broken") is None


def test_the_keyboard_reaches_every_trace_and_the_address_keeps_the_view(visit):
    page = visit()
    page.keyboard.press("/")
    page.keyboard.type("good day")
    page.keyboard.press("Enter")
    for key, name in (("End", "s11"), ("Home", "s8"), *[("ArrowDown", "s8")] * 2, ("j", "s9")):
        page.keyboard.press(key)
        assert heading(page) == name
    page.wait_for_url("**trace=27")
    page.reload()
    assert (heading(page), len(listed(page))) == ("s9", 12)
    page.keyboard.press("k")
    assert heading(page) == "s8"


def test_nothing_spills_over_a_narrow_screen(visit):
    for fragment in ("#outcome=helped", "#search=onerror"):
        page = visit(fragment=fragment, width=340)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
        assert page.locator("#trace").bounding_box()["width"] > 300


def test_a_table_downloads_from_the_page(visit):
    page = visit()
    with page.expect_download() as download:
        page.click("a[download='repair.csv']")
    assert "tiny,popperly,12,8,6,2" in Path(download.value.path()).read_text()


def test_of_ten_thousand_traces_only_one_page_is_drawn(visit, folder):
    shutil.copytree(folder / "run", folder / "large")
    results = [json.loads(line) for line in (folder / "run/results.jsonl").read_text().splitlines()]
    copies = (result | {"id": f"{result['id']}-{n}"} for n in range(278) for result in results)
    write_records(folder / "large/results.jsonl", copies)
    assert main(["report", str(folder / "large"), "--out", str(folder / "large.html")]) == 0
    page = visit("large.html")
    assert page.inner_text("#count") == "1-50 of 10,008 traces"
    assert page.locator("#traces *").count() < 1000
    page.select_option("[name=outcome]", "hurt")
    page.click("#next")
    assert page.inner_text("#count") == "51-100 of 556 traces"
    page.press("#list", "End")
    assert heading(page) == "s7-277"
    assert page.locator("#trace ins mark").inner_text() == "son"  # from a compressed block
