// Reads and writes the addresses that hold a scenario. Nothing here touches a browser, so Node can use it too.

import { strToU8 } from "fflate";
import { MOST_LESSON_BYTES } from "../lessons/format.ts";
import type { Presentation, Scenario } from "./scenario.ts";
import { presentationSettings, readPresentation, readScenario, type Setting, settingsOf } from "./settings.ts";
import { pack, type TokenProblem, unpack } from "./token.ts";

export type FragmentReading =
  | { status: "none" }
  /** `unknownVersion` is what the link gave as its version of Python, if that is none that typelens has. */
  | { status: "ok"; scenario: Scenario; unknownVersion?: string }
  | { status: TokenProblem };

/** The engine's limit on source, in bytes of UTF-8. */
export const SOURCE_LIMIT = 1 << 20;
/** Room for a teacher's lessons, and for the other parts beside them. */
const SETTINGS_LIMIT = MOST_LESSON_BYTES + (1 << 16);
const MOST_PARAMETERS = 64;
/** Chat apps cut or refuse a message much longer than this. */
export const CHAT_LIMIT = 2000;

/** Still percent-encoded. URLSearchParams would not do: it reads Python's "+" as a space. */
function parametersOf(fragment: string): Map<string, string> {
  const parameters = fragment.replace(/^#/, "").split("&", MOST_PARAMETERS);
  return new Map(
    parameters.map((parameter) => {
      const name = parameter.split("=", 1)[0] as string;
      return [name, parameter.slice(name.length + 1)];
    }),
  );
}

/** Escapes only what would end a value. The rest deflates better as it is, Chinese above all. */
function joinParameters(parameters: readonly Setting[]): string {
  return parameters.map(([name, text]) => `${name}=${text.replace(/[%&\n]/g, encodeURIComponent)}`).join("&");
}

/** `code`, if given, came out of a token and is not encoded. */
function readParameters(parameters: Map<string, string>, code?: string): FragmentReading {
  let scenario: Scenario;
  try {
    const decoded = (name: string) => parameters.get(name)?.replace(/.+/s, decodeURIComponent);
    scenario = readScenario((name) => (name === "code" ? (code ?? decoded(name)) : decoded(name)));
  } catch {
    return { status: "damaged" };
  }
  if (parameters.has("lessons") && !scenario.lessons) return { status: "damaged" };
  if (scenario.code === undefined && !scenario.lesson && !scenario.lessons) {
    return { status: parameters.has("lesson") ? "damaged" : "none" };
  }
  if (!fitsInLink(scenario)) return { status: "too-large" };
  // A plain link has no checksum, but "python=3" shows that it was cut.
  const unknownVersion = scenario.python ? undefined : (parameters.get("py") ?? parameters.get("python"));
  return { status: "ok", scenario, ...(unknownVersion !== undefined && { unknownVersion }) };
}

/** Reads the short form, and the plain `#code=` and `#lesson=` forms. */
export function readFragment(fragment: string): FragmentReading {
  const parameters = parametersOf(fragment);
  const token = parameters.get("s");
  if (token === undefined) return readParameters(parameters);
  const unpacked = unpack(token, SOURCE_LIMIT + SETTINGS_LIMIT);
  if ("problem" in unpacked) return { status: unpacked.problem };
  const settings = unpacked.text.split("\n", 1)[0] as string;
  const hasCode = settings.length < unpacked.text.length;
  return readParameters(parametersOf(settings), hasCode ? unpacked.text.slice(settings.length + 1) : undefined);
}

/**
 * The short form, "#s=…", whose checksum shows a cut. A built-in lesson with nothing else is linked by name, which
 * is as safe: the start of one lesson's name is never another's.
 */
export function writeFragment(scenario: Scenario): string {
  const settings = joinParameters(settingsOf(scenario));
  if (scenario.code !== undefined) return `#s=${pack(`${settings}\n${scenario.code}`)}`;
  return /^lesson=[\w-]+$/.test(settings) ? `#${settings}` : `#s=${pack(settings)}`;
}

/** Whether a link to this scenario would open: one with a larger program, or larger lessons, is refused. */
export function fitsInLink(scenario: Scenario): boolean {
  const settings = joinParameters(settingsOf(scenario));
  return strToU8(scenario.code ?? "").length <= SOURCE_LIMIT && strToU8(settings).length < SETTINGS_LIMIT;
}

/** `page` is the address of a published typelens page. */
export function writeLink(page: string, scenario: Scenario): string {
  return new URL(writeFragment(scenario), page).href;
}

/** The fragment for an iframe, which shows the compact form. */
export function writeFrameFragment(scenario: Scenario, presentation: Presentation = {}): string {
  // Unlike a scenario's, these are not packed, so they are escaped in full.
  const parameters = new URLSearchParams([["embed", "1"], ...presentationSettings(presentation)]);
  return `#${parameters.toString().replaceAll("+", "%20")}&${writeFragment(scenario).slice(1)}`;
}

/** How an iframe's address asks for its scenario to be shown; null for the address of a whole page. */
export function readFramePresentation(fragment: string): Presentation | null {
  // A "+" is a plus here too. Broken percent-encoding in a caption stays as it is written.
  const parameters = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("+", "%2B"));
  return parameters.has("embed") ? readPresentation((name) => parameters.get(name)) : null;
}
