import asyncio

loop = asyncio.new_event_loop()
asyncio.set_event_loop(loop)

async def worker(name, delay, turns):
    print(name, "starts")
    await asyncio.sleep(delay)
    for turn in range(turns):
        print(name, "turn", turn)
        await asyncio.sleep(0)
    return name.upper()

async def ticker(count):
    for tick in range(count):
        print("tick", tick)
        await asyncio.sleep(0)

class Later:
    def __await__(self):
        yield
        return (yield from worker("later", 0.01, 0).__await__())

def start(*coroutines):
    """Given bare coroutines, 3.6 would start them in the order of a set."""
    return [asyncio.ensure_future(each) for each in coroutines]

async def main():
    print(await asyncio.gather(*start(worker("a", 0.3, 2), worker("b", 0.1, 1), worker("c", 0.2, 2))))
    clock = asyncio.ensure_future(ticker(14))
    print(await asyncio.gather(*start(worker("d", 0, 2), worker("e", 0, 1))))
    task = asyncio.ensure_future(worker("f", 0, 0))
    print(task.done(), await task, task.done(), task.result(), await asyncio.gather(task))
    print(await asyncio.wait_for(worker("g", 0, 0), 5))
    await clock
    print(await Later(), await asyncio.gather(Later()), await asyncio.gather())
    print(type(task).__mro__, isinstance(task, asyncio.Future), asyncio.isfuture(task), asyncio.iscoroutine(task))
    future = loop.create_future()
    print(future)
    loop.call_later(0.01, future.set_result, 7)
    loop.call_soon(print, "soon")
    loop.call_soon(print, "never").cancel()
    future.add_done_callback(lambda done: print("callback", done.result()))
    print(await future, future)

loop.run_until_complete(main())
print(type(loop).__mro__, loop.is_running(), isinstance(loop, asyncio.AbstractEventLoop))
loop.close()
print(loop.is_closed())
