/** Calls the loop's `tick` when it asks: at the next frame, at once if it has work, or not until it is woken. */
export class Clock {
    private frameAsked = false;
    private sliceAsked = false;
    /** Unlike a timer, a message is not held back by 4 ms. */
    private readonly channel = new MessageChannel();

    constructor(private readonly tick: (now: number) => number) {
        this.channel.port1.onmessage = (): void => {
            this.sliceAsked = false;
            this.run();
        };
    }

    wake(): void {
        if (!this.frameAsked) {
            this.frameAsked = true;
            requestAnimationFrame(() => {
                this.frameAsked = false;
                this.run();
            });
        }
    }

    private run(): void {
        const now = performance.now() / 1000;
        const next = this.tick(now);
        if (next !== now && next >= 0) {
            this.wake();
        } else if (next === now && !this.sliceAsked) {
            this.sliceAsked = true;
            this.channel.port2.postMessage(null);
        }
    }
}
