:- module(popperly_background,
          [ background/3,               % +Facts, +Denied, -Background
            exceptions/1,               % -Module
            unusual_fact/1,             % +Fact
            supposing/3,                % +Fact, +Background0, -Background
            unusually/5                 % +Background, +Facts, +Genders, +Query, -Derivations
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/rules').
:- use_module(backing).
:- use_module(gender).
:- use_module(path).

/** <module> Worlds that no rule reckons with

A father's wife is a mother, unless something speaks of a remarriage. That may
stand anywhere in a trace or its story, so it is handed to every derivation as a
Background, usual(Claims) or unusual(Claims). A claim is a fact, denied(Fact), or
supposed(Fact) for one that is being judged. Every world is usual under a bare
table, and where the semantics exports no unusual/2.
*/

%!  exceptions(-Module) is semidet.
%   The rules in use reckon with unusual worlds, through the semantics in Module.
exceptions(Module) :-
    remember(exceptions, Found, findall(Each, excepting(Each), Found)),
    Found = [Module].

excepting(Module) :-
    (   rules_source(semantics(Module))
    ->  true
    ;   backing(Module)
    ),
    current_predicate(Module:unusual/2).

unusual(Module, Claims) :-
    known_genders(Claims, [], Genders),
    Module:unusual(Claims, Genders).

%!  background(+Facts, +Denied, -Background) is det.
%   The Background where Facts hold, and none of the facts Denied does.
background(Facts, Denied, Background) :-
    findall(denied(Fact), member(Fact, Denied), Claims, Facts),
    (   exceptions(Module),
        unusual(Module, Claims)
    ->  Background = unusual(Claims)
    ;   Background = usual(Claims)
    ).

%!  supposing(+Fact, +Background0, -Background) is det.
%   To claim a stepmother is to say that the family may have one.
supposing(Fact, Background0, Background) :-
    (   unusual_fact(Fact),
        exceptions(_)
    ->  arg(1, Background0, Claims),
        Background = unusual([supposed(Fact)|Claims])
    ;   Background = Background0
    ).

%!  unusual_fact(+Fact) is semidet.
%   Its word alone speaks of an unusual world.
unusual_fact([_, Word, _]) :-
    remember(unusual_word(Word), Found, findall(Word, unusual_word(Word), Found)),
    Found \== [].

unusual_word(Word) :-
    semantics(Module),
    current_predicate(Module:unusual/2),
    unusual(Module, [[a, Word, b]]).

%!  unusually(+Background, +Facts, +Genders, +Query, -Derivations) is semidet.
%   What Facts give for Query against an unusual Background. Facts must link
%   the two. If they contradict the facts of Background, they are taken without those.
unusually(unusual(Around), Facts, Genders, [From, To], Derivations) :-
    exceptions(Module),
    shortest_path(Facts, From, To, _),
    (   Kept = Around
    ;   exclude(is_list, Around, Kept)
    ),
    append(Facts, Kept, Claims),
    meant(Module, Claims, Genders, [From, To], Derivations),
    Derivations \== [],
    !.
