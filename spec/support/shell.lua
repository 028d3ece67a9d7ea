-- Commands, files and temporary folders for specs. Needs a POSIX shell.
local shell = {}

---Makes any text one shell word.
function shell.quote(text)
  return "'" .. tostring(text):gsub("'", "'\\''") .. "'"
end

---Joins a list of words into a command line.
function shell.join(argv)
  local words = {}
  for index, word in ipairs(argv) do
    words[index] = shell.quote(word)
  end
  return table.concat(words, " ")
end

---The bytes of a file; raises if it cannot be read.
function shell.read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = assert(file:read("*a"))
  file:close()
  return bytes
end

function shell.exists(path)
  local file = io.open(path, "rb")
  if file then
    file:close()
  end
  return file ~= nil
end

local function output_of(command)
  local pipe = assert(io.popen(command))
  local text = pipe:read("*a")
  pipe:close()
  return text
end

local root, janitor
local paths_given = 0

-- The janitor waits on a pipe that closes when this process ends, however it ends.
local function temp_path()
  if not janitor then
    root = assert(output_of('mktemp -d "${TMPDIR:-/tmp}/phaseshift-spec.XXXXXX"'):match("[^\n]+"))
    janitor = assert(io.popen("trap '' INT TERM; cat >/dev/null; rm -rf " .. shell.quote(root), "w"))
  end
  paths_given = paths_given + 1
  return ("%s/%d"):format(root, paths_given)
end

---Runs a list of words, or a string as a shell script. Returns the exit status, stdout and stderr.
---`options` may hold `cwd`, `env` (names to values), `stdin` (text) and `timeout` (seconds; status 124).
function shell.run(command, options)
  options = options or {}
  local script = type(command) == "table" and "exec " .. shell.join(command) or command
  local words = { "env" }
  for name, value in pairs(options.env or {}) do
    words[#words + 1] = shell.quote(name .. "=" .. value)
  end
  if options.timeout then
    words[#words + 1] = ("timeout -k 5 %d"):format(options.timeout)
  end
  words[#words + 1] = "sh -c " .. shell.quote(script)
  local stem = temp_path()
  local input = options.stdin and shell.write(stem .. ".in", options.stdin) or "/dev/null"
  local line = ("(cd %s && %s) <%s >%s 2>%s; echo $?"):format(
    shell.quote(options.cwd or "."),
    table.concat(words, " "),
    shell.quote(input),
    shell.quote(stem .. ".out"),
    shell.quote(stem .. ".err")
  )
  local status = tonumber(output_of(line))
  local stdout, stderr = shell.read(stem .. ".out"), shell.read(stem .. ".err")
  for _, extension in ipairs { ".in", ".out", ".err" } do
    os.remove(stem .. extension)
  end
  return status, stdout, stderr
end

---As `run`, but returns stdout and stderr, and raises with both unless the status is 0.
function shell.check(command, options)
  local status, stdout, stderr = shell.run(command, options)
  if status ~= 0 then
    local line = type(command) == "table" and shell.join(command) or command
    error(("%s\nexited with status %d\n%s%s"):format(line, status, stdout, stderr), 2)
  end
  return stdout, stderr
end

---Makes a folder and its parents, and returns its path.
function shell.mkdir(path)
  shell.check { "mkdir", "-p", "--", path }
  return path
end

---Writes a file, making its folder if need be, and returns its path.
function shell.write(path, bytes)
  local file = io.open(path, "wb")
  if not file then
    shell.mkdir(path:match("^(.*)/") or ".")
    file = assert(io.open(path, "wb"))
  end
  assert(file:write(bytes))
  assert(file:close())
  return path
end

---A new, empty folder, removed once the spec file has finished.
function shell.temp_dir()
  return shell.mkdir(temp_path())
end

---The path of a program on PATH, or nil.
function shell.on_path(name)
  return output_of("command -v " .. shell.quote(name)):match("[^\n]+")
end

---A path that stays right after a change of folder.
function shell.absolute(path)
  if path:sub(1, 1) == "/" then
    return path
  end
  return output_of("pwd"):match("[^\n]+") .. "/" .. path
end

return shell
