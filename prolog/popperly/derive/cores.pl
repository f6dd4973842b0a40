:- module(popperly_cores,
          [ possible/1,                 % +Claims
            split_claims/3,             % +Claims, -Facts, -Cues
            conflict_core/2             % +Claims, -Core
          ]).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(gender).
:- use_module(reasoner).

/** <module> Claims that cannot all be true

A _claim_ is a fact, [Person, Gender], or [usual], which rules out such exceptions
as a remarriage.
*/

%!  possible(+Claims) is semidet.
%   Some world fits all of Claims.
possible(Claims) :-
    split_claims(Claims, Facts, Cues),
    agreed_genders(Facts, Cues, Genders),
    (   memberchk([usual], Claims)
    ->  usual_world(Facts, Genders)
    ;   possible_world(Facts, Genders)
    ).

%!  split_claims(+Claims, -Facts, -Cues) is det.
%   Cues lists Person-Gender.
split_claims([], [], []).
split_claims([Claim|Claims], Facts, Cues) :-
    (   Claim = [Person, Gender]
    ->  Facts = Facts1, Cues = [Person-Gender|Cues1]
    ;   Claim == [usual]
    ->  Facts = Facts1, Cues = Cues1
    ;   Facts = [Claim|Facts1], Cues = Cues1
    ),
    split_claims(Claims, Facts1, Cues1).

%!  conflict_core(+Claims, -Core) is semidet.
%   Core is a part of Claims, a list of Key-Claim, that cannot hold and has no
%   claim to spare. Fails if all of Claims can hold.
conflict_core(Claims, Core) :-
    impossible(Claims),
    length(Claims, Size),
    shrink(Size, Claims, Core).

impossible(Keyed) :-
    pairs_values(Keyed, Claims),
    \+ possible(Claims).

% Try without large pieces first, since most of a long list is not involved.
shrink(1, Core, Core) :- !.
shrink(Size, Claims, Core) :-
    Half is (Size + 1) // 2,
    without_pieces(Claims, Half, [], Fewer),
    shrink(Half, Fewer, Core).

without_pieces([], _, Kept, Kept) :- !.
without_pieces(Claims, Size, Kept, Fewer) :-
    (   length(Piece, Size),
        append(Piece, Rest, Claims)
    ->  true
    ;   Piece = Claims, Rest = []
    ),
    append(Kept, Rest, Others),
    (   impossible(Others)
    ->  without_pieces(Rest, Size, Kept, Fewer)
    ;   append(Kept, Piece, More),
        without_pieces(Rest, Size, More, Fewer)
    ).
