import sys
def where(*args, **keywords):
    print(sys._getframe(1).f_lineno)
    return where
class Chain:
    step = staticmethod(where)
where(1,
      2,
      where)
(Chain
    .step(
        1))
(Chain
    .step(
        a=1))
@where
@where
def decorated(): pass
class Meta(type):
    def __init__(cls, *args):
        where.line = sys._getframe(1).f_lineno
@where
class Late(
        object,
        metaclass=Meta):
    pass
print(where.line)
where(1,
      """a
      b""")
values = [
    1,
    where(),
    Chain.missing,
    3,
]
