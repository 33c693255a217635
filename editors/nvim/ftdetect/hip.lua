vim.filetype.add({ extension = { hip = 'hip', hiph = 'hip' } })
