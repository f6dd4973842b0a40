sentence("{b} is {r} {a}").
phrase(ahead, "ahead of").
phrase(level, "level with").
reading("{b} beat {a}", ahead).
synonyms(behind, [after]).
names(['Ada', 'Ben', 'Cy', 'Dot', 'Eli', 'Flo']).
