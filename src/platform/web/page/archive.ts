// Zip files. It is fetched when it is first needed.

import {
    BlobReader,
    configure,
    Uint8ArrayReader,
    Uint8ArrayWriter,
    ZipReader,
    ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

import type { Bytes, NamedFile, Unpacked } from "./bridge";

configure({ useWebWorkers: false });

export async function pack(files: NamedFile[]): Promise<Bytes> {
    const zip = new ZipWriter(new Uint8ArrayWriter());
    for (const { name, bytes } of files) {
        await zip.add(name, new Uint8ArrayReader(bytes));
    }
    return zip.close();
}

export async function unpack(archive: Blob, limit: number): Promise<Unpacked> {
    try {
        // The core judges the names.
        const entries = await new ZipReader(new BlobReader(archive), {
            filenameValidation: "tolerant",
        }).getEntries();
        // A file that turns out longer than it says is damaged.
        if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limit) {
            return "too-large";
        }
        const files: NamedFile[] = [];
        for (const entry of entries) {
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
