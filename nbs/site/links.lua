-- nbdev links names to a hosted site and a hosted repository. This project assumes neither.
function Link(link)
  if link.target:match("^/?blob/") then
    return {}
  end
  if quarto.doc.is_format("gfm") and not link.target:match("^%a+:") and not link.target:match("^#") then
    -- README.md stands beside nbs/, and has no pages to point to.
    if link.target:match("%.ipynb") then
      link.target = "nbs/" .. link.target:gsub("^%.?/", "")
      return link
    end
    return link.content
  end
end
