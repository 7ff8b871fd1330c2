// Files that come into the page, and files, pages and text that leave it.

import { type Bytes, type Core, type NamedFile, putFile, type Send, type Unpacked } from "./bridge";

/** The core cannot show how this work goes, so the cover comes up if it takes long. */
async function withArchives<Result>(
    work: (archives: typeof import("./archive")) => Promise<Result>,
): Promise<Result> {
    document.body.ariaBusy = "true";
    try {
        return await work(await import("./archive"));
    } finally {
        document.body.ariaBusy = null;
    }
}

/** Takes dropped and picked files to the core. */
export class Inbox {
    private latest: Unpacked = "damaged";

    constructor(
        private readonly core: Core,
        private readonly picker: HTMLInputElement,
        private readonly send: Send,
        unfetched: () => void,
    ) {
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            if (event.dataTransfer?.files.length) {
                event.preventDefault();
                this.take([...event.dataTransfer.files]).catch(unfetched);
            }
        });
        picker.addEventListener("change", () => {
            this.take([...(picker.files ?? [])]).catch(unfetched);
            picker.value = "";
        });
    }

    /** The archive that was last handed in. */
    takeUnpacked(): Unpacked {
        const { latest } = this;
        this.latest = "damaged";
        return latest;
    }

    pick(): void {
        this.picker.click();
    }

    private async take(files: File[]): Promise<void> {
        const { FS, largestFile, largestImport } = this.core;
        for (const file of files) {
            // The working folder is the root, so a message names the file and no folder.
            const path = file.name;
            if (/\.zip$/i.test(path)) {
                this.latest = await withArchives(({ unpack }) => unpack(file, largestImport));
                this.send({ kind: "file", path });
                // The core takes nothing more until it has been through this one.
                return;
            }
            // One byte too many is enough to have it refused, and the core tells of a file that is not there.
            const bytes = await file
                .slice(0, largestFile + 1)
                .arrayBuffer()
                .catch(() => null);
            const written = bytes !== null && !FS.analyzePath(path).exists;
            if (written) {
                putFile(FS, `/${path}`, new Uint8Array(bytes));
            }
            this.send({ kind: "file", path });
            if (written) {
                FS.unlink(path);
            }
        }
    }
}

export function download(name: string, bytes: Bytes): void {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadArchive(name: string, files: NamedFile[]): Promise<void> {
    download(name, await withArchives(({ pack }) => pack(files)));
}

/** On paper the sheet takes the game's place, until the game is next touched. */
export function printSheet(sheet: HTMLElement, svg: string): void {
    const parser = new DOMParser();
    const pages = svg
        .split("\f")
        .map((page) => parser.parseFromString(page, "image/svg+xml").documentElement);
    const [picture] = pages;
    const paper = document.createElement("style");
    paper.textContent = `@page { size: ${picture.getAttribute("width")} ${picture.getAttribute("height")}; margin: 0 }`;
    sheet.replaceChildren(paper, ...pages);
    for (const touch of ["pointerdown", "keydown"]) {
        addEventListener(touch, () => sheet.replaceChildren(), { once: true, capture: true });
    }
    // The dialog stops the page until it is closed, so the core's work must be over first.
    setTimeout(() => window.print());
}

/** `navigator.clipboard` is missing from a page that is served on a local network. */
export function copy(text: string): void {
    const fill = (event: ClipboardEvent): void => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
}
