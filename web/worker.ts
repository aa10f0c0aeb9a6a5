// The worker: the engine and the layout, off the main thread.
import packedWasm from "virtual:wasm";
import { expose } from "comlink";
import { inflateSync } from "fflate";
import { engineFromBytes } from "../wasm-bindings/instance.ts";
import { createService } from "./engine/service.ts";

const wasm = inflateSync(Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0)));

expose(createService(() => engineFromBytes(wasm)));
