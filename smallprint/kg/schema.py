"""The graph's schema. The Cypher tables, the RDF vocabulary and shapes, and the docs are derived from it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product


class NodeLabel(StrEnum):
    APP = "App"
    RELEASE = "Release"
    DOCUMENT = "Document"
    SECTION = "Section"
    STATEMENT = "Statement"
    CLAIM = "Claim"
    ENTITY = "Entity"
    DATA_ITEM = "DataItem"
    PURPOSE = "Purpose"
    CONCEPT = "Concept"
    SDK = "Sdk"
    FLOW = "Flow"
    DECLARATION = "Declaration"
    FINDING = "Finding"
    CONTEST = "Contest"
    DECISION = "Decision"
    TAG = "Tag"


class EdgeName(StrEnum):
    CONTAINS = "CONTAINS"
    SUBSUME = "SUBSUME"
    INCLUDES = "INCLUDES"
    COLLECT = "COLLECT"
    PURPOSE = "PURPOSE"
    MEANS = "MEANS"
    MENTIONS = "MENTIONS"
    BUNDLES = "BUNDLES"
    SENT_TO = "SENT_TO"
    DISCLOSED_BY = "DISCLOSED_BY"
    DENIED_BY = "DENIED_BY"
    DECLARED_BY = "DECLARED_BY"
    ABOUT = "ABOUT"
    PROVED_BY = "PROVED_BY"
    TURNS_ON = "TURNS_ON"


class Type(StrEnum):
    TEXT = "text"
    INTEGER = "integer"
    NUMBER = "number"
    BOOLEAN = "boolean"
    LIST = "list"  # of text, sorted, each value once


@dataclass(frozen=True, slots=True)
class Property:
    name: str
    meaning: str
    type: Type = Type.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class NodeType:
    meaning: str
    properties: tuple[Property, ...]


@dataclass(frozen=True, slots=True)
class EdgeType:
    meaning: str
    ends: tuple[tuple[NodeLabel, NodeLabel], ...]
    properties: tuple[Property, ...] = ()

    @property
    def deniable(self) -> bool:
        """Such an edge may record a denial, so that its mere presence affirms nothing."""
        return _NEGATED in self.properties


def _required(name: str, meaning: str, type: Type = Type.TEXT) -> Property:
    return Property(name, meaning, type, required=True)


def _flag(name: str, meaning: str) -> Property:
    return _required(name, meaning, Type.BOOLEAN)


def _list(name: str, meaning: str) -> Property:
    return Property(name, meaning, Type.LIST)


def _choice(name: str, choices: str, meaning: str = "", *, required: bool = True) -> Property:
    *others, last = choices.split()
    listed = f"{', '.join(others)} or {last}"
    return Property(name, f"{meaning}: {listed}" if meaning else listed, required=required, choices=(*others, last))


def _node(meaning: str, *properties: Property) -> NodeType:
    return NodeType(meaning, properties)


def _owned(meaning: str, *properties: Property) -> NodeType:
    """A node that belongs to one release."""
    return _node(meaning, *OWNER, *properties)


def _edge(meaning: str, joins: str, *properties: Property) -> EdgeType:
    """In `joins`, "A B -> C" lets it lead from an A or a B to a C."""
    sides = ([map(NodeLabel, side.split()) for side in join.split("->")] for join in joins.split(";"))
    return EdgeType(
        meaning, tuple(pair for sources, targets in sides for pair in product(sources, targets)), properties
    )


KEY = _required("key", "unique in the store; those of one release share a prefix")
OWNER = (_required("app", "the app's id"), _required("release", "the release's name"))
# Set only on a concept or SDK that the built-in files lack, which then belongs to the release that names it.
_RARE_OWNER = tuple(Property(owner.name, owner.meaning) for owner in OWNER)

_ID = _required("id", "its id in the report", Type.INTEGER)
_NEGATED = _flag("negated", "the policy denies it")
_CLAIM = _required("claim", "the id of the claim that says so", Type.INTEGER)
_ACTION = _choice("action", "access collect use store share sell")
_PLAY = _list("play", "Play ids")
_SENTENCE = Property("sentence", "the policy's sentence")
_VERDICT = _choice("verdict", "clear vague omitted incorrect ambiguous", required=False)
_TERM = (
    Property("text", "the policy's words"),
    Property("concept", "the id of the concept that it means"),
    _required("confidence", "from 0 to 1", Type.NUMBER),
)

NODES = {
    NodeLabel.APP: _node("An app", _required("id", "the app's id")),
    NodeLabel.RELEASE: _owned(
        "One policy, build and label",
        _list("inputs", "which of policy, apk and label were given"),
        Property("engine", "what read the policy"),
        _choice("reading", "lenient majority strict", "the reading standard that the graph was made under"),
        _list("permissions", "the build's Android permissions"),
        _choice("label_state", "declares declares-none unavailable", required=False),
        Property("encrypted", "the label says that data is encrypted in transit", Type.BOOLEAN),
        Property("deletable", "the label says that data can be deleted", Type.BOOLEAN),
        Property("families", "the label commits to Play's Families policy", Type.BOOLEAN),
        Property("has_accounts", "the label says that users can create an account", Type.BOOLEAN),
        _list("missing_answers", "the Console's questions that need an answer and have none"),
        _list("unasked_answers", "those that are answered though the other answers hide them"),
        _flag("has_no_policy", "the audit was told that none exists"),
        _flag("is_site_policy", "the policy speaks of a website, and never of an app"),
        _list("in_use", "the SDKs and companies that the policy presents as part of the app"),
        _list("role_purposes", "the Play purposes that go without saying for those"),
        _list("general_purposes", "the Play purposes that the policy gives for data at large"),
        Property("days_apart", "between the oldest and the newest kind of input that is dated", Type.INTEGER),
    ),
    NodeLabel.DOCUMENT: _owned(
        "One policy file",
        Property("name", "the file's name"),
        Property("format", "the file's format"),
        Property("date", "the date that its text states"),
    ),
    NodeLabel.SECTION: _owned(
        "A heading and what stands under it",
        _ID,
        Property("heading", "null for a file's root section"),
        Property("path", "the headings above it and its own, joined by ' > '"),
        _required("level", "0 for a root", Type.INTEGER),
        Property("practice", "one of PrivSTRUCT's twelve data practices"),
        Property("intent", "one of PrivSTRUCT's six intents"),
    ),
    NodeLabel.STATEMENT: _owned(
        "A sentence",
        _ID,
        _SENTENCE,
        _required("start_offset", "where it starts in the document's text", Type.INTEGER),
        _required("end_offset", "where it ends", Type.INTEGER),
        Property("agreement", "the estimated share of readers who would take it as a disclosure", Type.NUMBER),
        _list("topics", "such as retention, deletion or covers_app"),
        _list("denied_topics", "those that it denies"),
    ),
    NodeLabel.CLAIM: _owned(
        "One (entity, action, data) that a statement affirms or denies",
        _ID,
        _ACTION,
        _choice("party", "first third", "who gets the data"),
        _NEGATED,
        _choice("subject", "user children others", "whose data"),
        Property("entity", "the recipient, in the policy's words"),
        Property("data", "the data, in the policy's words"),
        _PLAY,
        _list("implies", "Play data types that the term only suggests"),
        _list("conditions", "each as 'kind: text'"),
        _SENTENCE,
        _required("confidence", "from 0 to 1", Type.NUMBER),
        _required("statement", "the id of its statement", Type.INTEGER),
        _choice("channel", "app website support offline other_product", "where it applies"),
        _choice("place", "unstated on_device off_device", "where the data is said to go"),
        _choice("role", "developer service_provider advertiser company authority other_users", "the recipient's"),
        _list("condition_kinds", "of consent, legal, region, product, exception and other"),
        _flag("is_hedged", "it says may, and not does"),
        _flag("is_partial", "a denial of one feature, source or tool only"),
        _flag("is_by_user", "the user starts the transfer"),
        _flag("is_anonymised", "the data is anonymised or aggregated"),
        _flag("is_general", "the term is as wide as 'personal data'"),
        _flag("is_worded", "the data stands in its own sentence"),
        _flag("is_binding", "surely read, of this app's users in every region, and for a denial with no limit"),
        _flag("is_independent", "the recipient is known to use data for its own ends"),
        Property("concept", "the data's concept id"),
        _list("own_play", "the Play types of that concept, without the policy's examples of it"),
        _list("covers", "the data concepts that it discloses or denies, by the policy's SUBSUME and the ontology's"),
        _list("covers_exactly", "those of them that it names, or is defined to include"),
        Property("recipient", "the recipient's concept or SDK id"),
        _list("recipients", "that id, and those that the policy puts under it"),
        _list("recipient_kinds", "that id, and those above it"),
        _list("makers", "the companies behind its recipients"),
        _list("serves", "the concepts of its local purposes"),
        _list("purpose_kinds", "those, and the concepts above them"),
        _list("local_purposes", "the Play purposes of its own sentence, list or row"),
        _list("purposes", "the Play purposes at every scope"),
        _list("role_purposes", "Play purposes that go without saying for such a recipient"),
        _choice("exemption", "service-provider legal user-action anonymised", "inferred", required=False),
        Property("corrected_by", "the reviewer whose reading this is; null for the engine's"),
    ),
    NodeLabel.ENTITY: _owned("A recipient, as this policy words it", *_TERM),
    NodeLabel.DATA_ITEM: _owned("A type of data, as this policy words it", *_TERM),
    NodeLabel.PURPOSE: _owned("A purpose, as this policy words it", *_TERM),
    NodeLabel.CONCEPT: _node(
        "An entry of the ontology, a company or a product family, shared by all apps",
        *_RARE_OWNER,
        _required("id", "its permanent id"),
        _choice("kind", "data entity purpose"),
        _required("name", "its everyday name"),
        _PLAY,
        _flag("umbrella", "so wide that it discloses nothing specific"),
        _flag("sensitive", "sensitive data"),
    ),
    NodeLabel.SDK: _node(
        "An entry of the SDK catalogue, shared by all apps",
        *_RARE_OWNER,
        _required("id", "its permanent id"),
        _required("name", "its everyday name"),
        Property("company", "its maker's concept id"),
        _list("collects", "the Play types that it collects by default"),
        _list("shares", "those of them that Play would call shared"),
        Property("is_independent", "it uses data for its own ends, which Play calls sharing", Type.BOOLEAN),
    ),
    NodeLabel.FLOW: _owned(
        "One type of data going to one party, as the code shows it or a reviewer states it",
        _ID,
        Property("data", "a concept id"),
        _PLAY,
        _choice("party", "first third unknown", "whose code"),
        _required("recipient", "the SDK's name, the unknown package, or 'the app'"),
        Property("sdk", "the SDK's id"),
        _choice("evidence", "stated bundled called reachable transmitted"),
        Property("leaves_device", "true where the code or the SDK's maker shows it", Type.BOOLEAN),
        _VERDICT,
        _list("purposes", "purpose concepts, by the SDK maker's account"),
        _list("sites", "each as 'caller -> api'"),
        _list("recipient_kinds", "the SDK's id, and the concepts above it"),
        Property("company", "the SDK's maker"),
        _flag("is_independent", "the recipient uses data for its own ends"),
        _flag("is_shared", "Play would call it shared"),
        _flag("is_unchecked", "it rests on a catalogue entry that was not checked against its maker"),
        Property("lead", "why it is only a lead for review"),
        _list("purpose_kinds", "its purposes, and the concepts above them"),
    ),
    NodeLabel.DECLARATION: _owned(
        "A row of the Data safety label",
        _ID,
        _PLAY,
        _required("data", "the type's name on Play"),
        _choice("practice", "collect share"),
        _list("purposes", "Play purpose ids"),
        Property("is_optional", "users can opt out", Type.BOOLEAN),
        Property("is_ephemeral", "processed only in memory", Type.BOOLEAN),
        Property("concept", "the widest concept that means just this type"),
        _list("answers", "the Play types that it answers for: precise location does for approximate too"),
    ),
    NodeLabel.FINDING: _owned(
        "One finding",
        _required("id", "its id in the report"),
        _required("rule", "the rule's name"),
        Property("kind", "the rule's sub-kind"),
        _choice("severity", "high medium low"),
        _choice("status", "open needs-review waived"),
        Property("data", "a concept id"),
        _PLAY,
        Property("entity", "the recipient's name"),
        Property("purpose", "a concept id"),
        _choice("practice", "collect share", required=False),
        _required("message", "what disagrees"),
        Property("fix", "what to do about it"),
        _flag("contested", "it holds under one reading and not another"),
    ),
    NodeLabel.CONTEST: _owned(
        "A finding that holds under one reading and not another, whether or not under this one",
        _required("finding", "the finding's id"),
        _required("finding_rule", "its rule"),
        _choice("severity", "high medium low"),
        _required("message", "what disagrees"),
        _required("holds_under", "the readings, laxest first, joined by ', '"),
        _flag("reported", "it holds under the graph's own reading, and so has a Finding"),
    ),
    NodeLabel.DECISION: _owned(
        "A reviewer's word on a finding, a sentence or a flow, from smallprint.toml",
        _choice("kind", "confirmed dismissed noted corrected stated"),
        Property("text", "the reason, the note or the correction"),
        Property("reviewer", "who, where that is given"),
        Property("date", "when"),
    ),
    NodeLabel.TAG: _owned(
        "A further column of the release's row in a batch's manifest",
        _required("name", "the column's name"),
        Property("value", "the cell's text"),
    ),
}


TERMS = (NodeLabel.ENTITY, NodeLabel.DATA_ITEM, NodeLabel.PURPOSE)
MEANINGS = (NodeLabel.CONCEPT, NodeLabel.SDK)
_WITHIN_KIND = "Entity -> Entity; DataItem -> DataItem; Purpose -> Purpose"

EDGES = {
    EdgeName.CONTAINS: _edge(
        "A whole and its part",
        "App -> Release; Release -> Document Flow Declaration Finding Contest Decision Tag; "
        "Document -> Section; Section -> Section Statement; Statement -> Claim",
    ),
    EdgeName.SUBSUME: _edge(
        "Broader to narrower: between terms by the policy's own words, between concepts by the ontology",
        f"{_WITHIN_KIND}; Concept -> Concept Sdk",
        Property("statement", "the id of the statement that says so", Type.INTEGER),
        _SENTENCE,
    ),
    EdgeName.INCLUDES: _edge("Inferred: a term to itself, and to each term under it by SUBSUME", _WITHIN_KIND),
    EdgeName.COLLECT: _edge(
        "A recipient gets, or does not get, the data; one edge for each claim",
        "Entity -> DataItem",
        _ACTION,
        _NEGATED,
        _CLAIM,
    ),
    EdgeName.PURPOSE: _edge(
        "What the data is for; a local purpose once for each claim, any other once for each concept",
        "DataItem -> Purpose",
        _choice("scope", "local global floating"),
        _choice("practice", "access collect share"),
        _NEGATED,
        _CLAIM,
    ),
    EdgeName.MEANS: _edge(
        "What a term, flow or label row means", "Entity DataItem Purpose Flow Declaration -> Concept; Entity -> Sdk"
    ),
    EdgeName.MENTIONS: _edge(
        "A sentence names it, whether or not a claim was read there",
        "Statement -> Concept Sdk",
        _NEGATED,
        _flag("in_use", "presented as part of the app, or as a recipient"),
    ),
    EdgeName.BUNDLES: _edge("The build holds the SDK", "Release -> Sdk", _choice("state", "live switched_off stub")),
    EdgeName.SENT_TO: _edge("The SDK that a flow goes to", "Flow -> Sdk"),
    EdgeName.DISCLOSED_BY: _edge("Inferred: the claim discloses it", "Flow Declaration -> Claim", _VERDICT),
    EdgeName.DENIED_BY: _edge("Inferred: the claim denies it", "Flow Declaration -> Claim", _VERDICT),
    EdgeName.DECLARED_BY: _edge("Inferred: the label row declares the flow", "Flow -> Declaration"),
    EdgeName.ABOUT: _edge(
        "What a finding or a decision concerns; a claim's entity, data and local purposes",
        "Finding -> Concept Sdk; Claim -> Entity DataItem Purpose; Decision -> Finding Statement Flow",
    ),
    EdgeName.PROVED_BY: _edge("The evidence in a finding's proof", "Finding -> Claim Statement Flow Declaration"),
    EdgeName.TURNS_ON: _edge("A sentence that counts under some readings only", "Contest -> Statement"),
}
