"""Errors whose message is French and meant to be shown as it is."""


class Refused(Exception):
    """An action or an input was turned down. Nothing was changed."""


class StorageError(Refused):
    """The data folder cannot be read or written."""
