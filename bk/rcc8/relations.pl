% RCC-8: how two regions can touch, with STaR's labels. Read as data, never executed.

relation(dc).     spelled(dc, 'DC').
relation(ec).     spelled(ec, 'EC').
relation(po).     spelled(po, 'PO').
relation(eq).     spelled(eq, 'EQ').
relation(tpp).    spelled(tpp, 'TPP').
relation(ntpp).   spelled(ntpp, 'NTPP').
relation(tppi).   spelled(tppi, 'TPPI').
relation(ntppi).  spelled(ntppi, 'NTPPI').

inverse(dc, dc).
inverse(ec, ec).
inverse(po, po).
inverse(eq, eq).
inverse(tpp, tppi).
inverse(ntpp, ntppi).
