"""Host/device analysis of CUDA and HIP source. Knows nothing of LSP or terminals."""
