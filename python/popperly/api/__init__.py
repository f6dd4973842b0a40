"""The library. Its public names are those that `popperly` itself exports."""
