"""From checkpoints to rows."""
