import type { Outline } from "./bridge";

interface Entry {
    /** How many of the game's own entries lie before this one. */
    depth: number;
    /** The screen that is open, once the link has been acted on, so that a reload does not start it again. */
    leftAt: string;
}

/** Keeps an entry in the browser's history for each screen that Back should close. */
export class Navigation {
    readonly link = location.hash.slice(1);
    private entry = (history.state as Entry | null) ?? { depth: 0, leftAt: "" };
    readonly leftAt = this.entry.leftAt;
    private screens = 0;
    private bottom = "";

    constructor(goBack: () => void, reload: () => void) {
        history.replaceState(this.entry, "");
        addEventListener("popstate", ({ state }: { state: Entry | null }) => {
            if (state === null || location.hash.slice(1) !== this.link) {
                reload();
                return;
            }
            const back = state.depth < this.entry.depth;
            this.record({ depth: state.depth });
            if (back && this.screens > 0) {
                goBack();
            } else if (back) {
                // Screens that were closed by a button left their entries behind.
                history.back();
            }
        });
    }

    follow({ bottom, depth }: Outline): void {
        if (this.bottom !== "" && this.bottom !== bottom) {
            this.record({ leftAt: bottom });
        }
        this.bottom = bottom;
        this.screens = depth - (bottom === "menu" ? 1 : 0);
        while (this.entry.depth < this.screens) {
            this.entry = { ...this.entry, depth: this.entry.depth + 1 };
            history.pushState(this.entry, "");
        }
    }

    /** A reload goes back to the table, unless another tab has since put its own game there. */
    noteSave(path: string, byThisTab: boolean): void {
        if (path.endsWith(`/saves/${this.bottom}.json`)) {
            this.record({ leftAt: byThisTab ? this.bottom : "menu" });
        }
    }

    private record(change: Partial<Entry>): void {
        this.entry = { ...this.entry, ...change };
        history.replaceState(this.entry, "");
    }
}
