:- module(popperly_small_talk,
          [ plain_talk/3                % +Place, +Placed0, -Placed
          ]).
:- use_module(library(apply)).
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
    (   Placed0 = [_-Place|_], phrase(( said(truth(Value)), ( \+ [_] | mark ) ), Placed0, Rest)
    ->  ( Rest == [] -> Placed = [Value-Place, '.'-[]] ; Placed = [Value-Place, ','-[]|Rest] )
    ;   phrase(( ( said(courtesy) | { Where == first }, said(apology) ), ( ( [','-_] | [] ), [name(_)-_], mark | mark | \+ [_] ) ), Placed0, Rest)
    ->  ( Rest = [but-_|Later] -> true ; Later = Rest ), plain_talk(Where, Later, Placed)
    ;   Where == first, Placed0 = [Who-Place, Verb-_|End], memberchk(Who, [it, he, she, they]), auxiliary(Verb), memberchk(Value-End, [yes-['.'-_], no-[not-_, '.'-_]])
    ->  Placed = [Value-Place, '.'-[]]
    ;   Where == first, Placed0 = [name(Row)-Place, Verb-_, '.'-_], auxiliary(Verb)
    ->  Placed = [name(Row)-Place]
    ;   phrase(( said(preface), ( word_key(that) | word_key(',') | [] ) ), Placed0, Rest)
    ->  Placed = Rest
    ;   append(Front, [it-Place, is-_, name(Row)-Own, '.'-End], Placed0), last(Front, So-_), memberchk(So, [so, therefore])
    ->  append(Front, [the-Place, answer-Place, is-Place, name(Row)-Own, '.'-End], Placed)
    ;   append(Front, [Value-Place|End], Placed0), memberchk(Value, [yes, no]), ( End = [] ; End = [Stop-_], memberchk(Stop, ['.', !]) ),
        ( last(Front, So-_) ; append(_, [So-_, ','-_], Front) ), memberchk(So, [so, therefore])
    ->  append(Front, [Value-Place, ','-[]], Placed)
    ;   Placed = Placed0
    ).

mark --> [Mark-_], { memberchk(Mark, [',', !, '.', -, :]) }.

sayings(truth(no), "unfortunately/sadly ,? not/no; i am afraid not; not yet/quite/currently; not at the moment; nope").
sayings(truth(yes), "yep; yeah; yes indeed; absolutely; definitely").
sayings(courtesy, "so far; unfortunately; sadly; fortunately; luckily; good/great/bad news; congratulations; hi; hello; sure; sure thing; certainly; of course; thanks; thanks for asking; great/good question").
sayings(preface, "i am afraid; our/the records/data/table/system show/shows/indicate/indicates; according to our/the records/data/table/system; i can? see").
sayings(apology, "sorry; i am sorry").
