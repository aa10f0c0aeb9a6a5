// From a trace to the places of its boxes and arrows. Pure and cloneable, so that the worker can run it.

import type { GraphNode, NodeId, TraceReply } from "../../../wasm-bindings/protocol.ts";
import { byId } from "../collections.ts";
import type { Box, GraphLayout } from "./diagram.ts";
import { placeDiagram } from "./place.ts";

export type Layout = GraphLayout;

function partsIn({ focus, steps }: TraceReply): Map<NodeId | undefined, Box["part"]> {
  const members = steps.filter(({ kind, depth }) => kind === "tuple-item" && depth <= 2);
  const targets = [focus, ...members].map((each) => [each?.target?.node, "target"] as const);
  return new Map([...targets, [focus?.subject?.node, focus?.kind === "class" ? "made" : "subject"]]);
}

/** The subject's ancestry comes first, which puts it on the left, beside the instances. */
function inReadingOrder({ graph, focus }: TraceReply): GraphNode[] {
  const nodes = byId(graph.nodes);
  const subject = nodes.get(focus?.subject?.node ?? "") ?? graph.nodes.find(({ role }) => role === "instance");
  const ancestry = new Set(subject && (subject.mro ?? nodes.get(subject.type)?.mro));
  return graph.nodes.toSorted((a, b) => Number(ancestry.has(b.id)) - Number(ancestry.has(a.id)));
}

/** Lays out every node of `trace.graph`. To draw fewer, leave them out of the graph. */
export function layoutGraph(trace: TraceReply): Layout {
  const parts = partsIn(trace);
  const boxes = inReadingOrder(trace).map(
    ({ id, name, role, ambiguous, origin, hooks = [] }): Box => ({
      id,
      name,
      role,
      part: parts.get(id),
      origin: ambiguous && origin,
      isPrivate: origin !== undefined && origin.line === undefined && name.startsWith("_"),
      hooks: hooks.map((hook) => hook.name),
    }),
  );
  const order = new Map(boxes.map(({ id }, index) => [id, index]));
  const arrows = trace.graph.edges
    .filter(({ from, to }) => order.has(from) && order.has(to))
    .map(({ from, to, kind }) => ({ from, to, kind }))
    .sort((a, b) => Number(order.get(a.from)) - Number(order.get(b.from)));
  return placeDiagram({ boxes, arrows });
}
