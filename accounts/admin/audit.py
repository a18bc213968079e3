"""The record of what operators have done. Nobody can change it here."""

from django.contrib import admin
from django.db.models import Q
from django.utils.html import format_html

from accounts.admin.base import ReadOnlyAdmin
from accounts.admin.listing import Choice, ago, badge
from accounts.models import OperatorAction


class SubjectFilter(Choice):
    title, parameter_name = "subject", "subject"
    options = {
        kind: (f"{kind.capitalize()}s", Q(subject_type=kind))
        for kind in ("game", "player", "pack", "application", "report")
    }


@admin.register(OperatorAction)
class AuditAdmin(ReadOnlyAdmin[OperatorAction]):
    heading = "Audit log"
    list_display = ("when", "who", "what", "subject", "detail", "reason")
    list_display_links = None
    list_filter = (SubjectFilter,)
    search_fields = ("=operator_name", "=subject_id", "=action", "reason")
    search_help_text = "Operator, action, subject's id or words of a reason"

    @admin.display(description="When")
    def when(self, entry: OperatorAction) -> str:
        return ago(entry.created_at)

    @admin.display(description="Operator")
    def who(self, entry: OperatorAction) -> str:
        return entry.operator_name

    @admin.display(description="Action")
    def what(self, entry: OperatorAction) -> str:
        return badge(entry.label)

    @admin.display(description="Subject")
    def subject(self, entry: OperatorAction) -> str:
        text = f"{entry.subject_type.capitalize()} {entry.subject_id[:8]}"
        for pages in self.admin_site._registry.values():
            if isinstance(pages, ReadOnlyAdmin) and pages.opts.model_name == entry.subject_type:
                url = f"{pages.list_url}{entry.subject_id}/"
                return format_html('<a class="fo-link fo-tight" href="{}">{}</a>', url, text)
        return text
