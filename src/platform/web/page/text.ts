import { detect } from "chardet";

import type { Bytes, Text } from "./bridge";

/** In the order of `draw::Typeface`, under the names that a printed page asks for. */
const typefaces = [
    { family: "Comfortaa", weight: "700" },
    { family: "Inter", weight: "500" },
    { family: "Inter", weight: "600" },
];
const aligns: CanvasTextAlign[] = ["left", "center", "right"];
/** Large enough that no rounding shows. */
const measuredSize = 200;

export type Context = CanvasRenderingContext2D;

export function contextOf(canvas: HTMLCanvasElement): Context {
    return canvas.getContext("2d")!;
}

export async function loadFonts(): Promise<void> {
    await Promise.all(
        typefaces.map(async ({ family, weight }, place) => {
            document.fonts.add(await new FontFace(family, `url(${BUILT.fonts[place]})`, { weight }).load());
        }),
    );
}

function useFont(context: Context, typeface: number, size: number): void {
    const { family, weight } = typefaces[typeface];
    context.font = `${weight} ${size}px ${family}, Inter, sans-serif`;
    // Hinted text is not as wide as it was measured to be.
    context.textRendering = "geometricPrecision";
}

const ruler = contextOf(document.createElement("canvas"));

export function measure(text: string, typeface: number): number {
    useFont(ruler, typeface, measuredSize);
    return ruler.measureText(text).width / measuredSize;
}

/** On whole pixels, which keeps it crisp. */
export function drawText(
    context: Context,
    [, text, [x, y], typeface, size, colour, align]: Text,
    scale: number,
): void {
    useFont(context, typeface, size * scale);
    context.fillStyle = colour;
    context.textAlign = aligns[align];
    context.fillText(text, Math.round(x * scale), Math.round(y * scale));
}

let segmenter: Intl.Segmenter | undefined;

export function firstCharacter(text: string): number {
    segmenter ??= new Intl.Segmenter();
    return Array.from(segmenter.segment(text).containing(0)?.segment ?? "").length;
}

export function fold(text: string): string {
    return text
        .normalize("NFD")
        .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "")
        .toUpperCase()
        .toLowerCase()
        .replace(/\p{Zs}/gu, " ")
        .replace(/[\p{Pd}−]/gu, "-")
        .replace(/[‘’ʼ]/gu, "'");
}

export function recode(bytes: Bytes, sample: Bytes): string {
    try {
        return new TextDecoder(detect(sample) ?? undefined).decode(bytes);
    } catch {
        // No browser reads that encoding, and the game's readers refuse what this makes of it.
        return new TextDecoder().decode(bytes);
    }
}
