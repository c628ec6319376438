"""Gives a client of the first release the types that it has had, where the spec alone does not tell which they were.

The release made an enumeration of some choices of constants and not of others, and one type of some 3.1 bodies that are
written alike. The client itself shows which. Only such a reading of today's schema is kept, so edits to a spec count.
"""

import json
import re
from collections import defaultdict
from dataclasses import replace

from client import ANY_JSON, Enumeration, Function, Model, Remark, Severity, Struct, Type, Union, named
from declarations import Declarations
from loose_types import KEPT, likely_loose_type
from schemas import Schemas
from shapes import choices_of


class ReleasedTypes:
    def __init__(self, released: Declarations, schemas: Schemas) -> None:
        self.released = released
        self.is_3_1 = schemas.document.is_3_1
        self.sources = dict(schemas.models_by_id.values())
        self.declared_by_text: dict[str, list[Model]] = defaultdict(list)
        for model in self.sources:
            if model.name in released.types and not model.is_named_by_spec:
                self.declared_by_text[self.text_of(model)].append(model)

    def keep_in_struct(self, struct: Struct) -> None:
        for field in struct.fields:
            field.type = self.kept(field.type, self.released.field_type(struct.name, field.name), struct.remarks)

    def keep_in_function(self, function: Function, remarks: list[Remark]) -> None:
        for name, argument in zip(function.argument_names, function.arguments, strict=True):
            argument.type = self.kept(argument.type, self.released.argument_type(function.name, name), remarks)
        result = self.kept(function.reply.type, self.released.result_type(function.name), remarks)
        function.reply = replace(function.reply, type=result)
        function.error_types = [self.kept_error(error_type) for error_type in function.error_types]

    def kept_error(self, found: Type) -> Type:
        model = found.innermost_model
        if not model or model.name in self.released.types:
            return found
        return next(map(named, self.twins(model)), found)

    def kept(self, found: Type, old_text: str, remarks: list[Remark]) -> Type:
        """`old_text` is the type that the client has in this place. It is empty if the place is new."""
        if found.element:
            return replace(found, element=self.kept(found.element, old_text, remarks))
        model = found.model
        if model is None or model not in self.sources:
            return found
        old_name = "".join(re.findall(r"\w+", old_text)[-1:])
        if isinstance(model, Enumeration) and (loose := self.loose_type(model, old_name)):
            remarks.append(Remark(Severity.WARNING, self.sources[model].place, KEPT))
            return loose
        twin = next((twin for twin in self.twins(model) if twin.name == old_name), model)
        if isinstance(model, Struct) and isinstance(twin, Struct) and model.is_patch:
            twin.is_patch = True
        return named(twin)

    def loose_type(self, enumeration: Enumeration, old_name: str) -> Type | None:
        schema = self.sources[enumeration]
        if not choices_of(schema) or enumeration.name in self.released.types:
            return None
        if old_name:
            return next((loose for loose in (ANY_JSON, enumeration.raw_type) if str(loose) == old_name), None)
        return likely_loose_type(schema) if self.is_3_1 else None

    def twins(self, model: Model) -> list[Model]:
        """The client's types whose schemas are written just as this one's is."""
        may_be_shared = self.is_3_1 and isinstance(model, Struct | Union) and not model.is_named_by_spec
        return self.declared_by_text[self.text_of(model)] if may_be_shared else []

    def text_of(self, model: Model) -> str:
        schema = self.sources[model]
        return json.dumps([schema.file, schema], sort_keys=True, default=str)
