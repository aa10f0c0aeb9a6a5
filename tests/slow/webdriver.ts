// Drives Firefox and WebKitGTK over WebDriver. Playwright can drive only its own builds of those two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { condaProgram, ensurePrograms } from "../../scripts/lib/tools.js";
import { serve } from "../browser/harness.ts";
import { firstLine } from "../package/harness.ts";

const PATIENCE_MS = 45_000;

/** WebDriver's codes for the keys that have no character. */
const KEYS: Record<string, string> = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: "\uE00D",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowRight: "\uE014",
};

/** Tries until there is no error. */
export async function eventually<Value>(attempt: () => Promise<Value>): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(200);
    }
  }
}

async function freePort(): Promise<string> {
  const server = await serve();
  server.close();
  return new URL(server.origin).port;
}

async function startSession(program: string, capabilities: object, env = process.env) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => driver.kill());
  driver.unref();

  async function send(method: string, path: string, body?: object) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const command = (method: string, path: string, body?: object) => send(method, `/session/${sessionId}${path}`, body);
  await command("POST", "/window/rect", { width: 1400, height: 1000 });

  /** `script` is the body of a function; a promise that it returns is awaited. */
  const evaluate = (script: string, ...args: unknown[]) => command("POST", "/execute/sync", { script, args });
  /** Looks through shadow roots. */
  const FIND = `const find = (root) => root.querySelector(arguments[0]) ??
    [...root.querySelectorAll("*")].map((each) => each.shadowRoot && find(each.shadowRoot)).find(Boolean);`;
  const actOn = async (selector: string, action: string, body: object) => {
    const [id] = Object.values(await evaluate(`${FIND} return find(document)`, selector));
    await command("POST", `/element/${id}/${action}`, body);
  };
  return {
    async open(url: string): Promise<void> {
      await command("POST", "/url", { url: "about:blank" }); // or a new fragment would not load the page again
      await command("POST", "/url", { url });
    },
    /** `property` is what follows the dot after the element, such as "textContent". */
    read: (selector: string, property: string): Promise<string> =>
      evaluate(`${FIND} return find(document).${property}`, selector),
    click: (selector: string) => actOn(selector, "click", {}),
    /** Neither driver can click an SVG element inside a shadow root, so this clicks the spot where it is. */
    async clickShape(selector: string): Promise<void> {
      const box = await evaluate(`${FIND} return find(document).getBoundingClientRect().toJSON()`, selector);
      const move = { type: "pointerMove", x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await command("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    type: (selector: string, text: string) => actOn(selector, "value", { text }),
    /** Presses each chord, such as "Control+z", wherever the focus is. */
    async press(...chords: string[]): Promise<void> {
      for (const chord of chords) {
        const values = chord.split("+").map((key) => KEYS[key] ?? key);
        const downs = values.map((value) => ({ type: "keyDown", value }));
        const ups = values.toReversed().map((value) => ({ type: "keyUp", value }));
        await command("POST", "/actions", { actions: [{ type: "key", id: "keys", actions: [...downs, ...ups] }] });
      }
    },
    evaluate,
    reload: () => command("POST", "/refresh", {}),
    /** Does something in a second tab, closes that, and comes back. */
    async inNewTab(work: () => Promise<void>): Promise<void> {
      const first = await command("GET", "/window");
      const { handle } = await command("POST", "/window/new", { type: "tab" });
      await command("POST", "/window", { handle });
      await work();
      await command("DELETE", "/window");
      await command("POST", "/window", { handle: first });
    },
    async close(): Promise<void> {
      await command("DELETE", "");
      driver.ref();
      driver.kill();
      await once(driver, "exit");
    },
  };
}

export type Session = Awaited<ReturnType<typeof startSession>>;

export function startFirefox(): Promise<Session> {
  ensurePrograms(["firefox"]);
  const geckodriver = condaProgram("geckodriver", ["geckodriver=0.37.1"]);
  return startSession(geckodriver, { "moz:firefoxOptions": { args: ["-headless"] } });
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit(): Promise<Session> {
  ensurePrograms(["WebKitWebDriver", "Xvfb"]);
  const options = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const screen = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => screen.kill());
  const display = await firstLine(screen.stdout as Readable);
  screen.stdout.destroy();
  screen.unref();
  return startSession("WebKitWebDriver", {}, { ...process.env, DISPLAY: `:${display}` });
}
