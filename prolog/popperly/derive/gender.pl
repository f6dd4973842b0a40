:- module(popperly_gender,
          [ known_genders/3,            % +Facts, +Cues, -Genders
            agreed_genders/3,           % +Facts, +Cues, -Genders
            presumed_genders/4,         % +Genders, +Facts, +Hints, -Presumed
            gender/3                    % +Genders, +Person, -Gender
          ]).
:- use_module(library(lists)).
:- use_module('../rules/domain').

/** <module> What is known of people's genders

Genders is a list of Person-Gender, in which the first pair for a person counts.
_Known_ genders may accuse a step. _Presumed_ ones only choose a word.
*/

%!  known_genders(+Facts, +Cues, -Genders) is det.
%   The genders on which the words of Facts and the story's Cues, a list of
%   Person-Gender, all agree.
known_genders(Facts, Cues, Genders) :-
    fact_cues(Facts, Cues, All),
    sort(All, Sorted),
    unanimous(Sorted, Genders).

%!  agreed_genders(+Facts, +Cues, -Genders) is semidet.
%   As known_genders/3, but fails where someone is given two genders.
agreed_genders(Facts, Cues, Genders) :-
    fact_cues(Facts, Cues, All),
    sort(All, Genders),
    sort(1, @<, Genders, Genders).

fact_cues([], Cues, Cues).
fact_cues([Fact|Facts], Cues, All) :-
    (   Fact = [_, Word, Person],
        word(Word, _, Gender),
        Gender \== any
    ->  All = [Person-Gender|Rest]
    ;   All = Rest
    ),
    fact_cues(Facts, Cues, Rest).

unanimous([], []).
unanimous([Person-Gender|Cues], Genders) :-
    (   Cues = [Person-_|_]
    ->  after(Person, Cues, Rest),
        unanimous(Rest, Genders)
    ;   Genders = [Person-Gender|More],
        unanimous(Cues, More)
    ).

after(Person, [Person-_|Cues], Rest) :- !, after(Person, Cues, Rest).
after(_, Cues, Cues).

%!  presumed_genders(+Genders, +Facts, +Hints, -Presumed) is det.
%   Genders, with its gaps filled from the first word of Facts for a person,
%   then from Hints, then from the domain's presumptions.
presumed_genders(Genders, Facts, Hints, Presumed) :-
    findall(Person-Gender,
            ( declared(presumes(Word, Gender)),
              member([Person, Word, _], Facts)
            ),
            Presumptions),
    append(Hints, Presumptions, Weak),
    fact_cues(Facts, Weak, Guessed),
    append(Genders, Guessed, Presumed).

%!  gender(+Genders, +Person, -Gender) is det.
%   Gender is `any` where Genders has none for Person.
gender(Genders, Person, Gender) :-
    (   memberchk(Person-Found, Genders)
    ->  Gender = Found
    ;   Gender = any
    ).
