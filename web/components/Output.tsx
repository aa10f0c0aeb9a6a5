// What the program printed, and what ended it.
import type { MissingModule, RunError, RunReply } from "../../wasm-bindings/protocol.ts";
import { withStatement } from "../model/insertion.ts";
import type { Lens } from "../model/lens.ts";
import { neverStarted } from "../model/selection.ts";
import { errorText } from "../wording/describe.ts";
import type { Phrase } from "../wording/phrase.ts";
import { describeStop, refusalsInChinese } from "../wording/stops.ts";
import { wordsIn } from "../wording/words.ts";
import { useLens } from "./context.ts";
import { Button } from "./controls.tsx";
import { usePart } from "./parts.tsx";
import { Text } from "./Text.tsx";

/** Laying out a megabyte of text would stall the page. */
const MOST_CHARACTERS_SHOWN = 50_000;

/** An exception may be the very answer that the reader is guessing at. */
export function errorIsHidden(lens: Lens, run: RunReply): boolean {
  const guessable = run.checkCount + run.events.length > 0;
  return lens.guessing.hidesOutput.value && guessable && run.status === "exception" && !neverStarted(run);
}

function placeOf(lens: Lens, { line, column }: RunError): Phrase {
  const words = wordsIn(lens.language.value).problems;
  return line === null ? [] : lens.say(column ? words.lineAndColumn : words.line, { line, column });
}

/** What would get past a module that is not modelled. */
function WayFurther({ missing: { module, likely } }: { missing: MissingModule }) {
  const lens = useLens();
  const words = wordsIn(lens.language.value).problems;
  // A file at the top of the scenario can stand in only for a top-level module.
  const standIn = module.includes(".") ? words.standIn : words.standInOrFile;
  const phrases = likely
    ? [lens.say(words.likelyModule, { likely })]
    : [lens.say(standIn, { file: `# file: ${module}.py` }), lens.say(words.capture)];
  return (
    <>
      {phrases.map((phrase, index) => (
        <p key={index}>
          <Text phrase={phrase} />
        </p>
      ))}
    </>
  );
}

function RunProblem({ error }: { error: RunError }) {
  const lens = useLens();
  const language = lens.language.value;
  const words = wordsIn(language).problems;
  const source = lens.latest.value?.source ?? "";
  const { offer, offerPlace, damage, missing } = error;
  usePart(refusalsInChinese, language === "zh" && error.refusal !== undefined);
  const stopped = describeStop(error, language);
  return (
    <div class={`problem ${stopped ? "warn" : "no"}`}>
      {damage && (
        <p class="strong">
          <Text phrase={lens.say(wordsIn(language).damage[damage])} />
        </p>
      )}
      <p>
        <strong class="place">
          <Text phrase={placeOf(lens, error)} /> {error.file}
        </strong>{" "}
        {stopped ? <Text phrase={stopped} /> : <code>{errorText(error)}</code>}
      </p>
      {missing && <WayFurther missing={missing} />}
      {offer && offerPlace && !lens.options.readOnly && (
        <Button onClick={() => lens.rewrite({ from: source, to: withStatement(source, offerPlace, offer).text })}>
          <Text phrase={lens.say(words.offer, { offer })} />
        </Button>
      )}
    </div>
  );
}

/** The engine's failure, or else the error that ended the run. */
export function Problem() {
  const lens = useLens();
  const failure = lens.failure.value;
  const run = lens.latest.value?.run;
  if (failure) {
    return (
      <p class="problem no">
        <Text phrase={lens.say(wordsIn(lens.language.value).problems[failure])} />
      </p>
    );
  }
  return run?.error && !errorIsHidden(lens, run) ? <RunProblem error={run.error} /> : null;
}

function Printed({ run }: { run: RunReply }) {
  const lens = useLens();
  const words = lens.words.value;
  const cut = run.stdout.length - MOST_CHARACTERS_SHOWN;
  if (lens.guessing.hidesOutput.value && !neverStarted(run)) {
    return (
      <p class="aside">
        {words.outputHidden}{" "}
        <Button class="link" onClick={() => lens.guessing.enable(false)}>
          {words.stopGuessing}
        </Button>
      </p>
    );
  }
  if (!run.stdout) return run.error ? null : <p class="aside">{words.noOutput}</p>;
  return (
    <>
      {cut > 0 && (
        <p class="aside">
          <Text phrase={lens.say(words.outputCut, { count: cut })} />
        </p>
      )}
      <pre>{run.stdout.slice(-MOST_CHARACTERS_SHOWN)}</pre>
    </>
  );
}

/** A module may show its use only in its docstrings, and then running it as it stands shows nothing. */
function SessionsOffer() {
  const lens = useLens();
  const ran = lens.latest.value;
  const to = ran?.run.withSessions;
  if (!ran || !to || lens.options.readOnly) return null;
  return (
    <Button onClick={() => lens.rewrite({ from: ran.source, to })}>
      {wordsIn(lens.language.value).problems.runSessions}
    </Button>
  );
}

export function Output() {
  const { words, latest, landmark } = useLens();
  return (
    <div class="panel output">
      <div class="panel-head">
        <h2>{words.value.output}</h2>
      </div>
      <section aria-label={landmark(words.value.output)}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
        <div class="scroller" tabIndex={0}>
          {latest.value && <Printed run={latest.value.run} />}
          <SessionsOffer />
        </div>
        <div role="status" class="ending">
          <Problem />
        </div>
      </section>
    </div>
  );
}
