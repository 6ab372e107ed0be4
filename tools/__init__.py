"""What developers run through `make`. None of it is in the wheel."""
