let audio: AudioContext | null = null;

/** An iPhone interrupts the sound when its screen locks, and does not start it again. */
export function resumeSound(): void {
  if (audio && audio.state !== 'running') audio.resume().catch(() => {});
}

/** Browsers let a page make sound only once it has been touched. Call this from such an event. */
export function unlockSound(): void {
  audio ??= new AudioContext();
  resumeSound();
}

/** Null until the page may be heard. */
export function runningAudio(): AudioContext | null {
  return audio?.state === 'running' ? audio : null;
}
