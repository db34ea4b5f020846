import type { Handler, MemberHandler } from './decision.ts';
import { hostOf, memberByKey, seatById } from './people.ts';

export function byMember<Intent>(handler: MemberHandler<Intent>): Handler<Intent> {
  return (room, intent, key, context) => {
    const member = memberByKey(room.table, key);
    return member ? handler(room, intent, member, context) : 'not-a-member';
  };
}

export function byPlayer<Intent>(handler: MemberHandler<Intent>): Handler<Intent> {
  return byMember((room, intent, member, context) =>
    seatById(room.table, member.id) === null
      ? 'not-seated'
      : handler(room, intent, member, context),
  );
}

export function byHost<Intent>(handler: MemberHandler<Intent>): Handler<Intent> {
  return byMember((room, intent, member, context) =>
    hostOf(room, context.attendance) === member.id
      ? handler(room, intent, member, context)
      : 'not-host',
  );
}
