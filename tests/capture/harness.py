"""Runs captured programs in the engine, and in the CPython that captured them."""

import atexit
import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "capture"))

import typelens  # noqa: E402

PYTHON = "{}.{}".format(*sys.version_info)
DRIVER = os.environ.get("TYPELENS_DRIVER", ROOT / "build/native/driver")
driver = subprocess.Popen([DRIVER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
atexit.register(driver.communicate)


def run_in_engine(program):
    print(json.dumps({"call": "run", "source": program, "python": PYTHON}), file=driver.stdin, flush=True)
    return json.loads(driver.stdout.readline())


def run_in_cpython(program):
    """With no site-packages, so a program cannot lean on the libraries that it describes."""
    command = [sys.executable, "-S", "-I", "-X", "utf8", "-"]
    done = subprocess.run(command, input=program, capture_output=True, encoding="utf-8")
    return done.stdout if done.returncode == 0 else done.stderr


def real_answer(obj, cls, subclass=False):
    try:
        return str(issubclass(obj, cls) if subclass else isinstance(obj, cls))
    except Exception as error:
        return type(error).__name__


class CaptureTest(unittest.TestCase):
    checks = 0

    def check(self, obj, cls, answer, findings=None, subclass=False):
        """Captures twice, as the first check fills caches. `findings` lists every kind that the engine must report."""
        programs = [typelens.scenario(obj, cls, subclass=subclass) for _ in range(2)]
        self.assertEqual(real_answer(obj, cls, subclass), str(answer))
        CaptureTest.checks += 1
        for program in dict.fromkeys(programs):
            run = run_in_engine(program)
            self.assertEqual((run["stdout"], run["error"]), (f"{answer}\n", None), program)
            self.assertEqual(run_in_cpython(program), f"{answer}\n", program)
            self.assertIn(f"\n# Real answer (Python {PYTHON}): {answer}\n", program)
            self.assertEqual(run["checkCount"], 1, program)
            if findings is not None:
                self.assertEqual(sorted({each["kind"] for each in run["findings"]}), findings.split(), program)
        return programs[0]
