from .moves import Move as Move
from .position import Position as Position
from .position import position_type as position_type
from .proof import Proof as Proof
from .rules import Rules as Rules
from .rules import get_rules as get_rules
