-- Compiling a script. Its text gets a few insertions first, which leave every line where it was.
local faults = require "faults"
local lexer = require "lexer"
local tabulating = require "tabulating"

local source = {}
--- The expressions whose length the script uses. `#a.b[i]` is { "a", "b", false }: false stands for any index.
source.measured = {} ---@type (string|false)[][]

local set_of = lexer.set_of
local OPERATORS, SUFFIXES, MEMBER = set_of "+ - * / < > <= >=", set_of '. : [ ( { "', set_of ". :"
local AFTER_RETURN = set_of "end else elseif until ;"

---@param tokens string[]
---@param at integer where an expression starts whose length is used
local function note_measured(tokens, at)
  local path, depth = { tokens[at] }, 0
  while tokens[at + 1] and (depth > 0 or tokens[at + 1] == "." or tokens[at + 1] == "[") do
    at = at + 1
    if tokens[at] == "[" or tokens[at] == "]" then depth = depth + lexer.nesting(tokens[at]) end
    if depth == 0 and tokens[at] == "]" then path[#path + 1] = false end
    if depth == 0 and tokens[at] == "." then at, path[#path + 1] = at + 1, tokens[at + 1] end
  end
  if not SUFFIXES[tokens[at + 1]] then source.measured[#source.measured + 1] = path end
end

--- The last token of the `return` statement at `first`, if that ends in a call of one of `names`.
---@param tokens string[]
---@param first integer
---@param names table<string, boolean>
---@return integer|false|nil
local function end_of_returned_call(tokens, first, names)
  local depth, callee, at = 0, nil, first + 1
  while tokens[at] and not (depth == 0 and AFTER_RETURN[tokens[at]]) do
    if depth == 0 and tokens[at] == "(" then callee = tokens[at - 1] end
    depth, at = depth + lexer.nesting(tokens[at]), at + 1
  end
  return tokens[at - 1] == ")" and names[callee] and at - 1
end

---@param text string
---@param api_names table<string, boolean>
---@return string
local function rewritten(text, api_names)
  local tokens, starts, ends = lexer.tokens_of(text)
  tabulating.find_rules(text, tokens, starts)
  local indexed = {} -- names that may be a cell's or an agent's: a loop's, or one that stands before a dot or a colon
  for at, token in ipairs(tokens) do
    if MEMBER[tokens[at + 1]] and not MEMBER[tokens[at - 1]] and token:find("^[%a_]") then indexed[token] = true end
    if tokens[at - 1] == "for" and tokens[at + 1] == "in" then indexed[token] = true end
    local is_argument = tokens[at - 1] == "(" and tokens[at - 4] == "table"
    if tokens[at - 1] == "#" or is_argument then note_measured(tokens, at) end
  end
  local pieces, closing, copied = {}, {}, 0
  for at, token in ipairs(tokens) do
    local before, after, previous, following = "", "", tokens[at - 1], tokens[at + 1]
    if token == "^" then
      after = " __power ^"
    elseif token == "%" then
      after = " __remainder %"
    elseif token == "return" then
      -- A tail call would drop the frame whose line an error in the API has to name.
      local last = end_of_returned_call(tokens, at, api_names)
      if last then after, closing[last] = " __results(", true end
    elseif indexed[token] and not MEMBER[previous] and previous ~= "#" and not SUFFIXES[following] then
      local wrapper = (OPERATORS[previous] or OPERATORS[following]) and " __operand("
        or (previous == ".." or following == "..") and " __joined("
      if wrapper then before, after = wrapper, ")" end
    end
    pieces[at] = text:sub(copied + 1, starts[at] - 1) .. before .. text:sub(starts[at], ends[at]) .. after
      .. (closing[at] and ")" or "")
    copied = ends[at]
  end
  return table.concat(pieces)
end

-- The habits of other languages, by what is on the line that Lua stops at.
local HABITS = {
  { lexer.CURLY_QUOTE, "script_curly_quotes" },
  { "!=", "script_write_instead", "!=", "~=" },
  { "&&", "script_write_instead", "&&", "and" },
  { "||", "script_write_instead", "||", "or" },
  { "%*%*", "script_write_instead", "**", "^" },
  { "([-+*/])=", "script_no_compound_assignment" },
  { "//", "script_double_slash" },
  { "^%s*#", "script_write_instead", "#", "--" },
  { "^%s*def%s", "script_write_instead", "def", "function" },
  { "!", "script_write_instead", "!", "not" },
  { "^%s*elif%s", "script_write_instead", "elif", "elseif" },
  { "if%s.*[^=~<>]=[^=].*then", "script_compares_with_assignment" },
}

---@param text string
---@param message string
local function fail_to_parse(text, message)
  local line, words = message:match("^script:(%d+): (.*)")
  if not line then faults.fail("script_syntax", message) end
  local written = ""
  line = tonumber(line)
  local lines = text:gmatch("([^\n]*)\n?")
  for _ = 1, line do written = (lines() or ""):gsub('".-"', ""):gsub("%-%-.*", "") end
  for _, habit in ipairs(HABITS) do
    local found = written:match(habit[1])
    if found then faults.fail_at(line, habit[2], habit[3] or found, habit[4]) end
  end
  local opener, opened = words:match("^'end' expected %(to close '(%a+)' at line (%d+)%)")
  if opener then faults.fail_at(tonumber(opened), "script_lacks_end", opener, line) end
  faults.fail_at(line, "script_syntax", words)
end

---@param text string
---@param globals table
---@param api_names table<string, boolean>
---@return function chunk
function source.compile(text, globals, api_names)
  text = text:gsub("\u{a0}", " ") -- the space that text copied from a web page is indented with
  local chunk, message = load(text, faults.CHUNK, "t", globals)
  if chunk then chunk, message = load(rewritten(text, api_names), faults.CHUNK, "t", globals) end
  if not chunk then fail_to_parse(text, message) end
  return chunk
end

return source
