import {
    backdropSprite,
    imageSprite,
    pictureSprite,
    shadowSprite,
    sprite,
    type Sprite,
    traceBox,
} from "./art";
import type { Art, Box, Mark, Text } from "./bridge";
import { type Context, contextOf, drawText, measure } from "./text";

/** A mark in pixels. Two with one key look alike. */
interface Placement {
    key: string;
    /** It paints nothing outside this. */
    box: Box;
    clip: Box | null;
    sprite?: Sprite;
    paint(context: Context): void;
}

type Figure = Omit<Placement, "key" | "clip">;

/** Room for art that is out of sight, in screens: enough for a board. */
const spareScreens = 1;

function overlap([x, y, w, h]: Box, [left, top, width, height]: Box): boolean {
    return x < left + width && left < x + w && y < top + height && top < y + h;
}

function around(one: Box, other: Box): Box {
    const [x, y] = [Math.min(one[0], other[0]), Math.min(one[1], other[1])];
    return [
        x,
        y,
        Math.max(one[0] + one[2], other[0] + other[2]) - x,
        Math.max(one[1] + one[3], other[1] + other[3]) - y,
    ];
}

/** Boxes that do not overlap, and that hold all in which two frames differ. */
function damage(before: Placement[], after: Placement[]): Box[] {
    const [had, has] = [before, after].map((frame) => new Set(frame.map(({ key }) => key)));
    const kept = before.filter(({ key }) => has.has(key));
    const stays = after.filter(({ key }) => had.has(key));
    const changed = [
        ...before.filter(({ key }) => !has.has(key)),
        ...after.filter(({ key }) => !had.has(key)),
        ...kept.filter(({ key }, place) => key !== stays[place]?.key),
        ...stays.filter(({ key }, place) => key !== kept[place]?.key),
    ];
    const boxes: Box[] = [];
    for (let { box } of changed) {
        for (let met; (met = boxes.findIndex((other) => overlap(box, other))) >= 0;) {
            box = around(box, boxes.splice(met, 1)[0]);
        }
        boxes.push(box);
    }
    return boxes;
}

function clipTo(context: Context, boxes: Box[]): void {
    context.beginPath();
    boxes.forEach((box) => context.rect(...box));
    context.clip();
}

function copied(sprite: Sprite, x: number, y: number, opacity = 1): Figure {
    const box: Box = [x + sprite.x, y + sprite.y, sprite.canvas.width, sprite.canvas.height];
    const paint = (context: Context): void => {
        context.globalAlpha = opacity;
        context.drawImage(sprite.canvas, box[0], box[1]);
    };
    return { box, sprite, paint };
}

/** Paints each frame's marks on the canvas, but only where they have changed. */
export class Painter {
    private readonly context: Context;
    /** The longest unused comes first. */
    private readonly sprites = new Map<string, Sprite>();
    private shown: Placement[] = [];
    private scale = 0;

    constructor(
        private readonly canvas: HTMLCanvasElement,
        private readonly artOf: (mark: number) => Art,
    ) {
        this.context = contextOf(canvas);
    }

    /** For a canvas that has lost its pixels, as a phone's may in the background. */
    forget(): void {
        this.shown = [];
        this.dropSprites(0);
    }

    paint(marks: string, pageWidth: number, width: number, height: number): void {
        if (
            this.canvas.width !== width ||
            this.canvas.height !== height ||
            this.scale !== width / pageWidth
        ) {
            Object.assign(this.canvas, { width, height });
            this.scale = width / pageWidth;
            this.forget();
        }
        const frame = this.place(marks.split("\n").slice(0, -1));
        this.repaint(frame, damage(this.shown, frame));
        this.shown = frame;
        this.dropSprites(spareScreens * width * height);
    }

    private repaint(frame: Placement[], boxes: Box[]): void {
        const context = this.context;
        for (const area of boxes) {
            for (const placement of frame.filter(({ box }) => overlap(box, area))) {
                context.save();
                clipTo(context, [area]);
                if (placement.clip) {
                    clipTo(context, [placement.clip]);
                }
                placement.paint(context);
                context.restore();
            }
        }
    }

    private place(lines: string[]): Placement[] {
        const known = new Map(this.shown.map((placement) => [placement.key, placement]));
        const frame: Placement[] = [];
        let clip: Box | null = null;
        lines.forEach((line, place) => {
            const key = `${line}${clip?.join() ?? ""}`;
            const placement = known.get(key);
            if (placement) {
                frame.push(placement);
                return;
            }
            const mark = JSON.parse(line) as Mark;
            if (mark[0] === "clip") {
                clip = mark[1] && this.pixelsOf(mark[1]);
            } else {
                frame.push({ key, clip, ...this.figure(mark, place) });
            }
        });
        return frame;
    }

    private figure(mark: Exclude<Mark, { 0: "clip" }>, place: number): Figure {
        const { scale } = this;
        const pixels = (units: number): number => Math.round(units * scale);
        switch (mark[0]) {
            case "panel":
                return this.panel(mark);
            case "text":
                return this.text(mark);
            case "shadow": {
                const [, box, radius, blur, colour] = mark;
                const [x, y, w, h] = this.pixelsOf(box);
                const make = (): Sprite => shadowSprite(w, h, radius * scale, blur * scale, colour);
                return copied(this.sprite(["shadow", w, h, radius, blur, colour], make), x, y);
            }
            case "image": {
                const [, asset, box, tint, opacity] = mark;
                const [x, y, w, h] = box.map(pixels);
                return copied(
                    this.sprite(["image", asset, w, h, tint], () => imageSprite(asset, w, h, tint)),
                    x,
                    y,
                    opacity,
                );
            }
            case "backdrop": {
                const [, asset, w, h] = mark;
                const { width, height } = this.canvas;
                const make = (): Sprite =>
                    backdropSprite(
                        imageSprite(asset, pixels(w), pixels(h)),
                        this.artOf(place),
                        width,
                        height,
                    );
                return copied(this.sprite(mark, make), 0, 0);
            }
            case "picture": {
                const [, key, [x, y], size, opacity] = mark;
                const make = (): Sprite => pictureSprite(this.artOf(place), Math.max(0, size) * scale);
                return copied(
                    this.sprite(["picture", Math.fround(size), key], make),
                    pixels(x),
                    pixels(y),
                    opacity,
                );
            }
        }
    }

    private panel([, units, corner, top, bottom, border, thickness]: Extract<Mark, { 0: "panel" }>): Figure {
        const box = this.pixelsOf(units);
        const [x, y, w, h] = box;
        const [radius, width] = [Math.min(corner * this.scale, w / 2, h / 2), thickness * this.scale];
        const trace = (context: Context, inset: number): void =>
            traceBox(context, [x + inset, y + inset, w - 2 * inset, h - 2 * inset], radius - inset);
        const paint = (context: Context): void => {
            const gradient = context.createLinearGradient(0, y, 0, y + h);
            gradient.addColorStop(0, top);
            gradient.addColorStop(1, bottom);
            context.fillStyle = top === bottom ? top : gradient;
            // Under a solid border the fill stops short, or it would show as a fringe round the corners.
            trace(context, border.endsWith("ff") ? width / 2 : 0);
            context.fill();
            if (width > 0) {
                context.strokeStyle = border;
                context.lineWidth = width;
                trace(context, width / 2);
                context.stroke();
            }
        };
        if (w <= 0 || h <= 0) {
            return { box, paint: () => undefined };
        }
        // A border's curve is smoothed differently under a clip, which would leave a seam.
        const make = (): Sprite => ({ ...sprite(box, paint), x: 0, y: 0 });
        const key = ["panel", w, h, radius, top, bottom, border, width];
        return width > 0 && border.endsWith("ff") ? copied(this.sprite(key, make), x, y) : { box, paint };
    }

    private text(mark: Text): Figure {
        const [, text, [x, y], typeface, size, , align] = mark;
        const width = measure(text, typeface) * size;
        // Accents and tails reach beyond the line.
        const box = this.pixelsOf([
            x - (width * align) / 2 - size / 2,
            y - 1.5 * size,
            width + size,
            2.25 * size,
        ]);
        return { box, paint: (context) => drawText(context, mark, this.scale) };
    }

    /** The edges are rounded, and not the size, so that boxes which share an edge share it on screen. */
    private pixelsOf([x, y, w, h]: Box): Box {
        const [left, top, right, bottom] = [x, y, x + w, y + h].map((edge) => Math.round(edge * this.scale));
        return [left, top, w > 0 ? Math.max(1, right - left) : 0, h > 0 ? Math.max(1, bottom - top) : 0];
    }

    private sprite(parts: unknown[], make: () => Sprite): Sprite {
        const key = parts.join("|");
        const sprite = this.sprites.get(key) ?? make();
        this.sprites.delete(key);
        this.sprites.set(key, sprite);
        return sprite;
    }

    private dropSprites(sparePixels: number): void {
        const inSight = new Set(this.shown.map(({ sprite }) => sprite));
        let room = sparePixels;
        for (const [key, sprite] of [...this.sprites].reverse()) {
            if (!inSight.has(sprite) && (room -= sprite.canvas.width * sprite.canvas.height) < 0) {
                this.sprites.delete(key);
                // Safari frees a canvas late, and allows only so much of them.
                sprite.canvas.width = 0;
            }
        }
    }
}
