// All that passes between the page and the core. The other side is in the C++ beside this folder.

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, w: number, h: number];
export type Text = [
    kind: "text",
    text: string,
    at: Point,
    typeface: number,
    size: number,
    colour: string,
    align: number,
];

/** One mark of `ui::Canvas`, in the page's units. */
export type Mark =
    | [
          kind: "panel",
          box: Box,
          radius: number,
          top: string,
          bottom: string,
          border: string,
          borderWidth: number,
      ]
    | [kind: "shadow", box: Box, radius: number, blur: number, colour: string]
    | Text
    | [kind: "image", asset: string, box: Box, tint: string, opacity: number]
    | [kind: "backdrop", asset: string, tileWidth: number, tileHeight: number]
    | [kind: "picture", key: string, origin: Point, scale: number, opacity: number]
    | [kind: "clip", box: Box | null];

export interface Gradient {
    radial: boolean;
    stops: [offset: number, colour: string][];
    frame: [number, number, number, number, number, number];
}

/** A `draw::Drawing`. Each shape's segments end where the next one's begin. */
export interface Art {
    bounds: Box;
    segments: Float64Array;
    shapes: [end: number, paint: string | Gradient, pen: [width: number, dashes: number[]] | null][];
    labels: Text[];
}

export interface Control {
    id: string;
    label: string;
    box: Box;
    enabled: boolean;
    role: "button" | "choice" | "toggle" | "slider" | "surface" | "field";
    value: number;
    last: number;
    context: string;
    text: string;
    /** Of a field's type. */
    size: number;
}

/** The screen as a screen reader meets it. */
export interface Outline {
    screen: string;
    title: string;
    bottom: string;
    depth: number;
    dialog: boolean;
    focus: string;
    field: string;
    /** The label of the button that reads the position, if there is one to read. */
    position: string;
    /** A chart's figures, with the headings in the first row. */
    table: string[][];
    items: (string | Control)[];
}

export type Input =
    | { kind: "moved" | "pressed" | "released"; x: number; y: number; finger?: boolean; main?: boolean }
    | { kind: "left" | "taken" | "woken" }
    | { kind: "key"; key: string; shift?: boolean; repeat?: boolean; controller?: boolean }
    | { kind: "wheel"; lines: number }
    | { kind: "focus" | "press"; id: string }
    | { kind: "fill"; id: string; text: string }
    | { kind: "paste"; text: string }
    | { kind: "file"; path: string };

export type Send = (input: Input) => void;
export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedFile {
    name: string;
    bytes: Bytes;
}

export type Unpacked = NamedFile[] | "damaged" | "too-large";
export type News = "full" | "refused" | "stored" | "not-fetched";

/** What the core asks of the page. */
export interface Host {
    width(): number;
    height(): number;
    paint(marks: string, pageWidth: number): void;
    mirror(outline: string): void;
    say(sentence: string): void;
    fillsScreen(): boolean;
    fullscreen(): boolean;
    setFullscreen(on: boolean): void;
    copy(text: string): void;
    /** Where others can open this page, or nothing if they cannot. */
    address(): string;
    /** See `draw::qr_rows`. */
    qrRows(text: string): string[];

    /** In ems. */
    measure(text: string, typeface: number): number;
    /** How many code points the first character has. */
    firstCharacter(text: string): number;
    fold(text: string): string;
    recode(bytes: Bytes, sample: Bytes): string;
    languages(): { code: string; name: string }[];
    locales(): string[];

    /** 0 unless a sound can be heard, and fewer than `voices` are playing. */
    sampleRate(voices: number): number;
    sound(wave: Float32Array<ArrayBuffer>, gain: number): void;
    canSpeak(): boolean;
    speak(text: string, language: string, interrupts: boolean): void;

    dataFolder(): string;
    changed(path: string): void;
    exchange(): void;
    storing(): boolean;

    pickFile(): void;
    download(name: string, bytes: Bytes): void;
    /** The pages are parted by form feeds. */
    print(svg: string): void;
    pack(name: string, files: NamedFile[]): void;
    unpacked(): Unpacked;
}

export interface Program {
    handle(input: Input): void;
    /** Takes the time in seconds, and returns when to call again, or -1. */
    tick(now: number): number;
    art(mark: number): Art;
    language(): string;
    speakAgain(): void;
    followSystem(highContrast: boolean, reducedMotion: boolean): void;
    tell(news: News): void;
}

/** The part of Emscripten's file system that the page uses. */
export interface Files {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Bytes;
    writeFile(path: string, bytes: Bytes): void;
    unlink(path: string): void;
    stat(path: string): { mtime: Date };
    utime(path: string, accessed: number, written: number): void;
}

/** What the page asks of the core. */
export interface Core {
    FS: Files;
    ENV: Record<string, string>;
    largestFile: number;
    largestImport: number;
    firstLanguage(): string;
    doHeldWork(): void;
    Program: new (fragment: string, leftAt: string) => Program;
}

/** Makes any folders that it needs. */
export function putFile(files: Files, path: string, bytes: Bytes): void {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
}
