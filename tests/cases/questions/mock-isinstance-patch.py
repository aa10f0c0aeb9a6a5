# How do I make a patched class work with isinstance?
from unittest import mock
class Real:
    def go(self, a): return a
with mock.patch.object(Real, "go", autospec=True, return_value=3) as g:
    print(Real().go(1), g.call_count)
m = mock.Mock(); m.__class__ = Real
print(isinstance(m, Real), type(m) is mock.Mock, type(m).__mro__[1:], isinstance(mock.MagicMock(), mock.Mock))
from collections.abc import Iterable, Sized
print(isinstance(mock.MagicMock(), Iterable), isinstance(mock.Mock(), Iterable), isinstance(mock.Mock(spec=list), Sized), isinstance(mock.Mock(spec=["a"]), list))
s = mock.create_autospec(Real)
print(isinstance(s, Real), isinstance(s(), Real), isinstance(s, type))
