import { defineConfig } from "@playwright/test";

import { chromiumOptions, webDir } from "./game";

export default defineConfig({
    outputDir: `${webDir}/test-results`,
    fullyParallel: true,
    forbidOnly: true,
    workers: "100%",
    reporter: "list",
    // Only against hangs.
    timeout: 180_000,
    expect: { timeout: 30_000 },
    use: { launchOptions: chromiumOptions, viewport: { width: 1024, height: 768 }, locale: "en-GB" },
});
