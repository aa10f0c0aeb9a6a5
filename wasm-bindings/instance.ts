// The typed calls over a compiled wasm module. It loads nothing itself, so a worker can bundle it.
import {
  type Engine,
  type Raised,
  type Result,
  type RunError,
  type Site,
  type Status,
  VERSIONS,
  type VersionGroup,
} from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  typelens_request_buffer(size: number): number;
  typelens_call(request: number): number;
}

/** The reply to the "answer" call: what one check gave, without its steps. */
interface AnswerReply {
  status: Status;
  error: RunError | null;
  reached: boolean;
  result: Result;
  raised?: Raised;
}

/** Wasm memory never shrinks, so an instance that outgrew this is dropped to give it back. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;
/** More characters than this are over the source limit anyway, so the rest need not be copied. */
const MOST_CHARACTERS_SENT = 2 ** 20 + 1;

const imports = { env: { emscripten_notify_memory_growth() {} } };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function start(instance: WebAssembly.Instance): Exports {
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

function exchange(wasm: Exports, request: string): string {
  const bytes = encoder.encode(`${request}\0`);
  const requestAt = wasm.typelens_request_buffer(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, requestAt);
  const replyAt = wasm.typelens_call(requestAt);
  const memory = new Uint8Array(wasm.memory.buffer); // growth detaches the earlier view
  return decoder.decode(memory.subarray(replyAt, memory.indexOf(0, replyAt)));
}

function summarize({ status, error, reached, result, raised }: AnswerReply): Omit<VersionGroup, "versions"> {
  if (result !== null) return { answer: result ? "true" : "false" };
  if (raised) return { answer: "raised", error: raised };
  const answer = !reached && (status === "ok" || status === "exception") ? "not-reached" : "refused";
  return error ? { answer, error: { type: error.type, message: error.message } } : { answer };
}

function groupByAnswer(ask: (python: string) => AnswerReply): VersionGroup[] {
  const groups = new Map<string, VersionGroup>();
  for (const python of VERSIONS) {
    const summary = summarize(ask(python));
    const key = `${summary.answer} ${summary.error?.type}`;
    groups.set(key, { versions: [...(groups.get(key)?.versions ?? []), python], ...summary });
  }
  return [...groups.values()];
}

/** Makes an engine from the bytes of typelens.wasm. */
export async function engineFromBytes(bytes: BufferSource): Promise<Engine> {
  // WebKit may not wake an idle worker when an asynchronous compilation ends, so this one is synchronous.
  const module = new WebAssembly.Module(bytes);
  let idle: Exports | undefined = start(new WebAssembly.Instance(module, imports));

  function call<Reply>(name: string, source: string, options: object = {}): Reply {
    if (typeof source !== "string") throw new TypeError("typelens: source must be a string");
    const { python, check, event } = options as { python?: string; check?: number | Site; event?: number };
    const request = JSON.stringify({ call: name, python, check, event, source: source.slice(0, MOST_CHARACTERS_SENT) });
    const wasm = idle ?? start(new WebAssembly.Instance(module, imports));
    idle = undefined; // an instance that traps is never put back
    const reply = JSON.parse(exchange(wasm, request));
    if (wasm.memory.buffer.byteLength <= MOST_BYTES_KEPT) idle = wasm;
    if (reply.badRequest) throw new TypeError(`typelens: ${reply.badRequest}`);
    return reply;
  }

  return {
    run: (source, options) => call("run", source, options),
    trace: (source, options) => call("trace", source, options),
    compare: (source, { check }) => groupByAnswer((python) => call("answer", source, { python, check })),
  };
}
