:- module(popperly_row_questions,
          [ row_question//3             % +Terms, +Before, -Tokens
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_words).
:- use_module(columns).
:- use_module(inflection).
:- autoload(meanings, [tree_formula/4]).
:- autoload(nominals, [noun_phrase//2]).
:- use_module(row_naming, [sole_row/4]).
:- use_module(row_reading).
:- autoload(row_tokens, [row_tokens/3]).
:- autoload(terms, [used_predicate/3]).
:- use_module(usages).

/** <module> Questions that ask for a cell

Whatever its words, such a question becomes "what is the COLUMN of ROW". The column is found as in cell_words.pl, and the row
may be described: "the server that web-02 depends on".

A question that names its column may tie a new verb to it: after "Which firm is moving SH-7?", "is moved by" speaks of the firm.
That is kept in the token w(tied, tied(Root, Preposition, Predicate, Way), base).
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  row_question(+Terms, +Before, -Tokens)// is semidet.
row_question(Terms, Before, Tokens, Placed, Rest) :-
    get_dict(told, Terms, true), \+ get_dict(query, Terms, _), ( Before = [] ; Before = [Mark|_], memberchk(Mark, [',', :]) ), !,
    (   opening(Terms, Links, Wh, Sorts, Placed, Later),
        ( append(Body, [(?)-Place|_], Later) -> End = [(?)-Place] ; Body = Later, End = [] ),
        round(Body, Front, Owner, Back), append([Links, Front, ['_'], Back], Words),
        columns(Terms, Wh, Sorts, Front, Words, Columns, Tied),
        ( Owner = [name(Value)-At], sole_row(Terms, Value, Own, Row), \+ memberchk(Own, Columns) -> Meant = [name(Row)-At] ; a_row(Terms, Owner, Columns), Meant = Owner )
    ->  roles(Columns, Roles), append([Tied, [what, is|Roles], [of]], Tokens), append(Meant, End, Rest)
    ;   phrase(plainer(Before, Tokens), Placed, Rest)
    ).

opening(Terms, Links, Wh, Sorts) --> fronted(Links), asking(Terms, Wh, Sorts), \+ ( class_word(Terms), \+ role_word(Terms) ).

fronted([Link]) --> word_key(Link), { preposition_word(Link) }.
fronted([]) --> [].

asking(_, Wh, Sorts) --> word_key(Word), { memberchk(Word-Wh-Sorts, [what-what-[text, number, date], which-what-[text, number, date], who-who-[text], whom-who-[text], where-where-[text], when-when-[date, number]]) }.
asking(Terms, what, [text, number]), [Word] --> word_key(how), \+ \+ ( word_key(Key), { Key == often ; header_tie(Terms, Key, _, kin(_)) } ), [Word].       % how severe
asking(Terms, Wh, [number]) --> word_key(how), word_key(Word), { memberchk(Word, [much, many]) -> Wh = Word ; graded_column(Terms, Word, P, _), Wh = graded(P) }.

role_word(Terms) --> word_key(Key), { atom(Key), header_tie(Terms, Key, _, header(_)) }.

% The words before and after those that may name a row.
round(Body, Front, Owner, Back) :-
    append(Before, [First|Others], Body), First = Token-_, ( Token = name(_) ; Token = w(most, _, _) ; memberchk(Token, [the, it, he, she, they]) ),
    items(Before, Front), reverse(Others, Backwards), append(Tail, Middle, Backwards), maplist(reverse, [Tail, Middle], [After, Own]), Owner = [First|Own],
    ( Token == the -> Own = [_, _|_] ; Token = name(_) -> ( Own = [] ; Own = ['\'s'-_, _|_] ) ; atom(Token) -> Own = [] ; Own = [_|_] ), items(After, Later),
    ( Later = ['\'s'|Back] -> Own = [], Back = [_|_], once(( member(Verb, [does, did, will]), memberchk(Verb, Front) )) ; Back = Later ).

items(Placed, Items) :- ( Placed == [] -> Items = [] ; once(stretch(Items, Placed, [])) ).

columns(Terms, Wh, Sorts, Front, Words, Columns, Tied) :-
    (   Wh = graded(P) -> Context = [P], ( exclude(filler, Words, []) -> true ; worded_column(Terms, Words, asked(Sorts), setting(asked, Context), P) ), Columns = [P], Tied = []
    ;   member(Hint, [[], implied]), hinted(Hint, Wh, Front, Words, Hinted), worded_column(Terms, Hinted, asked(Sorts), setting(asked, []), P), answers(Wh, Terms, P, Front, Words)
    ->  Columns = [P], Tied = []
    ;   Wh == where, place_words(Words)
    ->  findall(P, limit(2, ( column_kind(Terms, P, place), \+ column_sort(Terms, P, truth) )), Columns), Columns \== [], Tied = []
    ;   Wh == where, \+ memberchk(from, Words), worded_column(Terms, [to|Words], asked(Sorts), setting(asked, []), P), column_kind(Terms, P, way) -> Columns = [P], Tied = []
    ;   Wh == when, exclude(filler, Words, []) -> findall(P, column_sort(Terms, P, date), Columns), Columns = [p(role, date, '')], Tied = []
    ;   Wh == what, tied(Terms, Words, P, Tie), Columns = [P], Tied = [w(tied, Tie, base)]
    ).

place_words(Words) :- forall(member(Word, Words), ( filler(Word) ; atom(Word), light_verb(Word, in) ; memberchk(Word, [can, i, find, see]) )).

hinted([], _, _, Words, Words).
hinted(implied, much, _, Words, [cost|Words]).
hinted(implied, many, [], Words, [left|Words]).
hinted(implied, what, [year|_], Words, Own) :- selectchk(year, Words, Own).
hinted(implied, what, [does], [does, '_', do|Rest], [job|Rest]).
hinted(implied, who, [has], Words, [handles|Words]).
hinted(implied, who, _, Words, [handles|Own]) :- append(Front, Rest, Words), in_charge(Rest, Back), append(Front, Back, Own).

sayings(in_charge, "responsible for; in charge of").

% Which way a link is asked for is the grammar's business, unless its name comes first.
answers(Wh, Terms, P, Front, Words) :-
    (   column_sort(Terms, P, text), link_column(Terms, P)
    ->  Wh == what, P = p(role, _, _), Front = [First|_], header_tie(Terms, First, P, header(_)), once(( member(Verb, [does, do, is]), memberchk(Verb, Front) )),
        \+ ( append(_, ['_'|Back], Words), member(Word, Back), header_tie(Terms, Word, P, _) ), \+ last(Words, of), \+ last(Words, for)
    ;   Wh == when -> once(time_column(Terms, P))
    ;   Wh == where, \+ column_kind(Terms, P, place), \+ column_kind(Terms, P, way), place_words(Words), column_kind(Terms, _, place) -> fail
    ;   Wh == where -> \+ column_kind(Terms, P, doer), P \= turned(_), column_head(Terms, P, Head), ( header_kind(Head, agent) -> column_kind(Terms, P, place) ; true )
    ;   Wh == who -> \+ column_kind(Terms, P, place), \+ column_kind(Terms, P, way)
    ;   true
    ).

tied(Terms, Words, P, tied(Root, Preposition, P, Way)) :-
    append(Name, [Aux|Rest], Words), Name = [_|_], \+ memberchk('_', Name), forall(member(Word, Name), \+ filler(Word)),
    ( named_column(Terms, Name, Own) -> P = Own ; Name = [Word], findall(Own, header_tie(Terms, Word, Own, header(_)), [P]) ), \+ link_column(Terms, P), column_sort(Terms, P, text),
    exclude(filler, [Aux|Rest], [Verb|Link]), memberchk(Link, [[], [to], [from]]), plain_verb(Terms, Words, Verb), word_root(Verb, Root),
    append(Front, [Verb|Back], [Aux|Rest]), ( Back = [Preposition|_], preposition_word(Preposition), Preposition \== by -> true ; Preposition = '' ),
    ( memberchk('_', Front), \+ memberchk(by, Back) -> Way = straight ; Way = turned ),
    !.

a_row(Terms, Owner, [P|_]) :-
    (   Owner = [name(Row)-_] -> row_column(Terms, Row, P)
    ;   Owner = [_] -> true
    ;   row_tokens(Terms, Owner, Placed), pairs_keys(Placed, Tokens), once(( phrase(noun_phrase(_, Noun), Tokens), tree_formula(Terms, mind(none, none), s(Noun, and([])), _) )),
        ( Noun = of(_, Use) -> used_predicate(Terms, Use, Via), ( column_sort(Terms, Via, _) -> link_column(Terms, Via) ; true ) ; Noun = the(Kind), Kind \= [is(use(_, [w(_, column(_), _)], _))|_] )
    ).

roles([P], [the, w(role, column(P), base)]).
roles([P, Q], [a, w(role, column(P), base), or, w(role, column(Q), base)]).

plainer([], Tokens) -->                         % Can you tell me the price of ...?
    said(polite), ( \+ \+ ( word_key(Word), { memberchk(Word, [who, what, which, how, where, when]) } ) -> { Tokens = [] } ; { Tokens = [what, is] } ).
plainer(_, [what]) --> words([how, much]), \+ \+ ( word_key(does) | word_key(did) ).
plainer(_, [w(count, ?, base)]) --> words([how, many]).

sayings(polite, "can/could you please? tell me; do you know").
