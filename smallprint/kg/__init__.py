"""The graph's schema and its construction."""
