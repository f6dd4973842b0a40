% How relations between regions are written and read. Read as data, never executed.

sentence("{b} is {r} {a}").

phrase(dc, "disconnected from").
phrase(ec, "externally connected to").
phrase(po, "partially overlapping").
phrase(eq, "equal to").
phrase(tpp, "a tangential proper part of").
phrase(ntpp, "a non-tangential proper part of").
phrase(tppi, "tangentially containing").
phrase(ntppi, "non-tangentially containing").

reading("{b} and {a} are disconnected", dc).
reading("{b} and {a} are externally connected", ec).
reading("{b} partially overlaps {a}", po).
reading("{b} partially overlaps with {a}", po).
reading("{b} tangentially contains {a}", tppi).
reading("{b} non-tangentially contains {a}", ntppi).
reading("{b} equals {a}", eq).
reading("{b} has {a} as a tangential proper part", tppi).
reading("{b} has {a} as a non-tangential proper part", ntppi).

synonyms(dc, [disconnected, 'apart from', 'separate from']).
synonyms(ec, ['externally connected', 'externally connected with']).
synonyms(po, ['partially overlapping with', 'partly overlapping', 'partial overlap']).
synonyms(eq, [equal, identical, 'identical with', 'same as']).
synonyms(tpp, ['tangential proper part']).
synonyms(ntpp, ['non-tangential proper part']).
synonyms(tppi, ['tangential proper part inverse', 'inverse tangential proper part']).
synonyms(ntppi, ['non-tangential proper part inverse', 'inverse non-tangential proper part']).

modifiers([a, an, the]).
things([region, area]).
