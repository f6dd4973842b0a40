:- module(popperly_merit, []).
:- reexport('../learn/reward').

/** <module> popperly(merit), the name that a domain's code may know learn/reward by
*/
