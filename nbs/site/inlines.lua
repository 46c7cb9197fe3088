-- README.md stands beside nbs/, and has no pages to point to.
if quarto.doc.is_format("gfm") then
  return {{
    Link = function(link)
      if link.target:match("%.ipynb") and not link.target:match("^%a+:") then
        link.target = "nbs/" .. link.target:gsub("^%.?/", "")
        return link
      end
    end,
  }}
end

-- A public name in backticks links to its entry on the API page. On the pages about commands, two are commands.
local public = {}
for name in (os.getenv("GENAIT_PUBLIC_NAMES") or ""):gmatch("%S+") do
  public[name] = not ((name == "evaluate" or name == "validate") and quarto.doc.input_file:match("command[^/]*/?[^/]*$"))
end

return {{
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
