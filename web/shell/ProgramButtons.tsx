// The toolbar's buttons for the reader's own programs: start a new one, and look through the saved ones.
import { useSignal } from "@preact/signals";
import { useLens } from "../components/context.ts";
import { Button, IconButton } from "../components/controls.tsx";
import { lazy } from "../components/parts.tsx";
import { wordsIn } from "../wording/words.ts";
import type { Address } from "./address.ts";

const SavedPrograms = lazy(async () => (await import("./SavedPrograms.tsx")).SavedPrograms);

export function ProgramButtons({ address }: { address: Address }) {
  const lens = useLens();
  const words = wordsIn(lens.language.value).saving;
  const isListOpen = useSignal(false);
  const showList = (isOpen: boolean) => () => {
    isListOpen.value = isOpen;
  };
  function startNew(): void {
    address.openBlank();
    lens.callsToEditor.value++;
  }
  return (
    <>
      <Button onClick={startNew}>{words.new}</Button>
      {lens.narrow.value ? (
        <Button onClick={showList(true)}>{words.savedPrograms}</Button>
      ) : (
        <IconButton icon="list" label={words.savedPrograms} onClick={showList(true)} />
      )}
      {isListOpen.value && <SavedPrograms address={address} onClose={showList(false)} />}
    </>
  );
}
