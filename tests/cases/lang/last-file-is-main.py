# file: helper.py
import app
def check(thing):
    return isinstance(thing, app.Thing)
# file: app.py
class Thing: pass
if __name__ == "__main__":
    import helper
    print(helper.check(Thing()), Thing, helper.app.Thing)
