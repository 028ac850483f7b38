"""What a policy says. Terms are identified within their policy by kind and text."""

from enum import StrEnum

from smallprint.facts.base import Frozen, Notice
from smallprint.facts.document import Document
from smallprint.ontology import Kind

SURE = 0.75  # the least confidence in a reading on which anyone is accused

Span = tuple[int, int]  # offsets in the document's text


class Action(StrEnum):
    ACCESS = "access"  # stays on the device
    COLLECT = "collect"
    USE = "use"
    STORE = "store"
    SHARE = "share"
    SELL = "sell"


class Party(StrEnum):
    """Who gets the data. Only a flow's party can be unknown."""

    FIRST = "first"
    THIRD = "third"
    UNKNOWN = "unknown"


class Subject(StrEnum):
    USER = "user"
    CHILDREN = "children"
    OTHERS = "others"  # people who are not users: staff, applicants, suppliers


class Channel(StrEnum):
    """Where a claim applies. One that names no place applies to the app."""

    APP = "app"
    WEBSITE = "website"
    SUPPORT = "support"  # writing to the developer, surveys and contests
    OFFLINE = "offline"
    OTHER_PRODUCT = "other_product"


class Place(StrEnum):
    """Where the sentence says that the data goes."""

    UNSTATED = "unstated"
    ON_DEVICE = "on_device"
    OFF_DEVICE = "off_device"


class Role(StrEnum):
    DEVELOPER = "developer"
    SERVICE_PROVIDER = "service_provider"
    ADVERTISER = "advertiser"
    COMPANY = "company"  # any other
    AUTHORITY = "authority"  # or a buyer of the business
    OTHER_USERS = "other_users"  # or a recipient whom the user chooses


# The first of these concepts that takes a recipient in gives its role.
ROLES = {
    "first_party": Role.DEVELOPER,
    "service_provider": Role.SERVICE_PROVIDER,
    "advertiser": Role.ADVERTISER,
    "data_broker": Role.ADVERTISER,
    "authority": Role.AUTHORITY,
    "acquirer": Role.AUTHORITY,
    "other_users": Role.OTHER_USERS,
    "user_chosen_recipient": Role.OTHER_USERS,
}


class ConditionKind(StrEnum):
    CONSENT = "consent"
    LEGAL = "legal"
    REGION = "region"
    PRODUCT = "product"
    EXCEPTION = "exception"
    OTHER = "other"


class Scope(StrEnum):
    LOCAL = "local"
    GLOBAL = "global"
    FLOATING = "floating"


class Condition(Frozen):
    kind: ConditionKind
    text: str
    span: Span | None = None


class Term(Frozen):
    kind: Kind
    text: str
    concept: str | None  # an entity's may be an SDK or a company
    confidence: float = 1.0  # of the mapping to the concept; 1 where the lexicon has the phrase


class Subsumption(Frozen):
    """The policy's own words put one term under another."""

    kind: Kind
    broader: str
    narrower: str
    statement: int


class ClaimEntity(Frozen):
    text: str
    concept: str | None
    includes: tuple[str, ...] = ()
    role: Role = Role.COMPANY
    span: Span | None = None  # None for the developer, and for a recipient that is not worded


class ClaimData(Frozen):
    text: str
    concept: str | None
    play: tuple[str, ...] = ()  # named by the term, or by the policy's own definitions and examples of it
    implies: tuple[str, ...] = ()
    anonymised: bool = False  # "aggregated", "de-identified": one of Play's sharing exemptions
    span: Span | None = None


class ClaimPurpose(Frozen):
    text: str
    concept: str | None
    play: tuple[str, ...] = ()
    scope: Scope = Scope.LOCAL
    statement: int  # where the purpose is worded
    span: Span | None = None
    confidence: float = 1.0  # in its Play purpose


class Claim(Frozen):
    """One (entity, action, data) that a statement affirms or denies."""

    id: int
    sentence: str
    statement: int
    section: int
    action: Action
    party: Party
    negated: bool = False
    subject: Subject = Subject.USER
    conditions: tuple[Condition, ...] = ()
    entity: ClaimEntity
    data: ClaimData
    purposes: tuple[ClaimPurpose, ...] = ()
    context: tuple[int, ...] = ()  # other statements that the reading rests on: a lead-in, an antecedent
    confidence: float = 1.0  # the chance that a careful reader has the same Play types, party and sign
    channel: Channel = Channel.APP
    hedged: bool = False  # "may", as against "does"
    place: Place = Place.UNSTATED
    partial: bool = False  # a denial that holds only for one feature, source or tool
    by_user: bool = False  # the user starts the transfer
    corrected_by: str | None = None  # the reviewer whose reading this is


class Mention(Frozen):
    """A data type, purpose, SDK or company that a statement names, whether or not a claim was read from it."""

    kind: Kind
    text: str
    concept: str
    statement: int
    negated: bool = False  # "we do not use Google Analytics"
    in_use: bool = False  # an SDK or company that the policy presents as part of the app or as a recipient
    likely: bool = False  # the reader half took it for a disclosure


class Topic(StrEnum):
    DELETION = "deletion"  # users can have their data deleted
    ENCRYPTION = "encryption"  # data is encrypted in transit
    RETENTION = "retention"
    CONTACT = "contact"
    COVERS_APP = "covers_app"
    TEMPLATE_BLANK = "template_blank"
    COVERS_SITE = "covers_site"
    CONTACT_HINT = "contact_hint"  # "contact us", with no way to do so
    CONTROLLER = "controller"
    DPO = "dpo"
    SECURITY = "security"
    ACCESS = "access"
    CORRECTION = "correction"
    PORTABILITY = "portability"
    OBJECTION = "objection"
    WITHDRAWAL = "withdrawal"
    COMPLAINT = "complaint"
    NO_DISCRIMINATION = "no_discrimination"
    AUTOMATED_DECISIONS = "automated_decisions"
    SALE = "sale"
    CHILDREN = "children"
    ABROAD = "abroad"
    LEGAL_BASIS = "legal_basis"
    AI_TRAINING = "ai_training"
    CHANGES = "changes"
    OUTSIDE_CODE = "outside_code"  # the app uses other companies' services, named or not
    PAYMENT_SERVICE = "payment_service"


class Remark(Frozen):
    """A statement on a topic other than collecting and sharing."""

    topic: Topic
    statement: int
    negated: bool = False


class Policy(Frozen):
    engine: str
    model: str | None = None  # the weights' version
    document: Document
    terms: tuple[Term, ...] = ()
    subsumptions: tuple[Subsumption, ...] = ()
    claims: tuple[Claim, ...] = ()
    mentions: tuple[Mention, ...] = ()
    remarks: tuple[Remark, ...] = ()
    general_purposes: tuple[ClaimPurpose, ...] = ()  # given for data at large, whether or not any claim takes them
    warnings: tuple[Notice, ...] = ()
    default_reading: "Policy | None" = None  # beside a language model's, whose findings are held against it
