"""A deck's whole check: its findings and its figures."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from cards.balance.checks import Checks, Figures
from cards.balance.findings import LEVELS, Finding, in_order

#: Raise it whenever a check, a card's layout or the stored form changes, so that stored reports are made again.
EDITION = 7


@dataclass(frozen=True, slots=True)
class Report:
    #: What made it, and so can explain it.
    checks: Checks[Any, Any]
    findings: list[Finding]
    figures: Figures
    dismissed: list[Finding] = field(default_factory=list)

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(finding.level for finding in self.findings)
        return {level: found[level] for level in LEVELS}

    def dismissing(self, keys: Collection[str]) -> "Report":
        """An error stays whatever is dismissed, as play or print would still be refused."""
        if not keys and not self.dismissed:
            return self
        kept: list[Finding] = []
        dismissed: list[Finding] = []
        for finding in in_order([*self.findings, *self.dismissed], self.checks.meanings):
            (dismissed if finding.level != "error" and finding.key in keys else kept).append(finding)
        return replace(self, findings=kept, dismissed=dismissed)

    def to_json(self) -> dict[str, Any]:
        findings = [(f.code, f.level, f.message, f.items, f.subject) for f in (*self.findings, *self.dismissed)]
        return {"findings": findings, "figures": asdict(self.figures)}

    @classmethod
    def from_json(cls, checks: Checks[Any, Any], data: dict[str, Any]) -> "Report":
        """With nothing dismissed."""
        findings = (Finding(c, level, m, tuple(items), s) for c, level, m, items, s in data["findings"])
        return cls(checks, in_order(findings, checks.meanings), checks.open_figures(data["figures"]))
