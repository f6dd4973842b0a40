:- module(popperly_theory_premises,
          [ text_items/5,               % +Text, +Terms0, -Terms, -Items, -Limit
            reading/4,                  % +Terms, +World, +Item, -Reading
            read_out/4                  % +Readings, +Terms0, -Terms, -Said
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_name//2, stored_spelling/3, has_cell/3]).
:- use_module('../../logic/formulas').
:- use_module('../../rules/rules', [remember/3]).
:- use_module('../account', [idle/1]).
:- use_module('../passage').
:- use_module('../prompt', [prompt_text/2]).
:- use_module('../words').
:- use_module(declarations).
:- use_module(meanings).
:- autoload(row_words, [with_speaker/3]).
:- use_module(statements).
:- use_module(terms).

/** <module> Sentences as premises

A sentence is a premise only if all of it is read. Items are those of asking.pl.
A conversation says its premises again at each turn, so their trees are remembered.
*/

most_sentences(5_000).
longest_sentence(120).                  % in tokens

%!  text_items(+Text, +Terms0, -Terms, -Items, -Limit) is det.
%   Terms is open for Text, and has the other names that it gives. Limit is `none`, or limit(Why) where only a part is read.
text_items(Text, Known, Terms, Items, Limit) :-
    prompt_text(Text, Turns),
    text_rows(Turns, [thoughts(true), wrapped(true)], Rows),
        foldl(labelled, Rows, All, []),
    most_sentences(Most),
    (   nth0(Most, All, _)
    ->  length(Sentences, Most), append(Sentences, _, All),
        format(atom(Why), "there are more than the limit of ~D sentences", [Most]), Limit = limit(Why)
    ;   Sentences = All, Limit = none
    ),
    maplist(arg(3), Sentences, Worded),
    hinted_terms(Worded, Known, Hinted),
    foldl(aliased, Sentences, Items, Hinted, Terms).

labelled(row(At, Text, Number, _, Sentences)) -->
    (   { Text == '<turn>' } -> [item(turn, At, [])]
    ;   { Sentences = [First|Others] } -> [item(Number, At, First)], foldl(unlabelled(At), Others)
    ;   []
    ).

unlabelled(At, Words) --> [item(none, At, Words)].

aliased(item(Label, At, Words), item(Label, At, Own), Terms0, Terms) :-
    (   aliases(Words, Pairs) -> foldl(alias, Pairs, Aliases, Terms0, Terms), Own = aliases(Words, Aliases)
    ;   \+ get_dict(store, Terms0, []), with_speaker(Words, Terms0, Terms) -> Own = aliases(Words, [])
    ;   Own = Words, Terms = Terms0
    ).

% Of two names, the one that the facts have stands.
alias(One-Other, alias(Text, Thing), Terms0, Terms) :-
    maplist(without_article, [One, Other], [First, Second]),
    get_dict(store, Terms0, Store),
    (   Store \== [], member(Name, [Second, First]), stored_name(Store, [Thing], Name, []) -> true ; words_text(Second, Thing) ),
    words_text(First, Own), ( Own == Thing -> words_text(Second, Text) ; Text = Own ),
    with_aliases([First-Thing, Second-Thing], Terms0, Terms).

without_article(Words, Name) :- ( Words = [w(the, _, _)|Name] -> true ; Name = Words ).

%!  reading(+Terms, +World, +Item, -Reading) is det.
%   Reading is read(Tree, World, Item), unread(Item) or notes(Notes).
reading(Terms, World, Item, Reading) :-
    strict_reading(Terms, World, Item, Strict),
    (   get_dict(columns, Terms, [_|_]), a_rule(Terms, Item), \+ understood(Terms, Strict),
        ( Plain = Terms ; masking(Terms, Item, Plain) ), ( Plain \== Terms, Loose = Plain ; member(Where, [main, all]), put_dict(loose, Plain, Where, Loose) ),
        strict_reading(Loose, World, Item, Own), Own = read(Tree, _, _), ( get_dict(loose, Loose, _) -> sub_term(trait(_), Tree) ; true ), understood(Terms, Own)
    ->  Reading = Own
    ;   Reading = Strict
    ).

% One word with no capital may be plain English, though a cell has it with one: "free", "required".
masking(Terms, item(_, _, Words), Masked) :-
    nextto(w(Before, _, _), w(Key, Key, _), Words), atom(Key), \+ memberchk(Before, [in, at, on, with, from]), stored_spelling(Terms.store, Key, Cell), Cell \== Key,
    ( get_dict(masked, Terms, Keys) -> true ; Keys = [] ), put_dict(masked, Terms, [Key|Keys], Masked).

% In a prompt, words that are not taken apart might be an exception to another rule, unless they are only being defined.
a_rule(Terms, item(_, _, Words)) :-
    is_list(Words), ( get_dict(source, Terms, rules) -> true ; append(_, [w(if, _, _), w(and, _, _), w(only, _, _), w(if, _, _)|_], Words) -> true ).

understood(Terms, Reading) :- read_out([Reading], Terms, _, [Said]), \+ memberchk(unread(_), Said).

strict_reading(Terms, World, Item, Reading) :-
    Item = item(_, _, Words),
    (   Words = aliases(_, Aliases)
    ->  Reading = notes(Aliases)
    ;   get_dict(columns, Terms, [_|_]), completeness(Words, Tree), \+ ( append(_, Rest, Words), stored_name(Terms.store, [Row], Rest, _), has_cell(Terms.store, Row, _) )
    ->  Reading = read(Tree, World, Item)
    ;   ( Own = Terms ; put_dict(open, Terms, orderless, Own) ),      % "start" may be a noun
        term_tokens(Own, Words, Placed), pairs_keys(Placed, Written), exclude(silent, Written, Bare), longest_sentence(Most), \+ nth0(Most, Bare, _),
        ( append(All, [End], Bare), memberchk(End, ['.', ;, !]) -> true ; All = Bare ),
        ( Tokens = All ; append(Heading, [:|Tokens], All), \+ Heading = [_, _, _, _|_], maplist(heads, Heading) ),
        remember(premise(Tokens), Trees, findall(Found, once(parsed(Tokens, Found)), Trees)), Trees = [Tree], \+ run_on(Terms, Tokens, Tree)
    ->  Reading = read(Tree, World, Item)
    ;   Words == [] -> Reading = notes([])
    ;   Reading = unread(Item)
    ).

parsed(Tokens, Tree) :- phrase(declaration(Tree), Tokens).
parsed(Tokens, Tree) :- phrase(statements(Tree), Tokens), \+ of_the_text(Tree).

% In "gets free lunch if ...", a cell's "Free" opens no second clause.
run_on(Terms, Tokens, and([_, Second])) :-
    get_dict(columns, Terms, [_|_]), once(sub_term(s(Subject, _), Second)), sub_term(name(Value), Subject), atom(Value), \+ has_cell(Terms.store, Value, _),
    nextto(Before, name(Value), Tokens), \+ memberchk(Before, [and, but, while, ;, ',', if, of]).

silent(Token) :- memberchk(Token, ['"', '\'', '[', ']']).

heads(Token) :-
    ( Token = w(open(w(Key, _, _)), _, _) -> true ; Key = Token ),
    (   integer(Key) -> true
    ;   atom(Key), split_string(Key, "", "0123456789", [Short]), \+ atom_string(Key, Short)     % rule1, P2
    ->  atom_string(Word, Short), ( atom_length(Word, 1) -> Word \== c, Word \== q ; Word == sent -> true ; heads(Word) )
    ;   memberchk(Key, [policy, policies, assume, assumption, assumptions, background, constraint, constraints, theory]) -> true
    ;   atom(Key), idle(Key), \+ memberchk(Key, [conclusion, question, answer, option, choice])
    ).

% "The statements are consistent."
of_the_text(Tree) :- sub_term(w(open(w(Key, _, _)), _, _), Tree), memberchk(Key, [transitive, symmetric, symmetrical]).
of_the_text(Tree) :-
    ( Tree = s(written(_, Words), _) ; Tree = s(Noun, _), ( Noun = every(Kind) ; Noun = that(Kind) ), Kind = [is(use(_, Words, _))] ),
    last(Words, w(open(w(Key, _, _)), _, _)),
    memberchk(Key, [statement, statements, paragraph, paragraphs, answer, answers, question, questions, following, rules, facts, clues, premises, task]).

%!  read_out(+Readings, +Terms0, -Terms, -Said) is det.
%   Terms has the words of Readings. Said has a list for each, of its premises and notes as posing.pl has them.
read_out(Readings, Terms0, Terms, Said) :-
    convlist(tree, Readings, Trees),
    terms_of(Trees, Terms0, Found),
    foldl(letters, Readings, Found, Terms),
    foldl(said(Terms), Readings, Said, none, _).

tree(read(Tree, _, _), Tree).

% A letter is a thing where a sentence speaks of it with no condition.
letters(Reading, Terms0, Terms) :-
    (   Reading = read(Tree, _, item(_, _, Words)), once(( member(w(Key, Form, _), Words), Key \== Form, atom_length(Form, 1) )), Tree \= if(_, _, _), Tree \= single(_), findall(Name, ( sub_term(name(Name), Tree), atom(Name), atom_length(Name, 1) ), Names), Names \== []
    ->  get_dict(things, Terms0, Old), union(Old, Names, All), list_to_set(All, Things), put_dict(things, Terms0, Things, Terms)
    ;   Terms = Terms0
    ).

% Subject is that of the sentence before, where no other thing stood in it.
said(_, notes(Notes), Notes, _, none).
said(_, unread(Item), [unread(Item)], _, none).
said(Terms, read(Tree, World, Item), Said, Subject, Next) :-
    Item = item(_, _, Words), words_text(Words, Text),
    (   Tree = complete(Keys) -> completed(Keys, Terms, Predicates), Said = [complete(Predicates, Text)], Next = none
    ;   Tree = transitive(Keys)
    ->  completed(Keys, Terms, Akin), is_list(Akin), exclude(is_class, Akin, [P]), Next = none,
        Said = [premise(all([v(0), v(1), v(2)], if(and([rel(P, v(0), v(1)), rel(P, v(1), v(2))]), rel(P, v(0), v(2)))), World, said(Text))]
    ;   Tree = single(Clause)
    ->  tree_formula(Terms, mind(none, none), if(Clause, given, Clause), all(_, if(rel(P, v(0), v(1)), _))), Said = [defined(P, Text)], Next = none
    ;   Tree = cast(Nouns) -> maplist(named_thing(Terms), Nouns, Things), Said = [cast(Things)], Next = none
    ;   tree_formula(Terms, mind(Subject, none), Tree, Formula), sound(Formula),
        conjuncts(Formula, Parts), findall(premise(Part, World, said(Text)), member(Part, Parts), Premises),
        ( defines(Tree, Formula, Predicate) -> Said = [defined(Predicate, Text)|Premises] ; Said = Premises ),
        ( formula_things(Formula, [Only]), Tree = s(_, _), \+ sub_term(v(_), Formula) -> Next = name(Only) ; Next = none )
    ),
    !.
said(_, read(_, _, Item), [unread(Item)], _, none).

is_class(p(_, _, none)).

% Nothing in it is hedged, and an order is not mixed with rules.
sound(Formula) :-
    \+ formula_atom(Formula, mood(_, _)),
    conjuncts(Formula, Parts),
    forall(( member(Part, Parts), formula_atom(Part, Atom), arg(1, Atom, Scale), Scale = scale(_, _, _) ),
           forall(formula_atom(Part, Other), ( arg(1, Other, Scale), \+ sub_term(v(_), Other) ))).

% "An employee's skip-level manager is their manager's manager" says who that is, and who is not.
defines(s(of(Owner, _), Predicate), Formula, Role) :-
    functor(Owner, Name, 1), memberchk(Name, [a, every, some, any]), ( Predicate = from(_, _) ; Predicate = same(_) ),
    findall(Atom, formula_atom(Formula, Atom), Atoms), last(Atoms, rel(Role, _, _)).
