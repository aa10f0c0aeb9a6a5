// The small controls that several views share.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const ICONS = {
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  close: "m4 4 8 8M12 4l-8 8",
  menu: "M3 4h10M3 8h10M3 12h10",
  zoomOut: "M3 8h10",
  zoomIn: "M3 8h10M8 3v10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  done: "m3 8.5 3.5 3.5L13 4.5",
  outward: "M9 3h4v4M13 3 7 9M11 10v3H3V5h3",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick(): void;
  /** It keeps the focus, which a truly disabled button would drop in the middle of stepping. */
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  quiet?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, pressed, expanded, quiet }: IconButtonProps) {
  return (
    <button
      type="button"
      class={classes("button square", `does-${icon}`, quiet && "quiet")}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  class?: string;
  pressed?: boolean;
  /** As for `IconButton`, it keeps the focus. */
  disabled?: boolean;
}

export function Button({ onClick, children, class: look = "button", pressed, disabled }: ButtonProps) {
  return (
    <button
      type="button"
      class={look}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}

interface TabsProps<Tab> {
  tabs: readonly (readonly [tab: Tab, label: string])[];
  current: Tab;
  onChoose(tab: Tab): void;
}

export function Tabs<Tab extends string>({ tabs, current, onChoose }: TabsProps<Tab>) {
  return (
    <div class="tabs">
      {tabs.map(([tab, label]) => (
        <Button key={tab} class="tab" pressed={tab === current} onClick={() => onChoose(tab)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

interface SelectProps<Choice> {
  label: string;
  value: Choice;
  choices: readonly Choice[];
  describe?(choice: Choice): string;
  onChoose(choice: Choice): void;
}

/** A longer list waits until the reader comes to it. */
const MOST_CHOICES_AT_ONCE = 60;

export function Select<Choice extends string | number>(props: SelectProps<Choice>) {
  const { label, value, choices, describe = String, onChoose } = props;
  const isReached = useSignal(false);
  const reach = () => {
    isReached.value = true;
  };
  const listed = isReached.value || choices.length <= MOST_CHOICES_AT_ONCE ? choices : [value];
  return (
    <select
      class="button"
      aria-label={label}
      value={value}
      onFocus={reach}
      onPointerDown={reach}
      onChange={(event) => onChoose(listed[event.currentTarget.selectedIndex] ?? value)}
    >
      {listed.map((choice) => (
        <option key={choice} value={choice}>
          {describe(choice)}
        </option>
      ))}
    </select>
  );
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
