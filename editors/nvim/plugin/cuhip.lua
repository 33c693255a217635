if vim.g.loaded_cuhip or vim.fn.has('nvim-0.11') == 0 then
  return
end
vim.g.loaded_cuhip = true

vim.treesitter.language.register('cuda', 'hip')
require('cuhip.highlights').define()

local group = vim.api.nvim_create_augroup('cuhip', {})

-- Autocommands rather than `on_attach`, which the user's own configuration would replace.
local function on_cuhip_event(name, callback)
  vim.api.nvim_create_autocmd(name, {
    group = group,
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      if client and client.name == 'cuhip' then
        callback(event.buf, client, event.data)
      end
    end,
  })
end

on_cuhip_event('LspAttach', function(buffer, client)
  if vim.g.cuhip_code_lenses ~= false then
    require('cuhip.lenses').enable(buffer, client)
  end
end)

on_cuhip_event('LspTokenUpdate', function(buffer, client, data)
  require('cuhip.highlights').apply(data.token, buffer, client)
end)

vim.api.nvim_create_user_command('CuhipDoctor', function()
  require('cuhip.doctor').show()
end, { desc = 'Show how cuhip checks this file' })
