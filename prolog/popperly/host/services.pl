:- module(popperly_services,
          [ service/3                   % ?Name, ?Parameters, ?Result
          ]).
:- use_module(library(lists)).
:- use_module('../logic/path', [groups/2]).
:- use_module(checking).
:- use_module(reading).
:- use_module(setups).
:- autoload(deducing).
:- autoload(graphs).
:- autoload(learning).
:- autoload(outline).
:- autoload(rules_file).
:- autoload(stories).
:- autoload('../guided/beliefs').
:- autoload('../guided/links').
:- autoload('../guided/settling').
:- autoload('../learn/proposals').
:- autoload('../stories/audit').
:- autoload('../stories/soundness').

/** <module> Every service that a host may call

A service is the predicate of its name, with its result as a last argument. The
types are those of values.pl. engine/services.py declares the same for Python.
*/

%!  service(?Name, ?Parameters, ?Result) is nondet.
%   Parameters lists Name:Type, and Result is a type.
service(services,        [],                                          list(text-list(text))).
service(open_rules,      [domain:maybe(text), rules:maybe(text), inert:flag], opened).
service(open_entries,    [entries:list(compose), auto:flag],          opened).
service(vocabulary,      [],                                          vocabulary).
service(wordings,        [],                                          list(fact-text)).
service(entries,         [],                                          list(compose)).
service(faults,          [domain:text, tables:list(text)],            text-list(fault)).

service(read_text,       [trace:trace],                               reading).
service(question,        [text:text, story:text],                     maybe(query)).
service(unread,          [trace:trace],                               flag-list(unread)).
service(restate,         [trace:trace, replies:list(number-text)],    reading-list(flag)).
service(prompted,        [prompt:text],                               prompted).
service(deduction,       [trace:trace],                               maybe(deduction)).
service(unread_premises, [trace:trace],                               list(text)).
service(restate_premises, [trace:trace, replies:list(text-text)],     restated).
service(tidied,          [trace:trace],                               text).
service(continued,       [prefix:trace, reply:text],                  text).

service(rules_said,      [facts:maybe(text), rules:(text-text), cases:flag], list(understood)-list(text)).
service(check,           [trace:trace, why:flag],                     result).
service(mend,            [trace:trace, complete:flag],                review).
service(mend_posed,      [trace:trace],                               review).
service(rereadings,      [trace:trace, story:text, most:number],      list(text-list(text))).
service(linking_steps,   [trace:trace, reread:trace],                 list(text)).
service(poses,           [trace:trace],                               flag).
service(compose_path,    [trace:trace, order:text],                   maybe(relation)).
service(applications,    [lines:list(line)],                          list(application)).
service(outline,         [trace:trace],                               any).
service(reward,          [trace:trace, label:relation],               merit).
service(save_setup,      [file:text],                                 any).
service(save_trace,      [file:text, id:list(any), trace:trace, steps:list(step), status:list(text)], any).

service(generate,        [seed:number, hops:number, distractors:number], generated).
service(audit,           [facts:list(fact), genders:list(text-text), label:fact], audit).
service(soundness,       [story:text, facts:list(fact), genders:list(text-text), query:list(text)],
                         soundness).
service(meets,           [answer:text, label:text],                   flag).
service(strangers,       [story:text, names:list(text)],              list(text)).
service(scene,           [seed:number],                               list(compose)).

service(extract,         [trace:trace, label:label],                  text-list(compose)).
service(encode_task,     [level:text, min_support:number, source:text, seen:list(seen)], list(text)).
service(open_task,       [folder:text],                               number-number).
service(task_evidence,   [],                                          list(text)-list(seen-text)).
service(test_clauses,    [clauses:any],                               any).
service(test_program,    [clauses:any],                               list(text)-list(text)).
service(gold_size,       [],                                          number).
service(freeze_table,    [clauses:any, gold:flag],                    table).

service(add_rows,        [store:text, sheet:sheet, rows:list(number-cells)], any).
service(load_store,      [store:text],                                number).
service(save_store,      [store:text, file:text],                     any).
service(restore_store,   [store:text, file:text],                     number).
service(forget_store,    [store:text],                                any).
service(store_relations, [store:text],                                list(text)-list(text)).
service(graph_vocabulary, [store:text],                               text).
service(weigh_triples,   [store:text, share:maybe(number), support:maybe(number)],
                         list(seen-text)).
service(graph_task,      [source:text, weighed:list(seen-text)],      list(text)).
service(rules_in_words,  [rules:list(seen)],                          list(said)).
service(supported_rules, [],                                          list(said-(number-number))).
service(accepting,       [file:text],                                 text-list(text)).
service(with_proposals,  [file:text, earlier:list(compose), weighed:list(seen-text)], text).
service(table_sentences, [file:text],                                 text).
service(worked_examples, [store:text, entries:list(compose)],         list(worked)).
service(entailments,     [facts:list(fact)],                          list(fact-number)).

service(scored_belief,   [chances:list(fact-number), nothing:number], belief-fact).
service(written_belief,  [fact:fact],                                 belief).
service(survey,          [story:text, names:list(text)],              survey).
service(trusted,         [beliefs:list(belief), strength:text],       list(fact)).
service(settle,          [beliefs:list(belief), query:list(text), solver:flag], list(fact)).
service(groups,          [facts:list(fact)],                          list(list(text))).
service(next_passage,    [casts:list(list(text)-number), facts:list(fact), query:list(text)],
                         maybe(number-list(text))).

services(Services) :-
    findall(Name-Keys,
            ( service(Name, Parameters, _), findall(Key, member(Key:_, Parameters), Keys) ),
            Services).
