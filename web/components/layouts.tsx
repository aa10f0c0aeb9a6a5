// The arrangements of the panels. Each keeps the reading order: answer, reason, picture, steps.
import { useLayoutEffect, useRef } from "preact/hooks";
import { RELEASES } from "../../wasm-bindings/protocol.ts";
import { Answer, Causes } from "./Answer.tsx";
import { Ask } from "./Ask.tsx";
import { useLens } from "./context.ts";
import { classes, Icon } from "./controls.tsx";
import { Figure } from "./Figure.tsx";
import { Inspector } from "./Inspector.tsx";
import { Lesson, LessonNavigation } from "./Lesson.tsx";
import { Output } from "./Output.tsx";
import { Player } from "./Player.tsx";
import { Program, ProgramBody } from "./Program.tsx";
import { Steps } from "./Steps.tsx";

export function WideLayout() {
  return (
    <div class="layout wide">
      <div class="column">
        <Lesson>
          <LessonNavigation />
        </Lesson>
        <Program />
        <Output />
        <Ask />
      </div>
      <Answer />
      <div class="column middle">
        <Figure />
        <Player />
      </div>
      <div class="column last">
        <Steps />
        <Inspector />
      </div>
    </div>
  );
}

function FoldedProgram({ open }: { open: boolean }) {
  return (
    <details class="panel program" open={open}>
      <summary class="panel-head">{useLens().words.value.program}</summary>
      <ProgramBody />
    </details>
  );
}

/** The verdict, the graph and the player fill the first screen. A lesson's question needs its program before them. */
export function NarrowLayout() {
  const { lesson, phone, callsToPicture } = useLens();
  const firstScreen = useRef<HTMLDivElement>(null);
  // A link in a lesson's text changes the picture, which is a screen or more below it.
  const calls = callsToPicture.value;
  const callsAtFirst = useRef(calls).current;
  useLayoutEffect(() => {
    if (calls > callsAtFirst) firstScreen.current?.scrollIntoView({ block: "nearest" });
  }, [calls]);
  return (
    <div class="layout narrow">
      <Lesson />
      {lesson.value && <FoldedProgram open />}
      <div class="first-screen" ref={firstScreen}>
        <Answer brief withProblem />
        <Figure>
          <Inspector />
        </Figure>
        <Player />
      </div>
      <LessonNavigation />
      <Causes />
      {!lesson.value && <FoldedProgram open={!phone.value} />}
      <Output />
      <Ask />
      <Steps />
    </div>
  );
}

/** A lesson takes the answer's place above the program, and the answer moves above the picture. */
export function PresentingLayout() {
  const hasLesson = useLens().lesson.value !== undefined;
  const answer = <Answer brief withProblem />;
  return (
    <div class="layout presenting">
      <div class="column">
        {hasLesson ? (
          <Lesson>
            <LessonNavigation />
          </Lesson>
        ) : (
          answer
        )}
        <Program />
      </div>
      <div class="column">
        {hasLesson && answer}
        <Figure>
          <Inspector />
        </Figure>
      </div>
      <Player />
    </div>
  );
}

function FullPageLink() {
  const lens = useLens();
  const label = lens.words.value.fullPage;
  const href = lens.options.fullPageUrl?.(lens.scenario());
  return href ? (
    <a class="button quiet full-page" href={href} target="_blank" rel="noopener" title={label} aria-label={label}>
      {!lens.narrow.value && label}
      <Icon name="outward" />
    </a>
  ) : null;
}

/** For an article's column. What does not fit beside the picture becomes a tab of it. */
export function CompactLayout() {
  const { narrow, python, view, latest, cSource, pane } = useLens();
  // Structs need the whole width.
  const beside = !narrow.value && view.value === "graph";
  const run = latest.value?.run;
  const hasRemarks = Boolean(run?.error || run?.findings.length);
  const program = (
    <div class="panel program">
      <ProgramBody />
      {beside && <Inspector />}
    </div>
  );
  // C that was asked for is read beside the picture, as in the full page.
  const showsC = beside && cSource.value && pane.value !== "steps";
  const panes = {
    ...(!showsC && { steps: <Steps /> }),
    ...(beside && { output: <Output /> }),
    ...((!beside || showsC) && { program }),
  };
  return (
    <div class={classes("layout compact", beside && "is-split", hasRemarks && "has-remarks")}>
      <Answer withProblem brief={view.value !== "graph"} />
      {showsC ? <Steps /> : beside && program}
      <Figure panes={panes}>{!beside && <Inspector />}</Figure>
      <Player>
        {!narrow.value && <span class="aside release">{`Python ${RELEASES[python.value]}`}</span>}
        <FullPageLink />
      </Player>
    </div>
  );
}
