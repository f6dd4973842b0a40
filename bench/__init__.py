"""Speed, always as a ratio to a peer in the same run. `make bench` runs it all."""
