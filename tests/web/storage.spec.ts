import { expect, test } from "./fixtures";
import { Game } from "./game";

test("a reload in the middle of a roll goes on from there, with the same dice", async ({ game }) => {
    await game.open("game=elimination&rolls=6%2B5&seed=3");
    await game.press("roll", "hole-9");
    const before = game.state;
    game.lines = [];
    await game.reload();
    expect(game.state).toEqual(before);
    await game.finish();
    const broken = game.state;

    await game.open("game=elimination&rolls=6%2B5&seed=3");
    await game.press("roll", "hole-9");
    await game.finish();
    expect(game.state).toEqual(broken);
});

test("a tab that is killed once the trace says idle has lost nothing", async ({ game, context, site }) => {
    await game.open("game=snakes&seed=7");
    await game.press("roll", "roll", "roll");
    const session = await context.newCDPSession(game.page);
    session.send("Page.crash").catch(() => undefined);
    await game.page.waitForEvent("crash");

    const next = new Game(await context.newPage(), site.address);
    await next.open();
    await next.press("continue-snakes");
    expect(next.state).toEqual(game.state);
});

test("two tabs keep each other's games and settings", async ({ game, context, site }) => {
    const other = new Game(await context.newPage(), site.address);
    await game.open("game=snakes&rolls=1%2B1");
    await other.open("game=snakes&rolls=6%2B5");
    await game.press("roll", "menu", "settings", "larger-text");
    await other.press("roll", "menu", "settings", "reduced-motion", "back", "play-elimination");
    await other.finish();

    await game.open();
    await game.press("settings");
    await expect(game.element("larger-text")).toBeChecked();
    await expect(game.element("reduced-motion")).toBeChecked();
    await game.press("back", "continue-snakes");
    expect(game.state.squares).toEqual([12, 1]);
    await game.press("menu", "history");
    expect(game.offers("game-1")).toBe(true);
    await game.press("unfinished-1");
    expect(game.state.squares).toEqual([3, 1]);
});

test("a reload does not put another tab's game on the table", async ({ game, context, site }) => {
    const other = new Game(await context.newPage(), site.address);
    await game.open("game=snakes");
    await game.press("roll");
    await other.open("game=snakes&players=4");
    await other.press("roll");
    await game.page.waitForFunction(() => (history.state as { leftAt: string }).leftAt === "menu");
    await game.reload();
    expect(game.screen).toBe("menu");
});

test("where storage is refused, it says so once and plays on", async ({ game, page }) => {
    await page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("Refused", "SecurityError");
        };
    });
    await game.open("game=snakes&preset=quick&seed=7");
    await game.finish();
    expect(game.said.filter((text) => text.includes("does not let this page store"))).toHaveLength(1);
    await game.press("menu", "history");
    expect(game.offers("game-1")).toBe(true);
});

test("where storage is full, it says so once, and stores all when there is room", async ({
    game,
    page,
    context,
    site,
}) => {
    const session = await context.newCDPSession(page);
    const origin = new URL(site.address).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await game.open("game=snakes&seed=7");
    await game.press("roll", "roll", "roll");
    expect(game.said.filter((text) => text.includes("no more room"))).toHaveLength(1);

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await game.press("roll");
    const before = game.state;
    await game.reload();
    expect(game.state).toEqual(before);
});
