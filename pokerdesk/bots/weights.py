"""Network weights on disk: plain arrays in an .npz file, never a pickle."""

import zlib
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from pokerdesk.bots.batch.bits import Floats
from pokerdesk.text import tr

FORMAT = 2
Weights = Mapping[str, Floats]


class WeightsError(ValueError):
    """A file of weights is missing or cannot be used; the message says which and why."""


def save_weights(weights: Weights, path: Path) -> None:
    """Write `weights` to `path`, at half precision and with the format's version."""
    halved = {name: array.astype(np.float16) for name, array in weights.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, format=np.array(FORMAT), **halved)


def load_weights(path: Path, inputs: Mapping[str, int | str]) -> Weights:
    """Return the weights at `path`, or raise `WeightsError`.

    `inputs` names each layer, with its number of inputs or the layer whose outputs it takes.
    """
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            weights = {name: archive[name].astype(np.float32) for name in archive.files}
        if weights.pop("format") != FORMAT:
            raise ValueError("another version")
        for layer, source in inputs.items():
            width = source if isinstance(source, int) else len(weights[f"{source}.bias"])
            if weights[f"{layer}.weight"].shape != (width, len(weights[f"{layer}.bias"])):
                raise ValueError("wrong shape")
        if not all(np.isfinite(array).all() for array in weights.values()):
            raise ValueError("not finite")
    except FileNotFoundError:
        message = tr("The bot's weights are missing ({path}). Install pokerdesk again.")
        raise WeightsError(message.format(path=path)) from None
    except (
        OSError, ValueError, KeyError, TypeError, EOFError, RuntimeError, BadZipFile, zlib.error
    ) as error:  # fmt: skip
        message = tr("The bot's weights are damaged ({path}). Install pokerdesk again.")
        raise WeightsError(message.format(path=path)) from error
    return weights


def dense(weights: Weights, layer: str, rows: np.ndarray) -> Floats:
    """Return `rows` put through the linear `layer` of `weights`."""
    result: Floats = rows.astype(np.float32, copy=False) @ weights[f"{layer}.weight"]
    result += weights[f"{layer}.bias"]
    return result


def relu(rows: Floats) -> Floats:
    """Zero the negative entries of `rows` in place, and return it."""
    return np.maximum(rows, np.zeros(rows.shape[1], np.float32), out=rows)
