// Pictures that are drawn once, at their size in pixels, and then only copied.

import type { Art, Box, Gradient } from "./bridge";
import { type Context, contextOf, drawText } from "./text";

export interface Sprite {
    canvas: HTMLCanvasElement;
    /** From the point that it is placed by to its corner. */
    x: number;
    y: number;
}

const assets = new Map<string, HTMLImageElement>();

export async function loadAssets(): Promise<void> {
    await Promise.all(
        Object.entries(BUILT.assets).map(([name, svg]) => {
            const image = new Image();
            assets.set(name, image);
            image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
            return new Promise((done, fail) => Object.assign(image, { onload: done, onerror: fail }));
        }),
    );
}

export function sprite([x, y, w, h]: Box, draw: (context: Context) => void): Sprite {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, w);
    canvas.height = Math.max(1, h);
    const context = contextOf(canvas);
    context.translate(-x, -y);
    draw(context);
    return { canvas, x, y };
}

export function traceBox(context: Context, [x, y, w, h]: Box, wanted: number): void {
    const radius = Math.max(0, Math.min(wanted, w / 2, h / 2));
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + w, y, x + w, y + h, radius);
    context.arcTo(x + w, y + h, x, y + h, radius);
    context.arcTo(x, y + h, x, y, radius);
    context.arcTo(x, y, x + w, y, radius);
    context.closePath();
}

function traceSegments(context: Context, numbers: Float64Array): void {
    context.beginPath();
    for (let at = 0; at < numbers.length; at += 7) {
        const [verb, x, y] = [numbers[at], numbers[at + 1], numbers[at + 2]];
        if (verb === 0) {
            context.moveTo(x, y);
        } else if (verb === 1) {
            context.lineTo(x, y);
        } else if (verb === 2) {
            context.bezierCurveTo(numbers[at + 3], numbers[at + 4], numbers[at + 5], numbers[at + 6], x, y);
        } else {
            context.closePath();
        }
    }
}

/** A round one moves the context into its frame, so the path must be traced first. */
function gradientOf(context: Context, { radial, stops, frame }: Gradient): CanvasGradient {
    const [a, b, c, d, x, y] = frame;
    // A frame would stretch a pen too, so a straight one is given by the two ends that come to the same.
    const length = (a * d - b * c) / (c * c + d * d) || 0;
    if (radial) {
        context.transform(...frame);
    }
    const gradient = radial
        ? context.createRadialGradient(0, 0, 0, 0, 0, 1)
        : context.createLinearGradient(x, y, x + d * length, y - c * length);
    for (const [offset, colour] of stops) {
        gradient.addColorStop(Math.min(Math.max(offset, 0), 1), colour);
    }
    return gradient;
}

function drawArt(context: Context, art: Art, scale: number): void {
    context.lineCap = context.lineJoin = "round";
    let start = 0;
    for (const [end, paint, pen] of art.shapes) {
        context.save();
        context.scale(scale, scale);
        traceSegments(context, art.segments.subarray(start, end));
        context.fillStyle = context.strokeStyle =
            typeof paint === "string" ? paint : gradientOf(context, paint);
        if (!pen) {
            context.fill();
        } else if (pen[0] > 0) {
            context.lineWidth = pen[0];
            context.setLineDash(pen[1]);
            context.stroke();
        }
        context.restore();
        start = end;
    }
    for (const label of art.labels) {
        drawText(context, label, scale);
    }
}

export function pictureSprite(art: Art, scale: number): Sprite {
    const [x, y, w, h] = art.shapes.length + art.labels.length > 0 ? art.bounds : [0, 0, 0, 0];
    const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
    const box: Box = [left, top, Math.ceil((x + w) * scale) - left, Math.ceil((y + h) * scale) - top];
    return sprite(box, (context) => drawArt(context, art, scale));
}

/** An icon is white, so for it to multiply by the tint is to paint it over. */
export function imageSprite(asset: string, w: number, h: number, tint = "#ffffffff"): Sprite {
    return sprite([0, 0, w, h], (context) => {
        context.drawImage(assets.get(asset)!, 0, 0, w, h);
        if (tint !== "#ffffffff") {
            context.globalCompositeOperation = "source-in";
            context.fillStyle = tint;
            context.fillRect(0, 0, w, h);
        }
    });
}

export function backdropSprite(tile: Sprite, light: Art, w: number, h: number): Sprite {
    return sprite([0, 0, w, h], (context) => {
        context.fillStyle = context.createPattern(tile.canvas, "repeat")!;
        context.fillRect(0, 0, w, h);
        drawArt(context, light, w / light.bounds[2]);
    });
}

export function shadowSprite(w: number, h: number, radius: number, blur: number, colour: string): Sprite {
    const margin = Math.ceil(blur);
    return sprite([-margin, -margin, w + 2 * margin, h + 2 * margin], (context) => {
        // The box itself lies out of sight, and only its shadow falls here.
        const away = h + 2 * margin;
        context.shadowOffsetY = away;
        context.shadowBlur = blur * 0.85;
        context.shadowColor = colour;
        traceBox(context, [0, -away, w, h], radius);
        context.fill();
    });
}
