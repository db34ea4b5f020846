// Backpropagation for Hard's network, with Adam.
import {
  type Inputs,
  Network,
  OUT_AT,
  SLOTS,
  sumsAt,
  TOP_AT,
  TOP_BIAS_AT,
  TOP_WIDTH,
  WEIGHT_COUNT,
  WIDTH,
} from '@kings-corner/bots/training';
import type { Random } from '@kings-corner/rules';

export interface Lesson extends Pick<Inputs, 'rows' | 'amounts'> {
  readonly target: number;
}

const [MOMENTUM, MEMORY] = [0.9, 0.999];
/** Keeps a row that is seldom used from taking large steps. */
const LEAST_SIZE = 1e-4;
/** A larger error, in stakes, counts as this. */
const MOST_ERROR = 6;

export function randomWeights(random: Random): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    const reach = index < TOP_AT ? 0.08 : 0.15;
    return reach * (random(2001) / 1000 - 1);
  });
}

export class Learner {
  readonly network: Network;
  private readonly gradient = new Float32Array(WEIGHT_COUNT);
  private readonly mean = new Float32Array(WEIGHT_COUNT);
  private readonly square = new Float32Array(WEIGHT_COUNT);
  private readonly topErrors = new Float64Array(TOP_WIDTH);
  private readonly sumErrors = new Float64Array(3 * WIDTH);
  private steps = 0;

  constructor(weights: Float32Array) {
    this.network = new Network(weights);
  }

  /** One step toward the targets. Gives their mean squared error before it. */
  learn(lessons: readonly Lesson[], rate: number): number {
    const { network } = this;
    let squares = 0;
    for (const lesson of lessons) {
      network.reset();
      const error = network.value(lesson) - lesson.target;
      squares += error ** 2;
      this.backToTop(Math.max(-MOST_ERROR, Math.min(error, MOST_ERROR)) / lessons.length);
      this.backToSums();
      this.backToInputs(lesson);
    }
    this.step(rate);
    return squares / lessons.length;
  }

  private backToTop(error: number): void {
    const { gradient, topErrors } = this;
    const { weights, top } = this.network;
    for (let j = 0; j < TOP_WIDTH; j += 1) {
      const unit = Math.max(0, top[j] ?? 0);
      const topError = unit > 0 ? error * (weights[OUT_AT + j] ?? 0) : 0;
      topErrors[j] = topError;
      gradient[OUT_AT + j] = (gradient[OUT_AT + j] ?? 0) + error * unit;
      gradient[TOP_BIAS_AT + j] = (gradient[TOP_BIAS_AT + j] ?? 0) + topError;
    }
  }

  private backToSums(): void {
    const { gradient, topErrors, sumErrors } = this;
    const { weights, hidden, sums } = this.network;
    for (let i = 0; i < WIDTH; i += 1) {
      const unit = hidden[i] ?? 0;
      const row = TOP_AT + i * TOP_WIDTH;
      let error = 0;
      for (let j = 0; unit > 0 && j < TOP_WIDTH; j += 1) {
        const topError = topErrors[j] ?? 0;
        error += topError * (weights[row + j] ?? 0);
        gradient[row + j] = (gradient[row + j] ?? 0) + topError * unit;
      }
      const shared = sums[2 * WIDTH + i] ?? 0;
      const one = shared + (sums[i] ?? 0) > 0 ? error : 0;
      const other = shared + (sums[WIDTH + i] ?? 0) > 0 ? error : 0;
      sumErrors[i] = one;
      sumErrors[WIDTH + i] = other;
      sumErrors[2 * WIDTH + i] = one + other;
    }
  }

  private backToInputs({ rows, amounts }: Lesson): void {
    const { gradient, sumErrors } = this;
    for (let slot = 0; slot < SLOTS; slot += 1) {
      const amount = amounts[slot] ?? 0;
      if (amount === 0) continue;
      const row = (rows[slot] ?? 0) * WIDTH;
      const at = sumsAt(slot);
      for (let i = 0; i < WIDTH; i += 1) {
        gradient[row + i] = (gradient[row + i] ?? 0) + amount * (sumErrors[at + i] ?? 0);
      }
    }
  }

  private step(rate: number): void {
    const { gradient, mean, square } = this;
    const { weights } = this.network;
    this.steps += 1;
    const size = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let index = 0; index < WEIGHT_COUNT; index += 1) {
      // The tiny term keeps idle averages out of the denormal range, where arithmetic is slow.
      const slope = (gradient[index] ?? 0) + 1e-15;
      const m = MOMENTUM * (mean[index] ?? 0) + (1 - MOMENTUM) * slope;
      const v = MEMORY * (square[index] ?? 0) + (1 - MEMORY) * slope * slope;
      mean[index] = m;
      square[index] = v;
      weights[index] = (weights[index] ?? 0) - (size * m) / (Math.sqrt(v) + LEAST_SIZE);
    }
    gradient.fill(0);
  }
}
