local M = {}

local function check_executable(command)
  if type(command) ~= 'table' then
    vim.health.info('The server is started by a function in your configuration')
  elseif vim.fn.executable(command[1]) == 1 then
    vim.health.ok('Server: ' .. vim.fn.exepath(command[1]))
  else
    vim.health.error(('The server, `%s`, is not found'):format(command[1]), {
      'In your clone of cuhip, run `pipx install .` or `uv tool install --compile-bytecode .`',
      "Or name it: `vim.lsp.config('cuhip', { cmd = { '/path/to/cuhip', 'serve' } })`",
    })
  end
end

local function check_buffers(client)
  local version = vim.tbl_get(client, 'server_info', 'version')
  vim.health.start(('cuhip %s in %s'):format(version, client.root_dir or 'no project'))
  for buffer in vim.spairs(client.attached_buffers) do
    local report, problem = require('cuhip.doctor').report(buffer)
    if report then
      vim.health.info(report)
    else
      vim.health.warn(problem)
    end
  end
end

function M.check()
  vim.health.start('cuhip')
  if vim.fn.has('nvim-0.11') == 0 then
    vim.health.error('The plugin needs Neovim 0.11 or newer')
    return
  end
  check_executable(vim.lsp.config.cuhip.cmd)
  local clients = vim.lsp.get_clients({ name = 'cuhip' })
  if #clients == 0 then
    vim.health.warn('No server is running', "Call `vim.lsp.enable('cuhip')`, and open a CUDA or HIP file")
  end
  vim.iter(clients):each(check_buffers)
end

return M
