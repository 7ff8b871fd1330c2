import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { binDir, type Game } from "./game";

/** The readers are the same, but stand on another library's regular expressions, letters and encodings. */
export async function expectAsOnDesktop(game: Game, folder: string, name: string): Promise<void> {
    const program = join(binDir, "pegs-and-ladders-cli");
    const desktop = spawnSync(program, ["board", "show", name, "--json"], { cwd: folder, encoding: "utf8" });
    await game.drop(name, readFileSync(join(folder, name)));
    if (desktop.status !== 0) {
        const cause = /: (.*)/.exec(desktop.stderr)![1];
        expect.soft(game.said.at(-1), name).toContain(cause);
        await game.key("Escape");
        return;
    }
    await game.key("p");
    const board = JSON.parse(desktop.stdout) as { squares: number; ladders: number[][]; snakes: number[][] };
    const jumps = [...board.ladders, ...board.snakes].sort(([one], [other]) => one - other);
    expect.soft(game.said.at(-1)!.match(/\d+/g)?.map(Number), name).toEqual([board.squares, ...jumps.flat()]);
}
