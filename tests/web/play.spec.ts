import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "./fixtures";
import { textProgram, webDir } from "./game";

for (const hasTouch of [false, true]) {
    test.describe(hasTouch ? "by touch" : "by mouse", () => {
        test.use({ hasTouch, deviceScaleFactor: hasTouch ? 2 : 1 });

        for (const name of ["snakes", "elimination"]) {
            test(`${name} is played from the menu to the end, and joins the history`, async ({ game }) => {
                await game.open("seed=7");
                await game.press(`play-${name}`);
                await game.finish();
                expect(game.said.at(-1)).toMatch(/wins!|The game is over/);
                await game.press("menu", "history", "game-1");
                expect([game.screen, game.state.game]).toEqual(["replay", name]);
            });
        }
    });
}

for (const flags of ["snakes seed=18446744073709551615 players=3 bump=true", "elimination seed=7 rounds=2"]) {
    test(`a seed gives the desktop's game: ${flags}`, async ({ game }, { outputDir }) => {
        const [name, ...rules] = flags.split(" ");
        await game.open([`game=${name}`, ...rules].join("&"));
        await game.finish();
        await game.press("menu", "history", "game-1");
        const here = await game.download("download", outputDir);
        const there = join(outputDir, "desktop.json");
        textProgram("play", name, ...rules.map((rule) => `--${rule}`), "--auto", "--record", there);

        const [ours, theirs] = [here, there].map((file) =>
            (JSON.parse(readFileSync(file, "utf8")) as { moves: string[] }).moves.filter((move) =>
                move.startsWith("roll"),
            ),
        );
        // Two players of Elimination peg differently, so one's game is the longer.
        const shared = name === "snakes" ? Infinity : Math.min(ours.length, theirs.length);
        expect(ours.length).toBeGreaterThan(5);
        expect(ours.slice(0, shared)).toEqual(theirs.slice(0, shared));
        expect(textProgram("replay", here)).toMatch(/wins|Lost with a score/);
    });
}

test("a hint comes, with no thread to work it out on", async ({ game }) => {
    await game.open("game=elimination&rolls=4%2B4");
    await game.press("roll", "hint");
    await expect.poll(() => game.said.at(-1)).toContain("8");
    expect(game.all("hint").at(-1)).toMatchObject({ pegs: [8] });
});

test("the single file plays from a disk with no network, and keeps its game", async ({ game, context }) => {
    await context.setOffline(true);
    game.address = pathToFileURL(join(webDir, "pegs-and-ladders.html")).href;
    await game.open("game=snakes&preset=quick&seed=7");
    await game.press("roll");
    const { squares } = game.state;
    await game.reload();
    expect(game.state.squares).toEqual(squares);
    await game.finish();
    await game.press("menu", "settings", "language-ru");
    await expect(game.element("back")).toHaveAccessibleName("Назад");
});

test("nothing is drawn while nothing moves", async ({ game, page }) => {
    await page.addInitScript(() => {
        const ask = requestAnimationFrame;
        let waiting = 0;
        window.requestAnimationFrame = (work) => {
            document.documentElement.dataset.frames = String(++waiting);
            return ask((now) => {
                work(now);
                document.documentElement.dataset.frames = String(--waiting);
            });
        };
    });
    await game.open("game=snakes&seed=7", "fast");
    await game.press("roll");
    await expect(page.locator("html")).toHaveAttribute("data-frames", "0");
});
