import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { PARTS, partOf, readCatalog } from '../../packages/messages/compiler/catalogs.js';
import { codeSplitting } from './chunks.js';
import { writeCourts } from './courts.js';
import { OLDEST_BROWSERS } from './oldest-browsers.js';
import { withPageText } from './page-text.js';

const server = { target: `http://127.0.0.1:${process.env.API_PORT}`, ws: true };

/** What the build and the server write into the page, for when Vite serves it instead. */
const developmentPage = {
  name: 'development-page',
  apply: 'serve',
  transformIndexHtml(html) {
    const catalog = readCatalog('en');
    const english = { tag: 'en', direction: 'ltr', t: (key) => catalog[key] };
    return withPageText(html, english).replace('<!-- server head -->', '<base href="/">');
  },
};

const courts = { name: 'courts', config: writeCourts };

/** The chunk of that name, and all that it imports before it runs. */
function chunksOf(bundle, name) {
  const chunks = new Set([Object.values(bundle).find((chunk) => chunk.name === name)]);
  for (const { imports } of chunks) for (const file of imports) chunks.add(bundle[file]);
  return [...chunks];
}

/** The part of the language that each of these screens waits for. */
const SCREEN_PARTS = {
  index: 'door',
  home: 'home',
  'room-screens': 'table',
  lobby: 'lobby',
  'side-panel': 'lobby',
};

/** A string that may be a key, or the start of one if a `${` follows. */
const KEY = /[`'"](\w+\.[\w.-]*)(\$\{)?/g;

function keysNamed(code, keys) {
  return [...code.matchAll(KEY)].flatMap(([, start, goesOn]) =>
    keys.filter((key) => (goesOn ? key.startsWith(start) : key === start)),
  );
}

/** Fails the build if a screen could ask for a message that has not arrived yet. */
const messagesInTime = {
  name: 'messages-in-time',
  generateBundle(_options, bundle) {
    for (const [screen, part] of Object.entries(SCREEN_PARTS)) {
      const isLater = (key) => PARTS.indexOf(partOf(key)) > PARTS.indexOf(part);
      const later = Object.keys(readCatalog('en')).filter(isLater);
      const keys = chunksOf(bundle, screen).flatMap(({ code }) => keysNamed(code, later));
      if (keys.length > 0)
        this.error(
          `${screen} uses ${keys.join(', ')}, which come after the ${part}'s messages. See CONTENTS in packages/messages/compiler/catalogs.js.`,
        );
    }
  },
};

function chunkFileNames({ name, facadeModuleId }) {
  if (!facadeModuleId?.includes('/messages/compiled/')) return 'assets/[name]-[hash].js';
  const [tag, part] = name.split('.');
  return `assets/${part}-language-${tag}-[hash].js`;
}

export default defineConfig({
  base: './',
  plugins: [react(), courts, developmentPage, messagesInTime],
  server: { proxy: { '/api': server, '/socket.io': server } },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    cssCodeSplit: false,
    license: { fileName: 'licenses.json' },
    modulePreload: { polyfill: false },
    rolldownOptions: { preserveEntrySignatures: false, output: { chunkFileNames, codeSplitting } },
  },
});
