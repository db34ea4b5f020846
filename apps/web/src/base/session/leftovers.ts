// Moves and chat that the server has not confirmed outlast a reload of their tab.

import type { ClientState } from '@kings-corner/client';
import { PHRASES } from '@kings-corner/protocol';
import { formatAction, parseAction } from '@kings-corner/rules';
import * as v from 'valibot';
import { stored } from '../browser/storage.ts';
import type { Room } from './room.ts';

const leftover = v.object({
  member: v.string(),
  heard: v.number(),
  pending: v.array(v.object({ id: v.string(), after: v.string(), action: v.string() })),
  unsent: v.array(
    v.object({ id: v.string(), text: v.string(), phrase: v.optional(v.picklist(PHRASES)) }),
  ),
});

type Leftover = v.InferOutput<typeof leftover>;

/** By the table's code. */
const saved = stored('sessionStorage', 'leftovers', v.record(v.string(), leftover), {});

function keep(code: string, kept: Leftover | null): void {
  const { [code]: _replaced, ...others } = saved.read();
  saved.write(kept ? { ...others, [code]: kept } : others);
}

function leftoverOf({ known, pending, unsent }: ClientState): Leftover | null {
  if (!known?.room.you || pending.length + unsent.length === 0) return null;
  return {
    member: known.room.you,
    heard: known.chat.at(-1)?.number ?? 0,
    pending: pending.map((move) => ({ ...move, action: formatAction(move.action) })),
    unsent: [...unsent],
  };
}

/** Resends only if the tab is still the same member. */
function takeUp(
  client: Room,
  { member, heard, pending, unsent }: Leftover,
  you: string | null | undefined,
): void {
  if (member !== you) {
    for (const { text, phrase } of unsent) if (!phrase) client.returnToDraft(text);
    client.report('not-sent');
    return;
  }
  const moves = pending.flatMap((move) => {
    const action = parseAction(move.action);
    return action ? { ...move, action } : [];
  });
  client.resume({ pending: moves, unsent, heard });
}

/** Follows the client for as long as it is at this table. Returns the function that stops it. */
export function keepLeftovers(client: Room, code: string): () => void {
  let before = client.getState();
  let isTakenUp = false;
  return client.subscribe(() => {
    const [was, state] = [before, client.getState()];
    before = state;
    if (state.wanted !== was.wanted) isTakenUp = false;
    if (state.wanted?.code !== code || !(state.known || state.refused === 'locked')) return;
    const found = isTakenUp ? undefined : saved.read()[code];
    isTakenUp = true;
    if (found) {
      keep(code, null);
      takeUp(client, found, state.known?.room.you);
    } else if (state.pending !== was.pending || state.unsent !== was.unsent) {
      keep(code, leftoverOf(state));
    }
  });
}

export function forgetLeftovers(): void {
  saved.remove();
}
