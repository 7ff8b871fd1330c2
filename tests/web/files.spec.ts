import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { pack, unpack } from "../../src/platform/web/page/archive";
import { expect, test } from "./fixtures";
import { expectAsOnDesktop } from "./boards";
import { samples, textProgram } from "./game";

const desktopExport = join(samples, "samples/export-format-1.zip");

async function filesIn(archive: string): Promise<Record<string, unknown>> {
    const files = await unpack(new Blob([readFileSync(archive)]), Infinity);
    return typeof files === "string"
        ? {}
        : Object.fromEntries(
              files.map(({ name, bytes }) => [name, JSON.parse(Buffer.from(bytes).toString())]),
          );
}

test("the desktop's export comes in, outlasts a reload, and goes out as the same files", async ({ game }, {
    outputDir,
}) => {
    await game.open();
    await game.press("settings");
    await game.pick("import", desktopExport);
    expect(game.said.at(-1)).toContain("Finished games: 2. Unfinished games: 2. Boards and other files: 2.");
    await game.reload();
    expect([game.offers("continue-snakes"), game.offers("continue-elimination")]).toEqual([true, true]);
    await game.press("settings");
    const exported = await filesIn(await game.download("export", outputDir));
    expect(exported).toMatchObject({
        ...(await filesIn(desktopExport)),
        "settings.json": exported["settings.json"],
    });
});

const board = { name: "boards/good.txt", bytes: new TextEncoder().encode("squares 20\n3 11") };
const faulty: Record<string, () => Promise<Uint8Array>> = {
    "is damaged": async () => (await pack([board])).subarray(0, 60),
    "history/bad.json": () => pack([board, { name: "history/bad.json", bytes: new Uint8Array(9) }]),
    "outside the data folder": () => pack([board, { ...board, name: "../boards/far.txt" }]),
    "more than 256 MiB": () => pack([board, { name: "boards/large.txt", bytes: new Uint8Array(256 << 20) }]),
};

for (const [cause, archive] of Object.entries(faulty)) {
    test(`an import is refused whole: ${cause}`, async ({ game }, { outputDir }) => {
        await game.open();
        await game.press("settings");
        await game.pick("import", {
            name: "a.zip",
            mimeType: "application/zip",
            buffer: Buffer.from(await archive()),
        });
        expect(game.said.at(-1)).toContain(cause);
        await game.press("close");
        expect(Object.keys(await filesIn(await game.download("export", outputDir)))).toEqual([
            "settings.json",
        ]);
    });
}

test("a board is picked from a file, and goes out as one", async ({ game }, { outputDir }) => {
    const file = join(samples, "board/samples/small/windows-1252.csv");
    await game.open();
    await game.press("workshop", "open", "shelf-file");
    await game.pick("open-file", file);
    await game.press("print", "print-board");
    const saved = await game.download("print-save", outputDir);
    expect(textProgram("board", "show", saved)).toEqual(textProgram("board", "show", file));
});

for (const kind of ["small", "garden", "told", "refused"]) {
    test(`each sample board is read as on the desktop: ${kind}`, async ({ game }) => {
        const folder = join(samples, "board/samples", kind);
        await game.open();
        await game.press("workshop");
        for (const name of readdirSync(folder)) {
            await expectAsOnDesktop(game, folder, name);
        }
    });
}

test("a game that is dropped is replayed, and a bad file is named", async ({ game }) => {
    await game.open();
    await game.drop("game.json", readFileSync(join(samples, "save/samples/snakes-finished-1.json")));
    expect(game.screen).toBe("replay");
    await game.drop("my board.txt", Buffer.from("5 5"));
    expect(game.said.at(-1)).toContain(": my board.txt");
});

test("a board is printed on one page, without the game round it", async ({ game, page }) => {
    await page.addInitScript(() => (window.print = () => void (document.body.dataset.printed = "yes")));
    await game.open();
    await game.press("workshop", "print", "print-save");
    await expect(page.locator("body")).toHaveAttribute("data-printed");
    const input = await page.pdf({ preferCSSPageSize: true });
    expect(execFileSync("pdfinfo", ["-"], { input }).toString()).toMatch(/Pages: +1\n[^]*\(A4\)/);
    expect(execFileSync("pdftotext", ["-", "-"], { input }).toString()).toContain("100");
    expect(execFileSync("pdfimages", ["-list", "-"], { input }).toString().trim().split("\n")).toHaveLength(
        2,
    );
});
