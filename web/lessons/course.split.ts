// The course, for the bundle in parts. A lesson's program and title are at hand, so it opens at once.
// The rest of its text is empty until `lessonTexts` has arrived.
import outlines from "virtual:lesson-outlines";
import { lazyPart } from "../parts/part.ts";
import type * as whole from "./course.ts";

export const lessonTexts: typeof whole.lessonTexts = lazyPart(async () => (await import("./course.ts")).COURSE);

export const COURSE: typeof whole.COURSE = outlines.map((outline, index) => ({
  ...outline,
  get en() {
    return (lessonTexts.content.value?.[index] ?? outline).en;
  },
  get zh() {
    return (lessonTexts.content.value?.[index] ?? outline).zh;
  },
}));

export const findLesson: typeof whole.findLesson = (id) => COURSE.find((lesson) => lesson.id === id);
