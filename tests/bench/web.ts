// Measures the browser version in Chromium. docs/speed.md has the method.

import { gzipSync } from "node:zlib";

import { type Browser, chromium, type Page } from "@playwright/test";

import { chromiumOptions, Game, serve } from "../web/game";

interface Probe {
    /** The length of each callback that the page was given a frame or a slice of time in. */
    tasks: { length: number; drew: boolean }[];
    draws: number;
    firstIdle?: number;
}

declare const probe: Probe;

/** Runs in the page before its own scripts. */
function installProbe(): void {
    const seen: Probe = { tasks: [], draws: 0 };
    Object.assign(window, { probe: seen });
    const drawing = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, "clip")!;
    CanvasRenderingContext2D.prototype.clip = function (this: CanvasRenderingContext2D) {
        ++seen.draws;
        (drawing.value as () => void).call(this);
    };
    const timed = (work: (argument: never) => void) => (argument: unknown) => {
        const [start, draws] = [performance.now(), seen.draws];
        work(argument as never);
        // A canvas only notes its orders, until a pixel is asked for.
        if (seen.draws > draws) {
            document.querySelector("canvas")!.getContext("2d")!.getImageData(0, 0, 1, 1);
        }
        seen.tasks.push({ length: performance.now() - start, drew: seen.draws > draws });
    };
    const askFrame = requestAnimationFrame;
    window.requestAnimationFrame = (work) => askFrame(timed(work));
    Object.defineProperty(MessagePort.prototype, "onmessage", {
        set(this: MessagePort, work: () => void) {
            this.addEventListener("message", timed(work));
            this.start();
        },
    });
    const log = console.log;
    console.log = (line: string) => {
        seen.firstIdle ??= line.includes('"idle"') ? performance.now() : undefined;
        log(line);
    };
}

const site = await serve();

function percentile(values: number[], share: number): number {
    return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

async function visit<Result>(
    browser: Browser,
    work: (game: Game, page: Page) => Promise<Result>,
    locale = "en",
): Promise<Result> {
    const context = await browser.newContext({ viewport: { width: 1920, height: 1080 }, locale });
    // tsx names each function through a helper that a page lacks.
    await context.addInitScript(`const __name = (it) => it; (${installProbe.toString()})()`);
    const page = await context.newPage();
    const result = await work(new Game(page, site.address), page);
    await context.close();
    return result;
}

async function kilobytesToMenu(game: Game, page: Page): Promise<number> {
    const names: string[] = [];
    page.on("request", (request) => names.push(request.url().slice(site.address.length) || "index.html"));
    await game.open();
    return (
        names.reduce(
            (sum, name) => sum + (site.files.has(name) ? gzipSync(site.files.get(name)!).length : 0),
            0,
        ) / 1000
    );
}

async function timeToMenu(browser: Browser, slowness: number): Promise<number> {
    const times: number[] = [];
    while (times.length < 7) {
        await visit(browser, async (game, page) => {
            const session = await page.context().newCDPSession(page);
            await session.send("Emulation.setCPUThrottlingRate", { rate: slowness });
            await game.open();
            times.push(await page.evaluate(() => probe.firstIdle!));
        });
    }
    return percentile(times, 0.5);
}

const takeTasks = (page: Page): Promise<Probe["tasks"]> => page.evaluate(() => probe.tasks.splice(0));

async function frames(game: Game, page: Page): Promise<number[]> {
    await game.open("game=snakes&seed=7", "normal");
    await takeTasks(page);
    await game.press(...Array<string>(8).fill("roll"));
    return (await takeTasks(page)).filter(({ drew }) => drew).map(({ length }) => length);
}

/** Until the page falls still. A task that draws has at most one such slice in it. */
async function longestSlice(game: Game, page: Page, link: string, steps: string[]): Promise<number> {
    await game.open(link);
    for (const step of steps) {
        await (step === "finish" ? game.finish() : game.press(step));
    }
    const lengths: number[] = [];
    for (let tasks; (tasks = await takeTasks(page)).length > 0; await page.waitForTimeout(300)) {
        lengths.push(...tasks.filter(({ drew }) => !drew).map(({ length }) => length));
    }
    return Math.max(...lengths);
}

/** From the click until the trials are all counted. */
async function timeOfTrials(game: Game, question: string): Promise<number> {
    await game.open(`lab=${question}&seed=7`, "normal");
    const start = performance.now();
    await game.press("run-100000");
    return performance.now() - start;
}

async function callbacksWhileStill(game: Game, page: Page): Promise<number> {
    await game.open("game=snakes&seed=7", "normal");
    await game.press("roll");
    await page.waitForTimeout(11_000);
    await takeTasks(page);
    await page.waitForTimeout(3000);
    return (await takeTasks(page)).length;
}

const browser = await chromium.launch(chromiumOptions);
const solving = (link: string, ...steps: string[]): Promise<number> =>
    visit(browser, (game, page) => longestSlice(game, page, link, steps));
const moving = await visit(browser, frames);
const rows: [work: string, figure: number, aim: number][] = [
    ["Gzipped to the first menu, kB", await visit(browser, kilobytesToMenu), 900],
    ["The same in Russian, kB", await visit(browser, kilobytesToMenu, "ru"), 900],
    ["Time to the menu, ms", await timeToMenu(browser, 1), 1000],
    ["The same with the CPU slowed four times, ms", await timeToMenu(browser, 4), 3000],
    [`Median of ${moving.length} frames while a token moves, ms`, percentile(moving, 0.5), 16],
    ["95th percentile of those, ms", percentile(moving, 0.95), 16],
    [
        "Longest slice: 12 holes and a review, ms",
        await solving("game=elimination&holes=12&players=2&seed=7", "finish", "review"),
        50,
    ],
    ["Two who choose and bump, ms", await solving("game=snakes&choose&bump&seed=7"), 50],
    ["Eight who bump, simulated, ms", await solving("game=snakes&bump&players=8&seed=7"), 50],
    ["Generating a board, ms", await solving("seed=7", "workshop", "generate"), 50],
    ["Trials in the lab, ms", await solving("lab=squares&seed=7", "run-100000"), 50],
    ["100,000 classic games, ms", await visit(browser, (game) => timeOfTrials(game, "length")), 1000],
    ["The same with a heat map, ms", await visit(browser, (game) => timeOfTrials(game, "squares")), 1000],
    ["100,000 boards at each level, ms", await visit(browser, (game) => timeOfTrials(game, "pegging")), 1000],
    ["Callbacks in three still seconds", await visit(browser, callbacksWhileStill), 0],
];
console.log(`Chromium ${browser.version()}, 1920x1080`);
console.table(
    Object.fromEntries(
        rows.map(([work, figure, aim]) => [
            work,
            { figure: Number(figure.toFixed(1)), aim, met: figure <= aim },
        ]),
    ),
);
await browser.close();
site.close();
