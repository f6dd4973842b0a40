:- module(popperly_telling, []).
:- reexport('../stories/casting').

/** <module> popperly(telling), the name that a domain's code may know stories/casting by
*/
