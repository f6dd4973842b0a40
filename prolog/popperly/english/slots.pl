:- module(popperly_slots,
          [ slotted//2,                 % +Known, -Fact
            slot_name//2,               % +Known, -Name
            slot_relation//1,           % -Relation
            known_names/2               % +Names, -Known
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(common).
:- use_module(lexicon).
:- use_module(words).

/** <module> The domain's own sentences, with any words for their names

Here a name is told by where it stands, and needs no capital: "cal is ann's son".
These nonterminals read words, not tokens.
*/

%!  known_names(+Names, -Known) is det.
%   Known names are read as such, whatever words they are made of.
known_names(Names, Known) :-
    findall(Keys-Name, ( member(Name, Names), text_keys(Name, Keys), Keys \== [] ), Known).

%!  slotted(+Known, -Fact)// is nondet.
slotted(Known, [A, Relation, B]) -->
    key(relation), key('('), slot_name(Known, B), key(','), slot_name(Known, A), key(')'), key(=),
    quoted(slot_relation(Relation)).
slotted(Known, Fact) --> { template(Parts, Fact) }, slots(Parts, Known).

slots([], _) --> [].
slots([Part|Parts], Known) --> slot(Part, Parts, Known), slots(Parts, Known).

slot(who(Name), _, Known) --> !, quoted(slot_name(Known, Name)).
slot(how(Relation), Later, _) --> !,
    slot_relation(Relation),
    ( [] | { Later = [who(_)|_] }, ( key(of) | key(to) | key(with) ) ).
slot(is, _, _) --> !, ( key(is), ( key(also) | [] ) | key(was) | key(must), key(be) ).
slot(Word, [how(_)|_], _) --> { memberchk(Word, [the, a]) }, !,
    ( key(the) | key(a) | key(an) | key(another) | [] ).
slot(Token, _, _) --> { compound(Token) }, !, relation_token(Token).
slot(Key, _, _) --> key(Key).

quoted(Phrase) --> ( key('"') -> Phrase, ( key('"') -> [] ; [] ) ; Phrase ).

%!  slot_relation(-Relation)// is nondet.
slot_relation(Relation) --> slot_relation(6, Relation).

slot_relation(_, Relation) --> listed_token(rel(Relation)).
slot_relation(_, Relation) --> key(Word), { once(synonym(Word, Relation)) }.
slot_relation(Room, Relation) -->
    { succ(Left, Room) }, key(Word), { once(modifier(Word)) }, slot_relation(Left, Relation).

%!  slot_name(+Known, -Name)// is nondet.
slot_name(Known, Name) --> { member(Keys-Name, Known) }, keys(Keys).
slot_name(Known, Name) -->
    (   { \+ relations_are_nouns }                      % "the bank", "region A"
    ->  ( key(the) -> [] ; [] ), ( key(Noun), { once(thing(Noun)) } | [] )
    ;   []
    ),
    name_words(12, Words),
    { name_like(Words),
      maplist(arg(1), Words, Keys),
      ( memberchk(Keys-Spelled, Known) -> Name = Spelled ; words_text(Words, Name) )
    }.

% A plural, where the domain lists it: "children".
synonym(Word, Relation) :-
    declared(synonyms(Relation, Words)),
    memberchk(Word, Words).

keys([]) --> [].
keys([Key|Keys]) --> key(Key), keys(Keys).

name_words(Room, [Word|Words]) -->
    { succ(Left, Room) }, [Word], { name_word(Word) },
    ( { Words = [] } | name_words(Left, Words) ).

name_word(w(_, 'I', _)) :- !.
name_word(w(Key, _, _)) :-
    \+ function_word(Key),
    \+ doubt(Key),
    \+ memberchk(Key, ['\'s', :, -, =, '"']).

% "Mary Ann" and "mary ann" are names. "surely Ann" and "Well, Ann" are not.
name_like([Word]) :- !,
    spelled_with_letters(Word).
name_like(Words) :-
    \+ memberchk(w(_, 'I', _), Words),
    \+ ( Words = [w(a, _, _), Second|_], lower_case(Second) ),
    (   include(capitalised, Words, [_|_])
    ->  \+ ( member(Word, Words), lower_case(Word), Word = w(Key, _, _), \+ name_particle(Key) ),
        \+ memberchk(w(',', _, _), Words)
    ;   once(( member(Word, Words), spelled_with_letters(Word) ))
    ).

spelled_with_letters(w(_, Form, _)) :-
    sub_atom(Form, 0, 1, _, First),
    char_type(First, prolog_identifier_continue).

lower_case(w(_, Form, _)) :-
    sub_atom(Form, 0, 1, _, First),
    char_type(First, prolog_atom_start),
    First @< '\u0e00'.
