:- module(popperly_predications,
          [ predicates//2,              % ?Number, -Predicate
            complements//1,             % -Predicate
            copula//2,                  % ?Number, -Mood
            support//2,                 % -Mood, -Modal
            in_mood/3                   % +Mood, +Predicate0, -Predicate
          ]).
:- use_module(library(lists)).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(nominals).
:- use_module(rankings).

/** <module> What is said of a subject, over any words

| predicate                  | as in                                              |
|----------------------------|----------------------------------------------------|
| is(Use)                    | "is red", "is a cat", "barks"                      |
| to(Use, Noun)              | "chases the cat", "has Bo as a manager"            |
| from(Use, Noun)            | "is chased by the cat", "is Ann's manager"         |
| same(Noun)                 | "is Bo", "is an Accountant"                        |
| by(Verb, P)                | "runs faster than Bo"; a problem has one such verb |
| described(Kind)            | "is a red cat"                                     |
| outdoes(Grade, Noun), topmost(Grade, Kind) | "is cheaper than Bo", "is the cheapest flight", as in grades.pl |
| shared(Use), shares(Use, Noun) | "have the same manager", "... as Bo"           |
| trait(Formula)             | "is on the dean's list", as in traits.pl           |
| object(Noun, Predicate)    | "that Bo reports to", with the noun `gap` in Predicate |
| and(Ps), either(Ps), not(P) |                                                   |
| mood(Mood, P)              | `likely`, `possible`, or `open` for "not necessarily" |

rankings.pl has those of order.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous adverb//1, be//1.

%!  predicates(?Number, -Predicate)// is nondet.
%   The longest first.
predicates(Number, Predicate) -->
    predicate(Number, First),
    (   joint(Joint), predicates(Number, Others), { joined(Joint, First, Others, Predicate) }
    ;   { Predicate = First }
    ).

joint(Joint) -->
    ( [','] -> { Comma = true } ; { Comma = false } ),
    (   [Word], { memberchk(Word-Joint, [and-and, but-and, yet-and, or-or, nor-nor]) } -> []
    ;   { Comma == true }, ( ( [thus] | [hence] ), \+ \+ ( [a] | [an] ) -> { Joint = so } ; { Joint = comma } )
    ).

% A comma joins as the next word of its list does. "And" and "or" are not mixed.
joined(and, First, Others, and([First, Others])) :- Others \= either(_).
joined(or, First, Others, either([First, Others])) :- Others \= and(_).
joined(nor, First, Others, either([First, Others])).
joined(so, First, Others, and([First, Others])).
joined(comma, First, not(Other), and([First, not(Other)])).       % blue, not red
joined(comma, First, Others, Predicate) :- Others =.. [Name, [_, _]], Predicate =.. [Name, [First, Others]].

predicate(Number, Predicate) --> copula(Number, Mood), complements(Mood, Predicate).
predicate(_, Predicate) --> [Verb], { auxiliary(Verb) }, ( [not], { Predicate = not(Said) } | { Predicate = Said } ), of_rows(Said).
predicate(Number, Predicate) -->
    support(Mood0, Modal), { Modal \== none, Mood0 \== possible -> true ; Own = Number }, verb_phrase(Own, Modal, Said),
    { ( Said = to(use(verb(Can), _, _), _) ; Said = is(use(verb(Can), _, _)) ), Can \== none, Mood0 == possible -> Mood = sure ; Mood = Mood0 },
    { in_mood(Mood, Said, Predicate) }.

seeming --> [w(Part, Stem, _)], { ( Part = open(w(Key, _, _)) -> true ; Key = Stem ), atom(Key),
                                 member(Root, [look, seem, appear, sound, feel, felt, act]), sub_atom(Key, 0, _, Rest, Root), Rest < 3 }.

%!  in_mood(+Mood, +Predicate0, -Predicate) is det.
in_mood(sure, Predicate, Predicate) :- !.
in_mood(not, level(Scale, End, =, Noun), than(Scale, Other, Noun)) :- !, once(select(End, [front, back], [Other])).
in_mood(not, Predicate, not(Predicate)) :- !.
in_mood(gerund(Mood), Predicate, mood(possible, Own)) :- !, in_mood(Mood, Predicate, Own).
in_mood(Mood, Predicate, mood(Mood, Predicate)).

% "is not red and big" denies only the first, but "is not red or big" both.
complements(Mood, Predicate) -->
    ( \+ \+ [both] -> { Both = true } ; { Both = false } ),
    complements(Said),
    {   Mood-Both == not-false, Said =.. [Name, [First, Others]], ( Name == and ; Others = not(_) )
    ->  Predicate =.. [Name, [not(First), Others]]
    ;   in_mood(Mood, Said, Predicate)
    }.

%!  complements(-Predicate)// is nondet.
complements(and([not(First), not(Second)])) --> [neither], !, complement(First), ( [','] | [] ), [nor], complement(Second).
complements(Predicate) -->
    ( [both] -> [] ; [either] -> [] ; not_only -> [] ; [] ),
    adverbs(sure, Mood), complement(Said), { in_mood(Mood, Said, First) },
    (   joint(Joint), \+ ( [name(_)], ranking(placed(_, _, _)) ), complements(Others), \+ clause_ahead, { joined(Joint, First, Others, Predicate) }
    ;   { Predicate = First }
    ).

complement(Predicate) --> of_rows(Predicate) | graded(Predicate).
complement(Predicate) --> ranking(Predicate).
complement(is(use(adjective, [w(open(w(Word, Word, ' ')), Word, base)], none))) -->       % the lamp is off
    [Word], { memberchk(Word, [up, down, on, off, out]) }, \+ ( [Next], { \+ memberchk(Next, ['.', ',', ;, then, and, or, so, if, unless]) } ).
complement(Predicate) --> [Word], { Word = w(_, _, ed) }, dated(Word, Predicate).
complement(from(Use, Owner)) --> ( [a] | [an] | [the] | [one, of, the] | \+ [w(open(_), _, base)] ), role(Use), ( [of] | [to], { Use = use(_, [w(Part, _, _)], _), atom(Part) } ), objects(Owner).
complement(either([from(One, Owner), from(Other, Owner)])) -->
    noun_phrase(_, of(Owner, One)), [or], role(Other), \+ [of]
    | ( [a] | [an] ), role(One), [or], ( [a] | [an] | [] ), role(Other), [of], objects(Owner).
complement(from(use(role, Words, in), Owner)) --> [in], noun_phrase(_, of(Owner, use(role, Words, _))).
complement(Predicate) -->
    ( [completely] | [entirely] | [] ), ( kind_of, { Predicate = described(Kind) } | apart_from, { Predicate = not(described(Kind)) } ),
    ( [the], ( [set] | [group] | [category] | [class] ), [of] | [a] | [an] | [] ), kind(Kind, _).
complement(Predicate) -->
    ( [a] | [an] ), kind(Kind, one), ( located(Place), { Predicate = described([Place|Kind]) } | { Predicate = described(Kind) } ).
complement(Predicate) -->
    word(class, Word), { Word \= w(_, _, s) },
    (   [by], { Word = w(_, _, ed) }, agent(Word, Predicate)
    ;   preposition(Preposition), objects(Object), { Predicate = to(use(state, [Word], Preposition), Object) }
    ;   { Predicate = is(use(adjective, [Word], none)) }
    ).
complement(Predicate) -->
    [Word], { Word = w(verb, _, Form) },
    (   { Form == ed }, [by], agent(Word, Predicate)
    ;   { Form == ed }, preposition(Preposition), objects(Object), { Predicate = to(use(state, [Word], Preposition), Object) }
    ;   { Form == ed }, ( amount(Object) | ( [name(Value)], { Object = name(Value) } | [name(Value), w(role, _, _)], { Object = name(Value) } | [blank(Kind)], { Kind == gap -> Object = gap ; Object = blank(Kind) } ) ),
        { Predicate = to(use(state, [Word], ''), Object) }
    ;   { Form == ing }, governed(Word, none, Predicate)
    ).
complement(Predicate) --> ( [one, of] | [] ), noun_phrase(_, Noun), { named_predicate(Noun, Predicate) }.
complement(described(Kind)) --> kind(Kind, many), { Kind \== [] }.
complement(Predicate) -->
    amount(Amount), ( years_old, { Predicate = same(Amount) } | role(Use), { Predicate = to(Use, Amount) } | { Predicate = same(Amount) } ).
complement(Predicate) --> ( [based] | [located] | [situated] | [] ), located(Predicate).

of_rows(trait(Formula)) --> [w(trait, Formula, _)].
of_rows(Predicate) -->
    [w(same, Column, _)], { Use = use(role, [w(role, Column, base)], '') }, ( [as], noun_phrase(_, Other), { Other = name(_) ; Other = of(_, _) } -> { Predicate = shares(Use, Other) } ; { Predicate = shared(Use) } ).

graded(Predicate) -->
    [w(more, Grade, _)],
    (   [than], ( amount(amount(=:=, Value)), { Noun = Value } | objects(Noun) | [name(Thing), '\'s'], { Noun = name(Thing) } )
    ;   ( option | kind([_], one) | [] ), ( [of, the, two] | [] ), { Noun = rival }
    ),
    { Predicate = outdoes(Grade, Noun) }.
graded(topmost(Grade, Kind)) --> [w(most, Grade, _)], ( kind(Kind, _) | ( option | [] ), { Kind = [] } ), ( [overall] | [of, all] | [] ).

option --> [one] | [option] | [choice].

% "hired before 2024-01-01", "started after Wen"
dated(Word, to(use(state, [Word], on), amount(Sign, Date))) --> amount(amount(Sign, Date)), { Date = date(_, _, _), Sign \== (=:=) }.
dated(Word, by(Word, than(Scale, End, name(Thing)))) --> [more(Scale, End), name(Thing)], { Scale = scale(before, _, _), arg(1, Word, Part), Part \== verb }.

years_old --> [Years], ( [Old] | [of, Old] ), { maplist(token_key, [Years, Old], [years, Key]), memberchk(Key, [old, age]) }.

token_key(Token, Key) :- ( Token = w(open(w(Key, _, _)), _, _) -> true ; Key = Token ).

% "founded by Ek in 2006" says two things.
agent(Word, Predicate) -->
    objects(Agent), { By = from(use(verb(none), [Word], ''), Agent) },
    ( [Link], { memberchk(Link, [in, on]) }, amount(When), { Predicate = and([By, to(use(state, [Word], Link), When)]) } | { Predicate = By } ).

named_predicate(of(Owner, Use), from(Use, Owner)).
named_predicate(as(Use, Value), to(Use, name(Value))) :- Use = use(_, [w(_, _, base)], _).     % is high priority
named_predicate(Noun, same(Noun)) :- functor(Noun, Name, _), memberchk(Name, [name, written, blank, the]).

sayings(belongs, "belongs/belong to the set/group/category/class of; falls/fall in/into/within the set/group/category/class of").
sayings(not_only, "not only/just/merely").
sayings(kind_of, "a subset/subgroup/subclass/type/kind of; classified/categorized as; contained in/within; inside").
sayings(apart_from, "separate/disjoint/distinct from").

located(to(use(state, [], Word), Noun)) --> [Word], { memberchk(Word, [in, at, on, for, as]) }, ( [a] | [an] | [] ), objects(Noun).

preposition(Word) --> [Word], { atom(Word), ( preposition_word(Word) ; Word == as ), Word \== than }, \+ bound_by(Word), !.

% "over 600", "at least 50"
bound_by(Word, Tokens, Rest) :- amount(amount(Sign, _), [Word|Tokens], Rest), Sign \== (=:=), \+ amount(amount(Sign, _), Tokens, _).

verb_phrase(_, _, Predicate) --> graded(Predicate).
verb_phrase(_, _, shared(Use)) -->
    (   ( [share] | [shares] ), ( [any] | [a] | [an] | [the, same] | [] )
    ;   [have], ( [the, same] | ( [any] | [a] | [] ), ( [common] | [shared] ) )
    ),
    roles(Use).
verb_phrase(_, _, to(Use, Noun)) --> [share], objects(Noun), [as], ( [a] | [an] | [their] ), role(Use).
verb_phrase(_, _, Predicate) -->
    ( [has] | [have] | [had] | [having] ),
    (   objects(Noun), [as], ( [a] | [an] | [the] | [their] | [his] | [her] | [its] | [] ), role(Use), { Predicate = to(Use, Noun) }
    ;   amount(Amount), role(Use), { Predicate = to(Use, Amount) }
    ;   ( [a] | [an] | [the] ), role(Use), ( [of] | [] ), [name(Value)], { Predicate = to(Use, name(Value)) }
    ;   ( [a] | [an] | [the] ), role(Use), ( [of] | [] ), amount(Amount), { Predicate = to(Use, Amount) }
    ;   objects(Noun), { Predicate = to(use(verb(none), [w(verb, have, base)], ''), Noun) }
    ).
verb_phrase(_, _, described(Kind)) --> belongs, kind(Kind, _).
verb_phrase(_, _, Predicate) --> ranked_verb, complements(Predicate), { of_order(Predicate) }.
verb_phrase(_, _, Predicate) --> ( [has] | [have] ), complements(Predicate), { of_order(Predicate) }.
verb_phrase(_, _, Predicate) --> [Word], { Word = w(_, _, ed) }, dated(Word, Predicate), { Predicate = to(_, _) }.
verb_phrase(_, _, by(Word, Predicate)) -->             % runs faster
    \+ seeming, word(verb, Word), complements(Predicate), { of_order(Predicate) }.
verb_phrase(Number, Modal, and([to(use(Sort, [Word], ''), Noun), Second])) -->      % chases and eats the cat
    [Word], { Word = w(verb, _, _) }, [and], \+ \+ [w(verb, _, _)], verb_phrase(Number, Modal, Second), { Second = to(use(Sort, _, ''), Noun) }.
verb_phrase(Number, Modal, Predicate) -->
    word(verb, Word), { Word = w(Part, _, Form), agrees(Part, Form, Modal, Number) }, governed(Word, Modal, Said),
    { Form == ing -> Predicate = mood(possible, Said) ; Predicate = Said }.
verb_phrase(_, _, Predicate) --> ( [works] | [work] ), located(Predicate).

roles(Use) --> role(First), ( ( [or] | [/] ), ( [a] | [] ), role(Second), { Use = either(First, Second) } | { Use = First } ).

agrees(Part, _, _, _) :- atom(Part), !.
agrees(_, Form, none, Number) :- !, memberchk(Form-Number, [s-one, base-many, ed-_]).
agrees(_, Form, Modal, _) :- ( Modal == perfect -> Form == ed ; Form == base ).

governed(Word, Modal, Predicate) -->
    { memberchk(Modal, [can, may, must, should]) -> Sort = verb(Modal) ; Sort = verb(none) },
    (   ( preposition(Preposition) -> [] ; { Preposition = '' } ), objects(Object),
        { Predicate = to(use(Sort, [Word], Preposition), Object) }
    ;   [Particle], { memberchk(Particle, [up, down, out, off, on, in]) }, \+ [name(_)], { Predicate = to(use(Sort, [Word], ''), name(Particle)) }
    ;   { Predicate = is(use(Sort, [Word], none)) }
    ).

%!  copula(?Number, -Mood)// is nondet.
copula(Number, Mood) --> adverbs(sure, Before), be(Number), adverbs(Before, Mood).
copula(_, Mood) --> ( [not] -> { Mood = gerund(not) } ; { Mood = gerund(sure) } ), [being].
copula(_, Mood) --> support(Before, Modal), { Modal \== none }, ( [be] | [been] ), adverbs(Before, Mood).

sayings(be(one), "is; was; has to be; is known/said/stated/shown/confirmed to be; is described/given/classified/mentioned/listed as; qualifies/counts as; turns out to be").
sayings(be(many), "are; were; have to be; are known/said/stated/shown/confirmed to be; are described/given/classified as; turn out to be").

%!  support(-Mood, -Modal)// is nondet.
%   What stands before a verb. Modal is `none`, `does`, `perfect` or the word.
support(Mood, Modal) -->
    adverbs(sure, Before),
    (   [must, have] -> { Mood = Before, Modal = perfect }
    ;   [Word], { auxiliary(Word, Modal, Own), mixed(Before, Own, With) },
        ( [only], { With == possible } -> { Mood = sure } ; adverbs(With, Mood) )
    ;   { Mood = Before, Modal = none }
    ).

auxiliary(does, does, sure).    auxiliary(do, does, sure).      auxiliary(did, does, sure).
auxiliary(will, does, sure).    auxiliary(must, must, sure).    auxiliary(should, should, sure).
auxiliary(can, can, possible).  auxiliary(may, may, possible).  auxiliary(could, could, possible).
auxiliary(might, might, possible).  auxiliary(would, does, likely).
auxiliary(has, perfect, sure).  auxiliary(have, perfect, sure).

adverbs(Mood0, Mood) -->
    \+ not_only, \+ ( [both], { Mood0 == not } ), ( adverb(Own) -> [] ; [','], adverb(Own), [','] ), !, { mixed(Mood0, Own, Next) }, adverbs(Next, Mood).
adverbs(Mood, Mood) --> [].

sayings(adverb(open), "not necessarily/always").
sayings(adverb(sure),
        "also; indeed; actually; really; therefore; thus; hence; then; consequently; clearly; both; all; each; always;
         definitely; certainly; surely; obviously; still; now; already; directly; indirectly; transitively; logically;
         necessarily; ultimately; automatically; somewhere; in fact/turn; of course; by extension/transitivity; definitely").
sayings(adverb(likely), "probably; likely; most likely; presumably; apparently; possibly; perhaps").
sayings(adverb(not), "not; never").

mixed(Mood, sure, Mood) :- !.
mixed(sure, Mood, Mood) :- !.
mixed(possible, not, not) :- !.
mixed(not, not, sure) :- !.
mixed(_, open, open) :- !.
mixed(Mood, _, possible) :- Mood \== not.
