"""The page's modules as one script, and its styles as one sheet: sixty requests took half of a first visit.

It knows only the forms that the page uses. Any other is left in place, where a browser refuses it.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(\{[\w, ]+\})|(\w+)) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_DEFAULT = re.compile(r"^export default ", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)


def script(main: Path) -> str:
    """Each module is a function that returns its exports, called once, after those that it imports."""
    names: dict[Path, str] = {}
    parts: list[str] = []

    def added(file: Path) -> str:
        def bound(found: re.Match[str]) -> str:
            return f"const {found[1] or f'{{ default: {found[2]} }}'} = {added((file.parent / found[3]).resolve())};"

        if file not in names:
            names[file] = f"${len(names)}_{file.stem}"
            source = _IMPORT.sub(bound, file.read_text(encoding="utf-8"))
            exported = [name for _, name in _EXPORT.findall(source)]
            source, has_default = _DEFAULT.subn("const $default = ", _EXPORT.sub(r"\1", source))
            returned = ", ".join(exported + ["default: $default"] * has_default)
            parts.append(f"const {names[file]} = (() => {{\n{source}\nreturn {{ {returned} }};\n}})();\n")
        return names[file]

    added(main.resolve())
    return "".join(parts)


def sheet(main: Path) -> str:
    """What it imports must be beside it, so that their addresses keep their meaning."""
    text = main.read_text(encoding="utf-8")
    return _STYLE_IMPORT.sub(lambda found: sheet(main.with_name(found[1])), text)
