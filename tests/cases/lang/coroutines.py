class Pause:
    def __await__(self):
        return (yield "paused")
class Resource:
    async def __aenter__(self):
        await Pause()
        return "resource"
    async def __aexit__(self, kind, *rest):
        print("aexit", kind)
        return True
async def numbers():
    try:
        for i in range(3):
            await Pause()
            yield i
    finally:
        print("numbers done")
async def main():
    print(await Pause())
    async with Resource() as r:
        print(r)
        raise KeyError
    async for n in numbers():
        print(n)
    else:
        print("no break")
    g = numbers()
    print(await g.__anext__(), await g.asend(None))
    await g.aclose()
    return [n async for n in numbers()], {n: await Pause() for n in "a"}
def drive(coroutine):
    pauses = 0
    try:
        coroutine.send(None)
        while True:
            pauses += 1
            coroutine.send("sent")
    except StopIteration as stop:
        return pauses, stop.value
c = main()
print(type(c), type(numbers()), type(c.__await__()), c.cr_running)
print(drive(c))
async def bad():
    await 1
try:
    drive(bad())
except TypeError as error:
    print(error)
c.send(None)
