// Whether the answer is the same in every version, and which versions give what.
import { type PythonVersion, VERSIONS, type VersionGroup } from "../../wasm-bindings/protocol.ts";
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

function groupVerdict(lens: Lens, { answer, error }: VersionGroup): Verdict {
  const words = lens.words.value;
  if (answer === "raised") return { text: error?.type ?? words.error, tone: "warn" };
  if (answer === "refused") return { text: words.notModelled, tone: "plain" };
  if (answer === "not-reached")
    return { text: error ? `${words.neverReached} (${error.type})` : words.neverReached, tone: "plain" };
  return verdictOf(lens, "check", answer === "true");
}

export function Versions() {
  const lens = useLens();
  const words = lens.words.value;
  const groups = lens.comparison.value;
  if (lens.shown.value?.item?.list !== "check" || lens.failure.value) return null;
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
      {groups.map((group) => {
        const isCurrent = group.versions.includes(lens.python.value);
        const choose = () => isCurrent || lens.set({ python: group.versions.at(-1) });
        return (
          <Button key={group.versions[0]} pressed={isCurrent} onClick={choose}>
            <span title={group.error && errorText(group.error)}>
              {spans(group.versions)} <Pill {...groupVerdict(lens, group)} />
            </span>
          </Button>
        );
      })}
    </div>
  );
}
