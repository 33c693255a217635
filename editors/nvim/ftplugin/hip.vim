runtime! ftplugin/cuda.vim
