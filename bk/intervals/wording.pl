% How relations between intervals are written and read. Read as data, never executed.

sentence("{b} is {r} {a}").

phrase(before, "before").
phrase(after, "after").
phrase(equals, "equal to").
phrase(meets, "meeting").
phrase(met_by, "met by").
phrase(overlaps, "overlapping").
phrase(overlapped_by, "overlapped by").
phrase(starts, "starting").
phrase(started_by, "started by").
phrase(during, "during").
phrase(contains, "containing").
phrase(finishes, "finishing").
phrase(finished_by, "finished by").

reading("{b} precedes {a}", before).
reading("{b} happens before {a}", before).
reading("{b} comes before {a}", before).
reading("{b} happens after {a}", after).
reading("{b} comes after {a}", after).
reading("{b} happens during {a}", during).
reading("{b} overlaps with {a}", overlaps).
reading("{b} equals {a}", equals).
reading("{b} meets {a}", meets).
reading("{b} overlaps {a}", overlaps).
reading("{b} starts {a}", starts).
reading("{b} contains {a}", contains).
reading("{b} finishes {a}", finishes).

synonyms(before, [precedes]).
synonyms(after, ['preceded by']).
synonyms(equals, [equal, 'simultaneous with']).

things([interval, event, period]).
