// By itself the bundler makes a file of each module that two sheets share, and a table would wait
// for thirty requests. So what a screen imports at once goes into that screen's file.
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('src/', import.meta.url)));

/** A module goes to the first of these that imports it. */
const SCREENS = { 'room-screens': 'app/room-screens.tsx', lobby: 'screens/lobby/lobby.tsx' };

/** The packages' modules that a table needs and the door does not. */
const PLAY =
  /[\\/](rules[\\/]src[\\/](drawn-kings|history|in-force|moves|scoring|state|turn|values|view)\.ts|client[\\/]src[\\/]preview\.ts)/;

/** Those that the home page needs too. A browser makes only six requests at a time. */
const SHARED = /[\\/](dequal[\\/]lite|protocol[\\/]src[\\/]time\.ts)/;

/** Only our own modules: through a package's index, a screen would seem to import all of it. */
function importsOf(entry, graph) {
  const found = new Set([SOURCE + entry]);
  for (const id of found) {
    const { importedIds } = graph.getModuleInfo(id);
    for (const next of importedIds) if (next.startsWith(SOURCE)) found.add(next);
  }
  return found;
}

function screenChunk(id, graph) {
  if (SHARED.test(id)) return 'shared';
  const screen = Object.keys(SCREENS).find((name) => importsOf(SCREENS[name], graph).has(id));
  if (!screen) return null;
  return importsOf('screens/home/home.tsx', graph).has(id) ? 'shared' : screen;
}

export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'index', tags: ['$initial'] },
    { name: 'play', test: PLAY },
    {
      name: screenChunk,
      debugName: 'screens',
      test: (id) => id.startsWith(SOURCE) || SHARED.test(id),
    },
  ],
};
