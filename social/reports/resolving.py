"""Use cases: what a moderator does about a report. Each is recorded with who and why."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts import moderation
from accounts.models import Player
from accounts.refusals import AccountRefusal
from social.models import Report
from social.refusals import SocialRefusal
from social.reports.schemas import ReportReason, ReportStatus


def resolve(operator: Player, report: Report, reason: str) -> None:
    _close(operator, report, reason, ReportStatus.RESOLVED)


def dismiss(operator: Player, report: Report, reason: str) -> None:
    _close(operator, report, reason, ReportStatus.DISMISSED)


@transaction.atomic
def rename(operator: Player, report: Report, reason: str, name: str) -> None:
    """Which also settles every other report of that player's name."""
    moderation.rename(operator, report.player, reason, name)
    _close(operator, report, reason, ReportStatus.RESOLVED, Q(reason=ReportReason.NAME))


@transaction.atomic
def ban(operator: Player, report: Report, reason: str) -> None:
    """Which settles every report of that player."""
    moderation.ban(operator, report.player, reason)
    _close(operator, report, reason, ReportStatus.RESOLVED, Q(player=report.player))


@transaction.atomic
def _close(
    operator: Player, report: Report, reason: str, status: ReportStatus, also: Q | None = None
) -> None:
    moderation.require(operator, moderation.MODERATE_PLAYER)
    if not moderation.outranks(operator, report.player):
        raise AccountRefusal.OPERATOR_OUTRANKS()
    rows = Report.objects.filter(player=report.player, status=ReportStatus.OPEN)
    settled = list(rows.filter(Q(id=report.id) | (also or Q())).order_by("id").select_for_update())
    if report not in settled:
        raise SocialRefusal.REPORT_CLOSED()
    for row in settled:
        row.status, row.closed_at = status, timezone.now()
        row.save(update_fields=["status", "closed_at"])
        moderation.record(operator, f"report_{status}", row, reason, player=report.player)
