// What the three dialogs have in common.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLens } from "../components/context.ts";
import { Button, classes, IconButton } from "../components/controls.tsx";
import { Text } from "../components/Text.tsx";
import { EXPORTS, type Format } from "../export/exports.ts";
import { Refusal } from "../export/refusal.ts";
import type { Phrase, Values } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";

export const useShareWords = () => wordsIn(useLens().language.value).share;

interface DialogProps {
  title: string;
  wide: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={classes("share-dialog", wide && "is-wide")}
      aria-label={title}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()} // the page behind must not step
      onMouseDown={(event) => event.target === dialog.current && close()} // only the backdrop is the dialog itself
    >
      <div class="share-body">
        <div class="share-head">
          <h2>{title}</h2>
          <IconButton quiet icon="close" label={useShareWords().close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function Remark({ text, values, warns }: { text: string; values?: Values; warns?: boolean }) {
  return (
    <p class={warns ? "share-warning warn" : "aside"}>
      <Text phrase={useLens().say(text, values)} />
    </p>
  );
}

/** The text is always there to select, as a frame or a plain http page may not write to the clipboard. */
export function CopyField({ label, text, rows }: { label: string; text: string; rows: number }) {
  const words = useShareWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<{ text: string; message: string } | null>(null);
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, message: words.copied };
    } catch {
      outcome.value = { text, message: words.copyByHand };
    }
  }
  return (
    <div class="share-field">
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button class="button primary" onClick={copy}>
        <span aria-live="polite">{outcome.value?.text === text ? outcome.value.message : words.copy}</span>
      </Button>
    </div>
  );
}

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only once the reader has agreed
}

/** Gives `save`, which makes and downloads an export, and the line that reports on it. */
export function useSaving() {
  const lens = useLens();
  const words = useShareWords();
  const message = useSignal<Phrase>([]);
  const isWorking = useRef(false);

  async function save(format: Format): Promise<void> {
    if (isWorking.current) return;
    isWorking.current = true;
    message.value = lens.say(words.working);
    const { file, make } = EXPORTS[format];
    try {
      download(await make(lens), file);
      message.value = lens.say(words.saved, { file });
    } catch (error) {
      if (error instanceof Refusal) message.value = lens.say(words.refusals[error.reason], { limit: error.limit });
      else {
        message.value = lens.say(words.refusals.failed);
        console.error(error);
      }
    }
    isWorking.current = false;
  }

  const status = (
    <p class="aside share-status" role="status">
      <Text phrase={message.value} />
    </p>
  );
  return { save, status };
}
