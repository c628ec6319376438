"""Fails unless every screen has an iOS view, and every Intent a sender. Both lists are read from the engines' source.

A screen has a view if an app casts to its Store. An Intent has a sender if it is the argument of a `send` in a file
that holds that Store, or the engine offers it as the action of a message. One that its comment calls
superseded stays only for released callers, and needs none.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def read(paths: Iterable[Path]) -> list[str]:
    """The code of each file, less its comment lines and its superseded cases."""
    unwanted = r"(?m)^\s*//.*Superseded by.*\n\s*case .*$|^\s*//.*$"
    return [re.sub(unwanted, "", path.read_text()) for path in sorted(paths)]


def bodies(declaration: str, code: str) -> Iterator[str]:
    """What is between the braces of each declaration that matches."""
    for match in re.finditer(declaration + r"[^{]*\{", code):
        depth = 1
        for brace in re.finditer(r"[{}]", code[match.end() :]):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                yield code[match.end() : match.end() + brace.start()]
                break


def cases(enum: str, code: str) -> list[str]:
    """The names of an enum's cases."""
    lines = re.findall(r"\bcase (.+)", re.sub(r"\([^()]*\)", "", "\n".join(bodies(rf"\benum {enum}\b", code))))
    return [name for line in lines for name in re.findall(r"\w+", line)]


def unsent(owner: str, intents: list[str], views: str, engine: str = "") -> Iterator[str]:
    """A line for each Intent that nothing sends."""
    if not intents:
        yield f"No Intent was found for {owner}."
    sent = re.findall(r"\b(?:send|intent)(?:\(|: \{(?: _ in)?)\s*\.(\w+)", views)
    offered = re.findall(r"\baction: (?:\{ )?\.(\w+)", engine)
    yield from (f"Nothing sends .{intent} of {owner}." for intent in intents if intent not in sent + offered)


def app_problems(app: Path) -> Iterator[str]:
    """What one app lacks."""
    folders = ("Engine", "Screens", "Sources")
    engine = "\n".join(read(path for folder in folders for path in app.glob(f"{folder}/**/*.swift")))
    views = read(path for path in app.glob("iOS/**/*.swift") if path.parent.name != "UIKit")
    screens = re.findall(r"\b(?:struct|class) (\w+): (?:\w+, )*(?:List)?Screen\b", engine)
    if not screens:
        yield f"No screen was found in {app.name}."
    for screen in screens:
        if not any(re.search(rf"\bas\?? Store<{screen}>", view) for view in views):
            yield f"{screen} has no view."
        code = "\n".join(bodies(rf"\b(?:struct|class|extension) {screen}(?=[: ])", engine))
        own_views = "\n".join(view for view in views if f": Store<{screen}>" in view)
        yield from unsent(screen, cases("Intent", code), own_views, code)


def main() -> None:
    """Checks every app that has an iOS folder, and the list view that they share."""
    apps = [*(folder.parent for folder in sorted(ROOT.glob("Apps/*/iOS"))), ROOT / "Tutorial"]
    problems = [problem for app in apps for problem in app_problems(app)]
    list_intents = cases("ListIntent", "\n".join(read(ROOT.glob("Sources/TandemScreens/**/*.swift"))))
    problems += unsent("ListIntent", list_intents, "\n".join(read(ROOT.glob("Sources/TandemSwiftUI/**/*.swift"))))
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
