// A program may fail in the chosen version before a check that other versions reach, as on `collections.Iterable`.
import {
  type Check,
  type Clock,
  type Engine,
  type PythonVersion,
  type RunReply,
  VERSIONS,
  type VersionGroup,
} from "../../wasm-bindings/protocol.ts";

export interface Unreached {
  check: Check;
  groups: VersionGroup[];
}

function othersNearestFirst(python: PythonVersion): PythonVersion[] {
  const distance = (version: PythonVersion) => Math.abs(VERSIONS.indexOf(version) - VERSIONS.indexOf(python));
  return VERSIONS.filter((version) => version !== python).sort((a, b) => distance(a) - distance(b));
}

/** The first check that the nearest other version reaches and `ran` did not, with its answer in every version. */
export function findUnreached(
  engine: Engine,
  source: string,
  python: PythonVersion,
  clock: Clock,
  ran: RunReply,
): Unreached | null {
  const placeOf = ({ line, column }: Check) => `${line}:${column}`;
  const reached = new Set(ran.checks.map(placeOf));
  for (const version of othersNearestFirst(python)) {
    const check = engine.run(source, { python: version, ...clock }).checks.find((each) => !reached.has(placeOf(each)));
    if (!check) continue;
    const { line, column, occurrence } = check;
    return { check, groups: engine.compare(source, { check: { line, column, occurrence }, ...clock }) };
  }
  return null;
}
