/** Some browsers read the file only once their user has chosen where to put it. */
const KEPT_MS = 60_000;

/** Gives the user a file that the page holds, as a download. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
