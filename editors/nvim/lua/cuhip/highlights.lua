-- Colours names by where they live. Neovim's `@lsp.mod` groups cannot tell `device` from `host` and `device` together.
local M = {}

local LINKS = {
  CuhipHost = 'Function',
  CuhipDevice = 'DiagnosticWarn',
  CuhipHostDevice = 'DiagnosticOk',
  CuhipKernel = 'Title',
  CuhipShared = 'Special',
  CuhipConstant = 'Constant',
  CuhipManaged = 'CuhipHostDevice',
  CuhipInferred = '@markup.italic',
  CuhipInactive = 'Comment',
}

-- The first row whose modifiers a token has all of gives its group.
local GROUPS = {
  { 'CuhipInactive', { 'inactive' } },
  { 'CuhipKernel', { 'kernel' } },
  { 'CuhipShared', { 'shared' } },
  { 'CuhipConstant', { 'constant' } },
  { 'CuhipManaged', { 'managed' } },
  { 'CuhipHostDevice', { 'host', 'device' } },
  { 'CuhipDevice', { 'device' } },
  { 'CuhipHost', { 'host' } },
}

function M.define()
  for group, link in pairs(LINKS) do
    vim.api.nvim_set_hl(0, group, { link = link, default = true })
  end
end

local function group_of(token)
  for _, row in ipairs(GROUPS) do
    local group, modifiers = unpack(row)
    if vim.iter(modifiers):all(function(name) return token.modifiers[name] end) then
      return group
    end
  end
end

function M.apply(token, buffer, client)
  local group = group_of(token)
  if group then
    vim.lsp.semantic_tokens.highlight_token(token, buffer, client.id, group)
  end
  if token.modifiers.inferred then
    vim.lsp.semantic_tokens.highlight_token(token, buffer, client.id, 'CuhipInferred')
  end
end

return M
