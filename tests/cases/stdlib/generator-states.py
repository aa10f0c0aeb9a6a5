import inspect


def averager(total=0):
    print(inspect.getgeneratorstate(running))
    while True:
        total += yield total


class Pause:
    def __await__(self): yield


async def task(name):
    print(inspect.getcoroutinestate(waiting))
    await Pause()


running = averager()
for step in (lambda: 0), (lambda: next(running)), (lambda: running.send(5)), running.close:
    step()
    print(inspect.getgeneratorstate(running), dict(inspect.getgeneratorlocals(running)))
waiting = task("a")
for step in (lambda: 0), (lambda: waiting.send(None)), waiting.close:
    step()
    print(inspect.getcoroutinestate(waiting), dict(inspect.getcoroutinelocals(waiting)))
print(inspect.getgeneratorstate(running) is inspect.GEN_CLOSED)
