"""Other renderers, set up to draw our snapshots."""
