:- module(popperly_traits,
          [ with_traits/3,              % +Premises, +Terms0, -Terms
            trait_phrase/4,             % +Terms, +Before, +Items, -Tokens
            done_to/4,                  % +Terms, +Front, +Back, -Tokens
            asked_trait/3,              % +Terms, +Items, -Tokens
            new_trait//3,               % +Terms, +Before, -Tokens
            labelling/1                 % +Verb
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(terms), [mapsubterms/3]).
:- autoload('../../facts/store', [stored_spelling/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_words).
:- use_module(columns).
:- use_module(inflection).
:- use_module(row_reading).
:- autoload(terms, [used_predicate/3]).

/** <module> What the rules say of a row, in whatever words

A _trait_ is what a rule, or a column of yes and no, says of one row: that it "is on the dean's list", "can be renewed online"
or "requires insurance". Other words say the same where they have its _gist_: its mode, and the words that are left.
They become the token w(trait, all([X], Formula), base).

| mode       | as in                                          |
|------------|------------------------------------------------|
| `may`      | can, is allowed to; `done` for "can be ...ed"  |
| `must`     | needs, requires, has to                        |
| `owed`     | qualifies for, is eligible for, is entitled to |
| `gets`     | gets, includes, comes with; `has` for "has"    |
| `is`, `does` | is, counts as; any other verb                |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous mode//1.

%!  with_traits(+Premises, +Terms0, -Terms) is det.
%   Terms has its `traits`, as trait(Formula, Mode, Words, Columns, Source). Columns are those that its rule speaks of.
with_traits(Premises, Terms0, Terms) :-
    findall(trait(Formula, Mode, Words, Columns, Source),
            ( get_dict(columns, Terms0, [_|_]), trait(Premises, Terms0, Formula, Items, Columns, Source), gist(Terms0, Items, false, Mode, Words) ), Found),
    sort(1, @<, Found, Traits), put_dict(traits, Terms0, Traits, Terms).

trait(_, Terms, all([v(0)], Formula), [is|Words], [], column) :-
    column_sort(Terms, P, truth), P = p(role, Text, ''), phrase_items(Text, Words),
    (   Words = [Word], stem(Word, Stem, Form), used_predicate(Terms, use(adjective, [w(class, Stem, Form)], none), Class) -> Formula = isa(Class, v(0))
    ;   once(( member(Key, [yes, true, y]), stored_spelling(Terms.store, Key, Yes), column_holds(Terms, P, _, Yes) )), Formula = rel(P, v(0), Yes)
    ).
trait(Premises, Terms, Formula, Items, Columns, rule) :-
    member(premise(Rule, 0, said(_)), Premises), Rule = all(Variables, Body), sub_term(Part, Body), compound(Part), worded(Part, Terms, X, Items), memberchk(X, Variables),
    mapsubterms(renamed(X), Part, Own), open_formula(all([v(self)], Own), Open), numbered_formula(Open, Formula),
    findall(P, ( column_sort(Terms, P, _), once(sub_var(P, Rule)) ), Columns).

renamed(X, X, v(self)).

worded(isa(P, X), Terms, X, Items) :- \+ ( arg(2, P, Text), ( row_class(Terms, Text) ; stored_spelling(Terms.store, Text, _) ; column_sort(Terms, p(role, Text, ''), _) ) ), predicate_items(P, Items).
worded(rel(P, X, Object), Terms, X, Items) :-
    atom(Object), \+ stored_spelling(Terms.store, Object, _), unstored(Terms, P), predicate_items(P, Verb), phrase_items(Object, Words), append(Verb, Words, Items).
worded(some([Y], and(Parts)), Terms, X, Items) :-
    append(Kinds, [rel(P, X, Y)], Parts), unstored(Terms, P), predicate_items(P, Verb), maplist(kind_items(Y), Kinds, Words), append([Verb|Words], Items).

kind_items(Y, isa(p(_, Text, _), Y), Words) :- phrase_items(Text, Words).

unstored(Terms, P) :- \+ memberchk(stored(_, P, _), Terms.stored).

predicate_items(p(Sort, Text, Preposition), Items) :-
    ( Sort = modal(Modal) -> Front = [Modal] ; memberchk(Sort, [verb, phrase]) -> Front = [] ; memberchk(Sort, [noun, adjective, state]), Front = [is] ),
    phrase_items(Text, Words), ( memberchk(Preposition, [none, '']) -> Back = [] ; Back = [Preposition] ), append([Front, Words, Back], Items).

% gist(+Terms, +Items, -Denied, -Mode, -Words)
gist(Terms, Items, Denied, Mode, Words) :-
    spelled(Items, All), maplist(atomic, All), foldl(denied(Terms), All, Parted, []), partition(denial, Parted, Denials, Plain), ( Denials == [] -> Denied = false ; Denials = [_], Denied = true ),
    exclude(adverb, Plain, Bare), modes(Bare, Modes, Left), exclude(slight(Terms), Left, Words), moded(Modes, Bare, Words, Mode).

% "unpaid", where "paid" is a trait.
denied(Terms, Word) -->
    (   { atom(Word), member(Prefix, [un, in, non]), atom_concat(Prefix, Own, Word), get_dict(told, Terms, true), get_dict(traits, Terms, Traits),
          ( Own == eligible ; memberchk(trait(_, _, [Own], _, _), Traits) ), \+ memberchk(trait(_, _, [Word], _, _), Traits) }
    ->  [not, Own]
    ;   [Word]
    ).

denial(Word) :- memberchk(Word, [not, no, non, without]).

adverb(Word) :- memberchk(Word, [currently, still, already, also, indeed, therefore, now, just, definitely, unfortunately, officially, yet, actually, thus, both, too, does, do, will, clearly, longer, here, today, anymore, right, moment, present]).

slight(Terms, Word) :- ( memberchk(Word, [a, an, the, any, in, on, at, of, for, to, as, with, '\'s', their, its, his, her, your, be, been, status, you, us]) -> true ; row_class(Terms, Word) ).

modes([], [], []).
modes([Word|Words], Modes, Left) :-
    (   mode(Mode, [Word|Words], Rest) -> Modes = [Mode|Others], modes(Rest, Others, Left) ; Left = [Word|More], modes(Words, Modes, More) ).

sayings(mode(is), "has/have been/reached/become; qualifies/qualify/counts/count/classed/classified/marked/flagged/treated/listed/regarded as; is; are; am; considered; deemed").
sayings(mode(must), "has/have to; must; should; need/needs/needed/require/requires/required").
sayings(mode(may), "can; may; able; allowed/allow/allows/permitted/permit/permits").
sayings(mode(owed), "has/have earned; eligible; entitled; qualify; qualifies").
sayings(mode(gets), "get/gets/earn/earns/receive/receives/include/includes/included/offer/offers; come/comes with").
sayings(mode(has), "has; have").

moded(Modes, Items, Words, Mode) :-
    (   memberchk(must, Modes) -> \+ memberchk(may, Modes), Mode = must
    ;   memberchk(may, Modes) -> ( ( memberchk(gets, Modes) ; memberchk(has, Modes) ) -> Mode = owed ; memberchk(be, Items) -> Mode = done ; Mode = may )
    ;   Modes == [has], Words = [Word], memberchk(Word, [expired, lapsed, retired, graduated, matured, closed, ended]) -> Mode = is
    ;   member(Mode, [owed, gets, has]), memberchk(Mode, Modes) -> true
    ;   Words = [Word], atom(Word), atom_concat(Front, able, Word), atom_length(Front, Length), Length > 4, Front \== avail -> Mode = done
    ;   ( memberchk(is, Modes) ; Items = [be|_] ) -> Mode = is
    ;   Mode = does
    ).

% as_good(+Said, +Own, +Source)
as_good(Mode, Mode, _) :- !.
as_good(Said, Own, Source) :-
    (   memberchk(Said-Own, [owed-gets, gets-owed, has-gets, gets-has, owed-may, may-owed, owed-done]) -> true
    ;   Source == column, Own == is, memberchk(Said, [has, gets])
    ).

alike(Mode, Said, Own) :-
    (   Said == Own -> true
    ;   atom(Said), atom(Own),
        (   memberchk(Mode, [must, done, owed]) -> family(Said, Roots), family(Own, Others), member(Root, Roots), memberchk(Root, Others)
        ;   stem(Said, Stem, Form), stem(Own, Stem, Other), subset([Form, Other], [base, s])
        )
    ),
    !.

%!  trait_phrase(+Terms, +Before, +Items, -Tokens) is semidet.
%   Items say a trait, or deny it. They may leave out its end where that is plain: "is eligible", "cannot enter it".
trait_phrase(Terms, Before, Items, Tokens) :-
    get_dict(traits, Terms, Traits), Traits \== [], \+ ( member(Item, Items), ( memberchk(Item, [and, or, ',']) ; Item = name(Row), is_row(Terms, Row) ) ),
    gist(Terms, Items, Denied, Mode, Words),
    (   findall(Formula, ( member(Trait, Traits), whole(Terms, Mode, Words, Items, Trait), arg(1, Trait, Formula) ), Found), Found \== []
    ->  ( Found = [Meant] -> true ; findall(Own, ( member(Own, Found), memberchk(trait(Own, Mode, _, _, _), Traits) ), [Meant]) -> true ; include(asked(Terms), Found, [Meant]) )
    ;   get_dict(told, Terms, true), findall(Formula, ( member(Trait, Traits), begun(Terms, Before, Mode, Words, Trait), arg(1, Trait, Formula) ), [Meant])
    ),
    trait_tokens(Denied, Meant, Tokens).

trait_tokens(false, Formula, [is, w(trait, Formula, base)]).
trait_tokens(true, Formula, [is, not, w(trait, Formula, base)]).

% "overdue for patching", by a rule about the last patch.
whole(Terms, Mode, Words, Items, trait(_, Own, Needed, Columns, Source)) :-
    \+ ( Mode-Own-Source == gets-owed-column, \+ get_dict(told, Terms, true) ),        % a rule may ask more for a bonus than "Bonus eligible"
    ( as_good(Mode, Own, Source) -> true ; Needed = [pay|_], subset([Mode, Own], [must, does]) ), ( Needed == [] -> Mode == owed ; true ), foldl(taken(Own), Needed, Words, Extra),
    forall(member(Word, Extra), ( Mode-Own == may-owed, memberchk(Word, [play, take, use, claim, join, enter, apply, request]) -> true ;
                                  append(_, [Link|Later], Items), memberchk(Link, [for, on]), memberchk(Word, Later), Needed \== [], column_word(Terms, Word, P), memberchk(P, Columns) )),
    !.

taken(Mode, Word, Words, Others) :- select(Said, Words, Others), alike(Mode, Said, Word), !.

begun(Terms, Before, Mode, Words, trait(Formula, Own, Needed, _, Source)) :-
    (   get_dict(query, Terms, _) -> asked(Terms, Formula) ; Mode == owed ; Mode == is, Words = [_], Formula = all(_, rel(_, _, _)) ),
    (   append(Front, [Pronoun], Words), memberchk(Pronoun, [it, one, them, any]) -> as_good(Mode, Own, Source), ( Front == [] -> ( Mode == is -> Pronoun == one ; Mode \== does ) ; Front = [Verb], Needed = [First, _|_], alike(Own, Verb, First) )
    ;   Words = [First, Last] -> Mode == Own, Needed = [First, _, Last]
    ;   Words = [Word] -> ( Mode == is -> Own == is, Formula = all(_, rel(_, _, _)), Needed = [Word, _|_] ; as_good(Mode, Own, Source), memberchk(Own, [gets, owed, must]), last(Needed, Word) )
    ;   Words == [], ( Mode == owed -> true ; Before = [_|Earlier], concluding(Earlier) ),
        ( as_good(Mode, Own, Source) ; memberchk(Mode-Own, [may-done, does-must, does-gets, does-owed, does-has, is-done, is-owed, owed-is]) )
    ),
    !.

concluding(Earlier) :- subtract(Earlier, [',', yes, no], [Word|_]), memberchk(Word, [so, therefore]).

asked(Terms, all([X], Formula)) :-
    get_dict(query, Terms, Query), compound(Query), open_formula(all([X], Formula), all(_, Open)), \+ \+ ( sub_term(Part, Query), subsumes_term(Open, Part) ).

%!  done_to(+Terms, +Front, +Back, -Tokens) is semidet.
%   The items round a row say that anyone can do something to it: "Can I cancel ... online?"
done_to(Terms, Front, Back, Tokens) :-
    select(Who, Front, Others), memberchk(Who, [i, we, you]), !, append(Others, [be|Back], Items), trait_phrase(Terms, [], Items, Tokens).

%!  asked_trait(+Terms, +Items, -Tokens) is semidet.
%   Items say what is asked, and leave out the row: "No sign-off is needed."
asked_trait(Terms, Items, [name(Row)|Tokens]) :-
    get_dict(query, Terms, whether(Asked, _)), append(Front, [Be|Back], Items), memberchk(Be, [is, are]), Front = [_|_],
    subtract(Back, [not, also], [Done]), memberchk(Done, [needed, required, included, allowed, permitted]), append([[Be], Back, Front], Own),
    trait_phrase(Terms, [], Own, Tokens), last(Tokens, w(trait, Trait, _)), open_formula(Trait, all([Row], Open)), open_formula(Asked, Open), atom(Row).

%!  new_trait(+Terms, +Before, -Tokens)// is semidet.
%   In a rule, "can be renewed online" and "can do balayage" are traits. So are other words that the grammar cannot take apart, if Terms is `loose`:
%   in its `main` clause or in `all`. They must hide no condition.
new_trait(Terms, Before, Tokens) -->            % cannot be ordered or returned; can do cuts, colour and perms
    { \+ conditional(Before) }, \+ \+ ( word_key(Verb), { modal(Verb) ; labelling(Verb) } ), stretch(Items), \+ \+ ( \+ [_] | word_key(End), { memberchk(End, ['.', if, unless, when, only]) } ),
    { denial_of(Items, Plain, Denied), conjoined(Plain, [First, Second|Others], Joint), First = [Modal|Words], ( get_dict(loose, Terms, _) -> true ; get_dict(source, Terms, rules), modal(Modal), of_no_column(Terms, Modal, Words) ),
      \+ ( member([Opens, _|_], [Second|Others]), atom(Opens), ( labelling(Opens) ; \+ function_word(Opens), stem(Opens, _, s) ) ),
      append([First, Second|Others], All), label_words(Terms, All),
      (   ( modal(Modal) -> Head = [Modal, _] ; Head = [Modal] ), append(Head, [_|_], First), forall(member(Own, [Second|Others]), ( Own = [_] ; Own = [Article|_], memberchk(Article, [a, an, the]) )),
          ( Joint == and -> true ; Denied == true -> true ; memberchk(Modal, [can, may]) )
      ->  maplist(append(Head), [Second|Others], Later), Labels = [First|Later]
      ;   exclude(==(','), Plain, Whole), Labels = [Whole]
      ),
      foldl(joined_label(Denied), Labels, [and|Tokens], []) }.
new_trait(Terms, Before, Tokens) -->
    (   finite_ahead -> [] ; { Before = [w(_, _, s)|_] ; Before = [they|_] } -> [] ; \+ \+ ( word_key(Verb), { labelling(Verb) } ) ), stretch(Items), clause_end,
    { denial_of(Items, Plain, Denied), spelled(Plain, [First|Words]), \+ row_class(Terms, First),
      (   ( Words = [be, Done] ; Words = [be, re, Done] ), modal(First), atom(Done), stem(Done, _, ed)
      ->  \+ ( column_sort(Terms, P, truth), header_tie(Terms, Done, P, _), First == must ), ( memberchk(First, [can, may]) -> true ; plain_words(Terms, Plain) )
      ;   get_dict(source, Terms, rules), modal(First), of_no_column(Terms, First, Words), label_words(Terms, Plain) -> true
      ;   get_dict(loose, Terms, Where), ( conditional(Before) -> Where == all, \+ ( member(Word, Words), column_word(Terms, Word, _), \+ function_word(Word) ) ; true ),
          \+ ( Before = [Last|_], ( auxiliary(Last) ; memberchk(Last, [a, an, the, every, each, all, no, not]) ) ), ( plain_words(Terms, Plain) -> true ; label_words(Terms, Plain) )
      ),
      label_tokens(Denied, [First|Words], Tokens) }.

denial_of(Items, Plain, Denied) :- ( Items = [Verb, Not|Later], memberchk(Not, [not, no, never]) -> Plain = [Verb|Later], Denied = true ; Plain = Items, Denied = false ).

conjoined(Items, [First|Others], Joint) :-
    once(( append(First, [Mark|Rest], Items), memberchk(Mark, [',', and, or]) )), First = [_|_], ( Mark == ',', Rest = [Own|Later], memberchk(Own, [and, or]) -> true ; Own-Later = Mark-Rest ),
    ( Own == ',' -> conjoined(Later, Others, Joint) ; Later = [_|_], Joint = Own, Others = [Later] ).

joined_label(Denied, Items) --> { spelled(Items, Words), label_tokens(Denied, Words, Tokens) }, [and], Tokens.

label_tokens(Denied, Words, Tokens) :- phrase_predicate(Words, P), trait_tokens(Denied, all([v(0)], isa(P, v(0))), Tokens).

modal(Word) :- memberchk(Word, [can, may, must, should]).

%!  labelling(+Verb) is nondet.
%   What follows it is what a rule grants or demands.
labelling(Verb) :- atom(Verb), member(Base, [need, require, get, receive, qualify, deserve, earn, pay]), ( Verb = Base ; with_s(Base, Verb) ).

% The grammar would lose the "can" of "can be used for training" and "can have surgery".
of_no_column(Terms, Modal, Words) :-
    (   Words = [be, Done|_] -> atom(Done), stem(Done, _, ed), \+ column_word(Terms, Done, _)
    ;   Words = [have|Own], memberchk(Modal, [can, may]), \+ ( member(Word, Own), ( number(Word) ; cardinal(Word) ; column_word(Terms, Word, _) ) )
    ).

% After such a verb any words will do, but those that open a clause, weaken it, or may say which rows are meant.
label_words(Terms, [First|Items]) :-
    ( modal(First) ; labelling(First) ; memberchk(First, [does, do]) ; memberchk(First, [has, have]), Items = [to|_] ; memberchk(First, [is, are]), Items = [Word|_], memberchk(Word, [allowed, permitted, eligible, entitled, required]) ), !,
    ( Items = [only|Said] -> true ; Said = Items ), maplist(label_word, Said), \+ ( append(_, [Verb, to, be|_], [First|Items]), \+ labelling(Verb), \+ memberchk(Verb, [has, have, allowed, required]) ),
    \+ ( append(_, [Their|Nouns], Items), memberchk(Their, [their, its, his, her]), member(Noun, Nouns), \+ memberchk(Noun, [own, owns]), header_tie(Terms, Noun, _, _) ),
    \+ ( append(Front, [Link|Later], Items), linking(Link), \+ its_object(Front, Link), member(Cell, Later), of_cell(Terms, Link, Cell) ),
    \+ ( append(Lead, [Number|_], Items), ( number(Number) ; cardinal(Number) ), \+ last(Lead, within), \+ ( Lead == [], memberchk(First, [get, gets, receive, receives]) ),
         nextto(Before, Unit, [First|Items]), \+ memberchk(Before, [per, each, every]), atom(Unit), \+ function_word(Unit), column_word(Terms, Unit, P), column_sort(Terms, P, number) ).

label_word(Item) :-
    (   Item = name(Name) -> \+ atom_length(Name, 1)
    ;   number(Item) -> true
    ;   atom(Item), ( Item @>= a -> true ; memberchk(Item, ['\'s', '%', $, &, /]) -> true ; sub_atom(Item, 0, 1, _, Digit), char_type(Digit, digit) ), \+ doubt(Item),
        \+ ( auxiliary(Item), \+ memberchk(Item, [do, have]) ),
        \+ memberchk(Item, [ and, only, who, whom, whose, which, that, where, when, whenever, while, until, once, since, provided, although, though, except, excluding, otherwise, however,
                             usually, often, sometimes, typically, generally, normally, mostly, rarely, seldom, almost, nearly, hardly, barely ])
    ).

linking(Word) :- memberchk(Word, [in, at, on, with, without, from, for, as, after, before, under]).

% "qualifies for the Senior plan", "can be used for training"
its_object(Front, Link) :- memberchk(Link, [for, as, at, in, on]), ( Front == [] ; Front = [_], Link \== in, Link \== at ; Front = [be, _], Link == for ).

of_cell(Terms, Link, Item) :-
    (   Item = name(Name) -> stored_spelling(Terms.store, Name, _)
    ;   atom(Item), \+ function_word(Item), ( stored_spelling(Terms.store, Item, _) ; memberchk(Link, [with, without, after, before]), header_tie(Terms, Item, _, header(_)) )
    ).

conditional([Last|Before]) :-
    (   memberchk(Last, [that, who, which]) -> true
    ;   append(Clause, [If|_], [Last|Before]), memberchk(If, [if, unless, when]), \+ memberchk(then, Clause), \+ memberchk(',', Clause) -> true
    ).

plain_words(Terms, [First|Items]) :-
    forall(member(Item, Items),
           (   Item = name(Name) -> \+ stored_spelling(Terms.store, Name, _), \+ atom_length(Name, 1)
           ;   ( number(Item) ; atom(Item), cardinal(Item) ) -> \+ ( member(Word, Items), atom(Word), \+ function_word(Word), header_tie(Terms, Word, P, _), column_sort(Terms, P, number) )
           ;   atom(Item), \+ doubt(Item),
               ( memberchk(Item, [a, an, the, of, to, in, on, at, for, by, as, from, into, up, out, off, be, their, its, every, each, per, down, near, against, through, via, across,
                                   same, next, own, shared, common, all, any, again, automatically, immediately, directly]) -> true ; memberchk(Item, [with, without]) -> \+ ( member(Word, Items), header_tie(Terms, Word, _, _) )
               ; memberchk(Item, [under, over, above, below, within]) -> \+ ( member(Number, Items), number(Number) ) ; \+ function_word(Item), ( Item @>= a ; memberchk(Item, ['\'s', '%', $]) ) )
           )),
    atom(First), \+ nextto(to, be, Items), \+ ( nextto(Their, Noun, Items), memberchk(Their, [their, its]), header_tie(Terms, Noun, _, _) ).

phrase_predicate([First|Words], p(Sort, Text, none)) :-
    (   memberchk(First, [can, may, must, should]) -> Sort = modal(First), Own = Words
    ;   memberchk(First, [is, are]) -> Sort = adjective, Own = Words, once(( Words = [Word, _|_], \+ memberchk(Word, [a, an]) ; member(Word, Words), \+ memberchk(Word, [a, an]), ( number(Word) ; function_word(Word) ) ))
    ;   memberchk(First, [does, do]) -> Sort = phrase, Own = Words
    ;   ( memberchk(First, [has, have]) -> true ; \+ function_word(First) ), Sort = phrase, uninflected(First, Verb), Own = [Verb|Words], Words \== []
    ),
    Own \== [], atomic_list_concat(Own, ' ', Spaced), foldl(closed_up, [' \'s'-'\'s', ' %'-'%', '$ '-($)], Spaced, Text).

closed_up(Old-New, Text0, Text) :- atomic_list_concat(Parts, Old, Text0), atomic_list_concat(Parts, New, Text).
