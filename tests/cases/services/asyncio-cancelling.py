import asyncio

loop = asyncio.new_event_loop()
asyncio.set_event_loop(loop)

async def patient(name, swallow=False):
    try:
        await asyncio.sleep(60)
    except asyncio.CancelledError:
        print(name, "is cancelled")
        if not swallow:
            raise
        return "survived"
    finally:
        print(name, "cleans up")

async def fail():
    await asyncio.sleep(0)
    raise KeyError("k")

async def outcome(awaitable):
    try:
        print("gives", await awaitable)
    except BaseException as error:
        print("raises", type(error), error.args, isinstance(error, Exception), isinstance(error, TimeoutError))

async def main():
    for swallow in (False, True):
        task = asyncio.ensure_future(patient("one", swallow))
        await asyncio.sleep(0)
        print(task.cancel(), task.cancelled())
        await outcome(task)
        print(task.cancel(), task.cancelled())
    unstarted = asyncio.ensure_future(patient("two"))
    unstarted.cancel()
    await outcome(unstarted)
    both = asyncio.gather(patient("three"), patient("four"))
    await asyncio.sleep(0)
    both.cancel()
    await outcome(both)
    await outcome(asyncio.gather(fail(), asyncio.sleep(0.01)))
    results = await asyncio.gather(fail(), unstarted, asyncio.sleep(0, 1), return_exceptions=True)
    print([(type(each).__name__, getattr(each, "args", None)) for each in results])
    await outcome(asyncio.wait_for(patient("five"), 0.01))
    await asyncio.sleep(0.02)
    future = loop.create_future()
    for misuse in (future.result, future.exception, lambda: future.set_result(1), lambda: future.set_result(2)):
        try:
            misuse()
        except asyncio.InvalidStateError as error:
            print(type(error), error)

loop.run_until_complete(main())
for error in (asyncio.CancelledError, asyncio.TimeoutError, asyncio.InvalidStateError):
    print(error.__mro__)
