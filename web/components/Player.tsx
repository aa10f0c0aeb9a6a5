// The controls that move through the steps.
import type { ComponentChildren } from "preact";
import { SPEEDS } from "../scenario/scenario.ts";
import { asText, plain } from "../wording/phrase.ts";
import { useLens } from "./context.ts";
import { Icon, IconButton, Select } from "./controls.tsx";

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
    <div class="transport">
      <IconButton icon="previous" label={words.previousStep} disabled={place === 0} onClick={player.previous} />
      <button
        type="button"
        class="button primary play"
        aria-label={playing ? words.pause : words.play}
        aria-disabled={count < 2}
        onClick={player.toggle}
      >
        <Icon name={playing ? "pause" : "play"} />
        <span>{playing ? words.pause : words.play}</span>
      </button>
      <IconButton icon="next" label={words.nextStep} disabled={player.atEnd.value} onClick={player.next} />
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
  );
}
