:- module(popperly_conclusions,
          [ review_deduction/6,         % +Posed, +Steps, +Options, -Judged, -Conclusion, -Status
            right_answer/4,             % +Posed, +Options, -Answer, -Formula
            steps_to_answer/5           % +Posed, +Query, +Answer, +Judged, -Patches
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(option)).
:- autoload('../facts/store', [has_cell/3]).
:- autoload('../english/theory/columns', [column_holds/4, column_kind/3]).
:- autoload('../english/theory/directness', [direct_formula/3]).
:- use_module('../english/theory/phrasing', [thing_text/2]).
:- use_module('../logic/deduction').
:- use_module('../logic/formulas').
:- use_module(deductions).
:- use_module(effort).
:- use_module(diagnose, [near_miss/3]).
:- use_module(judged).
:- use_module(near_misses).

/** <module> The answer to a problem that gives its own theory

An _answer_ is `yes`, `no`, `unknown`, thing(Name), an option's formula, or `none` of the options.
Where options are offered, it is given as option(Label). Options have query(Query), as in asking.pl,
offered(Pairs), and answer(Given).
*/

%!  review_deduction(+Posed, +Steps, +Options, -Judged, -Conclusion, -Status) is det.
%   Judged may end with a wrong answer, as one more step. Conclusion is that of conclusion/3. Status is what the answer
%   alone gives, for status.pl to weigh.
review_deduction(Posed, Steps, Options, Judged, conclusion(Owns, Ours, Possible), Status) :-
    option(query(Query), Options, []), option(answer(Said), Options, []), option(offered(Offered), Options, []),
    (   Said = thing(_), memberchk(Said-Given, Offered) -> true
    ;   Said == [], arg(2, Posed, Terms), get_dict(columns, Terms, [_|_]), maplist(arg(3), Steps, Claims),
        new_budget(Allowed), afforded(Allowed, stated_answer(Posed, Claims, Query, Stated), done)
    ->  Given = Stated
    ;   Given = Said
    ),
    ( own(Query, Given, Own) -> labelled(Offered, Own, Label), Owns = [Label] ; Owns = [] ),
    new_budget(Budget),
    (   afforded(Budget, contradiction(Posed, Conflict), Outcome)
    ->  ( Outcome == done -> Why = contradicts(Conflict) ; Why = Outcome ),
        maplist(undecided(Why), Steps, Judged), Status = unchecked(Why), Ours = Owns, Possible = []
    ;   ( afforded(Budget, right_answer(Posed, [own(Own)|Options], Right, Truth), done) -> labelled(Offered, Right, Shown), Ours = [Shown], Possible = Ours ; Ours = Owns, Possible = [] ),
        (   nonvar(Own), Own == Right -> Answered = right(Truth)
        ;   nonvar(Own), nonvar(Right), Truth \= untold(_), Truth \= unsettled(_), ( Query = whether(_, _) ; memberchk(_-none, Offered) ) -> Answered = missed(Truth)
        ;   Answered = none
        ),
        judge_deduction(Posed, Steps, Answered, Own0),
        afforded(Budget, answer_status(Posed, Query, Own, Right, Own0, Options, Found, Faults), Spent),
        (   Spent == done
        ->  append(Own0, Faults, Judged), Status = Found
        ;   Judged = Own0, Status = unchecked(Spent)
        )
    ).

% The steps give the cell that answers Query, however they came to its row. It is the last that they give of its column.
stated_answer(Posed, Claims, which(Formula), thing(Thing)) :-
    arg(2, Posed, Terms), formula_atom(Formula, rel(P, A, B)), memberchk(?, [A, B]),
    findall(Cells, ( member(Claim, Claims), conjuncts(Claim, Parts), member(Part, Parts), findall(rel(P, X, Y), claimed_cell(Terms, Part, rel(P, X, Y)), Cells), Cells \== [] ), All),
    ( A == (?) -> Cell = rel(P, Thing, Row), Of = B ; Cell = rel(P, Row, Thing), Of = A ),
    ( Of = v(_) -> last(All, Own) ; Row = Of, member(Own, All) ), member(Cell, Own),
    filled(Formula, Thing, Whole), proven(Posed, Whole, Proof), memberchk(step(Cell, _, _), Proof),
    !.
stated_answer(_, Claims, whether(Formula, _), Answer) :-
    member(Claim, Claims), conjuncts(Claim, Parts), negation(Formula, Denial), member(Said-Answer, [Formula-yes, Denial-no]), memberchk(Said, Parts),
    !.

claimed_cell(Terms, Claim, Cell) :-
    ( Claim = either(Readings) -> member(Said, Readings) ; Said = Claim ), ( Said = Cell -> true ; direct_formula(Terms, Said, Cell) ).

undecided(Why, step(N, _, Claim), Step) :- judged(N, from([]), Claim, unverifiable, Why, Step).

labelled(Offered, Answer, Label) :-
    (   memberchk(Choice-Answer, Offered) -> ( Choice = thing(_) -> Label = Choice ; Label = option(Choice) )
    ;   Answer = thing(Thing) -> thing_text(Thing, Text), Label = thing(Text)
    ;   Label = Answer
    ).

own(whether(Formula, Sense), Given, Answer) :-
    (   memberchk(Given, [yes, no, unknown]) -> Answer = Given
    ;   negation(Formula, Denial), ( Sense == follows -> Open = no ; Open = unknown ),
        memberchk(Given-Answer, [Formula-yes, Denial-no, untold(Formula)-Open, unsettled(Formula)-Open])
    ).
own(which(Formula), Given, thing(Thing)) :-
    ( Given = thing(Thing) -> true ; conjuncts(Formula, [First|_]), filled(First, Thing, Open), conjuncts(Given, Parts), memberchk(Open, Parts), nonvar(Thing) ).
own(choose(Formulas), Given, Given) :- ( Given == none -> true ; memberchk(Given, Formulas) ).

claim(whether(Formula, Sense), Answer, Claim) :-
    ( Sense == follows -> No = untold(Formula) ; negation(Formula, No) ),
    memberchk(Answer-Claim, [yes-Formula, no-No, unknown-unsettled(Formula)]).
claim(which(Formula), thing(Thing), Claim) :- filled(Formula, Thing, Claim).
claim(choose(Formulas), Answer, Claim) :-
    ( Answer == none -> Claim = untold(either(Formulas)) ; Claim = Answer ).

%!  right_answer(+Posed, +Options, -Answer, -Formula) is semidet.
%   To give Answer is to claim Formula, which is proved. Of several, it is own(Answer) among Options.
right_answer(Posed, Options, Answer, Formula) :-
    option(query(Query), Options), option(own(Own), Options, _),
    arg(4, Posed, Notes),
    (   Query = whether(Asked, Sense)
    ->  deduced(Posed, Asked, Standing),
        (   Standing = proved(_, _) -> Answer = yes
        ;   Standing = refuted(_, _), Sense \== follows -> Answer = no
        ;   ( Standing = refuted(_, _) ; memberchk(whole, Notes), Standing = open(_, by(case(_), _)), \+ likely(Posed, Asked) )
        ->  ( Sense == follows -> Answer = no ; Answer = unknown )
        )
    ;   Query = which(Asked)
    ->  answers_to(Posed, Asked, Things),
        ( nonvar(Own), Own = thing(Thing), memberchk(Thing, Things) -> Answer = Own ; Things = [First|_], Answer = thing(First) )
    ;   Query = choose(Formulas),
        (   ( nonvar(Own), Answer = Own, Own \== none ; member(Answer, Formulas) ), proven(Posed, Answer, _) -> true
        ;   option(offered(Offered), Options), memberchk(_-none, Offered), memberchk(whole, Notes), Answer = none
        )
    ),
    claim(Query, Answer, Formula).

answer_status(Posed, Query, Own, Right, Judged, Options, Status, Faults) :-
    (   nonvar(Own)
    ->  claim(Query, Own, Claim),
        (   Own == Right
        ->  Faults = [], ( reservation(Posed, Query, Claim, Judged, Options, Why) -> Status = unchecked(Why) ; Status = verified([]) )
        ;   Query = whether(_, truth), Own-Right == no-unknown
        ->  Faults = [], Status = unchecked(doubted(Claim, open))
        ;   option(answer(thing(Thing)), Options), other_answer(Posed, Query, Judged, Thing)
        ->  Faults = [], Status = unchecked(unread_answer)
        ;   half_read(Posed, Options, Judged, Reason)
        ->  Faults = [], Status = unchecked(doubted(Claim, Reason))
        ;   wrong(Posed, Query, Claim, Right, Judged, Verdict, Reason),
            (   Verdict = violation(_, _)
            ->  Status = faulty(contradicted(Claim, Reason)),
                (   member(Step, Judged), violation(Step, _, _) -> Faults = []
                ;   maplist(step_number, Judged, Numbers), max_list([0|Numbers], Last), succ(Last, N),
                    answer_patch(Posed, Options, Right, Judged, Verdict, Patched), judged(N, from([]), Claim, Patched, Reason, Fault), Faults = [Fault]
                )
            ;   Faults = [], Status = unchecked(doubted(Claim, Reason))
            )
        )
    ;   Faults = [],
        (   option(question(unread), Options) -> Why = unread_question
        ;   Query == [] -> Why = no_question
        ;   option(answer(Given), Options), Given \== [] -> Why = unread_answer
        ;   Why = no_answer
        ),
        ( Why == no_question, memberchk(self, Options), concluded(Judged) -> Status = verified([]) ; Status = unchecked(Why) )
    ).

% It may answer a further question, be right of another row that "his" can mean, or of another column: "Where is it?" may ask for its shelf.
other_answer(posed(_, Terms, _, _), which(Formula), Judged, Thing) :-
    get_dict(columns, Terms, [_|_]),
    (   get_dict(further, Terms, [_|_])
    ;   member(Step, Judged), step_verdict(Step, ok), step_claim(Step, either(Readings)), memberchk(rel(_, _, Thing), Readings)
    ;   formula_atom(Formula, rel(P, Row, ?)), atom(Row), column_kind(Terms, P, place), \+ column_holds(Terms, P, _, Thing), column_holds(Terms, _, Row, Thing)
    ),
    !.

% The answer is only a step about rows with more words to it: "It is cheaper to run."
half_read(posed(_, Terms, _, _), Options, Judged, Reason) :-
    get_dict(columns, Terms, [_|_]), option(answer(Given), Options),
    member(Step, Judged), step_claim(Step, flanked(Given)), step_reason(Step, Reason), Reason = excused(_, _, _),
    !.

% Whoever has missed the answer is given the next step, and whoever has another, the rest of the proof.
answer_patch(Posed, Options, Right, Judged, violation(Error, Instead), violation(Error, Patch)) :-
    (   var(Right)
    ->  Patch = Instead
    ;   option(offered(Offered), Options, []), option(query(Query), Options), labelled(Offered, Right, Label),
        steps_to_answer(Posed, Query, Right, Judged, All),
        ( Error == missed, All = [Next, _, _|_] -> Patches = [Next] ; Patches = All ),
        Patch = answer(Label, Patches)
    ).

%!  steps_to_answer(+Posed, +Query, +Answer, +Judged, -Patches) is det.
%   What the steps Judged leave to say. The last is said of the very statement that is asked about.
steps_to_answer(Posed, Query, Answer, Judged, Patches) :-
    claim(Query, Answer, Truth), steps_to(Posed, Truth, Judged, Steps),
    (   Query = whether(Asked, Sense), Sense \== follows
    ->  append(Steps, [held(Answer, Asked)], Patches)
    ;   Steps == [] -> Patches = [instead(Truth, [])]
    ;   Patches = Steps
    ).

% With no prompt, a trace answers with its last step.
concluded(Judged) :-
    last(Judged, Last), judged(_, from(_), _, ok, rests(_), Last),
    forall(member(Step, Judged), step_verdict(Step, ok)).

% Earlier faults are no excuse for an answer. To pass over an option that is proved is to miss it.
wrong(Posed, Query, Claim, Right, Judged, Verdict, Reason) :-
    reverse(Judged, Backwards), exclude(faulty, Backwards, Earlier),
    (   Claim = untold(either(_)), nonvar(Right) -> Said = untold(Right) ; Said = Claim ),
    judge_claim(Posed, from([]), Said, Earlier, Own, Why),
    (   Own == unverifiable, Why == unsaid, nonvar(Right), Query = choose(_), Right \== none, proven(Posed, Right, Steps), \+ unread_bearing(Posed, Steps, _)
    ->  near_miss(concluded, instead(Right, []), Verdict), Reason = against(Steps, Right)
    ;   Verdict = Own, Reason = Why
    ).

reservation(Posed, Query, Claim, Judged, Options, Why) :-
    (   proven(Posed, Claim, Steps) -> true ; Steps = [] ),
    (   unread_bearing(Posed, [step(Claim, none, [])|Steps], Sentence)
    ->  Why = unread_story(Sentence)
    ;   Query = which(Formula), nearest_answers(Posed, Formula, Things), member(Thing, Things), claim(Query, thing(Thing), Other), Other \== Claim,
        \+ ( member(Step, Judged), step_claim(Step, Said), formula_things(Said, Named), memberchk(Thing, Named) ),
        \+ ( formula_atom(Formula, rel(p(_, _, in), _, ?)), \+ ( proven(Posed, Other, Its), same_length(Steps, Its) ) ),      % in Warsaw, and so in Poland
        \+ ( sub_term(either([rel(_, Row, ?), rel(_, Row, ?)]), Formula), arg(2, Posed, Terms), get_dict(columns, Terms, [_|_]) )
    ->  Why = more(Other)
    ;   arg(2, Posed, Terms), get_dict(further, Terms, Further), member(Readings, Further),
        findall(Said, ( member(Step, Judged), step_verdict(Step, ok), step_claim(Step, Own), ( Own = flanked(Said) -> true ; Said = Own ) ), Claims),
        \+ ( member(Later, Readings), stated_answer(Posed, Claims, Later, _) )
    ->  Why = no_answer
    ;   arg(2, Posed, Terms), get_dict(columns, Terms, [_|_]), member(Step, Judged), step_reason(Step, unsaid), step_claim(Step, Said), Said \= hedged(_),     % of a row, nothing goes without saying
        formula_things(Said, Named), member(Row, Named), has_cell(Terms.store, Row, _)
    ->  Why = Step
    ;   memberchk(remark(unread, Sentence), Options)
    ->  Why = unread_remark(Sentence)
    ).

% Whoever is asked what a server depends on need not go down the whole chain.
nearest_answers(Posed, Formula, Things) :-
    arg(2, Posed, Terms), ( get_dict(chained, Terms, [_|_]) -> direct_formula(Terms, Formula, Direct) ; Direct = Formula ), answers_to(Posed, Direct, Things).

faulty(Step) :- violation(Step, _, _).
