"""The type of `X | Y`, under one of its two names; both share one model."""

import _typing_union
