"""The commands that show one stored release: `apps`, `report` and `explain`."""

from typing import Annotated

import typer

import smallprint
from smallprint.cli import gate, output, rendering
from smallprint.cli.options import (
    ConfigFile,
    Database,
    Full,
    ListFormat,
    Output,
    Reading,
    Regimes,
    Rules,
    StoredApp,
    TextOrJson,
)
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import SmallprintError


def apps(form: ListFormat = TextOrJson.TEXT, db: Database = None) -> None:
    """List the stored apps.

    \b
      smallprint apps
      smallprint apps --db corpus.db --format json
    """
    stored = smallprint.apps(db=db)
    if form is TextOrJson.JSON:
        rendering.show_json(stored)
    elif stored:
        from smallprint.reports.terminal import draw_apps

        rendering.show(lambda screen: draw_apps(screen, stored))
    else:
        output.note("Nothing is stored yet. `smallprint audit` stores a release.")


def report(
    app: StoredApp,
    form: rendering.ReportFormatOption = None,
    file: Output = None,
    full: Full = False,
    fail_on: gate.FailOn = None,
    baseline: gate.Baseline = None,
    rules: Rules = None,
    reading: Reading = None,
    regimes: Regimes = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Show a stored release's report.

    \b
      smallprint report com.example.app
      smallprint report com.example.app@2.0+20 -o report.html
    """
    form = rendering.report_format(form, file)
    earlier = gate.load_baseline(baseline, reading, db, config, rules)
    stored = smallprint.report(app, reading=reading, rules=rules, regimes=regimes, db=db, config=config)
    if earlier and baseline == stored.app.id:
        raise SmallprintError(
            f"--baseline {baseline} is its latest release; name the one to compare with as APP@RELEASE"
        )
    check_target(file, [baseline or ""], db=db, config=config)
    if earlier:
        earlier.check_app(stored)
    rendering.show_report(stored, form, file, full=full, stored=True, db=db)
    gate.enforce(stored, fail_on, earlier, gate.judge(stored, fail_on, earlier, remember=False))


def explain(
    app: StoredApp,
    finding_id: Annotated[str, typer.Argument(metavar="FINDING_ID", help="A finding's id, or its first characters.")],
    form: ListFormat = TextOrJson.TEXT,
    rules: Rules = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Print one finding's proof, and its rule and match.

    \b
      smallprint explain com.example.app 2d3885e811
    """
    from smallprint.api.reporting import finding_named
    from smallprint.reports.explanation import draw_explanation

    stored = smallprint.report(app, reading=reading, rules=rules, db=db, config=config)
    found = finding_named(stored, finding_id)
    if form is TextOrJson.JSON:
        rendering.show_json(found)
    else:
        rendering.show(lambda screen: draw_explanation(screen, stored, found))
