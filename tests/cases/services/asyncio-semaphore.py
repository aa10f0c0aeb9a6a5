import asyncio

async def fetch(limit, number):
    async with limit:
        print("in", number)
        await asyncio.sleep(0)
        print("out", number)

async def main():
    limit = asyncio.Semaphore(2)
    await asyncio.gather(*[asyncio.ensure_future(fetch(limit, number)) for number in range(7)])
    print(limit.locked(), await limit.acquire(), await limit.acquire(), limit.locked())
    print(isinstance(limit, asyncio.Lock), type(limit).__mro__)
    asyncio.Semaphore(-1)

asyncio.new_event_loop().run_until_complete(main())
