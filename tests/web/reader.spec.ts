import { join } from "node:path";

import axe from "axe-core";

import { expect, test } from "./fixtures";
import { type Game, pegsFor, samples } from "./game";

/** From a link, each step is a control's id. `finish` plays the game out, and `stock` imports some. */
const walks = [
    ["", "settings export close back help help-elimination close history tab-statistics tab-dice menu"],
    [
        "",
        "setup-snakes token-1 close brain-2 tab-aids seed close tab-board tab-rules menu setup-elimination tab-rules",
    ],
    ["", "workshop heat save name-done generate close print close open shelf-built-in shelf-own shelf-file"],
    ["", "stock close history clear cancel tab-statistics tab-dice tab-games game-1 step-on"],
    [
        "game=snakes&board=quick&choose&seed=7",
        "roll hint coach restart cancel help close finish review tab-choices",
    ],
    [
        "game=elimination&players=2&rounds=2&seed=7",
        "roll hint coach scoresheet close finish review tab-choices",
    ],
    ["", "daily hint level-hard help close calendar month-previous close practice"],
    [
        "game=elimination&preset=pub&seed=7",
        "roll coach finish scoresheet close review tab-choices practise-mistakes",
    ],
    [
        "",
        "lab guess run-1 run-10 answer table close share close worksheets close question-squares run-10 compare close",
    ],
    ["", "setup-snakes share close tab-aids open-link"],
    ["game=chess", "close"],
];

async function expectAccessible(game: Game, place: string): Promise<void> {
    const faults = await game.page.evaluate(async () =>
        (await (window as unknown as { axe: typeof axe }).axe.run()).violations.map(
            ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`,
        ),
    );
    expect(faults, place).toEqual([]);
    const elements = await game.page
        .locator("[data-id]")
        .evaluateAll((all) => all.map((one) => [one.dataset.id, one.ariaLabel, one.ariaDisabled === null]));
    const away = game.outOfView;
    expect(
        elements.filter(([id]) => !away.includes(id as string)),
        place,
    ).toEqual(game.controls.map(({ id, label, enabled }) => [id, label, enabled]));
    expect(elements, place).toHaveLength(game.controls.length + away.length);
}

for (const [link, steps] of walks) {
    test(`each control is an element, and axe-core finds nothing: ${link} ${steps}`, async ({
        game,
        page,
    }) => {
        await page.addInitScript(axe.source);
        await game.open(link);
        await expectAccessible(game, link);
        for (const step of steps.split(" ")) {
            if (step === "stock") {
                await game.press("settings");
                await game.pick("import", join(samples, "samples/export-format-1.zip"));
            } else {
                await (step === "finish" ? game.finish() : game.press(step));
            }
            await expectAccessible(game, step);
        }
    });
}

test("a whole game is played by what a screen reader is told", async ({ game, page }) => {
    const latest = page.getByRole("log").locator("p").last();
    // A screen reader clicks an element, with no pointer.
    const press = (name: string) =>
        game.settle(() => page.getByRole("button", { name, exact: true }).dispatchEvent("click"));
    await game.open("game=elimination&seed=3");
    await press("Read the position");
    await expect(latest).toContainText("Open holes: 1, 2, 3");

    await press("Roll");
    for (let told; !(told = (await latest.textContent())!).includes("The game is over");) {
        const [left, open] = [/(\d+) to go/, /Open holes: (.*)/].map((words) =>
            words.exec(told)?.[1].match(/\d+/g)?.map(Number),
        );
        await press(left ? String(pegsFor(left[0], open!)![0]) : "Roll");
    }
    expect(game.state.status).toBe("lost");
    expect(game.said.at(-2)).toMatch(/^Par is \d+/);
    expect(await page.getByRole("log").locator("p").allTextContents()).toEqual(game.said.slice(-8));
});

test("Enter on a hole that is off says why, and pegs no other", async ({ game }) => {
    await game.open("game=elimination&rolls=1%2B2");
    await game.press("roll");
    await game.element("hole-9").focus();
    await game.key("Enter");
    expect(game.said.at(-1)).toBe("9 is too big: only 3 to go.");
    expect(game.state.open).toHaveLength(10);
});
