"""The store's refusals."""


class StoreError(Exception):
    """Its text is one line, fit to show a user."""


class NameTaken(StoreError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The name {name} is taken, or looks too like one that is.")
