import { isHomeScreenApp } from './page.ts';

const KEPT_MS = 60_000;

/** Closing the share sheet is no failure. */
function share(file: File): Promise<boolean> {
  return navigator.share({ files: [file] }).then(
    () => true,
    (error: unknown) => error instanceof DOMException && error.name === 'AbortError',
  );
}

/** Saves what the page has made, or the server's answer. False if that failed. */
export async function saveFile(name: string, source: Blob | Promise<Response>): Promise<boolean> {
  const content =
    source instanceof Blob
      ? source
      : await source.then((got) => (got.ok ? got.blob() : null)).catch(() => null);
  if (!content) return false;
  const file = new File([content], name, { type: content.type.split(';')[0] });
  // There a download opens a preview with no way back.
  const canShare = 'share' in navigator && navigator.canShare?.({ files: [file] });
  if (isHomeScreenApp() && canShare) return share(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return true;
}
