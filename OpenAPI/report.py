"""Tells the user what a client lacks. What matters most comes last, where it is seen."""

from client import Client, Severity
from swift_text import one_line

LABELS = {Severity.UNTYPED: "JSONValue", Severity.WARNING: "warning", Severity.LEFT_OUT: "left out"}
TOTALS = {Severity.UNTYPED: "as JSONValue", Severity.WARNING: "with a warning", Severity.LEFT_OUT: "left out"}


def report(client: Client) -> list[str]:
    remarks = sorted(client.remarks, key=lambda remark: remark.severity)
    lines = [one_line(f"{LABELS[remark.severity]}: {remark.place}: {remark.text}.") for remark in remarks]
    summary = f"{client.name}: {client.written_count} of {client.operation_count} operations"
    summary += f", {len(client.models)} {'type' if len(client.models) == 1 else 'types'}."
    counts = {severity: sum(remark.severity == severity for remark in remarks) for severity in Severity}
    if totals := [f"{count} {TOTALS[severity]}" for severity, count in counts.items() if count]:
        summary += f" Places listed above: {', '.join(totals)}."
    return [*lines, summary]
