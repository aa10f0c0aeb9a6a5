// A lesson's text beside its live scenario: the question first, then the explanation.
import { useLayoutEffect, useRef } from "preact/hooks";
import { COURSE } from "../lessons/course.ts";
import { lessonCode, lessonText } from "../lessons/format.ts";
import { LANGUAGE_TAGS } from "../wording/language.ts";
import { parse } from "../wording/phrase.ts";
import { GuessResult } from "./Answer.tsx";
import { useLens } from "./context.ts";
import { Button, classes } from "./controls.tsx";
import { Prose, Text } from "./Text.tsx";

export function Lesson() {
  const lens = useLens();
  const box = useRef<HTMLElement>(null);
  const quiz = useRef<HTMLDivElement>(null);
  const lesson = lens.lesson.value;
  const { lessonChoice } = lens.guessing;
  const choice = lessonChoice.value;
  const answered = choice !== "open";
  useLayoutEffect(() => {
    box.current?.scrollTo(0, typeof choice === "number" ? (quiz.current?.offsetTop ?? 0) - 12 : 0);
  }, [lesson, choice]);
  // In one column the lesson is at the top, and the link to it may have been far below.
  useLayoutEffect(() => {
    box.current?.closest("main")?.scrollTo(0, 0);
  }, [lesson]);
  if (!lesson) return null;

  const words = lens.words.value;
  const { title, intro, question, choices, explanation, language } = lessonText(lesson, lens.language.value);
  const number = COURSE.findIndex(({ id }) => id === lesson.id) + 1;
  const next = number ? COURSE[number] : undefined;
  const paragraphs = (texts: string[]) =>
    texts.map((text) => <Prose key={text} phrase={parse(text)} language={language} />);
  const choose = (index: number) => {
    if (!answered) lessonChoice.value = index;
  };
  return (
    <section class="panel lesson" aria-label={words.lesson} ref={box}>
      <p class="eyebrow">{number ? <Text phrase={lens.say(words.lessonNumber, { number })} /> : words.lesson}</p>
      <div class="lesson-text" lang={LANGUAGE_TAGS[language]}>
        <h2>
          <Text phrase={parse(title)} />
        </h2>
        {paragraphs(intro)}
        <div class="guess quiz" ref={quiz}>
          <Prose phrase={parse(question)} language={language} />
          {choices.map((text, index) => (
            <Button
              key={text}
              class={classes("button", answered && (index === lesson.answer ? "yes" : index === choice && "no"))}
              pressed={index === choice}
              onClick={() => choose(index)}
            >
              <Text phrase={parse(text)} />
            </Button>
          ))}
          <div role="status">{typeof choice === "number" && <GuessResult right={choice === lesson.answer} />}</div>
        </div>
        {answered && paragraphs(explanation)}
      </div>
      <div class="buttons">
        {answered && next && <Button onClick={() => lens.open({ lesson: next.id })}>{`${words.nextLesson} →`}</Button>}
        {lens.source.value !== lessonCode(lesson) && (
          <Button class="link" onClick={() => lens.open(lens.lessonParts())}>
            {words.restoreLesson}
          </Button>
        )}
      </div>
    </section>
  );
}
