:- module(popperly_repair,
          [ dependents/3,               % +Step, +Later, -Dependents
            repair/2                    % +Judged, -Repair
          ]).
:- use_module(library(lists)).

/** <module> Dependencies between steps, and the repair of a trace's first fault
*/

%!  dependents(+Step, +Later, -Dependents) is det.
%   Dependents are the judged steps of Later that cite Step, directly or not.
dependents(judged(N, _, _, _, _), Later, Dependents) :-
    resting_on(Later, [N], Dependents).

resting_on([], _, []).
resting_on([Step|Later], Tainted, Dependents) :-
    Step = judged(N, Source, _, _, _),
    (   Source = from(Cites),
        member(Cite, Cites),
        memberchk(Cite, Tainted)
    ->  Dependents = [Step|More],
        resting_on(Later, [N|Tainted], More)
    ;   delete(Tainted, N, Still),      % a number used again hides its earlier use
        resting_on(Later, Still, Dependents)
    ).

%!  repair(+Judged, -Repair) is semidet.
%   Repair is repair(Position, Patch, Suffix) for the first violation, counting
%   from 0. Suffix is `regenerate` where later steps depend on it, else `keep`.
repair(Judged, repair(Position, Patch, Suffix)) :-
    Step = judged(_, _, _, violation(_, Patch), _),
    once(append(Before, [Step|Later], Judged)),
    length(Before, Position),
    (   dependents(Step, Later, [])
    ->  Suffix = keep
    ;   Suffix = regenerate
    ).
