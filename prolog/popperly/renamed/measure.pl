:- module(popperly_measure, []).
:- reexport('../verify/distances').

/** <module> popperly(measure), the name that a domain's code may know verify/distances by
*/
