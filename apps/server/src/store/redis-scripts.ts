// A room is one hash, with its lists and notes as fields, so all of it goes together. Any other
// folder is a hash too. Redis undoes nothing when a script fails, so whatever may be refused comes
// first: the checks, the news, and then a write that a full Redis turns down.

import { FURTHEST_DUE_MS, LONGEST_STEP_MS } from './store.ts';

export const NOTE_FIELD = 'note:';
export const NOTES_CHANNEL = 'kings-corner:notes';

/** Every script that has `LIVES` takes these keys first. */
export const INDEX_KEYS = ['kings-corner:time', 'kings-corner:ends', 'kings-corner:due'];

/**
 * Redis's own expiry trusts its wall clock. So each key's end is kept in an index instead, by the
 * store's time: that of the last sweep, and a bounded step since.
 */
const LIVES = `
local timeKey, endsKey, dueKey = KEYS[1], KEYS[2], KEYS[3]

local function whole(number) return string.format('%.0f', number) end

local function readClocks()
  local clock = redis.call('TIME')
  local wall = clock[1] * 1000 + math.floor(clock[2] / 1000)
  local last = redis.call('HMGET', timeKey, 'time', 'wall')
  return (last[1] or 0) + math.min(math.max(0, wall - (last[2] or wall)), ${LONGEST_STEP_MS}), wall
end

local function keep(key, life)
  redis.call('ZADD', endsKey, whole(readClocks() + life), key)
end

local function delete(key)
  redis.call('DEL', key)
  redis.call('ZREM', endsKey, key)
  local code = string.match(key, '{(.*)}:room$')
  if code then redis.call('ZREM', dueKey, code) end
end`;

/** A field of JSON. One that is damaged counts as empty, and so holds up no write. */
const DECODE = `
local function decodeField(key, field)
  local isSound, value = pcall(cjson.decode, redis.call('HGET', key, field) or '{}')
  return isSound and type(value) == 'table' and value or {}
end`;

/** The keys of the edits' folders follow the script's own, of which there are `skipped`. */
const EDITS = `${LIVES}

local function areCurrent(edits, skipped)
  for i, edit in ipairs(edits) do
    local revision = redis.call('HGET', KEYS[skipped + i], 'revision') or cjson.null
    if edit.revision and edit.revision ~= revision then return false end
  end
  return true
end

local function announce(edits)
  for _, edit in ipairs(edits) do
    if edit.news then redis.call('PUBLISH', '${NOTES_CHANNEL}', edit.news) end
  end
end

local function apply(edits, skipped)
  for i, edit in ipairs(edits) do
    local key = KEYS[skipped + i]
    if edit.life == '0' then
      delete(key)
    elseif edit.life or redis.call('EXISTS', key) == 1 then
      redis.call('HSET', key, 'revision', edit.nextRevision)
      for _, note in ipairs(edit.texts) do
        if note[2] == cjson.null then redis.call('HDEL', key, '${NOTE_FIELD}' .. note[1])
        else redis.call('HSET', key, '${NOTE_FIELD}' .. note[1], note[2]) end
      end
      if edit.life then keep(key, edit.life) end
    end
  end
end`;

const editNotes = `${EDITS}
local edits = cjson.decode(ARGV[1])
if not areCurrent(edits, 3) then return 'conflict' end
announce(edits)
apply(edits, 3)
return 'saved'`;

/**
 * Each line of a list is a field, so that adding one costs the same however long the list is.
 * Format 1 kept a list as one field of JSON, which is taken apart when the list next grows.
 */
const saveRoom = `${EDITS}${DECODE}
local key = KEYS[4]
local code, version, setup, play, lifetime, dueAt, lines, edits, news = unpack(ARGV)
lines, edits = cjson.decode(lines), cjson.decode(edits)
if tonumber(redis.call('HGET', key, 'version') or 0) ~= version - 1 then return 'conflict' end
if not areCurrent(edits, 4) then return 'conflict' end

local oldLists = {}
for _, line in ipairs(lines) do
  oldLists[line.list] = decodeField(key, 'list:' .. line.list)
end

local function append(list, text, keep)
  local last = redis.call('HINCRBY', key, 'last:' .. list, 1)
  redis.call('HSET', key, 'line:' .. list .. ':' .. last, text)
  for number = last - (keep or last), 1, -1 do
    if redis.call('HDEL', key, 'line:' .. list .. ':' .. number) == 0 then break end
  end
end

redis.call('PUBLISH', key, news)
announce(edits)
redis.call('HSET', key, 'version', version, 'play', play)
if setup ~= '' then redis.call('HSET', key, 'setup', setup) end
for list, texts in pairs(oldLists) do
  for _, text in ipairs(texts) do append(list, text) end
  redis.call('HDEL', key, 'list:' .. list)
end
for _, line in ipairs(lines) do append(line.list, line.text, line.keep) end
keep(key, lifetime)
if dueAt == '' then redis.call('ZREM', dueKey, code) else redis.call('ZADD', dueKey, dueAt, code) end
apply(edits, 4)
return 'saved'`;

/** Newest first. */
const readLines = `${DECODE}
local key, list, from, to = KEYS[1], ARGV[1], tonumber(ARGV[2] or 0), tonumber(ARGV[3])
local old = decodeField(key, 'list:' .. list)
local last = tonumber(redis.call('HGET', key, 'last:' .. list) or #old)
local texts = {}
for number = math.min(last, to or last), from + 1, -1 do
  local text = old[number] or redis.call('HGET', key, 'line:' .. list .. ':' .. number)
  if not text then break end
  table.insert(texts, text)
end
return texts`;

const countLines = `${DECODE}
local key, list = KEYS[1], ARGV[1]
return tonumber(redis.call('HGET', key, 'last:' .. list) or #decodeField(key, 'list:' .. list))`;

const removeRoom = `${LIVES}
local key, version, news = KEYS[4], unpack(ARGV)
if redis.call('HGET', key, 'version') ~= version then return 'conflict' end
redis.call('PUBLISH', key, news)
delete(key)
return 'saved'`;

/** A room that was evicted, or deleted by hand, has left its entry behind. */
const takeDue = `${LIVES}
local now, most, againAt = unpack(ARGV)
local function between(from, to) return redis.call('ZRANGEBYSCORE', dueKey, from, to, 'LIMIT', 0, most) end
local due, codes = between('-inf', now), {}
if #due == 0 then due = between('(' .. whole(now + ${FURTHEST_DUE_MS}), '+inf') end
for _, code in ipairs(due) do
  local key = 'kings-corner:{' .. code .. '}:room'
  if redis.call('EXISTS', key) == 0 then
    delete(key)
  else
    redis.call('ZADD', dueKey, againAt, code)
    table.insert(codes, code)
  end
end
return codes`;

/** Gives the number of keys that it deleted. That comes first, as a full Redis still allows it. */
const sweep = `${LIVES}
local time, wall = readClocks()
local ended = redis.call('ZRANGEBYSCORE', endsKey, '-inf', whole(time), 'LIMIT', 0, ARGV[1])
for _, key in ipairs(ended) do delete(key) end
redis.call('HSET', timeKey, 'time', whole(time), 'wall', whole(wall))
return #ended`;

/** For a room that format 1 left to Redis's own expiry. */
const takeOverExpiry = `${LIVES}
local left = redis.call('PTTL', KEYS[4])
if left < 0 then return end
keep(KEYS[4], left)
redis.call('PERSIST', KEYS[4])`;

const noteSeen = `${DECODE}
local key = KEYS[1]
if redis.call('EXISTS', key) == 0 then return end
local seen = decodeField(key, 'seen')
for i = 2, #ARGV do seen[ARGV[i]] = ARGV[1] end
redis.call('HSET', key, 'seen', cjson.encode(seen))`;

/** One with no `numberOfKeys` takes that as its first argument. */
export const SCRIPTS = {
  editNotes: { lua: editNotes },
  saveRoom: { lua: saveRoom },
  readLines: { lua: readLines, numberOfKeys: 1 },
  countLines: { lua: countLines, numberOfKeys: 1 },
  removeRoom: { lua: removeRoom, numberOfKeys: 4 },
  takeDue: { lua: takeDue, numberOfKeys: 3 },
  sweep: { lua: sweep, numberOfKeys: 3 },
  takeOverExpiry: { lua: takeOverExpiry, numberOfKeys: 4 },
  noteSeen: { lua: noteSeen, numberOfKeys: 1 },
};

type Outcome = Promise<'saved' | 'conflict'>;

declare module 'ioredis' {
  interface RedisCommander {
    editNotes(keyCount: number, ...args: string[]): Outcome;
    saveRoom(keyCount: number, ...args: (string | number)[]): Outcome;
    readLines(key: string, list: string, ...span: number[]): Promise<string[]>;
    countLines(key: string, list: string): Promise<number>;
    removeRoom(keys: string[], version: number, news: string): Outcome;
    takeDue(keys: string[], now: number, most: number, againAt: number): Promise<string[]>;
    sweep(keys: string[], most: number): Promise<number>;
    takeOverExpiry(keys: string[]): Promise<null>;
    noteSeen(key: string, at: number, ...keys: string[]): Promise<null>;
  }
}
