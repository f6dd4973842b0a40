"""The English around a fact: what denies it, doubts it or only leads up to it."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DOUBTS = _words(
    """not no never neither nor cannot isn't aren't wasn't can't couldn't doesn't don't didn't
    maybe perhaps possibly probably likely unlikely presumably apparently supposedly allegedly
    seemingly potentially hypothetically arguably conceivably might could would should seems seem
    appears if unless whether either or suppose supposing assume assuming guess think believe doubt
    thought thinks believed believes wishes wished pretends pretended imagines imagined dreamed
    false untrue wrong incorrect unclear unsure uncertain unknown possible impossible"""
)
"""Words that keep a sentence from being a fact."""

FUNCTION_WORDS = _words(
    """the an and but so is are was were be been has have had of to in on at by for from with as
    that this these those it its he she they him her his their them we you i my our your who whom
    whose which what how why when where there then also because since therefore thus hence both
    someone somebody anyone nobody everyone after before while although though however once
    yesterday today one some each every all during until later now still"""
)
"""Words that are no part of a name."""

IDLE_ADVERBS = _words("also actually really indeed")

NAME_PARTICLES = _words("de del della di da dos du la le van von der den bin ibn al el y")

CONCLUDES = (
    r"so|therefore|thus|hence|consequently|it follows|(?:this|that|which) (?:means|implies)"
    r"|meaning|we (?:can )?(?:conclude|deduce|infer)"
)
LEADS_IN = (
    r"and|but|also|then|now|next|first|second|third|finally|additionally|furthermore|moreover"
    r"|we (?:also )?(?:know|see|have|are told)|(?:the )?(?:story|text|context) "
    r"(?:also )?(?:says|states|tells us)|(?:from|according to|in) the (?:story|text|context)"
    r"|it is (?:stated|given)|a|fact"
)
GIVES_REASON = r"since|because|as|given(?: that)?"

_WORD = re.compile(r"[\w']+")
_MODAL = re.compile(r"\b(?:may|can) (?:also |well )?(?:be|have)\b|\?")


def doubtful(text: str) -> bool:
    return bool(_MODAL.search(text)) or not DOUBTS.isdisjoint(_WORD.findall(text.casefold()))
