import { expect, test } from "./fixtures";

test("the keyboard alone starts and plays a game", async ({ game, page }) => {
    await game.open("rolls=6%2B5");
    while (!(await game.element("play-elimination").evaluate((one) => one === document.activeElement))) {
        await game.key("Tab");
    }
    await game.key("Enter", "Space", "9", "2");
    expect(game.state.open).toEqual([1, 3, 4, 5, 6, 7, 8, 10]);
    await game.key("F1");
    await expect(page.getByRole("dialog")).toBeVisible();
    await game.key("Escape", "Escape");
    expect(game.screen).toBe("menu");
});

test("a controller alone starts and plays a game", async ({ game, page }) => {
    await page.addInitScript(() => {
        const buttons = () =>
            Array.from({ length: 16 }, (_, at) => ({ pressed: document.body.dataset.held === String(at) }));
        navigator.getGamepads = () => [{ axes: [0, 0], buttons: buttons() } as unknown as Gamepad];
    });
    const [a, b, x, right] = ["0", "1", "2", "15"];
    const push = (button: string) =>
        game.settle(() => page.evaluate((held) => (document.body.dataset.held = held), button));
    await game.open("rolls=1%2B1");
    for (const button of [right, "14", a, x]) {
        await push(button);
    }
    expect(game.state.squares).toEqual([3, 1]);
    await push(b);
    expect(game.screen).toBe("menu");
});

test("a name is typed in a real input, also through an input method", async ({ game, page, context }) => {
    await game.open();
    await game.press("setup-snakes", "name-1");
    const field = page.locator("input:focus");
    await page.keyboard.type("Zoë p ");
    const session = await context.newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "はな", selectionStart: 2, selectionEnd: 2 });
    await session.send("Input.insertText", { text: "花" });
    await expect(field).toHaveValue("Zoë p 花");
    await game.key("Enter");
    await game.element("name-2").fill("a".repeat(50));
    await expect(game.element("name-2")).toHaveValue("a".repeat(40));
    await game.press("play", "roll");
    expect(game.said.join()).toContain("Zoë p 花 rolled");
});

test("sound waits for the first tap", async ({ game, page }) => {
    await page.addInitScript(() => {
        window.AudioContext = class extends AudioContext {
            constructor() {
                super();
                document.body.dataset.sound = "opened";
            }
            override createBufferSource() {
                document.body.dataset.sound = "played";
                return super.createBufferSource();
            }
        };
    });
    await game.open("game=snakes");
    await expect(page.locator("body")).not.toHaveAttribute("data-sound");
    await game.press("roll");
    await expect(page.locator("body")).toHaveAttribute("data-sound", "played");
});

test("the system's wish for less motion holds until the player says otherwise", async ({ game, page }) => {
    const still = game.element("reduced-motion");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open();
    await game.press("settings");
    await expect(still).toBeChecked();
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await expect(still).not.toBeChecked();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(still).toBeChecked();
    await game.press("reduced-motion");
    await page.emulateMedia({ contrast: "more" });
    await game.key("x");
    await expect(still).not.toBeChecked();
});

test("the game keeps clear of a notch, and a click still lands", async ({ game, page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 90, left: 120, bottom: 30 } });
    await game.open();
    expect(await page.locator("canvas").boundingBox()).toEqual({ x: 120, y: 90, width: 904, height: 648 });
    await game.settle(() => game.element("settings").click());
    expect(game.screen).toBe("settings");
});

test("the game stays above a phone's keyboard, and a pinch does not resize it", async ({ game, page }) => {
    const show = (view: Partial<VisualViewport>) =>
        page.evaluate((seen) => {
            for (const [key, value] of Object.entries(seen)) {
                Object.defineProperty(visualViewport, key, { value, configurable: true });
            }
            visualViewport!.dispatchEvent(new Event("resize"));
        }, view);
    const place = () => page.locator("canvas").boundingBox();
    await game.open();
    await show({ height: 400, offsetTop: 100 });
    await expect.poll(place).toEqual({ x: 0, y: 100, width: 1024, height: 400 });
    await show({ height: 384, offsetTop: 200, scale: 2 });
    await expect.poll(place).toEqual({ x: 0, y: 0, width: 1024, height: 768 });
});

test.describe("on a dense screen", () => {
    test.use({ deviceScaleFactor: 2.5 });

    test("the canvas has every pixel, and each element lies over its control", async ({ game, page }) => {
        await game.open("game=elimination");
        await page.setViewportSize({ width: 600, height: 900 });
        await expect(page.locator("canvas")).toHaveAttribute("width", "1500");
        await expect(page.locator("canvas")).toHaveAttribute("height", "2250");
        await game.press("roll");
        for (const { id, x, y, w, h } of game.controls) {
            const near = (value: number) => expect.closeTo(value, -0.1);
            expect(await game.element(id).boundingBox()).toEqual({
                x: near(x),
                y: near(y),
                width: near(w),
                height: near(h),
            });
        }
    });
});

test("what is painted a part at a time is the same as a whole frame", async ({ game, page }) => {
    const pixels = () =>
        page.evaluateHandle(
            () => document.querySelector("canvas")!.getContext("2d")!.getImageData(0, 0, 1024, 768).data,
        );
    await game.open("game=snakes&seed=7", "fast");
    await game.press("help", "close", "roll", "roll");
    // The characters must keep still, for two frames to be alike.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.key("x");
    const inParts = await pixels();
    await page.locator("canvas").dispatchEvent("contextrestored");
    await game.key("x");
    const furthest = await inParts.evaluate(
        (parts, whole) => parts.reduce((most, level, at) => Math.max(most, Math.abs(level - whole[at])), 0),
        await pixels(),
    );
    // A soft edge rounds differently under a clip.
    expect(furthest).toBeLessThan(16);
});

for (const [locale, label] of Object.entries({
    "de-AT": "Einstellungen",
    "es-MX": "Ajustes",
    fr: "Réglages",
    ru: "Настройки",
    ja: "Settings",
})) {
    test.describe(`in ${locale}`, () => {
        test.use({ locale });

        test("the first menu is in the browser's language, and no other is fetched for it", async ({
            game,
            page,
        }) => {
            const fetched: string[] = [];
            page.on("request", (request) =>
                fetched.push(...(/\/(\w+)-\w+\.mo$/.exec(request.url())?.slice(1) ?? [])),
            );
            await game.open();
            const code = locale === "ja" ? "en" : locale.slice(0, 2);
            expect(game.all("screen")[0].controls).toContainEqual(
                expect.objectContaining({ id: "settings", label }),
            );
            await expect(page.locator("html")).toHaveAttribute("lang", code);
            expect(fetched).toEqual(code === "en" ? [] : [code]);
            expect(game.offers("quit")).toBe(false);
        });
    });
}
