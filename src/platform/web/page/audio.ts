const quietBeforeSleep = 5000;

/** A browser allows sound only once the page has been touched, and Safari only if it is woken in a tap. */
export class Speaker {
    private context?: AudioContext;
    private playing = 0;
    private sleep?: number;

    constructor() {
        for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
            addEventListener(gesture, () => this.allow(), { capture: true });
        }
    }

    /** Chromium starts its sound service for this, which would otherwise hold up the first tap by 60 ms. */
    prepare(): void {
        if ("mediaDevices" in navigator) {
            navigator.mediaDevices.enumerateDevices().catch(() => undefined);
        }
    }

    sampleRate(voices: number): number {
        return this.context && this.playing < voices ? this.context.sampleRate : 0;
    }

    play(wave: Float32Array<ArrayBuffer>, gain: number): void {
        const context = this.context!;
        const source = context.createBufferSource();
        source.buffer = context.createBuffer(1, wave.length, context.sampleRate);
        source.buffer.copyToChannel(
            wave.map((sample) => sample * gain),
            0,
        );
        source.connect(context.destination);
        source.onended = (): void => void --this.playing;
        ++this.playing;
        source.start();
        this.wake();
    }

    private allow(): void {
        if ("AudioContext" in window) {
            this.context ??= new AudioContext();
            this.wake();
        }
    }

    /** An open sound device costs battery. With no device at all, play goes on in silence. */
    private wake(): void {
        this.context?.resume().catch(() => undefined);
        clearTimeout(this.sleep);
        this.sleep = window.setTimeout(
            () => void this.context?.suspend().catch(() => undefined),
            quietBeforeSleep,
        );
    }
}
