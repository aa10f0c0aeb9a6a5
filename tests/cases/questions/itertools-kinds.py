# Are these iterators?
import itertools, collections.abc as c, operator, math
for o in (itertools.count(), itertools.chain([]), enumerate([]), reversed([]), reversed(()), filter(None, []), iter({}), iter(""), iter(range(1)), iter(set())):
    print(type(o).__name__, isinstance(o, c.Iterator), isinstance(o, c.Generator))
print(math.isnan(1.0), math.pi, math.sqrt(2), math.floor(2.5))
