"""Files in: trace records, story sets and tables."""
