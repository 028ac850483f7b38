"""The commands that read inputs: `audit` and `reanalyze`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import smallprint
from smallprint.cli import gate, output, rendering
from smallprint.cli.engines import EngineName, EngineOption, LlmMeter, LlmModel, LlmUrl
from smallprint.cli.options import Catalogues, ConfigFile, Database, Full, Output, Reading, Regimes, Rules, app_argument
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import SmallprintError

if TYPE_CHECKING:
    from smallprint.facts.release import AppRef


def audit(
    project: Annotated[
        str | None, typer.Argument(metavar="[DIR]", help="A project, with the policy and the label that it holds.")
    ] = None,
    policy: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE|URL", help="HTML, PDF, DOCX, Markdown or text; - is standard input. May repeat."),
    ] = None,
    apk: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="An APK, AAB, or set of splits. May repeat, for the splits of one build."),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="A Gradle, Flutter, React Native, Expo, Capacitor, Cordova or Unity project."),
    ] = None,
    flavour: Annotated[
        str | None, typer.Option(metavar="NAME", help="The project's Gradle flavour. By default the one for Play.")
    ] = None,
    label: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="The Data safety label: Console export, saved Play page, JSON or YAML."),
    ] = None,
    app: Annotated[
        str | None, typer.Option(metavar="ID", help="By default the manifest's, else the first file's name.")
    ] = None,
    release: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default the build's version, else today's date.")
    ] = None,
    form: rendering.ReportFormatOption = None,
    file: Output = None,
    full: Full = False,
    fail_on: gate.FailOn = None,
    baseline: gate.Baseline = None,
    engine: EngineOption = EngineName.MODEL,
    llm_url: LlmUrl = None,
    llm_model: LlmModel = None,
    no_policy: Annotated[bool, typer.Option("--no-policy", help="The app has no policy at all.")] = False,
    catalogue: Catalogues = None,
    rules: Rules = None,
    reading: Reading = None,
    regimes: Regimes = None,
    config: ConfigFile = None,
    db: Database = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Do not store the release.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Store over a release that has other inputs.")] = False,
) -> None:
    """Set a policy, a build and a label side by side.

    Any one of the three is enough. The release is stored, for queries and comparisons.

    \b
      smallprint audit .
      smallprint audit --policy privacy.md --apk app.aab --label data_safety.csv
      smallprint audit --policy privacy.pdf --apk app.apk -o report.html
      smallprint audit --apk app.apk --label label.yaml --fail-on high
    """
    if label and len(label) > 1:
        raise SmallprintError("--label can be given only once")
    if project:
        policy, label = _with_documents(project, policy or [], label or [], no_policy)
    inputs = [*(policy or ()), *(apk or ()), *(label or ()), *(catalogue or ()), baseline or ""]
    check_target(file, inputs, db=db, config=config)
    if (folder := source or project) and file and file.is_file():
        check_target(file, _files_of(folder, flavour), db=db, config=config)
    form = rendering.report_format(form, file)
    # Before the audit, which may become the app's latest release, or replace it.
    earlier = gate.load_baseline(baseline, reading, db, config, rules)
    with LlmMeter() as meter:
        report = smallprint.audit(
            policy,
            apk,
            label[0] if label else None,
            source=project if source is None else source,
            flavour=flavour,
            app=app,
            release=release,
            engine=engine,
            llm_url=llm_url,
            llm_model=llm_model,
            llm_progress=meter.show,
            reading=reading,
            rules=rules,
            regimes=regimes,
            no_policy=no_policy,
            catalogue=catalogue,
            config=config,
            db=db,
            save=not no_save,
            replace=replace,
            before_saving=earlier.check_app if earlier else None,
        )
    failing = gate.judge(report, fail_on, earlier, remember=not no_save)
    rendering.show_report(report, form, file, full=full, stored=not no_save, db=db)
    if not no_save:
        _note_stored(report.app, db)
    gate.enforce(report, fail_on, earlier, failing)


def _with_documents(project: str, policy: list[str], label: list[str], no_policy: bool) -> tuple[list[str], list[str]]:
    """Tells what was found in the project."""
    from smallprint.api.input_locations import with_documents
    from smallprint.api.sources import display_name

    policies, labels = with_documents(project, policy, label, no_policy)
    for kind, found, is_given in (("policy", policies, policy or no_policy), ("label", labels, label)):
        if not is_given and found:
            output.note(f"took {display_name(found[0])} as the {kind}")
        elif not is_given:
            output.note(f"found no {kind} in {display_name(project)}; name one with --{kind}")
    return policies, labels


def _files_of(folder: str, flavour: str | None) -> list[str]:
    from smallprint.api.extraction import open_source
    from smallprint.api.sources import BuildFile, local_name

    return open_source(BuildFile(local_name(folder), folder), flavour).files.read_so_far


def _note_stored(ref: "AppRef", db: Path | None) -> None:
    from smallprint.store import Store

    latest = Store(db).resolve(ref.id)
    output.note(f"stored as {ref}" + ("" if ref == latest else f"; the app's latest release is still {latest.release}"))


def reanalyze(
    app: Annotated[str | None, app_argument("[APP[@RELEASE]]", "One release, or one app's. By default all.")] = None,
    engine: EngineOption = EngineName.MODEL,
    llm_url: LlmUrl = None,
    llm_model: LlmModel = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Read stored policies again with the present engine.

    \b
      smallprint reanalyze com.example.app
    """
    with LlmMeter() as meter:
        done = smallprint.reanalyze(
            app,
            engine=engine,
            llm_url=llm_url,
            llm_model=llm_model,
            llm_progress=meter.show,
            config=config,
            db=db,
            progress=lambda ref: meter.note(f"read {ref}"),
        )
    output.emit(f"Releases read again with the {engine} engine: {len(done)}")
