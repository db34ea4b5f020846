import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { areaOf, isAtDoor, readCatalog } from '../../packages/messages/compiler/catalogs.js';
import { withPageText } from './page-text.js';

const server = { target: `http://127.0.0.1:${process.env.API_PORT}`, ws: true };

/** What the server writes into the page, for when Vite serves it instead. */
const developmentHead = {
  name: 'development-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!-- server head -->', '<base href="/">'),
};

const pageText = { name: 'page-text', transformIndexHtml: withPageText };

function doorChunks(bundle) {
  const app = Object.values(bundle).find(({ name }) => name === 'app');
  return [app, ...app.imports.map((file) => bundle[file])];
}

/** main.tsx imports the app once it has a language. The browser must not wait that long to fetch it. */
const preloadApp = {
  name: 'preload-app',
  apply: 'build',
  transformIndexHtml(_html, { bundle }) {
    return doorChunks(bundle)
      .filter(({ isEntry }) => !isEntry)
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      }));
  },
};

/** Fails the build if the door could ask for a message that has not arrived yet. */
const doorMessages = {
  name: 'door-messages',
  generateBundle(_options, bundle) {
    const later = new Set(
      Object.keys(readCatalog('en'))
        .filter((key) => !isAtDoor(key))
        .map(areaOf),
    );
    const laterKey = new RegExp(`(?<=[\`'"])(${[...later].join('|')})\\.[\\w.$-]+`, 'g');
    const keys = doorChunks(bundle).flatMap(({ code }) => code.match(laterKey) ?? []);
    if (keys.length > 0)
      this.error(`The door's script uses ${keys.join(', ')}, outside DOOR_AREAS.`);
  },
};

function chunkFileNames({ name, facadeModuleId }) {
  if (!facadeModuleId?.includes('/messages/compiled/')) return 'assets/[name]-[hash].js';
  const [tag, part] = name.split('.');
  return `assets/${part ? `${part}-` : ''}language-${tag}-[hash].js`;
}

export default defineConfig({
  base: './',
  plugins: [react(), developmentHead, pageText, preloadApp, doorMessages],
  server: { proxy: { '/api': server, '/socket.io': server } },
  build: {
    // As in the README and in index.html. Vite's default moves with each release.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'],
    cssCodeSplit: false,
    rolldownOptions: { output: { chunkFileNames } },
  },
});
