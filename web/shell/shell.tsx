// What the full page adds around the component: its list, its commands, its welcome and its dialogs.
import { type ReadonlySignal, signal } from "@preact/signals";
// The dialogs share this, and a part may import only the main part, since a retry could not reach another.
import "../components/Dialog.tsx";
import { lazy } from "../components/parts.tsx";
import type { Shell } from "../model/lens.ts";
import type { Address } from "./address.ts";
import { Picker } from "./Picker.tsx";
import type { DialogName } from "./ShareDialogs.tsx";
import { Welcome } from "./Welcome.tsx";

const Contents = lazy(async () => (await import("./Contents.tsx")).Contents);
const LessonDialog = lazy(async () => (await import("./LessonDialog.tsx")).LessonDialog);
const SavedPrograms = lazy(async () => (await import("./SavedPrograms.tsx")).SavedPrograms);
const ShareDialogs = lazy(async () => (await import("./ShareDialogs.tsx")).ShareDialogs);

/** There is no address until the component has been mounted. `answered` has the ids of the lessons that are done. */
export function createShell(
  address: ReadonlySignal<Address | undefined>,
  answered: ReadonlySignal<ReadonlySet<string>>,
): Shell {
  const dialog = signal<DialogName | "course" | "write" | "saved" | null>(null);
  const open = (name: typeof dialog.value) => () => {
    dialog.value = name;
  };
  const close = open(null);

  function Dialogs() {
    if (!dialog.value || !address.value) return null;
    if (dialog.value === "course") return <Contents answered={answered.value} onClose={close} />;
    if (dialog.value === "write") return <LessonDialog address={address.value} onClose={close} />;
    if (dialog.value === "saved") return <SavedPrograms address={address.value} onClose={close} />;
    return <ShareDialogs name={dialog.value} onClose={close} />;
  }

  return {
    Navigation: () =>
      address.value && <Picker address={address.value} answered={answered.value} onWrite={open("write")} />,
    commands: ({ course, saving, share }) => [
      { place: "start", label: course.title, run: open("course") },
      { place: "start", label: saving.new, run: () => address.value?.openBlank() },
      { place: "menu", label: saving.savedPrograms, run: open("saved") },
      { place: "menu", label: share.export, run: open("export") },
      { place: "last", label: share.embed, run: open("embed") },
      { place: "primary", label: share.share, run: open("share") },
    ],
    Welcome,
    Dialogs,
  };
}
