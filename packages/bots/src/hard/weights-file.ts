// Weights as they ship: in blocks of signed bytes, each block with a scale of its own.
import { TOP_WIDTH, WEIGHT_COUNT } from './network.ts';

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const BLOCK = TOP_WIDTH;
/** A block's first byte is its scale, as a power of this. */
const SCALE_STEP = 0.94;
const LARGEST = 127;

export function formatWeights(weights: Float32Array): string {
  let bytes = '';
  for (let at = 0; at < WEIGHT_COUNT; at += BLOCK) {
    const block = [...weights.subarray(at, at + BLOCK)];
    const needed = Math.max(...block.map(Math.abs)) / LARGEST;
    const power = Math.min(255, Math.floor(Math.log(needed) / Math.log(SCALE_STEP)));
    const steps = block.map((weight) => LARGEST + Math.round(weight / SCALE_STEP ** power));
    bytes += String.fromCharCode(power, ...steps);
  }
  return btoa(bytes);
}

export function parseWeights(text: string): Float32Array {
  const bytes = atob(text);
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    const at = Math.floor(index / BLOCK) * (BLOCK + 1);
    const steps = bytes.charCodeAt(at + 1 + (index % BLOCK)) - LARGEST;
    return steps * SCALE_STEP ** bytes.charCodeAt(at);
  });
}
