// The current step, and moving through the steps by hand or on a timer.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Step } from "../../wasm-bindings/protocol.ts";
import { foldsAround, visibleSteps } from "./outline.ts";

const MOVE_MS = 650;
const READING_MS = 1700;

export function createPlayer(steps: ReadonlySignal<readonly Step[]>) {
  /** An index into `steps`. */
  const step = signal(0);
  const opened = signal<readonly number[]>([]);
  const playing = signal(false);
  const speed = signal(1);
  /** How long the move to the current step should take. */
  const moveMs = signal(0);
  const visible = computed(() => visibleSteps(steps.value, opened.value));
  /** The place of the current step among the visible ones. */
  const place = computed(() => Math.max(0, visible.value.indexOf(step.value)));
  const atEnd = computed(() => place.value >= visible.value.length - 1);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    clearTimeout(timer);
    playing.value = false;
  }

  function show(index: number, animate: boolean): void {
    const inRange = Math.max(0, Math.min(Math.trunc(index) || 0, steps.value.length - 1));
    batch(() => {
      if (steps.value.length > 0 && !visible.value.includes(inRange)) {
        opened.value = [...new Set([...opened.value, ...foldsAround(steps.value, inRange)])];
      }
      moveMs.value = animate ? MOVE_MS / speed.value : 0;
      step.value = inRange;
    });
  }

  function goTo(index: number, animate = true): void {
    pause();
    show(index, animate);
  }

  const stepAt = (wanted: number) => visible.value[wanted] ?? step.value;

  function advance(): void {
    show(stepAt(place.value + 1), true);
    if (atEnd.value) pause();
    else timer = setTimeout(advance, READING_MS / speed.value);
  }

  function play(): void {
    pause();
    if (steps.value.length < 2) return;
    playing.value = true;
    if (!atEnd.value) advance();
    else {
      show(0, false);
      timer = setTimeout(advance, READING_MS / speed.value);
    }
  }

  function toggleFold(index: number): void {
    batch(() => {
      const others = opened.value.filter((fold) => fold !== index);
      opened.value = others.length < opened.value.length ? others : [...others, index];
      if (!visible.value.includes(step.value)) goTo(index, false);
    });
  }

  return {
    step,
    opened,
    playing,
    speed,
    moveMs,
    visible,
    place,
    atEnd,
    goTo,
    play,
    pause,
    toggleFold,
    toggle: () => (playing.value ? pause() : play()),
    next: () => goTo(stepAt(place.value + 1)),
    previous: () => goTo(stepAt(place.value - 1)),
    first: () => goTo(0, false),
    last: () => goTo(stepAt(visible.value.length - 1), false),
    scrubTo: (wanted: number) => goTo(stepAt(wanted), false),
  };
}
