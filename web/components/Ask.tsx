// Ask: any object against any class, from two lists.
import { askChoices, canAsk } from "../model/asking.ts";
import { useLens } from "./context.ts";
import { Button, Select } from "./controls.tsx";

export function Ask() {
  const lens = useLens();
  const words = lens.words.value;
  const { objects, classes, object, cls } = askChoices(lens);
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
      <Button disabled={!canAsk(lens)} onClick={() => lens.ask(object, cls)}>
        {words.ask}
      </Button>
    </div>
  );
}
