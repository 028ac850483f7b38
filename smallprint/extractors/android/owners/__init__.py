"""Whose code each class is: the app's, an SDK's, a neutral library's, or unknown."""

from smallprint.extractors.android.owners.classes import Owners
from smallprint.extractors.android.owners.names import RENAMED, Owner, OwnerKind

__all__ = ["RENAMED", "Owner", "OwnerKind", "Owners"]
