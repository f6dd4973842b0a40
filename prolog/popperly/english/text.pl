:- module(popperly_text,
          [ plain_text/2,               % +Text, -Plain
            case_folded/2,              % +Text, -Lower
            ascii/1,                    % +Text
            unaccented/2,               % +Text, -Bare
            replaced/4,                 % +Old, +New, +Text0, -Text
            holds_any/2,                % +Text, +Characters
            trimmed/2                   % +Text, -Trimmed
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- if(exists_source(library(unicode))).
:- autoload(library(unicode), [unicode_map/3]).
:- else.
unicode_map(Text, Text, _).
:- endif.

/** <module> Text without the typography that carries no meaning

Text is an atom. Whole texts are only ever searched and cut by built-in
predicates, which is many times quicker than a walk over their characters.
*/

%!  plain_text(+Text, -Plain:atom) is det.
%   Plain has one form for each letter, apostrophe, hyphen, space and line end,
%   and none of a terminal's colours.
plain_text(Text, Plain) :-
    atom_string(Atom, Text),
    (   ascii(Atom)
    ->  Spelled = Atom
    ;   unicode_map(Atom, Composed, [stable, compose]),
        findall(Old-New, ( typography(Olds, New), sub_atom(Olds, _, 1, _, Old) ), Changes),
        foldl(changed, Changes, Composed, Spelled)
    ),
    (   holds_any(Spelled, "\e\r\v\f")
    ->  foldl(changed, ['\r\n'-'\n', '\r'-'\n', '\v'-'\n', '\f'-'\n'], Spelled, Lines),
        colourless(Lines, Plain)
    ;   Plain = Spelled
    ).

%!  ascii(+Text) is semidet.
ascii(Text) :-
    string_bytes(Text, Bytes, utf8),
    length(Bytes, Length),
    atom_length(Text, Length).

typography('\u2018\u2019\u02bc\u00b4\u2032', '\'').
typography('\u201c\u201d', '"').
typography('\u2010\u2011\u2012\u2013\u2212', '-').
typography('\u00a0\u2009\u202f\u3000', ' ').
typography('\u200b\ufeff', '').
typography('\u0085\u2028\u2029', '\n').
typography('\u2014', ' - ').
typography('\u3002', '.').
typography('\uff1a', ':').
typography('\uff0c', ', ').

changed(Old-New, Text0, Text) :-
    replaced(Old, New, Text0, Text).

colourless(Text, Plain) :-
    atomic_list_concat([First|Escaped], '\e[', Text),
    maplist(after_colour, Escaped, Rests),
    atomic_list_concat([First|Rests], Plain).

after_colour(Escaped, Rest) :-
    (   once(sub_atom(Escaped, Before, 1, After, m)),
        sub_atom(Escaped, 0, Before, _, Colour),
        split_string(Colour, "", "0123456789;", [""])
    ->  sub_atom(Escaped, _, After, 0, Rest)
    ;   atom_concat('\ufffd[', Escaped, Rest)
    ).

%!  case_folded(+Text, -Lower:atom) is det.
%   As downcase_atom/2, in any locale.
case_folded(Text, Lower) :-
    (   ascii(Text)
    ->  Folded = Text
    ;   unicode_map(Text, Folded, [casefold])
    ),
    downcase_atom(Folded, Lower).

%!  unaccented(+Text, -Bare:atom) is det.
unaccented(Text, Bare) :-
    (   ascii(Text)
    ->  Bare = Text
    ;   unicode_map(Text, Bare, [decompose, stripmark])
    ).

%!  replaced(+Old, +New, +Text0, -Text) is det.
replaced(Old, New, Text0, Text) :-
    atomic_list_concat(Parts, Old, Text0),
    atomic_list_concat(Parts, New, Text).

%!  holds_any(+Text, +Characters:string) is semidet.
holds_any(Text, Characters) :-
    split_string(Text, Characters, "", [_, _|_]).

%!  trimmed(+Text, -Trimmed:atom) is det.
trimmed(Text, Trimmed) :-
    split_string(Text, "", " \t\n", [String]),
    atom_string(Trimmed, String).
