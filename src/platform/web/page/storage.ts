import { type Bytes, type Core, type News, putFile } from "./bridge";

export const dataFolder = "/pegs-and-ladders";

/** One file of the data folder. Every later version must read these. */
interface Stored {
    /** From the data folder, as in "saves/GAME.json". */
    name: string;
    /** Null once it has been removed, so that other tabs learn of that too. */
    bytes: Bytes | null;
    /** In milliseconds since 1970 began. */
    written: number;
    /** It rises with each exchange that changes anything. */
    revision: number;
}

function openDatabase(): Promise<IDBDatabase> {
    return new Promise((done, fail) => {
        const request = indexedDB.open("pegs-and-ladders", 1);
        request.onupgradeneeded = (): void => {
            request.result
                .createObjectStore("files", { keyPath: "name" })
                .createIndex("revision", "revision");
        };
        request.onsuccess = (): void => done(request.result);
        request.onerror = (): void => fail(request.error!);
    });
}

/**
 * Keeps the core's data folder in IndexedDB. In one transaction it takes in what other tabs wrote, lets the
 * saver work and stores the changes. Such transactions never overlap, so they are the lock on the folder.
 */
export class Storage {
    private database?: IDBDatabase;
    /** A folder that was never read must never be written over. */
    private usable = true;
    private revision = 0;
    private readonly unstored = new Set<string>();
    private wanted = false;
    private running?: Promise<void>;
    private state: News = "stored";
    private readonly otherTabs = new BroadcastChannel("pegs-and-ladders");

    /** `done` is called after each run of exchanges, with news if storing has begun to fail, or to work. */
    constructor(
        private readonly core: Core,
        private readonly done: (news?: News) => void,
        private readonly takenIn: (path: string) => void,
    ) {}

    async load(): Promise<void> {
        this.core.FS.mkdirTree(dataFolder);
        await this.exchange().catch(() => (this.usable = false));
        this.otherTabs.onmessage = (): void => this.request();
    }

    get busy(): boolean {
        return this.running !== undefined;
    }

    async settle(): Promise<void> {
        await this.running;
    }

    changed(path: string): void {
        this.unstored.add(path.slice(dataFolder.length + 1));
        this.request();
    }

    request(): void {
        this.wanted = true;
        this.running ??= Promise.resolve().then(() => this.run());
    }

    private async run(): Promise<void> {
        let state: News = "stored";
        while (this.wanted) {
            try {
                await this.exchange();
                state = "stored";
            } catch (error) {
                state =
                    error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
                this.database?.close();
                this.database = undefined;
                this.core.doHeldWork();
                this.wanted = false;
            }
        }
        const isNews = (state === "stored") !== (this.state === "stored");
        this.state = state;
        this.running = undefined;
        this.done(isNews ? state : undefined);
    }

    private async exchange(): Promise<void> {
        if (!this.usable) {
            throw new Error("the stored files were never read");
        }
        this.database ??= await openDatabase();
        const transaction = this.database.transaction("files", "readwrite", { durability: "strict" });
        const files = transaction.objectStore("files");
        const newer = files.index("revision").getAll(IDBKeyRange.lowerBound(this.revision, true));
        let sent: string[] = [];
        await new Promise((done, fail) => {
            newer.onsuccess = (): void => {
                (newer.result as Stored[]).forEach((file) => this.takeIn(file));
                this.core.doHeldWork();
                this.wanted = false;
                sent = [...this.unstored];
                this.unstored.clear();
                try {
                    sent.forEach((name) => files.put(this.asStored(name)));
                } catch (error) {
                    // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- It is passed on.
                    fail(error);
                    transaction.abort();
                }
            };
            transaction.oncomplete = done;
            transaction.onabort = (): void => fail(transaction.error!);
        }).catch((error: unknown) => {
            sent.forEach((name) => this.unstored.add(name));
            throw error;
        });
        if (sent.length > 0) {
            ++this.revision;
            this.otherTabs.postMessage(null);
        }
    }

    private takeIn({ name, bytes, written, revision }: Stored): void {
        const { FS } = this.core;
        const path = `${dataFolder}/${name}`;
        this.revision = revision;
        if (this.unstored.has(name)) {
            return;
        }
        this.takenIn(path);
        if (bytes) {
            putFile(FS, path, bytes);
            FS.utime(path, written, written);
        } else if (FS.analyzePath(path).exists) {
            FS.unlink(path);
        }
    }

    private asStored(name: string): Stored {
        const { FS } = this.core;
        const path = `${dataFolder}/${name}`;
        const revision = this.revision + 1;
        return FS.analyzePath(path).exists
            ? { name, revision, bytes: FS.readFile(path), written: FS.stat(path).mtime.getTime() }
            : { name, revision, bytes: null, written: 0 };
    }
}
