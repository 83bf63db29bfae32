"""A Solo game with other rules, at the table."""

from collections.abc import Iterator
from dataclasses import replace

from dominolab.app.patiences.from_rules.gestures import position_offers, position_scene
from dominolab.app.play.gestures import Offer, offers_of
from dominolab.app.play.line import line_panel
from dominolab.app.play.scene import Scene, scene_of, target_key
from dominolab.drawing.shapes import Target
from dominolab.puzzles.patiences.solo_variant import SoloVariant


@scene_of.register
def _scene(position: SoloVariant, is_narrow: bool) -> Scene:
    scene = position_scene(position, is_narrow)
    if not position.rules.has_one_line:
        return scene
    return replace(scene, panels=[*scene.panels, line_panel(position.line, is_narrow)])


@offers_of.register
def _offers(position: SoloVariant, scene: Scene) -> Iterator[Offer]:
    """An end of the line serves as the open end with its number does."""
    ends = [
        (target_key(Target(end=each.end)), target_key(each))
        for each in scene.targets()
        if each.tile and each.end is not None and not each.pile
    ]
    for found in position_offers(position, scene):
        more = [
            (*steps[:-1], new) for steps in found.gestures for old, new in ends if steps[-1] == old
        ]
        yield replace(found, gestures=[*found.gestures, *more])
