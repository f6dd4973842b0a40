:- module(popperly_nominals,
          [ subject//2,                 % ?Number, -Noun
            noun_phrase//2,             % ?Number, -Noun
            objects//1,                 % -Noun
            things//2,                  % +Manner, -Noun
            thing//2,                   % +Manner, -Noun
            kind//2,                    % -Kind, ?Number
            role//1,                    % -Use
            word//2,                    % +Part, -Word
            keyed//1,                   % ?Key
            amount//1,                  % -Noun
            count//1,                   % -N
            clause_ahead//0,
            opens_nominal/1             % +Token
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../common').
:- use_module('../phrases', [open_word/1]).
:- use_module('../sayings').
:- use_module('../words', [capitalised/1]).
:- autoload(predications, [predicates//2]).

/** <module> Noun phrases over any words

A word is the token w(Part, Stem, Form). Part is `class`, `verb`, `role` or `any` where a problem's words
are known, and open(Word) while they are being found. A _use_ is use(Sort, Words, Preposition).
A _Kind_ lists the predicates that describe something. Number is `one` or `many`.

| noun                                     | as in                                        |
|------------------------------------------|----------------------------------------------|
| name(Thing), written(Article, Words)     | "Ann", "the bald eagle"                      |
| pro(Number), `self`, blank(Kind)         | "it", "itself", "who"                        |
| every(Kind), no(Kind), some(Kind), a(Kind) | "big cats", "nobody", "someone", "a cat"   |
| the(Kind), that(Kind)                    | "the firm that owns it", "that city"         |
| of(Noun, Use)                            | "Ann's manager"                              |
| both(Nouns), one(Nouns), neither(Nouns)  |                                              |
| as(Use, Value)                           | "the London office"                          |
| blank([tally(N)\|Kind])                  | "3 flights", "how many flights"              |
| amount(Sign, Value)                      | "at least 12"                                |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous indefinite//2, determiner//1, bound//1, onwards//1.

%!  opens_nominal(+Token) is semidet.
opens_nominal(Token) :-
    memberchk(Token, [ the, a, an, all, every, each, any, no, some, not, only, both, neither, either, at, it, he, she, they,
                       its, his, her, their, something, someone, somebody, anything, anyone, anybody, everything,
                       everyone, everybody, nothing, nobody, none, whoever, those, things, people ]).

%!  word(+Part, -Word)// is semidet.
word(Part, Word) --> [Word], { Word = w(Own, _, _), ( Own == Part -> true ; Own == any -> true ; Own-Part == role-class -> true ; Own = open(_) ) }.

%!  keyed(?Key)// is semidet.
%   The next word, though it may be taken for a term.
keyed(Key) --> [Token], { Token = w(open(w(Own, _, _)), _, _) -> Key = Own ; Key = Token }.

%!  subject(?Number, -Noun)// is nondet.
%!  objects(-Noun)// is nondet.
subject(Number, Noun) --> listed(subject, Number, Noun).

objects(Noun) --> listed(object, _, Noun).

listed(Place, Number, Noun) -->
    ( [Word], { memberchk(Word, [both, either, neither]) } -> [] ; { Word = none } ),
    one(Place, Own, First),
    (   { First \= pro(_), First \= amount(_, _) }, others(Place, 12, First, Joint, Others), ( { Place == object } -> \+ clause_ahead ; [] ),
        { joined(Joint, [First|Others], Noun), ( Joint == and -> Number = many ; true ) },
        ( [] | [Plural], { atom(Plural), open_word(Plural), sub_atom(Plural, _, 1, 0, s) }, \+ \+ verb_ahead )     % the red and blue books
    ;   { Word == none, Number = Own, Noun = First }
    ).

others(Place, Room, First, Joint, [Next|Others]) -->
    { succ(Left, Room) },
    (   ( [','] | [] ), [Joint], { memberchk(Joint, [and, or, nor]) }, ( linking, ( [of] | [] ) | [] ), one(Place, _, Next), { alike(First, Next), Others = [] }
    ;   [','], one(Place, _, Next), { alike(First, Next) }, others(Place, Left, First, Joint, Others)
    ).

sayings(linking, "also; therefore/thus/hence also?; ultimately; eventually; finally; by extension").

%!  clause_ahead// is semidet.
%   What went before is no part of a list, but a subject: "... cats, and dogs are ...".
clause_ahead -->
    rest_of_subject, verb_ahead.

verb_ahead -->
    ( [also] | [] ), [Word], { atom(Word) -> auxiliary(Word) ; Word = w(verb, _, _) },
    \+ ( ( [not] | [] ), [Value], { memberchk(Value, [true, false, unknown, correct, incorrect]) } ).

rest_of_subject --> empty_noun(_) | [w(class, _, s)] | ( [','] | [] ), [w(class, _, base)], rest_of_subject.

% In "Bo is big, kind, and all cats are red", "kind" opens no list.
alike(First, Next) :- ( First = every(Kind) -> Next = every(Other), \+ ( Kind = [is(use(_, [w(class, _, base)], _))], Other = [is(use(adjective, _, _))|_] ) ; Next = written(none, [w(open(Word), _, _)]), First = written(none, [w(open(Own), _, _)]) -> ( capitalised(Own) -> capitalised(Word) ; true )
    ;   Next = name(_) ; Next = written(_, _) ; Next == self ).

joined(and, Nouns, both(Nouns)).
joined(or, Nouns, one(Nouns)).
joined(nor, Nouns, neither(Nouns)).

one(subject, Number, Noun) --> noun_phrase(Number, Noun).
one(subject, many, every(Kind)) --> kind(Kind, many), { Kind = [First|_], ( First = same(_) -> Kind = [_, _|_] ; true ) },
    ( { last(Kind, is(use(noun, Words, _))), last(Words, w(open(_), _, base)) } -> \+ \+ ( [Next], { auxiliary(Next) ; Next == and } ) ; [] ).    % "sheep are"
one(subject, one, Noun) --> thing(bare(1), Noun).
one(object, _, Noun) --> amount(Noun) | noun_phrase(_, Noun) | reflexive, { Noun = self } | thing(bare(3), Noun).
one(object, _, as(use(role, [Word], ''), Thing)) --> [name(Thing), Word], { Word = w(open(_), _, base) }, \+ [_].
one(object, _, Noun) --> [w(Part, Stem, s)], { atom(Part), Noun = written(none, [w(Part, Stem, s)]) }.

sayings(reflexive, "itself; himself; herself; themselves; themself").

%!  noun_phrase(?Number, -Noun)// is nondet.
noun_phrase(Number, Noun) --> owner(Own, Owner), owned(4, Own, Owner, Number, Noun).

owned(Room, _, Owner, Number, Noun) -->
    { succ(Left, Room) }, ['\'s'], ( [own] | [] ), role(Use), owned(Left, _, of(Owner, Use), Number, Noun).
owned(_, Number, Noun, Number, Noun) --> \+ ['\'s'].

owner(_, Noun) --> [name(Thing)], !, ( { Noun = name(Thing) } | [w(role, Stem, Form)], { memberchk(Form, [base, ing]), Noun = as(use(role, [w(role, Stem, Form)], ''), Thing) } ).
owner(one, name(N)) --> [N], { integer(N) }, \+ \+ ( [is] | [a] | [an] | [w(_, _, base)], \+ [_] ).
owner(Number, pro(Number)) --> ( [that] | [this] | [the] ), ( [person] | [thing] | [individual] ), \+ ( [Word], { memberchk(Word, [who, whom, that]) ; Word = name(_) }, \+ \+ [_] ), !.
owner(_, Noun) --> [blank(Kind)], !, { Kind == gap -> Noun = gap ; Noun = blank(Kind) }.
owner(one, the([topmost(Grade, Kind)])) --> [w(most, Grade, _)], !, kind(Kind, _).
owner(_, blank([tally(N)|Kind])) --> [w(count, N, _)], !, kind(Kind, _).
owner(_, of(pro(Number), Use)) --> [Word], { memberchk(Word-Number, [its-one, his-one, her-one, their-many]) }, ( [own] | [] ), role(Use).
owner(Number, pro(Number)) --> [Word], { memberchk(Word-Number, [it-one, he-one, she-one, him-one, her-one, they-many, them-many]) }, !.
owner(many, pro(many)) --> [both, of, them].
owner(Number, every(Kind)) --> [the], ( [set] | [group] | [category] | [class] ), [of], ( [all] | [] ), kind(Kind, many), { Number = one }.
owner(one, any([Predicate])) --> [whoever], !, predicates(_, Predicate).
owner(many, every([Predicate])) --> [those], \+ \+ ( [who] | [that] ), !, [_], predicates(_, Predicate).
owner(one, Noun) --> indefinite(Name, _), !, ( { Own = [] } | adjective(Adjective), { Own = [Adjective] } ), relative(More), { append(Own, More, Kind), Noun =.. [Name, Kind] }.
owner(Number, Noun) --> ( \+ \+ ( [a] | [an] | [every] | [each] ) -> { Number = one } ; [] ), determiner(Name), \+ ( { Name == that }, [name(_)] ), kind(Kind, Number), { Noun =.. [Name, Kind] }.
owner(_, of(Owner, Use)) --> [the], role(Use), ( [of] | ( [for] | [to] ), \+ \+ [name(_)] ), noun_phrase(_, Owner).
owner(Number, Noun) --> thing(named(Number), Noun).
owner(Number, Noun) --> [the], kind(Kind, Number), { last(Kind, Last), Last \= is(_) -> Noun = the(Kind) ; Noun = that(Kind) }.

sayings(indefinite(some, one), "something; someone; somebody").
sayings(indefinite(any, one), "anything; anyone; anybody").
sayings(indefinite(every, one), "everything; everyone; everybody").
sayings(indefinite(no, one), "nothing; nobody; no one").

sayings(determiner(every), "all of? the?; every single?; each").
sayings(determiner(any), "any").
sayings(determiner(no), "no; none of the").
sayings(determiner(some), "some of the/those/these; at least some; some other?; at least one; at least? a subset/portion of").
sayings(determiner(a), "a; an").
sayings(determiner(that), "that; this; those").

%!  things(+Manner, -Noun)// is nondet.
%!  thing(+Manner, -Noun)// is nondet.
%   In the Manner named(Number) a new thing needs "the" or a capital, and in bare(N) it is up to N words
%   with neither. In `any` it may be either, and may have "a".
things(Manner, Noun) -->
    ( [Word], { memberchk(Word, [both, either, neither]) } -> [] ; [] ),
    thing(Manner, First),
    ( more_things(Manner, 40, Joint, Others), { joined(Joint, [First|Others], Noun) } | { Noun = First } ).

more_things(Manner, Room, Joint, [Next|Others]) -->
    { succ(Left, Room) },
    (   ( [','] | [] ), [Joint], { memberchk(Joint, [and, or, nor]) }, thing(Manner, Next), { Others = [] }
    ;   [','], thing(Manner, Next), more_things(Manner, Left, Joint, Others)
    ).

thing(any, Noun) --> ( [a] | [an] | [] ), [name(Thing)], !, { Noun = name(Thing) }.
thing(any, Noun) --> thing(named(_), Noun) | ( [a] | [an] ), new_words(3, Words), { Noun = written(the, Words) } | new_words(2, Words), { Noun = written(none, Words) }.
thing(named(Number), written(the, Words)) -->
    [the], new_words(3, Words), { last(Words, w(_, _, Form)), ( Form == s -> true ; Number = one ) }.
thing(named(one), written(none, [First|Others])) --> capital(First), capitals(4, Others).
thing(named(one), written(none, [Noun, Label])) -->         % service B
    new_word(Noun), { Noun = w(open(Word), _, base), \+ capitalised(Word) },
    ( capital(Label), { Label = w(open(w(_, Form, _)), _, _), atom_length(Form, 1) } | number_part([Label]) ).
thing(bare(Most), written(none, Words)) --> new_words(Most, Words), { \+ ( member(w(open(Written), _, _), Words), capitalised(Written) ) }.

new_word(Word) --> [Word], { Word = w(open(_), _, _) }.

new_words(Room, [Word|Words]) --> { succ(Left, Room) }, new_word(Word), ( { Words = [] } | number_part(Words) | new_words(Left, Words) ).

capital(Word) --> new_word(Word), { Word = w(open(Written), _, _), capitalised(Written) }.

capitals(Room, [Word|Words]) --> { succ(Left, Room) }, capital(Word), capitals(Left, Words).
capitals(_, Words) --> number_part(Words) | { Words = [] }.

number_part([w(open(w(N, Form, ' ')), N, base)]) --> [N], { integer(N), atom_number(Form, N) }.

%!  kind(-Kind, ?Number)// is nondet.
%   "big, kind things", "prime number that is odd"
kind(Kind, Number) --> modified(6, Number, Own), relative(Relative), { append(Own, Relative, Kind) }.

modified(_, Number, []) --> empty_noun(Number), !.
modified(Room, Number, [Adjective|Others]) -->
    { succ(Left, Room) }, adjective(Adjective),
    (   ( [',', and] | [','] | [and] ), modified(Left, Number, Others), { Others \== [], Others \= [same(_)] }
    ;   ( { Adjective \= is(_) } -> [] ; \+ \+ ( adjectives, empty_noun(_) ) ), modified(Left, Number, Others)
    ).
modified(_, one, [same(value(Value))]) --> [name(Value)].
modified(_, Number, [is(use(noun, Words, none))]) -->
    words(class, 3, Words),
    { last(Words, w(Part, _, Form)), \+ ( member(w(open(w(Key, Letter, _)), _, _), Words), atom_length(Letter, 1), ( Key \== Letter ; Words \= [_] ) ),
      ( Form == s, \+ ( atom(Part), Number == one ) -> Number = many ; Form == s -> true ; Form == base, ( atom(Part) ; Words = [_] ; Number = one ) -> true ) }.

adjective(not(Adjective)) --> [not], !, adjective(Adjective).
adjective(valued(Cell)) --> [w(valued, Cell, _)], !.
adjective(same(value(Value))) --> [name(Value)], !.
adjective(is(use(adjective, [Word], none))) --> word(class, Word), { Word \= w(_, _, s) }.

adjectives --> [] | word(class, _), adjectives.

empty_noun(Number) -->
    [Word], { memberchk(Word-Number, [ thing-one, things-many, person-one, people-many, individual-one, individuals-many,
                                       object-one, objects-many, entity-one, entities-many, ones-many ]) }.

words(Part, Room, [Word|Words]) -->
    { succ(Left, Room) }, word(Part, Word), ( { Word \= w(_, _, s) }, words(Part, Left, Words) | { Words = [] } ).

relative([Predicate]) --> [Word], { memberchk(Word, [that, who, which]) }, predicates(_, Predicate).
relative([Predicate]) --> [with], predicates_after(have, Predicate).
relative([Predicate]) --> \+ \+ ( [w(_, _, ed)], [Word], { Word = more(_, _) ; preposition_word(Word) } ), predicates_after(is, Predicate).
relative([to(use(state, [], Word), Place)]) -->
    [Word], { memberchk(Word, [in, on, at]) }, \+ \+ [name(_)],
    ( [name(Thing), Noun], { Noun = w(_, _, base), Place = as(use(role, [Noun], ''), Thing) }, \+ \+ ( [Verb], { auxiliary(Verb) ; Verb = w(_, _, s) } ) | objects(Place) ).
relative([Predicate]) --> \+ \+ ( [w(verb, _, ed)] | [w(more, _, _)] ), predicates_after(is, Predicate), { Predicate = to(_, amount(_, _)) ; Predicate = outdoes(_, Noun), Noun \== rival }.
relative([object(Noun, Predicate)]) -->         % that Bo reports to
    ( [Word], { memberchk(Word, [that, who, whom, which]) } -> [] ; [] ), [Token], { Token = name(_) -> Noun = Token ; memberchk(Token-Noun, [it-pro(one), he-pro(one), she-pro(one), they-pro(many)]) },
    { member(Count, [4, 3, 2, 1]), length(Front, Count) }, Front,
    { last(Front, Last), ( Last = w(_, _, _) -> true ; preposition_word(Last) ), append(Front, [blank(gap)], Whole), predicates(_, Predicate, Whole, []), ( Predicate = to(_, gap) ; Predicate = from(_, gap) ) }.
relative([]) --> [].

predicates_after(Verb, Predicate, Tokens, Rest) :- predicates(_, Predicate, [Verb|Tokens], Rest).

%!  role(-Use)// is nondet.
%   "skip-level manager", "country of birth"
role(use(role, Words, '')) -->
    ( [Word], { memberchk(Word, [direct, immediate, distant, ultimate, common, shared, current, indirect]) } -> []
    ; [w(open(w(Key, _, _)), _, _)], { memberchk(Key, [direct, immediate]) }, \+ \+ [w(_, _, _)] -> []
    ; []
    ),
    words(role, 3, Front),
    (   [of], word(role, Last), { \+ ( Last = w(open(Written), _, _), capitalised(Written) ), append(Front, [of, Last], Words) }
    ;   { Words = Front }
    ).

%!  amount(-Noun)// is semidet.
amount(amount(Sign, Value)) -->
    (   bound(Sign), quantity(Value) -> []
    ;   quantity(Value),
        ( [or], keyed(Word), { onwards(Sign, [Word], []) } -> [] ; { Sign = (=:=) } )
    ).

quantity(Value) --> count(Value) | [Value], { float(Value) ; Value = date(_, _, _) }.

%!  count(-N)// is semidet.
count(N) --> [Token], { integer(Token) -> N = Token ; atom(Token), cardinal(Token, N) }.

sayings(onwards(>=), "more; over; above; later; higher; greater; longer; older").
sayings(onwards(=<), "less; fewer; under; below; earlier; lower; shorter; younger").

sayings(bound(>=), "at least; no/not less/fewer than; on or after").
sayings(bound(=<), "at most; no/not more than; up to; on or before").
sayings(bound(>), "more/greater than; over; >").
sayings(bound(<), "less/fewer than; <").
sayings(bound(=:=), "exactly; equal to").
bound(Sign) -->
    [more(scale(Than, _, _), End)],
    { memberchk(Than-Greater, [above-front, 'greater than'-front, 'bigger than'-front, 'older than'-front, before-back]),
      ( End == Greater -> Sign = (>) ; Sign = (<) ) }.
bound(Sign) --> [Word], { memberchk(Word-Sign, [above-(>), after-(>), under-(<), below-(<), before-(<)]) }.
