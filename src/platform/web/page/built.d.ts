// What packaging/web/build.ts supplies.

declare module "built:core" {
    type Core = import("./bridge").Core;

    export default function createCore(settings: {
        host: import("./bridge").Host;
        locateFile(): string;
        preRun: ((core: Core) => void)[];
    }): Promise<Core>;
}

/** The addresses are relative in the site, and hold the bytes themselves in the single file. */
declare const BUILT: {
    core: string;
    fonts: string[];
    /** The text of each SVG file, by its name under assets/. */
    assets: Record<string, string>;
    /** `words` has the sentences of words.ts. */
    languages: { code: string; name: string; catalogue: string; words: Record<string, string> }[];
    isSite: boolean;
};
