"""Answers queries over stored releases: their graphs, the index that caches them, and pushing them to Neo4j."""
