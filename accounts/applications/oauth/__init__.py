"""OAuth 2, on django-oauth-toolkit."""
