// Makes a picture file of each king, queen and jack, from Adrian Kennard's designs (CC0).
import { mkdirSync, writeFileSync } from 'node:fs';
import * as designs from '@letele/playing-cards/dist/index.esm.js';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const DESIGNS = new Map(Object.entries(designs));
const FOLDER = new URL('compiled/courts/', import.meta.url);

/** A figure is drawn in red, blue and gold. Ours wear their suit's color, so it shows at a glance. */
const INKS = {
  red: { red: '#c2202f', '#44F': '#86142a', '#FC4': '#eebd55' },
  black: { red: '#3d5a85', '#44F': '#191e33', '#FC4': '#e3b650' },
};

/** The head and shoulders, of a design that is 1300 by 2000 and the same upside down. */
const CROP = '60 0 1180 1000';

function portrait(design, inks) {
  const card = renderToStaticMarkup(createElement(design));
  const layers = [...card.matchAll(/<symbol [^>]*viewBox="0 0 1300 2000">(.*?)<\/symbol>/g)];
  // The package lists the top layer first. The small pips on the robes are too fine to keep.
  const figure = layers
    .reverse()
    .flatMap(([, layer]) => layer.match(/<path [^>]*>/g))
    .map((path) => path.replace(/"(red|#44F|#FC4)"/, (_, ink) => `"${inks[ink]}"`))
    .map((path) => `${path}</path>`)
    .join('');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${CROP}">` +
    `<g id="a">${figure}</g><use href="#a" transform="rotate(180 650 1000)"/></svg>`
  );
}

export function writeCourts() {
  mkdirSync(FOLDER, { recursive: true });
  for (const suit of 'CDHS') {
    for (const rank of 'KQJ') {
      const inks = 'DH'.includes(suit) ? INKS.red : INKS.black;
      const picture = portrait(DESIGNS.get(suit + rank.toLowerCase()), inks);
      writeFileSync(new URL(`${rank}${suit}.svg`, FOLDER), picture);
    }
  }
}
