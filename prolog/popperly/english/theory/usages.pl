:- module(popperly_usages,
          [ usual_verb/4,               % ?Root, ?Preposition, ?Heads, ?Way
            usual_word/3,               % ?Root, ?Heads, ?Use
            light/3,                    % ?Root, ?Preposition, ?Sort
            grade/3,                    % ?Adjective, ?Heads, ?Sign
            header_kind/2,              % +Word, +Kind
            throughput/1,               % ?Root
            wishful/1,                  % ?Root
            unit/2                      % ?Word, ?Unit
          ]).
:- use_module(library(lists)).
:- use_module(inflection).

/** <module> What English says of a column with no word of its header

Under "Price" a thing costs, and is cheaper. Under "Author" it was written. _Heads_ are the words that such a header may have.
A verb is `straight` where the row is its subject, and `turned` where the value is. Words are kept by their roots.
*/

term_expansion(verbs(Way, Headers, Text), Clauses) :-
    findall(usual_verb(Root, Preposition, Heads, Way), ( listed(Headers, Heads), phrase_of(Text, Root, Preposition) ), Clauses).
term_expansion(words(Use, Headers, Text), Clauses) :-
    findall(usual_word(Root, Heads, Use), ( listed(Headers, Heads), one_of(Text, Word), word_root(Word, Root) ), Clauses).
term_expansion(light(Sort, Text), Clauses) :-
    findall(light(Root, Preposition, Sort), phrase_of(Text, Root, Preposition), Clauses).
term_expansion(grades(Headers, More, Less), Clauses) :-
    findall(grade(Word, Heads, Sign), ( listed(Headers, Heads), member(Sign-Text, [(>)-More, (<)-Less]), one_of(Text, Word) ), Clauses).
term_expansion(kinds(Kind, Text), Clauses) :-
    findall(kind(Word, Kind), one_of(Text, Word), Clauses).
term_expansion(roots(Name, Text), Clauses) :-
    findall(Clause, ( one_of(Text, Word), word_root(Word, Root), Clause =.. [Name, Root] ), Clauses).
term_expansion(units(Text), Clauses) :-
    split_string(Text, ";", " \n", Entries),
    findall(unit(Word, Unit), ( member(Entry, Entries), listed(Entry, [Unit|Others]), member(Word, [Unit|Others]) ), Clauses).

listed(Text, Words) :- findall(Word, one_of(Text, Word), Words).

one_of(Text, Word) :- split_string(Text, " \n", " \n", Strings), member(String, Strings), String \== "", atom_string(Word, String).

% "depart/leave/leaves from/-", where "-" is no preposition.
phrase_of(Text, Root, Preposition) :-
    split_string(Text, ";", " \n", Entries), member(Entry, Entries), split_string(Entry, " ", "", [Verbs|Rest]),
    atomic_list_concat(Each, /, Verbs), member(Verb, Each), word_root(Verb, Root),
    (   Rest = [Links] -> atomic_list_concat(All, /, Links), member(Link, All), ( Link == (-) -> Preposition = '' ; Preposition = Link ) ; Preposition = '' ).

:- discontiguous usual_verb/4, usual_word/3, light/3, grade/3, kind/2.

verbs(straight, 'price cost fare fee rent rate premium tuition charge dues subscription', "cost/charge/pay; price/list/bill at; bill; sell/go/rent/retail for/at").
verbs(straight, 'salary pay wage income compensation hourly', "earn/make/pay/receive").
verbs(straight, 'rate commission', "earn/make").
verbs(straight, 'revenue sales turnover mrr arr profit', "earn/make/generate/gross/pay").
verbs(straight, budget, "cost").
verbs(straight, 'total amount', "total/cost; come/amount to").
verbs(straight, 'balance debt outstanding due owed', "owe").
verbs(straight, 'donation donations donated gift given giving contribution', "give/donate/contribute").
verbs(straight, 'weight mass', "weigh").
verbs(straight, 'duration runtime length time term', "last/take/run -/for").
verbs(straight, 'length distance area size height', "measure/cover/span/stand").
verbs(straight, 'mileage odometer', "drive/cover/travel/log/clock/done").
verbs(straight, 'capacity seats guests occupancy payload load passengers beds', "hold/seat/fit/accommodate/sleep/carry/take/host").
verbs(straight, 'credits points value valuation budget', "carry/worth").
verbs(straight, 'credits points hours', "earn/complete/log/accumulate/work/volunteer; put in").
verbs(straight, 'servings serves portions', "serve/make/feed/yield").
verbs(straight, 'rating score stars grade goals points mark severity priority risk', "rate/score -/at").
verbs(straight, 'employees staff headcount', "employ").
verbs(straight, 'experience tenure service', "work/serve -/for").
verbs(straight, 'year vintage', "publish/release/build/founded/establish/make/produce/manufacture/open/launch/write/paint/create in; date from").
verbs(straight, 'join joined start started hire hired signup enrolled enrollment since', "join/start/begin/hire/enrol/enroll/sign -/on/in").
verbs(straight, 'expiry expiration expires end ends until', "expire/end/lapse -/on/in; run/last until/through").
verbs(straight, 'purchase purchased acquired acquisition', "buy/purchase/acquire -/on/in").
verbs(straight, 'price cost', "buy/purchase for").
verbs(straight, 'opened created filed reported submitted raised', "open/create/file/report/submit/raise/log -/on").
verbs(straight, 'admitted admission intake arrival arrived', "admit/arrive -/on/in").
verbs(straight, 'order ordered', "place -/on").
verbs(straight, 'release released published', "release/publish/launch/premiere -/on/in").
verbs(straight, 'origin from departure source', "depart/leave/leaves/left -/from; fly/flies/come/go/goes/travel/run/ship/sail/send/originate from; originate/start in/at").
verbs(straight, 'destination to arrival', "arrive/land/end in/at; fly/flies/go/goes/travel/head/run/ship/sail/deliver/send to; bound/head/destine for").
verbs(straight, 'country region nationality hometown', "come/hail from; make/produce/grow/manufacture in; native to").
verbs(straight, 'habitat enclosure residence address home dorm dormitory hall unit apartment neighborhood neighbourhood city town state country house building', "live/reside in/at").
verbs(straight, 'housing accommodation', "live -/in/on").
verbs(straight, 'yield output production', "give/produce").
verbs(straight, 'team club', "play/race/ride/compete for/on").
verbs(straight, 'club gym', "train at; go/goes to; attend").
verbs(straight, 'school university college', "study at; attend; go/goes to").
verbs(straight, 'major subject course program programme degree', "study/take/pursue").
verbs(straight, 'position instrument sport', "play -/as/at/in").
verbs(straight, 'prerequisite prerequisites requirement', "require/need").
verbs(straight, 'material medium grape fabric', "make of/from/with").
verbs(straight, 'ingredient ingredients allergen allergens', "contain/include; make with/from").
verbs(straight, 'cuisine specialty speciality specialization', "serve/practice/practise; specialize/specialise/focus in/on").
verbs(straight, 'language languages', "speak; write/build in").
verbs(straight, 'os system platform fuel runtime version engine firmware', "run -/on; power/build -/on").
verbs(straight, 'car vehicle truck', "drive").
verbs(straight, 'medication drug', "take/prescribe").
verbs(straight, 'diet food', "eat; feed on").
verbs(straight, 'channel source', "book/order/buy/purchase/sell/make/come through/via/on").
verbs(straight, 'jersey shirt', "wear").
verbs(straight, 'principal loan', "borrow").
verbs(straight, 'vet doctor physician dentist therapist', "see").
verbs(straight, 'platform gate', "depart/leave/leaves from; board at").
verbs(straight, 'departs departure', "depart/leave/leaves -/at").
verbs(straight, payment, "pay -/with").
verbs(straight, 'coach trainer supervisor advisor', "train/study under/with").
verbs(straight, 'instances nodes replicas routes', "run/operate").
verbs(straight, 'shift', "work -/on").
verbs(straight, 'plan tier subscription membership', "subscribe to; sign for/to").
verbs(straight, 'license licence', "release/distribute/publish under").
verbs(straight, 'assignee owner', "assign/belong to").
verbs(straight, 'employer company client', "work for/at").
verbs(turned, 'author writer', "write/author/pen").
verbs(turned, 'artist creator composer', "paint/create/make/record/perform/compose/sing").
verbs(turned, 'instructor teacher professor lecturer tutor trainer coach', "teach/lead/run/train/coach").
verbs(turned, 'manufacturer maker brand make producer winery brewery studio', "make/manufacture/produce/build").
verbs(turned, 'supplier vendor seller provider dealer retailer', "supply/sell/provide").
verbs(turned, 'airline carrier operator courier', "operate/run/fly/flies/carry/ship/deliver/handle").
verbs(turned, 'lead leader head captain chair manager pi investigator', "lead/head/run").
verbs(turned, 'vet veterinarian doctor physician dentist nurse therapist', "treat/see; care for").
verbs(turned, 'keeper caretaker carer', "care for; keep").
verbs(turned, 'housekeeper', "clean/service").
verbs(turned, 'customer buyer client', "place/order/buy/purchase").
verbs(turned, 'holder policyholder cardholder landlord', "hold/own").
verbs(turned, 'admin administrator', "administer").
verbs(turned, parent, "own").
verbs(turned, director, "lead/head/run").
verbs(turned, 'lab laboratory', "process/test/analyze/analyse").
verbs(turned, 'engine fuel', "power").
verbs(turned, 'tenant', "rent/lease/occupy").
verbs(turned, 'guest', "book/reserve").
verbs(turned, 'speaker presenter', "give/present/deliver").
verbs(turned, 'attorney lawyer counsel agent', "represent").
verbs(turned, 'sponsor funder', "fund/sponsor").
verbs(turned, 'team department', "own").
verbs(turned, anyone, "handle/manage/oversee/cover/maintain/fix/doing/done; look after; work on").        % under the one header of the kind `doer`

% A `noun` names the column, and what is `beside` only goes with it.
words(noun, 'odometer mileage', 'odometer mileage').
words(noun, 'price cost fare fee rate charge', 'price cost').
words(noun, 'salary pay wage compensation', 'salary pay wage').
words(noun, 'ram memory', 'ram memory').
words(noun, 'type kind category class genre species model', 'type kind sort category').
words(noun, 'title role position job', 'title role position job').
words(noun, 'deadline due', 'deadline due').
words(noun, 'runtime duration length', 'runtime duration length').
words(noun, 'abv alcohol', 'abv alcohol').
words(noun, 'guests occupancy capacity seats payload', capacity).
words(noun, 'plan tier membership subscription', 'plan tier membership subscription').
words(beside, 'salary income revenue premium tuition spend', 'year annual annually yearly').
words(beside, 'rent mrr', 'month monthly').
words(beside, 'price cost fare', 'each apiece unit bottle box pack piece copy ticket').
words(beside, 'capacity seats guests occupancy servings serves passengers', 'can people person guests maximum').
words(beside, 'capacity payload load max maximum limit range', 'can maximum').
words(beside, 'stock quantity qty inventory remaining available balance left', 'left remaining available stock hand').
words(beside, 'rating stars', stars).
words(beside, age, old).
words(beside, 'doctor physician vet nurse carer', care).
words(noun, 'doctor physician', 'doctor physician').
words(noun, 'attorney lawyer', 'attorney lawyer').
words(noun, 'supplier vendor', 'supplier vendor').
words(noun, 'customer client', 'customer client').
words(noun, 'instructor teacher professor', 'instructor teacher professor').
words(beside, 'place rank ranking position standing', 'th finished came').
words(beside, 'departs arrives', time).
words(beside, population, 'people live residents inhabitants home').
words(beside, 'staff employees headcount', 'people employees staff work').
words(beside, 'schedule frequency cadence interval', 'often run').
words(beside, uptime, 'up running online').
words(beside, 'approver reviewer', 'needs must to').
words(noun, 'admin administrator', 'admin administrator').
words(beside, 'location site city office branch', 'location site office branch').
words(beside, 'points effort estimate', 'estimated sized').
words(beside, 'duration runtime length distance pages', long).
words(beside, height, 'tall high').
words(beside, 'join joined start started hire hired signup enrolled since', 'since up').
words(beside, 'expiry expiration expires end ends until', 'until through valid good').
words(beside, 'due deadline', by).
words(beside, 'origin from departure source country region nationality hometown supplier vendor year', from).
words(beside, 'destination to arrival', 'to way route en').
words(beside, 'pairs pairing', 'goes go well nicely best').

% They say no more than "is in" of a text, or than "has" of any value.
light(text, "hold/keep/store/house/list/found/locate/situate/base/shelve/park/stock/display/host/offer/teach/meet/sit/stay/schedule/station/place/heard/hang in/at/on;
             list/file/fall/classify/categorize/categorise under/in/into/as; belong/assign to; come from/in; enrol/enroll/register in/at/on;
             use/run; run/operate/work/deploy in/at/on; work/serve as; part/member of; base out").
light(any, "mark/label/record/flag/list/show as; mark/label; list/stand/sit/set/schedule -/at/on/for/to; remain at/in/on; make/occur/happen/done on; come/equip/configure/fit with; bring/come in; carry/hold/feature/offer/contain/generate").

grades('price cost fare fee rent rate premium tuition charge', 'expensive costly pricey dear', 'cheap affordable inexpensive').
grades('salary pay wage income', paid, '').
grades('value valuation', valuable, '').
grades('weight mass', heavy, light).
grades('duration runtime length time distance pages term', long, short).
grades('time', slow, 'fast quick').
grades('height', 'tall high', 'short low').
grades('elevation altitude', high, low).
grades('size area capacity population sq square sqft sqm footage acres', 'big large spacious', small).
grades('rating score stars', 'rated good', bad).
grades(age, old, young).
grades(experience, experienced, '').
grades(speed, 'fast quick', slow).
grades('abv alcohol strength', strong, weak).
grades(distance, far, 'near close').
grades(depth, deep, shallow).
grades(width, wide, narrow).
grades(temperature, 'hot warm', 'cold cool').
grades(population, populous, '').

%!  header_kind(+Word, +Kind) is semidet.
%   | `place`, `money` | says where a row is; holds an amount of money                         |
%   | `bound`          | holds the most that a row takes, so "up to 4" is its very value       |
%   | `aside`          | holds no plain fact of the row: whose "Former team" is Red is not in it |
%   | `way`            | is where a row comes from or goes, and not where it is                |
%   | `origin`, `end`  | holds the date from which a row is old; one that is yet to come       |
%   | `past`           | as a status, says that the row's cells no longer hold                 |
%   | `label`          | may tell the row from all others                                      |
%   | `holder`         | names whom the row is for                                             |
%   | `agent`, `doer`  | names who does something; and who so has the row in their charge      |
header_kind(Word, Kind) :-
    (   kind(Word, Kind) -> true
    ;   Kind == agent -> member(Ending, [er, or, ers, ors]), atom_concat(Front, Ending, Word), atom_length(Front, Length), Length > 2, !
    ).

kinds(place, 'location office city town site country state branch room building warehouse venue campus region district neighborhood neighbourhood
              shelf aisle gallery enclosure depot zone park center centre datacenter dorm ward floor rack lab facility store address hall kennel clinic port freezer bin locker cabinet dock bay berth terminal stable barn salon garage wing').
kinds(money, 'price cost fare fee rent rate premium tuition charge salary pay wage income budget balance revenue amount total deposit value deductible').
kinds(bound, 'max maximum capacity limit seats guests occupancy payload sleeps range').
kinds(aside, 'former previous prior old original preferred favorite favourite desired requested target backup secondary alternate alternative deputy emergency').
kinds(way, 'origin destination from to departure arrival birth birthplace').
kinds(agent, 'coach lead head host guide chair judge captain pilot nurse sire father mother parent').
kinds(end, 'expiry expires expiration end ends until renewal next').
kinds(past, 'left former inactive terminated resigned retired departed dismissed deceased cancelled canceled expired withdrawn decommissioned discontinued graduated').
kinds(label, 'id address summary subject description plate').
kinds(origin, 'birth born dob built founded incorporated established release released published purchase purchased created opened installed issued').
kinds(holder, 'customer client guest patient policyholder holder cardholder tenant borrower passenger student member buyer applicant donor attendee employee traveler').
kinds(doer, 'assignee assigned owner agent technician engineer rep representative manager handler keeper caretaker carer housekeeper maintainer contractor subcontractor lead admin administrator
             coordinator officer attorney lawyer adjuster curator mechanic caseworker').

% They say no more than "has" of so many a week.
roots(throughput, 'handle process average see get receive serve fill dispense produce make take attract draw').

% With one of these, "Which team does Bo ...?" does not ask for his cell.
roots(wishful, 'want wish hope plan intend prefer like love dislike hate avoid fear need lack miss leave leaves quit join switch move transfer change replace cancel reject refuse
        drop lose upgrade downgrade recommend suggest request seek consider choose pick deserve qualify apply visit face oppose beat support follow owe save
        require accept allow exclude ban block compete rival resemble match share border expect await try test audit review inspect stop start become migrate return resign abandon
        admire envy criticize criticise ignore doubt suspect blame sue threaten fail forget deny decline dispute remove expel suspend exit eye target propose').

units("min mins minute minutes; h hr hrs hour hours; s sec secs second seconds; ms milliseconds; day days; week weeks; month months; year years yr yrs;
       kg kgs kilo kilos kilogram kilograms; g gram grams; mg milligrams; lb lbs pound pounds; t ton tons tonne tonnes; oz ounces;
       km kilometer kilometers kilometre kilometres; m meter meters metre metres; cm centimeters centimetres; mm; mi mile miles; ft foot feet; inch inches;
       l liter liters litre litres; ml; gb gigabytes; mb; tb; w watts; kw; mw; kwh; hp horsepower; mph; kph kmh; kcal cal calories; sqm m2 m\u00b2; sqft; ha hectares; acre acres;
       unit units item items piece pieces copies;
       % percent pct; $ usd dollar dollars; \u20ac eur euro euros; \u00a3 gbp").
