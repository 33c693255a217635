- id: cuhip
  name: cuhip
  description: Reports host and device faults in CUDA and HIP code.
  entry: cuhip check
  language: python
  files: \.(cu|cuh|hip)$
  # cuhip spreads the files over all cores itself, and reports a shared header's finding once.
  require_serial: true
