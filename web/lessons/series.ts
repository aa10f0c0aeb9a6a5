// The lessons that the open one came with: the course, or a teacher's own.
import type { Lens } from "../model/lens.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { COURSE } from "./course.ts";
import type { Lesson } from "./format.ts";

/** The open lesson's number, and the scenarios that open its neighbours. */
export function placeInSeries({ lesson, lessons }: Lens) {
  const own = lessons.value;
  const series: readonly (Lesson | undefined)[] = own ?? COURSE;
  const index = series.indexOf(lesson.value);
  function scenarioAt(place: number): Scenario | undefined {
    if (!series[place]) return undefined;
    return own ? { lessons: own, lessonIndex: place } : { lesson: series[place].id };
  }
  return { number: index + 1, count: series.length, previous: scenarioAt(index - 1), next: scenarioAt(index + 1) };
}
