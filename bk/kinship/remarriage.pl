:- module(kinship_remarriage,
          [ ordinary/2,                 % +Ties, +Genders
            some_family/2,              % +Ties, +Genders
            scope/4,                    % +Case, +Cast, +Root, -Scope
            blended/1                   % +Tie
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(families).
:- use_module(paths).
:- use_module(walks).

/** <module> Where people may have married more than once

Nowhere, if nothing speaks of it. Otherwise in the generations that need it: for
a step- or half-relative who is named, for a second spouse, or for a parent's
spouse who is not the other parent. So one remarriage leaves the rest of a
family as definite as it was.
*/

%!  ordinary(+Ties, +Genders) is semidet.
%   Ties, an ordered set, can hold with one marriage for everyone. A trace asks this
%   several times of the same facts or fewer, so the last ones that could are kept.
ordinary(Ties, Genders) :-
    sort(1, @<, Genders, Sorted),
    (   nb_current(kinship_ordinary, MoreTies-MoreGenders),
        ord_subset(Ties, MoreTies),
        ord_subset(Sorted, MoreGenders)
    ->  true
    ;   \+ \+ ( cast(Ties, Genders, Cast), all_fit([[]], Cast) ),
        nb_setval(kinship_ordinary, Ties-Sorted)
    ).

%!  some_family(+Ties, +Genders) is semidet.
%   Ties can hold, with as many marriages as it takes.
some_family(Ties, Genders) :-
    (   ordinary(Ties, Genders)
    ->  true
    ;   cast(Ties, Genders, Cast),
        (   all_fit([all], Cast)
        ->  true
        ;   loosely_worded(Ties, Genders),
            all_fit([all, loosely], Cast)
        )
    ).

% Once a remarriage is known, a brother who cannot be a full one is a half-brother.
loosely_worded(Ties, Genders) :-
    partition(through_sibling, Ties, [_|_], Others),
    \+ ordinary(Others, Genders).

through_sibling(tie(_, Kind, _)) :-
    kind_path(Kind, Path),
    memberchk(b, Path),
    \+ remarriage(Path, _).

%!  blended(+Tie) is semidet.
%   Tie names a step- or half-relative.
blended(tie(_, Kind, _)) :-
    kind_path(Kind, Path),
    remarriage(Path, _),
    !.

%!  scope(+Case, +Cast, +Root, -Scope) is semidet.
%   The generations, counted from Root, in which its family may have remarriages.
%   Case is case(Ties, Genders, Supposed, Denied), and the denials are laid on Cast
%   unless no family could keep to them.
scope(case(Ties, Genders, Supposed, Denied), Cast, Root, Scope) :-
    include(blended, Ties, Told),
    append(Told, Supposed, Named),
    (   maplist(deny(Cast), Denied),
        narrowest(Named, Cast, Root, Scope)
    ->  true
    ;   Denied \== [],
        narrowest(Named, Cast, Root, Scope)
    ->  true
    ;   loosely_worded(Ties, Genders),
        can_fit(loosely, Root),
        Scope = loosely
    ).

deny(Cast, tie(A, Kind, B)) :-
    (   memberchk(A-RoleA, Cast),
        memberchk(B-RoleB, Cast)
    ->  role_person(RoleA, One),
        role_person(RoleB, Other),
        denial(Kind, One, Other)
    ;   true
    ).

denial(parent, Child, Parent) :- !, not_parent(Parent, Child).
denial(child, Parent, Child) :- !, not_parent(Parent, Child).
denial(sibling, One, Other) :- !, not_sibling(One, Other).
denial(_, _, _).

narrowest([], _, Root, []) :-
    can_fit([], Root),
    !.
narrowest(Named, Cast, Root, Scope) :-
    findall(Asked-All, ( fits(all, Root), generations(Named, Cast, Asked, All) ), [Asked-All]),
    (   can_fit(Asked, Root)
    ->  Scope = Asked
    ;   include(needed(All, Root), All, Needed),
        ord_union(Asked, Needed, Scope),
        can_fit(Scope, Root)
    ->  true
    ;   Scope = all
    ).

can_fit(Scope, Root) :-
    \+ \+ fits(Scope, Root).

needed(All, Root, Generation) :-
    selectchk(Generation, All, Others),
    \+ fits(Others, Root).

% All are the generations of the family as it is laid out, and Asked those in which
% the Named relatives have their remarriages.
generations(Named, Cast, Asked, All) :-
    findall(Generation, ( member(Name-_, Cast), generation(Cast, Name, Generation) ), Levels),
    min_list(Levels, Lowest),
    max_list(Levels, Highest),
    Top is Highest + 2,
    numlist(Lowest, Top, All),
    findall(Generation, ( member(Tie, Named), asked(Tie, Cast, All, Generation) ), Found),
    sort(Found, Asked).

% A claim that has its generations wrong does not say where the remarriage is.
asked(tie(A, Kind, B), Cast, All, Generation) :-
    generation(Cast, A, Start),
    generation(Cast, B, End),
    kind_path(Kind, Path),
    span(Path, Ups, Downs),
    (   End - Start =:= Ups - Downs
    ->  remarriage(Path, Above),
        Generation is Start + Above
    ;   member(Generation, All)
    ).

generation(Cast, Name, Generation) :-
    memberchk(Name-Role, Cast),
    role_place(Role, Generation, _).
