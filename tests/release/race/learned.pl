% A rule table from `popperly learn`. Read as data, never executed.
% Evidence: 'world.pl'

format_version(1).

% compose(R1, R2, R3): A's R1's R2 is A's R3.
compose(ahead, ahead, ahead).
compose(ahead, behind, ahead).
compose(ahead, behind, behind).
compose(ahead, behind, level).
compose(ahead, level, ahead).
compose(behind, ahead, ahead).
compose(behind, ahead, behind).
compose(behind, ahead, level).
compose(behind, behind, behind).
compose(behind, level, behind).
compose(level, ahead, ahead).
compose(level, behind, behind).
compose(level, level, level).

% origin(Entry, Origin, support(RightTraces, WrongTraces)). Origin is `learned`,
% `lifted` (no example shows it, a learned rule gives it) or `gold` (supplied).
origin(compose(ahead, ahead, ahead), learned, support(3, 0)).
origin(compose(ahead, behind, ahead), learned, support(3, 0)).
origin(compose(ahead, behind, behind), learned, support(3, 0)).
origin(compose(ahead, behind, level), learned, support(3, 0)).
origin(compose(ahead, level, ahead), learned, support(3, 0)).
origin(compose(behind, ahead, ahead), learned, support(3, 0)).
origin(compose(behind, ahead, behind), learned, support(3, 0)).
origin(compose(behind, ahead, level), learned, support(3, 0)).
origin(compose(behind, behind, behind), learned, support(3, 0)).
origin(compose(behind, level, behind), learned, support(3, 0)).
origin(compose(level, ahead, ahead), learned, support(3, 0)).
origin(compose(level, behind, behind), learned, support(3, 0)).
origin(compose(level, level, level), learned, support(3, 0)).
