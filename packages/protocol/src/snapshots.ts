import type {
  Cut,
  HouseRules,
  Place,
  RoundResult,
  Rules,
  SetupProblem,
  Teams,
} from '@kings-corner/rules';
import type { Sign } from './limits.ts';
import type {
  Announcement,
  ChatMessage,
  ClearedChat,
  GameEnding,
  GameNightPart,
  Missed,
  MissedRound,
  Participant,
  RoomSettings,
  TurnMark,
  Watched,
} from './schemas.ts';

/** A line of a room's standings. */
export interface Standing {
  readonly id: string;
  readonly name: string;
  /** An emoji. */
  readonly face: string | null;
  readonly played: number;
  readonly won: number;
}

/** A member, as a room shows them. */
export interface Member extends Standing {
  /** The owner is a regular. */
  readonly rank: 'guest' | 'regular';
  /** While their invite is unused, the id of whoever made it. */
  readonly invitedBy: string | null;
  /** The members whose seats can be opened on a device of theirs. */
  readonly sharesWith: readonly string[];
  /** The computer whose seat this guest has asked the host for. */
  readonly wantsSeat: string | null;
  readonly present: boolean;
  /** Has no seat and wants one. */
  readonly waiting: boolean;
  /** For someone who is waiting, their place among those who are here, from 1. */
  readonly placeInLine: number | null;
  /** They join the game at its next deal, present or not. False once there will be none. */
  readonly dealtIn: boolean;
  /** How many of their turns the timer has ended. */
  readonly timeOuts: number;
  /** The room has waited long enough for them that others may ask "Still there?". */
  readonly askable: boolean;
  /** Once they have been asked, the milliseconds left to answer in. */
  readonly answerWithin: number | null;
  /**
   * Gave no answer, and so counts as away for stand-ins and the host's role. In a slow room, has
   * kept the table waiting for a week.
   */
  readonly idle: boolean;
}

/** Whoever sits in a seat. */
export interface Player extends Participant {
  readonly present: boolean;
  /** The computer plays for this member until they are back. */
  readonly standIn: boolean;
  /** Has gone, and the seat closes with the next deal. */
  readonly left: boolean;
  /** Given up now, the seat would close. If not, a computer would take it. */
  readonly closable: boolean;
  /** Wants the next deal. */
  readonly ready: boolean;
  /** `seat % teams`, except in a lobby whose teams are not yet even. Alone, it is the seat. */
  readonly team: number;
}

/** Someone on another device says that they are this member. */
interface ClaimPart {
  readonly id: number;
  readonly member: string;
  readonly yours: boolean;
  /** Null for anyone but members and the one who asks. */
  readonly sign: Sign | null;
  /** Milliseconds until the hand-over, or null until the host agrees. */
  readonly remaining: number | null;
  /** Whether the viewer's consent would count. */
  readonly mayAnswer: boolean;
  /** Whether anyone's would: anyone present or, at a slow table, anyone at all. */
  readonly answerable: boolean;
}

/** A claim gave the viewer's member to someone else. `reclaim` undoes it, and `confirmClaim` accepts it. */
interface DisplacedPart {
  readonly member: string;
  readonly name: string;
  /** ISO 8601. */
  readonly at: string;
  /** A name, if it is known. */
  readonly agreedBy: string | null;
  /** False once the claimant has left, or was displaced in turn. */
  readonly confirmable: boolean;
}

/** Someone is waiting outside a locked room, or a shared screen has asked for the chat. */
interface KnockPart {
  readonly id: number;
  /** Null for a shared screen. */
  readonly name: string | null;
  readonly sign: Sign;
}

/** The game that would start now. */
export interface NextGame {
  /** The ids of its players, clockwise. Seat `s` is in team `s % teams`. */
  readonly seats: readonly string[];
  /** Members who are here and want to play, and would wait. */
  readonly sittingOut: readonly string[];
  /** Members in line who would play, but have gone away since the last start. */
  readonly passedOver: readonly string[];
}

export type DealInProblem = SetupProblem | 'table-full' | 'no-next-round';

export interface GamePart {
  /** A room's games are counted from 1. */
  readonly number: number;
  readonly rules: Rules;
  readonly cut: Cut;
  readonly round: number;
  readonly dealer: number;
  readonly opening: Readonly<Record<Place, string>>;
  readonly paused: boolean;
  /** Three deadlines running were missed, and there is none until someone moves. */
  readonly asleep: boolean;
  readonly sheet: readonly (readonly number[])[];
  /** For each team, how many rows of `sheet` are from before it was dealt in. Empty if none was. */
  readonly roundsMissed: readonly number[];
  readonly result: RoundResult | null;
  /** With `result`, who had each seat as the round ended. `seats` may have changed since. */
  readonly playedBy: readonly Participant[] | null;
  /** With `result`, the player for whom each seat's game counts: whoever took most of its turns. */
  readonly countsFor: readonly Participant[] | null;
  readonly marks: readonly TurnMark[];
  /** By team, where a seat's closing has parted a color from its team's number. */
  readonly colors?: readonly number[];
  /** The name of the host who called the last round, if one did. */
  readonly lastRoundBy: string | null;
  readonly winners: readonly number[] | null;
  /** With `winners`, why the game ended. */
  readonly ending: GameEnding | null;
}

/** People, options and scores: sent when one of them changes. */
export interface RoomPart {
  readonly code: string;
  /** Null until the owner names the table. */
  readonly name: string | null;
  /** Until then, its creator's name, from which a page makes one in the reader's language. */
  readonly namedAfter: string | null;
  /** The viewer's member id, or null before they join. */
  readonly you: string | null;
  readonly owner: string | null;
  /** A claim made the owner, who has only a regular's powers until it is confirmed. */
  readonly ownerUnconfirmed: boolean;
  /** The owner if present and not idle, else the longest-standing regular who is, else null. */
  readonly host: string | null;
  readonly people: readonly Member[];
  /** The latest few who left or were removed, with games to their name. HTTP has them all. */
  readonly formerPeople: readonly Standing[];
  readonly seats: readonly Player[];
  /** How many are playing, or between games would if one started now. */
  readonly players: number;
  /** Null while a game is under way. */
  readonly next: NextGame | null;
  /** Why nobody more can be dealt in at the next round, or null if someone can. */
  readonly dealInProblem: DealInProblem | null;
  /**
   * What a visitor would get by joining: a seat in the next game to start, one in the next round
   * if the host agrees, a place in line, or a refusal. Null for a member.
   */
  readonly onJoining: 'nextGame' | 'nextRound' | 'line' | 'refusal' | null;
  readonly rules: HouseRules;
  /** The room's own house rules, which are kept while others are tried. */
  readonly ourRules: HouseRules | null;
  readonly teams: Teams;
  readonly rotatePartners: boolean;
  /** The link to a video call. Regulars get it, and guests while a regular is present. */
  readonly call: string | null;
  /** Null if no time is set, and for anyone but a member. */
  readonly gameNight: GameNightPart | null;
  readonly settings: RoomSettings;
  /** The host who locked the table and may unlock it, unless that was the owner. */
  readonly lockedBy: string | null;
  /** The player on turn shows their hand to this helper. Both are member ids. */
  readonly helping: { readonly player: string; readonly helper: string } | null;
  readonly claim: ClaimPart | null;
  readonly displaced: DisplacedPart | null;
  /** The viewer came by an owner link, and will own the room on joining it or claiming a member. */
  readonly ownerToBe: boolean;
  /** Regulars get them all, and a shared screen its own. */
  readonly knocks: readonly KnockPart[];
  /** What the viewer's invite by name chose for them, if they had one. */
  readonly prefers: { readonly easy: boolean; readonly language: string | null } | null;
  /** In a slow room, the results that the viewer has not sent `seen` for, oldest first. */
  readonly unseen: readonly MissedRound[];
  /** All that has gone on without the viewer, and how much of that they have sent `seen` for. */
  readonly missed: Missed;
  readonly told: Missed;
  /** How far the viewer has been shown the moves of a slow game. */
  readonly watched: Watched | null;
  /** The latest few, oldest first. */
  readonly announcements: readonly Announcement[];
  /** The number of the season under way, from 1. */
  readonly season: number;
  /** The viewer may read the messages with a higher number. Null if they may read none. */
  readonly chatAfter: number | null;
  readonly clearedChat: readonly ClearedChat[];
  /** Null in the lobby. */
  readonly game: GamePart | null;
}

/** The position, in notation: sent on each move. */
export interface PlayPart {
  /** The id of the last action, which the next move names as `after`. */
  readonly last: string;
  readonly turn: number | null;
  readonly piles: Readonly<Record<Place, string>>;
  readonly hand: string;
  /** Only with `openPartners`. */
  readonly partnerHands?: readonly { readonly seat: number; readonly hand: string }[];
  /** For the helper alone: the hand of the player on turn. */
  readonly helpedHand?: string;
  /** For that player alone: the action that the helper points at. */
  readonly pointed?: string;
  readonly handSizes: readonly number[];
  readonly stock: number;
  readonly totals: readonly number[];
  readonly pot: number;
  /** Milliseconds left for this turn, while a timer runs. */
  readonly remaining: number | null;
  /** `log` replaces the round's turns from this one on, counted from 0. */
  readonly logFrom: number;
  readonly log: readonly string[];
}

/** A part that is left out has not changed. With `room` comes `play`, unless in the lobby. */
export interface Snapshot {
  readonly version: number;
  readonly room?: RoomPart;
  readonly play?: PlayPart;
  readonly chat?: readonly ChatMessage[];
}
