:- module(popperly_series,
          [ made_name/4,                % +Pattern, +Counts, +Base, -Name
            read_name/4,                % +Pattern, +Letters, -Counts, ?BaseLetters
            pattern_word/2,             % +Pattern, -Text
            letters/2,                  % +Text, -Letters
            pattern/2                   % @Pattern, -Counts
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [digit//1, digits//1]).
:- use_module(library(lists)).

/** <module> Words that are made by a pattern

A Pattern is a list of parts. One is `word`, the base. These stand for a count:

    repeated(Text)    Text, once or more
    ordinal(Least)    second, 2nd
    times             once, twice, three times, 3 times, 3x
    count(N)          nothing: the count is N

Any other part is itself. A made name joins its parts with underscores. It is read
from its Letters alone, so case, spaces and hyphens never matter.
*/

% A few letters must not stand for a name of any length.
largest_numeral(1000).

%!  pattern(@Pattern, -Counts) is semidet.
%   Pattern is well formed, and has that many Counts.
pattern(Pattern, Counts) :-
    selectchk(word, Pattern, [First|Rest]),
    \+ memberchk(word, [First|Rest]),
    include(counting, [First|Rest], Counting),
    forall(member(Part, Pattern), ( atom(Part) ; counting(Part) )),
    length(Counting, Counts).

counting(repeated(Text)) :- atom(Text), Text \== ''.
counting(ordinal(Least)) :- integer(Least).
counting(times).
counting(count(N)) :- integer(N).

%!  pattern_word(+Pattern, -Text) is nondet.
%   Text may stand beside the base in a name of Pattern. So may a number in digits.
pattern_word(Pattern, Text) :-
    member(Part, Pattern),
    part_word(Part, Text).

part_word(repeated(Text), Text).
part_word(ordinal(_), Text) :- numeral(_, _, Text).
part_word(times, Text) :- often(_, Text) ; numeral(_, Text, _) ; member(Text, [thrice, times, time, x]).
part_word(Text, Text) :- atom(Text), Text \== word.

%!  made_name(+Pattern, +Counts, +Base, -Name) is semidet.
%   Fails where Counts do not suit Pattern.
made_name(Pattern, Counts, Base, Name) :-
    once(phrase(written(Pattern, Counts, Base), Pieces)),
    atomic_list_concat(Pieces, '_', Name).

written([], [], _) --> [].
written([Part|Parts], Counts, Base) -->
    (   { counting(Part) }
    ->  { Counts = [N|Others], N >= 1 },
        count_written(Part, N)
    ;   { Others = Counts },
        ( { Part == word } -> [Base] ; [Part] )
    ),
    written(Parts, Others, Base).

count_written(repeated(Text), N) -->
    { length(Texts, N), maplist(=(Text), Texts) },
    foldl(piece, Texts).
count_written(ordinal(Least), N) -->
    { N >= Least },
    (   { numeral(N, _, Ordinal) }
    ->  [Ordinal]
    ;   { suffix(N, Suffix), atom_concat(N, Suffix, Ordinal) },
        [Ordinal]
    ).
count_written(times, N) -->
    (   { often(N, Often) }
    ->  [Often]
    ;   { numeral(N, Cardinal, _) }
    ->  [Cardinal, times]
    ;   [N, times]
    ).
count_written(count(N), N) --> [].

piece(Text) --> [Text].

%!  read_name(+Pattern, +Letters, -Counts, ?Base) is nondet.
%   Letters fit Pattern, with the letters Base for its word.
read_name(Pattern, Letters, Counts, Base) :-
    parts(Pattern, Counts, Base, Letters, []).

parts([], [], _) --> [].
parts([Part|Parts], Counts, Base) -->
    (   { counting(Part) }
    ->  { Counts = [N|Others] },
        count(Part, N)
    ;   { Others = Counts },
        ( { Part == word } -> base(Base) ; text(Part) )
    ),
    parts(Parts, Others, Base).

base(Letters) --> base(40, Letters).

base(_, [Letter]) --> [Letter].
base(Most, [Letter|Letters]) --> [Letter], { Most > 1, Left is Most - 1 }, base(Left, Letters).

text(Text, Letters, Rest) :-
    atom_codes(Text, Codes),
    append(Codes, Rest, Letters).

count(repeated(Text), N) --> text(Text), again(Text, 1, N).
count(ordinal(Least), N) --> ordinal(N), { N >= Least }.
count(times, N) --> { often(N, Often) }, text(Often).
count(times, 3) --> "thrice".
count(times, N) --> cardinal(N), ( "times" ; "time" ; "x" ).
count(count(N), N) --> [].

again(Text, Before, N) -->
    (   text(Text)
    ->  { More is Before + 1 },
        again(Text, More, N)
    ;   { N = Before }
    ).

ordinal(N) --> { numeral(N, _, Ordinal) }, text(Ordinal).
ordinal(N) --> in_digits(N), { suffix(N, Suffix) }, text(Suffix).

cardinal(N) --> { numeral(N, Cardinal, _) }, text(Cardinal).
cardinal(N) --> in_digits(N).

in_digits(N) -->
    digit(First), digits(Rest),
    { number_codes(N, [First|Rest]), largest_numeral(Most), N =< Most }.

often(1, once).
often(2, twice).

numeral(N, Cardinal, Ordinal) :-
    nth1(N, [ one-first, two-second, three-third, four-fourth, five-fifth, six-sixth,
              seven-seventh, eight-eighth, nine-ninth, ten-tenth, eleven-eleventh,
              twelve-twelfth, thirteen-thirteenth, fourteen-fourteenth, fifteen-fifteenth,
              sixteen-sixteenth, seventeen-seventeenth, eighteen-eighteenth,
              nineteen-nineteenth, twenty-twentieth ], Cardinal-Ordinal).

suffix(N, Suffix) :-
    Last is N mod 10,
    (   N mod 100 // 10 =\= 1,
        nth1(Last, [st, nd, rd], Own)
    ->  Suffix = Own
    ;   Suffix = th
    ).

%!  letters(+Text, -Letters:codes) is det.
%   Text in lower case, without spaces, hyphens and underscores.
letters(Text, Letters) :-
    string_lower(Text, Lower),
    split_string(Lower, " -_", "", Parts),
    atomic_list_concat(Parts, Joined),
    atom_codes(Joined, Letters).
