:- module(popperly_row_lists,
          [ listed/5,                   % +Terms, +Listing0, -Listing, +Placed0, -Placed
            sought/2                    % +Terms, -Asked
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module(columns).
:- use_module(inflection, [word_root/2]).
:- autoload(meanings, [tree_formula/4]).
:- use_module(row_reading).
:- autoload(statements, [statement//1]).
:- autoload(terms, [token_mention/3]).
:- use_module(usages, [unit/2, wishful/1]).

/** <module> A list of the rows that are asked for

Under "These are at Riverside:", each name says that its row is one of them, and becomes the token w(formula, Formula, base).
*/

%!  listed(+Terms, +Listing0, -Listing, +Placed0, -Placed) is det.
%   Listing is `bare` before anything is said, `listing` under a heading that announces the answers, or `none`.
listed(Terms, Listing0, Listing, Placed0, Placed) :-
    (   sought(Terms, Asked)
    ->  ( Listing0 == bare, \+ formula_atom(Asked, rel(_, _, ?)) -> Bare = true ; Bare = false ),
        (   ( ( Listing0 == listing ; Bare == true, \+ memberchk('('-_, Placed0) ), Own = Placed0 ; Bare == true, that_is(Placed0, Own) ), items(Terms, Asked, Placed, Own, [])
        ->  Listing = Listing0
        ;   append(Front, [Link-Place|Back], Placed0), ( Link == (:) ; Back = [name(_)-_|_], ( memberchk(Link, [is, are]), classed(Terms, Front) ; memberchk(Link, [',', -]), memberchk(w(count, _, _)-_, Front) ) ),
            pairs_keys(Front, Tokens), announces(Terms, Asked, Front), ( Back == [] -> Items = [] ; items(Terms, Asked, Items, Back, []) )
        ->  ( once(( member(Count, Tokens), ( Count = w(count, _, _) ; small_count(Count) ) )), \+ sub_var(Count, Asked) -> append(Front, [(;)-Place|Items], Placed) ; Placed = Items ), Listing = listing
        ;   append(Front, [(:)-Place|Back], Placed0), counted_heading(Terms, Asked, Front, Count), ( Back == [] -> Items = [] ; items(Terms, Asked, Items, Back, []) )
        ->  Placed0 = [_-Start|_], Placed = [w(formula, Count, base)-Start, (;)-Place|Items], Listing = listing
        ;   heading(Terms, Placed0, Placed), Listing = none
        )
    ;   Listing0 == bare, get_dict(query, Terms, which(Asked)), Asked = tops(_, _), phrase(( that_is, items(Terms, Asked, Placed) ), Placed0)
    ->  Listing = none
    ;   heading(Terms, Placed0, Placed), Listing = none
    ).

% "The following animals are young:" says nothing of all animals, nor does "Let us see which animals are young".
heading(Terms, Placed0, Placed) :-
    (   last(Placed0, (:)-Place), member(Word, [following, these]), append(_, [Word-_|Rest], Placed0), classed(Terms, Rest)
    ->  Placed = [(:)-Place]
    ;   append(Front, [Word-_|Rest], Placed0), memberchk(Word, [which, what]), class_word(Terms, Rest, _)
    ->  Placed = Front
    ;   Placed = Placed0
    ).

that_is --> ( word_key(that) | word_key(it) ), ( word_key(is) | word_key(would), word_key(be) ).

%!  sought(+Terms, -Asked) is semidet.
%   Asked holds of each row that is asked for or counted, as `?`.
sought(Terms, Asked) :-
    get_dict(query, Terms, which(Formula)),
    (   Formula = counts(Some, _) -> Some = some([V], F), mapsubterms(blanked(V), F, Asked) ; Formula \= tops(_, _), \+ ( formula_atom(Formula, rel(P, Row, ?)), \+ ( atom(Row), member(Link, [P, turned(P)]), ( Link = turned(_), column_sort(Terms, Link, _) ; link_column(Terms, Link) ) ) ), Asked = Formula ).

blanked(Variable, Variable, ?).

classed(Terms, Placed) :- append(_, Rest, Placed), class_word(Terms, Rest, _), !.

% It has each condition of the question, or says how many meet them.
announces(Terms, Asked, Placed) :-
    pairs_keys(Placed, Tokens),
    \+ ( member(Word, Tokens), atom(Word), \+ heading_word(Word) ),
    ( memberchk(not, Tokens) -> sub_term(not(_), Asked) ; \+ sub_term(not(_), Asked) ),
    forall(( member(Token, Tokens), ( Token = name(Thing) ; value(Token), \+ ( nextto(Token, w(_, _, _), Tokens), small_count(Token) ), Thing = Token ) ), sub_var(Thing, Asked)),
    (   member(Word, Tokens), memberchk(Word, [qualify, qualifies, match, matches, meet, meets, fit, fits]) -> true
    ;   conjuncts(Asked, Parts), forall(member(Part, Parts), mentioned(Terms, Tokens, Part))
    ).

% "Nimbus sent us two invoices" counts what is asked for, if it has the one value of the question and one other word.
counted_heading(Terms, Asked, Placed, counts(some([v(0)], Each), N)) :-
    phrase(( [name(Value)-_], word_key(Verb), ( word_key(us) | [] ), [w(count, N, _)-_], class_word(Terms) ), Placed), \+ is_row(Terms, Value), formula_things(Asked, Things), subtract(Things, [?], [Value]),
    conjuncts(Asked, Parts), include(subsumes_term(rel(_, _, _)), Parts, [_]), atom(Verb), \+ function_word(Verb), word_root(Verb, Root), \+ wishful(Root), \+ header_tie(Terms, Verb, _, _),
    filled(Asked, v(0), Each).

small_count(Token) :- ( integer(Token) -> Token < 100 ; atom(Token), cardinal(Token) ).

heading_word(Word) :-
    (   memberchk(Word, [not, following, here, these, qualify, qualifies, match, matches, meet, meets, fit, fits, criteria, condition, conditions, requirement, both, all,
                         only, just, more, less, fewer, least, most, so, therefore, based, according, table, data, ',', '(', ')', -])
    ->  true
    ;   ( function_word(Word) ; unit(Word, _) ), \+ doubt(Word), \+ memberchk(Word, [other, others, each, every, and, but, without, us, we, i, how, why])
    ).

mentioned(Terms, Tokens, Part) :-
    (   Part = rel(P, Row, Other), memberchk(?, [Row, Other]), member(Link, [P, turned(P)]), link_column(Terms, Link)      % the right way round
    ->  ( Row == (?) -> memberchk(name(Other), Tokens) ; memberchk(name(Row), Tokens) ), once(( member(Token, Tokens), token_mention(Terms, Token, P) )), one_way(Terms, Tokens, Part)
    ;   formula_atom(Part, Atom), arg(N, Atom, Value), N > 1, Value \== (?), Value \= v(_), nonvar(Value) -> ( memberchk(name(Value), Tokens) -> true ; memberchk(Value, Tokens) )
    ;   Part = isa(p(noun, Class, _), _), row_class(Terms, Class) -> true
    ;   member(Token, Tokens), token_mention(Terms, Token, P), sub_var(P, Part) -> true
    ).

% With a name in place of "two members" or "the following", the heading says what is asked.
one_way(Terms, Tokens, Asked) :-
    filled(Asked, ' ', Wanted), append(Front, Rest, Tokens), ( Rest = [] ; Rest = [Next|_], ( Next = w(count, _, _) ; memberchk(Next, [the, these]) ) ), append(_, Own, Front),
    member(End, [[name(' ')], [is, name(' ')]]), append(Own, End, Clause), phrase(statement(Tree), Clause), tree_formula(Terms, mind(none, none), Tree, Wanted),
    !.
one_way(Terms, Tokens, Asked) :-
    phrase(statement(Tree), Tokens), tree_formula(Terms, mind(none, none), Tree, counts(some([V], F), _)), mapsubterms(blanked(V), F, Asked),
    !.
one_way(Terms, Tokens, Asked) :-
    append(_, [w(_, _, s), Joint|Said], Tokens), ( memberchk(Joint, [that, who, which]) -> Own = Said ; Own = [Joint|Said] ), filled(Asked, ' ', Wanted),
    member(Front, [[name(' ')], [name(' '), is]]), append(Front, Own, Clause), phrase(statement(Tree), Clause), tree_formula(Terms, mind(none, none), Tree, Wanted),
    !.

items(Terms, Asked, [w(formula, Claim, base)-Place|Placed]) -->
    [name(Row)-Place], { is_row(Terms, Row), filled(Asked, Row, Claim) },
    ( ['('-Open], bracketed(Inside) -> { append(['('-Open|Inside], More, Placed) } ; { Placed = More } ),
    (   ( word_key(','), word_key(and) | word_key(',') | word_key(and) ), items(Terms, Asked, Others) -> { Others = [_-Next|_], More = [(;)-Next|Others] }
    ;   ( word_key('.') -> [] ; [] ), { More = [] }
    ).

bracketed([Token-Place|Placed]) --> [Token-Place], ( { Token == ')' } -> { Placed = [] } ; bracketed(Placed) ).
