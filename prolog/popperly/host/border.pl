:- module(popperly_border,
          [ serve/2,                    % +Request, -Response
            serve_json/2                % +RequestText, -ResponseText
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload(library(http/json), [atom_json_dict/3]).
:- use_module('../rules/rules').
:- use_module(services).
:- use_module(values).

/** <module> The one door through which a host program calls the engine
*/

% A request's garbage goes when it ends, so one of usual size needs no collection.
:- set_prolog_stack(global, min_free(262_144)),
   set_prolog_stack(trail, min_free(32_768)).

%!  serve(+Request, -Response) is det.
%   Request is [Rules, Name|Arguments]: one of services.pl, to be run under the
%   rules that the service `open` gave a key for, or under any if Rules is ''.
%   Response is [ok, Result], [refused, Message] for input at fault, or
%   [failed, Message] for a fault of the engine.
serve([Rules, Name|Arguments], Response) :-
    (   catch(served(Rules, Name, Arguments, Result), Error, true)
    ->  (   var(Error)
        ->  Response = [ok, Result]
        ;   trouble(Error, Response)
        )
    ;   Response = [failed, 'it gave no result']
    ).

served(Rules, Name, Values, Result) :-
    (   Rules == ''
    ->  true
    ;   select_rules(Rules)
    ),
    service(Name, Parameters, Type),
    maplist(argument, Parameters, Values, Arguments),
    append(Arguments, [Term], All),
    Goal =.. [Name|All],
    popperly_services:Goal,
    term_value(Type, Term, Result).

argument(_:Type, Value, Term) :-
    value_term(Type, Value, Term).

trouble(popperly(Message), [refused, Message]) :- !.
trouble(limit(Message), [refused, Message]) :- !.
trouble(error(permission_error(open, _, File), _), [refused, Message]) :-
    !,
    format(atom(Message), "~w: permission denied", [File]).
trouble(Error, [failed, Message]) :-
    format(atom(Message), "~W", [Error, [quoted(true), max_depth(12)]]).

%!  serve_json(+RequestText, -ResponseText) is det.
%   As serve/2, for a host that can pass only atoms.
serve_json(RequestText, ResponseText) :-
    Constants = [null(@(none)), true(@(true)), false(@(false))],
    atom_json_dict(RequestText, Request, [value_string_as(atom)|Constants]),
    serve(Request, Response),
    atom_json_dict(ResponseText, Response, [as(atom), width(0)|Constants]).
