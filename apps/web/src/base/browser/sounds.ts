// The table's sounds are made as they are played, so there is nothing to download. Card on felt is
// filtered noise, and a chime is two sine waves.
import { range } from '@kings-corner/rules';
import { runningAudio } from './audio.ts';

/** Times are in seconds and pitches in hertz. It swells for `rise`, and dies away over `length`. */
interface Grain {
  readonly voice: 'noise' | 'tone';
  readonly at: number;
  readonly pitch: number;
  readonly length: number;
  readonly level: number;
  readonly rise?: number;
}

/** The flick of a card's edge, and the pat of its face on the felt. */
function snap(at: number, level = 1): Grain[] {
  return [
    { voice: 'noise', at, pitch: 3400, length: 0.035, level: 0.55 * level },
    { voice: 'noise', at: at + 0.012, pitch: 900, length: 0.07, level: 0.6 * level },
    { voice: 'noise', at: at + 0.012, pitch: 190, length: 0.09, level: 1.4 * level },
  ];
}

function swish(at: number, rise: number, pitch: number): Grain {
  return { voice: 'noise', at, pitch, rise, length: 0.09, level: 0.16 };
}

function chime(at: number, pitch: number, length = 0.6, level = 0.13): Grain[] {
  return [
    { voice: 'tone', at, pitch, length, level },
    { voice: 'tone', at, pitch: pitch * 3, length: length / 3, level: level / 4 },
  ];
}

function clink(at: number): Grain[] {
  return [
    { voice: 'noise', at, pitch: 5200, length: 0.025, level: 0.35 },
    { voice: 'tone', at, pitch: 2900 + at * 1500, length: 0.06, level: 0.05 },
  ];
}

const [C, E, G, HIGH_C] = [523, 659, 784, 1047];

const SOUNDS = {
  card: [swish(0, 0.08, 2400), ...snap(0.13)],
  slide: [swish(0, 0.16, 1500), ...snap(0.22, 0.6)],
  draw: [swish(0, 0.12, 4200)],
  // A riffle, and then the cards go round.
  deal: [
    ...range(18).flatMap((flick) => snap(flick * 0.017, 0.1 + flick / 70).slice(0, 1)),
    ...range(7).flatMap((card) => snap(0.36 + card * 0.085, 0.5)),
  ],
  chips: [0.2, 0.27, 0.31].flatMap(clink),
  king: [...chime(0.2, G, 0.25), ...chime(0.3, HIGH_C), ...chime(0.3, E * 2, 0.6, 0.05)],
  round: [C, E, G].flatMap((pitch, note) => chime(0.45 + note * 0.12, pitch)),
  win: [
    ...[C, E, G, HIGH_C, G].flatMap((pitch, note) => chime(0.45 + note * 0.13, pitch, 0.35)),
    ...[C, E, G, HIGH_C].flatMap((pitch) => chime(1.15, pitch, 1.4, 0.09)),
  ],
  turn: [...chime(0, E, 0.35, 0.2), ...chime(0.13, 880, 0.6, 0.2)],
  chat: chime(0, HIGH_C, 0.15, 0.08),
} satisfies Record<string, Grain[]>;

export type Sound = keyof typeof SOUNDS;

let hiss: AudioBuffer | undefined;

function noise(audio: AudioContext, pitch: number): [AudioScheduledSourceNode, AudioNode] {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    const samples = hiss.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  // No two cards land quite alike.
  const frequency = pitch * (0.88 + Math.random() * 0.24);
  return [source, source.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency }))];
}

export function playSound(sound: Sound): void {
  const audio = runningAudio();
  if (!audio) return;
  const grains: readonly Grain[] = SOUNDS[sound];
  for (const { voice, at, pitch, length, level, rise = 0.003 } of grains) {
    const start = audio.currentTime + at;
    const tone = voice === 'tone' && new OscillatorNode(audio, { frequency: pitch });
    const [source, output] = tone ? [tone, tone] : noise(audio, pitch);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + rise)
      .exponentialRampToValueAtTime(0.001, start + rise + length);
    output.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + rise + length);
  }
}
