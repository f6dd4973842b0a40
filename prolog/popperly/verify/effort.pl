:- module(popperly_effort,
          [ new_budget/1,               % -Budget
            afforded/3,                 % +Budget, :Goal, -Outcome
            decided/4                   % +Budget, :Judge, -Verdict, -Reason
          ]).

/** <module> How much work one stage of checking may take

A limit never gives a verdict: whoever gets limit(Text) leaves its steps unverifiable.
*/

:- meta_predicate afforded(+, 0, -), decided(+, 2, -, -).

stage(20_000_000).      % inferences: a few seconds, and many times what a story of 100 hops takes
least(5_000).           % what a goal still gets after that, so that plain steps are judged

%!  new_budget(-Budget) is det.
new_budget(until(End)) :-
    statistics(inferences, Now),
    stage(Limit),
    End is Now + Limit.

%!  afforded(+Budget, :Goal, -Outcome) is semidet.
%   Call Goal once. Outcome is `done`, or limit(Text) where it met this limit or another.
afforded(until(End), Goal, Outcome) :-
    statistics(inferences, Now),
    least(Least),
    Left is max(End - Now, Least),
    catch(call_with_inference_limit(Goal, Left, Result), limit(Text), true),
    !,
    (   nonvar(Text)
    ->  Outcome = limit(Text)
    ;   Result == inference_limit_exceeded
    ->  stage(Limit),
        format(atom(Spent), "checking the trace passed the limit of ~D inferences", [Limit]),
        Outcome = limit(Spent)
    ;   Outcome = done
    ).

%!  decided(+Budget, :Judge, -Verdict, -Reason) is semidet.
%   What Judge gives, or `unverifiable` with the limit as its reason.
decided(Budget, Judge, Verdict, Reason) :-
    afforded(Budget, call(Judge, Verdict, Reason), Outcome),
    (   Outcome == done
    ->  true
    ;   Verdict = unverifiable, Reason = Outcome
    ).
