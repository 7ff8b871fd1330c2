// build.ts FOLDER  makes the site and the single file in FOLDER, round the core that CMake built in FOLDER/core.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";

import { build, type BuildOptions, type OutputFile, transform } from "esbuild";
import subsetFont from "subset-font";

import { typeOf } from "./site";

const root = resolve(import.meta.dirname, "../..");
const page = join(root, "src/platform/web/page");
const folder = resolve(process.argv[2]);
const core = join(folder, "core");

/** Latin and Cyrillic, with the signs that the game sets. For a name in any other script the browser finds a font. */
const fontRanges = [
    [0x20, 0x17f],
    [0x218, 0x21b],
    [0x400, 0x45f],
    [0x490, 0x491],
    [0x2010, 0x203a],
    [0x20ac, 0x20ac],
    [0x2116, 0x2116],
    [0x2190, 0x2193],
    [0x2212, 0x2212],
    [0x2248, 0x2248],
    [0x2264, 0x2265],
];

/** Makes a file part of the result, and returns its address. */
type Place = (name: string, bytes: Uint8Array) => string;

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
const digest = (bytes: Uint8Array | string): string =>
    createHash("sha256").update(bytes).digest("hex").slice(0, 10);

function subsetFonts(): Promise<Buffer[]> {
    const letters = fontRanges.flatMap(([first, last]) =>
        Array.from({ length: last - first + 1 }, (_, step) => first + step),
    );
    const files = JSON.parse(read(core, "fonts.json")) as string[];
    // Those that a browser applies unasked. The others would bring hundreds of glyphs with them.
    const keepFeatures = ["ccmp", "locl", "kern", "mark", "mkmk", "liga", "calt"];
    // The names that are kept hold each font's copyright and licence.
    const options = { targetFormat: "woff2" as const, preserveNameIds: [0, 13, 14], keepFeatures };
    return Promise.all(
        files.map((file) => subsetFont(readFileSync(file), String.fromCodePoint(...letters), options)),
    );
}

function assets(): Record<string, string> {
    const names = readdirSync(join(root, "assets"), { recursive: true, encoding: "utf8" }).sort();
    return Object.fromEntries(
        names
            .filter((name) => name.endsWith(".svg") && name !== "icon.svg")
            .map((name) => [name, read(root, "assets", name)]),
    );
}

function languages(place: Place): object[] {
    const sentences = [...read(page, "words.ts").matchAll(/tr\(\s*"(.+)",?\s*\)/g)].map((match) => match[1]);
    const codes = readdirSync(join(root, "po"))
        .filter((name) => name.endsWith(".po"))
        .map((name) => basename(name, ".po"));
    return codes.sort().map((code) => {
        const po = read(root, "po", `${code}.po`);
        const translated = (english: string): string =>
            /^(.*)"/.exec(po.split(`msgid "${english}"\nmsgstr "`).at(1) ?? "")?.[1] || english;
        return {
            code,
            name: /X-Language-Name: (.+)\\n/.exec(po)?.[1] ?? code,
            catalogue: place(
                `${code}.mo`,
                readFileSync(join(core, "share/locale", code, "LC_MESSAGES/pegs-and-ladders.mo")),
            ),
            words: Object.fromEntries(sentences.map((english) => [english, translated(english)])),
        };
    });
}

async function bundle(entry: string, options: BuildOptions): Promise<OutputFile[]> {
    const result = await build({
        entryPoints: [join(page, entry)],
        alias: { "built:core": join(core, "bin/core.mjs") },
        outdir: folder,
        bundle: true,
        minify: true,
        format: "esm",
        target: "es2022",
        logLevel: "warning",
        ...options,
        write: false,
    });
    return result.outputFiles;
}

function scripts(fonts: Buffer[], place: Place, isSite: boolean): Promise<OutputFile[]> {
    const built = {
        core: place("core.wasm", readFileSync(join(core, "bin/core.wasm"))),
        fonts: fonts.map((font) => place("font.woff2", font)),
        assets: assets(),
        languages: languages(place),
        isSite,
    };
    return bundle("main.ts", {
        define: { BUILT: JSON.stringify(built) },
        splitting: isSite,
        entryNames: "[name]-[hash]",
    });
}

async function html(head: string, script: string): Promise<string> {
    const style = (await transform(read(page, "page.css"), { loader: "css", minify: true })).code;
    const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read(root, "assets/icon.svg"))}" />`;
    const parts: Record<string, string> = {
        head: `${icon}${head}<style>${style}</style>`,
        logo: read(root, "assets/logo.svg").replace("<svg", '<svg aria-hidden="true"'),
        script,
    };
    return read(page, "index.html").replace(/<!-- (\w+) -->/g, (_, name: string) => parts[name]);
}

/** Of the game, and of all that is built into it. */
function licences(): string {
    const system = ["fonts-comfortaa", "fonts-inter", "libfmt-dev", "nlohmann-json3-dev"].map(
        (name) => `/usr/share/doc/${name}/copyright`,
    );
    const bundled = ["@zip.js/zip.js", "chardet", "uqr"].map((name) =>
        join(root, "node_modules", name, "LICENSE"),
    );
    const files = [...system, ...bundled].filter((file) => existsSync(file));
    return [
        read(root, "LICENSE"),
        ...files.map((file) => `== ${basename(dirname(file))} ==\n\n${read(file)}`),
    ].join("\n");
}

function manifest(icon: (size: number) => string): string {
    return JSON.stringify({
        name: "Pegs & Ladders",
        start_url: "./",
        display: "standalone",
        background_color: "#3f2617",
        theme_color: "#3f2617",
        icons: [192, 512].map((size) => ({ src: icon(size), sizes: `${size}x${size}`, type: "image/png" })),
    });
}

async function buildSite(fonts: Buffer[]): Promise<void> {
    const files = new Map<string, Uint8Array | string>();
    const place: Place = (name, bytes) => {
        const address = `${basename(name, extname(name))}-${digest(bytes)}${extname(name)}`;
        files.set(address, bytes);
        return address;
    };
    const icon = (size: number): string =>
        place(
            "icon.png",
            execFileSync("rsvg-convert", ["--width", String(size), join(root, "assets/icon.svg")]),
        );
    for (const script of await scripts(fonts, place, true)) {
        files.set(basename(script.path), script.contents);
    }
    const [main, wasm] = ["main-", "core-"].map((start) =>
        [...files.keys()].find((name) => name.startsWith(start)),
    );
    const head = `<link rel="preload" href="${wasm}" as="fetch" crossorigin /><link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="${icon(192)}" /><link rel="license" href="licences.txt" />`;
    files.set("manifest.webmanifest", manifest(icon));
    files.set("index.html", await html(head, `<script type="module" src="${main}"></script>`));
    const names = [...files.keys()].map((name) => (name === "index.html" ? "./" : name));
    const site = { version: digest([...files.values()].map(digest).join()), files: names };
    const [worker] = await bundle("../worker/offline.ts", {
        define: { SITE: JSON.stringify(site) },
        format: "iife",
    });
    files.set("offline.js", worker.contents).set("licences.txt", licences());

    rmSync(join(folder, "site"), { recursive: true, force: true });
    mkdirSync(join(folder, "site"));
    files.forEach((bytes, name) => writeFileSync(join(folder, "site", name), bytes));
}

async function buildSingleFile(fonts: Buffer[]): Promise<void> {
    const inline: Place = (name, bytes) =>
        `data:${typeOf(name)};base64,${Buffer.from(bytes).toString("base64")}`;
    const [script] = await scripts(fonts, inline, false);
    const notices = `<script type="text/plain">${licences()}</script>`;
    writeFileSync(
        join(folder, "pegs-and-ladders.html"),
        await html("", `<script type="module">${script.text}</script>${notices}`),
    );
}

const fonts = await subsetFonts();
await buildSite(fonts);
await buildSingleFile(fonts);
