import hashlib
import json
import threading
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from popperly.data import clutrr
from popperly.data.generated import generate
from popperly.data.sources import Example, Problem, load_examples
from popperly.errors import InputError

STORY = "[Ann] called her son, [Bob]."
EXPECTED = [Example("x", Problem(STORY, ("Ann", "Bob")), "son", 2)]
ROW = f"0,x,\"{STORY}\",\"('Ann', 'Bob')\""
HUB = f",id,story,query,target,target_text,task_name\n{ROW},7,son,task_1.2\n"
ORIGINAL = f",id,story,query,target,text_target,task_name\n{ROW},son,['?'],task_1.2\n"


def loaded(engine, tmp_path, text, name="test.csv"):
    (tmp_path / name).write_bytes(text.encode())
    return load_examples(engine, str(tmp_path / name))


@pytest.mark.parametrize(
    "text",
    [
        HUB,
        ORIGINAL,
        "\ufeff" + HUB.replace("\n", "\r\n"),
        "Stories, March\n\n" + HUB + ",,,,,,\n\n",
        f"ID;Story;Query;Target Text;Task Name\nx;{STORY};('Ann', 'Bob');Son;task_1.2",
        f"id\tstory\tquery\tlabel\thops\nx\t{STORY}\tAnn, Bob\t son \t2\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(engine, tmp_path, text):
    assert loaded(engine, tmp_path, text) == EXPECTED


def test_records_serve_as_data(engine, tmp_path):
    record = {"id": "x", "story": STORY, "query": ["Ann", "Bob"], "label": "son", "hops": 2}
    assert loaded(engine, tmp_path, json.dumps(record), "a.jsonl") == EXPECTED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        (HUB.splitlines()[0], "holds no stories"),
        (HUB.replace("story", "tale"), "no column named story"),
        (HUB.replace("target_text", "other"), "no column named target_text"),
        (HUB.replace(",son,", ",lodger,"), "line 2: the label 'lodger'"),
        (HUB.replace(", 'Bob')", ")"), "line 2: .*two names"),
        (HUB.replace(f'"{STORY}"', STORY), "line 2: more cells"),
    ],
)
def test_a_faulty_table_is_refused_by_cause(engine, tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        loaded(engine, tmp_path, text)


def test_a_folder_gives_its_test_files_with_distinct_ids(engine, tmp_path):
    for name in ("1.10_test.csv", "1.2_test.csv", "1.2,1.3_train.csv"):
        (tmp_path / name).write_text(ORIGINAL.replace("task_1.2", ""))
    examples = load_examples(engine, str(tmp_path))
    assert [(example.id, example.hops) for example in examples] == [("x", 2), ("x#2", 10)]


def test_a_limit_samples_evenly_across_lengths(engine, shared_data):
    file = str(shared_data / "clutrr/gen_train23_test2to10/test.csv")
    sample = load_examples(engine, file, limit=90)
    assert Counter(example.hops for example in sample) == dict.fromkeys(range(2, 11), 10)
    assert (
        sample == load_examples(engine, file, limit=90) != load_examples(engine, file, 90, seed=1)
    )


def test_the_pinned_checksums_are_those_of_the_public_files(shared_data):
    for name, digest in clutrr.SHA256.items():
        file = shared_data / "clutrr/gen_train23_test2to10" / name
        assert hashlib.sha256(file.read_bytes()).hexdigest() == digest


def test_clutrr_is_downloaded_once_and_checked(engine, tmp_path, monkeypatch, capsys):
    (tmp_path / "test.csv").write_text(HUB)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(clutrr, "SOURCE", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("POPPERLY_CACHE", str(tmp_path / "cache"))
    with pytest.raises(InputError, match="checksum"):
        load_examples(engine, "clutrr")
    monkeypatch.setitem(clutrr.SHA256, "test.csv", hashlib.sha256(HUB.encode()).hexdigest())
    assert load_examples(engine, "clutrr") == EXPECTED
    server.shutdown()
    server.server_close()
    assert load_examples(engine, "clutrr") == EXPECTED
    assert "CC BY-NC 4.0" in capsys.readouterr().err


def test_generated_stories_follow_their_seed_and_split(engine):
    def stories(**options):
        return {story.record.story for story in generate(engine, 9, [2, 3, 4], **options)}

    assert stories() == stories()
    assert len(stories() | stories(seed=1) | stories(split="validation")) == 27


def test_a_generated_story_is_a_chain_of_its_length_with_distractors(engine):
    for story in generate(engine, 6, [2, 7, 40], distractors=3):
        hops, (first, last) = story.record.hops, story.record.query
        chain = story.facts[:hops]
        assert len(story.facts) == hops + 3
        assert [first, *(fact.b for fact in chain)] == [*(fact.a for fact in chain), last]
        assert all(fact.b in story.record.story for fact in story.facts)
