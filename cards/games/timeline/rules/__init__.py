"""The rules of Before or After, T1 to T6 in docs/before-or-after.md."""
