:- module(popperly_ambiguity,
          [ second_readings/2           % +Events, -Marked
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(account).
:- use_module(common).
:- use_module(cues).
:- use_module(layout, [item/1]).
:- use_module(lexicon).
:- use_module(phrases).
:- use_module(verbs).

/** <module> The claims of a reply that can be read another way

The grammar takes the first reading that fits, from left to right. That will do for a claim that
turns out true. To accuse one, the rest of its sentence must leave no other reading, and the
sentences round it must leave it the writer's own. Any other claim is `flanked`: it counts where
it holds, and is never accused.
*/

%!  second_readings(+Events, -Marked) is det.
%   Events are those of passage.pl.
second_readings(Events, Marked) :-
    marked(Events, own, Weighed),
    (   ( relations_are_nouns ; names_are_free ; memberchk(row(_, _, _, from([_|_], _), _), Events) )      % a step that cites is whole
    ->  Marked = Weighed
    ;   maplist(half(Events), Weighed, Marked)
    ).

% The Frame is `opened` just after "Wrong answers:", `within` what that opens, and else `own`.
marked([], _, []).
marked([Row|Events], Frame0, [Row|Marked]) :-
    Row = row(_, _, _, _, _),
    !,
    ( ( Frame0 == opened ; Frame0 == within, item(Row) ) -> Frame = within ; Frame = own ),
    marked(Events, Frame, Marked).
marked([Event|Events], Frame0, Marked) :-
    next_sentence([Event|Events], Own, Sentence, Later),
    keys(Sentence, Keys),
    (   memberchk(claim(_, _, _, _, _), Own)
    ->  ( ( Frame0 \== own ; one_case(Keys, _) ) -> Frame = within ; Frame = own ),
        (   ( Frame == within ; turned_down(Later) )
        ->  maplist(flanked, Own, Weighed)
        ;   maplist(weighed(Own, Sentence), Own, Weighed)
        )
    ;   once(frame(Own, Sentence, Frame0, Frame)), Weighed = Own
    ),
    append(Weighed, [Sentence|More], Marked),
    marked(Later, Frame, More).

next_sentence([Event|Events], Own, Sentence, Later) :-
    (   Event = sentence(_, _, _, _) -> Own = [], Sentence = Event, Later = Events
    ;   Own = [Event|More], next_sentence(Events, More, Sentence, Later)
    ).

flanked(Event, Marked) :-
    (   Event = claim(Stance, Content, plain, Role, Span) -> Marked = claim(Stance, Content, flanked, Role, Span)
    ;   Event = claim(Stance, one_of(Formulas), How, Role, Span), How \== skimmed
    ->  Marked = claim(Stance, either(Formulas), flanked, Role, Span)
    ;   Marked = Event
    ).

keys(sentence(Words, _, _, _), Keys) :- maplist(arg(1), Words, Keys).

% Any first word has a capital.
names_nobody(sentence(_, [_|Tokens], _, _)) :- \+ memberchk(name(_), Tokens).

frame(Own, Sentence, _, opened) :-
    \+ memberchk(cue(retracts), Own), keys(Sentence, Keys),
    ( Keys = [here|_] ; \+ ( last(Keys, End), memberchk(End, ['.', !, ?, ')']) ) ),
    ( one_case(Keys, _) ; Keys = [to, _, :], cue(negates, Keys, _) ; names_nobody(Sentence), append(_, Rest, Keys), disowning(Rest, _) ).
frame(_, Sentence, _, own) :- keys(Sentence, Keys), last(Keys, :).
frame(_, _, Frame, Frame).

one_case --> [Noun, Label], { memberchk(Noun, [case, scenario, possibility]), atom_length(Label, 1) }.

disowning --> cue(quotes) | rejection(denies).
disowning --> [Word], { memberchk(Word, [not, nope, mistake, mistakes, error, errors, myth, myths]) }.

% The next sentence is about this one: "False.", "That is what a careless reader would say."
turned_down([row(_, _, _, _, _)|Events]) :- !, turned_down(Events).
turned_down(Events) :-
    next_sentence(Events, Own, Sentence, _),
    \+ memberchk(claim(_, _, _, _, _), Own), names_nobody(Sentence), keys(Sentence, Keys),
    (   Keys = [First|Others], memberchk(First, [this, that])
    ->  append(_, Rest, Others), ( disowning(Rest, _) ; Rest = [would|_] )
    ;   ( rejection(_, Keys, _) ; Keys = [nope|_] )
    ),
    !.

weighed(Own, sentence(_, Tokens, _, Skipped), Event, Weighed) :-
    (   Event = claim(asserted, Content, How, _, span(_, _, From-To)),
        parted(Tokens, From-To, Before, Words, After),
        once(( sub_term(Fact, Content), Fact = [_, _, _], \+ Fact = [[_|_]|_] )),
        (   How == guess, member(Word, Words), atom(Word), pronoun(Word, _, _)
        ;   rival(place(Before, Words, After), Fact, around(Own, Skipped))
        )
    ->  flanked(Event, Weighed)
    ;   Weighed = Event
    ).

% Before has the nearest token first.
parted(Tokens, From-To, Before, Words, After) :-
    succ(Skip, From), length(Front, Skip), append(Front, Rest, Tokens), reverse(Front, Before),
    Length is To - Skip, length(Words, Length), append(Words, After, Rest).

% rival(+Place, +Fact, +Around): the words may say something other than Fact.
rival(place([Word|_], [First|_], _), _, _) :-           % The generation above | Nora is ...
    governs(Word), First \== ','.
rival(place([','|_], [Verb|_], _), _, _) :-             % ..., | is her aunt: its subject was not found
    auxiliary(Verb).
rival(place([and, name(_)|Earlier], _, _), _, around(Own, _)) :-     % What links Vera and | Ivy is ...
    length([_|Earlier], Place),
    \+ ( member(claim(_, _, _, _, span(_, _, From-To)), Own), between(From, To, Place) ).
rival(place(Before, Words, After), [A, _, B], around(_, Skipped)) :-
    ( member(Person, [A, B]), attached(Person, Words) -> true ),
    (   Before = [Word|_], takes_object(Word)                                   % We told | her son Al is ...
    ;   stranded(After, _)                                                      % ... of Nora, and Ivy | , who ..., is
    ;   member(Token, Skipped), unaccounted(Token)                              % After her mother, Ivy | comes next
    ).
rival(place(Before, Words, After), [A, _, B], _) :-
    reverse(Before, Front), append([[start], Front, Words, After], Tokens),
    append(_, Rest, Tokens), two_ways(A, B, Rest, Left),
    maplist(length, [Rest, Left, Words, After], [From, To, Own, Later]), From > Later, To < Own + Later.
rival(place(_, Words, After), _, _) :-                  % Al and Bo are her father and her son
    append(Subject, [Verb|Said], Words), memberchk(Verb, [are, were, have]), memberchk(and, Subject),
    ( memberchk(and, Said) ; Said = [both|_], last(Said, rels(_)) ; After = [',', rel(_)|_] ; memberchk(each, Subject) ).
rival(place(Before, Words, After), _, _) :-             % Vera would be her mother, but ...
    member(Modal, [would, should]),
    (   memberchk(Modal, Words), member(Word, [but, had, were]), memberchk(Word, After)
    ;   memberchk(Modal, Before), member(Word, [had, were]), memberchk(Word, Before)
    ).
rival(place(Before, _, _), _, _) :-                     % It cannot be that ..., and | ...
    append(Between, [that, Verb, not|_], Before), memberchk(Verb, [be, mean, follow, say, saying]),
    \+ ( member(Word, Between), cue(Kind, [Word], []), memberchk(Kind, [concludes, explains, contrasts]) ).
rival(place([that|Before], _, _), _, _) :-              % It does not, however, follow that | ...
    append(Between, [not|_], Before), memberchk(',', Between), length(Between, Length), Length =< 4.
rival(place(Before, Words, _), _, around(_, Skipped)) :-       % in brackets, where the sentence was not read
    ( Before = ['('|_] ; Words = ['('|_] ), \+ memberchk(;, Skipped), member(Token, Skipped), \+ idle(Token).
rival(place(Before, _, _), _, _) :-                     % In your answer, | ...
    memberchk(your, Before).

governs(Word) :- ( preposition_word(Word) ; memberchk(Word, [after, before, besides]) ; Word = rel(_), \+ relations_are_nouns ), !.

unaccounted(rel(_)).
unaccounted(Token) :- \+ idle(Token), \+ ( cue(Kind, [Token], []), Kind \== negates ).

takes_object(Word) :-
    ( open_word(Word) ; memberchk(Word, [be, been, being]) ), \+ cue(_, [Word], []), \+ adverbs([Word], []).

% Only a mark, an "and" or a noun beside it joins the name to the claim.
attached(Person, Words) :-
    (   append(_, [Joint, name(Person)|Rest], Words), Rest \= ['\'s'|_], ( joint(Joint) ; Joint = rel(_), relations_are_nouns )
    ;   Words = [name(Person), Joint|_], joint(Joint)
    ).

joint(Token) :- memberchk(Token, [',', and, :, -]).

% A verb is left without a subject.
stranded --> [too] | [and, name(_)], ( [are] | [were] | [have] ) | verb | pause, verb | [_], later_verb.
later_verb --> pause, verb | [_], later_verb.
pause --> [','] | [')'].
verb --> finite_verb, \+ [i].

% two_ways(?A, ?B)//: it is open which phrase the name B, or A, belongs to.
two_ways(A, B) -->                                      % Eli and Ivy's mother
    [name(First), and, name(Second), '\'s'], { First \== Second, ( First == A ; First == B ) }.
two_ways(A, _) -->                                      % the mother of Eli and Ivy's mother
    [of, name(_), and, name(A), '\'s'].
two_ways(A, _) -->                                      % the mother of Nora, and Eli ...: no list of two has a comma
    [of, name(_), ',', and, name(A)], \+ ( [Word], { Word \== and } ).
two_ways(A, B) -->                                      % the mother of Ivy's mother (Vera)
    [rel(_), of, name(_)], ( [] | [',', name(_)] ), ['\'s', rel(_)], ( [','] | ['('] | [:] ), [name(Name)], { Name == A ; Name == B }.
two_ways(_, B) -->                                      % the mother of Nora (Ivy's grandmother)
    [rel(_), of, name(B)], ( ['('] | [who] ).
two_ways(_, B) -->                                      % The mother of Nora, who is Ivy's grandmother, ...
    [start, the, rel(_), of, name(B), ','].
two_ways(_, B) -->                                      % Ivy -> Ivy's mother -> ...
    [name(B), '->', name(_), '\'s', rel(_)], ( ['->'] | [:] ).

% "C is above A. It is also to the right of A."
half(Events, Event, Marked) :-
    (   Event = claim(asserted, [A, One, B], plain, _, _), atom(One),
        member(claim(asserted, [A, Other, B], _, _, _), Events), atom(Other), joint_relation(One, Other, _)
    ->  flanked(Event, Marked)
    ;   Marked = Event
    ).
