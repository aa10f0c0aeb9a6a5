# I mocked a missing package. Why is the class that inherits from it not a class?
import sys
from unittest.mock import MagicMock, patch

with patch.dict(sys.modules, {"heavy": MagicMock()}) as patched:
    import heavy

    class Mine(heavy.Base):
        size = 1

print(type(Mine).__name__, isinstance(Mine, type), isinstance(Mine, str), Mine.return_value["size"])
print("heavy" in sys.modules, patched is None)
issubclass(Mine, object)
