import { execFileSync } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";

import { expect, type Locator, type Page } from "@playwright/test";

import { readSite, siteServer } from "../../packaging/web/site";

const root = resolve(import.meta.dirname, "../..");
export const webDir = process.env.PEGS_WEB_DIR ?? join(root, "build/web");
export const binDir = process.env.PEGS_BIN_DIR ?? join(root, "build/bin");
export const samples = join(root, "tests/storage");
export const chromiumOptions = { executablePath: "/usr/bin/chromium" };

export interface Site {
    address: string;
    files: Map<string, Buffer>;
    close(): void;
}

/** Under a sub-path, as on GitHub Pages. */
export async function serve(): Promise<Site> {
    const files = readSite(join(webDir, "site"));
    const server = siteServer(files, "/some/folder/").listen(0, "127.0.0.1");
    await once(server, "listening");
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/`;
    return { address, files, close: () => server.close().closeAllConnections() };
}

export function textProgram(...words: string[]): string {
    return execFileSync(join(binDir, "pegs-and-ladders-cli"), words, { encoding: "utf8" });
}

export interface Control {
    id: string;
    label: string;
    x: number;
    y: number;
    w: number;
    h: number;
    enabled: boolean;
}

/** A line of the trace. Each kind has only some of these keys. */
export interface Line {
    event: string;
    name: string;
    controls: Control[];
    out_of_view: string[];
    text: string;
    game: string;
    squares: number[];
    winners: number[];
    open: number[];
    remaining: number;
    status: string;
    rolls: number[][];
    pegs: number[][];
    streak: number;
    out: number[];
}

/** Some of the open holes that add up to the total, the highest first. */
export function pegsFor(total: number, open: number[]): number[] | undefined {
    for (const hole of open.toReversed()) {
        const lower = open.filter((other) => other < hole);
        const rest = hole === total ? [] : hole < total ? pegsFor(total - hole, lower) : undefined;
        if (rest) {
            return [hole, ...rest];
        }
    }
    return undefined;
}

/** Plays a page as a person would, and follows it through the trace. */
export class Game {
    lines: Line[] = [];
    readonly faults: string[] = [];
    byTouch = false;
    private heardLine = (): void => undefined;

    constructor(
        readonly page: Page,
        public address: string,
    ) {
        page.on("console", (message) => {
            if (message.type() === "log") {
                this.lines.push(JSON.parse(message.text()) as Line);
                this.heardLine();
            } else if (message.type() === "error") {
                this.faults.push(message.text());
            }
        });
        // Playwright needs a moment after the first listener, or it misses the picker.
        page.on("filechooser", () => undefined);
        page.on("pageerror", (error) => this.faults.push(error.message));
    }

    all(event: string): Line[] {
        return this.lines.filter((line) => line.event === event);
    }

    get state(): Line {
        return this.all("state").at(-1)!;
    }

    get screen(): string {
        return this.all("screen").at(-1)!.name;
    }

    get controls(): Control[] {
        return this.all("screen").at(-1)!.controls;
    }

    get outOfView(): string[] {
        return this.all("screen").at(-1)!.out_of_view;
    }

    get said(): string[] {
        return this.all("say").map(({ text }) => text);
    }

    element(id: string): Locator {
        return this.page.locator(`[data-id="${id}"]`);
    }

    offers(id: string): boolean {
        return this.controls.some((control) => control.id === id && control.enabled);
    }

    /** Does something that the trace answers with one `idle`, and waits for that. */
    async settle(action: () => Promise<unknown>): Promise<void> {
        const before = this.all("idle").length;
        await action();
        while (this.all("idle").length === before) {
            await new Promise<void>((heard) => (this.heardLine = heard));
        }
    }

    async open(link = "", speed = "instant"): Promise<void> {
        await this.page.goto("about:blank");
        await this.settle(() => this.page.goto(`${this.address}#${link}&speed=${speed}&trace`));
    }

    reload(): Promise<void> {
        return this.settle(() => this.page.reload());
    }

    /** As a screen reader does, by giving it the focus. */
    async reveal(id: string): Promise<void> {
        if (this.outOfView.includes(id)) {
            await this.element(id).focus();
            await expect.poll(() => this.controls.some((control) => control.id === id)).toBe(true);
        }
    }

    /** Where the trace says that each one is. */
    async press(...ids: string[]): Promise<void> {
        for (const id of ids) {
            await this.reveal(id);
            const control = this.controls.find((one) => one.id === id);
            expect(control, `${id} on ${this.screen}`).toBeDefined();
            const [x, y] = [control!.x + control!.w / 2, control!.y + control!.h / 2];
            await this.settle(() =>
                this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y),
            );
        }
    }

    async key(...keys: string[]): Promise<void> {
        for (const key of keys) {
            await this.settle(() => this.page.keyboard.press(key));
        }
    }

    /** Through the file picker that a control opens. */
    async pick(id: string, file: string | { name: string; mimeType: string; buffer: Buffer }): Promise<void> {
        const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(id)]);
        await this.settle(() => picker.setFiles(file));
    }

    async drop(name: string, bytes: Buffer): Promise<void> {
        const dataTransfer = await this.page.evaluateHandle(
            ([name, base64]) => {
                const transfer = new DataTransfer();
                transfer.items.add(
                    new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
                );
                return transfer;
            },
            [name, bytes.toString("base64")],
        );
        await this.settle(() => this.page.dispatchEvent("#screen", "drop", { dataTransfer }));
    }

    /** Returns the path of the file that a control gives. */
    async download(id: string, folder: string): Promise<string> {
        const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(id)]);
        const path = join(folder, file.suggestedFilename());
        await file.saveAs(path);
        return path;
    }

    async move(): Promise<void> {
        const { status, remaining, open } = this.state;
        const choice = this.controls.find(({ id }) => id.startsWith("move-"))?.id;
        await this.press(status === "peg" ? `hole-${pegsFor(remaining, open)![0]}` : (choice ?? "roll"));
    }

    async finish(): Promise<void> {
        while (!this.offers("play-again")) {
            await this.move();
        }
    }
}
