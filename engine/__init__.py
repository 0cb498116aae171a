"""A rule-variant engine for tarok and other games. See docs/api.md."""

from .analysis.identify import Identification
from .analysis.rescoring import Rescoring
from .api import Match, Rules, compare, diff, load, loads, playouts, rank_house_rules, replay, simulate
from .bots import Bot, bot
from .play.deal import Deal
from .play.view import View
from .problems import IllegalMove, InputError, Problem, RecordError, RuleError, SetupError, SheetError, TarokError
from .rules.plugins import Function, Plugin
from .scoring.ledger import Hand, LedgerLine

__all__ = [
    "Bot",
    "Deal",
    "Function",
    "Hand",
    "Identification",
    "IllegalMove",
    "InputError",
    "LedgerLine",
    "Match",
    "Plugin",
    "Problem",
    "RecordError",
    "Rescoring",
    "RuleError",
    "Rules",
    "SetupError",
    "SheetError",
    "TarokError",
    "View",
    "bot",
    "compare",
    "diff",
    "load",
    "loads",
    "playouts",
    "rank_house_rules",
    "replay",
    "simulate",
]
