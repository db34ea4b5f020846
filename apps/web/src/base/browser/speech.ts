// Speech by the device's own voices. Any other voice would send names and moves to its maker.

import { currentLanguage, parseTags } from '@kings-corner/messages';
import { useSyncExternalStore } from 'react';

/** Speech is slower than a computer player. Past this many sentences it skips to the present. */
const MOST_QUEUED = 4;

const queued = new Set<SpeechSynthesisUtterance>();

function synthesis(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

/** Android writes en_US. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replaceAll('_', '-');
}

/** In the page's language: of the reader's region if there is one, or else of the usual one. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const { language, region } = new Intl.Locale(currentLanguage().tag).maximize();
  const voices = (synthesis()?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split('-')[0] === language)
    .sort((a, b) => Number(b.default) - Number(a.default));
  const regional = parseTags([...navigator.languages, `${language}-${region}`]).flatMap((tag) =>
    voices.filter((voice) => tagOf(voice) === tag),
  );
  return regional[0] ?? voices[0];
}

/** Voices arrive a while after the page. Before Safari 16 nothing says when. */
function watchVoices(onChange: () => void): () => void {
  synthesis()?.addEventListener?.('voiceschanged', onChange);
  return () => synthesis()?.removeEventListener?.('voiceschanged', onChange);
}

export function useHasVoice(): boolean {
  return useSyncExternalStore(watchVoices, () => localVoice() !== undefined);
}

export function stopSpeaking(): void {
  queued.clear();
  synthesis()?.cancel();
}

/** Silent where the device has no voice of its own for the language. */
export function speak(sentences: readonly string[]): void {
  const voice = sentences.length > 0 && localVoice();
  if (!voice) return;
  if (queued.size >= MOST_QUEUED) stopSpeaking();
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    const forget = (): boolean => queued.delete(utterance);
    utterance.voice = voice;
    utterance.lang = tagOf(voice);
    utterance.onend = forget;
    utterance.onerror = forget;
    queued.add(utterance);
    synthesis()?.speak(utterance);
  }
}

/** An iPhone speaks only once it has been asked to during a tap. Call this from one. */
export function unlockSpeech(): void {
  speak(['']);
}
