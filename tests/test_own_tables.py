"""Replies about a user's tables and rules: a right one is verified, and a fault has its line."""

import json
from pathlib import Path

import pytest

import popperly

CASES = Path(__file__).with_name("cases")  # model-written and model-labelled
ROWS, WORDINGS = (
    [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]
    for name in ("own_tables.jsonl", "own_wordings.jsonl")
)
# The rules say who does, and not that nobody else does.
OPEN = {"wards-active-bad", "wards-list-bad"}


def checked(trace, prompt, facts=("employees.csv",), rules="employees.txt"):
    files = [CASES / "files" / name for name in facts]
    return popperly.check(trace, prompt=prompt, facts=files, rules=CASES / "files" / rules)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_a_reply_has_its_status_and_a_fault_its_line(row):
    result = checked(row["trace"], row["prompt"], row["facts"], row["rules"])
    line = result.violations[0].line if result.violations else None
    wanted = ("unchecked", None) if row["id"] in OPEN else (row["expect"], row["line"])
    assert (result.status, line) == wanted


@pytest.mark.parametrize("row", WORDINGS, ids=lambda row: row["trace"][:40])
def test_a_sum_a_supposition_or_another_verb_gets_no_wrong_verdict(row):
    table = row["table"]
    result = checked(row["trace"], row["prompt"], [f"{table}.csv"], f"{table}.txt")
    assert result.status in row["statuses"]


@pytest.mark.parametrize(
    ("prompt", "trace", "patch"),
    [
        ("How many flights does Polar have?", "Polar has 3 flights.", "There are 2 such flights."),
        ("Which flight is the cheapest?", "PL007 is the cheapest.", "NV101 has the lowest price."),
        (
            "Which is cheaper, NV220 or SK415?",
            "SK415 is cheaper.",
            "SK415's price is more than NV220's price.",
        ),
    ],
)
def test_the_patch_of_a_tally_or_a_comparison_is_verified(prompt, trace, patch):
    flights = ["flights.csv"], "flights.txt"
    assert checked(trace, prompt, *flights).violations[0].patch_text == patch
    assert checked(patch, prompt, *flights).status == "verified"


@pytest.mark.parametrize("gap", ["", " ", ",,"])
def test_a_table_in_a_prompt_goes_on_after_an_empty_row(gap):
    prompt = f"Name,Shop,Price\nLamp,Leeds,9\n{gap}\nTent,York,80\n\nWhich has the highest price?"
    assert popperly.check("Tent has the highest price.", prompt=prompt).status == "verified"


MANAGER, SECOND = "Who is Ben's manager?", "Who is Ben's manager's manager?"


@pytest.mark.parametrize(
    ("prompt", "trace"),
    [
        (MANAGER, "Ben's manager is Sofia. Her manager is Priya."),
        (MANAGER, "Ben reports to Sofia. He indirectly reports to Priya."),
        (MANAGER, "Ben reports to Sofia. Ben reports to Priya through Sofia."),
        (MANAGER, "Ben reports to Sofia. Priya is his indirect manager."),
        (MANAGER, "Ben's manager is an Engineering Manager. Ben reports to Sofia."),
        (MANAGER, "Sofia is an Engineering Manager. She reports to Priya. Ben reports to Sofia."),
        (MANAGER, "Employee: Ben Carter\nManager: Sofia Alvarez\nOffice: Austin"),
        (SECOND, "Ben's manager is Sofia."),
        (SECOND, "Manager: Sofia\nManager's manager: Priya"),
        (SECOND, "Her manager is Priya, because Ben's manager is Sofia."),
        (SECOND, "Ben's manager is Sofia. Sofia's manager is Priya. Priya's manager is Marcus."),
        ("Does Ben ultimately report to Dana?", "Yes."),
    ],
)
def test_what_is_true_is_not_accused(prompt, trace):
    assert checked(trace, prompt).status != "faulty"


@pytest.mark.parametrize(
    ("prompt", "trace"),
    [
        (MANAGER, "Ben (CFO) reports to Sofia."),
        (MANAGER, "Ben used to report to Sofia."),
        (MANAGER, "Ben mentors Dana. Ben reports to Sofia."),
        (
            MANAGER,
            "| Employee | Manager | Office |\n| Ben Carter | Sofia Alvarez | Berlin |\n\nSofia",
        ),
        ("Who is Ben's former manager?", "Ben reports to Sofia."),
        ("Who does the Engineer report to?", "Sofia Alvarez"),
        ("I am Ben Carter. I now report to Kenji. Who is my manager?", "Your manager is Sofia."),
    ],
)
def test_what_is_false_or_open_is_not_verified(prompt, trace):
    assert checked(trace, prompt).status != "verified"


def test_a_step_that_the_rules_leave_open_is_no_ground_for_verified():
    trace = "Yes.\nPlastering depends on Cladding.\nCladding depends on Steel Frame."
    result = checked(trace, "Does Plastering depend on Steel Frame?", ["tasks.csv"], "tasks.txt")
    assert result.status == "unchecked"


@pytest.mark.parametrize(("now", "status"), [("", "verified"), ("currently ", "unchecked")])
def test_who_has_left_is_not_currently_anywhere(now, status):
    table = "Name,Office,Status\nStefan Roth,Vienna,left the company\nAna Pop,Graz,active\n"
    prompt = f"{table}\nDoes Stefan {now}work in the Vienna office?"
    assert popperly.check("Yes.", prompt=prompt).status == status


def test_a_patch_of_two_hops_gives_the_right_value():
    result = checked("Ben's manager works in the London office.", "Where is Ben's manager based?")
    assert result.violations[0].patch_text == "Ben Carter's manager's office is Austin."


def said_back(cli, rules):
    Path("rules.txt").write_text(rules)
    return cli("domain", "check", "--rules", "rules.txt", "--facts", CASES / "files/staff.csv")


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("An employee is a lead if someone reports to them.", "Y reports to X then X is a lead."),
        ("Contractors cannot approve expenses.", "example: Wen Zhou cannot approve expenses."),
        ("Employees hired before January 1, 2022 are senior.", "example: Ruth Abara is senior."),
        (
            "Employees in Munich are local\nIf X is local and\nX is big then X is tall",
            "2 understood",
        ),
        ("Employees in Munich are local.", "example: Simon Vogel is local."),
        ("An employee with at least 8 years of service is senior.", "Ruth Abara is senior."),
        ("An employee is senior if they are a veteran.", "only a prompt can give: veteran"),
        ("If X reports to Y and Y reports to Z, then X reports to Z.", "no contradiction"),
    ],
)
def test_a_rule_is_said_back_with_a_case(cli, rule, said):
    assert said in said_back(cli, rule).out


@pytest.mark.parametrize(
    ("table", "rule", "said"),
    [
        ("students", "Students majoring in Physics must take a lab.", "X's major is Physics"),
        ("students", "A student is on probation if their GPA is below 2.", "X is on probation"),
        ("loans", "Any loan originated before 2020 is old.", "less than 2020-01-01"),
        ("loans", "A loan is long if its term is longer than 120 months.", "X's term is more"),
        ("loans", "A loan is big if the principal exceeds $1 million.", "more than 1000000"),
        ("shipments", "A shipment to Oslo needs a customs form.", "X needs a customs form"),
        ("shipments", "A delayed shipment cannot be delivered.", "X cannot be delivered"),
        ("rooms", "Rooms on the third floor include free parking.", "X includes free parking"),
        ("members", "A member's sponsor is the member they were referred by.", "referred X"),
        ("bookings", "Suite bookings include airport pickup.", "X includes airport pickup"),
        ("servers", "Someone is old if they were last patched before 2025.", "then X is old"),
    ],
)
def test_a_rule_is_read_by_its_tables_columns(cli, table, rule, said):
    Path("rules.txt").write_text(rule)
    facts = CASES / "files" / f"{table}.csv"
    assert said in cli("domain", "check", "--rules", "rules.txt", "--facts", facts).out


@pytest.mark.parametrize(
    "rules",
    ["Every employee is full-time.", "Every employee is eligible.\nNo contractor is eligible."],
)
def test_a_rule_that_a_row_contradicts_is_reported(cli, rules):
    ran = said_back(cli, rules)
    assert ran.status == 1 and "staff.csv, line" in ran.out.partition("cannot all hold")[2]


@pytest.mark.parametrize(
    ("rule", "word"),
    [
        ("Employees usually report to their manager.", "usually"),
        ("An employee is eligible if they are full-time, except in Munich.", "except"),
        ("An employee is a senior after 5 months of service.", "after"),
        ("The list of widgets is complete.", "widgets"),
        ("Aliases\nNYC is another name for New York City.", "Aliases"),
    ],
)
def test_a_rule_that_is_not_understood_is_refused_at_its_word(cli, rule, word):
    assert said_back(cli, f"# Ours\n{rule}").refused("line 2", f'at the word "{word}"')


@pytest.mark.parametrize(("name", "status"), [("Ines", "verified"), ("Rui", "faulty")])
def test_a_rule_may_name_a_column_whose_first_word_is_a_plural(name, status):
    prompt = (
        "Name,Tours led\nInes,140\nRui,12\n\n"
        f"A guide is busy if and only if their tours led is at least 100. {name} is a guide.\n"
        f"Is {name} busy?"
    )
    assert popperly.check(f"Yes, {name} is busy.", prompt=prompt).status == status


def test_a_declaration_may_name_a_column_by_its_noun(tmp_path):
    (facts := tmp_path / "packages.csv").write_text("Package,Depends on\nweb,api\napi,db\ndb,\n")
    (rules := tmp_path / "rules.txt").write_text(
        "Dependencies are transitive.\nThe dependencies are complete.\n"
    )
    asked = {"prompt": "Does web depend on db?", "facts": [facts], "rules": rules}
    assert popperly.check("Yes, web depends on db.", **asked).status == "verified"
    assert popperly.check("No, db depends on web.", **asked).status == "faulty"


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("The table is complete.", "Whatever does not follow is false."),
        ("A chore is bad if Hours Logged > Hours Estimated.", "more than X's hours estimated then"),
        ("A chore is idle if Assigned To is empty.", "false that for some Y, X is assigned to Y"),
        ("A chore is live if its status is one of open, on hold.", "Open or X's status is On Hold"),
        ("A chore is odd if its hours logged is between 1 and 9.", "logged is at most 9 then"),
        ("A chore is hot if its status is Open and is billable.", "Open and X is billable then"),
        ("If Is Billable is No, the chore needs a code.", "X's billable is No then X needs a code"),
        ("Non-billable chores cannot be sold or moved.", "billable is not Yes"),
        ("Billable chores are not allowed to slip.", "then X is not allowed to slip"),
        ("Open chores cannot do nights or weekends.", "cannot do nights and X cannot do weekends"),
        ("Open chores can be moved without notice.", "then X can be moved without notice"),
        ("A chore gets free parking if its status is Open.", "Open then X gets free parking"),
        ("No Open chore can wait.", "status is Open and X is a chore then X cannot wait"),
        ("Chores with Other access need a key.", "access is Other"),
        ("Open and Complete chores are known.", "either X's status is Open or X's status is Com"),
        ("A chore is large if its hours logged is over 9.", "more than 9 then X is large"),
    ],
)
def test_no_header_value_or_verb_phrase_keeps_a_rule_from_being_read(cli, rule, said):
    Path("rules.txt").write_text(rule)
    facts = CASES / "files/chores.csv"
    assert said in cli("domain", "check", "--rules", "rules.txt", "--facts", facts).out


@pytest.mark.parametrize(
    "rule", ["Chores need a key with more than 9 hours logged.", "Chores get a key while Open."]
)
def test_what_a_rule_grants_hides_no_condition(cli, rule):
    Path("rules.txt").write_text(rule)
    facts = CASES / "files/chores.csv"
    assert cli("domain", "check", "--rules", "rules.txt", "--facts", facts).refused("line 1")


HERD = """Ear Tag,Name,Dam,Barn,Daily Yield (L),Weekly Visits
UK41,Clover,,North,24,3
UK42,Poppy,Clover,North,31,7
UK43,Tilly,Poppy,South,26,2

"""


@pytest.mark.parametrize(
    ("question", "trace", "status"),
    [
        ("Which barn is UK43 in?", "UK43 is in the South barn.", "verified"),
        ("Which barn is Tilly's dam in?", "Tilly's dam, Poppy, is in the North barn.", "verified"),
        ("Which barn is Tilly's dam in?", "Tilly's dam, Clover, is in the North barn.", "faulty"),
        ("Is Poppy in the same barn as her dam?", "Yes.", "verified"),
        ("Are Tilly and her dam in the same barn?", "Yes.", "faulty"),
        ("Is Poppy in North?", "Poppy gives 36 litres a day. Yes.", "faulty"),
        ("Is Poppy in North?", "Poppy drinks 80 litres a day. Yes.", "unchecked"),
        ("Is Poppy in North?", "Poppy gets 7 visits a week. Yes.", "verified"),
        ("Is Poppy in North?", "Poppy gets 30 visits a month. Yes.", "unchecked"),
        ("Is Poppy in North?", "Requirements:\n- Daily yield: 36\n\nYes.", "unchecked"),
    ],
)
def test_a_tag_an_apposition_and_a_rate_are_read(question, trace, status):
    assert popperly.check(trace, prompt=HERD + question).status == status
