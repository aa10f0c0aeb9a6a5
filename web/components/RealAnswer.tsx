// Holds the engine's answer against the real one, which a captured program carries in a comment.

import { wordsIn } from "../wording/words.ts";
import { useLens } from "./context.ts";
import { Text } from "./Text.tsx";

/** Written by capture/typelens/_text.py. An answer that is no plain word is a JSON string. */
const MARKER = /^# Real answer \(Python (3\.\d+)\): (\w+|"(?:[ !#-[\]-~]|\\["\\bfnrt]|\\u[0-9a-f]{4})*")$/m;

export function RealAnswer() {
  const lens = useLens();
  const latest = lens.latest.value;
  const [, python, written] = latest?.source.match(MARKER) ?? [];
  if (!latest || !written || lens.concealed.value) return null;
  const answer: string = written.startsWith('"') ? JSON.parse(written) : written;
  const words = wordsIn(lens.language.value).capture;
  const agrees = latest.run.status === "ok" && `\n${latest.run.stdout}`.endsWith(`\n${answer}\n`);
  const cause = python === latest.python ? words.cause : words.otherVersion;
  return (
    <p class={agrees ? "aside" : "problem no"} role="status" data-real-answer={agrees ? "same" : "differs"}>
      <Text phrase={lens.say(agrees ? words.same : `${words.differs} ${cause}`, { python, answer })} />
    </p>
  );
}
