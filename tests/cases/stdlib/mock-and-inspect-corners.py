# Empty specs, an autospecced function's own attributes, and which descriptors a static lookup prefers.
import inspect
from unittest.mock import Mock, create_autospec, patch


class Target: ...


def send(to):
    "Sends."


for spec in ("", [], ["x"], False):
    with patch("__main__.Target", spec=spec) as fake:
        print(fake.__class__.__name__, hasattr(fake, "x"), callable(fake))
fake = create_autospec(send)
fake.side_effect = [5]
print(fake.__doc__, fake(1), fake.method_calls, fake.mock_calls, type(Mock(side_effect=[1]).side_effect))
for names in (["__get__"], ["__set__"], ["__get__", "__set__"], ["__get__", "__delete__"]):
    Descriptor = type("Descriptor", (), dict.fromkeys(names, len))
    holder = type("Holder", (), {"field": Descriptor()})()
    vars(holder)["field"] = 1
    print(names, type(inspect.getattr_static(holder, "field")).__name__)
