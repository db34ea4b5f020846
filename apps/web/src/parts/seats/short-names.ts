import { charactersOf } from '@kings-corner/protocol';
import { type RefObject, useEffect, useState } from 'react';

type Fits = (line: string) => boolean;

/** A name, and whether a line of text fits where it is shown. */
interface Plate {
  readonly name: string;
  readonly fits: Fits;
}

/** As much of the start as fits in front of `ending`. */
function cut(text: string, fits: Fits, ending = ''): string {
  if (ending === '' && fits(text)) return text;
  const kept = charactersOf(text);
  const shown = (): string => `${kept.join('').trimEnd()}…${ending}`;
  while (kept.length > 0 && !fits(shown())) kept.pop();
  return shown();
}

/** On one line, or else on two. Words are shortened and never dropped: "Uncle" names nobody. */
function labelOf({ name, fits }: Plate, ending = ''): string {
  if (ending === '' && fits(name)) return name;
  const splits = [...name.matchAll(/[ -]\S/g)].map(({ index }) => [
    name.slice(0, index + 1).trimEnd(),
    name.slice(index + 1),
  ]);
  const lines = splits.find((split) => split.every(fits)) ?? splits[0] ?? [name];
  return lines.map((line, at) => cut(line, fits, at === lines.length - 1 ? ending : '')).join('\n');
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

/** Names made to fit. Those that differ still differ, so that nobody is taken for another. */
export function shortNames(plates: readonly Plate[]): string[] {
  const names = plates.map(({ name }) => name);
  const short = plates.map((plate) => {
    const plain = labelOf(plate);
    const alike = names.filter((name) => labelOf({ ...plate, name }) === plain);
    return alike.length === 1 ? plain : labelOf(plate, tellingLetters(plate.name, alike));
  });
  // When even that leaves two alike, numbers tell them apart.
  return plates.map((plate, at) => {
    const label = short[at] ?? '';
    return short.indexOf(label) === short.lastIndexOf(label) ? label : labelOf(plate, `#${at + 1}`);
  });
}

/** The letters in a name's longest word, by which a layout shares out its width. */
export function longestWord(name: string): number {
  return Math.max(...name.split(' ').map(({ length }) => length));
}

/** The names, each fitted to its own `.seat-name` in `holder`. They come in the same order. */
export function useShortNames(
  names: readonly string[],
  holder: RefObject<HTMLElement | null>,
): readonly string[] {
  const [labels, setLabels] = useState<readonly string[]>([]);
  const lines = names.join('\n');
  useEffect(() => {
    const elements = [...(holder.current?.querySelectorAll('.seat-name') ?? [])];
    const ruler = document.createElement('canvas').getContext('2d');
    if (!ruler) return undefined;
    const fitsIn = (element: Element): Fits => {
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
      const room = element.clientWidth;
      return (line) => {
        ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        return room === 0 || ruler.measureText(line).width < room;
      };
    };
    function measure(): void {
      const all = lines.split('\n');
      setLabels(
        shortNames(elements.map((one, at) => ({ name: all[at] ?? '', fits: fitsIn(one) }))),
      );
    }
    const observer = new ResizeObserver(measure);
    for (const element of elements) observer.observe(element);
    document.fonts.addEventListener('loadingdone', measure);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', measure);
    };
  }, [lines, holder]);
  return labels;
}
