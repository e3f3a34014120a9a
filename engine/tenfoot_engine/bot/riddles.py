"""Using a feature that may ask a riddle."""

from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import UseFeature
from tenfoot_engine.game.commands.player import GuessRiddle
from tenfoot_engine.game.events.exploring import RiddleAnswered
from tenfoot_engine.game.game import Result
from tenfoot_engine.game.refusals.exploring import AlreadyGuessed, RiddleAsked


def use_or_guess(player: Player, feature_id: str) -> Result:
    result = player.send(UseFeature(feature_id))
    if result.accepted or not isinstance(result.rejections[0], RiddleAsked):
        return result
    return player.send(GuessRiddle())


def guessed_wrong(result: Result) -> bool:
    wrong = any(isinstance(each, RiddleAnswered) and not each.right for each in result.events)
    return wrong or any(isinstance(each, AlreadyGuessed) for each in result.rejections)
