// Whether the answer is the same in every version, and which versions give what.
import { useEffect, useState } from "preact/hooks";
import { clockOf } from "../../wasm-bindings/clock.ts";
import { type PythonVersion, type RunReply, VERSIONS, type VersionGroup } from "../../wasm-bindings/protocol.ts";
import type { Unreached } from "../engine/unreached.ts";
import type { Lens } from "../model/lens.ts";
import { errorText } from "../wording/describe.ts";
import { asText } from "../wording/phrase.ts";
import { useLens } from "./context.ts";
import { Button } from "./controls.tsx";
import { Text } from "./Text.tsx";
import { Pill, type Verdict, verdictOf } from "./Verdict.tsx";

/** "3.6–3.9, 3.12". */
function spans(versions: readonly PythonVersion[]): string {
  const has = (index: number) => versions.some((version) => version === VERSIONS[index]);
  const pieces = VERSIONS.map((version, index) => {
    if (!has(index)) return "";
    if (!has(index - 1)) return `, ${version}`;
    return has(index + 1) ? "" : `–${version}`;
  });
  return pieces.join("").slice(2);
}

function groupVerdict(lens: Lens, { answer, value, error }: VersionGroup): Verdict {
  const words = lens.words.value;
  if (value !== undefined) return { text: value, tone: "plain" };
  if (answer === "raised") return { text: error?.type ?? words.error, tone: "warn" };
  if (answer === "refused") return { text: words.notModelled, tone: "plain" };
  if (answer === "not-reached")
    return { text: error ? `${words.neverReached} (${error.type})` : words.neverReached, tone: "plain" };
  return verdictOf(lens, "check", answer === "true");
}

function Choices({ groups }: { groups: readonly VersionGroup[] }) {
  const lens = useLens();
  return groups.map((group) => {
    const isCurrent = group.versions.includes(lens.python.value);
    const choose = () => isCurrent || lens.set({ python: group.versions.at(-1) });
    return (
      <Button key={group.versions[0]} pressed={isCurrent} onClick={choose}>
        <span title={group.error && errorText(group.error)}>
          {spans(group.versions)} <Pill {...groupVerdict(lens, group)} />
        </span>
      </Button>
    );
  });
}

export function Versions() {
  const lens = useLens();
  const words = lens.words.value;
  const groups = lens.comparison.value;
  const item = lens.shown.value?.item;
  if (!item || item.list === "event" || lens.failure.value) return null;
  if (!groups) return <p class="versions aside late">{words.comparing}</p>;
  if (groups.length === 0) return <p class="versions aside">{words.notCompared}</p>;
  if (groups.length === 1) {
    const [first, last] = [VERSIONS[0], VERSIONS.at(-1)].map((version) => asText(version ?? ""));
    return groups[0]?.answer === "refused" ? null : (
      <p class="versions aside">
        <Text phrase={lens.say(words.sameEverywhere, { first, last })} />
      </p>
    );
  }
  return (
    <div class="versions">
      <p class="aside">{words.differs}</p>
      <Choices groups={groups} />
    </div>
  );
}

/** Looking runs the program in every other version, so it waits until the reader has stopped typing. */
const PAUSE_BEFORE_LOOKING_MS = 300;

function useUnreached(): Unreached | null {
  const { latest, engine, wanted } = useLens();
  const ran = latest.value;
  const [found, setFound] = useState<{ run: RunReply; unreached: Unreached | null }>();
  useEffect(() => {
    if (!ran) return;
    const { source, python, run } = ran;
    const lostItsCheck = run.checkCount === 0 && wanted.peek() !== null;
    const mayDiffer = run.status === "exception" || run.status === "unsupported" || lostItsCheck;
    if (!mayDiffer || run.status === "limit" || run.checkCount > run.checks.length) return;
    const looking = new AbortController();
    const timer = setTimeout(() => {
      engine
        .call(looking.signal, (service) => service.unreached(source, python, clockOf(run)))
        .then((unreached) => setFound({ run, unreached }))
        // Cancelled, or a fault in another version, which takes nothing from this one.
        .catch(() => {});
    }, PAUSE_BEFORE_LOOKING_MS);
    return () => {
      clearTimeout(timer);
      looking.abort();
    };
  }, [ran, engine, wanted]);
  return found && found.run === ran?.run ? found.unreached : null;
}

/** The way on, or back, from a version that never comes to a check. */
export function UnreachedCheck() {
  const lens = useLens();
  const unreached = useUnreached();
  const keepsItsComparison = lens.outOfDate.value && lens.shown.value?.source === lens.latest.value?.source;
  if (!unreached || keepsItsComparison || lens.guessing.hidesOutput.value) return null;
  const { text, line } = unreached.check;
  return (
    <div class="versions">
      <p class="aside">
        <Text phrase={lens.say(lens.words.value.reachedElsewhere, { call: text, line })} />
      </p>
      <Choices groups={unreached.groups} />
    </div>
  );
}
