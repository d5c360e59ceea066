"""A file as a person hands it over."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import Self

from scenelab_assets.engine.given import Upload
from scenelab_assets.engine.ports import Files
from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.readers import read_bytes, read_screenplay, split_episodes
from scenelab_resources.storage.files import name_for


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    part: int | None = None
    """Which episode to take, from 0, of a file that holds several."""

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(path.name.encode(errors="replace").decode(), read_bytes(path))

    @property
    def suffix(self) -> str:
        suffix = PurePath(self.name).suffix.lower()
        return suffix if re.fullmatch(r"\.[a-z0-9]{1,10}", suffix) else ""

    @cached_property
    def upload(self) -> Upload:
        return Upload(path=name_for(self.content, self.suffix), part=self.part)

    @cached_property
    def screenplay(self) -> Screenplay:
        whole = read_screenplay(self.content, self.name)
        return whole if self.part is None else split_episodes(whole)[self.part]

    def readable(self) -> Self:
        """Itself, if it is a script. Otherwise the reader's error, which names the file as the person knows it."""
        _ = self.screenplay
        return self

    @property
    def title(self) -> str:
        return self.screenplay.title or PurePath(self.name).stem

    def store(self, files: Files) -> str:
        return files.make(self.suffix, lambda: self.content)
