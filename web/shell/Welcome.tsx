// Over the example: one line that says what this is, and three puzzles to start with.
import { useSignal } from "@preact/signals";
import { useLens } from "../components/context.ts";
import { Button, IconButton } from "../components/controls.tsx";
import { Text } from "../components/Text.tsx";
import { EXAMPLE } from "../model/example.ts";
import { wordsIn } from "../wording/words.ts";

const ROOM_FOR_TAGLINE = 1240;

export function Welcome() {
  const lens = useLens();
  const isClosed = useSignal(false);
  const words = wordsIn(lens.language.value).course;
  // It stays while the example is edited, because the editor would jump under the reader's hands.
  if (lens.original.value.code !== EXAMPLE || lens.presenting.value || isClosed.value) return null;
  const close = () => {
    isClosed.value = true;
  };
  return (
    <div class="welcome">
      <p class="tagline">
        <Text phrase={lens.say(lens.width.value < ROOM_FOR_TAGLINE ? words.taglineInShort : words.tagline)} />
      </p>
      <div class="puzzles">
        {!lens.narrow.value && <span class="aside">{words.tryOne}</span>}
        {Object.entries(words.puzzles).map(([lesson, question]) => (
          <Button key={lesson} class="puzzle" onClick={() => lens.open({ lesson })}>
            <Text phrase={lens.say(question)} />
          </Button>
        ))}
      </div>
      {!lens.phone.value && <IconButton quiet icon="close" label={words.hideWelcome} onClick={close} />}
    </div>
  );
}
