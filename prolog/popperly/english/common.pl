:- module(popperly_common,
          [ common_word/1,              % ?Key
            function_word/1,            % ?Key
            doubt/1,                    % ?Key
            abbreviation/1,             % ?Key
            title/1,                    % ?Key
            name_particle/1             % ?Key
          ]).
:- use_module(library(lists)).

/** <module> The small words of English, which name nobody */

% Each word becomes a clause of its own, so that looking one up is one step.
term_expansion(words(Class, Text), Clauses) :-
    split_string(Text, " \n", " \n", Strings),
    findall(Clause,
            ( member(String, Strings), atom_string(Word, String), Clause =.. [Class, Word] ),
            Found),
    sort(Found, Clauses).

%!  common_word(?Key) is nondet.
%   A capital on this word only shows that it opens a sentence or stands in a heading.
words(common_word,
      "a an the and but or nor so yet is are was were be been being am has have had having do does
       did can could would should must might shall not no never neither either of to in on at by
       for from with without within as into about above below between through via over under up
       down out off than like unlike per that this these those it its he she they him her his hers
       their them we us you i me my our your who whom whose which what how why when where there
       here then also because since therefore thus hence both someone somebody anyone nobody
       everyone nothing none after before while whereas although though however once if unless
       whether yesterday today tomorrow one two three some each every all any another other such
       during until later now still again just only even well yes ok okay oh ah hmm hm wait sorry
       oops right alright sure great good maybe perhaps suppose assume imagine say let first
       second third fourth fifth last next finally further furthermore moreover meanwhile
       otherwise instead indeed overall together given based note recall remember consider check
       verify confirm find identify determine analyze analyse trace combine apply use look start
       conclude compare establish understand list build answer question option options choice
       step steps fact facts statement statements premise clue line point rule reason reasoning
       conclusion explanation analysis summary solution result inference deduction thought
       relationship relationships relation relations family tree generation generations
       information story text context final correct incorrect true false wrong key direct relevant
       known stated therefor person people name chain path link lineage connection").

%!  function_word(?Key) is nondet.
%   This word is no part of a name, wherever it stands.
words(function_word,
      "the an and but so is are was were be been has have had of to in on at by for from with as
       that this these those it its he she they him her his their them we you i my our your who
       whom whose which what how why when where there then also because since therefore thus hence
       both someone somebody anyone nobody everyone after before while although though however once
       yesterday today one some each every all during until later now still").

%!  doubt(?Key) is nondet.
%   With this word in it, a sentence is no plain statement.
words(doubt,
      "not no never neither nor maybe perhaps possibly probably likely unlikely presumably
       apparently supposedly allegedly seemingly potentially hypothetically arguably conceivably
       might could would should seems seem appears if unless whether either or suppose supposing
       assume assuming guess think believe doubt thought thinks believed believes wishes wished
       pretends pretended imagines imagined dreamed false untrue wrong incorrect unclear unsure
       uncertain unknown possible impossible ?").

%!  abbreviation(?Key) is nondet.
%   The full stop after this word ends no sentence.
words(abbreviation, "mr mrs ms mx dr prof rev st jr sr capt col lt sgt hon vs").

%!  title(?Key) is nondet.
words(title, "mr mrs ms mx miss dr doctor prof professor rev sir dame lady lord").

%!  name_particle(?Key) is nondet.
words(name_particle, "de del della di da dos du la le van von der den bin ibn al el y").
