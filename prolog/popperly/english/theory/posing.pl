:- module(popperly_posing,
          [ posed_theory/5,             % +Prompt, +Setting, -Posed, -Query, -Offered
            question_text/3,            % +Prompt, -Text, -Options
            gives_rules/1,              % +Posed
            own_premises/2              % +Trace, -Prompt
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module('../../facts/store', [text_tables/3, stored_spelling/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module('../cues').
:- use_module('../passage').
:- use_module('../words').
:- use_module(asking).
:- use_module(background).
:- use_module(columns, [column_holds/4, header_tie/4]).
:- use_module(familiar).
:- use_module(premises).
:- use_module(row_words).
:- use_module(rule_file).
:- use_module(scales).
:- use_module(terms).

/** <module> A prompt as a theory

Posed is posed(Key, Terms, Premises, Notes), where a premise
is premise(Formula, World, Source), as chaining.pl has it. A Source is said(Sentence), or `none` for what English says.

| note                        | says that                                                            |
|-----------------------------|----------------------------------------------------------------------|
| unread(Sentence, Mentions)  | it was not read, and names these things and predicates, or `all`     |
| complete(Predicates, Sentence) | nothing more holds of them, or of `all`, than follows             |
| limit(Text)                 | there was too much to read                                           |
| `whole`                     | the problem gives its own rules, and all that may bear on it was read |
*/

%!  posed_theory(+Prompt, +Setting, -Posed, -Query, -Offered) is semidet.
%   Setting is setting(Facts, Rules): a user's store or [], and their rules as File-Text, or `none`. Query and
%   Offered are those of asking.pl. Fails where nothing is given.
posed_theory(Prompt, setting(Facts, Rules), posed(Key, Terms, Premises, Notes), Query, Offered) :-
    text_tables(Prompt, Pasted, Rest),
    exclude(==([]), [Facts, Pasted], Stores), flatten(Stores, Store),
    rules_read(Store, Rules, Known, Standing, _),
    text_items(Rest, Known, Open, Items, Limit),
    ( get_dict(columns, Open, [_|_]) -> as_question(Items, Put) ; Put = Items ),
    asked(Put, Before, Asking, After),
    in_force(Open, Before, Earlier, Own0), append(Own0, After, Own),
    maplist(reading(Open, 1), Earlier, Old), maplist(reading(Open, 0), Own, New), append(Old, New, Readings),
    read_out(Readings, Open, Told, Said),
    append([Standing|Said], All),
    partition(is_premise, All, Given, Marks),
    once(( member(premise(_, _, Source), Given), Source \== none ; Store \== [] )),
    with_aliases([], Told, Short), row_synonyms(Given, Short, Worded, Synonymous), asked_query(Asking, Worded, Asked, Query, Offered),
    domain_uses(Asked, Uses), terms_of(Uses, Asked, Wider), domain_premises(Given, Wider, Related),
    append(Given, Synonymous, Joined), background(Joined, Wider, Linked, Implied),
    append([Joined, Implied, Related], Premises),
    closed_terms(Linked, Closed), replying(Items, Query, Closed, Terms),
    convlist(noted(Closed, Before), Marks, Noted), findall(Note, annotated(Closed, Query, Note), Found, Noted),
    (   Limit \== none -> Notes = [Limit]
    ;   Facts == [], whole(Terms, Premises, Query, Found) -> Notes = [whole|Found] ; Notes = Found ),
    variant_sha1(Prompt-Facts-Rules, Key).

is_premise(premise(_, _, _)).

% A conversation's turns add up. But after an earlier question they may be another problem's, and are only
% likely to hold where the last one has premises of its own.
in_force(Terms, Items, Earlier, Own) :-
    (   append(Front, [item(_, _, Words)|Back], Items), is_list(Words), memberchk(w(?, _, _), Words),
        \+ ( member(item(_, _, Later), Back), is_list(Later), memberchk(w(?, _, _), Later) )
    ->  (   append(_, [item(Label, _, Said)|Latest], Back), ( Label == turn ; is_list(Said), memberchk(w(answer, _, _), Said) ) -> true ; Latest = Back ),
        (   member(Item, Latest), reading(Terms, 0, Item, read(_, _, _)) -> Earlier = Front, Own = Latest ; Earlier = [], append(Front, Latest, Own) )
    ;   Earlier = [], Own = Items
    ).

% A row that is asked about has a note, such as "entered in error".
annotated(Terms, Query, unread(Text, [Row])) :-
    get_dict(columns, Terms, [_|_]), compound(Query),
    member(Header, [note, notes, comment, comments, remark, remarks]), header_tie(Terms, Header, P, _), \+ sub_var(P, Query),
    sub_term(rel(_, Row, _), Query), atom(Row), column_holds(Terms, P, Row, Text), atom(Text), text_keys(Text, Keys),
    once(( member(Key, Keys), atom(Key), ( doubt(Key) ; memberchk(Key, [error, mistake, outdated, stale, obsolete, unconfirmed, unverified, duplicate]) ) )).

% After an earlier question, whatever is said at any length may correct what that was asked of.
amends(Before, At, Keys) :-
    Keys = [_, _, _, _, _, _|_], \+ last(Keys, :), \+ memberchk(?, Keys), \+ memberchk(answer, Keys),
    member(item(_, Earlier, Words), Before), Earlier < At, is_list(Words), memberchk(w(?, _, _), Words),
    !.

noted(Terms, Before, Mark, Note) :-
    (   Mark = unread(item(_, At, Words))
    ->  maplist(arg(1), Words, Keys),
        term_tokens(Terms, Words, Placed), pairs_keys(Placed, All), exclude(stranger(Terms), All, Tokens),
        ( amends(Before, At, Keys) -> Mentions = all ; once(bearing(Keys, Tokens, Terms, Mentions)) ), Mentions \== [],
        words_text(Words, Text), Note = unread(Text, Mentions)
    ;   Mark = complete(Listed, Text), is_list(Listed), get_dict(chained, Terms, Chained)
    ->  findall(Direct, ( member(P-Direct, Chained), memberchk(P, Listed) ), All, Listed), Note = complete(All, Text)
    ;   Note = Mark
    ).

stranger(Terms, name(Name)) :-
    get_dict(things, Terms, Things), \+ memberchk(Name, Things),
    get_dict(store, Terms, Store), \+ ( Store \== [], stored_spelling(Store, Name, _) ).

bearing(Keys, _, _, all) :-
    member(Key, Keys),
    (   memberchk(Key, [transitive, symmetric, symmetrical, except, exception, exceptions, excluding, override, overrides, untrue, lie, lies, lied, lying, liar, disregard, correction])
    ;   memberchk(Key, [not, no, false, wrong, ignore, mistake, incorrect]), \+ memberchk(answer, Keys),
        member(Other, Keys), memberchk(Other, [above, statement, statements, rule, rules, fact, facts, premise, premises, previous, that, these])
    ;   last(Keys, :), append(_, Rest, Keys), cue(Kind, Rest, _), memberchk(Kind, [quotes, negates, hedges]), \+ memberchk(answer, Keys)
    ).
bearing(Keys, _, _, all) :-
    append(_, Rest, Keys), ( cue(retracts, Rest, _) ; rereading(Rest, _) ).
bearing(Keys, Tokens, Terms, all) :-
    get_dict(scales, Terms, [_|_]), get_dict(things, Terms, Things), length(Things, Count),
    (   member(Key, Keys), memberchk(Key, [circle, circular, tie, tied, ties, others])
    ;   nextto(Word, Noun, Tokens), ( cardinal(Word, N) ; integer(Word), N = Word ), N > 2, N =\= Count, atom(Noun), Noun @>= a, \+ memberchk(answer, Keys)
    ).
bearing(Keys, Tokens, _, []) :-
    \+ memberchk(name(_), Tokens),
    (   last(Keys, :), \+ Keys = [_, _, _, _, _, _, _, _, _|_]
    ;   Keys = [you, are, Article|_], memberchk(Article, [a, an, the])
    ;   Keys = [First|_], memberchk(First, [answer, respond, reply, help, explain, show, think, enclose, please, be, keep, cite])
    ).
bearing(_, Tokens, Terms, Mentions) :-
    findall(Mention, ( member(Token, Tokens), token_mention(Terms, Token, Mention) ), Found),
    sort(Found, Mentions).

% The problem has rules or an order, leaves no doubt which scales are one, and has told of all that it asks about.
whole(Terms, Premises, Query, Notes) :-
    \+ memberchk(unread(_, _), Notes), Query \== unread,
    get_dict(scales, Terms, Scales),
        gives_rules(posed(_, Terms, Premises, Notes)),
    ( Scales = [_, _|_] -> maplist(familiar, Scales) ; true ),
        get_dict(store, Terms, Store),
    \+ ( ( Query = whether(Asked, truth) ; Query = which(Asked) ), formula_atom(Asked, Atom), arg(N, Atom, Part),
         ( N == 1 -> Part = p(_, _, _) ; N == 2, atom(Part), Part \== (?), Store == [] ),
         \+ ( member(premise(Formula, _, Source), Premises), Source \= english(_), sub_var(Part, Formula) ) ).

%!  question_text(+Prompt, -Text, -Options) is det.
%   Its question and its options, one a line. Options lists Label-Words.
question_text(Prompt, Text, Options) :-
    open_terms([], None), text_items(Prompt, None, _, Items, _),
    asked(Items, Before, asking(_, Labelled), After),
    findall(Label-Said, ( member(item(Label, _, Words), Labelled), words_text(Words, Said) ), Options),
    once(append(Before, Rest, Items)), subtract(Rest, After, Own),
    findall(Line, ( member(item(Label, _, Words), Own), is_list(Words), words_text(Words, Said),
                    ( Label == none -> Line = Said ; format(atom(Line), "~w) ~w", [Label, Said]) ) ), Lines),
    atomic_list_concat(Lines, '\n', Text).

%!  own_premises(+Trace, -Prompt) is semidet.
%   What a trace with no prompt takes as given: each sentence up to its first "so", unless it gives a reason or an answer.
%   Fails where it concludes nothing.
own_premises(Trace, Prompt) :-
    text_rows(Trace, [], Rows), row_sentences(Rows, Sentences),
    once(( member(Words, Sentences), maplist(arg(1), Words, Keys), append(_, Rest, Keys), cue(concludes, Rest, _) )),
    convlist(granted, Sentences, Texts),
    atomic_list_concat(Texts, '\n\n', Prompt).

granted(Words, Text) :-
    maplist(arg(1), Words, Keys),
    \+ ( member(Key, Keys), memberchk(Key, [answer, because, since, must, ?]) ),
    (   append(Front, Rest, Keys), cue(concludes, Rest, _)
    ->  same_length(Front, All), append(All, _, Words), ( append(Own, [w(',', _, _)], All) -> true ; Own = All )
    ;   Own = Words
    ),
    Own \== [], words_text(Own, Text).

%!  gives_rules(+Posed) is semidet.
gives_rules(posed(_, _, Premises, _)) :-
    member(premise(Formula, 0, Source), Premises), Source \== none,
    ( Formula = all(_, _) ; Formula = if(_, _) ; Formula = some(_, _) ; Formula = either(_) ; formula_atom(Formula, Atom), arg(1, Atom, scale(_, _, _)) ),
    !.
