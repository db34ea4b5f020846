// Who may ask for help with a turn, and who may give it.
import { memberWith } from '../roles.ts';
import { asMember, asPlayer, inGame, type Permissions, unless } from './checks.ts';

export const HELP = {
  /** Whoever made an unused invite has its link, and would see the hand under another's name. */
  helpMe: (room, { member }) =>
    asPlayer(room) ??
    inGame(room) ??
    unless(room.settings.helpMe, 'no-help') ??
    unless(member !== room.you && memberWith(room, member)?.invitedBy === null, 'no-such-player'),
  point: (room) => asMember(room) ?? unless(room.helping?.helper === room.you, 'no-help'),
  endHelp({ helping, you }) {
    return unless(!helping || you === helping.player || you === helping.helper, 'no-help');
  },
} satisfies Partial<Permissions>;
