"""Runs whose every figure is known, for the tests of the report."""

import json

from scripted import FACTS, PATCH, QUERY, REST, SLIP, STORY, slips_once

METHODS = "endogenous,exogenous,popperly"
HOSTILE = '</script><img src=x onerror="window.broken=1"><!-- {{ 7*7 }} $\\frac$ \u2028'


def script(request):
    """Slips, but for stories told on a good day."""
    if "good day" in request.messages[-1].content and not request.choices:
        return (
            FACTS
            if "infer nothing" in request.messages[0].content.lower()
            else FACTS + PATCH + REST
        )
    return slips_once(request)


def story_records():
    """Repair helps in six and hurts in two, whose label is the slip's answer. Four need none."""
    kinds = (
        [("bad", "granddaughter")] * 6 + [("bad", "niece")] * 2 + [("good", "granddaughter")] * 4
    )
    return [
        {
            "id": f"s{n}",
            "story": f"It was a {day} day, number {n}. {STORY}",
            "query": QUERY,
            "label": label,
            "hops": 3 + n % 2,
        }
        for n, (day, label) in enumerate(kinds)
    ]


def hostile_record():
    name = "<b>Eve</b>"
    return {
        "id": f"=1+1 {HOSTILE}",
        "story": f"{HOSTILE} {STORY} \ud83d",
        "query": QUERY,
        "label": f"@SUM(1) {HOSTILE}",
        "hops": 3,
        "trace": f"{FACTS}{SLIP}6. {HOSTILE}\n7. [stated] {name} is Bob's sister.\nAnswer: niece",
    }


def write_records(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path
