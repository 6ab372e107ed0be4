"""The history that content's models keep."""

from functools import cache
from typing import Any

from simple_history.manager import HistoryManager
from simple_history.models import HistoricalRecords


class _Manager(HistoryManager):
    @classmethod
    @cache
    def from_queryset(cls, queryset_class: Any) -> Any:
        """The library would build this class again at each `.history`, which costs as much as a query."""
        return super().from_queryset(queryset_class)


class History(HistoricalRecords):
    def __init__(self, **options: Any) -> None:
        super().__init__(history_manager=_Manager, **options)
