// The Export, Embed and Share buttons of the toolbar, and their dialogs.

import { useSignal } from "@preact/signals";
import { useLens } from "../components/context.ts";
import { Button } from "../components/controls.tsx";
import { EXPORTS, type Format } from "../export/exports.ts";
import { currentSite } from "../publish/site.ts";
import { CHAT_LIMIT, fitsInLink, writeLink } from "../scenario/link.ts";
import { EmbedDialog } from "./EmbedDialog.tsx";
import { CopyField, Dialog, Remark, useSaving, useShareWords } from "./parts.tsx";

function ShareDialog() {
  const words = useShareWords();
  const { save, status } = useSaving();
  const { page, isPublic } = currentSite();
  const link = writeLink(page, useLens().scenario());
  const isLong = link.length > CHAT_LIMIT;
  return (
    <>
      <CopyField label={words.link} text={link} rows={5} />
      <Remark warns={!isPublic} text={isPublic ? words.linkHolds : words.privateLink} />
      {isLong && <Remark warns text={words.longLink} values={{ count: link.length }} />}
      {(isLong || !isPublic) && <Button onClick={() => save("html")}>{words.saveFile}</Button>}
      {status}
    </>
  );
}

function ExportDialog() {
  const lens = useLens();
  const words = useShareWords();
  const { save, status } = useSaving();
  const formats = (Object.keys(EXPORTS) as Format[]).filter((format) => EXPORTS[format].isOffered(lens));
  return (
    <>
      <div class="share-exports">
        {formats.map((format) => (
          <Button key={format} onClick={() => save(format)}>
            <strong>{words.exports[format][0]}</strong> <span class="aside">{words.exports[format][1]}</span>
          </Button>
        ))}
      </div>
      {!currentSite().isPublic && <Remark warns text={words.privateQr} />}
      {status}
    </>
  );
}

const DIALOGS = { export: ExportDialog, embed: EmbedDialog, share: ShareDialog };

export function ShareTools() {
  const lens = useLens();
  const words = useShareWords();
  const open = useSignal<keyof typeof DIALOGS | null>(null);
  const Content = open.value && DIALOGS[open.value];
  function show(name: typeof open.value): void {
    lens.player.pause(); // what is shared must hold still
    open.value = name;
  }
  return (
    <>
      {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).map((name) => (
        <Button key={name} class={name === "share" ? "button primary" : "button"} onClick={() => show(name)}>
          {words[name]}
        </Button>
      ))}
      {open.value && Content && (
        <Dialog title={words[open.value]} wide={open.value === "embed"} onClose={() => show(null)}>
          {fitsInLink(lens.scenario()) ? <Content /> : <Remark warns text={words.tooLargeToLink} />}
        </Dialog>
      )}
    </>
  );
}
