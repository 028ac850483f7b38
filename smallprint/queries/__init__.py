"""The rules, the named queries, and the engines that run them and free queries on a graph."""
