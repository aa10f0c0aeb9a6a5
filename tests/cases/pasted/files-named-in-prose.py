import helpers
from models import A
print(A, __name__, helpers.B)
# file: models.py
class A: pass
# file: helpers.py
class B: pass
