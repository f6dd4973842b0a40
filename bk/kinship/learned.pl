% A rule table from `popperly learn`. Read as data, never executed.
% Evidence: 'traces-SmolLM3-3B.jsonl'

format_version(1).

% compose(R1, R2, R3): A's R1's R2 is A's R3.
compose(brother, brother, brother).
compose(brother, daughter, niece).
compose(brother, father, father).
compose(brother, grandfather, grandfather).
compose(brother, grandmother, grandmother).
compose(brother, mother, mother).
compose(brother, sister, sister).
compose(brother, son, nephew).
compose(daughter, aunt, sister).
compose(daughter, brother, son).
compose(daughter, daughter, granddaughter).
compose(daughter, grandfather, father).
compose(daughter, grandmother, mother).
compose(daughter, husband, son_in_law).
compose(daughter, sister, daughter).
compose(daughter, son, grandson).
compose(daughter, uncle, brother).
compose(daughter, wife, daughter_in_law).
compose(father, brother, uncle).
compose(father, daughter, sister).
compose(father, father, grandfather).
compose(father, mother, grandmother).
compose(father, sister, aunt).
compose(father, son, brother).
compose(granddaughter, brother, grandson).
compose(granddaughter, sister, granddaughter).
compose(grandson, brother, grandson).
compose(grandson, sister, granddaughter).
compose(husband, daughter, daughter).
compose(husband, father, father_in_law).
compose(husband, granddaughter, granddaughter).
compose(husband, grandson, grandson).
compose(husband, mother, mother_in_law).
compose(husband, son, son).
compose(mother, brother, uncle).
compose(mother, daughter, sister).
compose(mother, father, grandfather).
compose(mother, mother, grandmother).
compose(mother, sister, aunt).
compose(mother, son, brother).
compose(sister, brother, brother).
compose(sister, daughter, niece).
compose(sister, father, father).
compose(sister, grandfather, grandfather).
compose(sister, grandmother, grandmother).
compose(sister, mother, mother).
compose(sister, sister, sister).
compose(sister, son, nephew).
compose(son, aunt, sister).
compose(son, brother, son).
compose(son, daughter, granddaughter).
compose(son, grandfather, father).
compose(son, grandmother, mother).
compose(son, husband, son_in_law).
compose(son, sister, daughter).
compose(son, son, grandson).
compose(son, uncle, brother).
compose(son, wife, daughter_in_law).
compose(wife, daughter, daughter).
compose(wife, father, father_in_law).
compose(wife, granddaughter, granddaughter).
compose(wife, grandson, grandson).
compose(wife, mother, mother_in_law).
compose(wife, son, son).

% origin(Entry, Origin, support(RightTraces, WrongTraces)). Origin is `learned`,
% `lifted` (no example shows it, a learned rule gives it) or `gold` (supplied).
origin(compose(brother, brother, brother), learned, support(2, 0)).
origin(compose(brother, daughter, niece), learned, support(4, 1)).
origin(compose(brother, father, father), gold, support(0, 0)).
origin(compose(brother, grandfather, grandfather), gold, support(0, 1)).
origin(compose(brother, grandmother, grandmother), learned, support(3, 0)).
origin(compose(brother, mother, mother), learned, support(2, 0)).
origin(compose(brother, sister, sister), learned, support(4, 0)).
origin(compose(brother, son, nephew), learned, support(5, 1)).
origin(compose(daughter, aunt, sister), gold, support(0, 0)).
origin(compose(daughter, brother, son), learned, support(1, 1)).
origin(compose(daughter, daughter, granddaughter), gold, support(0, 1)).
origin(compose(daughter, grandfather, father), gold, support(0, 0)).
origin(compose(daughter, grandmother, mother), gold, support(0, 0)).
origin(compose(daughter, husband, son_in_law), learned, support(4, 1)).
origin(compose(daughter, sister, daughter), learned, support(2, 0)).
origin(compose(daughter, son, grandson), learned, support(3, 0)).
origin(compose(daughter, uncle, brother), gold, support(0, 0)).
origin(compose(daughter, wife, daughter_in_law), learned, support(5, 3)).
origin(compose(father, brother, uncle), learned, support(1, 0)).
origin(compose(father, daughter, sister), learned, support(2, 0)).
origin(compose(father, father, grandfather), learned, support(1, 0)).
origin(compose(father, mother, grandmother), learned, support(1, 0)).
origin(compose(father, sister, aunt), learned, support(5, 0)).
origin(compose(father, son, brother), learned, support(4, 0)).
origin(compose(granddaughter, brother, grandson), learned, support(1, 1)).
origin(compose(granddaughter, sister, granddaughter), learned, support(1, 1)).
origin(compose(grandson, brother, grandson), learned, support(1, 1)).
origin(compose(grandson, sister, granddaughter), learned, support(4, 1)).
origin(compose(husband, daughter, daughter), learned, support(2, 0)).
origin(compose(husband, father, father_in_law), learned, support(3, 0)).
origin(compose(husband, granddaughter, granddaughter), learned, support(2, 0)).
origin(compose(husband, grandson, grandson), learned, support(4, 0)).
origin(compose(husband, mother, mother_in_law), learned, support(4, 0)).
origin(compose(husband, son, son), learned, support(1, 0)).
origin(compose(mother, brother, uncle), learned, support(6, 0)).
origin(compose(mother, daughter, sister), learned, support(2, 0)).
origin(compose(mother, father, grandfather), gold, support(0, 0)).
origin(compose(mother, mother, grandmother), learned, support(3, 0)).
origin(compose(mother, sister, aunt), learned, support(3, 0)).
origin(compose(mother, son, brother), learned, support(3, 0)).
origin(compose(sister, brother, brother), learned, support(1, 0)).
origin(compose(sister, daughter, niece), learned, support(5, 1)).
origin(compose(sister, father, father), learned, support(2, 0)).
origin(compose(sister, grandfather, grandfather), gold, support(0, 1)).
origin(compose(sister, grandmother, grandmother), learned, support(1, 0)).
origin(compose(sister, mother, mother), learned, support(2, 0)).
origin(compose(sister, sister, sister), learned, support(3, 0)).
origin(compose(sister, son, nephew), learned, support(5, 1)).
origin(compose(son, aunt, sister), gold, support(0, 0)).
origin(compose(son, brother, son), learned, support(1, 1)).
origin(compose(son, daughter, granddaughter), gold, support(0, 1)).
origin(compose(son, grandfather, father), gold, support(0, 0)).
origin(compose(son, grandmother, mother), gold, support(0, 0)).
origin(compose(son, husband, son_in_law), learned, support(2, 1)).
origin(compose(son, sister, daughter), learned, support(2, 1)).
origin(compose(son, son, grandson), learned, support(1, 0)).
origin(compose(son, uncle, brother), gold, support(0, 0)).
origin(compose(son, wife, daughter_in_law), learned, support(9, 4)).
origin(compose(wife, daughter, daughter), learned, support(2, 0)).
origin(compose(wife, father, father_in_law), learned, support(4, 0)).
origin(compose(wife, granddaughter, granddaughter), learned, support(1, 0)).
origin(compose(wife, grandson, grandson), learned, support(3, 0)).
origin(compose(wife, mother, mother_in_law), learned, support(3, 0)).
origin(compose(wife, son, son), learned, support(1, 0)).
