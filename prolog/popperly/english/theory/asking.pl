:- module(popperly_asking,
          [ asked/4,                    % +Items, -Before, -Asking, -After
            as_question/2,              % +Items0, -Items
            asked_query/5               % +Asking, +Terms0, -Terms, -Query, -Offered
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(terms), [mapsubterms/3]).
:- autoload('../../facts/store', [stored_class/2, stored_spelling/3, has_cell/3]).
:- autoload('../../facts/headers', [holds_people/1]).
:- use_module('../../logic/formulas').
:- use_module('../account', [idle/1]).
:- use_module('../answers', [bare_answer//1]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module('../words', [text_keys/2]).
:- autoload(columns, [header_tie/4, column_sort/3, column_holds/4, link_column/2]).
:- use_module(inflection).
:- use_module(meanings).
:- use_module(nominals).
:- use_module(statements).
:- use_module(terms).
:- autoload(usages, [header_kind/2]).

/** <module> A problem's question, and its options

An _item_ is item(Label, Line, Words): a sentence, with the label of the line that it opens.

| query             | asks                                                                       |
|-------------------|----------------------------------------------------------------------------|
| whether(F, Sense) | Sense is `follows`, or else `truth`, or `told` where "unknown" is offered  |
| which(F)          | what `?` in F is                                                           |
| choose(Formulas)  | which option holds; "none of the above" is `none`                          |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  asked(+Items, -Before, -Asking, -After) is det.
%   Asking has the words of the last question and of its options. Before and After are the other items.
asked(Written, Before, asking(Question, Options), After) :-
    foldl(parted, Written, Items, []),
    reverse(Items, Backwards),
    (   ( append(Later, [Item|Earlier], Backwards), marked(Item) ; append(Later, [Item|Earlier], Backwards), opening(Item) )
    ->  reverse(Later, Back), once(question(Item, Earlier, Back, Question, Front, Rest)), reverse(Front, Before)
    ;   append(Before, [Item|Rest], Items), requests(Item), member(Option, Rest), labelled(Option)
    ->  Item = item(_, _, Words), Question = free(Words)
    ;   Before = Items, Rest = [], Question = none
    ),
    partition(labelled, Rest, Labelled, Others),
    (   Labelled = [_, _|_] -> Options = Labelled, exclude(requests, Others, After) ; Options = [], After = Rest ).

%!  as_question(+Items0, -Items) is det.
%   Where nothing is asked of a table, a last "List the dogs" or "Tell me Bo's fee" asks it.
as_question(Items0, Items) :-
    (   \+ ( member(Item, Items0), marked(Item) ), append(Front, [item(Label, At, Words)], Items0), is_list(Words),
        maplist(arg(1), Words, Keys), ( Keys = [please|Own] -> true ; Own = Keys ), request(Asks, Own, Left), same_length(Left, Rest), once(append(_, Rest, Words))
    ->  ( append(Said, [w(End, _, _)], Rest), memberchk(End, ['.', !]) -> true ; Said = Rest ),
        findall(w(Key, Key, ' '), ( \+ ( Left = [First|_], wh_word(First) ), member(Key, Asks) ), Opening), append([Opening, Said, [w(?, ?, '')]], Question),
        append(Front, [item(Label, At, Question)], Items)
    ;   Items = Items0
    ).

:- discontiguous request//1.

sayings(request([which, are]), "list; name; show me? all; find all").
sayings(request([what, is]), "tell me about; tell/give/show me; look up; find").

% "If all cats are red, is Tom red?" gives a premise and asks.
parted(Item) -->
    (   { Item = item(Label, At, Words), Words = [w(First, _, _)|_], memberchk(First, [if, given, assuming, suppose, supposing, since]), marked(Item),
          ( Words = [_, w(that, _, _)|Own] -> true ; First \== given, Words = [_|Own] ),
          append(Given, [w(',', _, _)|Later], Own), ( Later = [w(then, _, _)|Asked] -> true ; Asked = Later ),
          Asked = [w(Opens, _, _)|_], ( auxiliary(Opens) ; memberchk(Opens, [who, which, what]) ),
          \+ ( append(_, [w(',', _, _), w(Again, _, _)|_], Asked), auxiliary(Again) ) }
    ->  [item(Label, At, Given), item(none, At, Asked)]
    ;   [Item]
    ).

marked(item(_, _, Words)) :- is_list(Words), memberchk(w(?, _, _), Words).

opening(item(_, _, Words)) :- is_list(Words), framed(Words, _, _).

labelled(item(Label, _, _)) :- Label \== none, Label \== turn.

requests(item(_, _, [w(First, _, _)|_])) :- memberchk(First, [determine, select, choose, pick, which, options, choices]).

% question(+Item, +Earlier, +Later, -Question, -Front, -Rest), with the latest of Earlier first.
question(item(_, _, Words), Earlier, Later, whether(Statement, Sense), Front, Rest) :-
    framed(Words, Sense, Own),
    (   member(w(Key, _, _), Own), \+ memberchk(Key, [?, :, '.', ',', -])
    ->  Statement = Own, Front = Earlier, Rest = Later
    ;   Earlier = [item(_, _, [w(Head, _, _), w(Mark, _, _)|Statement])|Front], memberchk(Mark, [:, ',']),
        memberchk(Head, [conclusion, statement, claim, hypothesis, question, q, therefore, so, thus, hence])
    ->  Rest = Later
    ;   Later = [item(none, _, Statement)|Rest], Front = Earlier
    ).
question(Item, [item(_, _, Words)|Front], Later, Question, Front, Rest) :-      % Does it follow that: / All cats are red?
    is_list(Words), last(Words, w(:, _, _)), framed(Words, _, _),
    question(item(_, _, Words), [], [Item|Later], Question, _, Rest).
question(item(_, _, Words), Earlier, Later, whether(Statement, Sense), Earlier, Later) :-       % Is the statement "..." true?
    append(Front, [w('"', _, _)|Quoted], Words), append(Statement, [w('"', _, _)|Back], Quoted),
    append(Front, Back, Frame), framed(Frame, Sense, [w(?, _, _)]).
question(item(_, _, Words), Earlier, Later, free(Words), Earlier, Later).

framed(Words, Sense, Rest) :-
    maplist(arg(1), Words, Keys),
    lead(Keys, From), frame(Said, From, Left),
    !,
    ( member(Key, [unknown, uncertain, undetermined]), memberchk(Key, Keys) -> Sense = told ; Sense = Said ),
    same_length(Left, Rest), once(append(_, Rest, Words)).

lead --> [] | [Key], { idle(Key) -> true ; memberchk(Key, [q, decide]) }, lead.

frame(Sense) --> opens(Sense), ( [that] | [] ).

opens(truth) --> [is], statement_named, [true], truth_values.
opens(truth) --> [true], ( [or] | [','] ), [false], truth_values.
opens(follows) --> [prove], ( [or, disprove] | [] ), \+ \+ ( [that] | [:] ).
opens(truth) --> [is, it], ( [true] | [the, case] ), \+ \+ [that].
opens(follows) --> following, \+ \+ ( [that] | [:] ).
opens(follows) --> [does], statement_named, ( [logically] | [necessarily] | [] ), [follow], ( [from, the, _] | [] ).
opens(follows) --> [is], statement_named, ( [logically] | [] ), [valid], ( [or, invalid] | [or, not] | [] ).
opens(follows) --> entailing, statement_named.

sayings(statement_named, "the/this following? statement/claim/conclusion/hypothesis/argument; the following; this").
sayings(entailing, "does/do the/these premise/premises/facts/context/statements logically? entail/imply/support/prove").
sayings(following,
        "does it logically/necessarily? follow; can/may we/you/one/i logically/validly? conclude/infer/deduce;
         can it be concluded/inferred/deduced; must it be true").

truth_values --> [Word], { memberchk(Word, [false, unknown, uncertain, undetermined, or, ',']) }, !, truth_values.
truth_values --> [].

%!  asked_query(+Asking, +Terms0, -Terms, -Query, -Offered) is det.
%   Terms also has the words of Asking, the `further` questions of its sentence, and the verbs that it has `tied` to a column.
%   Query may be `unread`, or [] where nothing is asked. Offered lists Choice-Answer.
asked_query(asking(Question, Options), Terms0, Terms, Query, Offered) :-
    (   Options == [], Question = free(Words), alternatives(Terms0, Words, Meanings)
    ->  Tree = choose
    ;   Options == [], Question = free(Words), several(Terms0, Words, [Tree|Later]) -> Meanings = []
    ;   ( question_tree(Question, Terms0, Tree) -> true ; Tree = unread ), maplist(option(Terms0), Options, Meanings)
    ),
    ignore(Later = []),
    findall(Use, valued_kind(Terms0, Tree, Use), Uses), terms_of([Tree, Later, Uses|Meanings], Terms0, Worded),
    maplist(offered(Worded), Meanings, Offered),
    (   query(Tree, Worded, Offered, Found), maplist(further(Worded, Found), Later, Further), \+ lapsed(Worded, Question, Found)
    ->  Query = Found, findall(Tie, ( ( member(which(_, Ties), [Tree|Later]) ; get_dict(tied, Worded, Ties) ), member(Tie, Ties) ), Tied),
        put_dict(_{further: Further, tied: Tied}, Worded, Terms)
    ;   Query = unread, ( topic(Worded, Question, Row) -> put_dict(topic, Worded, Row, Terms) ; Terms = Worded )
    ).

% A question that was not read is about the one row that it names, unless it may describe another.
topic(Terms, free(Words), Row) :-
    get_dict(columns, Terms, [_|_]), Words = [w(Opens, _, _)|_], ( auxiliary(Opens) -> true ; Opens == who -> once(stored_class(Terms.store, _)), \+ ( stored_class(Terms.store, Class), holds_people(Class) ) ; memberchk(Opens, [how, when, where, why]) ),
    Words = [_, _|Later],
    tokens(Terms, Words, Tokens), findall(Own, ( member(name(Own), Tokens), has_cell(Terms.store, Own, _) ), [Row]),
    \+ ( member(w(Key, _, _), Later), atom(Key), ( memberchk(Key, ['\'s', my, of, that, who, which, other, another, than]) ; header_tie(Terms, Key, P, _), link_column(Terms, P) ) ).

% A row whose status is "left the company" says what was so, and not what "currently" is.
lapsed(Terms, free(Words), Query) :-
    get_dict(columns, Terms, [_|_]), member(w(Key, _, _), Words), memberchk(Key, [currently, current, still, now, presently, today]), compound(Query),
    header_tie(Terms, status, P, _), \+ sub_var(P, Query), arg(1, Query, Asked), formula_atom(Asked, rel(Own, Row, _)), atom(Row), column_sort(Terms, Own, _),
    column_holds(Terms, P, Row, Status), atom(Status), text_keys(Status, Keys), member(Word, Keys), header_kind(Word, past),
    !.

% "Who owns db-01, and where is it?", "What are Bo's plan and fee?"
several(Terms, Words, [First|Others]) :-
    get_dict(columns, Terms, [_|_]),
    append(Front, Back, Words), ( Back = [w(',', _, _), w(and, _, _)|Rest] ; Back = [w(Joint, _, _)|Rest], memberchk(Joint, [and, ',']) ), Rest = [w(Opens, _, _)|More],
    (   ( auxiliary(Opens) ; wh_word(Opens) ; preposition_word(Opens), More = [w(Wh, _, _)|_], wh_word(Wh) ) -> Second = Rest
    ;   Front = [w(Wh, _, _)|_], wh_word(Wh), append(Owner, [Mark|Role], Front), Mark = w('\'s', _, _), Owner = [_, _|_], Role = [_|_], \+ memberchk(w('\'s', _, _), Role), append(Owner, [Mark|Rest], Second)
    ),
    append(Front, [w(?, ?, '')], Own), question_tree(free(Own), Terms, First), First \== choose,
    ( several(Terms, Second, Others) -> true ; question_tree(free(Second), Terms, Last), Last \== choose, Others = [Last] ),
    !.

wh_word(Word) :- memberchk(Word, [who, what, which, where, when, how]).

% A later question's pronoun means the row of the first, or else the row that answers it. Queries has each reading.
further(Terms, First, Tree, Queries) :-
    arg(1, First, Asked), formula_things(Asked, Things), arg(1, Tree, Said),
    findall(Query,
            (   (   member(Row, Things), has_cell(Terms.store, Row, _), tree_formula(Terms, mind(name(Row), none), Said, Formula)
                ;   First = which(_), sub_term(pro(_), Said), tree_formula(Terms, mind(name(' '), none), Said, Open), answer_for(Asked, Open, Formula)
                ;   tree_formula(Terms, mind(none, none), Said, Formula)
                ),
                ( Tree = whether(_, Sense) -> Query = whether(Formula, Sense) ; sub_var(?, Formula), Query = which(Formula) )
            ),
            Found),
    list_to_set(Found, Queries), Queries \== [].

answer_for(Asked, Open, Formula) :-
    maplist(open_formula, [Asked, Open], [One, Other]), filled(One, X, Given), mapsubterms(stand_in(X), Other, Said), numbered_formula(the(X, Given, Said), Formula).

stand_in(X, Name, X) :- Name == ' '.

% "Which cats ...?", where a cell says "Cat".
valued_kind(Terms, Tree, use(Sort, [Word], none)) :-
    get_dict(store, Terms, Store), Store \== [], sub_term(blank(Kind), Tree), member(is(use(Sort, [Word], none)), Kind),
    Word = w(open(w(_, Form, _)), _, _), uninflected(Form, Value), stored_spelling(Store, Value, _).

% Who is taller, Ann or Bob? Each is an option, whose label is thing(Name).
alternatives(Terms, [w(Opens, _, _)|Words], Meanings) :-
    memberchk(Opens, [who, which]),
    append(Whole, [w(Mark, _, _)|Named], Words), memberchk(Mark, [',', :, -]), append(One, [w(or, _, _)|Last], Named), ( append(Other, [w(?, _, _)], Last) -> true ; Other = Last ),
    ( Said = Whole ; Opens == which, Whole = [_|Said] ),        % which book has more pages
    maplist(compared(Terms, Said), [One-Other, Other-One], Meanings).
alternatives(Terms, [w(Opens, _, _)|Words], Meanings) :-        % Between Ann and Bob, who is taller?
    memberchk(Opens, [between, of]), append(Named, [w(',', _, _)|Asked], Words), append(One, [w(and, _, _)|Other], Named), append(Said, [w(?, _, _)], Asked),
    append([Said, [w(',', ',', '')], One, [w(or, or, ' ')], Other], Straight), alternatives(Terms, Straight, Meanings).

compared(Terms, Said, One-Other, thing(Thing)-tree(Tree)) :-
    append([One, Said, [w(than, than, ' ')], Other], Words), tokens(Terms, Words, Tokens),
    Tree = s(name(Thing), _), phrase(statements(Tree), Tokens).

question_tree(none, _, none).
question_tree(whether(Words, Sense), Terms, whether(Tree, Sense)) :-
    tokens(Terms, Words, Tokens), ( Tokens = [:|Own] -> true ; Own = Tokens ), phrase(statements(Tree), Own).
question_tree(free(Words), Terms, Question) :-
    (   \+ ( member(w(Key, _, _), Words), memberchk(Key, [following, statement, statements, option, options, relationship, conclusion, conclusions]) ),
        ( Own = Words ; append(Lead, [w(Mark, _, _)|Own], Words), memberchk(Mark, [',', :]), maplist(arg(1), Lead, Keys), lead(Keys, []) ),
        tokens(Terms, Own, All), ( select(w(tied, Tie, _), All, Tokens) -> Ties = [Tie] ; Tokens = All, Ties = [] ), phrase(question(Tree), Tokens)
    ->  (   sub_term(blank(_), Tree) -> Question = which(Tree, Ties)
        ;   ( Own = [w(must, _, _)|_] ; memberchk(w(necessarily, _, _), Own) ) -> Question = whether(Tree, follows)
        ;   Question = whether(Tree, truth)
        )
    ;   forall(member(w(Key, Form, _), Words),
               ( idle(Key), Key \== can ; Key == can, memberchk(w(Verb, _, _), Words), memberchk(Verb, [conclude, concluded, infer, inferred, deduce, deduced])
               ; memberchk(Key, [?, select, choose, pick, q, how, related, who]) ; Key \== Form, \+ doubt(Key), \+ function_word(Key) )),
        Question = choose
    ).

tokens(Terms, Words, Tokens) :-
    term_tokens(Terms, Words, Placed),
    findall(Token, ( member(Token-_, Placed), \+ memberchk(Token, [?, '.', '"', '\'']) ), Tokens).

option(Terms, item(Label, _, Words), Label-Meaning) :-
    maplist(arg(1), Words, Keys), tokens(Terms, Words, Tokens),
    (   Keys = [none, of|_] -> Meaning = none
    ;   bare_answer(truth(Value), Keys, []) -> Meaning = Value
    ;   phrase(statements(Tree), Tokens) -> Meaning = tree(Tree)
    ;   phrase(thing(any, Noun), Tokens) -> Meaning = noun(Noun)
    ;   Tokens = [Number], number(Number) -> Meaning = thing(Number)
    ;   Meaning = unread
    ).

offered(Terms, Label-Meaning, Label-Answer) :-
    (   Meaning = tree(Tree) -> ( meant(Terms, Tree, Answer) -> true ; Answer = unread )
    ;   Meaning = noun(Noun) -> ( named_thing(Terms, Noun, Thing) -> Answer = thing(Thing) ; Answer = unread )
    ;   Answer = Meaning
    ).

meant(Terms, Tree, Formula) :-
    tree_formula(Terms, mind(none, none), Tree, Formula),
    \+ formula_atom(Formula, mood(_, _)).

query(none, _, _, []).
query(whether(Tree, Said), Terms, Offered, whether(Formula, Sense)) :-
    meant(Terms, Tree, Formula),
    ( memberchk(_-unknown, Offered) -> Sense = told ; Sense = Said ).
query(which(Tree, _), Terms, _, which(Formula)) :-
    meant(Terms, Tree, Formula), sub_var(?, Formula).
query(choose, _, Offered, choose(Formulas)) :-
    findall(Answer, ( member(_-Answer, Offered), Answer \== none ), Formulas),
    Formulas = [_|_], forall(member(Formula, Formulas), ( compound(Formula), Formula \= thing(_) )).
