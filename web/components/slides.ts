// A presenter's clicker has two buttons, so they go on as they would through slides: through the steps, then the
// program's checks, then the lessons.
import { placeInSeries } from "../lessons/series.ts";
import type { Lens } from "../model/lens.ts";

/** Further than any trace goes. */
const LAST_STEP = Number.MAX_SAFE_INTEGER;

function checkOnView({ shown }: Lens): number {
  const selection = shown.value?.selection;
  return selection?.list === "check" ? selection.index : -1;
}

/** A lesson that is still opening has no steps yet, and a quick second click must not take that for its end. */
function leaveLesson(lens: Lens, direction: "previous" | "next"): void {
  if (!lens.lesson.value || lens.working.value) return;
  const neighbour = placeInSeries(lens)[direction];
  if (neighbour) lens.open(neighbour);
}

export function nextSlide(lens: Lens): void {
  const check = checkOnView(lens) + 1;
  const { lessonChoice } = lens.guessing;
  if (!lens.player.atEnd.value) lens.player.next();
  else if (check < (lens.shown.value?.run.checkCount ?? 0)) lens.set({ check, step: 0 });
  else if (lessonChoice.value !== "open") leaveLesson(lens, "next");
  // The steps did not answer the lesson's question, and the class should see its answer before going on.
  else if (!lens.working.value) lessonChoice.value = "skipped";
}

export function previousSlide(lens: Lens): void {
  const check = checkOnView(lens) - 1;
  if (lens.player.place.value > 0) lens.player.previous();
  else if (check < 0) leaveLesson(lens, "previous");
  // The last step would give away an answer that is still to be guessed.
  else lens.set({ check, step: lens.guessing.hides({ list: "check", index: check }) ? 0 : LAST_STEP });
}
