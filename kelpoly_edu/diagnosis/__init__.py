"""What each pupil has not understood, from the records: history -> moves -> findings."""
