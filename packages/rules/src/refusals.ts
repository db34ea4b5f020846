// Why the rules say no.

export type MoveRefusal =
  | 'card-not-held'
  | 'does-not-fit'
  | 'corner-needs-king'
  | 'corner-stays'
  | 'no-pile-there'
  | 'pile-into-gap'
  | 'slip-not-allowed'
  | 'slip-under-corner'
  | 'slip-needs-gap';

export type ActionRefusal = MoveRefusal | 'nothing-to-undo' | 'must-play';

export type RulesRefusal = ActionRefusal | 'round-over' | 'not-your-turn';
