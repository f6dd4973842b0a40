% A rule table from `popperly learn`. Read as data, never executed.
% Evidence: 'world.pl'

format_version(1).

% compose(R1, R2, R3): A's R1's R2 is A's R3.
compose(above, above, above).
compose(above, below, above).
compose(above, below, below).
compose(above, below, overlap).
compose(above, left, upper_left).
compose(above, lower_left, left).
compose(above, lower_left, lower_left).
compose(above, lower_left, upper_left).
compose(above, lower_right, lower_right).
compose(above, lower_right, right).
compose(above, lower_right, upper_right).
compose(above, overlap, above).
compose(above, right, upper_right).
compose(above, upper_left, upper_left).
compose(above, upper_right, upper_right).
compose(below, above, above).
compose(below, above, below).
compose(below, above, overlap).
compose(below, below, below).
compose(below, left, lower_left).
compose(below, lower_left, lower_left).
compose(below, lower_right, lower_right).
compose(below, overlap, below).
compose(below, right, lower_right).
compose(below, upper_left, left).
compose(below, upper_left, lower_left).
compose(below, upper_left, upper_left).
compose(below, upper_right, lower_right).
compose(below, upper_right, right).
compose(below, upper_right, upper_right).
compose(left, above, upper_left).
compose(left, below, lower_left).
compose(left, left, left).
compose(left, lower_left, lower_left).
compose(left, lower_right, below).
compose(left, lower_right, lower_left).
compose(left, lower_right, lower_right).
compose(left, overlap, left).
compose(left, right, left).
compose(left, right, overlap).
compose(left, right, right).
compose(left, upper_left, upper_left).
compose(left, upper_right, above).
compose(left, upper_right, upper_left).
compose(left, upper_right, upper_right).
compose(lower_left, above, left).
compose(lower_left, above, lower_left).
compose(lower_left, above, upper_left).
compose(lower_left, below, lower_left).
compose(lower_left, left, lower_left).
compose(lower_left, lower_left, lower_left).
compose(lower_left, lower_right, below).
compose(lower_left, lower_right, lower_left).
compose(lower_left, lower_right, lower_right).
compose(lower_left, overlap, lower_left).
compose(lower_left, right, below).
compose(lower_left, right, lower_left).
compose(lower_left, right, lower_right).
compose(lower_left, upper_left, left).
compose(lower_left, upper_left, lower_left).
compose(lower_left, upper_left, upper_left).
compose(lower_left, upper_right, above).
compose(lower_left, upper_right, below).
compose(lower_left, upper_right, left).
compose(lower_left, upper_right, lower_left).
compose(lower_left, upper_right, lower_right).
compose(lower_left, upper_right, overlap).
compose(lower_left, upper_right, right).
compose(lower_left, upper_right, upper_left).
compose(lower_left, upper_right, upper_right).
compose(lower_right, above, lower_right).
compose(lower_right, above, right).
compose(lower_right, above, upper_right).
compose(lower_right, below, lower_right).
compose(lower_right, left, below).
compose(lower_right, left, lower_left).
compose(lower_right, left, lower_right).
compose(lower_right, lower_left, below).
compose(lower_right, lower_left, lower_left).
compose(lower_right, lower_left, lower_right).
compose(lower_right, lower_right, lower_right).
compose(lower_right, overlap, lower_right).
compose(lower_right, right, lower_right).
compose(lower_right, upper_left, above).
compose(lower_right, upper_left, below).
compose(lower_right, upper_left, left).
compose(lower_right, upper_left, lower_left).
compose(lower_right, upper_left, lower_right).
compose(lower_right, upper_left, overlap).
compose(lower_right, upper_left, right).
compose(lower_right, upper_left, upper_left).
compose(lower_right, upper_left, upper_right).
compose(lower_right, upper_right, lower_right).
compose(lower_right, upper_right, right).
compose(lower_right, upper_right, upper_right).
compose(overlap, above, above).
compose(overlap, below, below).
compose(overlap, left, left).
compose(overlap, lower_left, lower_left).
compose(overlap, lower_right, lower_right).
compose(overlap, overlap, overlap).
compose(overlap, right, right).
compose(overlap, upper_left, upper_left).
compose(overlap, upper_right, upper_right).
compose(right, above, upper_right).
compose(right, below, lower_right).
compose(right, left, left).
compose(right, left, overlap).
compose(right, left, right).
compose(right, lower_left, below).
compose(right, lower_left, lower_left).
compose(right, lower_left, lower_right).
compose(right, lower_right, lower_right).
compose(right, overlap, right).
compose(right, right, right).
compose(right, upper_left, above).
compose(right, upper_left, upper_left).
compose(right, upper_left, upper_right).
compose(right, upper_right, upper_right).
compose(upper_left, above, upper_left).
compose(upper_left, below, left).
compose(upper_left, below, lower_left).
compose(upper_left, below, upper_left).
compose(upper_left, left, upper_left).
compose(upper_left, lower_left, left).
compose(upper_left, lower_left, lower_left).
compose(upper_left, lower_left, upper_left).
compose(upper_left, lower_right, above).
compose(upper_left, lower_right, below).
compose(upper_left, lower_right, left).
compose(upper_left, lower_right, lower_left).
compose(upper_left, lower_right, lower_right).
compose(upper_left, lower_right, overlap).
compose(upper_left, lower_right, right).
compose(upper_left, lower_right, upper_left).
compose(upper_left, lower_right, upper_right).
compose(upper_left, overlap, upper_left).
compose(upper_left, right, above).
compose(upper_left, right, upper_left).
compose(upper_left, right, upper_right).
compose(upper_left, upper_left, upper_left).
compose(upper_left, upper_right, above).
compose(upper_left, upper_right, upper_left).
compose(upper_left, upper_right, upper_right).
compose(upper_right, above, upper_right).
compose(upper_right, below, lower_right).
compose(upper_right, below, right).
compose(upper_right, below, upper_right).
compose(upper_right, left, above).
compose(upper_right, left, upper_left).
compose(upper_right, left, upper_right).
compose(upper_right, lower_left, above).
compose(upper_right, lower_left, below).
compose(upper_right, lower_left, left).
compose(upper_right, lower_left, lower_left).
compose(upper_right, lower_left, lower_right).
compose(upper_right, lower_left, overlap).
compose(upper_right, lower_left, right).
compose(upper_right, lower_left, upper_left).
compose(upper_right, lower_left, upper_right).
compose(upper_right, lower_right, lower_right).
compose(upper_right, lower_right, right).
compose(upper_right, lower_right, upper_right).
compose(upper_right, overlap, upper_right).
compose(upper_right, right, upper_right).
compose(upper_right, upper_left, above).
compose(upper_right, upper_left, upper_left).
compose(upper_right, upper_left, upper_right).
compose(upper_right, upper_right, upper_right).

% origin(Entry, Origin, support(RightTraces, WrongTraces)). Origin is `learned`,
% `lifted` (no example shows it, a learned rule gives it) or `gold` (supplied).
origin(compose(above, above, above), learned, support(100, 0)).
origin(compose(above, below, above), learned, support(100, 0)).
origin(compose(above, below, below), learned, support(100, 0)).
origin(compose(above, below, overlap), learned, support(100, 0)).
origin(compose(above, left, upper_left), learned, support(100, 0)).
origin(compose(above, lower_left, left), learned, support(100, 0)).
origin(compose(above, lower_left, lower_left), learned, support(100, 0)).
origin(compose(above, lower_left, upper_left), learned, support(100, 0)).
origin(compose(above, lower_right, lower_right), learned, support(100, 0)).
origin(compose(above, lower_right, right), learned, support(100, 0)).
origin(compose(above, lower_right, upper_right), learned, support(100, 0)).
origin(compose(above, overlap, above), learned, support(100, 0)).
origin(compose(above, right, upper_right), learned, support(100, 0)).
origin(compose(above, upper_left, upper_left), learned, support(100, 0)).
origin(compose(above, upper_right, upper_right), learned, support(100, 0)).
origin(compose(below, above, above), learned, support(100, 0)).
origin(compose(below, above, below), learned, support(100, 0)).
origin(compose(below, above, overlap), learned, support(100, 0)).
origin(compose(below, below, below), learned, support(100, 0)).
origin(compose(below, left, lower_left), learned, support(100, 0)).
origin(compose(below, lower_left, lower_left), learned, support(100, 0)).
origin(compose(below, lower_right, lower_right), learned, support(100, 0)).
origin(compose(below, overlap, below), learned, support(100, 0)).
origin(compose(below, right, lower_right), learned, support(100, 0)).
origin(compose(below, upper_left, left), learned, support(100, 0)).
origin(compose(below, upper_left, lower_left), learned, support(100, 0)).
origin(compose(below, upper_left, upper_left), learned, support(100, 0)).
origin(compose(below, upper_right, lower_right), learned, support(100, 0)).
origin(compose(below, upper_right, right), learned, support(100, 0)).
origin(compose(below, upper_right, upper_right), learned, support(100, 0)).
origin(compose(left, above, upper_left), learned, support(100, 0)).
origin(compose(left, below, lower_left), learned, support(100, 0)).
origin(compose(left, left, left), learned, support(100, 0)).
origin(compose(left, lower_left, lower_left), learned, support(100, 0)).
origin(compose(left, lower_right, below), learned, support(100, 0)).
origin(compose(left, lower_right, lower_left), learned, support(100, 0)).
origin(compose(left, lower_right, lower_right), learned, support(100, 0)).
origin(compose(left, overlap, left), learned, support(100, 0)).
origin(compose(left, right, left), learned, support(100, 0)).
origin(compose(left, right, overlap), learned, support(100, 0)).
origin(compose(left, right, right), learned, support(100, 0)).
origin(compose(left, upper_left, upper_left), learned, support(100, 0)).
origin(compose(left, upper_right, above), learned, support(100, 0)).
origin(compose(left, upper_right, upper_left), learned, support(100, 0)).
origin(compose(left, upper_right, upper_right), learned, support(100, 0)).
origin(compose(lower_left, above, left), learned, support(100, 0)).
origin(compose(lower_left, above, lower_left), learned, support(100, 0)).
origin(compose(lower_left, above, upper_left), learned, support(100, 0)).
origin(compose(lower_left, below, lower_left), learned, support(100, 0)).
origin(compose(lower_left, left, lower_left), learned, support(100, 0)).
origin(compose(lower_left, lower_left, lower_left), learned, support(99, 0)).
origin(compose(lower_left, lower_right, below), learned, support(100, 0)).
origin(compose(lower_left, lower_right, lower_left), learned, support(100, 0)).
origin(compose(lower_left, lower_right, lower_right), learned, support(100, 0)).
origin(compose(lower_left, overlap, lower_left), learned, support(100, 0)).
origin(compose(lower_left, right, below), learned, support(100, 0)).
origin(compose(lower_left, right, lower_left), learned, support(100, 0)).
origin(compose(lower_left, right, lower_right), learned, support(100, 0)).
origin(compose(lower_left, upper_left, left), learned, support(100, 0)).
origin(compose(lower_left, upper_left, lower_left), learned, support(100, 0)).
origin(compose(lower_left, upper_left, upper_left), learned, support(100, 0)).
origin(compose(lower_left, upper_right, above), learned, support(100, 0)).
origin(compose(lower_left, upper_right, below), learned, support(100, 0)).
origin(compose(lower_left, upper_right, left), learned, support(100, 0)).
origin(compose(lower_left, upper_right, lower_left), learned, support(99, 0)).
origin(compose(lower_left, upper_right, lower_right), learned, support(99, 0)).
origin(compose(lower_left, upper_right, overlap), learned, support(100, 0)).
origin(compose(lower_left, upper_right, right), learned, support(100, 0)).
origin(compose(lower_left, upper_right, upper_left), learned, support(99, 0)).
origin(compose(lower_left, upper_right, upper_right), learned, support(99, 0)).
origin(compose(lower_right, above, lower_right), learned, support(100, 0)).
origin(compose(lower_right, above, right), learned, support(100, 0)).
origin(compose(lower_right, above, upper_right), learned, support(100, 0)).
origin(compose(lower_right, below, lower_right), learned, support(100, 0)).
origin(compose(lower_right, left, below), learned, support(100, 0)).
origin(compose(lower_right, left, lower_left), learned, support(100, 0)).
origin(compose(lower_right, left, lower_right), learned, support(100, 0)).
origin(compose(lower_right, lower_left, below), learned, support(100, 0)).
origin(compose(lower_right, lower_left, lower_left), learned, support(99, 0)).
origin(compose(lower_right, lower_left, lower_right), learned, support(100, 0)).
origin(compose(lower_right, lower_right, lower_right), learned, support(100, 0)).
origin(compose(lower_right, overlap, lower_right), learned, support(100, 0)).
origin(compose(lower_right, right, lower_right), learned, support(100, 0)).
origin(compose(lower_right, upper_left, above), learned, support(100, 0)).
origin(compose(lower_right, upper_left, below), learned, support(100, 0)).
origin(compose(lower_right, upper_left, left), learned, support(100, 0)).
origin(compose(lower_right, upper_left, lower_left), learned, support(100, 0)).
origin(compose(lower_right, upper_left, lower_right), learned, support(100, 0)).
origin(compose(lower_right, upper_left, overlap), learned, support(100, 0)).
origin(compose(lower_right, upper_left, right), learned, support(100, 0)).
origin(compose(lower_right, upper_left, upper_left), learned, support(100, 0)).
origin(compose(lower_right, upper_left, upper_right), learned, support(100, 0)).
origin(compose(lower_right, upper_right, lower_right), learned, support(100, 0)).
origin(compose(lower_right, upper_right, right), learned, support(100, 0)).
origin(compose(lower_right, upper_right, upper_right), learned, support(100, 0)).
origin(compose(overlap, above, above), learned, support(100, 0)).
origin(compose(overlap, below, below), learned, support(100, 0)).
origin(compose(overlap, left, left), learned, support(100, 0)).
origin(compose(overlap, lower_left, lower_left), learned, support(100, 0)).
origin(compose(overlap, lower_right, lower_right), learned, support(100, 0)).
origin(compose(overlap, overlap, overlap), learned, support(100, 0)).
origin(compose(overlap, right, right), learned, support(100, 0)).
origin(compose(overlap, upper_left, upper_left), learned, support(100, 0)).
origin(compose(overlap, upper_right, upper_right), learned, support(100, 0)).
origin(compose(right, above, upper_right), learned, support(100, 0)).
origin(compose(right, below, lower_right), learned, support(100, 0)).
origin(compose(right, left, left), learned, support(100, 0)).
origin(compose(right, left, overlap), learned, support(100, 0)).
origin(compose(right, left, right), learned, support(100, 0)).
origin(compose(right, lower_left, below), learned, support(100, 0)).
origin(compose(right, lower_left, lower_left), learned, support(100, 0)).
origin(compose(right, lower_left, lower_right), learned, support(100, 0)).
origin(compose(right, lower_right, lower_right), learned, support(100, 0)).
origin(compose(right, overlap, right), learned, support(100, 0)).
origin(compose(right, right, right), learned, support(100, 0)).
origin(compose(right, upper_left, above), learned, support(100, 0)).
origin(compose(right, upper_left, upper_left), learned, support(100, 0)).
origin(compose(right, upper_left, upper_right), learned, support(100, 0)).
origin(compose(right, upper_right, upper_right), learned, support(100, 0)).
origin(compose(upper_left, above, upper_left), learned, support(100, 0)).
origin(compose(upper_left, below, left), learned, support(100, 0)).
origin(compose(upper_left, below, lower_left), learned, support(100, 0)).
origin(compose(upper_left, below, upper_left), learned, support(100, 0)).
origin(compose(upper_left, left, upper_left), learned, support(100, 0)).
origin(compose(upper_left, lower_left, left), learned, support(100, 0)).
origin(compose(upper_left, lower_left, lower_left), learned, support(99, 0)).
origin(compose(upper_left, lower_left, upper_left), learned, support(100, 0)).
origin(compose(upper_left, lower_right, above), learned, support(100, 0)).
origin(compose(upper_left, lower_right, below), learned, support(100, 0)).
origin(compose(upper_left, lower_right, left), learned, support(100, 0)).
origin(compose(upper_left, lower_right, lower_left), learned, support(100, 0)).
origin(compose(upper_left, lower_right, lower_right), learned, support(100, 0)).
origin(compose(upper_left, lower_right, overlap), learned, support(100, 0)).
origin(compose(upper_left, lower_right, right), learned, support(100, 0)).
origin(compose(upper_left, lower_right, upper_left), learned, support(100, 0)).
origin(compose(upper_left, lower_right, upper_right), learned, support(100, 0)).
origin(compose(upper_left, overlap, upper_left), learned, support(100, 0)).
origin(compose(upper_left, right, above), learned, support(100, 0)).
origin(compose(upper_left, right, upper_left), learned, support(100, 0)).
origin(compose(upper_left, right, upper_right), learned, support(100, 0)).
origin(compose(upper_left, upper_left, upper_left), learned, support(100, 0)).
origin(compose(upper_left, upper_right, above), learned, support(100, 0)).
origin(compose(upper_left, upper_right, upper_left), learned, support(100, 0)).
origin(compose(upper_left, upper_right, upper_right), learned, support(100, 0)).
origin(compose(upper_right, above, upper_right), learned, support(100, 0)).
origin(compose(upper_right, below, lower_right), learned, support(100, 0)).
origin(compose(upper_right, below, right), learned, support(100, 0)).
origin(compose(upper_right, below, upper_right), learned, support(100, 0)).
origin(compose(upper_right, left, above), learned, support(100, 0)).
origin(compose(upper_right, left, upper_left), learned, support(100, 0)).
origin(compose(upper_right, left, upper_right), learned, support(100, 0)).
origin(compose(upper_right, lower_left, above), learned, support(100, 0)).
origin(compose(upper_right, lower_left, below), learned, support(100, 0)).
origin(compose(upper_right, lower_left, left), learned, support(100, 0)).
origin(compose(upper_right, lower_left, lower_left), learned, support(99, 0)).
origin(compose(upper_right, lower_left, lower_right), learned, support(100, 0)).
origin(compose(upper_right, lower_left, overlap), learned, support(100, 0)).
origin(compose(upper_right, lower_left, right), learned, support(100, 0)).
origin(compose(upper_right, lower_left, upper_left), learned, support(100, 0)).
origin(compose(upper_right, lower_left, upper_right), learned, support(99, 0)).
origin(compose(upper_right, lower_right, lower_right), learned, support(100, 0)).
origin(compose(upper_right, lower_right, right), learned, support(100, 0)).
origin(compose(upper_right, lower_right, upper_right), learned, support(99, 0)).
origin(compose(upper_right, overlap, upper_right), learned, support(100, 0)).
origin(compose(upper_right, right, upper_right), learned, support(100, 0)).
origin(compose(upper_right, upper_left, above), learned, support(100, 0)).
origin(compose(upper_right, upper_left, upper_left), learned, support(100, 0)).
origin(compose(upper_right, upper_left, upper_right), learned, support(99, 0)).
origin(compose(upper_right, upper_right, upper_right), learned, support(99, 0)).
