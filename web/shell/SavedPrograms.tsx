// The dialog in which the reader looks through their programs, and deletes them.
import { useSignal } from "@preact/signals";
import { useLens } from "../components/context.ts";
import { classes } from "../components/controls.tsx";
import { Dialog } from "../components/Dialog.tsx";
import { Pill } from "../components/Verdict.tsx";
import { LANGUAGE_TAGS } from "../wording/language.ts";
import { wordsIn } from "../wording/words.ts";
import type { Address } from "./address.ts";
import { withNames } from "./names.ts";
import type { ListedProgram } from "./programs.ts";

const PREVIEW_LINES = 3;
const PREVIEW_CHARACTERS = 400;

function preview(code: string): string {
  const lines = code.trimStart().slice(0, PREVIEW_CHARACTERS).split("\n");
  const written = lines.filter((line) => line.trim());
  return written.slice(0, PREVIEW_LINES).join("\n");
}

function Facts({ program: { changed, scenario, problem } }: { program: ListedProgram }) {
  const language = useLens().language.value;
  const words = wordsIn(language).saving;
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  const facts = [
    changed > 0 && new Date(changed).toLocaleString(LANGUAGE_TAGS[language], format),
    words.lines(scenario.code.trimEnd().split("\n").length),
  ];
  return (
    <span class="aside">
      {facts.filter(Boolean).join(" · ")} {problem && <Pill text={words.notSaved} tone="warn" />}
    </span>
  );
}

export function SavedPrograms({ address, onClose }: { address: Address; onClose(): void }) {
  const language = useLens().language.value;
  const words = wordsIn(language).saving;
  /** These keep their rows until the dialog closes, so that a slip can be undone. */
  const deleted = useSignal<ListedProgram[]>([]);
  const all = [...address.programs.list.value, ...deleted.value].sort((a, b) => b.changed - a.changed);

  function toggleDeleted(program: ListedProgram): void {
    if (deleted.value.includes(program)) {
      deleted.value = deleted.value.filter((other) => other !== program);
      address.programs.save(program);
    } else {
      deleted.value = [...deleted.value, program];
      address.deleteProgram(program.id);
    }
  }

  function open(id: string): void {
    address.openProgram(id);
    onClose();
  }

  return (
    <Dialog title={words.savedPrograms} wide={false} onClose={onClose}>
      <p class="aside">{all.length > 0 ? words.keptHere : words.noneYet}</p>
      <ul class="saved-programs">
        {withNames(all, language).map(({ program, name }) => {
          const isDeleted = deleted.value.includes(program);
          const action = isDeleted ? words.undoDelete : words.delete;
          return (
            <li key={program.id} class={classes(isDeleted && "is-deleted")}>
              <button
                type="button"
                class="choice"
                disabled={isDeleted}
                aria-current={program.id === address.open.value?.id}
                onClick={() => open(program.id)}
              >
                <strong>{name}</strong>
                {isDeleted ? <span class="aside">{words.deleted}</span> : <Facts program={program} />}
                <pre>{preview(program.scenario.code)}</pre>
              </button>
              <button
                type="button"
                class="button"
                aria-label={`${action}: ${name}`}
                onClick={() => toggleDeleted(program)}
              >
                {action}
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
