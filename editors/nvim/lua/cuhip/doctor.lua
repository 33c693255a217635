local M = {}

local PATIENCE_MS = 10000

--- The server's account of how it checks a buffer, or else why there is none.
---@return string? report, string? problem
function M.report(buffer)
  local client = vim.lsp.get_clients({ name = 'cuhip', bufnr = buffer })[1]
  if not client then
    return nil, 'cuhip is not attached to this buffer. See :checkhealth cuhip'
  end
  local params = { uri = vim.uri_from_bufnr(buffer) }
  local response, failure = client:request_sync('cuhip/doctor', params, PATIENCE_MS, buffer)
  if not response or response.err then
    return nil, 'The cuhip server gave no report: ' .. tostring(response and response.err.message or failure)
  end
  return vim.trim(response.result.text)
end

function M.show()
  local report, problem = M.report(vim.api.nvim_get_current_buf())
  if report then
    vim.lsp.util.open_floating_preview(vim.split(report, '\n'), '', { focus_id = 'cuhip.doctor' })
  else
    vim.notify(problem, vim.log.levels.WARN)
  end
end

return M
