// What the steps and the graph add to the reason on the answer card.
import type { Operand, TraceReply } from "../../wasm-bindings/protocol.ts";
import type { Words } from "./words.ts";

const nodeOf = ({ graph }: TraceReply, id: Operand["node"]) => graph.nodes.find((node) => node.id === id);

/** The program's own class that the subject has among its ancestors, and the target as a base. */
export function parentOfTarget(trace: TraceReply): string | undefined {
  const { focus, reason } = trace;
  if (reason?.kind !== "not-in-mro" || trace.findings.length > 0) return undefined;
  const subject = nodeOf(trace, focus?.subject?.node);
  const examined = focus?.kind === "issubclass" ? subject : nodeOf(trace, subject?.type);
  const shared = nodeOf(trace, focus?.target?.node)?.bases?.find((base) => examined?.mro?.includes(base));
  const parent = nodeOf(trace, shared);
  return parent?.origin?.line ? parent.name : undefined;
}

function isTypeOrObject(trace: TraceReply, operand: Operand | undefined): boolean {
  const node = nodeOf(trace, operand?.node);
  return node?.origin?.module === "builtins" && (node.name === "type" || node.name === "object");
}

export function remarksOn(trace: TraceReply): (keyof Words["reasons"])[] {
  const { focus, reason, result, steps } = trace;
  const inSearch = steps.some(
    ({ kind, detail }) => kind === "abc-subclass" && nodeOf(trace, detail?.node)?.origin?.line,
  );
  const rejection = steps.find(({ kind }) => kind === "not-a-class");
  const mayPoseAsClass = trace.findings.some(
    (found) => found.kind === "not-a-class" && ["decorated", "instance"].includes(found.what),
  );
  const holds = {
    cached: reason?.cached,
    except: focus?.kind === "except",
    "asked-children": result === false && reason?.kind === "hook" && inSearch,
    "later-member": result === null && steps.some(({ kind, index }) => kind === "tuple-item" && index),
    "abc-needs-class": mayPoseAsClass && rejection?.index === 1 && rejection.cpythonFile.includes("abc"),
    "one-way": parentOfTarget(trace),
    circle: isTypeOrObject(trace, focus?.subject) && isTypeOrObject(trace, focus?.target),
  };
  return (Object.keys(holds) as (keyof typeof holds)[]).filter((key) => holds[key]);
}
