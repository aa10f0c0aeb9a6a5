// The time is part of the request, so that a call stays a pure function of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./harness.ts";

const IN_BEIJING = { now: Date.UTC(2030, 11, 31, 20, 30), utcOffset: 480 };

test("a program sees the request's time and zone, and the reply gives them back", () => {
  const source = `from datetime import *
print(date.today(), datetime.now().strftime("%H:%M"), datetime.now(timezone.utc).strftime("%d %H:%M"))
print(datetime(1970, 1, 2, 8).timestamp())`;
  const run = engine.run(source, IN_BEIJING);
  assert.equal(run.stdout, "2031-01-01 04:30 31 20:30\n86400.0\n");
  assert.deepEqual({ now: run.now, utcOffset: run.utcOffset }, IN_BEIJING);
});

test("without them it sees the caller's clock", () => {
  const before = Date.now();
  const run = engine.run("from datetime import datetime\nprint(datetime.now().timestamp() * 1000)");
  assert.ok(before <= run.now && run.now <= Date.now());
  assert.ok(Math.abs(Number(run.stdout) - run.now) < 100, run.stdout);
});

test("time passes with work, and alike in a run and in its traces", () => {
  const source = `from datetime import datetime, timedelta
end = datetime.now() + timedelta(milliseconds=20)
while datetime.now() < end: isinstance(1, int)`;
  const run = engine.run(source, IN_BEIJING);
  assert.equal(run.status, "ok");
  assert.ok(run.checkCount > 1);
  assert.deepEqual(engine.run(source, IN_BEIJING), run);
  const isReached = (check: number) => engine.trace(source, { check, ...IN_BEIJING }).focus !== null;
  assert.deepEqual([isReached(run.checkCount - 1), isReached(run.checkCount)], [true, false]);
});

test("all versions are compared at the time that was asked for", () => {
  const source = "from datetime import date\nisinstance(1, int if date.today().year == 2031 else str)";
  const groups = engine.compare(source, { check: { line: 2, column: 1, occurrence: 0 }, ...IN_BEIJING });
  assert.deepEqual(
    groups.map(({ answer }) => answer),
    ["true"],
  );
});

test("a time that cannot be is a bad argument", () => {
  for (const now of [-1, Number.NaN, 1e16]) assert.throws(() => engine.run("", { now }), /now must be/);
  for (const utcOffset of [1440, 0.5]) assert.throws(() => engine.run("", { utcOffset }), /utcOffset must be/);
});
