"""Where the Prolog engine, the domains and the prompts lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries these folders inside the package; a checkout has them at its top.
ROOT = _PACKAGE / "share" if (_PACKAGE / "share").is_dir() else _PACKAGE.parents[1]
PROLOG = ROOT / "prolog"
PROMPTS = ROOT / "prompts"
EXAMPLES = ROOT / "examples"
