:- module(popperly_common,
          [ common_word/1,              % ?Key
            doubt/1,                    % ?Key
            abbreviation/1,             % ?Key
            title/1,                    % ?Key
            name_particle/1,            % ?Key
            name_suffix/1,              % ?Key
            opener/1,                   % ?Key
            calendar_word/1,            % ?Key
            place_word/1,               % ?Key
            country/1,                  % ?Key
            demonym/1,                  % ?Key
            function_word/1,            % +Key
            closed_word/1,              % ?Key
            preposition_word/1,         % ?Key
            common_verb/1,              % ?Key
            idle_word/1,                % ?Key
            cardinal/1,                 % ?Key
            cardinal/2,                 % ?Key, ?Count
            auxiliary/1                 % ?Key
          ]).
:- use_module(library(lists)).

/** <module> The closed classes of English words */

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
       during until later now still again just only even well yes yeah ok okay oh ah hmm hm wait sorry
       oops right alright sure great good maybe perhaps suppose assume imagine say let first
       second third fourth fifth last next finally further furthermore moreover meanwhile
       otherwise instead indeed overall together given based note recall remember consider check
       verify confirm find identify determine analyze analyse trace combine apply use look start
       conclude compare establish understand list build connect derive deduce infer extract map break
       solve work follow draw construct review evaluate interpret simplify summarize summarise put
       setup breakdown overview approach goal logic derivation verification answer question two three asking logical logically necessary straightforward inversely making makes placing related
       lastly available consider mapping focus focusing either said option options choice
       step steps fact facts statement statements premise clue line point rule reason reasoning
       conclusion explanation analysis summary solution result inference deduction thought
       relationship relationships relation relations family tree generation generations
       information story text context final correct incorrect true false wrong key direct relevant
       known stated therefor person people name chain path link lineage connection").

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
words(abbreviation, "mr mrs ms mx dr prof rev st jr sr capt col lt sgt hon vs gen
                     maj sen gov fr mt").

%!  title(?Key) is nondet.
words(title,
      "mr mrs ms mx miss dr doctor prof professor rev reverend sir dame lady lord madam madame mme
       king queen prince princess emperor empress tsar tsarina sultan pope duke duchess archduke
       archduchess count countess baron baroness viscount marquis marquess crown dowager regent
       president senator sen governor gov mayor judge bishop rabbi general gen colonel col major maj
       captain capt lieutenant lt sergeant sgt admiral field marshal hon").

%!  name_particle(?Key) is nondet.
words(name_particle, "de del della di da dos du la le van von der den ter zu bin ibn al el y").

%!  name_suffix(?Key) is nondet.
%   It tells namesakes apart.
words(name_suffix, "jr sr i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi").

%!  opener(?Key) is nondet.
%   At the start of a sentence, this word is no part of a name.
words(opener,
      "afterward afterwards sometime sometimes soon tonight often always earlier little young old poor dear
       born known married upon despite throughout among amid around across along alongside against
       besides beyond toward towards near many most much several few both four five six seven eight
       nine ten once twice thereafter nevertheless nonetheless regardless anyway please thanks sadly
       lately lastly firstly secondly thirdly clearly surely simply mostly mainly likely shortly
       similarly luckily happily everybody everything something anything whoever whenever more less
       beloved survivors apart aside prior due almost hello hi").

%!  calendar_word(?Key) is nondet.
words(calendar_word,
      "january february march april may june july august september october november december monday
       tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays
       fridays saturdays sundays christmas easter thanksgiving halloween").

%!  place_word(?Key) is nondet.
%   A name that holds this word is that of a place or an institution.
words(place_word,
      "university college school academy institute hospital museum library cathedral cemetery
       company corporation inc ltd association society foundation council committee parliament
       republic kingdom empire dynasty states county province district city street avenue road river
       island islands mountains army navy war festival award prize championship championships
       olympics league club theatre theater airport station hotel").

%!  country(?Key) is nondet.
words(country,
      "africa america argentina australia austria bavaria belgium brazil britain bulgaria canada
       denmark egypt england europe finland france germany greece hungary iceland iran iraq ireland
       italy japan korea mexico netherlands nigeria norway pakistan poland portugal prussia romania
       russia saxony scotland serbia spain sweden switzerland turkey ukraine wales").

%!  demonym(?Key) is nondet.
words(demonym,
      "african american arab argentine armenian asian australian austrian belgian brazilian british
       bulgarian canadian catholic chilean chinese colombian croatian cuban czech danish dutch
       egyptian english estonian european filipino finnish flemish french georgian german greek
       hungarian icelandic indian indonesian iranian iraqi irish israeli italian jamaican japanese
       jewish kenyan korean lebanese mexican moroccan nigerian norwegian ottoman pakistani persian
       peruvian polish portuguese prussian roman romanian russian scottish serbian soviet spanish
       swedish swiss syrian thai tunisian turkish ukrainian venezuelan vietnamese welsh").

%!  preposition_word(?Key) is nondet.
words(preposition_word,
      "of to in on at by for from with without within into onto about above below between through
       via over under like unlike than near upon among against around across toward towards behind
       beside alongside during").

%!  common_verb(?Key) is nondet.
%   A verb that has a subject, though it does not end in -ed.
words(common_verb,
      "ate became began bought brought built came caught chose drew drove fell felt flew forgot
       fought found gave got grew heard held kept knew led left lent lost made met paid ran rang
       rode said sang sat saw sent slept sold spent spoke stood swam taught threw told took went
       woke won wore wrote asks comes enjoys gets gives goes hates knows likes lives loves makes
       misses says takes tells thinks wants").

%!  auxiliary(?Key) is nondet.
words(auxiliary,
      "is are was were am has have had do does did can could will would shall should may might must").

%!  closed_word(?Key) is nondet.
%   With the prepositions and the auxiliaries, the words that describe nothing.
words(closed_word,
      "a an the and but or nor so yet not no never as that this these those it its he she they him
       her his hers their them we us you i me my our your who whom whose which what how why when
       where there here then also because since both someone nobody after before while although
       though if unless whether until be been being having up down out off some any each every all
       too very named called").

%!  function_word(+Key) is semidet.
%   No problem can make this word a term of its own: it joins, counts or weakens what is said.
function_word(Key) :-
    Key \== like,
    once(( closed_word(Key) ; preposition_word(Key) ; auxiliary(Key) ; cardinal(Key) ; logical_word(Key) )).

words(logical_word,
      "something somebody anything anyone anybody everything everyone everybody nothing none whoever itself himself
       herself themselves thing things person people individual individuals object objects entity entities ones
       either neither only iff whenever provided exactly precisely least most more less fewer many few several much
       other another such same own common shared share shares also always indeed actually really therefore thus hence
       directly indirectly transitively immediately adjacent next necessarily automatically maybe perhaps possibly
       probably likely unlikely presumably apparently supposedly allegedly usually often sometimes typically generally
       normally mostly rarely seldom almost nearly hardly barely except exception exceptions excluding however otherwise
       definitely certainly surely obviously logically consequently formerly previously once ever anymore again just still already now true false untrue unknown seems seem
       says say said claims claimed thinks believes denies denied pretends lies lied lying liar suppose assume").

%!  cardinal(?Key) is nondet.
%!  cardinal(?Key, ?Count) is nondet.
cardinal(Key) :- cardinal(Key, _).

cardinal(one, 1).   cardinal(two, 2).    cardinal(three, 3).  cardinal(four, 4).  cardinal(five, 5).
cardinal(six, 6).   cardinal(seven, 7).  cardinal(eight, 8).  cardinal(nine, 9).  cardinal(ten, 10).

%!  idle_word(?Key) is nondet.
%   Beside a claim, this word takes nothing from it: it belongs to talk about a problem and its solving.
words(idle_word,
      "a an the this that these those it its there here we us our you your i me my one all both each
       of to in on at by for from with as through via per into up down back out about between within
       is are was were be been being am has have had do does did can will must let also too then
       now again already just simply only indeed well yes ok okay alright right so and which what
       first second third fourth fifth sixth seventh eighth ninth last next final finally further
       furthermore moreover additionally similarly likewise meanwhile overall together altogether
       same other another above below earlier previous previously following directly
       clearly explicitly specifically obviously evidently certainly surely definitely essentially
       logically importantly conversely ultimately actually really turn course short words hand
       know knows known knowing see sees seen seeing find finds found note notes noted notice recall
       remember given gives give giving told tell tells telling say says stated state states stating
       mentioned mentions listed shown show shows showing indicates indicate indicating means mean
       implies imply implying confirms confirm confirmed confirming establishes establish established
       establishing reveals conclude concluded deduce deduced infer inferred derive derived determine
       determined follows follow get gets got learn learned observe understand identify identified
       look looking start starting begin use using combine combining combined put putting connect
       connecting trace tracing going moving working considering analyzing analysing reviewing
       applying based provided presented described defined definition confident sure
       certain clear evident true correct accurate valid case fact facts statement statements
       premise premises clue clues point points step steps line lines rule rules story text context
       passage problem puzzle question information data list table graph tree diagram structure
       chain path link links connection connections relationship relationships relation relations
       lineage reasoning reason analysis explanation conclusion summary solution result inference
       option options choice choices closest best whereas generational hierarchy deduction logic evidence perspective terms direct family familial answer key relevant either
       paths chains lineages steps positions position order ordering sequence observation observations findings initial
       rewritten restated rephrased equivalent equivalently original complete full entire whole again checking reading applying connecting linking gather derived process elimination remaining left transitively transitivity indirectly
       logical straightforward obvious reflects demonstrates yeah breakdown stepbystep").
