# Path() makes a PosixPath, which is path-like but no str.
import os
from pathlib import Path, PurePath

def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

class Located:
    def __fspath__(self):
        return "/srv"

path = Path("a//b") / "./c.tar.gz"
print(path, type(path).__mro__, isinstance(path, str), isinstance(path, os.PathLike), isinstance(Located(), os.PathLike))
attempt(
    lambda: (path, path.parts, path.parent, path.stem, path.suffix, path.with_suffix(".zip"), "/" / path, Path()),
    lambda: (PurePath(Located(), "x"), os.fspath(path), path == PurePath("a/b/c.tar.gz"), path == str(path)),
    lambda: os.fspath(type("Lazy", (), {"__fspath__": "a".upper})()),
    lambda: type("Mine", (Path,), {})("a"),
    lambda: Path(1),
    lambda: path / 1,
    lambda: path + "x",
    lambda: os.fspath(None),
)
