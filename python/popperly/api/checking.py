"""`popperly.check`: judge one trace."""

from collections.abc import Sequence

from popperly.data.records import checked_query
from popperly.engine import Named, Result, engine_for


def check(
    trace: str,
    story: str | None = None,
    query: Sequence[str] | None = None,
    *,
    rules: Named = None,
    domain: Named = None,
    paper: bool = False,
    prompt: str | None = None,
    thoughts: bool = False,
) -> Result:
    """Judge each step of `trace`, and answer `query` from those that stand.

    `query` is (A, B), and asks "B is A's what?". With a `story`, stated steps are checked
    against it. An answer such as "B" is looked up among the options of `prompt`. `rules`,
    `domain`, `paper` and `thoughts` are the flags of `popperly check`.
    Raises InputError where the input or the set-up is at fault.
    """
    if not isinstance(trace, str) or not isinstance(story, str | None):
        raise TypeError("the trace and the story must be text")
    asked = None if query is None else checked_query(query)
    return engine_for(domain, rules).check(
        trace, story, asked, paper, why=True, prompt=prompt, thoughts=thoughts
    )
