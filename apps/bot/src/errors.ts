import type { Trouble } from '@kings-corner/client';
import { LIMITS } from '@kings-corner/protocol';

type Code = Trouble | 'dead-link' | 'removed' | 'illegal-choice';

const MESSAGES: Partial<Record<Code, string>> = {
  'bad-link': 'Give the table’s whole link, such as https://cards.example/t/KQ7M42XF.',
  'dead-link': 'This seat link no longer opens a seat. Ask for a new one.',
  offline: 'No Kings Corner server answers at the link’s address.',
  'unknown-table': 'There is no such table. The link is wrong, or the table was deleted.',
  locked: 'The table is locked. Ask its host to unlock it, or for a seat link.',
  'table-full': 'Every seat at the table is taken.',
  'too-many-people': 'The table has as many people as it can hold.',
  removed: 'The bot was removed from the table, or its seat went to someone else.',
  'signed-out': 'The bot’s secret was revoked at this table.',
  'bad-name': `A name has 1 to ${LIMITS.nameLength} characters.`,
  'bad-intent': 'The server could not read the bot’s name or secret.',
  'wrong-protocol': 'The server speaks another version of the protocol.',
};

export class BotError extends Error {
  override readonly name = 'BotError';

  constructor(
    readonly code: Code,
    message = MESSAGES[code] ?? `The server refused with ${code}.`,
  ) {
    super(message);
  }
}
