from itertools import pairwise

import pytest

from popperly.methods.guided.passages import MAX_PEOPLE, passages


def people(story, known=()):
    return [" ".join(passage.people) for passage in passages(story, known)]


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("Ann met Bob. Bob met Cal.", ["Ann Bob", "Bob Cal"]),
        ("Ann has a son. His name is Bob. Cal met Dee.", ["Ann Bob", "Cal Dee"]),
        ("Ann met Bob. Afterwards, she rang Cal.", ["Ann Bob Cal"]),
        ("Ann met Bob. Cal was bored. Cal rang Dee.", ["Ann Bob", "Cal Dee"]),
        ("It rained. Ann sat by the gran. Bess knitted.", ["Ann Bess"]),
        ("Ann rang Bob Bob rang Cal", ["Ann Bob", "Bob Cal"]),
        ("Ann gave Bob a hat Cal took his dog to Dee.", ["Ann Bob", "Cal Dee"]),
        ("Ann told Bob that Cal took his dog to Dee.", ["Ann Bob Cal Dee"]),
        ("Meanwhile Ann rang Bob.", ["Ann Bob"]),
        ("Dr. Ann rang Mr. Bob on Friday about the Mustang.", ["Ann Bob"]),
        ("O'Brien's son is José. Anne-Marie rang José.", ["O'Brien José", "Anne-Marie José"]),
        ("- Ann bore Bob\n- Cal fathered Dee\n", ["Ann Bob", "Cal Dee"]),
        ("Ann bore\r\nBob.", ["Ann Bob"]),
        ("[李明] is [王芳]'s son.", ["李明 王芳"]),
        ("Ann slept.", []),
        ("", []),
    ],
)
def test_a_passage_holds_the_people_whom_it_may_relate(story, expected):
    assert people(story) == expected


def test_a_name_of_two_words_is_one_person():
    assert passages("Mary Ann rang Bob.", ())[0].people == ("Mary Ann", "Bob")


def test_a_known_name_keeps_its_spelling_and_is_not_an_ordinary_word():
    assert people("Will will ring BOB. Cal will come with Dee.", ["will", "Bob"]) == [
        "will Bob",
        "Cal Dee",
    ]


def test_letters_are_names_where_the_question_is_about_letters():
    assert people("A is above I. B sits left of A.", ["B", "I"]) == ["A I", "B A"]
    assert people("A letter from Ann reached Bob, I hear.", ["Ann"]) == ["Ann Bob"]


def test_a_crowd_is_cut_into_passages_that_overlap():
    crowd = [f"Ann{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    found = passages(", who bore ".join(crowd), ())
    assert max(len(passage.people) for passage in found) == MAX_PEOPLE
    for pair in pairwise(crowd):
        assert any(set(pair) <= set(passage.people) for passage in found)
