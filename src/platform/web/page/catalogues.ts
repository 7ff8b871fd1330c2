import { type Core, putFile } from "./bridge";

/** As POSIX writes them, the best first. */
export function locales(): string[] {
    return navigator.languages.map((tag) => tag.replace("-", "_"));
}

/** Fetches each language when it is first spoken. */
export class Catalogues {
    private spoken = "";

    constructor(private readonly core: Core) {}

    /** Nothing if there is nothing to wait for. Otherwise it tells whether the catalogue came. */
    follow(code: string): Promise<boolean> | undefined {
        if (code === this.spoken) {
            return undefined;
        }
        this.spoken = document.documentElement.lang = code;
        const language = BUILT.languages.find((one) => one.code === code);
        const path = `/locale/${code}/LC_MESSAGES/pegs-and-ladders.mo`;
        return language && !this.core.FS.analyzePath(path).exists
            ? this.fetch(language.catalogue, path)
            : undefined;
    }

    private async fetch(address: string, path: string): Promise<boolean> {
        const answer = await fetch(address).catch(() => null);
        const bytes = answer?.ok ? await answer.arrayBuffer().catch(() => null) : null;
        if (bytes) {
            putFile(this.core.FS, path, new Uint8Array(bytes));
        } else {
            document.documentElement.lang = "en";
        }
        return bytes !== null;
    }
}
