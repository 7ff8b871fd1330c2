import type { Send } from "./bridge";

/** By the standard layout's numbers. */
const buttonKeys = Object.entries({
    0: "Enter",
    1: "Escape",
    2: "Space",
    3: "F1",
    4: "BackTab",
    5: "Tab",
    12: "ArrowUp",
    13: "ArrowDown",
    14: "ArrowLeft",
    15: "ArrowRight",
});
const [firstRepeat, laterRepeats] = [400, 120];
/** Shares of a stick's travel. It lets go nearer the middle than it takes hold, so that it cannot flutter. */
const [takesHold, letsGo] = [0.55, 0.35];

function keysDown(pad: Gamepad, isHeld: (key: string) => boolean): string[] {
    const [x = 0, y = 0] = pad.axes;
    const leans = Object.entries({ ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y });
    const stick =
        leans.find(([key, lean]) => isHeld(key) && lean > letsGo) ??
        leans.sort((one, other) => other[1] - one[1]).find(([, lean]) => lean > takesHold);
    const pressed = buttonKeys
        .filter(([button]) => pad.buttons.at(Number(button))?.pressed)
        .map(([, key]) => key);
    return stick ? [...pressed, stick[0]] : pressed;
}

/** A controller is a keyboard. It sends no events, so it is read at each frame while one is plugged in. */
export function followGamepads(send: Send): void {
    /** When each key that is held repeats next. */
    let held = new Map<string, number>();
    let reading = false;

    const read = (now: number): void => {
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        const before = held;
        held = new Map();
        for (const key of new Set(pads.flatMap((pad) => keysDown(pad, (one) => before.has(one))))) {
            const due = before.get(key);
            const repeat = due !== undefined;
            if (repeat && !(key.startsWith("Arrow") && now >= due)) {
                held.set(key, due);
            } else {
                held.set(key, now + (repeat ? laterRepeats : firstRepeat));
                send({
                    kind: "key",
                    key: key.replace("Back", ""),
                    shift: key === "BackTab",
                    repeat,
                    controller: true,
                });
            }
        }
        reading = pads.length > 0;
        if (reading) {
            requestAnimationFrame(read);
        }
    };
    const begin = (): void => {
        if (!reading && "getGamepads" in navigator) {
            read(performance.now());
        }
    };
    addEventListener("gamepadconnected", begin);
    // One may have been plugged in while the game was loading.
    begin();
}
