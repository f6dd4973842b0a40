:- module(popperly_row_doubts,
          [ weighed/4                   % +Terms, +Sentence, +Move, -Weighed
          ]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(columns, [column_head/3, header_tie/4]).
:- use_module(inflection, [stem/3, word_root/2]).
:- autoload(terms, [masked_word/2]).
:- use_module(usages, [usual_verb/4]).
:- autoload('../../facts/headers', [holds_people/1]).
:- autoload('../../facts/store', [stored_class/2]).

/** <module> Statements about rows that a cell neither bears out nor refutes

Each reads as a cell, and may be true where the cell differs. So it is only hedged, and accuses nobody.
*/

%!  weighed(+Terms, +Sentence, +Move, -Weighed) is det.
%   Sentence is said(Words, Tokens, Subjects), with those who are in mind.
weighed(Terms, Sentence, Move, Weighed) :-
    (   Move = stated(Stance, Role, How, Tree, Span), ( Stance == asserted -> doubtful(Terms, Sentence, Tree) ; Stance == denied, crossed(Terms, Sentence) )
    ->  Weighed = stated(hedged, Role, How, Tree, Span)
    ;   Weighed = Move
    ).

% A cross after a cell may only say that it fails a rule.
crossed(Terms, said(_, Tokens, _)) :- get_dict(columns, Terms, [_|_]), member(Cross, ['\u2717', '\u2718', '\u274c']), memberchk(Cross, Tokens), !.

doubtful(Terms, said(_, Tokens, _), Tree) :-            % Ben reports to Priya through Sofia.
    member(Word, [through, via, indirectly, ultimately, eventually]), memberchk(Word, Tokens), sub_term(w(_, Stem, _), Tree), memberchk(Stem, Terms.direct).
doubtful(Terms, said(Words, Tokens, _), Tree) :-        % "Bo is a Senior", where the rules define "senior"
    member(name(Value), Tokens), atom(Value), downcase_atom(Value, Word), masked_word(Terms, Word), sub_var(Value, Tree), \+ ( member(w(Key, _, _), Words), header_tie(Terms, Key, _, header(_)) ).
doubtful(Terms, _, Tree) :-                             % the question may ask for a sum
    get_dict(sums, Terms, true), a_number(Tree).
doubtful(Terms, said(Words, _, _), s(both(_), Predicate)) :-    % Tom and Lena pay $85.
    get_dict(columns, Terms, [_|_]), ( a_number(Predicate) ; sub_term(both(_), Predicate) ), \+ ( member(Each, [both, each, all]), memberchk(w(Each, _, _), Words) ).
doubtful(Terms, said(_, Tokens, _), s(_, Predicate)) :-         % He and Lena have 105 GB.
    get_dict(columns, Terms, [_|_]), append(_, [Who, and, name(_)|_], Tokens), memberchk(Who, [he, she, it]), a_number(Predicate).
doubtful(Terms, said(Words, _, _), Tree) :-             % "costs", where there is a Cost and a Price
    get_dict(columns, Terms, [_|_]), a_number(Tree), member(w(Verb, _, _), Words), atom(Verb), stem(Verb, _, s),
    word_root(Verb, Root), usual_verb(Root, '', [price|_], straight), header_tie(Terms, Verb, P, header(_)), column_head(Terms, Other, price), Other \== P.
doubtful(Terms, said(_, Tokens, _), _) :-               % It can, but only with a score of 680.
    get_dict(columns, Terms, [_|_]), append(_, [but, only, Link|_], Tokens), memberchk(Link, [with, if, when, once, after, on, at, for]).
doubtful(Terms, said(_, Tokens, _), Tree) :-            % The price is $65 on the other plan.
    get_dict(columns, Terms, [_|_]), append(_, [Number, Link, name(Value)|_], Tokens), number(Number), memberchk(Link, [on, with, under, at, in]), sub_var(Number, Tree), \+ sub_var(Value, Tree).
doubtful(Terms, said(_, Tokens, Subjects), Tree) :-     % There is also Plus. It costs $40.
    get_dict(columns, Terms, [_|_]), sub_term(pro(one), Tree), ( memberchk(it, Tokens) ; memberchk(its, Tokens) ), \+ ( member(Who, [he, she, his, her]), memberchk(Who, Tokens) ),
    ( Subjects = [something|_] ; \+ sub_term(trait(_), Tree), people(Terms) ).

a_number(Tree) :- sub_term(amount(=:=, Number), Tree), number(Number).

% No row is an "it", as a firm or a machine may be.
people(Terms) :-
    findall(Class, stored_class(Terms.store, Class), Classes), member(Class, Classes), holds_people(Class),
    \+ memberchk(Class, [customer, client, supplier, vendor, carrier, partner, distributor, manufacturer, provider, retailer, dealer, tenant, donor, sponsor, contractor, member, user, host, agent, worker]),
    \+ ( member(Other, Classes), \+ holds_people(Other) ).
