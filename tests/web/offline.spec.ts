import type { Page } from "@playwright/test";

import { expect, test } from "./fixtures";

function kept(page: Page): Promise<unknown> {
    return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("after one visit it opens with no server, in any language", async ({ game, page, site }) => {
    await game.open();
    await kept(page);
    site.close();
    await game.open("game=elimination&seed=3");
    await game.finish();
    await game.press("menu", "settings", "language-de");
    await expect(game.element("back")).toHaveAccessibleName("Zurück");
});

test("the browser finds nothing that keeps it from the home screen", async ({ game, page, context }) => {
    await game.open();
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // Each test's window is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new version waits for the next visit", async ({ game, page, site }) => {
    await game.open("game=snakes&seed=7");
    await kept(page);
    await game.press("roll");
    const edit = (name: string, old: string, text: string): unknown =>
        site.files.set(name, Buffer.from(site.files.get(name)!.toString().replace(old, text)));
    edit("index.html", "<title>", "<title>New ");
    edit("offline.js", 'version:"', 'version:"new');
    await page.evaluate(async () => {
        const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
        await (await navigator.serviceWorker.ready).update();
        await changed;
    });

    await game.press("roll");
    await expect(page).toHaveTitle("Snakes and Ladders – Pegs & Ladders");
    const before = game.state;
    await game.reload();
    await expect(page).toHaveTitle("Snakes and Ladders – New Pegs & Ladders");
    expect(game.state).toEqual(before);
});

test("the server gives the site's files, and nothing else", async ({ site, request }) => {
    expect((await request.get(site.address)).status()).toBe(200);
    for (const path of ["..%2Fpegs-and-ladders.html", "../package.json", "%2Fetc%2Fpasswd", "%"]) {
        expect((await request.get(site.address + path)).status()).toBe(404);
    }
    expect((await request.post(site.address)).status()).toBe(405);
});
