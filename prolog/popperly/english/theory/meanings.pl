:- module(popperly_meanings,
          [ tree_formula/4              % +Terms, +Mind, +Tree, -Formula
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module(library(terms), [mapsubterms/3]).
:- autoload('../../facts/store', [stored_fact/5, stored_row/2, stored_class/2, stored_spelling/3, has_cell/3]).
:- use_module('../../logic/formulas').
:- use_module('../text', [holds_any/2]).
:- autoload(columns, [column_sort/3, column_holds/4, header_tie/4, link_column/2, place_column/2]).
:- use_module(inflection).
:- use_module(scales).
:- use_module(terms).

/** <module> From a tree to its formula

A noun stands on a _side_: `top` as the subject of the sentence, where "a cat" is any cat; in a
`condition`, where it is any that fits and may be spoken of again; or `inner`, where it is some cat.
*/

%!  tree_formula(+Terms, +Mind, +Tree, -Formula) is semidet.
%   Mind is mind(Noun, Direction): what a pronoun stands for if the sentence has nothing, and Scale-End
%   from which places are counted. Either may be `none`. Formula may hold mood(Mood, F), and `?` for what
%   is asked. Fails where a word is not of Terms, or a pronoun may mean two things.
tree_formula(Terms, Mind, Tree, Formula) :-
    (   ( Tree = and(Trees) ; Tree = either(Trees) )
    ->  maplist(tree_formula(Terms, Mind), Trees, Parts), functor(Tree, Name, 1), Whole =.. [Name, Parts]
    ;   Tree = s(both(Nouns), Predicate), \+ collective(Predicate)
    ->  Predicate \= and([placed(_, _, _)|_]),       % "fourth and fifth"
        findall(s(Noun, Predicate), member(Noun, Nouns), Trees), tree_formula(Terms, Mind, and(Trees), Whole)
    ;   Tree = if(First, both, Second)
    ->  tree_formula(Terms, Mind, and([if(First, backwards, Second), if(First, forwards, Second)]), Whole)
    ;   Scene = scene(Terms, Mind, _Given, _Nouns, _Variable, _Named, _Object, Kind),
        ( Tree = if(_, _, _) -> Kind = rule ; Kind = plain ),
        once(formula(Tree, top, Scene, Main)),
        arg(3, Scene, Given), once(length(Given, _)),
        ( Given == [] -> Open = Main ; Open = if(and(Given), Main) ),
        (   ground(Open)
        ->  Whole = Open
        ;   free(Open, Variables), ( Variables == [] -> Closed = Open ; Closed = all(Variables, Open) ), numbered_formula(Closed, Whole)
        )
    ),
    simplified(Whole, Plain), as_asked(Terms, Plain, Formula).

% A reply need not repeat what the question tallies. Any other tally may be of some rows only, and accuses nobody.
as_asked(Terms, Said, Formula) :-
    (   Said = not(Inner), tally(Inner, _, _, _) -> as_asked(Terms, Inner, Own), Formula = not(Own)
    ;   Said = and(Each) -> maplist(as_asked(Terms), Each, Own), Formula = and(Own)
    ;   get_dict(query, Terms, Query), tally(Said, Way, Parts, Value)
    ->  (   compound(Query), arg(1, Query, Whole), formula_atom(Whole, Asked), tally(Asked, Way, All, _), exclude(row_class(Terms), Parts, Own), exclude(row_class(Terms), All, Others),
            ( Own == [] -> \+ all_rows(Terms, Said, Others) ; permutation(Own, Others) )
        ->  Asked =.. [Name, Of, _], Formula =.. [Name, Of, Value]
        ;   Way == count, Query = which(Asked), filled(Asked, v(0), Each), conjuncts(Each, All), maplist(exclude(row_class(Terms)), [Parts, All], [Own, Others]), Own \== [], permutation(Own, Others)
        ->  Formula = Said
        ;   Formula = mood(likely, Said)
        )
    ;   get_dict(query, Terms, _), formula_atom(Said, Atom), tally(Atom, _, _, _) -> Formula = mood(likely, Said)
    ;   Formula = Said
    ).

row_class(Terms, isa(p(noun, Class, _), _)) :- ( get_dict(noun, Terms, Class) -> true ; stored_class(Terms.store, Class) ).

tally(counts(Some, N), count, Parts, N) :- conditions(Some, Parts).
tally(tops(by(Sign, P, Some), Row), Sign-P, Parts, Row) :- conditions(Some, Parts).

conditions(Some, Parts) :- open_formula(Some, Open), numbered_formula(Open, some(_, F)), conjuncts(F, Parts).

% "There are 8 flights", of which the question counts some.
all_rows(Terms, counts(_, N), [_|_]) :- succ(N, More), findall(Row, limit(More, stored_row(Terms.store, Row)), Rows), length(Rows, N).

free(Formula, Free) :-
    binders(Formula, Bound, []),
    term_variables(Bound, Own), term_variables(Own-Formula, All), append(Own, Free, All).

binders(Term) -->
    (   { var(Term) ; ground(Term) } -> []
    ;   { Term = all(Variables, F) ; Term = some(Variables, F) } -> [Variables], binders(F)
    ;   { Term = the(Variable, F, G) } -> [Variable], binders(F), binders(G)
    ;   { compound_name_arguments(Term, _, Arguments) }, foldl(binders, Arguments)
    ).

simplified(and(Fs), Formula) :- !,
    maplist(simplified, Fs, Parts), conjuncts(and(Parts), Flat), ( Flat = [Only] -> Formula = Only ; Formula = and(Flat) ).
simplified(either(Fs), Formula) :- !,
    maplist(simplified, Fs, Parts), list_to_set(Parts, Set), ( Set = [Only] -> Formula = Only ; Formula = either(Set) ).
simplified(not(F), Formula) :- !, simplified(F, G), negation(G, Formula).
simplified(if(F, G), Formula) :- !,
    simplified(F, If), simplified(G, Then),
    ( If == and([]) -> Formula = Then ; Then = if(More, Last) -> simplified(if(and([If, More]), Last), Formula) ; Formula = if(If, Then) ).
simplified(all(Vs, F), all(Vs, G)) :- !, simplified(F, G).
simplified(some(Vs, F), some(Vs, G)) :- !, simplified(F, G).
simplified(mood(M, F), mood(M, G)) :- !, simplified(F, G).
simplified(the(V, F, G), the(V, Given, H)) :- !, simplified(F, Given), simplified(G, H).
simplified(counts(some(Vs, F), N), counts(some(Vs, G), N)) :- !, simplified(F, G).
simplified(tops(by(Sign, P, some(Vs, F)), X), tops(by(Sign, P, some(Vs, G)), X)) :- !, simplified(F, G).
simplified(Atom, Atom).

formula(and(Trees), Side, Scene, and(Fs)) :- maplist(side_formula(Side, Scene), Trees, Fs).
formula(either(Trees), Side, Scene, either(Fs)) :- maplist(side_formula(Side, Scene), Trees, Fs).
formula(not(Tree), Side, Scene, F) :-
    (   Side == condition, Tree = s(Noun, Predicate) -> formula(s(Noun, not(Predicate)), Side, Scene, F) ; F = not(G), formula(Tree, inner, Scene, G) ).
formula(formula(F), _, _, F).
formula(open(Tree), Side, Scene, mood(open, F)) :- formula(Tree, Side, Scene, F).
formula(if(First, given, Second), _, Scene, if(F, G)) :- formula(First, condition, Scene, F), formula(Second, inner, Scene, G).
formula(if(First, forwards, Second), _, Scene, if(F, G)) :- formula(First, top, Scene, F), formula(Second, inner, Scene, G).
formula(if(First, backwards, Second), _, Scene, if(G, F)) :- formula(First, top, Scene, F), formula(Second, condition, Scene, G).
formula(chain(First, Links), _, Scene, either(Ways)) :-
    findall(and(Atoms), ( way(Scene, Links, Way), foldl(link(Way), Links, Atoms, First, _) ), Ways),
    Ways \== [].
formula(slots(Slots), Side, Scene, F) :-
    arg(1, Scene, Terms), sole_scale(Scene, Scale),
    (   same_length(Slots, Terms.things)
    ->  findall(and(Atoms), ( counted(unsaid, unsaid, Scene, Scale, End),
                              findall(at(Scale, Thing, Place), ( nth1(N, Slots, Thing), Thing \== gap, Place =.. [End, N] ), Atoms) ), Ways),
        F = either(Ways)
    ;   exclude(==(gap), Slots, [First|Others]), findall(','-Thing, member(Thing, Others), Links), formula(chain(First, Links), Side, Scene, F)
    ).
formula(s(Noun, Predicate), Side, Scene, F) :-
    (   Noun = pro(one), of_the_row(Scene, Predicate, X)
    ->  predicate(Predicate, X, Side, Scene, F)
    ;   Noun = pro(Number), \+ antecedent(Number, subject, Scene, _)
    ->  arg(2, Scene, mind(Meant, _)), Meant \== none, formula(s(Meant, Predicate), Side, Scene, F)
    ;   Noun = blank(Among), Predicate = topmost(Grade, Kind), Among \== []
    ->  append(Among, Kind, Both), formula(s(blank([]), topmost(Grade, Both)), Side, Scene, F)
    ;   Noun = of(Owner, Use), Predicate = outdoes(Column-Sign, Other), relation(Use, _, _, Scene, rel(P, _, _)), memberchk(Column, [any, P])
    ->  ( Other = of(Rival, Again) -> relation(Again, _, _, Scene, rel(P, _, _)) ; Rival = Other ),
        formula(s(Owner, outdoes(P-Sign, Rival)), Side, Scene, F)
    ;   Noun = name(Title), Predicate = same(name(Row)), arg(1, Scene, Terms), has_cell(Terms.store, Row, _), \+ has_cell(Terms.store, Title, _)
    ->  formula(s(name(Row), same(name(Title))), Side, Scene, F)        % the Controller is Fatima
    ;   Noun = of(Owner, Use), valued(Predicate, Use, Owned), \+ describes_row(Scene, Owned)
    ->  formula(s(owner(Owner), Owned), Side, Scene, F)
    ;   Noun = of(_, Use), Predicate = to(_, _), arg(1, Scene, Terms), used_predicate(Terms, Use, P), column_sort(Terms, P, Sort), Sort \== text
    ->  fail                            % a number has no cells
    ;   Noun = both([One, Other]), collective(Predicate)
    ->  noun(One, subject, Side, Scene, A, Inner, F), noun(Other, object, Side, Scene, B, Scope, Inner),
        predicate(Predicate, A-B, inner, Scene, Scope)
    ;   listed(Noun, Nouns, Fs, F)
    ->  findall(s(Each, Predicate), member(Each, Nouns), Trees), maplist(side_formula(inner, Scene), Trees, Fs)
    ;   noun(Noun, subject, Side, Scene, X, Scope, F),
        ( Side == condition -> Own = Side ; Own = inner ),
        predicate(Predicate, X, Own, Scene, Scope)
    ).

% In "a course needs an assistant if it has 80 students", only the course has such a column.
of_the_row(scene(Terms, _, _, Nouns, Variable, _, Object, _), Predicate, X) :-
    nonvar(Object), nonvar(Variable), Variable = variable(X),
    ( Predicate = to(Use, _) ; Predicate = and([to(Use, _)|_]) ), used_predicate(Terms, Use, P), column_sort(Terms, P, _),
    \+ ( ( stored_class(Terms.store, Name) ; column_sort(Terms, p(role, Name, _), text) ), stem(Name, Stem, _), spoken_of(Nouns, Stem, Y), Y \== X ),
    !.

side_formula(Side, Scene, Tree, F) :- formula(Tree, Side, Scene, F).

listed(both(Nouns), Nouns, Fs, and(Fs)).
listed(one(Nouns), Nouns, Fs, either(Fs)).
listed(neither(Nouns), Nouns, Fs, not(either(Fs))).

collective(shared(_)).
collective(not(Predicate)) :- collective(Predicate).
collective(mood(_, Predicate)) :- collective(Predicate).

% "Ann's manager is Bo" says of Ann that she has Bo as her manager.
valued(same(Noun), Use, to(Use, Plain)) :- ( Noun = value(Value) -> Plain = name(Value) ; Plain = Noun ).
valued(described([Predicate]), Use, Owned) :- valued(Predicate, Use, Owned).
valued(from(Role, Owner), Use, to(Use, of(Owner, Role))) :- Role = use(role, _, '').
valued(than(scale(Than, _, _), End, of(Other, Same)), Use, exceeds(Use, Sign, of(Other, Same))) :-
    memberchk(Than-Greater, [above-front, 'greater than'-front, 'bigger than'-front, before-back]),
    ( End == Greater -> Sign = (>) ; Sign = (<) ).
valued(either(Predicates), Use, either(Owned)) :- maplist(each_valued(Use), Predicates, Owned).
valued(and(Predicates), Use, and(Owned)) :- maplist(each_valued(Use), Predicates, Owned).
valued(not(Predicate), Use, not(Owned)) :- valued(Predicate, Use, Owned).
valued(mood(Mood, Predicate), Use, mood(Mood, Owned)) :- valued(Predicate, Use, Owned).

each_valued(Use, Predicate, Owned) :- valued(Predicate, Use, Owned), !.

% "Her doctor is a surgeon" is said of the doctor.
describes_row(Scene, Predicate) :-
    (   ( Predicate = not(Said) ; Predicate = mood(_, Said) )
    ->  describes_row(Scene, Said)
    ;   ( Predicate = either(Each) ; Predicate = and(Each) )
    ->  member(Said, Each), describes_row(Scene, Said)
    ;   Predicate = to(Use, name(Value)), arg(1, Scene, Terms), \+ has_cell(Terms.store, Value, _), \+ title_holder(Terms, Value, _, _),
        having(Terms, '', _, Value, either([_|_])), relation(Use, _, _, Scene, Atom), links_rows(Terms, Atom),
        \+ ( arg(1, Atom, P), member(stored(Relation, P, _), Terms.stored), stored_fact(Terms.store, _, Relation, Value, _) ),
        arg(1, Atom, Own), memberchk(stored(_, Own, _), Terms.stored)
    ).

% noun(+Noun, +Case, +Side, +Scene, -X, ?Scope, -Formula): Formula says Scope of X.
noun(name(Name), Case, _, Scene, X, Scope, Scope) :-
    (   atom_length(Name, 1), Name @>= 'P', arg(1, Scene, Terms), get_dict(things, Terms, Things), \+ memberchk(Name, Things)
    ->  arg(8, Scene, rule), arg(4, Scene, Nouns), memberchk(Name-X, Nouns)
    ;   ( Case \== object, arg(1, Scene, Terms), title_holder(Terms, Name, _, Row) -> X = Row ; X = Name ),
        ( Case \== object -> ignore(arg(6, Scene, named(X))) ; true )
    ).
noun(written(Article, Words), Case, Side, Scene, X, Scope, F) :-
    (   Article == the, noun(that([is(use(noun, Words, none))]), Case, Side, Scene, X, Scope, F) -> true
        ;   arg(1, Scene, Terms), named_thing(Terms, written(Article, Words), Name), noun(name(Name), Case, Side, Scene, X, Scope, F)
    ).
noun(that([is(use(_, Words, _))]), _, _, Scene, X, Scope, Scope) :-
    last(Words, w(_, Stem, _)), arg(4, Scene, Nouns), spoken_of(Nouns, Stem, X).
noun(pro(Number), Case, Side, Scene, X, Scope, F) :-
    (   Case == object, arg(8, Scene, plain), var_free(Scene)
    ->  arg(2, Scene, mind(name(X), _)), \+ antecedent(one, subject, Scene, X), F = Scope
    ;   antecedent(Number, Case, Scene, X) -> F = Scope
    ;   var_free(Scene), arg(2, Scene, mind(Meant, _)), Meant = name(_), noun(Meant, Case, Side, Scene, X, Scope, F)
    ).
noun(that_very(X), _, _, _, X, Scope, Scope).
noun(owner(Noun), _, Side, Scene, X, Scope, F) :- noun(Noun, owner, Side, Scene, X, Scope, F).
noun(self, _, _, Scene, X, Scope, Scope) :- antecedent(one, owner, Scene, X).
noun(as(_, Value), subject, _, _, Value, Scope, Scope).
noun(blank([tally(N)|Kind]), _, _, Scene, X, Scope, counts(some([X], and([Scope|Fs])), N)) :- !, kind(Kind, X, Scene, Fs).
noun(blank(Kind), _, _, Scene, ?, Scope, and(All)) :-
    ( kind(Kind, ?, Scene, Fs) -> append([Scope], Fs, All) ; Kind = [is(use(noun, _, _))], All = [Scope] ).
noun(of(Owner, Use), _, Side, Scene, X, Scope, F) :-
    noun(Owner, owner, Side, Scene, Y, the(X, Atom, Scope), F), relation(Use, Y, X, Scene, Atom).
noun(the(Kind), _, _, Scene, X, Scope, the(X, and(Fs), Scope)) :-
    ( kind(Kind, X, Scene, Fs) -> true ; Kind = [is(_)|Described], kind(Described, X, Scene, Fs) ).
noun(Noun, Case, Side, Scene, X, Scope, F) :-
    Noun =.. [Name, Kind], memberchk(Name, [every, no, some, any, a]),
    once(quantified(Name, Side, X, and(Fs), Scope, F, Hoisted)),
    ( Case \== object, arg(5, Scene, Variable), var(Variable) -> Variable = variable(X) ; ignore(arg(7, Scene, object)) ),
    ( last(Kind, is(use(noun, Words, _))), last(Words, w(_, Stem, _)) -> arg(4, Scene, Nouns), added(Stem-X, Nouns) ; true ),
    kind(Kind, X, Scene, Fs),
    ( Hoisted == true -> arg(3, Scene, Given), added(and(Fs), Given) ; true ).

quantified(no, top, _, _, Scope, not(Scope), true).
quantified(no, _, X, Kind, Scope, not(some([X], and([Kind, Scope]))), false).
quantified(Name, top, _, _, Scope, Scope, true) :- Name \== some.
quantified(every, _, X, Kind, Scope, all([X], if(Kind, Scope)), false).
quantified(_, condition, _, Kind, Scope, and([Kind, Scope]), false).
quantified(_, _, X, Kind, Scope, some([X], and([Kind, Scope])), false).

added(Item, List) :- ( var(List) -> List = [Item|_] ; List = [_|Rest], added(Item, Rest) ).

spoken_of(Nouns, Stem, X) :- nonvar(Nouns), Nouns = [Key-Y|Rest], ( Key == Stem -> X = Y ; spoken_of(Rest, Stem, X) ).

var_free(Scene) :- arg(5, Scene, Variable), var(Variable), arg(7, Scene, Object), var(Object).

antecedent(Number, Case, scene(_, _, _, _, Variable, Named, Object, _), X) :-
    ( nonvar(Object) -> nonvar(Variable), ( Number == many ; Case \== subject ) ; true ),
    ( nonvar(Variable) -> Variable = variable(X) ; nonvar(Named), Named = named(X) ),
    !.

kind(Kind, X, Scene, Fs) :- maplist(said_of(X, condition, Scene), Kind, Fs).

said_of(X, Side, Scene, Predicate, F) :- predicate(Predicate, X, Side, Scene, F).

predicate(and([than(Scale, End, Noun), Place]), X, Side, Scene, either([F, G])) :-      % older than Bo and the youngest
    Place = placed(Scale, Other, [_]), Other \== End, !,
    kind([than(Scale, End, Noun), Place], X, Scene, Fs), F = and(Fs),
    predicate(and([than(Scale, End, Noun), than(Scale, End, Place)]), X, Side, Scene, G).
predicate(and(Ps), X, Side, Scene, and(Fs)) :- maplist(said_of(X, Side, Scene), Ps, Fs).
predicate(described(Kind), X, Side, Scene, F) :- predicate(and(Kind), X, Side, Scene, F).
predicate(either(Ps), X, Side, Scene, either(Fs)) :- maplist(said_of(X, Side, Scene), Ps, Fs).
predicate(not(to(use(verb(can), Words, Preposition), Noun)), X, Side, Scene, F) :-     % what cannot be, is not
    arg(1, Scene, Terms), \+ used_predicate(Terms, use(verb(can), Words, Preposition), _), !,
    predicate(not(to(use(verb(none), Words, Preposition), Noun)), X, Side, Scene, F).
predicate(not(P), X, _, Scene, not(F)) :- predicate(P, X, inner, Scene, F).
predicate(mood(Mood, P), X, Side, Scene, mood(Mood, F)) :- predicate(P, X, Side, Scene, F).
predicate(by(Word, than(scale(before, _, _), End, Noun)), X, Side, Scene, F) :-     % hired before Wen
    arg(1, Scene, Terms), Use = use(state, [Word], on), Terms.store \== [], used_predicate(Terms, Use, _), !,
    memberchk(End-Sign, [front-(<), back-(>)]),
    predicate(exceeds(Use, Sign, of(Noun, Use)), X, Side, Scene, F).
predicate(by(w(_, Stem, _), P), X, Side, Scene, F) :-
    arg(1, Scene, Terms), get_dict(manner, Terms, Verb), ( Stem == Verb ; atom_concat(Stem, e, Verb) ; atom_concat(Verb, e, Stem) ), !,
    predicate(P, X, Side, Scene, F).
predicate(is(Use), X, _, Scene, F) :- class(Use, X, Scene, F).
predicate(to(Use, Noun), X, Side, Scene, F) :- related(Noun, Use, X, Y, X-Y, Side, Scene, F).
predicate(from(Use, Noun), X, Side, Scene, F) :- related(Noun, Use, X, Y, Y-X, Side, Scene, F).
predicate(same(Noun), X, Side, Scene, F) :-
    (   Noun = the([First|Kind]) -> ( predicate(and([First|Kind]), X, Side, Scene, F) -> true ; predicate(and(Kind), X, Side, Scene, F) )
    ;   Noun = amount(_, _) -> predicate(to(use(role, [w(role, age, base)], ''), Noun), X, Side, Scene, F)
    ;   ( Noun = value(Value) ; Noun = name(Value) ), arg(1, Scene, Terms), \+ has_cell(Terms.store, Value, _)
    ->  having(Terms, '', X, Value, F), F \= either([])
    ).
predicate(trait(Trait), X, _, _, F) :- open_formula(Trait, all([X], F)).
predicate(shares(Use, name(Other)), X, Side, Scene, F) :- predicate(shared(Use), X-Other, Side, Scene, F).
predicate(shares(Use, of(Owner, Role)), X, Side, Scene, F) :-
    noun(of(Owner, Role), object, inner, Scene, Y, Shared, F), F = the(_, Link, _), arg(1, Scene, Terms), links_rows(Terms, Link), predicate(shared(Use), X-Y, Side, Scene, Shared).
predicate(object(Noun, Predicate), X, Side, Scene, F) :- mapsubterms(gap_filled(X), Predicate, Whole), formula(s(Noun, Whole), Side, Scene, F).
predicate(valued(P-Value), X, _, _, F) :- ( is_list(Value) -> maplist(has_value(P, X), Value, Fs), F = either(Fs) ; F = rel(P, X, Value) ).
predicate(outdoes(P-Sign, Noun), X, _, Scene, F) :-
    P \== any, arg(1, Scene, Terms),
    (   ( number(Noun) ; Noun = date(_, _, _) ) -> F = the(V, rel(P, X, V), compares(Sign, V, Noun))
    ;   Noun = of(_, Use), relation(Use, _, _, Scene, rel(Other, _, _)), column_sort(Terms, Other, Sort), Sort \== text        % spent more than its budget
    ->  column_sort(Terms, P, Sort), noun(Noun, object, inner, Scene, W, compares(Sign, V, W), Compared), F = the(V, rel(P, X, V), Compared)
    ;   ( Sign == (>) -> A-B = X-Y ; A-B = Y-X ), Atom = the(V, rel(P, A, V), the(W, rel(P, B, W), compares(>, V, W))),
        (   Noun == rival
        ->  get_dict(query, Terms, Query), ( Query = choose([Asked|_]) ; Query = whether(Asked, _) ), formula_things(Asked, Pair), atom(X), selectchk(X, Pair, [Y]), F = Atom
        ;   noun(Noun, object, inner, Scene, Y, Atom, F)
        )
    ).
predicate(topmost(P-Sign, Kind), X, _, Scene, tops(by(Sign, P, some([Y], and(Fs))), X)) :- kind(Kind, Y, Scene, Fs).
predicate(shared(Use), Pair, _, Scene, F) :-
    nonvar(Pair), Pair = A-B,
    (   Use = either(One, Other) -> predicate(either([shared(One), shared(Other)]), A-B, _, Scene, F)
    ;   relation(Use, A, Y, Scene, First), relation(Use, B, Y, Scene, Second), F = some([Y], and([First, Second]))
    ).
predicate(than(scale('older than', _, _), End, Noun), X, Side, Scene, F) :-
    arg(1, Scene, Terms), Age = p(role, age, ''), get_dict(stored, Terms, Stored), memberchk(stored(_, Age, _), Stored), !,
    memberchk(End-Sign, [front-(>), back-(<)]),
    predicate(exceeds(use(role, [w(role, age, base)], ''), Sign, of(Noun, use(role, [w(role, age, base)], ''))), X, Side, Scene, F).
predicate(exceeds(Use, Sign, Noun), X, _, Scene, the(V, Own, F)) :-
    relation(Use, X, V, Scene, Own), noun(Noun, object, inner, Scene, W, compares(Sign, V, W), F).
predicate(than(Scale, End, placed(Said, From, [N])), X, _, Scene, either(Atoms)) :- !,     % left of the second bird
    arg(1, Scene, Terms), length(Terms.things, Count),
    findall(Scale-Place, ( counted(Said, From, Scene, Scale, Side), between(1, Count, K), ( Side == End -> K < N ; K > N ), Place =.. [Side, K] ), Found),
    Found \== [], maplist(at(X), Found, Atoms).
predicate(than(Scale, End, others), X, Side, Scene, F) :- !, predicate(placed(Scale, End, [1]), X, Side, Scene, F).
predicate(than(Scale, End, Noun), X, _, Scene, F) :- ahead(before, Scale, End, X, Y, Atom), compared(Noun, Scene, Y, Atom, F).
predicate(just(Scale, End, Noun), X, _, Scene, F) :- ahead(next, Scale, End, X, Y, Atom), compared(Noun, Scene, Y, Atom, F).
predicate(level(Scale, End, Sign, Noun), X, _, Scene, F) :-
    ahead(before, Scale, End, Y, X, Less), ahead(before, Scale, End, X, Y, More),
    ( Sign == (=) -> Said = and([not(Less), not(More)]) ; Said = not(Less) ),
    compared(Noun, Scene, Y, Said, F).
predicate(beside(Noun), X, _, Scene, F) :-
    sole_scale(Scene, Scale), compared(Noun, Scene, Y, either([next(Scale, X, Y), next(Scale, Y, X)]), F).
predicate(between(One, Other), X, _, Scene, either([and([before(S, A, X), before(S, X, B)]), and([before(S, B, X), before(S, X, A)])])) :-
    sole_scale(Scene, S), compared(One, Scene, A, _, _), compared(Other, Scene, B, _, _).
predicate(placed(Said, From, Places), X, _, Scene, either(Atoms)) :-
    findall(Scale-Place, ( counted(Said, From, Scene, Scale, End), member(N, Places), place(End, N, Scene, Place) ), Found),
    Found \== [],
    maplist(at(X), Found, Atoms).

has_value(P, X, Value, rel(P, X, Value)).

gap_filled(X, Gap, that_very(X)) :- Gap == gap.

at(X, Scale-Place, at(Scale, X, Place)).

place(middle, _, Scene, front(N)) :- !, arg(1, Scene, Terms), length(Terms.things, Count), Count mod 2 =:= 1, N is (Count + 1) // 2.
place(End, N, _, Place) :- Place =.. [End, N].

% A bare "third" is counted as the text last said, or as usual, or else from either end.
counted(unsaid, From, Scene, Scale, End) :- !,
    arg(2, Scene, mind(_, Direction)), arg(1, Scene, Terms),
    (   From == middle -> sole_scale(Scene, Scale), End = middle
    ;   Direction = Scale-End -> true
    ;   sequence(Scale), memberchk(Scale, Terms.scales) -> End = front
    ;   sole_scale(Scene, Scale), ( Scale = scale(_, leftmost, _) -> End = front ; member(End, [front, back]) )
    ).
counted(Scale, End, _, Scale, End).

sole_scale(Scene, Scale) :- arg(1, Scene, Terms), Terms.scales = [Scale].

ahead(Name, Scale, End, X, Y, Atom) :- ( End == front -> Atom =.. [Name, Scale, X, Y] ; Atom =.. [Name, Scale, Y, X] ).

compared(Noun, Scene, Y, Atom, F) :-
    (   listed(Noun, Nouns, Fs, F)
    ->  maplist(instance(Scene, Y-Atom), Nouns, Fs)
    ;   noun(Noun, object, inner, Scene, Y, Atom, F)
    ).

instance(Scene, Y-Atom, Noun, F) :-
    term_variables(Atom, Variables), exclude(==(Y), Variables, Kept), copy_term(Kept-Y-Atom, Kept-Own-Copy),
    noun(Noun, object, inner, Scene, Own, Copy, F).

% related(+Noun, +Use, +X, ?Y, +Pair, +Side, +Scene, -Formula), where Y is the object and Pair has both in order.
related(Noun, Use, X, Y, Pair, Side, Scene, F) :-
    arg(1, Scene, Terms), Pair = A-B,
    (   ( Noun = pro(many), arg(8, Scene, plain), var_free(Scene), arg(2, Scene, mind(Group, _)), Group = both(_) -> true ; Group = Noun ),
        listed(Group, Nouns, Fs, F)
    ->  ( A == X -> Name = to ; Name = from ),
        findall(Predicate, ( member(Each, Nouns), Predicate =.. [Name, Use, Each] ), Ps),
        maplist(said_of(X, Side, Scene), Ps, Fs)
    ;   Noun = amount(Sign, Value)
    ->  relation(Use, A, B, Scene, Atom), \+ written_otherwise(Terms, Atom),
        (   Sign == (=:=), integer(Value), Use = use(role, _, _), of_links(Terms, Atom) -> F = counts(some([Y], Atom), Value)
        ;   integer(Value), arg(1, Atom, P), column_sort(Terms, P, date) -> in_year(Sign, Y, Value, Within), F = the(Y, Atom, Within)
        ;   Sign == (=:=) -> Y = Value, F = Atom ; F = the(Y, Atom, compares(Sign, Y, Value)) )
    ;   Noun = as(_, Value), Use = use(_, [w(_, column(_), _)], _)
    ->  related(name(Value), Use, X, Y, Pair, Side, Scene, F)
    ;   Use = use(verb(_), [w(_, have, _)], _), had(Noun, X, Scene, Own)
    ->  F = Own
    ;   Use = use(verb(_), [w(_, have, _)], _), atom(X), get_dict(columns, Terms, _), having(Terms, '', Y, X, either([Atom])), \+ has_cell(Terms.store, X, _)
    ->  noun(Noun, object, Side, Scene, Y, Atom, F)     % Polar has two flights
    ;   Noun \= as(_, _), relation(Use, A, B, Scene, Atom)
    ->  \+ ( Noun = name(Status), Use = use(role, _, _), of_status(Terms, Atom, Status) ),
        (   Noun = name(Title), title_holder(Terms, Title, Column, Row), \+ arg(1, Atom, Column), ( A == Y ; links_rows(Terms, Atom) )
        ->  Y = Row, F = Atom
        ;   Atom = rel(P, Row, Value), Value == Y, atom(Row), short_for(Terms, Noun, P, Row, Y)
        ->  F = Atom
        ;   noun(Noun, object, Side, Scene, Y, Atom, F)
        )
    ;   Use = use(verb(_), [w(_, have, _)], _), ( Noun = a([is(use(_, Words, _))]) ; Noun = no([is(use(_, Words, _))]) )
    ->  relation(use(role, Words, ''), X, Y, Scene, Atom), functor(Noun, Name, 1), Any =.. [Name, []], noun(Any, object, Side, Scene, Y, Atom, F)
    ;   vague(Use, Preposition), Terms.store \== [],
        (   Noun = as(Role, Y) -> relation(Role, X, Y, Scene, F)
        ;   Noun = blank([is(use(_, Words, _))]) -> relation(use(role, Words, ''), X, ?, Scene, F)
        ;   Noun = blank([])
        ->  (   findall(P, ( member(stored(_, P, straight), Terms.stored), P = p(role, Text, ''), memberchk(Text, [location, office, city, site, country]) ), [Place]) -> true
            ;   place_column(Terms, Place)
            ),
            F = rel(Place, X, ?)
        ;   Noun = name(Value), having(Terms, Preposition, X, Value, Own),
            ( Own == either([]) -> F = rel(p(state, '', Preposition), X, Value) ; F = Own )
        )
    ).

% The cell is a text such as "2025-01-06 09:30" or "3 years", which a date or a number may give in part.
written_otherwise(Terms, rel(P, Row, _)) :-
    column_sort(Terms, P, text), \+ link_column(Terms, P), ( atom(Row) -> Own = Row ; true ), once(column_holds(Terms, P, Own, Cell)), atom(Cell), holds_any(Cell, "0123456789").

% "Her plan is active" does not say which plan it is.
of_status(Terms, rel(P, _, _), Value) :-
    column_sort(Terms, P, text), \+ column_holds(Terms, P, _, Value), header_tie(Terms, status, Status, _), column_holds(Terms, Status, _, Value), !.

of_links(Terms, rel(P, _, _)) :- member(Column, [P, turned(P)]), link_column(Terms, Column), !.

in_year(Sign, Date, Year, F) :-
    First = date(Year, 1, 1), Last = date(Year, 12, 31),
    (   Sign == (=:=) -> F = and([compares(>=, Date, First), compares(=<, Date, Last)])
    ;   memberchk(Sign, [<, >=]) -> F = compares(Sign, Date, First) ; F = compares(Sign, Date, Last)
    ).

% "Northside" is the cell's "Northside Motors", if the table has no such name.
short_for(Terms, Noun, P, Row, Value) :-
    get_dict(columns, Terms, [_|_]), named_thing(Terms, Noun, Name), atom(Name), \+ atom_length(Name, 1), \+ stored_spelling(Terms.store, Name, _),
    column_holds(Terms, P, Row, Value), atom(Value), maplist(atomic_list_concat, [[' ', Name, ' '], [' ', Value, ' ']], [Part, Whole]), sub_atom(Whole, _, _, _, Part), !.

% "has a garden", where the cell says yes or no, and "has no stops", where it says how many.
had(as(Use, Value), X, Scene, F) :- relation(Use, X, Value, Scene, F).      % has high priority
had(blank([tally(N), is(use(_, Words, _))]), X, Scene, counts(some([Y], Atom), N)) :-      % how many reports
    relation(use(role, Words, ''), X, Y, Scene, Atom), arg(1, Scene, Terms), of_links(Terms, Atom).
had(Noun, X, Scene, F) :-
    ( Noun =.. [Name, [is(use(_, Words, _))]], memberchk(Name, [a, any, no]) ; Noun = written(none, Words), Name = a ),
    arg(1, Scene, Terms), used_predicate(Terms, use(role, Words, ''), P), column_sort(Terms, P, Sort),
    (   Sort == truth -> class(use(adjective, Words, none), X, Scene, Has), ( Name == no -> F = not(Has) ; F = Has )
    ;   Sort \== number -> ( Name == no -> F = not(some([V], rel(P, X, V))) ; F = some([V], rel(P, X, V)) )
    ;   ( Name == no -> F = rel(P, X, 0) ; F = the(V, rel(P, X, V), compares(>, V, 0)) )
    ).

% Its values are rows, so that "the CFO" is a row too. What a rule defines is taken to be such.
links_rows(Terms, rel(P, _, _)) :-
    forall(( member(stored(Relation, P, straight), Terms.stored), once(stored_fact(Terms.store, _, Relation, Value, _)) ), has_cell(Terms.store, Value, _)).

having(Terms, Preposition, X, Value, either(Atoms)) :-
    findall(P, ( get_dict(stored, Terms, Stored), member(stored(Relation, P, straight), Stored),
                 ( P = p(role, _, _) ; Preposition \== '', P = p(_, _, Preposition) ; Preposition == in, P = p(state, part, of) ),
                 once(stored_fact(Terms.store, _, Relation, Value, _)) ), Predicates),
    maplist(valued_atom(X, Value), Predicates, Atoms).

valued_atom(X, Value, P, rel(P, X, Value)).

class(Use, X, Scene, F) :-
    arg(1, Scene, Terms),
    (   predicate_of(Use, Terms, P) -> F = isa(P, X)
    ;   Use = use(noun, [First, Second|Others], none)
    ->  class(use(adjective, [First], none), X, Scene, Front), class(use(noun, [Second|Others], none), X, Scene, Back), F = and([Front, Back])
    ).

relation(Use, A, B, Scene, Atom) :-
    arg(1, Scene, Terms),
    predicate_of(Use, Terms, Found),
    ( Found = turned(P) -> Atom = rel(P, B, A) ; Atom = rel(Found, A, B) ).

% Where the problem has no "must chase", that is how a reply says "chases".
predicate_of(Use, Terms, P) :-
    (   used_predicate(Terms, Use, P) -> true
    ;   Use = use(verb(Modal), Words, Preposition), memberchk(Modal, [must, should]), used_predicate(Terms, use(verb(none), Words, Preposition), P)
    ).

% way(+Scene, +Links, -Way): what the signs of a chain may mean.
way(Scene, [Sign-_|_], order(Scale, End)) :-
    sole_scale(Scene, Scale), !,
    (   arg(2, Scene, mind(_, Scale-Said)) -> ( Sign == '<-' -> member(End, [front, back]) ; End = Said )
    ;   measured(Scale), memberchk(Sign-End, [(>)-front, (<)-back]) -> true
    ;   memberchk(Sign, [',', -]) -> counted(unsaid, unsaid, Scene, Scale, End)
    ;   member(End, [front, back])
    ).
way(Scene, [Sign-_|_], along(P, Way)) :-
    memberchk(Sign, ['->', '<-', >, <]),
    arg(1, Scene, Terms), limit(8, member(P, Terms.links)), member(Way, [straight, turned]).

link(order(Scale, End), _-B, Atom, A, B) :- ahead(before, Scale, End, A, B, Atom).
link(along(P, Way), Sign-B, Atom, A, B) :-
    ( ( Sign == '<-' -> Way == turned ; Way == straight ) -> Atom = rel(P, A, B) ; Atom = rel(P, B, A) ).
