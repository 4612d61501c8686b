class ShopError(Exception):
    """A refusal that the API passes on to its caller, with the code if there is one."""

    def __init__(self, message, code=None):
        super().__init__(message)
        self.code = code
