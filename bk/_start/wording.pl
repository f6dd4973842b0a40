% How a fact is written: {b} is {a}'s {r}. This file is read as data, never executed.
sentence("{b} is {a}'s {r}").

% Other ways to say a fact, with any relation or with one.
reading("{b} is the {r} of {a}").
reading("{b} supplies {a}", supplier).
reading("{a} buys from {b}", supplier).

% Other words for a relation.
synonyms(customer, [client, buyer]).

% For generated stories.
names(['Acme', 'Borealis', 'Cobalt', 'Dynamo', 'Everest', 'Fulcrum', 'Granite', 'Helix',
       'Indigo', 'Juniper', 'Keystone', 'Lumen']).
