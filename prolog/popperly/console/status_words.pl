:- module(popperly_status_words,
          [ status_text/3               % +Status, -Name, -Text
          ]).
:- use_module(library(apply)).
:- autoload('../english/theory/phrasing', [formula_text/2]).
:- use_module('../verify/judged').
:- use_module(explain).

/** <module> A trace's status in words
*/

%!  status_text(+Status, -Name, -Text) is det.
%   Name is `verified`, `faulty` or `unchecked`, and Text its reason, without a full stop.
status_text(Status, Name, Text) :-
    Status =.. [Name, Why],
    once(phrase(why(Why), Pieces)),
    atomic_list_concat(Pieces, Text).

why(Basis-Customs) --> why(Basis), foldl(custom, Customs).
why(unposed) --> ['the prompt poses no problem that could be read'].
why(unread_story(Sentence)) --> ['a sentence that was not read whole may bear on the answer: "', Sentence, '"'].
why(yielded(Custom)) --> ['the answer rests on the custom that ', Custom, ', and the story breaks with custom'].
why(contradictory(Sentence)) --> ['the story contradicts itself: "', Sentence, '"'].
why(false_remark(Sentence)) --> ['the reply also says something that does not hold: "', Sentence, '"'].
why(unread_remark(Sentence)) --> ['the reply has words that were not read, and may bear on its answer: "', Sentence, '"'].
why(premises) --> ['the answer follows from the premises, and no step is at fault'].
why(contradicts(Steps)) --> because([], contradicts(Steps)).
why(more(Formula)) --> { formula_text(Formula, Text) }, ['the answer leaves out that ', Text].
why(story) --> ['the answer is the only one that follows from premises that the story supports'].
why(given) --> ['the answer is the only one that follows; with no story, premises are taken as given'].
why(paper) --> ['the paper\'s verifier does not hold premises against the story'].
why(lacking(ending)) --> ['the reply was cut short'].
why(lacking(part)) --> ['not all that the model was told is at hand as text, as with an image, a file or a log with no request'].
why(no_step) --> ['no step could be read'].
why(unread_question) --> ['the question could not be read'].
why(unread_answer) --> ['the answer could not be read as one to the question'].
why(no_answer) --> ['the trace gives no answer to the question'].
why(no_question) --> ['there is no query, and no conclusion shows what was asked'].
why(stored(Text)) --> [Text].
why(Step) -->
    { judged(N, stated, _, ok, told(Sentence, _), Step) },
    ['step ', N, ' is an unsupported premise: it rests on a guess at "', Sentence, '"'].
why(limit(Text)) --> [Text].
why(gap(A, B, A, B)) --> ['no premises link ', A, ' and ', B].
why(gap(Near, Far, A, B)) -->
    why(gap(A, B, A, B)), [': the chain has a gap between ', Near, ' and ', Far].
why(silent([A, _, B])) --> ['the rules are silent on the way from ', A, ' to ', B].
why(open(Claim, Open)) --> ['the answer is not settled: '], because(Claim, follows(Open)).
why(doubted(Claim, Reason)) --> ['the answer is not proved: '], because(Claim, Reason).
why(contradicted(Claim, Reason)) --> ['the answer is wrong: '], because(Claim, Reason).
why(Step) --> { judged(N, _, _, violation(Error, _), _, Step) }, ['step ', N, ' is a violation: ', Error].
why(Step) -->
    { judged(N, Source, _, Verdict, Reason, Step), explanation(Step, Text) },
    ['step ', N], fault(Source, Verdict, Reason), [': ', Text].

custom(Text) --> ['; by custom, ', Text].

fault(_, unparsed, _) --> [' is unread'].
fault(_, _, limit(_)) --> [' is undecided'].
fault(stated, _, _) --> [' is an unsupported premise'].
fault(_, _, _) --> [' is not proved'].

because(Claim, Reason) -->
    { reason_text(Reason, Claim, Text) },
    [Text].
