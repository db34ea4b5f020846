const KEPT_MS = 60_000;

/** Saves an answer as a download, which a plain link cannot ask for with a header. False if it failed. */
export async function saveFile(name: string, answer: Promise<Response>): Promise<boolean> {
  const file = await answer.then((got) => (got.ok ? got.blob() : null)).catch(() => null);
  if (!file) return false;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return true;
}
