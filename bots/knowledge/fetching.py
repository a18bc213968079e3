"""Where a model's files are: in the Hugging Face hub's cache, or in the operator's folder."""

from pathlib import Path
from typing import Literal

from huggingface_hub import hf_hub_download

from bots.knowledge.encoder import FILES
from bots.knowledge.languages import Model

Source = Literal["hub", "off"] | Path


def folder_of(model: Model, source: Source) -> Path:
    """The hub is asked only for files that its cache lacks, and never if a folder is named."""
    if not isinstance(source, Path):
        return download(model)
    if names := missing(model, source):
        raise FileNotFoundError(f"{source / model.name} lacks {', '.join(names)}.")
    return source / model.name


def missing(model: Model, folder: Path) -> list[str]:
    return [name for name in FILES if not (folder / model.name / name).is_file()]


def download(model: Model, into: Path | None = None) -> Path:
    repository, folder = f"{model.owner}/{model.name}", into and into / model.name
    paths = [
        hf_hub_download(repository, name, revision=model.revision, local_dir=folder)
        for name in FILES
    ]
    return Path(paths[0]).parent
