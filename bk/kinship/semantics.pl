:- module(kinship_semantics,
          [ relations/4,                % +Facts, +Genders, +Query, -Words
            consistent/2,               % +Facts, +Genders
            composition/4               % +Gender, +First, +Second, -Words
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(popperly(domain)).
:- use_module(families).
:- use_module(folding).
:- use_module(shapes).

/** <module> True kinship: what holds in the families that fit some facts

Everyone has one spouse. Every child's two parents are married to each other, so
siblings are full siblings. Nobody marries their kin, by blood or by marriage.
Different names are different people. Facts about step- and half-relatives lie
outside these families, and are left out.
*/

% A search that takes more inferences than this counts as "may hold".
effort(2_000_000).

may(Goal) :-
    effort(Limit),
    \+ \+ call_with_inference_limit(Goal, Limit, _).

ties(Facts, Ties) :-
    convlist(tie, Facts, Ties).

tie([A, Word, B], tie(A, Kind, B)) :-
    word(Word, Kind, _),
    shape(Kind, _),
    !.

%!  consistent(+Facts, +Genders) is semidet.
%   Some family fits Facts and Genders, a list of Person-Gender.
consistent(Facts, Genders) :-
    ties(Facts, Ties),
    may(( family(Ties, Genders, Cast, Unnamed),
          everyone(Cast, Unnamed, People),
          seat_all(People, true)
        )).

everyone(Cast, Unnamed, People) :-
    foldl(add_person, Cast, Unnamed, People).

add_person(_-role(Person, _), People, [Person|People]).

%!  relations(+Facts, +Genders, +Query, -Words) is det.
%   Words are what To is to From in the families that fit, nearest kin first,
%   with `other` for what has no word. Empty if none fits or the two are unlinked.
relations(Facts, Genders, [From, To], Words) :-
    ties(Facts, Ties),
    Question = question(Ties, Genders, From, To),
    (   From \== To,
        consistent(Facts, Genders),
        laid_out(Question, _, _, Walk, _)
    ->  height(Walk, Height),
        findall(Kind, ( shape(Kind, Shape), height(Shape, Height) ), Found),
        list_to_set(Found, Kinds),
        convlist(possible_word(Question), Kinds, Named),
        (   may(nameless(Question))
        ->  append(Named, [other], Words)
        ;   Words = Named
        )
    ;   Words = []
    ).

%!  composition(+Gender, +First, +Second, -Words) is det.
%   Words are what the Second of the First of someone of Gender may be to them.
composition(Gender, First, Second, Words) :-
    word(First, _, Middle),
    word(Second, _, Last),
    !,
    exclude(unknown, [a-Gender, b-Middle, c-Last], Genders),
    relations([[a, First, b], [b, Second, c]], Genders, [a, c], Words).

unknown(_-any).

laid_out(question(Ties, Genders, From, To), A, B, Walk, People) :-
    family(Ties, Genders, Cast, Unnamed),
    (   walk_between(Cast, From, To, Walk)
    ->  true
    ;   !, fail
    ),
    member_named(Cast, From, A),
    member_named(Cast, To, B),
    everyone(Cast, Unnamed, Everyone),
    maplist(arg(1), Walk, OnTheWay),
    append([[A, B], OnTheWay, Everyone], People).

possible_word(Question, Kind, Word) :-
    Question = question(_, Genders, _, To),
    (   memberchk(To-Gender, Genders)
    ->  may(holds(Question, Kind, _)),
        gendered(Kind, Gender, Word)
    ;   findall(Seat, ( member(Seat, [male, female]), may(holds(Question, Kind, Seat)) ), Seats),
        (   Seats = [Gender]
        ->  gendered(Kind, Gender, Word)
        ;   Seats = [_, _],
            Word = Kind
        )
    ).

holds(Question, Kind, Seat) :-
    laid_out(Question, A, B, Walk, People),
    (   var(Seat) -> true ; seated(B, Seat) ),
    shape(Kind, Shape),
    related(Shape, A, B, Claimed, Unnamed),
    turned(Claimed, Return),
    append(Walk, Return, Loop),
    fold(Loop),
    append(Unnamed, People, Everyone),
    seat_all(Everyone, true).

% Merging people only shortens a walk, and a walk with a name never loses it.
nameless(Question) :-
    laid_out(Question, A, B, Walk, People),
    seat_all(People, \+ has_name(Walk, A, B)).

has_name(Walk, A, B) :-
    direct(Walk, Direct),
    Direct \= [_, _, _, _, _|_],
    shape_of(Direct, A, B, Shape),
    shape(_, Shape).
