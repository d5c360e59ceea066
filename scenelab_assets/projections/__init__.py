"""From checkpoints to rows."""


def project_due(*args: object, **kwargs: object) -> None:
    pass
