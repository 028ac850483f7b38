"""Each catalogue entry's example as a class of the fixture catalogue.apk."""

import hashlib

from smallprint.ontology.sources import load_apis

READ_ANDROID_ID = """const-string v0, "android_id"
invoke-static {v1, v0}, Landroid/provider/Settings$Secure;->getString(\
Landroid/content/ContentResolver;Ljava/lang/String;)Ljava/lang/String;
move-result-object v0
"""


def class_name(entry):
    return f"examples.{type(entry).__name__.removesuffix('Api')}_{entry.id}"


def _is_override(source):
    return source.overrides and not source.methods


def _subclasses():
    """The example of a method that apps implement is that method's body."""
    for source in filter(_is_override, load_apis().sources):
        parent, _, method = source.overrides[0].replace(".", "/").rpartition("/")
        yield (
            f".class public L{class_name(source).replace('.', '/')};\n.super L{parent};\n"
            f".method public {method}(Ljava/lang/String;)V\n.registers 10\n{source.example}\nreturn-void\n.end method\n"
        )


def _classes():
    apis = load_apis()
    codes = [(source, source.example) for source in apis.sources if not _is_override(source)]
    codes += [(sink, READ_ANDROID_ID + sink.example) for sink in apis.sinks]
    return [(f"L{class_name(entry).replace('.', '/')};", code) for entry, code in codes]


def examples_digest():
    """Built into the fixture, so that a test can tell when it is stale."""
    return hashlib.sha256(repr([*_classes(), *_subclasses()]).encode()).hexdigest()


def examples_smali():
    unknown_values = "".join(f"sget-object v{n}, Lunknown/Values;->any:Ljava/lang/Object;\n" for n in range(10))
    calls = "".join(f"invoke-static {{}}, {name}->run()V\n" for name, _ in _classes())
    everything = ("Lexamples/All;", f'const-string v0, "{examples_digest()}"\n{calls}')
    return "".join(_subclasses()) + "".join(
        f".class public {name}\n.super Ljava/lang/Object;\n.method public static run()V\n.registers 10\n"
        f"{unknown_values}{code}\nreturn-void\n.end method\n"
        for name, code in [*_classes(), everything]
    )
