"""The oracle for Python, on jedi. See protocol.ts. Run it where the repository's dependencies are installed."""

import json
import sys
from functools import cache
from pathlib import Path

import jedi
import parso

ROOT = Path.cwd()
SCOPES = ("funcdef", "classdef")
WRAPPERS = ("async_stmt", "async_funcdef", "decorated")
QUESTION = json.load(sys.stdin)
TRACKED = {ROOT / path: path for path in QUESTION["files"]}
# The "smart" path adds each folder with no __init__.py, where a module can then hide a namespace package.
PROJECT = jedi.Project(ROOT, smart_sys_path=False, added_sys_path=[str(ROOT / "src"), str(ROOT)])


@cache
def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8-sig", errors="replace")


@cache
def names_in(path):
    used = parso.parse(text_of(path)).get_used_names()
    return {name.start_pos: name for same in used.values() for name in same}


@cache
def script_of(path):
    return jedi.Script(text_of(path), path=ROOT / path, project=PROJECT, environment=jedi.InterpreterEnvironment())


def with_decorators(node):
    while node.parent.type in WRAPPERS:
        node = node.parent
    return node


def names_a_scope(name):
    return name.parent.type in SCOPES and name.parent.name is name


def overloads_of(node):
    """The signatures and then the implementation, or the node alone."""
    if node.type != "funcdef":
        return [node]
    siblings = node.search_ancestor(*SCOPES, "file_input").iter_funcdefs()
    same = [other for other in siblings if other.name.value == node.name.value]
    marks = [mark.get_code(include_prefix=False) for other in same for mark in other.get_decorators()]
    return same if any("overload" in mark for mark in marks) else [node]


def describe(path, node):
    overloads = overloads_of(node)
    node = overloads[-1]
    owner = node.search_ancestor(*SCOPES)
    in_class = owner is not None and owner.type == "classdef"
    definition = {
        "kind": "type" if node.type == "classdef" else "method" if in_class else "function",
        "name": node.name.value,
        "path": path,
        "start": with_decorators(node).start_pos[0],
        "end": node.get_last_leaf().start_pos[0],
        "declaredAt": [line for each in overloads for line in (each.name.line, with_decorators(each).start_pos[0])],
    }
    if in_class and node.name.value == "__init__":
        definition["constructs"] = describe(path, owner)
    return definition


def target_of(found):
    path = TRACKED[found.module_path]
    name = names_in(path).get((found.line, found.column))
    if name is not None and found.type != "module" and names_a_scope(name):
        return describe(path, name.parent)
    line = found.line or 1
    return {"kind": "other", "name": found.name, "path": path, "start": line, "end": line, "declaredAt": [line]}


def role_of(name):
    if name.search_ancestor("import_from", "import_name"):
        return "import"
    if name.is_definition():
        return "definition"
    return "call" if name.get_next_leaf() == "(" else "use"


def definitions_of(path, name):
    # Asked about `a.b = 1`, jedi answers with that very line, wherever the attribute was declared.
    if name.is_definition() and name.parent.type == "trailer":
        return []
    try:
        return script_of(path).goto(*name.start_pos, follow_imports=True)
    except Exception as error:
        print(f"jedi failed at {path}:{name.line}: {error!r}", file=sys.stderr)
        return []


def resolve(path, name):
    found = [each for each in definitions_of(path, name) if each.type != "namespace"]
    targets = [target_of(each) for each in found if each.module_path in TRACKED]
    defined = "inside" if targets else "outside" if found else "unknown"
    place = {"path": path, "line": name.line, "name": name.value}
    return {**place, "role": role_of(name), "defined": defined, "targets": targets}


def enclosing_definitions():
    for path, change in QUESTION["changes"].items():
        for name in filter(names_a_scope, names_in(path).values()):
            found = describe(path, name.parent)
            if any(found["start"] <= edit["start"] and edit["end"] <= found["end"] for edit in change["edits"]):
                yield found


def identifiers(wanted):
    for path in QUESTION["files"]:
        added = set(QUESTION["changes"].get(path, {}).get("added", []))
        if not added and not any(word in text_of(path) for word in wanted):
            continue
        names = [name for _, name in sorted(names_in(path).items())]
        renamed = [name for name in names if name.value in wanted and name.parent.type == "import_as_name"]
        words = wanted | {name.parent.children[-1].value for name in renamed}
        yield from (resolve(path, name) for name in names if name.line in added or name.value in words)


enclosing = list(enclosing_definitions())
json.dump({"enclosing": enclosing, "identifiers": list(identifiers({each["name"] for each in enclosing}))}, sys.stdout)
