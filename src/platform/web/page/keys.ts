import type { Send } from "./bridge";

const modifiers = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock)$/;
const named = /^(Enter|Escape|Arrow\w+|Page\w+|Home|End|Backspace|Delete|F1)$/;
/** All others belong to a field that is being typed in. */
const leavesField = /^(Enter|Escape|ArrowUp|ArrowDown|F1)$/;

/** What a key stands for, whatever the layout. docs/controls.md gives the reasons. */
function symbolOf({ key, code }: KeyboardEvent): string {
    const [, row, name] = /^(Digit|Key)(.)$/.exec(code) ?? [];
    if (key === "-" || key === "=") {
        return row === "Digit" && key === "-" ? name : key;
    }
    if (row === "Digit" || (row === "Key" && !/^[ -~]$/.test(key))) {
        return name.toLowerCase();
    }
    const signs: Partial<Record<string, string>> = { Minus: "-", Equal: "=", NumpadAdd: "=", Space: "Space" };
    return signs[code] ?? (/^[!-~]$/.test(key) ? key.toLowerCase() : named.test(key) ? key : "");
}

/** Empty for one that is the browser's, such as Tab or Ctrl+R. */
function keyOf(event: KeyboardEvent): string {
    const symbol = symbolOf(event);
    if (event.target instanceof HTMLInputElement) {
        return leavesField.test(event.key) && !event.isComposing ? event.key : "";
    }
    if (
        event.target instanceof HTMLElement &&
        event.target.id === "position" &&
        /^(Enter|Space)$/.test(symbol)
    ) {
        return "p";
    }
    if (event.ctrlKey || event.metaKey) {
        return symbol === "y" || (symbol === "z" && event.shiftKey) ? "Redo" : symbol === "z" ? "Undo" : "";
    }
    return event.altKey ? "" : symbol;
}

export function followKeys(send: Send): void {
    addEventListener("keydown", (event) => {
        if (!modifiers.test(event.key)) {
            const key = keyOf(event);
            if (key !== "") {
                event.preventDefault();
            }
            send({ kind: "key", key, shift: event.shiftKey, repeat: event.repeat });
        }
    });
    // Firefox clicks a button when Space comes up.
    addEventListener("keyup", (event) => {
        if (keyOf(event) !== "") {
            event.preventDefault();
        }
    });
}
