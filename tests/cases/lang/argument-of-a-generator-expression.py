class Base:
    def cell(self, value): return value


class Row(Base):
    def cells(self, values): return list(super().cell(value) for value in values)


for values in [1], "a", {1: 2}:
    try:
        Row().cells(values)
    except TypeError as error:
        print(error)
try:
    never_started = (x for x in 5)
except TypeError as error:
    print(error)
