"""What people, timers and operators can do to games, and who may. All changes end in `commit`."""
