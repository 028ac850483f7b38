"""Hand-built facts for the reasoner, and seeded random releases."""

import hashlib
import random
from dataclasses import dataclass, field

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import (
    Action,
    Claim,
    ClaimData,
    ClaimEntity,
    ClaimPurpose,
    Condition,
    ConditionKind,
    Mention,
    Party,
    Policy,
    Remark,
    Role,
    Scope,
    Subject,
    Subsumption,
    Term,
    Topic,
)
from smallprint.facts.document import Block, BlockKind, Document, Part, Section, Statement
from smallprint.facts.flow import Build, Evidence, Flow, FoundSdk, SdkState, Sink, Site
from smallprint.facts.label import Declaration, Label, LabelState, LabelSummary, Practice
from smallprint.facts.release import AppRef, Input, Release, Versions
from smallprint.kg.subsumption import lineage
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.play import play_purposes, play_types
from smallprint.ontology.sdks import load_catalogue
from smallprint.reasoning import reason

ONTOLOGY = load_ontology()
CATALOGUE = load_catalogue()
HEADINGS = ("", "What we collect", "Who we share it with")
TIDY = (Topic.COVERS_APP, Topic.CONTACT, Topic.RETENTION)


def wording(concept):
    """A concept's name as a policy's term. Any other string is a term that maps to no concept."""
    if concept == "first_party":
        return "we"
    return ONTOLOGY[concept].label if concept in ONTOLOGY else getattr(CATALOGUE.recipient(concept), "name", concept)


def known(concept):
    return concept if concept in ONTOLOGY or CATALOGUE.recipient(concept) else None


def role_of(entity):
    roles = {"first_party": Role.DEVELOPER, "service_provider": Role.SERVICE_PROVIDER, "advertiser": Role.ADVERTISER}
    roles |= dict.fromkeys(("authority", "acquirer"), Role.AUTHORITY)
    roles |= dict.fromkeys(("other_users", "user_chosen_recipient"), Role.OTHER_USERS)
    return next((role for concept, role in roles.items() if concept in lineage(entity)), Role.COMPANY)


@dataclass(frozen=True)
class Says:
    """One sentence with one claim. `purposes` holds concepts, or (concept, scope) pairs."""

    data: str
    entity: str = "first_party"
    action: Action = Action.COLLECT
    negated: bool = False
    purposes: tuple = ()
    condition: ConditionKind | None = None
    subject: Subject = Subject.USER
    anonymised: bool = False
    confidence: float = 1.0
    sentence: str | None = None
    agreement: float | None = None
    fields: dict = field(default_factory=dict)  # any others of the claim


@dataclass(frozen=True)
class Defines:
    broader: str
    narrower: str
    kind: Kind = Kind.DATA


@dataclass(frozen=True)
class Mentions:
    """A sentence that names data, an SDK or a company, and from which no claim was read."""

    concept: str
    negated: bool = False


@dataclass(frozen=True)
class Prose:
    """A sentence from which nothing was read."""

    sentence: str


@dataclass(frozen=True)
class Remarks:
    topic: Topic
    negated: bool = False


def collects(data, entity="first_party", **details):
    return Says(data, entity, **details)


def shares(data, entity="third_party", **details):
    return Says(data, entity, Action.SHARE, **details)


def accesses(data, **details):
    return Says(data, action=Action.ACCESS, **details)


@dataclass
class _Draft:
    definitions: list
    sentences: list = field(default_factory=list)
    terms: dict = field(default_factory=dict)
    subsumptions: list = field(default_factory=list)
    claims: list = field(default_factory=list)
    mentions: list = field(default_factory=list)
    remarks: list = field(default_factory=list)

    def add(self, line):
        at, section = len(self.sentences), 2 if getattr(line, "action", None) in (Action.SHARE, Action.SELL) else 1
        match line:
            case Says():
                sentence = self.claim(line, at, section)
            case Defines(broader, narrower, kind):
                texts = {"broader": self.term(kind, broader), "narrower": self.term(kind, narrower)}
                self.subsumptions.append(Subsumption(kind=kind, statement=at, **texts))
                sentence = "By {broader} we mean, among others, {narrower}.".format(**texts)
            case Mentions(concept, negated):
                self.mention(concept, at, negated)
                sentence = f"{'Not' if negated else 'See also'}: {wording(concept)}."
            case Prose(sentence):
                pass
            case Remarks(topic, negated):
                self.remarks.append(Remark(topic=topic, statement=at, negated=negated))
                sentence = f"On {topic}: {'never' if negated else 'on request'}."
        self.sentences.append((sentence, section, getattr(line, "agreement", None)))

    def term(self, kind, concept):
        self.terms[kind, wording(concept)] = known(concept)
        return wording(concept)

    def mention(self, concept, at, negated):
        named = CATALOGUE.recipient(concept) is not None
        if named or (concept in ONTOLOGY and ONTOLOGY[concept].kind is not Kind.ENTITY):
            kind = Kind.ENTITY if named else ONTOLOGY[concept].kind
            details = {"statement": at, "negated": negated, "in_use": named and not negated}
            self.mentions.append(Mention(kind=kind, text=wording(concept), concept=concept, **details))

    def below(self, concept):
        found = [concept]
        for broader in found:
            found += [one.narrower for one in self.definitions if one.broader == broader and one.narrower not in found]
        return found

    def claim(self, line, at, section):
        entity, data = self.term(Kind.ENTITY, line.entity), self.term(Kind.DATA, line.data)
        purposes = [purpose if isinstance(purpose, tuple) else (purpose, Scope.LOCAL) for purpose in line.purposes]
        sentence = (
            line.sentence
            or f"{entity} may {'never ' if line.negated else ''}{line.action} {data}{_qualifiers(line, purposes)}."
        )
        concepts = [ONTOLOGY[concept] for concept in self.below(line.data) if concept in ONTOLOGY]
        named = tuple(dict.fromkeys(play for concept in concepts for play in concept.play))
        implied = tuple(dict.fromkeys(play for concept in concepts for play in concept.implies if play not in named))
        for concept in (line.data, line.entity):
            self.mention(concept, at, line.negated)
        start = sum(len(text) + 1 for text in (*HEADINGS, *(one[0] for one in self.sentences)))
        span = (start, start + len(sentence))
        claim = Claim(
            id=len(self.claims),
            sentence=sentence,
            statement=at,
            section=section,
            action=line.action,
            party=Party.FIRST if line.entity == "first_party" else Party.THIRD,
            negated=line.negated,
            subject=line.subject,
            conditions=(Condition(kind=line.condition, text="in some cases"),) if line.condition else (),
            entity=ClaimEntity(
                text=entity,
                concept=known(line.entity),
                role=role_of(line.entity),
                span=span,
                includes=tuple(map(wording, self.below(line.entity)[1:])),
            ),
            data=ClaimData(
                text=data, concept=known(line.data), play=named, implies=implied, anonymised=line.anonymised, span=span
            ),
            purposes=tuple(
                ClaimPurpose(
                    text=self.term(Kind.PURPOSE, concept),
                    concept=known(concept),
                    play=ONTOLOGY[concept].play if concept in ONTOLOGY else (),
                    scope=scope,
                    statement=at,
                )
                for concept, scope in purposes
            ),
            confidence=line.confidence,
            **line.fields,
        )
        self.claims.append(claim)
        return sentence


def _qualifiers(line, purposes):
    """Different claims get different sentences."""
    words = [f"{scope} purpose: {wording(concept)}" for concept, scope in purposes]
    words += [f"condition: {line.condition}"] if line.condition else []
    words += [f"subject: {line.subject}"] if line.subject is not Subject.USER else []
    return f" ({'; '.join(words)})" if words else ""


def _document(sentences):
    text, sections, blocks, statements = "", [], [], []
    for number, heading in enumerate(HEADINGS):
        span = {"start": len(text), "end": len(text) + len(heading)}
        sections.append(Section(id=number, heading=heading, level=min(number, 1), parent=0 if number else None, **span))
        text += heading + "\n"
    for number, (sentence, section, agreement) in enumerate(sentences):
        span = {"id": number, "section": section, "start": len(text), "end": len(text) + len(sentence)}
        blocks.append(Block(kind=BlockKind.PARAGRAPH, **span))
        statements.append(Statement(block=number, agreement=agreement, practice="first_party_collection", **span))
        text += sentence + "\n"
    parts = (Part(name="policy.txt", format="text", start=0, end=len(text)),)
    return Document(
        text=text, parts=parts, sections=tuple(sections), blocks=tuple(blocks), statements=tuple(statements)
    )


def policy(*lines, topics=TIDY):
    """A policy of one sentence for each line. By default it earns no `policy-quality` note."""
    draft = _Draft([line for line in lines if isinstance(line, Defines)])
    for line in (*lines, *map(Remarks, topics)):
        draft.add(line)
    return Policy(
        engine="rules",
        document=_document(draft.sentences),
        terms=tuple(Term(kind=kind, text=text, concept=concept) for (kind, text), concept in draft.terms.items()),
        subsumptions=tuple(draft.subsumptions),
        claims=tuple(draft.claims),
        mentions=tuple(draft.mentions),
        remarks=tuple(draft.remarks),
        general_purposes=tuple(
            one
            for claim in draft.claims
            for one in claim.purposes
            if one.scope is not Scope.LOCAL and not claim.negated
        ),
    )


def flow(data, sdk=None, *, sent=None, package=None, purposes=()):
    """The app's own flow, an SDK's, or that of an unknown package. Only an SDK's is sent by default."""
    sent = sdk is not None if sent is None else sent
    caller = f"{package or 'com.example.app'}.Main.onCreate"
    sinks = (Sink(kind="network", caller=caller, api="java.net.URL.openConnection"),) if sent else ()
    bundled = sdk is not None and sent
    return Flow(
        id=0,
        data=ConceptRef(concept=data, play=ONTOLOGY[data].play),
        party=Party.THIRD if sdk else Party.UNKNOWN if package else Party.FIRST,
        sdk=sdk,
        sdk_name=sdk and wording(sdk),
        package=package,
        evidence=Evidence.BUNDLED if bundled else Evidence.TRANSMITTED if sent else Evidence.CALLED,
        leaves_device=sent or None,
        purposes=tuple(purposes),
        basis="https://example.com/data" if bundled else None,
        sites=() if bundled else (Site(caller=caller, api=f"android.Source.{data}", sinks=sinks),),
    )


def build(*flows, sdks=(), permissions=("android.permission.INTERNET",)):
    """A build with these flows, their SDKs as the catalogue has them, and any further `FoundSdk`s."""
    entries = [CATALOGUE.sdks[name] for name in dict.fromkeys(one.sdk for one in flows) if name in CATALOGUE.sdks]
    found = [FoundSdk(id=e.id, name=e.name, company=e.company, roles=e.roles, state=SdkState.LIVE) for e in entries]
    return Build(
        package="com.example.app",
        permissions=permissions,
        sdks=(*found, *sdks),
        unknown_packages=tuple(sorted({one.package for one in flows if one.package})),
        flows=tuple(one.model_copy(update={"id": number}) for number, one in enumerate(flows)),
    )


def row(play, *purposes, shared=False, **details):
    """A label row. Play ids are written without their prefix."""
    practice = Practice.SHARE if shared else Practice.COLLECT
    purposes = tuple(f"PSL_{purpose}" for purpose in purposes)
    return Declaration(id=0, play=f"PSL_{play}", practice=practice, purposes=purposes, **details)


def label(*rows, state=None, **summary):
    state = state or (LabelState.DECLARES if rows else LabelState.DECLARES_NONE)
    rows = tuple(one.model_copy(update={"id": number}) for number, one in enumerate(rows))
    return Label(summary=LabelSummary(state=state, **summary), declarations=rows)


def _digest(part):
    return hashlib.sha256(part.model_dump_json().encode()).hexdigest()


def release(*parts, app="com.example.app", name="1.0", **details):
    """A release of whichever policy, build and label are given, in any order."""
    fields = {Policy: "policy", Build: "build", Label: "label"}
    files = {Policy: ("policy", "policy.txt"), Build: ("apk", "app.apk"), Label: ("label", "label.csv")}
    inputs = [Input(kind=files[type(part)][0], name=files[type(part)][1], sha256=_digest(part)) for part in parts]
    details.setdefault("inputs", tuple(inputs))
    return Release(
        app=AppRef(id=app, release=name),
        versions=Versions(smallprint="0", ontology="0", catalogue="0"),
        **{fields[type(part)]: part for part in parts},
        **details,
    )


DATA = ("advertising_id", "android_id", "imei", "gps_location", "approximate_location", "email_address", "crash_logs")
DATA += ("contacts", "app_interactions", "mobile_carrier")
TERMS = (*DATA, "device_id", "location", "precise_location", "usage_data", "device_information", "identifier")
TERMS += ("personal_information", "information", "telemetry bundle")
SDKS = ("google_admob", "firebase_analytics", "firebase_crashlytics", "unity_ads", "appsflyer")
ENTITIES = (*SDKS, "third_party", "advertiser", "service_provider", "analytics_provider", "google", "Acme Ltd")
PURPOSES = ("advertising", "targeted_advertising", "analytics", "fraud_prevention", "app_functionality", "research")


def random_claim(rng, negated=None):
    third = rng.random() < 0.5
    negated = rng.random() < 0.2 if negated is None else negated
    actions = (
        (Action.SHARE, Action.SHARE, Action.COLLECT, Action.SELL) if third else (Action.COLLECT, *list(Action)[:4])
    )
    count = rng.choice((0, 0, 0, 1) if negated else (0, 1, 1, 2))
    scope = Scope.LOCAL if negated else rng.choice(list(Scope))
    return Says(
        rng.choice(TERMS),
        rng.choice(ENTITIES) if third else "first_party",
        rng.choice(actions),
        negated,
        tuple((purpose, scope) for purpose in rng.sample(PURPOSES, count)),
        rng.choice(list(ConditionKind)) if rng.random() < 0.15 else None,
        Subject.CHILDREN if rng.random() < 0.05 else Subject.USER,
    )


def random_lines(rng):
    lines = [random_claim(rng) for _ in range(rng.randint(2, 14))]
    lines += (Defines(rng.choice(TERMS[-7:-2] + TERMS[-1:]), rng.choice(DATA)) for _ in range(rng.randint(0, 3)))
    lines += (Defines("service_provider", rng.choice(SDKS), Kind.ENTITY) for _ in range(rng.randint(0, 1)))
    lines += (Mentions(rng.choice(DATA + SDKS)) for _ in range(rng.randint(0, 2)))
    lines += (Remarks(topic, rng.random() < 0.3) for topic in rng.sample(list(Topic), 2))
    return lines


def random_build(rng):
    owners = [{}, {}, {"package": "a.b"}, {"package": "org.other"}, *({"sdk": sdk} for sdk in SDKS)]
    pairs = dict.fromkeys((rng.choice(DATA), rng.randrange(1, len(owners))) for _ in range(rng.randint(2, 9)))
    return build(
        *(
            flow(data, sent=rng.random() < 0.6, purposes=rng.sample(PURPOSES, "sdk" in owners[owner]), **owners[owner])
            for data, owner in pairs
        )
    )


def random_label(rng):
    plays = [play for data in DATA for play in ONTOLOGY[data].play] + rng.sample(list(play_types()), 2)
    keys = dict.fromkeys((rng.choice(plays), rng.random() < 0.4) for _ in range(rng.randint(0, 8)))
    purposes = [purpose.removeprefix("PSL_") for purpose in play_purposes()]
    rows = [
        row(play.removeprefix("PSL_"), *rng.sample(purposes, rng.randint(1, 3)), shared=shared) for play, shared in keys
    ]
    answers = {name: rng.choice((True, False, None)) for name in ("encrypted", "deletable")}
    return label(*rows, shows_ephemeral=rng.random() < 0.5, **answers)


def random_release(seed):
    """A small release, `com.example.app<seed>@1.0`, dense in matches. About one in three lacks an input."""
    rng = random.Random(seed)
    parts = [policy(*random_lines(rng), topics=TIDY[:2]), random_build(rng), random_label(rng)]
    dropped = rng.randrange(9)
    kept = [part for number, part in enumerate(parts) if number != dropped]
    return release(*kept, app=f"com.example.app{seed}", has_no_policy=dropped == 0 and rng.random() < 0.5)


def found(rule, *parts, **details):
    """The findings of one rule on a release of these parts."""
    return [one for one in reason(release(*parts, **details)).findings if one.rule == rule]


def only(rule, *parts, **details):
    (one,) = found(rule, *parts, **details)
    return one


def steps(proof):
    """Every step of a proof, depth first."""
    for step in proof:
        yield step
        yield from steps(step.steps)


def proof_text(finding):
    return "\n".join(f"{step.text} {step.quote or ''}" for step in steps(finding.proof))
