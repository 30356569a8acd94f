-- Runs before the generated cases, in both interpreters. Each case is T(function() ... end).
string.dump = nil
local lines, trace, fuel = {}, {}, 0
local format, concat, sort, type, select, pairs = string.format, table.concat, table.sort, type, select, pairs

local function show(value, depth)
  if type(value) == "number" then
    return value ~= value and "nan" or format("%.17g", value)
  elseif type(value) == "string" then
    value = value:gsub("0x%x%x%x%x%x%x%x%x+%f[^%x.p]", "ADDRESS")
    return '"' .. value:gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. '"'
  elseif type(value) == "table" and depth < 3 and not getmetatable(value) then
    local entries = {}
    for k, v in pairs(value) do entries[#entries + 1] = show(k, depth + 1) .. "=" .. show(v, depth + 1) end
    sort(entries)
    return "{" .. concat(entries, ",") .. "}"
  end
  return (value == nil or type(value) == "boolean") and tostring(value) or type(value)
end

-- Notes its arguments in the case's result, and returns them.
function log(...)
  local shown, values = {}, { ... }
  for i = 1, select("#", ...) do shown[i] = show(values[i], 0) end
  trace[#trace + 1] = concat(shown, " ")
  return ...
end

-- Returns true only so many times in a case, which ends every generated loop and recursion.
function more()
  fuel = fuel - 1
  return fuel > 0
end

-- Returns a table whose metamethods log their calls.
local handlers = {}
function object(name, ...)
  local meta = {}
  for _, event in ipairs { ... } do
    handlers[event] = handlers[event] or function(...)
      log(event, ...)
      return event ~= "le" and #event or nil, "extra"
    end
    meta["__" .. event] = handlers[event]
  end
  return setmetatable({ name = name }, meta)
end

function T(case)
  trace, fuel = {}, 30
  log(pcall(case))
  lines[#lines + 1] = concat(trace, "; ")
end

if on then
  on("results", function() return { type = concat(lines, "\n") } end)
end
function finish()
  if not on then io.write(concat(lines, "\n")) end
end
