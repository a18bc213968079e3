"""Keeping an account: merging a guest into it, recovering it, and signing in through a provider."""
