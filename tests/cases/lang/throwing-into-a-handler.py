import sys
def generator():
    try:
        1 / 0
    except ZeroDivisionError:
        yield sys.exc_info()[0]
g = generator()
print(next(g), sys.exc_info()[0])
try:
    g.throw(KeyError, "key")
except KeyError as error:
    print(error.args, type(error.__context__))
