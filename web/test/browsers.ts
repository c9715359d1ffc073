/** The system's Firefox and WebKit, which Playwright cannot drive, behind the calls that one game needs. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

/** WebDriver's commands, by Firefox's names and by their paths in HTTP. */
const PATHS = {
  NewSession: "",
  Navigate: "/url",
  Refresh: "/refresh",
  FindElement: "/element",
  ElementClick: "/element/ID/click",
  PerformActions: "/actions",
  ExecuteScript: "/execute/sync",
};
const CAPABILITIES = { timeouts: { implicit: 30_000 } };

type Send = (command: keyof typeof PATHS, body: Record<string, unknown>) => Promise<unknown>;

class Browser {
  constructor(
    private readonly send: Send,
    readonly close: () => void,
  ) {}

  open(url: string) {
    return this.send("Navigate", { url });
  }

  reload() {
    return this.send("Refresh", {});
  }

  async click(value: string) {
    const element = await this.send("FindElement", { using: "css selector", value });
    await this.send("ElementClick", { id: Object.values(element as object)[0] });
  }

  type(value: string) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  evaluate(expression: string) {
    return this.send("ExecuteScript", { script: `return ${expression}`, args: [] });
  }
}

/** Starts a program that listens on `port`, in a process group of its own, and opens a session. */
async function launch(command: string, words: string[], port: number, begin: () => Promise<Send>) {
  const child = spawn(command, words, { detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const close = () => void process.kill(-Number(child.pid));
  try {
    await expect(async () => {
      const probe = connect(port, "127.0.0.1");
      await once(probe, "connect");
      await once(probe.resume().end(), "close");
    }).toPass({ timeout: 90_000, intervals: [250] });
    return new Browser(await begin(), close);
  } catch (error) {
    close();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Through Marionette, which is built in: each message is its length in bytes, a colon, and JSON. */
export async function openFirefox(): Promise<Browser> {
  const [port, profile] = [await freePort(), test.info().outputPath("profile")];
  await mkdir(profile, { recursive: true });
  await writeFile(join(profile, "user.js"), `user_pref("marionette.port", ${port});\n`);
  const words = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  return launch(process.env.FIREFOX ?? "firefox", words, port, async () => {
    const socket = connect(port, "127.0.0.1");
    const chunks = socket[Symbol.asyncIterator]();
    async function receive() {
      let bytes = Buffer.alloc(0);
      for (;;) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const body = bytes.subarray(bytes.indexOf(":") + 1);
        if (body.length === Number.parseInt(`${bytes}`, 10)) return JSON.parse(`${body}`);
      }
    }
    const send: Send = async (command, body) => {
      const text = JSON.stringify([0, 0, `WebDriver:${command}`, body]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = await receive();
      if (error) throw new Error(`${command}: ${error.message}`);
      return result?.value;
    };
    // Its greeting.
    await receive();
    await send("NewSession", CAPABILITIES);
    return send;
  });
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function openWebKit(): Promise<Browser> {
  const port = await freePort();
  return launch(
    "xvfb-run",
    ["--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    port,
    async () => {
      let session = `http://127.0.0.1:${port}/session`;
      const send: Send = async (command, body) => {
        const url = session + PATHS[command].replace("ID", `${body.id}`);
        const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${command}: ${value.error} ${value.message}`);
        return value;
      };
      const opened = await send("NewSession", { capabilities: { alwaysMatch: CAPABILITIES } });
      session += `/${(opened as { sessionId: string }).sessionId}`;
      return send;
    },
  );
}
