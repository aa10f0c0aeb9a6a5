import queue
import time

for cls in (queue.Queue, queue.LifoQueue):
    line = cls(maxsize=2)
    line.put("a")
    line.put_nowait("b")
    print(line.full(), line.qsize(), line.queue, cls.__mro__, list(vars(line)))
    for attempt in (lambda: line.put("c", timeout=0.01), line.get, line.get, line.get_nowait, lambda: line.get(True, -1)):
        try:
            print(attempt())
        except Exception as error:
            print(type(error), error)
line.task_done()
line.task_done()
line.join()

started, wall = time.monotonic(), time.time()
time.sleep(0.05)
print(0.05 <= time.monotonic() - started < 5, time.time() > wall, type(time.perf_counter()), time.sleep)
moment = time.gmtime(1000000000.5)
print(moment, moment.tm_year, moment[:2], isinstance(moment, tuple), time.asctime(moment))
print(time.strftime("%Y-%m-%d %X %a", moment), time.mktime(time.localtime(86400 * 40)))
time.sleep(-1)
