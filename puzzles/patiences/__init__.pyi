from .from_rules import Position as Position
from .from_rules import position_type as position_type
from .moves import Move as Move
from .patience import Patience as Patience
from .proof import Proof as Proof
from .rules import Rules as Rules
from .rules import get_rules as get_rules
