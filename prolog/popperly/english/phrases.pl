:- module(popperly_phrases,
          [ person//1,                  % -Person
            people//1,                  % -People
            relation//1,                % -Relation
            relations//1,               % -Relation
            genitive//0,
            article//0,
            be//0,
            kin_of//2,                  % -Owner, -Relation
            part//1,                    % +Part
            preposition//0,
            templated//1                % -Fact
          ]).
:- use_module(lexicon).

/** <module> The phrases that stories and traces share

These nonterminals read tokens. tokens.pl says what those are.
*/

person(Person) --> [name(Named)], !, { Person = Named }.
person(Person) --> [the, name(Person)], { \+ relations_are_nouns }.
person(Person) --> ( [] | [the] | [a] | [an] ), [Noun, name(Person)], { atom(Noun), thing(Noun) }.

%!  people(-People)// is nondet.
%   "Ann, Bob and Cal", the longest list first.
people([Person|People]) --> person(Person), others(People).

others([Person]) --> ( [and] ; [',', and] ), person(Person).
others([Person, Next|People]) --> [','], person(Person), others([Next|People]).
others([]) --> [].

relation(Relation) --> modifiers, [rel(Relation)].      % older brother
relations(Relation) --> modifiers, [rels(Relation)].    % older brothers

modifiers --> modifiers(6).

modifiers(_) --> [].
modifiers(Room) --> [Word], { atom(Word), succ(Left, Room), once(( modifier(Word) ; idle(Word) )) },
    modifiers(Left).

idle(direct).  idle(immediate).  idle(common).  idle(shared).  idle(actual).

genitive --> ['\'s'].

article --> [the] | [a] | [an] | [another] | [].

be --> [is] | [was] | [are] | [were].

kin_of(A, R) --> person(A), genitive, relation(R).              % Ann's son
kin_of(A, R) --> article, relation(R), [of], person(A).         % the son of Ann

%!  templated(-Fact)// is nondet.
%   A fact in one of the domain's own sentences, where that opens with no name.
templated(Fact) --> { template(Parts, Fact), Parts \= [who(_)|_] }, parts(Parts).

parts([]) --> [].
parts([how(R), who(A)|Parts]) --> !, relation(R), preposition, person(A), parts(Parts).
parts([Part|Parts]) --> part(Part), parts(Parts).

part(who(Person)) --> !, person(Person).
part(how(Relation)) --> !, relation(Relation).
part(is) --> !, be.
part(Word) --> { memberchk(Word, [the, a, an]) }, !, article.
part(Token) --> [Token].

preposition --> [] | [of] | [to] | [with].
