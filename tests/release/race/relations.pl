% Where two runners finish in a race.
relation(ahead).
relation(behind).
relation(level).

inverse(ahead, behind).
inverse(level, level).

default_rules(strict).
