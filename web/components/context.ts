// How a view reaches the state of the component that it is part of.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Lens } from "../model/lens.ts";

export const LensContext = createContext<Lens | null>(null);

export function useLens(): Lens {
  return useContext(LensContext) as Lens;
}
