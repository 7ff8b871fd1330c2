// Zip files. It is fetched when it is first needed.

import {
    configure,
    Uint8ArrayReader,
    Uint8ArrayWriter,
    ZipReader,
    ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

import type { Bytes, NamedFile, Unpacked } from "./bridge";

configure({ useWebWorkers: false });

/** The library never waits for the browser, which would draw nothing until the last file. */
async function pauseNowAndThen(filesDone: number): Promise<void> {
    if (filesDone % 32 === 0) {
        await new Promise((resume) => setTimeout(resume));
    }
}

export async function pack(files: NamedFile[]): Promise<Bytes> {
    const zip = new ZipWriter(new Uint8ArrayWriter());
    for (const [place, { name, bytes }] of files.entries()) {
        await pauseNowAndThen(place);
        await zip.add(name, new Uint8ArrayReader(bytes));
    }
    return zip.close();
}

export async function unpack(archive: Blob, limit: number): Promise<Unpacked> {
    // Packing adds a little to files that it cannot shrink.
    if (archive.size > 2 * limit) {
        return "too-large";
    }
    try {
        // A blob would be asked for each file apart, which is slow.
        const bytes = new Uint8Array(await archive.arrayBuffer());
        // The core judges the names.
        const entries = await new ZipReader(new Uint8ArrayReader(bytes), {
            filenameValidation: "tolerant",
        }).getEntries();
        // A file that turns out longer than it says is damaged.
        if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limit) {
            return "too-large";
        }
        const files: NamedFile[] = [];
        for (const entry of entries) {
            await pauseNowAndThen(files.length);
            if (!entry.directory) {
                files.push({
                    name: entry.filename,
                    bytes: await entry.getData(new Uint8ArrayWriter(), { checkSignature: true }),
                });
            }
        }
        return files;
    } catch {
        return "damaged";
    }
}
