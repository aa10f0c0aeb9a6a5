// The list that opens the example, a lesson, a teacher's lesson file or one of the reader's own programs.
import { useRef } from "preact/hooks";
import { useLens } from "../components/context.ts";
import { COURSE } from "../lessons/course.ts";
import { readLessonFile } from "../lessons/file.ts";
import { lessonText } from "../lessons/format.ts";
import { EXAMPLE } from "../model/example.ts";
import type { Lens } from "../model/lens.ts";
import { parse, plain } from "../wording/phrase.ts";
import type { Address } from "./address.ts";
import { readDrafts } from "./storage.ts";

/** A program is known by its first line of code. */
const nameOf = (code: string) => code.match(/^[^#\s].{0,40}/m)?.[0];

async function openFile(lens: Lens, address: Address, file: File): Promise<void> {
  const reading = await readLessonFile(file);
  if ("lessons" in reading) address.openScenario(reading);
  else lens.notice.value = reading.notice;
}

function currentChoice(lens: Lens, address: Address): string {
  const lesson = lens.lesson.value;
  if (address.draft.value) return `draft:${address.draft.value.id}`;
  if (lesson?.id) return `lesson:${lesson.id}`;
  return !lesson && lens.source.value === EXAMPLE ? "example" : "other";
}

export function Picker({ address }: { address: Address }) {
  const lens = useLens();
  const words = lens.words.value;
  const language = lens.language.value;
  const files = useRef<HTMLInputElement>(null);
  const current = currentChoice(lens, address);
  const taught = lens.lesson.value && plain(parse(lessonText(lens.lesson.value, language).title));
  const drafts = readDrafts();

  function choose(list: HTMLSelectElement): void {
    const [kind, id = ""] = list.value.split(":");
    list.value = current; // the file dialog may be cancelled
    if (kind === "lesson") address.openScenario({ lesson: id });
    if (kind === "draft") address.openDraft(id);
    if (kind === "example") address.openExample();
    if (kind === "file") files.current?.click();
  }

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) openFile(lens, address, file);
    input.value = ""; // so that the same file can be opened again after a change
  }

  return (
    <>
      <select class="button" aria-label={words.open} value={current} onChange={(event) => choose(event.currentTarget)}>
        {current === "other" && <option value="other">{taught ?? words.shared}</option>}
        <option value="example">{words.example}</option>
        {drafts.length > 0 && (
          <optgroup label={words.yourPrograms}>
            {drafts.map(({ id, code }) => (
              <option key={id} value={`draft:${id}`}>
                {`${words.yours} · ${nameOf(code) ?? words.emptyProgram}`}
              </option>
            ))}
          </optgroup>
        )}
        <optgroup label={words.lessons}>
          {COURSE.map((lesson, index) => (
            <option key={lesson.id} value={`lesson:${lesson.id}`}>
              {`${index + 1} · ${plain(parse(lesson[language].title))}`}
            </option>
          ))}
          <option value="file">{words.lessonFile}</option>
        </optgroup>
      </select>
      <input
        type="file"
        accept=".json,application/json"
        hidden
        ref={files}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
