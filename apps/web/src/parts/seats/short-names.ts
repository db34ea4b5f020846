import { charactersOf } from '@kings-corner/protocol';
import { type RefObject, useEffect, useState } from 'react';
import { useBox } from '../motion/use-box.ts';

/** A word shorter than this says too little to stand for a name. */
const LEAST_WORD = 3;

type Fits = (text: string) => boolean;

/** As much of the start as fits in front of `ending`. */
function cut(text: string, fits: Fits, ending = ''): string {
  if (ending === '' && fits(text)) return text;
  const kept = charactersOf(text);
  const shown = (): string => `${kept.join('').trimEnd()}…${ending}`;
  while (kept.length > 0 && !fits(shown())) kept.pop();
  return shown();
}

/** The first word that nobody else has, as "Marjorie" is of "Grandmother Marjorie". */
function ownWord(name: string, names: readonly string[]): string {
  const theirs = names.filter((other) => other !== name).flatMap((other) => other.split(' '));
  const isOwn = (word: string): boolean => word.length >= LEAST_WORD && !theirs.includes(word);
  return name.split(' ').find(isOwn) ?? name;
}

/** A name's characters at every position where two of these names first differ. */
function tellingLetters(name: string, alike: readonly string[]): string {
  // A space could not be seen.
  const spell = (text: string): string[] => charactersOf(text.replaceAll(' ', ''));
  const spelled = alike.map(spell);
  const forks = spelled.flatMap((one) =>
    spelled.map((other) => one.findIndex((character, index) => character !== other[index])),
  );
  return spell(name)
    .filter((_, index) => forks.includes(index))
    .join('');
}

/** Names cut to fit. Those that differ still differ, so that nobody is taken for another. */
export function shortNames(names: readonly string[], fits: Fits): string[] {
  const plain = names.map((name) => (fits(name) ? name : cut(ownWord(name, names), fits)));
  const short = names.map((name, index) => {
    const alike = names.filter((_, other) => plain[other] === plain[index]);
    if (fits(name) || alike.length === 1) return plain[index] ?? name;
    return cut(name, fits, tellingLetters(name, alike));
  });
  // When even that leaves two alike, their seats' numbers tell them apart.
  return short.map((label, seat) =>
    short.indexOf(label) === short.lastIndexOf(label)
      ? label
      : cut(label.replace('…', ''), fits, `#${seat + 1}`),
  );
}

/** The names, cut to the width and font of the narrowest element in `holder` that `selector` finds. */
export function useShortNames(
  names: readonly string[],
  holder: RefObject<HTMLElement | null>,
  selector: string,
): readonly string[] {
  const box = useBox(holder);
  const [labels, setLabels] = useState<readonly string[]>([]);
  const lines = names.join('\n');
  useEffect(() => {
    function measure(): void {
      const [label] = [...(holder.current?.querySelectorAll(selector) ?? [])]
        .filter(({ clientWidth }) => clientWidth > 0)
        .sort((a, b) => a.clientWidth - b.clientWidth);
      const ruler = document.createElement('canvas').getContext('2d');
      if (!label || !ruler) return;
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(label);
      const room = label.clientWidth - 1;
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      setLabels(shortNames(lines.split('\n'), (text) => ruler.measureText(text).width <= room));
    }
    if (box) measure();
    document.fonts.addEventListener('loadingdone', measure);
    return () => document.fonts.removeEventListener('loadingdone', measure);
  }, [box, lines, holder, selector]);
  return labels;
}
