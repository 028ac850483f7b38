"""The Play Console's export of the Data safety form."""

from smallprint.extractors.label import console_form as ids
from smallprint.extractors.label.console_form import ConsoleForm, usage
from smallprint.extractors.label.draft import LabelDraft
from smallprint.extractors.label.table import ExportRow
from smallprint.facts.label import Label, Practice
from smallprint.ontology.form import Question, missing, not_asked
from smallprint.plumbing.errors import InputError


def read(rows: list[ExportRow], name: str) -> Label:
    form = ConsoleForm(rows, name)
    draft = LabelDraft(name, "console", shows_ephemeral=True)
    collects_any = form.answer(ids.COLLECTS_ANY)
    data_types = _declared_types(form, draft)
    if not data_types and collects_any is not False and not form.type_questions():
        raise InputError(name, "is not the Play Console's own export: it has no PSL_DATA_TYPES_ rows")
    if not data_types and collects_any:
        raise InputError(name, "says that the app collects data but ticks no data type: it is unfinished or cut short")
    if data_types and not any(question.startswith(ids.USAGE) for question in form.questions):
        raise InputError(name, "is cut short: it ticks data types but has none of the rows on how they are used")
    if collects_any is False and data_types:
        draft.warn("label-inconsistent", "says that the app collects nothing, yet ticks data types; they were kept")
    for data_type in data_types:
        _declare(form, data_type, draft)
    draft.exists = collects_any is False
    draft.encrypted = form.answer(ids.ENCRYPTED)
    draft.deletable = _deletable(form)
    label = draft.finish()
    return label.model_copy(update={"summary": label.summary.model_copy(update=_console_only(form))})


def _console_only(form: ConsoleForm) -> dict[str, object]:
    sheet = form.sheet()
    if any(key.startswith("types.") for key in sheet):
        sheet.setdefault("collects", True)  # a file cut down to its ticks hides nothing by that
    return {
        "families": sheet.get("families"),
        "has_accounts": sheet["accounts"] != ("none",) if "accounts" in sheet else None,
        "missing_answers": tuple(one.id for one in missing(sheet) if _can_be_faulted(one, form)),
        "unasked_answers": tuple(one.id for one in not_asked(sheet)),
    }


def _can_be_faulted(question: Question, form: ConsoleForm) -> bool:
    """An older export is not held to later questions, nor a newer one to the choices known here."""
    known = {choice.id for choice in question.choices.values()}
    return question.id in form.questions and (not known or known.issuperset(form.chosen(question.id)))


def _declared_types(form: ConsoleForm, draft: LabelDraft) -> list[str]:
    listed = form.type_questions()
    declared = [data_type for data_type, question in listed.items() if form.answer(question, data_type)]
    for data_type in dict.fromkeys(name.split(":")[1] for name in form.questions if name.startswith(ids.USAGE)):
        if data_type in declared or not form.chosen(usage(data_type, ids.HANDLING)):
            continue
        if data_type in listed:
            draft.warn("label-inconsistent", f"{data_type} has usage answers but is not ticked, so it is not declared")
        else:
            declared.append(data_type)
    return declared


def _declare(form: ConsoleForm, data_type: str, draft: LabelDraft) -> None:
    handling = set(form.chosen(usage(data_type, ids.HANDLING)))
    purposes = {practice: form.chosen(usage(data_type, ids.PURPOSES[practice])) for practice in Practice}
    practices = [practice for practice in Practice if handling & {ids.HANDLED[practice], ids.HANDLED_BOTH}]
    if not practices:
        practices = [practice for practice in Practice if purposes[practice]] or [Practice.COLLECT]
        taken = " and ".join(practices)
        draft.warn("label-incomplete", f"{data_type} is ticked but not as collected or shared; taken as: {taken}")
    control = form.chosen(usage(data_type, ids.USER_CONTROL))
    optional = ids.OPTIONAL in control if control else None
    ephemeral = form.answer(usage(data_type, ids.EPHEMERAL))
    for practice in practices:
        draft.declare(data_type, practice, purposes[practice], optional, ephemeral)


def _deletable(form: ConsoleForm) -> bool | None:
    """The form has asked this in two ways. The later one is about deleting data apart from the account."""
    chosen = form.chosen("PSL_SUPPORT_DATA_DELETION_BY_USER")
    if not chosen:
        return form.answer(ids.OLD_DELETION)
    if "DATA_DELETION_YES" in chosen:
        return True
    # Data that goes with the account, or by itself within 90 days, is neither a yes nor a no.
    if "DATA_DELETION_NO_AUTO_DELETED" in chosen or form.text("PSL_ACCOUNT_DELETION_URL"):
        return None
    return False
