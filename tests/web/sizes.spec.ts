import { expect, test } from "./fixtures";

test.describe("on a phone", () => {
    test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

    test("both games are played by finger, and turning the phone loses nothing", async ({ game, page }) => {
        await game.open("seed=3&preset=quick");
        await game.press("play-snakes", "roll");
        const { squares } = game.state;
        await page.setViewportSize({ width: 640, height: 360 });
        await expect.poll(() => game.controls.find(({ id }) => id === "roll")!.x).toBeGreaterThan(320);
        expect(game.state.squares).toEqual(squares);
        await game.finish();
        await page.setViewportSize({ width: 360, height: 640 });
        await expect.poll(() => game.controls.find(({ id }) => id === "play-again")!.y).toBeGreaterThan(500);
        await game.press("menu", "play-elimination");
        await game.finish();
    });

    test("a finger and the wheel scroll the settings", async ({ game, page, context }) => {
        await game.open();
        await game.press("settings");
        expect(game.offers("show-odds")).toBe(false);
        const session = await context.newCDPSession(page);
        await session.send("Input.dispatchTouchEvent", {
            type: "touchStart",
            touchPoints: [{ x: 100, y: 560 }],
        });
        for (const y of [500, 400, 300]) {
            await session.send("Input.dispatchTouchEvent", {
                type: "touchMove",
                touchPoints: [{ x: 100, y }],
            });
        }
        await game.settle(() =>
            session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
        );
        await expect.poll(() => game.offers("show-odds")).toBe(true);
        await expect(game.element("high-contrast")).not.toBeChecked();
        await page.mouse.wheel(0, -1000);
        await expect.poll(() => game.offers("language-de")).toBe(true);
    });

    test("a name stays in view above the keyboard", async ({ game, page }) => {
        await game.open("players=8");
        await game.press("setup-snakes", "name-5");
        await page.setViewportSize({ width: 360, height: 330 });
        await expect.poll(() => game.controls.find(({ id }) => id === "name-5")?.y ?? 999).toBeLessThan(290);
        await page.keyboard.type("Mia");
        await expect(game.element("name-5")).toHaveValue("Mia");
    });
});

test("the system's wish for contrast turns the table black", async ({ game, page }) => {
    await page.emulateMedia({ contrast: "more" });
    await game.open();
    const corner = await page
        .locator("canvas")
        .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext("2d")!.getImageData(2, 2, 1, 1).data]);
    expect(corner).toEqual([0, 0, 0, 255]);
    await game.press("settings");
    await expect(game.element("high-contrast")).toBeChecked();
});

test("the voice speaks the trace's sentences, in the chosen language", async ({ game, page }) => {
    const spoken: string[] = [];
    await page.exposeFunction("heard", (words: string) => spoken.push(words));
    await page.addInitScript(() => {
        const { heard } = window as unknown as { heard: (words: string) => void };
        speechSynthesis.speak = ({ lang, text }) => heard(`${lang} ${text}`);
    });
    await game.open("rolls=1%2B2");
    await game.press("settings", "language-de");
    expect(spoken).toEqual([]);
    const before = game.said.length;
    await game.press("voice", "back", "play-snakes", "roll");
    await game.key("Tab");
    await expect.poll(() => game.said.length).toBeGreaterThan(before + 3);
    await expect.poll(() => spoken).toEqual(game.said.slice(before).map((words) => `de ${words}`));
    expect(spoken[0]).toBe("de Stimme, An");
});
