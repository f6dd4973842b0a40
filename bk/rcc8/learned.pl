% A rule table from `popperly learn`. Read as data, never executed.
% Evidence: 'world.pl'

format_version(1).

% compose(R1, R2, R3): A's R1's R2 is A's R3.
compose(dc, dc, dc).
compose(dc, dc, ec).
compose(dc, dc, eq).
compose(dc, dc, ntpp).
compose(dc, dc, ntppi).
compose(dc, dc, po).
compose(dc, dc, tpp).
compose(dc, dc, tppi).
compose(dc, ec, dc).
compose(dc, ec, ec).
compose(dc, ec, ntppi).
compose(dc, ec, po).
compose(dc, ec, tppi).
compose(dc, eq, dc).
compose(dc, ntpp, dc).
compose(dc, ntppi, dc).
compose(dc, ntppi, ec).
compose(dc, ntppi, ntppi).
compose(dc, ntppi, po).
compose(dc, ntppi, tppi).
compose(dc, po, dc).
compose(dc, po, ec).
compose(dc, po, ntppi).
compose(dc, po, po).
compose(dc, po, tppi).
compose(dc, tpp, dc).
compose(dc, tppi, dc).
compose(dc, tppi, ec).
compose(dc, tppi, ntppi).
compose(dc, tppi, po).
compose(dc, tppi, tppi).
compose(ec, dc, dc).
compose(ec, dc, ec).
compose(ec, dc, ntpp).
compose(ec, dc, po).
compose(ec, dc, tpp).
compose(ec, ec, dc).
compose(ec, ec, ec).
compose(ec, ec, eq).
compose(ec, ec, po).
compose(ec, ec, tpp).
compose(ec, ec, tppi).
compose(ec, eq, ec).
compose(ec, ntpp, dc).
compose(ec, ntppi, ntppi).
compose(ec, ntppi, po).
compose(ec, ntppi, tppi).
compose(ec, po, dc).
compose(ec, po, ec).
compose(ec, po, ntppi).
compose(ec, po, po).
compose(ec, po, tppi).
compose(ec, tpp, dc).
compose(ec, tpp, ec).
compose(ec, tppi, ec).
compose(ec, tppi, ntppi).
compose(ec, tppi, po).
compose(ec, tppi, tppi).
compose(eq, dc, dc).
compose(eq, ec, ec).
compose(eq, eq, eq).
compose(eq, ntpp, ntpp).
compose(eq, ntppi, ntppi).
compose(eq, po, po).
compose(eq, tpp, tpp).
compose(eq, tppi, tppi).
compose(ntpp, dc, dc).
compose(ntpp, dc, ec).
compose(ntpp, dc, ntpp).
compose(ntpp, dc, po).
compose(ntpp, dc, tpp).
compose(ntpp, ec, ntpp).
compose(ntpp, ec, po).
compose(ntpp, ec, tpp).
compose(ntpp, eq, ntpp).
compose(ntpp, ntpp, ntpp).
compose(ntpp, ntppi, eq).
compose(ntpp, ntppi, ntpp).
compose(ntpp, ntppi, ntppi).
compose(ntpp, ntppi, po).
compose(ntpp, ntppi, tpp).
compose(ntpp, ntppi, tppi).
compose(ntpp, po, ntpp).
compose(ntpp, po, po).
compose(ntpp, po, tpp).
compose(ntpp, tpp, ntpp).
compose(ntpp, tppi, ntpp).
compose(ntpp, tppi, po).
compose(ntpp, tppi, tpp).
compose(ntppi, dc, dc).
compose(ntppi, ec, dc).
compose(ntppi, eq, ntppi).
compose(ntppi, ntpp, dc).
compose(ntppi, ntpp, ec).
compose(ntppi, ntpp, eq).
compose(ntppi, ntpp, ntpp).
compose(ntppi, ntpp, ntppi).
compose(ntppi, ntpp, po).
compose(ntppi, ntpp, tpp).
compose(ntppi, ntpp, tppi).
compose(ntppi, ntppi, ntppi).
compose(ntppi, po, dc).
compose(ntppi, po, ec).
compose(ntppi, po, ntppi).
compose(ntppi, po, po).
compose(ntppi, po, tppi).
compose(ntppi, tpp, dc).
compose(ntppi, tpp, ec).
compose(ntppi, tpp, ntppi).
compose(ntppi, tpp, po).
compose(ntppi, tpp, tppi).
compose(ntppi, tppi, ntppi).
compose(po, dc, dc).
compose(po, dc, ec).
compose(po, dc, ntpp).
compose(po, dc, po).
compose(po, dc, tpp).
compose(po, ec, dc).
compose(po, ec, ec).
compose(po, ec, ntpp).
compose(po, ec, po).
compose(po, ec, tpp).
compose(po, eq, po).
compose(po, ntpp, dc).
compose(po, ntpp, ec).
compose(po, ntpp, ntpp).
compose(po, ntpp, po).
compose(po, ntpp, tpp).
compose(po, ntppi, ntppi).
compose(po, ntppi, po).
compose(po, ntppi, tppi).
compose(po, po, dc).
compose(po, po, ec).
compose(po, po, eq).
compose(po, po, ntpp).
compose(po, po, ntppi).
compose(po, po, po).
compose(po, po, tpp).
compose(po, po, tppi).
compose(po, tpp, dc).
compose(po, tpp, ec).
compose(po, tpp, ntpp).
compose(po, tpp, po).
compose(po, tpp, tpp).
compose(po, tppi, ntppi).
compose(po, tppi, po).
compose(po, tppi, tppi).
compose(tpp, dc, dc).
compose(tpp, dc, ec).
compose(tpp, dc, ntpp).
compose(tpp, dc, po).
compose(tpp, dc, tpp).
compose(tpp, ec, ec).
compose(tpp, ec, ntpp).
compose(tpp, ec, po).
compose(tpp, ec, tpp).
compose(tpp, eq, tpp).
compose(tpp, ntpp, ntpp).
compose(tpp, ntppi, ntppi).
compose(tpp, ntppi, po).
compose(tpp, ntppi, tppi).
compose(tpp, po, ntpp).
compose(tpp, po, po).
compose(tpp, po, tpp).
compose(tpp, tpp, ntpp).
compose(tpp, tpp, tpp).
compose(tpp, tppi, eq).
compose(tpp, tppi, po).
compose(tpp, tppi, tpp).
compose(tpp, tppi, tppi).
compose(tppi, dc, dc).
compose(tppi, ec, dc).
compose(tppi, ec, ec).
compose(tppi, eq, tppi).
compose(tppi, ntpp, dc).
compose(tppi, ntpp, ec).
compose(tppi, ntpp, ntpp).
compose(tppi, ntpp, po).
compose(tppi, ntpp, tpp).
compose(tppi, ntppi, ntppi).
compose(tppi, po, dc).
compose(tppi, po, ec).
compose(tppi, po, ntppi).
compose(tppi, po, po).
compose(tppi, po, tppi).
compose(tppi, tpp, dc).
compose(tppi, tpp, ec).
compose(tppi, tpp, eq).
compose(tppi, tpp, po).
compose(tppi, tpp, tpp).
compose(tppi, tpp, tppi).
compose(tppi, tppi, ntppi).
compose(tppi, tppi, tppi).

% origin(Entry, Origin, support(RightTraces, WrongTraces)). Origin is `learned`,
% `lifted` (no example shows it, a learned rule gives it) or `gold` (supplied).
origin(compose(dc, dc, dc), learned, support(99, 0)).
origin(compose(dc, dc, ec), learned, support(100, 0)).
origin(compose(dc, dc, eq), learned, support(100, 0)).
origin(compose(dc, dc, ntpp), learned, support(74, 0)).
origin(compose(dc, dc, ntppi), learned, support(74, 0)).
origin(compose(dc, dc, po), learned, support(100, 0)).
origin(compose(dc, dc, tpp), learned, support(100, 0)).
origin(compose(dc, dc, tppi), learned, support(100, 0)).
origin(compose(dc, ec, dc), learned, support(100, 0)).
origin(compose(dc, ec, ec), learned, support(100, 0)).
origin(compose(dc, ec, ntppi), learned, support(98, 0)).
origin(compose(dc, ec, po), learned, support(100, 0)).
origin(compose(dc, ec, tppi), learned, support(100, 0)).
origin(compose(dc, eq, dc), learned, support(100, 0)).
origin(compose(dc, ntpp, dc), learned, support(74, 0)).
origin(compose(dc, ntppi, dc), learned, support(74, 0)).
origin(compose(dc, ntppi, ec), learned, support(98, 0)).
origin(compose(dc, ntppi, ntppi), learned, support(53, 0)).
origin(compose(dc, ntppi, po), learned, support(98, 0)).
origin(compose(dc, ntppi, tppi), learned, support(98, 0)).
origin(compose(dc, po, dc), learned, support(100, 0)).
origin(compose(dc, po, ec), learned, support(100, 0)).
origin(compose(dc, po, ntppi), learned, support(98, 0)).
origin(compose(dc, po, po), learned, support(100, 0)).
origin(compose(dc, po, tppi), learned, support(100, 0)).
origin(compose(dc, tpp, dc), learned, support(100, 0)).
origin(compose(dc, tppi, dc), learned, support(100, 0)).
origin(compose(dc, tppi, ec), learned, support(100, 0)).
origin(compose(dc, tppi, ntppi), learned, support(98, 0)).
origin(compose(dc, tppi, po), learned, support(100, 0)).
origin(compose(dc, tppi, tppi), learned, support(100, 0)).
origin(compose(ec, dc, dc), learned, support(100, 0)).
origin(compose(ec, dc, ec), learned, support(100, 0)).
origin(compose(ec, dc, ntpp), learned, support(98, 0)).
origin(compose(ec, dc, po), learned, support(100, 0)).
origin(compose(ec, dc, tpp), learned, support(100, 0)).
origin(compose(ec, ec, dc), learned, support(100, 0)).
origin(compose(ec, ec, ec), learned, support(100, 0)).
origin(compose(ec, ec, eq), learned, support(100, 0)).
origin(compose(ec, ec, po), learned, support(100, 0)).
origin(compose(ec, ec, tpp), learned, support(100, 0)).
origin(compose(ec, ec, tppi), learned, support(100, 0)).
origin(compose(ec, eq, ec), learned, support(100, 0)).
origin(compose(ec, ntpp, dc), learned, support(98, 0)).
origin(compose(ec, ntppi, ntppi), learned, support(82, 0)).
origin(compose(ec, ntppi, po), learned, support(100, 0)).
origin(compose(ec, ntppi, tppi), learned, support(100, 0)).
origin(compose(ec, po, dc), learned, support(100, 0)).
origin(compose(ec, po, ec), learned, support(100, 0)).
origin(compose(ec, po, ntppi), learned, support(100, 0)).
origin(compose(ec, po, po), learned, support(100, 0)).
origin(compose(ec, po, tppi), learned, support(100, 0)).
origin(compose(ec, tpp, dc), learned, support(100, 0)).
origin(compose(ec, tpp, ec), learned, support(100, 0)).
origin(compose(ec, tppi, ec), learned, support(100, 0)).
origin(compose(ec, tppi, ntppi), learned, support(100, 0)).
origin(compose(ec, tppi, po), learned, support(100, 0)).
origin(compose(ec, tppi, tppi), learned, support(100, 0)).
origin(compose(eq, dc, dc), learned, support(100, 0)).
origin(compose(eq, ec, ec), learned, support(100, 0)).
origin(compose(eq, eq, eq), learned, support(100, 0)).
origin(compose(eq, ntpp, ntpp), learned, support(100, 0)).
origin(compose(eq, ntppi, ntppi), learned, support(100, 0)).
origin(compose(eq, po, po), learned, support(100, 0)).
origin(compose(eq, tpp, tpp), learned, support(100, 0)).
origin(compose(eq, tppi, tppi), learned, support(100, 0)).
origin(compose(ntpp, dc, dc), learned, support(74, 0)).
origin(compose(ntpp, dc, ec), learned, support(98, 0)).
origin(compose(ntpp, dc, ntpp), learned, support(53, 0)).
origin(compose(ntpp, dc, po), learned, support(98, 0)).
origin(compose(ntpp, dc, tpp), learned, support(98, 0)).
origin(compose(ntpp, ec, ntpp), learned, support(82, 0)).
origin(compose(ntpp, ec, po), learned, support(100, 0)).
origin(compose(ntpp, ec, tpp), learned, support(100, 0)).
origin(compose(ntpp, eq, ntpp), learned, support(100, 0)).
origin(compose(ntpp, ntpp, ntpp), learned, support(35, 0)).
origin(compose(ntpp, ntppi, eq), learned, support(100, 0)).
origin(compose(ntpp, ntppi, ntpp), learned, support(35, 0)).
origin(compose(ntpp, ntppi, ntppi), learned, support(35, 0)).
origin(compose(ntpp, ntppi, po), learned, support(63, 0)).
origin(compose(ntpp, ntppi, tpp), learned, support(89, 0)).
origin(compose(ntpp, ntppi, tppi), learned, support(89, 0)).
origin(compose(ntpp, po, ntpp), learned, support(79, 0)).
origin(compose(ntpp, po, po), learned, support(98, 0)).
origin(compose(ntpp, po, tpp), learned, support(97, 0)).
origin(compose(ntpp, tpp, ntpp), learned, support(89, 0)).
origin(compose(ntpp, tppi, ntpp), learned, support(89, 0)).
origin(compose(ntpp, tppi, po), learned, support(99, 0)).
origin(compose(ntpp, tppi, tpp), learned, support(100, 0)).
origin(compose(ntppi, dc, dc), learned, support(74, 0)).
origin(compose(ntppi, ec, dc), learned, support(98, 0)).
origin(compose(ntppi, eq, ntppi), learned, support(100, 0)).
origin(compose(ntppi, ntpp, dc), learned, support(53, 0)).
origin(compose(ntppi, ntpp, ec), learned, support(82, 0)).
origin(compose(ntppi, ntpp, eq), learned, support(100, 0)).
origin(compose(ntppi, ntpp, ntpp), learned, support(35, 0)).
origin(compose(ntppi, ntpp, ntppi), learned, support(35, 0)).
origin(compose(ntppi, ntpp, po), learned, support(79, 0)).
origin(compose(ntppi, ntpp, tpp), learned, support(89, 0)).
origin(compose(ntppi, ntpp, tppi), learned, support(89, 0)).
origin(compose(ntppi, ntppi, ntppi), learned, support(35, 0)).
origin(compose(ntppi, po, dc), learned, support(98, 0)).
origin(compose(ntppi, po, ec), learned, support(100, 0)).
origin(compose(ntppi, po, ntppi), learned, support(63, 0)).
origin(compose(ntppi, po, po), learned, support(98, 0)).
origin(compose(ntppi, po, tppi), learned, support(99, 0)).
origin(compose(ntppi, tpp, dc), learned, support(98, 0)).
origin(compose(ntppi, tpp, ec), learned, support(100, 0)).
origin(compose(ntppi, tpp, ntppi), learned, support(89, 0)).
origin(compose(ntppi, tpp, po), learned, support(97, 0)).
origin(compose(ntppi, tpp, tppi), learned, support(100, 0)).
origin(compose(ntppi, tppi, ntppi), learned, support(89, 0)).
origin(compose(po, dc, dc), learned, support(100, 0)).
origin(compose(po, dc, ec), learned, support(100, 0)).
origin(compose(po, dc, ntpp), learned, support(98, 0)).
origin(compose(po, dc, po), learned, support(100, 0)).
origin(compose(po, dc, tpp), learned, support(100, 0)).
origin(compose(po, ec, dc), learned, support(100, 0)).
origin(compose(po, ec, ec), learned, support(100, 0)).
origin(compose(po, ec, ntpp), learned, support(100, 0)).
origin(compose(po, ec, po), learned, support(100, 0)).
origin(compose(po, ec, tpp), learned, support(100, 0)).
origin(compose(po, eq, po), learned, support(100, 0)).
origin(compose(po, ntpp, dc), learned, support(98, 0)).
origin(compose(po, ntpp, ec), learned, support(100, 0)).
origin(compose(po, ntpp, ntpp), learned, support(63, 0)).
origin(compose(po, ntpp, po), learned, support(98, 0)).
origin(compose(po, ntpp, tpp), learned, support(99, 0)).
origin(compose(po, ntppi, ntppi), learned, support(79, 0)).
origin(compose(po, ntppi, po), learned, support(98, 0)).
origin(compose(po, ntppi, tppi), learned, support(97, 0)).
origin(compose(po, po, dc), learned, support(100, 0)).
origin(compose(po, po, ec), learned, support(100, 0)).
origin(compose(po, po, eq), learned, support(100, 0)).
origin(compose(po, po, ntpp), learned, support(98, 0)).
origin(compose(po, po, ntppi), learned, support(98, 0)).
origin(compose(po, po, po), learned, support(100, 0)).
origin(compose(po, po, tpp), learned, support(100, 0)).
origin(compose(po, po, tppi), learned, support(100, 0)).
origin(compose(po, tpp, dc), learned, support(100, 0)).
origin(compose(po, tpp, ec), learned, support(100, 0)).
origin(compose(po, tpp, ntpp), learned, support(99, 0)).
origin(compose(po, tpp, po), learned, support(100, 0)).
origin(compose(po, tpp, tpp), learned, support(100, 0)).
origin(compose(po, tppi, ntppi), learned, support(97, 0)).
origin(compose(po, tppi, po), learned, support(100, 0)).
origin(compose(po, tppi, tppi), learned, support(100, 0)).
origin(compose(tpp, dc, dc), learned, support(100, 0)).
origin(compose(tpp, dc, ec), learned, support(100, 0)).
origin(compose(tpp, dc, ntpp), learned, support(98, 0)).
origin(compose(tpp, dc, po), learned, support(100, 0)).
origin(compose(tpp, dc, tpp), learned, support(100, 0)).
origin(compose(tpp, ec, ec), learned, support(100, 0)).
origin(compose(tpp, ec, ntpp), learned, support(100, 0)).
origin(compose(tpp, ec, po), learned, support(100, 0)).
origin(compose(tpp, ec, tpp), learned, support(100, 0)).
origin(compose(tpp, eq, tpp), learned, support(100, 0)).
origin(compose(tpp, ntpp, ntpp), learned, support(89, 0)).
origin(compose(tpp, ntppi, ntppi), learned, support(89, 0)).
origin(compose(tpp, ntppi, po), learned, support(99, 0)).
origin(compose(tpp, ntppi, tppi), learned, support(100, 0)).
origin(compose(tpp, po, ntpp), learned, support(97, 0)).
origin(compose(tpp, po, po), learned, support(100, 0)).
origin(compose(tpp, po, tpp), learned, support(100, 0)).
origin(compose(tpp, tpp, ntpp), learned, support(100, 0)).
origin(compose(tpp, tpp, tpp), learned, support(100, 0)).
origin(compose(tpp, tppi, eq), learned, support(100, 0)).
origin(compose(tpp, tppi, po), learned, support(100, 0)).
origin(compose(tpp, tppi, tpp), learned, support(100, 0)).
origin(compose(tpp, tppi, tppi), learned, support(100, 0)).
origin(compose(tppi, dc, dc), learned, support(100, 0)).
origin(compose(tppi, ec, dc), learned, support(100, 0)).
origin(compose(tppi, ec, ec), learned, support(100, 0)).
origin(compose(tppi, eq, tppi), learned, support(100, 0)).
origin(compose(tppi, ntpp, dc), learned, support(98, 0)).
origin(compose(tppi, ntpp, ec), learned, support(100, 0)).
origin(compose(tppi, ntpp, ntpp), learned, support(89, 0)).
origin(compose(tppi, ntpp, po), learned, support(97, 0)).
origin(compose(tppi, ntpp, tpp), learned, support(100, 0)).
origin(compose(tppi, ntppi, ntppi), learned, support(89, 0)).
origin(compose(tppi, po, dc), learned, support(100, 0)).
origin(compose(tppi, po, ec), learned, support(100, 0)).
origin(compose(tppi, po, ntppi), learned, support(99, 0)).
origin(compose(tppi, po, po), learned, support(100, 0)).
origin(compose(tppi, po, tppi), learned, support(100, 0)).
origin(compose(tppi, tpp, dc), learned, support(100, 0)).
origin(compose(tppi, tpp, ec), learned, support(100, 0)).
origin(compose(tppi, tpp, eq), learned, support(100, 0)).
origin(compose(tppi, tpp, po), learned, support(100, 0)).
origin(compose(tppi, tpp, tpp), learned, support(100, 0)).
origin(compose(tppi, tpp, tppi), learned, support(100, 0)).
origin(compose(tppi, tppi, ntppi), learned, support(100, 0)).
origin(compose(tppi, tppi, tppi), learned, support(100, 0)).
