// Playwright drives only its own builds of these browsers, so the system's are driven by WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";

import { expect, test } from "./fixtures";
import { textProgram } from "./game";

const drivers = { Firefox: "geckodriver", WebKit: "WebKitWebDriver" };
/** With no graphics card, WebKitGTK may stall unless it is told to do without. */
const noCard = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

function desktopWinner(): string {
    const transcript = textProgram("play", "snakes", "--preset=quick", "--seed=7", "--auto");
    // The text program counts its players from 0.
    return `Player ${Number(/Player (\d) wins/.exec(transcript)![1]) + 1} wins!`;
}

async function freePort(): Promise<number> {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return port;
}

for (const [name, program] of Object.entries(drivers)) {
    test(`${name} plays a game, with a reload in it`, async ({ site, request }, { outputDir }) => {
        const port = await freePort();
        mkdirSync(outputDir, { recursive: true });
        const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], {
            detached: true,
            stdio: "ignore",
            env: { ...process.env, ...noCard, HOME: outputDir, LANGUAGE: "en" },
        });
        let address = `http://127.0.0.1:${port}`;
        const order = async <Value>(path: string, data: object = {}): Promise<Value> => {
            const answer = await request.post(address + path, { data, failOnStatusCode: true, timeout: 0 });
            return ((await answer.json()) as { value: Value }).value;
        };
        const told = (): Promise<string> =>
            order("/execute/sync", {
                script: "return document.querySelector('#voice').textContent",
                args: [],
            });
        const roll = async (): Promise<void> => {
            const before = await told();
            const button = await order<object>("/element", {
                using: "css selector",
                value: "[data-id=roll]:not([aria-disabled])",
            });
            await order(`/element/${String(Object.values(button)[0])}/click`);
            await expect.poll(told).not.toBe(before);
        };
        try {
            await expect(() => request.get(`${address}/status`)).toPass();
            const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000 } } };
            address += `/session/${(await order<{ sessionId: string }>("/session", { capabilities })).sessionId}`;
            await order("/url", { url: `${site.address}#game=snakes&preset=quick&seed=7&speed=instant` });
            await roll();
            await roll();
            await order("/refresh");
            await order("/element", { using: "xpath", value: "//p[text()='Round 2']" });
            while (!(await told()).includes("wins")) {
                await roll();
            }
            expect(await told()).toContain(desktopWinner());
            await request.delete(address);
        } finally {
            process.kill(-driver.pid!);
        }
    });
}
