// The core words all else, but cannot speak when it has not started or has stopped.

function tr(english: string): string {
    const code = document.documentElement.lang;
    return BUILT.languages.find((language) => language.code === code)?.words[english] ?? english;
}

export function whyStopped(started: boolean): string {
    return started
        ? tr("The game has stopped. Load the page again to go on from your last move.")
        : tr(
              "The game could not start. Check the connection and load the page again, or try a newer browser.",
          );
}
