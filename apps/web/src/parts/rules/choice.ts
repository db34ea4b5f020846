// The rules for the next game, and the one set that is saved beside them as "Our rules". Only
// `savedAs` gives `ourRules`: all else here gives rules to play by.
import type { RoomPart } from '@kings-corner/protocol';
import {
  type HouseRules,
  isSameValue,
  OPTIONS,
  type Preset,
  type Rules,
} from '@kings-corner/rules';
import { changedOptions, keeping, withChanges } from './changes.ts';

export type RulesChoice = Pick<RoomPart, 'rules' | 'ourRules'>;
export type RulesChanges = { rules: HouseRules; ourRules?: HouseRules };

/** `trial` is a changed preset that is not saved. */
export type Tile = Preset | 'ours' | 'trial';

/** The lobby sets these to suit the time and the crowd. They do not make it another game. */
const FOR_THE_EVENING: readonly (keyof Rules)[] = ['rounds', 'twoPacksFrom'];

const isOfPlay = (option: keyof Rules): boolean => !FOR_THE_EVENING.includes(option);

/** Null until they differ from their preset. */
export function savedRules({ ourRules }: RulesChoice): HouseRules | null {
  const saved = ourRules && withChanges(ourRules, {});
  return saved && OPTIONS.some((option) => option in saved) ? saved : null;
}

function playsOurRules(choice: RulesChoice): boolean {
  const [rules, saved] = [withChanges(choice.rules, {}), savedRules(choice)];
  return (
    saved?.preset === rules.preset &&
    OPTIONS.every((option) =>
      isOfPlay(option)
        ? isSameValue(rules[option], saved[option])
        : option in rules || !(option in saved),
    )
  );
}

export function tileOf(choice: RulesChoice, players: number): Tile {
  if (playsOurRules(choice)) return 'ours';
  return changedOptions(choice.rules, players).some(isOfPlay) ? 'trial' : choice.rules.preset;
}

/** The chosen game, without what was set for the evening. */
export function fullGame(choice: RulesChoice): HouseRules {
  return (playsOurRules(choice) && savedRules(choice)) || keeping(choice.rules, isOfPlay);
}

/** Those of the evening's options that `isKept` allows go on to the next rules. */
function withEvening(
  next: HouseRules,
  choice: RulesChoice,
  isKept: (option: keyof Rules) => boolean,
): HouseRules {
  const full = fullGame(choice);
  const { preset: _, ...evening } = keeping(
    choice.rules,
    (option) => !isOfPlay(option) && choice.rules[option] !== full[option] && isKept(option),
  );
  return withChanges(next, evening);
}

/** Another game. What it sets for itself comes before what was set for the evening. */
export function switchedTo(tile: Tile, choice: RulesChoice, players: number): HouseRules {
  if (tile === 'trial') return choice.rules;
  const next = tile === 'ours' ? (savedRules(choice) ?? choice.rules) : { preset: tile };
  const rules = withEvening(next, choice, (option) => !(option in next));
  // Our rules may be no more than this preset with a length.
  return tileOf({ ...choice, rules }, players) === tile ? rules : next;
}

/** Saves these as Our rules, and plays by them. */
export function savedAs(ourRules: HouseRules, choice: RulesChoice): RulesChanges {
  const was = fullGame(choice);
  const rules = withEvening(ourRules, choice, (option) => ourRules[option] === was[option]);
  return { rules, ourRules };
}
