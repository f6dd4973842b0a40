:- module(popperly_row_words,
          [ row_synonyms/4,             % +Given, +Terms0, -Terms, -Premises
            with_speaker/3,             % +Words, +Terms0, -Terms
            replying/4                  % +Items, +Query, +Terms0, -Terms
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- autoload('../../facts/store', [stored_name//2, stored_fact/5, stored_class/2, has_cell/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module('../words').
:- autoload(directness, [with_direct/4, chains/2]).
:- use_module(inflection).
:- autoload(rule_echoes, [with_echoes/3]).
:- use_module(terms).
:- autoload(traits, [with_traits/3]).

/** <module> Other ways to say what a table says

Under "Manager", Sofia manages Ben, and Ben reports to her. Under "Hire date", he was hired on that day.
A word that the rules or the prompt give a meaning of its own keeps that.
*/

%!  row_synonyms(+Given, +Terms0, -Terms, -Premises) is det.
%   Premises join the rows to those of Given that use such a word in a fact or a condition.
%   Terms also has, under `direct`, the stems of what "indirectly" would make another relation, and
%   the `constants` of Given. It is `told`: no more premises will give a word a meaning.
row_synonyms(Given, Terms0, Terms, Premises) :-
    get_dict(stored, Terms0, Stored), get_dict(store, Terms0, Store),
    findall(Use-Meant,
            ( member(stored(Relation, P, straight), Stored), once(stored_fact(Store, _, Relation, Value, _)),
              synonym(P, Value, Sort-Text-Preposition, Way),
              text_use(Sort, Text, Preposition, Use), ( Way == straight -> Meant = P ; Meant = turned(P) ),
              \+ taken(Use, Meant, Given, Terms0) ),
            Pairs),
    foldl(with_synonym, Pairs, Terms0, Wider),
    findall(Premise, ( member(Pair, Pairs), joining(Pair, Given, Terms0, Premise) ; staff(Terms0, Premise) ), Joining),
    findall(Stem,
            ( member(stored(Relation, P, _), Stored), once(stored_fact(Store, Row, Relation, _, _)), has_cell(Store, Row, Relation), \+ ( member(premise(Rule, 0, _), Given), chains(Rule, P) ),
              (   arg(1, P, role), arg(2, P, Text), text_use(role, Text, '', Use)
              ;   member(Use-Meant, Pairs), sub_var(P, Meant)
              ),
              arg(2, Use, Words), last(Words, w(_, Stem, _)) ),
            Direct),
    findall(Value, ( member(premise(Formula, _, said(_)), Given), formula_atom(Formula, Atom), arg(N, Atom, Value), N > 1 ), Found), sort(Found, Constants),
    put_dict(_{direct: Direct, constants: Constants, told: true}, Wider, Told),
    (   get_dict(columns, Told, [_|_])
    ->  with_traits(Given, Told, Classed), with_echoes(Given, Classed, Ruled), with_direct(Given, Ruled, Terms, Unchained), append(Joining, Unchained, Premises)
    ;   Terms = Told, Premises = Joining
    ).

joining(Use-Meant, Given, Terms, Premise) :-
    cell(Meant, A, B, Cell),
    (   used_predicate(Terms, Use, Own), member(premise(rel(Own, A, B), World, Source), Given), Premise = premise(Cell, World, Source)
    ;   (   used_predicate(Terms, Use, Own), Head = rel(Own, A, B)
        ;   Use = use(role, Words, _), used_predicate(Terms, use(noun, Words, none), Class), Head = isa(Class, B)
        ),
        A-B = v(0)-v(1), Premise = premise(all([A, B], if(Cell, Head)), 0, none)
    ).

% Whoever has a cell for their manager is an employee, whatever the table is called.
staff(Terms, premise(all([v(0)], if(given(popperly_row_words:row(Store, v(0), Relation), none), isa(Class, v(0)))), 0, none)) :-
    text_use(noun, employee, none, Use), used_predicate(Terms, Use, Class),
    get_dict(stored, Terms, Stored), get_dict(store, Terms, Store), \+ stored_class(Store, _),
    member(stored(Relation, P, straight), Stored), once(synonym(P, _, role-boss-'', _)).

:- public row/3.

row(Store, Row, Relation) :-
    ( var(Row) -> stored_fact(Store, Row, _, _, _) ; true ), has_cell(Store, Row, Relation).

text_use(Sort, Text, Preposition, use(Sort, Words, Preposition)) :-
    text_words(Text, Written),
    findall(w(open(Word), Stem, Form), ( member(Word, Written), arg(1, Word, Key), atom(Key), stem(Key, Stem, Form) ), Words).

% synonym(+Predicate, +Value, -Words, -Way), where Value is one of its values.
synonym(p(Sort, Text, Preposition), _, Other, Way) :-
    ( Sort == verb -> Own = verb(none) ; Own = Sort ),
    over(Own-Text-Preposition), !,
    (   over(Other), Way = straight
    ;   member(Other, [verb(none)-manage-'', verb(none)-supervise-'', role-report-'']), Way = turned
    ).
synonym(p(role, salary, ''), _, verb(none)-earn-'', straight).
synonym(p(role, Text, ''), Value, verb(none)-Verb-'', turned) :-        % "Owner": she owns it
    atom(Value), member(Ending, [er, or]), atom_concat(Root, Ending, Text), \+ sub_atom(Root, _, _, _, ' '),
    atom_length(Root, Length), Length > 2, atom_concat(Root, e, Long),
    \+ ( member(Word, [Root, Long]), ( idle_word(Word) ; function_word(Word) ; Word == direct ) ),
    ( sub_atom(Root, _, 1, 0, s) -> Verb = Long ; Verb = Root ).
synonym(p(role, Text, ''), date(_, _, _), Sort-Done-on, straight) :-    % "Hire date", "Date of birth", "Admitted"
    atomic_list_concat(Words, ' ', Text), subtract(Words, [date, of], [Event]), Event \== date,
    (   memberchk(Event-Done, [birth-born, admission-admitted, payment-paid, delivery-delivered]) -> true
    ;   stem(Event, _, ed) -> Done = Event
    ;   atom_concat(_, e, Event) -> atom_concat(Event, d, Done)
    ;   atom_concat(Event, ed, Done)
    ),
    member(Sort, [state, verb(none)]).

over(role-manager-'').
over(role-'line manager'-'').
over(role-boss-'').
over(role-supervisor-'').
over(verb(none)-report-to).

% "An employee reports to their manager" only says what goes without saying.
taken(Use, Meant, Given, Terms) :-
    used_predicate(Terms, Use, Own),
    (   get_dict(stored, Terms, Stored), memberchk(stored(_, Own, _), Stored)
    ;   Own = turned(_)
    ;   member(premise(Formula, _, _), Given), sub_var(Own, Formula), \+ restates(Formula, Own, Meant)
    ),
    !.

restates(rel(_, _, _), _, _).
restates(all(_, F), Own, Meant) :- restates(F, Own, Meant).
restates(if(Body, Head), Own, Meant) :-
    (   \+ concluded(Head, Own)
    ->  true
    ;   findall(Atom, ( formula_atom(if(Body, Head), Atom), Atom \= isa(_, _) ), [Cell, rel(Own, A, B)]),
        cell(Meant, A, B, Cell)
    ).

cell(Meant, A, B, Cell) :- ( Meant = turned(P) -> Cell = rel(P, B, A) ; Cell = rel(Meant, A, B) ).

concluded(F, P) :- ( F = the(_, _, G) -> concluded(G, P) ; sub_var(P, F) ).

%!  with_speaker(+Words, +Terms0, -Terms) is semidet.
%   Words are "I am Aisha Khan", of a row. From there on, "my" is hers.
with_speaker(Words, Terms0, Terms) :-
    get_dict(store, Terms0, Store), Store \== [],
    once(phrase(( greeting, introduction, stored_name(Store, [Thing]), ( key(here) | [] ), ( key('.') | key(!) | [] ) ), Words)),
    has_cell(Store, Thing, _),
    put_dict(speaker, Terms0, Thing, Terms).

greeting --> key(Word), { memberchk(Word, [hi, hello, hey]) }, key(_) | [].

introduction --> key(i), key(am) | key(my), key(name), key(is) | key(this), key(is).

%!  replying(+Items, +Query, +Terms0, -Terms) is det.
%   In a reply, the prompt's speaker is "you". Terms has the numbers that were `heard` in the prompt's Items, and
%   `sums` if a question that was not read may ask for one: "How much are three nights?"
replying(Items, Query, Terms0, Terms) :-
    ( del_dict(speaker, Terms0, Thing, Others) -> put_dict(hearer, Others, Thing, Told) ; Told = Terms0 ),
    (   get_dict(columns, Told, [_|_])
    ->  findall(Word, ( member(item(_, _, Words), Items), is_list(Words), member(Word, Words) ), All),
        findall(N, ( nextto(w(Before, _, _), w(Key, _, _), [w(start, '', '')|All]), ( integer(Key) -> \+ stored_class(Told.store, Before), N = Key ; cardinal(Key, N) ) ), Numbers),
        ( Query == unread, ( Numbers \== [] ; member(Key, [total, together, combined, sum]), memberchk(w(Key, _, _), All) ) -> Sums = true ; Sums = false ),
        put_dict(_{heard: Numbers, sums: Sums}, Told, Terms)
    ;   Terms = Told
    ).
