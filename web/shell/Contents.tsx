// The contents of the course: its chapters, their lessons, and how far the reader has come.
import { useLens } from "../components/context.ts";
import { Button, Icon } from "../components/controls.tsx";
import { Dialog } from "../components/Dialog.tsx";
import { Text } from "../components/Text.tsx";
import { CHAPTERS, type Chapter } from "../lessons/chapters.ts";
import { COURSE } from "../lessons/course.ts";
import type { CourseLesson } from "../lessons/format.ts";
import { parse } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";

interface ChapterProps {
  chapter: Chapter;
  isDone(lesson: CourseLesson): boolean;
  onOpen(lesson: CourseLesson): void;
}

function ChapterCard({ chapter: { name, lessons }, isDone, onOpen }: ChapterProps) {
  const lens = useLens();
  const language = lens.language.value;
  const words = wordsIn(language).course;
  const done = lessons.filter(isDone).length;
  return (
    <section class="chapter">
      <h3>
        {words.chapters[name]} <span class="aside">{`${done}/${lessons.length}`}</span>
      </h3>
      <progress value={done} max={lessons.length} aria-label={words.chapters[name]} />
      <ol>
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <button
              type="button"
              class="choice"
              aria-current={lesson === lens.lesson.value}
              onClick={() => onOpen(lesson)}
            >
              {isDone(lesson) ? (
                <span class="number yes" role="img" aria-label={words.answered}>
                  <Icon name="done" />
                </span>
              ) : (
                <span class="number plain">{COURSE.indexOf(lesson) + 1}</span>
              )}{" "}
              <span>
                <Text phrase={parse(lesson[language].title)} />
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Contents({ answered, onClose }: { answered: ReadonlySet<string>; onClose(): void }) {
  const lens = useLens();
  const words = wordsIn(lens.language.value).course;
  const isDone = ({ id }: CourseLesson) => answered.has(id);
  const done = COURSE.filter(isDone).length;
  const next = COURSE.find((lesson) => !isDone(lesson));
  function open({ id }: CourseLesson): void {
    onClose();
    lens.open({ lesson: id });
  }
  return (
    <Dialog title={words.title} wide onClose={onClose}>
      <div class="course-progress">
        {next && (
          <Button class="button primary" onClick={() => open(next)}>
            {done > 0 ? words.goOn : words.start}
          </Button>
        )}
        <p class="aside">
          <Text phrase={lens.say(words.progress, { done, count: COURSE.length })} />
        </p>
      </div>
      <div class="chapters">
        {CHAPTERS.map((chapter) => (
          <ChapterCard key={chapter.name} chapter={chapter} isDone={isDone} onOpen={open} />
        ))}
      </div>
    </Dialog>
  );
}
