import asyncio
import time

class Connection:
    async def __aenter__(self):
        await asyncio.sleep(0.1)
        return self
    async def __aexit__(self, *details):
        print("closed")
    async def rows(self):
        for row in range(2):
            await asyncio.sleep(0.05)
            yield row

async def forever():
    try:
        await asyncio.sleep(100)
    finally:
        print("left behind")

async def main():
    started = time.perf_counter()
    keep = asyncio.create_task(forever())
    async with Connection() as connection:
        print([row async for row in connection.rows()])
    print(0.2 <= time.perf_counter() - started < 5, asyncio.current_task() is not keep)
    asyncio.get_running_loop().call_soon(print, "still runs")
    return keep

print(asyncio.run(main()).cancelled())
for attempt in (asyncio.get_running_loop, asyncio.get_event_loop):
    try:
        attempt()
    except RuntimeError as error:
        print(error)

async def names():
    tasks = [asyncio.create_task(asyncio.sleep(0), name=name) for name in (None, "mine", None)]
    print(asyncio.current_task().get_name(), [task.get_name() for task in tasks])
    tasks[0].cancel("why")
    try:
        await tasks[0]
    except asyncio.CancelledError as error:
        print(error.args)
    raise ValueError("out of main")

asyncio.run(names())
