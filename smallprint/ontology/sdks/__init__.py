"""Who else is in an app: SDKs, their makers, and the libraries that are nobody's third party."""

from smallprint.ontology.sdks.catalogue import Catalogue, load_catalogue
from smallprint.ontology.sdks.entries import Check, Collected, Library, PolicyName, Sdk, SdkUsage, Switch

__all__ = ["Catalogue", "Check", "Collected", "Library", "PolicyName", "Sdk", "SdkUsage", "Switch", "load_catalogue"]
