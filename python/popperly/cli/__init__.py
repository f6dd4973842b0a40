"""The command line. A module with a `register` function adds its commands."""
