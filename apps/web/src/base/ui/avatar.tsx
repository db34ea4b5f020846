import { charactersOf } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import './avatar.css';

const COMPUTER_FACE = '🤖';
const TINTS = 6;

export interface Likeness {
  readonly name: string;
  /** An emoji. Someone who has chosen none is shown by their initial. */
  readonly face?: string | null;
  readonly isBot?: boolean;
}

function initialOf(name: string): string {
  // The door starts with no name, and the first text to be segmented is slow.
  const [first = ''] = name === '' ? [] : charactersOf(name.trim());
  return first.toUpperCase();
}

/** The same for a name on every screen, so that Ann and Amy are likely to differ. */
function tintOf(name: string): number {
  return [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % TINTS;
}

/** `--avatar` is its size. Inside a `data-team` it has that team's color and shape. */
export function Avatar({ name, face, isBot }: Likeness): ReactNode {
  const emoji = face ?? (isBot ? COMPUTER_FACE : null);
  return (
    <span
      className="avatar"
      data-tint={tintOf(name)}
      data-face={emoji || undefined}
      data-badge={isBot && face ? COMPUTER_FACE : undefined}
      data-initial={emoji ? undefined : initialOf(name)}
      aria-hidden="true"
    />
  );
}

/** Several people, shoulder to shoulder. */
export function Faces({ people }: { people: readonly Likeness[] }): ReactNode {
  return (
    <span className="faces">
      {people.map(({ name, face, isBot }, index) => (
        <Avatar key={index} name={name} face={face} isBot={isBot} />
      ))}
    </span>
  );
}
