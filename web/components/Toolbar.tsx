// The bar at the top of the page. On a narrow one, its settings fold into a menu.
import { useSignal } from "@preact/signals";
import { RELEASES, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { LANGUAGE_TAGS } from "../wording/language.ts";
import { useLens } from "./context.ts";
import { Button, classes, IconButton, Select } from "./controls.tsx";
import { Text } from "./Text.tsx";

export function VersionSwitch() {
  const lens = useLens();
  return (
    <Select
      label={lens.words.value.version}
      value={lens.python.value}
      choices={VERSIONS}
      describe={(version) => `Python ${RELEASES[version]}`}
      onChoose={(python) => lens.set({ python })}
    />
  );
}

function Settings() {
  const lens = useLens();
  const { guessing, presenting } = lens;
  const words = lens.words.value;
  const other = lens.language.value === "en" ? "zh" : "en";
  const isDark = lens.theme.value === "dark";
  const togglePresenting = () => {
    presenting.value = !presenting.value;
  };
  return (
    <div class="settings">
      <VersionSwitch />
      <Button
        class="button quiet"
        pressed={guessing.enabled.value}
        onClick={() => guessing.enable(!guessing.enabled.value)}
      >
        {words.guessFirst}
      </Button>
      <Button class="button quiet" onClick={togglePresenting}>
        {presenting.value ? words.stopPresenting : words.present}
      </Button>
      <Button class="button quiet" onClick={() => lens.prefer({ lang: other })}>
        <span lang={LANGUAGE_TAGS[other]}>{words.otherLanguage}</span>
      </Button>
      <IconButton
        quiet
        icon="moon"
        label={words.darkTheme}
        pressed={isDark}
        onClick={() => lens.prefer({ theme: isDark ? "light" : "dark" })}
      />
    </div>
  );
}

export function Toolbar() {
  const { options, words, narrow } = useLens();
  const { navigation: Navigation, programButtons: ProgramButtons, actions = [] } = options;
  const open = useSignal(false);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <header class={classes("toolbar", open.value && "is-open")}>
      <h1>
        type<span>lens</span>
      </h1>
      <div class="navigation">{Navigation && <Navigation />}</div>
      {narrow.value && <IconButton icon="menu" label={words.value.menu} expanded={open.value} onClick={toggle} />}
      <div class="program-buttons">{ProgramButtons && <ProgramButtons />}</div>
      <Settings />
      <div class="actions">
        {actions.map((Action) => (
          <Action key={Action} />
        ))}
      </div>
    </header>
  );
}

export function Notice() {
  const { notice, language, words } = useLens();
  const dismiss = () => {
    notice.value = null;
  };
  return (
    notice.value && (
      <div class="notice problem warn" role="alert">
        <p>
          <Text phrase={notice.value(language.value)} />
        </p>
        <IconButton quiet icon="close" label={words.value.close} onClick={dismiss} />
      </div>
    )
  );
}
