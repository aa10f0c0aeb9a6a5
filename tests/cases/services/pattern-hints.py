import re
import sys

if sys.version_info >= (3, 7):
    from typing import Match, Optional, Pattern

    def first(pattern: Pattern[str]) -> Optional[Match[str]]:
        return pattern.match("a")

    word = re.compile("a")
    print(first.__annotations__, isinstance(word, Pattern), isinstance(first(word), Match), isinstance("a", Pattern))
    isinstance(word, Pattern[str])
