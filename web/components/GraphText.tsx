// The graph in words, for a screen reader or for anyone who would rather read it.
import type { GraphNode } from "../../wasm-bindings/protocol.ts";
import { byId, groupBy } from "../picture/collections.ts";
import { describeOrigin } from "../wording/describe.ts";
import type { Language } from "../wording/language.ts";
import { type Phrase, sentences } from "../wording/phrase.ts";
import { useLens } from "./context.ts";
import { Text } from "./Text.tsx";

/** A box's name, with where it was made if another has the same. */
export function nameOf({ name, ambiguous, origin }: GraphNode, language: Language): Phrase {
  const where: Phrase =
    ambiguous && origin
      ? [{ kind: "text", text: " (" }, ...describeOrigin(origin, language), { kind: "text", text: ")" }]
      : [];
  return [{ kind: "code", text: name }, ...where];
}

export function GraphText() {
  const lens = useLens();
  const language = lens.language.value;
  const graph = lens.shown.value?.trace.graph ?? { nodes: [], edges: [] };
  const drawn = byId(graph.nodes.filter((node) => node.touched));
  const leaving = groupBy(graph.edges, (edge) => edge.from);

  const describe = (from: GraphNode) =>
    (leaving.get(from.id) ?? []).flatMap((edge) => {
      const to = drawn.get(edge.to);
      const names = to && { from: { phrase: nameOf(from, language) }, to: { phrase: nameOf(to, language) } };
      return names ? [lens.say(lens.words.value.edges[edge.kind], names)] : [];
    });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <ul class="graph-text scroller" tabIndex={0}>
      {[...drawn.values()]
        .filter((node) => describe(node).length > 0)
        .map((node) => (
          <li key={node.id}>
            <Text phrase={sentences(language, describe(node))} />
          </li>
        ))}
    </ul>
  );
}
