// The Export, Embed and Share buttons of the toolbar.

import { useSignal } from "@preact/signals";
import { useLens } from "../components/context.ts";
import { Button } from "../components/controls.tsx";
import { useShareWords } from "../components/Dialog.tsx";
import { lazy } from "../components/parts.tsx";
import type { DialogName } from "./ShareDialogs.tsx";

const DIALOGS: DialogName[] = ["export", "embed", "share"];

const ShareDialogs = lazy(async () => (await import("./ShareDialogs.tsx")).ShareDialogs);

export function ShareTools() {
  const lens = useLens();
  const words = useShareWords();
  const open = useSignal<DialogName | null>(null);
  function show(name: DialogName | null): void {
    lens.player.pause(); // what is shared must hold still
    open.value = name;
  }
  return (
    <>
      {DIALOGS.map((name) => (
        <Button key={name} class={name === "share" ? "button primary" : "button"} onClick={() => show(name)}>
          {words[name]}
        </Button>
      ))}
      {open.value && <ShareDialogs name={open.value} onClose={() => show(null)} />}
    </>
  );
}
