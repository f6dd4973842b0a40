:- module(popperly_grades,
          [ graded//3,                  % +Terms, +Before, -Tokens
            plain_degree/3              % +Word, -Degree, -Sign
          ]).
:- use_module(library(lists)).
:- use_module('../words').
:- use_module(columns).
:- use_module(inflection).
:- autoload(terms, [used_predicate/3]).
:- use_module(usages, [unit/2]).

/** <module> Rows compared by a column

"is cheaper", "costs less" and "has a lower price" are one token, w(more, Predicate-Sign, base), and "the cheapest" is
w(most, Predicate-Sign, base). In "its price is lower" the Predicate is `any`.
*/

%!  graded(+Terms, +Before, -Tokens)// is semidet.
%   Over words. A comparison with a number is an amount, unless its word shows the column.
graded(Terms, Before, [w(Degree, P-Sign, base)|Than]) -->
    { get_dict(columns, Terms, [_|_]), Before \== or },
    (   ( key(has) | key(have) | key(with) ), article,
        ( size(Degree, Sign) | key(Word), { atom(Word), degree(Word, Degree, Adjective), graded_column(Terms, Adjective, P, Sign) } ), ( key(number), key(of) | [] ), measured(Terms, P) -> []
    ;   ( key(can) | [] ), key(Verb), { atom(Verb), \+ memberchk(Before, ['\'s', its, the, a]), measuring(Terms, Verb, P) }, article, size(Degree, Sign),
        ( key(Noun), { get_dict(told, Terms, true), header_tie(Terms, Noun, P, header(_)), header_tie(Terms, Verb, P, header(_)) } -> [] ; \+ measured(Terms, _) ), \+ ( key(than), amount ) -> []
    ;   key(Verb), { atom(Verb), stem(Verb, _, ed) }, ( { Verb == came }, key(out) -> { Done = released } ; { Done = Verb } ), in_time(Sign),
        { verb_column(Terms, Done, in, P, straight), time_column(Terms, P) } -> { Degree = more }
    ;   article, quality(Terms, Degree, P, Sign) -> \+ ( { Degree == more, P = p(_, age, _) }, key(than), amount )
    ;   { ( memberchk(Before, [is, not]) ; Before = w(_, _, _) ), get_dict(told, Terms, true) }, size(more, Sign), { Degree-P = more-any },
        \+ \+ ( key('.') | key(than), \+ amount, ( [_] | [_, _] | [_, _, _] ), key('\'s') )
    ),
    ( { Degree == more }, key(than) -> { Than = [than] } ; { Than = [] } ).

in_time(<) --> key(earlier) | key(first), \+ key(in).
in_time(>) --> key(later) | key(more), key(recently).

article --> ( key(a) | key(an) | key(the) | [] ), ( key(much) | key(slightly) | key(significantly) | [] ).

amount --> ( key(the) | [] ), key(Key), { integer(Key) ; unit(Key, Key) }.

size(Degree, Sign) --> key(Word), { plain_degree(Word, Degree, Sign) }.

%!  plain_degree(+Word, -Degree, -Sign) is nondet.
%   Word is "more", "lowest" or the like, which fits any column.
plain_degree(Word, Degree, Sign) :- atom(Word), degree(Word, Degree, Adjective), plain_size(Adjective, Sign).

plain_size(Adjective, Sign) :-
    (   memberchk(Adjective, [much, high, great, large, big, long, late]) -> Sign = (>) ; memberchk(Adjective, [little, few, low, small, short, early]), Sign = (<) ).

measured(Terms, P) -->
    { member(Count, [3, 2, 1]), length(Written, Count) }, Written,
    { findall(w(role, Stem, Form), ( member(w(Key, _, _), Written), atom(Key), stem(Key, Stem, Form) ), Words), length(Words, Count),
      used_predicate(Terms, use(role, Words, ''), P), column_sort(Terms, P, Sort), memberchk(Sort, [number, date]) }.

measuring(Terms, Verb, P) :- verb_column(Terms, Verb, '', P, straight), column_sort(Terms, P, number).

quality(Terms, Degree, P, Sign) -->
    [w(Key, Form, _)], { atom(Key) },
    (   { memberchk(Key, [more, most, less, least, higher, highest, lower, lowest, better, best, top]) }, key(Adjective), { graded_column(Terms, Adjective, P, Own) }
    ->  { Word = Key }
    ;   { atomic_list_concat([Front, Adjective], -, Form) }     % highest-rated
    ->  { downcase_atom(Front, Word), graded_column(Terms, Adjective, P, Own) }
    ;   { degree(Key, Degree, Adjective), graded_column(Terms, Adjective, P, Own), Word = none }
    ),
    {   Word == none -> Sign = Own
    ;   degree(Word, Degree, Size), ( Size == good -> Way = (>) ; plain_size(Size, Way) ), ( Way == Own -> Sign = (>) ; Sign = (<) )
    }.

% degree(+Word, ?Degree, -Adjective): each spelling that the adjective may have.
degree(Word, Degree, Adjective) :-
    (   memberchk(Word-Own-Found, [ more-more-much, most-most-much, less-more-little, least-most-little, better-more-good, best-most-good, top-most-high,
                                    worse-more-bad, worst-most-bad, farther-more-far, further-more-far, farthest-most-far, furthest-most-far ])
    ->  Degree-Adjective = Own-Found
    ;   member(Ending-Degree, [er-more, est-most]), atom_concat(Front, Ending, Word), Front \== '',
        (   Adjective = Front ; atom_concat(Front, e, Adjective)
        ;   atom_concat(Short, i, Front), member(End, [y, ey]), atom_concat(Short, End, Adjective)
        ;   sub_atom(Front, Before, 1, 0, Last), sub_atom(Front, _, 1, 1, Last), sub_atom(Front, 0, Before, _, Adjective)
        )
    ).
