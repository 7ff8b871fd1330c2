import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { firefox } from "@playwright/test";

import { expect, test } from "./fixtures";
import { Game, textProgram } from "./game";

const link = "game=snakes&preset=quick&seed=7";

function desktopWinner(): string {
    return /Player \d wins/.exec(textProgram("play", "snakes", "--preset=quick", "--seed=7", "--auto"))![0];
}

test("Firefox plays a game, with a reload in it", async ({ site }) => {
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath: "/usr/bin/firefox-esr" });
    const game = new Game(await browser.newPage(), site.address);
    await game.open(link);
    await game.press("roll", "roll");
    await game.reload();
    await game.finish();
    await browser.close();
    expect(game.said.at(-1)).toContain(desktopWinner());
    expect(game.faults).toEqual([]);
});

async function freePort(): Promise<number> {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return port;
}

// Playwright drives only its own build of WebKit, so the system's is driven by WebDriver.
test("WebKit plays a game, with a reload in it", async ({ site, request }) => {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
        detached: true,
        stdio: "ignore",
        env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    });
    let address = `http://127.0.0.1:${port}`;
    const order = async <Value>(path: string, data: object = {}): Promise<Value> =>
        ((await (await request.post(address + path, { data, failOnStatusCode: true })).json()) as { value: Value }).value;
    const told = (): Promise<string> =>
        order("/execute/sync", { script: "return document.querySelector('#voice').lastChild?.textContent ?? ''", args: [] });
    const roll = async (): Promise<void> => {
        const before = await told();
        const button = await order<object>("/element", { using: "css selector", value: "[data-id=roll]:not([aria-disabled])" });
        await order(`/element/${String(Object.values(button)[0])}/click`);
        await expect.poll(told).not.toBe(before);
    };
    try {
        await expect(() => request.get(`${address}/status`)).toPass();
        const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000 } } };
        address += `/session/${(await order<{ sessionId: string }>("/session", { capabilities })).sessionId}`;
        await order("/url", { url: `${site.address}#${link}&speed=instant` });
        await roll();
        await roll();
        await order("/refresh");
        while (!(await told()).includes("wins")) {
            await roll();
        }
        expect(await told()).toContain(desktopWinner());
    } finally {
        process.kill(-driver.pid!);
    }
});
