:- module(popperly_nouns,
          [ subject//1,                 % -Referents
            referents//1,               % -Referents
            named_people//1,            % -Referents
            kin//1,                     % -Kin
            kins//1,                    % -Kins
            role//1,                    % -Relation
            determiner//0,
            apposed//1                  % -Referents
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(lexicon).
:- use_module(phrases).
:- use_module(verbs).

/** <module> The phrases that stand for people

A _referent_ is name(Person), pro(Gender), `they`, `it`, `who`, or as(Referent, Kins)
for someone who is described on the way. A _kin_ is kin(Owners, Path): "Amy's
mother's brother" is kin([name('Amy')], [mother, brother]). In a path,
or(Relations) stands for "son or nephew".

Lists and chains have a greatest length, so that reading takes linear time.
*/

%!  subject(-Referents)// is nondet.
subject([as(name(Person), Kins)]) -->                   % Sue, Tom's sister,
    person(Person), [','], ( [] | [as] | ( [] | [who(_)] ), copula(sure) ), kins(Kins), [','].
subject(Referents) --> referents(Referents).
subject(Referents) -->                                  % Tom's sister Sue
    kin(Kin), apposed(People), ( [','] | [] ), { maplist(described([Kin]), People, Referents) }.
subject([name(Person)]) --> [who(Person)].

described(Kins, Referent, as(Referent, Kins)).

%!  referents(-Referents)// is nondet.
%   The longest list first.
referents(Referents) --> named_people(Referents).
referents([Pronoun]) --> anaphor(Pronoun).
referents([Pronoun, Other]) --> anaphor(Pronoun), [and], someone(Other).

named_people([First|Others]) --> ( [both] -> [] ; [] ), someone(First), others(20, Others).

others(_, [Last]) --> [and], someone(Last).
others(Room, Others) --> listed(Room, Others).
others(_, []) --> [].

listed(Room, [Next|Others]) -->
    { succ(Left, Room) }, [','], someone(Next),
    (   ( [and] | [',', and] ), someone(Last), { Others = [Last] }
    ;   listed(Left, Others)
    ).

someone(Referent) -->
    person(Person),
    (   [aside(kins(Kins))]                             % Sue (Tom's sister)
    ->  { Referent = as(name(Person), Kins) }
    ;   { Referent = name(Person) }
    ).

anaphor(pro(Gender)) --> [Word], { atom(Word), once(pronoun(Word, _, Gender)) }.
anaphor(they) --> [they] | [them] | [the, two].
anaphor(who) --> [who].
anaphor(it) --> [it], { \+ relations_are_nouns }.

%!  apposed(-Referents)// is nondet.
%   The names that follow a relation: "Sue", ", Sue" or "(Sue)".
apposed(People) --> [aside(people(People))].
apposed(People) --> ( [] | [','] | [',', namely] ), named_people(People).

%!  kin(-Kin)// is nondet.
kin(Kin) --> { relations_are_nouns }, kin(8, Kin).

kin(_, kin(Owners, [Relation|Path])) -->                % Ann's son, her son's wife
    possessor(Owners), role(Relation), further(8, Path).
kin(Room, kin(Owners, Path)) -->                        % the son of Ann
    determiner, role(Relation), ( [of] | [to] ), owner(Room, Owners, Before),
    { append(Before, [Relation], Path) }.

possessor([First, Second]) --> someone(First), genitive, [and], someone(Second), genitive.
possessor(Owners) --> named_people(Owners), genitive.
possessor([pro(Gender)]) --> [Word], { atom(Word), once(pronoun(Word, possessive, Gender)) }.
possessor([name(Person)]) --> [whose(Person)].
possessor([they]) --> [their].

further(Room, [Relation|Path]) --> { succ(Left, Room) }, genitive, role(Relation), further(Left, Path).
further(_, []) --> [].

owner(_, Owners, []) --> referents(Owners).
owner(_, [Owner], []) -->
    someone(Owner), genitive, \+ ( [Next], { \+ memberchk(Next, ['.', ',', ;]) } ).
owner(Room, Owners, Path) -->
    { succ(Left, Room) }, kin(Left, Kin),
    (   apposed([Person]), { Owners = [as(Person, [Kin])], Path = [] }
    ;   { Kin = kin(Owners, Path) }
    ).

%!  kins(-Kins)// is nondet.
%   "Tom's sister, Max's mother and Ann's aunt"
kins([Kin|Kins]) -->
    kin(Kin), ( ( [and] | [','] | [',', and] ), kin(Other), { Kins = [Other] } | { Kins = [] } ).

%!  role(-Relation)// is nondet.
%   A relation, of one person or of several.
role(Relation) -->
    number, noun(First),
    (   ( [or] | [/] ), ( possessor(_) | determiner ), noun(Second)
    ->  { either(First, Second, Relation) }
    ;   { Relation = First }
    ).

noun(Relation) --> ( relation(Relation) | relations(Relation) ), !.
noun(or(Relations)) --> ( [] | [direct] ), [Word], { atom(Word), covering(Word, Relations) }.

either(First, Second, Relation) :-
    (   word(First, Kind, _), word(Second, Kind, _)
    ->  Relation = Kind
    ;   Relation = or([First, Second])
    ).

number --> [Word], { integer(Word) ; memberchk(Word, [one, two, three, four, five, six]) }, !.
number --> [].

determiner --> [one, of, the] | [the, same] | article.
