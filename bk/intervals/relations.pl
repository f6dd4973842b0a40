% Allen's relations between intervals of time, with STaR's labels. Read as data, never executed.

relation(before).         spelled(before, '<').
relation(after).          spelled(after, '>').
relation(equals).         spelled(equals, '=').
relation(meets).          spelled(meets, m).
relation(met_by).         spelled(met_by, mi).
relation(overlaps).       spelled(overlaps, o).
relation(overlapped_by).  spelled(overlapped_by, oi).
relation(starts).         spelled(starts, s).
relation(started_by).     spelled(started_by, si).
relation(during).         spelled(during, d).
relation(contains).       spelled(contains, di).
relation(finishes).       spelled(finishes, f).
relation(finished_by).    spelled(finished_by, fi).

inverse(before, after).
inverse(equals, equals).
inverse(meets, met_by).
inverse(overlaps, overlapped_by).
inverse(starts, started_by).
inverse(during, contains).
inverse(finishes, finished_by).
