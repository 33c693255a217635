---@type vim.lsp.Config
return {
  cmd = { 'cuhip', 'serve' },
  -- Headers and sources of type cpp can hold GPU code. The server leaves the others alone.
  filetypes = { 'cuda', 'hip', 'cpp' },
  root_markers = { 'cuhip.toml', '.git', '.hg' },
  commands = {
    ['cuhip.showLocations'] = require('cuhip.lenses').show_locations,
    -- A lens that only informs has an empty command.
    [''] = function() end,
  },
  before_init = function(params, config)
    -- Sent now, the settings already count for the first file.
    params.initializationOptions = params.initializationOptions or (config.settings or {}).cuhip
    -- Neovim 0.11 cannot be told to pull again when a header changes, so it is better served by push.
    if not vim.tbl_get(params.capabilities, 'workspace', 'diagnostics', 'refreshSupport') then
      params.capabilities.textDocument.diagnostic = nil
    end
  end,
}
