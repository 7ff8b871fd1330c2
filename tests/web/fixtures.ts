import { test as plain, expect } from "@playwright/test";

import { Game, serve, type Site } from "./game";

/** Each test has a server of its own, and fails if its page reports an error or asks another host. */
export const test = plain.extend<{ site: Site; game: Game }>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    site: async ({}, use) => {
        const site = await serve();
        await use(site);
        site.close();
    },
    game: async ({ page, context, site, hasTouch }, use) => {
        const game = new Game(page, site.address);
        game.byTouch = hasTouch;
        context.on("request", (request) => {
            if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(site.address)) {
                game.faults.push(`asked for ${request.url()}`);
            }
        });
        if (process.env.PEGS_SLOWER !== undefined) {
            const session = await context.newCDPSession(page);
            await session.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.PEGS_SLOWER) });
        }
        await use(game);
        expect(game.faults).toEqual([]);
    },
});

export { expect };
