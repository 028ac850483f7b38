"""A build and its source as one set of facts. The build says what was shipped, and the source says where."""

from smallprint.extractors.project.flows import MAX_SITES
from smallprint.facts.base import Notice
from smallprint.facts.flow import Build, Flow, SdkState


def merge(build: Build, source: Build) -> Build:
    in_source = {sdk.id: sdk for sdk in source.sdks}
    sdks = in_source.copy()
    for sdk in build.sdks:
        twin = in_source.get(sdk.id)
        sdks[sdk.id] = sdk.model_copy(update={"file": twin.file, "line": twin.line}) if twin else sdk
    flows = {_key(flow): flow for flow in build.flows}
    for flow in source.flows:
        if flow.sdk is None or sdks[flow.sdk].state is SdkState.LIVE:
            flows[_key(flow)] = _joined(flows[_key(flow)], flow) if _key(flow) in flows else flow
    warnings = [*build.warnings, *(one for one in source.warnings if one.code != "source-project")]
    if not build.package.startswith(source.package) and "." in source.package:
        message = (
            f"The source is that of {source.package}, but the build is {build.package}. "
            "If they are two apps, the findings mix them."
        )
        warnings.append(Notice(code="source-of-another-app", message=message))
    numbered = tuple(flow.model_copy(update={"id": number}) for number, flow in enumerate(flows.values()))
    return build.model_copy(update={"sdks": tuple(sdks.values()), "flows": numbered, "warnings": tuple(warnings)})


def _key(flow: Flow) -> tuple[str | None, ...]:
    return flow.party, flow.sdk, flow.package, flow.data.concept


def _joined(built: Flow, written: Flow) -> Flow:
    surer = max(built, written, key=lambda flow: (bool(flow.leaves_device), flow.lead is None, flow.evidence.rank))
    sites = (*written.sites[: MAX_SITES // 2], *built.sites)[:MAX_SITES]
    return surer.model_copy(update={"sites": sites})
