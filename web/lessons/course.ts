// The lessons of the course, in order.
import hookOnClass from "./data/hook-on-class.json";
import hookOnMetaclass from "./data/hook-on-metaclass.json";
import type { CourseLesson } from "./format.ts";

export const COURSE: readonly CourseLesson[] = [hookOnClass, hookOnMetaclass];

export function findLesson(id: string | undefined): CourseLesson | undefined {
  return COURSE.find((lesson) => lesson.id === id);
}
