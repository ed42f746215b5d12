-- Runs the humanize style gate in a Quarto render. Turn it on with `filters: [humanize]`.

local function environment()
  local variables = pandoc.system.environment()
  -- A web book is rendered one chapter at a time, and a chapter is not failed for a rate that its book passes.
  if quarto.doc.is_format("html") and not quarto.doc.is_format("epub") then
    variables.HUMANIZE_CHAPTER = quarto.doc.input_file
  end
  return variables
end

-- Quarto adds hidden blocks to a web page, with the text of its menus. They are not the author's prose.
local function take_hidden(doc)
  local hidden = pandoc.List()
  doc.blocks = doc.blocks:filter(function(block)
    local is_hidden = block.t == "Div" and block.identifier:match("^quarto%-") and block.classes:includes("hidden")
    if is_hidden then
      hidden:insert(block)
    end
    return not is_hidden
  end)
  return hidden
end

function Pandoc(doc)
  local hidden = take_hidden(doc)
  local command = os.getenv("HUMANIZE_COMMAND") or "humanize"
  local ran, result
  -- The error is caught inside, since with_environment would turn it into one without the exit code.
  pandoc.system.with_environment(environment(), function()
    ran, result = pcall(pandoc.pipe, command, { FORMAT }, pandoc.write(doc, "json"))
  end)
  if not ran then
    if not (type(result) == "table" and result.error_code) then
      io.stderr:write("humanize: could not be run, so nothing was checked. Install it, or set HUMANIZE_COMMAND.\n")
    end
    os.exit(1) -- in Quarto, error() prints its message and goes on
  end
  doc = pandoc.read(result, "json")
  doc.blocks:extend(hidden)
  return doc
end
