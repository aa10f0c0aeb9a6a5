"""The tests that need only the standard library. `npm test` runs them."""

from guarantees import Explain, Leaks, Names, Sleepers  # noqa: F401
from rebuilding import Abcs, Classes, Hints, Hooks, Modules, Objects, Protocols  # noqa: F401
