// The Chinese words, for the one-file bundles and for Node.
import { presentPart } from "../parts/part.ts";
import { words } from "./zh/index.ts";

export const chinese = presentPart(words);
