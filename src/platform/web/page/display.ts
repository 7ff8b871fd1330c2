/** A larger canvas than this is refused on an iPad. */
const mostPixels = 16_000_000;
/** Anything lower than this is a scroll bar, or rounding. */
const lowestKeyboard = 60;

/** The canvas's size in CSS pixels and in real ones, and full screen. */
export class Display {
    width = 1;
    height = 1;
    fullscreen = false;
    private ratio = 1;

    constructor(
        private readonly canvas: HTMLCanvasElement,
        private readonly changed: () => void,
    ) {
        this.measure();
        const follow = (): void => {
            this.measure();
            changed();
        };
        const followRatio = (): void => {
            const moved = (): void => {
                follow();
                followRatio();
            };
            matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", moved, {
                once: true,
            });
        };
        followRatio();
        new ResizeObserver(follow).observe(canvas.parentElement!);
        visualViewport?.addEventListener("resize", follow);
        visualViewport?.addEventListener("scroll", () => this.avoidKeyboard());
        document.addEventListener("fullscreenchange", () => {
            this.fullscreen = document.fullscreenElement !== null;
            changed();
        });
        // A remembered wish must wait for a touch.
        addEventListener("pointerup", () => this.setFullscreen(this.fullscreen));
    }

    /** Has the canvas cover whole pixels, so that none is blurred, and returns how many. */
    fitCanvas(): [width: number, height: number] {
        const [width, height] = [Math.ceil(this.width * this.ratio), Math.ceil(this.height * this.ratio)];
        Object.assign(this.canvas.style, {
            width: `${width / this.ratio}px`,
            height: `${height / this.ratio}px`,
        });
        return [width, height];
    }

    setFullscreen(on: boolean): void {
        this.fullscreen = on;
        if (document.fullscreenEnabled && on !== (document.fullscreenElement !== null)) {
            (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
                this.changed,
            );
        }
    }

    /** A phone's keyboard covers the page without resizing it, and may push it up. A pinch hides nothing. */
    private avoidKeyboard(): void {
        const whole = document.documentElement.clientHeight;
        const { height = whole, scale = 1, offsetTop = 0 } = visualViewport ?? {};
        const hidden = whole - height * scale;
        const covered = hidden > lowestKeyboard ? hidden : 0;
        const above = Math.max(0, Math.min(covered, offsetTop));
        const { style } = this.canvas.parentElement!;
        style.setProperty("--above", `${above}px`);
        style.setProperty("--below", `${covered - above}px`);
    }

    private measure(): void {
        this.avoidKeyboard();
        const { width, height } = this.canvas.parentElement!.getBoundingClientRect();
        this.width = Math.max(1, width);
        this.height = Math.max(1, height);
        // In steps, so that a pinch does not draw all the art again at every frame.
        const pinch = Math.ceil((visualViewport?.scale ?? 1) - 0.1) || 1;
        this.ratio = Math.min(devicePixelRatio * pinch, Math.sqrt(mostPixels / (this.width * this.height)));
    }
}
