"""Speed, always as a ratio to a peer in the same run. `make bench` runs it all."""

import os
from pathlib import Path

DATA = Path(os.environ.get("POPPERLY_DATA", Path(__file__).parents[2] / "shared" / "data"))
"""The folder of the public data."""
