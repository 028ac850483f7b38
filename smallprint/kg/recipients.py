"""Who gets the data: the app itself, an SDK, or code that nobody recognises."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from smallprint.facts.claim import Party
from smallprint.facts.finding import EntityRef
from smallprint.facts.flow import Evidence, Flow, FoundSdk
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import concept_name, is_under
from smallprint.ontology.sdks import Collected, Sdk, load_catalogue

# Recipients that use data for their own ends, which Play calls sharing.
INDEPENDENT_ROLES = ("advertiser", "data_broker", "social_network")

# What naming a kind of recipient tells a reader about purpose.
ROLE_PURPOSES = {
    "advertiser": "PSL_ADVERTISING",
    "attribution_provider": "PSL_ADVERTISING",
    "analytics_provider": "PSL_ANALYTICS",
    "messaging_provider": "PSL_DEVELOPER_COMMUNICATIONS",
    "fraud_prevention_provider": "PSL_FRAUD_PREVENTION_SECURITY",
}


@dataclass(frozen=True, slots=True)
class Recipient:
    party: Party
    concept: str | None
    name: str
    company: str | None = None
    families: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    independent: bool = False  # otherwise a third party counts as the developer's service provider

    @property
    def ref(self) -> EntityRef:
        return EntityRef(concept=self.concept, name=self.name)

    @property
    def who(self) -> str:
        """The name by which its findings are grouped."""
        return "unknown code" if self.party is Party.UNKNOWN else self.name

    @property
    def is_service_provider(self) -> bool:
        return self.party is Party.THIRD and not self.independent

    @property
    def kinds(self) -> dict[str, tuple[str, ...]]:
        """For a third party, each concept that takes it in, with the longest chain from there down to it."""
        if self.party is not Party.THIRD:
            return {}
        parents = filter(None, (*self.roles, *self.families, self.company, "third_party"))
        chains = sorted((chain for parent in parents for chain in lineage(parent).values()), key=len)
        name = self.concept or self.name
        return {chain[0]: (*chain, name) for chain in chains} | {name: ()}

    @property
    def is_advertiser(self) -> bool:
        return any(is_under(role, "advertiser") for role in self.roles)


THE_APP = Recipient(Party.FIRST, "first_party", "the app")


def sdk_recipient(sdk: Sdk) -> Recipient:
    independent = sdk.shares or any(is_under(role, "advertiser", "data_broker") for role in sdk.roles)
    return Recipient(Party.THIRD, sdk.id, sdk.name, sdk.company, sdk.families, sdk.roles, independent)


def flow_recipient(flow: Flow, sdks: Iterable[FoundSdk]) -> Recipient:
    if flow.party is Party.FIRST:
        return THE_APP
    if flow.sdk is None:
        return Recipient(flow.party, None, f"unknown code in {flow.package}" if flow.package else "unknown code")
    if known := load_catalogue().sdks.get(flow.sdk):
        return sdk_recipient(known)
    if flow.evidence is Evidence.STATED:  # to a company, a kind of recipient, or one that no list holds
        name, maker = flow.sdk_name or flow.sdk, load_catalogue().company_of(flow.sdk)
        return Recipient(Party.THIRD, flow.sdk, name, maker, (), (flow.sdk,), flow.shared or is_independent(flow.sdk))
    # From a user's own catalogue, of which only the build's record is left.
    found = next((sdk for sdk in sdks if sdk.id == flow.sdk), None)
    company, roles = (found.company, found.roles) if found else (None, ())
    independent = any(is_under(role, *INDEPENDENT_ROLES) for role in roles)
    return Recipient(Party.THIRD, flow.sdk, flow.sdk_name or flow.sdk, company, (), roles, independent)


def is_shared(flow: Flow, recipient: Recipient) -> bool:
    """In Play's sense. The maker's word on this data goes before what the SDK's kind suggests."""
    return recipient.independent if flow.shared is None else flow.shared


def shared_rows(sdk: Sdk) -> list[Collected]:
    return [row for row in sdk.collects if (sdk.is_shared(row) if sdk.is_checked else sdk_recipient(sdk).independent)]


def entity_name(concept: str) -> str:
    entry = load_catalogue().recipient(concept)
    return entry.name if entry else concept_name(concept)


def is_independent(concept: str | None) -> bool:
    """Whether an entity that a policy names is known to use data for its own ends."""
    sdk = load_catalogue().sdks.get(concept or "")
    return sdk_recipient(sdk).independent if sdk else is_under(concept, *INDEPENDENT_ROLES)


@cache
def purposes_of_entity(concept: str | None) -> frozenset[str]:
    """The Play purposes that go without saying for a recipient: an ad network advertises."""
    sdk = load_catalogue().sdks.get(concept or "")
    roles = sdk.roles if sdk else (concept,)
    return frozenset(play for role, play in ROLE_PURPOSES.items() if any(is_under(own, role) for own in roles))
