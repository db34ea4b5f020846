import { PAGE_HEADER } from '@kings-corner/protocol';
import type { GameNight, Room } from '@kings-corner/room';
import type { Request, Response } from 'express';
import { pageSchema } from './device-cookie.ts';

/** Sends the next game's calendar file, in the language of `?lang=` or else the browser's. */
export async function sendCalendar(
  { request, response }: { request: Request; response: Response },
  room: Room,
  night: GameNight,
  { publicUrl, now }: { publicUrl: URL | null; now: number },
): Promise<void> {
  const { bestLanguage, loadLanguage } = await import('@kings-corner/messages');
  const { calendarFile } = await import('../game-night/calendar.ts');
  const wanted = [String(request.query.lang ?? ''), ...request.acceptsLanguages()];
  const language = await loadLanguage(bestLanguage(wanted));
  const page = request.get(PAGE_HEADER) ?? `${request.protocol}://${request.host}/`;
  const base = publicUrl ?? pageSchema.safeParse(page).data;
  if (!base) return void response.sendStatus(400);
  response.attachment('kings-corner.ics').send(calendarFile(room, night, { language, base, now }));
}
