:- module(popperly_cues,
          [ cue//1,                     % -Kind
            rejection//1,               % -Force
            rereading//0
          ]).
:- use_module(sayings).

/** <module> The words round a claim, which say what the writer does with it
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous cue//1.

%!  cue(-Kind)// is nondet.
%   The first solution is the right one.
sayings(cue(retracts),
        "wait ,/-/.../!? no; no ,/-? wait; oops; whoops; sorry; my mistake/bad/error/apologies;
         i apologize/apologise; correction; scratch/strike/forget/disregard that/the; i mean/meant; or rather;
         i made a/an mistake/error; i was wrong/mistaken; i misread/misspoke/miscounted;
         i had/got/have that/it wrong/backwards/backward/reversed; i take that/it back;
         let me/us correct/fix/redo; no , that/this is not;
         that/this is/was wrong/incorrect/backwards/backward/reversed/impossible/false;
         that/this is/was a/an mistake/error; that/this is/was not quite? right/correct/true/it;
         that/this can not be; that/this does not make sense;
         that/this does not seem/sound/look right/correct").
sayings(cue(reconsiders),
        "wait; hmm; hm; actually; hold/hang on; on second thought/thoughts; mistake; in reality;
         let me/us recheck/reconsider/reexamine/reread/rethink/reevaluate/doublecheck; in fact").
sayings(cue(concludes), "no doubt/question; without a? doubt; not only; not surprisingly").
sayings(cue(denies),
        "it is false/untrue/wrong/incorrect/impossible that; it is not true that;
         it is not the case that; it can not be the case that").
sayings(cue(assumes),
        "suppose; supposing; assume; imagine; pretend; hypothetically; let us say; what if; scenario/scenarios/situation/situations/counterexample where/in").
sayings(cue(supposes),
        "if; unless; when; whenever; assuming; provided that; in general; generally; otherwise;
         would require/need; would have to; in order for; for/in that/this to be true").
sayings(cue(quotes),
        "whether; the first/second/third/fourth/last/other option/choice; other options;
         the question/puzzle/problem asks/asked; i thought/said/wrote/assumed/claimed/stated/concluded;
         i had/initially/previously/mistakenly/incorrectly/wrongly/earlier
           thought/said/wrote/assumed/claimed/stated/concluded;
         might/may/could/would think/say/assume/expect/guess/conclude;
         tempting/tempted to; rule/rules/ruled/ruling out; eliminate/eliminates/eliminating;
         thinks; thought; believes; believed; wishes; wished; pretends; pretended; dreamed; hypothesis; for example/instance; eg;
         denied; denies; claimed; claims; hopes; hoped; rumoured; rumored; doubts; i doubt").
sayings(cue(negates),
        "not; no; never; none; nothing; neither; nor; without; unlikely; incorrect; incorrectly;
         wrong; false; impossible; mistakenly; rather than; instead of; how;
         to check/verify/confirm/show/prove/see/determine/find/say/test/ensure;
         in order to conclude/infer/deduce/derive/establish; need/needs to know/establish/derive;
         let me/us check/verify/confirm/test").
sayings(cue(hedges),
        "maybe; perhaps; possibly; probably; likely; presumably; apparently; supposedly; allegedly;
         seemingly; potentially; arguably; conceivably; reportedly; possible; possibility; seems;
         seem; appears; might; could; i think/guess/believe/suspect/suppose; alternatively; why;
         to be confirmed/verified/checked").
sayings(cue(concludes),
        "so; therefore; thus; hence; consequently; it follows; meaning; implying; as a result;
         this/that/which also? means/implies/shows/gives; we can? conclude/deduce/infer; =>").
sayings(cue(refers), "as well; according to the/this/these/that/our/statement/step/fact/line/point/rule").
sayings(cue(justifies), "this/that is because").
sayings(cue(explains), "since; because; given that; as").
sayings(cue(contrasts), "but; however; yet; whereas; although; though; either way; in either/any case; in both/all cases").

%!  rereading// is nondet.
%   In a prompt: the text, or the question, is to be taken another way.
sayings(rereading,
        "the/that first/second/third/last sentence/statement/fact/line/premise/clue; the/that first/second/third/last one? ./,;
         swap; swapped; swapping; switch; backwards; in reverse; reversed; invert; point of view; as if; forget; i forgot; unreliable; doubtful").

%!  rejection(-Force)// is semidet.
%   After a claim: it was only quoted, to be turned down. Force is `denies`, or
%   `doubts` where it may be something else that is at fault.
rejection(Force) --> link, turned_down(Force), !.

link --> [] | [Mark], { memberchk(Mark, [',', -, :, '|', '->', '=>', '...']) }, ( [] | [but] ).

turned_down(denies) --> ( [] | [this] ), [is], emphasis, wrong.
turned_down(doubts) --> pointer, ( [is] | [was] | [seems] | [would, be] ), emphasis, wrong.
turned_down(doubts) --> pointer, absurd.
turned_down(doubts) --> [a, contradiction].
turned_down(denies) --> wrong, \+ [rel(_)].
turned_down(doubts) --> [no], \+ ( [Word], { \+ memberchk(Word, ['.', ',', '|']) } ).

pointer --> [] | [which] | [this] | [that].

emphasis --> [] | [also] | [clearly] | [obviously] | [therefore].

sayings(wrong,
        "incorrect; wrong; false; impossible; untrue; invalid; backwards; ruled out;
         not correct/right/true/possible/accurate/supported; not the case; a contradiction;
         \u2717; \u2718; \u274c").
sayings(absurd,
        "can not be; does not make sense; makes no sense; contradicts; does not fit/hold/match").
