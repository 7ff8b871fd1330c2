// serve.ts SITE PORT [--lan]  serves a folder to this computer, or to the local network too.

import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

import { renderANSI } from "uqr";

import { readSite, siteServer } from "./site";

const [folder, port, lan] = process.argv.slice(2);

/** A home or school network comes before those of containers and tunnels. */
function networkAddresses(): string[] {
    const isVirtual = (name: string): number => Number(/^(docker|br-|veth|virbr|u?tun|wg)/.test(name));
    return Object.entries(networkInterfaces())
        .sort(([one], [other]) => isVirtual(one) - isVirtual(other))
        .flatMap(([, addresses]) => addresses ?? [])
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address }) => address);
}

function announce(chosen: number): void {
    console.log(`http://localhost:${chosen}/`);
    const others = lan ? networkAddresses().map((address) => `http://${address}:${chosen}/`) : [];
    if (others.length > 0) {
        console.log(`\nOn a tablet or a phone, scan the code or open:\n${others.join("\n")}\n`);
        console.log(renderANSI(others[0], { border: 3 }));
    } else if (lan) {
        console.error("This computer is on no network, so no other device can reach it.");
    }
    console.error("Ctrl+C stops the server.");
}

const server = siteServer(readSite(folder));
server.on("error", (error: NodeJS.ErrnoException) => {
    console.error(
        error.code === "EADDRINUSE"
            ? `Port ${port} is in use. Choose another with --port N.`
            : `Port ${port} cannot be used: ${error.message}`,
    );
    process.exit(1);
});
server.listen(Number(port), lan ? "0.0.0.0" : "127.0.0.1", () =>
    announce((server.address() as AddressInfo).port),
);
