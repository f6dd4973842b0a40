:- module(popperly_row_clauses,
          [ row_clause//3               % +Terms, +Before, -Tokens
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- autoload('../../facts/store', [stored_spelling/3]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_phrases).
:- use_module(cell_words, [asked_columns/2, column_word/3, worded_column/5]).
:- use_module(columns).
:- use_module(inflection).
:- use_module(row_reading).
:- autoload(terms, [used_predicate/3, title_holder/4]).
:- use_module(traits).
:- use_module(usages, [unit/2]).

/** <module> Where a sentence says something of a row

What is said is read by cell_phrases.pl or traits.pl. Here it is found, and given its subject.

| it stands              | as in                                        |
|------------------------|----------------------------------------------|
| after its subject      | "db-01 has 64 GB of RAM", "... and is overdue" |
| after a noun           | "members on the Off-Peak plan"               |
| round its row          | "Two claims were filed on POL-301"           |
| before or beside it    | "At $89, NV101 ...", "VAN-02, an electric van" |
| after its value        | "Julia manages Northwind and Litware"        |
| with its verb left out | "T-3 is due on ... and T-4 on ..."           |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  row_clause(+Terms, +Before, -Tokens)// is semidet.
%   Before has the tokens so far, the latest first.
row_clause(Terms, Before, Tokens) -->
    { subject(Terms, Before, Subject) }, ahead(Next), { Next \= w(more, _, _), Next \= w(most, _, _) },
    \+ ( { Subject == class, Before = [Noun|_], Next = w(_, _, _), used_predicate(Terms, use(role, [Noun, Next], ''), _) } ),      % the order total
    \+ ( { Subject == role }, [_], ( [not-_] | [] ), ( [a-_] | [an-_] | [] ), [name(_)-_], clause_end ),      % her doctor is Omar
    (   { inverted(Before, Verb), ( Subject == class -> \+ memberchk(name(_), Before) ; true ) }
    ->  stretch(Items), clause_end, { said_of(Terms, Before, open, [Verb|Items], Said), bare(Said, Tokens) }
    ;   { Subject == class }
    ->  stretch(Items), { Items = [First|_], atom(First), \+ memberchk(First, [that, who, which, of]) },
        ( clause_end -> { Last = true } ; verb_ahead, { Last = false, \+ ( member(Item, Items), auxiliary(Item) ), no_verb_last(Terms, Items) } ),
        { ( modifies(Before, First, Last) -> Tokens = [that|Said], Own = [is|Items] ; Last == true, Tokens = Said, Own = Items ), said_of(Terms, Before, open, Own, Said) }
    ;   stretch(Items), ( clause_end -> [] ; { Subject == relative, no_verb_last(Terms, Items) }, verb_ahead ),
        { Items = [First|_], ( Subject == relative -> Manner = open ; Manner = plain ),
          ( verb_like(First) -> \+ ( Items = [only, Link|_], preposition_word(Link) ) ; Subject == row, Before = [name(_), Joint|Earlier], memberchk(Joint, [and, ',', while, whereas, but]), memberchk(w(verb, column(_), _), Earlier) ),
          said_of(Terms, Before, Manner, Items, Tokens) }
    ).
row_clause(Terms, Before, [Subject|Tokens]) -->         % its warranty expires on ...
    { ( opens_clause(Before) ; Before = [or|_] ) }, ( [name(Row)-_, '\'s'-_], { is_row(Terms, Row), Subject = name(Row) } | [Word-_], { memberchk(Word-Subject, [its-it, his-he, her-she, their-they]) -> true ; Word == the, \+ get_dict(told, Terms, true), memberchk(if, Before), Subject = it } ),
    \+ ( role_column(Terms, P), ( { link_column(Terms, P) } | word_key(Next), { auxiliary(Next), Word \== the ; Next == of } | clause_end ) ), \+ ( class_word(Terms), \+ role_column(Terms, _) ), stretch(Items), clause_end,
    { Items = [First|_], atom(First), column_word(Terms, First, P), \+ link_column(Terms, P), cell_phrase(Terms, Items, setting(row, [], plain), Tokens), memberchk(w(verb, column(P), _), Tokens) }.
row_clause(Terms, Before, [;, name(Row), w(verb, column(P), ed), Value]) -->    % ..., versus $250 for POL-303
    { Before = [Last|_], ( value(Last) ; Last = w(role, _, _) ), context(Terms, Before, [P]) }, ( word_key(',') | [] ), said(against),
    ( [name(Row)-_, '\'s'-_], amount(Terms, P, Value) | amount(Terms, P, Value), word_key(Link), { memberchk(Link, [for, on]) }, [name(Row)-_] ), clause_end, { row_column(Terms, Row, P) }.
row_clause(Terms, Before, Tokens) -->                   % ..., which qualifies her for a refund
    { get_dict(query, Terms, _) },
    (   word_key(','), word_key(which), { Before = [Last|Earlier], ( value(Last) ; Last = name(Value), \+ is_row(Terms, Value) ), spoken_column(Terms, Earlier, _), \+ memberchk(not, Earlier), Link = [',', so] }
    ;   { opens_clause(Before), Link = [] }, ( word_key(that) | word_key(this) )
    ),
    stretch(Items), clause_end,
    {   Items = [Verb, Object|Rest], ( memberchk(Verb-Meant, [makes-is, puts-is, places-is, qualifies-qualifies, entitles-entitled]) -> true ; Link \== [], memberchk(Verb-Meant, [allows-can, lets-can, gives-gets, earns-gets]) ),
        ( Object = name(Row) -> is_row(Terms, Row), Subject = Object ; memberchk(Object-Subject, [it-it, her-she, him-he, them-they]) -> true ; Object == you, get_dict(hearer, Terms, Row), Subject = name(Row) )
    ->  trait_phrase(Terms, [], [Meant|Rest], Said), append(Link, [Subject|Said], Tokens)
    ;   Link \== [], trait_phrase(Terms, [], Items, Said), Tokens = [;, it|Said]
    }.
row_clause(Terms, Before, [name(Row)|Tokens]) -->
    [you-_], { get_dict(hearer, Terms, Row) }, stretch(Items), clause_end, { said_of(Terms, [name(Row)|Before], plain, Items, Tokens) }.
row_clause(Terms, [name(Row)|Before], Tokens) -->
    [','-_], { is_row(Terms, Row), get_dict(told, Terms, true) }, \+ \+ ( word_key(a) | word_key(an) ), stretch(Items), clause_end, \+ [and-_],
    { cell_phrase(Terms, Items, setting(row, [], plain), Said), append(['(', name(Row)|Said], [')'], Tokens) },
    ( { opens_clause(Before) }, [','-_], finite_ahead -> [] ; [] ).
row_clause(Terms, Before, [if, it, ',']) -->           % these only suppose
    { opens_clause(Before), get_dict(query, Terms, _) }, word_key(Word), { memberchk(Word, [with, at, on, in, under, after, to]) }, stretch(Items), [','-_], { \+ memberchk(',', Items) },
    \+ \+ ( [Subject-_], { row_item(Terms, Subject) }, word_key(Verb), supposing(Terms, [Word|Items], Verb) ).
row_clause(Terms, Before, Tokens) -->
    { opens_clause(Before) }, ahead(First),
    (   { memberchk(First, [with, at, as]) }, stretch(Items), [','-_], ahead(Subject), \+ ( [_], ['\'s'-_] ),
        { row_item(Terms, Subject), context(Terms, Before, Context), cell_phrase(Terms, Items, setting(row, Context, plain), Said), append([Subject|Said], [;], Tokens) }
    ;   { \+ row_item(Terms, First), \+ memberchk(First, [',', and, that, which, who, since, as]) }, stretch(Items), clause_end, \+ ( ['('-_], { last(Items, name(Row)), is_row(Terms, Row) } ), \+ ( [Joint-_], { memberchk(Joint, [and, or, ',']) }, [name(_)-_], \+ finite_ahead ),
        { whole(Terms, Before, Items, Tokens) }
    ).
row_clause(Terms, Before, Tokens) -->
    { get_dict(told, Terms, true), valued_subject(Terms, Before, Value) }, stretch(Items), rows_ahead(Terms, Before),
    { Items = [First|_], verb_like(First), \+ ( member(Item, Items), row_class(Terms, Item), \+ header_tie(Terms, Item, _, _) ), \+ row_class(Terms, First), ( select(not, Items, Own) -> Tokens = [does, not, Verb] ; Own = Items, Tokens = [Verb] ),
      worded_column(Terms, ['_'|Own], name(Value), setting(value, []), P), ( P = turned(Meant) -> true ; Meant = turned(P) ), Verb = w(verb, column(Meant), ed) }.
row_clause(Terms, Before, Tokens) -->
    { \+ get_dict(told, Terms, true), Before = [_|_] }, new_trait(Terms, Before, Tokens).

% "To get a refund, it must be late", "With 12 more credits, she can graduate", "On the Gold plan, it ships free"
supposing(_, [to|_], Verb) --> !, ( { memberchk(Verb, [must, need, needs]) } -> [] ; { memberchk(Verb, [has, have]) }, word_key(to) ).
supposing(Terms, Items, Verb) -->
    ( { memberchk(Verb, [can, could, will, would, may]) }, \+ word_key(not) -> [] ; { member(Item, Items), ( Item = name(Value) -> true ; Value = Item ), memberchk(Value, Terms.constants) } ),
    { \+ ( cell_phrase(Terms, Items, setting(row, [], plain), Said), borne_out(Terms, Said) ) }.

borne_out(Terms, Said) :-
    get_dict(query, Terms, Query), Said = [w(verb, _, _)|_], forall(nextto(w(verb, column(P), _), Token, Said), once(( sub_term(Row, Query), atom(Row), ( Token = name(Value) -> true ; Value = Token ), column_holds(Terms, P, Row, Value) ))).

no_verb_last(Terms, Items) :-
    last(Items, Last), \+ memberchk(Last, [a, an, the]), ( atom(Last) -> once(( header_tie(Terms, Last, _, _) ; unit(Last, _) ; memberchk(Last, [up, off, out]) ; onwards(_, [or, Last], []) ; Last == old ; stored_spelling(Terms.store, Last, _) ; \+ stem(Last, _, base), \+ stem(Last, _, s) )) ; true ).

% What follows may be the verb of a plural.
verb_ahead --> ( finite_ahead -> [] ; \+ \+ ( word_key(Key), { atom(Key), Key @>= a, \+ function_word(Key), \+ unit(Key, _) }, \+ clause_end ) ).

sayings(against, "versus; vs; compared with/to; against; to").

amount(Terms, P, Value) --> quantity(Terms, Value, Columns), { Columns == any -> true ; memberchk(P, Columns) }.

% A value is the subject, perhaps with the name of its column: "Julia manages ...", "the Leeds depot has ...".
valued_subject(Terms, Before, Value) :-
    Before = [name(Value)|Earlier], \+ is_row(Terms, Value), \+ ( Earlier = [Token|_], governs(Token) ), column_holds(Terms, _, _, Value), \+ title_holder(Terms, Value, _, _), !.

rows_ahead(Terms, Before) -->
    \+ \+ (   [name(Row)-_] -> { is_row(Terms, Row) }, \+ ['\'s'-_]
          ;   [them-_] -> []
          ;   word_key(Word), { memberchk(Word, [?, :]) } -> { member(Token, Before), class_token(Terms, Token) ; Word == (:) }
          ;   ( word_key(both) | [N-_], { integer(N) ; atom(N), cardinal(N) } | words([the, following]) | word_key(the) | word_key(these) ), ( [] | [name(_)-_] ), ( class_word(Terms) | [things-_] | [Token-_], { class_token(Terms, Token) } | [name(Row)-_], { is_row(Terms, Row) } )
          ).

ahead(Token), [Token-Place] --> [Token-Place].

row_item(Terms, Item) :- ( Item = name(Row) -> is_row(Terms, Row) ; memberchk(Item, [it, he, she, they]) ).

verb_like(Item) :- atom(Item), Item @>= a, ( auxiliary(Item) -> true ; memberchk(Item, [also, only, still, already, just, now, both, all, never, share, shares, actually]) -> true ; \+ function_word(Item) ).

% Subject is `row`, `role` for "her doctor", `class`, or `relative` for a "who" or "that" after a class.
subject(Terms, [')'|Tokens], Subject) :- !,
    once(append(_, ['(', name(Row)|Earlier], Tokens)), subject(Terms, [name(Row)|Earlier], Subject).
subject(Terms, [Last|Earlier], Subject) :-
    (   Last = name(Name), ( is_row(Terms, Name) ; title_holder(Terms, Name, _, _) )
    ->  ( Earlier = [of, Role|_] -> of_rows(Terms, Role), Subject = role ; \+ ( Earlier = [Token|_], governs(Token) ), Subject = row )
    ;   memberchk(Last, [it, he, she, they, someone, anyone]) -> \+ ( Earlier = [Token|_], governs(Token) ), Subject = row
    ;   memberchk(Last, [her, him, them]) -> Earlier = [Make|_], memberchk(Make, [makes, making]), Subject = row
    ;   memberchk(Last, [who, which, that])
    ->  (   Earlier = [Noun|_], ( class_token(Terms, Noun) ; memberchk(Noun, [those, person, people, one, ones, anyone, someone]) ) -> Subject = relative
        ;   Last \== that, ( Earlier = [] ; Earlier = [',', name(Row)|_], is_row(Terms, Row) ), Subject = row
        )
    ;   class_token(Terms, Last), \+ ( Earlier = [Mark|_], ( Mark = name(Row) -> is_row(Terms, Row) ; memberchk(Mark, ['\'s', its, his, her, their]) ) )
    ->  \+ ( ( Earlier = [of, w(_, _, _)|_] ; Earlier = [_, of, w(_, _, _)|_] ) ), Subject = class
    ;   Earlier = [Mark|_], memberchk(Mark, ['\'s', its, his, her, their]) -> of_rows(Terms, Last), Subject = role
    ;   memberchk(Last, [and, but, or]) -> goes_on(Terms, Earlier), Subject = row
    ;   ( Last = name(_) ; value(Last) ), once(( append(Own, [that, _|_], Earlier), \+ ( member(Token, Own), ( auxiliary(Token) ; Token == that ) ) )),
        include(subsumes_term(w(verb, _, _)), Own, [w(verb, column(_), _)]), Subject = row
    ),
    !.

governs(Token) :- ( Token = w(Part, _, _) -> memberchk(Part, [verb, role]) ; atom(Token), ( preposition_word(Token) ; Token == same ) ).

% "and is in Leeds" is said of the subject, unless that is a cell.
goes_on(Terms, Earlier) :-
    once(( member(Token, Earlier), ( row_item(Terms, Token) ; class_token(Terms, Token) ) )),
    \+ ( member(Mark, ['\'s', its, his, her, their, the]), append(_, [Verb|Subject], Earlier), auxiliary(Verb), ( Subject = [w(_, _, _), Mark|_] ; Subject = [w(_, _, _), w(_, _, _), Mark|_] ; Subject = [name(_), of|_] ) ).

of_rows(Terms, Role) :-
    Role = w(_, _, _), used_predicate(Terms, use(role, [Role], ''), P), ( column_sort(Terms, P, _) -> link_column(Terms, P) ; true ).

% "servers", or "dogs" where a cell says "Dog".
class_token(Terms, Token) :-
    (   Token = w(open(w(Key, _, _)), _, Form) -> ( row_class(Terms, Key) -> true ; Form == s, uninflected(Key, Value), stored_spelling(Terms.store, Value, _) )
    ;   Token = w(Part, Stem, Form), atom(Stem), memberchk(Part, [class, any, role]), used_predicate(Terms, use(noun, [Token], none), p(noun, Noun, _)),
        ( row_class(Terms, Noun) -> true ; Form == s, stored_spelling(Terms.store, Noun, _) )
    ).

% "Is X ...?", and "that makes X ...".
inverted(Before, Verb) :-
    (   Before = [_, Make|_], memberchk(Make, [makes, making]) -> Verb = is
    ;   append(Subject, [Verb|Earlier], Before), auxiliary(Verb)
    ->  ( Earlier = [] ; Earlier = [Mark|_], memberchk(Mark, [',', :]), \+ ( member(Token, Earlier), ( auxiliary(Token) ; Token = w(verb, _, _) ) ), \+ memberchk(name(_), Earlier) ),
        \+ ( member(Token, Subject), ( Token = w(verb, _, _) ; Token = w(trait, _, _) ; memberchk(Token, [that, who, which, ',']) ) )
    ),
    !.

bare(Said, Tokens) :- ( Said = [Verb|Tokens], auxiliary(Verb) -> true ; Tokens = Said ).

modifies(Before, First, Last) :-
    (   preposition_word(First) -> true
    ;   \+ auxiliary(First), \+ function_word(First), stem(First, _, Form),
        ( Form == ing -> true ; Last == false -> true ; Form == ed, once(( member(Verb, Before), ( auxiliary(Verb) ; Verb = w(verb, _, _) ) )) )
    ).

% Manner is `open` in a question or a condition.
said_of(Terms, Before, Manner, Items, Tokens) :-
    (   trait_phrase(Terms, Before, Items, Found) -> Tokens = Found
    ;   context(Terms, Before, Context), \+ may_be_other(Terms, Before, Items, Context), cell_phrase(Terms, Items, setting(row, Context, Manner), Tokens)
    ).

context(Terms, Before, Context) :-
    (   member(Token, Before), ( Token = w(_, column(P), _) ; Token = w(role, _, _), used_predicate(Terms, use(role, [Token], ''), P) ), column_sort(Terms, P, Sort), Sort \== text
    ->  Context = [P]
    ;   asked_columns(Terms, Context)
    ).

% "It is $178" may be of a sum, and "she is 6" of her age.
may_be_other(Terms, Before, [Verb|Items], Context) :-
    memberchk(Verb, [is, are, was]), member(Number, Items), number(Number),
    (   forall(member(Item, Items), ( number(Item) ; function_word(Item) )) -> integer(Number), \+ ( Context == [], bound(_, Items, _) ), ( column_sort(Terms, p(role, age, ''), _) ; \+ memberchk(w(verb, column(_), _), Before) )
    ;   Before = [it|_], Context == [], forall(member(Item, Items), ( number(Item) ; function_word(Item) ; Item @< a ))
    ),
    !.

whole(Terms, Before, Items, Tokens) :-
    ( Before = [so|_] -> true ; forall(member(Token, Before), memberchk(Token, [',', -, yes, no, so, therefore])) ), asked_trait(Terms, Items, Tokens), !.
whole(Terms, Before, Items, Tokens) :-
    once(( member(Verb, Items), atom(Verb), ( auxiliary(Verb) ; Verb == we ; \+ function_word(Verb), stem(Verb, _, Form), memberchk(Form, [s, ed]) ) )),
    ( Before == [], Items = [Opens|_], auxiliary(Opens) -> Manner = open ; Manner = plain ),
    context(Terms, Before, Context),
    (   get_dict(told, Terms, true), append(Front, [Row|Back], Items), Front \== [], ( Row == it -> \+ ( last(Front, Last), \+ verb_like(Last), \+ preposition_word(Last) ), Manner == plain ; Row = name(_), row_item(Terms, Row) )
    ->  append(Front, Back, Others),
        (   done_to(Terms, Front, Back, Found) -> Said = Found
        ;   ( member(name(_), Front) -> Order = value ; Order = row ), \+ ( Manner == open, Front = [_] ),
            \+ ( Order == value, last(Front, for), \+ ( member(Word, Others), column_word(Terms, Word, _) ) ),       % we have an iPhone for her
            cell_phrase(Terms, Others, setting(Order, Context, Manner), Said)
        ),
        ( Manner == open -> bare(Said, Own), Tokens = [is, Row|Own] ; Tokens = [Row|Said] )
    ;   Items = [First|_], ( get_dict(told, Terms, true) -> memberchk(First, [there, we]), get_dict(query, Terms, Query), compound(Query) ; Before = [if|_], ( First == there ; number(First) ; memberchk(First, [more, less, fewer, at, no]) ) ),
        \+ ( member(Item, Items), ( Item = name(_) ; row_class(Terms, Item) ) ), once(( member(Word, Items), atom(Word), header_tie(Terms, Word, _, _) )),
        cell_phrase(Terms, Items, setting(row, [], Manner), Said), Tokens = [it|Said]
    ).
