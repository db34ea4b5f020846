// A room is one hash, with its lists and notes as fields, so all of it expires together. Any other
// folder is a hash too. Redis undoes nothing when a script fails, so whatever may be refused comes
// first: the checks, the news, and then a write that a full Redis turns down.

export const NOTE_FIELD = 'note:';
export const NOTES_CHANNEL = 'kings-corner:notes';

/** The keys of the edits' folders follow the script's own, of which there are `skipped`. */
const EDITS = `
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
      redis.call('DEL', key)
    elseif edit.life or redis.call('EXISTS', key) == 1 then
      redis.call('HSET', key, 'revision', edit.nextRevision)
      for _, note in ipairs(edit.texts) do
        if note[2] == cjson.null then redis.call('HDEL', key, '${NOTE_FIELD}' .. note[1])
        else redis.call('HSET', key, '${NOTE_FIELD}' .. note[1], note[2]) end
      end
      if edit.life then redis.call('PEXPIRE', key, edit.life) end
    end
  end
end`;

const editNotes = `${EDITS}
local edits = cjson.decode(ARGV[1])
if not areCurrent(edits, 0) then return 'conflict' end
announce(edits)
apply(edits, 0)
return 'saved'`;

/**
 * Each line of a list is a field, so that adding one costs the same however long the list is.
 * Format 1 kept a list as one field of JSON, which is taken apart when the list next grows.
 */
const saveRoom = `${EDITS}
local key, dueKey = KEYS[1], KEYS[2]
local code, version, setup, play, lifetime, dueAt, lines, edits, news = unpack(ARGV)
lines, edits = cjson.decode(lines), cjson.decode(edits)
if tonumber(redis.call('HGET', key, 'version') or 0) ~= version - 1 then return 'conflict' end
if not areCurrent(edits, 2) then return 'conflict' end

local oldLists = {}
for _, line in ipairs(lines) do
  local old = redis.call('HGET', key, 'list:' .. line.list)
  if old then oldLists[line.list] = cjson.decode(old) end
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
redis.call('PEXPIRE', key, lifetime)
if dueAt == '' then redis.call('ZREM', dueKey, code) else redis.call('ZADD', dueKey, dueAt, code) end
apply(edits, 2)
return 'saved'`;

/** Newest first. */
const readLines = `
local key, list = KEYS[1], ARGV[1]
local texts = {}
local old = cjson.decode(redis.call('HGET', key, 'list:' .. list) or '[]')
for number = #old, 1, -1 do table.insert(texts, old[number]) end
for number = tonumber(redis.call('HGET', key, 'last:' .. list) or 0), 1, -1 do
  local text = redis.call('HGET', key, 'line:' .. list .. ':' .. number)
  if not text then break end
  table.insert(texts, text)
end
return texts`;

const removeRoom = `
local key, dueKey, code, version, news = KEYS[1], KEYS[2], unpack(ARGV)
if redis.call('HGET', key, 'version') ~= version then return 'conflict' end
redis.call('PUBLISH', key, news)
redis.call('DEL', key)
redis.call('ZREM', dueKey, code)
return 'saved'`;

/** A room that expires leaves its entry in the index behind. This drops it, and says if it did. */
const dropIfExpired = `
local key, dueKey, code = KEYS[1], KEYS[2], ARGV[1]
if redis.call('EXISTS', key) == 1 then return 0 end
redis.call('ZREM', dueKey, code)
return 1`;

const noteSeen = `
local key = KEYS[1]
if redis.call('EXISTS', key) == 0 then return end
local seen = cjson.decode(redis.call('HGET', key, 'seen') or '{}')
for i = 2, #ARGV do seen[ARGV[i]] = ARGV[1] end
redis.call('HSET', key, 'seen', cjson.encode(seen))`;

/** One with no `numberOfKeys` takes that as its first argument. */
export const SCRIPTS = {
  editNotes: { lua: editNotes },
  saveRoom: { lua: saveRoom },
  readLines: { lua: readLines, numberOfKeys: 1 },
  removeRoom: { lua: removeRoom, numberOfKeys: 2 },
  dropIfExpired: { lua: dropIfExpired, numberOfKeys: 2 },
  noteSeen: { lua: noteSeen, numberOfKeys: 1 },
};

type Outcome = Promise<'saved' | 'conflict'>;

declare module 'ioredis' {
  interface RedisCommander {
    editNotes(keyCount: number, ...args: string[]): Outcome;
    saveRoom(keyCount: number, ...args: (string | number)[]): Outcome;
    readLines(key: string, list: string): Promise<string[]>;
    removeRoom(key: string, dueKey: string, code: string, version: number, news: string): Outcome;
    dropIfExpired(key: string, dueKey: string, code: string): Promise<0 | 1>;
    noteSeen(key: string, at: number, ...keys: string[]): Promise<null>;
  }
}
