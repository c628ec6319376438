"""Works out what a function returns, from the replies of its operation."""

from dataclasses import replace
from http import HTTPStatus

from client import (
    DATA,
    STRING,
    VOID,
    Outcome,
    Outcomes,
    Reading,
    Remark,
    Reply,
    Severity,
    Type,
    named,
)
from document import Node, Unsupported
from media import best_json_type, essence
from names import member_names, type_name
from schemas import Schemas
from shapes import is_binary, kinds_of

NOTHING = Reply(VOID, Reading.NOTHING)
STATUS_NAMES = {str(status.value): status.name.lower() for status in HTTPStatus}


class Replies:
    def __init__(self, schemas: Schemas, operation: Node, name: str, remarks: list[Remark]) -> None:
        self.schemas = schemas
        self.name = name
        self.remarks = remarks
        responses = operation.entries("responses")
        self.responses = {status: node for status, node in responses.items() if not status.startswith("x-")}
        successes = [status for status in self.responses if status.startswith("2")]
        self.successes = successes or [status for status in self.responses if status == "default"]

    def error_types(self) -> list[Type]:
        """No function returns these, so only what is missing from one is worth a remark."""
        types = []
        remarks: list[Remark] = []
        for status in sorted(self.responses.keys() - self.successes):
            try:
                content = self.schemas.document.follow(self.responses[status]).entries("content")
            except Unsupported as error:
                remarks.append(Remark(Severity.LEFT_OUT, error.place, f"{error.problem}, so this error has no type"))
                continue
            if kind := best_json_type(self.schemas.document, content):
                schema = self.schemas.own_copy(content[kind].child("schema"))
                types.append(self.schemas.type_of(schema, f"{self.name}.{status}.reply", remarks))
        self.remarks += [remark for remark in remarks if remark.severity != Severity.UNTYPED]
        return types

    def reply(self, method: str) -> Reply:
        if method == "head":
            return NOTHING
        replies = {status: self.reply_of(status) for status in self.successes}
        full = [reply for reply in replies.values() if reply.reading != Reading.NOTHING]
        if not full:
            return NOTHING
        if any(reply.type != full[0].type or reply.is_json != full[0].is_json for reply in full):
            return self.outcomes(replies)
        may_be_empty = len(full) < len(replies) or any(reply.reading == Reading.JSON_IF_ANY for reply in full)
        if may_be_empty and full[0].is_json:
            return replace(full[0], reading=Reading.JSON_IF_ANY)
        return full[0]

    def reply_of(self, status: str) -> Reply:
        response = self.schemas.document.follow(self.responses[status])
        content = response.entries("content")
        if not content or status == "204":
            return NOTHING
        kind = best_json_type(self.schemas.document, content)
        schema = content[kind or next(iter(content))].child("schema")
        core = self.schemas.shapes.core(schema)
        if not kind or is_binary(core):
            if kinds_of(core) - {"string"}:
                text = f"only JSON is typed, so this reply of {next(iter(content))} is Data"
                self.remarks.append(Remark(Severity.WARNING, response.place, text))
            return Reply(DATA, Reading.BYTES)
        found = self.schemas.type_of(self.schemas.own_copy(schema), f"{self.name}.reply", self.remarks)
        reading = Reading.JSON_IF_ANY if self.schemas.shapes.is_nullable(schema) else Reading.JSON
        is_plain_json = any(essence(each) == "application/json" for each in content) or "*" in kind
        accept = "application/json" if is_plain_json else kind
        return Reply(found, reading, accept, may_be_plain_text=found == STRING and "*" in kind)

    def outcomes(self, replies: dict[str, Reply]) -> Reply:
        outcomes = Outcomes(type_name(f"{self.name}.outcome"), f"What `{self.name}` answers with, by its status.")
        labels = [STATUS_NAMES.get(status, "success" if status.upper() == "2XX" else status) for status in replies]
        names = member_names(labels, "status", reserved=["unrecognized"])
        for name, (status, reply) in zip(names, replies.items(), strict=True):
            outcomes.cases.append(Outcome(name, status, reply))
        # A range such as 2XX stands for the statuses that are not listed.
        outcomes.cases.sort(key=lambda case: (not case.is_exact, case.status))
        self.schemas.models.append(outcomes)
        accept = next((reply.accept for reply in replies.values() if reply.accept), None)
        is_all_json = all(reply.is_json or reply == NOTHING for reply in replies.values())
        return Reply(named(outcomes), Reading.BY_STATUS, accept if is_all_json else None)
