import { onDemand } from '../base/ui/on-demand.tsx';

/** Fetched beside the table, and apart from it, so that a game under way does not wait for it. */
export const Lobby = onDemand(
  async () => (await import('../screens/lobby/lobby.tsx')).Lobby,
  'lobby',
);
