import asyncio

loop = asyncio.new_event_loop()
asyncio.set_event_loop(loop)

async def produce(queue):
    for item in range(4):
        await queue.put(item)
        print("put", item, queue.qsize())

async def consume(name, queue, lock, ready):
    await ready.wait()
    while True:
        item = await queue.get()
        async with lock:
            print(name, "got", item)
            await asyncio.sleep(0)
        queue.task_done()

async def main():
    queue, lock, ready = asyncio.Queue(2), asyncio.Lock(), asyncio.Event()
    consumers = [asyncio.ensure_future(consume(name, queue, lock, ready)) for name in "xy"]
    loop.call_later(0.01, ready.set)
    await produce(queue)
    await queue.join()
    for consumer in consumers:
        consumer.cancel()
    await asyncio.gather(*consumers, return_exceptions=True)
    print([cls.__name__ for each in (queue, lock, ready) for cls in type(each).__mro__])
    queue.get_nowait()

loop.run_until_complete(main())
