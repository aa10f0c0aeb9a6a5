import logging
import sys

logging.getLogger("early").warning("to stderr, through the last resort")
logging.basicConfig(stream=sys.stdout, level="INFO")
logging.debug("hidden")
logging.info("%s of %d", "one", 2)
logging.log(25, "%(a)s", {"a": 1})

child = logging.getLogger("app.db.pool")
app = logging.getLogger("app")
print(child.parent, child, logging.getLogger(), app.getChild("db.pool") is child, logging.getLogger("root"))
handler = logging.StreamHandler(sys.stdout)
handler.setFormatter(logging.Formatter("{levelname:8}|{name}|{funcName}:{lineno}|{module}|{message}", style="{"))
handler.setLevel(logging.ERROR)
app.addHandler(handler)

class Service:
    def start(self):
        child.error("down")
        app.propagate = False
        child.critical("only once")
        child.warning("below the handler's level")

Service().start()
print(handler, app.handlers == [handler], child.hasHandlers(), child.getEffectiveLevel())

class Collect(logging.Handler):
    def emit(self, record):
        print("collected", self.format(record), record.args, record.user, record.exc_info and record.exc_info[0])

class Quiet(logging.Filter):
    def filter(self, record):
        return "secret" not in record.getMessage()

class Shout(logging.Formatter):
    def format(self, record):
        return super().format(record).upper()
    def formatException(self, info):
        return repr(info[1])

audit = logging.Logger("audit", logging.DEBUG)
audit.addHandler(Collect())
audit.handlers[0].setFormatter(Shout("%(user)s: %(message)s"))
audit.addFilter(Quiet())
audit.debug("a %s", "secret", extra={"user": "ann"})
audit.debug("a %s", "fact", extra={"user": "ann"})
try:
    1 / 0
except ZeroDivisionError:
    audit.exception("failed", extra={"user": "bo"})
    lone = logging.Logger("lone")
    lone.addHandler(logging.StreamHandler())
    lone.exception("its traceback goes to stderr")

class Loud(logging.Logger):
    pass

logging.setLoggerClass(Loud)
logging.addLevelName(5, "TRACE")
print(type(logging.getLogger("new")).__mro__, logging.getLevelName(5), logging.getLevelName("INFO"), logging.getLevelName(7))
logging.disable(logging.ERROR)
print(app.isEnabledFor(logging.ERROR), app.isEnabledFor(logging.CRITICAL), list(vars(audit)), list(vars(handler)))
print(len(logging.Formatter("%(asctime)s").format(logging.LogRecord("n", 10, "a/b.py", 1, "m", (), None))))
app.setLevel("LOUD")
