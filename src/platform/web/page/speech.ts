/** Some browsers have no speech at all. Others list their voices late, so an empty list tells nothing. */
export const canSpeak = (): boolean => "speechSynthesis" in window;

export function speak(text: string, language: string, interrupts: boolean): void {
    if (canSpeak() && interrupts) {
        speechSynthesis.cancel();
    }
    if (canSpeak() && text !== "") {
        // Some systems would take a name in angle brackets for markup.
        const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, " "));
        // The player's own variety of the language, if the browser names one.
        utterance.lang = navigator.languages.find((own) => own.startsWith(`${language}-`)) ?? language;
        speechSynthesis.speak(utterance);
    }
}
