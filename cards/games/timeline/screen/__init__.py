"""The pages on which Before or After is played."""
