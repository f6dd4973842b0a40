:- module(popperly_host_stories,
          [ generate/4,                 % +Seed, +Hops, +Distractors, -Generated
            scene/2                     % +Seed, -Entries
          ]).
:- use_module(library(lists)).
:- use_module('../learn/scenes').
:- use_module('../rules/data_file').
:- use_module('../rules/domain').
:- use_module('../stories/table_stories', []).

/** <module> Services that run a domain's generator.pl and world.pl
*/

%!  generate(+Seed, +Hops, +Distractors, -Generated) is det.
generate(Seed, Hops, Distractors, generated(Text, Answer, Facts)) :-
    (   domain_module(generator, Module)
    ->  true
    ;   Module = popperly_table_stories
    ),
    Module:story(Seed, Hops, Distractors, story(Text, Answer, Facts)).

%!  scene(+Seed, -Entries) is det.
%   The compositions that one scene shows.
scene(Seed, Entries) :-
    (   domain_module(world, World)
    ->  scene_triples(World, Seed, Triples),
        findall(compose(A, B, C), member([A, B, C], Triples), Entries)
    ;   refuse("this domain has no world.pl to sample from", [])
    ).
