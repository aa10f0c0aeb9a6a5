# Why is type(p) not Path?
import os
from pathlib import Path, PurePath, PosixPath, PurePosixPath
p = Path("a") / "b.txt"
print(repr(p), type(p) is Path, isinstance(p, Path), isinstance(p, str), isinstance(p, os.PathLike), os.fspath(p), p.suffix, p.parent, p.name)
print([c.__name__ for c in type(p).__mro__], isinstance("a", os.PathLike))
class My(Path): pass
print(type(My("x")))
