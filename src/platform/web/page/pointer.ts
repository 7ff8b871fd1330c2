import type { Send } from "./bridge";

/** How far a notch of the wheel goes: in pixels, in lines and in pages. */
const perNotch = [100, 3, 1 / 8];
/** How long after a finger is lifted the browser may take to call it a click. */
const slowestClick = 600;

/** One pointer works the game at a time: the last to come down. The core finds what it hits. */
export function followPointer(screen: HTMLElement, send: Send): void {
    let down: number | undefined;
    let clickIsOwedUntil = 0;
    const place = ({ clientX, clientY }: PointerEvent): { x: number; y: number } => {
        const { left, top } = screen.getBoundingClientRect();
        return { x: clientX - left, y: clientY - top };
    };

    screen.addEventListener("pointerdown", (event) => {
        down = event.pointerId;
        if (event.button === 0) {
            send({ kind: "pressed", ...place(event), finger: event.pointerType !== "mouse" });
        }
    });
    // The core moves the focus, except into a field, where the browser places the cursor too.
    screen.addEventListener("mousedown", (event) => {
        if (!(event.target instanceof HTMLInputElement)) {
            event.preventDefault();
            window.focus();
        }
    });
    addEventListener("pointermove", (event) => {
        if (down === undefined ? event.pointerType !== "touch" : event.pointerId === down) {
            send({ kind: "moved", ...place(event) });
        }
    });
    addEventListener("pointerup", (event) => {
        if (event.pointerId === down) {
            down = undefined;
            clickIsOwedUntil = event.timeStamp + slowestClick;
            send({ kind: "released", ...place(event), main: event.button === 0 });
        }
    });
    addEventListener("pointercancel", (event) => {
        if (event.pointerId === down) {
            down = undefined;
            send({ kind: "taken" });
        }
    });
    screen.addEventListener("pointerleave", (event) => {
        if (down === undefined && event.pointerType !== "touch") {
            send({ kind: "left" });
        }
    });
    // A screen reader clicks with no pointer.
    screen.addEventListener("click", (event) => {
        const id = (event.target as HTMLElement).dataset.id;
        if (id !== undefined && !(event.isTrusted && event.timeStamp < clickIsOwedUntil)) {
            send({ kind: "press", id });
        }
        clickIsOwedUntil = 0;
    });
    screen.addEventListener(
        "wheel",
        (event) => {
            const lines = event.deltaY / perNotch[event.deltaMode];
            if (!event.ctrlKey && lines !== 0) {
                send({ kind: "wheel", lines });
            }
        },
        { passive: true },
    );
}
