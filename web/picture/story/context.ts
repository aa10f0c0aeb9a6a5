// Finds the boxes that steps, reasons and findings speak of.

import type { GraphNode, NodeId, Operand, Step, TraceReply } from "../../../wasm-bindings/protocol.ts";
import { byId, groupBy } from "../collections.ts";
import { box, type Link, link, member, type Spot } from "./marks.ts";

type Id = NodeId | undefined;

/** A box for what is no node of the engine's graph: a tuple of classes, or a class that could not be made. */
export interface Extra {
  id: NodeId;
  name: string;
  role: "class" | "metaclass";
  shape: "group" | "unmade";
}

export function createContext(trace: TraceReply) {
  const { graph, focus, steps, reason } = trace;
  const nodes = byId(graph.nodes);
  const edges = byId(graph.edges);
  const byName = groupBy(graph.nodes, ({ name, label = name }) => label);
  const extras = new Map<NodeId, Extra>();
  const node = (id: Id): GraphNode | undefined => nodes.get(id ?? "");

  function addExtra(shape: Extra["shape"], name: string, role: Extra["role"] = "class"): NodeId {
    const id = `${shape} ${name}`;
    extras.set(id, { id, name, role, shape });
    return id;
  }

  /** A target that has no node is a tuple or a union. */
  const targetOf = (operand: Operand | undefined): Id => operand && (operand.node ?? addExtra("group", operand.label));

  /** Of several nodes with this name, one of the `likely` ones, or else a class. */
  function named(name: string | undefined, ...likely: Id[]): Id {
    const namesakes = byName.get(name ?? "") ?? [];
    const preferred = likely.find((id) => namesakes.some((each) => each.id === id));
    return preferred ?? (namesakes.find(({ role }) => role !== "instance") ?? namesakes[0])?.id;
  }

  const bases = focus?.kind === "class" ? (steps[0]?.lists?.[0] ?? []).map((base) => base.node) : [];
  function findSubject(): Id {
    if (focus?.kind !== "class" || focus.subject?.node) return focus?.subject?.node;
    const isMetaclass = bases.some((base) => node(base)?.role === "metaclass");
    return addExtra("unmade", steps[0]?.name ?? "", isMetaclass ? "metaclass" : "class");
  }
  const subject = findSubject();
  const asked = targetOf(focus?.target ?? steps[0]?.target);
  const examinesSubject = focus?.kind === "issubclass" || focus?.kind === "class";
  const ownType = examinesSubject ? subject : node(subject)?.type;

  /** A reason may spell its target otherwise than the steps do, if that is a value and no class. */
  function findTarget(): Id {
    if (focus?.target?.node && focus.target.label === reason?.target) return asked;
    const lastChoice = steps.findLast(({ kind }) => kind === "tuple-item")?.target?.node;
    const inSteps = steps.findLast((step) => step.target?.label === reason?.target)?.target;
    if (inSteps) return targetOf(inSteps);
    return extras.has(asked ?? "") ? (lastChoice ?? asked) : asked;
  }

  /** The base arrows from a class up to one of its ancestors, by a shortest way. */
  function pathUp(from: Id, to: Id): Link[] {
    const reachedFrom = new Map<Id, Id>([[from, undefined]]);
    for (const id of reachedFrom.keys()) {
      for (const base of node(id)?.bases ?? []) if (!reachedFrom.has(base)) reachedFrom.set(base, id);
    }
    const path: Link[] = [];
    for (let id = to; reachedFrom.get(id); id = reachedFrom.get(id)) path.push(link("base", reachedFrom.get(id), id));
    return path.reverse();
  }

  /** The row of `name` in whichever ancestor of a class the engine reports it, or else the class's box. */
  function definition(id: Id, name: string): Spot {
    const holder = node(id)?.mro?.find((ancestor) => node(ancestor)?.members?.some((each) => each.name === name));
    return holder ? member(holder, name) : box(id);
  }

  /** The engine's edges that a step follows. */
  function linksOf(step: Step): Link[] {
    return step.edges.flatMap((id) => edges.get(id) ?? []).map(({ kind, from, to }) => link(kind, from, to));
  }

  return {
    trace,
    extras,
    /** The object asked about, or the class being made. */
    subject,
    /** The second argument as it was given. */
    asked,
    /** The class of the test that decided: a member, if a tuple was given. */
    target: findTarget(),
    /** The class whose ancestry was examined. */
    type: named(reason?.type, ownType, subject) ?? ownType,
    /** For a class statement. */
    bases,
    node,
    named,
    targetOf,
    pathUp,
    definition,
    linksOf,
    typeLink: (id: Id): Link => link("type", id, node(id)?.type),
    /** Only `type` is its own type. */
    isPlainType: (id: Id): boolean => id !== undefined && node(id)?.type === id,
  };
}

export type Context = ReturnType<typeof createContext>;
