// Shows a phrase. Everything in it becomes a text node, never markup.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Language } from "../wording/language.ts";
import type { Part, Phrase } from "../wording/phrase.ts";
import { parse } from "../wording/phrase.ts";
import { findTerms } from "../wording/terms.ts";
import { useLens } from "./context.ts";
import { Button } from "./controls.tsx";

/** In an article, another lesson opens in the full page, so that the figure stays what its author made it. */
export function LessonLink({ id, children, look }: { id: string; children: ComponentChildren; look: string }) {
  const { options, open } = useLens();
  if (!options.compact) {
    return (
      <Button class={look} onClick={() => open({ lesson: id })}>
        {children}
      </Button>
    );
  }
  const href = options.fullPageUrl?.({ lesson: id });
  return href ? (
    <a class={look} href={href} target="_blank" rel="noopener">
      {children}
    </a>
  ) : null;
}

function Link({ to = "", children }: { to?: string; children: ComponentChildren }) {
  const lens = useLens();
  const [verb = "", value = ""] = to.split(":");
  if (verb === "lesson") {
    return (
      <LessonLink id={value} look="link">
        {children}
      </LessonLink>
    );
  }
  if (verb !== "line" && verb !== "python" && verb !== "view") return <>{children}</>;
  function follow(): void {
    if (verb === "line") lens.select({ line: Number(value) });
    else lens.set({ [verb]: value });
    lens.callsToPicture.value++;
  }
  return (
    <Button class="link" onClick={follow}>
      {children}
    </Button>
  );
}

function showPart(part: Part): ComponentChildren {
  if (part.kind === "code") return <code>{part.text}</code>;
  const content = part.inner?.map(showPart) ?? part.text;
  if (part.kind === "strong") return <strong>{content}</strong>;
  return part.kind === "link" ? <Link to={part.to}>{content}</Link> : content;
}

export function Text({ phrase }: { phrase: Phrase }) {
  return <>{phrase.map(showPart)}</>;
}

interface ProseProps {
  phrase: Phrase;
  class?: string;
  /** When it is not the page's. */
  language?: Language;
}

/** A paragraph in which the first use of each term opens its definition. */
export function Prose({ phrase, class: look, language }: ProseProps) {
  const lens = useLens();
  const opened = useSignal<string | undefined>(undefined);
  const defined = new Set<string>();

  function showTerm({ text, definition }: { text: string; definition?: string }) {
    if (!definition || defined.has(definition)) return text;
    defined.add(definition);
    const isOpen = opened.value === definition;
    const toggle = () => {
      opened.value = isOpen ? undefined : definition;
    };
    return (
      <button type="button" class="term" aria-expanded={isOpen} onClick={toggle}>
        {text}
      </button>
    );
  }

  const content = phrase.map((part) =>
    part.kind === "text" ? findTerms(part.text, language ?? lens.language.value).map(showTerm) : showPart(part),
  );
  return (
    <p class={look}>
      {content}
      {opened.value && defined.has(opened.value) && (
        <span class="definition" role="note">
          <Text phrase={parse(opened.value)} />
        </span>
      )}
    </p>
  );
}
