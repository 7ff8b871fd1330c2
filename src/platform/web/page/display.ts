/** A larger canvas than this is refused on an iPad. */
const mostPixels = 16_000_000;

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

    private measure(): void {
        const { width, height } = this.canvas.parentElement!.getBoundingClientRect();
        this.width = Math.max(1, width);
        this.height = Math.max(1, height);
        // In steps, so that a pinch does not draw all the art again at every frame.
        const pinch = Math.ceil((visualViewport?.scale ?? 1) - 0.1) || 1;
        this.ratio = Math.min(devicePixelRatio * pinch, Math.sqrt(mostPixels / (this.width * this.height)));
    }
}
