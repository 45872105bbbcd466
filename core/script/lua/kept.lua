-- Saves what a script keeps in Lua between steps: globals, locals of its top level, the tables in those, and agents'
-- lists. Running the top level again makes the same tables and functions, so only what has changed since is written.
--
-- The text is a run of values, each a letter, a length, a colon and that many bytes. First come the agents' lists, and
-- then records: a table or function, its metatable, a count, and that many pairs of a key (or upvalue) and a value.
local faults = require "faults"
local handles = require "handles"
local lists = require "lists"
local ordering = require "ordering"
local schema = require "schema"
local source = require "source"

local kept = {}
jit.off(true, true) -- it runs seldom, and is full of what the JIT cannot compile

local names, objects = {}, {} -- of what the engine gave, and of what the top level made
local lasting = {} ---@type table[] those whose contents can change: { object, contents, metatable, holder, line }
local at_start = {} -- the same entries, by object

--- A table's members or a function's upvalues.
---@param object table|function
---@return table
local function contents_of(object)
  local contents = {}
  if type(object) == "table" then
    for key, value in next, object do contents[key] = value end
  else
    for index = 1, debug.getinfo(object, "u").nups do contents[index] = select(2, debug.getupvalue(object, index)) end
  end
  return contents
end

--- The name by which the script knows what an entry holds under a key.
---@param entry table
---@param key any
---@return string
local function holder_of(entry, key)
  if type(entry.object) == "function" then return (debug.getupvalue(entry.object, key)) end
  return entry.holder or handles.show(key)
end

---@param entry table
---@param record table
---@return any[]
local function keys_of(entry, record)
  local ordered, keys = pcall(ordering.keys, record)
  if not ordered then faults.fail_at(entry.line, "script_keeps_unordered", entry.holder or "_G") end
  return keys
end

---@param value any
---@return boolean
local function is_object(value) return type(value) == "table" or type(value) == "function" end

---@param object table|function
---@return table?
local function metatable_of(object) return type(object) == "table" and debug.getmetatable(object) or nil end

---@param object table|function
---@param holder string?
---@param line integer
local function add_lasting(object, holder, line)
  if type(object) == "function" then line = debug.getinfo(object, "S").linedefined end
  local entry = { object = object, contents = contents_of(object), metatable = metatable_of(object) }
  entry.holder, entry.line = holder, line
  lasting[#lasting + 1], at_start[object] = entry, entry
end

--- Notes how things stand when the top level has run.
---@param builtins table<string, any> what the engine gave, by name
---@param measures function[] the metrics, which no global holds
function kept.begin(builtins, measures)
  for _, name in ipairs(schema.keys(builtins)) do names[builtins[name]], objects[name] = name, builtins[name] end
  for _, name in ipairs { "_G", "bit", "math", "string", "table" } do
    add_lasting(builtins[name], name ~= "_G" and name or nil, 0)
  end
  local function find(value, holder, line)
    if not is_object(value) or names[value] then return end
    if type(value) == "function" and debug.getinfo(value, "S").source ~= faults.CHUNK then
      faults.fail_at(line, "script_keeps_function", holder)
    end
    add_lasting(value, holder, line)
    names[value], objects[tostring(#lasting)] = tostring(#lasting), value
  end
  for _, measure in ipairs(measures) do find(measure, "metric", 0) end
  for _, entry in ipairs(lasting) do
    for _, key in ipairs(keys_of(entry, entry.contents)) do
      find(key, holder_of(entry, key), entry.line)
      find(entry.contents[key], holder_of(entry, key), entry.line)
    end
    find(entry.metatable, entry.holder, entry.line)
  end
end

---@param a any
---@param b any
---@return boolean
local function differs(a, b) return not rawequal(a, b) and (type(a) ~= "number" or a == a or b == b) end

--- The length of a list with gaps depends on how the table grew, which is not saved.
---@param value any what `path[at]` stands for
---@param path (string|false)[] one of `source.measured`
---@param at integer
---@param line integer
local function refuse_gaps(value, path, at, line)
  if type(value) ~= "table" then return end
  if path[at + 1] then return refuse_gaps(rawget(value, path[at + 1]), path, at + 1, line) end
  for place, item in next, value do
    if at < #path then
      refuse_gaps(item, path, at + 1, line)
    elseif handles.is_number(place) and place > 1 and place % 1 == 0 and rawget(value, place - 1) == nil then
      while not path[at] do at = at - 1 end
      faults.fail_at(line, "script_keeps_gaps", path[at])
    end
  end
end

---@param entry table
---@param contents table
local function refuse_gaps_in_variables(entry, contents)
  if type(entry.object) == "table" and entry.object ~= objects._G then return end
  for _, key in ipairs(keys_of(entry, contents)) do
    local name = holder_of(entry, key)
    for _, path in ipairs(source.measured) do
      if path[1] == name then refuse_gaps(contents[key], path, 1, entry.line) end
    end
  end
end

---@param list table what an agent has in a field
---@param field table
local function refuse_gaps_in_field(list, field)
  for _, path in ipairs(source.measured) do
    for at = 2, #path do
      if path[at] == field.name then refuse_gaps(list, path, at, field.line) end
    end
  end
end

---@return string
function kept.save()
  local pieces, new_names, waiting = {}, {}, {}
  local function put(letter, text) pieces[#pieces + 1] = letter .. #text .. ":" .. text end
  local function write(value, holder, line)
    if type(value) == "number" then return put("n", string.format("%.17g", value + 0)) end
    if type(value) == "string" then return put("s", value) end
    if value == nil or type(value) == "boolean" then return put("c", tostring(value)) end
    if not names[value] and not new_names[value] then
      if type(value) == "function" then
        local made = debug.getinfo(value, "S")
        faults.fail_at(made.source == faults.CHUNK and made.linedefined or line, "script_keeps_function", holder)
      end
      waiting[#waiting + 1] = { object = value, contents = {}, holder = holder, line = line }
      new_names[value] = "+" .. #waiting
    end
    put("o", names[value] or new_names[value])
  end
  local function write_changes(entry)
    local now, changed, metatable = contents_of(entry.object), {}, metatable_of(entry.object)
    refuse_gaps_in_variables(entry, now)
    for key, value in next, now do changed[key] = differs(value, entry.contents[key]) or nil end
    for key in next, entry.contents do changed[key] = changed[key] or now[key] == nil or nil end
    if type(metatable) == "table" and rawget(metatable, "__mode") then
      faults.fail_at(entry.line, "script_not_offered", "__mode")
    end
    if metatable == objects.List then changed[0] = nil end
    local keys = keys_of(entry, changed)
    if #keys == 0 and metatable == entry.metatable then return end
    write(entry.object)
    write(metatable, entry.holder, entry.line)
    write(#keys)
    for _, key in ipairs(keys) do
      write(key, holder_of(entry, key), entry.line)
      write(now[key], holder_of(entry, key), entry.line)
    end
  end
  lists.for_each(function(place, field)
    refuse_gaps_in_field(lists.tables[place], field)
    write(lists.tables[place], field.name, field.line)
  end)
  for _, entry in ipairs(lasting) do write_changes(entry) end
  for _, entry in ipairs(waiting) do write_changes(entry) end
  return table.concat(pieces)
end

local CONSTANTS = { ["true"] = true, ["false"] = false }

---@param text string
local function restore(text)
  local at, made, is_new = 1, {}, {}
  local function read()
    local letter, size, start = text:match("^(%a)(%d+):()", at)
    local body = text:sub(start, start + size - 1)
    at = start + size
    if letter == "n" then return body == "nan" and 0 / 0 or assert(tonumber(body)) end
    if letter == "s" then return body end
    if letter == "c" then return CONSTANTS[body] end
    if not body:find("^%+") then return (assert(objects[body])) end
    made[body] = made[body] or {}
    is_new[made[body]] = true
    return made[body]
  end
  lists.for_each(function(place)
    lists.tables[place] = read()
    assert(type(lists.tables[place]) == "table" and lists.tables[place] ~= objects.List)
  end)
  while at <= #text do
    local object, metatable, count = read(), read(), read()
    -- Damaged or forged bytes must not reach the engine's own functions and tables.
    assert(at_start[object] or is_new[object])
    if type(object) == "table" then debug.setmetatable(object, metatable) end
    for _ = 1, count do
      local key, value = read(), read()
      if type(object) == "table" then rawset(object, key, value) else assert(debug.setupvalue(object, key, value)) end
    end
  end
end

---@param text string
---@return boolean # whether it fitted this script
function kept.load(text) return (pcall(restore, text)) end

return kept
