:- module(popperly_small_talk,
          [ plain_talk/3                % +Place, +Placed0, -Placed
          ]).
:- use_module(library(lists)).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(row_reading).

/** <module> A reply about rows, without its courtesies

"Unfortunately not" is a "no", and "Good news," says nothing. A "Sorry" takes nothing back where nothing has been said.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous truth//1.

%!  plain_talk(+Place, +Placed0, -Placed) is det.
%   Place is `first` for the first sentence of a reply, or `later`.
plain_talk(Where, Placed0, Placed) :-
    (   Placed0 = [_-Place|_], opening(Where, Tokens, Placed0, Rest)
    ->  ( Tokens == [] -> plain_talk(Where, Rest, Placed) ; findall(Token-Place, member(Token, Tokens), Placed, Rest) )
    ;   append(Front, [So-At|Back], Placed0), memberchk(So, [so, therefore, but]), Back = [_-Place|_], closing(Tokens, Back, [])
    ->  findall(Token-Place, member(Token, Tokens), Own), append(Front, [So-At|Own], Placed)
    ;   Placed = Placed0
    ).

opening(_, [Value, Mark]) --> said(truth(Value)), ( ( mark | [] ), \+ [_] -> { Mark = '.' } ; mark, { Mark = ',' } ).
opening(Where, []) -->
    ( said(courtesy) | { Where == first }, said(apology) ), ( ( [','-_] | [] ), [name(_)-_], mark | mark | \+ [_] ), ( [but-_] | [] ).
opening(_, []) --> said(preface), ( [that-_] | [','-_] | [] ).
opening(first, Tokens) -->                      % They do. Luna is.
    [Who-_, Verb-_], { auxiliary(Verb) },
    (   { memberchk(Who, [it, he, she, they, you]) } -> ( [not-_] -> { Tokens = [no, '.'] } ; { Tokens = [yes, '.'] } ) ; { Who = name(_), Tokens = [Who] } ), ( ['.'-_] | [!-_] ), \+ [_].
opening(first, [the, answer, is, name(Row), ;]) --> [name(Row)-_, does-_], ( [','-_] | [(:)-_] ).

closing([Value, ',']) --> ( [','-_] | [] ), [Value-_], { memberchk(Value, [yes, no]) }, ( mark | [] ).
closing([the, answer, is, name(Row), '.']) --> [it-_, is-_, name(Row)-_, '.'-_].

mark --> [Mark-_], { memberchk(Mark, [',', !, '.', -, :]) }.

sayings(truth(no), "unfortunately/sadly ,? not/no; i am afraid not; not yet/quite/currently; not at the moment; nope").
sayings(truth(yes), "yep; yeah; yes indeed; absolutely; definitely").
sayings(courtesy, "so far; unfortunately; sadly; fortunately; luckily; good/great/bad news; congratulations; hi; hello; sure; sure thing; certainly; of course; thanks; thanks for asking; great/good question").
sayings(preface, "i am afraid; our/the records/data/table/system show/shows/indicate/indicates; according to our/the records/data/table/system; i can? see").
sayings(apology, "sorry; i am sorry").
