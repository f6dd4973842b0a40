% A rule table from `popperly learn`. Read as data, never executed.
% Evidence: 'world.pl'

format_version(1).

% compose(R1, R2, R3): A's R1's R2 is A's R3.
compose(after, after, after).
compose(after, before, after).
compose(after, before, before).
compose(after, before, contains).
compose(after, before, during).
compose(after, before, equals).
compose(after, before, finished_by).
compose(after, before, finishes).
compose(after, before, meets).
compose(after, before, met_by).
compose(after, before, overlapped_by).
compose(after, before, overlaps).
compose(after, before, started_by).
compose(after, before, starts).
compose(after, contains, after).
compose(after, contains, contains).
compose(after, contains, met_by).
compose(after, contains, overlapped_by).
compose(after, contains, started_by).
compose(after, during, after).
compose(after, equals, after).
compose(after, finished_by, after).
compose(after, finished_by, contains).
compose(after, finished_by, met_by).
compose(after, finished_by, overlapped_by).
compose(after, finished_by, started_by).
compose(after, finishes, after).
compose(after, meets, after).
compose(after, meets, contains).
compose(after, meets, met_by).
compose(after, meets, overlapped_by).
compose(after, meets, started_by).
compose(after, met_by, after).
compose(after, overlapped_by, after).
compose(after, overlaps, after).
compose(after, overlaps, contains).
compose(after, overlaps, met_by).
compose(after, overlaps, overlapped_by).
compose(after, overlaps, started_by).
compose(after, started_by, after).
compose(after, starts, after).
compose(before, after, after).
compose(before, after, before).
compose(before, after, contains).
compose(before, after, during).
compose(before, after, equals).
compose(before, after, finished_by).
compose(before, after, finishes).
compose(before, after, meets).
compose(before, after, met_by).
compose(before, after, overlapped_by).
compose(before, after, overlaps).
compose(before, after, started_by).
compose(before, after, starts).
compose(before, before, before).
compose(before, contains, before).
compose(before, contains, contains).
compose(before, contains, finished_by).
compose(before, contains, meets).
compose(before, contains, overlaps).
compose(before, during, before).
compose(before, equals, before).
compose(before, finished_by, before).
compose(before, finishes, before).
compose(before, meets, before).
compose(before, met_by, before).
compose(before, met_by, contains).
compose(before, met_by, finished_by).
compose(before, met_by, meets).
compose(before, met_by, overlaps).
compose(before, overlapped_by, before).
compose(before, overlapped_by, contains).
compose(before, overlapped_by, finished_by).
compose(before, overlapped_by, meets).
compose(before, overlapped_by, overlaps).
compose(before, overlaps, before).
compose(before, started_by, before).
compose(before, started_by, contains).
compose(before, started_by, finished_by).
compose(before, started_by, meets).
compose(before, started_by, overlaps).
compose(before, starts, before).
compose(contains, after, after).
compose(contains, before, before).
compose(contains, contains, contains).
compose(contains, during, after).
compose(contains, during, before).
compose(contains, during, contains).
compose(contains, during, during).
compose(contains, during, equals).
compose(contains, during, finished_by).
compose(contains, during, finishes).
compose(contains, during, meets).
compose(contains, during, met_by).
compose(contains, during, overlapped_by).
compose(contains, during, overlaps).
compose(contains, during, started_by).
compose(contains, during, starts).
compose(contains, equals, contains).
compose(contains, finished_by, contains).
compose(contains, finishes, after).
compose(contains, finishes, contains).
compose(contains, finishes, met_by).
compose(contains, finishes, overlapped_by).
compose(contains, finishes, started_by).
compose(contains, meets, before).
compose(contains, met_by, after).
compose(contains, overlapped_by, after).
compose(contains, overlapped_by, contains).
compose(contains, overlapped_by, met_by).
compose(contains, overlapped_by, overlapped_by).
compose(contains, overlapped_by, started_by).
compose(contains, overlaps, before).
compose(contains, overlaps, contains).
compose(contains, overlaps, finished_by).
compose(contains, overlaps, meets).
compose(contains, overlaps, overlaps).
compose(contains, started_by, contains).
compose(contains, starts, before).
compose(contains, starts, contains).
compose(contains, starts, finished_by).
compose(contains, starts, meets).
compose(contains, starts, overlaps).
compose(during, after, after).
compose(during, after, during).
compose(during, after, finishes).
compose(during, after, met_by).
compose(during, after, overlapped_by).
compose(during, before, before).
compose(during, before, during).
compose(during, before, meets).
compose(during, before, overlaps).
compose(during, before, starts).
compose(during, contains, contains).
compose(during, contains, during).
compose(during, contains, equals).
compose(during, contains, finished_by).
compose(during, contains, finishes).
compose(during, contains, overlapped_by).
compose(during, contains, overlaps).
compose(during, contains, started_by).
compose(during, contains, starts).
compose(during, during, during).
compose(during, equals, during).
compose(during, finished_by, during).
compose(during, finished_by, overlaps).
compose(during, finished_by, starts).
compose(during, finishes, during).
compose(during, meets, during).
compose(during, meets, overlaps).
compose(during, meets, starts).
compose(during, met_by, during).
compose(during, met_by, finishes).
compose(during, met_by, overlapped_by).
compose(during, overlapped_by, during).
compose(during, overlapped_by, finishes).
compose(during, overlapped_by, overlapped_by).
compose(during, overlaps, during).
compose(during, overlaps, overlaps).
compose(during, overlaps, starts).
compose(during, started_by, during).
compose(during, started_by, finishes).
compose(during, started_by, overlapped_by).
compose(during, starts, during).
compose(equals, after, after).
compose(equals, before, before).
compose(equals, contains, contains).
compose(equals, during, during).
compose(equals, equals, equals).
compose(equals, finished_by, finished_by).
compose(equals, finishes, finishes).
compose(equals, meets, meets).
compose(equals, met_by, met_by).
compose(equals, overlapped_by, overlapped_by).
compose(equals, overlaps, overlaps).
compose(equals, started_by, started_by).
compose(equals, starts, starts).
compose(finished_by, after, after).
compose(finished_by, before, before).
compose(finished_by, contains, contains).
compose(finished_by, during, before).
compose(finished_by, during, during).
compose(finished_by, during, meets).
compose(finished_by, during, overlaps).
compose(finished_by, during, starts).
compose(finished_by, equals, finished_by).
compose(finished_by, finished_by, finished_by).
compose(finished_by, finishes, equals).
compose(finished_by, finishes, finished_by).
compose(finished_by, finishes, finishes).
compose(finished_by, meets, before).
compose(finished_by, met_by, met_by).
compose(finished_by, overlapped_by, contains).
compose(finished_by, overlapped_by, overlapped_by).
compose(finished_by, overlapped_by, started_by).
compose(finished_by, overlaps, before).
compose(finished_by, overlaps, meets).
compose(finished_by, overlaps, overlaps).
compose(finished_by, started_by, contains).
compose(finished_by, starts, before).
compose(finished_by, starts, meets).
compose(finished_by, starts, overlaps).
compose(finishes, after, after).
compose(finishes, before, before).
compose(finishes, before, during).
compose(finishes, before, meets).
compose(finishes, before, overlaps).
compose(finishes, before, starts).
compose(finishes, contains, contains).
compose(finishes, contains, overlapped_by).
compose(finishes, contains, started_by).
compose(finishes, during, during).
compose(finishes, equals, finishes).
compose(finishes, finished_by, equals).
compose(finishes, finished_by, finished_by).
compose(finishes, finished_by, finishes).
compose(finishes, finishes, finishes).
compose(finishes, meets, during).
compose(finishes, meets, overlaps).
compose(finishes, meets, starts).
compose(finishes, met_by, met_by).
compose(finishes, overlapped_by, overlapped_by).
compose(finishes, overlaps, during).
compose(finishes, overlaps, overlaps).
compose(finishes, overlaps, starts).
compose(finishes, started_by, overlapped_by).
compose(finishes, starts, during).
compose(meets, after, after).
compose(meets, after, during).
compose(meets, after, finishes).
compose(meets, after, met_by).
compose(meets, after, overlapped_by).
compose(meets, before, before).
compose(meets, contains, contains).
compose(meets, contains, finished_by).
compose(meets, contains, overlaps).
compose(meets, during, before).
compose(meets, equals, meets).
compose(meets, finished_by, meets).
compose(meets, finishes, meets).
compose(meets, meets, before).
compose(meets, met_by, equals).
compose(meets, met_by, started_by).
compose(meets, met_by, starts).
compose(meets, overlapped_by, contains).
compose(meets, overlapped_by, finished_by).
compose(meets, overlapped_by, overlaps).
compose(meets, overlaps, before).
compose(meets, started_by, contains).
compose(meets, started_by, finished_by).
compose(meets, started_by, overlaps).
compose(meets, starts, before).
compose(met_by, after, after).
compose(met_by, before, before).
compose(met_by, before, during).
compose(met_by, before, meets).
compose(met_by, before, overlaps).
compose(met_by, before, starts).
compose(met_by, contains, contains).
compose(met_by, contains, overlapped_by).
compose(met_by, contains, started_by).
compose(met_by, during, after).
compose(met_by, equals, met_by).
compose(met_by, finished_by, contains).
compose(met_by, finished_by, overlapped_by).
compose(met_by, finished_by, started_by).
compose(met_by, finishes, after).
compose(met_by, meets, equals).
compose(met_by, meets, finished_by).
compose(met_by, meets, finishes).
compose(met_by, met_by, after).
compose(met_by, overlapped_by, after).
compose(met_by, overlaps, contains).
compose(met_by, overlaps, overlapped_by).
compose(met_by, overlaps, started_by).
compose(met_by, started_by, met_by).
compose(met_by, starts, met_by).
compose(overlapped_by, after, after).
compose(overlapped_by, before, before).
compose(overlapped_by, before, during).
compose(overlapped_by, before, meets).
compose(overlapped_by, before, overlaps).
compose(overlapped_by, before, starts).
compose(overlapped_by, contains, contains).
compose(overlapped_by, contains, overlapped_by).
compose(overlapped_by, contains, started_by).
compose(overlapped_by, during, after).
compose(overlapped_by, during, during).
compose(overlapped_by, during, finishes).
compose(overlapped_by, during, met_by).
compose(overlapped_by, during, overlapped_by).
compose(overlapped_by, equals, overlapped_by).
compose(overlapped_by, finished_by, contains).
compose(overlapped_by, finished_by, overlapped_by).
compose(overlapped_by, finished_by, started_by).
compose(overlapped_by, finishes, after).
compose(overlapped_by, finishes, met_by).
compose(overlapped_by, finishes, overlapped_by).
compose(overlapped_by, meets, during).
compose(overlapped_by, meets, overlaps).
compose(overlapped_by, meets, starts).
compose(overlapped_by, met_by, after).
compose(overlapped_by, overlapped_by, after).
compose(overlapped_by, overlapped_by, met_by).
compose(overlapped_by, overlapped_by, overlapped_by).
compose(overlapped_by, overlaps, contains).
compose(overlapped_by, overlaps, during).
compose(overlapped_by, overlaps, equals).
compose(overlapped_by, overlaps, finished_by).
compose(overlapped_by, overlaps, finishes).
compose(overlapped_by, overlaps, overlapped_by).
compose(overlapped_by, overlaps, overlaps).
compose(overlapped_by, overlaps, started_by).
compose(overlapped_by, overlaps, starts).
compose(overlapped_by, started_by, overlapped_by).
compose(overlapped_by, starts, during).
compose(overlapped_by, starts, finishes).
compose(overlapped_by, starts, overlapped_by).
compose(overlaps, after, after).
compose(overlaps, after, during).
compose(overlaps, after, finishes).
compose(overlaps, after, met_by).
compose(overlaps, after, overlapped_by).
compose(overlaps, before, before).
compose(overlaps, contains, contains).
compose(overlaps, contains, finished_by).
compose(overlaps, contains, overlaps).
compose(overlaps, during, before).
compose(overlaps, during, during).
compose(overlaps, during, meets).
compose(overlaps, during, overlaps).
compose(overlaps, during, starts).
compose(overlaps, equals, overlaps).
compose(overlaps, finished_by, overlaps).
compose(overlaps, finishes, during).
compose(overlaps, finishes, overlaps).
compose(overlaps, finishes, starts).
compose(overlaps, meets, before).
compose(overlaps, met_by, during).
compose(overlaps, met_by, finishes).
compose(overlaps, met_by, overlapped_by).
compose(overlaps, overlapped_by, contains).
compose(overlaps, overlapped_by, during).
compose(overlaps, overlapped_by, equals).
compose(overlaps, overlapped_by, finished_by).
compose(overlaps, overlapped_by, finishes).
compose(overlaps, overlapped_by, overlapped_by).
compose(overlaps, overlapped_by, overlaps).
compose(overlaps, overlapped_by, started_by).
compose(overlaps, overlapped_by, starts).
compose(overlaps, overlaps, before).
compose(overlaps, overlaps, meets).
compose(overlaps, overlaps, overlaps).
compose(overlaps, started_by, contains).
compose(overlaps, started_by, finished_by).
compose(overlaps, started_by, overlaps).
compose(overlaps, starts, before).
compose(overlaps, starts, meets).
compose(overlaps, starts, overlaps).
compose(started_by, after, after).
compose(started_by, before, before).
compose(started_by, contains, contains).
compose(started_by, during, after).
compose(started_by, during, during).
compose(started_by, during, finishes).
compose(started_by, during, met_by).
compose(started_by, during, overlapped_by).
compose(started_by, equals, started_by).
compose(started_by, finished_by, contains).
compose(started_by, finishes, after).
compose(started_by, finishes, met_by).
compose(started_by, finishes, overlapped_by).
compose(started_by, meets, meets).
compose(started_by, met_by, after).
compose(started_by, overlapped_by, after).
compose(started_by, overlapped_by, met_by).
compose(started_by, overlapped_by, overlapped_by).
compose(started_by, overlaps, contains).
compose(started_by, overlaps, finished_by).
compose(started_by, overlaps, overlaps).
compose(started_by, started_by, started_by).
compose(started_by, starts, equals).
compose(started_by, starts, started_by).
compose(started_by, starts, starts).
compose(starts, after, after).
compose(starts, after, during).
compose(starts, after, finishes).
compose(starts, after, met_by).
compose(starts, after, overlapped_by).
compose(starts, before, before).
compose(starts, contains, contains).
compose(starts, contains, finished_by).
compose(starts, contains, overlaps).
compose(starts, during, during).
compose(starts, equals, starts).
compose(starts, finished_by, overlaps).
compose(starts, finishes, during).
compose(starts, meets, meets).
compose(starts, met_by, during).
compose(starts, met_by, finishes).
compose(starts, met_by, overlapped_by).
compose(starts, overlapped_by, during).
compose(starts, overlapped_by, finishes).
compose(starts, overlapped_by, overlapped_by).
compose(starts, overlaps, overlaps).
compose(starts, started_by, equals).
compose(starts, started_by, started_by).
compose(starts, started_by, starts).
compose(starts, starts, starts).

% origin(Entry, Origin, support(RightTraces, WrongTraces)). Origin is `learned`,
% `lifted` (no example shows it, a learned rule gives it) or `gold` (supplied).
origin(compose(after, after, after), learned, support(93, 0)).
origin(compose(after, before, after), learned, support(93, 0)).
origin(compose(after, before, before), learned, support(93, 0)).
origin(compose(after, before, contains), learned, support(94, 0)).
origin(compose(after, before, during), learned, support(94, 0)).
origin(compose(after, before, equals), learned, support(100, 0)).
origin(compose(after, before, finished_by), learned, support(97, 0)).
origin(compose(after, before, finishes), learned, support(97, 0)).
origin(compose(after, before, meets), learned, support(97, 0)).
origin(compose(after, before, met_by), learned, support(97, 0)).
origin(compose(after, before, overlapped_by), learned, support(92, 0)).
origin(compose(after, before, overlaps), learned, support(92, 0)).
origin(compose(after, before, started_by), learned, support(99, 0)).
origin(compose(after, before, starts), learned, support(99, 0)).
origin(compose(after, contains, after), learned, support(94, 0)).
origin(compose(after, contains, contains), learned, support(94, 0)).
origin(compose(after, contains, met_by), learned, support(100, 0)).
origin(compose(after, contains, overlapped_by), learned, support(97, 0)).
origin(compose(after, contains, started_by), learned, support(100, 0)).
origin(compose(after, during, after), learned, support(94, 0)).
origin(compose(after, equals, after), learned, support(100, 0)).
origin(compose(after, finished_by, after), learned, support(98, 0)).
origin(compose(after, finished_by, contains), learned, support(98, 0)).
origin(compose(after, finished_by, met_by), learned, support(100, 0)).
origin(compose(after, finished_by, overlapped_by), learned, support(100, 0)).
origin(compose(after, finished_by, started_by), learned, support(100, 0)).
origin(compose(after, finishes, after), learned, support(98, 0)).
origin(compose(after, meets, after), learned, support(100, 0)).
origin(compose(after, meets, contains), learned, support(99, 0)).
origin(compose(after, meets, met_by), learned, support(100, 0)).
origin(compose(after, meets, overlapped_by), learned, support(98, 0)).
origin(compose(after, meets, started_by), learned, support(100, 0)).
origin(compose(after, met_by, after), learned, support(100, 0)).
origin(compose(after, overlapped_by, after), learned, support(91, 0)).
origin(compose(after, overlaps, after), learned, support(91, 0)).
origin(compose(after, overlaps, contains), learned, support(95, 0)).
origin(compose(after, overlaps, met_by), learned, support(99, 0)).
origin(compose(after, overlaps, overlapped_by), learned, support(98, 0)).
origin(compose(after, overlaps, started_by), learned, support(100, 0)).
origin(compose(after, started_by, after), learned, support(99, 0)).
origin(compose(after, starts, after), learned, support(99, 0)).
origin(compose(before, after, after), learned, support(93, 0)).
origin(compose(before, after, before), learned, support(93, 0)).
origin(compose(before, after, contains), learned, support(94, 0)).
origin(compose(before, after, during), learned, support(94, 0)).
origin(compose(before, after, equals), learned, support(100, 0)).
origin(compose(before, after, finished_by), learned, support(98, 0)).
origin(compose(before, after, finishes), learned, support(98, 0)).
origin(compose(before, after, meets), learned, support(100, 0)).
origin(compose(before, after, met_by), learned, support(100, 0)).
origin(compose(before, after, overlapped_by), learned, support(91, 0)).
origin(compose(before, after, overlaps), learned, support(91, 0)).
origin(compose(before, after, started_by), learned, support(99, 0)).
origin(compose(before, after, starts), learned, support(99, 0)).
origin(compose(before, before, before), learned, support(93, 0)).
origin(compose(before, contains, before), learned, support(94, 0)).
origin(compose(before, contains, contains), learned, support(94, 0)).
origin(compose(before, contains, finished_by), learned, support(98, 0)).
origin(compose(before, contains, meets), learned, support(99, 0)).
origin(compose(before, contains, overlaps), learned, support(95, 0)).
origin(compose(before, during, before), learned, support(94, 0)).
origin(compose(before, equals, before), learned, support(100, 0)).
origin(compose(before, finished_by, before), learned, support(97, 0)).
origin(compose(before, finishes, before), learned, support(97, 0)).
origin(compose(before, meets, before), learned, support(97, 0)).
origin(compose(before, met_by, before), learned, support(97, 0)).
origin(compose(before, met_by, contains), learned, support(100, 0)).
origin(compose(before, met_by, finished_by), learned, support(100, 0)).
origin(compose(before, met_by, meets), learned, support(100, 0)).
origin(compose(before, met_by, overlaps), learned, support(99, 0)).
origin(compose(before, overlapped_by, before), learned, support(92, 0)).
origin(compose(before, overlapped_by, contains), learned, support(97, 0)).
origin(compose(before, overlapped_by, finished_by), learned, support(100, 0)).
origin(compose(before, overlapped_by, meets), learned, support(98, 0)).
origin(compose(before, overlapped_by, overlaps), learned, support(98, 0)).
origin(compose(before, overlaps, before), learned, support(92, 0)).
origin(compose(before, started_by, before), learned, support(99, 0)).
origin(compose(before, started_by, contains), learned, support(100, 0)).
origin(compose(before, started_by, finished_by), learned, support(100, 0)).
origin(compose(before, started_by, meets), learned, support(100, 0)).
origin(compose(before, started_by, overlaps), learned, support(100, 0)).
origin(compose(before, starts, before), learned, support(99, 0)).
origin(compose(contains, after, after), learned, support(94, 0)).
origin(compose(contains, before, before), learned, support(94, 0)).
origin(compose(contains, contains, contains), learned, support(97, 0)).
origin(compose(contains, during, after), learned, support(94, 0)).
origin(compose(contains, during, before), learned, support(94, 0)).
origin(compose(contains, during, contains), learned, support(97, 0)).
origin(compose(contains, during, during), learned, support(97, 0)).
origin(compose(contains, during, equals), learned, support(100, 0)).
origin(compose(contains, during, finished_by), learned, support(100, 0)).
origin(compose(contains, during, finishes), learned, support(100, 0)).
origin(compose(contains, during, meets), learned, support(98, 0)).
origin(compose(contains, during, met_by), learned, support(98, 0)).
origin(compose(contains, during, overlapped_by), learned, support(97, 0)).
origin(compose(contains, during, overlaps), learned, support(97, 0)).
origin(compose(contains, during, started_by), learned, support(100, 0)).
origin(compose(contains, during, starts), learned, support(100, 0)).
origin(compose(contains, equals, contains), learned, support(100, 0)).
origin(compose(contains, finished_by, contains), learned, support(100, 0)).
origin(compose(contains, finishes, after), learned, support(98, 0)).
origin(compose(contains, finishes, contains), learned, support(100, 0)).
origin(compose(contains, finishes, met_by), learned, support(100, 0)).
origin(compose(contains, finishes, overlapped_by), learned, support(99, 0)).
origin(compose(contains, finishes, started_by), learned, support(100, 0)).
origin(compose(contains, meets, before), learned, support(100, 0)).
origin(compose(contains, met_by, after), learned, support(99, 0)).
origin(compose(contains, overlapped_by, after), learned, support(95, 0)).
origin(compose(contains, overlapped_by, contains), learned, support(94, 0)).
origin(compose(contains, overlapped_by, met_by), learned, support(100, 0)).
origin(compose(contains, overlapped_by, overlapped_by), learned, support(99, 0)).
origin(compose(contains, overlapped_by, started_by), learned, support(100, 0)).
origin(compose(contains, overlaps, before), learned, support(97, 0)).
origin(compose(contains, overlaps, contains), learned, support(94, 0)).
origin(compose(contains, overlaps, finished_by), learned, support(100, 0)).
origin(compose(contains, overlaps, meets), learned, support(100, 0)).
origin(compose(contains, overlaps, overlaps), learned, support(98, 0)).
origin(compose(contains, started_by, contains), learned, support(100, 0)).
origin(compose(contains, starts, before), learned, support(100, 0)).
origin(compose(contains, starts, contains), learned, support(100, 0)).
origin(compose(contains, starts, finished_by), learned, support(100, 0)).
origin(compose(contains, starts, meets), learned, support(100, 0)).
origin(compose(contains, starts, overlaps), learned, support(99, 0)).
origin(compose(during, after, after), learned, support(94, 0)).
origin(compose(during, after, during), learned, support(94, 0)).
origin(compose(during, after, finishes), learned, support(98, 0)).
origin(compose(during, after, met_by), learned, support(99, 0)).
origin(compose(during, after, overlapped_by), learned, support(95, 0)).
origin(compose(during, before, before), learned, support(94, 0)).
origin(compose(during, before, during), learned, support(94, 0)).
origin(compose(during, before, meets), learned, support(100, 0)).
origin(compose(during, before, overlaps), learned, support(97, 0)).
origin(compose(during, before, starts), learned, support(100, 0)).
origin(compose(during, contains, contains), learned, support(97, 0)).
origin(compose(during, contains, during), learned, support(97, 0)).
origin(compose(during, contains, equals), learned, support(100, 0)).
origin(compose(during, contains, finished_by), learned, support(100, 0)).
origin(compose(during, contains, finishes), learned, support(100, 0)).
origin(compose(during, contains, overlapped_by), learned, support(94, 0)).
origin(compose(during, contains, overlaps), learned, support(94, 0)).
origin(compose(during, contains, started_by), learned, support(100, 0)).
origin(compose(during, contains, starts), learned, support(100, 0)).
origin(compose(during, during, during), learned, support(97, 0)).
origin(compose(during, equals, during), learned, support(100, 0)).
origin(compose(during, finished_by, during), learned, support(100, 0)).
origin(compose(during, finished_by, overlaps), learned, support(100, 0)).
origin(compose(during, finished_by, starts), learned, support(100, 0)).
origin(compose(during, finishes, during), learned, support(100, 0)).
origin(compose(during, meets, during), learned, support(98, 0)).
origin(compose(during, meets, overlaps), learned, support(100, 0)).
origin(compose(during, meets, starts), learned, support(100, 0)).
origin(compose(during, met_by, during), learned, support(98, 0)).
origin(compose(during, met_by, finishes), learned, support(100, 0)).
origin(compose(during, met_by, overlapped_by), learned, support(100, 0)).
origin(compose(during, overlapped_by, during), learned, support(97, 0)).
origin(compose(during, overlapped_by, finishes), learned, support(99, 0)).
origin(compose(during, overlapped_by, overlapped_by), learned, support(99, 0)).
origin(compose(during, overlaps, during), learned, support(97, 0)).
origin(compose(during, overlaps, overlaps), learned, support(98, 0)).
origin(compose(during, overlaps, starts), learned, support(99, 0)).
origin(compose(during, started_by, during), learned, support(100, 0)).
origin(compose(during, started_by, finishes), learned, support(100, 0)).
origin(compose(during, started_by, overlapped_by), learned, support(100, 0)).
origin(compose(during, starts, during), learned, support(100, 0)).
origin(compose(equals, after, after), learned, support(100, 0)).
origin(compose(equals, before, before), learned, support(100, 0)).
origin(compose(equals, contains, contains), learned, support(100, 0)).
origin(compose(equals, during, during), learned, support(100, 0)).
origin(compose(equals, equals, equals), learned, support(100, 0)).
origin(compose(equals, finished_by, finished_by), learned, support(100, 0)).
origin(compose(equals, finishes, finishes), learned, support(100, 0)).
origin(compose(equals, meets, meets), learned, support(100, 0)).
origin(compose(equals, met_by, met_by), learned, support(100, 0)).
origin(compose(equals, overlapped_by, overlapped_by), learned, support(100, 0)).
origin(compose(equals, overlaps, overlaps), learned, support(100, 0)).
origin(compose(equals, started_by, started_by), learned, support(100, 0)).
origin(compose(equals, starts, starts), learned, support(100, 0)).
origin(compose(finished_by, after, after), learned, support(97, 0)).
origin(compose(finished_by, before, before), learned, support(98, 0)).
origin(compose(finished_by, contains, contains), learned, support(100, 0)).
origin(compose(finished_by, during, before), learned, support(98, 0)).
origin(compose(finished_by, during, during), learned, support(100, 0)).
origin(compose(finished_by, during, meets), learned, support(100, 0)).
origin(compose(finished_by, during, overlaps), learned, support(99, 0)).
origin(compose(finished_by, during, starts), learned, support(100, 0)).
origin(compose(finished_by, equals, finished_by), learned, support(100, 0)).
origin(compose(finished_by, finished_by, finished_by), learned, support(100, 0)).
origin(compose(finished_by, finishes, equals), learned, support(100, 0)).
origin(compose(finished_by, finishes, finished_by), learned, support(100, 0)).
origin(compose(finished_by, finishes, finishes), learned, support(100, 0)).
origin(compose(finished_by, meets, before), learned, support(100, 0)).
origin(compose(finished_by, met_by, met_by), learned, support(100, 0)).
origin(compose(finished_by, overlapped_by, contains), learned, support(100, 0)).
origin(compose(finished_by, overlapped_by, overlapped_by), learned, support(100, 0)).
origin(compose(finished_by, overlapped_by, started_by), learned, support(100, 0)).
origin(compose(finished_by, overlaps, before), learned, support(100, 0)).
origin(compose(finished_by, overlaps, meets), learned, support(100, 0)).
origin(compose(finished_by, overlaps, overlaps), learned, support(100, 0)).
origin(compose(finished_by, started_by, contains), learned, support(100, 0)).
origin(compose(finished_by, starts, before), learned, support(100, 0)).
origin(compose(finished_by, starts, meets), learned, support(100, 0)).
origin(compose(finished_by, starts, overlaps), learned, support(100, 0)).
origin(compose(finishes, after, after), learned, support(97, 0)).
origin(compose(finishes, before, before), learned, support(98, 0)).
origin(compose(finishes, before, during), learned, support(98, 0)).
origin(compose(finishes, before, meets), learned, support(100, 0)).
origin(compose(finishes, before, overlaps), learned, support(100, 0)).
origin(compose(finishes, before, starts), learned, support(100, 0)).
origin(compose(finishes, contains, contains), learned, support(100, 0)).
origin(compose(finishes, contains, overlapped_by), learned, support(100, 0)).
origin(compose(finishes, contains, started_by), learned, support(100, 0)).
origin(compose(finishes, during, during), learned, support(100, 0)).
origin(compose(finishes, equals, finishes), learned, support(100, 0)).
origin(compose(finishes, finished_by, equals), learned, support(100, 0)).
origin(compose(finishes, finished_by, finished_by), learned, support(100, 0)).
origin(compose(finishes, finished_by, finishes), learned, support(100, 0)).
origin(compose(finishes, finishes, finishes), learned, support(100, 0)).
origin(compose(finishes, meets, during), learned, support(100, 0)).
origin(compose(finishes, meets, overlaps), learned, support(100, 0)).
origin(compose(finishes, meets, starts), learned, support(100, 0)).
origin(compose(finishes, met_by, met_by), learned, support(100, 0)).
origin(compose(finishes, overlapped_by, overlapped_by), learned, support(100, 0)).
origin(compose(finishes, overlaps, during), learned, support(99, 0)).
origin(compose(finishes, overlaps, overlaps), learned, support(100, 0)).
origin(compose(finishes, overlaps, starts), learned, support(100, 0)).
origin(compose(finishes, started_by, overlapped_by), learned, support(100, 0)).
origin(compose(finishes, starts, during), learned, support(100, 0)).
origin(compose(meets, after, after), learned, support(97, 0)).
origin(compose(meets, after, during), learned, support(100, 0)).
origin(compose(meets, after, finishes), learned, support(100, 0)).
origin(compose(meets, after, met_by), learned, support(100, 0)).
origin(compose(meets, after, overlapped_by), learned, support(99, 0)).
origin(compose(meets, before, before), learned, support(100, 0)).
origin(compose(meets, contains, contains), learned, support(98, 0)).
origin(compose(meets, contains, finished_by), learned, support(100, 0)).
origin(compose(meets, contains, overlaps), learned, support(100, 0)).
origin(compose(meets, during, before), learned, support(99, 0)).
origin(compose(meets, equals, meets), learned, support(100, 0)).
origin(compose(meets, finished_by, meets), learned, support(100, 0)).
origin(compose(meets, finishes, meets), learned, support(100, 0)).
origin(compose(meets, meets, before), learned, support(100, 0)).
origin(compose(meets, met_by, equals), learned, support(100, 0)).
origin(compose(meets, met_by, started_by), learned, support(100, 0)).
origin(compose(meets, met_by, starts), learned, support(100, 0)).
origin(compose(meets, overlapped_by, contains), learned, support(100, 0)).
origin(compose(meets, overlapped_by, finished_by), learned, support(100, 0)).
origin(compose(meets, overlapped_by, overlaps), learned, support(100, 0)).
origin(compose(meets, overlaps, before), learned, support(98, 0)).
origin(compose(meets, started_by, contains), learned, support(100, 0)).
origin(compose(meets, started_by, finished_by), learned, support(100, 0)).
origin(compose(meets, started_by, overlaps), learned, support(100, 0)).
origin(compose(meets, starts, before), learned, support(100, 0)).
origin(compose(met_by, after, after), learned, support(97, 0)).
origin(compose(met_by, before, before), learned, support(100, 0)).
origin(compose(met_by, before, during), learned, support(99, 0)).
origin(compose(met_by, before, meets), learned, support(100, 0)).
origin(compose(met_by, before, overlaps), learned, support(98, 0)).
origin(compose(met_by, before, starts), learned, support(100, 0)).
origin(compose(met_by, contains, contains), learned, support(98, 0)).
origin(compose(met_by, contains, overlapped_by), learned, support(100, 0)).
origin(compose(met_by, contains, started_by), learned, support(100, 0)).
origin(compose(met_by, during, after), learned, support(100, 0)).
origin(compose(met_by, equals, met_by), learned, support(100, 0)).
origin(compose(met_by, finished_by, contains), learned, support(100, 0)).
origin(compose(met_by, finished_by, overlapped_by), learned, support(100, 0)).
origin(compose(met_by, finished_by, started_by), learned, support(100, 0)).
origin(compose(met_by, finishes, after), learned, support(100, 0)).
origin(compose(met_by, meets, equals), learned, support(100, 0)).
origin(compose(met_by, meets, finished_by), learned, support(100, 0)).
origin(compose(met_by, meets, finishes), learned, support(100, 0)).
origin(compose(met_by, met_by, after), learned, support(100, 0)).
origin(compose(met_by, overlapped_by, after), learned, support(99, 0)).
origin(compose(met_by, overlaps, contains), learned, support(100, 0)).
origin(compose(met_by, overlaps, overlapped_by), learned, support(100, 0)).
origin(compose(met_by, overlaps, started_by), learned, support(100, 0)).
origin(compose(met_by, started_by, met_by), learned, support(100, 0)).
origin(compose(met_by, starts, met_by), learned, support(100, 0)).
origin(compose(overlapped_by, after, after), learned, support(92, 0)).
origin(compose(overlapped_by, before, before), learned, support(91, 0)).
origin(compose(overlapped_by, before, during), learned, support(95, 0)).
origin(compose(overlapped_by, before, meets), learned, support(99, 0)).
origin(compose(overlapped_by, before, overlaps), learned, support(98, 0)).
origin(compose(overlapped_by, before, starts), learned, support(100, 0)).
origin(compose(overlapped_by, contains, contains), learned, support(97, 0)).
origin(compose(overlapped_by, contains, overlapped_by), learned, support(98, 0)).
origin(compose(overlapped_by, contains, started_by), learned, support(99, 0)).
origin(compose(overlapped_by, during, after), learned, support(97, 0)).
origin(compose(overlapped_by, during, during), learned, support(94, 0)).
origin(compose(overlapped_by, during, finishes), learned, support(100, 0)).
origin(compose(overlapped_by, during, met_by), learned, support(100, 0)).
origin(compose(overlapped_by, during, overlapped_by), learned, support(98, 0)).
origin(compose(overlapped_by, equals, overlapped_by), learned, support(100, 0)).
origin(compose(overlapped_by, finished_by, contains), learned, support(99, 0)).
origin(compose(overlapped_by, finished_by, overlapped_by), learned, support(100, 0)).
origin(compose(overlapped_by, finished_by, started_by), learned, support(100, 0)).
origin(compose(overlapped_by, finishes, after), learned, support(100, 0)).
origin(compose(overlapped_by, finishes, met_by), learned, support(100, 0)).
origin(compose(overlapped_by, finishes, overlapped_by), learned, support(100, 0)).
origin(compose(overlapped_by, meets, during), learned, support(100, 0)).
origin(compose(overlapped_by, meets, overlaps), learned, support(100, 0)).
origin(compose(overlapped_by, meets, starts), learned, support(100, 0)).
origin(compose(overlapped_by, met_by, after), learned, support(98, 0)).
origin(compose(overlapped_by, overlapped_by, after), learned, support(98, 0)).
origin(compose(overlapped_by, overlapped_by, met_by), learned, support(100, 0)).
origin(compose(overlapped_by, overlapped_by, overlapped_by), learned, support(98, 0)).
origin(compose(overlapped_by, overlaps, contains), learned, support(99, 0)).
origin(compose(overlapped_by, overlaps, during), learned, support(99, 0)).
origin(compose(overlapped_by, overlaps, equals), learned, support(100, 0)).
origin(compose(overlapped_by, overlaps, finished_by), learned, support(100, 0)).
origin(compose(overlapped_by, overlaps, finishes), learned, support(100, 0)).
origin(compose(overlapped_by, overlaps, overlapped_by), learned, support(98, 0)).
origin(compose(overlapped_by, overlaps, overlaps), learned, support(98, 0)).
origin(compose(overlapped_by, overlaps, started_by), learned, support(100, 0)).
origin(compose(overlapped_by, overlaps, starts), learned, support(100, 0)).
origin(compose(overlapped_by, started_by, overlapped_by), learned, support(100, 0)).
origin(compose(overlapped_by, starts, during), learned, support(100, 0)).
origin(compose(overlapped_by, starts, finishes), learned, support(100, 0)).
origin(compose(overlapped_by, starts, overlapped_by), learned, support(100, 0)).
origin(compose(overlaps, after, after), learned, support(92, 0)).
origin(compose(overlaps, after, during), learned, support(97, 0)).
origin(compose(overlaps, after, finishes), learned, support(100, 0)).
origin(compose(overlaps, after, met_by), learned, support(98, 0)).
origin(compose(overlaps, after, overlapped_by), learned, support(98, 0)).
origin(compose(overlaps, before, before), learned, support(91, 0)).
origin(compose(overlaps, contains, contains), learned, support(97, 0)).
origin(compose(overlaps, contains, finished_by), learned, support(99, 0)).
origin(compose(overlaps, contains, overlaps), learned, support(99, 0)).
origin(compose(overlaps, during, before), learned, support(95, 0)).
origin(compose(overlaps, during, during), learned, support(94, 0)).
origin(compose(overlaps, during, meets), learned, support(100, 0)).
origin(compose(overlaps, during, overlaps), learned, support(99, 0)).
origin(compose(overlaps, during, starts), learned, support(100, 0)).
origin(compose(overlaps, equals, overlaps), learned, support(100, 0)).
origin(compose(overlaps, finished_by, overlaps), learned, support(100, 0)).
origin(compose(overlaps, finishes, during), learned, support(100, 0)).
origin(compose(overlaps, finishes, overlaps), learned, support(100, 0)).
origin(compose(overlaps, finishes, starts), learned, support(100, 0)).
origin(compose(overlaps, meets, before), learned, support(99, 0)).
origin(compose(overlaps, met_by, during), learned, support(100, 0)).
origin(compose(overlaps, met_by, finishes), learned, support(100, 0)).
origin(compose(overlaps, met_by, overlapped_by), learned, support(100, 0)).
origin(compose(overlaps, overlapped_by, contains), learned, support(98, 0)).
origin(compose(overlaps, overlapped_by, during), learned, support(98, 0)).
origin(compose(overlaps, overlapped_by, equals), learned, support(100, 0)).
origin(compose(overlaps, overlapped_by, finished_by), learned, support(100, 0)).
origin(compose(overlaps, overlapped_by, finishes), learned, support(100, 0)).
origin(compose(overlaps, overlapped_by, overlapped_by), learned, support(98, 0)).
origin(compose(overlaps, overlapped_by, overlaps), learned, support(98, 0)).
origin(compose(overlaps, overlapped_by, started_by), learned, support(100, 0)).
origin(compose(overlaps, overlapped_by, starts), learned, support(100, 0)).
origin(compose(overlaps, overlaps, before), learned, support(98, 0)).
origin(compose(overlaps, overlaps, meets), learned, support(100, 0)).
origin(compose(overlaps, overlaps, overlaps), learned, support(98, 0)).
origin(compose(overlaps, started_by, contains), learned, support(99, 0)).
origin(compose(overlaps, started_by, finished_by), learned, support(100, 0)).
origin(compose(overlaps, started_by, overlaps), learned, support(100, 0)).
origin(compose(overlaps, starts, before), learned, support(100, 0)).
origin(compose(overlaps, starts, meets), learned, support(100, 0)).
origin(compose(overlaps, starts, overlaps), learned, support(100, 0)).
origin(compose(started_by, after, after), learned, support(99, 0)).
origin(compose(started_by, before, before), learned, support(99, 0)).
origin(compose(started_by, contains, contains), learned, support(100, 0)).
origin(compose(started_by, during, after), learned, support(100, 0)).
origin(compose(started_by, during, during), learned, support(100, 0)).
origin(compose(started_by, during, finishes), learned, support(100, 0)).
origin(compose(started_by, during, met_by), learned, support(100, 0)).
origin(compose(started_by, during, overlapped_by), learned, support(99, 0)).
origin(compose(started_by, equals, started_by), learned, support(100, 0)).
origin(compose(started_by, finished_by, contains), learned, support(100, 0)).
origin(compose(started_by, finishes, after), learned, support(100, 0)).
origin(compose(started_by, finishes, met_by), learned, support(100, 0)).
origin(compose(started_by, finishes, overlapped_by), learned, support(100, 0)).
origin(compose(started_by, meets, meets), learned, support(100, 0)).
origin(compose(started_by, met_by, after), learned, support(100, 0)).
origin(compose(started_by, overlapped_by, after), learned, support(100, 0)).
origin(compose(started_by, overlapped_by, met_by), learned, support(100, 0)).
origin(compose(started_by, overlapped_by, overlapped_by), learned, support(100, 0)).
origin(compose(started_by, overlaps, contains), learned, support(100, 0)).
origin(compose(started_by, overlaps, finished_by), learned, support(100, 0)).
origin(compose(started_by, overlaps, overlaps), learned, support(100, 0)).
origin(compose(started_by, started_by, started_by), learned, support(100, 0)).
origin(compose(started_by, starts, equals), learned, support(100, 0)).
origin(compose(started_by, starts, started_by), learned, support(100, 0)).
origin(compose(started_by, starts, starts), learned, support(100, 0)).
origin(compose(starts, after, after), learned, support(99, 0)).
origin(compose(starts, after, during), learned, support(100, 0)).
origin(compose(starts, after, finishes), learned, support(100, 0)).
origin(compose(starts, after, met_by), learned, support(100, 0)).
origin(compose(starts, after, overlapped_by), learned, support(100, 0)).
origin(compose(starts, before, before), learned, support(99, 0)).
origin(compose(starts, contains, contains), learned, support(100, 0)).
origin(compose(starts, contains, finished_by), learned, support(100, 0)).
origin(compose(starts, contains, overlaps), learned, support(100, 0)).
origin(compose(starts, during, during), learned, support(100, 0)).
origin(compose(starts, equals, starts), learned, support(100, 0)).
origin(compose(starts, finished_by, overlaps), learned, support(100, 0)).
origin(compose(starts, finishes, during), learned, support(100, 0)).
origin(compose(starts, meets, meets), learned, support(100, 0)).
origin(compose(starts, met_by, during), learned, support(100, 0)).
origin(compose(starts, met_by, finishes), learned, support(100, 0)).
origin(compose(starts, met_by, overlapped_by), learned, support(100, 0)).
origin(compose(starts, overlapped_by, during), learned, support(99, 0)).
origin(compose(starts, overlapped_by, finishes), learned, support(100, 0)).
origin(compose(starts, overlapped_by, overlapped_by), learned, support(100, 0)).
origin(compose(starts, overlaps, overlaps), learned, support(100, 0)).
origin(compose(starts, started_by, equals), learned, support(100, 0)).
origin(compose(starts, started_by, started_by), learned, support(100, 0)).
origin(compose(starts, started_by, starts), learned, support(100, 0)).
origin(compose(starts, starts, starts), learned, support(100, 0)).
