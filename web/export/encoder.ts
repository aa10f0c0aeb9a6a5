// Starts the encoding worker for one export, and ends it afterwards.
import workerText from "virtual:export-worker";
import { type Remote, wrap } from "comlink";
import type { Encoder } from "./worker.ts";

/** Rejects at once when `signal` aborts. */
export function withEncoder<Made>(
  signal: AbortSignal,
  task: (encoder: Remote<Encoder>) => Promise<Made>,
): Promise<Made> {
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([workerText], { type: "text/javascript" }));
  const worker = new Worker(url);
  const over = new AbortController();
  return new Promise<Made>((resolve, reject) => {
    worker.onerror = reject;
    signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
    task(wrap(worker)).then(resolve, reject);
  }).finally(() => {
    over.abort();
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
