import { readCatalog } from '../../packages/messages/compiler/catalogs.js';

/** Fills each `{{key}}` of index.html. It is shown before any script runs, and so is in English. */
export function withPageText(html) {
  const english = readCatalog('en');
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return html.replace(/\{\{(.+?)\}\}/g, (_, key) => escaped(english[key]));
}
