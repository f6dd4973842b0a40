% Families, modelled for clingo from the textbook definitions and sharing nothing with
% bk/kinship/semantics.pl. Input: fact(I, A, Kind, B), is(Person, Gender) and query(A, B).
% The brave consequences answer(Kind, Gender) say what B may be to A.

% A way is a row of moves: to a (p)arent, a (c)hild, a (s)pouse or a (b)rother or sister.
way(parent, (p,)).  way(child, (c,)).  way(spouse, (s,)).  way(sibling, (b,)).
way(grandparent, (p,p)).                  way(grandchild, (c,c)).
way(great_grandparent, (p,p,p)).          way(great_grandchild, (c,c,c)).
way(great_great_grandparent, (p,p,p,p)).  way(great_great_grandchild, (c,c,c,c)).
way(parent_in_law, (s,p)).                way(child_in_law, (c,s)).
way(grandparent_in_law, (s,p,p)).         way(grandchild_in_law, (c,c,s)).
way(sibling_in_law, (s,b; b,s; s,b,s)).   way(cousin, (p,b,c)).
way(uncle_or_aunt, (p,b; p,b,s)).         way(nephew_or_niece, (b,c; s,b,c)).
way(great_uncle_or_aunt, (p,p,b; p,p,b,s)).
way(great_nephew_or_niece, (b,c,c; s,b,c,c)).

move(W,1,M) :- way(_,W), W = (M,).
move(W,1,M) :- way(_,W), W = (M,_).      move(W,2,M) :- way(_,W), W = (_,M).
move(W,1,M) :- way(_,W), W = (M,_,_).    move(W,2,M) :- way(_,W), W = (_,M,_).
move(W,3,M) :- way(_,W), W = (_,_,M).
move(W,1,M) :- way(_,W), W = (M,_,_,_).  move(W,2,M) :- way(_,W), W = (_,M,_,_).
move(W,3,M) :- way(_,W), W = (_,_,M,_).  move(W,4,M) :- way(_,W), W = (_,_,_,M).
length(W,N) :- move(W,N,_), not move(W,N+1,_).

% A fact goes one of its ways, through people who may or may not be someone else.
1 { goes(I,W) : way(K,W) } 1 :- fact(I,_,K,_).
stop(I,W,0,A) :- fact(I,A,K,_), way(K,W).
stop(I,W,N,B) :- fact(I,_,K,B), way(K,W), length(W,N).
stop(I,W,N,someone(I,W,N)) :- fact(I,_,K,_), way(K,W), move(W,N+1,_), N > 0.
told(M,X,Y) :- goes(I,W), move(W,N,M), stop(I,W,N-1,X), stop(I,W,N,Y).

has_parent(X,Y) :- told(p,X,Y).
has_parent(Y,X) :- told(c,X,Y).
has_parent((X;Y),parent(I,W,N)) :- goes(I,W), move(W,N,b), stop(I,W,N-1,X), stop(I,W,N,Y).
:- told((b;s),X,Y), same(X,Y).

named(A;B) :- fact(_,A,_,B).
person(X) :- named(X).
person(X;Y) :- has_parent(X,Y).
person(X;Y) :- told(s,X,Y).

% Without cycles, everyone has one generation. Saying so spares most of the search.
rise(p,1; c,-1; s,0; b,0).
step(X,R,Y) :- move(W,N,M), rise(M,R), stop(I,W,N-1,X), stop(I,W,N,Y).
step(X,1,parent(I,W,N)) :- move(W,N,b), stop(I,W,N,X).
generation(A,0) :- query(A,_).
generation(Y,G+R) :- generation(X,G), step(X,R,Y), |G| < 100.
generation(X,G-R) :- generation(Y,G), step(X,R,Y), |G| < 100.
torn :- query(A,_), generation(A,G), G != 0.
:- torn.
peers(X,Y) :- not torn, generation(X,G), generation(Y,G), X < Y.

% A household is a married couple. Two of its members of one gender are one person.
1 { gender(X,(male;female)) } 1 :- person(X).
:- is(X,G), person(X), not gender(X,G).
household(X,X) :- person(X).
{ household(X,Y) } :- peers(X,Y), person(X), person(Y).
household(Y,X) :- household(X,Y).
:- household(X,Y), household(Y,Z), X < Z, not household(X,Z).
:- told(s,X,Y), not household(X,Y).
same(X,Y) :- household(X,Y), gender(X,G), gender(Y,G).
:- same(X,Y), named(X), named(Y), X < Y.

% Both of a person's parents are in one household.
born(X,H) :- has_parent(Y,H), same(X,Y).
:- has_parent(X,H), born(X,K), not household(H,K).

% No marriage among kin: households, joined by children, form no cycle. So each such
% link can point towards a root, with one link at most leaving each household.
first(X) :- born(X,_), not earlier(X).
earlier(X) :- same(X,Y), Y < X.
1 { points(X,(up;down)) } 1 :- first(X).
leaves(X,X) :- points(X,up).
leaves(X,H) :- points(X,down), born(X,H).
arrives(X,H) :- points(X,up), born(X,H).
arrives(X,X) :- points(X,down).
left(X,K) :- leaves(X,H), household(H,K).
:- person(H), 2 { left(X,H) }.
#edge (X,Y) : arrives(X,H), left(Y,H).

% What the query's two people are to each other.
link(p,X,Y) :- born(X,H), household(H,Y).
link(c,X,Y) :- link(p,Y,X).
link(s,X,Y) :- household(X,Y), not same(X,Y).
link(b,X,Y) :- link(p,X,H), born(Y,H), not same(X,Y).
reached(W,0,X) :- way(_,W), query(A,_), same(A,X).
reached(W,N,Y) :- reached(W,N-1,X), move(W,N,M), link(M,X,Y).
holds(K) :- way(K,W), length(W,N), reached(W,N,B), query(_,B).
answer(K,G) :- holds(K), query(_,B), gender(B,G).
answer(other,any) :- not holds(_).

#defined is/2.
#show answer/2.
