// What a notice says. It names people and the table, and never a card.
import { bestLanguage, type Language, loadLanguage } from '@kings-corner/messages';
import { HOUR_MS, MINUTE_MS, type PushMessage, WEEK_MS } from '@kings-corner/protocol';
import { deadlineOf, type Notice, type Room } from '@kings-corner/room';

/** How long a notice is worth delivering. */
export function lifeOf(room: Room, { kind }: Notice, now: number): number {
  if (kind === 'soon') return Math.max(0, (room.gameNight?.at ?? now) - now);
  const deadline = kind === 'deadline' ? deadlineOf(room) : null;
  return deadline === null ? WEEK_MS : Math.max(0, deadline - now);
}

function bodyOf({ t }: Language, { kind, from }: Notice, lifeMs: number): string {
  switch (kind) {
    case 'turn':
    case 'over':
    case 'moved':
    case 'calledOff':
      return t(`push.${kind}`);
    case 'deadline':
      return t('push.deadline', { hours: Math.max(1, Math.round(lifeMs / HOUR_MS)) });
    case 'soon':
      return t('push.soon', { minutes: Math.max(1, Math.round(lifeMs / MINUTE_MS)) });
    case 'nudge':
    case 'claim':
      return t(`push.${kind}`, { name: from ?? '' });
    case 'knock':
      return from === null ? t('push.screenKnock') : t('push.knock', { name: from });
  }
}

export function tableName({ name }: Room, { t }: Language): string {
  return typeof name === 'string' ? name : t('server.defaultTableName', { name: name.after });
}

export async function messageFor(
  room: Room,
  notice: Notice,
  tag: string | null,
  now: number,
): Promise<PushMessage> {
  const language = await loadLanguage(bestLanguage(tag ? [tag] : []));
  return {
    code: room.code,
    title: tableName(room, language),
    body: bodyOf(language, notice, lifeOf(room, notice, now)),
    lang: language.tag,
    dir: language.direction,
  };
}
