:- module(popperly_trial, []).
:- reexport('../prompt/try_rule').

/** <module> popperly(trial), the name that a domain's code may know prompt/try_rule by
*/
