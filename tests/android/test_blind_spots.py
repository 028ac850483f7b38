import pytest

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.blind_spots import find_blind_spots
from smallprint.extractors.android.owners import Owners
from smallprint.extractors.android.signs import load_signs
from smallprint.ontology.sdks import load_catalogue
from tests.android.build_parts import MAIN, Class, manifest, program


def notices(files=(), classes=(MAIN,)):
    app, code = manifest(), program(*classes)
    found = find_blind_spots(BuildFiles("app.apk", app, files=tuple(files)), code, Owners(app, code, load_catalogue()))
    return {notice.code: notice.message for notice in found}


def notices_of_example(sign):
    return notices(files=[sign.example]) if "/" in sign.example else notices(classes=[MAIN, sign.example])


def test_an_ordinary_app_has_none():
    assert notices(["assets/fonts/a.ttf", *(sign.example for sign in load_signs()["plumbing"])]) == {}


@pytest.mark.parametrize("sign", load_signs()["frameworks"], ids=lambda sign: sign.name)
def test_each_framework_is_named_once(sign):
    found = notices_of_example(sign)
    assert list(found) == ["framework-code"]
    assert sign.name in found["framework-code"]


@pytest.mark.parametrize("sign", load_signs()["packers"], ids=lambda sign: sign.name)
def test_each_packer_is_named(sign):
    assert sign.name in notices_of_example(sign)["packed"]


def test_an_unknown_packer_shows_as_missing_code():
    assert MAIN in notices(classes=["x.Shell"])["missing-code"]
    assert list(notices(classes=[])) == ["no-code"]


def test_native_libraries_are_named_once_for_all_processors():
    assert notices(["lib/x86/libfast.so", "lib/arm64-v8a/libfast.so"]) == {
        "native-code": "Native code was not read: libfast.so."
    }


def test_dynamic_loading_names_who_loads():
    def loader(name):
        return Class(name, calls=("dalvik.system.DexClassLoader.<init>",))

    assert notices(classes=[MAIN, loader("androidx.multidex.MultiDex")]) == {}
    found = notices(["assets/extra.dex"], [loader(MAIN), loader("com.facebook.ads.Loader")])
    assert "Meta Audience Network, the app" in found["dynamic-code"]
    assert "assets/extra.dex" in found["embedded-code"]
