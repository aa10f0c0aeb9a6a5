// The Export, Embed and Share buttons of the toolbar. Sharing and exporting know nothing of each other, and meet here.

import { useSignal } from "@preact/signals";
import { useLens } from "../components/context.ts";
import { Button } from "../components/controls.tsx";
import { Dialog, Remark, useShareWords } from "../components/Dialog.tsx";
import { ExportDialog } from "../export/ExportDialog.tsx";
import { PicturePreview, SaveButton } from "../export/Saving.tsx";
import { fitsInLink } from "../scenario/link.ts";
import { EmbedDialog } from "../share/EmbedDialog.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";

const DIALOGS = ["export", "embed", "share"] as const;

type DialogName = (typeof DIALOGS)[number];

function Content({ name }: { name: DialogName }) {
  const words = useShareWords();
  if (!fitsInLink(useLens().scenario())) return <Remark warns text={words.tooLargeToLink} />;
  if (name === "export") return <ExportDialog />;
  if (name === "share") return <ShareDialog saveFile={<SaveButton format="html" label={words.saveFile} />} />;
  return (
    <EmbedDialog picture={<PicturePreview />} savePicture={<SaveButton format="png" label={words.savePicture} />} />
  );
}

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
      {open.value && (
        <Dialog title={words[open.value]} wide={open.value === "embed"} onClose={() => show(null)}>
          <Content name={open.value} />
        </Dialog>
      )}
    </>
  );
}
