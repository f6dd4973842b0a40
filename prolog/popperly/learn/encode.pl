:- module(popperly_learn_encode,
          [ task_texts/4                % +Level, +Source, +Weighed, -Texts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms), [mapargs/3]).
:- use_module('../rules/domain').

/** <module> Weighed triples as a Popper task

Popper has no constants in clauses, so a predicate of one argument names a
_class_ of words: one word in a `ground` task, one kind in a `lifted` task.
Each argument of compose/3 has predicates of its own. With one set for all three,
Popper prunes every clause that uses a word twice.

Each variable of the head must appear in the body. In a ground task that alone
makes a clause fix both premises and the result. In a lifted task same_gender/2
could stand in for a class, so negatives about `no_relation`, which belongs to no
class and suits every gender, rule those clauses out.
*/

%!  task_texts(+Level, +Source, +Weighed, -Texts) is det.
%   Texts is [Bias, Background, Examples]: bias.pl, bk.pl and exs.pl.
task_texts(Level, Source, Weighed, Texts) :-
    findall(Entry, member(weighed(Entry, _, accepted), Weighed), Positives),
    findall(Class, ( member(Entry, Positives), class(Level, Entry, Class) ), Found),
    sort(Found, Classes),
    findall(Entry, negative(Level, Weighed, Classes, Entry), Against),
    sort(Against, Negatives),
    maplist(printed,
            [ bias(Level, Classes),
              background(Level, Classes),
              examples(Source, Positives, Negatives, Weighed)
            ],
            Texts).

printed(Goal, Text) :-
    with_output_to(atom(Text), Goal).

% class(Role, Name, Words)
class(Level, Entry, class(Role, Name, Words)) :-
    nth1(Position, [first, second, result], Role),
    arg(Position, Entry, Word),
    (   Level == ground
    ->  Name = Word, Words = [Word]
    ;   once(word(Word, Name, Gender)),
        findall(Other, ( word(Other, Name, Its), alike(Gender, Its) ), Words)
    ).

alike(any, any).
alike(Gender1, Gender2) :-
    Gender1 \== any,
    Gender2 \== any.

role_word(Classes, Role, Name, Word) :-
    member(class(Role, Name, Words), Classes),
    member(Word, Words).

% A tie, or a want of sightings, is no evidence against a triple.
negative(_, Weighed, _, Entry) :-
    member(weighed(Entry, _, Standing), Weighed),
    \+ memberchk(Standing, [accepted, tied, too_rare]).
negative(lifted, Weighed, Classes, Entry) :-
    member(weighed(compose(First, Second, Result), _, accepted), Weighed),
    (   Entry = compose(First, no_relation, Result)
    ;   Entry = compose(First, Second, no_relation)
    ;   word(Result, Kind, _),
        role_word(Classes, result, Kind, Other),
        Other \== Result,
        Entry = compose(First, Second, Other)
    ).

% bias.pl is read by clingo, which takes only plain names.
predicate(Role, Name, Predicate) :-
    plain_name(Name, Plain),
    atomic_list_concat([Role, '_', Plain], Predicate).

plain_name(inverse(Name), Plain) :-
    !,
    plain_name(Name, Forwards),
    atom_concat(inverse__, Forwards, Plain).
plain_name(Name, Plain) :-
    atom_codes(Name, Codes),
    maplist(plain, Codes, Parts),
    atomic_list_concat(Parts, Plain).

% Popper 4.4 cuts an example at its brackets and commas, and gives bk.pl to clingo too.
constant(Word, Constant) :-
    plain_name(Word, Plain),
    (   Plain \== not, atom_codes(Plain, [First|_]), between(0'a, 0'z, First)
    ->  Constant = Plain
    ;   atom_concat(word__, Plain, Constant)
    ).

example(Sign, Entry) :-
    mapargs(constant, Entry, Plain),
    Example =.. [Sign, Plain],
    fact(Example).

plain(Code, Part) :-
    (   Code < 128,
        code_type(Code, csym)
    ->  char_code(Part, Code)
    ;   format(atom(Part), "_u~16r_", [Code])
    ).

bias(Level, Classes) :-
    format("% Each argument has predicates of its own, and must appear in a clause's body.~n"),
    format("head_pred(compose,3).~ntype(compose,(first,second,result)).~nmax_vars(3).~n"),
    (   Level == ground
    ->  format("max_body(3).~n~n")
    ;   format("max_body(4).~n~nbody_pred(same_gender,2). type(same_gender,(second,result)).~n")
    ),
    setof(Role-Name, Words^member(class(Role, Name, Words), Classes), Names),
    forall(( member(Role-Name, Names), predicate(Role, Name, Predicate) ),
           format("body_pred(~w,1). type(~w,(~w,)).~n", [Predicate, Predicate, Role])).

background(Level, Classes) :-
    format("% The words that each predicate of bias.pl stands for.~n"),
    forall(( role_word(Classes, Role, Name, Word), predicate(Role, Name, Predicate) ),
           ( constant(Word, Constant), format("~w(~q).~n", [Predicate, Constant]) )),
    (   Level == lifted
    ->  format("~n% The result is the word for the second premise's gender.~n"),
        forall(same_gender(Classes, Second, Result),
               ( mapargs(constant, same_gender(Second, Result), Fact), fact(Fact) ))
    ;   true
    ).

same_gender(Classes, Second, Result) :-
    role_word(Classes, second, _, Second),
    once(word(Second, _, Gender)),
    (   role_word(Classes, result, Kind, Result),
        gendered(Kind, Gender, Result)
    ;   Result = no_relation
    ).
same_gender(Classes, no_relation, Result) :-
    role_word(Classes, result, _, Result).

examples(Source, Positives, Negatives, Weighed) :-
    (   declared(graph) -> Unit = 'Cases' ; Unit = 'Traces' ),
    format("% compose(R1, R2, R3): A's R1's R2 is A's R3.~n"),
    maplist(example(pos), Positives),
    nl,
    maplist(example(neg), Negatives),
    findall(stands_for(Constant, Word),
            ( ( member(Entry, Positives) ; member(Entry, Negatives) ),
              arg(_, Entry, Word), constant(Word, Constant), Constant \== Word ),
            Found),
    sort(Found, Meanings),
    maplist(fact, Meanings),
    format("~n% The evidence behind the examples, which no learner reads.~n"),
    format("% weighed(Entry, support(Right~w, Wrong~w), Standing)~n", [Unit, Unit]),
    maplist(fact, [source(Source)|Weighed]).

fact(Term) :-
    write_term(Term, [quoted(true), ignore_ops(true), fullstop(true), nl(true)]).
