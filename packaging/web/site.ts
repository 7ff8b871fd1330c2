import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const types: Partial<Record<string, string>> = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
};

export function typeOf(name: string): string {
    return types[extname(name)] ?? "application/octet-stream";
}

/** The site's files, by their names. */
export function readSite(folder: string): Map<string, Buffer> {
    return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** It answers from memory, so no request can lead it to any other file. */
export function siteServer(files: Map<string, Buffer>, base = "/"): Server {
    const gzipped = new WeakMap([...files.values()].map((bytes) => [bytes, gzipSync(bytes)]));
    return createServer(({ url = "", method, headers }, response) => {
        const path = url.replace(/\?.*/, "");
        const name = path.slice(base.length) || "index.html";
        const bytes = path.startsWith(base) ? files.get(name) : undefined;
        if (method !== "GET" && method !== "HEAD") {
            response.writeHead(405, { Allow: "GET, HEAD" }).end();
        } else if (!bytes) {
            response.writeHead(404, { "Content-Type": typeOf("404.txt") }).end("There is no such file.\n");
        } else {
            const packed = headers["accept-encoding"]?.includes("gzip") ? gzipped.get(bytes) : undefined;
            response.writeHead(200, {
                "Content-Type": typeOf(name),
                "Content-Length": (packed ?? bytes).length,
                "Cache-Control": "no-cache",
                ...(packed && { "Content-Encoding": "gzip" }),
            });
            response.end(packed ?? bytes);
        }
    });
}
