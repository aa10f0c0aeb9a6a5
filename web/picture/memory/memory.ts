// Draws the objects as C structs, and lights the fields that a step reads.

import { select } from "d3-selection";
import type { Field } from "../../../wasm-bindings/protocol.ts";
import { byId } from "../collections.ts";
import { centre } from "../geometry.ts";
import { drawMarker } from "../marker.ts";
import type { Figure, Layer, Scene } from "../scene.ts";
import { drawArrow } from "../shapes.ts";
import { arrangeMemory, type Pointer } from "./arrange.ts";
import { type Card, drawCard, isInHeader, rectOf } from "./card.ts";

/** A card picks its object, and the row of a pointer picks what it points to. A tuple stands for its class. */
function offerPicks(group: Layer, { struct }: Card, { trace }: Scene): void {
  const structs = byId(trace.memory);
  group.attr("data-pick", struct.owner ?? struct.id);
  group.selectAll<SVGGElement, Field>(".field").attr("data-follow", ({ to }) => {
    const target = structs.get(to ?? "");
    return target ? (target.owner ?? target.id) : null;
  });
}

export function drawMemory(root: Layer, first: Scene): Figure {
  const { cards, pointers, width, height } = arrangeMemory(first);
  const cardsById = new Map(cards.map((card) => [card.struct.id, card]));
  const arrows = root.append("g").selectAll<SVGGElement, Pointer>("g").data(pointers).join("g");
  arrows.each(({ field, route }, index, groups) => {
    const group = select(groups[index] as SVGGElement).classed("past-header", !isInHeader(field));
    drawArrow(group, isInHeader(field) ? "type" : "pointer", route);
  });
  const cardLayer = root.append("g");
  for (const card of cards) offerPicks(drawCard(cardLayer, card).datum<unknown>(card), card, first);
  const markerLayer = root.append("g");

  function light({ trace, step: index, focus }: Scene) {
    const step = trace.steps[index];
    const reads = (step?.fields ?? []).flatMap(({ struct, field }) => {
      const card = cardsById.get(struct);
      const row = card?.rows.find((each) => each.field.name === field);
      return card && row ? [{ field: row.field, rect: rectOf(card, row) }] : [];
    });
    const isRead = (field: Field) => reads.some((read) => read.field === field);
    const current = cardsById.get(step?.nodes[0] ?? "");
    cardLayer.selectAll<SVGGElement, Field>(".field").classed("is-lit", isRead);
    cardLayer
      .selectAll<SVGGElement, Card>(".card")
      .classed("is-current", (card) => card === current)
      .classed("is-picked", (card) => card.struct.id === focus);
    arrows
      .classed("is-followed", ({ field }) => isRead(field))
      .sort((a, b) => Number(isRead(a.field)) - Number(isRead(b.field)));

    const journey = reads.flatMap(
      ({ field, rect }) =>
        pointers.find((pointer) => pointer.field === field)?.route ?? [{ x: rect.x, y: centre(rect).y }],
    );
    const route = current ? [...journey, { x: current.x, y: current.y }] : journey;
    // A card may be taller than the view. Its title matters most, and the trail starts at the first card.
    const card = (index > 0 && current) || cards[0];
    return {
      spot: reads.at(-1)?.rect ?? (card && { ...card, height: card.titleHeight }),
      move: drawMarker(markerLayer, step, route),
    };
  }
  return { width, height, leastScale: 0.75, light };
}
