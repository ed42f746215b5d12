-- Pandoc packs whatever file an image names, and fetches addresses. A report is sent to others, and opens no connection.
local SIGNATURES = {"^\137PNG", "^\255\216\255", "^GIF8", "^BM", "^II%*%z", "^MM%z%*", "^RIFF....WEBP", "<svg[%s>]"}

local function is_image(source)
  local path = source:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end)
  local file = io.open(path, "rb")
  if not file then return false end
  local start = file:read(1000) or ""
  file:close()
  for _, signature in ipairs(SIGNATURES) do
    if start:match(signature) then return true end
  end
  return false
end

function Image(image)
  local is_remote = image.src:match("^%a[%w+.-]+://") or image.src:match("^//")
  if image.src:match("^data:image/") or (not is_remote and is_image(image.src)) then return image end
  return image.caption
end
