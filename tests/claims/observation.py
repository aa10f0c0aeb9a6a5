"""What CPython really did in one topic. Claims know it as `real`."""

import abc
import sys

PROGRAM = "<program>"


class Unknown(Exception):
    """A claim needs something that was not observed, so it is neither held nor broken."""


class Call:
    def __init__(self, frame):
        self.code = frame.f_code
        self.arguments = [frame.f_locals.get(name) for name in self.code.co_varnames[: self.code.co_argcount]]
        self.result = self.has_raised = None


class Observation:
    """The watcher gives a topic's operands as keywords, such as `subject` and `target`. `observe` adds the rest."""

    def __init__(self, program_globals, **operands):
        self.globals = program_globals
        vars(self).update(operands)

    def __getattr__(self, name):
        raise Unknown(name)

    def observe(self, action, is_traced):
        """Notes the answer or the error, each call of a Python function, and each line of the program that runs."""
        self.answer = self.error = None
        self.calls, self.lines, self.errors_seen = [], set(), 0
        token, outer = abc.get_cache_token(), sys.gettrace()
        sys.settrace(self.on_call if is_traced else None)
        if not is_traced:
            del self.calls, self.lines
        try:
            self.answer = action()
            return self.answer
        except BaseException as error:
            self.error = error
            self.errors_seen += 1
            raise
        finally:
            sys.settrace(outer)
            self.has_registered = abc.get_cache_token() != token

    def hand_over_to(self, outer):
        """What happened in this topic happened in the one around it too. Gives that one."""
        if outer and "calls" in vars(self) and "calls" in vars(outer):
            outer.calls += self.calls
            outer.lines |= self.lines
            outer.errors_seen += self.errors_seen
        return outer

    def on_call(self, frame, event, value):
        file = frame.f_code.co_filename
        if file == "<string>" or file.endswith("sites.py"):
            return None  # the watcher's own
        call = Call(frame)
        self.calls.append(call)

        def on_event(frame, event, value):
            if event == "line" and file == PROGRAM:
                self.lines.add(frame.f_lineno)
            elif event == "exception":
                self.errors_seen += 1
                call.has_raised = True
            elif event == "return":
                call.result = value
            return on_event

        return on_event
