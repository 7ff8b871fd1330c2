import { expect, test } from "./fixtures";
import { type Game, textProgram } from "./game";

interface Puzzle {
    open: number[];
    rolls: number[][];
    solution: number[][];
}

const puzzleOf = (date: string, level: string): Puzzle =>
    JSON.parse(textProgram("puzzle", "--date", date, "--level", level, "--json")) as Puzzle;

const solve = (game: Game, { solution }: Puzzle): Promise<void> =>
    game.press(...solution.flat().map((hole) => `hole-${hole}`));

test.use({ timezoneId: "Pacific/Auckland" });

test("the local date has the desktop's puzzles, and half of one is kept", async ({ game, page }) => {
    await page.clock.setFixedTime("2027-03-13T20:00:00Z");
    await game.open();
    await game.press("daily");
    for (const level of ["easy", "medium", "hard"]) {
        const { open, rolls } = puzzleOf("2027-03-14", level);
        await game.press(`level-${level}`);
        expect(game.state).toMatchObject({ open, rolls });
    }
    const [first] = puzzleOf("2027-03-14", "hard").solution[0];
    await game.press(`hole-${first}`);
    await game.reload();
    await game.press("daily");
    expect(game.state.pegs[0]).toEqual([first]);
});

test("a streak outlasts midnight and a wrong clock", async ({ game, page, context }) => {
    const openAt = async (time: string): Promise<void> => {
        await page.clock.setFixedTime(time);
        await game.open();
        await game.press("daily");
    };
    await openAt("2027-03-14T10:59:00Z");
    await page.clock.setFixedTime("2027-03-14T11:01:00Z");
    await solve(game, puzzleOf("2027-03-14", "easy"));
    expect(game.state.streak).toBe(1);
    await openAt("2040-01-01T00:00:00Z");
    await game.press("hint");
    await openAt("2027-03-14T11:30:00Z");
    await solve(game, puzzleOf("2027-03-15", "easy"));
    expect(game.state.streak).toBe(2);

    await context.grantPermissions(["clipboard-read"]);
    await game.press("copy-result");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Streak: 2 days");
});
