// Chooses the boxes and arrows of a picture: what the steps and the ending mention, and what joins those up.

import type { GraphEdge, NodeId } from "../../../wasm-bindings/protocol.ts";
import type { Context } from "./context.ts";
import { box, type Cue, type Ending, isLink, type Link, link, type Spot } from "./marks.ts";

export interface Script {
  cues: Cue[];
  ending: Ending;
}

/** How much of the graph to draw beyond what the steps on view mention. */
export interface Extent {
  showAll: boolean;
  /** The steps whose folded branches are open. */
  opened: readonly number[];
}

/** A hook may check any number of other classes. Past this many boxes, its steps are told in the marker's tag. */
const MOST_BYSTANDERS = { closed: 5, opened: 24 };

const endsOf = (links: readonly Link[]) => links.flatMap(({ from, to }) => [from, to]);

export function linksOfEnding({ callouts, links = [] }: Ending): Link[] {
  return [...links, ...callouts.map(({ at }) => at).filter(isLink)];
}

export function spotsOfEnding(ending: Ending): Spot[] {
  const { callouts, marks = [], numbered = [] } = ending;
  const anchors = callouts.flatMap(({ at }) => (isLink(at) ? [] : [at]));
  return [...marks.map(({ at }) => at), ...anchors, ...endsOf(linksOfEnding(ending)), ...numbered.map(box)];
}

export function spotsOfCue({ at, links = [], marks = [], shows = [], otherwise }: Cue): Spot[] {
  return otherwise ? [] : [...shows, ...marks.map((mark) => mark.at), at, ...endsOf(links)];
}

/** The examined class and its ancestors; for a class that could not be made, those of its bases. */
export function lineageOf({ type, bases, node }: Context): Set<NodeId> {
  return new Set([type, ...bases].flatMap((id) => node(id)?.mro ?? []));
}

/** The classes between a chosen class and a chosen ancestor. Everything leads to the root, so that does not count. */
function classesBetween(chosen: ReadonlySet<NodeId>, { node }: Context): NodeId[] {
  // A set's iterator also visits what is added on the way, so this reaches every ancestor.
  const ancestors = new Set(chosen);
  for (const id of ancestors) for (const base of node(id)?.bases ?? []) ancestors.add(base);
  const isJoint = (id: NodeId) => chosen.has(id) && node(id)?.bases?.length !== 0;
  return [...ancestors].filter((id) => !chosen.has(id) && node(id)?.mro?.some(isJoint));
}

function mentionedNodes({ cues, ending }: Script, context: Context, extent: Extent): Set<NodeId> {
  const { subject, asked, target, type, node } = context;
  const idsOf = (spots: readonly Spot[]) => spots.flatMap((spot) => spot.node ?? []);
  const chosen = new Set(idsOf([box(subject), box(asked), box(target), ...spotsOfEnding(ending)]));
  const lineage = lineageOf(context);
  let room = extent.opened.length > 0 ? MOST_BYSTANDERS.opened : MOST_BYSTANDERS.closed;
  for (const id of idsOf(cues.flatMap(spotsOfCue))) {
    if (!chosen.has(id) && (lineage.has(id) || room-- > 0)) chosen.add(id);
  }
  // An MRO that is searched is shown whole. To stop where the search stopped would tell its answer.
  const isSearched = cues.some(({ at, number }) => number === 1 && at.node === type);
  if (isSearched) for (const id of node(type)?.mro ?? []) chosen.add(id);
  for (const id of classesBetween(chosen, context)) chosen.add(id);
  return chosen;
}

export function chooseNodes(script: Script, context: Context, extent: Extent): Set<NodeId> {
  const isOverview = script.cues.length === 0;
  const chosen = isOverview ? new Set<NodeId>() : mentionedNodes(script, context, extent);
  for (const { id, touched } of context.trace.graph.nodes) {
    if (extent.showAll || (isOverview && touched)) chosen.add(id);
  }
  return chosen;
}

/** Most classes have an arrow to their metaclass, and `type` has one to `object`. They wait until a step needs them. */
function matters({ kind, from, to }: GraphEdge, { node, isPlainType, subject, type }: Context): boolean {
  if (kind === "base") return from === type || !isPlainType(from) || node(to)?.role !== "class";
  if (kind === "type") return node(from)?.role === "instance" || (from === subject && !isPlainType(to));
  return kind === "registered";
}

/** The arrows that are there before any step: the graph's own, and those from a class that is still to be made. */
export function standingLinks(context: Context, showsAll: boolean): Link[] {
  const { trace, subject, bases, node } = context;
  const edges = trace.graph.edges.filter((edge) => showsAll || matters(edge, context));
  const toBases = node(subject) ? [] : bases.map((base) => link("base", subject, base));
  return [...edges.map(({ kind, from, to }) => link(kind, from, to)), ...toBases];
}
