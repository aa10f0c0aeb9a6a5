// Ask: any object against any class, from two lists.
import type { Lens } from "../model/lens.ts";
import { useLens } from "./context.ts";
import { Button, Select } from "./controls.tsx";

/** Always on offer, beside the program's own. */
const EVERYDAY_OBJECTS = ["1", "1.5", "True", '"text"', "[]", "None"];
const EVERYDAY_CLASSES = ["object", "type", "int", "float", "bool", "str", "list", "tuple", "dict"];

/** The two lists, and what is chosen in each. */
export function choicesOf(lens: Lens) {
  const named = lens.askable.value;
  const instances = named.filter(({ role }) => role === "instance").map(({ expression }) => expression);
  const ownClasses = named.filter(({ role }) => role !== "instance").map(({ expression }) => expression);
  const { object, cls } = lens.question.value;
  const objects = [...new Set([...instances, ...EVERYDAY_OBJECTS, ...ownClasses, ...(object ? [object] : [])])];
  const classes = [...new Set([...ownClasses, ...EVERYDAY_CLASSES])];
  const firstOwn = classes.find((name) => !EVERYDAY_CLASSES.includes(name));
  return {
    objects,
    classes,
    object: object ?? objects[0] ?? "",
    cls: classes.find((name) => name === cls) ?? firstOwn ?? "object",
  };
}

export function Ask() {
  const lens = useLens();
  const words = lens.words.value;
  const { objects, classes, object, cls } = choicesOf(lens);
  const choose = (change: { object: string } | { cls: string }) => {
    lens.question.value = { ...lens.question.value, ...change };
  };
  if (lens.options.readOnly) return null;
  return (
    <div class="panel ask">
      <code>isinstance(</code>
      <Select label={words.askObject} value={object} choices={objects} onChoose={(object) => choose({ object })} />
      <code>,</code>
      <Select label={words.askClass} value={cls} choices={classes} onChoose={(cls) => choose({ cls })} />
      <code>)</code>
      <Button onClick={() => lens.ask(object, cls)}>{words.ask}</Button>
    </div>
  );
}
