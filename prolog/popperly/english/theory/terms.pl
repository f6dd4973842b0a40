:- module(popperly_terms,
          [ term_tokens/3,              % +Terms, +Words, -Placed
            open_terms/2,               % +Store, -Terms
            hinted_terms/3,             % +Sentences, +Terms0, -Terms
            token_mention/3,            % +Terms, +Token, -Mention
            terms_of/3,                 % +Trees, +Terms0, -Terms
            closed_terms/2,             % +Terms0, -Terms
            with_aliases/3,             % +Pairs, +Terms0, -Terms
            with_synonym/3,             % +Use-Predicate, +Terms0, -Terms
            title_holder/4,             % +Terms, +Title, -Predicate, -Row
            used_predicate/3,           % +Terms, +Use, -Predicate
            named_thing/3,              % +Terms, +Noun, -Thing
            masked_word/2,              % +Terms, +Key
            written_value//1,           % -Value
            vague/2,                    % +Use, -Preposition
            term_predicates/2           % +Terms, -Predicates
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_name//2, stored_fact/5, stored_class/2, stored_spelling/3, has_cell/3]).
:- autoload('../../facts/cells', [cell_readings/3]).
:- use_module('../common').
:- use_module('../text').
:- use_module('../words').
:- autoload(grades, [graded//3]).
:- use_module(inflection).
:- use_module(notation).
:- autoload(row_tokens, [row_tokens/3, parted_units/3]).
:- use_module(scales).

/** <module> The words of one problem

A problem is first read _open_: any word that is not one of English's own may be a noun, an adjective or
a verb. What is found there becomes its _terms_, and a reply is read with those alone.

A _predicate_ is p(Sort, Text, Preposition). Sort is `noun`, `adjective`, `role`, `state` ("is married to"),
`verb`, `past` or modal(Word). Preposition is `none` for a class, and '' before a direct object.

Terms is a dict of `open`, `store`, `scales`, `names` by their first key, `things`, the `parts` of speech
of stems, and `predicates` by key.
*/

:- dynamic known/5.

%!  open_terms(+Store, -Terms) is det.
open_terms(Store, terms{open: none, store: Store, scales: [], names: names{}, things: [], parts: parts{}, predicates: None}) :-
    empty_assoc(None).

%!  hinted_terms(+Sentences, +Terms0, -Terms) is det.
%   Terms is open, for those lists of words. `lower` has the stems that they have with no capital, and 'A' if that is a name.
%   `lettered` says whether capital letters are classes.
hinted_terms(Sentences, Terms0, Terms) :-
    findall(Key-Form, ( member([_|Words], Sentences), member(w(Key, Form, _), Words) ), Found), sort(Found, Distinct),
    findall(Stem-true, ( member(Key-Form, Distinct), ( Key == Form -> looked_up(Key, Stem, _, content) ; Form == 'A', Stem = Form ) ), Pairs),
    sort(Pairs, Sorted), dict_pairs(Lower, lower, Sorted),
    pairs_keys(Distinct, Keys), scale_hints(Keys, Hints),
    (   member(_-Form, Distinct), ( letter(Form) ; atom_concat(Letter, s, Form), letter(Letter) ), member(Words, Sentences),
        append(_, [w(Each, _, _), w(_, Form, _), w(Verb, _, _)|_], Words), memberchk(Each, [all, every, no, some]), memberchk(Verb, [is, are])
    ->  Lettered = true
    ;   Lettered = false
    ),
    put_dict(_{open: Hints, lower: Lower, lettered: Lettered}, Terms0, Terms).

%!  token_mention(+Terms, +Token, -Mention) is nondet.
%   Token speaks of that thing, predicate or scale.
token_mention(_, name(Thing), Thing).
token_mention(_, more(Scale, _), Scale).
token_mention(_, most(Scale, _), Scale).
token_mention(_, w(_, Meant, _), Predicate) :-
    compound(Meant), !, sub_term(Predicate, Meant), Predicate = p(_, _, _).
token_mention(Terms, w(_, Stem, Form), Predicate) :-
    gen_assoc(k(Family, Stems, _), Terms.predicates, Found),
    key_stem(Family, w(_, Stem, Form), Key), ( Stems = [Key] ; Family \== class, last(Stems, Key) ),
    ( Found = turned(Predicate) -> true ; Predicate = Found ).

%!  closed_terms(+Terms0, -Terms) is det.
closed_terms(Terms0, Terms) :-
    put_dict(open, Terms0, false, Terms).

%!  term_tokens(+Terms, +Words, -Placed) is det.
%   As placed_tokens/3. Other tokens are those of nominals.pl and scales.pl, numbers, date(Y, M, D),
%   and `gap` for a "?" in a list.
term_tokens(Terms, Words, Placed) :-
    get_dict(open, Terms, Open), get_dict(scales, Terms, Known),
    ( Open == false -> Scales = Known ; Open == orderless -> Scales = [] ; Scales = Open ),
    (   get_dict(columns, Terms, [_|_])
    ->  parted_units(Terms, Words, Parted), tokens(Parted, start, Terms, Scales, Found), row_tokens(Terms, Found, Placed)
    ;   tokens(Words, start, Terms, Scales, Placed)
    ).

tokens([], _, _, _, []) :- !.
tokens(Place, Before, Terms, Scales, [Token-Place|More]) :-
    Place = [Word|Rest], at_a_glance(Word, Rest, Before, Terms, Token),
    !,
    tokens(Rest, Token, Terms, Scales, More).
tokens(Place, _, Terms, Scales, [name(Thing)-Place|More]) :-
    get_dict(store, Terms, []), Place = [w(First, _, _)|Later],
    ( First == the -> Own = Later ; Own = Place, \+ notation_in(Place) ), own_name(Terms, Thing, Own, Rest),
    !,
    tokens(Rest, name(Thing), Terms, Scales, More).
tokens(Place, Before, Terms, Scales, Placed) :-
    (   \+ get_dict(store, Terms, []), of_rows(Terms, Before, Several, Place, Rest)
    ->  last(Several, Token), foldl(placed(Place), Several, Placed, More)
    ;   get_dict(store, Terms, []), notation_in(Place), spelled_out(Before, Words, Place, Rest)
    ->  tokens(Words, Before, Terms, Scales, Own), pairs_keys(Own, Several), last(Several, Token), foldl(placed(Place), Several, Placed, More)
    ;   token(Terms, Before, Token, Place, Rest)
    ->  Placed = [Token-Place|More]
    ;   Scales \== [], may_order(Place), Place = [w(Key, _, _)|_], \+ part(Terms, Key, _), order_tokens(Scales, [Token|Others], [], Place, Rest),
        \+ left_over(Before, Key, Token)
    ->  ( Others = [Second] -> Placed = [Token-Place, Second-Place|More] ; Placed = [Token-Place|More] )
    ;   once(plain(Terms, Before, Token, Place, Rest)), Placed = [Token-Place|More]
    ),
    tokens(Rest, Token, Terms, Scales, More).

% Most words begin no name, number, sign or phrase of order, and need none of the rules below.
at_a_glance(Word, Rest, Before, Terms, Token) :-
    Word = w(Key, Form, _),
    get_dict(store, Terms, []), get_dict(names, Terms, Names), \+ get_dict(Key, Names, _),
    looked_up(Key, Stem, Shape, Kind, Begins),
    ( Begins == nothing -> true ; memberchk(Key, [from, the, to, on]), \+ may_order(Rest), \+ ( Rest = [w(Name, _, _)|_], get_dict(Name, Names, _) ) ),
    \+ ( Rest = [w(Next, _, _)|_], known_as(Next, notation) ),
    (   Kind \== content -> ( Key == Form -> true ; Before == start, memberchk(Key, [the, if, so, all, every, each, this, we, since, therefore]), \+ ( Rest = [w(Verb, _, _)|_], memberchk(Verb, [>, <]) ) ), Token = Key
    ;   get_dict(open, Terms, false)
    ->  get_dict(parts, Terms, Parts),
        ( get_dict(Stem, Parts, Part) -> \+ idle_word(Key), Token = w(Part, Stem, Shape) ; Key == Form, memberchk(Shape, [base, s]), Token = Key )
    ;   Before \== start, Before \== (:), Token = w(open(Word), Stem, Shape)
    ).

% "the only book left"
left_over(Before, left, most(_, _)) :- atom(Before), ( memberchk(Before, [one, ones]) ; \+ function_word(Before), Before \== start, Before @>= a, Before @< '{' ), !.

known_as(Key, Begins) :- ( known(Key, _, _, _, Own) -> Own == Begins ; looked_up(Key, _, _, _, Begins) ).

notation_in([w(Key, _, _)|Words]) :- ( known_as(Key, notation) -> true ; Words = [w(Next, _, _)|_], known_as(Next, notation) ).

may_order([w(Key, _, _)|Words]) :-
    (   memberchk(Key, [from, the, to, on]) -> may_order(Words) ; known_as(Key, order) ).

begins(Key, Begins) :-
    (   \+ atom(Key) -> Begins = other
    ;   of_notation(Key) -> Begins = notation
    ;   opens_order(Key) -> Begins = order
    ;   ( memberchk(Key, [it, own, ?, $, '€', '£']) ; month(Key) ; sub_atom(Key, 0, 1, _, First), char_type(First, digit) ; Key \== a, Key @> a, atom_length(Key, Length), Length < 3, \+ function_word(Key) )
    ->  Begins = other
    ;   Begins = nothing
    ).

placed(Place, Token) --> [Token-Place].

% of_rows(+Terms, +Before, -Tokens)//: what is only said of a table's rows.
of_rows(Terms, Before, Tokens) -->
    key(Key),
    (   { get_dict(speaker, Terms, Row), memberchk(Key-Tokens, [my-[name(Row), '\'s'], i-[name(Row)], me-[name(Row)], am-[is]]) } -> []
    ;   { get_dict(hearer, Terms, Row), Key == your } -> { Tokens = [name(Row), '\'s'] }
    ;   { get_dict(hearer, Terms, Row), Key == you }
    ->  (   key(are) -> { Tokens = [name(Row), is] }
        ;   ( { Before = w(_, _, _) ; Before == to } | \+ \+ ( key(Verb), { memberchk(Verb, [do, were]) ; part(Terms, Verb, _) } ) ) -> { Tokens = [name(Row)] }
        )
    ;   { memberchk(Key, [indirect, indirectly, ultimate, ultimately, transitively]), get_dict(direct, Terms, Stems) },
        \+ \+ ( ( { Before = w(_, Stem, _) } | ( [] | [_] ), key(Next), { looked_up(Next, Stem, _, _) } ), { memberchk(Stem, Stems) } )
    ->  { Tokens = [loosely] }
    ).
of_rows(Terms, Before, Tokens) --> { get_dict(store, Terms, Store) }, \+ stored_name(Store, _), graded(Terms, Before, Tokens).
of_rows(Terms, Before, [Token]) -->             % "sold out" is one word
    { memberchk(Before, [is, are, not, name(_)]) }, [w(Verb, Written, Gap)], key(Particle), { memberchk(Particle, [out, up, off]), looked_up(Verb, _, ed, content) },
    \+ ( key(Next), { \+ memberchk(Next, ['.', ',', ?, if, only, unless, when, and, because, since, so]) } ),
    { atom_concat(Verb, Particle, Key), atomic_list_concat([Written, Particle], ' ', Form), once(plain(Terms, Before, Token, [w(Key, Form, Gap)], [])) }.
of_rows(Terms, Before, [name(Row)]) -->         % 140 Steel Mugs
    { ( integer(Before) ; Before == many ), get_dict(store, Terms, Store), between(0, 3, Count), length(Front, Count) }, Front, [w(Key, Form, Gap)],
    \+ \+ ( key(Next), { Before == many ; memberchk(Next, [in, left, on, available, '.']) } ),
    { looked_up(Key, _, s, content), maplist(uninflected, [Key, Form], [One, Single]), append(Front, [w(One, Single, Gap)], Name),
      stored_name(Store, [Row], Name, []), has_cell(Store, Row, _) }.
of_rows(Terms, _, [w(Part, Key, base)]) -->      % "a booking" is no verb
    [Word], { Word = w(Key, _, _), looked_up(Key, _, ing, content), stored_class(Terms.store, Key), ( get_dict(open, Terms, false) -> Part = class ; Part = open(Word) ) }.
of_rows(Terms, _, [w(Part, Stem, base)]) -->     % "sales rep" has no plural
    [Word], { Word = w(Key, _, _), looked_up(Key, Stem, s, content), get_dict(predicates, Terms, Predicates) },
    \+ \+ ( key(Next), { looked_up(Next, Last, _, _), get_assoc(k(role, [Stem, Last], ''), Predicates, _) } ),
    { get_dict(open, Terms, false) -> Part = role ; Part = open(Word) }.
of_rows(Terms, _, Tokens) -->
    ( key(the) | [] ), \+ of_english, { get_dict(store, Terms, Store) }, stored_name(Store, [First]),
    (   { has_cell(Store, First, _) }
    ->  (   key('('), ( key(the) | [] ), stored_name(Store, [Title]), key(')'), { titled(Terms, Title, _, _), \+ titled(Terms, Title, _, First) }
        ->  { Tokens = [name(First), '(', name(First), is, name(Title), ')'] }      % a wrong title is a claim
        ;   key(','), ( key(the) | key(a) | key(an) ), stored_name(Store, [Title]), { titled(Terms, Title, _, First) }, aside_end,
            { Tokens = [name(First)] }
        )
    ;   ( key(',') -> { Parted = true } ; [] ), stored_name(Store, [Row]), { titled(Terms, First, _, Row) },      % the CFO, Elena Petrova
        ( { Parted == true } -> aside_end ; [] ), { Tokens = [name(Row)] }
    ).

aside_end --> key(','), \+ ( key(Word), { memberchk(Word, [who, and, so]) } ) | \+ \+ ( key(Mark), { memberchk(Mark, ['.', ?, ',']) } ) | \+ [_].

titled(Terms, Title, Predicate, Row) :-
    get_dict(stored, Terms, Stored), get_dict(store, Terms, Store),
    member(stored(Relation, Predicate, straight), Stored), Predicate = p(role, Text, ''),
    memberchk(Text, ['job title', title, role, position, job]),
    stored_fact(Store, Row, Relation, Title, _).

%!  title_holder(+Terms, +Title, -Predicate, -Row) is semidet.
%   Row, and no other, is "the Controller".
title_holder(Terms, Title, Predicate, Row) :-
    once(findnsols(2, Own-Holder, titled(Terms, Title, Own, Holder), Found)),
    Found = [Predicate-Row], \+ has_cell(Terms.store, Title, _).

token(Terms, _, name(Thing)) --> ( key(the) | [] ), own_name(Terms, Thing).
token(Terms, _, name(Thing)) -->
    key(Key), { memberchk(Key, [mr, mrs, ms, mx, miss, dr, prof, professor]), get_dict(store, Terms, Store), Store \== [] },
    ( key('.') | [] ), stored_name(Store, [Thing]).
token(Terms, Before, Token) -->
    { get_dict(store, Terms, Store), Store \== [] }, ( key(the), { Last = the } | { Last = Before } ), \+ described(Terms, Last), \+ masked(Terms),
    ( \+ of_english -> \+ ( { Last == start }, determiner(Store) ) ; phrase_ahead(Store) -> [] ; { Before \== start }, \+ \+ ( [w(a, 'A', _)] | quoted_cell(Store, Last) ) ), stored_name(Store, Things),
    { Things = [Thing] -> Token = name(Thing) ; Token = several(Things) }.
token(_, _, Value) --> written_value(Value).
token(_, Before, gap) --> key(?), ( { memberchk(Before, [',', :, -]) } -> [] ; \+ \+ key(',') ).

own_name(Terms, Thing, [w(Key, Form, _)|Words], Rest) :-
    get_dict(names, Terms, Names), get_dict(Key, Names, Entries),
    member(name(Keys, Case, Thing), Entries),
    ( Case == capital -> Key \== Form ; true ),
    foldl(key, Keys, Words, Rest),
    !.

% "manager" is a column, though a cell may be "Manager".
described(Terms, '\'s') --> { \+ get_dict(open, Terms, false) }, [w(Key, Key, _), w(Next, Next, _)], { part(Terms, Next, w(role, _, _)) }, !.       % a student's senior mentor
described(Terms, Before) -->
    [w(Key, Form, _)], { ( Key == Form ; Before == start ), part(Terms, Key, _) }, \+ ( [Next], { capitalised(Next) } ).

% A cell may be "on loan".
phrase_ahead(Store, Words, Words) :- Words = [w(Key, _, _), _|Later], ( preposition_word(Key) -> true ; Key == off ), stored_name(Store, _, Words, Rest), append(_, Rest, Later), !.

%!  masked_word(+Terms, +Key) is semidet.
%   With no capital, Key is the rules' own word, and not the value that is spelled so.
masked_word(Terms, Key) :- get_dict(masked, Terms, Keys), memberchk(Key, Keys).

masked(Terms) --> [w(Key, Key, _)], { masked_word(Terms, Key) }.

% "No Basic member", though a cell says "No".
determiner(Store, [w(Key, Form, Gap)|Rest], Rest) :- memberchk(Key, [no, all, any, every, each, only, a, an, if]), stored_name(Store, _, [w(Key, Form, Gap)|Rest], Left), Left == Rest.

% "the Other category"
quoted_cell(Store, Before) -->
    [w(Key, Form, _)], { memberchk(Before, [the, a, an, is, are, not, of, or, in, on, at, with, from, has, have]), Key \== Form, \+ memberchk(Key, [i, yes, no, not, true, false, unknown]), stored_spelling(Store, Form, Form) }.

% A cell may be "No".
of_english --> key(Key), { atom(Key), ( Key == yes ; function_word(Key) ), Key \== the }, \+ ( [Next], { capitalised(Next) } ).

%!  written_value(-Value)// is nondet.
%   Over words: a date, or a number with its sign of money.
written_value(date(Year, Month, Day)) -->
    [w(Key, Form, _)], { atom(Key), sub_atom(Form, 4, 1, 5, -), atomic_list_concat(Parts, -, Form), maplist(atom_number, Parts, [Year, Month, Day]) }.
written_value(Date) -->
    (   [w(Month, Name, _)], { month(Month) }, key(Day), { integer(Day) } -> [] ; key(Day), { integer(Day) }, [w(Month, Name, _)], { month(Month) } ),
    ( key(',') | [] ), key(Year),
    { integer(Year), format(atom(Text), "~w ~d, ~d", [Name, Day, Year]), cell_readings(Text, _, [_-Date|_]), Date = date(_, _, _) }.
written_value(Number) -->
    ( key(Sign), { memberchk(Sign, [$, '€', '£']) } -> [] ; [] ),
    key(First), { integer(First) }, thousands(First, Whole),
    (   [w('.', _, ''), w(Key, Digits, '')], { integer(Key) }
    ->  { atomic_list_concat([Whole, Digits], '.', Text), atom_number(Text, Float),
          ( Float =:= truncate(Float) -> Number is truncate(Float) ; Number = Float ) }
    ;   { Number = Whole }
    ).

month(Key) :- atom(Key), sub_atom(Key, 0, 3, _, Start), memberchk(Start, [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]).

thousands(Front, Whole) -->
    [w(',', _, ''), w(Key, Digits, '')], { integer(Key), atom_length(Digits, 3) }, !, { Next is Front * 1000 + Key }, thousands(Next, Whole).
thousands(Whole, Whole) --> [].

plain(Terms, _, w(Part, Letter, base)) -->      % all A are B
    { get_dict(lettered, Terms, true) }, [w(_, Form, Gap)],
    { ( Letter = Form ; atom_concat(Letter, s, Form) ), letter(Letter), ( get_dict(open, Terms, false) -> Part = class ; Part = open(w(Letter, Letter, Gap)) ) },
    \+ ( { memberchk(Form, ['A', 'As', 'I', 'Is']) }, key(Next), { Next \== are, Next \== is, looked_up(Next, _, _, Kind), Kind \== mark, ( Form \== 'A' ; Kind == content, \+ atom_length(Next, 1) ) } ).
plain(_, _, name(Form)) -->
    [w(_, Form, _)], { atom_length(Form, 1), Form @>= 'P', Form @=< 'Z' }.
plain(_, Before, name(it)) -->
    key(it), \+ \+ ( ( key(Verb), { auxiliary(Verb) } | { auxiliary(Before) } | [] ), ( key(not) | [] ), key(Key), { looked_up(Key, Stem, _, _), weather(Stem) } ).
plain(Terms, Before, w(open(Own), Stem, Shape)) -->
    [Word], { Word = w(Key, _, Gap), \+ get_dict(open, Terms, false), in_context(Key, Before, Stem, Shape, Kind), get_dict(lower, Terms, Lower) },
    { memberchk(Before, [start, :]) -> Opens = true ; Opens = false },
    (   { Kind == content }
    ->  (   { Opens == true, Shape == s }, ( { get_dict(Stem, Lower, _) } | { \+ get_dict(store, Terms, []) }, \+ \+ plural_verb )
        ->  { Own = w(Key, Key, Gap) }
        ;   { Own = Word }
        )
    ;   { Kind == function, capitalised(Word), Key \== i, Own = Word },        % Will, or the letter A
        (   { Opens == false } -> []
        ;   \+ \+ ( key(is) | key(>) | key(<) ) -> { Key == a ; auxiliary(Key) }
        ;   { Key == a, get_dict('A', Lower, _) }, \+ ( [w(Next, Next, _)], { looked_up(Next, _, base, content) } )
        )
    ).
plain(Terms, Before, Token) -->
    key(Key), { part(Terms, Key, Token), \+ ( idle_word(Key), memberchk(Before, [we, i, you, us, me, to, can]) ) }.
plain(Terms, Before, name(Name)) -->            % a stranger
    { Before \== start, get_dict(open, Terms, false), ( get_dict(store, Terms, [] ) -> memberchk(Before, [by, on, in, to, of, is, '->']) ; true ) },
    capitals([First|Others]), { words_text([First|Others], Name) }.
plain(Terms, Before, w(verb, own, base)) --> key(own), { in_context(own, Before, _, _, content), part(Terms, owns, _) }.
plain(_, _, Key) --> key(Key).

% "Does Bo own a boat?", but "his own boat".
in_context(Key, Before, Stem, Form, Kind) :-
    (   Key == own, \+ memberchk(Before, ['\'s', its, his, her, their, my, our, your])
    ->  Stem-Form-Kind = own-base-content
    ;   looked_up(Key, Stem, Form, Kind)
    ).

letter(Form) :- atom_length(Form, 1), Form @>= 'A', Form @=< 'Z'.

% Where the things have their names from a table, "Contractors cannot ..." names none.
plural_verb --> [w(Key, Key, _)], { \+ memberchk(Key, [is, was, has, does, and, '\'s']), looked_up(Key, _, base, Kind), Kind \== mark }.

weather(Stem) :- memberchk(Stem, [rain, snow, raini, sunni, cloudi, windi, foggi, stormi, night, daytime]).

capitals([Word|Words]) -->
    [Word], { capitalised(Word), Word = w(Key, Form, _), \+ atom_length(Form, 1), \+ common_word(Key), \+ idle_word(Key), \+ doubt(Key) },
    ( capitals(Words) -> [] ; { Words = [] } ).

part(Terms, Key, w(Part, Stem, Form)) :-
    looked_up(Key, Stem, Form, content),
    get_dict(parts, Terms, Parts),
    ( get_dict(Stem, Parts, Part) -> true ; memberchk(Form, [ed, ing]), atom_concat(Stem, e, Long), get_dict(Long, Parts, Part) ).

% Kind is `content`, `function` or `mark`.
looked_up(Key, Stem, Form, Kind) :-
    ( known(Key, S, F, K, _) -> S-F-K = Stem-Form-Kind ; looked_up(Key, Stem, Form, Kind, _) ).

looked_up(Key, Stem, Form, Kind, Begins) :-
    (   known(Key, S, F, K, B) -> true
    ;   (   \+ ( atom(Key), sub_atom(Key, 0, 1, _, First), char_type(First, prolog_identifier_continue) ) -> K = mark, S = Key, F = base
        ;   stem(Key, S, F), ( function_word(Key) -> K = function ; K = content )
        ),
        begins(Key, B),
        flag(popperly_stems, Count, Count + 1),
        ( Count < 20_000 -> assertz(known(Key, S, F, K, B)) ; true )
    ),
    S-F-K-B = Stem-Form-Kind-Begins.

%!  terms_of(+Trees, +Terms0, -Terms) is det.
%   Terms also has the things, the predicates and the scales of Trees.
terms_of(Trees, Terms0, Terms) :-
    foldl(mentions, Trees, Each, []), list_to_set(Each, Mentions),
    convlist(scale_of, Mentions, Found),
    append(Terms0.scales, Found, All), list_to_set(All, Scales),
    partition(subsumes_term(written(the, _)), Mentions, Definite, Others), append(Definite, Others, Things),
    findall(Stem, member(use(adjective, [w(_, Stem, _)], _), Mentions), Stems), sort(Stems, Adjectives),
    convlist(use_of(Terms0, Adjectives), Mentions, Nested),
    append(Nested, Uses), map_list_to_pairs(worth, Uses, Ranked), keysort(Ranked, Sorted), pairs_values(Sorted, Best),
    ( \+ get_dict(manner, Terms0, _), memberchk(manner(Verb), Mentions) -> Known = Terms0.put(manner, Verb) ; Known = Terms0 ),
    foldl(add_use, Best, Known.put(scales, Scales), Used),
    foldl(add_thing, Things, Used, Terms).

mentions(Tree) -->
    (   { \+ compound(Tree) } -> []
    ;   { Tree = written(_, _) ; Tree = scale(_, _, _) } -> [Tree]
    ;   { Tree = use(_, [w(_, column(_), _)], _) ; Tree = w(_, _, _) ; Tree = trait(_) } -> []
    ;   { Tree = use(_, _, _) } -> [Tree]
    ;   { Tree = [First|Others] } -> mentions(First), mentions(Others)
    ;   { Tree = s(Noun, Predicate), Noun \= of(_, _), Predicate \= is(_), Predicate \= described([is(_)]), sub_term(same(amount(_, _)), Predicate) }
    ->  [use(role, [w(open(w(age, age, ' ')), age, base)], '')], mentions(Noun), mentions(Predicate)
    ;   { Tree = by(Verb, Predicate), Verb = w(_, Stem, _) } -> [manner(Stem), use(verb(none), [Verb], none)], mentions(Predicate)
    ;   { Tree = blank(_) } -> []
    ;   { Tree = the([is(_)|Described]) } -> mentions(Described)
    ;   { Tree = placed(unsaid, unsaid, _) } -> { sequence(Scale) }, [Scale]
    ;   { compound_name_arguments(Tree, _, Arguments) }, foldl(mentions, Arguments)
    ).

scale_of(Scale, Scale) :- Scale = scale(_, _, _).

% "red cats" are red where the problem has that adjective, or a table of cats. Else they are a class of their own, as "guard dogs" are.
use_of(Terms, Adjectives, use(Sort, Words, Preposition), Uses) :-
    (   Sort == noun, Words = [First, Next|Rest], Head = use(noun, [Next|Rest], none), arg(2, First, Stem),
        ( ord_memberchk(Stem, Adjectives) ; Terms.store \== [], used_predicate(Terms, Head, _), \+ used_predicate(Terms, use(noun, Words, none), _) )
    ->  use_of(Terms, Adjectives, Head, Others), Uses = [use(adjective, [First], none)|Others]
;   Sort == role, Preposition == '', \+ ( Words = [Word], word_text(Word, Text), uninflected(Text, Noun), ( converse_nouns(Noun, _) ; converse_nouns(_, Noun) ) )
    ->  Uses = [use(Sort, Words, Preposition), use(noun, Words, none)]
    ;   Uses = [use(Sort, Words, Preposition)]
    ).

% The use that shows most of a word gives its wording.
worth(use(Sort, Words, _), Worth) :-
    (   last(Words, w(_, _, Form)), nth1(Rank, [base, s, ed, ing], Form) -> true ; Rank = 0 ),
    ( Sort == adjective -> Worth = 5 ; Worth = Rank ).

add_use(Use, Terms0, Terms) :-
    Use = use(Sort, Words, Preposition),
    use_key(Use, Key),
    (   ( get_assoc(Key, Terms0.predicates, _) ; Terms0.store \== [], get_dict(stored, Terms0, _), vague(Use, _) ; member(w(Part, _, _), Words), atom(Part), Words \= [w(_, have, _)] )
    ->  Terms = Terms0
    ;   wording(Sort, Words, Kind, Text),
        (   Sort == role, ( converse_nouns(Text, Other), Noun = Text ; converse_nouns(Noun, Text), Other = Text )
        ->  maplist(stem, [Noun, Other], [First, Second], _),
            Pairs = [k(role, [First], '')-p(role, Noun, ''), k(role, [Second], '')-turned(p(role, Noun, ''))],
            Stems = [First, Second]
        ;   Pairs = [Key-p(Kind, Text, Preposition)], findall(Stem, member(w(open(_), Stem, _), Words), Stems)
        ),
        foldl(put_pair, Pairs, Terms0.predicates, Predicates),
        ( Sort == role -> Part = role ; Sort = verb(_) -> Part = verb ; Part = class ),
        foldl(add_part(Part), Stems, Terms0.parts, Parts),
        Terms = Terms0.put(_{predicates: Predicates, parts: Parts})
    ).

%!  with_synonym(+Pair, +Terms0, -Terms) is det.
%   Pair is Use-Predicate: one more way to say Predicate, which may be turned(Converse).
with_synonym(Use-Predicate, Terms0, Terms) :-
    add_use(Use, Terms0, Wider), use_key(Use, Key),
    put_assoc(Key, Wider.predicates, Predicate, Predicates),
    Terms = Wider.put(predicates, Predicates).

put_pair(Key-Value, Assoc0, Assoc) :- put_assoc(Key, Assoc0, Value, Assoc).

add_part(Part, Stem, Parts0, Parts) :-
    (   get_dict(Stem, Parts0, Old), Old \== Part
    ->  ( Old-Part == role-class -> Parts = Parts0 ; Old-Part == class-role -> put_dict(Stem, Parts0, role, Parts) ; put_dict(Stem, Parts0, any, Parts) )
    ;   put_dict(Stem, Parts0, Part, Parts1),
        ( Part == verb, \+ sub_atom(Stem, _, 1, 0, e), atom_concat(Stem, e, Long), \+ get_dict(Long, Parts1, _) -> put_dict(Long, Parts1, verb, Parts) ; Parts = Parts1 )
    ).

wording(Sort, Words, Kind, Text) :-
    maplist(word_text, Words, Texts),
    (   append(Front, [Last], Texts)
    ->  last(Words, w(_, _, Form)),
        ( Sort \== adjective, Sort \== state -> uninflected(Last, Base) ; Base = Last ),
        append(Front, [Base], Plain), atomic_list_concat(Plain, ' ', Text)
    ;   Text = '', Form = base
    ),
    (   Sort = verb(Modal) -> ( Modal \== none -> Kind = modal(Modal) ; Form == ed -> Kind = past ; Kind = verb ) ; Kind = Sort ).

word_text(Word, Text) :-
    (   Word = w(open(w(_, Form, _)), _, _) -> ( upcase_atom(Form, Form) -> Text = Form ; case_folded(Form, Text) )
    ;   Word = w(_, Text, _) -> true
    ;   Text = Word
    ).

use_key(use(Sort, Words, Preposition), k(Family, Stems, Preposition)) :-
    ( ( Sort == noun ; Sort == adjective ) -> Family = class ; Family = Sort ),
    maplist(key_stem(Family), Words, Stems).

key_stem(Family, Word, Key) :-
    (   Word = w(_, Stem, Form)
    ->  (   Family = verb(_), atom(Stem) -> without_e(Stem, Key)
        ;   memberchk(Form, [ed, ing]) -> Key = Stem-Form
        ;   Key = Stem
        )
    ;   Key = Word
    ).

%!  used_predicate(+Terms, +Use, -Predicate) is semidet.
%   Predicate may be turned(Converse).
used_predicate(_, use(_, [w(_, column(Meant), _)], Preposition), Predicate) :- !,
    memberchk(Preposition, ['', in, on, at, from]), Predicate = Meant.
used_predicate(Terms, Use, Predicate) :-
    use_key(Use, Key),
    get_dict(predicates, Terms, Predicates),
    get_assoc(Key, Predicates, Predicate).

%!  term_predicates(+Terms, -Predicates) is det.
term_predicates(Terms, Predicates) :-
    assoc_to_values(Terms.predicates, All),
    findall(p(Sort, Text, Preposition), member(p(Sort, Text, Preposition), All), Found),
    sort(Found, Predicates).

add_thing(Mention, Terms0, Terms) :-
    (   Mention = written(Article, Words), \+ named_thing(Terms0, Mention, _)
    ->  maplist(written_word, Words, Written), words_text(Written, Text), maplist(arg(1), Written, Keys),
        ( Article == the -> atom_concat('the ', Text, Thing) ; Thing = Text ),
        ( Article == none, Written = [First], capitalised(First) -> Case = capital ; Case = any ),
        append(Terms0.things, [Thing], Things),
        add_name(name(Keys, Case, Thing), Terms0.put(things, Things), Terms)
    ;   Terms = Terms0
    ).

written_word(w(open(Word), _, _), Word).

add_name(name([Key|Keys], Case, Thing), Terms0, Terms) :-
    ( get_dict(Key, Terms0.names, Old) -> true ; Old = [] ),
    (   memberchk(name(Keys, _, _), Old) -> Terms = Terms0
    ;   sort(1, @>=, [name(Keys, Case, Thing)|Old], New), Terms = Terms0.put(names, Terms0.names.put(Key, New))
    ).

%!  named_thing(+Terms, +Noun, -Thing) is semidet.
named_thing(_, name(Thing), Thing).
named_thing(Terms, written(Article, Words), Thing) :-
    ( kind_name(Terms, written(Article, Words), Name) -> Thing = Name ; written_thing(Terms, Words, Thing) ).

% In "cats chase mice", the mice are one thing.
kind_name(Terms, written(none, [Word]), Name) :-
    Word = w(Part, _, s), \+ ( Part = open(Written), capitalised(Written) ),
    used_predicate(Terms, use(noun, [Word], none), p(noun, Text, _)), with_s(Text, Name).

written_thing(Terms, Words, Thing) :-
    maplist(written_word, Words, Written), maplist(arg(1), Written, [Key|Keys]),
    get_dict(names, Terms, Names), get_dict(Key, Names, Entries),
    memberchk(name(Keys, _, Thing), Entries).

%!  with_aliases(+Pairs, +Terms0, -Terms) is det.
%   Pairs lists Words-Thing. A thing also goes by any one word of its name that is no other's, nor a
%   term, and one with "the" by its other number.
with_aliases(Pairs, Terms0, Terms) :-
    findall(Key-Thing, ( member(Thing, Terms0.things), short_name(Thing, Key), \+ part(Terms0, Key, _), \+ common_word(Key) ), Found),
    sort(Found, Sorted), group_pairs_by_key(Sorted, Groups),
    findall(name([Key], Case, Thing),
            ( member(Key-[Thing], Groups), ( sub_atom(Thing, 0, _, _, 'the ') -> Case = any ; Case = capital ) ), Short),
    findall(name(Keys, any, Thing), ( member(Words-Thing, Pairs), maplist(arg(1), Words, Keys) ), Given),
    append(Given, Short, Names),
    foldl(add_name, Names, Terms0, Terms).

short_name(Thing, Key) :-
    sub_atom(Thing, _, _, _, ' '),
    text_keys(Thing, All), ( All = [the|Keys] -> true ; Keys = All ),
    (   Keys = [Only] -> atom(Only), ( uninflected(Only, Key) ; with_s(Only, Key) ), Key \== Only ; member(Key, Keys), atom(Key) ).

%!  vague(+Use, -Preposition) is semidet.
%   "works in London" is said of whatever column has that value.
vague(use(Sort, Words, Preposition), Preposition) :-
    memberchk(Preposition, [in, at, on, for, as]),
    ( Words == [] ; Words = [w(_, Stem, _)], memberchk(Sort-Stem, [verb(none)-work, state-bas, state-locat]) ),
    !.
