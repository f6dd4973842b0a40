"""Models behind an API, through the providers' own SDKs."""
