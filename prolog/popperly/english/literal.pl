:- module(popperly_literal,
          [ literal_clauses/3,          % +Known, +Sentence, -Clauses
            literal_fact/3,             % +Known, +Words, -Fact
            doubtful/1                  % +Words
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(common).
:- use_module(lexicon).
:- use_module(sayings).
:- use_module(slots).
:- use_module(words).

/** <module> Sentences as the paper's methods read them

Only the domain's own wording is a fact here: no pronoun, denial or hedge. The
baselines must not gain from a better reader, or their runs would not compare.

A clause is clause(Words, Fact, Role). Fact may be `unparsed`, and Role is
`concludes` or `states`.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

% Words before a fact that change nothing in it.
sayings(lead(concludes),
        "so; therefore; thus; hence; consequently; it follows; meaning; this/that/which means/implies;
         we can? conclude/deduce/infer").
sayings(lead(states),
        "and; but; also; then; now; next; first; second; third; finally; additionally; furthermore;
         moreover; we also? know/see/have; we also? are told; it is stated/given; a; fact;
         the? story/text/context also? says/states; the? story/text/context also? tells us;
         from/in the story/text/context; according to the story/text/context").

%!  literal_fact(+Known, +Words, -Fact) is det.
%   The one thing that a step claims, whatever reasons it gives.
literal_fact(Known, Words, Fact) :-
    literal_clauses(Known, Words, Clauses),
    (   ( Clauses = [clause(_, Found, _)] ; last(Clauses, clause(_, Found, concludes)) )
    ->  Fact = Found
    ;   Fact = unparsed
    ).

%!  literal_clauses(+Known, +Sentence, -Clauses) is det.
%   Reasons come before what they support.
literal_clauses(Known, Sentence, Clauses) :-
    one_clause(Known, Sentence, Whole),
    (   \+ told(Whole),
        \+ doubtful(Sentence),
        trimmed_end(Sentence, ['.', !], Words),
        once(( two_facts(Known, Words, Found) ; with_reasons(Known, Words, Found) )),
        include(told, Found, [_|_])
    ->  Clauses = Found
    ;   Clauses = [Whole]
    ).

told(clause(_, [_|_], _)).

%!  doubtful(+Words) is semidet.
doubtful(Words) :-
    append(_, [w(Key, _, _)|Rest], Words),
    (   doubt(Key)
    ;   memberchk(Key, [may, can]), Rest = [w(Verb, _, _)|_], memberchk(Verb, [be, have, also, well])
    ),
    !.

one_clause(Known, Words, clause(Words, Fact, Role)) :-
    Marks = ['.', !, ',', ;, '"'],
    trimmed_end(Words, Marks, Front),
    trimmed_start(Front, Marks, Bare),
    (   length(Bare, Length), Length =< 150
    ->  fact(Known, Bare, states, Fact, Role)
    ;   Fact = unparsed, Role = states
    ).

fact(Known, Words, Role0, Fact, Role) :-
    (   slotted(Known, Found, Words, [])
    ->  Fact = Found, Role = Role0
    ;   leading(Lead, Words, Rest)
    ->  ( Lead == concludes -> Role1 = Lead ; Role1 = Role0 ),
        fact(Known, Rest, Role1, Fact, Role)
    ;   making(Words, [Person, Next|Rest])
    ->  fact(Known, [Person, w(is, is, ' '), Next|Rest], concludes, Fact, Role)
    ;   without_aside(Words, Front)
    ->  fact(Known, Front, Role0, Fact, Role)
    ;   Fact = unparsed, Role = Role0
    ).

leading(Role) --> by_keys(lead(Role)), ( key(that) | [] ), ( key(',') | key(:) | [] ), \+ \+ [_].

% A nonterminal over keys, among words.
by_keys(Phrase, Words, Rest) :-
    first_keys(7, Words, Keys),
    call(Phrase, Keys, Left),
    append(Used, Left, Keys),
    same_length(Used, Front),
    append(Front, Rest, Words).

first_keys(Room, Words, Keys) :-
    (   succ(Left, Room), Words = [w(Key, _, _)|Rest]
    ->  Keys = [Key|More], first_keys(Left, Rest, More)
    ;   Keys = []
    ).

making --> ( key(which) | key(this) | key(that) ), key(makes) | key(making).

without_aside(Words, Front) :-
    reverse(Words, [w(')', _, _)|Backwards]),
    once(( append(Aside, [w(Key, _, _)|Before], Backwards), memberchk(Key, ['(', ')']) )),
    Key == '(',
    \+ doubtful(Aside),
    trimmed_start(Before, ['.'], Kept),
    reverse(Kept, Front).

trimmed_start([w(Key, _, _)|Words], Marks, Rest) :-
    memberchk(Key, Marks), !,
    trimmed_start(Words, Marks, Rest).
trimmed_start(Words, _, Words).

trimmed_end(Words, Marks, Front) :-
    reverse(Words, Backwards),
    trimmed_start(Backwards, Marks, Kept),
    reverse(Kept, Front).

two_facts(Known, Words, [First, Second]) :-
    length(Words, Length), Length =< 40,
    once(append(Left, [w(and, _, _)|Right], Words)),
    halves(Left, Right, One, Other),
    one_clause(Known, One, First), told(First),
    one_clause(Known, Other, Second), told(Second).

halves(Left, Right, One, Other) :-                      % Cal is Ann and Tom's son
    around(is, Left, Front, Owner), trimmed_end(Owner, ['\'s'], Name),
    once(append([_|_], [w('\'s', Form, Gap)|Rest], Right)),
    append([Front, Name, [w('\'s', Form, Gap)|Rest]], One), append(Front, Right, Other).
halves(Left, Right, One, Other) :-                      % Cal is the son of Ann and Tom
    around(of, Left, Front, Name),
    append(Front, Name, One), append(Front, Right, Other).
halves(Left, Right, One, Other) :-                      % Cal and Dan are Ann's sons
    trimmed_start(Left, [both], First),
    around(are, Right, Front, Plural), append(Second, [_], Front),
    \+ memberchk(w('(', _, _), Plural),
    maplist(singular, Plural, Said),
    append(First, [w(is, is, ' ')|Said], One), append(Second, [w(is, is, ' ')|Said], Other).

around(Key, Words, Front, Back) :-
    append(Before, [w(Key, Form, Gap)|After], Words),
    append(Before, [w(Key, Form, Gap)], Front),
    trimmed_start(After, [both], Back).

singular(w(Key0, Form, Gap), w(Key, Text, Gap)) :-
    (   relation_token(rels(_), [w(Key0, Form, Gap)], []),
        member(Many-One, ['s-in-law'-'-in-law', s-'']),
        atom_concat(Stem, Many, Form)
    ->  atom_concat(Stem, One, Text), text_keys(Text, [Key])
    ;   Key = Key0, Text = Form
    ).

with_reasons(Known, Words, Clauses) :-
    after_leads(Words, Rest),
    (   reason(Rest, Reasons)
    ->  clauses(Known, Reasons, Found),
        append(Before, [clause(Text, Fact, _)], Found),
        ( Before == [] -> Role = states ; Role = concludes )
    ;   append([First|Front], After, Rest),
        phrase(( ( key(',') | [] ), ( key('(') | [] ), reason ), After, Reasons)
    ->  one_clause(Known, [First|Front], clause(Text, Fact, _)), Role = concludes,
        trimmed_end(Reasons, [')'], Bare),
        clauses(Known, Bare, Before)
    ),
    !,
    append(Before, [clause(Text, Fact, Role)], Clauses).
with_reasons(Known, Words, Clauses) :-
    clauses(Known, Words, Clauses).

after_leads(Words, Rest) :-
    (   leading(_, Words, Next) -> after_leads(Next, Rest) ; Rest = Words ).

reason -->
    ( key(since) | key(because) | key(as) | key(given), ( key(that) | [] ) ), \+ \+ [w(_, _, ' ')].

clauses(Known, Words, Clauses) :-
    parts(Words, [], Parts),
    foldl(next_clause(Known), Parts, Clauses, none, _).

% "therefore," belongs to the part that follows it.
parts(Words, Pending, Parts) :-
    part(Part, Words, Rest),
    append(Pending, Part, Whole),
    (   Rest == []
    ->  Parts = [Whole]
    ;   append(Part, [end], Probe), Part = [_|_], phrase(only_lead, Probe)
    ->  parts(Rest, Whole, Parts)
    ;   Parts = [Whole|More], parts(Rest, [], More)
    ).

only_lead --> leading(_), [end].

part([Word|Words]) --> [Word], !, rest_of_part(Words).
part([]) --> [].

rest_of_part([]) --> key(Mark), { memberchk(Mark, [',', ;, '->', '=>']) }, !.
rest_of_part([]) --> \+ \+ ( ( key(and) | by_keys(lead(concludes)) ), [w(_, _, ' ')] ), !.
rest_of_part(Words) --> part(Words).

next_clause(Known, Words, clause(Words, Fact, Role), Before, clause(Words, Fact, Role)) :-
    one_clause(Known, Words, clause(_, Own, Role)),
    (   Before = clause(Earlier, [A, _, B], _),
        subject_before(Words, Own, Earlier, A, B, Whole),
        slotted(Known, Found, Whole, [])
    ->  Fact = Found
    ;   Fact = Own
    ).

subject_before([w(and, _, _)|Rest], unparsed, Earlier, _, B, Whole) :-  % ... and Bob's brother
    text_words(B, Name), words_hold(Earlier, B, ' is '),
    trimmed_start(Rest, [is], Said),
    append(Name, [w(is, is, ' ')|Said], Whole).
subject_before([w(who, _, _)|Said], _, Earlier, A, _, Whole) :-         % ..., who is Sue's sister
    text_words(A, Name), words_hold(Earlier, ' of ', A),
    append(Name, Said, Whole).

words_hold(Words, Front, Back) :-
    words_text(Words, Text),
    atom_concat(Front, Back, Part),
    once(sub_atom(Text, _, _, _, Part)).
