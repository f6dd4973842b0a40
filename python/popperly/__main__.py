"""`python -m popperly`, which is also what `accelerate launch -m popperly` starts."""

import sys

from popperly.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
