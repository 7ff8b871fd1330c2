// Links that leave the page, and those that are pasted into it.
import { encode } from "uqr";

import type { Send } from "./bridge";

const thisDevice = /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function address(): string {
    const { protocol, hostname, origin, pathname } = location;
    return protocol.startsWith("http") && !thisDevice.test(hostname) ? origin + pathname : "";
}

export function qrRows(text: string): string[] {
    try {
        const { data } = encode(text, { ecc: "L", boostEcc: true, border: 0 });
        return data.map((row) => row.map((dark) => (dark ? "#" : " ")).join(""));
    } catch {
        return [];
    }
}

export function followPaste(send: Send): void {
    addEventListener("paste", (event) => {
        const { target, clipboardData } = event;
        if (!(target instanceof HTMLInputElement) || target.dataset.id === "link-text") {
            event.preventDefault();
            send({ kind: "paste", text: clipboardData?.getData("text/plain") ?? "" });
        }
    });
}
