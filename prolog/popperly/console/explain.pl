:- module(popperly_explain,
          [ explanation/2,              % +JudgedStep, -Text
            reason_text/3,              % +Reason, +Claim, -Text
            why_not_text/3,             % +Fact, +Obstacle, -Text
            claim_text/2,               % +JudgedStep, -Text
            evidence_sentence/2,        % +JudgedStep, -Sentence
            answer_remark/4             % +Analysis, +Options, +Conclusion, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module('../logic/standing').
:- use_module('../verify/answers').
:- use_module('../verify/judged').
:- autoload('../english/theory/phrasing', [formula_text/2]).
:- autoload(deduction_words, [deduction_reason//2, quoted_sources/2]).
:- autoload(law_words, [graph_reason//2, resting_on//1]).
:- reexport('../rules/wording').

/** <module> Reasons in words
*/

%!  explanation(+JudgedStep, -Text) is det.
%   Why the step got its verdict, as one sentence without a full stop.
explanation(Step, Text) :-
    judged(_, _, Fact, Verdict, Reason, Step),
    once(phrase(( reason(Reason, Fact), ( { Reason = stored(_, _) ; Reason = fails_in(_, backwards(_)) } ; slip(Verdict) ) ), Pieces)),
    atomic_list_concat(Pieces, Said),
    ( memberchk(you, Pieces) -> addressed(Said, Text) ; Text = Said ).

%!  reason_text(+Reason, +Claim, -Text) is det.
reason_text(Reason, Claim, Text) :-
    once(phrase(reason(Reason, Claim), Pieces)),
    atomic_list_concat(Pieces, Text).

reason(excused(Excuse, Reason, _), Fact) --> reason(Reason, Fact), ['; but '], excuse(Excuse).
reason(customary(Custom, Reason), Fact) --> reason(Reason, Fact), [' (by custom, ', Custom, ')'].
reason(retracted, _) --> ['the trace takes it back'].
reason(weighed(_, []), _) --> ['nothing before it settles this'].
reason(weighed(_, Truths), _) --> ['by what comes before it, '], any_of(Truths).
reason(entails(Truths), _) --> ['by the story, '], any_of(Truths).
reason(by(_, Reason), Fact) --> reason(Reason, Fact).
reason(miscited(Why, Cites, Reason), Fact) -->
    { atomic_list_concat(Cites, ', ', Numbers) },
    reason(Why, Fact), ['; from ', Numbers, ', '],
    ( { Reason = follows(Results), Fact = [A, _, B] } -> facts(Results, A, B) ; reason(Reason, Fact) ).
reason(limit(Text), _) --> [Text].
reason(stored(Text, _), _) --> [Text].
reason(Reason, Claim) --> { Claim \= [_|_], Claim \== unparsed }, deduction_reason(Reason, Claim).
reason(contradicts(Steps), Claim) --> deduction_reason(contradicts(Steps), Claim).
reason(Reason, Fact) --> { \+ exclusive }, graph_reason(Reason, Fact).
reason(given, _) --> ['taken as given'].
reason(unread, _) --> ['no fact could be read here'].
reason(uncited, _) --> ['the paper\'s method judges only steps that cite others'].
reason(stranger(Person), _) --> [Person, ' is not in the story'].
reason(missing_step(N), _) --> ['it cites step ', N, ', which does not come before it'].
reason(unread_premise(N), _) --> ['it cites step ', N, ', which could not be read'].
reason(unlinked, [A, _, B]) --> ['the steps it cites do not link ', A, ' and ', B].
reason(told(_, _), _) --> ['the story says so'].
reason(implied(_), _) --> ['it follows from what the story says'].
reason(near(_), _) --> ['a passage speaks of both, but no relation could be read in it'].
reason(denied(_), _) --> ['the story denies it'].
reason(unsaid, [A, _, B]) --> ['no sentence was found that relates ', A, ' and ', B].
reason(inexact(_, Truth), _) --> ['to be exact, the story says that '], fact(Truth).
reason(misread(_, Truth), _) --> ['the story says that '], fact(Truth).
reason(conflict([], told(_, _), _), _) --> ['the story says so, but it contradicts itself'].
reason(conflict([], _, _), _) --> ['it cannot be true'].
reason(conflict(Rivals, told(_, _), _), _) -->
    ['the story says so, but it cannot hold together with '], rivals(Rivals).
reason(conflict(Rivals, _, _), _) --> ['it cannot hold together with '], rivals(Rivals).
reason(unmeasured, _) --> ['it rests on a step that is not sound'].
reason(underived, [A, _, B]) --> ['the rules derive nothing between ', A, ' and ', B].
reason(follows([]), _) --> ['its premises cannot hold together'].
reason(follows(Results), [A, _, B]) --> ['by its premises, '], facts(Results, A, B).
reason(rule(First, Second, []), _) -->
    ['no rule composes '], relation(First), [' with '], relation(Second).
reason(rule(_, _, Results), Fact) -->
    { once(declared(sentence(Template))), \+ sub_string(Template, _, _, _, "'s {r}") },
    reason(follows(Results), Fact).
reason(rule(First, Second, Results), [A, _, _]) -->
    [A, '\'s '], relation(First), ['\'s '], relation(Second),
    [' is ', A, '\'s '], alternatives(Results).

excuse(hedged) --> ['the claim is hedged'].
excuse(flanked) --> ['the words can be read another way, or some beside them were not read'].
excuse(twice) --> ['they may be related in two ways'].
excuse(illustration) --> ['this may only be an example'].
excuse(yielded) --> ['the story denies what the custom would have'].
excuse(unposed) --> ['the prompt poses no problem'].
excuse(unread(Sentence)) --> ['"', Sentence, '" was not read whole'].

slip(violation(direction_rev, _)) --> ['; the step has it the wrong way round'].
slip(violation(missing_inv, _)) --> ['; the step used a premise without turning it round'].
slip(_) --> [].

%!  claim_text(+JudgedStep, -Text) is semidet.
%   What a step says that is no plain fact.
claim_text(Step, Text) :-
    step_claim(Step, Claim),
    Claim \= [_|_], Claim \== unparsed,
    (   phrase(formula(Claim), Pieces) -> atomic_list_concat(Pieces, Text) ; formula_text(Claim, Text) ).

formula(not(Formula)) --> ['not: '], formula(Formula).
formula(hedged(Formula)) --> ['probably: '], formula(Formula).
formula(retracted(Formula)) --> formula(Formula).
formula(either([Only])) --> formula(Only).
formula(either([First|Others])) --> formula(First), [', or '], formula(either(Others)).
formula(Fact) --> { Fact = [_|_] }, fact(Fact).

any_of([Only]) --> fact(Only).
any_of([First|Others]) --> fact(First), [', or '], any_of(Others).

fact([A, Level, B]) -->
    { integer(Level), declared(levels(Unit, _)), Count is abs(Level) },
    (   { Level =:= 0 }
    ->  [B, ' is in the same ', Unit, ' as ', A]
    ;   [B, ' is ', Count, ' ', Unit], ( { Count > 1 } -> [s] ; [] ),
        ( { Level > 0 } -> [' above '] ; [' below '] ), [A]
    ).
fact(Fact) --> { fact_text(Fact, Text) }, [Text].

facts([Only], A, B) --> fact([A, Only, B]).
facts([First|Others], A, B) --> fact([A, First, B]), [', or '], facts(Others, A, B).

rivals([Only]) --> rival(Only).
rivals([First|Others]) --> rival(First), [' and '], rivals(Others).

rival(step(N)) --> ['step ', N].
rival(story(Sentence)) --> ['"', Sentence, '"'].
rival(isa(Class, Thing)) --> [Thing, ' being ', Class].

%!  why_not_text(+Fact, +Obstacle, -Text) is det.
%   What keeps Fact from following, as one sentence without a full stop.
why_not_text(Fact, Obstacle, Text) :-
    once(phrase(( ['It does not follow that '], fact(Fact), [': '], obstacle(Obstacle, Fact) ),
                Pieces)),
    atomic_list_concat(Pieces, Text).

obstacle(instead(Truth), _) --> { \+ exclusive }, ['no rule gives it, though '], fact(Truth).
obstacle(instead(Truth), _) --> fact(Truth).
obstacle(ungendered(Truth), [_, _, B]) --> fact(Truth), [', but ', B, '\'s gender is not known'].
obstacle(open(Relations), _) --> ['the premises leave open '], labels(Relations).
obstacle(unlinked, [A, _, B]) --> ['no accepted premises link ', A, ' and ', B].
obstacle(underived, Fact) --> reason(underived, Fact).
obstacle(stuck(Reached, Next), Fact) -->
    { Reached = [_, First, _], Next = [_, Second, _] },
    fact(Reached), [' and '], fact(Next), [', but '], reason(rule(First, Second, []), Fact).

%!  evidence_sentence(+JudgedStep, -Sentence) is semidet.
%   The story's Sentence behind a stated step, or against it.
evidence_sentence(Step, Sentence) :-
    step_reason(Step, Reason),
    evidence(Reason, Sentence).

evidence(excused(_, Reason, _), Sentence) :- evidence(Reason, Sentence).
evidence(rests(Steps), Text) :- quoted_sources(Steps, Text), Text \== ''.
evidence(against(Steps, _), Text) :- evidence(rests(Steps), Text).
evidence(told(Sentence, _), Sentence).
evidence(by(Sentence, _), Sentence).
evidence(stored(_, Sentence), Sentence) :- Sentence \== [].
evidence(denied(Sentence), Sentence).
evidence(near(Sentence), Sentence).
evidence(inexact(Sentence, _), Sentence).
evidence(misread(Sentence, _), Sentence).
evidence(conflict(_, Reason, _), Sentence) :- evidence(Reason, Sentence).

relation(other) --> ['relative that has no word'].
relation(Relation) --> { relation_phrase(Relation, Word) }, [Word].

alternatives([Only]) --> relation(Only).
alternatives([First|Others]) --> relation(First), [' or '], alternatives(Others).

%!  answer_remark(+Analysis, +Options, +Conclusion, -Text) is det.
%   How far the answer is proved, for every answer line. Empty where there is nothing to say.
answer_remark(Analysis, Options, Conclusion, Text) :-
    arg(1, Analysis, Judged),
    once(phrase(( remark(Conclusion, Judged), caveat(Conclusion, Analysis, Options) ), Pieces)),
    atomic_list_concat(Pieces, Text).

remark(conclusion(Own, [], [other]), _) -->
    ['the rules give a '], relation(other), overruled(Own, [other]).
remark(conclusion(_, [], _), _) --> [].
remark(conclusion(_, _, []), _) --> ['the model\'s own; not derived'].
remark(conclusion(Own, Answer, Possible), Judged) -->
    settled(Possible), unverified(Judged), overruled(Own, Answer).

caveat(conclusion(_, _, [Answer]), analysis(_, [Facts], Theory), Options) -->
    { \+ exclusive,
      memberchk(query(Query), Options),
      answer_claim(Query, Answer, Claim),
      standing(Theory, Facts, Claim, Standing),
      standing_reason(Standing, usually([Doubt|Doubts]))
    },
    ['; '], resting_on([Doubt|Doubts]).
caveat(_, _, _) --> [].

settled([_]) --> [derived].
settled(Possible) --> ['not settled: '], labels(Possible).

unverified(Judged) -->
    { judged(_, stated, [_|_], unverifiable, _, Step), memberchk(Step, Judged) },
    ['; not all premises are verified'].
unverified(_) --> [].

overruled([Own], [Answer]) --> { Own \== Answer }, ['; the model said '], labels([Own]).
overruled(_, _) --> [].

labels([thing(Name)]) --> [Name].
labels([option(Choice)]) --> { upcase_atom(Choice, Label) }, [Label].
labels([Only]) --> { spelling(Only, Label) ; Label = Only }, [Label].
labels([First|Others]) --> labels([First]), [' or '], labels(Others).
