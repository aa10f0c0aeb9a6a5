// The programs whose explanations are held against CPython.
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { COURSE } from "../../web/lessons/course.ts";
import { lessonCode } from "../../web/lessons/format.ts";
import { generate, programOf } from "../hierarchies/generate.ts";

export type Program = [name: string, source: string];

export const casesUnder = (folder: string): Program[] => filesUnder(folder, /\.py$/).map((path) => [path, read(path)]);

export const lessons = (): Program[] => COURSE.map((lesson) => [`lesson ${lesson.id}`, lessonCode(lesson)]);

export const randomProgram = (python: string, seed: number): Program => [
  `seed ${seed}`,
  programOf(generate(python, seed)),
];
