import type { Control, Outline, Send } from "./bridge";

/** A screen reader needs only the latest of them to stay. */
const sentencesKept = 8;
const gameTitle = document.title;

function mark(element: Element, name: string, value: string | number | boolean | null): void {
    if (value === null || value === "") {
        element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
        element.setAttribute(name, String(value));
    }
}

function write(element: Element, text: string): void {
    if (element.textContent !== text) {
        element.textContent = text;
    }
}

function tagOf(item: string | Control): string {
    if (typeof item === "string") {
        return "p";
    }
    return {
        button: "button",
        choice: "button",
        toggle: "button",
        field: "input",
        slider: "div",
        surface: "div",
    }[item.role];
}

function describe(
    element: HTMLElement,
    { id, label, box, enabled, role, value, last, context, size }: Control,
): void {
    const roles = {
        button: null,
        choice: null,
        field: null,
        toggle: "switch",
        slider: "slider",
        surface: "application",
    };
    mark(element, "data-id", id);
    element.classList.toggle("away", box[3] === 0);
    mark(element, "role", roles[role]);
    mark(element, "aria-label", label);
    mark(element, "aria-description", role === "slider" ? null : context);
    mark(element, "aria-valuetext", role === "slider" ? context : null);
    // A disabled button would drop the focus, which waits on Roll while a move plays out.
    mark(element, "aria-disabled", enabled ? null : true);
    mark(element, "tabindex", enabled ? 0 : -1);
    mark(element, "aria-pressed", role === "choice" ? value > 0 : null);
    mark(element, "aria-checked", role === "toggle" ? value > 0 : null);
    mark(element, "aria-valuenow", role === "slider" ? value : null);
    mark(element, "aria-valuemax", role === "slider" ? last : null);
    mark(
        element,
        "style",
        `left:${box[0]}px;top:${box[1]}px;width:${box[2]}px;height:${box[3]}px;--size:${size}px`,
    );
}

function figuresOf([headings, ...rows]: string[][]): HTMLElement {
    const table = document.createElement("table");
    const head = table.createTHead().insertRow();
    const heading = (text: string, scope: string): HTMLElement =>
        Object.assign(document.createElement("th"), { textContent: text, scope });
    head.append(...headings.map((text) => heading(text, "col")));
    const body = table.createTBody();
    for (const [first, ...others] of rows) {
        const row = body.insertRow();
        row.append(heading(first, "row"));
        others.forEach((text) => write(row.insertCell(), text));
    }
    const figures = Object.assign(document.createElement("div"), { className: "figures" });
    figures.append(table);
    return figures;
}

/** Keeps a real element over each control, with the screen's words between them, and the focus in step. */
export class Mirror {
    private elements = new Map<string, HTMLElement>();
    private focused = "";
    private steering = false;
    private composing = false;
    private outline?: Outline;

    constructor(
        private readonly screen: HTMLElement,
        private readonly voice: HTMLElement,
        private readonly position: HTMLElement,
        send: Send,
    ) {
        const fill = ({ target }: Event): void => {
            if (target instanceof HTMLInputElement && !this.composing) {
                send({ kind: "fill", id: target.dataset.id!, text: target.value });
            }
        };
        screen.addEventListener("input", fill);
        screen.addEventListener("compositionstart", () => (this.composing = true));
        screen.addEventListener("compositionend", (event) => {
            this.composing = false;
            fill(event);
        });
        screen.addEventListener("focusin", ({ target }) => {
            const id = (target as HTMLElement).dataset.id;
            if (id !== undefined && !this.steering) {
                send({ kind: "focus", id });
            }
        });
        // The core's focus never rests on a control that is off, though a screen reader's may.
        screen.addEventListener("keydown", (event) => {
            const { ariaDisabled, dataset } = event.target as HTMLElement;
            if (event.key === "Enter" && ariaDisabled && dataset.id !== this.outline?.focus) {
                event.stopPropagation();
                event.preventDefault();
                send({ kind: "press", id: dataset.id! });
            }
        });
        screen.addEventListener("pointerdown", () => position.blur());
        position.addEventListener("click", () => send({ kind: "key", key: "p" }));
    }

    say(sentence: string): void {
        write(this.voice.appendChild(document.createElement("p")), sentence);
        if (this.voice.childElementCount > sentencesKept) {
            this.voice.firstElementChild?.remove();
        }
    }

    show(outline: Outline): void {
        if (outline.screen !== this.outline?.screen) {
            this.elements.clear();
            this.composing = false;
        }
        this.outline = outline;
        this.arrange(outline);
        mark(this.screen, "role", outline.dialog ? "dialog" : null);
        const title =
            outline.title || (outline.dialog ? outline.items.find((item) => typeof item === "string") : "");
        mark(this.screen, "aria-label", outline.dialog ? title || gameTitle : null);
        write(document.querySelector("h1")!, title || gameTitle);
        document.title = title ? `${title} – ${gameTitle}` : gameTitle;
        write(this.position, outline.position);
        this.position.hidden = outline.position === "";
        this.followFocus(outline);
    }

    /** The core may have refused what was typed, and then its outline is as it was. */
    restoreField(): void {
        const { items = [], field } = this.outline ?? {};
        for (const item of items) {
            if (typeof item !== "string" && item.role === "field" && !this.composing) {
                const input = this.elements.get(item.id) as HTMLInputElement;
                input.classList.toggle("typing", item.id === field);
                if (input.value !== item.text) {
                    const caret = input.selectionStart;
                    input.value = item.text;
                    if (input === document.activeElement) {
                        input.setSelectionRange(caret, caret);
                    }
                }
            }
        }
    }

    /** Elements stay from frame to frame, so that a screen reader keeps its place. */
    private arrange({ items, table }: Outline): void {
        const elements = new Map<string, HTMLElement>();
        let key = "";
        for (const item of items) {
            key = typeof item === "string" ? `${key} ` : item.id;
            const element = this.elements.get(key) ?? document.createElement(tagOf(item));
            elements.set(key, element);
            if (typeof item === "string") {
                write(element, item);
            } else {
                describe(element, item);
                mark(element, "autocomplete", item.role === "field" ? "off" : null);
                mark(element, "spellcheck", item.role === "field" ? false : null);
            }
        }
        if (table.length > 0) {
            key = JSON.stringify(table);
            elements.set(key, this.elements.get(key) ?? figuresOf(table));
        }
        this.elements = elements;
        const wanted = new Set<Element>(elements.values());
        [...this.screen.children].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
        [...wanted].forEach((element, place) => {
            if (this.screen.children[place] !== element) {
                this.screen.insertBefore(element, this.screen.children.item(place));
            }
        });
        this.restoreField();
    }

    /** Only when the core has moved it, or it was dropped, so that Tab can leave the game. */
    private followFocus({ screen, focus, field }: Outline): void {
        const wanted = [screen, focus, field].join();
        const element = this.elements.get(focus);
        if (wanted === this.focused && document.activeElement !== document.body) {
            return;
        }
        this.focused = wanted;
        // A field that is only passed over must not bring up a phone's keyboard.
        const target =
            element && (field !== "" || !(element instanceof HTMLInputElement)) ? element : this.screen;
        if (target !== document.activeElement) {
            this.steering = true;
            target.focus({ preventScroll: true });
            this.steering = false;
            if (target instanceof HTMLInputElement) {
                target.select();
            }
        }
    }
}
