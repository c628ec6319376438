"""Makes a client of a spec.

Every operation is read before any is chosen, so that a name is the same whichever are chosen.
"""

from fnmatch import fnmatchcase
from functools import partial

import swagger
from client import Client, Model, Outcomes, Remark, Severity, Struct, Type, Union, summary_of
from declarations import Declarations
from document import Document, Failure, Unsupported
from inline_names import NAMING_ORDER, InlineNames
from loose_types import drop_unread_keywords
from names import Scope
from operations import Operation, add_functions, find_operations, name_operations
from released_types import ReleasedTypes
from schemas import Schemas
from servers import credential_factories, first_address, is_absolute, scheme_remarks
from shapes import extend_reference


def assemble(document: Document, name: str, patterns: list[str], released: Declarations | None) -> Client:
    """`patterns` choose the operations. With none, all are chosen. `released` is the client whose types are kept."""
    if released:
        document.is_read_as_released = True
        document.revise(partial(drop_unread_keywords, document))
    elif document.is_3_1:
        document.revise(extend_reference)
    root = document.root
    remarks = header_remarks(document)
    address = first_address(swagger.servers(document) if document.is_swagger else root.children("servers"))
    if not is_absolute(address):
        remarks.append(address_remark(document, name, address))
    path_remarks: list[Remark] = []
    operations = find_operations(document, path_remarks)
    if not operations:
        raise Failure("; ".join(["it has no operations", *(remark.text for remark in path_remarks)]))
    scope = Scope(["baseURL"])
    name_operations(document, operations, scope)
    refused_schemes: dict[str, Unsupported] = {}
    credentials = credential_factories(document, scope, refused_schemes)
    schemas = Schemas(document, inline_names(document, operations))
    for operation in [operation for operation in operations if not operation.is_left_out]:
        try:
            add_functions(operation, schemas, scope, address)
        except Unsupported as error:
            operation.leave_out(error)
    name_models(schemas.models, name)
    if released:
        keep_released_types(released, schemas, operations)
    box_cycles(schemas.models)
    cut_union_cycles(schemas.models)

    chosen = choose(operations, patterns)
    functions = [function for operation in chosen for function in operation.functions]
    models = reachable_models([used for function in functions for used in function.used_types()])
    remarks += [] if patterns else path_remarks
    remarks += scheme_remarks(document, refused_schemes, [operation.source for operation in chosen])
    remarks += missing_id_remarks(chosen)
    remarks += [remark for operation in chosen for remark in operation.remarks]
    remarks += [remark for model in models for remark in model.remarks]
    return Client(
        name=name,
        summary=summary_of(root.child("info")) or root.child("info").text("title") or f"The API of {name}.",
        address=address,
        credentials=credentials,
        functions=sorted(functions, key=lambda function: function.name),
        models=sorted(models, key=lambda model: model.name),
        remarks=list(dict.fromkeys(remarks)),
        operation_count=len(chosen),
        written_count=sum(not operation.is_left_out for operation in chosen),
    )


def header_remarks(document: Document) -> list[Remark]:
    root = document.root
    if not root.keys() & {"openapi", "swagger", "paths"}:
        raise Failure("it is not an OpenAPI or Swagger file")
    remarks = []
    if not root.keys() & {"openapi", "swagger"}:
        remarks.append(Remark(Severity.WARNING, "openapi", "it is missing, so the spec is read as OpenAPI 3.1"))
    for key in ("title", "version"):
        if not root.child("info").text(key):
            remarks.append(Remark(Severity.WARNING, f"info.{key}", "it is missing"))
    return remarks


def address_remark(document: Document, name: str, address: str) -> Remark:
    problem = f"“{address}” is not a whole http address" if address else "the spec names no server"
    advice = f"Make the client's address with {name}.baseURL(server:)"
    return Remark(Severity.WARNING, "host" if document.is_swagger else "servers", f"{problem}. {advice}")


def missing_id_remarks(operations: list[Operation]) -> list[Remark]:
    unnamed = [operation for operation in operations if not operation.id and not operation.is_left_out]
    if not unnamed:
        return []
    text = f"operations with no operationId ({len(unnamed)}) are named after method and path, such as {unnamed[0].name}"
    return [Remark(Severity.WARNING, "paths", text)]


def inline_names(document: Document, operations: list[Operation]) -> InlineNames:
    names = InlineNames(document)
    paths = {path: index for index, path in enumerate(document.root.child("paths"))}
    sendable = [operation for operation in operations if operation.method in NAMING_ORDER]
    for operation in sorted(sendable, key=lambda each: (paths[each.path], NAMING_ORDER.index(each.method))):
        names.name_operation(operation.source, operation.id or f"{operation.path}_{operation.method}")
    names.name_components()
    return names


def name_models(models: list[Model], client_name: str) -> None:
    """A name that the spec gives comes before one that is made up, and any name before a numbered one."""
    scope = Scope([client_name])
    # An outcome is then a `Swift.Equatable`, which a model called Swift would hide.
    if any(isinstance(model, Outcomes) for model in models) and any(model.name == "Equatable" for model in models):
        scope.claim("Swift")
    reserved = set(scope.names)
    repeated = []
    for model in sorted(models, key=lambda model: not model.is_named_by_spec):
        if model.name in scope.names:
            repeated.append(model)
        else:
            scope.claim(model.name)
    for model in repeated:
        model.name = scope.claim(f"{model.name}Model" if model.name in reserved else model.name)


def keep_released_types(released: Declarations, schemas: Schemas, operations: list[Operation]) -> None:
    types = ReleasedTypes(released, schemas)
    for model in schemas.models:
        if isinstance(model, Struct):
            types.keep_in_struct(model)
    for operation in operations:
        for function in operation.functions:
            types.keep_in_function(function, operation.remarks)


def box_cycles(models: list[Model]) -> None:
    """Boxes enough fields that no struct holds itself directly."""
    finished: set[Struct] = set()
    trail: set[Struct] = set()

    def visit(struct: Struct) -> None:
        trail.add(struct)
        for field in struct.fields:
            held = field.type.model
            if held in trail:
                field.is_boxed = True
            elif isinstance(held, Struct) and held not in finished:
                visit(held)
        trail.remove(struct)
        finished.add(struct)

    for model in models:
        if isinstance(model, Struct) and model not in finished:
            visit(model)


def cut_union_cycles(models: list[Model]) -> None:
    """Removes each choice by which a union would read itself for ever. Its other choices are all that it can be."""
    finished: set[Union] = set()

    def visit(union: Union, trail: set[Union]) -> None:
        union.choices = [choice for choice in union.choices if choice.type.model not in trail]
        for choice in union.choices:
            if isinstance(choice.type.model, Union) and choice.type.model not in finished:
                visit(choice.type.model, trail | {choice.type.model})
        finished.add(union)

    for model in models:
        if isinstance(model, Union) and model not in finished:
            visit(model, {model})


def choose(operations: list[Operation], patterns: list[str]) -> list[Operation]:
    for pattern in patterns:
        if not any(matches(operation, pattern) for operation in operations):
            tags = sorted({tag for operation in operations for tag in tags_of(operation)})
            advice = f"The tags are {', '.join(tags)}" if tags else "The spec has no tags"
            raise Failure(f"“{pattern}” matches no operation ID or tag. {advice}")
    return [each for each in operations if not patterns or any(matches(each, pattern) for pattern in patterns)]


def tags_of(operation: Operation) -> list[str]:
    return [str(tag) for tag in operation.source.listed("tags")]


def matches(operation: Operation, pattern: str) -> bool:
    labels = [label.lower() for label in [operation.id, operation.name, *tags_of(operation)]]
    return any(label == pattern.lower() or fnmatchcase(label, pattern.lower()) for label in labels)


def reachable_models(types: list[Type]) -> list[Model]:
    found: dict[Model, None] = {}
    pending = types[::-1]
    while pending:
        model = pending.pop().innermost_model
        if model and model not in found:
            found[model] = None
            pending += model.used_types()[::-1]
    return list(found)
