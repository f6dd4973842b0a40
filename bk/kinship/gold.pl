% The gold table: 16 rules of CLUTRR (Sinha et al., 2019), for each gender.
% compose(R1, R2, R3): A's R1's R2 is A's R3. Read as data, never executed.

compose(son, son, grandson).
compose(son, daughter, granddaughter).
compose(daughter, son, grandson).
compose(daughter, daughter, granddaughter).

compose(son, husband, son_in_law).
compose(son, wife, daughter_in_law).
compose(daughter, husband, son_in_law).
compose(daughter, wife, daughter_in_law).

compose(son, brother, son).
compose(son, sister, daughter).
compose(daughter, brother, son).
compose(daughter, sister, daughter).

compose(son, uncle, brother).
compose(son, aunt, sister).
compose(daughter, uncle, brother).
compose(daughter, aunt, sister).

compose(son, grandfather, father).
compose(son, grandmother, mother).
compose(daughter, grandfather, father).
compose(daughter, grandmother, mother).

compose(father, son, brother).
compose(father, daughter, sister).
compose(mother, son, brother).
compose(mother, daughter, sister).

compose(father, father, grandfather).
compose(father, mother, grandmother).
compose(mother, father, grandfather).
compose(mother, mother, grandmother).

compose(father, brother, uncle).
compose(father, sister, aunt).
compose(mother, brother, uncle).
compose(mother, sister, aunt).

compose(husband, father, father_in_law).
compose(husband, mother, mother_in_law).
compose(wife, father, father_in_law).
compose(wife, mother, mother_in_law).

compose(husband, son, son).
compose(husband, daughter, daughter).
compose(wife, son, son).
compose(wife, daughter, daughter).

compose(husband, grandson, grandson).
compose(husband, granddaughter, granddaughter).
compose(wife, grandson, grandson).
compose(wife, granddaughter, granddaughter).

compose(brother, brother, brother).
compose(brother, sister, sister).
compose(sister, brother, brother).
compose(sister, sister, sister).

compose(brother, father, father).
compose(brother, mother, mother).
compose(sister, father, father).
compose(sister, mother, mother).

compose(brother, grandfather, grandfather).
compose(brother, grandmother, grandmother).
compose(sister, grandfather, grandfather).
compose(sister, grandmother, grandmother).

compose(brother, son, nephew).
compose(brother, daughter, niece).
compose(sister, son, nephew).
compose(sister, daughter, niece).

compose(grandson, brother, grandson).
compose(grandson, sister, granddaughter).
compose(granddaughter, brother, grandson).
compose(granddaughter, sister, granddaughter).
