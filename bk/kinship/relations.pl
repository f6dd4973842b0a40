% Kinship's vocabulary and inverse map. Read as data, never executed.

% relation(Kind, Words): a gender-free relation, and its word for each gender.
relation(parent,  [male-father,  female-mother]).
relation(child,   [male-son,     female-daughter]).
relation(sibling, [male-brother, female-sister]).
relation(spouse,  [male-husband, female-wife]).
relation(grandparent,     [male-grandfather,    female-grandmother]).
relation(grandchild,      [male-grandson,       female-granddaughter]).
relation(uncle_or_aunt,   [male-uncle,          female-aunt]).
relation(nephew_or_niece, [male-nephew,         female-niece]).
relation(parent_in_law,   [male-father_in_law,  female-mother_in_law]).
relation(child_in_law,    [male-son_in_law,     female-daughter_in_law]).
relation(sibling_in_law,  [male-brother_in_law, female-sister_in_law]).
relation(cousin, []).
relation(grandparent_in_law,    [male-grandfather_in_law, female-grandmother_in_law]).
relation(grandchild_in_law,     [male-grandson_in_law,    female-granddaughter_in_law]).
relation(great_grandparent,     [male-great_grandfather,  female-great_grandmother]).
relation(great_grandchild,      [male-great_grandson,     female-great_granddaughter]).
relation(great_uncle_or_aunt,   [male-great_uncle,        female-great_aunt]).
relation(great_nephew_or_niece, [male-great_nephew,       female-great_niece]).
relation(great_great_grandparent, [male-great_great_grandfather, female-great_great_grandmother]).
relation(great_great_grandchild,  [male-great_great_grandson,    female-great_great_granddaughter]).
relation(stepparent,   [male-stepfather,   female-stepmother]).
relation(stepchild,    [male-stepson,      female-stepdaughter]).
relation(stepsibling,  [male-stepbrother,  female-stepsister]).
relation(half_sibling, [male-half_brother, female-half_sister]).

% inverse(Kind, Inverse): if B is A's Kind, A is B's Inverse. Each pair stands once.
inverse(parent, child).
inverse(sibling, sibling).
inverse(spouse, spouse).
inverse(grandparent, grandchild).
inverse(uncle_or_aunt, nephew_or_niece).
inverse(parent_in_law, child_in_law).
inverse(sibling_in_law, sibling_in_law).
inverse(cousin, cousin).
inverse(grandparent_in_law, grandchild_in_law).
inverse(great_grandparent, great_grandchild).
inverse(great_uncle_or_aunt, great_nephew_or_niece).
inverse(great_great_grandparent, great_great_grandchild).
inverse(stepparent, stepchild).
inverse(stepsibling, stepsibling).
inverse(half_sibling, half_sibling).

% series(Name, Pattern, Kinds): words that are made from those of Kinds, without end.
series(greats,  [repeated(great), word],
       [grandparent, grandchild, uncle_or_aunt, nephew_or_niece, grandparent_in_law, grandchild_in_law]).
series(in_law,  [word, in, law], [uncle_or_aunt, nephew_or_niece, cousin]).
series(greats_in_law, [repeated(great), word, in, law], [uncle_or_aunt, nephew_or_niece]).
series(degree,  [ordinal(2), word], [cousin]).
series(removal, [ordinal(1), word, times, removed], [cousin]).
series(half,    [half, word], [uncle_or_aunt, nephew_or_niece, cousin]).
series(step,    [step, word], [grandparent, grandchild, uncle_or_aunt, nephew_or_niece]).

% loosely(Kind, Other): people also say Kind of someone who is their Other.
loosely(sibling, half_sibling).
loosely(uncle_or_aunt, half_uncle_or_aunt).
loosely(nephew_or_niece, half_nephew_or_niece).
loosely(cousin, half_cousin).
loosely(uncle_or_aunt_in_law, uncle_or_aunt).
loosely(nephew_or_niece_in_law, nephew_or_niece).
loosely(uncle_or_aunt, uncle_or_aunt_in_law).
loosely(nephew_or_niece, nephew_or_niece_in_law).

% The answers that a model chooses from: CLUTRR's 21.
labels([ aunt, uncle, brother, sister, father, mother, son, daughter, husband, wife,
         nephew, niece, grandfather, grandmother, grandson, granddaughter,
         father_in_law, mother_in_law, son_in_law, daughter_in_law, sister_in_law ]).

% A rule table gives a pair at most one result.
single_valued.

% With nothing else to go on, a wife's spouse is called her husband. This picks
% a word for a result; no step is accused on it.
presumes(wife, male).
presumes(husband, female).
