local M = {}

function M.enable(buffer, client)
  if not client:supports_method('textDocument/codeLens', buffer) then
    return
  end
  if vim.lsp.codelens.enable then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
    return
  end
  -- Neovim 0.11 leaves it to plugins to keep lenses current.
  local function refresh()
    vim.lsp.codelens.refresh({ bufnr = buffer })
  end
  local group = vim.api.nvim_create_augroup('cuhip.lenses.' .. buffer, {})
  vim.api.nvim_create_autocmd({ 'BufEnter', 'InsertLeave', 'TextChanged' }, {
    group = group,
    buffer = buffer,
    callback = refresh,
  })
  refresh()
end

--- Runs `cuhip.showLocations`, whose arguments are a URI, a position and the locations.
function M.show_locations(command, context)
  local locations = command.arguments[3]
  local encoding = assert(vim.lsp.get_client_by_id(context.client_id)).offset_encoding
  if #locations == 1 then
    vim.lsp.util.show_document(locations[1], encoding, { focus = true })
  elseif #locations > 1 then
    vim.fn.setqflist({}, ' ', { title = command.title, items = vim.lsp.util.locations_to_items(locations, encoding) })
    vim.cmd('botright copen')
  end
end

return M
