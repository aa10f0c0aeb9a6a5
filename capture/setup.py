"""Stops an install from a clone that has not been built: the package would lack the page that `explain` shows."""

from importlib import import_module
from pathlib import Path

if not (Path(__file__).parent / "typelens" / "page.html").exists():
    raise SystemExit(
        "typelens: the page has not been built. Clone the repository, run `npm run build` in it, "
        "and then `pip install ./capture`."
    )

import_module("setuptools").setup(license="MIT")  # setuptools has no types for the checker to read
