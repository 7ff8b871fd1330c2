// Wires the page's parts to the core, and starts it.

import createCore from "built:core";

import { loadAssets } from "./art";
import { Speaker } from "./audio";
import type { Host, News, Outline, Program, Send } from "./bridge";
import { Catalogues, locales } from "./catalogues";
import { Clock } from "./clock";
import { Display } from "./display";
import { copy, download, downloadArchive, Inbox, printSheet } from "./files";
import { followGamepads } from "./gamepads";
import { followKeys } from "./keys";
import { Mirror } from "./mirror";
import { Navigation } from "./navigation";
import { Painter } from "./painter";
import { followPointer } from "./pointer";
import { address, followPaste, qrRows } from "./share";
import { canSpeak, speak } from "./speech";
import { dataFolder, Storage } from "./storage";
import { firstCharacter, fold, loadFonts, measure, recode } from "./text";
import { whyStopped } from "./words";

const element = (id: string): HTMLElement => document.getElementById(id)!;
const canvas = element("picture") as HTMLCanvasElement;

let program: Program | undefined;
let shownOutline = "";
let awaitsLanguage = false;

/** After a fault in the core, nothing that it holds can be trusted or saved. */
function stop(error: unknown): void {
    console.error(error);
    element("stopped").textContent = whyStopped(program !== undefined);
    document.body.className = "stopped";
    program = undefined;
}

function guarded<Result>(work: (running: Program) => Result): Result | undefined {
    try {
        return program && work(program);
    } catch (error) {
        stop(error);
        return undefined;
    }
}

const send: Send = (input) => {
    guarded((running) => running.handle(input));
    clock.wake();
};

function wake(news?: News): void {
    guarded((running) => news && running.tell(news));
    send({ kind: "woken" });
}

const clock = new Clock(
    (now) => guarded((running) => (languageIsHere(running) ? running.tick(now) : -1)) ?? -1,
);
const display = new Display(canvas, () => wake());
const painter = new Painter(canvas, (mark) => program!.art(mark));
const mirror = new Mirror(element("screen"), element("voice"), element("position"), send);
const speaker = new Speaker();
const navigation = new Navigation(
    () => send({ kind: "key", key: "Escape" }),
    () => void (storage?.settle() ?? Promise.resolve()).then(() => location.reload()),
);
let storage: Storage | undefined;
let catalogues: Catalogues;
let inbox: Inbox;

/** No frame is shown in English while another language is on its way. */
function languageIsHere(running: Program): boolean {
    const fetching = catalogues.follow(running.language());
    awaitsLanguage ||= fetching !== undefined;
    void fetching?.then((came) => {
        awaitsLanguage = false;
        running.speakAgain();
        wake(came ? undefined : "not-fetched");
    });
    return !awaitsLanguage;
}

function show(text: string): void {
    if (text === shownOutline) {
        mirror.restoreField();
        return;
    }
    if (shownOutline === "") {
        document.body.className = "";
        keepForOffline();
        speaker.prepare();
    }
    shownOutline = text;
    const outline = JSON.parse(text) as Outline;
    mirror.show(outline);
    navigation.follow(outline);
}

/** Only a page that is served securely, or from this computer, can have a service worker. */
function keepForOffline(): void {
    if (BUILT.isSite && "serviceWorker" in navigator) {
        setTimeout(() => void navigator.serviceWorker.register("offline.js").catch(() => undefined));
    }
    // Firefox would ask, so only an installed game does.
    if (matchMedia("(display-mode: standalone)").matches) {
        void navigator.storage.persist();
    }
}

function followSystem(): void {
    const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
    const motion = matchMedia("(prefers-reduced-motion: reduce)");
    const tell = (): void => guarded((running) => running.followSystem(contrast.matches, motion.matches));
    for (const wish of [contrast, motion]) {
        wish.addEventListener("change", () => {
            tell();
            wake();
        });
    }
    tell();
}

const host: Host = {
    width: () => display.width,
    height: () => display.height,
    paint: (marks, pageWidth) => painter.paint(marks, pageWidth, ...display.fitCanvas()),
    mirror: show,
    say: (sentence) => mirror.say(sentence),
    fillsScreen: () => Boolean(document.fullscreenEnabled),
    fullscreen: () => display.fullscreen,
    setFullscreen: (on) => display.setFullscreen(on),
    copy,
    address,
    qrRows,
    measure,
    firstCharacter,
    fold,
    recode,
    languages: () => BUILT.languages,
    locales,
    sampleRate: (voices) => speaker.sampleRate(voices),
    sound: (wave, gain) => speaker.play(wave, gain),
    canSpeak,
    speak,
    dataFolder: () => dataFolder,
    changed(path) {
        storage!.changed(path);
        navigation.noteSave(path, true);
    },
    exchange: () => storage!.request(),
    storing: () => storage!.busy,
    pickFile: () => inbox.pick(),
    download,
    print: (svg) => printSheet(element("sheet"), svg),
    pack: (name, files) => void downloadArchive(name, files).catch(() => wake("not-fetched")),
    unpacked: () => inbox.takeUnpacked(),
};

async function start(): Promise<void> {
    document.documentElement.lang = navigator.language.slice(0, 2);
    const [core] = await Promise.all([
        createCore({
            host,
            locateFile: () => BUILT.core,
            preRun: [({ ENV }): void => void (ENV.LANG = locales()[0] ?? "")],
        }),
        loadFonts(),
        loadAssets(),
    ]);
    storage = new Storage(core, wake, (path) => navigation.noteSave(path, false));
    await storage.load();
    catalogues = new Catalogues(core);
    const languageCame = await catalogues.follow(core.firstLanguage());
    inbox = new Inbox(core, element("picker") as HTMLInputElement, send, () => wake("not-fetched"));
    program = new core.Program(navigation.link, navigation.leftAt);
    followSystem();
    followPointer(element("screen"), send);
    followKeys(send);
    followPaste(send);
    followGamepads(send);
    const repaint = (): void => {
        painter.forget();
        wake();
    };
    canvas.addEventListener("contextrestored", repaint);
    document.addEventListener("visibilitychange", repaint);
    wake(languageCame === false ? "not-fetched" : undefined);
}

start().catch(stop);
