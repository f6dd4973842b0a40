% Your relations, in place of this supply chain. Two things have at most one of them.
% This file is read as data, never executed.

relation(supplier).
relation(customer).
relation(indirect_supplier).
relation(indirect_customer).

% If B is A's supplier, A is B's customer. Each pair stands once; inverse(peer, peer) is fine.
inverse(supplier, customer).
inverse(indirect_supplier, indirect_customer).

% Remove this if two relations can compose to several results.
single_valued.
