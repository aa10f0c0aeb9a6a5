import io
class Tee(io.TextIOBase):
    def write(s, t): return len(t)
    def flush(s): pass
t = Tee(); t.write("a")
class Log(io.StringIO):
    def close(self): print("closed"); super().close()
with Log() as l: pass
print("end")
