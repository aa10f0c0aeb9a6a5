import asyncio

async def job(name, delay, error=None):
    try:
        await asyncio.sleep(delay)
    except asyncio.CancelledError:
        print(name, "cancelled")
        raise
    if error:
        raise error
    return name

async def main():
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job(name, 0.01)) for name in "ab"]
    print([task.result() for task in tasks])
    for body_waits in (9, 0):
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(job("c", 9))
                group.create_task(job("d", 0.01, ValueError("d")))
                await asyncio.sleep(body_waits)
                print("the body ends")
        except Exception as error:
            print(repr(error), asyncio.current_task().cancelling())
    try:
        async with asyncio.timeout(0.01) as limit:
            await job("e", 9)
    except TimeoutError as error:
        print(repr(error), repr(error.__cause__), limit.expired())

asyncio.run(main())
