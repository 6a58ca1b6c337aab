"""Every text of the window and the page has its Chinese."""

import re
import subprocess

from programs import SOURCE

CATALOGUE = SOURCE / "client/gui/po/zh_CN.po"


def entries(po_text):
    joined = po_text.replace('"\n"', "")
    return dict(re.findall(r'^msgid "(.+)"\n(?:msgid_plural .*\n)?msgstr(?:\[0\])? "(.*)"', joined, re.MULTILINE))


def texts_of_the_page():
    """Debian's xgettext can't read TypeScript."""
    source = "".join(file.read_text() for file in SOURCE.glob("client/web/src/**/*.ts*"))
    return {text.replace('"', r'\"') for _, text in re.findall(r"""\btrn?\(\s*(["'])(.+?)\1""", source)}


def test_the_catalogue_has_exactly_the_texts_of_the_source():
    wanted = subprocess.run(["xgettext", "--from-code=UTF-8", "-C", "-k", "-ktr", "-ktrn:1,2", "-ktranslatable", "-o-",
                             SOURCE / "common/game/rules.hpp", SOURCE / "common/game/game_kinds.hpp",
                             *SOURCE.glob("client/gui/**/*.[ch]pp")], capture_output=True, check=True)
    assert entries(CATALOGUE.read_text()).keys() == entries(wanted.stdout.decode()).keys() | texts_of_the_page()


def blanks(text):
    return sorted(re.findall(r"\{.*?\}|[{}]", text))


def test_each_translation_is_there_and_has_the_same_blanks():
    assert "fuzzy" not in CATALOGUE.read_text()
    for english, chinese in entries(CATALOGUE.read_text()).items():
        assert chinese and chinese != english
        assert blanks(chinese) == blanks(english), english
