"""Smallprint's version, which every stored release records."""

__version__ = "0.2.0"
