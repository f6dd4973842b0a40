:- module(popperly_headers,
          [ header_words/2,             % +Header, -Words
            header_role/2,              % +Header, -Role
            triple_column/3,            % +Header, ?Part, -Rank
            header_class/2,             % +Header, -Class
            title_class/2,              % +Title, -Class
            people_table/2,             % +Class, +Headers
            refers_to/2,                % +Header, -Whom
            holds_people/1,             % +Header
            holds_codes/1,              % +Header
            holds_dates/1,              % +Header
            holds_several/1,            % +Header
            relation_like/1,            % +Text
            phrase_like/1               % +Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../english/common').
:- use_module('../english/text').
:- use_module(keys).

/** <module> What the words of a header say of its column

A _class_ is spelled as a relation is, in the singular: `employee`, `line_item`. It is [] where
nothing shows it.
*/

%!  header_words(+Header, -Words) is det.
header_words(Header, Words) :-
    split_string(Header, "():/", " ", Parts),
    atomic_list_concat(Parts, ' ', Bare),
    relation_words(Bare, Found),
    exclude(==(''), Found, Words).

%!  header_role(+Header, -Role) is det.
%   Role is id(Class), name(Class), `first`, `last`, `title`, `login` or `other`.
header_role(Header, Role) :-
    header_words(Header, Words),
    atomic_list_concat(Words, Joined),
    once(role(Joined, Words, Role)).

role(Joined, _, first) :- memberchk(Joined, [firstname, givenname, forename]).
role(Joined, _, last) :- memberchk(Joined, [lastname, familyname, surname]).
role(Joined, _, title) :- memberchk(Joined, [title, label]).
role(Joined, _, login) :- memberchk(Joined, [email, emailaddress, workemail, username, login]).
role(Joined, _, name([])) :- memberchk(Joined, [fullname, displayname, legalname]).
role(Joined, _, id([])) :- memberchk(Joined, ['', index, row, unnamed0]).
role(_, Words, name(Class)) :- append(Front, [name], Words), words_class(Front, Class).
role(_, Words, id(Class)) :-
    append(Front, [Last], Words),
    memberchk(Last, [id, ids, no, nr, num, number, #, code, key, sku, uuid, ref, reference, tag]),
    words_class(Front, Class).
role(_, _, other).

%!  triple_column(+Header, ?Part, -Rank) is nondet.
%   Header may name the Part of a triple. The plainest names have the lowest Rank, and one of
%   `weak` rank is as often a table's column.
triple_column(Header, Part, Rank) :-
    header_words(Header, All),
    ( append(Words, [Last], All), Words \== [], memberchk(Last, [id, name]) -> true ; Words = All ),
    atomic_list_concat(Words, Joined),
    part_names(Part, Names, Weak),
    ( nth1(Rank, Names, Joined) ; memberchk(Joined, Weak), Rank = weak ).

part_names(head, [head, subject, subj, src, entity1, node1, headentity, sourcenode, h, s, source], [from, start, entity]).
part_names(relation, [ relation, relationship, predicate, rel, pred, edge, relationtype, relationshiptype,
                       edgetype, verb, r, p ],
           [property, attribute, type, label, link]).
part_names(tail, [tail, object, obj, target, dst, entity2, node2, tailentity, targetnode, t, o], [to, end, value]).
part_names(source, [source, document, doc, graph], []).

%!  header_class(+Header, -Class) is det.
%   What the things are that a column of names holds.
header_class(Header, Class) :-
    header_role(Header, Role),
    (   compound(Role) -> arg(1, Role, Class)
    ;   Role == other -> header_words(Header, Words), words_class(Words, Class)
    ;   Class = []
    ).

%!  title_class(+Title, -Class) is det.
%   The name of a file or a sheet shows a class by a plural, or as in "employee list".
title_class(Title, Class) :-
    header_words(Title, Words),
    (   (   member(Word, Words), singular(Word, Found), Found \== Word
        ;   nextto(Word, Next, Words), collection(Next), singular(Word, Found)
        ),
        \+ collection(Found), \+ closed_word(Found), \+ holds_any(Found, "0123456789")
    ->  Class = Found
    ;   Class = []
    ).

collection(Word) :-
    memberchk(Word, [list, data, table, export, record, row, sheet, directory, roster, detail, file, result, value, entry]).

words_class(Words, Class) :-
    (   append(Front, [Last], Words)
    ->  singular(Last, One), append(Front, [One], All), atomic_list_concat(All, '_', Class)
    ;   Class = []
    ).

singular(Word, One) :-
    (   memberchk(Word-Found, [ people-person, children-child, men-man, women-woman, movies-movie,
                                species-species, series-series, news-news, statuses-status, buses-bus ])
    ->  One = Found
    ;   member(Plural-Singular, [ss-ss, us-us, is-is, ies-y, sses-ss, xes-x, ches-ch, shes-sh, s-'']),
        atom_concat(Stem, Plural, Word), atom_length(Stem, Length), Length > 1
    ->  atom_concat(Stem, Singular, One)
    ;   One = Word
    ).

%!  people_table(+Class, +Headers) is semidet.
%   The rows are people: their class says so, or a column that only people have.
people_table(Class, _) :-
    person(Class),
    !.
people_table(_, Headers) :-
    member(Header, Headers), header_words(Header, Words), atomic_list_concat(Words, Joined),
    memberchk(Joined, [firstname, surname, lastname, jobtitle, salary, hiredate, dateofbirth, gender, reportsto]),
    !.

person(Class) :-
    memberchk(Class, [ person, employee, emp, staff, worker, member, user, student, teacher, patient, doctor,
                       player, author, candidate, applicant, contractor, contact, agent, guest, colleague ]).

% Such names have a first name and a surname.
named_as_people(Noun) :-
    (   person(Noun) -> true
    ;   memberchk(Noun, [ coach, vet, chef, nurse, rep, lead, head, host, pilot, captain, attorney, mechanic, client, tenant, landlord, architect, consultant, analyst, judge,
                          admin, resident, athlete, participant, intern, child, kid, pupil, graduate, recruit, hire, accountant, assistant, attendee, trainee, assignee, crew ])
    ->  true
    ;   member(Ending, [er, or, ist, ian]), atom_concat(Front, Ending, Noun), atom_length(Front, Length), Length > 2
    ->  \+ memberchk(Noun, [ center, color, floor, sector, number, order, quarter, semester, cluster, server, flavor, gender, chapter, major, minor, corridor, tower, folder,
                             container, router, printer, computer, monitor, sensor, paper, offer, transfer, flower, river, trailer, tractor, playlist, list ])
    ).

%!  refers_to(+Header, -Whom) is nondet.
%   A number in this column may be the id of a row of class(Class), of a `person`, or of `own` kind.
refers_to(Header, Whom) :-
    header_words(Header, Words),
    header_class(Header, Class),
    (   Whom = class(Class)
    ;   (   memberchk(Class, [ manager, line_manager, mgr, supervisor, boss, mentor, lead, head, owner, assignee,
                               approver, reviewer, author, spouse, father, mother ])
        ;   append(_, [reports, to|_], Words)
        ;   last(Words, by)
        )
    ->  Whom = person
    ;   member(Word, [parent, predecessor, predecessors, successor, prerequisite, prerequisites, depends, dependencies, blocked]),
        Words = [Word|_]
    ->  Whom = own
    ).

%!  holds_people(+Header) is semidet.
holds_people(Header) :-
    header_words(Header, All), ( append(Words, [name], All) -> true ; Words = All ), last(Words, Last), singular(Last, Word),
    once(( named_as_people(Word) ; refers_to(Header, person) ; Words == [assigned, to] )).

%!  holds_codes(+Header) is semidet.
%   Its 1.10 is not 1.1.
holds_codes(Header) :-
    header_words(Header, Words),
    last(Words, Last),
    memberchk(Last, [version, release, phone, ip, section, clause]).

%!  holds_dates(+Header) is semidet.
holds_dates(Header) :-
    header_words(Header, Words),
    ( Words = [date|_] ; last(Words, Last), memberchk(Last, [date, dob, birthday, birthdate]) ),
    \+ nextto(to, date, Words),
    !.

%!  holds_several(+Header) is semidet.
holds_several(Header) :-
    header_words(Header, Words),
    (   Words = [depends|_] -> true ; last(Words, Last), singular(Last, One), One \== Last ).

%!  relation_like(+Text) is semidet.
%   Spelled as relations are: "born in", "worksAt", "REPORTS_TO".
relation_like(Text) :-
    split_string(Text, "@", "", [_]),
    sub_atom(Text, 0, 1, _, First),
    ( char_type(First, prolog_atom_start) -> true ; phrase_like(Text) ).

%!  phrase_like(+Text) is semidet.
%   Worded as only relations are.
phrase_like(Text) :-
    relation_words(Text, [First, Second|More]),
    last([Second|More], Last),
    ( preposition_word(Last) -> true ; memberchk(First, [has, is]) ).
