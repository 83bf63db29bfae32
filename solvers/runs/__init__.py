"""Long runs: chunks of work on many cores or a cluster, with checkpoints."""
