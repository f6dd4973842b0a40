"""Tell the user what is going on, on standard error and above any progress bar."""

import sys


def notice(text: str) -> None:
    from tqdm import tqdm

    tqdm.write(f"{text}\n", file=sys.stderr, end="")  # one write, as threads share the stream
