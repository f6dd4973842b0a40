:- module(popperly_inflection,
          [ stem/3,                     % +Key, -Stem, -Form
            word_root/2,                % +Key, -Root
            without_e/2,                % +Stem, -Root
            family/2,                   % +Key, -Roots
            uninflected/2,              % +Word, -Base
            with_s/2,                   % +Base, -Word
            indefinite/2                % +Noun, -Phrase
          ]).
:- use_module(library(lists)).

/** <module> The forms of a word that nobody has seen

A _stem_ is what the forms of one word share, and need be no word: "butterfly" and "butterflies"
have `butterfli`. Only inflections go, so "kindness" is not "kind".
*/

term_expansion(irregular(Form, Text), Clauses) :-
    split_string(Text, " \n", " \n", Pairs),
    findall(irregular(Word, Base, Form),
            ( member(Pair, Pairs), atomic_list_concat([Base|Words], :, Pair), member(Word, Words) ),
            Clauses).

:- discontiguous irregular/3.

irregular(s, "child:children man:men woman:women person:people mouse:mice goose:geese foot:feet tooth:teeth ox:oxen
              wolf:wolves leaf:leaves knife:knives wife:wives life:lives calf:calves elf:elves shelf:shelves
              thief:thieves half:halves dwarf:dwarves cactus:cacti fungus:fungi octopus:octopi have:has").
irregular(ing, "go:going owe:owing").
irregular(ed, "eat:ate:eaten see:saw:seen buy:bought sell:sold make:made take:took:taken give:gave:given
               write:wrote:written win:won lose:lost build:built lead:led hold:held teach:taught send:sent
               pay:paid meet:met speak:spoke:spoken drive:drove:driven fly:flew:flown beat:beaten know:known
               catch:caught keep:kept bring:brought spend:spent begin:began:begun grow:grew:grown
               bite:bitten run:ran come:came sit:sat stand:stood bear:born have:had").

%!  stem(+Key, -Stem, -Form) is det.
%   Form is `base`, `s`, `ed` or `ing`. Before the last two, a silent "e" is lost.
stem(lives, live, s) :- !.
stem(Key, Stem, Form) :-
    (   irregular(Key, Base, Found)
    ->  Form = Found, root(Base, Stem)
    ;   ending(Suffix, Found, Least), atom_concat(Front, Suffix, Key), atom_length(Front, Length), Length >= Least,
        \+ no_ending(Suffix, Front)
    ->  Form = Found, ( Form == s -> root(Front, Stem) ; undoubled(Front, Single), root(Single, Stem) )
    ;   Form = base, root(Key, Stem)
    ).

ending(s, s, 2).
ending(ed, ed, 2).
ending(ing, ing, 3).

no_ending(s, Front) :- sub_atom(Front, _, 1, 0, Last), memberchk(Last, [s, u]).
no_ending(s, Front) :- memberchk(Front, [ga, len, iri, tenni, ax, thi, alia, atla, canva, bia]).
no_ending(s, Front) :- sub_atom(Front, _, _, 0, si).
no_ending(ed, Front) :- sub_atom(Front, _, 1, 0, e) ; memberchk(Front, [sh, br, sl]).
no_ending(ing, Front) :- memberchk(Front, [str, spr, sibl]).

% "horse" and "horses" lose their "e", as "bus" and "buses" have none.
root(Word, Root) :-
    (   atom_concat(Front, e, Word), sub_atom(Front, _, 1, 0, Last), memberchk(Last, [s, x, z, h, i, o])
    ->  Root = Front
    ;   atom_concat(Front, y, Word)
    ->  atom_concat(Front, i, Root)
    ;   Root = Word
    ).

undoubled(Front, Single) :-
    (   sub_atom(Front, Before, 1, 0, Last), sub_atom(Front, _, 1, 1, Last), Before > 2, sub_atom(bgmnprt, _, 1, _, Last)
    ->  sub_atom(Front, 0, Before, _, Single)
    ;   Single = Front
    ).

%!  word_root(+Key, -Root) is det.
%!  without_e(+Stem, -Root) is det.
%   "hire" and "hired" have one Root, though not one stem.
word_root(Key, Root) :- stem(Key, Stem, _), without_e(Stem, Root).

without_e(Stem, Root) :- ( atom_concat(Short, e, Stem) -> Root = Short ; Root = Stem ).

%!  family(+Key, -Roots) is det.
%   Its root, then those that it may be made from. "expires", "expiry" and "expiration" have one in common.
family(Key, [Root|Others]) :-
    word_root(Key, Root),
    findall(Base,
            (   member(Ending, [er, or, lor, ler, e, i, iti, ic, is, ing, al, ur, ation, cation, ion, ment, anc, enc, enci, li, ship, abl]), atom_concat(Front, Ending, Root),
                atom_length(Front, Length), Length > 2, ( Single = Front ; undoubled(Front, Single), Single \== Front ), ( atom_concat(Short, y, Single) -> atom_concat(Short, i, Base) ; Base = Single )
            ;   memberchk(Root-Base, [ birth-bear, dob-bear, admission-admit, submission-submit, subscription-subscrib, annual-year, annualli-year, daili-dai,
                                       sal-sell, enrolment-enroll, maximum-max, minimum-min, qti-quantiti, dept-department, avg-averag, amt-amount, mgr-manag, num-number,
                                       temp-temperatur, sq-squar, ft-foot, est-estimat, org-organization, acct-account, exp-expir, cert-certif, payment-pai, cancell-cancel ])
            ),
            Others).

%!  uninflected(+Word, -Base) is det.
%   The likeliest singular of a noun, or plain form of a verb in -s.
uninflected(Word, Base) :-
    (   irregular(Word, Found, s), Word \== lives -> Base = Found
    ;   \+ stem(Word, _, s) -> Base = Word
    ;   atom_concat(Front, ies, Word), atom_length(Front, Length), Length > 1 -> atom_concat(Front, y, Base)
    ;   atom_concat(Front, es, Word), hissing(Front), \+ ( member(End, [as, is, os, rs, ns, ous, aus]), sub_atom(Front, _, _, 0, End) )
    ->  Base = Front
    ;   atom_concat(Base, s, Word)
    ).

hissing(Word) :- member(End, [s, x, z, ch, sh, o]), sub_atom(Word, _, _, 0, End), !.

%!  with_s(+Base, -Word) is det.
with_s(Base, Word) :-
    (   irregular(Found, Base, s) -> Word = Found
    ;   hissing(Base) -> atom_concat(Base, es, Word)
    ;   atom_concat(Front, y, Base), \+ vowel(Front, _, 0) -> atom_concat(Front, ies, Word)
    ;   atom_concat(Base, s, Word)
    ).

%!  indefinite(+Noun, -Phrase) is det.
indefinite(Noun, Phrase) :-
    ( vowel(Noun, 0, _) -> atom_concat('an ', Noun, Phrase) ; atom_concat('a ', Noun, Phrase) ).

vowel(Word, Before, After) :-
    sub_atom(Word, Before, 1, After, Letter), sub_atom(aeiou, _, 1, _, Letter), !.
