import { expect, test } from "./fixtures";

const markup = "<img src=x onerror=alert(1)>";

test("a link starts its game, and changes no stored setting", async ({ game }) => {
    await game.open("game=snakes&preset=quick&players=3&seed=7&rolls=1%2B2");
    await game.press("roll");
    expect(game.state.squares).toHaveLength(3);
    expect(game.said.at(-1)).toBe("Player 1 rolled 1 and moves to 2.");
    await game.open();
    await game.press("setup-snakes");
    expect([game.offers("name-2"), game.offers("name-3")]).toEqual([true, false]);
});

for (const [link, cause] of [
    ["game=chess", "game cannot be “chess”"],
    ["game=snakes&board=/pegs-and-ladders/settings.json", "board cannot be"],
    [`game=snakes&seed=${"1".repeat(17_000)}`, "the limit is 16 KiB"],
    [encodeURIComponent(markup), markup],
]) {
    test(`a bad link gets its cause and the menu: ${cause}`, async ({ game, page }) => {
        await game.open(link);
        await expect(page.getByRole("dialog")).toContainText(cause);
        await expect(page.locator("img")).toHaveCount(0);
        await game.press("close");
        expect(game.screen).toBe("menu");
    });
}

test("a board's title and a player's name stay text", async ({ game, page }) => {
    const board = JSON.stringify({ name: markup, squares: 20, ladders: [[3, 11]] });
    await game.open(`game=snakes&board=${encodeURIComponent(board)}`);
    await game.press("roll", "menu");
    await expect(page.locator("img")).toHaveCount(0);
    await game.drop("board.json", Buffer.from(board));
    await expect(page.getByRole("button", { name: markup })).toBeVisible();
    await game.press("tab-players");
    await game.element("name-1").fill(markup);
    await game.press("play", "confirm", "roll");
    await expect(page.getByRole("log")).toContainText(`${markup} rolled`);
    await expect(page.locator("img")).toHaveCount(0);
});

test("another link in the same tab starts its game", async ({ game, page }) => {
    await game.open("game=snakes");
    await game.settle(() => page.goto(`${game.address}#game=elimination&trace`));
    expect(game.screen).toBe("elimination");
});

test("Back goes back a screen at a time, and then leaves", async ({ game, page }) => {
    await game.open();
    await game.press("play-snakes", "roll", "help");
    for (const screen of ["snakes", "menu"]) {
        await game.settle(() => page.goBack());
        expect(game.screen).toBe(screen);
    }
    await game.press("settings", "back");
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL("about:blank");
});
