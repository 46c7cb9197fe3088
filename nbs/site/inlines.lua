-- README.md stands beside nbs/, and has no pages to point to. nbdev renders it in _proc/.
local README_PICTURE = "nbs/site/classifier.png"

local function link_to_notebook(link)
  if link.target == "SOURCE" then
    link.target = "./"
    return link
  end
  if link.target:match("%.ipynb") and not link.target:match("^%a+:") then
    link.target = "nbs/" .. link.target:gsub("^%.?/", "")
    return link
  end
end

-- The README's one picture is kept among the site's files, or nbdev would put a folder for it beside README.md.
local function move_picture(image)
  assert(os.rename(image.src, "../" .. README_PICTURE))
  pandoc.system.remove_directory("index_files", true)
  return pandoc.Image(image.attributes["fig-alt"], README_PICTURE, "", {width = image.attributes.width})
end

if quarto.doc.is_format("gfm") then
  return {{Link = link_to_notebook, Image = move_picture}}
end

-- A public name in backticks links to its entry on the API page. On the pages about commands, two are commands.
local public = {}
local source_url  -- The target of a link to SOURCE

local function read_public_names(meta)
  source_url = pandoc.utils.stringify(meta["source-url"] or "")
  for _, name in ipairs(meta["public-names"] or {}) do
    public[pandoc.utils.stringify(name)] = true
  end
  if quarto.doc.input_file:match("command[^/]*/?[^/]*$") then
    public.evaluate = nil
    public.validate = nil
  end
end

local function link_to_source(link)
  if link.target == "SOURCE" then
    link.target = source_url
    return link
  end
end

return {{Meta = read_public_names}, {Link = link_to_source}, {
  traverse = "topdown",
  Inlines = function(line) -- a stop after a formula joins it, or it could begin the next line
    for i = 2, #line do
      local formula, word = line[i - 1], line[i]
      if formula.mathtype == "InlineMath" and word.t == "Str" and word.text:match("^[.,:;]$") then
        formula.text, word.text = formula.text .. "\\textsf{" .. word.text .. "}", ""
      end
    end
    return line
  end,
  Header = function(header) return header, false end,
  Link = function(link) -- the notebooks in tests/ have no pages
    return link.target:match("tests/[%w_]+%.ipynb") and link.content or link, false
  end,
  Code = function(code)
    local name = code.text:match("^([%w_]+)$") or code.text:match("^([%w_]+)%(.*%)$")
    if public[name] then
      return pandoc.Link(code, "/manual/api.html#" .. name), false
    elseif code.text:match("^%-") and #code.text < 26 then -- a line must not break at an option's hyphens
      code.classes:insert("option")
      return code
    end
  end,
}}
