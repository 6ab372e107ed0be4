from tests.play.conftest import same_luck  # noqa: F401
