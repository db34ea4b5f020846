/** Puts index.html into a language, and fills each `{{key}}` from it. */
export function withPageText(html, { tag, direction, t }) {
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return html
    .replace('<html lang="en">', `<html lang="${tag}" dir="${direction}">`)
    .replace(/\{\{(.+?)\}\}/g, (_, key) => escaped(t(key)));
}
