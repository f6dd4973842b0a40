:- module(popperly_mind,
          [ minded/5                    % +Terms, +Uttered, -Resolved, +Mind0, -Mind
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [has_cell/3, stored_fact/5, stored_spelling/3]).
:- use_module('../../logic/formulas').
:- use_module('../last_word', [about/2]).
:- use_module(appraisals, [assessment//1, ignorance//1]).
:- use_module(meanings).
:- autoload(row_replies, [other_currency/2, unaccounted/4]).
:- use_module(row_doubts).
:- use_module(stored).
:- use_module(terms).

/** <module> A reply's statements as claims

What is in mind is mind(Subjects, Pair, Direction, Before, Question): who "it" may be, the likeliest first, or `something` that was not read; the last two
things that were named together; from where places are counted; `asks` after a question or a heading,
or quoted(Option) after an option;
and whether the question is `open` or `answered`. While it is open, a conclusion's pronoun that can answer it does.
Else, where a pronoun may mean two things, the claim is that it holds of either.

Beside formulas, a reply claims untold(F), that F does not follow, and unsettled(F), that nor does its denial.
A sentence that only seems to give up on the question claims `unanswerable`, which the answer must bear out.
One that is vaguer still hedges that, and counts only as the last step.
*/

%!  minded(+Terms, +Uttered, -Resolved, +Mind0, -Mind) is det.
%   As resolved/4 of passage.pl. Terms has the problem's `query` and what is `offered`.
minded(_, row(At, Text, Number, Tag, Sentences), row(At, Text, Number, Tag, Sentences), mind(S, P, D, Before, Q), mind(S, P, D, Next, Q)) :-
    (   ( Before == asks ; Before = quoted(_), Number == none ) -> Next = Before
    ;   Number \== none -> Next = item(Number)
    ;   sub_atom(Text, 1, 1, _, ' '), sub_atom(Text, 0, 1, _, Mark), memberchk(Mark, [-, *]) -> Next = item(bullet)
    ;   Next = Before
    ).
minded(Terms, uttered(Words, Placed, Awaited, Asked, utterance(Said0, _, Skipped, _)),
       resolved(Words, Placed, Awaited, Asked, Told, Skipped), mind(Subjects0, Pair0, Direction0, Before, Question0), mind(Subjects, Pair, Direction, After, Question)) :-
    pairs_keys(Placed, Tokens),
    ( memberchk(towards(Scale, End), Tokens) -> Own = Scale-End
    ;   last(Tokens, :) -> ( member(Word, [order, ordering, ranking, arrangement, sequence]), memberchk(Word, Tokens) -> Own = unsaid ; Own = none )
    ;   Own = Direction0
    ),
    ( findall(name(Thing), member(name(Thing), Tokens), Names), list_to_set(Names, [One, Other]) -> Pair = both([One, Other]) ; Pair = Pair0 ),
    ranked(Terms, Before, Own, Tokens, Subjects0, Said0, Moves),
    findall(name(Thing), member(name(Thing), Skipped), Loose),
    ( Subjects0 = [chain(_, _)], last(Tokens, :) -> Known = [] ; Known = Subjects0 ),
    (   get_dict(store, Terms, [])
    ->  foldl(move(case(Terms, Tokens, Pair, Own, Before), Loose), Moves, Found, Known, Subjects), Question = Question0,
        assessed(Terms, Before, Tokens, Found, Own0)
    ;   asked_about(Terms, Rows),
        findall(name(Row), ( ( member(name(Row), Tokens) ; \+ memberchk(name(_), Tokens), member(name(Row), Known) ), has_cell(Terms.store, Row, _) ), Named),
        append([Loose, Rows, Named], Others), maplist(weighed(Terms, said(Words, Tokens, Known)), Moves, Weighed),
        ( Question0 == open, ( memberchk(stated(_, concludes, _, _, _), Moves) ; memberchk(therefore, Tokens) ) -> Stage = closing ; Stage = Question0 ),
        (   get_dict(last_hop, Terms, Words), Question0 == open, Tokens = [Opens|_], Opens \= name(_), subtract(Known, Rows, Reached), member(name(Next), Reached), has_cell(Terms.store, Next, _)
        ->  Minded = Reached, subtract(Others, Rows, Near)          % "its owner" is that of the row that was reached
        ;   Minded = Known, Near = Others
        ),
        foldl(move(case(Terms.put(question, Stage), Tokens, Pair, Own, Before), Near), Weighed, Own0, Minded, Latest),
        ( Loose \== [], \+ ( member(name(Any), Tokens), has_cell(Terms.store, Any, _) ), Own0 == [] -> Stray = [something] ; Stray = [] ),
        append([Stray, Latest, Named], All), list_to_set(All, Subjects),
        ( member(claims(_, Made, _), Own0), member(claim(asserted, Claim, _), Made), answering(Terms, Claim) -> Question = answered ; Question = Question0 )
    ),
    (   get_dict(named, Terms, _), ( unaccounted(Terms, Tokens, Skipped, Own0) ; other_currency(Terms, Words) ), \+ memberchk(unread, Own0)
    ->  append(Own0, [unread], Told)
    ;   \+ ( member(Denial, Tokens), memberchk(Denial, [no, not, none, nor, neither, nothing, without]) )
    ->  Told = Own0
    ;   \+ ( member(claims(_, Claims, _), Own0), member(claim(_, Said, _), Claims), ( Said = untold(Open) ; Said = unsettled(Open) ), Open \= either([rel(_, _, _), _]) ), ( gives_up(Terms, Tokens) ; doubts_asked(Terms, Skipped, Own0) )
    ->  append(Own0, [claims(concludes, [claim(asserted, unanswerable, plain)], whole)], Told)
    ;   \+ ( member(claims(_, Claims, _), Own0), member(claim(asserted, Said, _), Claims), ( Said = untold(_) ; Said = unsettled(_) ) ), wavers(Terms, Tokens)
    ->  append(Own0, [claims(concludes, [claim(hedged, unanswerable, plain)], whole)], Told)
    ;   Told = Own0
    ),
    ( last(Tokens, Last) -> true ; Last = none ),
    ( Last == '.' -> Direction = none ; Direction = Own ),
    ( ( Last == (?) ; Last == (:), \+ memberchk(answer, Tokens), member(Said, Tokens), restating(Said) ) -> After = asks
    ;   Own0 = [claims(_, [claim(reported, Option, plain)], _)], offered(Terms, Option) -> After = quoted(Option)
    ;   After = none
    ).

% A verdict on an option, in the next sentence or the next cell.
assessed(Terms, Before, Tokens, Told0, Told) :-
    (   Before = quoted(Option), assessment(Verdict, Tokens, _)
    ->  Told = [Claims|Told0], option_claims(Verdict, Option, Claims)
    ;   select(claims(_, [claim(Stance, Said, _)], _-End), Told0, Claims, Told),
        ( Tokens = ['|'|_] -> true ; Stance == reported, offered(Terms, Said) ),
        length(Front, End), append(Front, Rest, Tokens), assessment(Verdict, Rest, _)
    ->  ( offered(Terms, Said) -> option_claims(Verdict, Said, Claims) ; held(Verdict, Said, Moody), claims_of(Moody, Claims) )
    ;   Told = Told0
    ).

offered(Terms, Formula) :- get_dict(offered, Terms, Offered), memberchk(_-Formula, Offered).

option_claims(Verdict, Option, Claims) :- option_held(Verdict, Option, Moody), claims_of(Moody, Claims).

claims_of(Moody, claims(concludes, [claim(Stance, Content, plain)], whole)) :-
    bare(Moody, Mood, Formula), ignore(Mood = sure), once(stance(asserted, Mood, Formula, Stance, Content)).

held(Verdict, Said, Formula) :-
    memberchk(Verdict-Formula, [true-Said, false-not(Said), untold-mood(open, Said), unsettled-mood(unsettled, Said)]).

% An option is also wrong where it only does not follow.
option_held(Verdict, Option, Formula) :-
    ( Verdict == false, \+ sub_term(scale(_, _, _), Option) -> held(untold, Option, Formula) ; held(Verdict, Option, Formula) ).

% The rows that the question names are never far from mind.
asked_about(Terms, Rows) :-
    get_dict(query, Terms, Query),
    (   Query == unread, get_dict(topic, Terms, Row) -> Rows = [name(Row)]
    ;   findall(name(Row), ( ( Query = which(Formula) ; Query = whether(Formula, _) ), formula_things(Formula, Things), member(Row, Things), has_cell(Terms.store, Row, _) ), Rows)
    ).

answering(Terms, Formula) :- get_dict(query, Terms, Query), compound(Query), about(Query, Formula).

% Of a pronoun's readings, those that tie a row that has such a column to something else.
likeliest(Terms, All, Likeliest) :-
    (   \+ get_dict(question, Terms, _) -> Likeliest = All
    ;   include(answering(Terms), All, [Only]), ( Terms.question == closing ; Terms.question == open, All = [Only|_] ) -> Likeliest = [Only]
    ;   exclude(misplaced(Terms), All, Fitting), Fitting \== [] -> Likeliest = Fitting
    ;   Likeliest = All
    ).

misplaced(_, rel(_, Row, Row)).
misplaced(Terms, Formula) :-
    get_dict(named, Terms, [_|_]), formula_atom(Formula, Atom), ( Atom = isa(_, Value) ; Atom = rel(P, Value, Object), ( P = p(role, _, _) -> true ; atom(Object), \+ has_cell(Terms.store, Object, _) ) ), atom(Value),
    \+ stored_fact(Terms.store, Value, _, _, _), stored_spelling(Terms.store, Value, _).
misplaced(Terms, Formula) :-
    formula_atom(Formula, Atom), stored_closure(Terms, Atom, [Guard]), ground(Guard), \+ sub_term(v(_), Guard), \+ call(Guard).

% Things in a numbered list, a line or a table are an order. Where no end is named, it only says what comes after what.
ranked(Terms, Before, Direction, Tokens, Subjects, Moves0, Moves) :-
    (   Before = item(N), ( integer(N) ; N == bullet ), Direction \== none, get_dict(scales, Terms, [_]), Tokens = [name(Thing)|Rest], ( Rest = [] ; Rest = ['('|_] ; Rest = ['.'] )
    ->  (   Direction = _-_, integer(N) -> Tree = s(name(Thing), placed(unsaid, unsaid, [N]))
        ;   N \== 1, Subjects = [chain(First, Links)] -> append(Links, [','-Thing], Longer), Tree = chain(First, Longer)
        ;   Tree = chain(Thing, [])
        ),
        Moves = [stated(asserted, concludes, plain, Tree, whole)]
    ;   Direction \== none, get_dict(scales, Terms, [_]), subtract(Tokens, [',', '.', and], [name(First)|Others]), Others = [_, _|_],
        findall(','-Thing, member(name(Thing), Others), Links), same_length(Links, Others)
    ->  Moves = [stated(asserted, concludes, plain, chain(First, Links), whole)]
    ;   Tokens = ['|', One, '|', Other, '|'|_], get_dict(scales, Terms, [_]), get_dict(store, Terms, []),
        ( name(Thing)-Cell = One-Other ; name(Thing)-Cell = Other-One ), ( Cell = nth(N) ; integer(Cell), N = Cell ),
        get_dict(things, Terms, Things), nth1(N, Things, _)
    ->  Moves = [stated(asserted, concludes, plain, s(name(Thing), placed(unsaid, unsaid, [N])), whole)]
    ;   Moves = Moves0
    ).

% It says, in words that were not read whole, that nothing is known of just what is asked.
gives_up(Terms, Tokens) :-
    once(( member(Word, Tokens), memberchk(Word, [no, not, none, nor, neither]) )),
    \+ nth0(80, Tokens, _),
    \+ ( member(Word2, Tokens), memberchk(Word2, [if, ?, yet]) ),
    (   member(Word3, Tokens), memberchk(Word3, [direct, directly, explicit, explicitly])
    ->  member(Firm, Tokens), memberchk(Firm, [indirect, indirectly, overlap, since, therefore, thus, hence])
    ;   true
    ),
    get_dict(query, Terms, Query),
    (   Query = whether(Formula, _)
    ->  once(( append(_, Rest, Tokens), ignorance(_, Rest, Unknown) )),
        formula_things(Formula, [Subject|Others]),
        forall(member(name(Thing), Unknown), memberchk(Thing, [Subject|Others])),
        findall(Mention, ( member(Token, Unknown), Token \= name(_), token_mention(Terms, Token, Mention) ), Mentions),
        (   last(Mentions, Last)
        ->  formula_atom(Formula, Atom), arg(1, Atom, Last),
            ( memberchk(name(Subject), Tokens) -> true ; \+ ( member(Rule, [things, people, rule, rules, statements]), memberchk(Rule, Tokens) ) )
        ;   memberchk(name(Subject), Tokens), \+ memberchk(w(_, _, _), Tokens)
        )
    ;   Query = choose(Formulas), formula_things(and(Formulas), [A, B]),
        once(( member(Link, Tokens), atom(Link), member(Start, [connect, link, overlap, appear, intersect]), sub_atom(Link, 0, _, _, Start) )),
        (   memberchk(name(A), Tokens), memberchk(name(B), Tokens)
        ;   \+ memberchk(name(_), Tokens), member(Both, [two, both, they]), memberchk(Both, Tokens)
        ;   memberchk(no, Tokens), findall(Noun, ( append(_, [name(_), '\'s', Noun|_], Tokens), memberchk(Noun, [lineage, line, branch, chain, family]) ), [_, _])
        )
    ),
    !.

% It finds something lacking, and may mean no more than that no one sentence says it.
wavers(Terms, Tokens) :-
    \+ memberchk(?, Tokens),
    get_dict(query, Terms, Query),
    (   Query = whether(_, Sense), Sense \== follows
    ->  (   append(_, Rest, Tokens), ignorance(_, Rest, _)
        ;   member(Noun, Tokens), memberchk(Noun, [information, evidence, connection]), member(Lack, Tokens), memberchk(Lack, [no, enough, available])
        )
    ;   Query = choose(Formulas), formula_things(and(Formulas), [_, _]), memberchk(_-none, Terms.offered),
        member(Link, Tokens), atom(Link), member(Start, [connect, link, overlap, evidence, establish]), sub_atom(Link, 0, _, _, Start)
    ),
    !.

% "This does not mean that ...", of just what is asked.
doubts_asked(Terms, Tokens, Told) :-
    get_dict(query, Terms, whether(Asked, Sense)), Sense \== follows,
    member(claims(_, Claims, _), Told), member(claim(Stance, Said, _), Claims), memberchk(Stance, [negated, reported]),
    ( Said == Asked ; negation(Said, Asked) ),
    once(( append(_, [Word|Rest], Tokens), memberchk(Word, [not, no]) )),
    \+ ( member(Other, Rest), memberchk(Other, [direct, directly, explicit, explicitly, mentioned, stated, yet]) ),
    !.

restating(Word) :- atom(Word), memberchk(Word, [statement, conclusion, question, claim, hypothesis, goal, follows, follow]).

move(Case, Loose, Move, Told, Subjects0, Subjects) :-
    (   Move = stated(Stance, Role, How, Tree, Span)
    ->  (   union(Subjects0, Loose, Candidates), meant(Case, Candidates, Tree, Quoted, Formula)
        ->  ( Quoted \== held, cited(Case, Span) -> Cited = true ; Cited = Quoted ), claims(Case, Stance-Role, Cited, Formula, How, Claims)
        ;   Stance == asserted, How == plain, \+ idle_tree(Tree)
        ->  Claims = [claim(Stance, unread, skimmed)]
        ;   Claims = []
        ),
        (   member(claim(_, Said, _), Claims), ( Stance == denied ; Tree = held(_, _) ; Said = untold(_) ; Said = unsettled(_) )
        ->  Told = claims(Role, Claims, whole)          % a patch must take the words round it too
        ;   Told = claims(Role, Claims, Span)
        ),
        subjects(Tree, Subjects0, Subjects)
    ;   Told = Move, Subjects = Subjects0
    ).

% It stands in quotation marks, or just after "the statement".
cited(case(_, Tokens, _, _, _), From-_) :-
    between(1, 3, Back), Place is From - Back, Place > 0, nth1(Place, Tokens, Token),
    ( Back == 1, memberchk(Token, ['"', '\'']), \+ drawn(Tokens, Place) ; restating(Token), Token \== follows ),
    !.

% So it follows that "all cats are red".
drawn(Tokens, Place) :-
    succ(Count, Place), length(Front, Count), append(Front, _, Tokens),
    ( append(_, [Verb, that], Front) ; append(_, [Verb, that, :], Front) ), memberchk(Verb, [follows, conclude, infer, deduce]),
    \+ ( member(Word, Front), memberchk(Word, [if, whether, not, no, to, asks, claim, statement, conclusion]) ).

% It speaks of nothing that the problem has.
idle_tree(Tree) :- ( Tree = chain(_, []) ; Tree = field(_, _) ; sub_term(is(use(_, [w(role, _, _)], _)), Tree) ; sub_term(mood(_, _), Tree) ; sub_term(name(Letter), Tree), atom_length(Letter, 1) ; sub_term(that(_), Tree) ; \+ sub_term(use(_, [_|_], _), Tree), \+ sub_term(scale(_, _, _), Tree), \+ sub_term(p(_, _, _), Tree) ), !.

meant(Case, Subjects, Tree, Quoted, Formula) :-
    Case = case(Terms, _, Pair, Direction, _),
    (   Tree = quoted(Inner) -> Quoted = true, meant(Case, Subjects, Inner, _, Formula)
    ;   Tree = held(Verdict, Inner) -> Quoted = held, meant(Case, Subjects, Inner, _, Said), ( Inner = option(_) -> option_held(Verdict, Said, Formula) ; held(Verdict, Said, Formula) )
    ;   Tree = option(Choices) -> maplist(option(Terms), Choices, Formulas), ( Formulas = [Formula] -> true ; Formula = either(Formulas) )
    ;   Tree = linked(Noun) -> ( Noun = pro(_) -> once(pair(Terms, Pair, both([name(A), name(B)]))) ; Noun = both([name(A), name(B)]) ), Formula = linked(A, B)
    ;   Tree = lineal(Noun)
    ->  meant(Case, Subjects, linked(Noun), _, linked(A, B)), get_dict(links, Terms, [P]), Formula = mood(possible, either([rel(P, A, B), rel(P, B, A)]))
    ;   Tree = field(Use, Value)
    ->  get_dict(question, Terms, _), meant(Case, Subjects, s(of(pro(one), Use), same(Value)), Quoted, Formula)
    ;   Tree = s(that([is(use(noun, Words, _))]), Predicate), get_dict(question, Terms, Stage),     % So the manager is Sofia.
        asked_about(Terms, [Row]), tree_formula(Terms, mind(none, none), s(of(Row, use(role, Words, '')), Predicate), Formula),
        ( Stage \== answered, answering(Terms, Formula) -> true ; Row = name(Only), get_dict(named, Terms, [Only]), Formula = rel(_, Only, _) )
    ->  true
    ;   sub_term(pro(Number), Tree), atom(Number)
    ->  (   Number == many, ( get_dict(links, Terms, [_|_]) -> true ; get_dict(named, Terms, _), asked_about(Terms, [_, _]) ), \+ memberchk(every(_), Subjects), findall(Both, pair(Terms, Pair, Both), Candidates), Candidates \== []
        ->  true
        ;   Subjects == [] -> Candidates = [none]
        ;   Candidates = Subjects
        ),
        findall(Each, ( member(Subject, Candidates), Subject \= chain(_, _), tree_formula(Terms, mind(Subject, Direction), Tree, Each) ), Found),
        list_to_set(Found, All), ( exclude(reflexive, All, Readings), Readings \== [], Number == many -> true ; Readings = All ), likeliest(Terms, Readings, Formulas),
        (   get_dict(query, Terms, unread), get_dict(named, Terms, [_, _|_]), Formulas = [First|_] -> Formula = mood(likely, First)      % it may be whom the question names
        ;   Formulas = [Formula] -> true
        ;   Formulas = [First|_], ( formula_atom(First, mood(_, _)) -> Formula = First ; Formula = one_of(Formulas) ) )
    ;   tree_formula(Terms, mind(none, Direction), Tree, Formula)
    ).

reflexive(Formula) :- formula_atom(Formula, rel(_, Thing, Same)), Thing == Same.

% "They" are the two whom the question is about, or the last two.
pair(Terms, _, both([name(A), name(B)])) :- get_dict(query, Terms, choose(Formulas)), formula_things(and(Formulas), [A, B]).
pair(Terms, _, both([A, B])) :- asked_about(Terms, [A, B]).
pair(Terms, _, both([name(A), name(B)])) :- get_dict(named, Terms, [A, B]), Terms.query = whether(the(_, _, some(_, and([rel(P, _, V), rel(P, _, V)]))), _).
pair(Terms, Pair, Pair) :- Pair = both(Names), ( get_dict(named, Terms, Rows) -> forall(member(name(Row), Names), memberchk(Row, Rows)) ; true ).
pair(Terms, _, both([name(A), name(B)])) :- \+ get_dict(named, Terms, _), get_dict(query, Terms, whether(Formula, _)), formula_things(Formula, [A, B]).

option(Terms, Choice, Formula) :-
    get_dict(offered, Terms, Offered), memberchk(Choice-Formula, Offered), compound(Formula), Formula \= thing(_).

subjects(Tree, Before, Subjects) :-
    (   ( Tree = quoted(Inner) ; Tree = held(_, Inner) )
    ->  subjects(Inner, Before, Subjects)
    ;   Tree = if(First, _, _), First = s(name(_), _)
    ->  subjects(First, Before, Subjects)
    ;   Tree = chain(_, _)
    ->  Subjects = [Tree]
    ;   Tree = s(Noun, Predicate)
    ->  findall(name(Thing), ( sub_term(name(Thing), Noun-Predicate), atom(Thing) ), Named),
        (   Noun = pro(_) -> ( Before = [First|_] -> Own = [First] ; Own = [] ) ; Noun = of(_, _) -> Own = [] ; Own = [Noun] ),
        append(Own, Named, All), list_to_set(All, Subjects)
    ;   Subjects = Before
    ).

% A part in a mood of its own is a claim of its own.
claims(Case, Stance-Role, Quoted, Formula, How, Claims) :-
    (   Stance == denied, arg(1, Case, Terms), offered(Terms, Formula) -> option_held(false, Formula, Denial), Parts = [Denial], Own = asserted
    ;   Stance == denied -> negation(Formula, Denial), Parts = [Denial], Own = asserted
    ;   conjuncts(Formula, All), Own = Stance,
        partition(moody, All, Moody, Plain),
        ( Plain == [] -> Parts = Moody ; Plain = [_] -> append(Plain, Moody, Parts) ; Parts = [and(Plain)|Moody] )
    ),
    convlist(claim(Case, Own-Role, Quoted, How), Parts, Claims).

moody(Formula) :- once(formula_atom(Formula, mood(_, _))).

claim(Case, Stance0-Role, Quoted, Read, Moody, claim(Stance, Content, How)) :-
    ( Read == plain -> How = Read ; How = flanked ),
    bare(Moody, Mood, Formula), ( var(Mood) -> Mood = sure ; true ),
    (   Stance0 == asserted, Mood == sure, restates(Case, Role, Quoted, Formula) -> Stance = reported, Content = Formula
    ;   formula_atom(Formula, at(_, _, _)), among_some(Case) -> Stance = supposed, Content = Formula
    ;   once(stance(Stance0, Mood, Formula, Stance, Content))
    ).

% "Of Bo and Cy, Bo is the tallest", "the tallest so far"
among_some(case(Terms, Tokens, _, _, _)) :-
    (   nextto(so, far, Tokens)
    ;   Tokens = [First|Later], memberchk(First, [of, among, between]), once(append(Front, [','|_], Later)),
        (   member(Word, [these, those, them, remaining, rest, two]), memberchk(Word, Front)
        ;   Front = [name(_)|_], get_dict(things, Terms, Things), member(Thing, Things), \+ memberchk(name(Thing), Tokens)
        )
    ),
    !.

stance(Stance, Mood, one_of([First|_]), Own, Content) :- memberchk(Stance, [untold, unsettled]), stance(Stance, Mood, First, Own, Content).
stance(Stance, _, either([One, Other]), asserted, unsettled(One)) :- memberchk(Stance, [untold, unsettled]), negation(One, Other).
stance(untold, _, Formula, asserted, untold(Formula)).
stance(unsettled, _, Formula, asserted, unsettled(Formula)).
stance(asserted, open, Formula, asserted, untold(Formula)).
stance(asserted, unsettled, Formula, asserted, unsettled(Formula)).
stance(_, _, linked(_, _), _, _) :- !, fail.
stance(asserted, likely, Formula, hedged, Formula).
stance(Stance, sure, Formula, Stance, Formula).
stance(_, _, Formula, supposed, Formula).

bare(Term, Mood, Bare) :-
    (   Term = mood(Own, Inner) -> ignore(Mood = Own), bare(Inner, Mood, Bare)
    ;   compound(Term), moody(Term) -> Term =.. [Name|Parts], maplist(bare_part(Mood), Parts, New), Bare =.. [Name|New]
    ;   Bare = Term
    ).

bare_part(Mood, Part, Bare) :- ( is_list(Part) -> maplist(bare_part(Mood), Part, Bare) ; bare(Part, Mood, Bare) ).

% "The only option left is B) ..." draws a conclusion.
last_option(Tokens) :- append(_, [the, only|Rest], Tokens), ( Rest = [option|_] ; Rest = [remaining, option|_] ), \+ memberchk(answer, Tokens).

% To repeat the question, or an option under its label, is to claim nothing.
restates(case(Terms, Tokens, _, _, Before), Role, Quoted, Formula) :-
    Quoted \== held,
    (   get_dict(query, Terms, whether(Formula, _))
    ->  ( Quoted == true ; Before == asks ; Role \== concludes, member(Word, [asks, asking, check, evaluate]), memberchk(Word, Tokens) )
    ;   get_dict(offered, Terms, Offered), memberchk(Choice-Formula, Offered), \+ last_option(Tokens),
        (   Before = item(Choice) ; nextto(Token, Mark, Tokens), memberchk(Mark, [')', :, '(']), Token == Choice
        ;   Role \== concludes, Quoted == true
        )
    ),
    !.
