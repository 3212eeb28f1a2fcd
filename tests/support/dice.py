"""Reading dice and chips from a canvas's pixels."""

import numpy as np
from scipy import ndimage

from tests.support.frames import overlap

# Only a face that is turned up to the light is this bright.
LIT = 205
PALE = 110
# A quarter of the pixels, for a test that needn't count pips.
COARSE = {"device_scale_factor": 0.5}


def blobs(mask, least_share):
    """The mask's connected parts that cover at least this share of the picture, left to right."""
    labels, _ = ndimage.label(mask)
    sizes = np.bincount(labels.ravel())
    large = [labels == label for label in np.flatnonzero(sizes > mask.size * least_share) if label]
    return sorted(large, key=lambda blob: blob.nonzero()[1].min())


def dice_in(picture):
    return [ndimage.binary_fill_holes(die) for die in blobs(picture.min(axis=2) > PALE, 0.004)]


def top_faces(picture):
    """The pips on each die's brightest face, which must also be the largest."""
    faces = []
    for die in dice_in(picture):
        lit = max(blobs(die & (picture.min(axis=2) > LIT), 0.001), key=np.sum)
        face = ndimage.binary_fill_holes(lit)
        assert face.sum() > die.sum() / 2
        faces.append(len(blobs(face & (picture.max(axis=2) < PALE), 0.00008)))
    return faces


def hidden_parts(game, shapes, panels):
    """What covers or crops these masks of the canvas."""
    faults = []
    for shape in shapes:
        rows, columns = shape.nonzero()
        if shape[[0, -1]].any() or shape[:, [0, -1]].any():
            faults.append("the edge of the screen")
        scale = game.page.viewport_size["width"] / shape.shape[1]
        box = np.array([columns.min(), rows.min(), columns.max(), rows.max()]) * scale
        faults += [name for name, panel in panels.items() if overlap(box, panel)]
    return faults


def lose_and_restore_webgl(game):
    game.page.evaluate(
        """async () => {
          const canvas = document.querySelector("canvas");
          const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
          const event = (name) => new Promise((done) => canvas.addEventListener(name, done));
          control.loseContext();
          await event("webglcontextlost");
          await stepFrames({ count: 2, ms: 16 });
          control.restoreContext();
          await event("webglcontextrestored");
        }"""
    )
