import logging
import sys

logging.basicConfig(stream=sys.stdout, level="INFO", format="%(levelname)s %(funcName)s:%(lineno)d %(message)s")
base = logging.getLogger("shop")

class Tagged(logging.LoggerAdapter):
    def process(self, msg, kwargs):
        return f"[{self.extra['tag']}] {msg}", kwargs

def work(log):
    log.debug("hidden")
    log.info("%d left", 2)
    log.critical("none left")

outer = Tagged(Tagged(base, {"tag": "in"}), {"tag": "out"})
work(outer)
print(outer, outer.name, isinstance(outer, logging.Logger), outer.hasHandlers(), list(vars(outer)))
base.addFilter(lambda record: print(getattr(record, "user", None), getattr(record, "cart", None)))
logging.LoggerAdapter(base, {"user": "ann"}).error("x", extra={"cart": 1})
for arguments in [(), ({"user": "bo"}, True)]:
    try:
        logging.LoggerAdapter(base, *arguments).warning("x", extra={"cart": 1})
    except TypeError:
        print("not in this version")
logging.getLogger("old").warn("spelling")
logging.warn("spelling")
