% Rules that you know to be true. compose(R1, R2, R3): A's R1's R2 is A's R3.
% Delete this file to have only what `popperly learn` finds. It is read as data, never executed.

compose(supplier, supplier, indirect_supplier).
compose(supplier, indirect_supplier, indirect_supplier).
compose(indirect_supplier, supplier, indirect_supplier).
compose(indirect_supplier, indirect_supplier, indirect_supplier).

compose(customer, customer, indirect_customer).
compose(customer, indirect_customer, indirect_customer).
compose(indirect_customer, customer, indirect_customer).
compose(indirect_customer, indirect_customer, indirect_customer).
