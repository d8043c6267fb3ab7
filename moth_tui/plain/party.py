"""Tells someone who is in a party, and not at one of its tables, how it stands."""

from moth_tui.contract.party import PartyHandle, PartyInfo, PartyStage, Presence
from moth_tui.words.party import party_status
from moth_tui.words.results import ordinal, result_lines
from moth_tui.words.sentences import listed, plural

AFTER_THE_PARTY = "Type rematch to play again, or leave."
_LEADERS_TOLD = 3
_ABSENCES = {Presence.AWAY: ", away", Presence.LEFT: ", left"}


def standings(info: PartyInfo) -> list[str]:
    lines = [
        f"{s.place}. {s.name}: {plural(s.points, 'point')}{_ABSENCES.get(s.presence, '')}."
        for s in info.standings
    ]
    for table in info.tables:
        if table.playing:
            title = "The final" if table.is_final else f"Table {table.number}"
            lines.append(f"{title}: {listed(table.names)}.")
    return [*lines, f"About {plural(info.minutes_left, 'minute')} left."]


class PartyNarrator:
    """Speaks once for each stage, since reading forty names at every change would never end."""

    def __init__(self, party: PartyHandle) -> None:
        self.party = party
        self._told: object = None

    def report(self, name: str) -> list[str]:
        info, presence = self.party.info, self.party.presence
        if (
            stage := (info.stage, info.heat, presence)
        ) == self._told or presence is Presence.PLAYING:
            return []
        self._told = stage
        if info.result is not None:
            return ["Party results.", *result_lines(info.result), AFTER_THE_PARTY]
        lines = []
        if any(standing.points for standing in info.standings):
            leaders = ", ".join(f"{s.name} {s.points}" for s in info.standings[:_LEADERS_TOLD])
            lines.append(f"Leading: {leaders}.")
            for own in (standing for standing in info.standings if standing.name == name):
                lines.append(f"You are {ordinal(own.place)} with {plural(own.points, 'point')}.")
        lines.append(party_status(info, presence))
        if info.stage is PartyStage.HEAT:
            lines.append(f"Type standings, or watch{', or sit to play' * (presence is None)}.")
        return lines
