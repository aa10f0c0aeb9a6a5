// The Export dialog: a button for each file that can be made of what is on screen.

import { useLens } from "../components/context.ts";
import { Button } from "../components/controls.tsx";
import { Remark, useShareWords } from "../components/Dialog.tsx";
import { currentSite } from "../publish/site.ts";
import { EXPORTS, type Format } from "./exports.ts";
import { useSaving, WhyNoPicture } from "./Saving.tsx";

export function ExportDialog() {
  const lens = useLens();
  const words = useShareWords();
  const { save, outcome } = useSaving();
  const formats = (Object.keys(EXPORTS) as Format[]).filter((format) => EXPORTS[format].isOffered(lens));
  return (
    <>
      <WhyNoPicture />
      <div class="share-exports">
        {formats.map((format) => (
          <Button key={format} onClick={() => save(format)}>
            <strong>{words.exports[format][0]}</strong> <span class="aside">{words.exports[format][1]}</span>
          </Button>
        ))}
      </div>
      {!currentSite().isPublic && <Remark warns text={words.privateQr} />}
      {outcome}
    </>
  );
}
