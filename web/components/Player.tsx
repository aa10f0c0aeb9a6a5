// The current step's sentence, and the controls that move through the steps.
import type { ComponentChildren } from "preact";
import { SPEEDS } from "../scenario/scenario.ts";
import { describeStep } from "../wording/describe.ts";
import { asText, plain } from "../wording/phrase.ts";
import { useLens } from "./context.ts";
import { Icon, IconButton, Select } from "./controls.tsx";
import { Prose } from "./Text.tsx";

function Sentence() {
  const lens = useLens();
  const trace = lens.shown.value?.trace;
  const step = trace?.steps[lens.player.step.value];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <div class="sentence" role="status" tabIndex={0}>
      {trace && step && <Prose phrase={describeStep(step, trace, lens.language.value).sentence} />}
      {trace && !step && <Prose class="aside" phrase={lens.say(lens.words.value.noSteps)} />}
    </div>
  );
}

/** `children` go at the end of the row of controls. */
export function Player({ children }: { children?: ComponentChildren }) {
  const lens = useLens();
  const { player } = lens;
  const words = lens.words.value;
  const count = player.visible.value.length;
  const place = player.place.value;
  const playing = player.playing.value;
  // Three steps or two thousand would give the answer away.
  const total = lens.concealed.value ? asText("?") : count;
  const position = plain(lens.say(words.position, { place: Math.min(place + 1, count), count: total }));
  const setSpeed = (speed: number) => {
    player.speed.value = speed;
  };
  return (
    <div class="panel player">
      <Sentence />
      <div class="transport">
        <IconButton icon="first" label={words.firstStep} disabled={place === 0} onClick={player.first} />
        <IconButton icon="previous" label={words.previousStep} disabled={place === 0} onClick={player.previous} />
        <button type="button" class="button primary play" aria-disabled={count < 2} onClick={player.toggle}>
          <Icon name={playing ? "pause" : "play"} />
          {playing ? words.pause : words.play}
        </button>
        <IconButton icon="next" label={words.nextStep} disabled={player.atEnd.value} onClick={player.next} />
        <IconButton icon="last" label={words.lastStep} disabled={player.atEnd.value} onClick={player.last} />
        <input
          type="range"
          aria-label={words.slider}
          aria-valuetext={position}
          min={0}
          max={Math.max(0, count - 1)}
          value={place}
          style={{ "--done": count > 1 ? place / (count - 1) : 0 }}
          onInput={(event) => player.scrubTo(event.currentTarget.valueAsNumber)}
        />
        <span class="aside position">{position}</span>
        {!lens.options.compact && (
          <Select
            label={words.speed}
            value={player.speed.value}
            choices={SPEEDS}
            describe={(speed) => `${speed}×`}
            onChoose={setSpeed}
          />
        )}
        {children}
      </div>
    </div>
  );
}
