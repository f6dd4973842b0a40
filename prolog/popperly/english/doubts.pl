:- module(popperly_doubts,
          [ doubts/2,                   % +Events, -Doubts
            read_whole/1                % +Events
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(account).
:- use_module(common).
:- use_module(cues).
:- use_module(lexicon).
:- use_module(phrases).
:- use_module(words).

/** <module> What was not read in a story, and may bear on what was

A _puzzle_ mostly says outright who is whose, so all else that it says may be meant to change
that. A _narrative_ mostly names relatives in passing, and is about something else. There a
sentence matters only if it speaks of a relation, or of the text itself.
*/

%!  doubts(+Events, -Doubts) is det.
%   Doubts lists doubt(People, Sentence), where People may be `all`.
doubts(Events, Doubts) :-
    by_sentence(Events, Sentences),
    exclude(read_whole, Sentences, Unread),
    findall(Doubt, twice_introduced(Events, Doubt), Doubts, Others),
    (   Unread == []
    ->  Others = []
    ;   aggregate_all(count, tie(Events, said), Said),
        aggregate_all(count, tie(Events, given), Given),
        ( Said > Given -> Genre = puzzle ; Genre = narrative ),
        convlist(doubt(Genre, Events), Unread, Others)
    ).

% "Sarah (104) ... Sarah (377)" may be two people.
twice_introduced(Events, doubt([Name], Text)) :-
    findall(Person-introduced(About, Words), introduced(Events, Person, About, Words), Found),
    append(_, [Name-introduced(First, _)|Later], Found),
    member(Name-introduced(Second, Words), Later), Second \== First, \+ memberchk(rel(_), Second),
    words_text(Words, Text).

introduced(Events, Person, [One, Two], Words) :-
    member(sentence(Words, Tokens, _, _), Events),
    append(_, [name(Person), Mark, One, Two|_], Tokens),
    ( Mark == '(' -> true ; Mark == ',', memberchk(One, [the, a, an, her, his]) ).

tie(Events, Kind) :-
    member(sentence(_, _, Moves, _), Events),
    member(told(_, _, Ties, _), Moves),
    member(tie(Mood, _, _, _, _), Ties),
    ( Mood == given -> Kind = given ; Kind = said ).

by_sentence([], []).
by_sentence([Event|Events], Sentences) :-
    (   Event = row(_, _, _, _, _)
    ->  by_sentence(Events, Sentences)
    ;   sentence([Event|Events], Own, Rest),
        Sentences = [Own|More],
        by_sentence(Rest, More)
    ).

sentence([Event|Events], [Event|Own], Rest) :-
    (   Event = sentence(_, _, _, _) -> Own = [], Rest = Events ; sentence(Events, Own, Rest) ).

%!  read_whole(+Events) is semidet.
%   Events are those of one sentence. It is a question, or all that it says is plainly asserted.
read_whole(Events) :-
    \+ uncertain(Events),
    (   memberchk(question(Query), Events), Query \== unread
    ->  true
    ;   last(Events, sentence(_, _, _, Skipped)),
        \+ ( member(Token, Skipped), \+ idle(Token) ),
        \+ ( nextto(name(_), Word, Skipped), memberchk(Word, [the, a, that, this, my]) ),     % Scratch the last
        \+ ( memberchk(Token, Skipped), Token = name(_), member(Word, Skipped), Word = rel(_) )
    ).

uncertain(Events) :-
    member(claim(Stance, _, How, _, _), Events),
    ( memberchk(Stance, [hedged, reported, supposed]) ; How \== plain ),
    !.
uncertain(Events) :-                    % Al's father and Bo's father are brothers.
    \+ memberchk(claim(_, _, _, _, _), Events),
    last(Events, sentence(_, Tokens, Moves, _)),
    (   member(told(asserted, _, Ties, _), Moves), memberchk(tie(sure, _, _, _, _), Ties)
    ;   member(Word, Tokens), denying(Word), member(Other, Tokens), kinship(Other)
    ;   member(Word, Tokens), atom(Word), telling_word(Word), \+ modifier(Word)
    ),
    !.
uncertain(Events) :-
    framed(Events).
uncertain(Events) :-
    last(Events, sentence(_, Tokens, _, _)),
    namesake(Tokens, _).
uncertain(Events) :-
    last(Events, sentence(Words, _, _, _)),
    sets_aside(Words).
uncertain(Events) :-                    % (Not really.)
    \+ memberchk(claim(_, _, _, _, _), Events),
    last(Events, sentence(_, ['('|Tokens], [], _)),
    member(Word, Tokens), denying(Word),
    !.
uncertain(Events) :-
    last(Events, sentence(_, Tokens, _, _)),
    append(_, Rest, Tokens), unsure_relative(Rest, _),
    !.
uncertain(Events) :-
    of_the_text(Events).

of_the_text(Events) :-
    \+ memberchk(claim(_, _, _, _, _), Events), last(Events, sentence(Words, Tokens, _, _)),
    maplist(arg(1), Words, Keys), singles_out(Keys),
    ( memberchk(question(_), Events) -> true ; \+ ( Tokens = [_|Others], memberchk(name(_), Others), \+ memberchk(answer, Keys) ), \+ ( Tokens = [Who, Verb|_], Who \== you, finite(Verb) ) ).

% Ignore the first sentence. Only statement 1 is true.
singles_out(Tokens) :-
    append(_, Rest, Tokens), rereading(Rest, _), !.
singles_out(Tokens) :-
    \+ instructs(Tokens), \+ memberchk(?, Tokens),
    member(Verb, [is, are, was, were]), memberchk(Verb, Tokens),
    member(Noun, [statement, statements, fact, facts, premise, premises, clue, clues, line, lines, these, above]), memberchk(Noun, Tokens),
    member(Word, Tokens), ( integer(Word) ; memberchk(Word, [only, one, either, first, second, third, last, other, remaining]) ),
    !.

% In Star Wars, how is ...? Legally, who is ...?
framed(Events) :-
    memberchk(question(_), Events), last(Events, sentence(_, Tokens, _, _)), Tokens = [First|_], atom(First),
    ( preposition_word(First) ; memberchk(First, [before, after, besides, except]) ; sub_atom(First, _, 2, 0, ly) ),
    once(append(Front, [','|_], Tokens)), \+ memberchk(claim(_, _, plain, _, _), Events),
    member(Token, Front), ( compound(Token) ; \+ idle(Token), \+ memberchk(Token, [word, sentence, brief, briefly, plain, english, detail]) ),
    !.

unsure_relative --> [who], ( [] | [_] ), [Not], ( [] | [_] ), [Word], { denying(Not), atom(Word), telling_word(Word) }.      % friends who never married
unsure_relative --> [already, had] | [first, met] | [before, _, met].                    % a child may be older than the couple
unsure_relative --> [Quote, rel(_), Quote], { memberchk(Quote, ['"', '\'']) }.          % her "brother"
unsure_relative -->                                     % a friend of Nora's brother, Greg
    [Article, Noun, of, name(_), '\'s', rel(_), ',', name(_)], { memberchk(Article, [a, an, the, name('A')]), open_word(Noun) }.

% "Ruled out:"
sets_aside(Words) :-
    last(Words, w(:, _, _)),
    maplist(arg(1), Words, Keys),
    \+ memberchk(answer, Keys),
    append(_, Rest, Keys), cue(Kind, Rest, _), memberchk(Kind, [quotes, negates, hedges]),
    !.

namesake(Tokens, Name) :-
    append(_, [Before, Word, name(Name)|_], [start|Tokens]),
    memberchk(Word, [other, another, different, second]), Before \== each,
    !.

doubt(Genre, Story, Events, doubt(People, Text)) :-
    last(Events, sentence(Words, Tokens, Moves, Skipped)),
    findall(Name, ( member(told(_, _, Ties, _), Moves), member(met(Entity), Ties), meant(Entity, Name) ), Found),
    sort(Found, Met),
    ( Tokens = [name(Label), Next|_], Met == [Label], memberchk(Next, [:, that, this]), \+ related(Story, Label) -> Named = [] ; Named = Met ),
    once(bears(Genre, case(Events, Tokens, Skipped, Named), People)),
    words_text(Words, Text).

% In "EDIT: ..." and "Make that ...", the capital is no person's.
related(Story, Name) :-
    member(claim(_, Content, _, _, _), Story), sub_var(Name, Content), !.

meant(e(Name, _, _, _), Name) :- atom(Name).
meant(e(_, _, _, Rivals), Name) :- member(e(Name, _, _, _), Rivals), atom(Name).

bears(_, case(_, Tokens, Skipped, _), all) :-           % That turned out to be false.
    points_back(Tokens, Skipped).
bears(_, case(Events, _, _, _), all) :-
    ( framed(Events) ; of_the_text(Events) ; last(Events, sentence(Words, _, _, _)), sets_aside(Words) ).
bears(_, case(_, Tokens, _, _), [Name]) :-
    namesake(Tokens, Name).
bears(_, case(_, Tokens, _, Named), Named) :-
    Named \== [], append(_, Rest, Tokens), unsure_relative(Rest, _).
bears(_, case(Events, _, Skipped, Named), People) :-    % They divorced.
    (   member(Word, Skipped), atom(Word), telling_word(Word), \+ modifier(Word)
    ;   member(Word, Skipped), denying(Word), member(Other, Skipped), kinship(Other)
    ;   member(claim(Stance, _, _, _, _), Events), memberchk(Stance, [hedged, reported])
    ),
    ( Named == [] -> People = all ; People = Named ).
bears(puzzle, case(_, Tokens, _, Named), People) :-
    (   Named \== [], \+ Tokens = [name(_), :|_], \+ instructs(Tokens) -> People = Named
    ;   ( member(Token, Tokens), ( Token = rel(_) ; Token = rels(_) ), \+ memberchk(answer, Tokens) ; \+ instructs(Tokens) )
    ->  People = all
    ).

points_back(Tokens, Skipped) :-
    (   append(Front, [Word, Next|_], Tokens), memberchk(Word, [that, this, which]), atom(Next),
        ( finite(Next) ; Next == turns ), \+ ( last(Front, Last), \+ memberchk(Last, [but, ',', -, however, though, ;, of]) ),
        \+ instructs(Tokens), ( Front == [] ; Word \== which )
    ;   member(Word, Skipped), memberchk(Word, [above, statement, statements, sentence, sentences, fact, facts, true, previous, earlier]),
        member(Other, Skipped), denying(Other), \+ memberchk(?, Tokens), \+ memberchk(answer, Tokens), \+ memberchk(correct, Tokens)
    ;   member(Word, Skipped), memberchk(Word, [untrue, lie, lies, lied, lying])
    ).

denying(Word) :- atom(Word), memberchk(Word, [not, no, never, none, neither, false, wrong, untrue, ignore, disregard]).

kinship(Token) :- ( Token = rel(_) ; Token = rels(_) ; memberchk(Token, [related, relatives, relative, relation, kin, blood]) ), !.

% It tells the reader what to do, or only opens what follows.
instructs(Tokens) :-
    (   member(Word, [you, your, answer, '<answer>', please]), memberchk(Word, Tokens)
    ;   last(Tokens, :), \+ ( member(Token, Tokens), atom(Token), doubt(Token) )
    ;   \+ last(Tokens, :), \+ ( Tokens = [Subject|_], memberchk(Subject, [they, their, we, it, there, the, a, both, neither, nobody]) ),
        \+ ( Tokens = [just, Word|_], atom(Word), sub_atom(Word, _, _, 0, ing) ),
        \+ ( member(Token, Tokens), ( compound(Token) ; finite(Token) ; pronoun(Token, _, _) ; doubt(Token) ) ),
        \+ ( Tokens = [_, Verb|_], atom(Verb), sub_atom(Verb, _, 1, 0, s), open_word(Verb) )
    ),
    !.
