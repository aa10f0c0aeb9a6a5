// The commands, from the start of the process to its end.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist, root } from "../../scripts/lib/paths.js";
import { run } from "../../scripts/lib/process.js";
import { PROGRAMS } from "./programs.ts";
import { printTable, timeOf } from "./report.ts";

const COMMAND = join(dist, "command.js");
const CAPTURE = `import runpy, sys
sys.path.insert(0, ${JSON.stringify(join(root, "capture"))})
import typelens
classes = [value for value in runpy.run_path("main.py").values() if isinstance(value, type)]
typelens.explain(classes[-1](), classes[0], path="main.html", show=False)`;

/** Each runs in a folder that holds the program as main.py. */
const COMMANDS: Record<string, [program: string, ...args: string[]]> = {
  "Node alone": ["node", "--eval", "0"],
  "typelens link": ["node", COMMAND, "link", "main.py", "--base", "https://example.org/"],
  "typelens html": ["node", COMMAND, "html", "main.py", "-o", "main.html"],
  "Python alone": ["python3", "main.py"],
  "Python, then capture to a file": ["python3", "-B", "-c", CAPTURE],
};

export function reportCommands(): void {
  const cwd = mkdtempSync(join(tmpdir(), "typelens-"));
  const rows = Object.entries(COMMANDS).map(([name, [program, ...args]]) => [
    name,
    ...Object.values(PROGRAMS).map(({ source }) => {
      writeFileSync(join(cwd, "main.py"), source);
      return timeOf(() => run(program, args, { cwd, quiet: true }));
    }),
  ]);
  rmSync(cwd, { recursive: true });
  printTable("Commands, in ms", ["Command", ...Object.keys(PROGRAMS)], rows);
}
