// The words inside a box, in every language at once: the worker sizes a box so that any of them fits.

import { label as en } from "../../wording/en/label.ts";
import { label as zh } from "../../wording/zh/label.ts";

export const labelWords = { en, zh };
