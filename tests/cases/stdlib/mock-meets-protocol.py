# From 3.12 a protocol looks attributes up statically, so it no longer sees those that a mock grows on demand.
from typing import Protocol, runtime_checkable
from unittest.mock import MagicMock, Mock, create_autospec


@runtime_checkable
class Closable(Protocol):
    def close(self): ...


class File:
    def close(self): ...


for fake in (Mock(), MagicMock(), Mock(spec=File), Mock(spec=int), Mock(close=Mock()), Mock(close=None),
             Mock(spec=Closable), create_autospec(File, instance=True), create_autospec(Closable, instance=True)):
    print(isinstance(fake, Closable))
