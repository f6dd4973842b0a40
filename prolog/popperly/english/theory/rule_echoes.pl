:- module(popperly_rule_echoes,
          [ with_echoes/3,              % +Premises, +Terms0, -Terms
            echo/3                      % +Terms, +Items, -Token
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module(cell_phrases, [bound//1, onwards//1, threshold/1]).
:- use_module(cell_words).
:- use_module(columns).
:- use_module(directness, [concluded/2]).
:- use_module(inflection).
:- use_module(row_reading).

/** <module> A rule, as a reply says it again

"The dean's list requires a GPA of at least 3.5" and "120 are needed to graduate" name no row. Such a clause is an _echo_ of a rule
if it has one of its values, and no word but the rule's own and those of talk about rules. With the bound turned round, it misquotes it.
*/

%!  with_echoes(+Premises, +Terms0, -Terms) is det.
%   Terms has its `rules`, as rule(Formula, Roots, Denies): the roots of the words of each, and whether it has a "not".
%   It also has the verbs that they have `tied` to a column, as in row_questions.pl, and the roots of those that are `ruled`:
%   relations of their own.
with_echoes(Premises, Terms0, Terms) :-
    findall(rule(Formula, Roots, Denies),
            ( member(premise(Formula, 0, said(Text)), Premises), Formula = all(_, _), phrase_items(Text, Words), denies(Words, Denies),
              findall(Root, ( member(Word, Words), atom(Word), \+ function_word(Word), family(Word, Own), member(Root, Own) ), Found), sort(Found, Roots) ),
            Rules),
    findall(tied(Root, '', P, straight),
            ( member(premise(Formula, 0, said(Text)), Premises), sub_term(the(V, rel(P, _, V), compares(_, V, N)), Formula), number(N), phrase_items(Text, Words),
              append(_, [Subject, Verb|Rest], Words), memberchk(Subject, [it, they, has, have]), bound(_, Rest, [N|_]), plain_word(Terms0, Verb), \+ column_word(Terms0, Verb, _), word_root(Verb, Root) ),
            Tied),
    findall(Root, ( member(premise(Formula, 0, said(_)), Premises), concluded(Formula, rel(P, v(_), v(_))), P = p(Sort, Text, _), Sort \== role, \+ memberchk(stored(_, P, _), Terms0.stored), word_root(Text, Root) ), Ruled),
    put_dict(_{rules: Rules, tied: Tied, ruled: Ruled}, Terms0, Terms).

denies(Words, Denies) :- ( append(_, [Word|Rest], Words), memberchk(Word, [not, no, never, unless]), \+ bound(_, [Word|Rest], _) -> Denies = true ; Denies = false ).

%!  echo(+Terms, +Items, -Token) is semidet.
%   Token is w(formula, Rule, base), or `misquoted`.
echo(Terms, Items, Token) :-
    Items = [First|Later], First \= w(verb, _, _), \+ auxiliary(First),
    ( ( memberchk(First, [it, he, she, they]) ; First = name(Row), is_row(Terms, Row) ) -> subtract(Later, [would, will], [Need|Own]), memberchk(Need, [need, needs]), memberchk(to, Own) ; Own = Items ),
    include(cited, Own, Values), Values \== [], denies(Own, Denies),
    member(rule(Rule, Roots, Denies), Terms.rules), maplist(of_rule(Terms, Rule, Roots), Own, Kinds), memberchk(own, Kinds),
    !,
    (   forall(( member(Value, Values), value(Value) ), agrees(Rule, Own, Value)) -> Token = w(formula, Rule, base) ; Token = misquoted ).

cited(Item) :- ( value(Item) -> true ; Item = name(_) ).

% Kind is `own` for what only the rule, and no cell, speaks of.
of_rule(Terms, Rule, Roots, Item, Kind) :-
    (   value(Item) -> Kind = value, ( sub_var(Item, Rule) -> true ; integer(Item), sub_term(date(Item, _, _), Rule) )
    ;   Item = name(Name) -> \+ is_row(Terms, Name), ( column_holds(Terms, _, _, Name) -> sub_var(Name, Rule), Kind = value ; phrase_items(Name, Words), maplist(of_rule(Terms, Rule, Roots), Words, [Kind|_]) )
    ;   Item = w(trait, all(_, Trait), _) -> Kind = own, forall(( formula_atom(Trait, Atom), arg(1, Atom, P) ), sub_var(P, Rule))
    ;   Item = w(_, column(P), _) -> Kind = column, sub_var(P, Rule)
    ;   \+ atom(Item) -> fail
    ;   ( threshold(Item) ; word_root(Item, Root), memberchk(Root, [requir, need, qualifi, eligibl]) ) -> Kind = own
    ;   ( function_word(Item) -> \+ memberchk(Item, [it, he, she, some, few, many, other, except]), ( doubt(Item) -> memberchk(Item, [not, no, never, or]) ; true ) ; Item @< a ; row_class(Terms, Item) ; filler(Item) ; talk(Item) ) -> Kind = idle
    ;   column_word(Terms, Item, P), sub_var(P, Rule) -> Kind = column
    ;   family(Item, Own), member(Root, Own), memberchk(Root, Roots) -> Kind = own
    ),
    !.

talk(Word) :-
    word_root(Word, Root),
    memberchk(Root, [ rul, polici, term, availabl, appli, reserv, limit, restrict, defin, consider, count, class, classifi, mean, allow, permit, abl, entitl, get, includ, com,
                      status, order, higher, lower, later, earlier, older, younger, greater, prior, exceed, stat, specifi, set ]).

agrees(Rule, Items, Value) :-
    append(Front, [Value|Back], Items),
    (   ( append(_, Rest, Front), bound(Said, Rest, Between), \+ ( member(Item, Between), ( cited(Item) ; Item == and ) ) ; append(Between, Rest, Back), \+ Between = [_, _, _|_], onwards(Said, Rest, _) )
    ->  ( Said == most -> Sign = (=<) ; Sign = Said ), formula_atom(Rule, compares(Own, _, Bound)), ( Bound = Value ; Bound = date(Value, _, _) ), Own == Sign
    ;   true
    ),
    !.
