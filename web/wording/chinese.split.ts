// The Chinese words, for the bundle in parts.
import { lazyPart } from "../parts/part.ts";
import type * as whole from "./chinese.ts";

export const chinese: typeof whole.chinese = lazyPart(async () => (await import("./zh/index.ts")).words);
