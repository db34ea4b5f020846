import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = { target: `http://127.0.0.1:${process.env.API_PORT}`, ws: true };

/** What the server writes into the page, for when Vite serves it instead. */
const developmentHead = {
  name: 'development-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!-- server head -->', '<base href="/">'),
};

/** main.tsx imports the app once it has a language. The browser must not wait that long to fetch it. */
const preloadApp = {
  name: 'preload-app',
  apply: 'build',
  transformIndexHtml(_html, { bundle }) {
    const app = Object.values(bundle).find(({ name }) => name === 'app');
    return [app.fileName, ...app.imports].map((file) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
      injectTo: 'head',
    }));
  },
};

function chunkFileNames({ facadeModuleId }) {
  const isLanguage = facadeModuleId?.includes('/messages/compiled/');
  return `assets/${isLanguage ? 'language-' : ''}[name]-[hash].js`;
}

export default defineConfig({
  base: './',
  plugins: [react(), developmentHead, preloadApp],
  server: { proxy: { '/api': server, '/socket.io': server } },
  build: {
    // As in the README and in index.html. Vite's default moves with each release.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'],
    cssCodeSplit: false,
    rolldownOptions: { output: { chunkFileNames } },
  },
});
