# An autospec copies members and checks calls.
import inspect
from unittest.mock import Mock, call, create_autospec


class Store:
    limit = 3
    empty = None
    def __init__(self, path): ...
    def get(self, key, default=None): ...
    @classmethod
    def open(cls, path): ...
    @staticmethod
    def valid(key): ...
    @property
    def size(self): ...


def show(action):
    try:
        print(repr(action()).split(" id=")[0])
    except (TypeError, AttributeError) as error:
        print(type(error).__name__, error)


Fake = create_autospec(Store)
store = Fake("p")
print(isinstance(Fake, Store), isinstance(Fake, type), inspect.isclass(Fake), isinstance(store, Store), callable(store))
print(isinstance(store.limit, int), inspect.isfunction(store.get), inspect.ismethod(store.open))
for text in """Fake Fake() store store() store.get store.get() store.get(1) store.open(1) store.open() store.valid(1)
store.valid(1,2) store.limit store.empty store.size store.nope isinstance(store,Fake) Fake.mock_calls
create_autospec(Store,instance=True,spec_set=True) create_autospec(Store("p")).get(1)""".split():
    show(lambda: eval(text))
store.get.assert_called_with(key=1)


def send(to, text=""): ...


fake = create_autospec(send, return_value=1)
print(type(fake), fake.__name__, isinstance(fake, Mock), fake("a"), fake.call_count, fake.call_args == call("a"))
fake.return_value = 2
print(fake(to="b"), fake.mock.call_count)
fake.assert_called_with("b")
fake()
