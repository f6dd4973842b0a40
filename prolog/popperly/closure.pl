:- module(popperly_closure,
          [ closure/4                   % +Facts, +Genders, +Query, -Derivations
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(domain).
:- use_module(gender).
:- use_module(rules).

:- set_prolog_flag(optimise, true).

/** <module> Everything that the rules derive from some facts, in any order

This is the tabled closure of

```
related(A, R, B) :- fact(A, R, B).
related(A, R, B) :- related(B, Inverse, A), converse(Inverse, R).
related(A, R, C) :- related(A, R1, B), related(B, R2, C), compose(R1, R2, R), A \== C.
```

keeping the shortest proof of each answer. Each pair of answers is joined once,
so it is cubic in the number of people at worst. The table is a term that lives
for one call: tables made by table/1 would be built and abolished for each trace,
which costs several times as much.

A person is node(Name, Gender, Links), and a link is
link(Name, Relation, Size, Proof, Node): that person is this one's Relation.
A Proof is premise(Fact) or derived(Fact, Proofs), and Size counts its premises.
*/

%!  closure(+Facts, +Genders, +Query, -Derivations) is det.
%   Derivations lists derivation(Size, Relation, Proof) for each relation that
%   Facts give for Query, shortest proof first.
closure(Facts, Genders, [From, To], Derivations) :-
    add_premises(Facts, Genders, Nodes, Agenda, Tail),
    (   memberchk(From-Node, Nodes),
        nonvar(Node)
    ->  work(Agenda, Tail),
        arg(3, Node, Links),
        answers(Links, To, Found),
        sort(2, @<, Found, Latest),
        sort(1, @=<, Latest, Derivations)
    ;   Derivations = []
    ).

add_premises([], _, _, Tail, Tail).
add_premises([Fact|Facts], Genders, Nodes, Agenda, Tail) :-
    Fact = [A, Written, B],
    node(A, Genders, Nodes, From),
    node(B, Genders, Nodes, To),
    From = node(_, GenderA, _),
    To = node(_, GenderB, _),
    gendered(Written, GenderB, Relation),
    (   A \== B,
        inverted(Written, GenderA, Inverse)
    ->  add(From, To, Relation, Inverse, 1, premise(Fact), Agenda, Rest)
    ;   Agenda = Rest
    ),
    add_premises(Facts, Genders, Nodes, Rest, Tail).

% Nodes is an open list, which memberchk/2 extends.
node(Name, Genders, Nodes, Node) :-
    memberchk(Name-Node, Nodes),
    (   var(Node)
    ->  gender(Genders, Name, Gender),
        Node = node(Name, Gender, [])
    ;   true
    ).

% A new answer is to be joined, at both of its ends, with the links that are older.
add(From, To, Relation, Inverse, Size, Proof, Agenda, Tail) :-
    From = node(A, _, LinksA),
    To = node(B, _, LinksB),
    (   memberchk(link(B, Relation, Known, _, _), LinksA),
        Known =< Size
    ->  Agenda = Tail
    ;   setarg(3, From, [link(B, Relation, Size, Proof, To)|LinksA]),
        setarg(3, To, [link(A, Inverse, Size, Proof, From)|LinksB]),
        Agenda = [ join(From, Relation, Size, Proof, LinksB),
                   join(To, Inverse, Size, Proof, LinksA)
                 | Tail ]
    ).

work(Agenda, Tail) :-
    (   Agenda == Tail
    ->  true
    ;   Agenda = [join(From, First, Size, Proof, Links)|Rest],
        From = node(A, Gender, _),
        joins(First, Gender, Joins),
        join(Links, Joins, A, From, Size, Proof, Tail, NewTail),
        work(Rest, NewTail)
    ).

join([], _, _, _, _, _, Tail, Tail).
join([link(C, Second, Size2, Proof2, To)|Links], Joins, A, From, Size1, Proof1, Agenda, Tail) :-
    (   get_dict(Second, Joins, Results),
        C \== A
    ->  Size is Size1 + Size2,
        conclude(Results, A, C, From, To, Size, [Proof1, Proof2], Agenda, Rest)
    ;   Agenda = Rest
    ),
    join(Links, Joins, A, From, Size1, Proof1, Rest, Tail).

conclude([], _, _, _, _, _, _, Tail, Tail).
conclude([result(Relation, Inverse, Way)|Results], A, C, From, To, Size, Proofs, Agenda, Tail) :-
    (   Way == forwards
    ->  Fact = [A, Relation, C]
    ;   Fact = [C, Inverse, A]
    ),
    add(From, To, Relation, Inverse, Size, derived(Fact, Proofs), Agenda, Rest),
    conclude(Results, A, C, From, To, Size, Proofs, Rest, Tail).

answers([], _, []).
answers([link(Name, Relation, Size, Proof, _)|Links], To, Found) :-
    (   Name == To
    ->  Found = [derivation(Size, Relation, Proof)|More]
    ;   Found = More
    ),
    answers(Links, To, More).

% Joins maps each second relation to what the rules make of First and it, read
% from either end. Gender is that of the person whom the chain starts from.
joins(First, Gender, Joins) :-
    remember(joins(First, Gender), Joins, all_joins(First, Gender, Joins)).

all_joins(First, Gender, Joins) :-
    findall(Second-Results,
            ( word(Second, _, _),
              findall(Result, joined(First, Second, Gender, Result), Found),
              sort(1, @<, Found, Results),
              Results \== []
            ),
            Pairs),
    dict_pairs(Joins, joins, Pairs).

joined(First, Second, Gender, result(Relation, Inverse, forwards)) :-
    entailed(First, Second, Relation),
    inverted(Relation, Gender, Inverse).
joined(First, Second, Gender, result(Relation, Inverse, backwards)) :-
    word(First, _, MiddleGender),
    word(Second, _, LastGender),
    inverted(Second, MiddleGender, Back1),
    inverted(First, Gender, Back2),
    entailed(Back1, Back2, Inverse),
    inverted(Inverse, LastGender, Relation).

entailed(First, Second, Relation) :-
    composition(First, Second, [Relation]).
