"""popperly in other tools: Inspect AI, and training with TRL."""
