// Loaded when first asked for. Naming the one export leaves the bots' search out of the download.
export { hint } from '@kings-corner/bots';
