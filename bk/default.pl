% The domain that is in use until another is chosen.
default_domain(kinship).
