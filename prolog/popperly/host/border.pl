:- module(popperly_border,
          [ serve/2,                    % +Request, -Response
            fact_in/2,                  % +List, -Fact
            fact_out/2,                 % +Fact, -List
            word_out/2,                 % +Relation, -Spelled
            trace_in/3                  % +List, -Steps, -Options
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../verify/analyse').
:- use_module('../verify/conflicts').
:- use_module('../rules/data_file').
:- use_module('../verify/diagnose').
:- use_module('../rules/domain').
:- use_module('../prompt/explain').
:- use_module('../verify/repair').
:- use_module('../rules/rules').
:- use_module('../stories/table_stories', []).

/** <module> The engine as a host program sees it

Only lists, atoms and integers cross this border, with relations spelled with
hyphens. A value that may be absent is [] when it is.
*/

%!  service(+Name, +Arguments, -Result) is semidet.
%   What a host may ask for. Other modules add services of their own.
:- multifile service/3.
:- discontiguous service/3.

%!  serve(+Request, -Response) is det.
%   Request is [Name|Arguments]. Response is [ok, Result], [refused, Message]
%   for input at fault, or [failed, Message] for a fault of the engine.
serve([Name|Arguments], Response) :-
    (   catch(service(Name, Arguments, Result), Error, true)
    ->  (   var(Error)
        ->  Response = [ok, Result]
        ;   trouble(Error, Response)
        )
    ;   Response = [failed, Name]
    ).

trouble(popperly(Message), [refused, Message]) :- !.
trouble(error(permission_error(open, _, File), _), [refused, Message]) :-
    !,
    format(atom(Message), "~w: permission denied", [File]).
trouble(Error, [failed, Message]) :-
    format(atom(Message), "~W", [Error, [quoted(true), max_depth(12)]]).

service(load, [File], []) :-
    use_module(File, []).

service(configure, [Named, Rules], [Folder, Source]) :-
    (   Named == []
    ->  default_domain(Domain)
    ;   Domain = Named
    ),
    load_domain(Domain),
    domain_folder(Folder),
    (   Rules == []
    ->  Source = []
    ;   load_rules(Rules),
        (   rules_source(table(File))
        ->  Source = File
        ;   Source = strict
        )
    ).

service(vocabulary, [],
        [Words, Labels, Synonyms, Templates, Modifiers, Pronouns, Errors, Inverses, Suggests, Phrases,
         Things]) :-
    findall([W, K, G], ( word(Word, Kind, G), maplist(spelling, [Word, Kind], [W, K]) ), Words),
    findall(W, ( label(Word), spelling(Word, W) ), Labels),
    findall([Text, W], ( other_word(Word, Text), spelling(Word, W) ), Synonyms),
    findall([W, Phrase], ( spelling(Word, W), relation_phrase(Word, Phrase) ), Phrases),
    findall(Text, ( declared(things(Texts)), text_in(Texts, Text) ), Things),
    findall([Template, W], template(Template, W), Templates),
    findall(Text, ( declared(modifiers(Texts)), text_in(Texts, Text) ), Modifiers),
    findall([G, Possessive, Others], declared(pronouns(G, Possessive, Others)), Pronouns),
    findall(Error, error_name(Error), Errors),
    findall(Pair, ( converse(A, B), maplist(spelling, [A, B], Pair) ), Inverses),
    findall([Text, W],
            ( declared(suggests(Word, Texts)), spelling(Word, W), text_in(Texts, Text) ),
            Suggests).

other_word(Word, Text) :-
    (   declared(synonyms(Word, Texts)),
        text_in(Texts, Text)
    ;   declared(spelled(Word, _)),
        Text = Word
    ).

text_in(Texts, Atom) :-
    member(Text, Texts),
    atom_string(Atom, Text).

template(Template, Spelled) :-
    (   ( declared(sentence(Text)) ; declared(reading(Text)) ),
        Spelled = []
    ;   declared(reading(Text, Word)),
        spelling(Word, Spelled)
    ),
    atom_string(Template, Text).

service(entries, [], Entries) :-
    findall(Entry,
            ( rules_source(table(_)), compose(A, B, C), maplist(word_out, [A, B, C], Entry) ),
            Entries).

service(write_entries, [File, Entries], []) :-
    setup_call_cleanup(
        open(File, write, Out, [encoding(utf8)]),
        forall(member([A, B, C], Entries), format(Out, "~q.~n", [compose(A, B, C)])),
        close(Out)).

service(check, [Trace, Why], Result) :-
    trace_in(Trace, Steps, Options),
    catch(bounded(checked(Steps, Options, Why, Result)),
          conflict(Choices),
          choices_out(Choices, Result)).

% A few seconds' work, and several times what the hardest story of 100 hops takes.
bounded(Goal) :-
    Limit = 30_000_000,
    call_with_inference_limit(Goal, Limit, Outcome),
    (   Outcome == inference_limit_exceeded
    ->  refuse("the trace relates too many people to one another: checking it \c
                takes more than the limit of ~D inferences", [Limit])
    ;   true
    ).

checked(Steps, Options, Why, [checked, StepsOut, Own, Answer, Possible, Proof]) :-
    analyse(Steps, Options, Analysis),
    conclusion(Analysis, Options, conclusion(Own0, Answer0, Possible0)),
    Analysis = analysis(Judged, _, _),
    maplist(judged_out, Judged, StepsOut),
    maplist(maplist(word_out), [Own0, Answer0, Possible0], [Own, Answer, Possible]),
    (   Why == why,
        answer_proof(Analysis, Options, Proved)
    ->  maplist(step_out, Proved, Proof)
    ;   Proof = []
    ).

choices_out(Choices, [conflict, Lists]) :-
    findall([Item, Name, Cost, Out],
            ( member(choice(Item, Name, Cost, Claim), Choices), claim_out(Claim, Out) ),
            Lists).

claim_out(Claim, Out) :-
    (   Claim = [_, _, _]
    ->  fact_out(Claim, Out)
    ;   Out = Claim
    ).

% The positions, from 0, of some claims that cannot all hold; [] if all can.
service(conflict_core, [Lists], Positions) :-
    findall(Position-Claim, ( nth0(Position, Lists, List), claim_in(List, Claim) ), Claims),
    (   conflict_core(Claims, Core)
    ->  pairs_keys(Core, Positions)
    ;   Positions = []
    ).

claim_in([Person, Gender], [Person, Gender]).
claim_in([A, Spelled, B], Fact) :-
    fact_in([A, Spelled, B], Fact).

service(verify, [Trace], [StepsOut, Repair]) :-
    trace_in(Trace, Steps, Options),
    analyse(Steps, Options, analysis(Judged, _, _)),
    maplist(judged_out, Judged, StepsOut),
    (   repair(Judged, repair(Position, _, Suffix))
    ->  Repair = [Position, Suffix]
    ;   Repair = []
    ).

service(exogenous, [Order, Trace], Answer) :-
    trace_in(Trace, Steps, Options),
    (   exogenous(Order, Steps, Options, Relation)
    ->  word_out(Relation, Answer)
    ;   Answer = []
    ).

service(generate, [Seed, Hops, Distractors], [Text, Query, Label, Facts]) :-
    (   domain_module(generator, Module)
    ->  true
    ;   Module = popperly_table_stories
    ),
    Module:story(Seed, Hops, Distractors, story(Text, [A, Relation, B], Facts0)),
    Query = [A, B],
    word_out(Relation, Label),
    maplist(fact_out, Facts0, Facts).

service(append_trace, [File, Parts, Trace], []) :-
    trace_in(Trace, Steps, Options),
    Parts = [First|Others],
    foldl(slashed, Others, First, Id),
    setup_call_cleanup(
        open(File, append, Out, [encoding(utf8)]),
        format(Out, "~k.~n", [trace(Id, Steps, Options)]),
        close(Out)).

slashed(Part, Left, Left/Part).

%!  trace_in(+List, -Steps, -Options) is det.
%   List is [Steps, Story, Query, Answer, Mode], with Mode `paper`, `full`,
%   or for the full verifier with a solver, `ask` or a list of repairs.
trace_in([StepsIn, Story, Query, Answer, Mode], Steps, [How|Options]) :-
    maplist(step_in, StepsIn, Steps),
    (   memberchk(Mode, [paper, full])
    ->  How = mode(Mode)
    ;   Mode == ask
    ->  How = repairs(ask)
    ;   maplist(maplist(pair_in), Mode, Repairs),
        How = repairs(Repairs)
    ),
    convlist(option_in, [story-Story, query-Query, answer-Answer], Options).

step_in([N, Source0, Fact0], step(N, Source, Fact)) :-
    (   atom(Source0)
    ->  Source = Source0
    ;   Source = from(Source0)
    ),
    fact_in(Fact0, Fact).

step_out(step(N, Source, Fact), [N, Cites, Out]) :-
    source_out(Source, Cites),
    fact_out(Fact, Out).

source_out(stated, stated).
source_out(from(Cites), Cites).

option_in(story-[People, Readings0, Cues0, Hints0, Passages0],
          story(story(People, Readings, Cues, Hints, Passages))) :-
    maplist(pair_in, Passages0, Passages),
    maplist(reading_in, Readings0, Readings),
    maplist(pair_in, Cues0, Cues),
    maplist(pair_in, Hints0, Hints).
option_in(query-[A, B], query([A, B])).
option_in(answer-Given, answer(Answer)) :-
    (   atom(Given)
    ->  spelling(Answer, Given)
    ;   Given \== [],
        fact_in(Given, Answer)
    ).

reading_in([Fact0, Sentence, Strength], read(Fact, Sentence, Strength)) :-
    fact_in(Fact0, Fact).

pair_in([Key, Value], Key-Value).

%!  fact_in(+List, -Fact) is det.
fact_in([], unparsed).
fact_in([A, Spelled, B], [A, Relation, B]) :-
    (   spelling(Found, Spelled)
    ->  Relation = Found
    ;   refuse("~w is not a relation of this domain", [Spelled])
    ).

%!  fact_out(+Fact, -List) is det.
fact_out(Fact, List) :-
    (   Fact = [A, Relation, B]
    ->  word_out(Relation, Spelled),
        List = [A, Spelled, B]
    ;   List = []
    ).

%!  word_out(+Relation, -Spelled) is det.
word_out(Relation, Spelled) :-
    (   spelling(Relation, Found)
    ->  Spelled = Found
    ;   Spelled = Relation
    ).

judged_out(Step, [Cites, Name, Error, Patch, Why, Evidence]) :-
    Step = judged(_, Source, _, Verdict, _),
    source_out(Source, Cites),
    (   Verdict == ok
    ->  Name = ok, Error = [], Patch = [], Why = []
    ;   explanation(Step, Why),
        (   Verdict = violation(Error, Fact)
        ->  Name = violation,
            fact_out(Fact, Patch)
        ;   Name = Verdict, Error = [], Patch = []
        )
    ),
    (   evidence_sentence(Step, Sentence)
    ->  Evidence = Sentence
    ;   Evidence = []
    ).
