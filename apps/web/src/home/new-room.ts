import { t } from '@kings-corner/messages';
import type { BotLevel } from '@kings-corner/protocol';
import { type Created, createTable, send } from '../connection/intents.ts';
import { usePreferences } from '../memory/preferences.ts';

/** Starts from the host's last rules, or from the usual ones if the server will not have those. */
export async function hostRoom(name: string, password?: string): Promise<Created> {
  const created = await createTable({ name, password, rules: usePreferences.getState().lastRules });
  const isRefused = 'trouble' in created && created.trouble === 'bad-intent';
  return isRefused ? createTable({ name, password }) : created;
}

export async function playComputer(
  name: string,
  level: BotLevel,
  password?: string,
): Promise<Created> {
  const created = await hostRoom(name.trim() || t('home.playerName'), password);
  if ('trouble' in created) return created;
  // If one fails, the lobby opens and shows what is missing.
  await Promise.all([
    send('configure', { name: t('home.computerTableName') }),
    send('bot', { level }),
    send('start', {}),
  ]);
  return created;
}
