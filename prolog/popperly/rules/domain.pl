:- module(popperly_domain,
          [ load_domain/1,              % +NameOrFolder
            domain_key/1,               % -Key
            select_domain/1,            % +Key
            default_domain/1,           % -Name
            domain_faults/3,            % +NameOrFolder, -Folder, -Faults
            domain_folder/1,            % -Folder
            domain_module/2,            % +Name, -Module
            declared/1,                 % ?Term
            exclusive/0,
            word/3,                     % ?Word, ?Kind, ?Gender
            converse/2,                 % ?Kind, ?Inverse
            word_level/2,               % +Word, -Level
            made/4,                     % ?Word, ?Series, ?Counts, ?Base
            gendered/3,                 % +Word, +Gender, -Specific
            inverted/3,                 % +Word, +Gender, -Inverse
            agrees/2,                   % +Word1, +Word2
            loosely/2,                  % +Said, +Truth
            label/1,                    % ?Word
            spelling/2,                 % ?Word, ?Hyphenated
            relation_named/2            % +Name, -Word
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(data_file).
:- use_module(domain_faults).
:- autoload(law_text, [file_wordings/2]).
:- use_module(made).

/** <module> The vocabulary in use

A domain is a folder. Its relations.pl and wording.pl are read as data. A graph needs no
wording.pl, and may have more wordings in its rules.txt. A
_kind_ is a gender-free relation. A _word_ is a kind, or its name for one
gender. The gender `any` stands for an unknown one. A word that a series makes is
found when it is asked about, but only listed words are enumerated.
*/

%!  domain_folder(-Folder) is semidet.
%   The folder of the domain in use.

%!  domain_key(-Key) is semidet.
%   An atom that stands for the vocabulary in use, and for no other.

%!  declared(?Term) is nondet.
%   Term stands in the domain's relations.pl or wording.pl.

%!  word(?Word, ?Kind, ?Gender) is nondet.
%   Word says Kind of someone of Gender. A kind is its own word for `any`.

%!  converse(?Kind, ?Inverse) is nondet.
%   If B is A's Kind, then A is B's Inverse.

%!  spelling(?Word, ?Hyphenated) is nondet.
%   Outside Prolog, Word is written with hyphens, or as the domain has spelled it.
:- dynamic domain_key/1, domain_folder/1, declared/1, word/3, converse/2, spelling/2, words_of/2.

% Each vocabulary stays loaded, in a module named by its key. These lead there.
vocabulary([domain_folder(_), declared(_), word(_,_,_), converse(_,_), spelling(_,_), words_of(_,_)]).

% A domain's code imports popperly(toolkit), wherever it lies.
:- multifile user:file_search_path/2.
user:file_search_path(popperly, Folder) :-
    module_property(popperly_domain, file(File)),
    member(Part, ['.', stories, rules, logic, console]),
    atom_concat('../', Part, Relative),
    absolute_file_name(Relative, Folder, [relative_to(File)]).

shipped_domains(Folder) :-
    module_property(popperly_domain, file(File)),
    absolute_file_name('../../../bk', Folder, [relative_to(File)]).

%!  default_domain(-Name) is det.
%   The domain that bk/default.pl names.
default_domain(Name) :-
    shipped_domains(Folder),
    directory_file_path(Folder, 'default.pl', File),
    data_terms(File, [default_domain(Name)-_]).

%!  load_domain(+NameOrFolder) is det.
%   Replace the vocabulary by a shipped domain's, or by a folder's.
%   Of inert(Folder), only the data is used, and none of its code is ever loaded.
load_domain(Given) :-
    (   Given = inert(Spec) -> Marks = [inert-none] ; Spec = Given, Marks = [] ),
    find_domain(Spec, Folder),
    findall(Term, domain_term(Folder, Term), Terms),
    load_terms(Folder, Terms, Marks),
    (   declared(graph), \+ in_folder(Folder, 'learned.pl', _), in_folder(Folder, 'rules.txt', File),
        file_wordings(File, Wordings), Wordings \== []
    ->  foldl(reworded, Wordings, Terms, All), load_terms(Folder, All, Marks)
    ;   true
    ).

in_folder(Folder, Name, File) :-
    directory_file_path(Folder, Name, File), exists_file(File).

% A relation is written in its latest wording, and read in all of them.
reworded(reading(Template, Relation)-Place, Terms0, Terms) :-
    ( select(sentence(Old, Relation)-At, Terms0, reading(Old, Relation)-At, Others) -> true ; Others = Terms0 ),
    append(Others, [sentence(Template, Relation)-Place], Terms).

load_terms(Folder, Terms, Marks) :-
    variant_sha1(Folder-Terms-Marks, Key),
    (   current_predicate(Key:domain_folder/1)
    ->  select_domain(Key)
    ;   vocabulary_fault(Folder, Terms, Place, Message)
    ->  refuse_at(Place, "~w", [Message])
    ;   append(Marks, Terms, All),
        add_domain(Key, Folder, All)
    ).

add_domain(Key, Folder, Terms) :-
    select_domain(Key),
    forall(member(Term-_, Terms), assertz(Key:declared(Term))),
    forall(declared(relation(Kind, Words)), add_relation(Key, Kind, Words)),
    forall(declared(inverse(Kind, Inverse)), add_inverse(Key, Kind, Inverse)),
    dynamic(Key:converse/2),            % a graph domain may have none
    assertz(Key:domain_folder(Folder)).

%!  select_domain(+Key) is det.
%   Go back to a vocabulary that was loaded before. No file is read.
select_domain(Key) :-
    (   domain_key(Key)
    ->  true
    ;   vocabulary(Heads),
        maplist(retractall, [domain_key(_)|Heads]),
        forall(( member(Head, Heads), look_up(Key, Head, Body) ), assertz((Head :- Body))),
        assertz(domain_key(Key))
    ).

look_up(Key, Head, Body) :-
    (   memberchk(Head, [word(_,_,_), converse(_,_), spelling(_,_)])
    ->  Body = ( Key:Head *-> true ; made_entry(Key, Head) )
    ;   Body = Key:Head
    ).

%!  exclusive is semidet.
%   Two things have at most one relation, as they do in any domain but a graph.
exclusive :-
    \+ declared(graph).

%!  made(?Word, ?Series, ?Counts, ?Base) is semidet.
%   The domain's Series makes Word from Base, with a list of Counts. Give Word, or the rest.
made(Word, Series, Counts, Base) :-
    domain_key(Key),
    made_word(Key, Word, Series, Counts, Base).

%!  domain_faults(+NameOrFolder, -Folder, -Faults) is det.
%   Faults lists (File:Line)-Message for all that keeps the domain from loading.
domain_faults(Spec, Folder, Faults) :-
    find_domain(Spec, Folder),
    findall(Term, domain_term(Folder, Term), Terms),
    findall(Place-Message, vocabulary_fault(Folder, Terms, Place, Message), Found),
    sort(Found, Faults).

find_domain(Spec, Folder) :-
    shipped_domains(Shipped),
    (   (   directory_file_path(Shipped, Spec, Found)
        ;   Found = Spec
        ),
        directory_file_path(Found, 'relations.pl', File),
        exists_file(File)
    ->  absolute_file_name(Found, Folder)
    ;   directory_files(Shipped, Entries),
        findall(Name, ( member(Name, Entries), atom_codes(Name, [First|_]),
                        code_type(First, lower), \+ file_name_extension(_, pl, Name) ), Listed),
        sort(Listed, Sorted),
        atomic_list_concat(Sorted, ', ', Names),
        refuse("unknown domain ~w: it is neither a folder with a relations.pl \c
                nor one of ~w", [Spec, Names])
    ).

domain_term(Folder, Term-Place) :-
    maplist(directory_file_path(Folder), ['relations.pl', 'wording.pl'], [Relations, Wording]),
    data_terms(Relations, Own),
    ( Terms = Own ; ( exists_file(Wording) -> true ; \+ memberchk(graph-_, Own) ), data_terms(Wording, Terms) ),
    member(Written-Place, Terms),
    (   Written = relation(Kind)
    ->  Term = relation(Kind, [])
    ;   Term = Written
    ).

add_relation(Key, Kind, Words) :-
    assertz(Key:words_of(Kind, Words)),
    forall(member(Gender-Word, [any-Kind|Words]),
           ( assertz(Key:word(Word, Kind, Gender)),
             spelled(Word, Spelled),
             assertz(Key:spelling(Word, Spelled))
           )).

spelled(Word, Spelled) :-
    (   declared(spelled(Word, Own))
    ->  Spelled = Own
    ;   atomic_list_concat(Parts, '_', Word),
        atomic_list_concat(Parts, '-', Spelled)
    ).

add_inverse(Key, Kind, Inverse) :-
    sort([Kind-Inverse, Inverse-Kind], Pairs),
    forall(member(From-To, Pairs), assertz(Key:converse(From, To))).

%!  domain_module(+Name, -Module) is semidet.
%   Load Name.pl of the domain, which is code. Fails if it has none.
domain_module(Name, Module) :-
    \+ declared(inert),
    domain_folder(Folder),
    file_name_extension(Name, pl, Base),
    directory_file_path(Folder, Base, File),
    exists_file(File),
    use_module(File, []),
    once(module_property(Module, file(File))).

% A copy of a domain has the module names of its original. Each is then named by its file.
:- multifile user:term_expansion/2.
user:term_expansion((:- module(Name, Exports)), (:- module(File, Exports))) :-
    prolog_load_context(source, File),
    domain_folder(Folder),
    file_directory_name(File, Folder),
    module_property(Name, file(Original)),
    Original \== File.

%!  gendered(+Word, +Gender, -Specific) is det.
%   A gender-free Word becomes its word for Gender. Any other stays as it is.
gendered(Word, Gender, Specific) :-
    (   word(Word, Kind, _),
        Kind == Word,
        word(Found, Kind, Gender)
    ->  Specific = Found
    ;   Specific = Word
    ).

%!  inverted(+Word, +Gender, -Inverse) is semidet.
%   The gender-aware inverse map: if B is A's Word and A has Gender, then A is
%   B's Inverse.
inverted(Word, Gender, Inverse) :-
    word(Word, Kind, _),
    converse(Kind, InverseKind),
    !,
    gendered(InverseKind, Gender, Inverse).

%!  agrees(+Word1, +Word2) is semidet.
%   Both words can be true at once: one kind, and no two different genders.
agrees(Word, Word) :- !.
agrees(Word1, Word2) :-
    word(Word1, Kind, Gender1),
    word(Word2, Kind2, Gender2),        % asked with Kind, a miss would search the made words
    Kind2 == Kind,
    (   Gender1 == any
    ;   Gender2 == any
    ),
    !.

%!  loosely(+Said, +Truth) is semidet.
%   People also use the word Said for someone who is, to be exact, their Truth.
loosely(Said, Truth) :-
    word(Said, Kind, Gender),
    declared(loosely(Kind, Exact)),
    gendered(Exact, Gender, Word),
    agrees(Word, Truth),
    !.

%!  label(?Word) is nondet.
%   Word may be a model's final answer.
label(Word) :-
    (   declared(labels(Words))
    ->  member(Word, Words)
    ;   words_of(Kind, Words),
        (   Words == []
        ->  Word = Kind
        ;   member(_-Word, Words)
        )
    ).

%!  relation_named(+Name, -Word) is semidet.
%   Name is Word, written with underscores or with hyphens, quoted or not.
relation_named(Name, Word) :-
    (   atom(Name),
        word(Name, _, _)
    ->  Word = Name
    ;   format(atom(Text), "~w", [Name]),
        downcase_atom(Text, Lower),
        once((   spelling(Word, Spelled), downcase_atom(Spelled, Lower)
             ;   spelling(Word, Lower)
             ))
    ).

%!  word_level(+Word, -Level) is semidet.
%   How many of the domain's levels the relation goes up: a grandchild is at -2.
word_level(Word, Level) :-
    declared(levels(_, Steps)),
    word(Word, Kind, _),
    (   memberchk(Kind-Level, Steps)
    ;   converse(Kind, Inverse), memberchk(Inverse-Down, Steps), Level is -Down
    ),
    !.
