:- module(popperly_declarations,
          [ aliases/2,                  % +Words, -Pairs
            completeness/2,             % +Words, -Tree
            declaration//1,             % -Tree
            completed/3                 % +Keys, +Terms, -Predicates
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [string//1, remainder//1]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../common').
:- use_module('../sayings').
:- use_module('../words').
:- use_module(inflection).
:- use_module(nominals).
:- use_module(statements).
:- use_module(terms).

/** <module> What a problem says of its own names, lists and things
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

sayings(names_the_same,
        "is another name/word/term for; is short for; is an abbreviation/alias for/of; stands for; is also known as;
         is also called; is the same as").

%!  aliases(+Words, -Pairs) is semidet.
%   "NYC is another name for New York City, and USA for United States." Pairs lists Words-Words.
aliases(Words, [Alias-Name|Others]) :-
    once(( member(w(Key, _, _), Words), memberchk(Key, [for, known, called, same, abbreviation, alias]) )),
    maplist(arg(1), Words, Keys),
    append(Front, Back, Keys), names_the_same(Back, Later), !,
    same_length(Front, Alias), append(Alias, _, Words), same_length(Later, Rest), once(append(_, Rest, Words)),
    a_name(Alias),
    once(phrase(( string(Name), { a_name(Name) }, further(Others) ), Rest)).

further([]) --> ( key('.') | [] ).
further([Alias-Name|Others]) -->
    ( key(','), key(and) | key(',') | key(and) ), string(Alias), { a_name(Alias) }, key(for), string(Name), { a_name(Name) }, further(Others).

a_name(Words) :-
    ( Words = [w(the, _, _)|Name] -> true ; Name = Words ),
    Name = [w(First, _, _)|_], \+ function_word(First), length(Name, Length), Length =< 6,
    \+ ( member(w(Key, _, _), Name), ( memberchk(Key, [',', '.', '\'s', not, and]) ; auxiliary(Key) ) ).

%!  completeness(+Words, -Tree) is semidet.
%   Words say that a list or a table is complete, whatever a cell may hold.
completeness(Words, complete(Keys)) :-
    maplist(arg(1), Words, All), ( append(Said, ['.'], All) -> true ; Said = All ),
    append(Keys, [Be, Word], Said), memberchk(Word, [complete, exhaustive]), memberchk(Be, [is, are]), Keys = [First|_], memberchk(First, [the, this, these, that, our]),
    \+ ( member(Key, Keys), ( \+ atom(Key) ; doubt(Key) ; auxiliary(Key) ) ), member(Noun, Keys), \+ function_word(Noun), ( of_any_list(Noun) ; Keys-Be = [the, _]-are ),
    !.

%!  declaration(-Tree)// is semidet.
%   Tree is complete(Keys) for "The list of dependencies is complete", transitive(Keys) for "Dependencies are transitive", single(Tree) for
%   "X's country is Y for only one Y" and "An employee has only one manager", or cast(Nouns) for
%   "There are three birds: an owl, a hawk and a crow".
declaration(complete(Keys)) -->
    \+ \+ ( remainder(All), { last(All, w(open(w(Word, _, _)), _, _)), memberchk(Word, [complete, exhaustive]) } ),
    string(Tokens), ( [is] | [are] ), [_], \+ [_], !,
    { Tokens = [First|_], memberchk(First, [the, this, these, that, our]), maplist(token_key, Tokens, Keys), \+ memberchk(not, Keys) }.
declaration(transitive(Keys)) -->
    string(Tokens), ( [is] | [are] ), [Last], \+ [_], { token_key(Last, transitive) }, !,
    { maplist(token_key, Tokens, All), subtract(All, [the, relation, relationship, on, of, in, to], Keys), Keys = [Key], atom(Key) }.
declaration(complete([])) -->
    remainder(Tokens), { Tokens = [First|_], memberchk(First, [assume, anything, everything, whatever]), maplist(token_key, Tokens, Keys), closed_world(Keys, []) }, !.
declaration(single(s(name(X), Predicate)), Tokens, []) :-
    once(append(Clause, [for, only, one, name(Y)], Tokens)),
    phrase(statement(s(Noun, Said)), Clause), Y \== 'X', X = 'X', sub_term(name(Y), Said),
    ( Noun = name(X) -> Predicate = Said ; Noun = of(name(X), Use), Said = same(Value), Predicate = to(Use, Value) ),
    !.
declaration(single(s(name('X'), to(Use, name('Y'))))) -->
    ( [a] | [an] | [every] | [each] ), kind(_, one), [has], ( [only] | [at, most] ), [one], role(Use), \+ [_], !.
declaration(cast(Nouns)) -->
    listing, string(Front), count(Count), string(Noun), [Mark], { memberchk(Mark, [:, -, '(', ',', named, called]), \+ nth0(7, Noun, _) },
    things(any, both(Nouns)), { length(Nouns, Count) }, \+ ( [w(open(Word), _, _)], { \+ ( Nouns = [written(none, _)|_], \+ capitalised(Word) ) } ), ( [')'] | [-] | [','] | [] ), remainder(Back),
    { append([Front, Noun, Back], Around), maplist(scenery, Around) }, !.
declaration(cast(Nouns)) -->
    listing, things(named(_), both(Nouns)), { Nouns = [_, _, _|_] }, remainder(Back), { maplist(scenery, Back) },
    { member(Token, Back), token_key(Token, Key), memberchk(Key, [line, row, queue, race, contest, competition, tournament]) }, !.

listing(Tokens, Tokens) :- memberchk(and, Tokens).

closed_world --> ( [assume], ( [that] | [] ) | [] ), ( [anything] | [everything] | [whatever] ), unproved, [is, false].
closed_world --> [assume], ( [a] | [the] ), ( [closed, world] | [closedworld] ), ( [assumption] | [] ).

sayings(unproved, "that? can not be proved/proven/derived/inferred/shown; that? is? not provable/derivable").

token_key(Token, Key) :- ( Token = w(open(w(Key, _, _)), _, _) -> true ; Token = name(Name) -> downcase_atom(Name, Key) ; Token = w(_, column(P), _) -> once(sub_term(p(_, Key, _), P)) ; Key = Token ).

scenery(Token) :-
    token_key(Token, Key),
    (   Token = w(_, _, _) -> \+ memberchk(Key, [circle, circular, round, ring, order, tie, tied, ties])
    ;   Token = towards(_, _) -> fail
    ;   memberchk(Key, [a, an, the, there, are, were, is, has, have, ',', people]) -> true
    ;   atom(Key), preposition_word(Key)
    ).

%!  completed(+Keys, +Terms, -Predicates) is semidet.
%   What a list of that description holds: `all`, or a list. Fails where it is not known.
completed(Keys, Terms, Predicates) :-
    exclude(of_any_list, Keys, Own),
    (   Own == []
    ->  Predicates = all
    ;   term_predicates(Terms, All),
        maplist(akin(All), Own, Nested), append(Nested, Found), sort(Found, Predicates)
    ).

of_any_list(Key) :-
    (   function_word(Key)
    ;   atom(Key), stem(Key, Stem, _), memberchk(Stem, [list, table, export, data, fact, rule, graph, information, triple, record, file, set, given, database, chart])
    ),
    !.

% "dependencies" is of "depends on".
akin(All, Key, Predicates) :-
    findall(P, ( member(P, All), arg(2, P, Text), text_keys(Text, Words), member(Word, Words), alike(Word, Key) ), Predicates),
    Predicates \== [].

alike(Word, Key) :-
    atom(Word), atom(Key), maplist(stem, [Word, Key], [One, Other], _),
    ( One == Other -> true ; without_e(One, Root), atom_length(Root, Length), Length > 3, sub_atom(Other, 0, _, _, Root) ).
