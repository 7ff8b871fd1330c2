// Each lesson of docs/lessons.md, followed as it is written.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import type { BrowserContext, Page } from "@playwright/test";

import { typeOf } from "../../packaging/web/site";
import { expect, test } from "./fixtures";
import { Game, type Site, textProgram } from "./game";

const lessons = readFileSync(join(import.meta.dirname, "../../docs/lessons.md"), "utf8");
const school = "http://school.example/dice/";

/** A device in a class. Its requests never leave the browser. */
async function atSchool(context: BrowserContext, site: Site): Promise<Game> {
    await context.route(`${school}**`, (route) => {
        const name = route.request().url().slice(school.length) || "index.html";
        return route.fulfill({ body: site.files.get(name), contentType: typeOf(name) });
    });
    return new Game(await context.newPage(), school);
}

async function scan(page: Page, folder: string): Promise<string> {
    const path = join(folder, "screen.png");
    await page.screenshot({ path });
    return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
}

/** The text of each page that the browser would print. */
async function printed(game: Game): Promise<string[]> {
    await game.page.evaluate(() => (window.print = () => undefined));
    await game.press("print-save");
    const input = await game.page.pdf({ preferCSSPageSize: true });
    return execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
}

const row = (game: Game, name: string): Promise<string[]> =>
    game.page
        .getByRole("row")
        .filter({ has: game.page.getByRole("rowheader", { name, exact: true }) })
        .getByRole("cell")
        .allTextContents();

test("1. Counting on", async ({ game }) => {
    await game.open();
    await game.press(
        "setup-snakes",
        "tab-rules",
        "preset-quick",
        "tab-aids",
        "count-yourself",
        "play",
        "roll",
    );
    expect(game.offers("square-30")).toBe(true);
    await game.press("menu", "lab", "worksheets", "copies-more");
    const pages = await printed(game);
    expect(pages.map((page) => page.includes("Answer key"))).toEqual([false, false, true, true]);
    expect([/\b30\b/.test(pages[0]), /\b31\b/.test(pages[0])]).toEqual([true, false]);
});

test("2. Ways to make a number", async ({ game, page }) => {
    await game.open(/#(game=elimination.*)/.exec(lessons)![1]);
    await game.press("roll", "coach");
    await expect(page.locator("#screen")).toContainText(/3\.6%[^]*0\.7%/);
    await game.press("menu", "lab", "worksheets", "worksheet-sums", "print-letter");
    expect(await printed(game)).toHaveLength(2);
});

test("3. Are the dice fair?", async ({ game }) => {
    await game.open();
    await game.press("setup-snakes", "tab-rules", "preset-quick", "menu");
    await game.press(
        "lab",
        "question-totals",
        "rules",
        "preset-classic",
        "close",
        "guess",
        "run-1",
        "run-10",
        "run-1000",
        "run-100000",
        "answer",
        "table",
    );
    expect([(await row(game, "7"))[1], (await row(game, "2"))[1]]).toEqual(["16.67%", "2.78%"]);
    await game.press("close", "worksheets", "worksheet-dice");
    expect((await printed(game))[0]).toContain("Tally of 36 rolls");
});

test("4. Same dice, different choices", async ({ browser, site }, { outputDir }) => {
    const teacher = await atSchool(await browser.newContext(), site);
    await teacher.open();
    await teacher.press(
        "setup-elimination",
        "tab-aids",
        "seed",
        "digit-2",
        "digit-0",
        "digit-2",
        "digit-6",
        "seed-use",
        "share",
    );
    const link = await scan(teacher.page, outputDir);
    expect(link).toBe(school + textProgram("link", "elimination", "--seed", "2026").trim());
    await teacher.press("close", "play", "roll");

    const group = await atSchool(await browser.newContext(), site);
    await group.open(link.split("#")[1]);
    await group.press("roll");
    expect(group.state).toEqual(teacher.state);
    await group.finish();
    expect(group.said.at(-2)).toMatch(/^Par is 5\b/);
    await group.press("play-again", "same-dice", "roll");
    expect(group.state).toEqual(teacher.state);
    await group.press("menu", "lab", "question-pegging", "run-1000", "answer");
    expect(group.said.at(-1)).toContain("Perfect (16.65)");
    await Promise.all([teacher, group].map(({ page }) => page.context().close()));
});

test("5. Design a fifteen-minute game, on a page that others cannot reach", async ({ game, page }, {
    outputDir,
}) => {
    await game.open();
    await game.press("workshop", "squares-less", "print", "print-outline");
    expect(await printed(game)).toHaveLength(1);
    await game.press("close", "share");
    await expect(page.getByRole("dialog")).toContainText("Others cannot reach");
    const code = await scan(page, outputDir);
    expect(code).toMatch(/^#check=/);
    await game.press("share-copy", "close", "play", "menu", "lab", "question-squares", "run-1000");
    await expect(page.getByRole("rowheader")).toHaveCount(89);

    await game.settle(() => page.keyboard.press("Control+v"));
    await expect.poll(() => game.screen).toBe("snakes");
    await game.open(code.slice(1, -1));
    await expect(page.getByRole("dialog")).toContainText("The link is damaged");
});

test("6. Experiment against theory", async ({ game }, { outputDir }) => {
    await game.open(/#(lab=first.*)/.exec(lessons)![1]);
    for (const games of [10, 1000, 100_000]) {
        await game.press("again", `run-${games}`);
        expect(lessons).toContain(`| ${games.toLocaleString("en")} | ${(await row(game, "Player 1"))[0]} |`);
    }
    await game.press("answer", "table");
    expect(lessons).toContain(`| Exact | ${(await row(game, "Player 1"))[1]} |`);
    expect(readFileSync(await game.download("save-csv", outputDir), "utf8")).toMatch(
        /^seat,games,share,exact_chance\n1,5/,
    );
    await game.press("close", "question-length", "compare", "preset-chutes", "close", "run-1000", "answer");
    expect(game.said.at(-1)).toMatch(/22\.39.*26\.33/);
    await game.reload();
    expect(game.screen).toBe("lab");
});

test("the history is saved for a spreadsheet", async ({ game }, { outputDir }) => {
    await game.open("game=elimination&seed=7");
    await game.finish();
    await game.press("menu", "history");
    expect(readFileSync(await game.download("save-csv", outputDir), "utf8")).toMatch(
        /^number,time,game,.*\n1,[\d :-]+,elimination,,classic,fair,7,/,
    );
});
