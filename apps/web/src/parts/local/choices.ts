// How each kind of game is set up. None of it comes from a hosted table.
import { BOT_LEVELS, PACES } from '@kings-corner/protocol';
import { TEAM_COUNTS } from '@kings-corner/rules';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import { usePreferences } from '../../base/session/preferences.ts';

const seat = v.union([
  v.object({ level: v.picklist(BOT_LEVELS) }),
  v.object({ name: v.string(), face: v.nullable(v.string()) }),
]);

/** Checked where they are used, by a schema that the home page can do without. */
const rules = v.unknown();

const choices = v.object({
  seats: v.array(seat),
  teams: v.picklist(TEAM_COUNTS),
  rules,
  ourRules: rules,
});

export type Seat = v.InferOutput<typeof seat>;
export type Choices = v.InferOutput<typeof choices>;
/** The kinds of game that can be set up. */
export type OpenKind = 'computer' | 'together';

export const savedChoices = stored('localStorage', 'choices', v.record(v.string(), choices), {});

export const savedPace = stored('localStorage', 'pace', v.picklist(PACES), 'steady');

export function usualChoices(kind: OpenKind): Choices {
  const { name, face, botLevel } = usePreferences.getState();
  const other = kind === 'computer' ? { level: botLevel } : { name: '', face: null };
  return { seats: [{ name, face }, other], teams: 0, rules: { preset: 'classic' }, ourRules: null };
}

export function lastChoices(kind: OpenKind): Choices {
  return savedChoices.read()[kind] ?? usualChoices(kind);
}

export function keepChoices(kind: OpenKind, chosen: Choices): void {
  savedChoices.write({ ...savedChoices.read(), [kind]: chosen });
}

export function forgetChoices(): void {
  savedChoices.write({});
}
