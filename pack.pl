name(popperly).
title('Check and repair a chain of thought against composition rules').
version('0.1.0').
keywords([reasoning, 'inductive logic programming', 'language models', verification]).
