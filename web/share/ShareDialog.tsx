// The Share dialog: the link to what is on screen.

import type { ComponentChildren } from "preact";
import { useLens } from "../components/context.ts";
import { CopyField, Remark, useShareWords } from "../components/Dialog.tsx";
import { currentSite } from "../publish/site.ts";
import { CHAT_LIMIT, writeLink } from "../scenario/link.ts";

/** `saveFile` is the control that is offered where a link will not do. */
export function ShareDialog({ saveFile }: { saveFile: ComponentChildren }) {
  const words = useShareWords();
  const { page, isPublic } = currentSite();
  const scenario = useLens().scenarioToShare();
  const link = writeLink(page, scenario);
  const isLong = link.length > CHAT_LIMIT;
  return (
    <>
      <CopyField label={words.link} text={link} rows={5} />
      <Remark warns={!isPublic} text={isPublic ? words.linkHolds : words.privateLink} />
      {(scenario.guessFirst || scenario.lessons) && <Remark text={words.linkAsks} />}
      {isLong && <Remark warns text={words.longLink} values={{ count: link.length }} />}
      {(isLong || !isPublic) && saveFile}
    </>
  );
}
