"""The store's refusals."""


class StoreError(Exception):
    """Its text is one line, fit to show a user."""


class KeyHasGames(StoreError):
    def __init__(self, owner: str) -> None:
        super().__init__(f"This key belongs to {owner}, who has finished games.")
        self.owner = owner


class KeyIsPlaying(StoreError):
    def __init__(self, owner: str) -> None:
        super().__init__(f"This key belongs to {owner}, who is in a game.")
        self.owner = owner


class NameTaken(StoreError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The name {name} is taken, or looks too like one that is.")
        self.name = name
