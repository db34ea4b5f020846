/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http has no clipboard API, but may still copy its selection.
    field.select();
    return document.execCommand('copy');
  }
}
